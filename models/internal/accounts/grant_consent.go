package accounts

import (
	"cmp"
	"context"
	"errors"
	"net/url"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// This file has the person's side of a grant. The program's side is in grant_collect.go.

// DeviceGrant returns the request that shows a user code, to a person who is signed in. Wrong codes are throttled as wrong passwords are.
func (p *Part) DeviceGrant(ctx context.Context, actor models.Actor, userCode string) (*models.Grant, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	userCode, err := models.ParseUserCode(userCode)
	if err != nil {
		return nil, err
	}
	succeeded, err := p.signIns.Attempt("user code of "+actor.ID(), actor.Address, p.core.Now())
	if limited, ok := errors.AsType[*models.Error](err); ok {
		return nil, models.Errorf(models.RateLimited, "too many wrong codes; try again in %s", limited.RetryAfter.Round(time.Second)).After(limited.RetryAfter)
	}
	grant, err := p.core.Read(ctx).GrantByUserCode(models.Hash(userCode), p.core.Now())
	if grant == nil {
		return nil, cmp.Or(err, errUnknownUserCode())
	}
	succeeded()
	return grant, nil
}

func errUnknownUserCode() error {
	return &models.Error{Code: models.NotFound, Faults: []models.Fault{{Pointer: "/code", Detail: "no request has this code, or it has expired; check it, or run parley join again"}}}
}

// AnswerDevice grants the device that shows a user code the chosen key. A nil choice refuses it.
func (p *Part) AnswerDevice(ctx context.Context, actor models.Actor, userCode string, choice *models.KeyInput) error {
	found, err := p.DeviceGrant(ctx, actor, userCode)
	if err != nil {
		return err
	}
	return p.core.Write(ctx, actor, func(w *core.Write) error {
		return core.Once(w, w.ScopeOf("answer device", choice), func() error {
			grant, err := w.GrantByUserCode(found.UserCodeHash, w.Now)
			switch {
			case grant == nil:
				return cmp.Or(err, errUnknownUserCode())
			case grant.Status != models.GrantPending:
				return errAnswered()
			}
			if err := answer(w, grant, choice); err != nil {
				return err
			}
			return w.SaveGrant(grant)
		})
	})
}

func errAnswered() error {
	return models.Errorf(models.AlreadyExists, "this request has been answered already, so nothing was done")
}

// Authorization reads the query with which an OAuth client sent a person to the consent page.
func (p *Part) Authorization(ctx context.Context, query url.Values) (*models.Authorization, error) {
	return p.authorization(p.core.Read(ctx), query, p.core.Now())
}

func (p *Part) authorization(r *store.Reader, query url.Values, now models.Time) (*models.Authorization, error) {
	client, err := r.OAuthClient(query.Get("client_id"), now)
	if err != nil {
		return nil, err
	}
	return models.NewAuthorization(client, query, p.core.URL(""))
}

// AnswerClient grants an OAuth client the chosen key, or refuses it if the choice is nil. It returns the
// address that takes the answer to the client. A repeat with the same idempotency key gives the same address.
func (p *Part) AnswerClient(ctx context.Context, actor models.Actor, query url.Values, choice *models.KeyInput) (address string, err error) {
	if err := actor.RequirePerson(); err != nil {
		return "", err
	}
	code := models.NewSecret("code")
	if actor.Seal != "" && actor.IdempotencyKey != "" {
		code = models.DeriveSecret("code", actor.Seal, actor.IdempotencyKey)
	}
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		request, err := p.authorization(&w.Reader, query, w.Now)
		if err != nil {
			return err
		}
		if request.Fault != nil {
			return request.Fault
		}
		grant, scope := request.NewGrant(code, w.Now), w.ScopeOf("answer client "+models.Hash(actor.Seal), choice)
		if choice == nil {
			address = request.ErrorAddress(models.OAuthError(models.OAuthAccessDenied, "the person refused"))
			return core.Once(w, scope, func() error { return answer(w, grant, nil) })
		}
		err = core.Once(w, scope, func() error {
			if err := answer(w, grant, choice); err != nil {
				return err
			}
			return w.SaveGrant(grant)
		})
		if err != nil {
			return err
		}
		// A repeat must not send the client a used code, which would end its key.
		if grant, err = w.Grant(grant.Hash); grant == nil || grant.Status != models.GrantGiven {
			return cmp.Or(err, errAnswered())
		}
		address = request.CodeAddress(code)
		return nil
	})
	return address, err
}

// answer puts the write's person's answer in a grant, and audits it.
func answer(w *core.Write, grant *models.Grant, choice *models.KeyInput) error {
	grant.Consent = models.Consent{AccountID: w.Actor.ID(), Address: w.Actor.Address}
	entry := models.AuditEntry{Action: models.AuditKeyRefused, Detail: grant.Asker() + ", at " + cmp.Or(grant.Request.RedirectURI, grant.Request.Address)}
	if choice == nil {
		grant.Status = models.GrantRefused
		w.Audit(entry)
		return nil
	}
	grant.Status, grant.Consent.Key = models.GrantGiven, *choice
	grant.ExpiresAt = w.Now.Add(models.GrantLife) // an answer at the last moment can still be collected
	key, err := grantedKey(w, grant, models.NewKeySecret())
	if err != nil {
		return err
	}
	entry.Action, entry.Changes = models.AuditKeyGranted, keyChanges(key)
	w.Audit(entry)
	return checkKeyIdentities(w, key.Identities)
}

// grantedKey returns the key of a grant, unsaved, if the write's person may give it.
func grantedKey(w *core.Write, grant *models.Grant, secret string) (*models.Key, error) {
	person, in := w.Actor.Account, grant.Consent.Key
	in.Name = models.Shorten(grant.Asker()+", for "+person.Email, 200)
	key, err := models.NewKey(in, secret, w.Core.MailDomain(), w.Now)
	if err != nil {
		return nil, err
	}
	key.GrantedBy, key.ClientID = person.ID, grant.ClientID
	earlier, err := w.KeysGrantedBy(person.ID, w.Now)
	return key, cmp.Or(err, person.MayGrant(key), w.Core.Limits().CheckGrantedKeys(len(earlier)))
}

// GrantedKeys lists the live keys that the person has granted, newest first.
func (p *Part) GrantedKeys(ctx context.Context, actor models.Actor) ([]*models.Key, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	keys, err := p.core.Read(ctx).KeysGrantedBy(actor.ID(), p.core.Now())
	p.addLastUse(keys...)
	return keys, err
}

// revokeGrantedKeys revokes each key that a person granted and for which mayKeep gives an error.
func revokeGrantedKeys(w *core.Write, accountID string, mayKeep func(*models.Key) error) error {
	keys, err := w.KeysGrantedBy(accountID, w.Now)
	for _, key := range keys {
		if why, ok := errors.AsType[*models.Error](mayKeep(key)); ok {
			if err := revokeBecause(w, key, why.Faults[0].Detail); err != nil {
				return err
			}
		}
	}
	return err
}

// revokeBecause revokes a key as a consequence of something else. A job then voids its approvals.
func revokeBecause(w *core.Write, key *models.Key, reason string) error {
	if err := Revoke(w, key, "", key.Name+": "+reason); err != nil {
		return err
	}
	return w.SaveCleanup(&models.Cleanup{Kind: models.CleanupRevokedKey, Subject: key.ID, DueAt: w.Now})
}
