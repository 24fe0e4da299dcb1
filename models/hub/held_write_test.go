package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestHeldUpdateKeepsItsLeaseAndRunsOnce(t *testing.T) {
	w := newWatched(t)
	task := w.MustSend(w.alice, "bob", hubtest.Text("work"))
	claimed := w.MustClaim(w.heldBob)
	worker, progress := hubtest.Idempotent(w.heldBob, "u1"), hubtest.Report(claimed, models.Working, hubtest.TextChunk("out", "a"))
	a := w.held(w.Update(t.Context(), worker, progress))
	if again := w.held(w.Update(t.Context(), worker, progress)); again.ID != a.ID {
		t.Fatal("a repeat made a second approval")
	}
	_, err := w.Update(t.Context(), worker, hubtest.Report(claimed, models.Completed))
	hubtest.Refused(t, err, models.MessageConflict)

	w.Advance(time.Hour)
	if held := w.wantTask(task.ID, models.Working, models.PartyApproval); len(held.Artifacts) != 0 {
		t.Fatalf("alice already reads %+v", held.Artifacts)
	}
	w.MustSend(w.alice, "bob", hubtest.FollowUp(task.ID, "hurry"))
	w.approve(w.bobBoss, a.ID)
	w.MustUpdate(worker, progress)
	if parts := w.wantTask(task.ID, models.Working, models.PartyWorker).Artifacts[0].Parts; len(parts) != 1 {
		t.Fatalf("the artifact has %d parts", len(parts))
	}
	if renewed, err := w.Renew(t.Context(), w.heldBob, claimed.Lease.ID); err != nil || len(renewed.Messages) != 1 {
		t.Fatalf("the message sent meanwhile was lost: %+v, %v", renewed, err)
	}
	w.Advance(time.Minute)
	w.wantTask(task.ID, models.Submitted, models.PartyWorker)
}

func TestHeldResultIsVoidWhenOvertaken(t *testing.T) {
	for name, overtake := range map[string]func(w *watched, taskID string){
		"cancelled":   func(w *watched, id string) { w.MustCancel(w.alice, id) },
		"followed up": func(w *watched, id string) { w.MustSend(w.alice, "bob", hubtest.FollowUp(id, "wait")) },
		"taken over": func(w *watched, id string) {
			w.MustUpdate(w.bobBoss, models.UpdateInput{TaskID: id, State: models.Working})
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			task := w.MustSend(w.alice, "bob", hubtest.Text("work"))
			worker, result := hubtest.Idempotent(w.heldBob, "u1"), hubtest.Report(w.MustClaim(w.heldBob), models.Completed)
			a := w.held(w.Update(t.Context(), worker, result))
			outcome := make(chan *models.Approval)
			go func() {
				waited, _ := w.Approval(t.Context(), w.heldBob, a.ID, hub.MaxWaitSeconds)
				outcome <- waited
			}()
			overtake(w, task.ID)
			if a = <-outcome; a == nil || a.Status != models.Void || a.Reason == "" {
				t.Fatalf("the approval is %+v", a)
			}
			_, err := w.Update(t.Context(), worker, result)
			code := map[string]models.Code{"cancelled": models.TaskFinished, "followed up": models.Forbidden, "taken over": models.LeaseLost}[name]
			equal(t, "the repeat's approval", hubtest.Refused(t, err, code).Approval.Reason, a.Reason)
			if after := w.MustGet(w.alice, task.ID); after.Status.State == models.Completed || after.Metadata.ApprovalURL != "" {
				t.Fatalf("the task is %+v", after)
			}
		})
	}
}

func TestHeldCancel(t *testing.T) {
	w := newWatched(t)
	in := models.CancelInput{TaskID: w.MustSend(w.alice, "bob", hubtest.Text("work")).ID}
	a := w.held(w.Cancel(t.Context(), w.heldAlice, in))
	w.held(w.Cancel(t.Context(), w.heldAlice, in))
	w.pending(1)
	_, err := w.Approval(t.Context(), w.bob, a.ID, 0)
	hubtest.Refused(t, err, models.NotFound)

	w.decide(w.aliceBoss, models.Decision{ApprovalID: a.ID, Reason: "let it finish"}, models.Denied)
	_, err = w.Cancel(t.Context(), w.heldAlice, in)
	hubtest.Refused(t, err, models.Forbidden, "let it finish")
	w.wantTask(in.TaskID, models.Submitted, models.PartyWorker)

	w.approve(w.aliceBoss, w.held(w.Cancel(t.Context(), hubtest.Idempotent(w.heldAlice, "second try"), in)).ID)
	if task := w.MustCancel(w.heldAlice, in.TaskID); task.Status.State != models.Canceled {
		t.Fatalf("the task is %s", task.Status.State)
	}
}

func TestHeldSettings(t *testing.T) {
	w := newWatched(t)
	overMCP := w.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermAdmin}})
	overMCP.Surface = models.SurfaceMCP
	for _, c := range []struct {
		actor models.Actor
		patch models.SettingsPatch
	}{
		{w.bob, models.SettingsPatch{PubliclyDiscoverable: new(true)}},
		{w.bob, models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)}},
		{w.bob, models.SettingsPatch{A2AEnabled: new(false)}},
		{hubtest.Idempotent(w.bob, "on"), models.SettingsPatch{A2AEnabled: new(true)}},
		{w.bob, models.SettingsPatch{Skills: &[]models.Skill{{ID: "deploy"}}}},
		{w.heldBob, models.SettingsPatch{}},
		{overMCP, models.SettingsPatch{Skills: &[]models.Skill{}}},
	} {
		name := models.NewID("name", 0)
		c.patch.Name = &name
		ask := func() (*models.Identity, error) {
			return w.UpdateIdentity(t.Context(), c.actor, models.SettingsInput{Patch: c.patch})
		}
		a := w.held(ask())
		w.held(ask())
		w.pending(1)
		if bob, err := w.Identity(t.Context(), w.bob, ""); err != nil || bob.Name == name {
			t.Fatalf("part of a held change applied: %+v, %v", bob, err)
		}
		_, err := w.Decide(t.Context(), w.bobBoss, models.Decision{ApprovalID: a.ID, Approve: true})
		hubtest.Refused(t, err, models.NotFound)
		_, err = w.Decide(t.Context(), w.top, models.Decision{ApprovalID: a.ID, Approve: true, RuleUntil: w.Now().Add(time.Hour)})
		hubtest.Refused(t, err, models.InvalidInput, "always decided by a person")
		w.approve(w.top, a.ID)
		if bob, err := ask(); err != nil || bob.Name != name {
			t.Fatalf("the repeat gave %+v, %v", bob, err)
		}
	}
}

func TestStandingRule(t *testing.T) {
	skills := func(sensitive bool) models.SettingsPatch {
		return models.SettingsPatch{Skills: &[]models.Skill{{ID: "read", Sensitive: sensitive}, {ID: "write"}}}
	}
	send := func(w *watched, to, skill string) *models.TaskView {
		message := hubtest.Text("go")
		message.Metadata = models.JSON(`{"skillId":"` + skill + `"}`)
		return w.MustSend(w.heldAlice, to, message)
	}
	withRule := func(t *testing.T) *watched {
		w := newWatched(t)
		w.Configure("bob", skills(false))
		send(w, "bob", "read")
		w.decide(w.aliceBoss, models.Decision{ApprovalID: w.pending(1)[0].ID, Approve: true, RuleUntil: w.Now().Add(time.Hour)}, models.Approved)
		w.wantTask(send(w, "bob", "read").ID, models.Submitted, models.PartyWorker)
		return w
	}
	t.Run("covers one kind of write", func(t *testing.T) {
		w := withRule(t)
		w.AddIdentity("carol", skills(false))
		passed := send(w, "bob", "read")
		send(w, "bob", "write")
		send(w, "carol", "read")
		w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(passed.ID, "more"))))
		w.held(w.Cancel(t.Context(), w.heldAlice, models.CancelInput{TaskID: passed.ID}))
		w.gateBob()
		w.wantTask(send(w, "bob", "read").ID, models.Submitted, models.PartyApproval)
		w.pending(5)
	})
	for name, end := range map[string]func(w *watched){
		"runs out": func(w *watched) { w.Advance(time.Hour) },
		"revoked": func(w *watched) {
			rules, _ := w.Rules(w.t.Context(), w.aliceBoss)
			hubtest.Refused(w.t, w.RevokeRule(w.t.Context(), w.bobBoss, rules[0].ID), models.NotFound)
			if err := w.RevokeRule(w.t.Context(), w.aliceBoss, rules[0].ID); err != nil || rules[0].Uses != 1 {
				w.t.Fatalf("revoke %+v: %v", rules[0], err)
			}
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := withRule(t)
			end(w)
			w.wantTask(send(w, "bob", "read").ID, models.AuthRequired, models.PartyApproval)
		})
	}
	t.Run("stops when the skill becomes sensitive", func(t *testing.T) {
		w := withRule(t)
		task := send(w, "bob", "read")
		w.decide(w.top, models.Decision{
			ApprovalID: w.held(w.Cancel(t.Context(), w.heldAlice, models.CancelInput{TaskID: task.ID})).ID, Approve: true, RuleUntil: w.Now().Add(time.Hour),
		}, models.Approved)
		covered, uncovered := send(w, "bob", "read"), send(w, "bob", "read")
		w.MustCancel(w.heldAlice, covered.ID)
		w.Configure("bob", skills(true))
		a := w.held(w.Cancel(t.Context(), w.heldAlice, models.CancelInput{TaskID: uncovered.ID}))
		hubtest.Refused(t, w.MayMakeRule(t.Context(), w.top, a), models.InvalidInput, "sensitive")
	})
	t.Run("never names a caller without a key", func(t *testing.T) {
		w := newWatched(t)
		w.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic), InboundApproval: new(true)})
		task := w.MustSend(hubtest.Visitor(), "bob", hubtest.Text("hello"))
		id := w.pending(1)[0].ID
		_, err := w.Decide(t.Context(), w.bobBoss, models.Decision{ApprovalID: id, Approve: true, RuleUntil: w.Now().Add(time.Hour)})
		hubtest.Refused(t, err, models.InvalidInput, "without a key")
		w.approve(w.bobBoss, id)
		if claimed := w.MustClaim(w.bob); claimed.Task.ID != task.ID {
			t.Fatalf("bob claimed %s", claimed.Task.ID)
		}
	})
}
