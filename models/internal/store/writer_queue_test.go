package store

import (
	"strings"
	"testing"
	"time"
)

// groupsOf gives out a queue of writes, each named by its caller's letter, and returns the groups.
// Each write takes a millisecond, and late arrives during the first.
func groupsOf(t *testing.T, callers, late string, refusesLate bool) string {
	q := newWriteQueue()
	arrive := func(callers string) {
		for _, caller := range callers {
			ok(t, q.add(&queuedWrite{caller: string(caller)}))
		}
	}
	arrive(callers)
	var groups []string
	for len(q.turns) > 0 {
		group, ran := newWriteGroup(2*time.Millisecond), ""
		group.refusesLate = refusesLate
		for j := q.next(group); j != nil; j = q.next(group) {
			group.used[j.caller] += time.Millisecond
			arrive(late)
			ran, late = ran+j.caller, ""
		}
		groups = append(groups, ran)
	}
	return strings.Join(groups, " ")
}

func TestCallersTakeTurnsAtTheWriter(t *testing.T) {
	for _, c := range []struct{ name, queued, late, want string }{
		{"one caller has the whole group", "aaaaaa", "", "aaaaaa"},
		{"another waits for two of a flood", "aaaaaab", "", "aba aaaa"},
		{"even if it comes late", "aaaaaa", "b", "aab aaaa"},
		{"two busy callers share large groups", "aaaabbbb", "", "abababa b"},
		{"a caller's own late writes do not hold up the commit", "aa", "aa", "aa aa"},
		{"a group is bounded", strings.Repeat("a", maxGroup+1), "", strings.Repeat("a", maxGroup) + " a"},
	} {
		if got := groupsOf(t, c.queued, c.late, false); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}

func TestALateCallerEndsAGroupThatItCannotJoin(t *testing.T) {
	if got, want := groupsOf(t, "aaaaaaaa", "b", true), "aa baa aaaa"; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestGatheringFollowsTheTurnsOfOtherProcessesAndEndsWithThem(t *testing.T) {
	var gather time.Duration
	settle := func(othersTurn time.Duration) time.Duration {
		for range 200 {
			gather = nextGathering(gather, max(othersTurn-gather, 0))
		}
		return gather
	}
	if got := settle(6 * time.Millisecond); got < 5*time.Millisecond || got > 6*time.Millisecond {
		t.Errorf("beside turns of 6 ms: %v", got)
	}
	if got := settle(time.Second); got != maxGathering {
		t.Errorf("beside very long turns: %v", got)
	}
	if got := settle(0); got != 0 {
		t.Errorf("alone again: %v", got)
	}
}

func TestReadingAheadFollowsTheTurnsAndIsBounded(t *testing.T) {
	q, group := newWriteQueue(), newWriteGroup(0)
	arrive := func(caller string, ids ...string) {
		j := &queuedWrite{caller: caller}
		for _, id := range ids {
			j.needs = append(j.needs, NeedTask(id))
		}
		ok(t, q.add(j))
	}
	arrive("a", "a1", "a2")
	arrive("a", "a3")
	arrive("a", "a4")
	arrive("b", "b1")
	q.next(group)
	arrive("c", "late")
	for limit, want := range map[int]string{1: "a1 a2 ", 4: "a1 a2 b1 a3 ", 99: "a1 a2 b1 a3 a4 "} {
		got := ""
		for _, need := range q.needsAhead(group, limit) {
			got += need.first.(string) + " "
		}
		if got != want {
			t.Errorf("up to %d: got %q, want %q", limit, got, want)
		}
	}
}
