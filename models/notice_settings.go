package models

import (
	"net/url"
	"slices"
	"strings"
	"time"
)

// NoticeChannel is the way by which a person gets notices.
type NoticeChannel string

// The channels.
const (
	NoticesOff     NoticeChannel = "off"
	NoticesByMail  NoticeChannel = "mail"
	NoticesByNtfy  NoticeChannel = NoticeChannel(FormatNtfy)
	NoticesBySlack NoticeChannel = NoticeChannel(FormatSlack)
)

var noticeChannels = []NoticeChannel{NoticesOff, NoticesByMail, NoticesByNtfy, NoticesBySlack}

// Posts reports whether the channel's notices are posted to an address that the person gives.
func (c NoticeChannel) Posts() bool { return c == NoticesByNtfy || c == NoticesBySlack }

// Quiet is how long after a notice the next one waits, unless it is a reminder.
func (c NoticeChannel) Quiet() time.Duration {
	if c == NoticesByMail {
		return 10 * time.Minute
	}
	return shortestQuiet
}

// NoticeSettings are what a person chose, and how their notices have fared since.
type NoticeSettings struct {
	AccountID string        `gorm:"column:account_id;primaryKey"`
	Channel   NoticeChannel `gorm:"column:channel"`
	// URL is stored as it is, because the hub posts to it. Only its Origin is ever shown.
	URL string `json:"-" gorm:"column:url"`
	// Content lets a notice quote the start of what waits.
	Content bool `gorm:"column:content"`
	// ChosenAt is when the channel and the address were chosen, or 0 for DefaultNoticeSettings.
	ChosenAt Time `gorm:"column:chosen_at"`

	SentAt Time `gorm:"column:sent_at"`
	// FailedAt and LastError are set from a failed attempt until a notice gets through.
	FailedAt  Time   `gorm:"column:failed_at"`
	LastError string `gorm:"column:last_error"`
}

// DefaultNoticeSettings are those of a person who has not chosen. If the hub has a
// relay they are mailed a count of new approvals, and nothing else.
func DefaultNoticeSettings(accountID string) *NoticeSettings {
	return &NoticeSettings{AccountID: accountID, Channel: NoticesByMail}
}

// Chosen reports whether the person has ever saved a choice.
func (s *NoticeSettings) Chosen() bool { return s.ChosenAt != 0 }

// Origin is the address without its user, path and query, any of which may be a secret.
func (s *NoticeSettings) Origin() string { return originOf(s.URL) }

// On reports whether notices are sent, by a hub with or without a relay.
func (s *NoticeSettings) On(mailsOut bool) bool {
	return s.Channel.Posts() || s.Channel == NoticesByMail && mailsOut
}

// NoticeChoice is how a person asks to be told.
type NoticeChoice struct {
	Channel NoticeChannel
	// URL may be empty to keep the address that the same channel has.
	URL     string
	Content bool
	// Test also sends a notice that says only that it works.
	Test bool
}

// Choose checks and makes a change, and describes it for the audit trail. moved says that notices now go elsewhere.
func (s *NoticeSettings) Choose(in NoticeChoice, mailsOut bool, now Time) (changes Changes, moved bool, err error) {
	address, err := s.addressFor(in, mailsOut)
	if err != nil {
		return nil, false, err
	}
	if !s.Chosen() {
		changes = append(changes, ChangeOf("channel", nil, in.Channel))
	} else if in.Channel != s.Channel {
		changes = append(changes, ChangeOf("channel", s.Channel, in.Channel))
	}
	if address != s.URL {
		changes = append(changes, ChangeOf("url", s.Origin(), originOf(address)))
	}
	if moved = len(changes) > 0; moved {
		*s = NoticeSettings{AccountID: s.AccountID, Channel: in.Channel, URL: address, Content: s.Content, ChosenAt: now}
	}
	if in.Content != s.Content {
		changes = append(changes, ChangeOf("content", s.Content, in.Content))
		s.Content = in.Content
	}
	return changes, moved, nil
}

// addressFor checks a choice, and returns the address that it posts to or "".
func (s *NoticeSettings) addressFor(in NoticeChoice, mailsOut bool) (string, error) {
	switch given := strings.TrimSpace(in.URL) != ""; {
	case !slices.Contains(noticeChannels, in.Channel):
		return "", Invalid("/channel", "must be one of %s", join(noticeChannels))
	case in.Channel == NoticesByMail && !mailsOut:
		return "", Invalid("/channel", "this hub cannot send mail, because it runs without --smtp-relay")
	case given && !in.Channel.Posts():
		return "", Invalid("/url", "is only for ntfy and Slack; choose one of those, or leave it empty")
	case in.Channel == NoticesOff && in.Test:
		return "", Invalid("/channel", "choose where to send the test notice")
	case !in.Channel.Posts():
		return "", nil
	case !given && in.Channel == s.Channel:
		return s.URL, nil
	}
	address, err := ParseTargetURL("/url", in.URL)
	if err != nil {
		return "", err
	}
	return address, WebhookFormat(in.Channel).checkURL(address)
}

// checkURL refuses an address that a receiver of the format is sure to refuse.
func (f WebhookFormat) checkURL(address string) error {
	if u, err := url.Parse(address); f == FormatNtfy && (err != nil || strings.Trim(u.Path, "/") == "") {
		return Invalid("/url", "must end with the topic, as in https://ntfy.sh/your-topic")
	}
	return nil
}

// MayChooseNotices reports why the actor has no notices to choose, or nil.
func (a Actor) MayChooseNotices() error {
	if err := a.RequirePerson(); err != nil {
		return err
	}
	if a.Account.Role == Viewer {
		return Errorf(Forbidden, "a viewer decides and answers nothing, so gets no notices")
	}
	return nil
}

// Record notes how an attempt at a notice went.
func (s *NoticeSettings) Record(d *Delivery) {
	if d.Status == DeliveryDelivered {
		s.SentAt, s.FailedAt, s.LastError = d.LastAttemptAt, 0, ""
	} else {
		s.FailedAt, s.LastError = d.LastAttemptAt, d.LastError
	}
}

// NoticeStatus is what a person is shown of their own notices.
type NoticeStatus struct {
	Settings *NoticeSettings
	// MailsOut says that the hub has a relay.
	MailsOut bool
	// NextAttemptAt is set while a notice is in the queue.
	NextAttemptAt Time
}
