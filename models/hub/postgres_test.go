package hub_test

import (
	"context"
	"strings"
	"sync"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestOneHubServesADataFolder(t *testing.T) {
	options := hub.Options{DataDir: t.TempDir(), Exclusive: true}
	first, err := hub.Open(t.Context(), options)
	ok(t, err)
	if _, err := hub.Open(t.Context(), options); err == nil || !strings.Contains(err.Error(), "already serving") {
		t.Fatalf("the second hub got %v", err)
	}
	ok(t, first.Close())
	second, err := hub.Open(t.Context(), options)
	ok(t, err)
	ok(t, second.Close())
}

func TestHubsThatStartTogetherMigrateOnce(t *testing.T) {
	address := hubtest.PostgresURL(t)
	var starting sync.WaitGroup
	for range 4 {
		starting.Go(func() {
			h, err := hub.Open(t.Context(), hub.Options{DatabaseURL: address, Exclusive: true})
			if err == nil {
				err = h.Close()
			}
			if err != nil {
				t.Error(err)
			}
		})
	}
	starting.Wait()
}

func TestCopyMovesAHubWhole(t *testing.T) {
	address, dir := hubtest.PostgresURL(t), t.TempDir()
	w := newWatched(t, func(o *hub.Options) { o.DataDir, o.DatabaseURL = dir, "" })
	message := hubtest.Text("a needle \x00 in the hay")
	leased := w.MustSend(w.alice, "bob", message)
	claimed := w.MustClaim(w.bob)
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("out", "half")))
	held := w.MustSend(w.heldAlice, "bob", hubtest.Text("deploy"))
	before := wire(t, w.MustGet(w.alice, leased.ID))

	rows := map[string]int64{}
	copyHub := func(ctx context.Context) error {
		return hub.Copy(ctx, hub.Options{DataDir: dir, DatabaseURL: address}, func(table string, copied, _ int64) { rows[table] = copied })
	}
	ok(t, copyHub(t.Context()))
	equal(t, "tasks copied", rows["tasks"], int64(2))
	if err := copyHub(t.Context()); err == nil || !strings.Contains(err.Error(), "already holds a hub") {
		t.Fatalf("a second copy gave %v", err)
	}

	w.Fixture = hubtest.New(t, func(o *hub.Options) { o.DatabaseURL = address })
	equal(t, "the task", wire(t, w.MustSend(w.alice, "bob", message)), before)
	equal(t, "found", len(w.MustList(w.alice, models.TaskQuery{Search: "needle"}).Items), 1)
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Completed))
	w.approve(w.aliceBoss, w.pending(1)[0].ID)
	equal(t, "the held task", w.MustClaim(w.bob).Task.ID, held.ID)
	w.MustSend(w.alice, "bob", hubtest.Text("new"))
}

// No hub ticks here, so only the database's hint can wake the watch.
func TestASendOnOneHubWakesAWatchOnAnother(t *testing.T) {
	hubtest.PostgresURL(t)
	w := newWatched(t)
	other := w.Beside()
	ctx, stop := context.WithCancel(t.Context())
	var listening sync.WaitGroup
	defer listening.Wait()
	defer stop()
	listening.Go(func() { other.Listen(ctx) })
	watcher, err := other.Watch(ctx, w.bob, hub.WatchRequest{After: hub.FromNow})
	ok(t, err)
	defer watcher.Close()
	for sent := 0; len(watcher.Changed()) == 0; sent++ { // the first sends may come before it listens
		if sent == 5000 {
			t.Fatal("the other hub heard nothing")
		}
		w.MustSend(w.alice, "bob", hubtest.Text("work"))
	}
}
