package oidcclient

import (
	"cmp"
	"encoding/json"
	"fmt"
	"maps"
	"slices"
	"strings"

	"parley/models"
)

// claims are those of an ID token or of userinfo. Their names and types differ between providers.
type claims map[string]json.RawMessage

// find returns the claim of that name, or else follows the name's dots into objects. It is nil for null too.
func (c claims) find(name string) json.RawMessage {
	if value := c[name]; value != nil && string(value) != "null" {
		return value
	}
	var inner claims
	if first, rest, ok := strings.Cut(name, "."); ok && json.Unmarshal(c[first], &inner) == nil {
		return inner.find(rest)
	}
	return nil
}

func (c claims) text(name string) (text string) {
	_ = json.Unmarshal(c[name], &text) // anything else is no text
	return text
}

// areComplete reports whether userinfo has nothing to add.
func (c claims) areComplete(company models.Company) bool {
	return c.text("email") != "" && c.find("email_verified") != nil && (len(company.Roles) == 0 || c.find(company.GroupsClaim) != nil)
}

func readPerson(company models.Company, subject string, token, userinfo claims) (person models.CompanyPerson, err error) {
	person = models.CompanyPerson{Subject: subject, Email: cmp.Or(token.text("email"), userinfo.text("email"))}
	if person.Email == "" { // a user name that looks like an address is never a verified one
		person.Email = cmp.Or(token.text("preferred_username"), userinfo.text("preferred_username"))
	} else {
		person.EmailVerified = isVerified(person.Email, company.AssumeVerified, token, userinfo)
	}
	if len(company.Roles) > 0 {
		person.Groups, err = readGroups(company.GroupsClaim, token, userinfo)
	}
	return person, err
}

// isVerified takes email_verified, as a boolean or a string, from the first source that says it of this address.
func isVerified(email string, assume bool, sources ...claims) bool {
	for _, source := range sources {
		if said := source.find("email_verified"); said != nil && strings.EqualFold(cmp.Or(source.text("email"), email), email) {
			return string(said) == "true" || strings.EqualFold(source.text("email_verified"), "true")
		}
	}
	return assume
}

// readGroups takes a list, a single name, or an object whose keys are the names.
func readGroups(name string, token, userinfo claims) ([]string, error) {
	value := token.find(name)
	if value == nil {
		value = userinfo.find(name)
	}
	var list []string
	var one string
	var object claims
	switch {
	case value == nil && token.find("_claim_names."+name) != nil:
		return nil, fmt.Errorf("the provider left the claim %q out, as some do when it is long; have it send only the groups that are assigned to this client", name)
	case value == nil:
		return nil, nil
	case json.Unmarshal(value, &list) == nil:
		return list, nil
	case json.Unmarshal(value, &one) == nil:
		return []string{one}, nil
	case json.Unmarshal(value, &object) == nil:
		return slices.Sorted(maps.Keys(object)), nil
	}
	return nil, fmt.Errorf("the claim %q holds no names of groups; name another with --oidc-groups-claim", name)
}
