package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// These tests are of where a schedule meets another feature.

func TestAHeldRunOfAFilesScheduleIsItsKeys(t *testing.T) {
	w := newWatched(t)
	granted := w.GrantClient(w.top, models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	key, err := w.Authenticate(t.Context(), granted.Access)
	ok(t, err)
	key.Surface = models.SurfaceAPI
	ok(t, refusal(w.ApplyIdentities(t.Context(), key, hub.ApplyInput{Schedules: []models.FileSchedule{{Identity: "alice", ScheduleInput: hourlyReport()}}})))
	w.Configure("bob", models.SettingsPatch{InboundApproval: new(true), Approvers: &models.Approvers{Count: 1, NotTheSender: true}})

	w.Advance(time.Hour)
	first := w.pending(1)[0]
	hubtest.Refused(t, refusal(w.Decide(t.Context(), w.top, models.Decision{ApprovalID: first.ID, Approve: true})), models.Forbidden, "you sent this")
	w.approve(w.bobBoss, first.ID)
	equal(t, "requester", w.MustClaim(w.bob).Task.Metadata.Requester, "alice")
	hubtest.Refused(t, refusal(w.Send(t.Context(), hubtest.As(key, "alice"), hubtest.To("bob", hubtest.Text("not by a schedule")))), models.Forbidden)

	w.Advance(time.Hour)
	w.pending(1)
	ok(t, refusal(w.RevokeKey(t.Context(), w.top, key.ID())))
	w.pending(0)
}
