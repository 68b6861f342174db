package read

import (
	"math"
	"slices"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/feature/moves"
	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
	"github.com/hanoi-explorer/hanoi/solver/internal/pace"
)

// A survey settles how a list is read, from a sample at its start.
type survey struct {
	Options
	puzzle    *solver.Puzzle
	given     columns
	notations []*notation
	sample    []piece
	whole     bool // the sample is all of the list
}

// mostListings is how many of the likeliest forms are played.
const mostListings = 8

// choose returns the reading of the sample, which may be that it has no moves.
//
// Form says which reading is the likeliest. Chance does not solve the puzzle, so another that does
// is taken in its place, unless the likeliest is beyond doubt too. A list that is right under no
// reading gets a verdict only if its own is beyond doubt.
func (s *survey) choose() (reading, error) {
	listings := s.listings(s.notationsInSample())
	var likeliest, right *listing
	if len(listings) > 0 {
		if likeliest = listings[0]; listings[len(listings)-1].trial.convinces() {
			right = listings[len(listings)-1]
		}
	}
	if right != nil && (right == likeliest || right.isRival(likeliest)) {
		return right, s.checkRight(right)
	}
	states, doubt := s.states(), s.doubt(listings)
	if states != nil && (doubt == errNoMoves || states.outweighs(likeliest)) && (right == nil || states.trial.convinces()) {
		return states, s.checkStart(states, states.trial)
	}
	isFirm := doubt == nil && !likeliest.tally.isRare() && !s.Rough
	statesSolve := states != nil && (states.trial.solves || s.Rough && states.trial.convinces())
	switch {
	case isFirm && !likeliest.trial.solves && (right != nil && right.trial.solves || statesSolve):
		return nil, likeliest.usual.unclear()
	case !isFirm && right != nil:
		return right, s.checkRight(right)
	case !isFirm && statesSolve:
		return states, nil
	}
	if doubt == errNoMoves {
		likeliest = nil
	}
	if named, err := s.byOwnNames(likeliest); named != nil || err != nil {
		return named, err
	}
	if likeliest == nil {
		return noMoves{}, nil
	}
	return likeliest, doubt
}

// listings plays the likeliest forms under some notations in order, up to the first that convinces.
func (s *survey) listings(notations []*notation) (listings []*listing) {
	var all []*tally
	for _, n := range notations {
		pace.Breathe()
		all = append(all, s.tallies(n)...)
		slices.SortStableFunc(all, func(a, b *tally) int { return slices.Compare(s.rank(b), s.rank(a)) })
		all = slices.CompactFunc(all, (*tally).equals)
		if all = slices.Clone(all[:min(len(all), mostListings)]); len(all) > 0 && all[0].explains(len(s.sample)) {
			break
		}
	}
	for _, t := range all {
		pace.Breathe()
		if l := s.newListing(t); l != nil {
			if listings = append(listings, l); l.trial.convinces() {
				break
			}
		}
	}
	return listings
}

func (s *survey) rank(t *tally) []int {
	start := -1
	if s.puzzle.N() > 0 {
		start = int(s.puzzle.Start()[0])
	}
	return t.rank(start)
}

// isRival reports whether two listings read the same lines, by other names or columns.
func (l *listing) isRival(other *listing) bool {
	return slices.ContainsFunc(l.sampled(l.puzzle), func(m moves.Move) bool { return m.Line == other.usual.line() })
}

// notationsInSample saves time by leaving out the notations of which the sample has no name.
func (s *survey) notationsInSample() []*notation {
	var words []token
	seen := map[string]bool{}
	for _, p := range s.sample {
		for _, t := range p.tokens {
			if !seen[t.text] {
				seen[t.text], words = true, append(words, t)
			}
		}
	}
	return slices.DeleteFunc(slices.Clone(s.notations), func(n *notation) bool { return !slices.ContainsFunc(words, n.mayName) })
}

func (s *survey) scanner(n *notation) scanner {
	return scanner{notation: n, puzzle: s.puzzle, table: table{given: s.given}}
}

func (s *survey) try(r reading) trial { return try(s.puzzle, r.sampled(s.puzzle), s.AnyGoal) }

// crashLine returns the line on which a stack trace starts, or one past any if none does.
func (s *survey) crashLine() int {
	if i := slices.IndexFunc(s.sample, func(p piece) bool { return isCrash(p.tokens) }); i >= 0 {
		return s.sample[i].line
	}
	return math.MaxInt
}

// isNew adds the sample's lines to a set, and reports whether any differs by more than a counter
// from all those before. Endless chatter is thus surveyed only once.
func (s *survey) isNew(surveyed map[uint64]bool) (isNew bool) {
	for _, p := range s.sample {
		var hash uint64
		for _, t := range p.tokens {
			if t.number <= limit.Poles || s.Names != nil {
				hash = mix(hash, t.key)
			}
		}
		if isNew = isNew || !surveyed[hash]; len(surveyed) < limit.Wordings {
			surveyed[hash] = true
		}
	}
	return isNew
}
