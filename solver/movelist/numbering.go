package movelist

import "github.com/hanoi-explorer/hanoi/solver"

// A numbering is how a list numbers its disks. The zero value is ours: 1 for the smallest.
type numbering struct{ fromZero, fromLargest bool }

// disk returns our number for the list's, among n disks.
func (d numbering) disk(label, n int) int {
	if d.fromZero {
		label++
	}
	if d.fromLargest {
		return n + 1 - label
	}
	return label
}

// label is the inverse of disk.
func (d numbering) label(disk, n int) int {
	label := numbering{fromLargest: d.fromLargest}.disk(disk, n)
	if d.fromZero {
		label--
	}
	return label
}

func (d numbering) String() string {
	first, size := "1", "smallest"
	if d.fromZero {
		first = "0"
	}
	if d.fromLargest {
		size = "largest"
	}
	return "from " + first + " for the " + size
}

// chooseNumbering picks the numbering that fits the first moves for longest.
// This is the one thing about a reading that legality decides.
func (r *reading) chooseNumbering(p *solver.Puzzle) {
	const enough, convincing = 64, 3
	all := [...]numbering{{}, {fromZero: true}, {fromLargest: true}, {fromZero: true, fromLargest: true}}
	var fits [len(all)]int
	board, c := p.Board(p.Start()), r.open()
	named, ended := 0, false
	for range enough {
		e := c.next()
		if ended = e == nil; ended || e.from.name == nil || e.to.name == nil {
			break
		}
		move, err := board.Play(e.poles())
		if err != nil {
			break
		}
		if label, ok := r.label(e); ok {
			for i, d := range all {
				if fits[i] == named && d.disk(label, p.N()) == move.Disk {
					fits[i]++
				}
			}
			named++
		}
	}
	best := 0
	for i, d := range all {
		// A list that starts by moving the bottom disk is more likely wrong than numbered from it.
		if fits[i] > fits[best] && (!d.fromLargest || fits[i] >= convincing || ended && fits[i] == named && named > 1) {
			best = i
		}
	}
	r.disks = all[best]
}
