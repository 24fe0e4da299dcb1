package models

import (
	"net"
	"net/url"
	"strings"
)

// Passkey is a WebAuthn credential of an account. The hub has only its public key.
type Passkey struct {
	ID        string `gorm:"column:id"`
	AccountID string `gorm:"column:account_id"`
	// CredentialHash is the hash of the id that the authenticator gave it.
	CredentialHash string `gorm:"column:credential_hash"`
	Name           string `gorm:"column:name"`
	// Credential is the WebAuthn library's record, as JSON.
	Credential string `gorm:"column:credential"`
	CreatedAt  Time   `gorm:"column:created_at"`
	LastUsedAt Time   `gorm:"column:last_used_at"`
}

// Rename checks and sets the name.
func (p *Passkey) Rename(name string) error {
	if p.Name = strings.TrimSpace(name); p.Name == "" {
		return Invalid("/name", "give it a name, such as the device that holds it")
	}
	return CheckLine("/name", p.Name, 100)
}

// PasskeyUse says what a challenge is for. Its answer works for nothing else.
type PasskeyUse string

// The uses, beside PasskeyToSign.
const (
	PasskeyToSignIn         PasskeyUse = "sign-in"
	PasskeyToAdd            PasskeyUse = "add"
	PasskeyToProve          PasskeyUse = "prove"
	PasskeyToChangePassword PasskeyUse = "change-password"
)

// PasskeyToSign is the use that signs one draft.
func PasskeyToSign(draftID string) PasskeyUse { return PasskeyUse("sign " + draftID) }

// PasskeyOrigin returns the origin at which browsers can use passkeys with a hub, or "" if there is none.
// They need a host name, and HTTPS unless that is localhost, which therefore stands in for a loopback address.
func PasskeyOrigin(publicURL string) string {
	u, err := url.Parse(publicURL)
	if err != nil {
		return ""
	}
	switch host := u.Hostname(); {
	case u.Scheme == "http" && (host == "127.0.0.1" || host == "::1"):
		return strings.TrimSuffix("http://localhost:"+u.Port(), ":")
	case host == "localhost", strings.HasSuffix(host, ".localhost"), u.Scheme == "https" && strings.Contains(host, ".") && net.ParseIP(host) == nil:
		return u.Scheme + "://" + u.Host
	}
	return ""
}

// Challenge is the first half of an exchange with a browser: a passkey's challenge, or a visit to the provider. It is taken once.
type Challenge struct {
	Hash string `gorm:"column:hash;primaryKey"`
	// Owner is whom it counts against.
	Owner     string `gorm:"column:owner"`
	Data      []byte `gorm:"column:data"`
	ExpiresAt Time   `gorm:"column:expires_at"`
}
