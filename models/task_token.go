package models

import "strings"

// TaskToken is the credential of whatever does a task for a worker, such as a command or a coding agent. It ends with the
// task's lease. It can delegate for that task, ask to act and report its work, and never do more than its key may.
type TaskToken struct {
	// Task is the one that is leased, and Key the key that holds the lease.
	Task *Task
	Key  *Key
}

const taskTokenPrefix = "parleytask"

// TaskTokenSecret returns the token of a lease. Only the holder of seal can work it out, so a repeated claim gets the same one.
func TaskTokenSecret(seal, leaseID string) string {
	return DeriveSecret(taskTokenPrefix, seal, leaseID)
}

// IsTaskToken reports whether a secret has the form of a task token, and not of a key.
func IsTaskToken(secret string) bool { return strings.HasPrefix(secret, taskTokenPrefix+"_") }

// TaskTokenEnded is the refusal of a token that no lease has.
func TaskTokenEnded() *Error {
	return Errorf(Unauthenticated, "this task token has ended with its lease, or is not of this hub; stop working on the task")
}

// Has reports whether the token has a permission. Reading and sending reach only its task's children.
func (t *TaskToken) Has(permission Permission) bool {
	return (permission == PermRead || permission == PermSend) && t.Key.Has(permission)
}

func (t *TaskToken) require(permission Permission) error {
	switch {
	case t.Has(permission):
		return nil
	case permission == PermRead || permission == PermSend:
		return Errorf(Forbidden, "the key of this task token lacks the %s permission", permission)
	}
	return beyondToken()
}

func beyondToken() error {
	return Errorf(Forbidden, "a task token can only read the directory, send tasks and follow them, ask to act, and report activity and usage")
}

// scope has the tasks that were delegated for the token's task.
func (t *TaskToken) scope() Scope {
	return Scope{Handles: []string{t.Task.Worker}, ParentID: t.Task.ID}
}

// FillIDs puts the token's own task and lease into a write, which may name no others.
func (t *TaskToken) FillIDs(taskID, leaseID *string) error {
	switch {
	case *taskID != "" && *taskID != t.Task.ID:
		return Errorf(Forbidden, "this task token is for task %s, and works on no other", t.Task.ID)
	case *leaseID != "" && *leaseID != t.Task.LeaseID:
		return Invalid("/leaseId", "is not the lease of this task token; leave it out")
	}
	*taskID, *leaseID = t.Task.ID, t.Task.LeaseID
	return nil
}

// CheckUpdate refuses an update that does more than report activity and usage.
func (t *TaskToken) CheckUpdate(in *UpdateInput) error {
	if in.State != Working || in.Message != nil || len(in.Artifacts) > 0 || !in.ReportsWork() {
		return beyondToken()
	}
	return nil
}

// ParentOf returns the parent of a task that is sent with the token. named is the one that its message names, if any.
func (t *TaskToken) ParentOf(named string) (string, error) {
	if named != "" && named != t.Task.ID {
		return "", Invalid(ParentPointer, "must be %s, the task of this task token, or be left out", t.Task.ID)
	}
	return t.Task.ID, nil
}
