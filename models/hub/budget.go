package hub

import (
	"context"
	"slices"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// treeOverruns returns the budgets that the trees of those tasks have used up: each task's worker's, and its requester's.
func treeOverruns(w *core.Write, name models.BudgetName, tops []*models.Task) (overruns []*models.Overrun, err error) {
	for _, top := range tops {
		if name == models.CostPerTree && top.TreeCost() == "" {
			continue
		}
		for _, handle := range []string{top.Worker, top.Requester} {
			if !models.IsHandle(handle) {
				continue
			}
			identity, err := w.Identity(handle)
			if err != nil {
				return nil, err
			}
			if overrun := identity.TreeOverrun(name, top); overrun != nil {
				overruns = append(overruns, overrun)
			}
		}
	}
	return overruns, nil
}

// overrunOfClaim returns the cost budget that keeps a task from its worker, or nil.
func overrunOfClaim(w *core.Write, worker *models.Identity, task *models.Task) (*models.Overrun, error) {
	tops, err := w.Ancestors(task)
	if err != nil {
		return nil, err
	}
	overruns, err := treeOverruns(w, models.CostPerTree, append(tops, task))
	if err != nil {
		return nil, err
	}
	if midnight := w.Now.Truncate(models.BudgetDay); worker.Budget.CostPerDay != "" {
		today, err := w.WorkerUsage([]string{worker.Handle}, midnight, midnight.Add(models.BudgetDay))
		if err != nil {
			return nil, err
		}
		for _, usage := range today {
			if overrun := worker.DayOverrun(usage.Cost, midnight); overrun != nil {
				overruns = slices.Insert(overruns, 0, overrun)
			}
		}
	}
	for _, overrun := range overruns {
		if allowed, err := isAllowed(w, overrun); !allowed {
			return overrun, err
		}
	}
	return nil, nil
}

// isAllowed reports whether a person has let spending go on past a budget, and further than it has gone.
func isAllowed(w *core.Write, overrun *models.Overrun) (bool, error) {
	a, err := w.LatestApproval(overrun.Repeat())
	if a == nil || a.Status != models.Approved {
		return false, err
	}
	if a, err = w.Approval(models.Scope{All: true}, a.ID); err != nil {
		return false, err
	}
	return a.Action.Overrun.Allows(overrun.Spent), nil
}

// holdBackOverBudget takes a batch of the tasks that are past a cost budget off the front of a mailbox, so that
// they hold up no others. Each waits until its budget's approval is given, or else runs out and is asked for again.
func holdBackOverBudget(w *core.Write, handle string) error {
	worker, err := w.Identity(handle)
	if err != nil || worker == nil {
		return err
	}
	for range batchRows {
		task, err := w.NextTask(handle, worker.Order, w.Now)
		if task == nil {
			return err
		}
		overrun, err := overrunOfClaim(w, worker, task)
		if overrun == nil || err != nil {
			return err
		}
		a, err := askToSpend(w, overrun)
		if err != nil {
			return err
		}
		e := newEdit(w, task)
		e.DelayUntil(a.ExpiresAt, models.DelayBudget, a.ID)
		e.addStepBy("", models.StepHeld, "A budget is used up, so the task waits for a person.")
		if err := e.save(models.EventSentTaskUpdated); err != nil {
			return err
		}
	}
	return nil
}

// askToSpend returns the approval that work past a cost budget waits for. One that is pending or denied stands until it runs out.
func askToSpend(w *core.Write, overrun *models.Overrun) (*models.Approval, error) {
	digest, err := budgetDigest(w, overrun.Identity)
	if err != nil {
		return nil, err
	}
	a, err := w.LatestApproval(overrun.Repeat())
	if err != nil || a != nil && (a.Status == models.Pending || a.Status == models.Denied) && a.ExpiresAt > w.Now && a.Digest == digest {
		return a, err
	}
	asHub, err := w.As(models.Actor{}, "")
	if err != nil {
		return nil, err
	}
	a, err = newApproval(asHub, &proposal{
		ask:    models.Ask{Write: models.WriteBudget, Sender: overrun.Identity, Target: overrun.Identity},
		action: models.Action{Overrun: overrun}, summary: overrun.Sentence(w.Core.Options.Currency),
	}, models.HeldBySender)
	if err != nil {
		return nil, err
	}
	a.AskedBy = models.TheHub
	return a, addPending(asHub, a, nil)
}

// tieToBudget makes an approval say which budget holds it, and be found again when that changes.
func tieToBudget(w *core.Write, a *models.Approval, overrun *models.Overrun) (err error) {
	a.Action.Overrun, a.Reason, a.Repeat = overrun, overrun.Sentence(w.Core.Options.Currency), overrun.Repeat()
	a.ExpiresAt = overrun.Expiry(a.ExpiresAt, a.CreatedAt)
	a.Digest, err = budgetDigest(w, overrun.Identity)
	return err
}

// voidUnneededOverrun ends the budget's approval that a task waited for until this revision took it out of the mailbox, if no other task does.
func (e *edit) voidUnneededOverrun() error {
	if e.before.Delay != models.DelayBudget || e.Queued() {
		return nil
	}
	if needed, err := e.w.AnyTaskAwaits(e.before.DelayNote, e.before.NotBefore); needed || err != nil {
		return err
	}
	a, err := e.w.Approval(models.Scope{All: true}, e.before.DelayNote)
	if a == nil || a.Status != models.Pending {
		return err
	}
	return endApproval(e.w, a, models.Void, "no task waits for it any longer")
}

// budgetDigest fingerprints an identity's budget. An approval that was asked for under another holds nothing back.
func budgetDigest(w *core.Write, handle string) (string, error) {
	identity, err := w.FindIdentity(handle)
	if err != nil {
		return "", err
	}
	return models.Digest(identity.Budget), nil
}

// offerWithinBudget does a batch of what follows when an identity's budget is changed, or spending past it is approved.
func offerWithinBudget(w *core.Write, handle string) (more bool, err error) {
	digest, err := budgetDigest(w, handle)
	if err != nil {
		return false, err
	}
	outdated, err := w.OutdatedOverruns(handle, digest, w.Now, batchRows)
	if err != nil {
		return false, err
	}
	more, err = changeBatch(w, outdated, func(w *core.Write, a *models.Approval) error {
		return endApproval(w, a, models.Void, "an admin has changed the budget")
	})
	if more || err != nil {
		return more, err
	}
	tasks, err := w.NoLongerOverBudget(handle, digest, w.Now, batchRows)
	if err != nil {
		return false, err
	}
	if more, err = changeBatch(w, tasks, offerPostponed); more || err != nil {
		return more, err
	}
	held, err := w.OutdatedHeldSends(models.HeldByBudgetOf(handle), digest, batchRows)
	if err != nil {
		return false, err
	}
	return changeBatch(w, held, recheckHeldSend)
}

// overrunOperation is the approval of spending past a cost budget. The approval itself is the allowance, so it only offers what waited.
type overrunOperation struct{ identity string }

func (overrunOperation) authorize(*core.Write) error { return nil }

func (overrunOperation) findRepeat(*core.Write) (*outcome, error) { return nil, nil }

func (overrunOperation) propose(*core.Write) (proposal, error) { return proposal{exempt: true}, nil }

func (op overrunOperation) apply(w *core.Write) error {
	return startCleanup(w, models.CleanupBudget, op.identity)
}

func (op overrunOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	return &Rehearsal{Sender: op.identity, Target: op.identity, Intent: string(models.WriteBudget)}, nil
}

// spendingTasks is how many tasks stand for what a budget went on.
const spendingTasks = 10

// Spending returns what the budget went on that holds an approval, which the caller has found with its action.
func (h *Hub) Spending(ctx context.Context, actor models.Actor, overrun *models.Overrun) (*models.Spending, error) {
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil, err
	}
	r, spending := h.core.Read(ctx), &models.Spending{}
	var top *models.Task
	if overrun.TopSeq != 0 {
		if top, err = r.TaskBySeq(overrun.TopSeq); top == nil { // it may have been deleted since
			return spending, err
		}
		if spending.Top, err = r.Task(scope, top.ID); err != nil {
			return nil, err
		}
	}
	spending.Tasks, err = r.SpentOn(scope, overrun, top, spendingTasks)
	hideOthersUsage(actor, spending.Tasks)
	return spending, err
}
