package solver

import (
	"iter"
	"math/big"

	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
	"github.com/hanoi-explorer/hanoi/solver/internal/pace"
)

// searchableDisks returns the most disks whose states on so many poles can all be searched.
func searchableDisks(poles int) int {
	n := 0
	for states := poles; states <= limit.SearchStates; states *= poles {
		n++
	}
	return n
}

// atlas holds the distance from every state to one goal, found by breadth-first search.
// A state's code is its word read as a number in base poles.
type atlas struct {
	poles    int32
	weights  []int32 // poles^i
	allowed  [limit.Poles][limit.Poles]bool
	distance []int32
}

func newAtlas(goal State, poles int, rules Rules) *atlas {
	a := &atlas{poles: int32(poles), weights: make([]int32, len(goal))}
	size := int32(1)
	for i := range a.weights {
		a.weights[i], size = size, size*a.poles
	}
	for from := range Pole(poles) {
		for to := range Pole(poles) {
			a.allowed[from][to] = rules.Allows(from, to)
		}
	}
	a.distance = make([]int32, size)
	end := a.encode(goal)
	queue := append(make([]int32, 0, size), end)
	for head := 0; head < len(queue); head++ {
		if head%2048 == 0 {
			pace.Breathe()
		}
		code := queue[head]
		// The search runs from the goal, so each move is undone: the rules must allow its reverse.
		for move, other := range a.neighbours(code) {
			if a.distance[other] == 0 && other != end && a.allowed[move.To][move.From] {
				a.distance[other] = a.distance[code] + 1
				queue = append(queue, other)
			}
		}
	}
	return a
}

func (a *atlas) encode(s State) (code int32) {
	for i, p := range s {
		code += int32(p) * a.weights[i]
	}
	return code
}

// neighbours yields each move that puts no disk on a smaller, in order of (from, to),
// with the code that it leads to.
func (a *atlas) neighbours(code int32) iter.Seq2[Move, int32] {
	return func(yield func(Move, int32) bool) {
		var top [limit.Poles]int8
		for disk, rest := int8(1), code; int(disk) <= len(a.weights); disk, rest = disk+1, rest/a.poles {
			if p := rest % a.poles; top[p] == 0 {
				top[p] = disk
			}
		}
		for from, disk := range top[:a.poles] {
			for to := 0; disk != 0 && to < int(a.poles); to++ {
				if (top[to] == 0 || top[to] > disk) &&
					!yield(Move{int(disk), Pole(from), Pole(to)}, code+int32(to-from)*a.weights[disk-1]) {
					return
				}
			}
		}
	}
}

// descend yields the moves from a state to the goal: at each step, the first that gets nearer.
func (a *atlas) descend(code int32) iter.Seq2[Move, int32] {
	return func(yield func(Move, int32) bool) {
		for here := code; a.distance[here] > 0; {
			for move, next := range a.neighbours(here) {
				if a.allowed[move.From][move.To] && a.distance[next] == a.distance[here]-1 {
					if here = next; !yield(move, next) {
						return
					}
					break
				}
			}
		}
	}
}

func (a *atlas) movesFrom(code int32) iter.Seq[Move] {
	return func(yield func(Move) bool) {
		for move := range a.descend(code) {
			if !yield(move) {
				return
			}
		}
	}
}

// searched is the solution that an atlas gives from one start.
type searched struct {
	atlas *atlas
	path  []int32 // the code after each move
}

func newSearched(a *atlas, start State) searched {
	path := []int32{a.encode(start)}
	for _, code := range a.descend(path[0]) {
		path = append(path, code)
	}
	return searched{a, path}
}

func (s searched) length() *big.Int { return big.NewInt(int64(len(s.path) - 1)) }

func (s searched) stateAt(m *big.Int) State {
	state := make(State, len(s.atlas.weights))
	for i, weight := range s.atlas.weights {
		state[i] = Pole(s.path[m.Int64()] / weight % s.atlas.poles)
	}
	return state
}

func (s searched) movesAfter(m *big.Int) iter.Seq[Move] { return s.atlas.movesFrom(s.path[m.Int64()]) }

func (s searched) indexOf(state State) *big.Int {
	left := s.atlas.distance[s.atlas.encode(state)]
	return confirm(s, state, big.NewInt(int64(len(s.path)-1)-int64(left)))
}
