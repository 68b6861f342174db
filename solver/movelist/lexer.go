package movelist

import (
	"bytes"
	"errors"
	"io"

	"github.com/hanoi-explorer/hanoi/solver/internal/fault"
	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
	"github.com/hanoi-explorer/hanoi/solver/internal/pace"
	"github.com/hanoi-explorer/hanoi/solver/internal/text"
)

const (
	pieceTokens = 512
	lookahead   = limit.NameTokens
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

// An excerpt is the text from the start of a line on, for messages.
type excerpt struct {
	bytes [longestToken]byte
	size  int
}

func (e *excerpt) quote() string {
	line := e.bytes[:e.size]
	if end := bytes.IndexAny(line, "\r\n\u2028"); end >= 0 {
		line = line[:end]
	}
	return fault.Quote(string(bytes.TrimSpace(line)))
}

// A lexer turns a list into pieces, in memory that does not grow.
type lexer struct {
	piece
	in         io.Reader
	buffer     []byte
	at, filled int // the unread part of the buffer
	before     byte
	inTag      bool  // of HTML or XML, so that > is no arrow
	err        error // io.EOF once everything is in the buffer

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

// refill reads on until a whole token must be in the buffer, or the list ends.
func (l *lexer) refill() {
	pace.Breathe()
	size := copy(l.buffer, l.buffer[l.at:l.filled])
	for size < longestToken && l.err == nil {
		var more int
		more, l.err = l.in.Read(l.buffer[size:])
		size += more
	}
	l.at, l.filled = 0, size
}

// window returns the bytes that the next token may take up.
func (l *lexer) window() []byte { return l.buffer[l.at:min(l.filled, l.at+longestToken)] }

// more reports whether any of the list is left.
func (l *lexer) more() bool {
	if l.filled-l.at < longestToken && l.err == nil {
		l.refill()
	}
	return l.at < l.filled
}

// next reads a piece, and reports false at the end of the list.
func (l *lexer) next() bool {
	if l.starts = l.ends; !l.starts {
		l.tokens = l.tokens[:copy(l.tokens, l.tokens[l.size:])]
	} else if l.more() {
		l.line++
		l.tokens, l.capitals, l.inTag = l.tokens[:0], 0, false
		l.text.size = copy(l.text.bytes[:], l.window())
	} else {
		return false
	}
	// The test before more saves a call for each token, which is dear in WebAssembly.
	for spaced := false; l.filled-l.at >= longestToken || l.more(); {
		b := l.window()
		if b[0] == ' ' {
			l.at, l.before, spaced = l.at+1, ' ', true
			continue
		}
		t, size := scan(b, l.before)
		if l.at += size; b[size-1] == '\'' && (isLetter(rune(l.before)) || isDigit(rune(l.before))) {
			l.before = apostrophe
		} else {
			l.before = b[size-1]
		}
		if t.kind == newline {
			break
		}
		if t.kind <= noise {
			spaced = spaced || t.kind == blank
			continue
		}
		t.spaced, spaced = spaced, false
		if l.add(t, b[0]); len(l.tokens) == pieceTokens {
			l.size, l.ends = pieceTokens-lookahead, false
			return true
		}
	}
	l.size, l.ends = len(l.tokens), true
	return true
}

// add appends a token, whose first byte is first.
func (l *lexer) add(t token, first byte) {
	switch {
	case t.kind == word && t.sense == unknown:
		seen := &l.recent[uint8(t.key)]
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
