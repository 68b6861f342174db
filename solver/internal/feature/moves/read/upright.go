package read

import (
	"slices"
	"strings"
	"unicode/utf8"

	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
)

// inLevels reads a line of an upright picture, such as "| 2 1" or "| === =". A disk is its number, or else as wide as it is drawn.
func inLevels(p piece, poles int) []stack {
	// A row of one letter may draw a disk.
	if slices.ContainsFunc(p.tokens, func(t token) bool { return isWord(t) && strings.Trim(t.key, t.key[:1]) != "" }) {
		return nil
	}
	sizes := numbersIn(p.tokens)
	if cells := strings.Fields(withoutMarkup(p.text)); len(cells) == poles && len(sizes) < poles {
		sizes = nil
		for _, cell := range cells {
			sizes = append(sizes, sizeOf(cell))
		}
	}
	level := make([]stack, len(sizes))
	for i, size := range sizes {
		if size > 0 {
			level[i].disks = []int{size}
		}
	}
	// Bases and labels are alike under each pole.
	if disks := disksOf(level); len(level) != poles || len(disks) == 0 || hasRepeat(disks) {
		return nil
	}
	return level
}

// diskSigns draw a disk even where they stand alone, as no pole is drawn with them.
const diskSigns = "*=#"

// sizeOf returns the size of the disk that a cell shows, or 0 for a bare pole.
func sizeOf(cell string) int {
	if numbers := numbersIn(tokenize(nil, cell)); numbers != nil {
		return numbers[0]
	}
	width := utf8.RuneCountInString(cell)
	return width * one(width > 1 && strings.Trim(cell, "|") != "" || strings.ContainsAny(cell, diskSigns))
}

// addLevel takes a line of a text whose towers are drawn upright. A picture ends where a line has no disk, or has one again.
func (f *states) addLevel(found []finding, p piece, level []stack) []finding {
	if level == nil || hasRepeat(disksOf(slices.Concat(f.pending, level))) || p.line >= f.line+limit.PictureRows {
		found = f.endPicture(found)
	}
	if level == nil {
		return append(found, findingOf(p, skipped))
	}
	if f.pending == nil {
		f.pending, f.line = make([]stack, len(level)), p.line
	}
	for i, s := range level {
		f.pending[i].disks = append(f.pending[i].disks, s.disks...)
	}
	return found
}

// endPicture numbers the disks of the levels so far by their sizes, and takes them as a state.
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
