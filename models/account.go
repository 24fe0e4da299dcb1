package models

import (
	"net/mail"
	"slices"
	"strings"
)

// AccountRole says what a person may do.
type AccountRole string

// The roles.
const (
	// Admin may do everything.
	Admin AccountRole = "admin"
	// Supervisor acts and approves for assigned identities.
	Supervisor AccountRole = "supervisor"
	// Viewer reads assigned identities.
	Viewer AccountRole = "viewer"
)

// AccountRoles lists the roles, strongest first.
var AccountRoles = []AccountRole{Admin, Supervisor, Viewer}

// Account is a person who uses the dashboard.
type Account struct {
	ID           string      `json:"id" gorm:"column:id"`
	Email        string      `json:"email" gorm:"column:email"`
	PasswordHash string      `json:"-" gorm:"column:password_hash"`
	Role         AccountRole `json:"role" gorm:"column:role"`
	// Identities are the handles assigned to a supervisor or viewer.
	Identities []string `json:"identities" gorm:"column:identities;serializer:json"`
	CreatedAt  Time     `json:"createdAt" gorm:"column:created_at"`
	DisabledAt Time     `json:"disabledAt,omitzero" gorm:"column:disabled_at"`
	// SessionEpoch rises to end every session that the account has.
	SessionEpoch int64 `json:"-" gorm:"column:session_epoch"`
}

// AccountStatus says whether an account can sign in.
type AccountStatus string

// The statuses.
const (
	AccountActive   AccountStatus = "active"
	AccountInvited  AccountStatus = "invited"
	AccountDisabled AccountStatus = "disabled"
)

// Status says whether the account can sign in.
func (a *Account) Status() AccountStatus {
	switch {
	case a.DisabledAt != 0:
		return AccountDisabled
	case a.PasswordHash == "":
		return AccountInvited
	}
	return AccountActive
}

// Assign checks and sets the role and the identities.
func (a *Account) Assign(role AccountRole, identities []string, mailDomain string) (err error) {
	if !slices.Contains(AccountRoles, role) {
		return Invalid("/role", "must be one of %s", join(AccountRoles))
	}
	a.Role = role
	a.Identities, err = ParseHandles("/identities", identities, mailDomain)
	return err
}

// SameRights reports whether two accounts have the same role and identities.
func (a *Account) SameRights(b *Account) bool {
	return a.Role == b.Role && slices.Equal(slices.Sorted(slices.Values(a.Identities)), slices.Sorted(slices.Values(b.Identities)))
}

// AccountInput asks for an account.
type AccountInput struct {
	Email      string
	Password   string
	Role       AccountRole
	Identities []string
}

// NormalEmail is the form in which an account's address is kept and looked up.
func NormalEmail(email string) string { return strings.ToLower(strings.TrimSpace(email)) }

// NewAccount checks the input and makes the record, without a password.
func NewAccount(in AccountInput, mailDomain string, now Time) (*Account, error) {
	email := NormalEmail(in.Email)
	if parsed, err := mail.ParseAddress(email); err != nil || parsed.Address != email || len(email) > 254 {
		return nil, Invalid("/email", "%s is not a mail address such as name@example.com", Quote(in.Email))
	}
	account := &Account{ID: NewID("usr", now), Email: email, CreatedAt: now}
	return account, account.Assign(in.Role, in.Identities, mailDomain)
}

// Session is a signed-in browser. Only the hash of its token is kept.
type Session struct {
	Hash      string `gorm:"column:hash;primaryKey"`
	Data      []byte `gorm:"column:data"`
	ExpiresAt Time   `gorm:"column:expires_at"`
}

// Token is a secret that works once, such as the setup link. Only its hash is kept.
type Token struct {
	Hash    string       `gorm:"column:hash;primaryKey"`
	Purpose TokenPurpose `gorm:"column:purpose"`
	// Subject is the id of what the token stands for.
	Subject   string `gorm:"column:subject"`
	ExpiresAt Time   `gorm:"column:expires_at"`
}

// TokenPurpose says what a token opens.
type TokenPurpose string

// The purposes.
const (
	// TokenSetup creates the first admin.
	TokenSetup TokenPurpose = "setup"
	// TokenInvite sets the first password of the account that is its subject.
	TokenInvite TokenPurpose = "invite"
	// TokenEvents reads events once. Its subject is a key's id, a space, and the identity that the key named.
	TokenEvents TokenPurpose = "events"
)

// TokenNonce is a nonce that was used. Its subject is the one message that may carry it.
const TokenNonce TokenPurpose = "nonce"

// TokenBookmark holds the cursor up to which a client has read its envelopes.
const TokenBookmark TokenPurpose = "bookmark"
