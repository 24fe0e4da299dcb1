package hub

import (
	"context"
	"fmt"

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

// invitationOrder mails the invitation whose token has that hash.
type invitationOrder struct {
	TokenHash string `json:"tokenHash"`
}

func invitationLane(accountID string) string { return "invitation " + accountID }

// invitationLetter makes a link of its own, which ends with the one that the
// admin was shown. So no token waits in the database while the relay is down.
func (h *Hub) invitationLetter(ctx context.Context, id string, order *invitationOrder) (letter *models.Letter, err error) {
	err = h.write(ctx, models.Actor{}, func(w *write) error {
		shown, err := w.Token(models.TokenInvite, order.TokenHash, w.now)
		if shown == nil {
			return err
		}
		account, err := w.Account(shown.Subject)
		if account == nil {
			return err
		}
		link, _, err := w.invitationLink(account, shown.ExpiresAt)
		letter = h.hubLetter(id, account, "Your invitation to Parley")
		letter.Say(fmt.Sprintf("You are invited to the Parley hub at %s, with the role %s. Choose your password here:", h.URL("/"), account.Role))
		letter.Say(link)
		letter.Say("The link works once, until " + shown.ExpiresAt.Std().UTC().Format("2 January 2006, 15:04 MST") + ". If you did not expect it, ignore this mail.")
		return err
	})
	return letter, err
}
