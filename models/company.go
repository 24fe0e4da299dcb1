package models

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
)

// Company is the OpenID Connect provider that people sign in through. The zero value is none.
type Company struct {
	// Issuer has no slash at its end.
	Issuer                 string
	ClientID, ClientSecret string
	// Scopes are asked for beside openid. Without any, the usual ones are.
	Scopes []string
	// GroupsClaim names the claim that holds a person's groups.
	GroupsClaim string
	// AssumeVerified counts an address as verified when the provider does not say whether it is.
	AssumeVerified bool
	Roles          []GroupRole
}

// IsOn reports whether there is a provider.
func (c Company) IsOn() bool { return c.Issuer != "" }

// StrongestRole returns the best that any of the groups gives, or the zero value.
func (c Company) StrongestRole(groups []string) GroupRole {
	for _, role := range AccountRoles {
		for _, given := range c.Roles {
			if given.Role == role && slices.Contains(groups, given.Group) {
				return given
			}
		}
	}
	return GroupRole{}
}

// GroupRole gives the members of one of the provider's groups a role.
type GroupRole struct {
	Group string
	Role  AccountRole
}

// rolesWithCommas matches a list such as ops=admin,staff=viewer. An LDAP name with its role has one more equals sign.
var rolesWithCommas = regexp.MustCompile(`(?i)^([^=,]+=\s*(admin|supervisor|viewer)\s*,)+[^=,]+=[^=,]+$`)

// UnmarshalText reads GROUP=ROLE. It cuts at the last equals sign, since an LDAP name has its own.
func (g *GroupRole) UnmarshalText(text []byte) error {
	written := string(text)
	if rolesWithCommas.MatchString(written) {
		return fmt.Errorf("%q must have semicolons between its groups, since a group's name may hold commas", written)
	}
	cut := strings.LastIndex(written, "=")
	g.Group, g.Role = strings.TrimSpace(written[:max(cut, 0)]), AccountRole(strings.ToLower(strings.TrimSpace(written[cut+1:])))
	if g.Group == "" || !Storable(g.Group) || !slices.Contains(AccountRoles, g.Role) {
		return fmt.Errorf("%q must be GROUP=ROLE, where ROLE is one of %s", written, join(AccountRoles))
	}
	return nil
}

// CompanyPerson is what the provider says of someone who has just signed in there.
type CompanyPerson struct {
	Subject       string
	Email         string
	EmailVerified bool
	Groups        []string
}

// Address is the person's address in an account's form, or "" if the provider gave none that an account can have.
func (p CompanyPerson) Address() string {
	if email := NormalEmail(p.Email); isAccountAddress(email) {
		return email
	}
	return ""
}

// IsLinked reports whether the account is known by a provider's issuer and subject.
func (a *Account) IsLinked() bool { return a.Subject != "" }

// IsGroupManaged reports whether the role comes from a group. Such a person has no password
// and signs in only through the provider, so that their groups are read each time.
func (a *Account) IsGroupManaged() bool { return a.RoleGroup != "" }

// CheckOwnSignIn refuses a group-managed person a way to sign in that passes the provider by.
func (a *Account) CheckOwnSignIn() error {
	if a.IsGroupManaged() {
		return Errorf(Forbidden, "your role comes from your company's groups, so you sign in with your company account only")
	}
	return nil
}
