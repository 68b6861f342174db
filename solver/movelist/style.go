package movelist

import "github.com/hanoi-explorer/hanoi/solver/internal/limit"

// A style is how an entry is written. It tells a heading such as "Moving from A to C" from the moves.
type style struct {
	line      int
	wording   uint64 // stands for the words on its line
	joint     uint32 // what joins its poles
	parts     uint8
	namesDisk bool
	prose     bool // it has words before its poles that a plain move does without
}

// The parts of a move besides its poles.
const (
	fromPart = 1 << iota
	numberPart
	diskPart
)

func (r *reader) styleOf(e *entry, vs []value, p pair) style {
	const plainWords = 1<<moveWord | 1<<stepNoun | 1<<poleNoun | 1<<filler
	second := &vs[p.last()]
	s := style{
		line:      e.line,
		wording:   r.wording,
		joint:     uint32(second.role)<<16 | uint32(second.cue)<<8 | uint32(second.gap&^(gapSpace|gapWord)),
		namesDisk: r.saw(diskNoun) || r.saw(moveWord) && r.unknown == 0 && e.width > 2, // "Move 1 from A to C"
		prose:     r.lead&^plainWords != 0,
	}
	if vs[p.from].role == from {
		s.parts |= fromPart
	}
	if e.width > 2 {
		s.parts |= numberPart
	}
	if e.hasDisk {
		s.parts |= diskPart
	}
	return s
}

// departsFrom reports whether s is a remark beside moves in the usual style. More words or
// parts alone do not make it one: a prompt with no line end adds those to a true move.
func (s style) departsFrom(usual style) bool {
	return s.prose && !s.namesDisk && (s.joint != usual.joint || usual.parts&^s.parts != 0)
}

// findEdges samples the first moves, and looks for a heading and a footer among them.
func (r *reading) findEdges() {
	const fewest = 3 // moves that show a style to be the list's
	c := r.open()
	for e := c.next(); e != nil && len(r.sample) < limit.StyleMoves; e = c.next() {
		r.sample = append(r.sample, e.style)
	}
	moves := r.sample
	if len(moves) <= fewest {
		return
	}
	usual, last := moves[1], len(moves)-1
	for _, s := range moves[1:last] {
		usual.parts &= s.parts
	}
	var edges [2]int
	ended := len(moves) < limit.StyleMoves
	if s := moves[last]; s.departsFrom(usual) && s.line != moves[last-1].line {
		if moves = moves[:last]; ended {
			edges[1] = s.line
		}
	}
	if s := moves[0]; s.departsFrom(usual) && s.line != moves[1].line {
		edges[0], moves = s.line, moves[1:]
	}
	for _, s := range moves {
		if s.joint != usual.joint || s.departsFrom(usual) {
			return
		}
	}
	if len(moves) >= fewest {
		r.usual, r.edges, r.ended = usual, edges, ended
	}
}

// isEdge reports whether e is the heading or the footer. A long list is read ahead once to
// find its last move, and only if a line might be the footer.
func (r *reading) isEdge(e *entry) bool {
	if r.usual.line == 0 || !e.style.departsFrom(r.usual) {
		return false
	}
	if !r.ended && e.line != r.edges[0] {
		r.ended = true
		before, last, c := 0, 0, r.open()
		for ahead := c.next(); ahead != nil; ahead = c.next() {
			before, last = last, ahead.line
		}
		if last == e.line && before != last {
			r.edges[1] = last
		}
	}
	return e.line == r.edges[0] || e.line == r.edges[1]
}

// oddLine returns the first of these lines that names no disk and is like no other in the sample, or 0.
func (r *reading) oddLine(styles ...style) int {
	for _, s := range styles {
		same := 0
		for _, other := range r.sample {
			if other.line = s.line; other == s {
				same++
			}
		}
		if same < 2 && len(r.sample) > 1 && !s.namesDisk {
			return s.line
		}
	}
	return 0
}
