package encode

import (
	"encoding/json"
	"math/big"
	"testing"
)

func TestJSON(t *testing.T) {
	type Inner struct{ Flag bool }
	got := JSON(nil, struct {
		Inner
		Big, None *big.Int
		Empty     []string
		Counts    []int
		Nested    []Inner
		Share     float64
		Zero      int `json:",omitempty"`
		Hidden    int `json:"-"`
	}{Big: big.NewInt(7), Counts: []int{1, 2}, Nested: []Inner{{true}}, Share: 0.5, Hidden: 1})
	const want = `{"flag":false,"big":"7","none":null,"empty":[],"counts":[1,2],"nested":[{"flag":true}],"share":0.5}`
	if string(got) != want {
		t.Errorf("got  %s\nwant %s", got, want)
	}
}

func FuzzStrings(f *testing.F) {
	f.Add("a \"quoted\" \\ \x00\n → \xff")
	f.Fuzz(func(t *testing.T, s string) {
		var got string
		if err := json.Unmarshal(JSON(nil, s), &got); err != nil || got != string([]rune(s)) {
			t.Fatalf("%q comes back as %q: %v", s, got, err)
		}
	})
}
