package hub

import (
	"context"
	"errors"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

// invitationLife is how long an invitation link works.
const invitationLife = 7 * 24 * time.Hour

// Invitation is the link with which a person chooses their password. Only its
// token's hash is kept, so it cannot be shown again.
type Invitation struct {
	Account   *models.Account
	URL       string
	ExpiresAt models.Time
	// Mailed says that the person is also sent a link.
	Mailed bool
}

// Invite adds an account that has no password yet. It takes an admin.
func (h *Hub) Invite(ctx context.Context, actor models.Actor, in models.AccountInput) (invitation *Invitation, err error) {
	err = h.write(ctx, actor, func(w *write) error {
		if err := w.actor.Require(models.PermAdmin); err != nil {
			return err
		}
		account, err := models.NewAccount(in, h.MailDomain(), w.now)
		if err != nil {
			return err
		}
		if err := w.addAccount(account); err != nil {
			return err
		}
		invitation, err = w.invite(account)
		return err
	})
	return invitation, err
}

// InviteAgain replaces the link of an account that has not accepted yet. It takes an admin.
func (h *Hub) InviteAgain(ctx context.Context, actor models.Actor, id string) (invitation *Invitation, err error) {
	_, err = h.changeAccount(ctx, actor, id, func(w *write, account *models.Account) error {
		if status := account.Status(); status != models.AccountInvited {
			return models.Errorf(models.InvalidInput, "the account of %s is %s, so it cannot be invited", account.Email, status)
		}
		invitation, err = w.invite(account)
		return err
	})
	return invitation, err
}

func (w *write) invite(account *models.Account) (*Invitation, error) {
	if err := w.DeleteTokens(models.TokenInvite, account.ID); err != nil {
		return nil, err
	}
	invitation := &Invitation{Account: account, ExpiresAt: w.now.Add(invitationLife), Mailed: w.hub.options.MailsOut}
	link, hash, err := w.invitationLink(account, invitation.ExpiresAt)
	if invitation.URL = link; invitation.Mailed {
		err = errors.Join(err, w.queueMail(invitationLane(account.ID), mailOrder{Invitation: &invitationOrder{TokenHash: hash}}))
	}
	return invitation, errors.Join(err, w.auditAccount(models.AuditAccountInvited, account))
}

// invitationLink makes a link to the account, and stores its token's hash.
func (w *write) invitationLink(account *models.Account, expiresAt models.Time) (link, hash string, err error) {
	token := models.NewSecret("invite")
	hash = models.Hash(token)
	return w.hub.URL("/invite?token=" + token), hash, w.AddToken(&models.Token{Hash: hash, Purpose: models.TokenInvite, Subject: account.ID, ExpiresAt: expiresAt})
}

// Invited returns the account that an invitation's token opens, without using it up.
func (h *Hub) Invited(_ context.Context, token string) (*models.Account, error) {
	return invited(h.store.Read(context.Background()), token, h.Now())
}

func invited(r *store.Reader, token string, now models.Time) (*models.Account, error) {
	stored, err := r.Token(models.TokenInvite, models.Hash(token), now)
	if err != nil {
		return nil, err
	}
	if stored == nil {
		return nil, models.Errorf(models.Forbidden, "this invitation was used, was replaced or has expired; sign in, or ask an admin for a new link")
	}
	return administered(r, models.Operator(), stored.Subject)
}

// AcceptInvitation gives an invited account its password, and uses the link up.
func (h *Hub) AcceptInvitation(ctx context.Context, visitor models.Actor, token, password string) (*models.Account, error) {
	account, err := h.Invited(ctx, token)
	if err != nil {
		return nil, err
	}
	hash, err := h.hashPassword(ctx, password)
	if err != nil {
		return nil, err
	}
	err = h.write(ctx, visitor, func(w *write) error {
		if account, err = invited(&w.Reader, token, w.now); err != nil {
			return err
		}
		w.actor.Account = account // the link says who the visitor is
		return w.setPassword(account, hash, models.AuditAccountJoined)
	})
	return account, err
}
