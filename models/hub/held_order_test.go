package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestHeldChunksAreNeitherDroppedNorReordered(t *testing.T) {
	begin := func(t *testing.T) (w *watched, claimed *hub.Claimed, one, two *models.Approval) {
		w = newWatched(t)
		w.MustSend(w.alice, "bob", hubtest.Text("work"))
		claimed = w.MustClaim(w.heldBob)
		post := func(text string) *models.Approval {
			return w.held(w.Update(t.Context(), w.heldBob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", text))))
		}
		return w, claimed, post("1"), post("2")
	}
	t.Run("a rule does not let the end overtake", func(t *testing.T) {
		w, claimed, one, two := begin(t)
		w.decide(w.bobBoss, models.Decision{ApprovalID: one.ID, Approve: true, RuleUntil: w.Now().Add(time.Hour)}, models.Approved)
		end := w.held(w.Update(t.Context(), w.heldBob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "3"))))
		w.approve(w.bobBoss, two.ID)
		w.approve(w.bobBoss, end.ID)
		equal(t, "result", results(w.MustGet(w.alice, claimed.Task.ID)), []string{"123"})
	})
	t.Run("nor does a person", func(t *testing.T) {
		w, claimed, one, two := begin(t)
		refused := hubtest.Refused(t, refusal(w.Decide(t.Context(), w.bobBoss, models.Decision{ApprovalID: two.ID, Approve: true})), models.InvalidInput)
		equal(t, "the approval to decide first", refused.Approval.ID, one.ID)
		w.approve(w.bobBoss, one.ID)
		w.approve(w.bobBoss, two.ID)
		equal(t, "result", results(w.MustGet(w.alice, claimed.Task.ID)), []string{"12"})
	})
}

func TestAHeldUpdateWithoutALeaseIsNotLeftBehind(t *testing.T) {
	w := newWatched(t)
	id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
	a := w.held(w.Update(t.Context(), w.heldBob, models.UpdateInput{TaskID: id, State: models.Completed}))
	w.MustClaim(w.bob)
	equal(t, "the update", w.status(a.ID).Status, models.Void)
	equal(t, "reason", w.standingOf(id).Reason, models.WaitLeased)
}

func TestARevokedKeysApprovalsDoNotBindTheNextKey(t *testing.T) {
	rotate := func(w *watched, old models.Actor, supervised bool) models.Actor {
		ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, old.Key.ID)))
		return w.AddKey(models.KeyInput{Identities: old.Key.Identities, Supervised: supervised})
	}
	for name, ask := range map[string]func(w *watched, key models.Actor, id string) error{
		"cancel": func(w *watched, key models.Actor, id string) error {
			return refusal(w.Cancel(w.t.Context(), key, models.CancelInput{TaskID: id}))
		},
		"settings": func(w *watched, key models.Actor, _ string) error {
			return refusal(w.UpdateIdentity(w.t.Context(), key, models.SettingsInput{Patch: models.SettingsPatch{PubliclyDiscoverable: new(true)}}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
			old := w.held(nil, ask(w, w.heldAlice, id))
			next := rotate(w, w.heldAlice, true)
			equal(t, "the old key's approval", w.status(old.ID).Status, models.Void)
			w.held(nil, ask(w, next, id))
		})
	}
	t.Run("lease", func(t *testing.T) {
		w := newWatched(t)
		id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
		w.held(w.Update(t.Context(), w.heldBob, hubtest.Report(w.MustClaim(w.heldBob), models.Completed)))
		next := rotate(w, w.heldBob, false)
		w.Advance(2 * time.Minute)
		equal(t, "the next key's claim", w.MustClaim(next).Task.ID, id)
	})
}

func TestOnlyADenialKeepsAWriteFromBeingAskedAgainForLong(t *testing.T) {
	w := newWatched(t)
	in := models.CancelInput{TaskID: w.MustSend(w.alice, "bob", hubtest.Text("work")).ID}
	w.held(w.Cancel(t.Context(), w.heldAlice, in))
	w.Advance(24 * time.Hour)
	hubtest.Refused(t, refusal(w.Cancel(t.Context(), w.heldAlice, in)), models.Forbidden, "nobody decided")
	w.Advance(5 * time.Minute)
	w.decide(w.aliceBoss, models.Decision{ApprovalID: w.held(w.Cancel(t.Context(), w.heldAlice, in)).ID}, models.Denied)
	w.Advance(23 * time.Hour)
	hubtest.Refused(t, refusal(w.Cancel(t.Context(), w.heldAlice, in)), models.Forbidden, "denied")
	w.Advance(time.Hour)
	w.held(w.Cancel(t.Context(), w.heldAlice, in))
}

func TestAnExpiredKeysApprovalsDoNotBindTheNextKey(t *testing.T) {
	w := newWatched(t)
	old := w.AddKey(models.KeyInput{Identities: []string{"bob"}, Supervised: true, ExpiresAt: w.Now().Add(time.Minute)})
	id := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID
	w.held(w.Update(t.Context(), old, hubtest.Report(w.MustClaim(old), models.Completed)))
	for range 2 {
		w.Advance(time.Hour)
	}
	equal(t, "the next key's claim", w.MustClaim(w.bob).Task.ID, id)
}

func TestARepeatWithAnIdempotencyKeyKeepsItsOutcome(t *testing.T) {
	w := newWatched(t)
	in, asker := models.CancelInput{TaskID: w.MustSend(w.alice, "bob", hubtest.Text("work")).ID}, hubtest.Idempotent(w.heldAlice, "k")
	a := w.held(w.Cancel(t.Context(), asker, in))
	w.Advance(24 * time.Hour)
	equal(t, "status", w.status(a.ID).Status, models.Expired)
	w.Advance(6 * time.Minute)
	hubtest.Refused(t, refusal(w.Cancel(t.Context(), asker, in)), models.Forbidden, "nobody decided")
}
