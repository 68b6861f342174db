package solver_test

import (
	"math/big"
	"math/rand"
	"slices"
	"strings"
	"testing"

	"github.com/hanoi-explorer/hanoi/solver"
)

var methods = []string{"binary", "iterative", "recursive"}

func movesBy(t *testing.T, p *solver.Puzzle, method string, after *big.Int, count int) []solver.Move {
	t.Helper()
	moves, err := p.MovesBy(method, after)
	if err != nil {
		t.Fatal(err)
	}
	return take(moves, count)
}

// simulate follows the judge's rule to the letter.
func simulate(n int) (words []string, moves []solver.Move) {
	word := strings.Repeat("A", n)
	words = []string{word}
	for m := 1; m < 1<<n; m++ {
		for move, next := range legalMoves(word, 3, solver.Classic) {
			if m%2 == 1 && move.Disk == 1 && move.To == (move.From+1)%3 || m%2 == 0 && move.Disk != 1 {
				word, words, moves = next, append(words, next), append(moves, move)
				break
			}
		}
	}
	return words, moves
}

func TestEveryMoveFollowsTheRule(t *testing.T) {
	for n := range 15 {
		p := open(t, n, 3, solver.Classic, "", "")
		words, moves := simulate(n)
		for m, word := range words {
			if s := p.StateAt(num(m)); s.String() != word || p.Index(s).Cmp(num(m)) != 0 {
				t.Fatalf("n=%d m=%d: %v, want %s", n, m, s, word)
			}
			for _, method := range methods {
				if got, want := movesBy(t, p, method, num(m), 4), moves[m:min(m+4, len(moves))]; !slices.Equal(got, want) {
					t.Fatalf("n=%d, %s after %d: %v, want %v", n, method, m, got, want)
				}
			}
		}
		for _, method := range methods {
			if !slices.Equal(movesBy(t, p, method, num(0), -1), moves) {
				t.Fatalf("n=%d: the %s method leaves the rule", n, method)
			}
		}
	}
}

func TestMethodsAgreeAcrossWordBoundaries(t *testing.T) {
	r := rand.New(rand.NewSource(254))
	for _, n := range []int{63, 64, 65, 127, 128, 129, 4000} {
		for _, ends := range []string{"AB", "AC", "BA", "BC", "CA", "CB"} {
			p := open(t, n, 3, solver.Classic, ends[:1], ends[1:])
			starts := []*big.Int{new(big.Int).Rand(r, p.Total())}
			for _, bit := range []int{32, 63, 64, 128, n} {
				starts = append(starts, new(big.Int).Sub(new(big.Int).Lsh(num(1), uint(min(bit, n))), num(3)))
			}
			for _, after := range starts {
				conformNear(t, p, after)
				for _, method := range methods {
					if got, want := movesBy(t, p, method, after, 20), take(p.Moves(after), 20); !slices.Equal(got, want) {
						t.Fatalf("n=%d %s, %s after %v: %v, want %v", n, ends, method, after, got, want)
					}
				}
			}
		}
	}
}

func TestKnownPositions(t *testing.T) {
	for _, c := range []struct {
		n    int
		m    string
		want []int
	}{
		{3, "5", []int{1, 1, 1}}, {64, "2", []int{62, 1, 1}}, {8, "45", []int{4, 2, 2}}, // UVa 254's sample
		{1, "1", []int{0, 1, 0}}, {3, "1", []int{2, 1, 0}}, {3, "7", []int{0, 3, 0}},
		{54, "9007199254740993", []int{0, 52, 2}},
		{65, "18446744073709551616", []int{0, 1, 64}},
		{0, "end", []int{0, 0, 0}},
	} {
		p := open(t, c.n, 3, solver.Classic, "", "")
		m, err := p.ParseMove(c.m)
		if err != nil {
			t.Fatal(err)
		}
		if got := p.StateAt(m).Counts(3); !slices.Equal(got, c.want) {
			t.Errorf("%d %s: %v, want %v", c.n, c.m, got, c.want)
		}
	}
}
