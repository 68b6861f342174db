package solver

import (
	"math/big"
	"sync"
)

// Call is one call of the recursion that moves a whole tower, or one move that such a call makes.
type Call struct {
	Smallest, Largest int // its disks; none if Largest is less than Smallest
	From, To          Pole

	poles     uint32    // a bit for each pole that it may use
	procedure procedure // nil for a move
}

// A procedure is a recursion that moves towers. It sees only calls with disks.
type procedure interface {
	length(Call) *big.Int
	body(Call) []Call
}

// Recursion returns the outermost call of the recursion that makes the puzzle's solution.
// There is none unless a whole tower moves to another pole (from end to end, if adjacent).
func (p *Puzzle) Recursion() (Call, bool) {
	if !p.wholeTowers || p.n == 0 || p.start[0] == p.goal[0] ||
		p.rules == Adjacent && (p.start[0] == 1 || p.goal[0] == 1) {
		return Call{}, false
	}
	return outermost(p.n, p.poles, p.rules, p.start[0], p.goal[0]), true
}

func outermost(n, poles int, rules Rules, from, to Pole) Call {
	by := map[Rules]procedure{Classic: stewart{}, Adjacent: endToEnd{}, Clockwise: clockwise{}}[rules]
	return Call{Smallest: 1, Largest: n, From: from, To: to, poles: 1<<poles - 1, procedure: by}
}

// IsMove reports whether c is a single move of one disk rather than a call.
func (c Call) IsMove() bool { return c.procedure == nil }

// Len returns the number of moves that c makes. The caller must not change it.
func (c Call) Len() *big.Int {
	switch {
	case c.IsMove():
		return big.NewInt(1)
	case c.disks() == 0:
		return new(big.Int)
	}
	return c.procedure.length(c)
}

// Body returns the calls and moves that c makes, in order. A call with no disks makes none.
func (c Call) Body() []Call {
	if c.IsMove() || c.disks() == 0 {
		return nil
	}
	return c.procedure.body(c)
}

// Spares returns the poles that c may use besides From and To.
func (c Call) Spares() []Pole {
	var spares []Pole
	for p := Pole(0); c.poles>>p != 0; p++ {
		if c.poles>>p&1 == 1 && p != c.From && p != c.To {
			spares = append(spares, p)
		}
	}
	return spares
}

func (c Call) disks() int { return c.Largest - c.Smallest + 1 }

// smaller is the call that takes all of c's disks but the largest from one pole to another.
func (c Call) smaller(from, to Pole) Call {
	c.Largest, c.From, c.To = c.Largest-1, from, to
	return c
}

// largest is a move of c's largest disk.
func (c Call) largest(from, to Pole) Call {
	return Call{Smallest: c.Largest, Largest: c.Largest, From: from, To: to}
}

// inOneStep is the body of a call whose largest disk goes straight to its target.
func (c Call) inOneStep(spare Pole) []Call {
	return []Call{c.smaller(c.From, spare), c.largest(c.From, c.To), c.smaller(spare, c.To)}
}

// inTwoSteps is the body of a call whose largest disk must stop on the third pole.
func (c Call) inTwoSteps() []Call {
	via := third(c.From, c.To)
	return []Call{
		c.smaller(c.From, c.To), c.largest(c.From, via),
		c.smaller(c.To, c.From), c.largest(via, c.To),
		c.smaller(c.From, c.To),
	}
}

// recurrence remembers the terms of a sequence of call lengths, for all puzzles to share.
type recurrence[T any] struct {
	mu    sync.Mutex
	known []T
	next  func(T) T
}

func (r *recurrence[T]) at(n int) T {
	r.mu.Lock()
	defer r.mu.Unlock()
	for len(r.known) <= n {
		r.known = append(r.known, r.next(r.known[len(r.known)-1]))
	}
	return r.known[n]
}
