package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"os"
	"slices"
	"strings"
	"time"

	"golang.org/x/oauth2"

	"parley/cli/keystore"
	"parley/models"
	"parley/web"
)

type joinCommand struct {
	URL    string `arg:"" name:"url" help:"The hub's address."`
	Handle string `env:"-" placeholder:"HANDLE" help:"The identity to ask for. The person who answers may choose another."`
}

var errCodeExpired = errors.New("the code expired before anyone answered; run this again for a new one")

// Run asks a person for a key by the device flow of RFC 8628, and stores it.
func (c *joinCommand) Run(ctx context.Context, console Console) error {
	address, err := web.ParsePublicURL(c.URL)
	if err != nil {
		return err
	}
	store, err := keystore.Create() // before anyone grants a key that could not be kept
	if err != nil {
		return fmt.Errorf("cannot store a key: %w", err)
	}
	if strings.HasPrefix(address, "http:") && !isLoopback(address) {
		console.notef("Warning: %s is not https, so the key will cross the network in the clear.", address)
	}
	token, err := c.askForKey(ctx, console, address)
	if err != nil {
		return err
	}
	id, _ := token.Extra("key_id").(string)
	identities, _ := token.Extra("identities").(string)
	scope, _ := token.Extra("scope").(string)
	key := keystore.Key{
		URL: address, Identities: strings.Fields(identities), Admin: slices.Contains(models.ParseScope(scope), models.PermAdmin),
		ID: id, Secret: token.AccessToken, JoinedAt: time.Now(),
	}
	path, replaced, err := store.Save(key)
	if err != nil {
		return fmt.Errorf("cannot store the key %s, so revoke it at %s/account/keys: %w", key.ID, address, err)
	}
	fmt.Fprintln(console.Out, escapeHidden(fmt.Sprintf("Joined %s as %s. The key is in %s", address, key.Names(), path)))
	if replaced != "" {
		console.notef("It replaces the key %s, which works until it is revoked at %s/account/keys", replaced, address)
	}
	if strings.TrimSpace(os.Getenv("PARLEY_KEY")) != "" {
		console.notef("PARLEY_KEY is set, and the other commands prefer it. Unset it to use this key.")
	}
	return nil
}

func (c *joinCommand) askForKey(ctx context.Context, console Console, address string) (token *oauth2.Token, err error) {
	config := oauth2.Config{ClientID: models.DeviceClientID, Endpoint: oauth2.Endpoint{
		DeviceAuthURL: address + "/oauth/device", TokenURL: address + "/oauth/token", AuthStyle: oauth2.AuthStyleInParams,
	}}
	ctx = context.WithValue(ctx, oauth2.HTTPClient, &http.Client{
		Timeout: 30 * time.Second, CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
	})
	machine, _ := os.Hostname() // the page does without
	codes, err := config.DeviceAuth(ctx, oauth2.SetAuthURLParam("handle", c.Handle), oauth2.SetAuthURLParam("device_name", machine))
	if err != nil {
		return nil, explainOAuth(address, err)
	}
	if codes.DeviceCode == "" {
		return nil, fmt.Errorf("%s does not answer as a Parley hub does; check the address", address)
	}
	console.notef("Open %s", codes.VerificationURIComplete)
	console.notef("or enter the code %s at %s", codes.UserCode, codes.VerificationURI)
	console.notef("Waiting up to %.0f minutes for a person to grant the key…", time.Until(codes.Expiry).Minutes())

	// A hub that restarts meanwhile still has the request.
	waiting, stop := context.WithDeadline(ctx, codes.Expiry)
	defer stop()
	err = retrying(console, 0).Do(waiting, func() error {
		token, err = config.DeviceAccessToken(waiting, codes)
		return explainOAuth(address, err)
	})
	switch {
	case err != nil && ctx.Err() != nil:
		return nil, errors.New("stopped waiting; no key was stored")
	case err != nil && !time.Now().Before(codes.Expiry):
		return nil, errCodeExpired
	}
	return token, err
}

// explainOAuth words the failure of a request to the hub at an address. One that may pass is UNAVAILABLE.
func explainOAuth(address string, err error) error {
	if failure, ok := errors.AsType[*url.Error](err); ok {
		return models.Errorf(models.Unavailable, "cannot reach the hub at %s: %v", address, failure.Err)
	}
	refusal, ok := errors.AsType[*oauth2.RetrieveError](err)
	if !ok {
		return err
	}
	reason, status := models.Reason(refusal.ErrorCode), refusal.Response.StatusCode
	switch {
	case reason == models.OAuthAccessDenied:
		return exitError{exitUnfinished, errors.New("the request was refused")}
	case reason == models.OAuthExpiredToken:
		return errCodeExpired
	case status >= http.StatusInternalServerError || status == http.StatusTooManyRequests:
		return models.Errorf(models.Unavailable, "%s answered %s", address, cmp.Or(refusal.ErrorDescription, refusal.Response.Status))
	case refusal.ErrorDescription != "":
		return errors.New(strings.Replace(refusal.ErrorDescription, "/handle", "--handle", 1))
	case refusal.Response.Header.Get("Location") != "":
		return fmt.Errorf("%s redirects to %s; give the hub's own address", address, models.Quote(refusal.Response.Header.Get("Location")))
	}
	return fmt.Errorf("%s answered %s; check the address, with any path in front, and that its hub is not too old for parley join", address, refusal.Response.Status)
}
