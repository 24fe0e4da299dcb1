package hub

import (
	"context"
	"slices"

	"parley/models"
	"parley/models/internal/accounts"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// Retire ends an identity for good, and returns once nothing of it runs any longer. It takes an admin. Retiring it again changes nothing.
func (h *Hub) Retire(ctx context.Context, actor models.Actor, handle string) (*models.Identity, error) {
	op := &retireOperation{handle: handle}
	if _, err := h.perform(ctx, actor, op); err != nil {
		return nil, err
	}
	return op.identity, h.finishCleanup(ctx, actor, models.CleanupRetired, op.identity.Handle)
}

// Holdings counts what retiring an identity would end, for an admin.
func (h *Hub) Holdings(ctx context.Context, actor models.Actor, handle string) (*models.Holdings, error) {
	identity, err := h.core.FindOwnIdentity(h.core.Read(ctx), actor, models.PermAdmin, handle)
	if err != nil {
		return nil, err
	}
	return h.core.Read(ctx).CountHoldings(identity.Handle, h.Now())
}

// retireOperation retires an identity. It is never held, since only an admin may ask for it.
type retireOperation struct {
	handle   string
	identity *models.Identity
}

func (op *retireOperation) authorize(w *core.Write) (err error) {
	if op.handle == "" { // which would mean the identity that acts
		return models.Invalid("/handle", "is required")
	}
	op.identity, err = w.Core.FindOwnIdentity(&w.Reader, w.Actor, models.PermAdmin, op.handle)
	return err
}

func (op *retireOperation) findRepeat(*core.Write) (*outcome, error) {
	if op.identity.RetiredAt != 0 {
		return &outcome{repeat: true}, nil
	}
	return nil, nil
}

func (*retireOperation) propose(*core.Write) (proposal, error) { return proposal{exempt: true}, nil }

func (op *retireOperation) apply(w *core.Write) error {
	before := op.identity.Settings
	op.identity.Retire(w.Now)
	if err := saveIdentity(w, op.identity, models.AuditIdentityRetired, before.ChangesTo(op.identity.Settings)); err != nil {
		return err
	}
	return startCleanup(w, models.CleanupRetired, op.identity.Handle)
}

func (op *retireOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	return &Rehearsal{Target: op.identity.Handle, Intent: "retire"}, nil
}

// endHoldings ends a batch of what a retired identity has. Its settings already keep it from getting more.
func endHoldings(w *core.Write, handle string) (more bool, err error) {
	for _, end := range []func(*core.Write, string) (bool, error){takeFromKeys, pauseSchedulesOf, revokeRulesOf, endTasksOf, voidApprovalsOf} {
		if more, err = end(w, handle); more || err != nil {
			break
		}
	}
	return more, err
}

func retiredReason(handle string) string { return handle + " was retired" }

// takeFromKeys leaves a revoked key's approvals pending, since they end with the identity's tasks and for its reason.
func takeFromKeys(w *core.Write, handle string) (more bool, err error) {
	keys, err := w.KeysOf(handle, batchRows)
	if err != nil {
		return false, err
	}
	return changeBatch(w, keys, func(w *core.Write, key *models.Key) error {
		if key.IsOnlyForOneIdentity() { // it keeps the handle, so that the list of keys says whose it was
			return accounts.Revoke(w, key, handle, key.Name)
		}
		before := key.Identities
		key.Identities = slices.DeleteFunc(slices.Clone(before), func(own string) bool { return own == handle })
		w.Audit(models.AuditEntry{
			Action: models.AuditKeyChanged, Identity: handle, Target: key.ID, Detail: key.Name,
			Changes: models.Changes{models.ChangeOf("identities", before, key.Identities)},
		})
		return w.SaveKey(key)
	})
}

func pauseSchedulesOf(w *core.Write, handle string) (more bool, err error) {
	schedules, err := w.RunningSchedulesOf(handle, batchRows)
	if err != nil {
		return false, err
	}
	return changeBatch(w, schedules, func(w *core.Write, s *models.Schedule) error {
		s.Paused, s.NextAt = true, 0
		auditSchedule(w, models.AuditSchedulePaused, s)
		return w.SaveSchedule(s)
	})
}

func revokeRulesOf(w *core.Write, handle string) (more bool, err error) {
	rules, err := w.RulesNaming(handle, w.Now, batchRows)
	if err != nil {
		return false, err
	}
	return changeBatch(w, rules, func(w *core.Write, rule *models.Rule) error {
		rule.RevokedAt = w.Now
		return saveRule(w, rule, models.AuditRuleRevoked)
	})
}

// endTasksOf cancels what the identity asked for, and fails what it was asked to do.
func endTasksOf(w *core.Write, handle string) (more bool, err error) {
	next := func(int) ([]*models.Task, error) {
		task, err := w.OpenTaskOf(handle)
		if task == nil {
			return nil, err
		}
		return []*models.Task{task}, nil
	}
	return changeAsFound(w, next, func(w *core.Write, task *models.Task) error {
		state, action := models.Failed, models.AuditTaskUpdated
		if task.Requester == handle {
			state, action = models.Canceled, models.AuditTaskCanceled
		}
		reason := retiredReason(handle) + " before this task had finished."
		e := newEdit(w, task)
		if err := e.endAsHub(state, models.StepCanceled, reason); err != nil {
			return err
		}
		w.Audit(models.AuditEntry{Action: action, Identity: task.Requester, Target: task.Worker, TaskID: task.ID, Detail: retiredReason(handle)})
		return e.save(models.EventTaskCanceled, models.EventSentTaskUpdated)
	})
}

// voidApprovalsOf ends what is left once the tasks have ended: the approvals that have none.
func voidApprovalsOf(w *core.Write, handle string) (more bool, err error) {
	pending, err := w.PendingOfSender(handle, batchRows)
	if err != nil {
		return false, err
	}
	return changeBatch(w, pending, func(w *core.Write, a *models.Approval) error {
		return endApproval(w, a, models.Void, retiredReason(handle))
	})
}

// checkNotRetired refuses a write that would use one of those identities, if it is retired.
func checkNotRetired(r *store.Reader, handles ...string) error {
	for _, handle := range handles {
		if !models.IsHandle(handle) {
			continue
		}
		identity, err := r.Identity(handle)
		if err == nil && identity != nil {
			err = identity.CheckNotRetired()
		}
		if err != nil {
			return err
		}
	}
	return nil
}
