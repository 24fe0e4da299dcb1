package hub

import (
	"slices"
	"sync"

	"parley/models"
)

// topic is something a reader can be woken for.
type topic struct {
	kind topicKind
	name string
}

type topicKind int

const (
	anything      topicKind = iota
	aboutTask               // an event of the task with that id
	aboutApproval           // an event of the approval with that id
	anyApproval             // an event of any approval
	addressedTo             // an event for that handle's keys
	involving               // an event in which that handle is on either side
	mailboxOf               // a task for that handle to claim; wakes one listener only
	firstUseOf              // the first call with the key of that id
)

// bell wakes the readers that an event concerns. It carries nothing: whoever
// is woken reads the database, so a spare wake-up is harmless and a slow
// reader holds up nobody.
type bell struct {
	mu        sync.Mutex
	listeners map[topic][]*listener
	// cursor is that of the last event up to which every one has been rung.
	cursor int64
}

type listener struct {
	bell   *bell
	topics []topic
	rung   chan struct{}
}

func newBell() *bell { return &bell{listeners: map[topic][]*listener{}} }

func (b *bell) listen(topics ...topic) *listener {
	l := &listener{bell: b, topics: topics, rung: make(chan struct{}, 1)}
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, t := range topics {
		b.listeners[t] = append(b.listeners[t], l)
	}
	return l
}

// ring reports whether the listener was not already due to wake.
func (l *listener) ring() bool {
	select {
	case l.rung <- struct{}{}:
		return true
	default:
		return false
	}
}

func (l *listener) close() {
	b := l.bell
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, t := range l.topics {
		b.listeners[t] = slices.DeleteFunc(b.listeners[t], func(other *listener) bool { return other == l })
		if len(b.listeners[t]) == 0 {
			delete(b.listeners, t)
		}
		if t.kind == mailboxOf && len(l.rung) > 0 {
			b.wake(t) // a task is waiting and this claim will not take it
		}
	}
}

func (b *bell) wake(t topic) {
	for _, l := range b.listeners[t] {
		if l.ring() && t.kind == mailboxOf {
			return
		}
	}
}

func (b *bell) announce(event *models.Event) {
	b.wake(topic{kind: anything})
	b.wake(topic{addressedTo, event.Audience})
	b.wake(topic{involving, event.Audience})
	if event.Data.TaskID != "" {
		b.wake(topic{aboutTask, event.Data.TaskID})
		b.wake(topic{involving, event.Data.Requester})
		b.wake(topic{involving, event.Data.Worker})
	}
	if event.Data.ApprovalID != "" {
		b.wake(topic{aboutApproval, event.Data.ApprovalID})
		b.wake(topic{kind: anyApproval})
	}
	if event.Type == models.EventIdentityUpdated { // it may have been resumed, with many tasks waiting
		for _, l := range b.listeners[topic{mailboxOf, event.Audience}] {
			l.ring()
		}
	}
	if event.FillsMailbox() {
		b.wake(topic{mailboxOf, event.Audience})
	}
}

// ringFor announces something that is not an event.
func (b *bell) ringFor(t topic) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.wake(t)
}

// ringCommitted announces this process's own events.
func (b *bell) ringCommitted(events []models.Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for n := range events {
		b.announce(&events[n])
		if events[n].Cursor == b.cursor+1 {
			b.cursor++
		}
	}
}

// ringRead announces events that were read from the table after rungUpTo.
func (b *bell) ringRead(events []*models.Event) {
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, event := range events {
		if event.Cursor > b.cursor {
			b.announce(event)
			b.cursor = event.Cursor
		}
	}
}

func (b *bell) rungUpTo() int64 {
	b.mu.Lock()
	defer b.mu.Unlock()
	return b.cursor
}

func (b *bell) skipTo(cursor int64) {
	b.mu.Lock()
	defer b.mu.Unlock()
	b.cursor = cursor
}
