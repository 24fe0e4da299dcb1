package hub

import (
	"errors"
	"time"

	"parley/models"
	"parley/models/internal/core"
)

// overrunOfSend returns the budget of tasks that holds a new one for a person, or nil.
func overrunOfSend(w *core.Write, task *models.Task) (*models.Overrun, error) {
	if !models.IsHandle(task.Requester) {
		return nil, nil
	}
	sender, err := w.Identity(task.Requester)
	if err != nil {
		return nil, err
	}
	if limit, since := sender.Budget.TasksPerHour, w.Now.Add(-time.Hour); limit != 0 {
		sent, err := w.CountSentSince(sender.Handle, since, limit)
		if overrun := sender.HourOverrun(sent, since); overrun != nil || err != nil {
			return overrun, err
		}
	}
	tops, err := w.Ancestors(task)
	if err != nil {
		return nil, err
	}
	overruns, err := treeOverruns(w, models.TasksPerTree, tops)
	if len(overruns) == 0 {
		return nil, err
	}
	return overruns[0], nil
}

// errStillHeld undoes the release of a task that its sender's supervisors must approve whatever the budget.
var errStillHeld = errors.New("the task is still held")

// recheckHeldSend checks a send that was held under an earlier budget against the present ones. It sends it if nothing else holds it.
func recheckHeldSend(w *core.Write, approvalID string) error {
	a, err := w.Approval(models.Scope{All: true}, approvalID)
	if err != nil {
		return err
	}
	task, err := taskOf(w, a)
	if err != nil {
		return err
	}
	overrun, err := overrunOfSend(w, task)
	if err != nil {
		return err
	}
	if overrun != nil {
		if err := tieToBudget(w, a, overrun); err != nil {
			return err
		}
		return w.SaveOverrun(a)
	}
	err = w.Attempt(func() error { return sendWithinBudget(w, new(*a)) })
	if _, refused := errors.AsType[*models.Error](err); !refused && !errors.Is(err, errStillHeld) {
		return err
	}
	a.Action.Overrun, a.Reason, a.Repeat, a.Digest = nil, "", "", "" // a person decides it like any other
	return w.SaveOverrun(a)
}

// sendWithinBudget has the hub approve a held send, which then passes the gate as if it were new.
func sendWithinBudget(w *core.Write, a *models.Approval) error {
	if a.Edits > 0 { // by the first of two approvers
		return errStillHeld
	}
	message, err := planMessage(w.Core, *a.Action.Send)
	if err != nil {
		return err
	}
	message.verifiedSigner = &a.Signer
	asHub, err := w.As(models.Actor{}, "")
	if err != nil {
		return err
	}
	result, err := approveAndRun(asHub, a, &releaseOperation{message, a.TaskID}, nil)
	if err == nil && result.approval != nil && result.approval.Hold == models.HeldBySender {
		return errStillHeld
	}
	return err
}
