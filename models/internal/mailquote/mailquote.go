// Package mailquote removes from a reply the earlier mails that a mail program has quoted in it.
// It compares lines with those mails, so it needs no words of any language.
package mailquote

import (
	"regexp"
	"slices"
	"strings"
	"unicode"
)

const (
	// maxText is the size past which a reply is left as it is.
	maxText = 1 << 20
	// maxQuotations bounds the comparing, which could otherwise take the reply's size times the mails'.
	maxQuotations = 32
	// maxHeaderLines is the length of the longest quoted header.
	maxHeaderLines = 10
	// usualFields are those of a quoted header: sender, date, recipients and subject.
	usualFields = 4
	// maxVerb is the length in bytes of the longest "wrote:" on a line of its own.
	maxVerb = 20
	// maxLead is the most words before an attribution's first digit, as in "On Monday, January 4".
	maxLead = 3
)

// Mail is an earlier mail of the thread.
type Mail struct {
	// Address and Name are its sender's. Topic is its subject without "Re:".
	Address, Name, Topic string
	// Footer follows Body, and is words that no person would write. Some programs do not quote it.
	Body, Footer string
}

// Strip returns a reply without its quotations of the earlier mails. A body goes only if it is whole, unchanged
// and marked as a quotation: one that the writer has cut or typed in is part of the answer.
func Strip(text string, earlier []Mail) string {
	if len(text) > maxText {
		return strings.TrimSpace(text)
	}
	r := &reply{}
	for text := range strings.SplitSeq(text, "\n") {
		bare := squeeze(text)
		r.lines = append(r.lines, line{text: text, bare: bare, marked: strings.HasPrefix(strings.TrimSpace(text), ">"), field: field.MatchString(bare)})
	}
	for _, m := range earlier {
		if len(m.Body) > maxText {
			m.Body = ""
		}
		r.earlier = append(r.earlier, Mail{squeeze(m.Address), squeeze(m.Name), squeeze(m.Topic), squeeze(m.Body), squeeze(m.Footer)})
	}
	inMarks := false
	for at := r.skipBlank(0); at < len(r.lines) && r.quotations < maxQuotations; {
		next := r.removeQuotation(at, !inMarks)
		if inMarks = next == at && r.lines[at].marked; next == at {
			next++
		}
		at = r.skipBlank(next)
	}
	return r.remainder()
}

type line struct {
	// bare is the text, squeezed.
	text, bare string
	// marked says that it starts with ">", and field that it could be part of a header.
	marked, field, removed bool
	// doubtful says that the writer may have added it to a header. It is never removed.
	doubtful bool
}

type reply struct {
	lines []line
	// earlier are squeezed.
	earlier []Mail
	// quotations counts the headers and attributions that were found, and bodies the bodies that were removed.
	quotations, bodies int
}

// removeQuotation removes the quotation that starts at a line, if one does, and returns the line after it.
// mayOpen is false in the middle of a run of marked lines.
func (r *reply) removeQuotation(at int, mayOpen bool) int {
	body, header := r.afterIntroduction(at)
	if body == at && mayOpen && r.bodies == 0 { // after the first, a bare quotation shows what the next words answer
		for _, m := range r.earlier {
			body = max(body, r.match(at, m.Body, true))
		}
	}
	switch {
	case body > at:
		r.bodies++
		return r.remove(r.ruleAbove(at), body)
	case header > at: // its rule stays, to show where the changed quotation starts
		return r.remove(at, header)
	}
	for _, m := range r.earlier {
		if end := r.match(at, m.Footer, false); end > at {
			return r.remove(at, end)
		}
	}
	return at
}

// afterIntroduction looks for a header or an attribution at a line. It returns the end of the unchanged body
// that follows it, and the end of a header that is certain even without one. Each is at when there is none.
func (r *reply) afterIntroduction(at int) (body, header int) {
	body, header = at, at
	found := false
	for _, m := range r.earlier {
		end, certain := r.header(at, m)
		if certain {
			header = end
		}
		if end == at {
			end = r.attribution(at, m)
		}
		if end > at {
			found = true
			if after := r.match(end, m.Body, false); after > end {
				body = max(body, after)
			}
		}
	}
	if found {
		r.quotations++
	}
	return body, header
}

var (
	// field is a squeezed line of a quoted header, such as "From: Bob" or "*De :* Bob".
	field = regexp.MustCompile(`^\*?[\pL\pM-]{1,20}\*?[:：]\*?`)
	date  = regexp.MustCompile(`\d{4}|\d[./-]\d\d?[./-]\d`)
	clock = regexp.MustCompile(`\d[:.]\d\d`)
	rule  = regexp.MustCompile(`^([-_]{10,}|-{4,}[^-]{1,60}-{4,})$`)
)

// header returns the end of the fields, from the mail's sender to its subject, that start at a line, or at.
// They are certain if they also have its address and a date.
func (r *reply) header(at int, m Mail) (end int, certain bool) {
	first := r.lines[at]
	if m.Topic == "" || !first.field || !has(first.bare, m.Address) && !has(first.bare, m.Name) {
		return at, false
	}
	fields, lastField, value := 1, at, ""
	for n := at + 1; n < min(len(r.lines), at+maxHeaderLines) && r.lines[n].bare != ""; n++ {
		if bare := r.lines[n].bare; r.lines[n].field {
			fields, lastField, value = fields+1, n, ""
		} else if !strings.Contains(bare, "@") && !strings.Contains(m.Topic, bare) { // not a wrapped address or subject
			break
		}
		if value += r.lines[n].bare; fields > 2 && strings.HasSuffix(value, m.Topic) {
			if fields > usualFields {
				r.doubtFields(at+1, lastField)
			}
			return n + 1, has(first.bare, m.Address) && slices.ContainsFunc(r.lines[at+1:n], func(l line) bool { return date.MatchString(l.bare) })
		}
	}
	return at, false
}

// doubtFields marks those of some fields that hold neither an address nor a date and time.
func (r *reply) doubtFields(from, to int) {
	for n := from; n < to; n++ {
		l := &r.lines[n]
		l.doubtful = l.field && !strings.Contains(l.bare, "@") && (!date.MatchString(l.bare) || !clock.MatchString(l.bare))
	}
}

// attribution returns the end of a line such as "On 4 Jan 2027 at 9:00, Bob <bob@hub.test> wrote:", or at.
// It has a date, a time and the sender, and may be wrapped at the address.
func (r *reply) attribution(at int, m Mail) int {
	text, end := r.lines[at].bare, at+1
	if end < len(r.lines) && !endsInColon(text) {
		next := r.lines[end].bare
		onlyVerb := endsInColon(next) && len(next) <= maxVerb && has(text, m.Address)
		if onlyVerb || strings.HasSuffix(text, "<") || strings.HasSuffix(text, "(") || strings.HasPrefix(next, "<") {
			text, end = text+next, end+1
		}
	}
	named := strings.HasSuffix(text, ">") && has(text, m.Address) || endsInColon(text) && (has(text, m.Address) || has(text, m.Name))
	if named && date.MatchString(text) && clock.MatchString(text) && !hasOwnStart(r.lines[at], m) {
		return end
	}
	return at
}

// hasOwnStart reports whether an attribution starts with neither its sender nor,
// within a few words, its date. Then the writer may have typed in front of it.
func hasOwnStart(l line, m Mail) bool {
	start := strings.ToLower(strings.TrimLeft(l.bare, `"<`))
	if slices.ContainsFunc([]string{m.Name, m.Address}, func(name string) bool { return name != "" && strings.HasPrefix(start, strings.ToLower(name)) }) {
		return false
	}
	beforeDate := l.text[:max(strings.IndexAny(l.text, "0123456789"), 0)]
	return len(strings.Fields(strings.TrimLeft(beforeDate, "> "))) > maxLead
}

// has looks for an address or a name, in any case.
func has(text, part string) bool {
	return part != "" && strings.Contains(strings.ToLower(text), strings.ToLower(part))
}

func endsInColon(text string) bool {
	return strings.HasSuffix(text, ":") || strings.HasSuffix(text, "：")
}

// match returns the end of the whole lines that start at a line and spell a squeezed text, or at.
func (r *reply) match(at int, text string, onlyMarked bool) int {
	for n := at; n < len(r.lines) && text != ""; n++ {
		l := r.lines[n]
		if !strings.HasPrefix(text, l.bare) || onlyMarked && !l.marked && l.bare != "" {
			break
		}
		if text = text[len(l.bare):]; text == "" {
			return n + 1
		}
	}
	return at
}

func (r *reply) skipBlank(at int) int {
	for at < len(r.lines) && r.lines[at].bare == "" {
		at++
	}
	return at
}

// ruleAbove returns the line, such as "-----Original Message-----", that sets a quotation apart, or at.
func (r *reply) ruleAbove(at int) int {
	above := at - 1
	for above >= 0 && r.lines[above].bare == "" {
		above--
	}
	if above >= 0 && r.lines[at].field && rule.MatchString(r.lines[above].bare) {
		return above
	}
	return at
}

// remove takes out some lines and the blank ones round them, and returns the line after them.
func (r *reply) remove(from, to int) int {
	for from > 0 && r.lines[from-1].bare == "" {
		from--
	}
	to = r.skipBlank(to)
	for n := from; n < to; n++ {
		r.lines[n].removed = !r.lines[n].doubtful
	}
	return to
}

// remainder joins the lines that are left, with an empty one for each gap.
func (r *reply) remainder() string {
	var out strings.Builder
	for _, l := range slices.CompactFunc(r.lines, func(a, b line) bool { return a.removed && b.removed }) {
		if !l.removed {
			out.WriteString(l.text)
		}
		out.WriteByte('\n')
	}
	return strings.TrimSpace(out.String())
}

// addedLink is how programs write out the target of a link: after its text, as in "example.com<http://example.com/>".
var addedLink = regexp.MustCompile(`[<(](?:mailto:|https?://)([^<>()]+?)/?[>)]`)

// squeeze returns text without what quoting changes: white space,
// line breaks, the marks in front of each line, and a link's target after its own text.
func squeeze(text string) string {
	unseen := func(r rune) bool { return unicode.IsSpace(r) || unicode.Is(unicode.Cf, r) }
	var out strings.Builder
	for line := range strings.Lines(text) {
		line = strings.TrimLeft(strings.Join(strings.FieldsFunc(line, unseen), ""), ">")
		from := 0
		for _, link := range addedLink.FindAllStringSubmatchIndex(line, -1) {
			if strings.HasSuffix(strings.TrimSuffix(line[:link[0]], "/"), line[link[2]:link[3]]) {
				out.WriteString(line[from:link[0]])
				from = link[1]
			}
		}
		out.WriteString(line[from:])
	}
	return out.String()
}
