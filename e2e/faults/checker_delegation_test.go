//go:build unix

package faults

import (
	"net/http"
	"slices"

	"parley/models"
)

// childrenByParent returns the stored children of each task that has any.
func (c *checker) childrenByParent() map[string][]storedTask {
	children := map[string][]storedTask{}
	for _, t := range c.stored.tasks {
		if t.parent != "" {
			children[t.parent] = append(children[t.parent], t)
		}
	}
	return children
}

// children: each step of a parent has one task below that parent, and every lease was given that one.
func (c *checker) children() {
	type name struct{ parent, step string }
	stored, first := map[name][]string{}, map[name]*child{}
	for _, t := range c.stored.tasks {
		if n := (name{t.parent, t.text}); t.parent != "" {
			stored[n] = append(stored[n], t.ID)
			c.want(len(stored[n]) == 1, "doubled child: %s has %v for the step %q", n.parent, stored[n], n.step)
		}
	}
	for _, f := range c.told {
		given := f.Child
		if given == nil {
			continue
		}
		n := name{given.Turn.Task, given.Step}
		c.want(slices.Contains(stored[n], given.Task), "lost child: %v was given %s for the step %q, and has %v", given.Turn, given.Task, n.step, stored[n])
		if first[n] == nil {
			first[n] = given
		}
		c.want(first[n].Task == given.Task, "doubled child: %v was given %s for the step %q, and %v %s", first[n].Turn, first[n].Task, n.step, given.Turn, given.Task)
		if first[n].Turn != given.Turn {
			c.seen[childSentAgain]++
		}
	}
}

// sleepingParents: a parent is woken in the very write that ends its last child, has a child ask, or brings a follow-up.
// A later wake does not count, since it may be luck. The steps of one write have the same time.
func (c *checker) sleepingParents() {
	children, parents := c.childrenByParent(), map[string]string{}
	for _, t := range c.stored.tasks {
		parents[t.ID] = t.parent
	}
	type cause struct {
		why situation
		at  models.Time
	}
	states, asleep, causes := map[string]models.State{}, map[string]bool{}, map[string]cause{}
	for _, s := range c.stored.steps {
		states[s.task], asleep[s.task] = s.state, asleep[s.task] || s.kind == models.StepAwaiting
		for _, id := range []string{s.task, parents[s.task]} {
			if _, has := causes[id]; asleep[id] && !has {
				why := whyWake(children[id], states, s.at)
				if id == s.task && s.kind == models.StepFollowedUp {
					why = wokenByFollowUp
				}
				if why != "" {
					causes[id] = cause{why, s.at}
				}
			}
		}
		if s.state == models.Working {
			continue
		}
		if due, has := causes[s.task]; has {
			c.seen[due.why]++
			c.want(s.at == due.at, "parent left asleep: want %s at %s, and %s slept until %s", due.why, due.at, s.task, s.at)
		}
		delete(asleep, s.task)
		delete(causes, s.task)
	}
	for id, due := range causes {
		c.want(false, "parent left asleep: want %s at %s, and %s still sleeps", due.why, due.at, id)
	}
}

// whyWake says why a parent may not sleep at a time when its children are in those states, or "".
func whyWake(children []storedTask, states map[string]models.State, at models.Time) situation {
	why := wokenByEnd
	for _, t := range children {
		switch state := states[t.ID]; {
		case state == models.InputRequired:
			return wokenByQuestion
		case t.createdAt <= at && !state.Final():
			why = ""
		}
	}
	return why
}

// abandonedChildren: once a parent has ended without completing, all that happens to its children is that they are cancelled.
// They are few enough for one write.
func (c *checker) abandonedChildren() {
	children, parentEnded := c.childrenByParent(), map[string]models.State{}
	for _, s := range c.stored.steps {
		if ended := parentEnded[s.task]; ended != "" {
			c.want(s.state == models.Canceled, "child left running: %s was %s at revision %d, after its parent was %s", s.task, s.state, s.revision, ended)
			if ended == models.Failed {
				c.seen[abandonedChild]++
			}
		}
		if s.state.Final() && s.state != models.Completed {
			for _, t := range children[s.task] {
				parentEnded[t.ID] = s.state
			}
		}
	}
}

// tokens: none works once its lease is over, and no finished task still has one.
func (c *checker) tokens(tenures map[turn]*tenure) {
	for _, f := range c.told {
		if try := f.Token; try != nil && tenures[try.Turn] != nil { // a turn without a tenure is a lost lease
			end := tenures[try.Turn].end
			c.want(try.Status == http.StatusUnauthorized, "token alive: that of %v got %d after its lease ended as %q", try.Turn, try.Status, end.kind)
			switch {
			case end.kind == models.StepReleased:
				c.seen[tokenAfterRelease]++
			case end.kind == models.StepAwaiting:
				c.seen[tokenWhileAsleep]++
			case end.kind == models.StepLapsed:
				c.seen[tokenAfterLapse]++
			case end.state.Final():
				c.seen[tokenAfterEnd]++
			}
		}
	}
	for _, t := range c.stored.tasks {
		c.want(!t.hasToken || !t.State.Final(), "token alive: %s has finished, and still has one", t.ID)
	}
}
