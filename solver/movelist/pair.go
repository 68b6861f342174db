package movelist

import (
	"slices"

	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
)

// A pair locates the poles of a move among some values.
type pair struct {
	from, to int
	directed bool // words or signs say which is which
	end      int  // of the move's values, where the pair settles that; otherwise 0
}

func (p pair) first() int { return min(p.from, p.to) }
func (p pair) last() int  { return max(p.from, p.to) }

// findPair returns the poles of the first move among vs.
func (r *reader) findPair(vs []value) (pair, bool) {
	for i := range vs {
		if !vs[i].mayPole || vs[i].role != from && vs[i].role != to {
			continue
		}
		p, ok := r.pairWith(vs, i)
		if !ok {
			continue
		}
		// A move that lost its arrow, in a row of moves that have one.
		if k := p.first(); !r.numeric && k == 2 && vs[0].sure() && vs[1].sure() && vs[1].gap == gapSpace && vs[k].gap >= gapComma {
			return pair{from: 0, to: 1}, true
		}
		return p, true
	}
	if r.numeric {
		return r.pairOfNumbers(vs)
	}
	return r.pairOfNames(vs)
}

// pairWith finds the other pole of the move that vs[i] is the source or the target of.
func (r *reader) pairWith(vs []value, i int) (pair, bool) {
	v := &vs[i]
	before, after := neighbour(vs, i, -1), neighbour(vs, i, 1)
	next := via // for none
	if after >= 0 {
		next = vs[after].role
	}
	if v.role == from {
		switch {
		case next != to && before >= 0 && !r.numeric && (after < 0 || vs[before].sure()): // "C gets a disk from A"
			return pair{from: i, to: before, directed: true}, true
		case next == to, next == noRole, next == from && !r.numeric:
			return pair{from: i, to: after, directed: true}, true
		}
		return pair{}, false
	}
	if r.numeric && i > 0 && (before < 0 && vs[i-1].noun != disksNoun || v.cue == byArrow && vs[i-1].noun == diskNoun) {
		before = i - 1 // "Move disk 1 -> 3" has no disk number after all
	}
	switch {
	case next == from && (before < 0 || v.cue != byArrow):
		return pair{from: after, to: i, directed: true}, true
	case next == to && after == i+1 && (r.numeric || before < 0): // "1 -> 1 -> 3" starts with the disk
		return pair{from: i, to: after, directed: true}, true
	case before >= 0:
		return pair{from: before, to: i, directed: true}, true
	case next == noRole && v.cue == byWord:
		return pair{from: after, to: i, directed: true}, true
	}
	return pair{}, false
}

// neighbour returns the nearest value on one side of vs[i] that could be the other pole
// of its move, or -1. A letter that may be a word serves only for want of a better.
func neighbour(vs []value, i, step int) int {
	fallback := -1
	for k := i + step; k >= 0 && k < len(vs); k += step {
		v := &vs[k]
		switch {
		case !v.mayPole || v.role == via:
		case v.isNumber || v.role != noRole || v.sure():
			return k
		case fallback >= 0 || v.upper != vs[i].upper:
		case v.name != nil || k == i-1 && vs[i].gap&gapWord == 0 && !v.mayWord || k == i+1:
			fallback = k
		}
	}
	return fallback
}

// pairOfNames takes the first two poles, where nothing says which way the move goes.
func (r *reader) pairOfNames(vs []value) (pair, bool) {
	model := slices.IndexFunc(vs, func(v value) bool { return v.sure() || v.name != nil && v.upper && !v.owner })
	if model < 0 {
		return pair{}, false
	}
	var found [limit.Poles + 1]int
	var seen uint32
	count, distinct, ordered := 0, true, true
	for i := range vs {
		v := &vs[i]
		if !v.mayPole || v.owner || v.role == via || !v.sure() && (v.upper != vs[model].upper || v.name == nil && (v.mayWord || r.unknown > 0)) {
			continue
		}
		if v.name != nil {
			distinct, ordered = distinct && seen>>v.name.pole&1 == 0, ordered && v.name.pole == count
			seen |= 1 << v.name.pole
		}
		found[count] = i
		if count++; count == len(found) || !distinct {
			break
		}
	}
	// "A B C" under a drawing, or the arguments of a call.
	listsPoles := r.onThisLine == 0 && count > 2 && distinct && (count%2 == 1 || ordered && count == len(r.spelling))
	return pair{from: found[0], to: found[1]}, count >= 2 && !listsPoles
}

// pairOfNumbers takes the last two of the first move's numbers.
func (r *reader) pairOfNumbers(vs []value) (pair, bool) {
	var found [2 * limit.Columns]int
	run := found[:0]
	for i := 0; i < len(vs) && len(run) < len(found); i++ {
		if vs[i].mayPole && vs[i].role != via {
			run = append(run, i)
		}
	}
	if len(run) < 2 {
		return pair{}, false
	}
	width := r.width(vs, run)
	p := pair{from: run[width-2], to: run[width-1]}
	if width < len(run) {
		p.end = p.to + 1
	}
	return p, true
}

// width returns how many of a run of numbers make one move. Where several moves share a line,
// the separators repeat.
func (r *reader) width(vs []value, run []int) int {
	if size := len(r.columns); size > 0 {
		if len(run) >= 2*size {
			return size
		}
		return len(run)
	}
	gapBefore := func(i int) gap { return vs[run[i]].gap }
	repeats := func(period int) bool {
		for i := 1; i+period < min(len(run), 12); i++ {
			if gapBefore(i) != gapBefore(i+period) {
				return false
			}
		}
		return len(run) >= 2*period
	}
	switch {
	case len(run) < 4:
		return len(run)
	case len(run) == 4 && r.onThisLine == 0 && (repeats(1) || !repeats(2) || gapBefore(2) > gapSpace && gapBefore(2) < gapComma):
		return 4 // the move's number, the disk and two poles
	case repeats(1):
		return max(2, len(r.implied))
	}
	firmest := 2
	for width := 2; width <= 4 && width < len(run); width++ {
		if repeats(width) {
			return width
		}
		if gapBefore(width) > gapBefore(firmest) {
			firmest = width
		}
	}
	return firmest
}
