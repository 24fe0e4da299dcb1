package envelope

import (
	"slices"

	"parley/models"
	"parley/models/hub"
)

// work claims a task for the peer whenever one of its slots is free.
func (c *session) work() error {
	slots := make(chan struct{}, c.tasks)
	occupy := func(job func() error) {
		c.start(func() error {
			err := job()
			if err == nil { // after a failure the session ends, and must claim no more
				<-slots
			}
			return err
		})
	}
	for _, leaseID := range c.leases {
		slots <- struct{}{}
		occupy(func() error { return c.resume(leaseID) })
	}
	for {
		select {
		case slots <- struct{}{}:
		case <-c.ctx.Done():
			return nil
		}
		task, err := c.assignNext()
		if err != nil {
			return err
		}
		occupy(func() error { return c.follow(task) })
	}
}

// assignNext waits for a task, and gives the peer its latest message with the others as history.
func (c *session) assignNext() (*models.Task, error) {
	out := c.newOutlet()
	defer out.Release()
	var claimed *hub.Claimed
	for claimed == nil {
		out.Release()
		var err error
		if claimed, err = c.hub.Claim(out.ctx, c.actor, hub.ClaimInput{WaitSeconds: hub.MaxWaitSeconds, LeaseSeconds: c.leaseSeconds}); err != nil {
			return nil, err
		}
	}
	task, history := claimed.Task.Record, claimed.Task.History
	latest := len(history) - 1
	for latest > 0 && history[latest].Role != models.RoleUser {
		latest--
	}
	kind, payload := assignment(task, history[latest])
	payload.History = slices.Delete(history, latest, latest+1)
	return task, c.pushAboutTask(out, task, task.Requester, kind, payload)
}

// resume follows a lease that the peer got on an earlier socket.
func (c *session) resume(leaseID string) error {
	task, err := c.hub.Leased(c.ctx, c.actor, leaseID)
	if models.CodeOf(err) == models.LeaseLost {
		lost := refusal(c.gate.Explain(c.request, err))
		lost.LeaseID = models.Shorten(leaseID, maxID)
		return c.newOutlet().push(compose(Error, FromHub, c.actor.As, "", lost, c.hub.Now()))
	}
	if err != nil {
		return err
	}
	return c.follow(task)
}

// follow passes on follow-ups until the lease ends, and says so unless the peer ended it.
func (c *session) follow(task *models.Task) error {
	out := c.newOutlet()
	defer out.Release()
	end, err := c.hub.FollowLease(out.ctx, c.actor, task, func(now *models.Task, message models.Message) error {
		kind, payload := assignment(now, message)
		payload.FollowUp = true
		return c.pushAboutTask(out, now, now.Requester, kind, payload)
	})
	if err != nil || end == hub.LeaseGivenUp {
		return err
	}
	stop := Payload{TaskID: task.ID, ContextID: task.ContextID, LeaseID: task.LeaseID, Retryable: new(false)}
	if end == hub.LeaseCanceled {
		stop.Code, stop.State, stop.Message = TaskCanceled, models.Canceled, "the task was cancelled; stop working on it"
		return c.pushAboutTask(out, task, task.Requester, Error, stop)
	}
	stop.Code, stop.Message = models.LeaseLost, "the lease has lapsed, or somebody else answered the task; stop working on it"
	return c.pushAboutTask(out, task, FromHub, Error, stop)
}

// pushAboutTask sends the worker an envelope under a task's correlation id.
func (c *session) pushAboutTask(out *outlet, task *models.Task, sender string, kind Type, payload Payload) error {
	correlationID, err := c.hub.CorrelationID(task)
	if err != nil {
		return err
	}
	e := compose(kind, sender, task.Worker, correlationID, payload, c.hub.Now())
	e.Meta.setTrace(c.hub.TraceOfWork(task))
	return out.push(e)
}
