package accounts

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// HasPasskeys reports whether anyone has a passkey to sign in with.
func (p *Part) HasPasskeys(ctx context.Context) (bool, error) { return p.core.Read(ctx).HasPasskeys() }

// Passkeys returns the person's own passkeys, oldest first.
func (p *Part) Passkeys(ctx context.Context, actor models.Actor) ([]*models.Passkey, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	return p.core.Read(ctx).Passkeys(actor.Account.ID)
}

// OwnPasskey is a passkey as its person sees it.
type OwnPasskey struct {
	*models.Passkey
	// Needed says why it cannot be removed, or is nil.
	Needed error
}

// Passkey returns one of the person's own passkeys.
func (p *Part) Passkey(ctx context.Context, actor models.Actor, id string) (*OwnPasskey, error) {
	r := p.core.Read(ctx)
	passkey, err := findPasskey(r, actor, id)
	if err != nil {
		return nil, err
	}
	needed := p.checkNotLastWayIn(r, actor.Account)
	if models.CodeOf(needed) == models.Internal {
		return nil, needed
	}
	return &OwnPasskey{passkey, needed}, nil
}

func findPasskey(r *store.Reader, actor models.Actor, id string) (*models.Passkey, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	passkey, err := r.Passkey(actor.Account.ID, id)
	if err == nil && passkey == nil {
		return nil, models.Errorf(models.NotFound, "you have no such passkey; it may have been removed")
	}
	return passkey, err
}

// checkNotLastWayIn refuses to take a passkey from someone who has no other, no password, and a provider that the hub no longer uses.
func (p *Part) checkNotLastWayIn(r *store.Reader, account *models.Account) error {
	if account.PasswordHash != "" || account.IsGroupManaged() || account.IsLinked() && account.Issuer == p.Company().Issuer {
		return nil
	}
	passkeys, err := r.Passkeys(account.ID)
	if err == nil && len(passkeys) <= 1 {
		return models.Errorf(models.Forbidden, "this passkey is your only way to sign in; add another, or set a password, first")
	}
	return err
}

// RenamePasskey names one of the person's own passkeys.
func (p *Part) RenamePasskey(ctx context.Context, actor models.Actor, id, name string) error {
	return p.core.Write(ctx, actor, func(w *core.Write) error {
		passkey, err := findPasskey(&w.Reader, w.Actor, id)
		if err != nil {
			return err
		}
		before := passkey.Name
		if err := passkey.Rename(name); err != nil || passkey.Name == before {
			return err
		}
		auditAccount(w, w.Actor.Account, models.AuditPasskeyRenamed, models.ChangeOf("name", before, passkey.Name))
		return w.SavePasskey(passkey)
	})
}

// RemovePasskey deletes one of the person's own passkeys.
func (p *Part) RemovePasskey(ctx context.Context, actor models.Actor, id string) error {
	return p.core.Write(ctx, actor, func(w *core.Write) error {
		return core.Once(w, w.ScopeOf("remove passkey", id), func() error {
			passkey, err := findPasskey(&w.Reader, w.Actor, id)
			if err != nil {
				return err
			}
			if err := p.checkNotLastWayIn(&w.Reader, w.Actor.Account); err != nil {
				return err
			}
			return removePasskey(w, w.Actor.Account, passkey)
		})
	})
}

func removePasskey(w *core.Write, account *models.Account, passkey *models.Passkey) error {
	auditAccount(w, account, models.AuditPasskeyRemoved, models.ChangeOf("name", passkey.Name, nil))
	return w.DeletePasskey(passkey.ID)
}

func removePasskeys(w *core.Write, account *models.Account) error {
	passkeys, err := w.Passkeys(account.ID)
	for _, passkey := range passkeys {
		if err := removePasskey(w, account, passkey); err != nil {
			return err
		}
	}
	return err
}
