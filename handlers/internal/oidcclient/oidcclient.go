// Package oidcclient asks an OpenID Connect provider who a person is, by the authorization code flow.
package oidcclient

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"slices"
	"sync/atomic"
	"time"

	"github.com/coreos/go-oidc/v3/oidc"
	"golang.org/x/oauth2"

	"parley/models"
	"parley/models/hub"
)

// Client speaks to one provider. It first does so at a sign-in, so a provider that is down stops nothing else.
type Client struct {
	company     models.Company
	redirectURL string
	// http is not the guarded client of deliveries: the operator chose this address, and it may be a private one.
	http       *http.Client
	discovered atomic.Pointer[provider]
}

type provider struct {
	*oidc.Provider
	oauth oauth2.Config
}

// New returns a client to which the provider sends browsers back at redirectURL.
func New(company models.Company, redirectURL string) *Client {
	return &Client{company: company, redirectURL: redirectURL, http: &http.Client{Timeout: 10 * time.Second}}
}

func (c *Client) discover(ctx context.Context) (*provider, error) {
	if known := c.discovered.Load(); known != nil {
		return known, nil
	}
	found, err := oidc.NewProvider(ctx, c.company.Issuer)
	if other, ok := errors.AsType[*oidc.IssuerMismatchError](err); ok && other.Discovered == c.company.Issuer+"/" {
		found, err = oidc.NewProvider(ctx, other.Discovered)
	}
	if err != nil {
		return nil, fmt.Errorf("discover %s: %w", c.company.Issuer, err)
	}
	scopes, err := c.scopes(found)
	if err != nil {
		return nil, err
	}
	p := &provider{found, oauth2.Config{
		ClientID: c.company.ClientID, ClientSecret: c.company.ClientSecret, Endpoint: found.Endpoint(), RedirectURL: c.redirectURL, Scopes: scopes,
	}}
	c.discovered.Store(p)
	return p, nil
}

// scopes has groups by default only where the provider lists it, since others refuse a scope that they do not know.
func (c *Client) scopes(found *oidc.Provider) ([]string, error) {
	var document struct {
		Scopes []string `json:"scopes_supported"`
	}
	if err := found.Claims(&document); err != nil {
		return nil, fmt.Errorf("read the provider's scopes: %w", err)
	}
	scopes := c.company.Scopes
	if len(scopes) == 0 {
		if scopes = []string{oidc.ScopeEmail, oidc.ScopeProfile}; slices.Contains(document.Scopes, "groups") {
			scopes = append(scopes, "groups")
		}
	}
	if slices.Contains(scopes, oidc.ScopeOpenID) {
		return scopes, nil
	}
	return append([]string{oidc.ScopeOpenID}, scopes...), nil
}

// Begin makes the secrets of a visit, and returns the address to send the browser to.
// With again, the provider asks the person to sign in even if it knows them.
func (c *Client) Begin(ctx context.Context, again bool) (visit hub.CompanyVisit, address string, err error) {
	p, err := c.discover(oidc.ClientContext(ctx, c.http))
	if err != nil {
		return visit, "", err
	}
	visit = hub.CompanyVisit{State: models.NewSecret("state"), Nonce: models.NewSecret("nonce"), Verifier: oauth2.GenerateVerifier()}
	options := []oauth2.AuthCodeOption{oidc.Nonce(visit.Nonce), oauth2.S256ChallengeOption(visit.Verifier)}
	if again {
		options = append(options, oauth2.SetAuthURLParam("prompt", "login"))
	}
	return visit, p.oauth.AuthCodeURL(visit.State, options...), nil
}

// Finish exchanges the code that the browser brought back for what the provider says of the person.
func (c *Client) Finish(ctx context.Context, visit hub.CompanyVisit, code string) (person models.CompanyPerson, err error) {
	ctx = oidc.ClientContext(ctx, c.http)
	p, err := c.discover(ctx)
	if err != nil {
		return person, err
	}
	tokens, err := p.oauth.Exchange(ctx, code, oauth2.VerifierOption(visit.Verifier))
	if err != nil {
		return person, fmt.Errorf("exchange the code: %w", err)
	}
	signed, _ := tokens.Extra("id_token").(string) // Verify refuses an empty one
	id, err := p.Verifier(&oidc.Config{ClientID: c.company.ClientID}).Verify(ctx, signed)
	if err != nil {
		return person, fmt.Errorf("verify the ID token: %w", err)
	}
	if id.Nonce != visit.Nonce {
		return person, errors.New("the ID token has another sign-in's nonce")
	}
	var token, userinfo claims
	if err := id.Claims(&token); err != nil {
		return person, fmt.Errorf("read the ID token: %w", err)
	}
	if !token.areComplete(c.company) && p.UserInfoEndpoint() != "" {
		if userinfo, err = p.userinfo(ctx, tokens, id.Subject); err != nil { // a failure must not pass for having no groups
			return person, fmt.Errorf("read userinfo: %w", err)
		}
	}
	return readPerson(c.company, id.Subject, token, userinfo)
}

func (p *provider) userinfo(ctx context.Context, tokens *oauth2.Token, subject string) (claims, error) {
	info, err := p.UserInfo(ctx, oauth2.StaticTokenSource(tokens))
	if err != nil {
		return nil, err
	}
	if info.Subject != subject {
		return nil, errors.New("it is about another subject than the ID token")
	}
	var all claims
	err = info.Claims(&all)
	return all, err
}
