package models

// Cleanup is the rest of a change that concerns too many records for one write. The write
// that makes the change does the first batch, and a background job does the others.
type Cleanup struct {
	Kind CleanupKind `gorm:"column:kind;primaryKey"`
	// Subject is the id of the key or the task, or the handle of the identity.
	Subject string `gorm:"column:subject;primaryKey"`
	// DueAt is the time of its last batch, so that cleanups take turns.
	DueAt Time `gorm:"column:due_at"`
}

// CleanupKind says what a cleanup does.
type CleanupKind string

// The kinds of cleanup.
const (
	// CleanupRevokedKey voids what a revoked key has asked for.
	CleanupRevokedKey CleanupKind = "revoked-key"
	// CleanupHeldChildren ends the held tasks that serve a finished one.
	CleanupHeldChildren CleanupKind = "held-children"
	// CleanupCanceledTree cancels everything that was delegated for a task.
	CleanupCanceledTree CleanupKind = "canceled-tree"
	// CleanupAbandoned cancels what was delegated with the task tokens of a task that did not complete.
	CleanupAbandoned CleanupKind = "abandoned"
	// CleanupBudget lets go on the claims and the sends that an identity's budget no longer holds back.
	CleanupBudget CleanupKind = "budget"
	// CleanupRetired ends the keys, tasks, approvals, schedules and rules of a retired identity.
	CleanupRetired CleanupKind = "retired"
	// CleanupErased takes the bytes of an erased task out of the database's files. It has no batches, and a job of its own.
	CleanupErased CleanupKind = "erased"
)
