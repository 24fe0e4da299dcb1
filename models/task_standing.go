package models

import (
	"cmp"
	"slices"
	"strings"

	"parley/models/internal/waittext"
)

// Wait names the reason why a task is not finished.
type Wait string

// The reasons.
const (
	WaitQueued     Wait = "queued"
	WaitWorkerGone Wait = "worker-gone"
	WaitNoWorker   Wait = "worker-never-seen"
	WaitPerson     Wait = "person"
	WaitPaused     Wait = "paused"
	WaitBusy       Wait = "worker-busy"
	WaitLeased     Wait = "leased"
	WaitUnleased   Wait = "working-without-lease"
	WaitByHand     Wait = "working-by-hand"
	WaitInput      Wait = "input-required"
	WaitAuth       Wait = "auth-required"
	WaitApproval   Wait = "approval"
	WaitChildren   Wait = "children"
	WaitNotBefore  Wait = "not-before"
	WaitReleased   Wait = "released"
	WaitBudget     Wait = "budget"
)

// NeedsPerson reports whether the task stays as it is until somebody does something about it.
func (w Wait) NeedsPerson() bool {
	return !slices.Contains([]Wait{WaitQueued, WaitBusy, WaitLeased, WaitUnleased, WaitChildren, WaitNotBefore, WaitReleased}, w)
}

// MaxAhead is where counting the tasks ahead in a mailbox stops.
const MaxAhead = 100

// Standing says whom an unfinished task waits for, why, and since when.
type Standing struct {
	WaitingFor Party    `json:"waitingFor"`
	Reason     Wait     `json:"reason"`
	Since      Time     `json:"since"`
	Sentence   Sentence `json:"sentence"`
	// Ahead counts, up to MaxAhead, the tasks that a worker gets before this one. It is nil outside the mailbox, and in one whose order is fair.
	Ahead            *int `json:"ahead,omitzero"`
	WorkerLastSeenAt Time `json:"workerLastSeenAt,omitzero"`
	Attempt          int  `json:"attempt,omitzero"`
	LeaseExpiresAt   Time `json:"leaseExpiresAt,omitzero"`
	// ApprovalID is the pending approval, for a caller who may open it.
	ApprovalID string `json:"approvalId,omitzero"`
	// Descendant is the task below this one that holds it up, for a caller who may see one.
	Descendant *Descendant `json:"descendant,omitzero"`
}

// Descendant is an unfinished task that another waits for, and why it is unfinished.
type Descendant struct {
	TaskID string `json:"taskId"`
	Worker string `json:"worker"`
	Reason Wait   `json:"reason"`
	// ApprovalID is as in Standing.
	ApprovalID string `json:"approvalId,omitzero"`
}

// NeedsPerson reports whether the task, or the one that holds it up, stays as it is until somebody does something.
func (s *Standing) NeedsPerson() bool {
	return s.Reason.NeedsPerson() || s.Descendant != nil && s.Descendant.Reason.NeedsPerson()
}

// WaitFor adds what holds up a task that waits for its children: the first of the tasks below it that needs a person, or else the first.
func (s *Standing) WaitFor(below []*TaskView) {
	if len(below) == 0 {
		return
	}
	task := below[max(0, slices.IndexFunc(below, func(t *TaskView) bool { return t.Standing.NeedsPerson() }))]
	s.Descendant = &Descendant{TaskID: task.ID, Worker: task.Record.Worker, Reason: task.Standing.Reason, ApprovalID: task.Standing.ApprovalID}
	s.Sentence = slices.Concat(s.Sentence, Sentence{{Words: " The task for " + task.Record.Worker + " holds it up. "}}, task.Standing.Sentence)
}

// Phrase is some words and, unless it is zero, the time that follows them.
type Phrase struct {
	Words string
	At    Time
}

// Sentence is text whose times a page can show in the reader's zone.
type Sentence []Phrase

func (s Sentence) String() string {
	var text strings.Builder
	for _, phrase := range s {
		text.WriteString(phrase.Words)
		if phrase.At != 0 {
			text.WriteString(phrase.At.Std().Format("2 Jan 15:04 UTC"))
		}
	}
	return text.String()
}

// MarshalText writes the sentence with its times in UTC.
func (s Sentence) MarshalText() ([]byte, error) { return []byte(s.String()), nil }

// Surroundings is what Task.Standing needs besides the task: its worker's presence, its place in the mailbox and its approval.
type Surroundings struct {
	Worker Presence
	Ahead  int
	// Fair says that requesters take turns in the mailbox, so that a task has no fixed place.
	Fair bool
	// Approval is the one that the task's AwaitedApproval names, or nil.
	Approval *Approval
}

// Queued reports whether the task is in its worker's mailbox.
func (t *Task) Queued() bool { return t.State == Submitted && t.Hold == "" }

// AwaitedApproval is the id of the approval that matters most to the task, or "". A budget's is not among the task's own.
func (t *Task) AwaitedApproval() string {
	if t.Delay == DelayBudget {
		return t.DelayNote
	}
	return t.ApprovalID
}

// Standing explains an unfinished task. It is nil for a final one.
func (t *Task) Standing(around Surroundings) *Standing {
	if t.State.Final() {
		return nil
	}
	s := &Standing{WaitingFor: t.WaitingFor(), Reason: t.waitReason(around.Worker), Since: t.StatusAt}
	switch s.Reason {
	case WaitApproval:
		if around.Approval != nil {
			s.Since = around.Approval.CreatedAt
		}
	case WaitQueued, WaitPaused, WaitNoWorker, WaitWorkerGone:
		if s.WorkerLastSeenAt = around.Worker.LastSeenAt; !around.Fair {
			s.Ahead = &around.Ahead
		}
	case WaitLeased:
		s.Attempt, s.LeaseExpiresAt = t.Attempt, t.LeaseExpiresAt
	}
	facts := waittext.Facts[Time]{
		Reason: string(s.Reason), Since: s.Since, Worker: t.Worker, Requester: t.requesterName(),
		NotBefore: t.NotBefore, LeaseExpiresAt: t.LeaseExpiresAt, LastSeenAt: s.WorkerLastSeenAt,
		Attempt: t.Attempt, MaxAttempts: MaxAttempts, Ahead: s.Ahead, MaxAhead: MaxAhead,
		Deadline: t.Deadline, HasDeadline: t.Deadline != 0,
	}
	if s.Reason == WaitReleased && t.DelayNote != "" {
		facts.Because = "it said " + Quote(t.DelayNote)
	}
	if a := around.Approval; s.Reason == WaitBudget && a != nil && a.Status == Denied {
		facts.Reason = "budget-denied"
	} else if a != nil && s.Reason != WaitBudget {
		facts.Because = cmp.Or(facts.Because, a.Reason)
		facts.Held, facts.Decider, facts.HeldAt, facts.HeldFromWorker = a.Write.Noun(), a.Decider(), a.CreatedAt, a.Worker() == a.Sender
	}
	waittext.Write(facts, func(words string, at Time) { s.Sentence = append(s.Sentence, Phrase{words, at}) })
	return s
}

func (t *Task) waitReason(worker Presence) Wait {
	switch {
	case t.Delay == DelayBudget:
		return WaitBudget
	case t.WaitingFor() == PartyApproval:
		return WaitApproval
	case t.AwaitsChildren:
		return WaitChildren
	case t.Delay == DelayRequested && t.Queued():
		return WaitNotBefore
	case t.Delay == DelayReleased && !worker.Paused:
		return WaitReleased
	case t.State == AuthRequired:
		return WaitAuth
	case t.State == InputRequired:
		return WaitInput
	case t.Queued() && t.NotBefore != 0 && !worker.Paused:
		return WaitBusy
	case t.Queued() && worker.Paused:
		return WaitPaused
	case t.Queued() && worker.WorkedByPeople:
		return WaitPerson
	case t.Queued() && worker.Available:
		return WaitQueued
	case t.Queued() && worker.LastSeenAt == 0:
		return WaitNoWorker
	case t.Queued():
		return WaitWorkerGone
	case t.LeaseID != "":
		return WaitLeased
	case t.ByHand:
		return WaitByHand
	}
	return WaitUnleased
}

func (t *Task) requesterName() string {
	if t.Requester == Anonymous {
		return "a caller without a key"
	}
	return cmp.Or(t.MailAddress(), t.Requester)
}
