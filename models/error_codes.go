package models

import "slices"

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
