package accounts

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
)

func (p *Part) hashPassword(ctx context.Context, password string) (hash string, err error) {
	err = p.withHashingSlot(ctx, func() error {
		hash, err = p.core.Options.HashPassword(password)
		return err
	})
	return hash, err
}

// setPassword also ends every session of the account, and its invitation. The role no longer comes from a group.
func setPassword(w *core.Write, account *models.Account, hash string, action models.AuditAction, changes ...models.Change) error {
	if account.IsGroupManaged() {
		changes = append(changes, models.ChangeOf("group", account.RoleGroup, nil))
	}
	account.PasswordHash, account.RoleGroup, account.GroupLostAt = hash, "", 0
	account.SessionEpoch++
	if err := w.DeleteTokens(models.TokenInvite, account.ID); err != nil {
		return err
	}
	return saveAccount(w, account, action, changes...)
}

// ChangePassword replaces the actor's own password. That ends all of the
// account's sessions, so the caller starts a new one from the result. Wrong
// guesses at the present password count as failed sign-ins. A person who has none needs recent proof instead.
func (p *Part) ChangePassword(ctx context.Context, actor models.Actor, present, password string) (account *models.Account, err error) {
	if actor.Kind() == models.ActorPerson && actor.Account.PasswordHash == "" {
		err = p.requireRecentProof(ctx, actor)
	} else {
		err = p.checkPassword(ctx, actor, present, models.Invalid("/currentPassword", "this is not your current password"))
	}
	if err != nil {
		return nil, err
	}
	return p.replaceOwnPassword(ctx, actor, password)
}

func (p *Part) replaceOwnPassword(ctx context.Context, actor models.Actor, password string) (account *models.Account, err error) {
	hash, err := p.hashPassword(ctx, password)
	if err != nil {
		return nil, err
	}
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		account = new(*w.Actor.Account)
		if err := account.CheckOwnSignIn(); err != nil {
			return err
		}
		return setPassword(w, account, hash, models.AuditPasswordChanged)
	})
	return account, err
}

// PasswordReset gives the account with that address a new password.
type PasswordReset struct {
	Email, Password string
	// MakeAdmin also gives it that role.
	MakeAdmin bool
}

// ResetPassword replaces a forgotten password and ends the account's sessions. It removes the
// passkeys too, since whoever had the old password could have added one. Only the operator may.
func (p *Part) ResetPassword(ctx context.Context, actor models.Actor, in PasswordReset) (account *models.Account, err error) {
	if actor.Kind() != models.ActorOperator {
		return nil, models.Errorf(models.Forbidden, "a password is reset on the command line")
	}
	hash, err := p.hashPassword(ctx, in.Password)
	if err != nil {
		return nil, err
	}
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		if account, err = findByEmail(w, in.Email); err != nil {
			return err
		}
		if err := removePasskeys(w, account); err != nil {
			return err
		}
		var changes models.Changes
		if in.MakeAdmin && account.Role != models.Admin {
			changes = append(changes, models.ChangeOf("role", account.Role, models.Admin))
			account.Role = models.Admin
		}
		return setPassword(w, account, hash, models.AuditPasswordReset, changes...)
	})
	return account, err
}

func findByEmail(w *core.Write, email string) (*models.Account, error) {
	account, err := w.AccountByEmail(models.NormalEmail(email))
	if err == nil && account == nil {
		return nil, models.Errorf(models.NotFound, "no account has the address %s", models.Quote(email))
	}
	return account, err
}

// checkPassword returns wrong unless the password is the signed-in person's. Failures are throttled as sign-ins are.
func (p *Part) checkPassword(ctx context.Context, actor models.Actor, password string, wrong error) error {
	if err := actor.RequirePerson(); err != nil {
		return err
	}
	succeeded, err := p.signIns.Attempt(actor.Account.Email, actor.Address, p.core.Now())
	if err != nil {
		return err
	}
	return p.withHashingSlot(ctx, func() error {
		if !models.VerifyPassword(actor.Account.PasswordHash, password) {
			return wrong
		}
		succeeded()
		return nil
	})
}

// SignOut ends the actor's session.
func (p *Part) SignOut(ctx context.Context, actor models.Actor) error {
	err := p.core.Write(ctx, actor, func(w *core.Write) error {
		if err := w.Actor.RequirePerson(); err != nil {
			return err
		}
		w.Audit(models.AuditEntry{Action: models.AuditSignedOut})
		return w.EndSession(actor.Session)
	})
	if models.CodeOf(err) == models.Unauthenticated { // it has ended already
		return nil
	}
	return err
}

// SignIn checks a password. Failures are throttled by the visitor's address and by the account.
func (p *Part) SignIn(ctx context.Context, visitor models.Actor, email, password string) (*models.Account, error) {
	email = models.NormalEmail(email)
	succeeded, err := p.signIns.Attempt(email, visitor.Address, p.core.Now())
	if err != nil {
		return nil, err
	}
	account, err := p.core.Read(ctx).AccountByEmail(email)
	if err != nil {
		return nil, err
	}
	err = p.withHashingSlot(ctx, func() error {
		hash := ""
		if account != nil && account.CanSignIn() {
			hash = account.PasswordHash
		}
		if !models.VerifyPassword(hash, password) {
			return models.Errorf(models.Unauthenticated, "the email or the password is wrong")
		}
		return nil
	})
	if err == nil || models.CodeOf(err) == models.Unauthenticated {
		if err := p.auditSignIn(ctx, visitor, account, err == nil); err != nil {
			return nil, err
		}
	}
	if err != nil {
		return nil, err
	}
	succeeded()
	return account, nil
}

// SignedIn returns the actor of a browser whose session names an account,
// and the SessionEpoch that the account had when the session began.
func (p *Part) SignedIn(ctx context.Context, accountID string, epoch int64, sessionToken string) (models.Actor, error) {
	actor := models.Actor{
		Account: &models.Account{ID: accountID, SessionEpoch: epoch}, Surface: models.SurfaceBrowser,
		Session: models.Hash(sessionToken), Seal: models.Hash("seal " + sessionToken),
	}
	return core.RevalidateActor(p.core.Read(ctx), actor, p.core.Now())
}

// auditSignIn records an attempt to sign in. account is nil when the address
// was nobody's; what was typed is then not kept, since it may be a password.
func (p *Part) auditSignIn(ctx context.Context, visitor models.Actor, account *models.Account, succeeded bool) error {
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
	return p.writeAudit(ctx, actor, entry)
}

// writeAudit records an entry even if the caller has gone: hanging up must not hide a guess.
func (p *Part) writeAudit(ctx context.Context, actor models.Actor, entry models.AuditEntry) error {
	return p.core.Write(context.WithoutCancel(ctx), actor, func(w *core.Write) error {
		w.Audit(entry)
		return nil
	})
}

// Vouch checks a person's password and returns the actor with GavePassword set. A message that it then sends counts as signed.
func (p *Part) Vouch(ctx context.Context, actor models.Actor, password string) (models.Actor, error) {
	err := p.checkPassword(ctx, actor, password, models.Errorf(models.SignatureInvalid, "this is not your password, so nothing was sent"))
	actor.GavePassword = err == nil
	return actor, err
}
