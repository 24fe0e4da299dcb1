package hub

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

// maxHashing bounds the passwords being hashed at once; each takes 19 MiB.
const maxHashing = 2

// setupLife is how long a setup link works, if the hub runs that long.
const setupLife = 7 * 24 * time.Hour

func errSignedOut() error { return models.Errorf(models.Unauthenticated, "sign in again") }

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

func (h *Hub) newAccount(ctx context.Context, in models.AccountInput) (*models.Account, error) {
	account, err := models.NewAccount(in, h.MailDomain(), h.Now())
	if err != nil {
		return nil, err
	}
	account.PasswordHash, err = h.hashPassword(ctx, in.Password)
	return account, err
}

// CreateAccount adds a person with a password. It takes an admin.
func (h *Hub) CreateAccount(ctx context.Context, actor models.Actor, in models.AccountInput) (*models.Account, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	account, err := h.newAccount(ctx, in)
	if err != nil {
		return nil, err
	}
	return account, h.write(ctx, actor, func(w *write) error { return w.addAccount(account) })
}

func (w *write) addAccount(account *models.Account) error {
	taken, err := w.AccountByEmail(account.Email)
	if err != nil {
		return err
	}
	if taken != nil {
		return models.Errorf(models.AlreadyExists, "%s already has an account", account.Email)
	}
	if err := w.checkIdentities(account.Identities); err != nil {
		return err
	}
	return errors.Join(w.SaveAccount(account), w.auditNewAccount(account))
}

// NeedsSetup reports whether the hub has no admin yet.
func (h *Hub) NeedsSetup(context.Context) (bool, error) {
	admins, err := h.store.Read().CountAdmins()
	return admins == 0, err
}

// BeginSetup returns a token that creates the first admin, and ends any
// earlier one. It returns "" when there is an admin.
func (h *Hub) BeginSetup(ctx context.Context) (token string, err error) {
	err = h.write(ctx, models.Operator(), func(w *write) error {
		admins, err := w.CountAdmins()
		if admins > 0 || err != nil {
			return err
		}
		token = models.NewSecret("setup")
		return errors.Join(
			w.DeleteTokens(models.TokenSetup, ""),
			w.AddToken(&models.Token{Hash: models.Hash(token), Purpose: models.TokenSetup, ExpiresAt: w.now.Add(setupLife)}),
		)
	})
	return token, err
}

// CheckSetup reports why a setup token does not work, or nil.
func (h *Hub) CheckSetup(_ context.Context, token string) error {
	return checkSetup(h.store.Read(), token, h.Now())
}

func checkSetup(r *store.Reader, token string, now models.Time) error {
	admins, err := r.CountAdmins()
	if err != nil {
		return err
	}
	if admins > 0 {
		return models.Errorf(models.AlreadyExists, "this hub is already set up; sign in instead")
	}
	stored, err := r.Token(models.TokenSetup, models.Hash(token), now)
	if err == nil && stored == nil {
		return models.Errorf(models.Forbidden, "this setup link does not work; open the one that the hub printed when it last started")
	}
	return err
}

// CompleteSetup creates the first admin.
func (h *Hub) CompleteSetup(ctx context.Context, visitor models.Actor, token, email, password string) (*models.Account, error) {
	if err := h.CheckSetup(ctx, token); err != nil {
		return nil, err
	}
	account, err := h.newAccount(ctx, models.AccountInput{Email: email, Password: password, Role: models.Admin})
	if err != nil {
		return nil, err
	}
	return account, h.write(ctx, visitor, func(w *write) error {
		if err := checkSetup(&w.Reader, token, w.now); err != nil {
			return err
		}
		return errors.Join(w.addAccount(account), w.DeleteTokens(models.TokenSetup, ""),
			w.audit(models.AuditEntry{Action: models.AuditHubSetUp, Target: account.Email}))
	})
}

// SignIn checks a password. Failures are throttled by the visitor's address and by the account.
func (h *Hub) SignIn(ctx context.Context, visitor models.Actor, email, password string) (*models.Account, error) {
	email = models.NormalEmail(email)
	succeeded, err := h.signIns.attempt(email, visitor.Address, h.Now())
	if err != nil {
		return nil, err
	}
	account, err := h.store.Read().AccountByEmail(email)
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
	actor, err := current(h.store.Read(), actor, h.Now())
	if err != nil {
		return models.Actor{}, err
	}
	return actor, nil
}
