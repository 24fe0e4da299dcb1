package cli

import (
	"errors"
	"fmt"
	"net/url"
	"strings"

	"parley/models"
)

// companyFlags turn on sign-in by OpenID Connect.
type companyFlags struct {
	Issuer         issuerURL          `name:"oidc-issuer" placeholder:"URL" help:"The OpenID Connect provider that people sign in through."`
	ClientID       string             `name:"oidc-client-id" placeholder:"ID" help:"The hub's client id there."`
	ClientSecret   string             `name:"oidc-client-secret" placeholder:"SECRET" help:"Its secret. Prefer the variable, which other users of this machine cannot read."`
	Roles          []models.GroupRole `name:"oidc-role" sep:";" placeholder:"GROUP=ROLE" help:"Gives a group's members a role; the strongest wins. Repeat it, or use semicolons."`
	GroupsClaim    string             `name:"oidc-groups-claim" default:"groups" help:"The claim that holds the groups. Dots lead into an object, as in realm_access.roles."`
	Scopes         []string           `name:"oidc-scope" placeholder:"SCOPE" help:"The scopes to ask for beside openid. Default: email, profile, and groups if the provider lists it."`
	AssumeVerified bool               `name:"oidc-assume-verified" help:"Count an address as verified when the provider sends no email_verified."`
}

func (f companyFlags) check() error {
	c := f.company()
	var missing []string
	for _, flag := range [][2]string{{"--oidc-issuer", c.Issuer}, {"--oidc-client-id", c.ClientID}, {"--oidc-client-secret", c.ClientSecret}} {
		if flag[1] == "" {
			missing = append(missing, flag[0])
		}
	}
	isAsked := len(missing) < 3 || len(c.Roles) > 0 || len(c.Scopes) > 0 || c.AssumeVerified || c.GroupsClaim != "groups"
	switch {
	case isAsked && len(missing) > 0:
		return fmt.Errorf("company sign-in also needs %s", strings.Join(missing, " and "))
	case c.GroupsClaim == "":
		return errors.New("--oidc-groups-claim: must name a claim")
	}
	return nil
}

func (f companyFlags) company() models.Company {
	return models.Company{
		Issuer: string(f.Issuer), ClientID: strings.TrimSpace(f.ClientID), ClientSecret: strings.TrimSpace(f.ClientSecret), Roles: f.Roles,
		GroupsClaim: strings.TrimSpace(f.GroupsClaim), Scopes: strings.Fields(strings.Join(f.Scopes, " ")), AssumeVerified: f.AssumeVerified,
	}
}

// issuerURL is a provider's issuer without a last slash. The address of its discovery document counts as the same.
type issuerURL string

func (i *issuerURL) UnmarshalText(text []byte) error {
	written := strings.TrimRight(strings.TrimSuffix(strings.TrimSpace(string(text)), "/.well-known/openid-configuration"), "/")
	u, err := url.Parse(written)
	if err != nil || u.Scheme != "https" && u.Scheme != "http" || u.Hostname() == "" || u.User != nil || strings.ContainsAny(written, "?#") {
		return fmt.Errorf("%q must be an address such as https://login.example.com/realms/staff, with no user, query or fragment", text)
	}
	*i = issuerURL(written)
	return nil
}
