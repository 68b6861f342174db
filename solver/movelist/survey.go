package movelist

import (
	"io"
	"math"
	"slices"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
	"github.com/hanoi-explorer/hanoi/solver/internal/number"
)

// A trial is a notation tried on the list. It looks at form only, and never plays a move.
type trial struct {
	*reader
	tallies [forms]tally
	entries int
	accepts [forms]bool
	tally   // of the forms that it accepts
}

// A tally describes some entries.
type tally struct {
	moves, score int
	strays       int // moves with a pole that the puzzle lacks
	idle         int // moves from a pole to itself
	withDisk     int
	firstLine    int
	widths       [8]int
	names        [limit.Poles]*name // as first written
	laidOut      columns
	series       [looseSlots]series
}

// A series describes the loose numbers in one slot.
type series struct {
	count, rises         int
	first, last          int
	least, most          int
	ordinals, quantities int
}

// survey returns the best reading of the list, and after it any other that its form leaves open.
func survey(p *solver.Puzzle, list io.ReadSeeker, o Options) ([]*reading, error) {
	given, err := parseColumns(o.Columns)
	if err != nil {
		return nil, err
	}
	all, err := notations(p, o)
	if err != nil {
		return nil, err
	}
	total := number.AtMost(p.Total(), math.MaxInt)
	trials := make([]*trial, len(all))
	for i := range all {
		trials[i] = &trial{reader: newReader(&all[i], given, total)}
	}
	if err := runTrials(trials, list); err != nil {
		return nil, err
	}
	best := trials[0]
	for _, t := range trials {
		if t.score > best.score {
			best = t
		}
	}
	switch {
	case best.score == 0 && (total > 0 || best.moves > 0):
		return nil, errNoMoves(trials, o)
	case given != nil && best.moves > 0 && best.laidOut == nil:
		return nil, fault.New(fault.Range, "columns", "No move in the list has the columns %s. Name each number and pole of a move, in order.", given)
	}
	readings := best.readings(p, list, given, total)
	for _, t := range trials {
		if t != best && t.rivals(best, p) {
			readings = append(readings, t.readings(p, list, given, total)[0])
		}
	}
	return readings, nil
}

func runTrials(trials []*trial, list io.ReadSeeker) error {
	l, enough := newLexer(list), false
	for !enough && l.next() {
		for _, t := range trials {
			t.read(&l.piece)
			t.collect()
			enough = enough || t.entries >= limit.SurveyMoves
		}
	}
	for _, t := range trials {
		if !enough {
			t.end()
			t.collect()
		}
		t.settle()
	}
	return l.failure()
}

func (t *trial) collect() {
	for i := range t.found {
		e := &t.found[i]
		t.tallies[e.form].add(e, t.numeric)
		if e.from.name != nil && e.to.name != nil && (e.form == directed || !t.numeric || t.tallies[directed].moves == 0) {
			t.entries++
		}
	}
	t.found = t.found[:0]
}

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

// settle decides which forms are moves. A plain form always is, unless the list also prints
// its stacks of disks as numbers. A doubtful form is where the list has little else.
func (t *trial) settle() {
	count := func(f form) int { return t.tallies[f].moves }
	odd := func(f form) int { return t.tallies[f].strays + t.tallies[f].idle }
	stacks := t.numeric && t.stacks+odd(bare)+odd(bracketed) > 2
	plain := count(directed) + count(bare) + count(bracketed)
	t.accepts = [forms]bool{
		directed:  true,
		bare:      !stacks || count(directed) < 2,
		bracketed: !stacks || count(directed) < 2 && count(bare) < 2,
		worded:    count(worded) > plain && count(directed) < 2 && count(labelled) < 2,
		labelled:  count(labelled) > plain,
		heading:   count(heading) > 1 && plain+count(labelled) == 0 && count(heading) > count(worded),
	}
	score, strays := 0, 0
	for f, accepted := range t.accepts {
		if tally := &t.tallies[f]; accepted {
			score, strays = score+tally.score, strays+tally.strays
			if tally.moves > t.moves {
				t.tally = *tally
			}
		}
	}
	t.score, t.strays = score, strays
}

// rivals reports whether the list's form leaves t as possible as the best trial.
func (t *trial) rivals(best *trial, p *solver.Puzzle) bool {
	if t.moves == 0 || t.strays > 0 || t.tallies[broken].moves > 0 || t.numeric != best.numeric || t.lettered != best.lettered || t.packed != best.packed {
		return false
	}
	if slices.Equal(t.spelling, best.spelling) { // the usual order stands until a number cannot be a pole
		return t.implied == nil && slices.Max(t.widths[:]) == t.moves
	}
	// A reading in which the list never names a pole with disks on it is no reading.
	return t.score == best.score && slices.Equal(t.implied, best.implied) &&
		slices.ContainsFunc(p.Start(), func(pole solver.Pole) bool { return t.names[pole] != nil })
}

// readings returns the trial's reading, and a second if a number may be the disk's or the move's.
func (t *trial) readings(p *solver.Puzzle, list io.ReadSeeker, given columns, total int) []*reading {
	r := &reading{trial: t, list: list, given: given, total: total, diskSlot: noSlot}
	if 2*t.withDisk > t.moves {
		return []*reading{r}
	}
	var others []*reading
	for slot, s := range t.series {
		switch {
		case 2*s.count <= t.moves, s.quantities == s.count && s.most == 1 && s.least == 1, s.count > 2 && s.least > p.N() && s.rises < s.count-1:
			// Too few for a column, the "1" of "Move 1 disk", or never a disk's number.
		case s.rises == s.count-1 && s.first <= 1, s.most > p.N() && s.count > 3 && 4*s.rises >= 3*(s.count-1):
			r.numbered = true
			if s.most <= p.N() && s.ordinals < s.count {
				other := *r
				other.diskSlot, other.numbered = slot, false
				others = append(others, &other)
			}
		case r.diskSlot == noSlot:
			r.diskSlot = slot
		}
	}
	if r.diskSlot != noSlot || t.series[furtherBefore].count == t.moves && len(others) > 0 && others[0].diskSlot == justBefore {
		// Of two numbers before the poles, the second is the disk even while it still counts up.
		if r.diskSlot == noSlot {
			r.diskSlot = justBefore
		}
		return []*reading{r}
	}
	return append([]*reading{r}, others...)
}

func errNoMoves(trials []*trial, o Options) error {
	line := 0
	for _, t := range trials {
		for _, f := range [...]form{directed, broken} {
			if first := t.tallies[f].firstLine; first > 0 && (line == 0 || first < line) {
				line = first
			}
		}
	}
	if line > 0 {
		err := fault.New(fault.Syntax, "names", "This looks like a move, but it does not name two known poles. Print both, as in \"A -> C\", or give your names for the poles, in order, in the names option.")
		err.Line = line
		return err
	}
	poles := trials[0].spelling
	advice := " If the poles have names of their own, give them in order in the names option."
	if o.Names != "" {
		advice = ""
	}
	example := "Move disk 1 from " + poles[0] + " to " + poles[len(poles)-1]
	return fault.New(fault.Syntax, "text", "The text holds no moves. Print each with its two poles, as in %s.%s", fault.Quote(example), advice)
}
