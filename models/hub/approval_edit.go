package hub

import (
	"context"
	"errors"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// MayEdit reports why an approval that the caller has found, with its action, cannot be edited, or nil.
func (h *Hub) MayEdit(ctx context.Context, a *models.Approval) error {
	if err := a.MayEdit(); err != nil {
		return err
	}
	return checkSenderTakesEdits(h.core.Read(ctx), a)
}

// checkSenderTakesEdits keeps the recipient's people from changing what a sender that needs two approvers says.
func checkSenderTakesEdits(r *store.Reader, a *models.Approval) error {
	if a.Hold != models.HeldByRecipient || !models.IsHandle(a.Sender) {
		return nil
	}
	approvers, err := approversOf(r, models.Ask{Hold: models.HeldBySender, Sender: a.Sender})
	if err == nil && approvers.Count > 1 {
		return models.Errorf(models.Forbidden, "this cannot be edited here, because %s needs two approvers for what it sends; deny it, and say what should change", a.Sender)
	}
	return err
}

// saveEdit puts a person's edit in place of a held write's content, and starts the count of approvers again. op runs the edited action.
func saveEdit(w *core.Write, a *models.Approval, edited models.Action, op operation) error {
	if err := checkSenderTakesEdits(&w.Reader, a); err != nil {
		return err
	}
	if err := checkEdit(w, *a, op); err != nil {
		return err
	}
	w.Audit(models.AuditEntry{
		Action: models.AuditApprovalEdited, Identity: a.Sender, Target: a.Target, TaskID: a.TaskID, ApprovalID: a.ID,
		Detail: a.Write.Noun(), Changes: a.Action.ChangesTo(edited),
	})
	a.Action, a.Edits, a.EditedAt, a.EditedBy = edited, a.Edits+1, w.Now, w.Actor.Name()
	a.FirstApproverID, a.FirstApprover = "", ""
	if a.Preview = models.Preview(edited.Parts()); edited.Call != nil {
		a.Preview = edited.Call.Summary()
	}
	task, err := taskOf(w, a)
	if err != nil {
		return err
	}
	if err := w.SaveEdit(a, task); err != nil || task == nil {
		return err
	}
	e := newEdit(w, task)
	if a.Write == models.WriteSend {
		e.Preview = a.Preview
	}
	e.addStep(models.StepDecided, fmt.Sprintf("The held %s was edited.", a.Write.Noun()))
	return e.save()
}

var errTrial = errors.New("a trial keeps nothing")

// checkEdit runs an edited write through every check and rule that new input meets, and then undoes that.
func checkEdit(w *core.Write, trial models.Approval, op operation) error {
	err := w.Attempt(func() error {
		if _, err := approveAndRun(w, &trial, op, &trial); err != nil {
			return err
		}
		return errTrial
	})
	if denial, ok := errors.AsType[*ruleDenial](err); ok {
		return models.Errorf(models.Forbidden, "your edit cannot be approved: %s", denial)
	}
	if errors.Is(err, errTrial) {
		return nil
	}
	return err
}
