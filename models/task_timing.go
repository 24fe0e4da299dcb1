package models

import (
	"cmp"
	"math"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
)

// The keys of a first message's metadata that say when its task runs.
const (
	PriorityKey  = "parley/priority"
	NotBeforeKey = "parley/notBefore"
	DeadlineKey  = "parley/deadline"
)

var timingKeys = []string{PriorityKey, NotBeforeKey, DeadlineKey}

// MaxPriority is the highest priority, and its negative the lowest.
const MaxPriority = 10

// Timing is when a sender wants its task to run. The zero value is as soon as its turn comes, however long that takes.
type Timing struct {
	// Priority orders a mailbox, the higher first.
	Priority int
	// NotBefore is the earliest time at which a worker gets the task.
	NotBefore Time
	// Deadline is when the task fails, if it is unfinished.
	Deadline Time
}

// readTiming reads the timing in a message's metadata. A number may come as text, and null or empty text is no value.
func readTiming(metadata map[string]JSON) (timing Timing, err error) {
	if text := scalarText(metadata[PriorityKey]); text != "" {
		number, err := strconv.ParseFloat(text, 64) // clients that keep metadata as protobuf write 5.0
		if err != nil || number != math.Trunc(number) || math.Abs(number) > MaxPriority {
			return timing, Invalid(metadataPointer(PriorityKey), "must be a whole number from %d to %d", -MaxPriority, MaxPriority)
		}
		timing.Priority = int(number)
	}
	readTime := func(key string, into *Time) error {
		if text := scalarText(metadata[key]); text != "" {
			if err := into.UnmarshalText([]byte(text)); err != nil {
				return Invalid(metadataPointer(key), "%v", err)
			}
			*into = cmp.Or(*into, 1) // the year 1 is long ago, not never
		}
		return nil
	}
	return timing, cmp.Or(readTime(NotBeforeKey, &timing.NotBefore), readTime(DeadlineKey, &timing.Deadline))
}

// scalarText returns a string's content, nothing for null, and any other value as it is written.
func scalarText(value JSON) string {
	var text string
	if json.Unmarshal(value, &text) != nil {
		text = string(value)
	}
	return strings.TrimSpace(text)
}

// Timing returns the timing that a checked message asks for.
func (m Message) Timing() Timing {
	metadata, _ := members("", m.Metadata, math.MaxInt) // checked before
	timing, _ := readTiming(metadata)
	return timing
}

// WithTiming returns the message with that timing in its metadata, in place of any that it had.
func (m Message) WithTiming(timing Timing) (_ Message, err error) {
	for key, value := range map[string]any{PriorityKey: timing.Priority, NotBeforeKey: timing.NotBefore, DeadlineKey: timing.Deadline} {
		if value == 0 || value == Time(0) {
			value = nil
		}
		if m, err = m.withMetadata(key, value, math.MaxInt); err != nil {
			return m, err
		}
	}
	if string(m.Metadata) == "{}" {
		m.Metadata = nil
	}
	return m, nil
}

// CheckFollowUp refuses a timing in a message to a task that exists.
func (t Timing) CheckFollowUp() error {
	if t != (Timing{}) {
		return Invalid("/message/metadata", "only a task's first message can have %s", join(timingKeys))
	}
	return nil
}

// SetTiming gives a new task its priority and deadline. parent is the task that it serves, or nil.
func (t *Task) SetTiming(timing Timing, parent *Task) error {
	t.Priority, t.Deadline = timing.Priority, timing.Deadline
	if parent != nil && parent.Deadline != 0 {
		t.Deadline = min(parent.Deadline, cmp.Or(t.Deadline, parent.Deadline))
	}
	switch {
	case t.Priority > 0 && t.Requester == Anonymous:
		return Invalid(metadataPointer(PriorityKey), "cannot be above 0 for a sender without a key")
	case timing.Deadline != 0 && timing.Deadline <= t.CreatedAt:
		return Invalid(metadataPointer(DeadlineKey), "%s has passed", timing.Deadline)
	case t.Overdue(timing.NotBefore):
		return Invalid(metadataPointer(NotBeforeKey), "must be before the task's deadline, %s", t.Deadline)
	}
	return nil
}

// Overdue reports whether the task has a deadline, and that has come by a time.
func (t *Task) Overdue(at Time) bool { return t.Deadline != 0 && t.Deadline <= at }

// Delay says why a task in the mailbox is not handed out yet. It is empty for one that
// a busy worker handed back, and for one that a person is asked whether to fail.
type Delay string

// The delays.
const (
	// DelayRequested is the sender's own wish.
	DelayRequested Delay = "requested"
	// DelayReleased is a worker's, whose reason is the task's DelayNote.
	DelayReleased Delay = "released"
	// DelayBudget waits for the approval whose id is the task's DelayNote.
	DelayBudget Delay = "budget"
)

// DelayUntil keeps a task in the mailbox from being claimed until a time.
func (t *Task) DelayUntil(at Time, delay Delay, note string) {
	t.NotBefore, t.Delay, t.DelayNote = at, delay, note
}

// EndDelay lets the task be claimed.
func (t *Task) EndDelay() { t.DelayUntil(0, "", "") }

// CheckDue keeps a worker from taking up, without a claim, a task that its sender or a budget holds back.
func (t *Task) CheckDue(now Time) error {
	switch {
	case t.Delay == DelayRequested && t.NotBefore > now:
		return Errorf(Forbidden, "task %s is not to be started before %s", t.ID, t.NotBefore)
	case t.Delay == DelayBudget:
		return Errorf(Forbidden, "task %s waits for a person, because a budget is used up", t.ID)
	}
	return nil
}

// Order says in which order a mailbox hands out its tasks.
type Order string

// The orders.
const (
	// OrderOldest is the highest priority first, and then the oldest.
	OrderOldest Order = "oldest"
	// OrderFair lets the requesters take turns, and orders the tasks of each as OrderOldest does.
	OrderFair Order = "fair"
)

func (o Order) check() error {
	if o != OrderOldest && o != OrderFair {
		return Invalid("/order", "must be %s or %s", OrderOldest, OrderFair)
	}
	return nil
}
