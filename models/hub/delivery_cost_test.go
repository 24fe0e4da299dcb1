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

// pushedTo sends bob a task that has that many push configurations. Nothing is sent to their address.
func (w *watched) pushedTo(configs int, dialect models.Dialect, text string) *models.TaskView {
	w.t.Helper()
	task := w.MustSend(w.alice, "bob", hubtest.Text(text))
	for n := range configs {
		config := models.PushConfig{ID: fmt.Sprint(n), TaskID: task.ID, URL: "https://receiver.example/", Dialect: dialect}
		ok(w.t, refusal(w.SetPush(w.t.Context(), w.alice, "bob", config)))
	}
	return task
}

func newPushing(t *testing.T, options ...hubtest.Option) *watched {
	w := newWatched(t, options...)
	w.Configure("bob", models.SettingsPatch{PushNotifications: new(true), Streaming: new(true)})
	return w
}

// leaseAll leases destinations until the hub gives no more.
func (w *watched) leaseAll() (all []*hub.Batch) {
	w.t.Helper()
	for {
		batches, err := w.LeaseDeliveries(w.t.Context(), models.DeliverySlots-len(all))
		if ok(w.t, err); len(batches) == 0 {
			return all
		}
		all = append(all, batches...)
	}
}

// postAll has every receiver take all that it is owed, and returns the posts.
func (w *watched) postAll() (posts []*models.Delivery) {
	w.t.Helper()
	for {
		batches, err := w.ClaimDeliveries(w.t.Context(), 100)
		if ok(w.t, err); len(batches) == 0 {
			return posts
		}
		for _, batch := range batches {
			posts = append(posts, batch.Deliveries...)
			ok(w.t, w.FinishDeliveries(w.t.Context(), batch, make([]models.Attempt, len(batch.Deliveries))))
		}
	}
}

func (w *watched) queuedBytes() (size int) {
	w.t.Helper()
	ok(w.t, w.database().QueryRow("SELECT coalesce(sum(octet_length(body)), 0) FROM deliveries").Scan(&size))
	return size
}

func TestAKeyWithManyDestinationsLeavesSlotsForOthers(t *testing.T) {
	w := newPushing(t)
	for range models.DeliverySlots/models.MaxPushConfigs + 1 {
		w.pushedTo(models.MaxPushConfigs, "", "work")
		w.MustClaim(w.bob)
	}
	hanging := w.leaseAll()
	equal(t, "slots of the one key", len(hanging), 102)

	webhook, _ := w.addWebhook()
	w.MustSend(w.alice, "bob", hubtest.Text("for the webhook"))
	if next := w.leaseAll(); len(next) != 1 || next[0].Destination != webhook {
		t.Fatalf("want only the other key's webhook, got %d destinations", len(next))
	}
	ok(t, w.FinishDeliveries(t.Context(), hanging[0], []models.Attempt{{Error: "no answer"}}))
	equal(t, "slots that the key gets back", len(w.leaseAll()), 1)
	w.Skip(models.DeliveryLease) // as after a crash
	equal(t, "slots once the leases have ended", len(w.leaseAll()), 103)
}

func TestQueuingAPushCopiesNoContent(t *testing.T) {
	w := newPushing(t)
	w.pushedTo(models.MaxPushConfigs, "", "work")
	w.pushedTo(models.MaxPushConfigs, models.DialectLegacy, "work")
	for range 2 {
		w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed, hubtest.TextChunk("a", strings.Repeat("x", 1<<20))))
	}
	if size := w.queuedBytes(); size == 0 || size > 64<<10 {
		t.Errorf("40 pushes of 1 MiB tasks take %d bytes in the queue", size)
	}
}

func TestAPushOfManyPostsGoesOnWhereItFailedAndAgreesWithTheStream(t *testing.T) {
	w := newPushing(t)
	task := w.pushedTo(1, "", "work")
	stream, err := w.Subscribe(t.Context(), w.alice, "bob", task.ID)
	ok(t, err)
	defer stream.Close()
	ok(t, refusal(stream.Next(nil))) // the snapshot
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Working, hubtest.TextChunk("a", "one"), hubtest.TextChunk("b", "two"), hubtest.TextChunk("a", "three")))
	w.Advance(time.Hour) // the lease lapses, and those chunks are withdrawn before they were pushed
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed, hubtest.TextChunk("a", strings.Repeat("x", 3<<20))))
	var streamed []string
	for events, err := stream.Next(nil); err == nil; events, err = stream.Next(nil) {
		for _, event := range events {
			streamed = append(streamed, wire(t, event))
		}
	}

	batches, err := w.ClaimDeliveries(t.Context(), 1)
	ok(t, err)
	first := batches[0].Deliveries
	ok(t, w.FinishDeliveries(t.Context(), batches[0], []models.Attempt{{}, {}, {Error: "no answer"}}))
	w.Reopen()
	w.Skip(time.Minute)
	rest := w.postAll()
	equal(t, "the id of the post that failed", rest[0].PostID(), first[2].PostID())
	var pushed []string
	ids := map[string]bool{}
	for _, post := range slices.Concat(first[:2], rest) {
		pushed, ids[post.PostID()] = append(pushed, post.Body), true
	}
	if len(pushed) < 10 || !slices.Equal(pushed, streamed) || len(ids) != len(pushed) {
		t.Errorf("%d posts with %d ids differ from the stream:\n%.200q\n%.200q", len(pushed), len(ids), pushed, streamed)
	}
}

func TestNoPushOutlivesItsTask(t *testing.T) {
	for name, end := range map[string]func(*watched, *models.TaskView){
		"delivered": func(w *watched, _ *models.TaskView) { w.postAll() },
		"given up": func(w *watched, _ *models.TaskView) {
			ok(w.t, w.FinishDeliveries(w.t.Context(), w.leaseAll()[0], []models.Attempt{{Error: "gone", Final: true}}))
		},
		"deleted": func(w *watched, task *models.TaskView) {
			ok(w.t, w.DeletePush(w.t.Context(), w.alice, hub.PushRef{Worker: "bob", TaskID: task.ID, ID: "0"}))
		},
		"turned off": func(w *watched, _ *models.TaskView) {
			w.Configure("bob", models.SettingsPatch{PushNotifications: new(false)})
			w.postAll()
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newPushing(t, keepingTasks(time.Hour))
			task := w.pushedTo(1, models.DialectLegacy, "private words")
			w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed))
			equal(t, "pushes are queued", w.queuedBytes() > 0, true)
			end(w, task)
			w.Advance(2 * time.Hour)
			equal(t, "tasks", w.MustList(w.alice, models.TaskQuery{}).Total, 0)
			equal(t, "bytes in the queue", w.queuedBytes(), 0)
		})
	}
}

func TestALongQueueIsEndedInBatches(t *testing.T) {
	for name, open := range map[string]func(*watched) (end func() error){
		"deleted push": func(w *watched) func() error {
			ref := hub.PushRef{Worker: "bob", TaskID: w.pushedTo(1, "", "work").ID, ID: "0"}
			w.MustClaim(w.bob)
			return func() error { return w.DeletePush(w.t.Context(), w.alice, ref) }
		},
		"deleted webhook": func(w *watched) func() error {
			id, key := w.addWebhook()
			w.MustSend(w.alice, "bob", hubtest.Text("work"))
			return func() error { return w.DeleteWebhook(w.t.Context(), key, id) }
		},
		"revoked key's webhook": func(w *watched) func() error {
			_, key := w.addWebhook()
			w.MustSend(w.alice, "bob", hubtest.Text("work"))
			ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, key.ID())))
			return func() error { return w.Tick(w.t.Context()) }
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newPushing(t)
			end, db := open(w), w.database()
			const same = "kind, destination, event_id, event_type, body, status, attempts, last_error, created_at, last_attempt_at, finished_at"
			ok(t, refusal(db.Exec(`WITH RECURSIVE copies (n) AS (SELECT 2 UNION ALL SELECT n + 1 FROM copies WHERE n < 2500)
				INSERT INTO deliveries (id, `+same+`) SELECT id || n, `+same+` FROM deliveries, copies`)))
			ok(t, end())
			for _, want := range []int{1500, 500, 0} {
				var pending int
				ok(t, db.QueryRow("SELECT count(*) FROM deliveries WHERE finished_at = 0").Scan(&pending))
				equal(t, "pending", pending, want)
				equal(t, "destinations leased", len(w.leaseAll()), 0)
			}
		})
	}
}
