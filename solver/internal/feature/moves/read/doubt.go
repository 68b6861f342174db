package read

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/feature/moves"
	"github.com/hanoi-explorer/hanoi/solver/internal/message"
	"github.com/hanoi-explorer/hanoi/solver/internal/number"
)

// errNoMoves says that what looks like moves is better explained as other text.
var errNoMoves = errors.New("no moves")

// doubt returns why the first of some listings, which does not convince, should get no verdict.
func (s *survey) doubt(listings []*listing) error {
	if len(listings) == 0 {
		return errNoMoves
	}
	l := listings[0]
	switch {
	case l.trial.solves:
		return cmp.Or(s.checkRivals(l, listings[1:]), s.checkDisk(l))
	case s.isAccident(l):
		return errNoMoves
	case l.tally.strays > 1 && 3*l.tally.strays > l.tally.rows:
		return unreadable(fault.Syntax, "read.halfMove", l.usual.line(), l.usual.text())
	}
	return cmp.Or(l.checkStrays(), s.checkRivals(l, listings[1:]), s.checkDisk(l), s.checkWay(l), s.checkStart(l, l.trial), s.checkLateStart(l), s.checkLooseValues(l), s.checkRight(l))
}

// isAccident reports whether a few pairs, or bare ones that are hardly legal, lie among other text.
func (s *survey) isAccident(l *listing) bool {
	const sparsest = 20 // lines for each move, as where towers are drawn between them
	usual, crash := l.usual, s.crashLine()
	unread := count(l.statements, func(row statement) bool {
		return len(row.values) > 1 && l.template(&row).use < odd && row.values[0].line < crash
	})
	wordy := count(l.statements, func(row statement) bool {
		return row.span == 0 && count(row.wording(), isWord) > 0 && row.line() < crash
	})
	hasCode := slices.ContainsFunc(s.sample, func(p piece) bool { return p.line < crash && isCode(p.tokens) })
	if l.trial.moves < recurring && (hasCode || !usual.namesDisk() && (unread >= recurring || wordy >= 2*recurring)) {
		return true
	}
	if usual.marks > 0 || l.trial.legal >= recurring {
		return false
	}
	isTable := l.numeric && ((l.tally.faults() > 0 || l.tally.isRare()) && len(usual.values) > 3 || unread > l.trial.moves)
	isProse := usual.isRare() && says(wordingOf(usual.values), unknown, timeWord)
	return usual.isAside(l.notation) || usual.addsUp() || len(l.statements) > sparsest*l.trial.moves || l.trial.labelled == 0 && (isTable || isProse)
}

// addsUp reports whether its rows are three numbers with one sum, as the counts of disks on the poles are.
func (t *template) addsUp() bool {
	sum := func(s *statement) int { return s.values[0].number + s.values[1].number + s.values[2].number }
	return !t.isRare() && !slices.ContainsFunc(t.rows, func(row *statement) bool {
		return len(row.values) != 4 || row.values[2].number < 0 || sum(row) != sum(&t.statement)
	})
}

// checkStrays refuses a number that is hardly a pole, even after the fault, since the columns may have been misread.
func (l *listing) checkStrays() error {
	for i := range l.statements {
		if f := l.interpret(&l.statements[i]); f.err != nil {
			return f.err
		}
	}
	return nil
}

// checkRivals refuses a list that other names or columns fit as well, but with another verdict.
func (s *survey) checkRivals(l *listing, others []*listing) error {
	for _, other := range others {
		a, b := l.tally, other.tally
		asLikely := b.score() >= a.score() && b.span <= a.span && slices.Equal(a.tier(), b.tier()) || b.marks == 0 && b.stride == 0 && b.place < a.place || other.trial.solves
		if !l.numeric || !other.numeric || a.rows != b.rows || b.strays > 0 || !asLikely || l.trial.verdict() == other.trial.verdict() {
			continue
		}
		if l.main != other.main {
			if l.notation == other.notation {
				return s.ambiguous("columns", l.columns(), l.trial, other.columns(), other.trial)
			}
		} else if slices.Equal(s.rank(a), s.rank(b)) {
			return s.ambiguous("names", strings.Join(l.names(), ","), l.trial, strings.Join(other.names(), ","), other.trial)
		}
	}
	return nil
}

// checkDisk refuses a list whose verdict hangs on a number that may not be the disk's.
func (s *survey) checkDisk(l *listing) error {
	disk, columns := l.usual.disk, l.columns()
	if !disk.unsure || l.trial.labelled >= min(l.trial.legal, recurring) {
		return nil
	}
	list := l.sampled(s.puzzle)
	for i := range list {
		list[i].Named = false
	}
	other := try(s.puzzle, list, s.AnyGoal)
	if other.verdict() == l.trial.verdict() {
		return nil
	}
	return s.ambiguous("columns", strings.Replace(columns, "disk", "skip", 1), other, columns, l.trial)
}

// checkWay refuses a list that is right if words that the reader does not know put the target first.
func (s *survey) checkWay(l *listing) error {
	if l.trial.legal > 0 || l.usual.marks > 0 || !says(wordingOf(l.usual.values), unknown) {
		return nil
	}
	list := l.sampled(s.puzzle)
	for i, m := range list {
		list[i].From, list[i].To = m.To, m.From
	}
	if other := try(s.puzzle, list, s.AnyGoal); other.solves {
		return s.ambiguous("columns", l.columns(), l.trial, strings.NewReplacer("from", "to", "to", "from").Replace(l.columns()), other)
	}
	return nil
}

// checkStart refuses a right solution that only starts on another pole, as that may be its program's first.
func (s *survey) checkStart(r reading, own trial) error {
	p := s.puzzle
	if own.legal >= recurring || s.Rough || !moves.IsClassicTower(p) {
		return nil
	}
	start := p.Start()[0]
	for pole := range solver.Pole(p.Poles()) {
		if pole == start {
			continue
		}
		moved, err := solver.NewFrom(solver.Setup{N: p.N(), Poles: p.Poles(), Start: solver.State{pole}, Goal: solver.State{start}})
		if err != nil {
			return err
		}
		if try(moved, r.sampled(moved), true).convinces() {
			return fault.New(fault.Ambiguous, "start", "read.otherStart", message.Args{"pole": pole, "start": start})
		}
	}
	return nil
}

// checkLateStart refuses a list whose right solution comes straight after other moves, which may be a heading or another run.
func (s *survey) checkLateStart(l *listing) error {
	if s.Rough || l.trial.labelled == l.trial.moves {
		return nil
	}
	list := l.sampled(s.puzzle)
	for i := 1; i+max(recurring, number.AtMost(s.puzzle.Total(), len(list))) <= len(list); i++ {
		if t := try(s.puzzle, list[i:], s.AnyGoal); t.solves && t.convinces() {
			if list[i].Line-list[i-1].Line > max(1, list[i+1].Line-list[i].Line) {
				break // the text sets it apart
			}
			return atLine(list[i].Line, fault.New(fault.Ambiguous, "", "read.lateStart", message.Args{"first": list[0].Line}))
		}
	}
	return nil
}

// checkLooseValues refuses bare values among others like them. Only being right could have shown
// that they were cut up and picked out rightly.
func (s *survey) checkLooseValues(l *listing) error {
	usual, isEarly := l.usual, l.trial.labelled < recurring
	isLoose := isEarly && l.hasLoosePole()
	if l.isBare() {
		isUnparted := usual.stride > 0 || usual.spansLines && !hasSign(usual.wording(), ",")
		isLoose = isLoose || isEarly && isUnparted || l.packed && len(usual.values) > 3 && !usual.namesDisk()
	}
	if isLoose && !s.Rough {
		return usual.loose()
	}
	return nil
}

// isBare reports whether nothing but their place tells the poles from other numbers.
func (l *listing) isBare() bool { return l.numeric && (l.main.marks == 0 || l.packed) }

// hasLoosePole reports whether the usual template has a further pole that varies, with no word to say what it is.
func (l *listing) hasLoosePole() bool {
	t := l.usual
	// Between two moves on a line lies the disk of one of them.
	allowed := one(t.disk.evidence > noDisk) * (1 + one(!t.values[len(t.values)-1].endsLine))
	for i, v := range t.values {
		at := func(row *statement) value { return row.values[max(0, min(row.first+i-t.first, len(row.values)-1))] }
		varies := slices.ContainsFunc(t.rows, func(row *statement) bool { return at(row).text != v.text })
		poles := count(t.rows, func(row *statement) bool { return isPole(at(row)) })
		isDisk := t.disk.in(&t.statement) == &t.values[i]
		if isDisk || i != t.first && i != t.second() && count(v.before, isWord) == 0 && varies && 3*poles > 2*len(t.rows) {
			allowed--
		}
	}
	return allowed < 0 && len(t.rows) > recurring && !t.sourceless
}

// checkLookalikes refuses bare numbers among others that are skipped for their place alone.
func (s *survey) checkLookalikes(l *listing) error {
	for _, t := range l.inOrder {
		hasNumbers := t.span > 0 || count(t.values, func(v value) bool { return v.number >= 0 }) > one(l.trial.labelled > 0) && t.line() > l.usual.line()
		if l.isBare() && !s.Rough && hasNumbers && t.use < odd && count(without(wordingOf(t.values), wordingOf(l.usual.values)), isWord) == 0 {
			return t.loose()
		}
	}
	return nil
}

// checkRight returns why a listing that convinces should get no verdict even so.
func (s *survey) checkRight(l *listing) error {
	switch {
	case l.crux != nil && !s.Rough:
		return l.crux.unclear()
	case l.trial.solves && l.trial.legal == l.trial.moves, !s.whole:
		return nil
	}
	return s.checkLookalikes(l)
}

func (t *template) loose() error {
	return unreadable(fault.Ambiguous, "read.looseDigits", t.line(), t.text())
}

func (t *template) unclear() error {
	return unreadable(fault.Ambiguous, "read.oddLine", t.line(), t.text())
}

func (s *survey) ambiguous(option, one string, first trial, other string, second trial) error {
	if s.Rough {
		return nil
	}
	verdict := func(value string, t trial) message.Message {
		args := message.Args{"option": option, "value": value}
		switch t.verdict() {
		case "solved":
			return message.New("read.wouldSolve", args)
		case "illegal":
			return message.New("read.wouldBeIllegal", args)
		}
		return message.New("read.wouldBeUnfinished", args)
	}
	return fault.New(fault.Ambiguous, option, "read.twoWays", message.Args{"option": option, "first": verdict(one, first), "second": verdict(other, second)})
}
