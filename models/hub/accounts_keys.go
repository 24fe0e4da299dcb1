package hub

import (
	"context"
	"errors"
	"fmt"

	"parley/models"
	"parley/models/internal/store"
)

func errUnknownKey() error {
	return models.Errorf(models.Unauthenticated, "this is not a key of this hub")
}

// Authenticate returns the actor that a key's secret stands for.
func (h *Hub) Authenticate(_ context.Context, secret string) (models.Actor, error) {
	key, err := h.store.Read(context.Background()).KeyByHash(models.Hash(secret))
	if err != nil {
		return models.Actor{}, err
	}
	if key == nil {
		return models.Actor{}, errUnknownKey()
	}
	now := h.Now()
	if err := key.CheckLive(now); err != nil {
		return models.Actor{}, err
	}
	first := key.LastUsedAt == 0 && h.keyUses.last(key.ID, now) == 0
	h.keyUses.see(key.ID, now)
	if first {
		h.bell.ringFor(topic{firstUseOf, key.ID})
	}
	return models.Actor{Key: key, Seal: models.Hash("seal " + secret)}, nil
}

// ActAs returns the actor with the identity that it named, a handle or a mail address. Empty text names none.
func (h *Hub) ActAs(actor models.Actor, callerHandle string) (_ models.Actor, err error) {
	if callerHandle != "" {
		actor.As, err = h.parseHandle("/callerHandle", callerHandle)
	}
	return actor, err
}

// Me is what a key may know of itself.
type Me struct {
	KeyID       string              `json:"keyId"`
	Permissions []models.Permission `json:"permissions"`
	Supervised  bool                `json:"supervised"`
	Identities  []OwnedIdentity     `json:"identities"`
	ExpiresAt   models.Time         `json:"expiresAt,omitzero"`
}

// OwnedIdentity is an identity that a key may act as.
type OwnedIdentity struct {
	ID           string `json:"id"`
	Handle       string `json:"handle"`
	EmailAddress string `json:"emailAddress"`
}

// Me describes the actor's key.
func (h *Hub) Me(_ context.Context, actor models.Actor) (*Me, error) {
	if actor.Key == nil {
		return nil, models.KeyRequired()
	}
	me := &Me{KeyID: actor.Key.ID, Permissions: actor.Key.Permissions, Supervised: actor.Key.Supervised, Identities: []OwnedIdentity{}, ExpiresAt: actor.Key.ExpiresAt}
	for _, handle := range actor.Key.Identities {
		identity, err := h.identity(h.store.Read(context.Background()), handle)
		if err != nil {
			return nil, err
		}
		me.Identities = append(me.Identities, OwnedIdentity{identity.ID, identity.Handle, identity.EmailAddress})
	}
	return me, nil
}

// IssuedKey is a new key and its secret, which the hub does not keep.
type IssuedKey struct {
	Key    *models.Key `json:"key"`
	Secret string      `json:"secret"`
}

// CreateKey makes a key. It takes an admin. A repeat with the same idempotency
// key and the same Seal gives the same key and secret.
func (h *Hub) CreateKey(ctx context.Context, actor models.Actor, in models.KeyInput) (*IssuedKey, error) {
	issued := &IssuedKey{Secret: models.NewKeySecret()}
	if actor.Seal == "" {
		actor.IdempotencyKey = ""
	}
	err := h.write(ctx, actor, func(w *write) error {
		if err := w.actor.Require(models.PermAdmin); err != nil {
			return err
		}
		salt := models.NewSecret("salt")
		if actor.IdempotencyKey != "" {
			issued.Secret = models.DeriveKeySecret(actor.Seal, salt)
		}
		key, err := models.NewKey(in, issued.Secret, h.MailDomain(), w.now)
		if err != nil {
			return err
		}
		request := w.request("key "+models.Hash(actor.Seal), in)
		firstSalt, err := once(w, request, func() (string, error) { return salt, w.addKey(key) })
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

func (w *write) addKey(key *models.Key) error {
	if err := w.checkIdentities(key.Identities); err != nil {
		return err
	}
	return errors.Join(w.SaveKey(key), w.auditNewKey(key))
}

// checkIdentities reports the first of the handles that no identity has.
func (w *write) checkIdentities(handles []string) error {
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

// RevokeKey ends a key for good. It takes an admin.
func (h *Hub) RevokeKey(ctx context.Context, actor models.Actor, id string) (key *models.Key, err error) {
	err = h.write(ctx, actor, func(w *write) error {
		if key, err = h.key(&w.Reader, w.actor, id); err != nil || key.RevokedAt != 0 {
			return err
		}
		key.RevokedAt = w.now
		return errors.Join(w.SaveKey(key), w.audit(models.AuditEntry{Action: models.AuditKeyRevoked, Target: key.ID, Detail: key.Name}), w.voidAskedBy(key))
	})
	return key, err
}

// Key returns a key, to an admin.
func (h *Hub) Key(_ context.Context, actor models.Actor, id string) (*models.Key, error) {
	return h.key(h.store.Read(context.Background()), actor, id)
}

func (h *Hub) key(r *store.Reader, actor models.Actor, id string) (*models.Key, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	key, err := r.FreshKey(id)
	if err != nil {
		return nil, err
	}
	if key == nil {
		return nil, models.Errorf(models.NotFound, "no key has this id; an id starts with key_ and is not the secret")
	}
	key.LastUsedAt = max(key.LastUsedAt, h.keyUses.last(key.ID, h.Now()))
	return key, nil
}

// Keys lists keys, newest first, to an admin.
func (h *Hub) Keys(_ context.Context, actor models.Actor, paging models.Paging) (page models.Page[*models.Key], err error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return page, err
	}
	after, size, err := paging.Bounds()
	if err != nil {
		return page, err
	}
	page, err = h.store.Read(context.Background()).Keys(after, size)
	for _, key := range page.Items {
		key.LastUsedAt = max(key.LastUsedAt, h.keyUses.last(key.ID, h.Now()))
	}
	return page, err
}

func (w *write) auditNewKey(key *models.Key) error {
	entry := models.AuditEntry{Action: models.AuditKeyCreated, Target: key.ID, Detail: key.Name, Changes: models.Changes{
		models.ChangeOf("identities", nil, key.Identities), models.ChangeOf("permissions", nil, key.Permissions), models.ChangeOf("supervised", nil, key.Supervised),
	}}
	if key.ExpiresAt != 0 {
		entry.Changes = append(entry.Changes, models.ChangeOf("expiresAt", nil, key.ExpiresAt))
	}
	return w.audit(entry)
}
