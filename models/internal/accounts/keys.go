package accounts

import (
	"context"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// IssuedKey is a new key and its secret, which the hub does not keep.
type IssuedKey struct {
	Key    *models.Key `json:"key"`
	Secret string      `json:"secret"`
}

// CreateKey makes a key. It takes an admin. A repeat with the same idempotency
// key and the same Seal gives the same key and secret.
func (p *Part) CreateKey(ctx context.Context, actor models.Actor, in models.KeyInput) (*IssuedKey, error) {
	issued := &IssuedKey{Secret: models.NewKeySecret()}
	if actor.Seal == "" {
		actor.IdempotencyKey = ""
	}
	err := p.core.AdminWrite(ctx, actor, func(w *core.Write) error {
		salt := models.NewSecret("salt")
		if actor.IdempotencyKey != "" {
			issued.Secret = models.DeriveKeySecret(actor.Seal, salt)
		}
		key, err := models.NewKey(in, issued.Secret, p.core.MailDomain(), w.Now)
		if err != nil {
			return err
		}
		request := w.ScopeOf("key "+models.Hash(actor.Seal), in)
		firstSalt, err := core.Idempotent(w, request, func() (string, error) { return salt, addKey(w, key) })
		if err != nil {
			return err
		}
		if firstSalt != salt {
			issued.Secret = models.DeriveKeySecret(actor.Seal, firstSalt)
		}
		issued.Key, err = w.KeyByHash(models.Hash(issued.Secret))
		return err
	})
	return issued, err
}

func addKey(w *core.Write, key *models.Key) error {
	if err := checkKeyIdentities(w, key.Identities); err != nil {
		return err
	}
	w.Audit(models.AuditEntry{Action: models.AuditKeyCreated, Target: key.ID, Detail: key.Name, Changes: keyChanges(key)})
	return w.SaveKey(key)
}

// keyChanges describes a new key for the audit trail.
func keyChanges(key *models.Key) models.Changes {
	changes := models.Changes{
		models.ChangeOf("identities", nil, key.Identities), models.ChangeOf("permissions", nil, key.Permissions), models.ChangeOf("supervised", nil, key.Supervised),
	}
	if key.ExpiresAt != 0 {
		changes = append(changes, models.ChangeOf("expiresAt", nil, key.ExpiresAt))
	}
	if key.UnknownFields != "" {
		changes = append(changes, models.ChangeOf("unknownFields", nil, key.UnknownFields))
	}
	return changes
}

// checkKeyIdentities is checkIdentities for a key, which cannot have a retired one. A person can, to read its history.
func checkKeyIdentities(w *core.Write, handles []string) error {
	if err := checkIdentities(w, handles); err != nil {
		return err
	}
	for n, handle := range handles {
		identity, err := w.FindIdentity(handle)
		if err != nil {
			return err
		}
		if err := identity.CheckNotRetiredAt(fmt.Sprintf("/identities/%d", n)); err != nil {
			return err
		}
	}
	return nil
}

// checkIdentities reports the first of the handles that no identity has.
func checkIdentities(w *core.Write, handles []string) error {
	for n, handle := range handles {
		identity, err := w.Identity(handle)
		if err != nil {
			return err
		}
		if identity == nil {
			return models.Invalid(fmt.Sprintf("/identities/%d", n), "no identity has the handle %s", handle)
		}
	}
	return nil
}

// RevokeKey ends a key for good. It takes an admin, or the person who granted it.
func (p *Part) RevokeKey(ctx context.Context, actor models.Actor, id string) (key *models.Key, err error) {
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		if key, err = p.key(&w.Reader, w.Actor, id); err != nil || key.RevokedAt != 0 {
			return err
		}
		if err := Revoke(w, key, "", key.Name); err != nil {
			return err
		}
		return p.keyRevoked(w, key)
	})
	return key, err
}

// Revoke stores a key as revoked, and audits that with an identity, if one is the cause, and a detail. The caller sees to its approvals.
func Revoke(w *core.Write, key *models.Key, identity, detail string) error {
	key.RevokedAt = w.Now
	w.Audit(models.AuditEntry{Action: models.AuditKeyRevoked, Identity: identity, Target: key.ID, Detail: detail})
	return w.SaveKey(key)
}

// Key returns a key, to an admin or the person who granted it.
func (p *Part) Key(ctx context.Context, actor models.Actor, id string) (*models.Key, error) {
	return p.key(p.core.Read(ctx), actor, id)
}

func (p *Part) key(r *store.Reader, actor models.Actor, id string) (*models.Key, error) {
	key, err := r.FreshKey(id)
	if err != nil {
		return nil, err
	}
	isGranter := key != nil && actor.Kind() == models.ActorPerson && key.GrantedBy == actor.ID()
	if err := actor.Require(models.PermAdmin); err != nil && !isGranter {
		return nil, err
	}
	if key == nil {
		return nil, models.Errorf(models.NotFound, "no key has this id; an id starts with key_ and is not the secret")
	}
	p.addLastUse(key)
	return key, nil
}

// addLastUse brings LastUsedAt up to date with the uses that are not stored yet.
func (p *Part) addLastUse(keys ...*models.Key) {
	for _, key := range keys {
		key.LastUsedAt = max(key.LastUsedAt, p.core.KeysSeen.Last(key.ID, p.core.Now()))
	}
}

// Keys lists keys, newest first, to an admin.
func (p *Part) Keys(ctx context.Context, actor models.Actor, paging models.Paging) (page models.Page[*models.Key], err error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return page, err
	}
	page, err = p.core.Read(ctx).Keys(paging)
	p.addLastUse(page.Items...)
	return page, err
}
