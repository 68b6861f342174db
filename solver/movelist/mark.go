package movelist

import "slices"

// A marker turns the tokens of a line into values, under one notation.
type marker struct {
	*notation
	count  int // the puzzle's total, which some lists start with; 0 once that is past
	values []value
	skip   int // tokens of the next piece that the last name took
	lineMarks
}

// lineMarks is what has been seen of the current line.
type lineMarks struct {
	next     value  // what is known so far of the next value
	since    int    // words and signs since the last value
	strange  int    // unknown words since the last value or known word
	previous sense  // of the last token
	onLine   int    // how many of the values are this line's
	poles    int    // how many of those name a pole
	unknown  int    // words on the line
	senses   uint32 // a bit for each on the line
	lead     uint32 // those before its first pole
	wording  uint64 // the sum of its words' keys
	intro    bool   // a colon would end a title or a prompt
	hasPole  bool
	hasRole  bool
	dangling bool // a pole is followed by "to" or an arrow, and no more
	brackets bool
	hasEmpty bool // an empty pair of brackets
}

func (m *lineMarks) saw(s sense) bool { return m.senses&(1<<s) != 0 }

// last returns the last value of this line, if at most so many tokens have followed it.
func (m *marker) last(since int) *value {
	if m.onLine == 0 || m.since > since || len(m.values) == 0 {
		return nil
	}
	return &m.values[len(m.values)-1]
}

func (m *marker) mark(p *piece) {
	m.next.line = p.line
	i := m.skip
	for ; i < p.size; i++ {
		t := &p.tokens[i]
		if t.spaced {
			m.next.gap |= gapSpace
		}
		name := m.match(p.tokens[i:])
		switch {
		case m.packed && m.unpack(p, i):
		case t.kind == numeral && (name == nil || m.numeric):
			m.addNumber(int(t.key), name, m.numeric && !m.packed, p.tokens[i+1:])
		case (name != nil || m.lettered && t.single && t.letters[0] != 0) && !m.isWord(t, p.tokens[i+1:], p.capitals):
			if name != nil {
				i += len(name.tokens) - 1
			}
			m.addName(t, name, p.tokens[i+1:])
		case t.kind == word:
			m.addWord(t, p.tokens[i+1:])
		default:
			m.addSign(t, p.tokens[i+1:])
		}
	}
	m.skip = i - p.size
}

func (m *marker) add() {
	m.values = append(m.values, m.next)
	if m.poles == 0 {
		m.lead |= m.senses
	}
	if m.next.mayPole && m.next.name != nil && !m.next.owner {
		m.poles++
	}
	m.hasRole = m.hasRole || m.next.role != noRole
	m.hasPole = m.hasPole || m.hasRole || m.next.sure() && !m.numeric
	m.next = value{line: m.next.line, heading: m.next.heading}
	m.since, m.strange, m.previous, m.dangling = 0, 0, unknown, false
	m.onLine++
}

func (m *marker) addNumber(number int, name *name, mayPole bool, rest []token) {
	v := &m.next
	if number == m.count && number > len(m.spelling) && name == nil && v.role == noRole && !m.inFraction(rest) {
		m.count = 0
		return
	}
	v.isNumber, v.number, v.name = true, number, name
	v.mayPole = mayPole && v.noun == unknown
	if len(rest) > 0 {
		after := rest[0].kind
		v.ordinal = after == stop || after == closing && v.gap&gapComma == 0 || after == colon && m.previous == moveWord
		v.quantity = after == closing && v.gap&gapOpening != 0
	}
	m.add()
}

// inFraction reports whether the next number is the 7 of "1 of 7" or "1/7", which every move repeats.
func (m *marker) inFraction(rest []token) bool {
	last := m.last(1)
	return last != nil && last.isNumber && len(rest) > 0 && (m.previous == filler || m.next.gap&gapBar != 0)
}

func (m *marker) addName(t *token, name *name, rest []token) {
	v := &m.next
	v.name, v.mayPole, v.upper, v.letter, v.noun = name, true, t.upper, t.letters[0], unknown
	if v.role == noRole && len(rest) > 0 {
		after, opensPair := rest[0], m.poles%2 == 0
		v.mayWord = t.single && (after.kind == word && after.spaced && !after.single && m.previous != poleNoun ||
			after.kind == numeral && !after.spaced && opensPair)
		v.owner = (after.kind == colon || after.kind == square) && opensPair &&
			(len(rest) == 1 || !m.startsWithName(rest[1:]) || len(rest) > 2 && rest[2].kind == colon)
	}
	m.add()
}

func (m *marker) startsWithName(tokens []token) bool {
	return len(tokens) > 0 && m.match(tokens) != nil
}

// isWord reports whether t, which could name a pole, is a plain word here.
func (m *marker) isWord(t *token, rest []token, capitals int) bool {
	if len(rest) == 0 {
		return false
	}
	if !t.single { // poles named "from" and "to"
		return m.next.role == noRole && (t.sense == fromWord || t.sense == toWord) && m.startsWithName(rest)
	}
	article := rest[0].sense == diskNoun || rest[0].sense == poleNoun && (m.startsWithName(rest[1:]) || len(rest) > 1 && rest[1].kind == numeral)
	if m.next.role != noRole && m.strange == 0 { // "para o pino C"
		return !t.upper && article
	}
	last := m.last(0)
	switch {
	case !t.upper && capitals > 1: // "de A a C"
		return true
	case t.sense != toWord:
		return false
	case last == nil || !last.mayPole: // "move a disk"
		return article && m.previous != poleNoun
	case last.role == from: // "de a a c", "de a a la torre c"
		return m.startsWithName(rest) || article || rest[0].sense == filler
	}
	return m.poles == 1 && len(rest) == 1 && m.startsWithName(rest) // "a a c"
}

// unpack adds two poles that are run together, and reports whether p's token i is such a pair.
func (m *marker) unpack(p *piece, i int) bool {
	t := &p.tokens[i]
	if t.letters[1] == 0 || (t.kind == numeral) != m.numeric {
		return false
	}
	if m.numeric {
		rest := p.tokens[i+1:]
		numbersRow := slices.ContainsFunc(rest[:min(len(rest), 2)], func(next token) bool { return next.kind == numeral && next.letters[1] == 0 })
		if numbersRow || m.next.noun != unknown || int(t.key) == m.count {
			return false
		}
		for _, digit := range t.letters {
			half := []token{{kind: numeral, key: uint64(digit - '0')}}
			m.addNumber(int(digit-'0'), m.match(half), true, nil)
		}
		return true
	}
	// Two letters among other words are a word too, unless they are capitals that spell none.
	inProse := slices.ContainsFunc(p.tokens[max(0, i-1):min(len(p.tokens), i+2)], func(near token) bool {
		return near.kind == word && near.letters[1] == 0 && near.sense != moveWord || near.kind == numeral && t.sense != unknown
	})
	// Nor is the start of "CL-USER" a move.
	prefix := i+1 < len(p.tokens) && p.tokens[i+1].upper && !p.tokens[i+1].spaced && p.tokens[i+1].letters[0] == 0 && p.tokens[i+1].sense == unknown
	if !t.upper && p.capitals > 0 || inProse && (!t.upper || t.sense != unknown || prefix) {
		return false
	}
	for _, letter := range t.letters {
		half := []token{{kind: word, key: hash(0, fold(rune(letter))), letters: [2]byte{letter}, single: true, upper: t.upper}}
		m.addName(&half[0], m.match(half), nil)
	}
	return true
}
