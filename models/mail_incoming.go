package models

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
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
	// Incidental has the places in Files of those that a mail program adds by itself, such as a signature's logo.
	Incidental []int `json:"-"`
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

// digestID starts the id of a mail that has no Message-ID.
const digestID = "sha256:"

// ID is the id of the mail's message: its Message-ID, or else its digest.
func (m *Mail) ID(digest string) string { return cmp.Or(m.MessageID, digestID+digest) }

// SetID gives the mail the Message-ID, or the lack of one, for which ID returned id.
func (m *Mail) SetID(id string) {
	if m.MessageID = id; strings.HasPrefix(id, digestID) {
		m.MessageID = ""
	}
}

// Parts returns the mail as a message's parts. A reply to one of the hub's tasks leaves out the subject.
func (m *Mail) Parts(reply bool) []Part {
	text := strings.TrimSpace(m.Text)
	if !reply || text == "" && len(m.Files) == 0 {
		text = strings.TrimSpace(m.Subject + "\n\n" + m.Text)
	}
	if text == "" {
		return m.Files
	}
	return append([]Part{TextPart(text)}, m.Files...)
}

// RemoveQuotations takes out of the text the earlier mails of its thread, which the worker already has.
// A mail that has nothing else stays as it is.
func (m *Mail) RemoveQuotations(earlier []*Letter) {
	known := make([]mailquote.Mail, len(earlier))
	for n, l := range earlier {
		known[n] = mailquote.Mail{Address: l.From, Name: l.FromName, Topic: topicOf(l.Subject), Body: strings.TrimSuffix(l.Text, l.footer), Footer: l.footer}
	}
	if own := mailquote.Strip(m.Text, known); own != "" || len(m.Files) > 0 {
		m.Text = own
	}
}

// LeaveOutIncidental removes the incidental files that the recipient does not take for a skill, and
// returns their names and types. A mail that has nothing else stays as it is.
func (m *Mail) LeaveOutIncidental(recipient *Identity, skill string) (leftOut []string) {
	var kept []Part
	for n, file := range m.Files {
		if slices.Contains(m.Incidental, n) && recipient.Takes(skill, []Part{file}) != nil {
			leftOut = append(leftOut, fmt.Sprintf("%s (%s)", cmp.Or(file.Filename, "a file"), file.ContentType()))
		} else {
			kept = append(kept, file)
		}
	}
	if len(kept) == 0 && m.Subject == "" && m.Text == "" {
		return nil
	}
	m.Files, m.Incidental = kept, nil
	return leftOut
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

// AnyMailSender, in mailSenders, admits every address.
const AnyMailSender = "*"

const (
	maxMailSenders = 1000
	maxMailAddress = 254
	// Addresses stand in labels and commands' variables, so only the plain form is taken: no quotes, no spaces.
	mailDomainForm = `[a-z0-9]([a-z0-9-]*[a-z0-9])?(\.[a-z0-9]([a-z0-9-]*[a-z0-9])?)*`
	mailLocalForm  = "[a-z0-9.!#$%&'*+/=?^_`{|}~-]{1,64}"
)

var (
	mailDomainPattern  = regexp.MustCompile(`^` + mailDomainForm + `$`)
	mailAddressPattern = regexp.MustCompile(`^` + mailLocalForm + `@` + mailDomainForm + `$`)
)

// lowerASCII leaves other letters alone: the Kelvin sign must not become somebody's k.
func lowerASCII(text string) string {
	return strings.Map(func(r rune) rune {
		if r >= 'A' && r <= 'Z' {
			return r + 'a' - 'A'
		}
		return r
	}, text)
}

// ParseMailAddress checks a bare address and returns it in lowercase. A fault is reported at pointer.
func ParseMailAddress(pointer, text string) (string, error) {
	address := lowerASCII(text)
	if len(address) > maxMailAddress || !mailAddressPattern.MatchString(address) {
		return "", Invalid(pointer, "%s is not a plain ASCII mail address such as name@example.com", Quote(text))
	}
	return address, nil
}

// parseMailSenders returns the entries in lowercase and without repeats. A domain may be written with its @.
func parseMailSenders(texts []string) ([]string, error) {
	if len(texts) > maxMailSenders {
		return nil, Invalid("/mailSenders", "has more than the limit of %d items; name a domain instead", maxMailSenders)
	}
	senders := []string{}
	for n, text := range texts {
		entry := strings.TrimPrefix(strings.TrimPrefix(lowerASCII(strings.TrimSpace(text)), "*@"), "@")
		if len(entry) > maxMailAddress || entry != AnyMailSender && !mailDomainPattern.MatchString(entry) && !mailAddressPattern.MatchString(entry) {
			return nil, Invalid(fmt.Sprintf("/mailSenders/%d", n), "%s is not an address (name@example.com), a domain (example.com) or * for anyone", Quote(text))
		}
		if !slices.Contains(senders, entry) {
			senders = append(senders, entry)
		}
	}
	return senders, nil
}

// postmaster is the one mailbox that needs no domain (RFC 5321, section 4.5.1).
const postmaster = "postmaster"

// ParseMailbox reads handle@domain or handle+tag@domain. Unlike elsewhere the
// handle may have any case, as people expect of mail.
func ParseMailbox(address, mailDomain string) (handle, tag string, err error) {
	if lowerASCII(address) == postmaster {
		return postmaster, "", nil
	}
	local, domain, _ := strings.Cut(address, "@")
	if lowerASCII(domain) != mailDomain {
		return "", "", Errorf(NotAdmitted, "this hub is no relay: it takes mail only for addresses at %s", mailDomain)
	}
	handle, tag, _ = strings.Cut(local, "+")
	return lowerASCII(handle), tag, nil
}

// NoMailbox is the one answer for a recipient that does not exist, takes no mail, or takes none from this sender.
func NoMailbox() *Error {
	return Errorf(NotAdmitted, "there is no such mailbox, or it takes no mail from this sender")
}

// AdmitsMail reports why the identity, which may be nil, takes no mail from a lowercase address, or nil.
func (i *Identity) AdmitsMail(address string, newTask bool) error {
	_, domain, _ := strings.Cut(address, "@")
	listed := func(entry string) bool { return entry == AnyMailSender || entry == address || entry == domain }
	if i == nil || !i.MailEnabled || newTask && !i.A2AEnabled || !slices.ContainsFunc(i.MailSenders, listed) {
		return NoMailbox()
	}
	return nil
}

// HoldsMail reports whether a mail must wait for a person, whatever standing rules there are.
func (s *Settings) HoldsMail(mail *MailReceipt, thread MailTrust) bool {
	return mail.Unverified() && (!s.MailAllowUnverified || s.InboundApproval || thread.Proven())
}

// SkillOfTag returns the id of the skill that the tag of handle+tag names, in any case, or "".
func (s *Settings) SkillOfTag(tag string) string {
	if s.Skill(tag) != nil {
		return tag
	}
	for _, skill := range s.Skills {
		if strings.EqualFold(skill.ID, tag) {
			return skill.ID
		}
	}
	return ""
}

// mailNotSigned is the refusal of a mail that could reach a sensitive skill.
func mailNotSigned(t *Task) error {
	if t.Skill == "" {
		return Errorf(SignatureRequired, "%s has a sensitive skill, which mail can never reach; name another skill in the address, as in %s+SKILL", t.Worker, t.Worker)
	}
	return Errorf(SignatureRequired, "the skill %s of %s is sensitive, and mail can never reach it", Quote(t.Skill), t.Worker)
}
