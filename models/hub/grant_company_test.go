package hub_test

import (
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestAGrantedKeyEndsWithItsPersonsGroup(t *testing.T) {
	for why, signInAgain := range map[string]func(company){
		"a weaker group": func(c company) { c.admits(employee("ann", "staff"), models.Viewer) },
		"no group":       func(c company) { c.refuses(employee("ann"), "no longer in a group") },
	} {
		t.Run(why, func(t *testing.T) {
			c := newCompany(t)
			tokens := c.GrantClient(c.admits(employee("ann", "ops"), models.Admin), models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
			signInAgain(c)
			hubtest.Refused(t, refusal(c.Authenticate(t.Context(), tokens.Access)), models.Unauthenticated, "revoked")
		})
	}
}
