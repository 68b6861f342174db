package movelist

import (
	"fmt"
	"io"
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
)

// A reading is a settled way to read one list.
type reading struct {
	trial    *trial
	list     io.ReadSeeker
	given    columns
	total    int
	diskSlot int  // the loose number that is the disk
	numbered bool // a loose number counts the moves
	disks    numbering

	sample []style // of the first moves
	usual  style   // that the moves share, or zero
	edges  [2]int  // the lines of a heading and a footer that read as moves, or 0
	ended  bool    // the footer has been looked for
}

const noSlot = -1

// accepts reports whether e is a move.
func (r *reading) accepts(e *entry) bool { return r.acceptsForm(e) && !r.isEdge(e) }

func (r *reading) acceptsForm(e *entry) bool {
	t := r.trial
	if e.form == worded && t.numeric { // a total or a timing has another count of numbers than the moves
		widths := t.tallies[worded].widths[:]
		usual := slices.Index(widths, slices.Max(widths))
		return t.accepts[worded] && (min(e.width, len(widths)-1) == usual || e.width > usual && e.from.name != nil && e.to.name != nil)
	}
	return t.accepts[e.form]
}

// label returns the list's number for the disk that e moves, if it gives one.
func (r *reading) label(e *entry) (int, bool) {
	if e.hasDisk || r.diskSlot == noSlot {
		return e.disk, e.hasDisk
	}
	return e.loose[r.diskSlot].number, e.loose[r.diskSlot].present
}

// spelling returns what the list calls each pole.
func (r *reading) spelling() []string {
	texts := slices.Clone(r.trial.spelling)
	for i := range texts {
		if name := r.trial.names[i]; name != nil {
			texts[i] = name.text
		}
		texts[i] = strings.Trim(fault.Quote(texts[i]), `"`)
	}
	return texts
}

// names returns the names option that amounts to this reading.
func (r *reading) names() string { return strings.Join(r.spelling(), ",") }

func (r *reading) describePoles() string {
	pairs, usual := r.spelling(), true
	for i, text := range pairs {
		letter := solver.Pole(i).String()
		pairs[i], usual = text+" = "+letter, usual && strings.EqualFold(text, letter)
	}
	if usual {
		return "The poles are the letters A to " + solver.Pole(len(pairs)-1).String() + "."
	}
	if len(pairs) > 5 {
		pairs = append(pairs[:3], "…", pairs[len(pairs)-1])
	}
	return "The poles are read as " + strings.Join(pairs, ", ") + "."
}

// layout returns the columns that amount to this reading.
func (r *reading) layout() columns {
	if r.trial.laidOut != nil && r.diskSlot == noSlot {
		return r.trial.laidOut
	}
	switch {
	case r.diskSlot == justAfter:
		return columns{fromColumn, toColumn, diskColumn}
	case r.diskSlot != noSlot:
		return columns{diskColumn, fromColumn, toColumn}
	case r.numbered:
		return columns{skipColumn, fromColumn, toColumn}
	}
	return columns{fromColumn, toColumn}
}

func (r *reading) String() string {
	t := r.trial
	if t.moves == 0 {
		return "The list has no moves."
	}
	order := "goes the way its words or arrow say"
	switch {
	case t.laidOut != nil:
		order = "has the columns " + strings.ReplaceAll(t.laidOut.String(), ",", ", ")
	case t.tallies[directed].moves+t.tallies[labelled].moves+t.tallies[heading].moves < t.moves:
		order = "goes from its first pole to its second"
	}
	disk := "no disk is named"
	switch {
	case r.diskSlot == justAfter:
		disk = "the number after the poles is the disk, " + r.disks.String()
	case r.diskSlot != noSlot && r.numbered:
		disk = "the leading numbers are the move's and the disk's, " + r.disks.String()
	case r.diskSlot != noSlot:
		disk = "the leading number is the disk, " + r.disks.String()
	case t.withDisk > 0:
		disk = "the disks are numbered " + r.disks.String()
	case r.numbered:
		disk = "its number counts the moves"
	}
	return fmt.Sprintf("%s Each move %s, and %s.", r.describePoles(), order, disk)
}

func (s spot) String() string {
	if s.letter != 0 {
		return string(rune(s.letter))
	}
	return strconv.Itoa(s.number)
}
