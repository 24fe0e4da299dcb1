package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func keepingEventsADay(options *hub.Options) { options.Retention.Events = 24 * time.Hour }

func (s scene) eventPage(t *testing.T, actor models.Actor, request hub.EventsRequest) *hub.EventPage {
	t.Helper()
	page, err := s.Events(t.Context(), actor, request)
	ok(t, err)
	return page
}

func taskIDs(events []*models.Event) []string {
	return each(events, func(e *models.Event) string { return e.Data.TaskID })
}

func TestEventsComeInPages(t *testing.T) {
	s := newScene(t)
	request := hub.EventsRequest{After: s.eventPage(t, s.bob, hub.EventsRequest{After: hub.FromNow}).Cursor, Paging: models.Paging{PageSize: 2}}
	tasks := []string{s.ask("1").ID, s.ask("2").ID, s.ask("3").ID, s.ask("4").ID}
	first := s.eventPage(t, s.bob, request)
	request.PageToken = first.NextPageToken
	second := s.eventPage(t, s.bob, request)
	equal(t, "tasks", taskIDs(append(first.Events, second.Events...)), tasks)
	equal(t, "the last page's token", second.NextPageToken, "")
	equal(t, "by cursor", s.eventPage(t, s.bob, hub.EventsRequest{After: first.Cursor}), second)
	equal(t, "nothing new", s.eventPage(t, s.bob, hub.EventsRequest{After: second.Cursor}), &hub.EventPage{Cursor: second.Cursor})
}

func TestAPageOfEventsWaits(t *testing.T) {
	timed(t, func(t *testing.T, s scene) {
		poll := func() (*hub.EventPage, error) {
			return s.Events(t.Context(), s.bob, hub.EventsRequest{After: hub.FromNow, WaitSeconds: 20})
		}
		empty := <-begin(poll)
		ok(t, empty.err)
		equal(t, "events, and the wait", []any{len(empty.value.Events), empty.took}, []any{0, 20 * time.Second})

		waiting := begin(poll)
		task := s.ask("wake up")
		woken := <-waiting
		ok(t, woken.err)
		equal(t, "events, and the wait", []any{taskIDs(woken.value.Events), woken.took}, []any{[]string{task.ID}, time.Duration(0)})
	})
}

func TestAReaderThatLostEventsIsToldOnceAndGoesOn(t *testing.T) {
	s := newScene(t, keepingEventsADay)
	admin := s.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}})
	start := s.eventPage(t, s.bob, hub.EventsRequest{}).Cursor
	connected, quiet := s.watch(t, s.bob, hub.WatchRequest{}), s.watch(t, s.alice, hub.WatchRequest{})
	heard(t, connected)
	heard(t, quiet)
	s.ask("lost")
	s.Advance(23 * time.Hour)
	kept := s.ask("kept")
	s.Advance(2 * time.Hour)

	for _, actor := range []models.Actor{s.bob, admin} {
		told := s.eventPage(t, actor, hub.EventsRequest{After: start})
		equal(t, "an old cursor", types(told.Events), []models.EventType{models.EventResyncRequired})
		equal(t, "the reason", told.Events[0].Data, models.EventData{Reason: models.ResyncPruned})
		for _, next := range []hub.EventsRequest{{After: told.Events[0].Cursor}, {Paging: models.Paging{PageToken: told.NextPageToken}}, {After: 0}} {
			equal(t, "what is kept", taskIDs(s.eventPage(t, actor, next).Events), []string{kept.ID})
		}
	}
	equal(t, "a reader that fell behind", heard(t, connected), []string{"resync_required"})
	equal(t, "and then", heard(t, connected), []string{"a2a.task.created submitted"})
	s.MustClaim(s.bob)
	equal(t, "a reader that missed nothing", heard(t, quiet), []string{"a2a.sent_task.updated working"})
}

func TestCursorsOutliveEveryEvent(t *testing.T) {
	s := newScene(t, keepingEventsADay)
	race(t, 600, func(int) (hub.Sent, error) { // more than one batch
		return s.Send(t.Context(), s.alice, hubtest.To("bob", hubtest.Text("go")))
	})
	newest := s.eventPage(t, s.bob, hub.EventsRequest{After: hub.FromNow}).Cursor
	s.Advance(25 * time.Hour)
	s.Advance(0)
	s.Reopen()
	for _, after := range []int64{0, newest, hub.FromNow} {
		equal(t, "page", s.eventPage(t, s.bob, hub.EventsRequest{After: after}), &hub.EventPage{Cursor: newest})
	}

	ahead := s.watch(t, s.bob, hub.WatchRequest{After: newest + 1000})
	told, err := ahead.Next()
	ok(t, err)
	equal(t, "a cursor beyond the newest", []any{types(told), told[0].Cursor, told[0].Data.Reason},
		[]any{[]models.EventType{models.EventResyncRequired}, newest, models.ResyncAhead})
	s.ask("next")
	equal(t, "and then", heard(t, ahead), []string{"a2a.task.created submitted"})
}

func TestEventsAreKeptForEverWithoutRetention(t *testing.T) {
	s := newScene(t)
	s.Advance(1000 * 24 * time.Hour)
	equal(t, "events", types(s.eventPage(t, s.bob, hub.EventsRequest{}).Events), []models.EventType{models.EventIdentityUpdated})
}

func TestATicketWorksOnceInAnyProcessForAMinute(t *testing.T) {
	s := newScene(t)
	ctx, processes := t.Context(), []*hubtest.Fixture{s.Fixture, s.Beside()}
	ticket, err := s.CreateTicket(ctx, hubtest.Idempotent(hubtest.As(s.bob, "bob"), "once"))
	ok(t, err)
	again, err := s.CreateTicket(ctx, hubtest.Idempotent(hubtest.As(s.bob, "bob"), "once"))
	ok(t, err)
	equal(t, "a repeated request", again, ticket)
	late, err := s.CreateTicket(ctx, s.bob)
	ok(t, err)

	s.Skip(59 * time.Second)
	holder, err := processes[1].TicketHolder(ctx, ticket.Secret)
	ok(t, err)
	equal(t, "the holder", []string{holder.ID(), holder.As}, []string{s.bob.ID(), "bob"})
	uses := 0
	for _, used := range race(t, 8, func(n int) (bool, error) { return processes[n%2].UseTicket(ctx, holder, ticket.Secret) == nil, nil }) {
		if used {
			uses++
		}
	}
	equal(t, "uses", uses, 1)

	s.Skip(time.Second)
	hubtest.Refused(t, refusal(s.TicketHolder(ctx, late.Secret)), models.Unauthenticated)
	hubtest.Refused(t, s.UseTicket(ctx, s.bob, late.Secret), models.Unauthenticated)
	deaf := s.AddKey(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermRead}})
	hubtest.Refused(t, refusal(s.CreateTicket(ctx, deaf)), models.Forbidden)
}
