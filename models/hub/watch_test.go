package hub_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func (s scene) watch(t *testing.T, actor models.Actor, request hub.WatchRequest) *hub.Watcher {
	t.Helper()
	watcher, err := s.Watch(t.Context(), actor, request)
	ok(t, err)
	t.Cleanup(watcher.Close)
	return watcher
}

// heard describes the next events.
func heard(t *testing.T, watcher *hub.Watcher) []string {
	t.Helper()
	events, err := watcher.Next()
	ok(t, err)
	return each(events, func(e *models.Event) string { return strings.TrimSpace(string(e.Type) + " " + e.Data.State.Short()) })
}

func TestEachSideHearsItsOwnEvents(t *testing.T) {
	s := newScene(t)
	fromNow := hub.WatchRequest{After: hub.FromNow}
	alice, bob, carol := s.watch(t, s.alice, fromNow), s.watch(t, s.bob, fromNow), s.AddAgent("carol")
	admin := s.watch(t, s.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}}), fromNow)
	message := hubtest.Text("go")
	id := s.MustSend(s.alice, "bob", message).ID
	s.MustClaim(s.bob)
	s.Advance(time.Minute)
	claimed := s.MustClaim(s.bob)

	// None of these changes anything that a reader can see.
	s.MustSend(s.alice, "bob", message)
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working))
	ok(t, s.Rehearse(t.Context(), s.alice, models.Action{Cancel: &models.CancelInput{TaskID: id}}))

	s.MustUpdate(s.bob, hubtest.Report(claimed, models.InputRequired))
	s.MustSend(s.alice, "bob", hubtest.FollowUp(id, "answer"))
	s.MustCancel(s.alice, id)
	s.MustCancel(s.alice, id)

	equal(t, "the worker", heard(t, bob), []string{"a2a.task.created submitted", "a2a.task.requeued submitted", "a2a.task.message submitted", "a2a.task.canceled canceled"})
	equal(t, "the requester", heard(t, alice), each([]string{"working", "submitted", "working", "input-required", "submitted", "canceled"},
		func(state string) string { return "a2a.sent_task.updated " + state }))
	equal(t, "a third identity", heard(t, s.watch(t, carol, hub.WatchRequest{})), []string{"identity.updated"})
	equal(t, "an admin", len(heard(t, admin)), 10)
	equal(t, "a watcher of the task", len(heard(t, s.watch(t, s.alice, hub.WatchRequest{TaskID: id}))), 10)
}

func TestWatchResumesByCursorAfterARestart(t *testing.T) {
	s := newScene(t)
	watcher := s.watch(t, s.bob, hub.WatchRequest{After: hub.FromNow})
	task := s.ask("first")
	events, err := watcher.Next()
	ok(t, err)
	first := events[0]
	equal(t, "event", wire(t, first), fmt.Sprintf(`{"id":%q,"cursor":"%d","type":"a2a.task.created","occurredAt":"%s",`+
		`"data":{"taskId":%q,"contextId":%q,"state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}`, first.ID, first.Cursor, s.Now(), task.ID, task.ContextID))
	s.MustCancel(s.alice, task.ID)
	s.Reopen()
	hubtest.Refused(t, refusal(watcher.Next()), models.Unavailable)
	equal(t, "missed", heard(t, s.watch(t, s.bob, hub.WatchRequest{After: first.Cursor})), []string{"a2a.task.canceled canceled"})
}

func TestIdleReaderHoldsUpNobodyAndMissesNothing(t *testing.T) {
	s := newScene(t)
	const sends = 600 // more than one read returns
	watcher := s.watch(t, s.bob, hub.WatchRequest{After: hub.FromNow})
	race(t, sends, func(int) (hub.Sent, error) {
		return s.Send(t.Context(), s.alice, hubtest.To("bob", hubtest.Text("go")))
	})
	var all []*models.Event
	for len(all) < sends {
		events, err := watcher.Next()
		ok(t, err)
		all = append(all, events...)
	}
	equal(t, "tasks", distinct(each(all, func(e *models.Event) string { return e.Data.TaskID })), sends)
	equal(t, "in order", slices.IsSorted(each(all, func(e *models.Event) int64 { return e.Cursor })), true)
}

func TestWakeUpReachesOnlyThoseItConcerns(t *testing.T) {
	s := newScene(t)
	carol, other := s.AddAgent("carol"), s.ask("other")
	claimed := s.working()
	watchers := []*hub.Watcher{
		s.watch(t, s.alice, hub.WatchRequest{}),
		s.watch(t, s.AddAccount("viewer@example.com", models.Viewer, "bob"), hub.WatchRequest{}),
		s.watch(t, s.bob, hub.WatchRequest{TaskID: other.ID}),
		s.watch(t, s.bob, hub.WatchRequest{}),
		s.watch(t, carol, hub.WatchRequest{}),
		s.watch(t, s.bob, hub.WatchRequest{TaskID: s.MustClaim(s.bob).Task.ID}),
	}
	for _, w := range watchers {
		if len(w.Changed()) > 0 {
			<-w.Changed()
		}
	}
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Completed))
	s.Advance(0)
	equal(t, "woken", each(watchers, func(w *hub.Watcher) int { return len(w.Changed()) }), []int{1, 1, 1, 0, 0, 0})
}

func TestOnlyAKeysFirstCallWakesItsWatcher(t *testing.T) {
	s := newScene(t)
	issued, err := s.CreateKey(t.Context(), models.Operator(), models.KeyInput{Identities: []string{"bob"}})
	ok(t, err)
	watcher := s.watch(t, models.Operator(), hub.WatchRequest{FirstUseOf: issued.Key.ID})
	ok(t, refusal(s.Authenticate(t.Context(), issued.Secret)))
	equal(t, "woken by the first", len(watcher.Changed()), 1)
	<-watcher.Changed()
	ok(t, refusal(s.Authenticate(t.Context(), issued.Secret)))
	equal(t, "woken by the second", len(watcher.Changed()), 0)
}

func TestWatchEndsWithItsCredential(t *testing.T) {
	s := newScene(t)
	expiring := s.AddKey(models.KeyInput{Identities: []string{"bob"}, ExpiresAt: s.Now().Add(time.Hour)})
	leaving, staying := s.AddAccount("leaving@example.com", models.Admin), s.AddAccount("staying@example.com", models.Admin)
	kept := s.watch(t, s.alice, hub.WatchRequest{})
	for _, c := range []struct {
		actor models.Actor
		end   func()
	}{
		{s.bob, func() { ok(t, refusal(s.Beside().RevokeKey(t.Context(), models.Operator(), s.bob.Key.ID))) }},
		{expiring, func() { s.Skip(time.Hour) }},
		{leaving, func() { ok(t, s.Sessions().Delete(hubtest.SessionToken("leaving@example.com"))) }},
		{staying, func() { s.Advance(400 * 24 * time.Hour) }},
	} {
		watcher := s.watch(t, c.actor, hub.WatchRequest{})
		s.Advance(0)
		ok(t, watcher.Err())
		c.end()
		s.Advance(0)
		hubtest.Refused(t, refusal(watcher.Next()), models.Unauthenticated)
	}
	ok(t, kept.Err())
}
