package hub_test

import (
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestTheOverviewCountsWhatItsReaderMaySee(t *testing.T) {
	f := hubtest.New(t)
	alice, bob, carol := f.AddAgent("alice"), f.AddAgent("bob"), f.AddAgent("carol")
	admin, viewer := f.AddAccount("admin@example.com", models.Admin), f.AddAccount("viewer@example.com", models.Viewer, "carol")
	work := func(from models.Actor, takes time.Duration, state models.State) {
		task := f.MustSend(from, "bob", hubtest.Text("work"))
		f.Skip(takes)
		f.MustUpdate(bob, models.UpdateInput{TaskID: task.ID, State: state})
	}
	read := func(actor models.Actor, period string) (o *models.Overview, ended int) {
		o, err := f.Overview(t.Context(), actor, models.OverviewQuery{Period: period})
		if err != nil {
			t.Fatal(err)
		}
		for _, bin := range o.Series {
			ended += bin.Total
		}
		return o, ended
	}
	work(alice, time.Second, models.Completed)
	work(alice, 48*time.Hour, models.Completed)
	read(admin, "7d") // what it remembers must not hide what follows
	work(alice, 10*time.Second, models.Completed)
	work(carol, time.Second, models.Failed)
	work(alice, time.Second, models.InputRequired)
	waiting := f.MustSend(bob, "alice", hubtest.Text("waits"))

	o, ended := read(admin, "7d")
	equal(t, "ended in 7 days", ended, 4)
	equal(t, "bob", o.Agents.Items[1].Performance, models.Performance{Completed: 3, Judged: 4, Median: 10 * time.Second})
	equal(t, "alice's oldest", o.Agents.Items[0].Oldest.ID, waiting.ID)
	equal(t, "attention", []int{len(o.Attention.Questions), len(o.Attention.Stalled), len(o.Attention.Failures)}, []int{1, 1, 1})
	_, ended = read(admin, "")
	equal(t, "ended in 24 hours", ended, 3)
	o, ended = read(viewer, "7d")
	equal(t, "the viewer's", []int{ended, len(o.Agents.Items), len(o.Attention.Questions), len(o.Attention.Stalled), len(o.Attention.Failures)}, []int{1, 1, 0, 0, 1})
	o, ended = read(f.AddAccount("new@example.com", models.Viewer), "30d")
	equal(t, "with no identity", []any{ended, o.Attention.IsEmpty()}, []any{0, true})
}
