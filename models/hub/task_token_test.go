package hub_test

import (
	"context"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// team is a hub where bob, who works for alice, can hand work on to carol and dave.
type team struct {
	*watched
	carol, dave models.Actor
}

func newTeam(t *testing.T, options ...hubtest.Option) team {
	w := newWatched(t, options...)
	return team{w, w.AddAgent("carol"), w.AddAgent("dave")}
}

// run is a claimed task, with its worker and the holder of its task token.
type run struct {
	*hub.Claimed
	worker, token models.Actor
}

func (w team) claimWithToken(worker models.Actor) run {
	w.t.Helper()
	claimed, err := w.Claim(w.t.Context(), worker, hub.ClaimInput{Token: true})
	if err != nil || claimed == nil {
		w.t.Fatalf("claim: %+v, %v", claimed, err)
	}
	token, err := w.Authenticate(w.t.Context(), claimed.Lease.Token)
	ok(w.t, err)
	token.Surface = models.SurfaceAPI
	return run{claimed, worker, token}
}

// plan gives bob a new task from alice, and claims it with one of his keys.
func (w team) plan(bob models.Actor) run {
	w.t.Helper()
	w.MustSend(w.alice, "bob", hubtest.Text("plan"))
	return w.claimWithToken(bob)
}

func (w team) delegate(r run, to string) *models.TaskView {
	w.t.Helper()
	return w.MustSend(r.token, to, hubtest.Text("step"))
}

func (w team) release(r run, in models.ReleaseInput) *models.TaskView {
	w.t.Helper()
	task, err := w.Release(w.t.Context(), r.worker, r.Lease.ID, in)
	ok(w.t, err)
	return task
}

func (w team) wantNothingFor(worker models.Actor) {
	w.t.Helper()
	if claimed, err := w.Claim(w.t.Context(), worker, hub.ClaimInput{}); claimed != nil || err != nil {
		w.t.Fatalf("claim: %+v, %v; want an empty mailbox", claimed, err)
	}
}

func (w team) stateOf(task *models.TaskView) models.State {
	w.t.Helper()
	return w.MustGet(w.top, task.ID).Status.State
}

func (w team) standing(reader models.Actor, id string) *models.Standing {
	w.t.Helper()
	task := w.MustGet(reader, id)
	ok(w.t, w.AddStanding(w.t.Context(), reader, task))
	return task.Standing
}

func TestATaskTokenReachesOnlyItsTasksChildren(t *testing.T) {
	w, ctx := newTeam(t), t.Context()
	sameID := hubtest.Text("first step")
	other, unrelated := w.plan(w.bob), w.MustSend(w.bob, "carol", sameID)
	cousin, r := w.MustSend(other.token, "carol", sameID), w.plan(w.bob)
	child := w.MustSend(r.token, "carol", sameID)
	equal(t, "tasks of one message id", distinct([]string{unrelated.ID, cousin.ID, child.ID}), 3)
	equal(t, "a repeat", w.MustSend(r.token, "carol", sameID).ID, child.ID)
	equal(t, "parent and requester", []string{child.Record.ParentID, child.Metadata.Requester}, []string{r.Task.ID, "bob"})
	hubtest.Refused(t, refusal(w.Send(ctx, r.token, hubtest.To("carol", serving(other.Task.ID)))), models.InvalidInput, r.Task.ID)

	for _, hidden := range []string{r.Task.ID, other.Task.ID, unrelated.ID, cousin.ID} {
		hubtest.Refused(t, refusal(w.Task(ctx, r.token, hub.TaskRequest{ID: hidden})), models.NotFound)
		hubtest.Refused(t, refusal(w.Cancel(ctx, r.token, models.CancelInput{TaskID: hidden})), models.NotFound)
		hubtest.Refused(t, refusal(w.Send(ctx, r.token, hubtest.To("carol", hubtest.FollowUp(hidden, "more")))), models.NotFound)
	}
	for _, q := range []models.TaskQuery{{}, {Agent: "carol"}, {MessageID: sameID.MessageID}, {Search: "step"}, {ParentID: r.Task.ID}} {
		equal(t, "listed", ids(w.MustList(r.token, q).Items), []string{child.ID})
	}
	equal(t, "counted", w.MustList(r.token, models.TaskQuery{}).Total, 1)
	equal(t, "another task's children", len(w.MustList(r.token, models.TaskQuery{ParentID: other.Task.ID}).Items), 0)
	equal(t, "children by the key", ids(w.MustList(w.bob, models.TaskQuery{ParentID: other.Task.ID}).Items), []string{cousin.ID})
	equal(t, "children by their worker", len(w.MustList(w.carol, models.TaskQuery{ParentID: other.Task.ID}).Items), 0)

	w.MustSend(r.token, "carol", hubtest.FollowUp(child.ID, "more"))
	equal(t, "cancelled", w.MustCancel(r.token, child.ID).Status.State, models.Canceled)
}

func TestATaskTokenHasNoOtherRightOfItsKey(t *testing.T) {
	w, ctx := newTeam(t), t.Context()
	w.Configure("carol", models.SettingsPatch{PushNotifications: new(true)})
	r := w.plan(hubtest.As(w.AddKey(models.KeyInput{Identities: []string{"bob", "dave"}, Permissions: []models.Permission{models.PermAdmin}}), "bob"))
	child := w.delegate(r, "carol")
	for what, err := range map[string]error{
		"claim":         refusal(w.Claim(ctx, r.token, hub.ClaimInput{})),
		"renew":         refusal(w.Renew(ctx, r.token, r.Lease.ID)),
		"release":       refusal(w.Release(ctx, r.token, r.Lease.ID, models.ReleaseInput{})),
		"finish":        refusal(w.Update(ctx, r.token, hubtest.Report(r.Claimed, models.Completed))),
		"add output":    refusal(w.Update(ctx, r.token, hubtest.Report(r.Claimed, models.Working, hubtest.TextChunk("a", "text")))),
		"only renew":    refusal(w.Update(ctx, r.token, hubtest.Report(r.Claimed, models.Working))),
		"work a child":  refusal(w.Update(ctx, r.token, models.UpdateInput{TaskID: child.ID, State: models.Working, Usage: models.Usage{InputTokens: 1}})),
		"send as other": refusal(w.Send(ctx, hubtest.As(r.token, "dave"), hubtest.To("carol", hubtest.Text("hi")))),
		"read settings": refusal(w.Identity(ctx, r.token, "")),
		"set settings":  refusal(w.UpdateIdentity(ctx, r.token, models.SettingsInput{Patch: models.SettingsPatch{Name: new("x")}})),
		"make a key":    refusal(w.CreateKey(ctx, r.token, models.KeyInput{Identities: []string{"bob"}})),
		"events":        refusal(w.Events(ctx, r.token, hub.EventsRequest{})),
		"ticket":        refusal(w.CreateTicket(ctx, r.token)),
		"push":          refusal(w.SetPush(ctx, r.token, "carol", models.PushConfig{TaskID: child.ID, URL: "https://example.com/"})),
	} {
		if models.CodeOf(err) != models.Forbidden {
			t.Errorf("%s: got %v, want FORBIDDEN", what, err)
		}
	}
	me, err := w.Me(ctx, r.token)
	ok(t, err)
	equal(t, "itself", []any{me.TaskID, me.Permissions, len(me.Identities)}, []any{r.Task.ID, []models.Permission{models.PermRead, models.PermSend}, 1})

	mute := w.plan(w.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermUpdate}}))
	hubtest.Refused(t, refusal(w.Send(ctx, mute.token, hubtest.To("carol", hubtest.Text("hi")))), models.Forbidden, "a2a:send")
}

func TestATaskTokenAsksAndReportsForItsTaskAndRenewsNothing(t *testing.T) {
	w, ctx := newTeam(t), t.Context()
	others, r := w.mustAsk(w.bob, shell("ls")), w.plan(w.bob)
	a := w.mustAsk(r.token, shell("rm x"))
	equal(t, "the action's task and lease", []string{a.TaskID, a.LeaseID}, []string{r.Task.ID, r.Lease.ID})
	hubtest.Refused(t, refusal(w.Approval(ctx, r.token, others.ID, 0)), models.NotFound)
	hubtest.Refused(t, refusal(w.Withdraw(ctx, r.token, others.ID)), models.NotFound)
	w.approve(w.bobBoss, a.ID)
	approved, err := w.Approval(ctx, r.token, a.ID, 0)
	ok(t, err)
	equal(t, "input", approved.Input, shell("rm x").Input)
	ok(t, refusal(w.Withdraw(ctx, r.token, w.mustAsk(r.token, shell("rm y")).ID)))

	w.MustSend(w.alice, "bob", hubtest.FollowUp(r.Task.ID, "for the worker"))
	w.Advance(30 * time.Second)
	updated := w.MustUpdate(r.token, models.UpdateInput{TaskID: r.Task.ID, State: models.Working, Usage: models.Usage{Cost: "0.5"}, Activity: []models.Activity{thought("a", "Hm")}})
	equal(t, "messages for the token", len(updated.Messages)+len(updated.Task.History), 0)
	task := w.MustGet(w.bob, r.Task.ID)
	equal(t, "cost and expiry", []any{task.Metadata.Usage.Cost, task.Record.LeaseExpiresAt}, []any{models.Cost("0.5"), r.Lease.ExpiresAt})
}

func TestATaskTokenEndsWithItsLease(t *testing.T) {
	for name, end := range map[string]func(team, run){
		"finished":              func(w team, r run) { w.MustUpdate(w.bob, hubtest.Report(r.Claimed, models.Completed)) },
		"cancelled":             func(w team, r run) { w.MustCancel(w.alice, r.Task.ID) },
		"released and claimed":  func(w team, r run) { w.release(r, models.ReleaseInput{}); w.claimWithToken(w.bob) },
		"waiting for children":  func(w team, r run) { w.delegate(r, "carol"); w.release(r, untilChildren) },
		"lapsed, before a tick": func(w team, _ run) { w.Advance(0); w.Skip(time.Minute) },
		"key revoked":           func(w team, _ run) { ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, w.bob.ID()))) },
		"renewed by another":    func(w team, r run) { ok(w.t, refusal(w.Renew(w.t.Context(), w.heldBob, r.Lease.ID))) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newTeam(t)
			r := w.plan(w.bob)
			waiting, release := w.Guard(t.Context(), r.token)
			defer release()
			w.Advance(0)
			ok(t, waiting.Err())
			end(w, r)
			hubtest.Refused(t, refusal(w.Authenticate(t.Context(), r.Lease.Token)), models.Unauthenticated)
			hubtest.Refused(t, refusal(w.Send(t.Context(), r.token, hubtest.To("carol", hubtest.Text("late")))), models.Unauthenticated)
			w.Advance(0)
			w.Advance(0)
			hubtest.Refused(t, context.Cause(waiting), models.Unauthenticated)
		})
	}
}

func TestATaskTokenOutlastsARepeatedClaimAndDowntime(t *testing.T) {
	w := newTeam(t, func(o *hub.Options) { o.Exclusive = true })
	keyed := hubtest.Idempotent(w.bob, "claim")
	r := w.plan(keyed)
	equal(t, "token of the repeat", w.claimWithToken(keyed).Lease.Token, r.Lease.Token)
	hubtest.Refused(t, refusal(w.Claim(t.Context(), keyed, hub.ClaimInput{})), models.MessageConflict)
	w.Skip(time.Hour)
	w.Reopen()
	ok(t, refusal(w.Authenticate(t.Context(), r.Lease.Token)))
}

func TestASupervisedKeysTokenIsSupervised(t *testing.T) {
	w := newTeam(t)
	r := w.plan(w.heldBob)
	child := w.delegate(r, "carol")
	w.wantNothingFor(w.carol)
	ok(t, refusal(w.Approval(t.Context(), r.token, child.Record.ApprovalID, 0)))
	equal(t, "waits for", w.release(r, untilChildren).Metadata.WaitingFor, models.PartyChildren)
	w.approve(w.bobBoss, child.Record.ApprovalID) // after the token has ended
	w.MustUpdate(w.carol, models.UpdateInput{TaskID: child.ID, State: models.InputRequired, Message: models.TextReply("Which?")})

	r = w.claimWithToken(w.heldBob)
	answer := hubtest.FollowUp(child.ID, "That one")
	held := w.held(w.Send(t.Context(), r.token, hubtest.To("carol", answer)))
	equal(t, "waits for, with its answer held", w.release(r, untilChildren).Metadata.WaitingFor, models.PartyChildren)
	w.approve(w.bobBoss, held.ID)
	w.wantTask(r.Task.ID, models.Working, models.PartyChildren)
	w.MustUpdate(w.carol, hubtest.Report(w.MustClaim(w.carol), models.Completed))
	r = w.claimWithToken(w.heldBob)
	equal(t, "attempt", r.Lease.Attempt, 1)
	equal(t, "the answer again", w.MustSend(r.token, "carol", answer).Status.State, models.Completed)
}
