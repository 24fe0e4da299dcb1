package hub

import (
	"parley/models"
	"parley/models/internal/store"
)

func isPaused(r *store.Reader, handle string) (bool, error) {
	if handle == models.Anonymous {
		return false, nil
	}
	identity, err := r.Identity(handle)
	return identity != nil && identity.Paused, err
}

// checkMaySend refuses a message from a paused identity.
func checkMaySend(r *store.Reader, sender string) error {
	return checkUnpaused(r, sender, "send")
}

// checkMayTakeUp keeps a paused worker from starting work without a claim. What
// it is working on it may finish.
func checkMayTakeUp(r *store.Reader, task *models.Task) error {
	if task.State == models.Working {
		return nil
	}
	return checkUnpaused(r, task.Worker, "take up a task")
}

func checkUnpaused(r *store.Reader, handle, verb string) error {
	paused, err := isPaused(r, handle)
	if paused {
		return models.Errorf(models.Forbidden, "%s is paused, and cannot %s until an admin resumes it", handle, verb)
	}
	return err
}
