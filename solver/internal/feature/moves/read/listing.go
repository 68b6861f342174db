package read

import (
	"cmp"
	"math/bits"
	"slices"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/feature/moves"
	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
	"github.com/hanoi-explorer/hanoi/solver/internal/message"
)

// A listing reads a text as a list of moves, in one notation and mainly in one form.
type listing struct {
	cutter
	tally      *tally
	puzzle     *solver.Puzzle
	statements []statement // of the sample
	templates  map[templateKey]*template
	inOrder    []*template
	usual      *template // the commonest in the main form
	trial      trial
	crux       *template // one on which the verdict hangs, and that legality has judged against its wording

	scanner scanner
	values  []value // that have not been cut yet
}

// newListing groups the sample's statements into templates, and settles what each is.
func (s *survey) newListing(t *tally) *listing {
	l := &listing{cutter: cutter{t.notation, t.form}, tally: t, puzzle: s.puzzle, templates: map[templateKey]*template{}, scanner: s.scanner(t.notation)}
	l.statements, _ = l.cut(t.values, s.whole || len(t.values) < 2*unsettled)
	for i := range l.statements {
		row := &l.statements[i]
		own := l.templates[row.key()]
		if own == nil {
			own = &template{statement: *row}
			l.templates[row.key()], l.inOrder = own, append(l.inOrder, own)
		}
		own.rows = append(own.rows, row)
	}
	for _, own := range l.inOrder {
		if own.form == l.main && (l.usual == nil || l.isMoreUsual(own)) {
			l.usual = own
		}
	}
	if l.usual == nil {
		return nil
	}
	l.usual.disk = l.diskOf(l.usual)
	for _, own := range l.inOrder {
		l.judge(own)
	}
	s.chooseTemplates(l)
	return l
}

func (l *listing) isMoreUsual(t *template) bool {
	rank := func(t *template) []int {
		return []int{one(!t.isRare()), one(!t.isAside(l.notation)), len(t.rows), one(t.namesDisk()), -len(t.wording())}
	}
	return slices.Compare(rank(t), rank(l.usual)) > 0
}

func one(holds bool) int {
	if holds {
		return 1
	}
	return 0
}

func (l *listing) judge(t *template) {
	if t.use = l.useOf(t); t.span > 0 && t != l.usual {
		t.disk = l.diskOf(t)
	}
}

// mostOpen is the most templates whose every combination is tried.
const mostOpen = 6

// chooseTemplates lets legality settle what form leaves open: whether a second print statement is a
// base case or a trace of the calls, and whether a first line is a move or a heading.
func (s *survey) chooseTemplates(l *listing) {
	open := l.openTemplates()
	l.trial = s.try(l)
	best, first := 0, l.trial
	for flips := 1; flips < 1<<len(open) && !first.convinces(); flips++ {
		flip(open, flips)
		isBold := slices.ContainsFunc(chosen(open, flips), func(t *template) bool {
			return t.use == skipped || l.numeric && t.marks == 0
		})
		t := s.try(l)
		flip(open, flips)
		// Half of a faulty list is often legal, and so are a few chance numbers. Those take a list that is right.
		isEnough := t.labelled >= min(recurring, t.moves)
		if isBold {
			isEnough = t.convinces() && (t.solves || s.Rough || !s.whole)
		}
		if isEnough && cmp.Or(one(t.solves)-one(l.trial.solves), t.labelled-l.trial.labelled, bits.OnesCount(uint(best))-bits.OnesCount(uint(flips))) > 0 {
			best, l.trial = flips, t
		}
	}
	flip(open, best)
	for _, t := range chosen(open, best) {
		dropsMoves := t.use == skipped && !t.isRare() && t.marks > 0 && !t.isAside(l.notation) && len(t.rows) < l.trial.moves
		if dropsMoves || t.use == move && t.isRare() && l.isRemark(t) {
			l.crux = t
		}
	}
	// A line that comes again and again beside legal moves is no broken move.
	for _, t := range l.inOrder {
		if t.use <= half && !t.isRare() && (l.trial.convinces() || len(t.rows) >= l.trial.moves && l.trial.legal > 0) {
			t.use = skipped
		}
	}
}

// openTemplates returns those that may be moves or not, and skips the headings among them for a start.
func (l *listing) openTemplates() (open []*template) {
	begun := false
	for _, t := range l.inOrder {
		isFirst := !begun && t.isRare() && t != l.usual && (t.use == odd || t.use == move && !t.namesDisk())
		isBare := t.use == skipped && t.marks == 0 && count(t.wording(), isWord) == 0
		if t.span > 0 && (isFirst || isBare || !t.isRare()) {
			open = append(open, t)
		}
		if begun = begun || t.use == move; !begun && t.use == odd {
			t.use = skipped
		}
	}
	// The best marked are the likeliest to be moves.
	slices.SortStableFunc(open, func(a, b *template) int { return cmp.Or(one(b.form == l.main)-one(a.form == l.main), b.marks-a.marks) })
	return open[:min(len(open), mostOpen)]
}

// chosen returns the templates whose bits are set.
func chosen(templates []*template, set int) (some []*template) {
	for i, t := range templates {
		if set>>i&1 == 1 {
			some = append(some, t)
		}
	}
	return some
}

// flip skips the chosen templates that are taken for moves, and takes the others.
func flip(templates []*template, set int) {
	for _, t := range chosen(templates, set) {
		if t.use == skipped {
			t.use = move
		} else {
			t.use = skipped
		}
	}
}

// sampled returns the sample's moves in a puzzle, whose start gives the sources that the list leaves out.
func (l *listing) sampled(p *solver.Puzzle) (list []moves.Move) {
	sources := l.tracker(p)
	for i := range l.statements {
		if f := l.interpret(&l.statements[i]); f.use >= odd && f.err == nil && sources.complete(&f.Move) {
			list = append(list, f.Move)
		}
	}
	return list
}

// batch is how many values of a long line are cut at once.
const batch = 16 * unsettled

func (l *listing) add(found []finding, p piece) []finding {
	l.values = l.scanner.scan(l.values, p)
	if complete := p.ends && !l.main.spansLines; complete || len(l.values) >= batch {
		return l.find(found, complete)
	}
	return found
}

func (l *listing) end(found []finding) []finding { return l.find(found, true) }

func (l *listing) find(found []finding, complete bool) []finding {
	var statements []statement
	statements, l.values = l.cut(l.values, complete)
	for i := range statements {
		found = append(found, l.interpret(&statements[i]))
	}
	return found
}

func (l *listing) isIdle() bool { return len(l.values) == 0 && !l.scanner.isNew }

// template returns a statement's template. One that the sample lacks is judged by that statement alone.
func (l *listing) template(s *statement) *template {
	key := s.key()
	t := l.templates[key]
	if t == nil {
		t = &template{statement: *s}
		t.values, t.rows = slices.Clone(s.values), []*statement{&t.statement}
		if l.judge(t); len(l.templates) < limit.Wordings {
			l.templates[key] = t
		}
	}
	return t
}

// interpret returns what a statement is. A move that names no source has that left to a tracker.
func (l *listing) interpret(s *statement) finding {
	t, at := l.template(s), &s.values[s.first]
	f := finding{Entry: Entry{Move: moves.Move{Line: at.line}}, use: t.use, text: at.lineText}
	if f.use < odd {
		return f
	}
	if f.use == odd {
		f.Odd, f.Remark = f.text, l.isRemark(t)
	}
	from, to := s.ends()
	disk := t.disk.in(s)
	if disk != nil {
		f.Named, f.Label, f.Line = true, disk.number, min(f.Line, disk.line)
	}
	switch {
	case from.missing || to.missing || disk != nil && disk.missing || s.leavesPole():
		f.use = half
	case from.pole >= 0 && to.pole >= 0:
		f.From, f.To = solver.Pole(from.pole), solver.Pole(to.pole)
	case !l.isPlainlyPole(from) || !l.isPlainlyPole(to):
		f.err = unreadable(fault.Ambiguous, "read.strayNumber", f.Line, f.text)
	case from.pole < 0:
		f.Fault = l.noSuchPole(from)
	default:
		f.Fault = l.noSuchPole(to)
	}
	return f
}

// leavesPole reports whether it ends a row of pairs, but for one more pole.
func (s *statement) leavesPole() bool {
	rest := s.values[s.second()+1:]
	return s.stride == 2 && len(rest) == 2 && rest[0].pole >= 0 && rest[0].run > 1
}

// isPlainlyPole reports whether a value is meant for a pole, even if the puzzle lacks it. Any other
// number may be a count, a depth, or two values printed with no space between them.
func (l *listing) isPlainlyPole(v *value) bool {
	marked := v.isEnd() && len(v.text) <= len(l.spelling[len(l.spelling)-1])
	return v.pole >= 0 || v.number <= l.puzzle.Poles()+1 || marked
}

func (l *listing) noSuchPole(v *value) *message.Message {
	names := l.names()
	args := message.Args{"pole": plain(v.text), "first": names[0], "last": names[len(names)-1]}
	if len(names) == 3 {
		args["second"] = names[1]
		return new(message.New("read.noSuchPoleOfThree", args))
	}
	args["poles"] = len(names)
	return new(message.New("read.noSuchPole", args))
}
