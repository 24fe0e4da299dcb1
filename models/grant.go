package models

import (
	"cmp"
	"crypto/rand"
	"fmt"
	"math/big"
	"slices"
	"strings"
	"time"
	"unicode"
)

const (
	// GrantLife is how long a code works: the time for a person to answer a device, or for a client to collect its key.
	GrantLife = 10 * time.Minute
	// PollInterval is how long a device waits between asking for its answer.
	PollInterval = 2 * time.Second
)

// GrantStatus says how far a grant has come.
type GrantStatus string

// The statuses of a grant.
const (
	GrantPending   GrantStatus = "pending"
	GrantRefused   GrantStatus = "refused"
	GrantGiven     GrantStatus = "given"
	GrantCollected GrantStatus = "collected"
)

// Grant is a program's request for a key, and a person's answer. The key is made only when the program collects it.
type Grant struct {
	// Hash is that of the code with which the program collects: a device code or an authorization code.
	Hash     string      `gorm:"column:hash;primaryKey"`
	ClientID string      `gorm:"column:client_id"`
	Status   GrantStatus `gorm:"column:status"`
	// UserCodeHash is that of the code which a device shows its person.
	UserCodeHash string `gorm:"column:user_code_hash"`
	// Network is where a device asked from.
	Network string       `gorm:"column:network"`
	Request GrantRequest `gorm:"column:request;serializer:json"`
	Consent Consent      `gorm:"column:consent;serializer:json"`
	// KeyID is the key that was collected.
	KeyID     string `gorm:"column:key_id"`
	CreatedAt Time   `gorm:"column:created_at"`
	PolledAt  Time   `gorm:"column:polled_at"`
	ExpiresAt Time   `gorm:"column:expires_at"`
}

// GrantRequest is what a program asked.
type GrantRequest struct {
	// Name is what it calls itself.
	Name string `json:"name,omitzero"`
	// Address, Handle and Scope are a device's: where it asked from, and what it would like.
	Address string       `json:"address,omitzero"`
	Handle  string       `json:"handle,omitzero"`
	Scope   []Permission `json:"scope,omitzero"`
	// RedirectURI and Challenge are an OAuth client's.
	RedirectURI string `json:"redirectUri,omitzero"`
	Challenge   string `json:"challenge,omitzero"`
}

// Consent is who answered a grant, from where, and the key that they chose.
type Consent struct {
	AccountID string   `json:"accountId,omitzero"`
	Address   string   `json:"address,omitzero"`
	Key       KeyInput `json:"key,omitzero"`
}

// DeviceInput is what a device says as it asks for a key. All of it is optional.
type DeviceInput struct{ Name, Handle, Scope string }

// DeviceCodes are the two codes of a device's request: the one that it keeps, and the one that it shows.
type DeviceCodes struct{ Device, User string }

// NewDeviceGrant checks a device's request and makes its record.
func NewDeviceGrant(in DeviceInput, address, mailDomain string, now Time) (_ *Grant, codes DeviceCodes, err error) {
	if in.Handle != "" {
		if in.Handle, err = ParseHandle("/handle", in.Handle, mailDomain); err != nil {
			return nil, codes, err
		}
	}
	codes = DeviceCodes{Device: NewSecret("device"), User: newUserCode()}
	return &Grant{
		Hash: Hash(codes.Device), ClientID: DeviceClientID, Status: GrantPending, UserCodeHash: Hash(codes.User), Network: Network(address),
		Request:   GrantRequest{Name: claimedName(in.Name), Address: address, Handle: in.Handle, Scope: ParseScope(in.Scope)},
		CreatedAt: now, ExpiresAt: now.Add(GrantLife),
	}, codes, nil
}

// NewGrant makes the record of a client's request, to be collected with that code.
func (a *Authorization) NewGrant(code string, now Time) *Grant {
	return &Grant{
		Hash: Hash(code), ClientID: a.Client.ID, Status: GrantPending, CreatedAt: now, ExpiresAt: now.Add(GrantLife),
		Request: GrantRequest{Name: a.Client.Name, RedirectURI: cmp.Or(a.query.Get("redirect_uri"), a.Client.RedirectURIs[0]), Challenge: a.query.Get("code_challenge")},
	}
}

// CheckProof refuses a client that does not have the PKCE verifier, or names another redirect address than before.
func (g *Grant) CheckProof(verifier, redirectURI string) error {
	switch {
	case g.ClientID == DeviceClientID:
		return nil
	case len(verifier) < 43 || Hash(verifier) != g.Request.Challenge: // Hash is S256
		return OAuthError(OAuthInvalidGrant, "code_verifier does not match code_challenge, or is shorter than 43 characters")
	case redirectURI != "" && redirectURI != g.Request.RedirectURI:
		return OAuthError(OAuthInvalidGrant, "redirect_uri is not the one that the code was sent to")
	}
	return nil
}

// Asker names the program, for a key's name and the audit trail.
func (g *Grant) Asker() string {
	if g.ClientID == DeviceClientID {
		return strings.TrimSuffix("parley join on "+g.Request.Name, " on ")
	}
	return cmp.Or(g.Request.Name, "An MCP client")
}

// userCodeLetters has no vowels, so that a code spells no word, and nothing that looks like a digit (RFC 8628).
const (
	userCodeLetters = "BCDFGHJKLMNPQRSTVWXZ"
	userCodeLength  = 8
)

func newUserCode() string {
	code := make([]byte, userCodeLength)
	for n := range code {
		index, _ := rand.Int(rand.Reader, big.NewInt(int64(len(userCodeLetters)))) // never fails
		code[n] = userCodeLetters[index.Int64()]
	}
	return string(code[:userCodeLength/2]) + "-" + string(code[userCodeLength/2:])
}

// ParseUserCode reads a code as people type it, in any case and with any dashes or spaces.
func ParseUserCode(text string) (string, error) {
	letters := strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) {
			return unicode.ToUpper(r)
		}
		return -1
	}, text)
	if len(letters) != userCodeLength || strings.Trim(letters, userCodeLetters) != "" {
		return "", Invalid("/code", "a code has %d letters, with no vowels or digits, such as BCDF-GHJK", userCodeLength)
	}
	return letters[:userCodeLength/2] + "-" + letters[userCodeLength/2:], nil
}

// Grantable lists the permissions that the person may give a key: those that they have themselves.
func (a *Account) Grantable() []Permission {
	return slices.DeleteFunc(slices.Clone(Permissions), func(p Permission) bool { return a.require(p) != nil })
}

// MayGrant reports how a key goes beyond the person's own rights, or nil.
func (a *Account) MayGrant(key *Key) error {
	refuse := func(pointer, format string, args ...any) error {
		return &Error{Code: Forbidden, Faults: []Fault{{pointer, fmt.Sprintf(format, args...)}}}
	}
	if why := a.whyShutOut(); why != "" {
		return refuse("", "%s %s", a.Email, why)
	}
	for _, permission := range key.Permissions {
		if a.require(permission) != nil {
			return refuse("/permissions", "a %s cannot grant %s", a.Role, permission)
		}
	}
	for _, handle := range key.Identities {
		if !(Actor{Account: a}).Owns(handle) {
			return refuse("/identities", "%s is not assigned to %s", handle, a.Email)
		}
	}
	return nil
}

// CheckGrantedKeys refuses one more key of a person who has granted that many live ones.
func (l Limits) CheckGrantedKeys(live int) error {
	if l.GrantedKeys != 0 && live >= l.GrantedKeys {
		return Overflow("", "you have granted the limit of %d live keys (--max-granted-keys); revoke one under Your account", l.GrantedKeys)
	}
	return nil
}
