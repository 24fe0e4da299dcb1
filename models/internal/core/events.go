package core

import (
	"context"
	"sync"

	"parley/models"
	"parley/models/internal/notify"
)

// EventBatch is how many events one read returns at most.
const EventBatch = 500

// What a reader can be woken for.
var (
	AnyEvent      = new(notify.Kind).Of("")
	AnyApproval   = new(notify.Kind).Of("")      // an event of any approval
	DeliveryDue   = new(notify.Kind).Of("")      // a destination may be ready to send to
	AttemptAt     = new(notify.Kind)             // attempts at the destination with that name, which are no events
	AboutTask     = new(notify.Kind)             // an event of the task with that id
	ActivityOf    = new(notify.Kind)             // activity or usage of the task with that id, which is no event
	AboutApproval = new(notify.Kind)             // an event of the approval with that id
	AddressedTo   = new(notify.Kind)             // an event for that handle's keys
	Involving     = new(notify.Kind)             // an event in which that handle is on either side
	FirstUseOf    = new(notify.Kind)             // the first call with the key of that id
	MailboxOf     = &notify.Kind{WakesOne: true} // a task for that handle to claim
)

// notifiedCursor is the event up to which readers have been woken for every one.
type notifiedCursor struct {
	sync.Mutex
	cursor int64
}

// Emit appends an event, and queues it for the webhooks that want it.
func (w *Write) Emit(event models.Event) error {
	w.EmitInside(&event)
	return w.queueWebhooks(&event)
}

// EmitInside appends an event that goes to no webhook.
func (w *Write) EmitInside(event *models.Event) {
	event.ID, event.OccurredAt = models.NewID("evt", w.Now), w.Now
	w.AddEvent(event)
}

// committed wakes whoever a commit of this process concerns.
func (c *Core) committed(events []models.Event) {
	c.notified.Lock()
	defer c.notified.Unlock()
	for n := range events {
		c.notify(&events[n])
		if events[n].Cursor == c.notified.cursor+1 {
			c.notified.cursor++
		}
	}
	if c.queued.Swap(false) {
		c.Notifier.Notify(DeliveryDue)
	}
}

// FollowOtherProcesses wakes readers for the events that other processes wrote.
func (c *Core) FollowOtherProcesses(ctx context.Context) error {
	for {
		c.notified.Lock()
		after := c.notified.cursor
		c.notified.Unlock()
		events, err := c.Read(ctx).Events(models.Scope{All: true}, after, EventBatch)
		if err != nil {
			return err
		}
		if len(events) > 0 { // whoever is woken must not find a changed identity in the cache
			if _, err := c.Read(ctx).RegistryVersion(); err != nil {
				return err
			}
		}
		c.notified.Lock()
		for _, event := range events {
			if event.Cursor > c.notified.cursor {
				c.notify(event)
				c.notified.cursor = event.Cursor
			}
		}
		c.notified.Unlock()
		if len(events) < EventBatch {
			return nil
		}
	}
}

func (c *Core) notify(event *models.Event) {
	c.Notifier.Notify(AnyEvent, AddressedTo.Of(event.Audience), Involving.Of(event.Audience))
	if event.Data.TaskID != "" {
		c.Notifier.Notify(AboutTask.Of(event.Data.TaskID), Involving.Of(event.Data.Requester), Involving.Of(event.Data.Worker))
	}
	if event.Data.ApprovalID != "" {
		c.Notifier.Notify(AboutApproval.Of(event.Data.ApprovalID), AnyApproval)
	}
	if event.Type == models.EventIdentityUpdated { // it may have been resumed, with many tasks waiting
		c.Notifier.NotifyAll(MailboxOf.Of(event.Audience))
	}
	if event.FillsMailbox() {
		c.Notifier.Notify(MailboxOf.Of(event.Audience))
	}
}
