package models

import "time"

// Task is the stored state of a task. Its messages and chunks are rows of their own.
type Task struct {
	// Seq orders tasks by creation. It never leaves the hub except inside a page token.
	Seq       int64 `gorm:"primaryKey"`
	ID        string
	ContextID string
	// Requester is a handle, Anonymous or a MailRequester.
	Requester string
	Worker    string
	Skill     string
	Preview   string
	CreatedAt Time
	// ParentID is the task that this one serves, and Depth the number of tasks above it.
	ParentID string
	Depth    int
	// Pushed says that the task has had a push configuration, so that no other task pays for looking.
	Pushed bool

	// Revision counts the writes to the task. Messages, chunks and events carry
	// the revision that made them, so a task and its rows read as one snapshot
	// without a transaction.
	Revision int
	State    State
	// StatusAt is when the state or its message last changed.
	StatusAt Time
	// StatusRevision is the revision of the status message, or 0.
	StatusRevision int
	// ChunkRevision is the revision of the latest chunk, or 0.
	ChunkRevision int
	// Size is the bytes of every message and every chunk that still counts.
	Size int64

	LeaseID        string
	LeaseExpiresAt Time
	LeaseSeconds   int
	// LeaseRevision is the revision after which the chunks are those of the present attempt.
	LeaseRevision int
	// Attempt counts the leases since the task last reached an interrupted state.
	Attempt int
	// UnseenRevision is that of the first message that the lease's holder has
	// not been given, or 0.
	UnseenRevision int
	// ByHand says that a person, and no worker, has the task WORKING.
	ByHand bool
	// NotBefore keeps a task that a busy worker handed back from being claimed, until upkeep clears it.
	NotBefore Time
	// Postponements counts those returns since the task last reached an interrupted state.
	Postponements int

	// Hold keeps a new task from its worker. Only an approval clears it, so a
	// task that was denied or cancelled while held stays hidden for good.
	Hold Hold
	// ApprovalID is the pending approval that matters most to the task, and HeldWrite its kind.
	ApprovalID string
	HeldWrite  WriteKind
	// LeasePaused keeps the lease from lapsing while an update under it waits for a person.
	LeasePaused bool

	// Sensitive says that a message to the task needed a signature, so that every later one does.
	Sensitive bool
	// Signer signed the latest of the requester's messages, and is nobody unless all of them were signed.
	Signer Signer `gorm:"embedded"`
	// MailTrust says how many of the requester's mails were verified.
	MailTrust MailTrust
}

// Lease is a worker's hold on a task.
type Lease struct {
	ID        string `json:"id"`
	ExpiresAt Time   `json:"expiresAt"`
	Attempt   int    `json:"attempt"`
}

// The bounds of a lease.
const (
	DefaultLeaseSeconds = 60
	MaxLeaseSeconds     = 3600
	// MaxAttempts is the number of lapsed leases that fails a task.
	MaxAttempts = 3
)

// Party is whom a task waits for.
type Party string

// The parties.
const (
	PartyWorker    Party = "worker"
	PartyRequester Party = "requester"
	PartyApproval  Party = "approval"
)

// WaitingFor says who must act next, or "" when the task is final.
func (t *Task) WaitingFor() Party {
	switch {
	case t.State.Final():
		return ""
	case t.Hold != "" || t.HeldWrite == WriteUpdate || t.HeldWrite == WriteFollowUp && t.State.Interrupted():
		return PartyApproval
	case t.State.Interrupted():
		return PartyRequester
	}
	return PartyWorker
}

// Lease returns the task's lease.
func (t *Task) Lease() Lease { return Lease{t.LeaseID, t.LeaseExpiresAt, t.Attempt} }

// Lapsed reports whether the task has a lease that has run out.
func (t *Task) Lapsed(now Time) bool {
	return t.LeaseID != "" && !t.LeasePaused && t.LeaseExpiresAt <= now
}

// HasLeasedOutput reports whether the holder of the task's lease has added to its artifacts.
func (t *Task) HasLeasedOutput() bool { return t.LeaseID != "" && t.ChunkRevision > t.LeaseRevision }

// Enter moves the task to a state with no status message. Any state but
// WORKING ends the lease; an interrupted or final one also resets the attempts.
func (t *Task) Enter(state State, now Time) {
	t.State, t.StatusAt, t.StatusRevision, t.NotBefore, t.ByHand = state, now, 0, 0, false
	if state != Working {
		t.EndLease()
	}
	if state.Final() || state.Interrupted() {
		t.Attempt, t.Postponements = 0, 0
	}
}

// StartLease gives the task to a worker.
func (t *Task) StartLease(seconds int, now Time) {
	t.Enter(Working, now)
	t.LeaseID, t.LeaseSeconds, t.LeaseRevision = NewID("lse", now), seconds, t.Revision
	t.Attempt++
	t.RenewLease(now)
}

// RenewLease lets the lease run for its full length again.
func (t *Task) RenewLease(now Time) {
	t.LeaseExpiresAt = now.Add(time.Duration(t.LeaseSeconds) * time.Second)
}

// EndLease forgets the lease. The next claim gets the whole history, so nothing stays unseen.
func (t *Task) EndLease() {
	t.LeaseID, t.LeaseExpiresAt, t.LeaseSeconds, t.LeaseRevision, t.UnseenRevision = "", 0, 0, 0, 0
	t.LeasePaused = false
}

// HoldFor puts a new task under a hold, or with "" releases it to the mailbox.
func (t *Task) HoldFor(hold Hold, now Time) {
	t.Hold = hold
	if hold == HeldBySender {
		t.Enter(AuthRequired, now)
	} else {
		t.Enter(Submitted, now)
	}
}

// Await notes the task's pending approvals, which come oldest first. A lease
// that no longer waits for one starts afresh.
func (t *Task) Await(pending []*Approval, now Time) {
	weight := map[WriteKind]int{WriteCancel: 1, WriteCancelTree: 1, WriteFollowUp: 2, WriteUpdate: 3, WriteSend: 4}
	wasPaused := t.LeasePaused
	t.ApprovalID, t.HeldWrite, t.LeasePaused = "", "", false
	for _, a := range pending {
		if weight[a.Write] > weight[t.HeldWrite] {
			t.ApprovalID, t.HeldWrite = a.ID, a.Write
		}
		t.LeasePaused = t.LeasePaused || a.LeaseID != "" && a.LeaseID == t.LeaseID
	}
	if wasPaused && !t.LeasePaused {
		t.RenewLease(now)
	}
}

// CheckSigner refuses a message to the task that must be signed and is not.
func (t *Task) CheckSigner(worker *Identity, signer Signer) error {
	switch {
	case signer.Signed() || !t.Sensitive && !worker.IsSensitive(t.Skill):
		return nil
	case t.MailAddress() != "":
		return mailNotSigned(t)
	case t.Skill == "":
		return Errorf(SignatureRequired, "%s has a sensitive skill, so a message that names no skill must be signed; sign it, or name another skill in metadata.skillId", t.Worker)
	}
	return Errorf(SignatureRequired, "the skill %s of %s is sensitive, so every message to it must be signed with one of the sender's signing keys", Quote(t.Skill), t.Worker)
}

// CheckAddressee refuses a worker's envelope that is not addressed to the task's requester.
func (t *Task) CheckAddressee(stamp *Stamp) error {
	if stamp != nil && stamp.Recipient != t.Requester {
		return Invalid("/recipient", "must be the requester of task %s, which is %s", t.ID, t.Requester)
	}
	return nil
}

// CheckOpen reports that the task has finished, or nil.
func (t *Task) CheckOpen() error {
	if t.State.Final() {
		return t.Finished().Because(ReasonUnsupported)
	}
	return nil
}

// Finished is the refusal of a write to a final task.
func (t *Task) Finished() *Error {
	return Errorf(TaskFinished, "task %s has finished as %s and cannot change", t.ID, t.State)
}

// CheckLease reports why a worker with that lease id ("" for none) may not write, or nil.
func (t *Task) CheckLease(leaseID string, now Time) error {
	live := t.LeaseID != "" && !t.Lapsed(now)
	switch {
	case leaseID == "" && live:
		return Errorf(LeaseLost, "task %s is leased until %s, and an update needs that leaseId", t.ID, t.LeaseExpiresAt)
	case leaseID != "" && (!live || leaseID != t.LeaseID):
		return Errorf(LeaseLost, "this lease on task %s has lapsed or ended; stop working on it and claim again", t.ID)
	}
	return nil
}

// finalWords is the room past the task limit that is left for saying why a task ends.
const finalWords = 4 << 10

// Grow counts more content against the limit for one task.
func (t *Task) Grow(bytes int, limits Limits) error { return t.grow(bytes, 0, limits) }

// GrowToEnd is Grow for the message alone that ends a task, which fits even a full one.
func (t *Task) GrowToEnd(bytes int, limits Limits) error { return t.grow(bytes, finalWords, limits) }

func (t *Task) grow(bytes int, least int64, limits Limits) error {
	room := max(limits.TaskBytes-t.Size, least)
	if bytes > 0 && int64(bytes) > room {
		return Errorf(ContextOverflow, "the task would be larger than the limit of %s (--max-task-size)", FormatBytes(limits.TaskBytes))
	}
	t.Size += int64(bytes)
	return nil
}

// UnknownTask is the answer for a task that does not exist or that the caller
// may not see. It is the same for both.
func UnknownTask(id string) *Error {
	return Errorf(NotFound, "task %s was not found", Quote(id)).Because(ReasonTaskNotFound)
}
