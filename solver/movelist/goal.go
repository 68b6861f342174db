package movelist

import (
	"slices"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/number"
	"github.com/hanoi-explorer/hanoi/solver/internal/pace"
)

// A goal is the puzzle's own, or its tower on another pole. Under classic rules that is
// the same puzzle with two poles swapped, so one solution and one search serve every pole.
type goal struct {
	*solver.Puzzle
	own, other solver.Pole
}

// towerOn returns the pole that holds every disk, if one does.
func towerOn(s solver.State) (solver.Pole, bool) {
	if len(s) == 0 || slices.ContainsFunc(s, func(p solver.Pole) bool { return p != s[0] }) {
		return 0, false
	}
	return s[0], true
}

// isClassicTower reports whether p takes a whole tower to another pole under classic rules,
// so that every other pole is as good a goal.
func isClassicTower(p *solver.Puzzle) bool {
	start, fromTower := towerOn(p.Start())
	goal, toTower := towerOn(p.Goal())
	return fromTower && toTower && start != goal && p.Rules() == solver.Classic
}

// reaches reports whether s is a goal of p.
func reaches(p *solver.Puzzle, s solver.State, anyGoal bool) bool {
	_, tower := towerOn(s)
	return slices.Equal(s, p.Goal()) || anyGoal && tower && !slices.Equal(s, p.Start())
}

// nearestGoal returns the goal that s is judged by.
func nearestGoal(p *solver.Puzzle, s solver.State, anyGoal bool) goal {
	if !anyGoal {
		return goal{Puzzle: p}
	}
	start, own := p.Start()[0], p.Goal()[0]
	best := goal{p, own, own}
	if largest := s[len(s)-1]; largest != start {
		best.other = largest // it wins a tie, and stands where no distance can be computed
	}
	nearest, known := best.route(s)
	for pole := range solver.Pole(p.Poles()) {
		if pace.Breathe(); pole == start || known && nearest.Len.Sign() == 0 {
			continue
		}
		g := goal{p, own, pole}
		if route, ok := g.route(s); ok && (!known || route.Len.Cmp(nearest.Len) < 0) {
			best, nearest, known = g, route, true
		}
	}
	return best
}

func (g goal) String() string {
	if g.other != g.own {
		return g.other.String()
	}
	_, name := g.Names()
	return name
}

func (g goal) swap(p solver.Pole) solver.Pole {
	switch p {
	case g.own:
		return g.other
	case g.other:
		return g.own
	}
	return p
}

// route is RouteFrom for this goal.
func (g goal) route(s solver.State) (solver.Route, bool) {
	swapped := make(solver.State, len(s))
	for i, p := range s {
		swapped[i] = g.swap(p)
	}
	route, ok := g.RouteFrom(swapped)
	moves := route.Moves
	route.Moves = func(yield func(solver.Move) bool) {
		for move := range moves {
			if !yield(solver.Move{Disk: move.Disk, From: g.swap(move.From), To: g.swap(move.To)}) {
				return
			}
		}
	}
	return route, ok
}

// firstWaste returns the first of the list's legal moves that gets no nearer to the goal.
// It follows a best route, and looks for another only where the list leaves it.
func (g goal) firstWaste(r *reading, legal int) (*Waste, error) {
	board, c := g.Board(g.Start()), r.open()
	route, ok := g.route(g.Start())
	for made := 0; ok && made < legal; {
		e, first := c.next(), made
		for best := range route.Moves {
			if e == nil || made == legal {
				return nil, c.err
			}
			if source, target := e.poles(); source != best.From || target != best.To {
				break
			}
			_, _ = board.Play(best.From, best.To) // a route is legal
			e, made = c.next(), made+1
		}
		if e == nil || made == legal {
			return nil, c.err
		}
		left := number.Plus(route.Len, first-made)
		_, _ = board.Play(e.poles()) // the list has been played once
		made++
		if route, ok = g.route(board.State()); left.Sign() == 0 || ok && route.Len.Cmp(left) >= 0 {
			return &Waste{made, e.line}, nil
		}
	}
	return nil, nil
}
