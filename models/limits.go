package models

import (
	"fmt"
	"time"
)

// Limits bound what callers may ask of a hub. Zero turns off a rate, the backlog, the
// longest wait, and the limits on activity, actions, held writes, connections, key requests, granted keys, rules and the number of schedules.
type Limits struct {
	BodyBytes int64
	TaskBytes int64
	JSONDepth int
	Parts     int
	Skills    int
	// ApplyFields is how many fields and items a list of identities to apply may have.
	ApplyFields int
	// MCPTextBytes is the longest result of /mcp/text.
	MCPTextBytes int
	// Delegation is how many tasks may stand above a task.
	Delegation int
	// Backlog is how many tasks may wait for one identity, and how many writes from one sender to it may wait for a person.
	Backlog int
	// KeyRate and AddressRate are requests a second: of one key, and of one
	// address without a key.
	KeyRate     float64
	AddressRate float64
	// MaxWait is the longest that a send waits for its task.
	MaxWait time.Duration
	// ApprovalLife is how long a held write waits for a decision.
	ApprovalLife time.Duration
	// ActivityBytes is how much of a task's size may be activity.
	ActivityBytes int64
	// PendingActions and ActionsPerHour bound what one identity asks to do.
	PendingActions int
	ActionsPerHour int
	// HeldPerTask is how many writes of one kind to one task may wait for a person.
	HeldPerTask int
	// Connections is how many streams, sockets and waiting requests one caller may have.
	Connections int
	// KeyRequests is how many unanswered device codes are kept, and how many OAuth registrations that got no key.
	KeyRequests int
	// GrantedKeys is how many live keys one person may have granted.
	GrantedKeys int
	// AccessTokenLife is how long an OAuth access token works.
	AccessTokenLife time.Duration
	// Passkeys is how many passkeys one person may have. Zero is no limit.
	Passkeys int
	// PendingSignIns is how many unanswered passkey challenges and company sign-ins of one person or address are kept. Zero is no limit.
	PendingSignIns int
	// Rules is how many rules one identity may have, beside its standing ones.
	Rules int
	// Schedules is how many schedules one identity may have, and ScheduleBytes how large the message of one may be.
	Schedules     int
	ScheduleBytes int64
}

// DefaultLimits are the limits of a hub that was given none.
func DefaultLimits() Limits {
	return Limits{
		BodyBytes:    16 << 20,
		TaskBytes:    64 << 20,
		MCPTextBytes: 20_000,
		JSONDepth:    64,
		Parts:        256,
		Skills:       64,
		ApplyFields:  500_000,
		Delegation:   16,
		Backlog:      10_000,
		KeyRate:      500,
		AddressRate:  10,
		MaxWait:      55 * time.Second,
		ApprovalLife: 24 * time.Hour,

		KeyRequests:     1000,
		GrantedKeys:     200,
		AccessTokenLife: time.Hour,

		ActivityBytes:  32 << 20,
		PendingActions: 100,
		ActionsPerHour: 1000,
		HeldPerTask:    200,
		Connections:    1000,
		Passkeys:       20,
		PendingSignIns: 100,
		Rules:          1000,
		Schedules:      100,
		ScheduleBytes:  256 << 10,
	}
}

// CheckPendingActions refuses to hold one more action of an identity that has that many pending.
func (l Limits) CheckPendingActions(asker string, pending int64) error {
	if l.PendingActions != 0 && pending >= int64(l.PendingActions) {
		return Errorf(AgentBusy, "%s already has the limit of %d actions waiting for a person (--max-pending-actions)", asker, l.PendingActions).After(time.Minute)
	}
	return nil
}

// CheckRecentActions refuses one more action of an identity that has asked for that many in the last hour.
func (l Limits) CheckRecentActions(asker string, recent int64) error {
	if l.ActionsPerHour != 0 && recent >= int64(l.ActionsPerHour) {
		return Errorf(RateLimited, "%s has asked for the limit of %d actions in an hour (--max-actions-per-hour)", asker, l.ActionsPerHour).After(time.Minute)
	}
	return nil
}

// CheckPasskeys refuses that many passkeys for one person.
func (l Limits) CheckPasskeys(count int) error {
	if l.Passkeys != 0 && count > l.Passkeys {
		return Errorf(Forbidden, "you already have the limit of %d passkeys (--max-passkeys); remove one first", l.Passkeys)
	}
	return nil
}

// CheckRules refuses that many rules for one identity.
func (l Limits) CheckRules(identity string, count int) error {
	if l.Rules != 0 && count > l.Rules {
		return Overflow("", "%s would have more than the limit of %d rules (--max-rules)", identity, l.Rules)
	}
	return nil
}

// CheckSchedules refuses that many schedules for one identity.
func (l Limits) CheckSchedules(identity string, count int) error {
	if l.Schedules != 0 && count > l.Schedules {
		return Overflow("", "%s would have more than the limit of %d schedules (--max-schedules)", identity, l.Schedules)
	}
	return nil
}

// Overflow returns CONTEXT_OVERFLOW for the field at a JSON pointer.
func Overflow(pointer, format string, args ...any) *Error {
	err := Invalid(pointer, format, args...)
	err.Code = ContextOverflow
	return err
}

// BodyTooLarge is the refusal of a request past BodyBytes.
func (l Limits) BodyTooLarge() *Error {
	return Errorf(ContextOverflow, "the request body is larger than the limit of %s (--max-body)", FormatBytes(l.BodyBytes))
}

// FormatBytes writes a size as people read it: "512 B", "1.5 KiB", "16 MiB".
func FormatBytes(n int64) string {
	size, unit := float64(n), "B"
	for _, next := range []string{"KiB", "MiB", "GiB"} {
		if size < 1024 {
			break
		}
		size, unit = size/1024, next
	}
	if size == float64(int64(size)) {
		return fmt.Sprintf("%d %s", int64(size), unit)
	}
	return fmt.Sprintf("%.1f %s", size, unit)
}

// Retention says for how long each kind of record is kept. Zero keeps it for ever.
type Retention struct {
	// Tasks counts from when a task finished. An unfinished one is never deleted.
	Events, Tasks, Audit time.Duration
}

// Bound limits a read of messages or chunks. Reading stops after the row that uses up either part.
type Bound struct {
	Rows  int
	Bytes int
}

// Spend takes one row of that size out of the bound.
func (b *Bound) Spend(bytes int) { b.Rows, b.Bytes = b.Rows-1, b.Bytes-bytes }

// Spent reports whether nothing more may be read.
func (b *Bound) Spent() bool { return b.Rows <= 0 || b.Bytes <= 0 }
