package hub

import (
	"cmp"
	"context"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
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
	op, err := planUpdate(h.core, in)
	if err != nil {
		return nil, err
	}
	task, err := h.perform(ctx, actor, op)
	if task != nil && in.ReportsWork() { // even if the rest of the update is held
		h.core.Notifier.Notify(core.ActivityOf.Of(task.ID))
	}
	if err != nil {
		return nil, err
	}
	if actor.Kind() == models.ActorToken { // which may not read the task
		return &Updated{Task: taskview.Bare(h.core, task)}, nil
	}
	if actor.Kind() != models.ActorPerson { // a person's answer does not mean that a worker runs
		h.core.SeeWorker(actor, task.Worker)
	}
	updated := &Updated{}
	if updated.Messages, err = h.replyMessages(ctx, actor, task, op.given); err != nil {
		return nil, err
	}
	if op.unseen {
		return nil, unseenError(updated.Messages)
	}
	if in.State != models.Working {
		updated.Task, err = h.reply(ctx, actor, task, models.WholeTask(nil))
		return updated, err
	}
	if updated.Task, err = taskview.LoadFor(ctx, h.core, actor, task, models.Content{Status: true}); err != nil {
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
	// askedIn is the child whose question the update passes on, or "".
	askedIn string
	// noReply says that no worker waits for the answer, so it renews no lease and passes on no message.
	noReply bool

	// These are found in the write. unseen says that the update is refused, because
	// of messages that the worker had not read, and given which messages its answer carries.
	task   *models.Task
	unseen bool
	given  revisionRange
}

func planUpdate(c *core.Core, in models.UpdateInput) (*updateOperation, error) {
	if err := in.Check(c.Limits()); err != nil {
		return nil, err
	}
	if err := in.CheckQuestion(c.Limits()); err != nil {
		return nil, err
	}
	op := &updateOperation{in: in, digest: models.Digest(in), askedIn: in.AskedIn()}
	if in.Message != nil {
		message := models.Message(*in.Message)
		message.MessageID, message.Role = cmp.Or(message.MessageID, models.NewID("msg", c.Now())), models.RoleAgent
		record, err := message.Record()
		if err != nil {
			return nil, err
		}
		op.message, op.size = &record, record.Size()
	}
	for _, chunk := range in.Artifacts {
		chunk.ArtifactID = cmp.Or(chunk.ArtifactID, models.NewID("art", c.Now()))
		body, err := core.Encode(chunk)
		if err != nil {
			return nil, err
		}
		record := models.ChunkRecord{ArtifactID: chunk.ArtifactID, Body: body, Overhead: len(chunk.Parts) * models.PartOverhead}
		op.chunks, op.size = append(op.chunks, record), op.size+len(body)+record.Overhead
	}
	return op, nil
}

func (op *updateOperation) authorize(w *core.Write) (err error) {
	if token := w.Actor.Token; w.Actor.Kind() == models.ActorToken {
		op.task, op.noReply = token.Task, true // or a stray process could keep the lease of a worker that has died
		return cmp.Or(token.CheckUpdate(&op.in), token.FillIDs(&op.in.TaskID, &op.in.LeaseID))
	}
	if op.task, err = w.FindTask(models.PermUpdate, op.in.TaskID, ""); err != nil {
		return err
	}
	return w.Actor.MayWork(op.task)
}

func (op *updateOperation) scope(task *models.Task) core.IdempotencyScope {
	return core.IdempotencyScope{Name: "update " + task.ID + " " + op.in.LeaseID, Digest: op.digest, TaskSeq: task.Seq}
}

// unseenScope is where the refusal of exactly this content is remembered. It is
// apart from scope, so that the worker can use its idempotency key for other content.
func (op *updateOperation) unseenScope(task *models.Task) core.IdempotencyScope {
	return core.IdempotencyScope{Name: "unseen " + task.ID + " " + op.digest, TaskSeq: task.Seq}
}

func (op *updateOperation) findRepeat(w *core.Write) (*outcome, error) {
	earlier, err := findKeyedRepeat(w, op.scope(op.task), op.task, &op.given)
	if earlier.isVoid() && err == nil { // it gets the refusal that a new update would get, if any
		err = withApproval(w.Core, cmp.Or(op.task.CheckOpen(), op.task.CheckLease(op.in.LeaseID, w.Now)), earlier.approval)
	}
	return earlier, err
}

func (op *updateOperation) propose(w *core.Write) (proposal, error) {
	if err := op.check(w); err != nil {
		return proposal{}, err
	}
	if op.unseen && op.noReply {
		return proposal{}, unseenError(nil)
	}
	task, held := op.task, op.in
	held.Activity, held.Usage = nil, models.Usage{}
	return proposal{
		ask:    models.Ask{Write: models.WriteUpdate, Sender: task.Worker, Target: task.Requester, Skill: task.Skill},
		action: models.Action{Update: &held}, task: task, repeatHash: w.RepeatHash(op.scope(op.task)), digest: op.digest, size: op.size,
		exempt: op.showsRequesterNothing() || op.unseen || task.TakesLateUsage(&op.in),
		beforeHold: func(models.Hold) error {
			if err := saveWork(w, task, &op.in); err != nil {
				return err
			}
			return task.CheckRoomToHold(op.size, op.onlyEnds(), w.Core.Limits())
		},
	}, nil
}

// showsRequesterNothing reports whether the update only renews a lease, or adds activity or usage to work that is going on.
func (op *updateOperation) showsRequesterNothing() bool {
	goesOn := op.in.LeaseID != "" || op.in.ReportsWork() && (op.task.AwaitsChildren || op.task.CheckWorking() == nil)
	return op.in.State == models.Working && op.size == 0 && goesOn
}

func (op *updateOperation) check(w *core.Write) error {
	task := op.task
	if _, err := verifyStamp(w, w.Actor.Stamp, task.Worker); err != nil {
		return err
	}
	if task.TakesLateUsage(&op.in) {
		return nil
	}
	if task.Lapsed(w.Now) && op.in.LeaseID == "" {
		if err := lapseLease(w, task); err != nil {
			return err
		}
	}
	if err := checkUnheld(w, task); err != nil {
		return err
	}
	if err := cmp.Or(task.CheckOpen(), task.CheckAddressee(w.Actor.Stamp), task.CheckBusy(op.in.Busy)); err != nil {
		return err
	}
	if op.in.Message != nil {
		if err := task.CheckIDs((*models.Message)(op.in.Message)); err != nil {
			return err
		}
	}
	if w.Actor.Kind() == models.ActorPerson {
		if op.in.State.Interrupted() && op.size == 0 {
			return models.Invalid("/message/parts", "must say what %s is asked for", task.Requester)
		}
		return nil // a person takes over from whoever has the lease
	}
	if err := task.CheckLease(op.in.LeaseID, w.Now); err != nil {
		return err
	}
	if err := cmp.Or(checkMayTakeUp(&w.Reader, task), task.CheckDue(w.Now)); err != nil {
		return err
	}
	if op.in.State == models.Working || op.in.Busy != nil {
		return nil
	}
	// A worker may not finish or ask over a message that it has not read. A blind
	// retry of such an update is refused again, since the refusal may have been lost.
	refusedBefore, err := w.FindReceipt(op.unseenScope(op.task), new(revisionRange))
	op.unseen = task.UnseenRevision != 0 || refusedBefore
	return err
}

// onlyEnds reports whether the update ends the task with no more than a message.
func (op *updateOperation) onlyEnds() bool { return op.in.State.Final() && len(op.chunks) == 0 }

func (op *updateOperation) grow(task *models.Task, limits models.Limits) error {
	if op.onlyEnds() {
		return task.GrowToEnd(op.size, limits)
	}
	return task.Grow(op.size, limits)
}

func (op *updateOperation) apply(w *core.Write) (err error) {
	switch {
	case op.unseen: // the refusal carries the messages, so it is committed as a renewal
		op.given, err = renewOnce(w, op.task, op.unseenScope(op.task))
		return err
	case op.task.TakesLateUsage(&op.in):
		err = saveWork(w, op.task, &op.in)
	case op.in.Busy != nil:
		if err = saveWork(w, op.task, &op.in); err == nil {
			err = postpone(w, op.task, op.in)
		}
	default:
		if err = op.record(w); err == nil && op.askedIn != "" {
			err = notePassedQuestion(w, op.task, op.askedIn)
		}
	}
	if err != nil {
		return err
	}
	return w.SaveReceipt(op.scope(op.task), op.given)
}

// record stores the update as the task's next revision.
func (op *updateOperation) record(w *core.Write) (err error) {
	e, byPerson := newEdit(w, op.task), w.Actor.Kind() == models.ActorPerson
	if byPerson && e.LeaseID != "" {
		if e, err = takeOverLease(e, op.in.State.Final()); err != nil {
			return err
		}
	}
	changed := op.in.State != e.State || e.LeaseID != e.before.LeaseID || e.AwaitsChildren && byPerson
	if op.in.State != e.State {
		e.Enter(op.in.State, w.Now)
	}
	if e.State == models.Working && changed {
		e.LeaseRevision = e.before.Revision
	}
	e.ByHand = e.State == models.Working && byPerson
	e.AwaitsChildren = e.AwaitsChildren && !byPerson
	if e.LeaseID != "" && !op.noReply {
		op.given = e.renew()
	}
	if err := e.addWork(&op.in); err != nil {
		return err
	}
	if err := op.addContent(e); err != nil {
		return err
	}
	if changed {
		e.addStep(models.StepUpdated, "")
	} else if op.size == 0 {
		return e.save() // a sign of life, activity or usage, of which the requester does not hear
	}
	w.Audit(models.AuditEntry{Action: models.AuditTaskUpdated, Identity: e.Worker, Target: e.Requester, TaskID: e.ID, Detail: e.State.Short()})
	return e.save(models.EventSentTaskUpdated)
}

func (op *updateOperation) addContent(e *edit) error {
	if err := op.grow(e.Task, e.w.Core.Limits()); err != nil {
		return err
	}
	for _, chunk := range op.chunks {
		chunk.TaskSeq, chunk.Revision, chunk.CreatedAt = e.Seq, e.Revision, e.w.Now
		e.ChunkRevision = e.Revision
		e.w.AddChunk(&chunk)
	}
	if op.message == nil {
		return nil
	}
	return e.setStatusMessage(*op.message)
}

func (op *updateOperation) describe(r *store.Reader, _ outcome) (*Rehearsal, error) {
	if op.unseen {
		messages, err := unseenMessages(r, op.task, op.given)
		if err != nil {
			return nil, err
		}
		return nil, unseenError(messages)
	}
	rehearsal := rehearsalOf(op.task, op.task.Worker, op.task.Requester, models.WriteUpdate)
	rehearsal.State, rehearsal.Artifacts = op.in.State, op.in.Artifacts
	if m := op.in.Message; m != nil {
		rehearsal.MessageID, rehearsal.Parts, rehearsal.Metadata = m.MessageID, m.Parts, m.Metadata
	}
	return rehearsal, nil
}
