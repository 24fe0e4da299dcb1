package models

import (
	"slices"
	"strings"
)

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
