package outbound

import (
	"context"
	"fmt"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/web/outbound/relaytest"
)

// Each task is more than half of its owner's share, so only one fits at a time.
func TestLargeDeliveriesStayWithinTheirOwnersMemory(t *testing.T) {
	const deliveries, other = 6, "https://example.com/other"
	large := hubtest.TextChunk("a", strings.Repeat("x", 600<<10))
	push := func(p *postOffice, from models.Actor, config models.PushConfig) {
		config.TaskID = p.MustSend(from, "bob", hubtest.Text("work")).ID
		claimed := p.MustClaim(p.bob)
		p.ok(p.SetPush(p.t.Context(), from, "bob", config))
		state := map[models.Dialect]models.State{"": models.Working, models.DialectLegacy: models.Completed}[config.Dialect]
		p.MustUpdate(p.bob, hubtest.Report(claimed, state, large)) // which is one post
	}
	for name, queue := range map[string]func(*postOffice, models.Actor, int){
		"1.0 pushes": func(p *postOffice, alice models.Actor, _ int) {
			push(p, alice, models.PushConfig{URL: "https://example.com/"})
		},
		"0.3 pushes": func(p *postOffice, alice models.Actor, _ int) {
			push(p, alice, models.PushConfig{URL: "https://example.com/", Dialect: models.DialectLegacy})
		},
		"mail": func(p *postOffice, _ models.Actor, n int) {
			p.write(fmt.Sprint(n, "@example.com"), true, fmt.Sprint(n, "@example.com"))
			p.answer(models.Completed, large)
		},
	} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p := newPost(t, relaytest.Options{}, func(o *hub.Options) { o.Limits.BodyBytes = 1 << 20 })
			p.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
			alice, carol := p.AddAgent("alice"), p.AddAgent("carol")
			for n := range deliveries {
				queue(p, alice, n)
			}
			var sending atomic.Int32
			started, otherArrived := make(chan int32, deliveries), make(chan struct{})
			sender := func(_ context.Context, target models.Target, _ *models.Delivery) models.Attempt {
				if target.URL == other {
					close(otherArrived)
					return models.Attempt{}
				}
				started <- sending.Add(1)
				defer sending.Add(-1)
				select { // it hangs until another key's large push has got through
				case <-otherArrived:
				case <-t.Context().Done():
				}
				return models.Attempt{}
			}
			var running sync.WaitGroup
			t.Cleanup(running.Wait)
			running.Go(func() {
				Run(t.Context(), p.Hub, map[models.DeliveryKind]Sender{models.DeliverPush: sender, models.DeliverMail: sender}, p.Options().Log)
			})
			for n := range deliveries {
				if atOnce := <-started; atOnce != 1 {
					t.Fatalf("%d large deliveries of one owner are in memory", atOnce)
				}
				if n == 0 {
					push(p, carol, models.PushConfig{URL: other})
				}
			}
		})
	}
}
