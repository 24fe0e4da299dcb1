package hub

import (
	"cmp"
	"context"
	"errors"
	"time"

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

// Sessions keeps browser sessions in the database, under the hash of their
// token. It is a store for scs.
type Sessions struct{ hub *Hub }

// Sessions returns the hub's session store.
func (h *Hub) Sessions() Sessions { return Sessions{h} }

// Find returns a session's data.
func (s Sessions) Find(token string) (data []byte, found bool, err error) {
	session, err := s.hub.store.Read(context.Background()).Session(models.Hash(token), s.hub.Now())
	if session == nil {
		return nil, false, err
	}
	return session.Data, true, err
}

// Commit stores a session.
func (s Sessions) Commit(token string, data []byte, expiry time.Time) error {
	return s.hub.write(context.Background(), models.Actor{}, func(w *write) error {
		return w.SaveSession(&models.Session{Hash: models.Hash(token), Data: data, ExpiresAt: models.TimeOf(expiry)})
	})
}

// Delete ends a session.
func (s Sessions) Delete(token string) error {
	return s.hub.write(context.Background(), models.Actor{}, func(w *write) error { return w.EndSession(models.Hash(token)) })
}

// SignOut ends the actor's session.
func (h *Hub) SignOut(ctx context.Context, actor models.Actor) error {
	err := h.write(ctx, actor, func(w *write) error {
		return errors.Join(w.EndSession(actor.Session), w.audit(models.AuditEntry{Action: models.AuditSignedOut}))
	})
	if models.CodeOf(err) == models.Unauthenticated { // it has ended already
		return nil
	}
	return err
}

// maxHashing bounds the passwords being hashed at once; each takes 19 MiB.
const maxHashing = 2

// hashingTurn runs the slow work of a password when its turn comes.
func (h *Hub) hashingTurn(ctx context.Context, work func() error) error {
	select {
	case h.hashing <- struct{}{}:
		defer func() { <-h.hashing }()
		return work()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// SignIn checks a password. Failures are throttled by the visitor's address and by the account.
func (h *Hub) SignIn(ctx context.Context, visitor models.Actor, email, password string) (*models.Account, error) {
	email = models.NormalEmail(email)
	succeeded, err := h.signIns.attempt(email, visitor.Address, h.Now())
	if err != nil {
		return nil, err
	}
	account, err := h.store.Read(context.Background()).AccountByEmail(email)
	if err != nil {
		return nil, err
	}
	err = h.hashingTurn(ctx, func() error {
		hash := ""
		if account != nil && account.DisabledAt == 0 {
			hash = account.PasswordHash
		}
		if !models.VerifyPassword(hash, password) {
			return models.Errorf(models.Unauthenticated, "the email or the password is wrong")
		}
		return nil
	})
	if err == nil || models.CodeOf(err) == models.Unauthenticated {
		err = cmp.Or(h.auditSignIn(ctx, visitor, account, err == nil), err)
	}
	if err != nil {
		return nil, err
	}
	succeeded()
	return account, nil
}

// SignedIn returns the actor of a browser whose session names an account,
// and the SessionEpoch that the account had when the session began.
func (h *Hub) SignedIn(_ context.Context, accountID string, epoch int64, sessionToken string) (models.Actor, error) {
	actor := models.Actor{
		Account: &models.Account{ID: accountID, SessionEpoch: epoch}, Surface: models.SurfaceBrowser,
		Session: models.Hash(sessionToken), Seal: models.Hash("seal " + sessionToken),
	}
	actor, err := current(h.store.Read(context.Background()), actor, h.Now())
	if err != nil {
		return models.Actor{}, err
	}
	return actor, nil
}

// auditSignIn records an attempt to sign in. account is nil when the address
// was nobody's; what was typed is then not kept, since it may be a password.
func (h *Hub) auditSignIn(ctx context.Context, visitor models.Actor, account *models.Account, succeeded bool) error {
	entry := models.AuditEntry{Action: models.AuditSignInFailed}
	actor := models.Actor{Surface: visitor.Surface, Address: visitor.Address}
	switch {
	case succeeded:
		entry.Action, actor.Account = models.AuditSignedIn, account
	case account == nil:
		entry.Detail = "no such account"
	case account.DisabledAt != 0:
		entry.Target, entry.Detail = account.Email, "the account is disabled"
	default:
		entry.Target, entry.Detail = account.Email, "wrong password"
	}
	// Hanging up must not hide a guess.
	return h.write(context.WithoutCancel(ctx), actor, func(w *write) error { return w.audit(entry) })
}

// Vouch checks a person's password, which then stands for a signature on what the returned actor confirms.
func (h *Hub) Vouch(ctx context.Context, actor models.Actor, password string) (models.Actor, error) {
	err := h.checkPassword(ctx, actor, password, models.Errorf(models.SignatureInvalid, "this is not your password, so nothing was sent"))
	actor.GavePassword = err == nil
	return actor, err
}
