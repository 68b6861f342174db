package read

import (
	"slices"
	"strings"
	"unicode"
)

// A layout is a way to print the poles.
type layout struct {
	stacks  func(p piece, poles int) []stack // that a line shows: all of them, one, or none
	marked  bool                             // brackets, labels or bars tell its stacks from other numbers
	upright bool                             // a line is one level of every pole
}

// layouts has the plainest first.
var layouts = []layout{
	{stacks: inMarkedStacks, marked: true},
	{stacks: inKeyedLines},
	{stacks: inBareLines},
	{stacks: inWords},
	{stacks: inLevels, upright: true},
}

// inMarkedStacks reads "[3, 2] [] [1]", "A: 3 2" and "3 2 | | 1".
func inMarkedStacks(p piece, poles int) []stack {
	stacks := stacksOf(p.tokens)
	switch {
	case len(stacks) == poles+2 && stacks[0].disks == nil && stacks[poles+1].disks == nil: // bars at both ends
		return stacks[1 : poles+1]
	case len(stacks) == poles+1: // the move's number leads
		return stacks[1:]
	case len(stacks) == 1 && stacks[0].label == "" && !p.tokens[stacks[0].at].is("([{"):
		return nil
	}
	return stacks
}

// inKeyedLines reads "1: 3 2", with any word or number for a key, or with none.
func inKeyedLines(p piece, _ int) []stack {
	at := slices.IndexFunc(p.tokens, func(t token) bool { return t.is(":|") })
	if at < 0 || at > 1 || count(p.tokens[at:], isWord) > 0 {
		return nil
	}
	s := stack{disks: numbersIn(p.tokens[at:])}
	if at == 1 {
		s.label = p.tokens[0].key
	}
	return []stack{s}
}

// inBareLines reads "3 2", where an empty pole is a blank line.
func inBareLines(p piece, _ int) []stack {
	if len(p.tokens) > 0 && (count(p.tokens, isNumber) == 0 || count(p.tokens, isWord) > 0) {
		return nil
	}
	return []stack{{disks: numbersIn(p.tokens)}}
}

// inWords reads "32 . 1", where each digit is a disk.
func inWords(p piece, poles int) (stacks []stack) {
	if count(p.tokens, isNumber) == 0 || count(p.tokens, isWord) > 0 {
		return nil
	}
	for word := range strings.FieldsFuncSeq(p.text, func(r rune) bool { return r == '|' || unicode.IsSpace(r) }) {
		stacks = append(stacks, stack{disks: numbersIn(tokenize(nil, strings.Join(strings.Split(word, ""), " ")))})
	}
	if len(stacks) != poles {
		return nil
	}
	return stacks
}
