//go:build unix

package faults

import (
	"fmt"
	"path"
	"slices"
	"time"

	"parley/models"
)

// checker collects the promises that a history breaks.
type checker struct {
	history
	verdict
}

func check(h history) verdict {
	c := &checker{h, verdict{seen: map[situation]int{}}}
	for _, f := range h.told {
		c.want(f.Surprise == "", "unexpected answer: %s", f.Surprise)
	}
	c.messages()
	c.finalStates()
	tenures := c.tenures()
	c.leases(tenures)
	c.chunks(tenures)
	c.approvals()
	c.events()
	c.releases(tenures)
	c.children()
	c.sleepingParents()
	c.abandonedChildren()
	c.tokens(tenures)
	c.scheduledRuns()
	return c.verdict
}

func (c *checker) want(holds bool, format string, values ...any) {
	if !holds {
		c.broken = append(c.broken, fmt.Sprintf(format, values...))
	}
}

// messages: each acknowledged message is in exactly one task, the one that its sender was given.
func (c *checker) messages() {
	homes, used := map[string][]string{}, map[string]bool{}
	for _, m := range c.stored.messages {
		name := path.Join(m.Parent, m.ID)
		homes[name], used[m.Task] = append(homes[name], m.Task), true
		c.want(len(homes[name]) == 1, "doubled message: %s is in %v", name, homes[name])
	}
	for _, f := range c.told {
		if m := f.Message; m != nil {
			name := path.Join(m.Parent, m.ID)
			c.want(slices.Contains(homes[name], m.Task), "lost message: %s was acknowledged in %s, and is in %v", name, m.Task, homes[name])
		}
	}
	for _, t := range c.stored.tasks {
		c.want(used[t.ID], "empty task: %s has no message", t.ID)
	}
}

// finalStates: every task finishes, and stays as it first finished.
func (c *checker) finalStates() {
	states := map[string]models.State{}
	for _, t := range c.stored.tasks {
		states[t.ID] = t.State
		c.want(t.State.Final(), "stuck task: %s is still %s", t.ID, t.State)
	}
	finished := map[string]bool{}
	for _, s := range c.stored.steps {
		if finished[s.task] = finished[s.task] || s.state.Final(); finished[s.task] {
			c.want(s.state == states[s.task], "final state left: %s was %s at revision %d, and is %s", s.task, s.state, s.revision, states[s.task])
		}
	}
	for _, f := range c.told {
		if t := f.Final; t != nil {
			c.want(t.State == states[t.ID], "final state left: %s was reported as %s, and is %s", t.ID, t.State, states[t.ID])
		}
	}
}

// tenure is the steps that began and ended a lease, and that began its task's next.
type tenure struct{ claim, end, nextClaim step }

// tenures reads the leases from the timelines, where none may begin before the last has ended.
func (c *checker) tenures() map[turn]*tenure {
	all, latest := map[turn]*tenure{}, map[string]*tenure{}
	questions, releases := map[string]int{}, map[string]int{}
	for _, s := range c.stored.steps {
		last := latest[s.task]
		live := last != nil && last.end.revision == 0
		switch {
		case s.kind == models.StepClaimed:
			name := turn{s.task, questions[s.task], s.attempt + releases[s.task]}
			c.want(!live && all[name] == nil, "two leases: %s was claimed again at revision %d", s.task, s.revision)
			if last != nil {
				last.nextClaim = s
			}
			all[name] = &tenure{claim: s}
			latest[s.task] = all[name]
		case live && (s.state != models.Working || s.kind == models.StepAwaiting):
			last.end = s
		}
		switch {
		case s.kind == models.StepReleased:
			releases[s.task]++
		case s.kind == models.StepAwaiting: // the hub counts attempts from the start again
			releases[s.task] += s.attempt
		case s.kind == models.StepUpdated && s.state == models.InputRequired:
			questions[s.task], releases[s.task] = questions[s.task]+1, 0
		case s.kind == models.StepFollowedUp && questions[s.task] > 0:
			c.seen[answeredQuestion]++
		}
	}
	return all
}

// leases: each turn was given to one worker, and was not taken away before the time that it was promised.
func (c *checker) leases(tenures map[turn]*tenure) {
	holders := map[turn]string{}
	for _, f := range c.told {
		l := f.Lease
		if l == nil {
			continue
		}
		other, given := holders[l.Turn]
		c.want(!given || other == l.ID, "two leases: %s and %s were both given for %v", other, l.ID, l.Turn)
		holders[l.Turn] = l.ID
		t := tenures[l.Turn]
		c.want(t != nil, "lost lease: %s for %v is not on the timeline", l.ID, l.Turn)
		if t != nil && t.end.kind == models.StepLapsed {
			c.want(t.end.at >= l.ExpiresAt, "two leases: %s was good until %s, and was taken at %s", l.ID, l.ExpiresAt, t.end.at)
		}
	}
}

// releases: each that was acknowledged ended its lease, and a task that was released for a time stayed away that long.
func (c *checker) releases(tenures map[turn]*tenure) {
	for _, f := range c.told {
		if r := f.Release; r != nil {
			c.want(tenures[r.Turn] != nil && tenures[r.Turn].end.kind == r.Step, "lost release: %v did not end as %q", r.Turn, r.Step)
		}
	}
	for name, t := range tenures {
		if t.end.kind == models.StepReleased && t.nextClaim.revision != 0 {
			c.seen[claimAfterRelease]++
			c.want(t.nextClaim.at >= t.end.at.Add(releaseSeconds*time.Second), "early claim: %v was released at %s, and claimed at %s", name, t.end.at, t.nextClaim.at)
		}
	}
}

// chunks: each is stored once, in order, while its lease was live, and counts unless that lease lapsed or was released for a time.
func (c *checker) chunks(tenures map[turn]*tenure) {
	c.seen[storedChunk] = len(c.stored.chunks)
	stored, next := map[piece]bool{}, map[turn]int{}
	for _, k := range c.stored.chunks {
		c.want(!stored[k.piece], "doubled chunk: %v", k.piece)
		c.want(stored[k.piece] || k.N == next[k.Turn], "chunk out of order: %v", k.piece)
		stored[k.piece], next[k.Turn] = true, k.N+1
		t := tenures[k.Turn]
		within := t != nil && t.claim.revision < k.revision && (t.end.revision == 0 || k.revision <= t.end.revision)
		c.want(within, "write without a lease: %v at revision %d", k.piece, k.revision)
		if within {
			c.want(k.discarded == (t.end.kind == models.StepLapsed || t.end.kind == models.StepReleased), "wrong artifact: %v has discarded=%t, and its lease ended as %q", k.piece, k.discarded, t.end.kind)
		}
	}
	for _, f := range c.told {
		c.want(f.Chunk == nil || stored[*f.Chunk], "lost chunk: %v", f.Chunk)
	}
}

// approvals: each was decided once, and a held message reached its worker once if approved and never otherwise.
func (c *checker) approvals() {
	c.seen[heldMessage] = len(c.stored.approvals)
	decisions, deliveries := map[string]int{}, map[string]int{}
	for _, e := range c.stored.events {
		switch e.kind {
		case models.EventApprovalDecided:
			decisions[e.approval]++
		case models.EventTaskCreated, models.EventTaskMessage:
			deliveries[e.task]++
		}
	}
	statuses, granted := map[string]models.ApprovalStatus{}, map[string]int{}
	for _, a := range c.stored.approvals {
		c.want(decisions[a.ID] <= 1, "decided twice: %s has %d outcomes", a.ID, decisions[a.ID])
		n := granted[a.Task]
		if a.Status == models.Approved {
			n++
		}
		statuses[a.ID], granted[a.Task] = a.Status, n
	}
	for id, n := range granted {
		c.want(deliveries[id] == n, "approval miscounted: %s has %d approved messages, and its worker got %d", id, n, deliveries[id])
	}
	won := map[string]bool{}
	for _, f := range c.told {
		if a := f.Decision; a != nil {
			c.want(!won[a.ID], "decided twice: two deciders of %s were told that they won", a.ID)
			c.want(statuses[a.ID] == a.Status, "lost decision: %s was %s, and is %s", a.ID, a.Status, statuses[a.ID])
			won[a.ID] = true
		}
	}
}

// events: each watcher saw exactly the stored events of its identity, in their order.
func (c *checker) events() {
	stored, seen := map[string][]string{}, map[watcher][]string{}
	for _, e := range c.stored.events {
		stored[e.audience] = append(stored[e.audience], e.id)
	}
	for _, f := range c.told {
		if e := f.Event; e != nil {
			seen[e.Watcher] = append(seen[e.Watcher], e.ID)
		}
	}
	for _, w := range watchers {
		got, want, same := seen[w], stored[w.Audience], 0
		for same < min(len(got), len(want)) && got[same] == want[same] {
			same++
		}
		c.want(slices.Equal(got, want), "wrong events: %+v saw %d of %d, and only the first %d agree", w, len(got), len(want), same)
	}
}
