package models

import (
	"math/rand/v2"
	"strconv"
	"time"
)

// DeliveryKind says what a delivery's destination is, and so how it is sent.
type DeliveryKind string

// The kinds.
const (
	// DeliverWebhook posts an event to the webhook whose id is the destination.
	DeliverWebhook DeliveryKind = "webhook"
	// DeliverPush posts an update of a task to one of its push configurations.
	DeliverPush DeliveryKind = "push"
	// DeliverMail hands a Letter to the relay. The delivery's body says what the mail is about.
	DeliverMail DeliveryKind = "mail"
	// DeliverNotice posts a Notice to the ntfy topic or Slack webhook that a person chose.
	DeliverNotice DeliveryKind = "notice"
)

// Timeout bounds one attempt at a delivery of this kind.
func (k DeliveryKind) Timeout() time.Duration {
	if k == DeliverMail {
		return MailTimeout
	}
	return DeliveryTimeout
}

// DeliveryStatus is how far a delivery has come.
type DeliveryStatus string

// The statuses.
const (
	DeliveryPending   DeliveryStatus = "pending"
	DeliveryDelivered DeliveryStatus = "delivered"
	DeliveryFailed    DeliveryStatus = "failed"
)

const (
	// DeliveryTimeout bounds one attempt at a webhook call or a push.
	DeliveryTimeout = 15 * time.Second
	// MailTimeout bounds one attempt at a mail. A relay may take this long to accept one (RFC 5321, section 4.5.3.2).
	MailTimeout = 10 * time.Minute
	// DeliveryLease is how long a destination stays with the process that claimed it.
	DeliveryLease = 2 * DeliveryTimeout
	// DeliveryLife is how long a finished webhook call or mail is kept. A finished push is not kept.
	DeliveryLife = 7 * 24 * time.Hour

	// A delivery is given up once it has failed both this long and this often,
	// so that a day on which the hub itself was down is not held against it.
	giveUpAfter    = 24 * time.Hour
	giveUpAttempts = 15
)

// DeliveryBackoff is how long a failing destination is left alone.
var DeliveryBackoff = Backoff{First: 2 * time.Second, Longest: time.Hour}

// Delivery is one queued webhook call, push, mail or notice.
type Delivery struct {
	Seq         int64        `json:"-" gorm:"column:seq;primaryKey"`
	ID          string       `json:"id" gorm:"column:id"`
	Kind        DeliveryKind `json:"-" gorm:"column:kind"`
	Destination string       `json:"-" gorm:"column:destination"`
	// EventID and EventType are those of the event that a webhook call carries.
	EventID   string    `json:"eventId" gorm:"column:event_id"`
	EventType EventType `json:"eventType" gorm:"column:event_type"`
	// Body is the same at every attempt. The stored body of a push or a mail only says what to send.
	Body string `json:"-" gorm:"column:body"`
	// A push of one revision may be several posts, and a loaded batch has a copy of the delivery
	// for each. Posted counts the posts before this one, and MorePosts says that others follow it.
	Posted    int  `json:"-" gorm:"column:posted"`
	MorePosts bool `json:"-" gorm:"-"`

	Status        DeliveryStatus `json:"status" gorm:"column:status"`
	Attempts      int            `json:"attempts" gorm:"column:attempts"`
	LastError     string         `json:"lastError,omitzero" gorm:"column:last_error"`
	CreatedAt     Time           `json:"createdAt" gorm:"column:created_at"`
	LastAttemptAt Time           `json:"lastAttemptAt,omitzero" gorm:"column:last_attempt_at"`
	FinishedAt    Time           `json:"finishedAt,omitzero" gorm:"column:finished_at"`
	// SentAgain says that a later delivery carries the same event, so this one cannot be sent again.
	SentAgain bool `json:"-" gorm:"column:sent_again"`
	// Empty is that of the attempt that was just recorded.
	Empty bool `json:"-" gorm:"-"`
}

// UnsentMail is a mail that the relay has not taken: it is being tried again, or was given up.
type UnsentMail struct {
	*Delivery
	// To is empty when the task, the person or the invitation is gone.
	To string
	// TaskID is set for an answer. Any other mail is an invitation, or else a notice.
	TaskID     string
	Invitation bool
}

// Attempt is what came of trying a delivery once.
type Attempt struct {
	// Error says why it failed, or is "". It is stored and shown, so it holds no secret.
	Error string
	// RetryAfter is how long the receiver asked to be left alone.
	RetryAfter time.Duration
	// Final says that trying again is of no use.
	Final bool
	// Empty says that nothing was sent, because nothing was left to say.
	Empty bool
}

// Record counts an attempt. The last error outlives a later success.
func (d *Delivery) Record(attempt Attempt, now Time) {
	d.Attempts++
	d.LastAttemptAt, d.Empty = now, attempt.Empty
	switch {
	case attempt.Error != "":
		d.LastError = oneLine(attempt.Error, 300)
	case d.MorePosts:
		d.Posted++
	default:
		d.Status, d.FinishedAt = DeliveryDelivered, now
	}
}

// PostID tells a post from every other, and is the same at every attempt.
func (d *Delivery) PostID() string {
	if d.Posted == 0 {
		return d.ID
	}
	return d.ID + "_" + strconv.Itoa(d.Posted)
}

// Lane is the queue state of one destination that has pending deliveries: its lease and its
// back-off. A destination's deliveries are sent one after another.
type Lane struct {
	Destination string       `gorm:"column:destination;primaryKey"`
	Kind        DeliveryKind `gorm:"column:kind"`
	// Owner is whose share of slots and memory the lane uses: the id of the key that made
	// the destination or of the account that chose it, "" for all callers without a key, OwnerMailSenders or OwnerHub.
	Owner string `gorm:"column:owner"`
	// DueAt is when it may next be claimed: the end of a back-off or of a lease.
	DueAt   Time   `gorm:"column:due_at"`
	LeaseID string `gorm:"column:lease_id"`
	// Failures counts the attempts that failed in a row, the first at FailingSince.
	Failures     int  `gorm:"column:failures"`
	FailingSince Time `gorm:"column:failing_since"`
}

// Record backs off after a failed attempt, and reports whether to give up instead.
func (l *Lane) Record(attempt Attempt, now Time) (giveUp bool) {
	if attempt.Error == "" {
		l.Failures, l.FailingSince = 0, 0
		return false
	}
	if l.Failures++; l.Failures == 1 {
		l.FailingSince = now
	}
	l.DueAt = now.Add(DeliveryBackoff.Wait(l.Failures, min(attempt.RetryAfter, DeliveryBackoff.Longest)))
	return attempt.Final || l.Failures >= giveUpAttempts && now.Sub(l.FailingSince) >= giveUpAfter
}

// Target is where a destination is at the moment of sending.
type Target struct {
	URL string
	// Secrets sign or authorize the message, newest first.
	Secrets []string
	// Push is the configuration that a push goes to.
	Push *PushConfig
	// Format is what the receiver of a webhook call or a notice reads.
	Format WebhookFormat
}

// RepliesTo, followed by a task's id, is the destination of the mails to that task's requester.
const RepliesTo = "reply "

// Backoff is the one retry policy: exponential, jittered and bounded.
type Backoff struct {
	// First is the ceiling of the first wait. It doubles with each failure, up to Longest.
	First, Longest time.Duration
}

// RequestBackoff is how a caller repeats a request that may succeed later.
var RequestBackoff = Backoff{First: 500 * time.Millisecond, Longest: 30 * time.Second}

// Wait returns how long to wait after that many failures in a row: from half
// the ceiling to all of it, and never less than the other side asked for.
func (b Backoff) Wait(failures int, retryAfter time.Duration) time.Duration {
	ceiling := b.First
	for ; failures > 1 && ceiling < b.Longest; failures-- {
		ceiling *= 2
	}
	half := min(ceiling, b.Longest) / 2
	return max(half, retryAfter) + rand.N(half+1)
}
