// Package fault builds the errors that users read.
package fault

import (
	"errors"
	"fmt"
	"strings"
	"unicode"

	"github.com/hanoi-explorer/hanoi/solver/internal/limit"
)

// The codes that programs may rely on.
const (
	Syntax      = "syntax"
	Range       = "range"
	Limit       = "limit"
	Ambiguous   = "ambiguous"
	Unsupported = "unsupported"
	Engine      = "engine"
)

// Error is bad input. Its message names the cause and the fix.
type Error struct {
	Code    string // syntax, range, limit, ambiguous, unsupported or engine
	Message string
	Field   string `json:",omitempty"` // the option at fault, if any
	Line    int    `json:",omitempty"` // the line at fault, from 1, if any
}

func (e *Error) Error() string {
	if e.Line > 0 {
		return fmt.Sprintf("Line %d: %s", e.Line, e.Message)
	}
	return e.Message
}

// New returns an error about the named field, which may be empty.
func New(code, field, format string, args ...any) *Error {
	return &Error{Code: code, Field: field, Message: fmt.Sprintf(format, args...)}
}

// From returns err as an Error. One that no input explains gets the code Engine.
func From(err error) *Error {
	if e, ok := errors.AsType[*Error](err); ok {
		return e
	}
	return &Error{Code: Engine, Message: err.Error()}
}

// In returns a copy of err that blames the named field.
func In(field string, err error) *Error {
	e := *From(err)
	e.Field = field
	return &e
}

// Quote makes a user's text safe to repeat: short, and with nothing that steers a terminal.
func Quote(text string) string {
	var b strings.Builder
	shown := 0
	for _, r := range text {
		if shown == limit.QuotedRunes {
			b.WriteRune('…')
			break
		}
		switch {
		case r == '\t':
			r = ' '
		case unicode.IsControl(r):
			r = unicode.ReplacementChar
		}
		b.WriteRune(r)
		shown++
	}
	return `"` + b.String() + `"`
}
