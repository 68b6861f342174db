package movelist

import (
	"bytes"
	"math"
	"unicode/utf8"
)

// A token is a word, a number or a sign. It keeps no text, so that reading allocates nothing.
type token struct {
	key     uint64 // a number's value, or a hash of a word that ignores its case
	kind    kind
	sense   sense   // of a word
	letters [2]byte // of a word of one or two ASCII letters, in upper case, or a number of two digits
	single  bool    // a word of one letter in any alphabet, or an arrow with no shaft
	upper   bool    // a word that starts with a capital
	spaced  bool    // there is a blank before it
}

type kind uint8

const (
	blank kind = iota
	newline
	noise // quotes, emphasis, colour codes
	word
	numeral
	arrow
	backArrow
	colon // or =
	comma
	bar  // or a tab, or a slash
	stop // or a semicolon
	opening
	square // [
	closing
)

// longestToken bounds the bytes that scan looks at. A longer word becomes several.
const longestToken = 192

var signs = [utf8.RuneSelf]kind{
	'\n': newline, '\r': newline, '\t': bar, '|': bar, '/': bar, ':': colon, '=': colon, ',': comma,
	'.': stop, ';': stop, '!': stop, '?': colon, '(': opening, '{': opening, '[': square,
	')': closing, '}': closing, ']': closing, '>': arrow,
	'"': noise, '\'': noise, '`': noise, '*': noise, '#': noise, '-': noise, '~': noise, '+': noise,
}

// scan returns the first token of b and its size. The byte before b is before, or a newline.
func scan(b []byte, before byte) (token, int) {
	if isLetter(rune(b[0])) {
		return scanWord(b, before)
	}
	r, size := decode(b)
	switch {
	case isDigit(r):
		return scanNumber(b)
	case scriptOf(r) != noScript:
		return scanWord(b, before)
	case r >= utf8.RuneSelf:
		return token{kind: wideSign(r)}, size
	case size > 1:
		return token{kind: signs[r]}, size
	}
	next := byteAt(b, 1)
	switch {
	case r == '\r' && next == '\n':
		return token{kind: newline}, 2
	case r == '\x1b' && next == '[': // a colour code runs to its first letter
		return token{kind: noise}, max(2, bytes.IndexFunc(b, isLetter)+1)
	case r == '\\':
		return scanEscape(b)
	case r == '-' && isDigit(rune(next)) && (before <= ' ' || signs[before&0x7f] == opening || before == '[' || before == ','):
		if t, size := scanNumber(b[1:]); byteAt(b, size+1) != '-' { // not the shaft of an arrow
			t.key, t.letters = -t.key, [2]byte{}
			return t, size + 1
		}
	case r == '&' && bytes.HasPrefix(b, []byte("&gt;")):
		return token{kind: arrow}, len("&gt;")
	case r == '-' || r == '=' || r == '>':
		if size = span(b, "-=>"); bytes.IndexByte(b[:size], '>') >= 0 {
			return token{kind: arrow, single: size == 1}, size
		}
		return token{kind: signs[r]}, size
	case r == '<':
		return scanAngle(b)
	}
	return token{kind: signs[r]}, 1
}

// scanEscape reads a backslash and the letters after it: TeX, a printed string's line end, or part of a path.
func scanEscape(b []byte) (token, int) {
	size := 1
	for isLetter(rune(byteAt(b, size))) {
		size++
	}
	switch name := string(b[1:size]); {
	case name == "to" || name == "rightarrow":
		return token{kind: arrow}, size
	case size > 1 && span(b[1:2], "nrt") > 0:
		return token{kind: stop}, 2
	}
	return token{kind: noise}, size
}

// scanAngle tells an arrow that points left from markup.
func scanAngle(b []byte) (token, int) {
	size := span(b, "<-=")
	end := bytes.IndexByte(b, '>')
	switch {
	case end == size: // <-> says nothing of direction
		return token{kind: noise}, size + 1
	case size > 1 || byteAt(b, 1) == ' ' || end < 0:
		return token{kind: backArrow}, size
	case end <= 3 && isSmall(rune(b[end-1])) && !isLetter(rune(b[end-2])): // <b> and </b>
		return token{kind: noise}, end + 1
	case b[1] == '/':
		return token{kind: closing}, end + 1
	}
	return token{kind: opening}, 1
}

func scanNumber(b []byte) (token, int) {
	t, size := token{kind: numeral}, 0
	for size < len(b) {
		r, width := decode(b[size:])
		if !isDigit(r) {
			break
		}
		if size += width; t.key < math.MaxInt/10 {
			t.key = t.key*10 + uint64(r-'0')
		}
	}
	if size == 2 && b[0] < utf8.RuneSelf {
		t.letters = [2]byte(b)
	}
	rest := b[size:]
	switch next := byteAt(rest, 0); {
	case size > 1 && byteAt(rest, 3) == next && isStamp(size, rest):
		return token{kind: noise}, size + span(rest, digits+".:,-/")
	case next == '.' && isDigit(rune(byteAt(rest, 1))), next|0x20 == 'e' && byteAt(rest, 1) == '+':
		return scanFraction(t, b, size)
	}
	return t, size
}

// isStamp reports whether a number of so many digits, and the rest after it, are a time or a date.
func isStamp(size int, rest []byte) bool {
	if len(rest) < 4 || span(rest[1:], digits) != 2 {
		return false
	}
	hasYear := size == 4 || size == 2 && span(rest[4:], digits) == 4
	return rest[0] == ':' && size == 2 || hasYear && span(rest, "-/.") > 0
}

// scanFraction reads on from the point or exponent after the number t. A whole number such as 1.0 or 1.20e+01
// counts, and a measurement does not.
func scanFraction(t token, b []byte, point int) (token, int) {
	var fraction []byte
	size := point
	if b[point] == '.' {
		fraction = b[point+1:][:span(b[point+1:], digits)]
		size += 1 + len(fraction)
	}
	if len(fraction) == 1 && fraction[0] != '0' && byteAt(b, size) >= ' ' && byteAt(b, size)|0x20 != 'e' {
		return t, point // the full stop of "1.1 -> 3"
	}
	if e := b[size:]; len(e) >= 4 && e[0]|0x20 == 'e' && e[1] == '+' && e[2] == '0' && isDigit(rune(e[3])) {
		for i := range int(e[3] - '0') {
			t.key = t.key*10 + uint64(byteAt(fraction, i)&0xf)
		}
		fraction, size = fraction[min(len(fraction), int(e[3]-'0')):], size+4
	}
	if span(fraction, "0") < len(fraction) {
		t.kind = noise
	}
	return token{kind: t.kind, key: t.key}, size
}

// scanWord reads letters of one script. It parts words that were printed without a space
// between them, as in "pegA", "CMove" and "Ato".
func scanWord(b []byte, before byte) (token, int) {
	first, size, script := rune(b[0]), 1, latin
	if first >= utf8.RuneSelf {
		first, size = decode(b)
		script = scriptOf(first)
	}
	small := fold(first)
	t := token{kind: word, key: hash(0, small), upper: small != first}
	count, last := 1, first
	for size < len(b) && script != symbols {
		if c := rune(b[size]); isSmall(c) && isSmall(last) { // most letters
			t.key, last = hash(t.key, c), c
			count, size = count+1, size+1
			continue
		} else if c < 'A' {
			break
		}
		r, width := decode(b[size:])
		if script == unknownBytes && b[size] >= utf8.RuneSelf {
			if size++; r == utf8.RuneError {
				size += width - 1
			}
			continue
		}
		if scriptOf(r) != script || isCapital(r) && (isSmall(last) || isSmall(rune(byteAt(b, size+1)))) ||
			count == 1 && r == 't' && isCapital(first) && byteAt(b, size+1) == 'o' && !isSmall(rune(byteAt(b, size+2))) {
			break
		}
		t.key, last = hash(t.key, fold(r)), r
		count, size = count+1, size+width
	}
	// Neither the s of "Let's" nor the d of "d'A" is a pole.
	if isSmall(first) && count == 1 && (before == apostrophe || byteAt(b, size) == '\'' && isLetter(rune(byteAt(b, size+1)))) {
		return token{kind: word, sense: filler}, size
	}
	t.single = count == 1 && script <= alphabets
	if count <= 2 && isLetter(first) && isLetter(last) {
		t.letters[0] = byte(first) &^ 0x20
		if count == 2 {
			t.letters[1] = byte(last) &^ 0x20
		}
	}
	return t, size
}

// apostrophe stands, as the byte before a token, for a quote mark that follows a letter or digit.
const apostrophe = 0xff

// tokenize returns the words and numbers of a short text.
func tokenize(text string) []token {
	var tokens []token
	for b, before := []byte(text), byte('\n'); len(b) > 0; {
		t, size := scan(b, before)
		if t.kind > noise {
			tokens = append(tokens, t)
		}
		b, before = b[size:], b[size-1]
	}
	return tokens
}
