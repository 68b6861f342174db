package movelist

import (
	"cmp"
	"strconv"
	"strings"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
)

// Nearly every move takes a small disk between the first few poles, so those lines are kept.
const (
	printKeptDisks = 16
	printKeptPoles = 4
)

// printFormat turns a move into its line, cut into pieces wherever {m} goes.
type printFormat struct {
	parts   []printPart
	names   []string
	kept    [printKeptDisks][printKeptPoles][printKeptPoles][][]byte
	scratch [][]byte
}

// printPart is literal text and the field after it, which at the end is empty.
type printPart struct{ text, field string }

// newPrintFormat takes a word in braces for a field. Other braces are text, so a format may be JSON.
func newPrintFormat(format string, names []string) (*printFormat, error) {
	const fields = "Use {disk}, {from}, {to} or {m}, as in \"{from} -> {to}\"."
	format = cmp.Or(format, DefaultFormat)
	f := &printFormat{names: names, scratch: make([][]byte, 1+strings.Count(format, "{m}"))}
	start := 0
	for i := range len(format) {
		if format[i] != '{' {
			continue
		}
		after := strings.TrimLeftFunc(format[i+1:], func(r rune) bool { return r|0x20 >= 'a' && r|0x20 <= 'z' })
		end := len(format) - len(after)
		switch field := format[i+1 : end]; {
		case field == "" || !strings.HasPrefix(after, "}"):
		case field == "disk" || field == "from" || field == "to" || field == "m":
			f.parts, start = append(f.parts, printPart{format[start:i], field}), end+1
		default:
			return nil, fault.New(fault.Syntax, "format", "A move has no field %s. %s", fault.Quote(format[i:end+1]), fields)
		}
	}
	if len(f.parts) == 0 {
		return nil, fault.New(fault.Syntax, "format", "The format %s says nothing about the move. %s", fault.Quote(format), fields)
	}
	f.parts = append(f.parts, printPart{text: format[start:] + "\n"})
	if names == nil {
		for p := range solver.Pole(limit.Poles) {
			f.names = append(f.names, p.String())
		}
	}
	return f, nil
}

func (f *printFormat) numbered() bool { return len(f.scratch) > 1 }

func (f *printFormat) keeps(move solver.Move) bool {
	return uint(move.Disk) < printKeptDisks && move.From < printKeptPoles && move.To < printKeptPoles
}

// known returns the pieces that render has kept for a move, or nil.
func (f *printFormat) known(move solver.Move) [][]byte {
	if f.keeps(move) {
		return f.kept[move.Disk][move.From][move.To]
	}
	return nil
}

// render returns the pieces of a move's line. They are valid until its next call.
func (f *printFormat) render(move solver.Move) ([][]byte, error) {
	if last := max(move.From, move.To); int(last) >= len(f.names) {
		return nil, fault.New(fault.Range, "names", "Pole %v has no name. Give one for each pole, as in 1,2,3.", last)
	}
	pieces := f.scratch
	if f.keeps(move) {
		pieces = make([][]byte, len(pieces))
		f.kept[move.Disk][move.From][move.To] = pieces
	}
	i, piece := 0, pieces[0][:0]
	for _, part := range f.parts {
		piece = append(piece, part.text...)
		switch part.field {
		case "disk":
			piece = strconv.AppendInt(piece, int64(move.Disk), 10)
		case "from":
			piece = append(piece, f.names[move.From]...)
		case "to":
			piece = append(piece, f.names[move.To]...)
		case "m":
			pieces[i], piece = piece, pieces[i+1][:0]
			i++
		}
	}
	pieces[i] = piece
	return pieces, nil
}
