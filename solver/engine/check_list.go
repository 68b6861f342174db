package engine

import (
	"github.com/hanoi-explorer/hanoi/solver"
	"github.com/hanoi-explorer/hanoi/solver/internal/feature/game"
	"github.com/hanoi-explorer/hanoi/solver/internal/feature/moves/check"
	"github.com/hanoi-explorer/hanoi/solver/internal/feature/result"
	"github.com/hanoi-explorer/hanoi/solver/internal/message"
)

// checkListRequest may leave out n, which is then worked out from the list.
type checkListRequest struct {
	checkRequest
	KeepAs string `json:"keepAs"` // a name by which frames can then replay the list
}

// listVerdict is result.Checked as the page shows it, with its sentences as data.
type listVerdict struct {
	N       int               `json:"n"`
	Goal    string            `json:"goal"`
	Verdict string            `json:"verdict"`
	Summary []message.Message `json:"summary"`
	Advice  *message.Message  `json:"advice,omitempty"`
	Reading []message.Message `json:"reading"`
	Notes   []lineRemark      `json:"notes,omitempty"` // The note on the bug is left out if Slips tells of it.
	Slips   []listSlip        `json:"slips,omitempty"`
	Line    int               `json:"line,omitempty"`
	Disk    int               `json:"disk,omitempty"`
	Wasted  *result.Waste     `json:"wasted,omitempty"`
	Hint    *result.Move      `json:"hint,omitempty"`
}

// listSlip is a slip of the recursion that prints the list.
type listSlip struct {
	Sentence message.Message `json:"sentence"`
	Right    []string        `json:"right"`
	Wrong    []string        `json:"wrong,omitempty"` // none if a line was left out
	Goal     string          `json:"goal"`
	Move     int             `json:"move"` // the first that differs from the right program's
}

// checkList checks a list for the page, and keeps its moves.
func checkList(w *work, r checkListRequest) (listVerdict, error) {
	p, err := r.openWithDisks(w, func(o solver.Options) (int, error) { return check.Disks(o, w.reader(), r.options()) })
	if err != nil {
		return listVerdict{}, err
	}
	recording := game.Record(p.Start())
	c, err := check.Replay(p, w.reader(), r.options(), recording.Add)
	if err != nil {
		return listVerdict{}, err
	}
	w.engine.kept = keptList{r.KeepAs, recording}
	v := listVerdict{
		N: p.N(), Goal: c.Goal, Verdict: string(c.Verdict), Summary: c.Summary, Advice: c.Advice, Reading: c.Reading,
		Line: c.Line, Disk: c.Disk, Wasted: (*result.Waste)(c.Wasted), Hint: result.MoveOrNil(c.Hint),
	}
	for _, cause := range c.Causes {
		right, wrong := cause.Lines()
		v.Slips = append(v.Slips, listSlip{cause.Sentence, right, wrong, cause.Goal.String(), cause.Move})
	}
	notes := c.Remarks
	if v.Slips == nil {
		notes = c.Notes()
	}
	for _, note := range notes {
		v.Notes = append(v.Notes, lineRemark{note.Line, note.Message})
	}
	return v, nil
}
