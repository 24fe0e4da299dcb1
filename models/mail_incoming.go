package models

import (
	"cmp"
	"strings"

	"parley/models/internal/mailquote"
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
		if own := mailquote.Strip(m.Text); own != "" || len(m.Files) > 0 {
			text = own
		}
	}
	if text == "" {
		return m.Files
	}
	return append([]Part{TextPart(text)}, m.Files...)
}

// TaskOfMailID returns the task that the id of one of the hub's own mails names, TASK.REVISION@DOMAIN, or "".
func TaskOfMailID(id, mailDomain string) string {
	local, domain, _ := strings.Cut(id, "@")
	task, _, _ := strings.Cut(local, ".")
	if !strings.HasPrefix(task, "tsk_") || !strings.EqualFold(domain, mailDomain) {
		return ""
	}
	return task
}
