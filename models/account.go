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
	// Issuer and Subject are how the company's provider knows the person, once they have signed in through it.
	Issuer  string `json:"issuer,omitzero" gorm:"column:issuer"`
	Subject string `json:"subject,omitzero" gorm:"column:subject"`
	// RoleGroup is the provider's group that gave the role, and GroupLostAt when a sign-in found no such group any more.
	RoleGroup   string `json:"roleGroup,omitzero" gorm:"column:role_group"`
	GroupLostAt Time   `json:"groupLostAt,omitzero" gorm:"column:group_lost_at"`
}

// AccountStatus says whether an account can sign in.
type AccountStatus string

// The statuses.
const (
	AccountActive   AccountStatus = "active"
	AccountInvited  AccountStatus = "invited"
	AccountDisabled AccountStatus = "disabled"
	// AccountNoGroup had its role from a group, and is in none that has a role any more.
	AccountNoGroup AccountStatus = "no-group"
)

// Status says whether the account can sign in, and if not, why.
func (a *Account) Status() AccountStatus {
	switch {
	case a.DisabledAt != 0:
		return AccountDisabled
	case a.GroupLostAt != 0:
		return AccountNoGroup
	case !a.hasSignInMethod():
		return AccountInvited
	}
	return AccountActive
}

// CanSignIn is the one rule for whether a person may sign in, and stay signed in.
func (a *Account) CanSignIn() bool { return a.Status() == AccountActive }

// whyShutOut says why nothing counts in the person's name any more, or is "". One who only lacks a way to sign in is not shut out.
func (a *Account) whyShutOut() string {
	switch {
	case a.DisabledAt != 0:
		return "is disabled"
	case a.GroupLostAt != 0:
		return "is in no group that has a role"
	}
	return ""
}

// hasSignInMethod reports whether the person has set up a way to prove who they are. A passkey only ever comes on top of these.
func (a *Account) hasSignInMethod() bool { return a.PasswordHash != "" || a.IsLinked() }

// require reports that the account's role lacks a permission, or nil.
func (a *Account) require(permission Permission) error {
	switch {
	case a.Role != Admin && (permission == PermAdmin || permission == PermWebhooks):
		return Errorf(Forbidden, "only an admin may do this")
	case a.Role == Viewer && permission != PermRead && permission != PermEvents:
		return Errorf(Forbidden, "a viewer may only read")
	}
	return nil
}

// Assign checks and sets the role and the identities.
func (a *Account) Assign(role AccountRole, identities []string, mailDomain string) (err error) {
	if !slices.Contains(AccountRoles, role) {
		return Invalid("/role", "must be one of %s", join(AccountRoles))
	}
	if a.IsGroupManaged() && role != a.Role {
		return Invalid("/role", "this role comes from the group %s; change their groups at your provider", Quote(a.RoleGroup))
	}
	a.Role = role
	a.Identities, err = ParseHandles("/identities", identities, mailDomain)
	return err
}

// SameRights reports whether two accounts have the same role and identities.
func (a *Account) SameRights(b *Account) bool {
	return a.Role == b.Role && slices.Equal(slices.Sorted(slices.Values(a.Identities)), slices.Sorted(slices.Values(b.Identities)))
}

// Revision changes whenever the account's role or identities do.
func (a *Account) Revision() string {
	return Hash(string(a.Role) + " " + strings.Join(slices.Sorted(slices.Values(a.Identities)), " "))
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

func isAccountAddress(email string) bool {
	parsed, err := mail.ParseAddress(email)
	return err == nil && parsed.Address == email && len(email) <= 254
}

// NewAccount checks the input and makes the record, without a password.
func NewAccount(in AccountInput, mailDomain string, now Time) (*Account, error) {
	email := NormalEmail(in.Email)
	if !isAccountAddress(email) {
		return nil, Invalid("/email", "%s is not a mail address such as name@example.com", Quote(in.Email))
	}
	account := &Account{ID: NewID("usr", now), Email: email, CreatedAt: now}
	return account, account.Assign(in.Role, in.Identities, mailDomain)
}
