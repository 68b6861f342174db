package movelist

// A value is a number or a pole's name, with what the words and signs around it say of it.
type value struct {
	line   int
	number int   // if isNumber
	name   *name // nil if it names no pole
	letter byte  // if it is one
	role   role
	cue    cue   // what gave it its role
	noun   sense // diskNoun, stepNoun or disksNoun, where one says what a number is
	gap    gap   // what lies between it and the value before

	isNumber bool
	mayPole  bool // it is written like a pole, though it may name none
	upper    bool
	mayWord  bool // a letter that could be a word, as in "A solution"
	owner    bool // a pole whose disks are listed after it, as in "A: 3 2"
	heading  bool // it follows the words of a heading
	ordinal  bool // a number set off like a list's, as in "1." and "Move 1:"
	quantity bool // a number that says nothing if it is always 1, as in "1 disk" and R's "[1]"
}

// sure reports whether v can only be a pole.
func (v *value) sure() bool { return v.mayPole && v.name != nil && !v.mayWord && !v.owner }

type role uint8

const (
	noRole role = iota
	from
	to
	via
)

type cue uint8

const (
	byWord cue = iota
	byArrow
	byLabel
)

// A gap is a set of separators. The higher the bit, the more firmly it parts two moves.
type gap uint8

const (
	gapSpace gap = 1 << iota
	gapWord      // of unknown sense
	gapColon
	gapOpening
	gapComma
	gapBar
	gapStop
	gapClosing
)

var gaps = [closing + 1]gap{
	colon: gapColon, opening: gapOpening, square: gapOpening, comma: gapComma, bar: gapBar, stop: gapStop, closing: gapClosing,
}
