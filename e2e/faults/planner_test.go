//go:build unix

package faults

import (
	"fmt"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// twist is the text of a planner's task. It says what happens once the children have first been sent.
type twist string

const (
	waits        twist = "Wait for the children."
	getsFollowUp twist = "Wait, and hear from the requester."
	stalls       twist = "Stall past the lease."
	comesBack    twist = "Release the task for a time."
	fails        twist = "Fail."
)

var twists = []twist{getsFollowUp, stalls, comesBack, fails, waits}

// planSteps are the message ids, and the texts, of every parent's children.
var planSteps = []string{"code", "review"}

// plan does one lease of a planner's task. Once the hub has said that the lease is over, it tries the lease's token again.
func (c *caller) plan(mine turn, claimed hub.Claimed) {
	token := *c
	token.header = bearer(claimed.Lease.Token)
	// A refusal alone does not show that a lease is over: one that has just run out starts again after downtime.
	unleased := func(v *models.TaskView) bool { return v.Status.State != models.Working || awaitsChildren(v) }
	if !c.delegate(mine, claimed, &token) && !c.awaitTask(mine.Task, unleased) {
		return
	}
	c.note(fact{Token: &tokenTry{mine, token.call("GET", "/v1/a2a/tasks", "", nil).status}})
	c.note(fact{Token: &tokenTry{mine, token.call("POST", "/a2a/"+worker+"/", "", harness.SendCall(harness.Text("Too late."))).status}})
}

// delegate starts from the top each time, as a script does: it sends every child, and waits for
// those that are unfinished. It reports whether it ended the lease itself.
func (c *caller) delegate(mine turn, claimed hub.Claimed, token *caller) bool {
	leaseID, finished := claimed.Lease.ID, true
	for n, step := range planSteps {
		sent := token.sendChild(mine, step)
		if sent == nil || !c.post(piece{mine, n}, harness.Update{State: models.Working, LeaseID: leaseID}) {
			return false
		}
		finished = finished && sent.Status.State.Final()
	}
	finish := func(state models.State) bool {
		return c.post(piece{mine, len(planSteps)}, harness.Update{State: state, LeaseID: leaseID}, models.MessageUnseen)
	}
	switch t, first := twist(textOf(claimed.Task)), mine.Attempt == 1; {
	case first && t == stalls:
		c.stall()
	case first && t == comesBack:
		return c.release(mine, leaseID, forATime)
	case t == fails:
		return finish(models.Failed)
	case finished && finish(models.Completed):
		return true
	}
	return c.release(mine, leaseID, untilChildren)
}

// sendChild sends a step with a task token, and answers the child if it asks. It returns nil if the token has ended.
func (c *caller) sendChild(mine turn, step string) *models.TaskView {
	m := harness.Text(step)
	m.MessageID = step
	sent := c.send(worker, mine.Task, m, models.Unauthenticated)
	if sent == nil {
		return nil
	}
	if c.note(fact{Child: &child{mine, step, sent.ID}}); sent.Status.State != models.InputRequired {
		return sent
	}
	reply := harness.Text("That one.")
	reply.TaskID, reply.MessageID = sent.ID, fmt.Sprint(step, "-answer-", len(sent.History))
	return c.send(worker, mine.Task, reply, models.Unauthenticated)
}
