package hub_test

import (
	"runtime"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func allocations(work func()) uint64 {
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	work()
	runtime.ReadMemStats(&after)
	return after.Mallocs - before.Mallocs
}

func (w *watched) holdChunk(claimed *hub.Claimed, text string) error {
	return refusal(w.Update(w.t.Context(), w.heldBob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("out", text))))
}

func (w *watched) leasedToHeldBob() *hub.Claimed {
	w.MustSend(w.alice, "bob", hubtest.Text("work"))
	return w.MustClaim(w.heldBob)
}

func (w *watched) countPending() (n int) {
	ok(w.t, w.database().QueryRow("SELECT count(*) FROM approvals WHERE status = 'pending'").Scan(&n))
	return n
}

// It counts the allocations of the whole process, so it runs alone.
func TestTheLastHeldChunkCostsWhatTheFirstDid(t *testing.T) {
	f := hubtest.New(t)
	w := &watched{Fixture: f, t: t, alice: f.AddAgent("alice"), bob: f.AddAgent("bob")}
	w.heldBob = f.AddKey(models.KeyInput{Identities: []string{"bob"}, Supervised: true})
	claimed := w.leasedToHeldBob()
	hold := func(chunks int) uint64 {
		return allocations(func() {
			for range chunks {
				w.held(nil, w.holdChunk(claimed, "line"))
			}
		})
	}
	hold(10)
	early := hold(10)
	hold(170)
	if late := hold(10); late > early*5/4 {
		t.Errorf("ten held chunks made %d allocations at first, and %d after 190 others", early, late)
	}
}

func TestEachSideOfATaskHasItsOwnLimitOfHeldWrites(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.HeldPerTask = 2 }))
	claimed := w.leasedToHeldBob()
	first := w.held(nil, w.holdChunk(claimed, "1"))
	w.held(nil, w.holdChunk(claimed, "2"))
	hubtest.Refused(t, w.holdChunk(claimed, "3"), models.AgentBusy, "--max-held-per-task")
	w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(claimed.Task.ID, "more"))))
	w.held(nil, w.holdChunk(w.leasedToHeldBob(), "another task"))
	w.approve(w.bobBoss, first.ID)
	w.held(nil, w.holdChunk(claimed, "3"))
}

func TestHeldContentCountsAgainstItsTaskWhileItWaits(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.TaskBytes = 10_000 }))
	w.gateBob()
	task, third := w.MustSend(w.alice, "bob", hubtest.Text("work")), strings.Repeat("x", 3000)
	w.approve(w.top, task.Record.ApprovalID)
	claimed := w.MustClaim(w.heldBob)
	followUp := func() error {
		return refusal(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(task.ID, third))))
	}
	twiceHeld, denied := w.held(nil, followUp()), w.held(nil, followUp())
	chunk := w.held(nil, w.holdChunk(claimed, third))
	hubtest.Refused(t, followUp(), models.ContextOverflow, "--max-task-size", "waits for approval")
	hubtest.Refused(t, w.holdChunk(claimed, third), models.ContextOverflow, "--max-task-size")

	w.approve(w.top, twiceHeld.ID) // what is held has its room, through both holds
	w.approve(w.top, w.status(twiceHeld.ID).NextID)
	w.approve(w.top, chunk.ID)
	hubtest.Refused(t, followUp(), models.ContextOverflow)
	w.decide(w.top, models.Decision{ApprovalID: denied.ID}, models.Denied)
	w.held(nil, followUp())
	w.MustCancel(w.alice, task.ID)
	equal(t, "held at the end", w.MustGet(w.alice, task.ID).Record.HeldSize, 0)
}

func TestHeldContentTakesNoRoomFromWritesThatAreNotHeld(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.TaskBytes = 10_000 }))
	id, most := w.MustSend(w.alice, "bob", hubtest.Text("work")).ID, strings.Repeat("x", 9000)
	claimed := w.MustClaim(w.bob)
	held := w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(id, most))))
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("out", most)))
	w.decide(w.top, models.Decision{ApprovalID: held.ID, Approve: true}, models.Void) // it no longer fits
	equal(t, "held at the end", w.MustGet(w.alice, id).Record.HeldSize, 0)
}

func TestHeldSizeIsGivenBackHoweverAnApprovalEnds(t *testing.T) {
	for name, end := range map[string]func(w *watched, a *models.Approval){
		"approved": func(w *watched, a *models.Approval) { w.approve(w.top, a.ID) },
		"denied": func(w *watched, a *models.Approval) {
			w.decide(w.top, models.Decision{ApprovalID: a.ID}, models.Denied)
		},
		"expired": func(w *watched, _ *models.Approval) { w.Skip(w.Limits().ApprovalLife) },
		"key revoked": func(w *watched, _ *models.Approval) {
			ok(w.t, refusal(w.RevokeKey(w.t.Context(), w.top, w.heldBob.ID())))
		},
		"lease released": func(w *watched, a *models.Approval) {
			ok(w.t, refusal(w.Release(w.t.Context(), w.heldBob, a.LeaseID, models.ReleaseInput{})))
		},
		"task cancelled": func(w *watched, a *models.Approval) { w.MustCancel(w.alice, a.TaskID) },
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			a := w.held(nil, w.holdChunk(w.leasedToHeldBob(), "line"))
			w.Reopen()
			equal(t, "something is held", w.MustGet(w.alice, a.TaskID).Record.HeldSize > 0, true)
			end(w, a)
			w.Advance(0)
			equal(t, "held size", w.MustGet(w.alice, a.TaskID).Record.HeldSize, 0)
			equal(t, "pending", w.countPending(), 0)
		})
	}
}

func TestAPartCountsForTheMemoryThatItTakes(t *testing.T) {
	s := newScene(t, limited(func(l *models.Limits) { l.TaskBytes = 100 << 10 }))
	claimed, letters := s.working(), hubtest.TextChunk("out", "a")
	for len(letters.Parts) < 256 {
		letters.Parts = append(letters.Parts, models.TextPart("a"))
	}
	before := s.MustGet(s.alice, claimed.Task.ID).Record.Size
	s.MustUpdate(s.bob, hubtest.Report(claimed, models.Working, letters, letters))
	hubtest.Refused(t, refusal(s.Update(t.Context(), s.bob, hubtest.Report(claimed, models.Working, letters))), models.ContextOverflow) // 10 kB of JSON in all
	message := hubtest.FollowUp(claimed.Task.ID, "")
	message.Parts = letters.Parts
	hubtest.Refused(t, refusal(s.Send(t.Context(), s.alice, hubtest.To("bob", message))), models.ContextOverflow)
	s.Advance(time.Minute)
	equal(t, "size after a lapse", s.MustGet(s.alice, claimed.Task.ID).Record.Size, before)
}

func TestHeldTasksCountAgainstTheirSenderAndNotTheMailbox(t *testing.T) {
	w := newWatched(t, limited(func(l *models.Limits) { l.Backlog = 2 }))
	send := func(from models.Actor) error {
		return refusal(w.Send(t.Context(), from, hubtest.To("bob", hubtest.Text("work"))))
	}
	held := w.MustSend(w.heldAlice, "bob", hubtest.Text("work"))
	ok(t, send(w.heldAlice))
	hubtest.Refused(t, send(w.heldAlice), models.AgentBusy, "alice already has", "--max-backlog")
	carol := w.AddAgent("carol")
	ok(t, send(w.AddKey(models.KeyInput{Identities: []string{"carol"}, Supervised: true})))
	ok(t, send(carol))
	w.approve(w.top, held.Record.ApprovalID)
	hubtest.Refused(t, send(carol), models.AgentBusy, "bob already has")
}

func TestNoWriteEndsMoreThanABatchOfApprovals(t *testing.T) {
	const many = 250
	for name, end := range map[string]func(w *watched, root string) error{
		"a revoked key": func(w *watched, _ string) error { return refusal(w.RevokeKey(w.t.Context(), w.top, w.heldBob.ID())) },
		"a finished parent": func(w *watched, root string) error {
			return refusal(w.Cancel(w.t.Context(), w.alice, models.CancelInput{TaskID: root}))
		},
		"a cancelled tree": func(w *watched, root string) error {
			a := w.held(w.Cancel(w.t.Context(), w.heldAlice, models.CancelInput{TaskID: root, Tree: true}))
			return refusal(w.Decide(w.t.Context(), w.top, models.Decision{ApprovalID: a.ID, Approve: true}))
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			root := w.MustSend(w.alice, "bob", hubtest.Text("root")).ID
			first, last := w.MustSend(w.heldBob, "alice", serving(root)), root
			for range many - 1 {
				last = w.MustSend(w.heldBob, "alice", serving(root)).ID
			}
			ok(t, end(w, root))
			if left := w.countPending(); left == many || left < many-100 {
				t.Errorf("%d of %d approvals are left after one write", left, many)
			}
			w.Reopen() // the rest is done even after a restart
			w.Advance(0)
			equal(t, "left after the job", w.countPending(), 0)
			equal(t, "how the last ended", w.MustGet(w.bob, last).Status.State, w.MustGet(w.bob, first.ID).Status.State)
		})
	}
}
