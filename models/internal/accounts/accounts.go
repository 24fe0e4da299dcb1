// Package accounts is the part of the hub that knows callers: people with their sign-ins and invitations, and agents' keys.
//
// Every change to an account's rights must go through saveAccount, which revokes the keys that the person
// could no longer grant. A way to sign in that spans two requests keeps its state with addChallenge, and
// must call Account.CheckOwnSignIn so that nobody avoids the provider's groups with it.
package accounts

import (
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/throttle"
)

// maxHashing bounds the passwords being hashed at once; each takes 19 MiB.
const maxHashing = 2

// Part has the use cases. The hub embeds it.
type Part struct {
	core    *core.Core
	signIns *throttle.Throttle
	hashing chan struct{}
	// keyRevoked is called in the write that revokes a key.
	keyRevoked func(*core.Write, *models.Key) error
}

// New returns the part.
func New(c *core.Core, keyRevoked func(*core.Write, *models.Key) error) *Part {
	return &Part{core: c, signIns: throttle.New(), hashing: make(chan struct{}, maxHashing), keyRevoked: keyRevoked}
}

// withHashingSlot runs the slow work of a password once fewer than maxHashing others do.
func (p *Part) withHashingSlot(ctx context.Context, work func() error) error {
	select {
	case p.hashing <- struct{}{}:
		defer func() { <-p.hashing }()
		return work()
	case <-ctx.Done():
		return context.Cause(ctx)
	}
}

// setupLife is how long a setup link works, if the hub runs that long.
const setupLife = 7 * 24 * time.Hour

// NeedsSetup reports whether the hub has no admin yet.
func (p *Part) NeedsSetup(ctx context.Context) (bool, error) {
	admins, err := countAdmins(p.core.Read(ctx))
	return admins == 0, err
}

// BeginSetup returns a token that creates the first admin, and ends any
// earlier one. It returns "" when there is an admin.
func (p *Part) BeginSetup(ctx context.Context) (token string, err error) {
	err = p.core.Write(ctx, models.Operator(), func(w *core.Write) error {
		admins, err := countAdmins(&w.Reader)
		if admins > 0 || err != nil {
			return err
		}
		if err := w.DeleteTokens(models.TokenSetup, ""); err != nil {
			return err
		}
		token = models.NewSecret("setup")
		return w.AddToken(&models.Token{Hash: models.Hash(token), Purpose: models.TokenSetup, ExpiresAt: w.Now.Add(setupLife)})
	})
	return token, err
}

// CheckSetup reports why a setup token does not work, or nil.
func (p *Part) CheckSetup(ctx context.Context, token string) error {
	return checkSetup(p.core.Read(ctx), token, p.core.Now())
}

func checkSetup(r *store.Reader, token string, now models.Time) error {
	// The token is read first: if a setup that has just finished took it, the second read finds that admin.
	stored, err := r.Token(models.TokenSetup, models.Hash(token), now)
	if err != nil {
		return err
	}
	admins, err := countAdmins(r)
	switch {
	case err != nil:
		return err
	case admins > 0:
		return models.Errorf(models.AlreadyExists, "this hub is already set up; sign in instead")
	case stored == nil:
		return models.Errorf(models.Forbidden, "this setup link does not work; open the one that the hub printed when it last started")
	}
	return nil
}

// CompleteSetup creates the first admin.
func (p *Part) CompleteSetup(ctx context.Context, visitor models.Actor, token, email, password string) (*models.Account, error) {
	if err := p.CheckSetup(ctx, token); err != nil {
		return nil, err
	}
	account, err := p.newAccount(ctx, models.AccountInput{Email: email, Password: password, Role: models.Admin})
	if err != nil {
		return nil, err
	}
	return account, p.core.Write(ctx, visitor, func(w *core.Write) error {
		if err := checkSetup(&w.Reader, token, w.Now); err != nil {
			return err
		}
		if err := addAccount(w, account); err != nil {
			return err
		}
		w.Audit(models.AuditEntry{Action: models.AuditHubSetUp, Target: account.Email})
		return nil
	})
}
