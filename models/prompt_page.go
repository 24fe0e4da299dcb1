package models

import (
	"crypto/sha256"
	"encoding/base64"
	"encoding/hex"
	"fmt"
	"regexp"
	"slices"
	"sort"
	"strconv"
	"strings"
	"unicode/utf8"
)

// MinPromptBytes is the least size of a PromptPage, with room for the hub's own words and some content.
const MinPromptBytes = 8000

// PromptPage is a prompt of bounded size. Long parts are shortened first, so that a large file
// hides nothing that follows it. If that is not enough, the page ends early. After each cut
// comes the value of ReadFrom that gives what was left out.
type PromptPage struct {
	// Bytes is the most that the text may have.
	Bytes int
	// ReadFrom is "" for the start of the record, or a value that an earlier page gave.
	ReadFrom string
	// ReadOn is the call that reads this record again, as in "call get_approval", in the hub's own words.
	ReadOn string
	// Elsewhere is used where no call reads this record again: the sentence that says what to do instead.
	Elsewhere string
}

// Write is Prompt within the page's bounds.
func (p PromptPage) Write(lead string, record any) (string, error) {
	pieces, err := piecesOf(record)
	if err != nil {
		return "", err
	}
	p.Bytes = max(p.Bytes, MinPromptBytes)
	start, err := findPosition(p.ReadFrom, pieces)
	if err != nil {
		return "", err
	}
	if start.withinPart {
		return p.writePart(pieces, start), nil
	}
	if p.ReadFrom != "" {
		lead = "This continues a result that was cut."
	}
	if text, whole := p.writePieces(lead, pieces, start.piece, p.Bytes); whole {
		return text, nil
	}
	// Each piece gets the largest share with which all of them fit, and never less than a tenth of the page.
	const steps = 100
	share := func(step int) int { return p.Bytes * (steps - step) / steps }
	step := sort.Search(steps*9/10, func(step int) bool {
		_, whole := p.writePieces(lead, pieces, start.piece, share(step))
		return whole
	})
	text, _ := p.writePieces(lead, pieces, start.piece, share(step))
	return text, nil
}

const (
	cutNotice = "This result is too long to show whole. Each cut is marked, with the way to read on."
	// fenceBytes is what a fence takes beside its label and its words.
	fenceBytes = 80
)

// noteBytes is enough for any note of a cut.
func (p PromptPage) noteBytes() int { return 200 + len(p.ReadOn) + len(p.Elsewhere) }

// writePieces writes the pieces from first on, each cut to share bytes, and reports whether it reached the last.
func (p PromptPage) writePieces(lead string, pieces []piece, first, share int) (text string, reachedEnd bool) {
	var out strings.Builder
	var unwritten []piece
	flush := func(note string) {
		out.WriteString(fenceAll(unwritten) + note)
		unwritten = nil
	}
	room := p.Bytes - len(lead+cutNotice+promptNotice) - p.noteBytes()
	n, cut := first, false
	for ; n < len(pieces); n++ {
		shown, note := pieces[n], ""
		length, size := fitting(shown.words, share)
		switch {
		case shown.file != nil:
			note = p.note("That file is not shown.", "it as base64", position{true, n, 0}.in(pieces))
		case length < len(shown.words):
			note = p.note(fmt.Sprintf("Cut: %d more bytes of that part follow.", len(shown.words)-length), "them", position{true, n, length}.in(pieces))
		}
		if len(unwritten) == 0 || !shown.continues {
			size += fenceBytes + len(shown.label)
		}
		if room -= size + len(note); room < 0 {
			break
		}
		cut = cut || length < len(shown.words)
		shown.words = shown.words[:length]
		if unwritten = append(unwritten, shown); note != "" {
			flush(note)
		}
	}
	reachedEnd = n == len(pieces)
	if reachedEnd {
		flush("")
	} else {
		flush(p.note("Cut: the result goes on.", "the rest", position{false, n, 0}.in(pieces)))
	}
	if cut || !reachedEnd {
		lead += "\n" + cutNotice
	}
	return lead + "\n" + promptNotice + "\n\n" + out.String(), reachedEnd
}

// writePart writes as much of one piece as fits, from an offset on.
func (p PromptPage) writePart(pieces []piece, at position) string {
	label, whole := pieces[at.piece].label, pieces[at.piece].content()
	lead := fmt.Sprintf("This is one part of a result, from byte %d of %d.\n%s\n\n", at.offset, len(whole), promptNotice)
	length, _ := fitting(whole[at.offset:], p.Bytes-len(lead+label)-fenceBytes-p.noteBytes())
	words, note := whole[at.offset:at.offset+length], "That is the end of the part.\n"
	if at.offset += length; at.offset < len(whole) {
		note = p.note(fmt.Sprintf("Cut: %d more bytes of that part follow.", len(whole)-at.offset), "them", at.in(pieces))
	}
	return lead + Fence(label, words) + note
}

func (p PromptPage) note(leftOut, what, readFrom string) string {
	if p.ReadOn == "" {
		return leftOut + " " + p.Elsewhere + "\n"
	}
	return fmt.Sprintf("%s To read %s, %s with readFrom %q.\n", leftOut, what, p.ReadOn, readFrom)
}

// fitting returns the length of a start of words that takes at most room bytes in a fence, and how many it takes.
// It cuts between characters, and after a line if one ends near there.
func fitting(words string, room int) (length, size int) {
	for length = min(len(words), room); ; length = length * room / size {
		for length > 0 && length < len(words) && !utf8.RuneStart(words[length]) {
			length--
		}
		if lineEnd := strings.LastIndexByte(words[:length], '\n') + 1; length < len(words) && lineEnd > length*9/10 {
			length = lineEnd
		}
		shown := Reveal(words[:length], "[", "]")
		if size = len(shown) + len("| ")*strings.Count(shown, "\n") + len("| \n"); size <= room {
			return length, size
		}
	}
}

// content is all that can be read of the piece: its words, or its file as base64.
func (p piece) content() string {
	if p.file != nil {
		return base64.StdEncoding.EncodeToString(p.file)
	}
	return p.words
}

// position is where a page starts: at an offset within one piece, or at a piece and all that follow.
type position struct {
	withinPart    bool
	piece, offset int
}

// in writes the position as a value for ReadFrom. It ends with a fingerprint of the piece, since a
// new message moves the pieces after it.
func (at position) in(pieces []piece) string {
	kind := "rest"
	if at.withinPart {
		kind = "part"
	}
	return fmt.Sprintf("%s-%d-%d-%s", kind, at.piece, at.offset, pieces[at.piece].fingerprint(at.offset))
}

// fingerprint covers the start of the piece and what lies just before offset, so it lasts while text is appended.
func (p piece) fingerprint(offset int) string {
	const span = 1000
	covered := p.words[:min(len(p.words), span)] + string(p.file[:min(len(p.file), span)])
	if offset = min(offset, len(p.words)); p.file == nil {
		covered += p.words[max(0, offset-span):offset]
	}
	sum := sha256.Sum256([]byte(covered))
	return hex.EncodeToString(sum[:6])
}

var positionForm = regexp.MustCompile(`^(part|rest)-(\d{1,9})-(\d{1,9})-([0-9a-f]{12})$`)

// findPosition reads a value of ReadFrom, and finds its piece where it is now.
func findPosition(readFrom string, pieces []piece) (at position, _ error) {
	if readFrom == "" {
		return at, nil
	}
	match := positionForm.FindStringSubmatch(readFrom)
	if match == nil {
		return at, Invalid("/readFrom", "%s is not a value that a result gave; leave it out to read from the start", Quote(readFrom))
	}
	at.withinPart = match[1] == "part"
	at.piece, _ = strconv.Atoi(match[2]) // nine digits fit
	at.offset, _ = strconv.Atoi(match[3])
	at.piece = min(at.piece, len(pieces))
	moved := slices.IndexFunc(pieces[at.piece:], func(p piece) bool { return p.fingerprint(at.offset) == match[4] })
	if at.piece += moved; moved < 0 || !pieces[at.piece].startsCharacter(at.offset) {
		return at, Invalid("/readFrom", "names content that has changed, or that another call gave; leave it out to read from the start")
	}
	return at, nil
}

func (p piece) startsCharacter(offset int) bool {
	if p.file != nil {
		return offset < base64.StdEncoding.EncodedLen(len(p.file))
	}
	return offset == 0 || offset < len(p.words) && utf8.RuneStart(p.words[offset])
}
