package store

import (
	"strings"
	"testing"
	"time"
)

// groupsOf gives out a queue of writes, each named by its caller's letter, and returns the groups.
// Each write takes a millisecond, and late arrives during the first.
func groupsOf(t *testing.T, callers, late string) string {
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
		if got := groupsOf(t, c.queued, c.late); got != c.want {
			t.Errorf("%s: got %q, want %q", c.name, got, c.want)
		}
	}
}
