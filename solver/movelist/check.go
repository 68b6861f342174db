// Package movelist prints lists of moves, and checks them as people's programs print them.
package movelist

import (
	"io"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
)

// Options settle what Check would otherwise work out from the list.
type Options struct {
	Names   string // the poles in order, separated by commas
	Columns string // the values of each move in order, such as "disk,from,to"
	AnyGoal bool   // a classic tower may end on any other pole

	// OnMove, if set, is called for each legal move in order, with the line it is on.
	OnMove func(move solver.Move, line int)
}

// Check reads a list of moves and judges it as a solution of p.
func Check(*solver.Puzzle, io.ReadSeeker, Options) (Result, error) {
	return Result{}, fault.New(fault.Unsupported, "text", "Move lists cannot be read yet.")
}
