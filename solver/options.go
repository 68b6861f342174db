package solver

import (
	"math/big"
	"strings"

	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
	"github.com/hanoi-explorer/hanoi/solver/internal/number"
)

// Error is bad input, with a Message for a person, a Code for a program, and the Field or
// Line at fault. Every function here that refuses its input returns a *Error.
type Error = fault.Error

// Options describe a puzzle as a person types it. An empty field takes its default.
type Options struct {
	N     string // the number of disks; a state in Start or Goal sets it
	Poles string // 3 by default
	Rules string // classic by default
	Start string // a pole or a state; A by default
	Goal  string // a pole or a state; by default where the alternating rule ends, or the last pole
}

// New reads the options and solves the puzzle.
func New(o Options) (*Puzzle, error) {
	poles, err := parsePoles(o.Poles)
	if err != nil {
		return nil, err
	}
	rules, err := parseRules(o.Rules, poles)
	if err != nil {
		return nil, err
	}
	start, err := parseWord("start", o.Start, poles)
	if err != nil {
		return nil, err
	}
	goal, err := parseWord("goal", o.Goal, poles)
	if err != nil {
		return nil, err
	}
	n, err := countDisks(o.N, start, goal, poles, rules)
	if err != nil {
		return nil, err
	}
	if len(start) == 0 {
		start = State{0}
	}
	if len(goal) == 0 {
		goal = State{defaultGoal(n, poles, rules, start)}
	}
	p := &Puzzle{
		n: n, poles: poles, rules: rules,
		start: expand(start, n), goal: expand(goal, n),
		startName: name(start), goalName: name(goal),
		wholeTowers: start.isTower() && goal.isTower(),
	}
	if p.solution, p.proved = p.solve(p.start); p.solution == nil {
		return nil, p.errTooLargeToSearch()
	}
	p.total = p.solution.length()
	return p, nil
}

func parsePoles(text string) (int, error) {
	if strings.TrimSpace(text) == "" {
		return 3, nil
	}
	x, err := number.Parse(text, nil)
	if err != nil {
		return 0, fault.In("poles", err)
	}
	switch poles := number.AtMost(x, limit.Poles+1); {
	case poles < 3:
		return 0, fault.New(fault.Range, "poles", "A tower needs at least 3 poles. Use 3 to %d.", limit.Poles)
	case poles > limit.Poles:
		return 0, fault.New(fault.Limit, "poles", "The poles are lettered A to Z, so %d is the most. Use 3 to %[1]d.", limit.Poles)
	default:
		return poles, nil
	}
}

// countDisks settles n from the number typed and the lengths of the words. One letter is a pole.
func countDisks(text string, start, goal State, poles int, rules Rules) (int, error) {
	n, source := -1, "n"
	if strings.TrimSpace(text) != "" {
		x, err := number.Parse(text, nil)
		if err != nil {
			return 0, fault.In("n", err)
		}
		if n = number.AtMost(x, limit.Disks+1); n > maxDisks(poles, rules) {
			return 0, errTooManyDisks("n", poles, rules)
		}
	}
	for i, word := range []State{start, goal} {
		switch field := []string{"start", "goal"}[i]; {
		case len(word) < 2 || len(word) == n:
		case n < 0:
			n, source = len(word), field
		default:
			return 0, errWordLength(field, len(word), n)
		}
	}
	if n < 0 {
		return 0, fault.New(fault.Syntax, "n", "The number of disks is missing. Give a whole number, such as 3.")
	}
	if n > maxDisks(poles, rules) {
		return 0, errTooManyDisks(source, poles, rules)
	}
	return n, nil
}

func maxDisks(poles int, rules Rules) int {
	if poles == 3 && rules == Classic {
		return limit.Disks
	}
	return limit.VariantDisks
}

func errTooManyDisks(field string, poles int, rules Rules) error {
	return fault.New(fault.Limit, field, "That is too many disks for %s rules on %d poles. Use at most %s.", rules, poles, number.Count(maxDisks(poles, rules)))
}

func errWordLength(field string, letters, n int) error {
	return fault.New(fault.Range, field, "The %s has %s, but the puzzle has %s. Give one letter for each disk, or a single letter for a whole tower.",
		field, number.Counted(big.NewInt(int64(letters)), "letter"), number.Counted(big.NewInt(int64(n)), "disk"))
}

func (p *Puzzle) errTooLargeToSearch() error {
	field := "start"
	if p.start.isTower() {
		field = "goal"
	}
	return fault.New(fault.Limit, field, "With %s rules on %d poles, a start or goal that is not a whole tower needs a search, and %s disks are too many to search. Use at most %d disks, or whole towers, or classic rules on three poles.",
		p.rules, p.poles, number.Count(p.n), searchableDisks(p.poles))
}

func defaultGoal(n, poles int, rules Rules, start State) Pole {
	last := Pole(poles - 1)
	switch {
	case poles == 3 && rules == Classic && start.allOn(0):
		return Pole(2 - n%2) // where the tower ends if disk 1 goes round A→B→C
	case start.allOn(last):
		return 0
	}
	return last
}

// expand turns a single letter into that pole's tower.
func expand(word State, n int) State {
	if len(word) == 1 {
		return towerOn(word[0], n)
	}
	return word
}

func name(word State) string {
	if word.isTower() {
		return word[0].String()
	}
	return word.String()
}
