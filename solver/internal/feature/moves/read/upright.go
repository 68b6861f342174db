package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
)

// rowOf returns the size of the disk on each pole in a row of an upright picture, with 0 for none,
// or nil if the line is no such row. A disk is its number, or else as wide as it is drawn.
func rowOf(p piece, poles int) []int {
	// A row of one letter may draw a disk.
	if slices.ContainsFunc(p.tokens, func(t token) bool { return isWord(t) && strings.Trim(t.key, t.key[:1]) != "" }) {
		return nil
	}
	sizes := numbersIn(p.tokens)
	if cells := strings.Fields(withoutMarkup(p.text)); len(cells) == poles && len(sizes) < poles {
		sizes = nil
		for _, cell := range cells {
			if numbers := numbersIn(tokenize(nil, cell)); numbers != nil {
				sizes = append(sizes, numbers[0])
			} else {
				width := utf8.RuneCountInString(cell)
				sizes = append(sizes, width*one(width > 1 && strings.Trim(cell, "|") != ""))
			}
		}
	}
	disks := slices.DeleteFunc(slices.Sorted(slices.Values(sizes)), func(size int) bool { return size == 0 })
	// Bases and labels are alike under each pole.
	if len(sizes) != poles || len(disks) == 0 || len(slices.Compact(slices.Clone(disks))) < len(disks) {
		return nil
	}
	return sizes
}

// addRow reads a line of a text whose towers are drawn upright. A picture ends where a line has no disk, or has one again.
func (f *states) addRow(found []finding, p piece) []finding {
	row := rowOf(p, f.puzzle.Poles())
	repeats := slices.ContainsFunc(f.pending, func(s stack) bool {
		return slices.ContainsFunc(s.disks, func(size int) bool { return slices.Contains(row, size) })
	})
	if row == nil || repeats || p.line >= f.line+limit.PictureRows {
		found = f.endPicture(found)
	}
	if row == nil {
		return append(found, findingOf(p, skipped))
	}
	if f.pending == nil {
		f.pending, f.line = make([]stack, len(row)), p.line
	}
	for i, size := range row {
		if size > 0 {
			f.pending[i].disks = append(f.pending[i].disks, size)
		}
	}
	return found
}

// endPicture numbers the disks of the rows so far by their sizes, and takes them as a state.
func (f *states) endPicture(found []finding) []finding {
	if f.pending == nil {
		return found
	}
	sizes := disksOf(f.pending)
	for _, s := range f.pending {
		for i, size := range s.disks {
			s.disks[i] = slices.Index(sizes, size) + 1
		}
	}
	return f.endState(found)
}
