package read

import (
	"slices"
	"strings"
	"unicode"
)

// A stack is the disks that a line shows on one pole, as they are written.
type stack struct {
	label string // the key of the pole's name, if that is given
	at    int    // the index of its first token
	disks []int
}

// A layout is a way to print the poles. It returns the stacks that a line shows: all of them, one, or none.
type layout func(p piece, poles int) []stack

// layouts has the plainest first.
var layouts = []layout{inMarkedStacks, inKeyedLines, inBareLines, inWords, nil}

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
	for word := range strings.FieldsFuncSeq(p.text, func(r rune) bool { return r == '|' || unicode.IsSpace(r) }) {
		stacks = append(stacks, stack{disks: numbersIn(tokenize(nil, strings.Join(strings.Split(word, ""), " ")))})
	}
	if len(stacks) != poles || count(p.tokens, isNumber) == 0 || count(p.tokens, isWord) > 0 {
		return nil
	}
	return stacks
}

// stacksOf returns the stacks that a line may show: numbers in brackets, behind labels, or between bars.
func stacksOf(tokens []token) (stacks []stack) {
	for i, t := range tokens {
		if !t.is("([{") {
			continue
		}
		s, end := stack{at: i}, i+1
		for ; end < len(tokens) && (tokens[end].kind == numeral || tokens[end].is(`,;'"_-.`) || tokens[end].sense == nullWord); end++ {
			if tokens[end].kind == numeral {
				s.disks = append(s.disks, tokens[end].number)
			}
		}
		if end < len(tokens) && tokens[end].is(")]}") {
			for j := i - 1; j >= max(0, i-5) && !tokens[j].is(")]}") && s.label == ""; j-- {
				if isLabel(tokens, j) {
					s.label, s.at = tokens[j].key, j
				}
			}
			stacks = append(stacks, s)
		}
	}
	if stacks != nil {
		return stacks
	}
	labelled := false
	for i, t := range tokens {
		switch last := len(stacks) - 1; {
		case isLabel(tokens, i):
			stacks, labelled = append(slices.DeleteFunc(stacks, func(s stack) bool { return s.label == "" }), stack{label: t.key, at: i}), true
		case t.is("|") && !labelled:
			if last < 0 {
				stacks = append(stacks, stack{})
			}
			stacks = append(stacks, stack{at: i})
		case t.kind == numeral && last < 0:
			stacks = []stack{{disks: []int{t.number}}}
		case t.kind == numeral:
			stacks[last].disks = append(stacks[last].disks, t.number)
		}
	}
	return stacks
}

// isLabel reports whether a token names the pole of a stack, as in "A:", "peg B" or "Rod 1:".
func isLabel(tokens []token, i int) bool {
	t := tokens[i]
	afterNoun := i > 0 && tokens[i-1].sense == poleNoun
	rest := tokens[i+1:]
	for len(rest) > 0 && (rest[0].is(`'"`) || rest[0].sense == poleNoun) {
		rest = rest[1:]
	}
	marked := len(rest) > 0 && (rest[0].is(":=[(|") || rest[0].sense == arrow)
	if t.kind == numeral {
		return afterNoun && marked
	}
	isName := t.isLetter() && t.key != "n" || t.sense.isRole() || slices.Contains([]string{"left", "center", "centre", "right"}, t.key)
	return isName && (marked || afterNoun)
}

func disksOf(stacks []stack) (sorted []int) {
	for _, s := range stacks {
		sorted = append(sorted, s.disks...)
	}
	slices.Sort(sorted)
	return sorted
}

// eachOnce returns the disks of the stacks in order, if they are numbered in a row from 0 or 1.
// Zeros that pad the stacks are taken out.
func eachOnce(stacks []stack) ([]int, bool) {
	all := disksOf(stacks)
	if len(all) > 1 && all[1] == 0 {
		all = slices.DeleteFunc(all, func(disk int) bool { return disk == 0 })
	}
	return all, len(all) > 0 && all[0] <= 1 && all[len(all)-1]-all[0] == len(all)-1 && len(slices.Compact(slices.Clone(all))) == len(all)
}

// withoutPicture returns the tokens of a line up to where it shows the disks on the poles.
func withoutPicture(tokens []token, poles int) []token {
	if !slices.ContainsFunc(tokens, func(t token) bool { return t.is("([{:=") || t.sense == arrow }) {
		return tokens
	}
	stacks := stacksOf(tokens)
	if len(stacks) >= poles {
		stacks = stacks[len(stacks)-poles:]
		if _, ok := eachOnce(stacks); ok && (stacks[0].label != "" || tokens[stacks[0].at].is("([{")) && holdsOnly(tokens, stacks) {
			return tokens[:stacks[0].at]
		}
	}
	if len(stacks) == 1 && stacks[0].label != "" && isPoleLine(tokens, stacks[0]) {
		return nil
	}
	return tokens
}

// holdsOnly reports whether nothing that a move could be made of lies among the stacks.
func holdsOnly(tokens []token, stacks []stack) bool {
	names := 0 // of poles, at most one for each stack
	for _, t := range tokens[stacks[0].at:] {
		if t.sense == arrow && t.text != "=>" || t.sense == diskNoun {
			return false
		}
		if t.isLetter() || t.kind == numeral {
			names++
		}
	}
	for _, s := range stacks {
		names -= len(s.disks)
	}
	return names <= len(stacks)
}

// isPoleLine reports whether a line is only a label and its disks, such as "Peg A: 3 2".
func isPoleLine(tokens []token, s stack) bool {
	for i, t := range tokens {
		if t.kind != sign && i != s.at && t.sense != poleNoun && (i < s.at || t.kind == word && t.sense != arrow) {
			return false
		}
	}
	isField := cueOf(tokens[s.at].sense) != unknown && len(s.disks) == 1                // "source: 1"
	isMove := s.at+1 < len(tokens) && tokens[s.at+1].sense == arrow && len(s.disks) < 2 // "Peg1 -> Peg3"
	return !isField && !isMove
}
