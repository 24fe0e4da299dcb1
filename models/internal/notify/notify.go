// Package notify wakes goroutines that wait on a topic. A notification carries no data: whoever
// is woken reads the database, so a spare one is harmless and a slow listener delays nobody.
package notify

import (
	"slices"
	"sync"
)

// Kind is a family of topics. Each *Kind is a different one.
type Kind struct {
	// WakesOne makes a notification wake a single listener, as for work that only one can take.
	WakesOne bool
}

// Topic is something to listen for.
type Topic struct {
	kind *Kind
	name string
}

// Of returns the topic of this kind with a name.
func (k *Kind) Of(name string) Topic { return Topic{k, name} }

// Notifier connects topics to their listeners. The zero value is ready to use.
type Notifier struct {
	mu        sync.Mutex
	listeners map[Topic][]*Listener
}

// Listener is one goroutine's subscription. Close it.
type Listener struct {
	// C receives once after one or more notifications.
	C        chan struct{}
	notifier *Notifier
	topics   []Topic
}

// Listen subscribes to topics.
func (n *Notifier) Listen(topics ...Topic) *Listener {
	l := &Listener{C: make(chan struct{}, 1), notifier: n, topics: topics}
	n.mu.Lock()
	defer n.mu.Unlock()
	if n.listeners == nil {
		n.listeners = map[Topic][]*Listener{}
	}
	for _, t := range topics {
		n.listeners[t] = append(n.listeners[t], l)
	}
	return l
}

// Notify wakes the listeners of each topic.
func (n *Notifier) Notify(topics ...Topic) {
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, t := range topics {
		n.wake(t, t.kind.WakesOne)
	}
}

// NotifyAll wakes every listener of a topic, even if its kind wakes one.
func (n *Notifier) NotifyAll(t Topic) {
	n.mu.Lock()
	defer n.mu.Unlock()
	n.wake(t, false)
}

func (n *Notifier) wake(t Topic, onlyOne bool) {
	for _, l := range n.listeners[t] {
		if l.Wake() && onlyOne {
			return
		}
	}
}

// Wake makes C receive. It reports false if C had a notification waiting already.
func (l *Listener) Wake() bool {
	select {
	case l.C <- struct{}{}:
		return true
	default:
		return false
	}
}

// Close ends the subscription. A notification that was for one listener, and that this one did not receive, goes to another.
func (l *Listener) Close() {
	n := l.notifier
	n.mu.Lock()
	defer n.mu.Unlock()
	for _, t := range l.topics {
		n.listeners[t] = slices.DeleteFunc(n.listeners[t], func(other *Listener) bool { return other == l })
		if len(n.listeners[t]) == 0 {
			delete(n.listeners, t)
		}
		if t.kind.WakesOne && len(l.C) > 0 {
			n.wake(t, true)
		}
	}
}
