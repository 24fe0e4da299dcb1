package accounts

import (
	"cmp"
	"context"
	"errors"
	"time"

	"parley/models"
	"parley/models/internal/core"
)

// This file has the program's side of a grant: asking for a key, collecting it and refreshing its tokens.

// RegisterClient stores an OAuth client's registration, which gives it no access. The secret is "" unless it asked for one.
func (p *Part) RegisterClient(ctx context.Context, visitor models.Actor, in models.ClientInput) (client *models.OAuthClient, secret string, err error) {
	if client, secret, err = models.NewOAuthClient(in, visitor.Address, p.core.Now()); err != nil {
		return nil, "", err
	}
	return client, secret, p.core.Write(ctx, visitor, func(w *core.Write) error { return w.AddOAuthClient(client, p.core.Limits().KeyRequests) })
}

// RequestDeviceGrant stores a device's request for a key, and returns its codes.
func (p *Part) RequestDeviceGrant(ctx context.Context, visitor models.Actor, clientID string, in models.DeviceInput) (models.DeviceCodes, error) {
	if clientID != models.DeviceClientID {
		return models.DeviceCodes{}, models.OAuthError(models.OAuthInvalidClient, "device codes are for the client_id %s", models.DeviceClientID)
	}
	grant, codes, err := models.NewDeviceGrant(in, visitor.Address, p.core.MailDomain(), p.core.Now())
	if err != nil {
		return codes, err
	}
	return codes, p.core.Write(ctx, visitor, func(w *core.Write) error { return w.AddPendingGrant(grant, p.core.Limits().KeyRequests) })
}

// TokenRequest is a program's request at the token endpoint.
type TokenRequest struct {
	ClientID, ClientSecret string
	// Code is a device code, an authorization code or a refresh token.
	Code string
	// Verifier and RedirectURI go with an authorization code.
	Verifier, RedirectURI string
}

// Tokens are what a program gets for a key. A device gets the key's own secret as Access, and nothing else.
type Tokens struct {
	Key             *models.Key
	Access, Refresh string
	// Life is how long an OAuth client's access token works.
	Life time.Duration
}

// keptRefusal is a refusal after which the write's changes are committed all the same.
type keptRefusal struct{ error }

// tokenWrite runs fn once the client has proved itself.
func (p *Part) tokenWrite(ctx context.Context, visitor models.Actor, in TokenRequest, fn func(*core.Write) (*Tokens, error)) (tokens *Tokens, err error) {
	var refusal error
	err = p.core.Write(ctx, visitor, func(w *core.Write) error {
		if in.ClientID != models.DeviceClientID {
			client, err := w.OAuthClient(in.ClientID, w.Now)
			if client == nil || !client.HasSecret(in.ClientSecret) {
				return cmp.Or[error](err, models.OAuthError(models.OAuthInvalidClient, "client_id is missing or unknown, or the client's secret is wrong; register again"))
			}
		}
		tokens, err = fn(w)
		if kept, ok := errors.AsType[keptRefusal](err); ok {
			refusal, err = kept.error, nil
		}
		return err
	})
	if err = cmp.Or(err, refusal); err != nil {
		return nil, err
	}
	return tokens, nil
}

// CollectKey makes the key that a person granted, for the holder of its code. A code works once: a second use revokes the key.
func (p *Part) CollectKey(ctx context.Context, visitor models.Actor, in TokenRequest) (*Tokens, error) {
	return p.tokenWrite(ctx, visitor, in, func(w *core.Write) (*Tokens, error) {
		grant, err := w.Grant(models.Hash(in.Code))
		switch {
		case err != nil:
			return nil, err
		case grant == nil || grant.ClientID != in.ClientID:
			return nil, models.OAuthError(models.OAuthInvalidGrant, "this code is unknown, has expired, or is another client's")
		case grant.ExpiresAt <= w.Now && grant.ClientID == models.DeviceClientID:
			return nil, models.OAuthError(models.OAuthExpiredToken, "this code has expired")
		case grant.ExpiresAt <= w.Now:
			return nil, models.OAuthError(models.OAuthInvalidGrant, "this code has expired")
		}
		if err := grant.CheckProof(in.Verifier, in.RedirectURI); err != nil {
			return nil, err
		}
		switch grant.Status {
		case models.GrantGiven:
			return collect(w, grant)
		case models.GrantPending:
			return nil, notePoll(w, grant)
		case models.GrantCollected:
			return nil, revokeAfterReuse(w, grant.KeyID, "its code was used twice")
		case models.GrantRefused:
		}
		return nil, models.OAuthError(models.OAuthAccessDenied, "the person refused")
	})
}

// notePoll tells a device to go on waiting. Half of the interval is allowed for a request that was delayed on its way.
func notePoll(w *core.Write, grant *models.Grant) error {
	refusal := models.OAuthError(models.OAuthPending, "nobody has answered yet")
	if w.Now.Sub(grant.PolledAt) < models.PollInterval/2 {
		refusal = models.OAuthError(models.OAuthSlowDown, "wait longer between requests")
	}
	grant.PolledAt = w.Now
	return cmp.Or[error](w.SaveGrant(grant), keptRefusal{refusal})
}

// revokeAfterReuse ends a key whose code or refresh token someone else may have, and refuses the request.
func revokeAfterReuse(w *core.Write, keyID, reason string) error {
	key, err := w.FreshKey(keyID)
	if err == nil && key.RevokedAt == 0 {
		err = revokeBecause(w, key, reason)
	}
	return cmp.Or[error](err, keptRefusal{models.OAuthError(models.OAuthInvalidGrant, "the key is revoked, because %s; ask for a new one", reason)})
}

func collect(w *core.Write, grant *models.Grant) (*Tokens, error) {
	secret := models.NewKeySecret()
	key, err := addGrantedKey(w, grant, secret)
	if refusal, ok := errors.AsType[*models.Error](err); ok && refusal.Code != models.Internal {
		why := refusal.Message()
		if len(refusal.Faults) > 0 { // its pointer is into the person's form, which the program never saw
			why = refusal.Faults[0].Detail
		}
		return nil, models.OAuthError(models.OAuthInvalidGrant, "the key can no longer be granted: %s", why)
	}
	if err != nil {
		return nil, err
	}
	grant.Status, grant.KeyID = models.GrantCollected, key.ID
	if err := w.SaveGrant(grant); err != nil {
		return nil, err
	}
	if grant.ClientID == models.DeviceClientID {
		return &Tokens{Key: key, Access: secret}, nil
	}
	if err := w.KeepOAuthClient(grant.ClientID); err != nil {
		return nil, err
	}
	refresh, token := models.NewRefresh(key.ID, grant.ClientID, w.Now) // nobody gets the key's own secret
	return issueTokens(w, key, refresh, token)
}

// addGrantedKey creates a grant's key in the name of its person, with the rights that they have now.
func addGrantedKey(w *core.Write, grant *models.Grant, secret string) (*models.Key, error) {
	person := models.Actor{Account: &models.Account{ID: grant.Consent.AccountID}, Surface: models.SurfaceBrowser, Address: grant.Consent.Address}
	w, err := w.As(person, "")
	if models.CodeOf(err) == models.Unauthenticated {
		return nil, models.Errorf(models.Forbidden, "its person can no longer sign in")
	}
	if err != nil {
		return nil, err
	}
	key, err := grantedKey(w, grant, secret)
	if err != nil {
		return nil, err
	}
	return key, addKey(w, key)
}

func issueTokens(w *core.Write, key *models.Key, refresh *models.Refresh, refreshToken string) (*Tokens, error) {
	life := cmp.Or(w.Core.Limits().AccessTokenLife, models.DefaultLimits().AccessTokenLife)
	token, access := models.NewAccessToken(key.ID, refreshToken, w.Now.Add(life))
	if err := w.SaveRefresh(refresh); err != nil {
		return nil, err
	}
	return &Tokens{Key: key, Access: access, Refresh: refreshToken, Life: life}, w.AddToken(token)
}

// RefreshTokens gives new tokens for the same key. An old refresh token revokes the key; see models.RefreshGrace.
func (p *Part) RefreshTokens(ctx context.Context, visitor models.Actor, in TokenRequest) (*Tokens, error) {
	return p.tokenWrite(ctx, visitor, in, func(w *core.Write) (*Tokens, error) {
		refresh, err := w.Refresh(models.Hash(models.RefreshFamily(in.Code)))
		if refresh == nil || refresh.ClientID != in.ClientID {
			return nil, cmp.Or[error](err, models.OAuthError(models.OAuthInvalidGrant, "this refresh token is unknown, or is another client's"))
		}
		key, err := w.Key(refresh.KeyID)
		if err != nil {
			return nil, err
		}
		if status := key.Status(w.Now); status != models.KeyLive {
			return nil, models.OAuthError(models.OAuthInvalidGrant, "the key is %s", status)
		}
		next, ok := refresh.Rotate(in.Code, w.Now)
		if !ok {
			return nil, revokeAfterReuse(w, key.ID, "an old refresh token was used")
		}
		return issueTokens(w, key, refresh, next)
	})
}
