package models

import (
	"cmp"
	"regexp"
	"slices"
	"strings"
)

// Mail is a mail to one recipient, decoded. Its JSON names are part of stored digests.
type Mail struct {
	// To is the recipient's address, from the SMTP envelope.
	To      string `json:"To"`
	Subject string `json:"Subject"`
	// MessageID and References are as in MailInfo.
	MessageID  string   `json:"MessageID"`
	References []string `json:"References"`
	// Date is the header as written. It tells apart mails that have no id and say the same.
	Date  string `json:"Date"`
	Text  string `json:"Text"`
	Files []Part `json:"Files"`
}

// Digest fingerprints what the sender wrote and which skill they wrote to, and nothing that is added on the way.
func (m *Mail) Digest(skill string) string {
	content := *m
	content.To = skill
	if m.MessageID != "" {
		content.Date = ""
	}
	return Digest(content)
}

// ID is the id of the mail's message: its Message-ID, or else its digest.
func (m *Mail) ID(digest string) string { return cmp.Or(m.MessageID, "sha256:"+digest) }

// Parts returns the mail as a message's parts. A reply to one of the hub's tasks
// leaves out the subject and the quoted history, which the worker already has.
func (m *Mail) Parts(reply bool) []Part {
	text := strings.TrimSpace(m.Subject + "\n\n" + m.Text)
	if reply {
		if own := withoutHistory(m.Text); own != "" || len(m.Files) > 0 {
			text = own
		}
	}
	if text == "" {
		return m.Files
	}
	return append([]Part{TextPart(text)}, m.Files...)
}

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

// withoutHistory removes the quotation at the end of a reply. Quotations that the writer answers between the lines stay.
func withoutHistory(text string) string {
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

// TaskOfMailID returns the task that the id of one of the hub's own mails names, TASK.REVISION@DOMAIN, or "".
func TaskOfMailID(id, mailDomain string) string {
	local, domain, _ := strings.Cut(id, "@")
	task, _, _ := strings.Cut(local, ".")
	if !strings.HasPrefix(task, "tsk_") || !strings.EqualFold(domain, mailDomain) {
		return ""
	}
	return task
}
