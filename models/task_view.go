package models

import (
	"fmt"
	"slices"
)

// TaskView is a task as callers see it, in the form of A2A 1.0.
type TaskView struct {
	ID        string     `json:"id"`
	ContextID string     `json:"contextId"`
	Status    TaskStatus `json:"status"`
	// Artifacts is nil when they were not asked for.
	Artifacts []Artifact   `json:"artifacts,omitzero"`
	History   []Message    `json:"history,omitempty"`
	Metadata  TaskMetadata `json:"metadata"`

	// Record is the stored state behind the view. It is not on the wire.
	Record *Task `json:"-"`
	// Standing is set by the hub's AddStanding. It is not part of an A2A task.
	Standing *Standing `json:"-"`
}

// TaskStatus is a state and what the worker said with it.
type TaskStatus struct {
	State     State    `json:"state"`
	Message   *Message `json:"message,omitzero"`
	Timestamp Time     `json:"timestamp"`
}

// TaskMetadata is what the hub adds to a task. Callers cannot set it.
type TaskMetadata struct {
	Requester   string    `json:"parley/requester"`
	Worker      string    `json:"parley/worker"`
	Skill       string    `json:"parley/skill,omitzero"`
	WaitingFor  Party     `json:"parley/waitingFor,omitzero"`
	ApprovalURL string    `json:"parley/approvalUrl,omitzero"`
	MailTrust   MailTrust `json:"parley/dkim,omitzero"`
	Priority    int       `json:"parley/priority,omitzero"`
	// NotBefore is there while the task is not handed out because its sender or its worker named a time.
	NotBefore Time `json:"parley/notBefore,omitzero"`
	Deadline  Time `json:"parley/deadline,omitzero"`
	ErasedAt  Time `json:"parley/erasedAt,omitzero"`
	// Usage is there only for the worker's side.
	Usage Usage `json:"parley/usage,omitzero"`
	Signer
}

// View returns the task with no content.
func (t *Task) View() *TaskView {
	view := &TaskView{
		ID:        t.ID,
		ContextID: t.ContextID,
		Status:    TaskStatus{State: t.State, Timestamp: t.StatusAt},
		Metadata:  TaskMetadata{Requester: t.Requester, Worker: t.Worker, Skill: t.Skill, WaitingFor: t.WaitingFor(), MailTrust: t.MailTrust, Signer: t.Signer},
		Record:    t,
	}
	view.Metadata.Priority, view.Metadata.Deadline, view.Metadata.ErasedAt = t.Priority, t.Deadline, t.ErasedAt
	if t.Delay == DelayRequested && t.Queued() || t.Delay == DelayReleased {
		view.Metadata.NotBefore = t.NotBefore
	}
	return view
}

// HeldNotice is the status message of a held task: it tells a client that shows
// nothing else why nothing happens. It is not part of the history.
func (v *TaskView) HeldNotice() *Message {
	ask := Ask{Hold: v.Record.Hold, Sender: v.Record.Requester, Target: v.Record.Worker}
	return &Message{
		MessageID: v.Record.ApprovalID, TaskID: v.ID, ContextID: v.ContextID, Role: RoleAgent, At: v.Status.Timestamp,
		Parts: []Part{TextPart("This task waits until " + ask.Decider() + " approves it at " + v.Metadata.ApprovalURL)},
	}
}

// ReleasedNotice is the status message of a task that was released for a time: when it is tried again, and why. It is not part of the history.
func (v *TaskView) ReleasedNotice() *Message {
	text := "The worker gave this task back, to try again at " + v.Record.NotBefore.String() + "."
	if v.Record.DelayNote != "" {
		text += " It said: " + v.Record.DelayNote
	}
	return &Message{
		MessageID: fmt.Sprintf("%s.%d.released", v.ID, v.Record.Postponements), TaskID: v.ID, ContextID: v.ContextID, Role: RoleAgent, At: v.Status.Timestamp,
		Parts: []Part{TextPart(text)},
	}
}

// WaitNotice is a status message that says why the task is unfinished and how to follow
// it, after the parts of the one that it has. It is not part of the history.
func (v *TaskView) WaitNotice() *Message {
	notice := &Message{MessageID: fmt.Sprintf("%s.%d.waiting", v.ID, v.Record.Revision), TaskID: v.ID, ContextID: v.ContextID, Role: RoleAgent, At: v.Status.Timestamp}
	if said := v.Status.Message; said != nil {
		notice.Parts, notice.Metadata = slices.Clone(said.Parts), said.Metadata
	}
	var why string
	switch {
	case v.Standing != nil:
		why = v.Standing.Sentence.String()
	case v.Metadata.WaitingFor == PartyApproval:
		why = "It waits for a person's approval."
	case v.Status.State == Working:
		why = v.Metadata.Worker + " is working on it."
	default:
		why = "It is queued for " + v.Metadata.Worker + "."
	}
	notice.Parts = append(notice.Parts, TextPart("The task is not finished, and goes on without this call. "+why+
		" To follow it, call GetTask (in A2A 0.3, tasks/get) with the id "+v.ID+". A new message would not fetch its answer."))
	return notice
}

// Content says how much of a task's content to load. The zero value loads none.
type Content struct {
	// History is the number of latest messages, or AllHistory.
	History   int
	Artifacts bool
	// Status loads the status message even when no history is asked for.
	Status bool
}

// AllHistory asks for every message.
const AllHistory = -1

// WholeTask asks for everything, with the history cut to historyLength when that is given.
func WholeTask(historyLength *int) Content {
	content := Content{History: AllHistory, Artifacts: true, Status: true}
	assign(&content.History, historyLength)
	return content
}

// Step is one line of a task's timeline, after its creation.
type Step struct {
	Seq      int64    `gorm:"column:seq;primaryKey"`
	TaskSeq  int64    `gorm:"column:task_seq"`
	Revision int      `gorm:"column:revision"`
	Kind     StepKind `gorm:"column:kind"`
	// State is the task's state after the step.
	State   State `gorm:"column:state"`
	Attempt int   `gorm:"column:attempt"`
	// Actor names who took the step; it is empty for the hub itself.
	Actor     string `gorm:"column:actor"`
	Detail    string `gorm:"column:detail"`
	CreatedAt Time   `gorm:"column:created_at"`
	// Discarded are the artifacts of the attempt that lapsed in this step.
	Discarded []Artifact `gorm:"-"`
	// DiscardedCut says that reading them stopped at a bound.
	DiscardedCut bool `gorm:"-"`
}

// SetAside reports whether the step took the task from a worker, which discards that attempt's artifacts.
func (s *Step) SetAside() bool {
	return s.Kind == StepLapsed || s.Kind == StepPostponed || s.Kind == StepReleased || s.Kind == StepTakenOver
}

// StepKind says what happened in a step.
type StepKind string

// The kinds of step.
const (
	StepClaimed    StepKind = "claimed"
	StepUpdated    StepKind = "updated"
	StepFollowedUp StepKind = "followed-up"
	StepLapsed     StepKind = "lapsed"
	StepPostponed  StepKind = "postponed"
	StepReleased   StepKind = "released"
	StepTakenOver  StepKind = "taken-over"
	StepSigned     StepKind = "signed"
	StepHeld       StepKind = "held"
	StepDecided    StepKind = "decided"
	StepCanceled   StepKind = "canceled"
	StepOverdue    StepKind = "overdue"
	StepErased     StepKind = "erased"
	// StepAwaiting is a release until the task's children need its worker, and StepWoken its return to the mailbox.
	StepAwaiting StepKind = "awaiting-children"
	StepWoken    StepKind = "woken"
	// What became of a mail to the requester.
	StepMailed      StepKind = "mailed"
	StepMailDelayed StepKind = "mail-delayed"
	StepMailFailed  StepKind = "mail-failed"
)

// Turns are a task's neighbours in its conversation: the tasks of its context that have the same two sides.
type Turns struct {
	// Earlier come oldest first, with their messages and artifacts. Cut says that some, or some of their content, are left out.
	Earlier []*TaskView
	Cut     bool
	// Next is the task after it, or nil.
	Next *Task
}
