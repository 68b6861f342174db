package judge

import (
	"encoding/binary"
	"math/bits"
	"strconv"
	"sync"
)

// fastDisks is the most disks whose move number fits two machine words.
const fastDisks = 128

// answerPlainLines answers the lines at the front of a block that are two decimal numbers,
// with 1 ≤ n ≤ fastDisks and m in range. It returns the block from the first other line on.
//
// It allocates nothing, and is one flat function because calls are slow in WebAssembly.
func (j *run) answerPlainLines(block []byte) []byte {
	t, out, done := fastTables(), j.out, 0
	b := block[:len(block)+spareBytes]
lines:
	for done < len(block) {
		i := done
		for t.separates[b[i]] {
			i++
		}
		n := 0
		for ; b[i]-'0' <= 9 && n <= fastDisks; i++ {
			n = n*10 + int(b[i]-'0')
		}
		if n == 0 || n > fastDisks || !t.separates[b[i]] {
			break
		}
		for i++; t.separates[b[i]]; {
			i++
		}
		if b[i]-'0' > 9 {
			break
		}

		// Read m eight digits at a step: find the first byte that is no digit, shift
		// it out, and join the digits into pairs, then fours, then all eight.
		var hi, lo uint64
		for digits := 8; digits == 8; i += digits {
			w := binary.LittleEndian.Uint64(b[i:]) ^ 0x3030303030303030
			digits = bits.TrailingZeros64((w|(w+0x7676767676767676))&0x8080808080808080) >> 3
			w <<= uint(64 - 8*digits)
			w = (w*10 + w>>8) & 0x00ff00ff00ff00ff
			w = (w*100 + w>>16) & 0x0000ffff0000ffff
			// Multiplying by halves needs no wide multiplication, which WebAssembly lacks.
			scale := t.powersOfTen[digits]
			low := lo&0xffffffff*scale + (w*10000+w>>32)&0xffffffff
			mid := lo>>32*scale + low>>32
			high := hi&0xffffffff*scale + mid>>32
			top := hi>>32*scale + high>>32
			if top>>32 != 0 {
				break lines
			}
			hi, lo = top<<32|high&0xffffffff, mid<<32|low&0xffffffff
		}
		for t.separates[b[i]] {
			i++
		}
		word, more := lo, 0
		if hi != 0 {
			word, more = hi, 64
		}
		if b[i] != '\n' && b[i] != '\r' || bits.Len64(word)+more > n {
			break
		}
		if b[i] == '\r' && i+1 < len(block) && b[i+1] == '\n' {
			i++
		}
		done = i + 1

		var step, sum uint32
		for {
			for range 8 {
				step = t.steps[step&0x300|uint32(word>>56)]
				sum += step >> 16
				word <<= 8
			}
			if more == 0 {
				break
			}
			word, more = lo, 0
		}
		onB, onC := uint8(sum), uint8(sum>>8)
		for _, count := range [...]uint8{uint8(n) - onB - onC, onB, onC} {
			text := t.counts[count]
			out = binary.LittleEndian.AppendUint32(out, text.bytes)[:len(out)+int(text.length)]
		}
		out[len(out)-1] = '\n'
		j.line++
		if j.on.Case != nil {
			j.on.Case(j.line)
		}
	}
	j.out, j.started = out, j.started || done > 0
	return block[done:]
}

type tables struct {
	// steps places eight disks by a byte of m, from the top. An even number of disks always
	// goes two poles round (A to C, B to A, C to B), so the pole they leave is all the state
	// there is. The index is that pole<<8 | the byte, and the value is
	// the disks put on C<<24 | those put on B<<16 | the pole that the rest leave<<8.
	// Leading zeros of m put disks on A only, so n plays no part.
	steps       [4 << 8]uint32
	counts      [256]struct{ bytes, length uint32 } // in decimal, and a space
	powersOfTen [9]uint64
	separates   [256]bool
}

var fastTables = sync.OnceValue(func() *tables {
	t := new(tables)
	for i := range 3 << 8 {
		var on [3]uint32
		from, to := i>>8, (i>>8+2)%3
		for bit := 7; bit >= 0; bit-- {
			if spare := 3 - from - to; i>>bit&1 == 1 {
				on[to]++
				from = spare
			} else {
				on[from]++
				to = spare
			}
		}
		t.steps[i] = on[2]<<24 | on[1]<<16 | uint32(from)<<8
	}
	for count := range fastDisks + 1 {
		text := []byte("    ")
		digits := copy(text, strconv.Itoa(count))
		t.counts[count].bytes, t.counts[count].length = binary.LittleEndian.Uint32(text), uint32(digits+1)
	}
	for i, power := 0, uint64(1); i < len(t.powersOfTen); i, power = i+1, power*10 {
		t.powersOfTen[i] = power
	}
	for _, c := range separators + "\t" {
		t.separates[c] = true
	}
	return t
})
