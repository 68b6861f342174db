package engine

import (
	"bytes"
	"io"
	"slices"
	"strconv"

	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
)

// request is one job's input and output.
type request struct {
	engine   *Engine
	args     map[string]string
	input    []byte
	output   bytes.Buffer
	progress float64 // from 0 to 1, where that can be told
}

// whole returns an argument that the script made, not one that a user typed.
func (r *request) whole(name string, otherwise int) int {
	if k, err := strconv.Atoi(r.args[name]); err == nil {
		return k
	}
	return otherwise
}

func (r *request) options() solver.Options {
	a := r.args
	return solver.Options{N: a["n"], Poles: a["poles"], Rules: a["rules"], Start: a["start"], Goal: a["goal"]}
}

func (r *request) puzzle() (*solver.Puzzle, error) { return r.engine.puzzles.open(r.options()) }

// reader reads the input, and takes the furthest that it has got for the job's progress.
func (r *request) reader() io.ReadSeeker { return meter{bytes.NewReader(r.input), &r.progress} }

type meter struct {
	input    *bytes.Reader
	progress *float64
}

func (m meter) Seek(offset int64, whence int) (int64, error) { return m.input.Seek(offset, whence) }

func (m meter) Read(p []byte) (int, error) {
	n, err := m.input.Read(p)
	if n > 0 {
		*m.progress = max(*m.progress, 1-float64(m.input.Len())/float64(m.input.Size()))
	}
	return n, err
}

// limits tells the build what the script must refuse before it reaches the engine.
func (*request) limits() (any, error) {
	return struct{ FileBytes, LinkChars, ArgumentChars, QuotedChars int }{
		limit.FileBytes, limit.LinkChars, limit.NumberBytes, limit.QuotedRunes,
	}, nil
}

// puzzleCache keeps the latest puzzles, since a figure asks about the same one at every frame.
type puzzleCache []cachedPuzzle

type cachedPuzzle struct {
	options solver.Options
	puzzle  *solver.Puzzle
}

// cachedPuzzles is enough for a lesson full of figures. Each takes 8 MB at the very most.
const cachedPuzzles = 24

func (c *puzzleCache) open(o solver.Options) (*solver.Puzzle, error) {
	entry := cachedPuzzle{options: o}
	if i := slices.IndexFunc(*c, func(e cachedPuzzle) bool { return e.options == o }); i >= 0 {
		entry = (*c)[i]
		*c = slices.Delete(*c, i, i+1)
	} else {
		var err error
		if entry.puzzle, err = solver.New(o); err != nil {
			return nil, err
		}
	}
	*c = slices.Insert((*c)[:min(len(*c), cachedPuzzles-1)], 0, entry)
	return entry.puzzle, nil
}
