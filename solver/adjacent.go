package solver

import (
	"iter"
	"math"
	"math/big"

	"github.com/hanoi-explorer/hanoi/solver/internal/number"
)

// adjacent takes any state to any other under the adjacent rules. All 3^n states lie on one
// path from the A tower to the C tower, in the order of the reflected ternary Gray code,
// so a solution is a stretch of that path.
type adjacent struct {
	n            int
	first, moves *big.Int // the start's rank on the path, and the stretch's length
	backwards    bool
}

func newAdjacent(start, goal State) adjacent {
	first := rank(start)
	moves := number.Minus(rank(goal), first)
	return adjacent{n: len(start), first: first, backwards: moves.Sign() < 0, moves: new(big.Int).Abs(moves)}
}

// rank reads s as a ternary number. Each disk on B reflects the digits of the smaller ones.
func rank(s State) *big.Int {
	digits := []byte{'0'}
	for i, reflected := len(s)-1, false; i >= 0; i-- {
		digits = append(digits, '0'+byte(reflectIf(reflected, s[i])))
		reflected = reflected != (s[i] == 1)
	}
	r, _ := new(big.Int).SetString(string(digits), 3)
	return r
}

func reflectIf(reflected bool, p Pole) Pole {
	if reflected {
		return 2 - p
	}
	return p
}

// along returns k with the sign of the direction of travel.
func (a adjacent) along(k *big.Int) *big.Int {
	if a.backwards {
		return new(big.Int).Neg(k)
	}
	return k
}

func (a adjacent) length() *big.Int { return a.moves }

func (a adjacent) stateAt(m *big.Int) State {
	digits := new(big.Int).Add(a.first, a.along(m)).Text(3)
	s := make(State, a.n)
	for i, reflected := len(digits)-1, false; i >= 0; i-- {
		s[i] = reflectIf(reflected, Pole(digits[len(digits)-1-i]-'0'))
		reflected = reflected != (s[i] == 1)
	}
	return s
}

// movesAfter sweeps each disk from end to end. The smallest disk that is not at the end
// of its sweep moves, and the smaller ones turn round.
func (a adjacent) movesAfter(m *big.Int) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		s := a.stateAt(m)
		heading := make(State, a.n)
		for i, reflected := a.n-1, a.backwards; i >= 0; i-- {
			heading[i] = reflectIf(reflected, 2)
			reflected = reflected != (s[i] == 1)
		}
		// No consumer lives to see MaxInt moves.
		for range number.AtMost(number.Minus(a.moves, m), math.MaxInt) {
			i := 0
			for ; s[i] == heading[i]; i++ {
				heading[i] = 2 - heading[i]
			}
			move := Move{i + 1, s[i], 1}
			if s[i] == 1 {
				move.To = heading[i]
			}
			if s[i] = move.To; !yield(move) {
				return
			}
		}
	}
}

func (a adjacent) indexOf(s State) *big.Int {
	return confirm(a, s, a.along(number.Minus(rank(s), a.first)))
}

// endToEnd is the recursion for a tower between A and C, in 3^n − 1 moves.
type endToEnd struct{}

var endToEndLengths = recurrence[*big.Int]{
	known: []*big.Int{new(big.Int)},
	next:  func(t *big.Int) *big.Int { return number.Plus(new(big.Int).Mul(t, big.NewInt(3)), 2) },
}

func (endToEnd) length(c Call) *big.Int { return endToEndLengths.at(c.disks()) }

func (endToEnd) body(c Call) []Call { return c.inTwoSteps() }
