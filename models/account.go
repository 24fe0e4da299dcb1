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
	ID           string      `json:"id"`
	Email        string      `json:"email"`
	PasswordHash string      `json:"-"`
	Role         AccountRole `json:"role"`
	// Identities are the handles assigned to a supervisor or viewer.
	Identities []string `json:"identities" gorm:"serializer:json"`
	CreatedAt  Time     `json:"createdAt"`
	DisabledAt Time     `json:"disabledAt,omitzero"`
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
	if !slices.Contains(AccountRoles, in.Role) {
		return nil, Invalid("/role", "must be one of %s", join(AccountRoles))
	}
	identities, err := ParseHandles("/identities", in.Identities, mailDomain)
	if err != nil {
		return nil, err
	}
	return &Account{ID: NewID("usr", now), Email: email, Role: in.Role, Identities: identities, CreatedAt: now}, nil
}

// Session is a signed-in browser. Only the hash of its token is kept.
type Session struct {
	Hash      string `gorm:"primaryKey"`
	Data      []byte
	ExpiresAt Time
}

// Token is a secret that works once, such as the setup link. Only its hash is kept.
type Token struct {
	Hash    string `gorm:"primaryKey"`
	Purpose TokenPurpose
	// Subject is the id of what the token stands for.
	Subject   string
	ExpiresAt Time
}

// TokenPurpose says what a token opens.
type TokenPurpose string

// TokenSetup creates the first admin.
const TokenSetup TokenPurpose = "setup"
