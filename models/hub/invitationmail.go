package hub

import (
	"context"
	"fmt"

	"parley/models"
)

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
