package models

import (
	"errors"
	"fmt"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

// Error is the one error type that callers see. Everything in it is safe to show.
type Error struct {
	Code   Code
	Reason Reason
	Detail string
	// Faults name the fields at fault.
	Faults []Fault
	// RetryAfter is how long to wait before trying again, where that is known.
	RetryAfter time.Duration
	// Choices are the identities that a CALLER_REQUIRED caller may name.
	Choices []string
	// Messages are what a MESSAGE_UNSEEN worker has not read.
	Messages []Message
	// Approval is what the write waits for, or what refused it.
	Approval *Approval
}

// Reason narrows a Code where a surface has an error or advice of its own for the case.
type Reason string

// The reasons, named as in the A2A specification where it has them.
const (
	ReasonMalformedJSON       Reason = "PARSE_ERROR"
	ReasonInputMissing        Reason = "INPUT_MISSING"
	ReasonTaskNotFound        Reason = "TASK_NOT_FOUND"
	ReasonTaskNotCancelable   Reason = "TASK_NOT_CANCELABLE"
	ReasonPushNotSupported    Reason = "PUSH_NOTIFICATION_NOT_SUPPORTED"
	ReasonUnsupported         Reason = "UNSUPPORTED_OPERATION"
	ReasonContentNotSupported Reason = "CONTENT_TYPE_NOT_SUPPORTED"
	ReasonVersionNotSupported Reason = "VERSION_NOT_SUPPORTED"
	// ReasonChanged is a person's form that was made from something which has changed since.
	ReasonChanged Reason = "CHANGED"
	// ReasonResumed is a person's form that was kept while they signed in again.
	ReasonResumed Reason = "RESUMED"
	// ReasonPaused is a write of an identity that is paused.
	ReasonPaused Reason = "IDENTITY_PAUSED"
	// ReasonPartlyApplied is a list of identities that was refused after some of its changes were made.
	ReasonPartlyApplied Reason = "PARTLY_APPLIED"
)

// SentReason returns the reason if it is one that callers are sent beside the code, or "".
func (e *Error) SentReason() Reason {
	if e.Reason == ReasonPaused || e.Reason == ReasonPartlyApplied {
		return e.Reason
	}
	return ""
}

// Fault is one thing wrong with a request, and where: a JSON pointer.
type Fault struct {
	Pointer string `json:"pointer"`
	Detail  string `json:"detail"`
}

// Errorf returns an error with the given code.
func Errorf(code Code, format string, args ...any) *Error {
	return &Error{Code: code, Detail: fmt.Sprintf(format, args...)}
}

// Invalid returns INVALID_INPUT for the field at a JSON pointer.
func Invalid(pointer, format string, args ...any) *Error {
	return &Error{Code: InvalidInput, Faults: []Fault{{pointer, fmt.Sprintf(format, args...)}}}
}

// Because sets the reason.
func (e *Error) Because(reason Reason) *Error {
	e.Reason = reason
	return e
}

// After sets how long the caller should wait.
func (e *Error) After(wait time.Duration) *Error {
	e.RetryAfter = wait
	return e
}

// Message is the detail and every fault as one text.
func (e *Error) Message() string {
	var texts []string
	if e.Detail != "" {
		texts = append(texts, e.Detail)
	}
	for _, f := range e.Faults {
		if f.Pointer == "" {
			texts = append(texts, f.Detail)
		} else {
			texts = append(texts, f.Pointer+": "+f.Detail)
		}
	}
	return strings.Join(texts, "; ")
}

func (e *Error) Error() string { return string(e.Code) + ": " + e.Message() }

// CodeOf returns the code of err: INTERNAL when it has none, and "" for nil.
func CodeOf(err error) Code {
	if e, ok := errors.AsType[*Error](err); ok {
		return e.Code
	}
	if err == nil {
		return ""
	}
	return Internal
}

// HasReason reports whether err is an Error with that reason.
func HasReason(err error, reason Reason) bool {
	e, ok := errors.AsType[*Error](err)
	return ok && e.Reason == reason
}

// Rebase moves the faults of err that lie under one JSON pointer to another,
// for a surface whose request has a different shape from the hub's input.
func Rebase(err error, from, to string) error {
	e, ok := errors.AsType[*Error](err)
	if !ok || len(e.Faults) == 0 {
		return err
	}
	moved := *e
	moved.Faults = slices.Clone(e.Faults)
	for i, f := range moved.Faults {
		if rest, ok := strings.CutPrefix(f.Pointer, from); ok && (rest == "" || rest[0] == '/') {
			moved.Faults[i].Pointer = to + rest
		}
	}
	return &moved
}

// PanicError is a panic that was caught. It is for the log: callers see INTERNAL.
type PanicError struct {
	Value any
	Stack []byte
}

func (e *PanicError) Error() string { return fmt.Sprintf("panic: %v\n%s", e.Value, e.Stack) }

// Catch runs fn and returns its panic as an error. Every goroutine of the hub
// works under it, so that one fault does not end the process.
func Catch(fn func() error) (err error) {
	defer func() {
		if value := recover(); value != nil {
			err = &PanicError{value, debug.Stack()}
		}
	}()
	return fn()
}

// Code names a kind of failure. It is the same on every surface.
type Code string

// The error codes.
const (
	ApprovalRequired  Code = "APPROVAL_REQUIRED"
	InvalidInput      Code = "INVALID_INPUT"
	CallerRequired    Code = "CALLER_REQUIRED"
	Unauthenticated   Code = "UNAUTHENTICATED"
	Forbidden         Code = "FORBIDDEN"
	NotAdmitted       Code = "NOT_ADMITTED"
	SignatureRequired Code = "SIGNATURE_REQUIRED"
	SignatureInvalid  Code = "SIGNATURE_INVALID"
	NotFound          Code = "NOT_FOUND"
	MessageConflict   Code = "MESSAGE_CONFLICT"
	TaskFinished      Code = "TASK_FINISHED"
	LeaseLost         Code = "LEASE_LOST"
	MessageUnseen     Code = "MESSAGE_UNSEEN"
	ReplayDetected    Code = "REPLAY_DETECTED"
	AlreadyExists     Code = "ALREADY_EXISTS"
	ContextOverflow   Code = "CONTEXT_OVERFLOW"
	AgentBusy         Code = "AGENT_BUSY"
	RateLimited       Code = "RATE_LIMITED"
	Internal          Code = "INTERNAL"
	Unavailable       Code = "UNAVAILABLE"
)

// CatalogueEntry describes one code.
type CatalogueEntry struct {
	Code   Code
	Status int
	Title  string
	// Retryable says whether the same request, unchanged, may succeed later.
	Retryable bool
	// Advice says what the caller should do next.
	Advice string
}

// Catalogue lists every code.
var Catalogue = []CatalogueEntry{
	{ApprovalRequired, 202, "Waiting for approval", false, "A person must decide. Wait, then repeat the same request to learn the outcome; do not reword it."},
	{InvalidInput, 400, "Invalid input", false, "Correct the named field and send again."},
	{CallerRequired, 400, "Caller required", false, "Name the identity that acts with callerHandle."},
	{Unauthenticated, 401, "Not authenticated", false, "Send a key that has not expired or been revoked."},
	{Forbidden, 403, "Forbidden", false, "Ask an admin for what the message says is missing."},
	{NotAdmitted, 403, "Not admitted", false, "The recipient does not take this sender's tasks. Ask its owner."},
	{SignatureRequired, 403, "Signature required", false, "Sign the message with one of the sender's signing keys."},
	{SignatureInvalid, 403, "Signature invalid", false, "Sign exactly what is sent, with a key that an admin registered."},
	{NotFound, 404, "Not found", false, "Check the handle or id; do not guess another. What you may not see is also not found."},
	{MessageConflict, 409, "Message conflict", false, "This id already names other content. Look at the earlier request; give a new message a new id."},
	{TaskFinished, 409, "Task finished", false, "Stop working on this task. To go on, send a new task in the same context."},
	{LeaseLost, 409, "Lease lost", false, "Stop working on this task and claim again."},
	{MessageUnseen, 409, "Message unseen", false, "Read the messages that come with this error, then update again."},
	{ReplayDetected, 409, "Replay detected", false, "Check the clock, then sign again with the present time and a new nonce."},
	{AlreadyExists, 409, "Already exists", false, "Use the one that exists, or choose another name."},
	{ContextOverflow, 413, "Too large", false, "Send less: split the content, or pass a file by its URL."},
	{AgentBusy, 429, "Agent busy", true, "Wait for Retry-After, then repeat the same request."},
	{RateLimited, 429, "Too many requests", true, "Wait for Retry-After, then repeat the same request."},
	{Internal, 500, "Internal error", true, "Repeat the same request with back-off. Give the request id to the hub's operator if it lasts."},
	{Unavailable, 503, "Unavailable", true, "Repeat the same request with back-off."},
}

// Entry returns the code's catalogue entry, or INTERNAL's for an unknown code.
func (c Code) Entry() CatalogueEntry {
	if i := slices.IndexFunc(Catalogue, func(e CatalogueEntry) bool { return e.Code == c }); i >= 0 {
		return Catalogue[i]
	}
	return Internal.Entry()
}
