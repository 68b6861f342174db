package main

import (
	"slices"
	"strconv"
	"strings"

	"github.com/hanoi-explorer/hanoi/solver"
)

// screenColumns is the width of the narrowest common terminal.
const screenColumns = 80

// draw returns a picture of a state, or "" if it would not fit the screen.
func draw(s solver.State, poles int) string {
	width := 2*len(s) + 1
	if len(s) == 0 || poles*(width+1)-1 > screenColumns {
		return ""
	}
	stacks := make([][]int, poles)
	for i, pole := range slices.Backward(s) {
		stacks[pole] = append(stacks[pole], i+1)
	}
	var b strings.Builder
	row := func(cell func(pole int) string) {
		var line strings.Builder
		for pole := range poles {
			line.WriteString(centre(cell(pole), " ", width) + " ")
		}
		b.WriteString(strings.TrimRight(line.String(), " ") + "\n")
	}
	for height := len(s); height >= 0; height-- {
		row(func(pole int) string {
			if height >= len(stacks[pole]) {
				return "|"
			}
			disk := stacks[pole][height]
			return centre(strconv.Itoa(disk), "=", 2*disk+1)
		})
	}
	row(func(pole int) string { return centre(solver.Pole(pole).String(), "-", width) })
	return b.String()
}

func centre(text, fill string, width int) string {
	left := (width - len(text)) / 2
	return strings.Repeat(fill, left) + text + strings.Repeat(fill, width-len(text)-left)
}
