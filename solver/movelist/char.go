package movelist

import (
	"bytes"
	"unicode"
	"unicode/utf8"
)

// decode returns the first character of b, with full-width forms and other digits as ASCII.
// A byte that is not UTF-8 is a Latin-1 letter if it stands alone, and otherwise utf8.RuneError.
func decode(b []byte) (rune, int) {
	if b[0] < utf8.RuneSelf {
		return rune(b[0]), 1
	}
	return decodeWide(b)
}

func decodeWide(b []byte) (rune, int) {
	r, size := utf8.DecodeRune(b)
	switch {
	case size == 1 && b[0] >= 0xc0 && byteAt(b, 1) < utf8.RuneSelf:
		return rune(b[0]), 1
	case size == 1 && b[0] > 0x80 && b[0] <= 0x90 && byteAt(b, 1) >= '@': // Shift JIS, whose second byte may look like a letter
		return r, 2
	case r >= '！' && r <= '～':
		return r - '！' + '!', size
	}
	for _, zero := range [...]rune{'٠', '۰', '०'} {
		if r >= zero && r <= zero+9 {
			return r - zero + '0', size
		}
	}
	return r, size
}

// A word ends where the script changes, since some languages put no space there.
type script uint8

const (
	noScript script = iota
	latin
	alphabets // all the others that spell words
	hiragana
	katakana
	symbols      // each is a word: Chinese characters and pictures
	unknownBytes // of an encoding other than UTF
)

func scriptOf(r rune) script {
	switch {
	case isLetter(r):
		return latin
	case r < 'À', r >= 0x2000 && r < 0x2c00, r >= 0x3000 && r < 0x3040, r >= 0xfe00 && r <= 0xfeff, r == '،':
		return noScript
	case r < 0x370, r >= 0x1e00 && r < 0x1f00:
		return latin
	case r < 0x3000, r >= 0xac00 && r < 0xd800:
		return alphabets
	case r < 0x30a0:
		return hiragana
	case r < 0x3100:
		return katakana
	case r == utf8.RuneError:
		return unknownBytes
	}
	return symbols
}

func wideSign(r rune) kind {
	switch r {
	case '←', '⇐', '⇦', '⟵', '⟸', '⬅', '↤', '◀', '◄':
		return backArrow
	case '→', '⇒', '⇨', '⟶', '⟹', '↦', '⟼', '⇢', '⇾', '⮕', '⭢', '▶', '►', '»':
		return arrow
	case '、', '،':
		return comma
	case '。':
		return stop
	case '│', '┃', '║':
		return bar
	case '\u2028':
		return newline
	}
	if r >= '➔' && r <= '➾' {
		return arrow
	}
	return blank
}

func hash(h uint64, r rune) uint64 { return (h ^ 0x9e3779b97f4a7c15 ^ uint64(r)) * 0x100000001b3 }

func fold(r rune) rune {
	if r < utf8.RuneSelf {
		return r | 0x20
	}
	return unicode.ToLower(r)
}

const digits = "0123456789"

func isDigit(r rune) bool   { return r >= '0' && r <= '9' }
func isSmall(r rune) bool   { return r >= 'a' && r <= 'z' }
func isCapital(r rune) bool { return r >= 'A' && r <= 'Z' }
func isLetter(r rune) bool  { return isSmall(r | 0x20) }

// byteAt returns b[i], or 0 past the end.
func byteAt(b []byte, i int) byte {
	if i < len(b) {
		return b[i]
	}
	return 0
}

// span counts the bytes at the start of b that are in set.
func span(b []byte, set string) int { return len(b) - len(bytes.TrimLeft(b, set)) }
