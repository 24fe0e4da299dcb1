package accounts

import (
	"context"
	"fmt"
	"slices"
	"strings"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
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

// ticketLife is how long a ticket may wait for its one use.
const ticketLife = time.Minute

// Ticket lets a client that cannot send a header, such as a browser's WebSocket, read events once.
type Ticket struct {
	Secret string `json:"ticket"`
	// ExpiresIn is in seconds.
	ExpiresIn    int    `json:"expiresIn"`
	WebSocketURL string `json:"websocketUrl"`
}

// ticketStub is what a repeated request needs to give the same ticket. It is of no use without the key.
type ticketStub struct {
	Salt      string      `json:"Salt"`
	ExpiresAt models.Time `json:"ExpiresAt"`
}

func (s ticketStub) secret(actor models.Actor) string {
	return models.DeriveSecret("ticket", actor.Seal, s.Salt)
}

func errUnknownTicket() error {
	return models.Errorf(models.Unauthenticated, "this ticket is unknown, used or expired; get a new one from POST /v1/events/tickets")
}

// CreateTicket returns a ticket that stands for the actor's key and for the identity that it named.
func (p *Part) CreateTicket(ctx context.Context, actor models.Actor) (ticket *Ticket, err error) {
	if !actor.IsAgent() {
		return nil, models.KeyRequired()
	}
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		if _, err := w.Actor.EventScope(); err != nil {
			return err
		}
		stub, err := core.Idempotent(w, w.ScopeOf("ticket", actor.As), func() (ticketStub, error) {
			stub := ticketStub{models.NewSecret("salt"), w.Now.Add(ticketLife)}
			return stub, w.AddToken(&models.Token{
				Hash: models.Hash(stub.secret(actor)), Purpose: models.TokenEvents, Subject: actor.Key.ID + " " + actor.As, ExpiresAt: stub.ExpiresAt,
			})
		})
		secret := stub.secret(actor)
		ticket = &Ticket{
			Secret: secret, ExpiresIn: max(0, int(stub.ExpiresAt.Sub(w.Now).Seconds())),
			WebSocketURL: "ws" + strings.TrimPrefix(p.core.URL("/v1/events?ticket="+secret), "http"),
		}
		return err
	})
	return ticket, err
}

// TicketHolder returns the actor that a ticket stands for. It is good only for
// reading events, and only once UseTicket has succeeded.
func (p *Part) TicketHolder(ctx context.Context, secret string) (models.Actor, error) {
	r, now := p.core.Read(ctx), p.core.Now()
	token, err := r.Token(models.TokenEvents, models.Hash(secret), now)
	if err != nil {
		return models.Actor{}, err
	}
	if token == nil {
		return models.Actor{}, errUnknownTicket()
	}
	keyID, caller, _ := strings.Cut(token.Subject, " ")
	return core.RevalidateActor(r, models.Actor{Key: &models.Key{ID: keyID}, As: caller}, now)
}

// UseTicket spends a ticket. Of all who try, in any process, one succeeds.
func (p *Part) UseTicket(ctx context.Context, holder models.Actor, secret string) error {
	return p.core.Write(ctx, holder, func(w *core.Write) error {
		taken, err := w.TakeToken(models.TokenEvents, models.Hash(secret), w.Now)
		if err == nil && !taken {
			return errUnknownTicket()
		}
		return err
	})
}
