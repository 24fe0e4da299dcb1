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
	// Fingerprint is set when a signature leaves out Message-ID, which anyone can then change. It is a hash of what was signed.
	Fingerprint string `json:"-"`
}

// AsAnswerTo returns what the signature proves of a mail as the answer to an earlier one. If anyone
// could have added its thread, its signed subject must be that thread's.
func (d DKIM) AsAnswerTo(subject string, earlier *MailInfo) DKIM {
	if d.ThreadUnsigned && earlier != nil && !hasTopic(subject, topicOf(earlier.Subject)) {
		return DKIM{Reason: "the signature does not cover In-Reply-To, and the subject is not the thread's"}
	}
	return d
}

const (
	// replyMark is "Re:" or "Re[2]:", and their like in other languages.
	replyMark = `\pL{1,4}(\[\d+\])?\pZ?[:：]\pZ?`
	// subjectTag is what a mail gateway adds to a subject, such as "[EXTERNAL]".
	subjectTag = `\pZ?(\[[^\]]{1,40}\]|\([^)]{1,40}\)|\{[^}]{1,40}\}|\*+[^*]{1,40}\*+|(?i:external:))[:-]?\pZ?`
)

var (
	// replyPrefix ends at the last reply mark, so that a tag of the writer's own stays in the topic.
	replyPrefix = regexp.MustCompile(`^(` + subjectTag + `|` + replyMark + `)*` + replyMark)
	onlyTags    = regexp.MustCompile(`^(` + subjectTag + `)*$`)
	onlyMarks   = regexp.MustCompile(`^(` + subjectTag + `|` + replyMark + `)*$`)
)

// topicOf returns a subject without what replying has put in front of it.
func topicOf(subject string) string { return replyPrefix.ReplaceAllString(replySubject(subject), "") }

// hasTopic reports whether a subject is the topic, with nothing round it but reply marks and tags.
func hasTopic(subject, topic string) bool {
	subject, topic = strings.ToLower(replySubject(subject)), strings.ToLower(topic)
	if topic == "" {
		return onlyMarks.MatchString(subject)
	}
	for from := 0; ; {
		at := strings.Index(subject[from:], topic)
		if at < 0 {
			return false
		}
		if from += at; onlyMarks.MatchString(subject[:from]) && onlyTags.MatchString(subject[from+len(topic):]) {
			return true
		}
		from++
	}
}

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
	// LeftOut names the incidental files, such as a signature's logo, that the worker does not take.
	LeftOut []string `json:"leftOut,omitempty"`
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
