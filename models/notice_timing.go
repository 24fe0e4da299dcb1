package models

import "time"

const (
	// A notice waits until nothing new has come for burstGap, but no longer than longestBurst.
	burstGap     = 2 * time.Second
	longestBurst = 15 * time.Second
	// shortestQuiet is the least time between two notices to one person.
	shortestQuiet = time.Minute
	// longestWarning bounds how long before its expiry an approval is due a reminder.
	longestWarning = 30 * time.Minute
)

// Waiter is something that waits for a person: a pending approval, or a task of an identity that people work.
type Waiter struct {
	// ID is that of the approval or the task.
	ID string
	// Ask is an approval's. A task has only a Target, which is the identity that must answer.
	Ask
	// Since is when it began to wait, when an approval was edited, or when a task that a person has taken up got a follow-up.
	Since Time
	// ExpiresAt is 0 for a task.
	ExpiresAt       Time
	FirstApproverID string
}

// IsTask reports whether it waits for an answer, and not for a decision.
func (w *Waiter) IsTask() bool { return w.Hold == "" }

// warning is how long before its expiry an approval is due a reminder: a quarter of its life, at most.
func (w *Waiter) warning() time.Duration { return min(w.ExpiresAt.Sub(w.Since)/4, longestWarning) }

// inReminder reports whether a reminder at that time covers the approval. It covers
// those that would soon be due one too, so that a burst of approvals gets one reminder.
func (w *Waiter) inReminder(at Time) bool {
	return !w.IsTask() && at >= w.ExpiresAt.Add(-2*w.warning())
}

// Concerning returns those of the waiters that the account may now decide or answer, and is to hear of.
func (s *NoticeSettings) Concerning(account *Account, waiters []*Waiter) (own []*Waiter) {
	if !account.CanSignIn() {
		return nil
	}
	person := Actor{Account: account, Surface: SurfaceBrowser}
	answers, err := person.Scope(PermUpdate)
	for _, w := range waiters {
		if w.IsTask() && s.Chosen() && err == nil && answers.Has(w.Target) || !w.IsTask() && account.Decides(w.Ask) && w.FirstApproverID != account.ID {
			own = append(own, w)
		}
	}
	return own
}

// NoticeMark is how far a person has been told.
type NoticeMark struct {
	// Newest has, for each queue that had waiters, the Since of the newest in microseconds. A queue that is not here is
	// all new, however old its waiters are: its identity was paused, say, or the person did not answer for it.
	Newest map[string]int64 `json:"newest,omitempty"`
	// UpTo stands for Newest, to the millisecond and for every queue, in a notice that schema 1 stored.
	UpTo Time `json:"upTo,omitzero"`
	// RemindedAt is the time of their latest reminder.
	RemindedAt Time `json:"remindedAt,omitzero"`
}

// queue names the waiter's kind and identity.
func (w *Waiter) queue() string { return string(w.Hold) + " " + w.handle() }

func (m NoticeMark) isNew(w *Waiter) bool {
	return w.Since > max(Time(m.Newest[w.queue()]), m.UpTo.Add(time.Millisecond-time.Microsecond))
}

// NextMark returns how far a notice would tell the person now, and whether one is due.
// own is what concerns them, and sentAt when their last notice left the queue.
func (s *NoticeSettings) NextMark(told NoticeMark, sentAt Time, own []*Waiter, now Time) (next NoticeMark, due bool) {
	next = NoticeMark{Newest: map[string]int64{}, RemindedAt: told.RemindedAt}
	firstNew, lastNew := now, Time(0)
	for _, w := range own {
		if next.Newest[w.queue()] = max(next.Newest[w.queue()], int64(w.Since)); told.isNew(w) {
			firstNew, lastNew = min(firstNew, w.Since), max(lastNew, w.Since)
		}
		if s.Chosen() && !w.IsTask() && now >= w.ExpiresAt.Add(-w.warning()) && !w.inReminder(told.RemindedAt) {
			next.RemindedAt = now
		}
	}
	quiet := now.Sub(sentAt)
	burstOver := lastNew != 0 && (now.Sub(lastNew) >= burstGap || now.Sub(firstNew) >= longestBurst)
	return next, next.RemindedAt != told.RemindedAt && quiet >= shortestQuiet || burstOver && quiet >= s.Channel.Quiet()
}

// News returns what a notice that takes a person from one mark to the next has to
// tell of the waiters that are left: whether any is new, and those that expire soon.
func (m NoticeMark) News(next NoticeMark, own []*Waiter) (anyNew bool, expiring []*Waiter) {
	for _, w := range own {
		anyNew = anyNew || m.isNew(w)
		if w.inReminder(next.RemindedAt) && !w.inReminder(m.RemindedAt) {
			expiring = append(expiring, w)
		}
	}
	return anyNew, expiring
}
