package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestWhatAPersonLeftRunningEndsWithTheirGroup(t *testing.T) {
	for name, leave := range map[string]func(company){
		"in no group": func(c company) { c.refuses(employee("ann"), "no longer in a group") },
		"demoted":     func(c company) { c.admits(employee("ann", "staff"), models.Viewer) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t, withProvider)
			c := company{w.Fixture, t}
			ann := c.admits(employee("ann", "ops"), models.Admin)
			granted := w.GrantClient(ann, models.KeyInput{Identities: []string{"alice"}, Permissions: models.DefaultPermissions})
			schedule := w.addSchedule(hubtest.As(ann, "alice"), hourlyReport())
			w.addRule(ann, `{"effect":"allow","identity":"bob","commands":["ls"]}`)
			w.Configure("alice", models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
			approve := models.Decision{ApprovalID: w.holdSends(1)[0].ID, Approve: true}
			w.decide(ann, approve, models.Pending)
			w.wantCommand("ls", models.Approved)

			leave(c)
			hubtest.Refused(t, refusal(w.Authenticate(t.Context(), granted.Access)), models.Unauthenticated, "revoked")
			w.wantCommand("ls", models.Pending)
			w.decide(w.top, approve, models.Pending)
			w.Advance(time.Hour)
			w.wantRuns(schedule.ID, models.RunRefused)
		})
	}
}

func TestAMoveToAnotherProviderKeepsGrantedKeys(t *testing.T) {
	c := newCompany(t)
	c.AddIdentity("alice")
	granted := c.GrantClient(c.admits(employee("ann", "ops"), models.Admin), models.KeyInput{Identities: []string{"alice"}, Permissions: models.DefaultPermissions})
	ok(t, refusal(c.UnlinkAccount(t.Context(), models.Operator(), "ann@example.com")))
	ok(t, refusal(c.Authenticate(t.Context(), granted.Access)))
}
