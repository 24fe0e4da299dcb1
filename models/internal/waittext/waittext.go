// Package waittext writes the sentence that says why a task is not finished.
package waittext

import (
	"fmt"
	"strings"
)

// Facts are what the sentence is made of. T is the caller's type for times.
type Facts[T any] struct {
	// Reason is a key of sentences.
	Reason, Worker, Requester                    string
	Since, NotBefore, LeaseExpiresAt, LastSeenAt T
	Attempt, MaxAttempts, MaxAhead               int
	// Ahead is nil for a task that is not in a mailbox.
	Ahead *int
	// Held names the write that waits for Decider since HeldAt, or is "".
	Held, Decider  string
	HeldAt         T
	HeldFromWorker bool
	// Because is a clause that says more of the reason, or "".
	Because     string
	Deadline    T
	HasDeadline bool
}

// sentences has, for each reason, the words before and after "since TIME".
var sentences = map[string][2]string{
	"queued":                {"Queued for {worker}", ", worker online"},
	"paused":                {"Queued for {worker}", ", paused until an admin resumes it"},
	"worker-never-seen":     {"Queued for {worker}", ", no worker has ever connected"},
	"person":                {"Waiting for a person to answer as {worker}"},
	"worker-gone":           {"Queued for {worker}", ", worker last seen "},
	"worker-busy":           {"Waiting for {worker}", ", which said that it is busy; the task is offered again at "},
	"leased":                {"Waiting for {worker}", ", on {attempt}, leased until "},
	"working-without-lease": {"Waiting for {worker}", ", which works without a lease, so the task never returns to the mailbox"},
	"working-by-hand":       {"Waiting for the person who answers as {worker}", "; meanwhile no worker is given the task"},
	"input-required":        {"Waiting for {requester} to answer {worker}'s question"},
	"auth-required":         {"Waiting for {requester} to give {worker} authorisation"},
	"approval":              {"Waiting for a person's approval"},
	"children":              {"Waiting for {worker}'s delegated tasks"},
	"not-before":            {"Queued for {worker}", ", and not to be started before "},
	"released":              {"Waiting for {worker}", ", which gave the task back to try again at "},
	"budget":                {"Queued for {worker}", ", but a budget is used up, so it waits until a person allows more"},
	"budget-denied":         {"Queued for {worker}", ", but a budget is used up and a person has denied more; it is looked at again at "},
}

// Write calls add for each phrase in turn: some words, and the time that follows them or the zero T.
func Write[T any](f Facts[T], add func(words string, at T)) {
	var none T
	attempt := fmt.Sprintf("attempt %d of %d", f.Attempt, f.MaxAttempts)
	fill := strings.NewReplacer("{worker}", f.Worker, "{requester}", f.Requester, "{attempt}", attempt).Replace
	opening, ending := fill(sentences[f.Reason][0]), fill(sentences[f.Reason][1])
	if f.Reason == "approval" && f.Held != "" {
		author := f.Requester
		if f.HeldFromWorker {
			author = f.Worker
		}
		opening = "Waiting for " + f.Decider + " to approve the " + f.Held + " from " + author
		if f.Held == "action" { // its asker's own supervisor decides, so the asker is named already
			opening = "Waiting for " + f.Decider + " to approve an action"
		}
	}
	add(opening+" since ", f.Since)
	if ending != "" {
		add(ending, map[string]T{
			"worker-gone": f.LastSeenAt, "leased": f.LeaseExpiresAt,
			"worker-busy": f.NotBefore, "not-before": f.NotBefore, "released": f.NotBefore, "budget-denied": f.NotBefore,
		}[f.Reason])
	}
	if f.Because != "" {
		add("; "+f.Because, none)
	}
	if f.Ahead != nil {
		if f.Attempt > 0 {
			add(", "+attempt+" lapsed", none)
		}
		add(placeInLine(*f.Ahead, f.MaxAhead), none)
	}
	if f.Reason != "approval" && f.Held != "" {
		add("; a "+f.Held+" has waited for "+f.Decider+" since ", f.HeldAt)
	}
	if f.HasDeadline {
		add("; its deadline is ", f.Deadline)
	}
	add(".", none)
}

func placeInLine(ahead, most int) string {
	switch {
	case ahead == 0:
		return ", next in line"
	case ahead < most:
		return fmt.Sprintf(", %d ahead", ahead)
	}
	return fmt.Sprintf(", %d or more ahead", most)
}
