package deliveries

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/accounts"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

func orderOf(delivery *models.Delivery) (order core.MailOrder, err error) {
	err = json.Unmarshal([]byte(delivery.Body), &order)
	return order, err
}

// mailTarget is the same for every mail: the sender knows the relay.
func mailTarget(*core.Write, *models.Lane) (*models.Target, error) { return &models.Target{}, nil }

// mailSize is that of the whole task, which a reply loads to choose what fits in it.
func mailSize(r *store.Reader, delivery *models.Delivery) (int64, error) {
	order, err := orderOf(delivery)
	if err != nil {
		return 0, err
	}
	if order.Reply == nil {
		return 0, nil
	}
	task, err := r.AnyTask(order.Reply.TaskID)
	if err != nil {
		return 0, err
	}
	if task == nil {
		return 0, nil
	}
	return task.Size, nil
}

// Letter writes the mail that a delivery stands for. It returns nil when there is no longer anything to say.
func (p *Part) Letter(ctx context.Context, delivery *models.Delivery) (letter *models.Letter, err error) {
	order, err := orderOf(delivery)
	switch {
	case err != nil:
	case order.Reply != nil:
		letter, err = replyLetter(ctx, p.core, order.Reply)
	case order.Notice != nil:
		letter, err = p.noticeLetter(ctx, delivery)
	case order.Invitation != nil:
		letter, err = p.invitationLetter(ctx, delivery.ID, order.Invitation)
	}
	if err != nil {
		return nil, err
	}
	if letter != nil {
		letter.Date = delivery.CreatedAt
	}
	return letter, nil
}

// hubLetter starts a mail from the hub itself. No handle has a dot, so its address is no identity's.
func (p *Part) hubLetter(id string, to *models.Account, subject string) *models.Letter {
	return &models.Letter{ID: id + "@" + p.core.MailDomain(), From: "no.reply@" + p.core.MailDomain(), FromName: "Parley", To: to.Email, Subject: subject}
}

// invitationLetter makes a link of its own, which ends with the one that the
// admin was shown. So no token waits in the database while the relay is down.
func (p *Part) invitationLetter(ctx context.Context, id string, order *core.InvitationOrder) (letter *models.Letter, err error) {
	err = p.core.WriteAsHub(ctx, func(w *core.Write) error {
		shown, err := w.Token(models.TokenInvite, order.TokenHash, w.Now)
		if err != nil {
			return err
		}
		if shown == nil {
			return nil
		}
		account, err := w.Account(shown.Subject)
		if err != nil {
			return err
		}
		if account == nil {
			return nil
		}
		link, err := accounts.InvitationLink(w, account, shown.ExpiresAt)
		letter = p.hubLetter(id, account, "Your invitation to Parley")
		letter.Say(fmt.Sprintf("You are invited to the Parley hub at %s, with the role %s. Choose your password here:", p.core.URL("/"), account.Role))
		letter.Say(link)
		letter.Say("The link works once, until " + shown.ExpiresAt.Std().UTC().Format("2 January 2006, 15:04 MST") + ". If you did not expect it, ignore this mail.")
		return err
	})
	return letter, err
}
