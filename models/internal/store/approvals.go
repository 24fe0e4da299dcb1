package store

import (
	"cmp"
	"errors"
	"slices"

	"gorm.io/gorm"

	"parley/models"
)

// approvals is the query for approvals without their actions, which can be large.
func (r *Reader) approvals() *gorm.DB { return r.db().Model(&models.Approval{}).Omit("action") }

// supervisedBy is the condition on an approval or rule that it is for the supervisors of those handles.
func supervisedBy(query *gorm.DB, handles []string) *gorm.DB {
	return query.Where("hold = ? AND sender IN ? OR hold = ? AND target IN ?", models.HeldBySender, handles, models.HeldByRecipient, handles)
}

// approvalsIn keeps a query to what a scope asked for and, for people, what they supervise.
// Of people, only admins see a change of settings: until it is granted it is an unverified claim.
func (r *Reader) approvalsIn(query *gorm.DB, scope models.Scope) *gorm.DB {
	switch {
	case scope.All:
		return query
	case scope.ParentID != "": // the task's own actions, and its writes to its children
		return query.Where("sender IN ?", scope.Handles).Where(`task_id = ? AND write_kind = 'action' OR write_kind NOT IN ('action', 'update')
			AND EXISTS (SELECT 1 FROM tasks WHERE tasks.id = approvals.task_id AND parent_id = ?)`, scope.ParentID, scope.ParentID)
	case scope.Supervises:
		return query.Where(supervisedBy(r.db(), scope.Handles).Or("sender IN ? AND hold <> ?", scope.Handles, models.HeldForAdmin))
	}
	return query.Where("sender IN ?", scope.Handles)
}

// Approval returns the approval with that id, with its action, if it is in the scope.
func (r *Reader) Approval(scope models.Scope, id string) (*models.Approval, error) {
	if !models.Storable(id) {
		return nil, nil
	}
	return first(all[models.Approval](r.approvalsIn(r.db().Where("id = ?", id), scope)))
}

// CountAsked counts the pending approvals from one sender to one target. Since anyone can
// write any address in a mail, all senders of mail count as one.
func (r *Reader) CountAsked(sender, target string) (int64, error) {
	const toTarget = "SELECT count(*) FROM approvals WHERE status = 'pending' AND target = ? AND "
	if models.MailAddressOf(sender) != "" {
		return r.number(toTarget+"sender > 'mail:' AND sender < 'mail;'", target)
	}
	return r.number(toTarget+"sender = ?", target, sender)
}

// CountHeld counts a task's pending approvals of one kind.
func (r *Reader) CountHeld(taskID string, kind models.WriteKind) (int64, error) {
	return r.number("SELECT count(*) FROM approvals WHERE status = 'pending' AND task_id = ? AND write_kind = ?", taskID, string(kind))
}

const countActions = "SELECT count(*) FROM approvals WHERE write_kind = 'action' AND sender = ? AND "

// CountPendingActions counts an identity's actions that wait for a person.
func (r *Reader) CountPendingActions(sender string) (int64, error) {
	return r.number(countActions+"status = 'pending'", sender)
}

// CountActionsSince counts the actions that an identity has asked for since a time.
func (r *Reader) CountActionsSince(sender string, since models.Time) (int64, error) {
	return r.number(countActions+"created_at > ?", sender, int64(since))
}

// PendingRuleChanges returns, with their actions, the changes of rules that wait for an admin.
func (r *Reader) PendingRuleChanges() ([]*models.Approval, error) {
	return all[models.Approval](r.db().Where("status = 'pending' AND hold = 'admin' AND write_kind = ?", models.WriteRules))
}

// TaskApprovals returns a task's approvals that are in a scope, oldest first.
func (r *Reader) TaskApprovals(scope models.Scope, taskID string) ([]*models.Approval, error) {
	return all[models.Approval](r.approvalsIn(r.approvals(), scope).Where("task_id = ?", taskID).Order("seq"))
}

// TaskActions returns, oldest first, the latest of a task's actions that were asked for after one time and by another.
// If that is 0 there is no end, and those that are pending come too, however old.
func (r *Reader) TaskActions(taskID string, after, until models.Time, limit int) ([]*models.Approval, error) {
	query := r.approvals().Where("task_id = ? AND write_kind = ?", taskID, models.WriteAction).Order("status = 'pending' DESC, seq DESC").Limit(limit)
	if until == 0 {
		query = query.Where("created_at > ? OR status = ?", after, models.Pending)
	} else {
		query = query.Where("created_at > ? AND created_at <= ?", after, until)
	}
	actions, err := all[models.Approval](query)
	slices.SortFunc(actions, func(a, b *models.Approval) int { return cmp.Compare(a.Seq, b.Seq) })
	return actions, err
}

// PendingApprovals returns a task's pending approvals, oldest first.
func (r *Reader) PendingApprovals(taskID string) ([]*models.Approval, error) {
	return all[models.Approval](r.approvals().Where("seq IN (SELECT seq FROM approvals WHERE status = 'pending' AND task_id = ?)", taskID).Order("seq"))
}

// FirstPending returns, oldest first, a task's first pending approval of each kind and lease.
// They have only what Task.Await reads.
func (r *Reader) FirstPending(taskID string) ([]*models.Approval, error) {
	return awaitedColumns.where(r, `seq IN (SELECT min(seq) FROM approvals WHERE status = 'pending' AND task_id = ?
		GROUP BY write_kind, lease_id) ORDER BY seq`, taskID)
}

var awaitedColumns = columnsOf[models.Approval]().only("id", "write_kind", "lease_id")

// PendingOfKey returns the newest of the pending approvals that a key asked for.
func (r *Reader) PendingOfKey(keyID string, limit int) ([]*models.Approval, error) {
	return all[models.Approval](r.approvals().Where("status = 'pending' AND key_id = ?", keyID).Order("seq DESC").Limit(limit))
}

// PendingSettings returns, newest first, the ids of the changes to an identity that wait for an admin.
func (r *Reader) PendingSettings(handle string, limit int) ([]string, error) {
	return column[string](r, "SELECT id FROM approvals WHERE status = 'pending' AND hold = 'admin' AND target = ? AND write_kind = 'settings' ORDER BY seq DESC LIMIT ?", handle, limit)
}

// LatestApproval returns the newest approval of the write that a hash names.
func (r *Reader) LatestApproval(repeat string) (*models.Approval, error) {
	seq, err := lookUp[int64](r, NeedLatestApproval(repeat))
	if seq == nil {
		return nil, err
	}
	return first(all[models.Approval](r.approvals().Where("seq = ?", *seq)))
}

// Every send asks for an approval and few find one, so this reads only the index.
var latestApproval = valueLookup[int64]("approvals", "SELECT seq FROM approvals WHERE repeat_hash = ? ORDER BY seq DESC LIMIT 1")

// NeedLatestApproval is all that LatestApproval reads when there is none.
func NeedLatestApproval(repeat string) Need { return Need{lookup: latestApproval, first: repeat} }

// HeldSend returns the newest approval that held a new task, with its action.
func (r *Reader) HeldSend(taskID string) (*models.Approval, error) {
	return first(all[models.Approval](r.db().Where("task_id = ? AND write_kind = ?", taskID, models.WriteSend).Order("seq DESC").Limit(1)))
}

// OverdueApprovals returns some of the pending approvals whose time is up.
func (r *Reader) OverdueApprovals(now models.Time, limit int) ([]*models.Approval, error) {
	return all[models.Approval](r.approvals().Where("status = ? AND expires_at <= ?", models.Pending, now).Limit(limit))
}

// AddApproval stores an approval.
func (tx *Tx) AddApproval(a *models.Approval) error { return tx.db().Create(a).Error }

// EndApproval stores the outcome of an approval that was pending.
func (tx *Tx) EndApproval(a *models.Approval) error {
	result := tx.db().Model(a).Where("status = ?", models.Pending).Select("status", "reason", "decided_at", "decided_by", "rule_id").Updates(a)
	if result.Error == nil && result.RowsAffected != 1 {
		return errors.New("an approval was ended twice")
	}
	return result.Error
}

// SaveFirstApprover stores who has approved so far.
func (tx *Tx) SaveFirstApprover(a *models.Approval) error {
	return tx.db().Model(a).Select("first_approver_id", "first_approver").Updates(a).Error
}

// ForgetFirstApprovers starts the count again for the pending approvals that an identity's supervisors decide.
func (tx *Tx) ForgetFirstApprovers(handle string) error {
	return tx.db().Model(&models.Approval{}).Where("status = 'pending' AND first_approver_id <> ''").Where(supervisedBy(tx.db(), []string{handle})).
		Select("first_approver_id", "first_approver").Updates(&models.Approval{}).Error
}

// SaveEdit stores an approval's edited action. task is its task, if it has one.
func (tx *Tx) SaveEdit(a *models.Approval, task *models.Task) error {
	save := func() error {
		return tx.db().Model(a).Select("action", "preview", "edits", "edited_at", "edited_by", "first_approver_id", "first_approver").Updates(a).Error
	}
	if a.Write == models.WriteSend {
		return tx.reindexAround(task.Seq, save)
	}
	return save()
}

// RecentRequests returns, newest first, the latest actions and messages of a sender that are approvals in a scope.
func (r *Reader) RecentRequests(scope models.Scope, sender string, limit int) ([]*models.Approval, error) {
	kinds := []models.WriteKind{models.WriteAction, models.WriteSend, models.WriteFollowUp}
	return all[models.Approval](r.approvalsIn(r.approvals(), scope).Where("sender = ? AND write_kind IN ?", sender, kinds).Order("seq DESC").Limit(limit))
}

// LinkApproval records the approval that follows one.
func (tx *Tx) LinkApproval(a *models.Approval) error {
	return tx.db().Model(a).Update("next_id", a.NextID).Error
}

// Draft returns one of an account's drafts.
func (r *Reader) Draft(accountID, id string) (*models.Draft, error) {
	return find[models.Draft](r, "id = ? AND account_id = ?", id, accountID)
}

// AddDraft stores a draft.
func (tx *Tx) AddDraft(draft *models.Draft) error { return tx.db().Create(draft).Error }

// SaveDraftOutcome stores what became of a draft. Its action never changes.
func (tx *Tx) SaveDraftOutcome(draft *models.Draft) error {
	return tx.db().Model(draft).Omit("action").Updates(draft).Error
}

// ApprovalsByID returns those of the approvals that are in a scope, without their actions.
func (r *Reader) ApprovalsByID(scope models.Scope, ids []string) (map[string]*models.Approval, error) {
	if len(ids) == 0 {
		return nil, nil
	}
	found, err := all[models.Approval](r.approvalsIn(r.approvals(), scope).Where("id IN ?", ids))
	byID := make(map[string]*models.Approval, len(found))
	for _, a := range found {
		byID[a.ID] = a
	}
	return byID, err
}
