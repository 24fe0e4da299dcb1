package hub_test

import (
	"context"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func (w *watched) retire(handle string) *models.Identity {
	w.t.Helper()
	identity, err := w.Retire(w.t.Context(), w.top, handle)
	ok(w.t, err)
	return identity
}

func (w *watched) wantEndedByRetirement(id string, state models.State) {
	w.t.Helper()
	status := w.MustGet(w.top, id).Status
	if status.State != state || !strings.Contains(wire(w.t, status.Message), "bob was retired") {
		w.t.Errorf("the task is %s, want %s with the reason", wire(w.t, status), state)
	}
}

func TestRetiringEndsWhatAnIdentityHasAndKeepsItsHistory(t *testing.T) {
	w := newWatched(t)
	ctx := t.Context()
	done := w.finished("history")
	w.MustSend(w.alice, "bob", hubtest.Text("leased"))
	leased, err := w.Claim(ctx, w.bob, hub.ClaimInput{Token: true})
	ok(t, err)
	token, err := w.Authenticate(ctx, leased.Lease.Token)
	ok(t, err)
	child := w.MustSend(token, "alice", hubtest.Text("child"))
	heldFrom, heldTo := w.MustSend(w.heldBob, "alice", hubtest.Text("held")), w.MustSend(w.heldAlice, "bob", hubtest.Text("held"))
	action := w.wantCommand("ls", models.Pending)
	toAlice := hourlyReport()
	toAlice.To = "alice"
	own, others, unrelated := w.addSchedule(w.bob, toAlice), w.addSchedule(w.alice, hourlyReport()), w.addSchedule(w.alice, toAlice)
	w.addRule(w.top, `{"effect":"deny","identity":"bob","commands":["git push"]}`)
	w.addRule(w.top, `{"effect":"allow","identity":"alice","target":"bob"}`)
	kept := w.addRule(w.top, `{"effect":"deny","identity":"alice","commands":["rm"]}`)
	var last string
	for range 60 { // more than one write ends
		last = w.MustSend(w.alice, "bob", hubtest.Text("queued")).ID
	}
	holdings, err := w.Holdings(ctx, w.top, "bob")
	ok(t, err)
	equal(t, "holdings", *holdings, models.Holdings{Keys: 2, Received: 62, Sent: 2, Schedules: 2, Rules: 2})

	equal(t, "retired at", w.retire("bob").RetiredAt, w.Now())
	for id, state := range map[string]models.State{leased.Task.ID: models.Failed, last: models.Failed, heldTo.ID: models.Failed, child.ID: models.Canceled, heldFrom.ID: models.Canceled} {
		w.wantEndedByRetirement(id, state)
	}
	w.pending(0)
	equal(t, "the action", w.status(action.ID).Reason, "bob was retired")
	for _, actor := range []models.Actor{w.bob, w.heldBob, token} {
		hubtest.Refused(t, refusal(w.Send(ctx, actor, hubtest.To("alice", hubtest.Text("more")))), models.Unauthenticated)
	}
	rules, err := w.Rules(ctx, w.top)
	ok(t, err)
	equal(t, "rules", each(rules, func(rule *models.Rule) string { return rule.ID }), []string{kept.ID})
	w.Advance(time.Hour)
	w.wantRuns(own.ID)
	w.wantRuns(others.ID)
	w.wantRuns(unrelated.ID, models.RunSent)
	for _, reader := range []models.Actor{w.alice, w.bobBoss} {
		equal(t, "history", results(w.MustGet(reader, done.ID)), []string{"history"})
	}
	equal(t, "retired again", w.retire("bob").RetiredAt, w.Now().Add(-time.Hour))
	equal(t, "audited", w.countAudited(models.AuditIdentityRetired), 1)
}

func TestAKeyKeepsItsOtherIdentities(t *testing.T) {
	w := newWatched(t)
	ctx := t.Context()
	w.AddIdentity("b_b")
	both := w.AddSecret(models.KeyInput{Identities: []string{"alice", "b_b"}, Permissions: []models.Permission{models.PermSend, models.PermWebhooks}})
	admin := w.AddKey(models.KeyInput{Identities: []string{"b_b"}, Permissions: []models.Permission{models.PermAdmin}})
	key, err := w.Authenticate(ctx, both)
	ok(t, err)
	ok(t, refusal(w.CreateWebhook(ctx, hubtest.As(key, "b_b"), models.WebhookInput{URL: "https://hooks.example.com/"})))
	hubtest.Refused(t, refusal(w.Retire(ctx, key, "b_b")), models.Forbidden)
	hubtest.Refused(t, refusal(w.Retire(ctx, w.bobBoss, "bob")), models.Forbidden)
	hubtest.Refused(t, refusal(w.Retire(ctx, admin, "nobody")), models.NotFound)

	ok(t, refusal(w.Retire(ctx, admin, "b_b")))
	hubtest.Refused(t, refusal(w.Send(ctx, hubtest.As(key, "b_b"), hubtest.To("bob", hubtest.Text("no")))), models.Forbidden)
	equal(t, "its webhook's deliveries", len(w.due(models.DeliverWebhook)), 0)
	w.MustSend(hubtest.As(key, "alice"), "bob", hubtest.Text("yes"))
	w.MustClaim(w.bob) // whose handle differs where the other has its underscore
	ok(t, refusal(w.CreateIdentity(ctx, admin, hub.IdentityInput{Handle: "carol"})))
	equal(t, "audited", w.countAudited(models.AuditKeyChanged), 2)
}

func TestNothingBringsARetiredIdentityBack(t *testing.T) {
	w := newWatched(t)
	ctx := t.Context()
	w.takeMail(models.SettingsPatch{PubliclyDiscoverable: new(true), AdmissionMode: new(models.AdmitPublic)})
	schedule := w.addSchedule(w.alice, hourlyReport())
	w.retire("bob")

	send := func(from models.Actor, to string) error {
		return refusal(w.Send(ctx, from, hubtest.To(to, hubtest.Text("hello"))))
	}
	for what, err := range map[string]error{
		"a send to it":     send(w.alice, "bob"),
		"a keyless send":   send(hubtest.Visitor(), "bob"),
		"a send as it":     send(hubtest.As(w.top, "bob"), "alice"),
		"resuming it":      refusal(w.UpdateIdentity(ctx, w.top, models.SettingsInput{Handle: "bob", Patch: models.SettingsPatch{Paused: new(false)}})),
		"a key":            refusal(w.CreateKey(ctx, w.top, models.KeyInput{Identities: []string{"bob"}})),
		"a rule":           refusal(w.AddRule(ctx, w.top, w.ruleInput(`{"effect":"deny","identity":"bob","commands":["rm"]}`))),
		"a schedule":       refusal(w.AddSchedule(ctx, w.alice, hourlyReport())),
		"its old schedule": refusal(w.UpdateSchedule(ctx, w.alice, schedule.ID, models.SchedulePatch{})),
		"an applied file":  refusal(w.ApplyIdentities(ctx, w.top, hub.ApplyInput{Identities: []hub.IdentityInput{{Handle: "bob"}}})),
	} {
		if err == nil || !strings.Contains(err.Error(), "bob is retired") {
			t.Errorf("%s: got %v", what, err)
		}
	}
	hubtest.Refused(t, refusal(w.CreateIdentity(ctx, w.top, hub.IdentityInput{Handle: "bob"})), models.AlreadyExists)
	hubtest.Refused(t, refusal(w.Card(ctx, w.alice, "bob")), models.NotFound)
	mail := models.Actor{Mail: &models.MailSender{Address: "ops@example.com"}, Surface: models.SurfaceMail}
	hubtest.Refused(t, refusal(w.SendMail(ctx, mail, models.Mail{To: "bob@" + w.MailDomain(), MessageID: "1@example.com", Text: "hello"})), models.NoMailbox().Code)

	offered, err := w.Identities(ctx, w.top)
	ok(t, err)
	equal(t, "offered", each(offered, func(i *models.Identity) string { return i.Handle }), []string{"alice"})
	applied, err := w.ApplyIdentities(ctx, w.top, hub.ApplyInput{Identities: []hub.IdentityInput{{Handle: "alice"}}})
	ok(t, err)
	equal(t, "unlisted", len(applied.Unlisted), 0)
	ok(t, refusal(w.Assign(ctx, w.top, w.aliceBoss.ID(), models.Viewer, []string{"bob"})))
}

func TestARetirementGoesOnAfterARestartAndWakesAParent(t *testing.T) {
	w := newWatched(t)
	ctx := t.Context()
	for range 60 {
		w.MustSend(w.alice, "bob", hubtest.Text("queued"))
	}
	parent := w.MustSend(w.alice, "alice", hubtest.Text("plan"))
	plan, err := w.Claim(ctx, w.alice, hub.ClaimInput{Token: true})
	ok(t, err)
	token, err := w.Authenticate(ctx, plan.Lease.Token)
	ok(t, err)
	child := w.MustSend(token, "bob", hubtest.Text("step"))
	ok(t, refusal(w.Release(ctx, w.alice, plan.Lease.ID, models.ReleaseInput{Until: models.UntilChildren})))

	draft, err := w.Prepare(ctx, w.top, hub.DraftInput{Action: models.Action{Retire: &models.RetireInput{Handle: "bob"}}})
	ok(t, err)
	equal(t, "failed before it is confirmed", w.countTasks(models.Failed), 0)
	ok(t, refusal(w.Confirm(ctx, w.top, draft.ID)))
	if failed := w.countTasks(models.Failed); failed == 0 || failed > 30 {
		t.Fatalf("one write failed %d tasks", failed)
	}
	w.Reopen()
	w.Advance(0)
	equal(t, "failed", w.countTasks(models.Failed), 61)
	w.wantEndedByRetirement(child.ID, models.Failed)
	equal(t, "the woken parent", w.MustClaim(w.alice).Task.ID, parent.ID)
}

func TestWhatAKeyHasOpenForARetiredIdentityEnds(t *testing.T) {
	w := newWatched(t)
	ctx := t.Context()
	both := w.AddKey(models.KeyInput{Identities: []string{"alice", "bob"}})
	admin := w.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermAdmin, models.PermWebhooks, models.PermEvents}})
	ok(t, refusal(w.CreateWebhook(ctx, hubtest.As(admin, "bob"), models.WebhookInput{URL: "https://hooks.example.com/"})))
	guard := func(actor models.Actor) context.Context {
		guarded, release := w.Guard(ctx, actor)
		t.Cleanup(release)
		return guarded
	}
	asBob, asAlice, unnamed := guard(hubtest.As(both, "bob")), guard(hubtest.As(both, "alice")), guard(admin)

	w.retire("bob")
	w.Advance(0)
	hubtest.Refused(t, context.Cause(asBob), models.Forbidden, "bob is retired")
	hubtest.Refused(t, context.Cause(unnamed), models.Unavailable, "connect again")
	ok(t, context.Cause(asAlice))
	equal(t, "webhooks switched off", w.countAudited(models.AuditWebhookSwitchedOff), 1)
}

func TestAFileCannotKeepTheSchedulesOfARetiredIdentity(t *testing.T) {
	w := newWatched(t)
	apply := func(schedules ...models.FileSchedule) (*hub.Applied, error) {
		return w.ApplyIdentities(t.Context(), w.top, hub.ApplyInput{Identities: []hub.IdentityInput{{Handle: "alice"}}, Schedules: append([]models.FileSchedule{}, schedules...)})
	}
	toBob, fromBob := models.FileSchedule{Identity: "alice", ScheduleInput: hourlyReport()}, models.FileSchedule{Identity: "bob", ScheduleInput: hourlyReport()}
	fromBob.To = "alice"
	ok(t, refusal(apply(toBob, fromBob)))
	w.retire("bob")

	for _, entry := range []models.FileSchedule{toBob, fromBob} {
		hubtest.Refused(t, refusal(apply(entry)), models.Forbidden, "/schedules/0", "bob is retired")
	}
	applied, err := apply()
	ok(t, err)
	equal(t, "said to be still running", len(applied.UnlistedSchedules), 0)
}
