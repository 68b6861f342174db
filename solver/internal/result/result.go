// Package result holds the answers that the JS functions return and the command line's --json prints.
package result

import (
	"math/big"
	"strconv"
	"strings"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/number"
	"github.com/hanoi-explorer/hanoi/solver/internal/pace"
)

// Position is the result of solve.
type Position struct {
	N           int
	M, Total    string
	Counts      []int
	State       solver.State
	Start, Goal string
	Proved      bool
	Last, Next  *solver.Move
}

// Solve returns the position after the move typed as text.
func Solve(p *solver.Puzzle, text string) (Position, error) {
	m, err := p.ParseMove(text)
	if err != nil {
		return Position{}, err
	}
	r := Position{N: p.N(), Total: p.Total().String(), State: p.StateAt(m), Proved: p.Proved()}
	pace.Breathe()
	// Printing is the slow part at a million disks, so digits at hand are reused.
	switch {
	case number.IsDigits(text) && text[0] != '0':
		r.M = text
	case m.Cmp(p.Total()) == 0:
		r.M = r.Total
	default:
		r.M = m.String()
	}
	r.Counts = r.State.Counts(p.Poles())
	r.Start, r.Goal = p.Names()
	r.Last, r.Next = p.Around(m)
	return r, nil
}

// Found is the result of find. M is nil off the solution, and Remaining where it cannot be computed.
type Found struct{ M, Remaining *big.Int }

// Find locates a state's word in a puzzle, which it also returns. The word sets n if nothing else does.
func Find(o solver.Options, word string, open func(solver.Options) (*solver.Puzzle, error)) (Found, *solver.Puzzle, error) {
	fromWord := o.N == "" && len(strings.TrimSpace(o.Start)) < 2 && len(strings.TrimSpace(o.Goal)) < 2
	if fromWord {
		o.N = strconv.Itoa(len(strings.TrimSpace(word)))
	}
	p, err := open(o)
	if err != nil {
		if fromWord && fault.From(err).Field == "n" {
			err = fault.In("state", err)
		}
		return Found{}, nil, err
	}
	s, err := p.ParseState(word)
	if err != nil {
		return Found{}, nil, err
	}
	return Found{p.Index(s), p.Remaining(s)}, p, nil
}

// Remark is a note or an error about one line of a judge file.
type Remark struct {
	Line    int
	Message string
}

// Judged is the result of judge.
type Judged struct {
	Output        string
	Notes, Errors []Remark
}
