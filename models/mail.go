package models

import (
	"regexp"
	"strings"

	"github.com/go-json-experiment/json"
)

// MailKey is where the hub puts a MailInfo in the metadata of a message that came by mail.
const MailKey = "parley/mail"

// mailPrefix starts the requester of a task that came by mail. No handle has a colon.
const mailPrefix = "mail:"

// MailRequester is what stands for the sender of a mail wherever a handle would.
func MailRequester(address string) string { return mailPrefix + strings.ToLower(address) }

// MailAddressOf returns the address behind a requester, or "" when it is no sender of mail.
func MailAddressOf(requester string) string {
	if address, ok := strings.CutPrefix(requester, mailPrefix); ok {
		return address
	}
	return ""
}

// MailAddress returns the address that the task came from, or "" when it did not come by mail.
func (t *Task) MailAddress() string { return MailAddressOf(t.Requester) }

// DKIM is what checking a mail's signatures found.
type DKIM struct {
	// Verified says that a signature is valid, covers From, and is aligned with From's domain.
	Verified bool `json:"verified"`
	// Domain made that signature.
	Domain string `json:"domain,omitzero"`
	// Reason says why the mail is not verified.
	Reason string `json:"reason,omitzero"`
	// ThreadUnsigned says that the signature leaves out the headers that make the mail a reply, as some large providers' do.
	ThreadUnsigned bool `json:"-"`
}

// AsAnswerTo returns what the signature proves of a mail as the answer to an earlier one. If anyone
// could have added its thread, its signed subject must be that thread's.
func (d DKIM) AsAnswerTo(subject string, earlier *MailInfo) DKIM {
	topic := func(subject string) string { return replyMarks.ReplaceAllString(replySubject(subject), "") }
	if d.ThreadUnsigned && earlier != nil && !strings.EqualFold(topic(subject), topic(earlier.Subject)) {
		return DKIM{Reason: "the signature does not cover In-Reply-To, and the subject is not the thread's"}
	}
	return d
}

// replyMarks are "Re:" and its like in other languages.
var replyMarks = regexp.MustCompile(`^(\pL{1,4} ?[:：] ?)+`)

// MailSender is the actor behind a mail: its From address, and how far that is proven.
type MailSender struct {
	Address string
	DKIM
}

// MailInfo is what the hub knows of a mail. Message ids have no angle brackets.
type MailInfo struct {
	From    string `json:"from"`
	Subject string `json:"subject"`
	// MessageID is empty for a mail that had none.
	MessageID string `json:"messageId,omitzero"`
	// References are the earlier mails of the thread, oldest first. The last is the one answered.
	References []string `json:"references,omitempty"`
	DKIM       DKIM     `json:"dkim"`
}

// MailInfo returns what the hub noted of the mail that the message came as, or nil.
func (m *Message) MailInfo() *MailInfo {
	var metadata struct {
		Mail *MailInfo `json:"parley/mail"`
	}
	if m.Metadata == nil || json.Unmarshal(m.Metadata, &metadata) != nil {
		return nil
	}
	return metadata.Mail
}

// MailReceipt goes with a message that came as a mail. Only the hub makes one.
type MailReceipt struct {
	Info MailInfo `json:"info"`
	// Digest fingerprints the mail as it was written, whichever task it has joined.
	Digest string `json:"digest"`
	// Thread is the trust in the task that the mail answers, if it answers one.
	Thread MailTrust `json:"thread,omitzero"`
}

// Sender returns who sent the mail.
func (r *MailReceipt) Sender() *MailSender { return &MailSender{r.Info.From, r.Info.DKIM} }

// Unverified reports whether there is a mail, and its From line is all that vouches for it.
func (r *MailReceipt) Unverified() bool { return r != nil && !r.Info.DKIM.Verified }

// MailOrigin is OriginOf for a mail. Unverified mail has ids of its own, so
// that a forger cannot use up the Message-ID of a real one.
func MailOrigin(address, recipient string, verified bool) string {
	origin := MailRequester(address) + ">" + recipient
	if !verified {
		origin += "?"
	}
	return origin
}

// MailTrust says how many of a task's mails DKIM verified. It is empty for any other task.
type MailTrust string

// The degrees of trust.
const (
	MailVerified   MailTrust = "verified"
	MailUnverified MailTrust = "unverified"
	MailMixed      MailTrust = "mixed"
)

// With returns the trust after one more message, which has no receipt unless it is a mail.
func (t MailTrust) With(mail *MailReceipt) MailTrust {
	next := MailVerified
	if mail.Unverified() {
		next = MailUnverified
	}
	switch {
	case mail == nil:
		return t
	case t == "" || t == next:
		return next
	}
	return MailMixed
}

// Proven reports whether the real owner of the address has written in the thread.
func (t MailTrust) Proven() bool { return t == MailVerified || t == MailMixed }
