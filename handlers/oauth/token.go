package oauth

import (
	"errors"
	"io"
	"mime"
	"net/http"
	"net/url"
	"strings"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

// The grant types.
const (
	codeGrant    = "authorization_code"
	refreshGrant = "refresh_token"
	deviceGrant  = "urn:ietf:params:oauth:grant-type:device_code"
)

// maxBody is more than the largest registration that the hub would take.
const maxBody = 32 << 10

func (s server) body(w http.ResponseWriter, r *http.Request, visitor models.Actor) ([]byte, error) {
	s.gate.Bound(w, r, visitor, maxBody)
	body, err := io.ReadAll(r.Body)
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return nil, models.Errorf(models.ContextOverflow, "the request body is larger than %s", models.FormatBytes(maxBody))
	}
	if err != nil {
		return nil, s.gate.Unreadable(err)
	}
	return body, nil
}

// form reads a posted form. A client that proves itself by HTTP Basic gets its client_id and client_secret from there.
func (s server) form(w http.ResponseWriter, r *http.Request, visitor models.Actor) (url.Values, error) {
	body, err := s.body(w, r, visitor)
	if err != nil {
		return nil, err
	}
	mediaType, _, _ := mime.ParseMediaType(r.Header.Get("Content-Type")) // a malformed one is none
	form, err := url.ParseQuery(string(body))
	if err != nil || mediaType != "application/x-www-form-urlencoded" {
		return nil, models.OAuthError(models.OAuthInvalidRequest, "the body must be a form, sent as application/x-www-form-urlencoded")
	}
	if id, secret, ok := r.BasicAuth(); ok { // the hub's ids and secrets have nothing that needs unescaping
		form.Set("client_id", id)
		form.Set("client_secret", secret)
	}
	return form, models.CheckOAuthParameters(form, s.gate.Hub.URL(""))
}

// deviceReply is RFC 8628's.
type deviceReply struct {
	DeviceCode   string `json:"device_code"`
	UserCode     string `json:"user_code"`
	Page         string `json:"verification_uri"`
	PageWithCode string `json:"verification_uri_complete"`
	ExpiresIn    int    `json:"expires_in"`
	Interval     int    `json:"interval"`
}

func (s server) requestDeviceCode(w http.ResponseWriter, r *http.Request, visitor models.Actor) error {
	form, err := s.form(w, r, visitor)
	if err != nil {
		return err
	}
	in := models.DeviceInput{Name: form.Get("device_name"), Handle: form.Get("handle"), Scope: form.Get("scope")}
	codes, err := s.gate.Hub.RequestDeviceGrant(r.Context(), visitor, form.Get("client_id"), in)
	if err != nil {
		return err
	}
	page := s.gate.Hub.URL("/join")
	return handlers.WriteJSON(w, http.StatusOK, deviceReply{
		DeviceCode: codes.Device, UserCode: codes.User, Page: page, PageWithCode: page + "?code=" + codes.User,
		ExpiresIn: int(models.GrantLife.Seconds()), Interval: int(models.PollInterval.Seconds()),
	})
}

// tokenReply is RFC 6749's, and says which key the tokens stand for.
type tokenReply struct {
	AccessToken  string `json:"access_token"`
	TokenType    string `json:"token_type"`
	ExpiresIn    int    `json:"expires_in,omitzero"`
	RefreshToken string `json:"refresh_token,omitzero"`
	Scope        string `json:"scope"`
	KeyID        string `json:"key_id"`
	// Identities are separated by spaces, as the words of a scope are.
	Identities string `json:"identities"`
}

func (s server) token(w http.ResponseWriter, r *http.Request, visitor models.Actor) error {
	form, err := s.form(w, r, visitor)
	if err != nil {
		return err
	}
	redeem, codeName := s.gate.Hub.CollectKey, "code"
	switch form.Get("grant_type") {
	case codeGrant:
	case deviceGrant:
		codeName = "device_code"
	case refreshGrant:
		redeem, codeName = s.gate.Hub.RefreshTokens, "refresh_token"
	case "":
		return models.OAuthError(models.OAuthInvalidRequest, "grant_type is missing")
	default:
		return models.OAuthError(models.OAuthUnsupportedGrantType, "grant_type must be %s, %s or %s", codeGrant, refreshGrant, deviceGrant)
	}
	switch {
	case form.Get(codeName) == "":
		return models.OAuthError(models.OAuthInvalidRequest, "%s is missing", codeName)
	case (form.Get("grant_type") == deviceGrant) != (form.Get("client_id") == models.DeviceClientID):
		return models.OAuthError(models.OAuthUnauthorizedClient, "device codes are for the client_id %s, and the other grant types for registered clients", models.DeviceClientID)
	}
	tokens, err := redeem(r.Context(), visitor, hub.TokenRequest{
		ClientID: form.Get("client_id"), ClientSecret: form.Get("client_secret"),
		Code: form.Get(codeName), Verifier: form.Get("code_verifier"), RedirectURI: form.Get("redirect_uri"),
	})
	if err != nil {
		return err
	}
	w.Header().Set("Pragma", "no-cache")
	return handlers.WriteJSON(w, http.StatusOK, tokenReply{
		AccessToken: tokens.Access, TokenType: "Bearer", ExpiresIn: int(tokens.Life.Seconds()), RefreshToken: tokens.Refresh,
		Scope: models.ScopeOf(tokens.Key.Permissions), KeyID: tokens.Key.ID, Identities: strings.Join(tokens.Key.Identities, " "),
	})
}
