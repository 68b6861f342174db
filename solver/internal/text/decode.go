// Package text turns files, as people save them, into UTF-8.
package text

import (
	"bufio"
	"bytes"
	"encoding/binary"
	"io"
	"unicode/utf16"
	"unicode/utf8"
)

// Decode streams r as UTF-8 without a byte order mark. It knows UTF-16 in either byte
// order, by its mark or by the zero byte of a first ASCII character. Other bytes pass as they are.
func Decode(r io.Reader) io.Reader {
	in := bufio.NewReader(r)
	// Two bytes only, so that a first line typed at a terminal is answered at once.
	// An error met here is met again, or ends the input, on the first Read.
	head, _ := in.Peek(2)
	var order binary.ByteOrder
	switch {
	case len(head) < 2:
	case head[0] == 0xFF && head[1] == 0xFE, head[0] != 0 && head[1] == 0:
		order = binary.LittleEndian
	case head[0] == 0xFE && head[1] == 0xFF, head[0] == 0 && head[1] != 0:
		order = binary.BigEndian
	}
	if order != nil {
		in = bufio.NewReader(&utf16Reader{in: in, order: order})
	}
	if first, _ := in.Peek(1); len(first) == 1 && first[0] == 0xEF {
		if mark, _ := in.Peek(3); string(mark) == "\ufeff" {
			_, _ = in.Discard(3) // they are in the buffer
		}
	}
	return in
}

type utf16Reader struct {
	in    *bufio.Reader
	order binary.ByteOrder
	out   bytes.Buffer
}

func (u *utf16Reader) Read(p []byte) (int, error) {
	for u.out.Len() == 0 || u.out.Len() < len(p) && u.in.Buffered() >= 2 {
		r, err := u.next()
		if err != nil {
			return 0, err
		}
		u.out.WriteRune(r)
	}
	return u.out.Read(p)
}

func (u *utf16Reader) next() (rune, error) {
	unit, err := u.in.Peek(2)
	if err != nil {
		if len(unit) == 0 {
			return 0, err
		}
		_, err = u.in.Discard(1) // half a character: show it rather than lose it
		return utf8.RuneError, err
	}
	r, size := rune(u.order.Uint16(unit)), 2
	if utf16.IsSurrogate(r) {
		if pair, err := u.in.Peek(4); err == nil {
			if r = utf16.DecodeRune(r, rune(u.order.Uint16(pair[2:]))); r != utf8.RuneError {
				size = 4
			}
		}
	}
	_, err = u.in.Discard(size)
	return r, err
}
