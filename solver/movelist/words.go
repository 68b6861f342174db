package movelist

import (
	"strings"
	"sync"
)

// A sense is what a word says about the values near it. Most words have none, and need none:
// in a language that is not here, the first pole of a move is its source.
type sense uint8

const (
	unknown sense = iota
	filler
	fromWord
	toWord
	viaWord
	fromSuffix // follows its pole
	toSuffix
	fromLabel // names a field, where it does not name a pole
	toLabel
	viaLabel
	diskNoun
	poleNoun
	stepNoun
	moveWord
	disksNoun
	titleWord  // makes a heading of "from A to C"
	promptWord // asks for input
)

// The words that name a pole by its part in the puzzle.
const (
	sourceNames = "source src start beg begin origin orig initial init origen origem origine inicio inicial départ depart quelle sorgente partenza bron kaynak"
	spareNames  = "spare aux auxiliary auxillary auxilary helper help temp tmp temporary buffer intermediate inter extra other middle mid auxiliar auxiliaire intermédiaire hilf hilfe ablage ausiliario appoggio hulp" //nolint:misspell // as programs spell it
	targetNames = "target tgt destination dest dst des end goal final finish destino arrivée arrivee ziel destinazione arrivo doel hedef"
)

// vocabulary leaves out words that mean "from" in one language and "to" in another, such as "do".
var vocabulary = [...]string{
	filler:     "the of top topmost number num no nr size la le el o il dem der den numero número numéro номер",
	fromWord:   "from frm off de del desde du depuis da dal dalla von vom van från fra z ze od dari từ с со из від з από من از 从 從 由",
	toWord:     "to onto into towards a al hacia hasta para à au vers sur alla verso nach zu zum zur auf naar till til na ke sang đến на в к до στο إلى الى به 到 至",
	viaWord:    "via using through usando über через",
	fromSuffix: "から より 에서 기둥에서 번에서 से dan ten tan",
	toSuffix:   "へ に まで 로 으로 기둥으로 번으로 पर में ye ya",
	fromLabel:  sourceNames,
	toLabel:    targetNames,
	viaLabel:   spareNames,
	diskNoun:   "disk disc ring plate sheet disco disque scheibe schijf skiva dysk krążek cakram đĩa диск кольцо 盘 盤 碟 ディスク 원반 원판 डिस्क",
	poleNoun:   "peg pole rod tower stack pillar post pin stick needle spindle column torre poste varilla pino haste tour tige piquet piolo turm stab toren стержень стержня 柱 塔 杆 기둥",
	stepNoun:   "step paso passo étape etape schritt stap adım krok шаг",
	moveWord:   "move moving moved mover mueve mova déplacer sposta bewege verplaats",
	disksNoun:  "disks discs rings plates sheets discos disques scheiben dischi schijven дисков диска диски",
	titleWord:  "hanoi hanói hanoï solve solving solved solution height",
	promptWord: "enter input many ingrese introduce digite entrez введите",
}

var senses = sync.OnceValue(func() map[uint64]sense {
	senses := map[uint64]sense{}
	for i, words := range vocabulary {
		for word := range strings.FieldsSeq(words) {
			senses[tokenize(word)[0].key] = sense(i)
		}
	}
	return senses
})
