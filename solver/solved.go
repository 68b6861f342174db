package solver

import (
	"iter"
	"math/big"
	"slices"
)

// solved is the solution of a puzzle that starts at its goal.
type solved State

func (solved) length() *big.Int { return new(big.Int) }

func (s solved) stateAt(*big.Int) State { return slices.Clone(State(s)) }

func (solved) movesAfter(*big.Int) iter.Seq[Move] { return func(func(Move) bool) {} }

func (s solved) indexOf(other State) *big.Int { return confirm(s, other, new(big.Int)) }
