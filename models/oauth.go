package models

import (
	"cmp"
	"crypto/subtle"
	"errors"
	"fmt"
	"net/url"
	"regexp"
	"slices"
	"strings"
	"time"
	"unicode"
)

// The errors of OAuth, as RFC 6749, 7591, 8628 and 8707 spell them.
const (
	OAuthInvalidRequest          Reason = "invalid_request"
	OAuthInvalidClient           Reason = "invalid_client"
	OAuthUnauthorizedClient      Reason = "unauthorized_client"
	OAuthInvalidGrant            Reason = "invalid_grant"
	OAuthUnsupportedGrantType    Reason = "unsupported_grant_type"
	OAuthUnsupportedResponseType Reason = "unsupported_response_type"
	OAuthInvalidTarget           Reason = "invalid_target"
	OAuthInvalidRedirectURI      Reason = "invalid_redirect_uri"
	OAuthInvalidClientMetadata   Reason = "invalid_client_metadata"
	OAuthAccessDenied            Reason = "access_denied"
	OAuthPending                 Reason = "authorization_pending"
	OAuthSlowDown                Reason = "slow_down"
	OAuthExpiredToken            Reason = "expired_token"
)

// OAuthError returns a refusal whose reason is an error of OAuth.
func OAuthError(reason Reason, format string, args ...any) *Error {
	return Errorf(InvalidInput, format, args...).Because(reason)
}

// MCPPaths are the endpoints that an OAuth client may name as its resource.
var MCPPaths = []string{"/mcp", "/mcp/text"}

// CheckResource refuses a resource (RFC 8707) that is neither the hub nor one of its MCP endpoints.
func CheckResource(resource, hubURL string) error {
	for _, path := range append([]string{""}, MCPPaths...) {
		if normalResource(resource) == normalResource(hubURL+path) {
			return nil
		}
	}
	return OAuthError(OAuthInvalidTarget, "the resource %s is not this hub; use %s/mcp/text or %[2]s/mcp", Quote(resource), hubURL)
}

// normalResource leaves out what does not tell endpoints apart: the host's case, a default port, a last slash and the query.
func normalResource(address string) string {
	u, err := url.Parse(address)
	if err != nil || u.User != nil || u.Fragment != "" {
		return address
	}
	defaultPort := ":80"
	if u.Scheme == "https" {
		defaultPort = ":443"
	}
	return u.Scheme + "://" + strings.TrimSuffix(strings.ToLower(u.Host), defaultPort) + strings.TrimSuffix(u.Path, "/")
}

// DeviceClientID is the client of "parley join". It needs no registration, and is the only one that gets device codes.
const DeviceClientID = "parley"

// How a client proves itself at the token endpoint.
const (
	ClientAuthNone  = "none"
	ClientAuthBasic = "client_secret_basic"
	ClientAuthPost  = "client_secret_post"
)

// ClientAuthMethods lists them.
var ClientAuthMethods = []string{ClientAuthNone, ClientAuthBasic, ClientAuthPost}

const (
	// unusedClientLife is how long a registration is kept if nobody grants it a key.
	unusedClientLife  = 7 * 24 * time.Hour
	maxRedirectURIs   = 10
	maxRedirectLength = 1000
	maxClaimedName    = 80
)

// OAuthClient is a program that has registered itself (RFC 7591). All that it says of itself is its own claim.
type OAuthClient struct {
	ID           string   `gorm:"column:id"`
	Name         string   `gorm:"column:name"`
	RedirectURIs []string `gorm:"column:redirect_uris;serializer:json"`
	// SecretHash is empty unless the client asked for a secret.
	SecretHash string `gorm:"column:secret_hash"`
	// Network is where the registration came from.
	Network   string `gorm:"column:network"`
	CreatedAt Time   `gorm:"column:created_at"`
	// ExpiresAt is zero once a person has granted it a key.
	ExpiresAt Time `gorm:"column:expires_at"`
}

// ClientInput is the members of a registration that the hub reads.
type ClientInput struct {
	Name         string   `json:"client_name,omitzero"`
	RedirectURIs []string `json:"redirect_uris"`
	AuthMethod   string   `json:"token_endpoint_auth_method"`
}

// NewOAuthClient checks a registration and makes its record, and its secret if it asks for one.
func NewOAuthClient(in ClientInput, address string, now Time) (client *OAuthClient, secret string, err error) {
	method := cmp.Or(in.AuthMethod, ClientAuthNone)
	if !slices.Contains(ClientAuthMethods, method) {
		return nil, "", OAuthError(OAuthInvalidClientMetadata, "token_endpoint_auth_method must be one of %s", join(ClientAuthMethods))
	}
	if len(in.RedirectURIs) == 0 || len(in.RedirectURIs) > maxRedirectURIs {
		return nil, "", OAuthError(OAuthInvalidRedirectURI, "redirect_uris must have 1 to %d addresses", maxRedirectURIs)
	}
	for _, uri := range in.RedirectURIs {
		if _, fault := parseRedirect(uri); fault != "" {
			return nil, "", OAuthError(OAuthInvalidRedirectURI, "the redirect address %s %s", Quote(uri), fault)
		}
	}
	client = &OAuthClient{
		ID: NewID("client", now), Name: claimedName(in.Name), RedirectURIs: in.RedirectURIs,
		Network: Network(address), CreatedAt: now, ExpiresAt: now.Add(unusedClientLife),
	}
	if method != ClientAuthNone {
		secret = NewSecret("secret")
		client.SecretHash = Hash(secret)
	}
	return client, secret, nil
}

// claimedName makes the name that a stranger gives itself one short line with nothing hidden in it.
func claimedName(name string) string {
	return oneLine(strings.Map(visibleOrSpace, strings.ToValidUTF8(name, "")), maxClaimedName)
}

// HasSecret reports whether that is the client's secret. A client without one accepts any.
func (c *OAuthClient) HasSecret(secret string) bool {
	return c.SecretHash == "" || subtle.ConstantTimeCompare([]byte(Hash(secret)), []byte(c.SecretHash)) == 1
}

// browserSchemes are those that a browser runs, reads or sends itself, so none is a desktop program's own.
var browserSchemes = []string{
	"javascript", "vbscript", "data", "blob", "file", "filesystem", "about", "view-source", "chrome", "intent", "jar", "ftp", "ws", "wss", "mailto",
}

// parseRedirect reads a redirect address, or says what is wrong with it.
func parseRedirect(uri string) (_ *url.URL, fault string) {
	isUnsafe := func(r rune) bool { return r <= ' ' || r > '~' || r == '\\' }
	u, err := url.Parse(uri)
	switch {
	case len(uri) > maxRedirectLength:
		return nil, fmt.Sprintf("is longer than %d characters", maxRedirectLength)
	case err != nil || u.Scheme == "" || strings.ContainsFunc(uri+u.Host, isUnsafe):
		return nil, "must be an absolute address in ASCII, without spaces or backslashes"
	case u.User != nil || strings.Contains(uri, "#"):
		return nil, "may have no user and no fragment"
	case slices.Contains(browserSchemes, u.Scheme):
		return nil, "must use https, http on loopback, or a program's own scheme"
	case u.Scheme == "https" && u.Hostname() == "":
		return nil, "has no host"
	case u.Scheme == "http" && !IsLoopback(u.Hostname()):
		return nil, "may use http only on localhost, 127.0.0.1 or [::1]"
	}
	return u, ""
}

// redirectFor returns the address to answer at, if the client registered it. On loopback the port may differ (RFC 8252).
func (c *OAuthClient) redirectFor(asked string) (*url.URL, bool) {
	if asked == "" && len(c.RedirectURIs) == 1 {
		asked = c.RedirectURIs[0]
	}
	u, fault := parseRedirect(asked)
	return u, fault == "" && slices.ContainsFunc(c.RedirectURIs, func(registered string) bool {
		return withoutLoopbackPort(registered) == withoutLoopbackPort(asked)
	})
}

func withoutLoopbackPort(uri string) string {
	u, err := url.Parse(uri)
	if err != nil || u.Scheme != "http" {
		return uri
	}
	return strings.Replace(uri, u.Host, strings.TrimSuffix(u.Host, ":"+u.Port()), 1)
}

// Authorization is a client's request for a key, which a browser brings to the consent page.
type Authorization struct {
	Client *OAuthClient
	// Redirect is where the answer goes. The client has registered it.
	Redirect *url.URL
	// Fault is what else is wrong with the request, or nil. It may be told to the client.
	Fault *Error

	query  url.Values
	issuer string
}

// s256Challenge is a SHA-256 in base64url.
var s256Challenge = regexp.MustCompile(`^[A-Za-z0-9_-]{43}$`)

// NewAuthorization reads a request's query. client is nil if it is unknown. An error is for the person alone, since there is no safe address to send it to.
func NewAuthorization(client *OAuthClient, query url.Values, hubURL string) (*Authorization, error) {
	if client == nil {
		return nil, OAuthError(OAuthInvalidClient, "this client is not registered here, or its registration has expired; clear its sign-in for this hub, and connect again")
	}
	redirect, registered := client.redirectFor(query.Get("redirect_uri"))
	if !registered || len(query["redirect_uri"]) > 1 {
		return nil, OAuthError(OAuthInvalidRequest, "the client wants the answer at %s, an address that it has not registered", Quote(query.Get("redirect_uri")))
	}
	a := &Authorization{Client: client, Redirect: redirect, query: query, issuer: hubURL}
	a.Fault, _ = errors.AsType[*Error](cmp.Or(CheckOAuthParameters(query, hubURL), a.check()))
	return a, nil
}

func (a *Authorization) check() error {
	switch {
	case a.query.Get("response_type") != "code":
		return OAuthError(OAuthUnsupportedResponseType, "response_type must be code")
	case a.query.Get("code_challenge_method") != "S256" || !s256Challenge.MatchString(a.query.Get("code_challenge")):
		return OAuthError(OAuthInvalidRequest, "PKCE is required: code_challenge_method must be S256, and code_challenge 43 characters of base64url")
	}
	return nil
}

// singleParameters are those that the hub reads, and that may come only once. OAuth has a server ignore the ones that it does not know.
var singleParameters = []string{
	"client_id", "client_secret", "redirect_uri", "response_type", "scope", "state", "code_challenge", "code_challenge_method",
	"grant_type", "code", "code_verifier", "refresh_token", "device_code", "device_name", "handle",
}

// CheckOAuthParameters refuses a repeated parameter, and a resource that is not the hub's.
func CheckOAuthParameters(parameters url.Values, hubURL string) error {
	for _, name := range singleParameters {
		if len(parameters[name]) > 1 {
			return OAuthError(OAuthInvalidRequest, "%s is given more than once", Quote(name))
		}
	}
	for _, resource := range parameters["resource"] {
		if err := CheckResource(cmp.Or(resource, hubURL), hubURL); err != nil {
			return err
		}
	}
	return nil
}

// Scope is the permissions that the client asks for.
func (a *Authorization) Scope() []Permission { return ParseScope(a.query.Get("scope")) }

// CodeAddress is the address that gives the client its code.
func (a *Authorization) CodeAddress(code string) string { return a.answer(url.Values{"code": {code}}) }

// ErrorAddress is the address that tells the client of a refusal.
func (a *Authorization) ErrorAddress(e *Error) string {
	return a.answer(url.Values{"error": {string(e.Reason)}, "error_description": {OAuthDescription(e)}})
}

func (a *Authorization) answer(values url.Values) string {
	if a.query.Has("state") {
		values.Set("state", a.query.Get("state"))
	}
	values.Set("iss", a.issuer) // RFC 9207
	address := *a.Redirect
	address.RawQuery = strings.TrimPrefix(address.RawQuery+"&"+values.Encode(), "&")
	return address.String()
}

// OAuthDescription is an error's message in the characters that error_description may have.
func OAuthDescription(e *Error) string {
	return strings.Map(func(r rune) rune {
		switch {
		case r == '"':
			return '\''
		case r < ' ' || r > '~' || r == '\\':
			return '?'
		}
		return r
	}, e.Message())
}

// ParseScope returns the permissions that a scope names. Clients add words of their own, which are ignored.
func ParseScope(scope string) []Permission {
	words := strings.Fields(scope)
	return slices.DeleteFunc(slices.Clone(Permissions), func(p Permission) bool { return !slices.Contains(words, string(p)) })
}

// ScopeOf writes permissions as a scope.
func ScopeOf(permissions []Permission) string { return strings.ReplaceAll(join(permissions), ",", "") }

func visibleOrSpace(r rune) rune {
	if unicode.IsPrint(r) {
		return r
	}
	return ' '
}
