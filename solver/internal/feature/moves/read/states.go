package read

import (
	"slices"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/feature/moves"
	"github.com/hanoi-explorer/hanoi/solver/internal/message"
)

// states reads a text that shows the poles after each move, on one line or a line for each.
type states struct {
	puzzle    *solver.Puzzle
	notations []*notation
	layout    layout // or nil for towers that are drawn upright
	whole     bool   // the sample is all of the text
	sample    []piece
	trial     trial

	pending    []stack      // the poles so far of a state that takes several lines
	line       int          // on which they start
	state      solver.State // the last, by label from the lowest
	showsStart bool         // the last run began with a picture of the start
	lowest     int
	order      int  // 1 if the stacks are written in rising order, -1 if falling, or 0 until one shows
	byRole     bool // a label said which pole is the goal
	seen       int  // states
	lastLine   int  // of the last state
}

func (f *states) add(found []finding, p piece) []finding {
	if f.layout == nil {
		return f.addRow(found, p)
	}
	poles, stacks := f.puzzle.Poles(), f.layout(p, f.puzzle.Poles())
	switch {
	case len(stacks) == poles:
		f.pending, f.line = stacks, p.line
	case len(stacks) == 1 && (len(p.tokens) > 0 || len(f.pending) > 0 || f.seen > 0):
		if len(f.pending) == 0 {
			f.line = p.line
		}
		f.pending = append(f.pending, stacks[0])
	default:
		if f.seen == 0 && hasContent(p.tokens) {
			f.pending = nil // the poles of a state stand together
		}
		return append(found, findingOf(p, skipped))
	}
	if len(f.pending) < poles {
		return found
	}
	return f.endState(found)
}

// endState appends the move that leads to the pending poles, if there is one.
func (f *states) endState(found []finding) []finding {
	m, err := f.step(f.pending)
	if f.pending, f.lastLine = nil, f.line; m != nil {
		return append(found, finding{Entry: Entry{Move: *m}, use: move})
	} else if err != nil {
		return append(found, finding{err: err})
	}
	return found
}

// end refuses a last state that has named some of its poles, but not all.
func (f *states) end(found []finding) []finding {
	if f.layout == nil {
		return f.endPicture(found)
	}
	if len(f.pending) > 0 && f.pending[0].label != "" && f.line <= f.lastLine+2*f.puzzle.Poles() {
		return append(found, finding{err: f.errPoleMissing()})
	}
	return found
}

func (f *states) errPoleMissing() error {
	return atLine(f.line, fault.New(fault.Syntax, "", "read.poleMissing", nil))
}

// isIdle is never true, since a move is found from the state before.
func (f *states) isIdle() bool { return false }

func (f *states) tracker(*solver.Puzzle) *tracker { return nil }

func (f *states) describe() []message.Message {
	return []message.Message{message.New("read.states", nil)}
}

func (f *states) facts() facts {
	return facts{numbering: f.trial.numbering, byRole: f.byRole, shown: len(f.state)}
}

// step returns the move that leads to a state.
func (f *states) step(stacks []stack) (*moves.Move, error) {
	disks, ok := eachOnce(stacks)
	places := f.places(stacks)
	if f.seen == 0 && (!ok || places == nil) {
		return nil, nil
	}
	m := &moves.Move{Line: f.line}
	if places == nil {
		return nil, f.errPoleMissing()
	}
	if !ok {
		m.Fault = new(message.New("read.stateLosesDisk", nil))
		return m, nil
	}
	state, inOrder := make(solver.State, len(disks)), true
	for i, s := range stacks {
		s.disks = slices.DeleteFunc(slices.Clone(s.disks), func(disk int) bool { return disk < disks[0] })
		for j, disk := range s.disks {
			if state[disk-disks[0]] = places[i]; j > 0 {
				order := max(-1, min(1, disk-s.disks[j-1]))
				inOrder, f.order = inOrder && f.order != -order, order
			}
		}
	}
	start := f.start(len(state))
	_, wasTower := moves.TowerOn(f.state)
	if f.seen++; f.seen == 1 || wasTower && slices.Equal(state, start) && (len(state) > 1 || len(f.state) > 1) {
		f.state, f.lowest, f.showsStart = start, disks[0], len(state) > 1 && slices.Equal(state, start)
	}
	last := f.state
	f.state = state
	switch changed := differences(last, state); {
	case len(last) != len(state):
		m.Fault = new(message.New("read.stateLosesDisk", nil))
	case len(changed) == 0 && inOrder:
		return nil, nil
	case len(changed) > 1 && stacks[0].label == "" && isShuffled(last, state, f.puzzle):
		return nil, atLine(f.line, fault.New(fault.Ambiguous, "", "read.polesShuffled", nil))
	case len(changed) > 1:
		m.Fault = new(message.New("read.stateJumps", message.Args{"count": len(changed)}))
	case !inOrder:
		m.Fault = new(message.New("read.stateOutOfOrder", nil))
		fallthrough
	default:
		for _, disk := range changed {
			m.From, m.To, m.Named, m.Label = last[disk], state[disk], true, disk+f.lowest
		}
	}
	return m, nil
}

// start returns the first state of a run with so many disks.
func (f *states) start(disks int) solver.State {
	start := f.puzzle.Start()
	if pole, _ := moves.TowerOn(start); disks != len(start) {
		return slices.Repeat(solver.State{pole}, disks)
	}
	return start
}

// places returns the pole of each stack, or nil if two are on one pole. The first notation that
// knows all the labels gives it, and otherwise the stack's position does.
func (f *states) places(stacks []stack) (places []solver.Pole) {
	known := slices.IndexFunc(f.notations, func(n *notation) bool {
		return !n.round && !slices.ContainsFunc(stacks, func(s stack) bool { return n.names[s.label] == nil })
	})
	for i, s := range stacks {
		if known >= 0 {
			n := f.notations[known]
			i, f.byRole = n.names[s.label][0].pole, n.byRole
		}
		if slices.Contains(places, solver.Pole(i)) {
			return nil
		}
		places = append(places, solver.Pole(i))
	}
	return places
}

// differences returns the index of each disk that is on another pole in b than in a.
func differences(a, b solver.State) (changed []int) {
	for i := range min(len(a), len(b)) {
		if a[i] != b[i] {
			changed = append(changed, i)
		}
	}
	return changed
}

// isShuffled reports whether b is one legal move from a, or none, but for the order of three poles.
// A program that prints its parameters shows them so, though its moves may be right.
func isShuffled(a, b solver.State, p *solver.Puzzle) bool {
	for _, order := range [][]solver.Pole{{0, 2, 1}, {1, 0, 2}, {1, 2, 0}, {2, 0, 1}, {2, 1, 0}} {
		c := slices.Clone(b)
		for i, pole := range c {
			c[i] = order[pole%3]
		}
		changed := differences(a, c)
		if len(changed) == 0 || len(changed) == 1 && !slices.Contains(a[:changed[0]], a[changed[0]]) && !slices.Contains(a[:changed[0]], c[changed[0]]) {
			return p.Poles() == 3
		}
	}
	return false
}

func (f *states) sampled(p *solver.Puzzle) []moves.Move {
	list, _ := f.readSample(p)
	return list
}

// readSample returns the sample's moves in a puzzle, and a copy of the reading that has read them.
func (f *states) readSample(p *solver.Puzzle) (list []moves.Move, after *states) {
	after = new(*f)
	after.puzzle = p
	var found []finding
	for _, piece := range f.sample {
		found = after.add(found, piece)
	}
	if f.whole && f.layout == nil {
		found = after.end(found)
	}
	for _, each := range found {
		if each.err != nil {
			return append(list, moves.Move{}), after
		} else if each.use == move {
			list = append(list, each.Move)
		}
	}
	return list, after
}

// states returns the reading of the sample as states, or nil if it shows none.
// Stacks with no brackets or names look like any numbers, so those must convince.
func (s *survey) states() *states {
	for i, layout := range layouts {
		f := &states{puzzle: s.puzzle, notations: s.notations, layout: layout, sample: s.sample, whole: s.whole}
		list, after := f.readSample(s.puzzle)
		f.trial, f.byRole = try(s.puzzle, list, s.AnyGoal), after.byRole
		isEvident := i == 0 && (after.seen > 1 && len(after.state) > 1 && (after.showsStart || f.trial.legal > 0) || f.trial.solves)
		if f.trial.moves > 0 && (isEvident || f.trial.convinces() || s.checkStart(f, f.trial) != nil) {
			return f
		}
	}
	return nil
}

// outweighs reports whether the states are likelier than a listing that is not right. They are if that
// has only a few moves, or has found them in the pictures.
func (f *states) outweighs(l *listing) bool {
	i := slices.IndexFunc(f.sample, func(p piece) bool { return p.line == l.usual.line() })
	p, poles := f.sample[i], f.puzzle.Poles()
	return l.tally.isRare() || l.isBare() && (f.layout == nil && rowOf(p, poles) != nil || f.layout != nil && f.layout(p, poles) != nil)
}
