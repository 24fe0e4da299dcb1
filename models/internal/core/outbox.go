package core

import (
	"slices"

	"parley/models"
)

// Queue adds a pending delivery as part of the write. It takes the kind, the destination, the event and the body
// from d. owner is that of the destination's lane.
func (w *Write) Queue(owner string, d models.Delivery) {
	w.AddDelivery(&models.Delivery{
		ID: models.NewID("dlv", w.Now), Kind: d.Kind, Destination: d.Destination, EventID: d.EventID, EventType: d.EventType, Body: d.Body,
		Status: models.DeliveryPending, CreatedAt: w.Now,
	})
	w.WakeSender()
	w.OpenLane(d.Kind, d.Destination, owner, w.Now)
}

// WakeSender has this process look for deliveries as soon as the write has committed.
func (w *Write) WakeSender() { w.Core.queued.Store(true) }

// queueWebhooks queues a stored event for each webhook that wants it. With no
// webhook it costs one look at the cache.
func (w *Write) queueWebhooks(event *models.Event) error {
	subscribers, err := w.Subscribers()
	if err != nil {
		return err
	}
	delivery := models.Delivery{Kind: models.DeliverWebhook, EventID: event.ID, EventType: event.Type}
	for _, identity := range slices.Compact([]string{"", event.Audience}) {
		for _, webhook := range subscribers[identity] {
			if !webhook.Wants(event) {
				continue
			}
			if delivery.Body == "" {
				if delivery.Body, err = Encode(event); err != nil {
					return err
				}
			}
			delivery.Destination = webhook.ID
			w.Queue(webhook.KeyID, delivery)
		}
	}
	return nil
}

// MailOrder is the body of a mail's delivery. It has one member, and holds no
// content and no secret: the mail is written from it at each attempt.
type MailOrder struct {
	Reply      *ReplyOrder      `json:"reply,omitzero"`
	Notice     *NoticeOrder     `json:"notice,omitzero"`
	Invitation *InvitationOrder `json:"invitation,omitzero"`
}

// Owner returns the owner of the mail's lane.
func (o MailOrder) Owner() string {
	if o.Reply != nil {
		return models.OwnerMailSenders
	}
	return models.OwnerHub
}

// ReplyOrder mails a task, as it was at one revision, to the address that it came from.
type ReplyOrder struct {
	TaskID         string       `json:"taskId"`
	Revision       int          `json:"revision"`
	State          models.State `json:"state"`
	StatusRevision int          `json:"statusRevision,omitzero"`
	// ApprovalID, when set, is the refused follow-up that the mail is about instead.
	ApprovalID string `json:"approvalId,omitzero"`
}

// NoticeOrder tells a person what waits for them. The latest one in the queue
// is also the record of what they were told, for every process.
type NoticeOrder struct {
	AccountID string `json:"accountId"`
	// The mark is how far it tells them, and Before how far they had been told.
	models.NoticeMark
	Before models.NoticeMark `json:"before,omitzero"`
	// Test says only that notices work.
	Test bool `json:"test,omitzero"`
}

// InvitationOrder mails the invitation whose token has that hash.
type InvitationOrder struct {
	TokenHash string `json:"tokenHash"`
}

// QueueMail queues a mail. Those of one destination go in order.
func (w *Write) QueueMail(destination string, order MailOrder) error {
	body, err := Encode(order)
	if err != nil {
		return err
	}
	w.Queue(order.Owner(), models.Delivery{Kind: models.DeliverMail, Destination: destination, Body: body})
	return nil
}
