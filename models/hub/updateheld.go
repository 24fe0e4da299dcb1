package hub

import (
	"cmp"

	"parley/models"
)

func (op *updateOperation) hold(w *write, task *models.Task, request repeatable) (held bool, err error) {
	if op.in.State == models.Working && op.in.LeaseID != "" && op.size == 0 {
		return false, nil // only a renewal, which never waits
	}
	ask := models.Ask{Write: models.WriteUpdate, Sender: task.Worker, Target: task.Requester, Skill: task.Skill}
	if ask.Hold, err = op.nextHold(w, ask, task); ask.Hold == "" || err != nil {
		return false, err
	}
	if err := op.grow(new(*task), w.hub.Limits()); err != nil {
		return false, err
	}
	action := models.Action{Update: &op.in}
	return true, w.hold(&models.Approval{
		Ask: ask, Action: action, Preview: cmp.Or(models.Preview(action.Parts()), task.Preview),
		State: op.in.State, LeaseID: op.in.LeaseID, Repeat: w.repeatHash(request), Digest: op.digest,
	}, task)
}

// nextHold keeps a supervised worker's updates in order: no standing rule lets one pass output that still waits.
func (op *updateOperation) nextHold(w *write, ask models.Ask, task *models.Task) (models.Hold, error) {
	if w.actor.IsSupervised() && w.approved == nil && task.HeldWrite == models.WriteUpdate {
		if earlier, err := w.heldOutput(task.ID, ""); earlier != nil || err != nil {
			return models.HeldBySender, err
		}
	}
	return w.nextHold(ask, w.holdsOn(nil)...)
}

// checkTurn refuses to approve an update ahead of output that still waits, which would be reordered or lost.
func (w *write) checkTurn(a *models.Approval) error {
	if a.Write != models.WriteUpdate {
		return nil
	}
	earlier, err := w.heldOutput(a.TaskID, a.ID)
	if earlier != nil {
		refusal := models.Errorf(models.InvalidInput, "an earlier part of this task's result still waits; decide that first")
		refusal.Approval = earlier
		return refusal
	}
	return err
}

// heldOutput returns the task's oldest pending update, ahead of one approval or of "", that adds to its artifacts and goes on working.
func (w *write) heldOutput(taskID, ahead string) (*models.Approval, error) {
	pending, err := w.PendingApprovals(taskID)
	for _, a := range pending {
		if a.ID == ahead {
			break
		}
		if a.Write != models.WriteUpdate || a.State != models.Working {
			continue
		}
		if a, err = w.Approval(models.Scope{All: true}, a.ID); err != nil || len(a.Action.Update.Artifacts) > 0 {
			return a, err
		}
	}
	return nil, err
}
