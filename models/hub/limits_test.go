package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestTheDefaultLimitsAreThePublishedOnes(t *testing.T) {
	want := models.Limits{
		BodyBytes: 16 << 20, TaskBytes: 64 << 20, JSONDepth: 64, Parts: 256, Skills: 64, Delegation: 16, ApplyFields: 500_000, MCPTextBytes: 20_000,
		Backlog: 10_000, KeyRate: 500, AddressRate: 10, MaxWait: 55 * time.Second, ApprovalLife: 24 * time.Hour,
		ActivityBytes: 32 << 20, PendingActions: 100, ActionsPerHour: 1000, HeldPerTask: 200, Connections: 1000, Passkeys: 20, PendingSignIns: 100, Rules: 1000, Schedules: 100, ScheduleBytes: 256 << 10,
		KeyRequests: 1000, GrantedKeys: 200, AccessTokenLife: time.Hour,
	}
	if got := models.DefaultLimits(); got != want {
		t.Errorf("got %+v", got)
	}
}

func TestAnApprovalLivesAsLongAsItsLimit(t *testing.T) {
	w := newWatched(t, func(o *hub.Options) { o.Limits.ApprovalLife = time.Minute })
	task := w.MustSend(w.heldAlice, "bob", hubtest.Text("held"))
	w.Advance(time.Minute - time.Second)
	id := w.pending(1)[0].ID
	w.Advance(time.Second)
	if got := w.status(id).Status; got != models.Expired {
		t.Errorf("the approval is %s", got)
	}
	w.wantTask(task.ID, models.Rejected, "")
}
