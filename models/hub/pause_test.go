package hub_test

import (
	"testing"
	"testing/synctest"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestAPausedIdentityFinishesItsWorkAndStartsNothing(t *testing.T) {
	f, ctx := hubtest.New(t), t.Context()
	alice, bob := f.AddAgent("alice"), f.AddAgent("bob")
	f.MustSend(alice, "bob", hubtest.Text("running"))
	running, earlier := f.MustClaim(bob), hubtest.Text("earlier")
	sent := f.MustSend(bob, "alice", earlier)
	f.Configure("bob", models.SettingsPatch{Paused: new(true)})

	waiting := f.MustSend(alice, "bob", hubtest.Text("waits"))
	if claimed, err := f.Claim(ctx, bob, hub.ClaimInput{}); claimed != nil || err != nil {
		t.Fatalf("claimed %v, %v", claimed, err)
	}
	for _, err := range []error{
		refusal(f.Update(ctx, bob, models.UpdateInput{TaskID: waiting.ID, State: models.Working})),
		refusal(f.Send(ctx, bob, hubtest.To("alice", hubtest.Text("new")))),
		refusal(f.Send(ctx, bob, hubtest.To("alice", hubtest.FollowUp(sent.ID, "more")))),
	} {
		hubtest.Refused(t, err, models.Forbidden, "bob is paused")
	}
	hubtest.Refused(t, refusal(f.UpdateIdentity(ctx, bob, models.SettingsInput{Patch: models.SettingsPatch{Paused: new(false)}})), models.Forbidden, "admin")
	equal(t, "a repeat", f.MustSend(bob, "alice", earlier).ID, sent.ID)
	f.MustUpdate(bob, hubtest.Report(running, models.Completed))
	presence, _ := f.Presence(ctx, alice, "bob")
	equal(t, "presence", presence["bob"], models.Presence{Paused: true, LastSeenAt: f.Now(), Waiting: 1})
}

func TestResumingWakesEveryWaitingClaim(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		f := hubtest.New(t)
		alice, bob := f.AddAgent("alice"), f.AddAgent("bob", models.SettingsPatch{Paused: new(true)})
		claims := make(chan *hub.Claimed, 3)
		for range cap(claims) {
			f.MustSend(alice, "bob", hubtest.Text("waits"))
			go func() {
				claimed, _ := f.Claim(t.Context(), bob, hub.ClaimInput{WaitSeconds: 30})
				claims <- claimed
			}()
		}
		synctest.Wait()
		f.Configure("bob", models.SettingsPatch{Paused: new(false)})
		for range cap(claims) {
			equal(t, "got a task", <-claims != nil, true)
		}
	})
}

func TestAHeldSendOfAPausedIdentityIsVoid(t *testing.T) {
	f := hubtest.New(t)
	f.AddIdentity("bob", models.SettingsPatch{InboundApproval: new(true)})
	task := f.MustSend(f.AddAgent("alice"), "bob", hubtest.Text("held"))
	f.Configure("alice", models.SettingsPatch{Paused: new(true)})
	a, err := f.Decide(t.Context(), f.AddAccount("admin@example.com", models.Admin), models.Decision{ApprovalID: task.Record.ApprovalID, Approve: true})
	if err != nil {
		t.Fatal(err)
	}
	equal(t, "outcome", string(a.Status)+": "+a.Reason, "void: alice is paused, and cannot send until an admin resumes it")
}
