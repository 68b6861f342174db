package movelist

import (
	"slices"

	"github.com/hanoi-explorer/hanoi/solver"
)

// An entry is what may be a move. Whether it is one depends on its form and on the whole list.
type entry struct {
	line                int // of its first pole
	firstLine, lastLine int
	form                form
	style               style
	from, to            spot
	width               int // its numbers and poles

	hasDisk bool // a word or a column says which number is the disk
	disk    int
	loose   [looseSlots]loose
	columns columns // that it was read by, if any
}

// A spot is a pole as the list writes it.
type spot struct {
	name   *name // nil if the puzzle has no such pole
	letter byte
	number int
}

// A loose number has nothing to say what it is.
type loose struct {
	number                     int
	present, ordinal, quantity bool
}

// The slots for loose numbers, in the order in which they are taken for the disk.
const (
	justBefore = iota // the target pole, or both poles
	furtherBefore
	justAfter
	looseSlots
)

type form uint8

const (
	directed  form = iota // "A -> C", "from A to C"
	bare                  // "A C"
	bracketed             // "[1, 3]", which could also be the disks on a pole
	worded                // two poles among unknown words
	labelled              // "Source: A, Target: C", which could also describe the puzzle
	heading               // "Move 3 disks from A to C"
	broken                // part of a move, or a move between unknown poles
	forms
)

// newEntry reads the values of one move, whose poles are at p.
func (r *reader) newEntry(vs []value, p pair) entry {
	e := entry{line: vs[p.first()].line, firstLine: vs[0].line, lastLine: vs[len(vs)-1].line}
	cells := r.cells[:0]
	for i := range vs {
		if vs[i].isNumber || i == p.from || i == p.to {
			cells = append(cells, i)
		}
	}
	r.cells, e.width = cells, len(cells)
	c := r.columns
	if c == nil && vs[p.from].isNumber {
		c = r.implied
	}
	if p.directed && !r.fixed {
		c = nil
	}
	if !e.readColumns(vs, cells, c, &p) {
		if !p.directed && slices.Index(c, toColumn) < slices.Index(c, fromColumn) {
			p.from, p.to = p.to, p.from
		}
		e.readNumbers(vs, p)
	}
	e.from, e.to = vs[p.from].spot(), vs[p.to].spot()
	e.form, e.style = r.formOf(&e, vs, p), r.styleOf(&e, vs, p)
	return e
}

func (v *value) spot() spot { return spot{v.name, v.letter, v.number} }

func (v *value) loose() loose { return loose{v.number, true, v.ordinal, v.quantity} }

// readColumns reads the last of the cells as c says, and reports whether they fit.
func (e *entry) readColumns(vs []value, cells []int, c columns, p *pair) bool {
	if c == nil || len(cells) < len(c) {
		return false
	}
	cells = cells[len(cells)-len(c):]
	source, target := cells[slices.Index(c, fromColumn)], cells[slices.Index(c, toColumn)]
	if vs[source].isNumber != vs[p.from].isNumber || vs[target].isNumber != vs[p.from].isNumber {
		return false
	}
	p.from, p.to, e.columns = source, target, c
	for i, column := range c {
		switch v := &vs[cells[i]]; {
		case column == diskColumn:
			e.hasDisk, e.disk = true, v.number
		case column == otherColumn && cells[i] < p.last():
			e.loose[furtherBefore], e.loose[justBefore] = e.loose[justBefore], v.loose()
		}
	}
	return true
}

func (e *entry) readNumbers(vs []value, p pair) {
	after := 0
	for i := range vs {
		switch v := &vs[i]; {
		case !v.isNumber || i == p.from || i == p.to || v.noun == stepNoun || v.role != noRole:
		case v.noun == diskNoun:
			if i < p.last() || !e.hasDisk {
				e.hasDisk, e.disk = true, v.number
			}
		case i < p.last():
			e.loose[furtherBefore], e.loose[justBefore] = e.loose[justBefore], v.loose()
		default:
			e.loose[justAfter] = v.loose()
			after++
		}
	}
	if after > 1 { // a picture of the poles
		e.loose[justAfter] = loose{}
	}
}

func (r *reader) formOf(e *entry, vs []value, p pair) form {
	source, target := &vs[p.from], &vs[p.to]
	named := e.hasDisk && e.columns == nil // by a word, which no heading or remark does
	known := source.name != nil && target.name != nil
	var gaps gap
	counts := false
	for i := range vs {
		gaps |= vs[i].gap
		counts = counts || vs[i].noun == disksNoun && vs[i].gap&gapOpening == 0
	}
	switch {
	case named && (p.directed || known):
		return directed
	case source.heading, counts && target.cue != byArrow:
		return heading
	case source.cue == byLabel && target.cue == byLabel:
		return labelled
	case p.directed && (!r.numeric || known || target.role == to && (source.role == from || target.cue == byArrow || r.unknown == 0)):
		return directed
	case r.saw(moveWord) && known && !r.saw(disksNoun):
		return bare
	case r.numeric && (r.unknown > 0 || r.saw(poleNoun) && gaps&gapColon != 0), r.unknown > 1:
		return worded
	case r.numeric && r.brackets:
		return bracketed
	}
	return bare
}

// poles returns the poles of an entry that names two.
func (e *entry) poles() (source, target solver.Pole) {
	return solver.Pole(e.from.name.pole), solver.Pole(e.to.name.pole)
}
