package movelist

var roleOf = [promptWord + 1]role{
	fromWord: from, fromSuffix: from, fromLabel: from, toWord: to, toSuffix: to, toLabel: to, viaWord: via, viaLabel: via,
}

// senseOf returns a word's sense here. That of one letter depends on its neighbours.
func (m *marker) senseOf(t *token, rest []token) sense {
	if !t.single {
		return t.sense
	}
	last := m.last(0)
	switch {
	case len(rest) == 0:
	case rest[0].kind == numeral && !rest[0].spaced && t.letters[0] == 'D':
		return diskNoun
	case rest[0].kind == numeral && !rest[0].spaced: // "T1"
		return poleNoun
	case t.letters[0] == 0, last != nil && last.role == from:
		return t.sense
	case !t.upper && m.strange == 0 && (rest[0].kind == numeral || rest[0].kind == word && (!rest[0].single || m.lettered)):
		return t.sense
	}
	return unknown
}

func (m *marker) addWord(t *token, rest []token) {
	v, sense := &m.next, m.senseOf(t, rest)
	switch sense {
	case unknown:
		v.gap, v.noun = v.gap|gapWord, unknown
		m.unknown++
		if m.strange++; m.strange > 2 {
			v.role = noRole
		}
	case fromWord, toWord, viaWord:
		if sense == fromWord && !m.hasRole && !m.saw(promptWord) && (m.saw(disksNoun) || m.saw(poleNoun) && m.poles == 0 && !m.saw(diskNoun)) {
			v.heading = true // "Move the disks from", "Move the tower from"
		}
		last := m.last(0)
		m.dangling = sense == toWord && last != nil && last.sure() && (last.role == from || len(rest) == 0)
		v.role, v.cue, v.noun, m.strange = roleOf[sense], byWord, unknown, 0
	case fromLabel, toLabel, viaLabel:
		if v.role == noRole || v.cue == byLabel {
			v.role, v.cue = roleOf[sense], byLabel
		}
		v.noun, m.strange = unknown, 0
	case fromSuffix, toSuffix:
		if last := m.last(2); last != nil && last.role == noRole {
			last.role = roleOf[sense]
		}
	case diskNoun:
		if last := m.last(0); last != nil && last.isNumber && v.gap <= gapSpace {
			last.quantity = true
		}
		v.role, v.noun = noRole, sense
	case stepNoun, moveWord:
		if v.role, v.noun = noRole, unknown; sense == stepNoun {
			v.noun = sense
		}
	case poleNoun:
		v.noun, m.strange = unknown, 0
	case disksNoun:
		if last := m.last(0); last != nil && last.isNumber && last.noun == unknown && v.gap <= gapSpace {
			last.noun, last.mayPole, last.role = disksNoun, false, noRole
			v.heading = v.heading || !m.hasPole
		}
		fallthrough
	case titleWord, promptWord:
		v.role, v.noun = noRole, unknown
		v.heading = v.heading || sense == titleWord && !m.hasPole
		m.intro = m.intro || !m.hasPole
	}
	m.senses |= 1 << sense
	m.wording += t.key
	m.previous = sense
	m.since++
}

func (m *marker) addSign(t *token, rest []token) {
	v := &m.next
	v.gap |= gaps[t.kind]
	switch t.kind {
	case arrow, backArrow:
		last := m.last(4)
		if last == nil || last.isNumber && !m.numeric && m.poles%2 == 0 || t.single && (m.since > 0 || v.gap > gapSpace) {
			break // a prompt, or a step's number before its move
		}
		v.role, v.cue, v.noun, m.strange, m.dangling = to, byArrow, unknown, 0, last.sure()
		if t.kind == backArrow {
			v.role, last.role, last.cue = from, to, byWord
		}
	case colon, square:
		if m.intro {
			m.values = m.values[:max(0, len(m.values)-m.onLine)]
			lead := m.senses
			if m.saw(promptWord) { // what follows a prompt starts a line, but a title may run on
				lead = 0
			}
			m.lineMarks = lineMarks{next: value{line: v.line, gap: v.gap}, lead: lead}
		} else if m.strange > 0 {
			v.role = noRole
		}
	case comma, closing:
		v.role, v.noun = noRole, unknown
	}
	if t.kind == square || t.kind == opening {
		m.brackets, m.hasEmpty = true, m.hasEmpty || len(rest) > 0 && rest[0].kind == closing
	}
	m.previous = unknown
}
