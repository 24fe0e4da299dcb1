package hub

import (
	"context"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// mailOrder is the body of a mail's delivery. It has one member, and holds no
// content and no secret: the letter is written from it at each attempt.
type mailOrder struct {
	Reply      *replyOrder      `json:"reply,omitzero"`
	Notice     *noticeOrder     `json:"notice,omitzero"`
	Invitation *invitationOrder `json:"invitation,omitzero"`
}

// queueMail owes a mail. Those of one destination go in order, and hold up no others.
func (w *write) queueMail(destination string, order mailOrder) error {
	body, err := encode(order)
	if err != nil {
		return err
	}
	return w.queue(models.Delivery{Kind: models.DeliverMail, Destination: destination, Body: body})
}

func orderOf(delivery *models.Delivery) (order mailOrder, err error) {
	err = json.Unmarshal([]byte(delivery.Body), &order)
	return order, err
}

// mailTarget is the same for every mail: the sender knows the relay.
func (*write) mailTarget(string) (*models.Target, error) { return &models.Target{}, nil }

// Letter writes the mail that a delivery stands for. It returns nil when there is no longer anything to say.
func (h *Hub) Letter(ctx context.Context, delivery *models.Delivery) (letter *models.Letter, err error) {
	order, err := orderOf(delivery)
	switch {
	case order.Reply != nil:
		letter, err = h.replyLetter(order.Reply)
	case order.Notice != nil:
		letter, err = h.noticeLetter(delivery.ID, order.Notice)
	case order.Invitation != nil:
		letter, err = h.invitationLetter(ctx, delivery.ID, order.Invitation)
	}
	if letter == nil || err != nil {
		return nil, err
	}
	letter.Date = delivery.CreatedAt
	return letter, nil
}

// hubLetter starts a mail from the hub itself. No handle has a dot, so its address is no identity's.
func (h *Hub) hubLetter(id string, to *models.Account, subject string) *models.Letter {
	return &models.Letter{ID: id + "@" + h.MailDomain(), From: "no.reply@" + h.MailDomain(), FromName: "Parley", To: to.Email, Subject: subject}
}
