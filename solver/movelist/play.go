package movelist

import (
	"fmt"

	"github.com/hanoi-explorer/hanoi/solver"
)

// A game is a list played up to its end, or to its first illegal move.
type game struct {
	moves   int
	state   solver.State
	skipped []Note
	oddLine int // of the first or last move tried, if that may be no move

	line   int // of the illegal move, or 0
	reason string
	disk   int
}

func (r *reading) play(p *solver.Puzzle, onMove func(solver.Move, int)) (game, error) {
	var g game
	board, c := p.Board(p.Start()), r.open()
	var first, last style
	for e := c.next(); e != nil; e = c.next() {
		if last = e.style; g.moves == 0 {
			first = last
		}
		var move solver.Move
		if move, g.reason = r.playEntry(p, board, e); g.reason != "" {
			g.line, g.disk = e.line, move.Disk
			break
		}
		if g.moves++; onMove != nil {
			onMove(move, e.line)
		}
	}
	g.state, g.skipped, g.oddLine = board.State(), c.skippedLines(), r.oddLine(first, last)
	return g, c.err
}

// playEntry makes a move, or says why it cannot be made and which disk is at fault.
func (r *reading) playEntry(p *solver.Puzzle, board *solver.Board, e *entry) (move solver.Move, reason string) {
	if e.from.name == nil {
		return move, r.noSuchPole(e.from)
	}
	if move.Disk = board.Top(solver.Pole(e.from.name.pole)); e.to.name == nil {
		return move, r.noSuchPole(e.to)
	}
	source, target := e.poles()
	if label, ok := r.label(e); ok && move.Disk != 0 {
		switch disk := r.disks.disk(label, p.N()); {
		case disk == move.Disk:
		case disk < 1 || disk > p.N():
			return move, fmt.Sprintf("There is no disk %d among %s: the top disk of %v is %s.", label, counted(p.N(), "disk"), source, r.call(move.Disk, p))
		case board.State()[disk-1] == source:
			return solver.Move{Disk: disk}, fmt.Sprintf("Disk %s is not on top of %v: it lies under disk %s.", r.call(disk, p), source, r.call(move.Disk, p))
		default:
			return solver.Move{Disk: disk}, fmt.Sprintf("Disk %s is not on top of %v: it is on %v.", r.call(disk, p), source, board.State()[disk-1])
		}
	}
	made, err := board.Play(source, target)
	if err != nil {
		return move, err.Error()
	}
	return made, ""
}

func (r *reading) noSuchPole(s spot) string {
	poles := r.spelling()
	if len(poles) == 3 {
		return fmt.Sprintf("There is no pole %v: the poles are %s, %s and %s.", s, poles[0], poles[1], poles[2])
	}
	return fmt.Sprintf("There is no pole %v: the %d poles run from %s to %s.", s, len(poles), poles[0], poles[len(poles)-1])
}

// call returns a disk's number, and the list's for it if that differs.
func (r *reading) call(disk int, p *solver.Puzzle) string {
	if label := r.disks.label(disk, p.N()); label != disk {
		return fmt.Sprintf("%d (the list's %d)", disk, label)
	}
	return fmt.Sprint(disk)
}
