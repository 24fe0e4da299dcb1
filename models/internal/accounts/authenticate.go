package accounts

import (
	"cmp"
	"context"
	"slices"

	"parley/models"
	"parley/models/internal/core"
)

// Authenticate returns the actor that a key's secret, an OAuth access token or a task token stands for.
func (p *Part) Authenticate(ctx context.Context, secret string) (models.Actor, error) {
	if models.IsTaskToken(secret) {
		return p.tokenHolder(ctx, secret)
	}
	key, seal, err := p.keyFor(ctx, secret)
	if err != nil {
		return models.Actor{}, err
	}
	if key == nil {
		return models.Actor{}, core.UnknownKey()
	}
	now := p.core.Now()
	if err := key.CheckLive(now); err != nil {
		return models.Actor{}, err
	}
	first := key.LastUsedAt == 0 && p.core.KeysSeen.Last(key.ID, now) == 0
	p.core.KeysSeen.See(key.ID, now)
	if first {
		p.core.Notifier.Notify(core.FirstUseOf.Of(key.ID))
	}
	return models.Actor{Key: key, Seal: seal}, nil
}

func (p *Part) tokenHolder(ctx context.Context, secret string) (models.Actor, error) {
	token, err := core.FindTaskToken(p.core.Read(ctx), models.Hash(secret), p.core.Now())
	if err == nil && token.Task.Lapsed(p.core.Now()) { // unless the hub was down, which a write knows
		err = p.core.Write(ctx, models.Actor{Token: token}, func(*core.Write) error { return nil })
	}
	if err != nil {
		return models.Actor{}, err
	}
	return models.Actor{Token: token}, nil
}

// ActAs returns the actor with the identity that it named, a handle or a mail address. Empty text names none.
func (p *Part) ActAs(actor models.Actor, callerHandle string) (_ models.Actor, err error) {
	if callerHandle != "" {
		actor.As, err = p.core.ParseHandle("/callerHandle", callerHandle)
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
	// Currency is the one in which the hub counts costs.
	Currency string `json:"currency"`
	// TaskID is the task of a task token. The rest is then its key's, as far as the token has it.
	TaskID string `json:"taskId,omitzero"`
}

// Has reports whether the key has a permission.
func (m *Me) Has(permission models.Permission) bool {
	return (&models.Key{Permissions: m.Permissions}).Has(permission)
}

// OwnedIdentity is an identity that a key may act as.
type OwnedIdentity struct {
	ID           string `json:"id"`
	Handle       string `json:"handle"`
	EmailAddress string `json:"emailAddress"`
}

// Me describes the actor's key or task token.
func (p *Part) Me(ctx context.Context, actor models.Actor) (*Me, error) {
	key := actor.AgentKey()
	if key == nil {
		return nil, models.KeyRequired()
	}
	me := &Me{KeyID: key.ID, Permissions: key.Permissions, Supervised: key.Supervised, Identities: []OwnedIdentity{}, ExpiresAt: key.ExpiresAt, Currency: p.core.Options.Currency}
	if token := actor.Token; actor.Kind() == models.ActorToken {
		me.TaskID, me.Permissions = token.Task.ID, slices.DeleteFunc(slices.Clone(models.Permissions), func(p models.Permission) bool { return !token.Has(p) })
		key = &models.Key{Identities: []string{token.Task.Worker}}
	}
	for _, handle := range key.Identities {
		identity, err := p.core.FindIdentity(p.core.Read(ctx), handle)
		if err != nil {
			return nil, err
		}
		me.Identities = append(me.Identities, OwnedIdentity{identity.ID, identity.Handle, identity.EmailAddress})
	}
	return me, nil
}

// keyFor returns the key that a key's secret or an access token stands for, or nil, and its holder's seal.
func (p *Part) keyFor(ctx context.Context, secret string) (key *models.Key, seal string, err error) {
	r := p.core.Read(ctx)
	if !models.IsAccessToken(secret) {
		key, err = r.KeyByHash(models.Hash(secret))
		return key, models.Hash("seal " + secret), err
	}
	token, err := r.Token(models.TokenAccess, models.Hash(secret), p.core.Now())
	if token == nil {
		return nil, "", cmp.Or[error](err, models.Errorf(models.Unauthenticated, "this access token has expired, or is not of this hub; refresh it"))
	}
	keyID, seal := token.OpenAccess(secret)
	key, err = r.Key(keyID)
	return key, seal, err
}
