package movelist

import (
	"bytes"
	"errors"
	"io"
	"unicode/utf8"

	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
	"github.com/hanoi-explorer/hanoi/solver/internal/pace"
	"github.com/hanoi-explorer/hanoi/solver/internal/text"
)

const (
	pieceTokens = 512
	lookahead   = limit.NameTokens
	excerptSize = (limit.QuotedRunes + 1) * utf8.UTFMax
	readSize    = 16 << 10 // a few milliseconds of work
)

// A piece is a line, or as much of a long line as is read at once.
type piece struct {
	line   int
	tokens []token // unless the piece ends its line, the last few come again in the next
	size   int     // of the tokens that do not
	starts bool    // it starts its line
	ends   bool
	text   excerpt

	capitals int // that stand alone, on the line so far
}

// An excerpt is the start of a line, for messages.
type excerpt struct {
	bytes [excerptSize]byte
	size  int
}

func (e *excerpt) quote() string { return fault.Quote(string(bytes.TrimSpace(e.bytes[:e.size]))) }

// A lexer turns a list into pieces, in memory that does not grow.
type lexer struct {
	piece
	in     io.Reader
	buffer []byte
	unread []byte
	before byte
	inTag  bool  // of HTML or XML, so that > is no arrow
	err    error // io.EOF once everything is in the buffer

	recent [256]token // words with their senses: a list uses the same few throughout
}

func newLexer(list io.ReadSeeker) *lexer {
	l := &lexer{piece: piece{ends: true}, buffer: make([]byte, readSize), before: '\n'}
	if _, l.err = list.Seek(0, io.SeekStart); l.err == nil {
		l.in = text.Decode(list)
	}
	return l
}

// failure returns the error that cut the list short, if any.
func (l *lexer) failure() error {
	if errors.Is(l.err, io.EOF) {
		return nil
	}
	return l.err
}

// window returns the bytes that the next token may take up.
func (l *lexer) window() []byte {
	if len(l.unread) < longestToken && l.err == nil {
		pace.Breathe()
		size := copy(l.buffer, l.unread)
		for size < longestToken && l.err == nil {
			var more int
			more, l.err = l.in.Read(l.buffer[size:])
			size += more
		}
		l.unread = l.buffer[:size]
	}
	return l.unread[:min(len(l.unread), longestToken)]
}

// next reads a piece, and reports false at the end of the list.
func (l *lexer) next() bool {
	b := l.window()
	if l.starts = l.ends; l.starts {
		if len(b) == 0 {
			return false
		}
		l.line++
		l.tokens, l.text.size, l.capitals, l.inTag = l.tokens[:0], 0, 0, false
	} else {
		l.tokens = l.tokens[:copy(l.tokens, l.tokens[l.size:])]
	}
	for spaced := false; len(b) > 0; b = l.window() {
		t, size := token{}, 1
		if b[0] != ' ' {
			t, size = scan(b, l.before)
		}
		l.advance(size)
		switch t.kind {
		case newline:
			l.size, l.ends = len(l.tokens), true
			return true
		case blank:
			spaced = true
		case noise:
		default:
			t.spaced, spaced = spaced, false
			l.add(t, b[0])
		}
		if l.text.size < excerptSize && (l.text.size > 0 || b[0] > ' ') {
			l.text.size += copy(l.text.bytes[l.text.size:], b[:size])
		}
		if len(l.tokens) == pieceTokens {
			l.size, l.ends = pieceTokens-lookahead, false
			return true
		}
	}
	l.size, l.ends = len(l.tokens), true
	return true
}

func (l *lexer) advance(size int) {
	last := l.unread[size-1]
	if last == '\'' && (isLetter(rune(l.before)) || isDigit(rune(l.before))) {
		last = apostrophe
	}
	l.unread, l.before = l.unread[size:], last
}

// add appends a token, whose first byte is first.
func (l *lexer) add(t token, first byte) {
	switch {
	case t.kind == word && t.sense == unknown:
		seen := &l.recent[uint8(t.key>>32)]
		if seen.key != t.key {
			seen.key, seen.sense = t.key, senses()[t.key]
		}
		t.sense = seen.sense
	case t.kind == opening && first == '<':
		l.inTag = true
	case t.kind == arrow && first == '>' && l.inTag:
		t.kind, l.inTag = colon, false
	}
	if t.single && t.upper {
		l.capitals++
	}
	l.tokens = append(l.tokens, t)
}
