package movelist

import "github.com/hanoi-explorer/hanoi/solver/internal/limit"

// A reader finds the entries of a list under one notation. It is given the list piece by piece.
type reader struct {
	marker
	columns columns // from the options, or from the last header
	fixed   bool    // they are from the options
	found   []entry // the caller empties it

	stacks     int   // lines that look like the disks on a pole
	inBlock    bool  // after a bracket that ended a line, as in indented JSON
	onThisLine int   // entries
	cells      []int // scratch
}

func newReader(n *notation, c columns, total int) *reader {
	return &reader{marker: marker{notation: n, count: total}, columns: c, fixed: c != nil}
}

func (r *reader) read(p *piece) {
	if p.starts {
		r.lineMarks, r.onThisLine = lineMarks{next: value{gap: gapBar}}, 0
	}
	r.mark(p)
	if p.ends {
		r.endLine(p)
	}
	r.values = r.values[:copy(r.values, r.take(r.values, limit.MoveValues))]
}

// endLine reads the line's moves, unless it is only a part of one.
func (r *reader) endLine(p *piece) {
	if len(p.tokens) == 0 {
		return
	}
	held := max(0, len(r.values)-r.onLine)
	own := r.values[held:]
	last := p.tokens[len(p.tokens)-1].kind
	opens := last == opening || last == square
	r.inBlock = opens || r.inBlock && last != closing
	poles, pole := 0, &value{}
	for i := range own {
		if own[i].mayPole {
			poles, pole = poles+1, &own[i]
		}
	}
	closes := p.tokens[0].kind == closing
	switch {
	case opens || closes || r.dangling || r.onThisLine > 0 || poles > 1:
	case r.inBlock && len(own) <= 1, // a field of an object
		len(own) == 1 && (own[0].noun == diskNoun || own[0].noun == stepNoun) && !r.saw(fromWord) && !r.saw(toWord), // "Step 1:"
		len(own) == 1 && own[0].role != noRole && own[0].gap&gapColon != 0,                                          // "From: A"
		pole.sure() && pole.role == from && !r.saw(toWord) && (!r.numeric || r.unknown == 0 || r.saw(diskNoun)):     // "Take a disk from A"
		return
	case held > 0 && pole.sure() && r.values[held-1].role == from: // "Put it on C"
		held = 0
	}
	if held > 0 {
		marks := r.lineMarks
		r.lineMarks = lineMarks{}
		r.flush(r.values[:held])
		r.lineMarks, r.onThisLine = marks, 0
	}
	r.flush(r.values[held:])
	if r.onThisLine == 0 {
		r.explain(p, own)
	}
	if r.hasEmpty {
		r.stacks++
	}
	r.values = r.values[:0]
}

// end reads what the last lines left.
func (r *reader) end() {
	r.lineMarks = lineMarks{}
	r.flush(r.values)
	r.values = nil
}

// flush reads every move among vs, and then any part of one that is left.
func (r *reader) flush(vs []value) {
	rest := r.take(vs, 0)
	for i := range rest {
		v := &rest[i]
		afterDisk := i > 0 && rest[i-1].noun == diskNoun
		switch {
		case !v.mayPole || v.heading:
		case v.sure() && (v.role == to && v.cue == byArrow || v.role != noRole && afterDisk || r.dangling),
			v.sure() && v.role == noRole && !r.numeric && r.onThisLine > 1 && len(rest) == 1:
			r.add(entry{line: v.line, form: broken})
			return
		case v.isNumber && r.unknown == 0 && i == 0:
			r.stacks++
		}
	}
}

// explain looks at a line that held no move. It may be a header, or a move between unknown poles.
func (r *reader) explain(p *piece, vs []value) {
	if !p.starts {
		return
	}
	if c := parseHeader(p.tokens); c != nil {
		if !r.fixed {
			r.columns = c
		}
		return
	}
	t := p.tokens
	named := len(vs) > 0 && vs[0].noun == diskNoun || len(vs) > 1 && vs[1].noun == diskNoun
	sentence := r.saw(fromWord) && r.saw(toWord) && (named || t[0].sense == moveWord && !r.saw(filler))
	short := len(t) == 3 && (t[1].kind == arrow || t[1].sense == toWord && t[0].kind == numeral) && t[0].kind == t[2].kind
	if (sentence || short) && !r.next.heading && !r.intro {
		r.add(entry{line: p.line, form: broken})
	}
}

func (r *reader) add(e entry) {
	r.found = append(r.found, e)
	r.onThisLine++
	if e.form != heading {
		r.count = 0
	}
}

// take reads moves from the start of vs while more than keep values are left, and returns those.
func (r *reader) take(vs []value, keep int) []value {
	for len(vs) > keep {
		window := vs[:min(len(vs), limit.MoveValues)]
		p, ok := r.findPair(window)
		if len(window) < len(vs) && (!ok || p.first() > len(window)/2) {
			vs = vs[len(window)/4:] // the move may reach past the window
			continue
		}
		if !ok {
			break
		}
		end := p.end
		if end == 0 {
			end = r.endOfMove(window, p)
		}
		r.add(r.newEntry(window[:end], p))
		vs = vs[end:]
	}
	return vs
}

// endOfMove shares out the values between a move's poles and the next move's.
// The next move has as many before its poles as this one has.
func (r *reader) endOfMove(vs []value, p pair) int {
	end := p.last() + 1
	if end == len(vs) {
		return end
	}
	r.onThisLine++ // as it will be when that move is read
	next, ok := r.findPair(vs[end:])
	r.onThisLine--
	if !ok || p.directed && !next.directed && r.numeric {
		for i := end; i < len(vs); i++ {
			if v := &vs[i]; v.sure() && (v.role == from || v.role == to || !r.numeric && r.onThisLine > 0) {
				return i // the start of a move that was cut short
			}
		}
		return len(vs)
	}
	start, before, hasDisk := end+next.first(), 0, false
	for i := range p.last() {
		if vs[i].isNumber && i < p.first() {
			before++
		}
		hasDisk = hasDisk || vs[i].noun == diskNoun
	}
	if end < start && !hasDisk && vs[end].noun == diskNoun && vs[end].gap < gapStop {
		end++
	}
	return max(end, start-before)
}
