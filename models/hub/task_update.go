package hub

import (
	"cmp"
	"context"
	"errors"

	"parley/models"
)

// Updated is the answer to a worker's update.
type Updated struct {
	// Task is whole, except after a WORKING update: that answer has the status
	// and no earlier content, so that the ten-thousandth chunk costs what the first did.
	Task *models.TaskView `json:"task"`
	// Lease is the renewed lease, while there is one.
	Lease *models.Lease `json:"lease,omitzero"`
	// Messages arrived from the requester since the worker last heard.
	Messages []models.Message `json:"messages,omitempty"`
}

// Update records a worker's progress, question or result.
func (h *Hub) Update(ctx context.Context, actor models.Actor, in models.UpdateInput) (*Updated, error) {
	op, err := h.planUpdate(in)
	if err != nil {
		return nil, err
	}
	task, err := h.perform(ctx, actor, op)
	if err != nil {
		return nil, err
	}
	if actor.Account == nil { // a person's answer does not mean that a worker runs
		h.workers.see(task.Worker, h.Now())
	}
	updated := &Updated{}
	if updated.Messages, err = h.unseen(task, op.told); err != nil {
		return nil, err
	}
	if op.refused {
		return nil, unseenError(updated.Messages)
	}
	if in.State != models.Working {
		updated.Task, err = h.reply(ctx, actor, task, models.WholeTask(nil))
		return updated, err
	}
	if updated.Task, err = h.view(task, models.Content{Status: true}); err != nil {
		return nil, err
	}
	updated.Task.History = updated.Messages
	if in.LeaseID != "" && in.LeaseID == task.LeaseID {
		updated.Lease = new(task.Lease())
	}
	return updated, nil
}

func unseenError(messages []models.Message) error {
	refusal := models.Errorf(models.MessageUnseen, "the requester wrote while you worked, so this update was not applied; read the messages that come with this error, then update again")
	refusal.Messages = messages
	return refusal
}

type updateOperation struct {
	in      models.UpdateInput
	digest  string
	message *models.MessageRecord
	chunks  []models.ChunkRecord
	size    int

	told    span
	refused bool
}

func (h *Hub) planUpdate(in models.UpdateInput) (*updateOperation, error) {
	if err := in.Check(h.Limits()); err != nil {
		return nil, err
	}
	op := &updateOperation{in: in, digest: models.Digest(in)}
	if in.Message != nil {
		message := models.Message(*in.Message)
		message.MessageID, message.Role = cmp.Or(message.MessageID, models.NewID("msg", h.Now())), models.RoleAgent
		record, err := encodeMessage(message)
		if err != nil {
			return nil, err
		}
		op.message, op.size = &record, len(record.Body)
	}
	for _, chunk := range in.Artifacts {
		chunk.ArtifactID = cmp.Or(chunk.ArtifactID, models.NewID("art", h.Now()))
		body, err := encode(chunk)
		if err != nil {
			return nil, err
		}
		op.chunks, op.size = append(op.chunks, models.ChunkRecord{ArtifactID: chunk.ArtifactID, Body: body}), op.size+len(body)
	}
	return op, nil
}

// errUnseen stops an update without leaving a receipt, so that its key can be used for other content.
var errUnseen = errors.New("a message is unseen")

func (op *updateOperation) run(w *write) (*models.Task, error) {
	task, err := w.task(models.PermUpdate, op.in.TaskID, "")
	if err != nil {
		return nil, err
	}
	if err := w.actor.MayWork(task); err != nil {
		return nil, err
	}
	request := repeatable{scope: "update " + task.ID + " " + op.in.LeaseID, digest: op.digest, task: task, holdable: true}
	op.told, err = once(w, request, func() (span, error) {
		if _, err := w.checkStamp(w.actor.Stamp, task.Worker); err != nil {
			return span{}, err
		}
		if err := op.check(w, task); err != nil {
			return span{}, err
		}
		if held, err := op.hold(w, task, request); held || err != nil {
			return span{}, err
		}
		if op.in.Busy != nil {
			return span{}, op.postpone(w.edit(task))
		}
		if w.actor.Account != nil && task.HasLeasedOutput() && !op.in.State.Final() {
			if err := w.oust(task); err != nil {
				return span{}, err
			}
		}
		return op.apply(w.edit(task))
	})
	if err == nil {
		err = w.overtaken(cmp.Or(task.CheckOpen(), task.CheckLease(op.in.LeaseID, w.now)))
	}
	if errors.Is(err, errUnseen) && w.approved == nil {
		// The refusal carries the messages, so it is committed as a renewal.
		op.refused = true
		op.told, err = once(w, op.unseenRefusal(task), func() (span, error) { return w.renew(task) })
	}
	return task, err
}

func (op *updateOperation) check(w *write, task *models.Task) error {
	if task.Lapsed(w.now) && op.in.LeaseID == "" {
		if err := w.lapse(task); err != nil {
			return err
		}
	}
	if err := cmp.Or(task.CheckOpen(), w.checkUnheld(task), task.CheckAddressee(w.actor.Stamp), task.CheckBusy(op.in.Busy)); err != nil {
		return err
	}
	if op.in.Message != nil {
		if err := task.CheckIDs((*models.Message)(op.in.Message)); err != nil {
			return err
		}
	}
	if w.actor.Account != nil {
		return nil // a person takes over from whoever holds the lease
	}
	if err := cmp.Or(task.CheckLease(op.in.LeaseID, w.now), checkMayTakeUp(&w.Reader, task)); err != nil {
		return err
	}
	return op.checkSeen(w, task)
}

// checkSeen refuses to finish or ask over a message that the worker has not read.
// A blind retry of such an update is refused again: the refusal may have been lost.
func (op *updateOperation) checkSeen(w *write, task *models.Task) error {
	switch {
	case op.in.State == models.Working || op.in.Busy != nil:
		return nil
	case task.UnseenRevision != 0:
		return errUnseen
	case w.actor.IdempotencyKey == "":
		return nil
	}
	earlier, err := w.Receipt(w.repeatHash(op.unseenRefusal(task)))
	if earlier != nil {
		return errUnseen
	}
	return err
}

// unseenRefusal is where the refusal of exactly this content is remembered.
func (op *updateOperation) unseenRefusal(task *models.Task) repeatable {
	return repeatable{scope: "unseen " + task.ID + " " + op.digest, task: task}
}

func (op *updateOperation) grow(task *models.Task, limits models.Limits) error {
	if op.in.State.Final() && len(op.chunks) == 0 {
		return task.GrowToEnd(op.size, limits)
	}
	return task.Grow(op.size, limits)
}

func (op *updateOperation) apply(e *edit) (told span, err error) {
	w := e.w
	tookOver := w.actor.Account != nil && e.LeaseID != ""
	if tookOver {
		e.EndLease()
		e.Attempt = 0
	}
	moved := op.in.State != e.State
	if moved {
		e.Enter(op.in.State, w.now)
	}
	if e.State == models.Working && (moved || tookOver) {
		e.LeaseRevision = e.before.Revision
	}
	e.ByHand = e.State == models.Working && w.actor.Account != nil
	if e.LeaseID != "" && w.approved == nil { // after an approval nobody is there to be told
		told = e.renew()
	}
	if err := op.grow(e.Task, w.hub.Limits()); err != nil {
		return told, err
	}
	if op.message != nil {
		err = e.say(*op.message)
	}
	for _, chunk := range op.chunks {
		chunk.TaskSeq, chunk.Revision, chunk.CreatedAt = e.Seq, e.Revision, w.now
		e.ChunkRevision = e.Revision
		err = errors.Join(err, w.AddChunk(&chunk))
	}
	if moved || tookOver {
		err = errors.Join(err, e.step(models.StepUpdated, ""))
	} else if op.size == 0 {
		return told, e.save() // only a sign of life
	}
	entry := models.AuditEntry{Action: models.AuditTaskUpdated, Identity: e.Worker, Target: e.Requester, TaskID: e.ID, Detail: e.State.Short()}
	return told, errors.Join(err, w.audit(entry), e.save(models.EventSentTaskUpdated))
}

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
