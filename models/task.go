package models

import (
	"slices"
	"strings"
)

// Task is the stored state of a task. Its messages and chunks are rows of their own.
// Its JSON is stored too, as the body of a queued push to an A2A 0.3 client.
type Task struct {
	// Seq orders tasks by creation. It never leaves the hub except inside a page token.
	Seq       int64  `json:"Seq" gorm:"column:seq;primaryKey"`
	ID        string `json:"ID" gorm:"column:id;<-:create"`
	ContextID string `json:"ContextID" gorm:"column:context_id;<-:create"`
	// Requester is a handle, Anonymous or a MailRequester.
	Requester string `json:"Requester" gorm:"column:requester;<-:create"`
	Worker    string `json:"Worker" gorm:"column:worker;<-:create"`
	Skill     string `json:"Skill" gorm:"column:skill;<-:create"`
	Preview   string `json:"Preview" gorm:"column:preview"`
	CreatedAt Time   `json:"CreatedAt" gorm:"column:created_at;<-:create"`
	// ParentID is the task that this one serves, and Depth the number of tasks above it.
	ParentID string `json:"ParentID" gorm:"column:parent_id;<-:create"`
	Depth    int    `json:"Depth" gorm:"column:depth;<-:create"`
	// ByToken says that it was delegated with its parent's task token, so that it is cancelled if its parent does not complete.
	ByToken bool `json:"-" gorm:"column:by_token;<-:create"`
	// BelowTasks and BelowCost are the totals of all that was delegated for it, at any depth. They change without a revision.
	BelowTasks int  `json:"-" gorm:"column:below_tasks;<-:create"`
	BelowCost  Cost `json:"-" gorm:"column:below_cost;<-:create"`
	// Priority and Deadline are as in Timing.
	Priority int  `json:"Priority,omitzero" gorm:"column:priority;<-:create"`
	Deadline Time `json:"Deadline,omitzero" gorm:"column:deadline;<-:create"`
	// Pushed says that the task has had a push configuration, so that no other task pays for looking.
	Pushed bool `json:"Pushed" gorm:"column:pushed;<-:create"`

	// Revision counts the writes to the task. Messages, chunks and events carry
	// the revision that made them, so a task and its rows read as one snapshot
	// without a transaction.
	Revision int   `json:"Revision" gorm:"column:revision"`
	State    State `json:"State" gorm:"column:state"`
	// StatusAt is when the state or its message last changed.
	StatusAt Time `json:"StatusAt" gorm:"column:status_at"`
	// StatusRevision is the revision of the status message, or 0.
	StatusRevision int `json:"StatusRevision" gorm:"column:status_revision"`
	// ChunkRevision is the revision of the latest chunk, or 0.
	ChunkRevision int `json:"ChunkRevision" gorm:"column:chunk_revision"`
	// Size is that of every message and every chunk that still counts: their bytes, and PartOverhead for each part.
	Size int64 `json:"Size" gorm:"column:size"`
	// HeldSize is that of the updates and follow-ups that wait for a person. See CheckRoomToHold.
	HeldSize int64 `json:"-" gorm:"column:held_size"`
	// ActivitySize is the bytes of its activity and actions. They share the limit with Size, and are never loaded with the task.
	ActivitySize int64 `json:"-" gorm:"column:activity_size"`
	// ErasedAt is when its content was erased, if it was.
	ErasedAt Time `json:"-" gorm:"column:erased_at"`
	// Usage is the total that its worker has reported, over all attempts.
	Usage Usage `json:"-" gorm:"embedded"`

	LeaseID        string `json:"LeaseID" gorm:"column:lease_id"`
	LeaseExpiresAt Time   `json:"LeaseExpiresAt" gorm:"column:lease_expires_at"`
	LeaseSeconds   int    `json:"LeaseSeconds" gorm:"column:lease_seconds"`
	// LeaseKeyID is the key that last took or renewed a lease, if one did. It outlasts the lease.
	LeaseKeyID string `json:"-" gorm:"column:lease_key_id"`
	// TokenHash is the hash of the lease's task token, if it has one.
	TokenHash string `json:"-" gorm:"column:token_hash"`
	// LeaseLeft is, in microseconds, what is left of a lease that was restarted after downtime and not renewed since, or 0.
	LeaseLeft int64 `json:"-" gorm:"column:lease_left"`
	// LeaseRevision is the revision after which the chunks are those of the present attempt.
	LeaseRevision int `json:"LeaseRevision" gorm:"column:lease_revision"`
	// Attempt counts the leases since the task last reached an interrupted state.
	Attempt int `json:"Attempt" gorm:"column:attempt"`
	// UnseenRevision is that of the first message that the lease's holder has
	// not been given, or 0.
	UnseenRevision int `json:"UnseenRevision" gorm:"column:unseen_revision"`
	// ByHand says that a person, and no worker, has the task WORKING.
	ByHand bool `json:"ByHand" gorm:"column:by_hand"`
	// AwaitsChildren says that the task is WORKING with no lease, until what was delegated for it returns it to the mailbox.
	AwaitsChildren bool `json:"AwaitsChildren,omitzero" gorm:"column:awaits_children"`
	// AsksFor is the child whose question the task has passed on to its own requester, while that is open.
	AsksFor string `json:"-" gorm:"column:asks_for"`
	// NotBefore keeps a task from being claimed, until a background job clears it. Delay says why, and what DelayNote then holds.
	NotBefore Time   `json:"NotBefore" gorm:"column:not_before"`
	Delay     Delay  `json:"Delay,omitzero" gorm:"column:delay"`
	DelayNote string `json:"-" gorm:"column:delay_note"`
	// Postponements counts the leases that used no attempt, since the task last reached an interrupted state.
	Postponements int `json:"Postponements" gorm:"column:postponements"`
	// Retries counts those that were released for a time, since it last did so or waited for its children.
	Retries int `json:"-" gorm:"column:retries"`

	Trace Trace `json:"-" gorm:"embedded"`
	// StageRevision and StageAt are when its present wait in the mailbox, or attempt, began. Only a task that has spans keeps them.
	StageRevision int  `json:"-" gorm:"column:stage_revision"`
	StageAt       Time `json:"-" gorm:"column:stage_at"`

	// Hold keeps a new task from its worker. Only an approval clears it, so a
	// task that was denied or cancelled while held stays hidden for good.
	Hold Hold `json:"Hold" gorm:"column:hold"`
	// ApprovalID is the pending approval that matters most to the task, and HeldWrite its kind.
	ApprovalID string    `json:"ApprovalID" gorm:"column:approval_id"`
	HeldWrite  WriteKind `json:"HeldWrite" gorm:"column:held_write"`
	// LeasePaused keeps the lease from lapsing while an update under it waits for a person.
	LeasePaused bool `json:"LeasePaused" gorm:"column:lease_paused"`

	// Sensitive says that a message to the task needed a signature, so that every later one does.
	Sensitive bool `json:"Sensitive" gorm:"column:sensitive"`
	// Signer signed the latest of the requester's messages, and is nobody unless all of them were signed.
	Signer Signer `json:"Signer" gorm:"embedded"`
	// MailTrust says how many of the requester's mails were verified.
	MailTrust MailTrust `json:"MailTrust" gorm:"column:mail_trust"`
}

// Party is whom a task waits for.
type Party string

// The parties.
const (
	PartyWorker    Party = "worker"
	PartyRequester Party = "requester"
	PartyApproval  Party = "approval"
	PartyChildren  Party = "children"
)

// WaitingFor says who must act next, or "" when the task is final.
func (t *Task) WaitingFor() Party {
	switch {
	case t.State.Final():
		return ""
	case t.Hold != "" || t.HeldWrite == WriteUpdate || t.HeldWrite == WriteAction || t.HeldWrite == WriteFollowUp && t.State.Interrupted():
		return PartyApproval
	case t.ParentID != "" && t.State.Interrupted() && t.HeldWrite != "": // a cancel too, so that its parent can wait for the decision
		return PartyApproval
	case t.Delay == DelayBudget:
		return PartyApproval
	case t.State.Interrupted():
		return PartyRequester
	case t.AwaitsChildren:
		return PartyChildren
	}
	return PartyWorker
}

// Enter moves the task to a state with no status message. Any state but
// WORKING ends the lease; an interrupted or final one also resets the attempts.
// The time that its sender named outlasts a person's question, and any other delay ends.
func (t *Task) Enter(state State, now Time) {
	t.State, t.StatusAt, t.StatusRevision, t.ByHand, t.AwaitsChildren, t.AsksFor = state, now, 0, false, false, ""
	if t.Delay != DelayRequested || t.NotBefore <= now || state.Final() {
		t.EndDelay()
	}
	if state != Working {
		t.EndLease()
	}
	if state.Final() || state.Interrupted() {
		t.Attempt, t.Postponements, t.Retries = 0, 0, 0
	}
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

// Await sets ApprovalID, HeldWrite and LeasePaused from the task's pending approvals,
// which come oldest first. A lease that is no longer paused is renewed. An action pauses
// none: its asker is still at work, and if it dies another worker should get the task.
func (t *Task) Await(pending []*Approval, now Time) {
	weight := map[WriteKind]int{WriteCancel: 1, WriteCancelTree: 1, WriteFollowUp: 2, WriteAction: 3, WriteUpdate: 4, WriteSend: 5}
	wasPaused := t.LeasePaused
	t.ApprovalID, t.HeldWrite, t.LeasePaused = "", "", false
	for _, a := range pending {
		if weight[a.Write] > weight[t.HeldWrite] {
			t.ApprovalID, t.HeldWrite = a.ID, a.Write
		}
		t.LeasePaused = t.LeasePaused || a.Write == WriteUpdate && a.LeaseID != "" && a.LeaseID == t.LeaseID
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

// TakesLateUsage reports whether the task was cancelled or missed its deadline, and the update has no lease and nothing but usage.
// That is the one update that a finished task takes, since a worker learns of such an end only after it has spent.
func (t *Task) TakesLateUsage(in *UpdateInput) bool {
	onlyUsage := in.Usage != Usage{} && in.Message == nil && len(in.Artifacts)+len(in.Activity) == 0
	stopped := t.State == Canceled || t.State == Failed && t.Overdue(t.StatusAt)
	return stopped && in.State == Working && in.LeaseID == "" && onlyUsage
}

// Finished is the refusal of a write to a final task.
func (t *Task) Finished() *Error {
	return Errorf(TaskFinished, "task %s has finished as %s and cannot change", t.ID, t.State)
}

// CheckWorking refuses an action for a task that no agent is working on.
func (t *Task) CheckWorking() error {
	switch {
	case t.ByHand:
		return Errorf(LeaseLost, "a person has taken task %s up; stop working on it", t.ID)
	case t.AwaitsChildren:
		return Errorf(LeaseLost, "task %s waits for its children; claim it when it returns to the mailbox", t.ID)
	case t.State != Working:
		return Invalid("/taskId", "task %s is %s; claim it, or set it to %s, before asking to act for it", t.ID, t.State, Working)
	}
	return nil
}

// finalMessageBytes is how far past the size limit the message that ends a task may go.
const finalMessageBytes = 4 << 10

// Grow counts more content against the limit for one task.
func (t *Task) Grow(bytes int, limits Limits) error { return t.grow(bytes, 0, limits) }

// GrowToEnd is Grow for the message alone that ends a task, which fits even a full one.
func (t *Task) GrowToEnd(bytes int, limits Limits) error {
	return t.grow(bytes, finalMessageBytes, limits)
}

func (t *Task) grow(bytes int, least int64, limits Limits) error {
	if err := t.checkRoom(bytes, least, 0, limits); err != nil {
		return err
	}
	t.Size += int64(bytes)
	return nil
}

// GrowActivity counts more activity, or less. It has a limit of its own too, which leaves room for the answer.
func (t *Task) GrowActivity(bytes int, limits Limits) error {
	if bytes > 0 && limits.ActivityBytes != 0 && t.ActivitySize+int64(bytes) > limits.ActivityBytes {
		return Errorf(ContextOverflow, "the task's activity would be larger than the limit of %s (--max-activity-size)", FormatBytes(limits.ActivityBytes))
	}
	return t.GrowByAction(bytes, limits)
}

// GrowByAction counts an action. An agent whose activity is full can still ask.
func (t *Task) GrowByAction(bytes int, limits Limits) error {
	if err := t.checkRoom(bytes, 0, 0, limits); err != nil {
		return err
	}
	t.ActivitySize += int64(bytes)
	return nil
}

// CheckRoomToHold refuses a write that would wait for a person, unless it fits beside those that already do.
// They count against no other write, or unapproved content could make a worker fail. toEnd is as in GrowToEnd.
func (t *Task) CheckRoomToHold(bytes int, toEnd bool, limits Limits) error {
	var least int64
	if toEnd {
		least = finalMessageBytes
	}
	return t.checkRoom(bytes, least, t.HeldSize, limits)
}

func (t *Task) checkRoom(bytes int, least, heldSize int64, limits Limits) error {
	if bytes <= 0 || int64(bytes) <= max(limits.TaskBytes-t.Size-heldSize-t.ActivitySize, least) {
		return nil
	}
	held := ""
	if heldSize > 0 {
		held = "; " + FormatBytes(heldSize) + " of it waits for approval"
	}
	return Errorf(ContextOverflow, "the task would be larger than the limit of %s (--max-task-size)%s", FormatBytes(limits.TaskBytes), held)
}

// UnknownTask is the answer for a task that does not exist or that the caller
// may not see. It is the same for both.
func UnknownTask(id string) *Error {
	return Errorf(NotFound, "task %s was not found", Quote(id)).Because(ReasonTaskNotFound)
}

// CheckIDs reports that a message names another task or context than this one, or nil.
func (t *Task) CheckIDs(m *Message) error {
	switch {
	case m.TaskID != "" && m.TaskID != t.ID:
		return Invalid("/message/taskId", "is not the id of this task, %s", t.ID)
	case m.ContextID != "" && m.ContextID != t.ContextID:
		return Invalid("/message/contextId", "is not the context of task %s; leave it out, or send %s", t.ID, Quote(t.ContextID))
	}
	return nil
}

// State is where a task stands.
type State string

// The eight states of A2A.
const (
	Submitted     State = "TASK_STATE_SUBMITTED"
	Working       State = "TASK_STATE_WORKING"
	InputRequired State = "TASK_STATE_INPUT_REQUIRED"
	AuthRequired  State = "TASK_STATE_AUTH_REQUIRED"
	Completed     State = "TASK_STATE_COMPLETED"
	Failed        State = "TASK_STATE_FAILED"
	Canceled      State = "TASK_STATE_CANCELED"
	Rejected      State = "TASK_STATE_REJECTED"
)

var (
	// States lists every state, unfinished ones first.
	States = []State{Submitted, Working, InputRequired, AuthRequired, Completed, Failed, Canceled, Rejected}
	// WorkerStates are those that a worker may give a task.
	WorkerStates = []State{Working, InputRequired, AuthRequired, Completed, Failed, Rejected}
)

// Final reports whether the task can never change again.
func (s State) Final() bool { return s == Completed || s == Failed || s == Canceled || s == Rejected }

// Interrupted reports whether the worker has stopped for an answer.
func (s State) Interrupted() bool { return s == InputRequired || s == AuthRequired }

// Short is the state as A2A 0.3 and the dashboard write it: "input-required".
func (s State) Short() string {
	return strings.ReplaceAll(strings.ToLower(strings.TrimPrefix(string(s), "TASK_STATE_")), "_", "-")
}

// ShortenStates rewrites one of the hub's messages for a person, with each state in its short form.
func ShortenStates(message string) string {
	for _, state := range States {
		message = strings.ReplaceAll(message, string(state), state.Short())
	}
	return message
}

// ParseState reads a state in its long or short form, in any case. Empty text is no state.
func ParseState(pointer, text string) (State, error) {
	short := strings.Replace(State(strings.ToUpper(text)).Short(), "cancelled", "canceled", 1)
	if text == "" || short == "unspecified" {
		return "", nil
	}
	if n := slices.IndexFunc(States, func(s State) bool { return s.Short() == short }); n >= 0 {
		return States[n], nil
	}
	return "", Invalid(pointer, "%s is not a state; the states are %s", Quote(text), join(States))
}
