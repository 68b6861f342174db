package solver

import (
	"math/big"

	"github.com/hanoi-explorer/hanoi/solver/internal/number"
)

// clockwise is the recursion for a tower under the clockwise rules.
type clockwise struct{}

// clockwiseLength is what a tower needs to go one step round, Q(n) = 2R(n−1) + 1,
// and two steps, R(n) = 2R(n−1) + Q(n−1) + 2 (OEIS A005665 and A005666).
type clockwiseLength struct{ q, r *big.Int }

var clockwiseLengths = recurrence[clockwiseLength]{
	known: []clockwiseLength{{new(big.Int), new(big.Int)}},
	next: func(before clockwiseLength) clockwiseLength {
		q := number.Plus(new(big.Int).Lsh(before.r, 1), 1)
		return clockwiseLength{q, number.Plus(new(big.Int).Add(q, before.q), 1)}
	},
}

func (clockwise) length(c Call) *big.Int {
	lengths := clockwiseLengths.at(c.disks())
	if Clockwise.Allows(c.From, c.To) {
		return lengths.q
	}
	return lengths.r
}

func (clockwise) body(c Call) []Call {
	if Clockwise.Allows(c.From, c.To) {
		return c.inOneStep(third(c.From, c.To))
	}
	return c.inTwoSteps()
}
