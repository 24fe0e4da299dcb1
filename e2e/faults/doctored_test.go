//go:build unix

package faults

import (
	"slices"
	"strings"
	"testing"

	"parley/models"
)

// soundHistory is a held task whose first lease lapses and whose second completes it.
func soundHistory() history {
	first, second := turn{"t", 0, 1}, turn{"t", 0, 2}
	h := history{
		told: []fact{
			{Message: &message{"m", "t", ""}},
			{Decision: &approval{ID: "a", Status: models.Approved}},
			{Lease: &lease{first, "l1", 100}},
			{Lease: &lease{second, "l2", 200}},
			{Chunk: &piece{second, 1}},
			{Final: &task{"t", models.Completed}},
		},
		stored: records{
			tasks:    []storedTask{{task: task{"t", models.Completed}}},
			messages: []message{{"m", "t", ""}},
			steps: []step{
				{"t", 2, 1, models.StepClaimed, models.Working, 0},
				{"t", 4, 1, models.StepLapsed, models.Submitted, 100},
				{"t", 5, 2, models.StepClaimed, models.Working, 100},
				{"t", 7, 2, models.StepUpdated, models.Completed, 150},
			},
			chunks:    []chunk{{piece{first, 0}, 3, true}, {piece{second, 0}, 6, false}, {piece{second, 1}, 7, false}},
			approvals: []approval{{"a", "t", models.Approved}},
			events: []event{
				{"e1", requester, "t", "a", models.EventApprovalDecided},
				{"e2", worker, "t", "", models.EventTaskCreated},
				{"e3", worker, "t", "", models.EventTaskRequeued},
			},
		},
	}
	for _, w := range watchers {
		for _, e := range h.stored.events {
			if e.audience == w.Audience {
				h.told = append(h.told, fact{Event: &sighting{w, e.id}})
			}
		}
	}
	return h
}

func repeat[T any](list *[]T, n int) { *list = append(*list, (*list)[n]) }
func drop[T any](list *[]T, n int)   { *list = slices.Delete(*list, n, n+1) }

// doctoring changes a sound history so that it breaks the promise whose line starts with want.
type doctoring struct {
	want   string
	doctor func(*history)
}

func wantEachFound(t *testing.T, sound func() history, cases []doctoring) {
	t.Helper()
	if broken := check(sound()).broken; len(broken) > 0 {
		t.Fatalf("a sound history breaks %q", broken)
	}
	for n, doctored := range cases {
		h := sound()
		doctored.doctor(&h)
		if broken := check(h).broken; !slices.ContainsFunc(broken, func(line string) bool { return strings.HasPrefix(line, doctored.want) }) {
			t.Errorf("case %d: want %q, got %q", n, doctored.want, broken)
		}
	}
}

func TestTheCheckerFindsEachBrokenPromise(t *testing.T) {
	last := len(soundHistory().told) - 1
	wantEachFound(t, soundHistory, []doctoring{
		{"unexpected answer", func(h *history) { h.told[0] = fact{Surprise: "500"} }},
		{"lost message", func(h *history) { h.told[0].Message.Task = "other" }},
		{"doubled message", func(h *history) { repeat(&h.stored.messages, 0) }},
		{"empty task", func(h *history) { drop(&h.stored.messages, 0) }},
		{"stuck task", func(h *history) { h.stored.tasks[0].State = models.Working }},
		{"final state left", func(h *history) { h.stored.steps[1].state = models.Failed }},
		{"final state left", func(h *history) { h.told[5].Final.State = models.Canceled }},
		{"two leases", func(h *history) { drop(&h.stored.steps, 1) }},
		{"two leases", func(h *history) { h.told[3].Lease.Turn.Attempt = 1; h.told[3].Lease.ExpiresAt = 100 }},
		{"two leases", func(h *history) { h.told[2].Lease.ExpiresAt++ }},
		{"lost lease", func(h *history) { h.told[3].Lease.Turn.Attempt = 3 }},
		{"write without a lease", func(h *history) { h.stored.chunks[0].revision = 6 }},
		{"doubled chunk", func(h *history) { repeat(&h.stored.chunks, 1) }},
		{"chunk out of order", func(h *history) { slices.Reverse(h.stored.chunks) }},
		{"lost chunk", func(h *history) { drop(&h.stored.chunks, 2) }},
		{"wrong artifact", func(h *history) { h.stored.chunks[0].discarded = false }},
		{"decided twice", func(h *history) { repeat(&h.told, 1) }},
		{"decided twice", func(h *history) { repeat(&h.stored.events, 0) }},
		{"lost decision", func(h *history) { h.told[1].Decision.Status = models.Denied }},
		{"approval miscounted", func(h *history) { repeat(&h.stored.events, 1) }},
		{"approval miscounted", func(h *history) { h.stored.approvals[0].Status = models.Denied }},
		{"wrong events", func(h *history) { drop(&h.told, last) }},
		{"wrong events", func(h *history) { repeat(&h.told, last) }},
		{"wrong events", func(h *history) { slices.Reverse(h.told[last-1:]) }},
	})
}
