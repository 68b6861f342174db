package solver

import (
	"strings"

	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
)

// Rules says between which poles a disk may move.
type Rules string

// The rule sets. All but Classic are for three poles.
const (
	Classic   Rules = "classic"   // between any two poles
	Adjacent  Rules = "adjacent"  // never between A and C
	Clockwise Rules = "clockwise" // only A→B, B→C and C→A
)

// Allows reports whether a disk may go straight from one pole to the other.
func (r Rules) Allows(from, to Pole) bool {
	switch r {
	case Adjacent:
		return from+1 == to || to+1 == from
	case Clockwise:
		return (from+1)%3 == to
	default:
		return from != to
	}
}

func parseRules(text string, poles int) (Rules, error) {
	switch r := Rules(strings.ToLower(strings.TrimSpace(text))); r {
	case "", Classic:
		return Classic, nil
	case Adjacent, Clockwise:
		if poles != 3 {
			return "", fault.New(fault.Unsupported, "rules", "The %s rules are for three poles, not %d. Use 3 poles, or the classic rules.", r, poles)
		}
		return r, nil
	default:
		return "", fault.New(fault.Syntax, "rules", "There are no rules named %s. Use classic, adjacent or clockwise.", fault.Quote(text))
	}
}
