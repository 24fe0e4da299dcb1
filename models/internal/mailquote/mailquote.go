// Package mailquote finds the earlier mails that a mail program quotes at the end of a reply.
package mailquote

import (
	"regexp"
	"slices"
	"strings"
)

var (
	// unquotedHistory starts the history of programs that do not mark it with ">", such as Outlook.
	unquotedHistory = regexp.MustCompile(`(?im)^(-{2,} ?(original message|ursprüngliche nachricht|message d'origine|mensaje original) ?-{2,}\s*$|` +
		`(_{10,}\s*)?\*?(from|von|de|van|da|från|fra) ?:.+\n\*?(sent|date|gesendet|datum|envoyé|enviado( el)?|verzonden|inviato|skickat|sendt) ?:` +
		`.*\n(.+\n){0,8}\*?(subject|betreff|objet|asunto|onderwerp|oggetto|ämne|emne) ?:)`)
	forwardMark = regexp.MustCompile(`(?im)^(-+ ?forwarded message ?-+|begin forwarded message:)`)
	// attribution is "On 4 Jan 2027 at 9:00, NAME <ADDRESS> wrote:". A line that is kept does no harm and one that is
	// dropped may be the writer's own, so it takes a full date with a known verb, or a time with a bracketed address.
	attribution = regexp.MustCompile(`^(On|Am|Le|El|Op|Il|Em|Den) .*(\d{4}|\d[./-]\d\d?[./-]\d).* (wrote|schrieb|a écrit|escribió|schreef|ha scritto|escreveu|skrev).*:$|` +
		`\d:\d\d.*< ?\S+@\S+>.{0,20}[:：]$|\d{4}.*\d:\d\d.*<\S+@\S+>$`)
	// attributionStart begins one that may go on in the next line.
	attributionStart = regexp.MustCompile(`^(On|Am|Le|El|Op|Il|Em|Den) .*\d{4}.*\d:\d\d`)
)

// Strip removes the quotation at the end of a reply. Quotations that the writer answers between the lines stay.
func Strip(text string) string {
	if at := unquotedHistory.FindStringIndex(text); at != nil && !forwardMark.MatchString(text[:at[0]]) {
		text = text[:at[0]]
	}
	lines := strings.Split(strings.TrimSpace(text), "\n")
	end := len(lines) // a signature may follow the quotation
	if at := slices.IndexFunc(lines, func(line string) bool { return strings.TrimRight(line, " ") == "--" }); at >= 0 && !slices.ContainsFunc(lines[at:], isQuoted) {
		end = at
	}
	start := end
	for start > 0 && (isQuoted(lines[start-1]) || strings.TrimSpace(lines[start-1]) == "") {
		start--
	}
	if !slices.ContainsFunc(lines[start:end], isQuoted) || start > 0 && forwardMark.MatchString(lines[start-1]) {
		return strings.Join(lines, "\n")
	}
	switch last := strings.TrimSpace(lines[max(start-1, 0)]); {
	case start > 0 && attribution.MatchString(last):
		start--
	case start > 1 && attributionStart.MatchString(lines[start-2]) && attribution.MatchString(lines[start-2]+" "+last):
		start -= 2
	}
	own := strings.TrimSpace(strings.Join(lines[:start], "\n"))
	return strings.TrimSpace(own + "\n\n" + strings.Join(lines[end:], "\n"))
}

func isQuoted(line string) bool { return strings.HasPrefix(line, ">") }
