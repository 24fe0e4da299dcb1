package web

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"parley/handlers/pages"
	"parley/models"
	"parley/models/hub"
)

// announceCompany says what to register with the provider, and how each --oidc-role was read.
func announceCompany(config Config, h *hub.Hub) {
	if !config.Company.IsOn() {
		return
	}
	fmt.Fprintf(config.Out, "People sign in through %s, which must allow the redirect address %s\n", config.Company.Issuer, h.URL(pages.CompanyCallbackPath))
	for _, given := range config.Company.Roles {
		fmt.Fprintf(config.Out, "    The group %q has the role %s\n", given.Group, given.Role)
	}
}

// warnOfOtherIssuers counts the people who have no password, and a provider that this start does not name.
func warnOfOtherIssuers(ctx context.Context, config Config, h *hub.Hub) error {
	accounts, err := h.Accounts(ctx, models.Operator())
	stranded := map[string]int{}
	for _, a := range accounts {
		if a.CanSignIn() && a.PasswordHash == "" && a.Issuer != config.Company.Issuer {
			stranded[a.Issuer]++
		}
	}
	for _, issuer := range slices.Sorted(maps.Keys(stranded)) {
		config.Log.Warn("people without a password are linked to a provider that is not --oidc-issuer; give that flag, or see parley user reset-password and parley user unlink",
			"issuer", issuer, "people", stranded[issuer])
	}
	return err
}
