package store

import (
	"cmp"

	"parley/models"
)

// These read the size of stored content without loading it, so that its reader can first wait for memory.

// ActionSize returns the bytes of an approval's action, or 0 if the scope has no such approval.
func (r *Reader) ActionSize(scope models.Scope, id string) (size int64, err error) {
	if !models.Storable(id) {
		return 0, nil
	}
	query := r.db().Model(&models.Approval{}).Select("octet_length(action)").Where("id = ?", id)
	err = r.approvalsIn(query, scope).Scan(&size).Error
	return size, err
}

// DraftSize returns the bytes of the action of an account's draft, or 0 if it has no such draft.
func (r *Reader) DraftSize(accountID, id string) (int64, error) {
	sizes, err := column[int64](r, "SELECT octet_length(action) FROM drafts WHERE id = ? AND account_id = ?", id, accountID)
	return cmp.Or(sizes...), err
}

// DiscardedSize returns the bytes of the chunks that a task's lapsed attempts left, which its Size does not count.
func (r *Reader) DiscardedSize(t *models.Task) (int64, error) {
	return r.number("SELECT coalesce(sum(octet_length(body)), 0) FROM chunks WHERE task_seq = ? AND discarded_in <> 0", t.Seq)
}
