package worker

import (
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

// A delegating worker gives its task back when a send is refused for a pause, so no other refusal may pass for one.
func TestOnlyAPauseIsTakenForOne(t *testing.T) {
	r := newRig(t)
	ctx, bob := t.Context(), r.worker.Hub
	sent, waiting := r.MustSend(r.bob, "alice", hubtest.Text("go")), r.MustSend(r.alice, "bob", hubtest.Text("waits"))
	r.Configure("alice", models.SettingsPatch{InboundApproval: new(true)})
	followUp := hubtest.FollowUp(sent.ID, "more")
	_, err := bob.Send(ctx, "alice", followUp)
	held := hubtest.Refused(t, err, models.ApprovalRequired).Approval

	r.Configure("bob", models.SettingsPatch{Paused: new(true)})
	_, overA2A := bob.Send(ctx, "alice", hubtest.Text("new"))
	_, overAPI := bob.Update(ctx, waiting.ID, models.UpdateInput{State: models.Working}, "")
	if !models.HasReason(overA2A, models.ReasonPaused) || !models.HasReason(overAPI, models.ReasonPaused) {
		t.Errorf("not known for a pause: %v; %v", overA2A, overAPI)
	}

	if _, err := r.Decide(ctx, r.AddAccount("admin@example.com", models.Admin), models.Decision{ApprovalID: held.ID, Approve: true}); err != nil {
		t.Fatal(err)
	}
	r.Configure("bob", models.SettingsPatch{Paused: new(false)})
	_, err = bob.Send(ctx, "alice", followUp)
	if void := hubtest.Refused(t, err, models.Forbidden, "bob is paused"); void.Reason != "" {
		t.Errorf("a follow-up that an earlier pause made void has the reason %s", void.Reason)
	}
}
