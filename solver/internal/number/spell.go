package number

import (
	"encoding/hex"
	"math/big"
	"math/bits"
	"strconv"
	"strings"

	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
)

const (
	plainBits   = 256                    // up to here decimal is short enough
	decimalBits = 2 * limit.PrintedDisks // and up to here it is cheap
	offsetBits  = 100                    // of the k in "end-k" and "2^64+k"
)

// Spell returns text that Parse reads back as x, short enough for a link where it can be.
// The text near is how a number close to x was written: one step on from "end/3" is "end/3+1".
func Spell(x, end *big.Int, near string) string {
	if x.BitLen() <= plainBits {
		return x.String()
	}
	anchor := strings.TrimSpace(splitTerms(normalize(near[:min(len(near), 80)]))[0])
	for _, anchor := range []string{"end", anchor} {
		if !strings.Contains(anchor, "^") && !strings.HasPrefix(anchor, "end") {
			continue
		}
		if base, err := Parse(anchor, end); err == nil {
			if offset := Minus(x, base); offset.BitLen() <= offsetBits {
				return anchor + signed(offset)
			}
		}
	}
	if sum, ok := sumOfPowers(x); ok {
		return sum
	}
	if x.BitLen() <= decimalBits {
		return x.String()
	}
	return "0x" + hex.EncodeToString(x.Bytes())
}

func signed(k *big.Int) string {
	switch k.Sign() {
	case 0:
		return ""
	case 1:
		return "+" + k.String()
	}
	return k.String()
}

// sumOfPowers writes x as 2^a − 2^b + … + k, if its high bits form few enough runs.
func sumOfPowers(x *big.Int) (string, bool) {
	high := new(big.Int).Rsh(x, offsetBits)
	if x.Bit(offsetBits-1) == 1 {
		high = Plus(high, 1)
	}
	high.Lsh(high, offsetBits)
	// A run of ones from bit b up to bit a−1 is 2^a − 2^b; edges has the bits a and b.
	edges := new(big.Int).Lsh(high, 1)
	edges.Xor(edges, high)
	count := 0
	for _, word := range edges.Bits() {
		count += bits.OnesCount(uint(word))
	}
	if count >= limit.NumberTerms {
		return "", false
	}
	pop := func() int {
		top := edges.BitLen() - 1
		edges.SetBit(edges, top, 0)
		return top
	}
	var sum strings.Builder
	for edges.Sign() != 0 {
		a, b := pop(), pop()
		if a > b+1 {
			sum.WriteString("+2^" + strconv.Itoa(a) + "-2^" + strconv.Itoa(b))
		} else {
			sum.WriteString("+2^" + strconv.Itoa(b))
		}
	}
	return sum.String()[1:] + signed(Minus(x, high)), true
}
