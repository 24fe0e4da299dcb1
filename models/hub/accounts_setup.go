package hub

import (
	"context"
	"errors"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

// setupLife is how long a setup link works, if the hub runs that long.
const setupLife = 7 * 24 * time.Hour

func errSignedOut() error { return models.Errorf(models.Unauthenticated, "sign in again") }

// NeedsSetup reports whether the hub has no admin yet.
func (h *Hub) NeedsSetup(context.Context) (bool, error) {
	admins, err := countAdmins(h.store.Read(context.Background()))
	return admins == 0, err
}

// BeginSetup returns a token that creates the first admin, and ends any
// earlier one. It returns "" when there is an admin.
func (h *Hub) BeginSetup(ctx context.Context) (token string, err error) {
	err = h.write(ctx, models.Operator(), func(w *write) error {
		admins, err := countAdmins(&w.Reader)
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
	return checkSetup(h.store.Read(context.Background()), token, h.Now())
}

func checkSetup(r *store.Reader, token string, now models.Time) error {
	admins, err := countAdmins(r)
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
