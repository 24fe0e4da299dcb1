package hub_test

import (
	"context"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestEveryKindOfWaitCountsAgainstItsCallersConnections(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.Connections = 1 }))
	w.Configure("bob", models.SettingsPatch{Streaming: new(true)})
	ctx, claimed := t.Context(), w.leased()
	id, action := claimed.Task.ID, w.mustAsk(w.bob, shell("ls"))
	waiting := hubtest.To("bob", hubtest.Text("waits"))
	waiting.Wait = true
	stream, err := w.Subscribe(ctx, w.bob, "bob", id)
	ok(t, err)
	for name, err := range map[string]error{
		"socket":         refusal(w.Watch(ctx, w.bob, hub.WatchRequest{})),
		"subscription":   refusal(w.Subscribe(ctx, w.bob, "bob", id)),
		"streaming send": refusal(w.SendStreaming(ctx, w.bob, waiting)),
		"waiting send":   refusal(w.Send(ctx, w.bob, waiting)),
		"claim":          refusal(w.Claim(ctx, w.bob, hub.ClaimInput{WaitSeconds: 30})),
		"events":         refusal(w.Events(ctx, w.bob, hub.EventsRequest{WaitSeconds: 30})),
		"task":           refusal(w.Task(ctx, w.bob, hub.TaskRequest{ID: id, WaitSeconds: 30})),
		"approval":       refusal(w.Approval(ctx, w.bob, action.ID, 30)),
		"lease":          refusal(w.FollowLease(ctx, w.bob, claimed.Task.Record, nil)),
	} {
		t.Run(name, func(t *testing.T) { hubtest.Refused(t, err, models.RateLimited, "--max-connections") })
	}
	equal(t, "tasks", w.MustList(w.bob, models.TaskQuery{}).Total, 1)
	ok(t, refusal(w.Events(ctx, w.bob, hub.EventsRequest{}))) // what does not wait still works
	ok(t, refusal(w.Claim(ctx, w.bob, hub.ClaimInput{})))

	stream.Close()
	hubtest.Refused(t, refusal(w.Subscribe(ctx, w.bob, "bob", "tsk_missing")), models.NotFound)
	for _, actor := range []models.Actor{w.bob, w.heldBob} { // neither that refusal nor another key keeps a place
		watcher, err := w.Watch(ctx, actor, hub.WatchRequest{})
		ok(t, err)
		t.Cleanup(watcher.Close)
	}
}

// ledger is a hub.Memory that notes what is reserved.
type ledger struct{ reserved int64 }

func (l *ledger) Reserve(_ context.Context, _ string, size int64) error {
	l.reserved += size
	return nil
}

func (l *ledger) Release() { l.reserved = 0 }

func TestWhatIsSentLaterReservesItsMemory(t *testing.T) {
	const size = 4 * hub.SmallContent
	w, large := newWatched(t), strings.Repeat("x", size)
	w.Configure("bob", models.SettingsPatch{Streaming: new(true)})
	request := hubtest.To("bob", hubtest.Text("work"))
	request.CorrelationID = "as an envelope"
	ok(t, refusal(w.Send(t.Context(), w.alice, request)))
	claimed, memory := w.MustClaim(w.bob), &ledger{}
	ctx := hub.WithMemory(t.Context(), memory)
	wantReserved := func(what string, pieces int64) {
		t.Helper()
		equal(t, what, (memory.reserved+size/2)/size, pieces)
	}

	stream, err := w.Subscribe(ctx, w.alice, "bob", claimed.Task.ID)
	ok(t, err)
	defer stream.Close()
	ok(t, refusal(stream.Next(nil)))
	for _, text := range []string{large, large, "small"} {
		w.MustUpdate(w.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("out", text)))
		ok(t, refusal(stream.Next(nil)))
		wantReserved("a stream's event", int64(len(text)/len(large)))
	}

	w.MustSend(w.alice, "bob", hubtest.FollowUp(claimed.Task.ID, large))
	ok(t, refusal(w.Renew(ctx, w.bob, claimed.Lease.ID)))
	wantReserved("a renewal's messages", 1)

	memory.Release()
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Completed))
	page, err := w.Events(t.Context(), w.alice, hub.EventsRequest{})
	ok(t, err)
	ok(t, refusal(w.Answer(ctx, w.alice, page.Events[len(page.Events)-1])))
	wantReserved("an envelope with the result", 3)
}
