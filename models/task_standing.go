package models

import (
	"cmp"
	"fmt"
	"strings"
)

// Wait names the reason why a task is not finished.
type Wait string

// The reasons.
const (
	WaitQueued     Wait = "queued"
	WaitWorkerGone Wait = "worker-gone"
	WaitNoWorker   Wait = "worker-never-seen"
	WaitPaused     Wait = "paused"
	WaitBusy       Wait = "worker-busy"
	WaitLeased     Wait = "leased"
	WaitUnleased   Wait = "working-without-lease"
	WaitByHand     Wait = "working-by-hand"
	WaitInput      Wait = "input-required"
	WaitAuth       Wait = "auth-required"
	WaitApproval   Wait = "approval"
)

// NeedsPerson reports whether the task stays as it is until somebody does something about it.
func (w Wait) NeedsPerson() bool {
	return w != WaitQueued && w != WaitBusy && w != WaitLeased && w != WaitUnleased
}

// MaxAhead is where counting the tasks ahead in a mailbox stops.
const MaxAhead = 100

// Standing says whom an unfinished task waits for, why, and since when.
type Standing struct {
	WaitingFor Party    `json:"waitingFor"`
	Reason     Wait     `json:"reason"`
	Since      Time     `json:"since"`
	Sentence   Sentence `json:"sentence"`
	// Ahead counts, up to MaxAhead, the tasks that a worker gets before this one. It is nil outside the mailbox.
	Ahead            *int `json:"ahead,omitzero"`
	WorkerLastSeenAt Time `json:"workerLastSeenAt,omitzero"`
	Attempt          int  `json:"attempt,omitzero"`
	LeaseExpiresAt   Time `json:"leaseExpiresAt,omitzero"`
	// ApprovalID is the pending approval, for a caller who may open it.
	ApprovalID string `json:"approvalId,omitzero"`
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

// Surroundings is what a task's standing depends on besides the task.
type Surroundings struct {
	Worker Presence
	Ahead  int
	// Approval is the one that the task's ApprovalID names, or nil.
	Approval *Approval
}

// Queued reports whether the task is in its worker's mailbox.
func (t *Task) Queued() bool { return t.State == Submitted && t.Hold == "" }

// Standing explains an unfinished task. It is nil for a final one.
func (t *Task) Standing(around Surroundings) *Standing {
	if t.State.Final() {
		return nil
	}
	s := &Standing{WaitingFor: t.WaitingFor(), Since: t.StatusAt}
	switch {
	case s.WaitingFor == PartyApproval:
		s.held(t, around.Approval)
	case t.State == AuthRequired:
		s.begin(WaitAuth, "Waiting for "+t.requesterName()+" to give "+t.Worker+" authorisation")
	case t.State == InputRequired:
		s.begin(WaitInput, "Waiting for "+t.requesterName()+" to answer "+t.Worker+"'s question")
	case t.NotBefore != 0 && !around.Worker.Paused:
		s.begin(WaitBusy, "Waiting for "+t.Worker)
		s.add(", which said that it is busy; the task is offered again at ", t.NotBefore)
	case t.Queued():
		s.queued(t, around)
	case t.LeaseID != "":
		s.Attempt, s.LeaseExpiresAt = t.Attempt, t.LeaseExpiresAt
		s.begin(WaitLeased, "Waiting for "+t.Worker)
		s.add(fmt.Sprintf(", on attempt %d of %d, leased until ", t.Attempt, MaxAttempts), t.LeaseExpiresAt)
	case t.ByHand:
		s.begin(WaitByHand, "Waiting for the person who answers as "+t.Worker)
		s.add("; meanwhile no worker is given the task", 0)
	default:
		s.begin(WaitUnleased, "Waiting for "+t.Worker)
		s.add(", which works without a lease, so the task never returns to the mailbox", 0)
	}
	if a := around.Approval; a != nil && s.Reason != WaitApproval {
		s.add("; a "+a.Write.Noun()+" has waited for "+a.Decider()+" since ", a.CreatedAt)
	}
	s.add(".", 0)
	return s
}

func (t *Task) requesterName() string {
	if t.Requester == Anonymous {
		return "a caller without a key"
	}
	return cmp.Or(t.MailAddress(), t.Requester)
}

func (s *Standing) begin(reason Wait, words string) {
	s.Reason = reason
	s.add(words+" since ", s.Since)
}

func (s *Standing) add(words string, at Time) { s.Sentence = append(s.Sentence, Phrase{words, at}) }

func (s *Standing) held(t *Task, a *Approval) {
	if a == nil {
		s.begin(WaitApproval, "Waiting for a person's approval")
		return
	}
	author := t.requesterName()
	if a.Write == WriteUpdate {
		author = t.Worker
	}
	s.Since = a.CreatedAt
	s.begin(WaitApproval, "Waiting for "+a.Decider()+" to approve the "+a.Write.Noun()+" from "+author)
}

func (s *Standing) queued(t *Task, around Surroundings) {
	s.Ahead, s.WorkerLastSeenAt = &around.Ahead, around.Worker.LastSeenAt
	opening := "Queued for " + t.Worker
	switch {
	case around.Worker.Paused:
		s.begin(WaitPaused, opening)
		s.add(", paused until an admin resumes it", 0)
	case around.Worker.Available:
		s.begin(WaitQueued, opening)
		s.add(", worker online", 0)
	case around.Worker.LastSeenAt == 0:
		s.begin(WaitNoWorker, opening)
		s.add(", no worker has ever connected", 0)
	default:
		s.begin(WaitWorkerGone, opening)
		s.add(", worker last seen ", around.Worker.LastSeenAt)
	}
	if t.Attempt > 0 {
		s.add(fmt.Sprintf(", attempt %d of %d lapsed", t.Attempt, MaxAttempts), 0)
	}
	switch {
	case around.Ahead == 0:
		s.add(", next in line", 0)
	case around.Ahead < MaxAhead:
		s.add(fmt.Sprintf(", %d ahead", around.Ahead), 0)
	default:
		s.add(fmt.Sprintf(", %d or more ahead", MaxAhead), 0)
	}
}
