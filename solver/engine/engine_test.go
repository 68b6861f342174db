package engine

import (
	"encoding/json"
	"strconv"
	"strings"
	"testing"
	"time"

	"github.com/hanoi-explorer/hanoi/solver/internal/pace"
)

// call runs a request such as "solve n=3 m=5" to its end, and returns its JSON and then its data.
func call(e *Engine, request, input string) string {
	words := strings.Split(request, " ")
	args := map[string]string{}
	for _, word := range words[1:] {
		name, value, _ := strings.Cut(word, "=")
		args[name] = value
	}
	return finish(e.Start(words[0], args, []byte(input)))
}

func finish(job Job) string {
	for {
		if reply, data, done := job(false); done {
			return string(reply) + string(data)
		}
	}
}

// The requests share one engine, in order.
func TestRequests(t *testing.T) {
	var e Engine
	for _, c := range []struct{ request, input, want string }{
		{"frame n=3 m=5 step=9", "", `"m":"7","decimal":"7"`},
		{"frame n=3 m=5 step=-9", "", `"m":"0"`},
		{"frame n=3 m=45", "", `"code":"range"`},
		{"frame n=3 m=45 lenient=yes", "", `"m":"0"`},
		{"frame n=1000000 m=end/3 step=2", "", `"m":"end/3+2","decimal":null`},
		{"frame n=2 rules=clockwise", "", `"arrows":["AB","BC","CA"]`},
		{"frame n=3 mode=play played=AB try=AB", "", `"message":"Disk 2 cannot go on disk 1: a larger disk never lies on a smaller one.","field":"try"`},
		{"frame n=3 mode=play played=ABAB", "", `Move 2 of the game is illegal`},
		{"frame n=3 mode=play played=AC finish=2", "", `"played":"ACCBAC"`},
		{"jump n=3 m=5 by=bit value=2", "", `"m":"7"`},
		{"jump n=3 m=0 by=neighbour value=AC", "", `AAC is not on the solution. It is 7 moves from the goal.`},
		{"jump n=3 by=state value=bca", "", `"m":"5"`},
		{"moves n=3 after=4 count=9", "", `{"disks":[1,2,1],"poles":"CACBAB"}`},
		{"moves n=20", "", `"code":"limit"`},
		{"movesFile n=3 first=6 last=end format=csv", "", "move,disk,from,to\n6,2,C,B\n7,1,A,B\n"},
		{"movesFile n=3 first=0 last=1", "", "}Move disk 1 from A to B\n"},
		{"movesFile n=3 first=5 last=4", "", `holds no moves`},
		{"movesFile n=1000000 first=end-1000 last=end format=csv", "", `"code":"limit"`},
		{"judge lines=yes", "3 5\n\n3 8\n", `"lines":[1,3]}}1 1 1` + "\n\n"},
		{"judge", strings.Repeat("1 2\n", 100_001), `"code":"limit"`},
		{"judge lines=yes", strings.Repeat("1 1\n", 1_000_001), `"code":"limit"`},
		{"decode", "\xff\xfe3\x00", "}3"},
		{"frame n=2 replay=first m=end", "", `"field":"replay"`},
		{"check n=2 replay=first", "A B\n\nA C\nA B\n", `"verdict":"illegal"`},
		{"frame n=2 replay=first m=end", "", `"briefTotal":"2","briefBest":"3"`},
		{"frame n=2 replay=first m=1 step=1", "", `"line":3`},
		{"jump n=2 replay=first m=0 by=line value=2", "", `"m":"1"`},
		{"nonsense", "", `"code":"engine"`},
		{"solve n=3 m=5", "", `"state":"BCA"`},
	} {
		if got := call(&e, c.request, c.input); !strings.Contains(got, c.want) {
			t.Errorf("%s: %.900s\nwant %s", c.request, got, c.want)
		}
	}
}

func TestFramesDoNotGrowWithN(t *testing.T) {
	args := map[string]string{"n": "1000000", "m": "end*3/7", "views": "moves recursion binary graph time", "rate": "1"}
	reply := finish(new(Engine).Start("frame", args, nil))
	if len(reply) > 20_000 || !strings.Contains(reply, `"time":{"spent"`) {
		t.Errorf("%d bytes: %.200s", len(reply), reply)
	}
}

func TestLongJobsTakeTurnsAndCanBeDropped(t *testing.T) {
	unwound := false
	operations["forever"] = func(*request) (any, error) {
		defer func() { unwound = true }()
		for {
			time.Sleep(time.Millisecond)
			pace.Breathe()
		}
	}
	defer delete(operations, "forever")
	var e Engine
	job := e.Start("forever", nil, nil)
	for range 2 {
		if _, _, done := job(false); done || unwound {
			t.Fatal("the job ended")
		}
		if got := call(&e, "find state=BCA", ""); got != `{"result":{"m":"5","remaining":"2"}}` {
			t.Fatal(got)
		}
	}
	if _, _, done := job(true); !done || !unwound {
		t.Error("the job was not unwound")
	}
}

func FuzzFrame(f *testing.F) {
	f.Add("5", "3", "", "", "", "9", "", "", 1, 0)
	f.Add("0", "", "adjacent", "", "", "", "play", "", -4, 7)
	f.Add("7", "", "clockwise", "ABCABCA", "B", "end", "play", "AB", 3, -1)
	f.Add("40", "6", "", "B", "A", "end/2", "", "", 99, 99)
	f.Fuzz(func(t *testing.T, n, poles, rules, start, goal, m, mode, played string, zoom, depth int) {
		args := map[string]string{
			"n": n, "poles": poles, "rules": rules, "start": start, "goal": goal, "m": m, "mode": mode, "played": played,
			"views": "moves recursion binary graph time", "zoom": strconv.Itoa(zoom), "depth": strconv.Itoa(depth), "lowestBit": strconv.Itoa(zoom), "rate": m,
		}
		reply := finish(new(Engine).Start("frame", args, nil))
		if !json.Valid([]byte(reply)) || strings.Contains(reply, `"code":"engine"`) {
			t.Fatalf("%.400s", reply)
		}
	})
}
