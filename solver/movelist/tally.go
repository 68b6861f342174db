package movelist

import "github.com/hanoi-explorer/hanoi/solver/internal/limit"

// A tally describes some entries.
type tally struct {
	moves, score int
	strays       int // moves with a pole that the puzzle lacks
	idle         int // moves from a pole to itself
	withDisk     int
	firstLine    int
	widths       [8]int             // how many moves have each count of numbers and poles
	names        [limit.Poles]*name // as first written
	laidOut      columns            // that a move was read by, if any
	series       [looseSlots]series
}

// A series describes the loose numbers in one slot.
type series struct {
	count, rises         int
	first, last          int
	least, most          int
	ordinals, quantities int
}

// add counts e, and scores how much it looks like a move.
func (t *tally) add(e *entry, numeric bool) {
	if t.moves++; t.moves == 1 {
		t.firstLine = e.line
	}
	known := 0
	for _, name := range [...]*name{e.from.name, e.to.name} {
		if name != nil && t.names[name.pole] == nil {
			t.names[name.pole] = name
		}
		if name != nil && t.names[name.pole] == name { // a list keeps to one name for a pole
			known++
		}
	}
	switch {
	case e.from.name == nil || e.to.name == nil:
		t.strays++
	case e.from.name.pole == e.to.name.pole:
		t.idle++
		known = min(known, 1)
	}
	// Numbers are everywhere, so a bare pair of them is the weakest sign of a move.
	switch {
	case e.form == directed, e.form == labelled:
		t.score += 16 * known
	case numeric:
		t.score += min(e.width, 4) * known
	case e.form == worded:
		t.score += 3 * known
	default:
		t.score += 5 * known
	}
	if e.hasDisk {
		t.withDisk++
	}
	if e.columns != nil {
		t.laidOut = e.columns
	}
	t.widths[min(e.width, len(t.widths)-1)]++
	for i, l := range e.loose {
		t.series[i].add(l)
	}
}

func (s *series) add(l loose) {
	if !l.present {
		return
	}
	if s.count++; s.count == 1 {
		s.first, s.least, s.most = l.number, l.number, l.number
	} else if l.number > s.last {
		s.rises++
	}
	s.last, s.least, s.most = l.number, min(s.least, l.number), max(s.most, l.number)
	if l.ordinal {
		s.ordinals++
	}
	if l.quantity {
		s.quantities++
	}
}

// countsUp reports whether the numbers count the moves. Once they pass n, a few may be out of step.
func (s *series) countsUp(n int) bool {
	return s.rises == s.count-1 && s.first <= 1 || s.most > n && s.count > 3 && 4*s.rises >= 3*(s.count-1)
}

// saysNothing reports whether the numbers are the 1 of "Move 1 disk", or never one of n disks.
// A move or two show that only if they give the puzzle's total.
func (s *series) saysNothing(n, total int) bool {
	return s.quantities == s.count && s.least == 1 && s.most == 1 || (s.count > 2 || s.least == total) && s.least > n && !s.countsUp(n)
}
