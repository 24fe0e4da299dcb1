package accounts

import (
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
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
func (p *Part) Invite(ctx context.Context, actor models.Actor, in models.AccountInput) (invitation *Invitation, err error) {
	err = p.core.AdminWrite(ctx, actor, func(w *core.Write) error {
		account, err := models.NewAccount(in, p.core.MailDomain(), w.Now)
		if err != nil {
			return err
		}
		if err := addAccount(w, account); err != nil {
			return err
		}
		invitation, err = invite(w, account)
		return err
	})
	return invitation, err
}

// InviteAgain replaces the link of an account that has not accepted yet. It takes an admin.
func (p *Part) InviteAgain(ctx context.Context, actor models.Actor, id string) (invitation *Invitation, err error) {
	_, err = p.changeAccount(ctx, actor, id, func(w *core.Write, account *models.Account) error {
		if status := account.Status(); status != models.AccountInvited {
			return models.Errorf(models.InvalidInput, "the account of %s is %s, so it cannot be invited", account.Email, status)
		}
		invitation, err = invite(w, account)
		return err
	})
	return invitation, err
}

func invite(w *core.Write, account *models.Account) (*Invitation, error) {
	if err := w.DeleteTokens(models.TokenInvite, account.ID); err != nil {
		return nil, err
	}
	invitation := &Invitation{Account: account, ExpiresAt: w.Now.Add(invitationLife), Mailed: w.Core.Options.MailsOut}
	link, hash, err := InvitationLink(w, account, invitation.ExpiresAt)
	if err != nil {
		return nil, err
	}
	auditAccount(w, account, models.AuditAccountInvited)
	if invitation.URL = link; !invitation.Mailed {
		return invitation, nil
	}
	return invitation, w.QueueMail(invitationLane(account.ID), core.MailOrder{Invitation: &core.InvitationOrder{TokenHash: hash}})
}

func invitationLane(accountID string) string { return "invitation " + accountID }

// InvitationLink makes a link to the account, and stores its token's hash.
func InvitationLink(w *core.Write, account *models.Account, expiresAt models.Time) (link, hash string, err error) {
	token := models.NewSecret("invite")
	hash = models.Hash(token)
	return w.Core.URL("/invite?token=" + token), hash, w.AddToken(&models.Token{Hash: hash, Purpose: models.TokenInvite, Subject: account.ID, ExpiresAt: expiresAt})
}

// Invited returns the account that an invitation's token opens, without using it up.
func (p *Part) Invited(ctx context.Context, token string) (*models.Account, error) {
	return invited(p.core.Read(ctx), token, p.core.Now())
}

func invited(r *store.Reader, token string, now models.Time) (*models.Account, error) {
	stored, err := r.Token(models.TokenInvite, models.Hash(token), now)
	if err != nil {
		return nil, err
	}
	if stored == nil {
		return nil, models.Errorf(models.Forbidden, "this invitation was used, was replaced or has expired; sign in, or ask an admin for a new link")
	}
	return findAccount(r, models.Operator(), stored.Subject)
}

// AcceptInvitation gives an invited account its password, and uses the link up.
func (p *Part) AcceptInvitation(ctx context.Context, visitor models.Actor, token, password string) (*models.Account, error) {
	account, err := p.Invited(ctx, token)
	if err != nil {
		return nil, err
	}
	hash, err := p.hashPassword(ctx, password)
	if err != nil {
		return nil, err
	}
	err = p.core.Write(ctx, visitor, func(w *core.Write) error {
		if account, err = invited(&w.Reader, token, w.Now); err != nil {
			return err
		}
		invitee := *w
		invitee.Actor.Account = account // the link says who the visitor is
		return setPassword(&invitee, account, hash, models.AuditAccountJoined)
	})
	return account, err
}
