package hub

import (
	"context"
	"errors"

	"parley/models"
)

func (h *Hub) hashPassword(ctx context.Context, password string) (hash string, err error) {
	err = h.hashingTurn(ctx, func() error {
		hash, err = models.HashPassword(password)
		return err
	})
	return hash, err
}

// setPassword also ends every session of the account, and its invitation.
func (w *write) setPassword(account *models.Account, hash string, action models.AuditAction) error {
	account.PasswordHash = hash
	account.SessionEpoch++
	return errors.Join(w.SaveAccount(account), w.DeleteTokens(models.TokenInvite, account.ID), w.auditAccount(action, account))
}

// ChangePassword replaces the actor's own password. That ends all of the
// account's sessions, so the caller starts a new one from the result. Wrong
// guesses at the present password count as failed sign-ins.
func (h *Hub) ChangePassword(ctx context.Context, actor models.Actor, present, password string) (account *models.Account, err error) {
	if err := h.checkPassword(ctx, actor, present, models.Invalid("/currentPassword", "this is not your current password")); err != nil {
		return nil, err
	}
	hash, err := h.hashPassword(ctx, password)
	if err != nil {
		return nil, err
	}
	err = h.write(ctx, actor, func(w *write) error {
		account = new(*w.actor.Account)
		return w.setPassword(account, hash, models.AuditPasswordChanged)
	})
	return account, err
}

// PasswordReset gives the account with that address a new password.
type PasswordReset struct{ Email, Password string }

// ResetPassword replaces a forgotten password and ends the account's sessions. Only the operator may.
func (h *Hub) ResetPassword(ctx context.Context, actor models.Actor, in PasswordReset) (account *models.Account, err error) {
	if !actor.Operator {
		return nil, models.Errorf(models.Forbidden, "a password is reset on the command line")
	}
	hash, err := h.hashPassword(ctx, in.Password)
	if err != nil {
		return nil, err
	}
	err = h.write(ctx, actor, func(w *write) error {
		if account, err = w.AccountByEmail(models.NormalEmail(in.Email)); err != nil {
			return err
		}
		if account == nil {
			return models.Errorf(models.NotFound, "no account has the address %s", models.Quote(in.Email))
		}
		return w.setPassword(account, hash, models.AuditPasswordReset)
	})
	return account, err
}

// checkPassword returns wrong unless the password is the signed-in person's. Failures are throttled as sign-ins are.
func (h *Hub) checkPassword(ctx context.Context, actor models.Actor, password string, wrong error) error {
	if actor.Account == nil {
		return errSignedOut()
	}
	succeeded, err := h.signIns.attempt(actor.Account.Email, actor.Address, h.Now())
	if err != nil {
		return err
	}
	return h.hashingTurn(ctx, func() error {
		if !models.VerifyPassword(actor.Account.PasswordHash, password) {
			return wrong
		}
		succeeded()
		return nil
	})
}
