package movelist

import (
	"bufio"
	"io"
	"iter"
	"math"
	"math/big"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/pace"
)

// DefaultFormat is the textbook's line for a move.
const DefaultFormat = "Move disk {disk} from {from} to {to}"

// PrintOptions say how Print writes a move, and how many. The zero value prints them all in DefaultFormat.
type PrintOptions struct {
	Format string   // text with any of {disk}, {from}, {to} and {m}, the move's number
	Names  []string // of the poles, in order; nil means their letters
	After  *big.Int // the number of the move before the first, for {m}; nil means 0
	Count  *big.Int // the most moves to print; nil means all
}

// Print writes a line for each move, in memory that does not grow with their number.
// A bad option is a *solver.Error.
func Print(w io.Writer, moves iter.Seq[solver.Move], o PrintOptions) error {
	format, err := newPrintFormat(o.Format, o.Names)
	if err != nil {
		return err
	}
	if o.After != nil && o.After.Sign() < 0 {
		return fault.New(fault.Range, "after", "The move to start after is below zero. Use 0 or more.")
	}
	left := uint64(math.MaxUint64) // more than will ever be printed
	switch {
	case o.Count == nil:
	case o.Count.Sign() < 0:
		return fault.New(fault.Range, "count", "The count of moves is below zero. Use 0 or more.")
	case o.Count.Sign() == 0:
		return nil
	case o.Count.IsUint64():
		left = o.Count.Uint64()
	}
	var m printCounter
	if format.numbered() && o.After != nil {
		m = o.After.Append(nil, 10)
	}

	out := bufio.NewWriterSize(pacedPrinter{w}, 64<<10)
	for move := range moves {
		pieces := format.known(move)
		if pieces == nil {
			if pieces, err = format.render(move); err != nil {
				break
			}
		}
		_, err = out.Write(pieces[0])
		if len(pieces) > 1 {
			m = m.plusOne()
			for _, piece := range pieces[1:] {
				_, _ = out.Write(m) // the next write repeats its error
				_, err = out.Write(piece)
			}
		}
		if left--; left == 0 || err != nil {
			break
		}
	}
	if flushed := out.Flush(); err == nil {
		err = flushed
	}
	return err
}

// printCounter is a number in decimal, since converting a huge one for each line would be slow.
type printCounter []byte

func (c printCounter) plusOne() printCounter {
	for i := len(c) - 1; i >= 0; i-- {
		if c[i] != '9' {
			c[i]++
			return c
		}
		c[i] = '0'
	}
	return append(printCounter{'1'}, c...)
}

// pacedPrinter offers other work a turn for each full buffer.
type pacedPrinter struct{ io.Writer }

func (w pacedPrinter) Write(p []byte) (int, error) {
	pace.Breathe()
	return w.Writer.Write(p)
}
