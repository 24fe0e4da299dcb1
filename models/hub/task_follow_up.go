package hub

import (
	"cmp"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// followUpOperation adds a requester's message to a task that exists.
type followUpOperation struct {
	*sendOperation
	answer answerVerdict
	// heldAt is when the message was held, if it runs by an approval.
	heldAt models.Time
}

func (op *followUpOperation) propose(w *core.Write) (_ proposal, err error) {
	if err := checkMaySend(&w.Reader, op.sender); err != nil {
		return proposal{}, err
	}
	if op.task, err = w.FindTask(models.PermSend, op.in.Message.TaskID, op.in.To); err != nil {
		return proposal{}, err
	}
	if op.heldAt == 0 {
		op.in.ByToken = w.Actor.Kind() == models.ActorToken
	} else if op.in.ByToken { // it runs as the key now, and keeps the name that the token gave it
		op.record.Origin = models.OriginUnder(op.task.ParentID, op.sender, op.in.To)
	}
	if err := op.check(w); err != nil {
		return proposal{}, err
	}
	p := op.proposal(models.WriteFollowUp, func(models.Hold) error { return op.task.CheckRoomToHold(op.record.Size(), false, w.Core.Limits()) })
	p.repeatHash, p.digest, p.size, p.answer = op.repeatHash(), op.intent.Digest, op.record.Size(), op.answer.value
	return p, nil
}

func (op *followUpOperation) check(w *core.Write) error {
	task := op.task
	if task.Requester != op.sender {
		return models.Errorf(models.Forbidden, "only the requester of a task, %s, may send to it; its worker answers by updating it", task.Requester)
	}
	if op.intent.Skill != "" && op.intent.Skill != task.Skill {
		return models.Invalid(op.intent.SkillPointer, "a follow-up keeps its task's skill, which is %s", models.Quote(task.Skill))
	}
	if err := cmp.Or(task.CheckIDs(&op.in.Message), task.CheckOpen()); err != nil {
		return err
	}
	if err := checkUnheld(w, task); err != nil {
		return err
	}
	if op.intent.Parent != "" && op.intent.Parent != task.ParentID {
		return models.Invalid(models.ParentPointer, "a follow-up cannot change the task that its task serves")
	}
	if err := op.intent.Timing.CheckFollowUp(); err != nil {
		return err
	}
	if err := op.hideParentID(w); err != nil {
		return err
	}
	if err := op.recipient.Admits(op.sender, false); err != nil {
		return err
	}
	answerAt, err := op.readAnswer(w)
	if err != nil {
		return err
	}
	if err := op.recipient.TakesBesides(task.Skill, op.in.Message.Parts, answerAt); err != nil {
		return err
	}
	return op.checkSigned(w)
}

// answerVerdict is what the question of one revision of a task said of a message.
type answerVerdict struct {
	revision int
	// hasSchema says that the question has a shape.
	hasSchema bool
	// value is the answer, and at the place of its part. Without an answer they are nil and -1.
	value models.JSON
	at    int
	err   error
}

// judgeAnswer checks the message against the shape of the question that a task asks, if any, unless it has done so already.
func (op *followUpOperation) judgeAnswer(r *store.Reader, task *models.Task) error {
	if task.State != models.InputRequired || task.StatusRevision == 0 {
		op.answer = answerVerdict{at: -1}
		return nil
	}
	if op.answer.revision == task.StatusRevision {
		return nil
	}
	asked, err := taskview.AgentMessage(r, task, task.StatusRevision)
	if err != nil {
		return err
	}
	op.answer = answerVerdict{revision: task.StatusRevision, at: -1}
	if question := asked.Question(); question != nil {
		op.answer.hasSchema = true
		op.answer.value, op.answer.at, op.answer.err = question.ReadAnswer(op.in.Message.Parts)
	}
	return nil
}

// judgeAnswerEarly reaches the verdict before the write, since a worker's schema may be costly. The write reports it, after everything that comes first.
func (op *followUpOperation) judgeAnswerEarly(r *store.Reader) {
	if !models.Storable(op.in.Message.TaskID) {
		return
	}
	if task, err := r.AnyTask(op.in.Message.TaskID); err == nil && task != nil && task.Worker == op.in.To {
		_ = op.judgeAnswer(r, task)
	}
}

// readAnswer notes the answer in the message as it is stored. It returns the place of the part that answers, or -1.
func (op *followUpOperation) readAnswer(w *core.Write) (at int, err error) {
	if err := op.judgeAnswer(&w.Reader, op.task); err != nil {
		return -1, err
	}
	if op.answer.hasSchema && op.heldAt != 0 && op.task.StatusAt > op.heldAt {
		return -1, models.Errorf(models.MessageConflict, "this message was written before the question that the task now asks, so it cannot answer it; read the task and answer again")
	}
	if op.answer.err != nil || op.answer.at < 0 {
		return -1, op.answer.err
	}
	message, err := op.in.Delivered()
	if err != nil {
		return -1, err
	}
	if _, err := taskview.HideParentID(&w.Reader, op.task, &message); err != nil {
		return -1, err
	}
	if message, err = message.WithAnswer(op.answer.value); err != nil {
		return -1, err
	}
	record, err := message.Record()
	op.record.Body = record.Body
	return op.answer.at, err
}

// apply adds the message to its task and tells the worker.
func (op *followUpOperation) apply(w *core.Write) error {
	e := newEdit(w, op.task)
	if err := e.Grow(op.record.Size(), w.Core.Limits()); err != nil {
		return err
	}
	if e.Sensitive = e.Sensitive || op.sensitive; e.Signer.Signed() {
		e.Signer = op.signer
	}
	e.MailTrust = e.MailTrust.With(op.in.Mail)
	events := []models.EventType{models.EventTaskMessage}
	if e.State.Interrupted() || e.AwaitsChildren {
		e.Enter(models.Submitted, w.Now)
		events = append(events, models.EventSentTaskUpdated)
	} else if e.LeaseID != "" && e.UnseenRevision == 0 {
		e.UnseenRevision = e.Revision
	}
	if err := addMessage(w, e.Task, op.record); err != nil {
		return err
	}
	e.addStep(models.StepFollowedUp, "")
	op.addSignerStep(w)
	auditRequest(w, models.AuditTaskFollowedUp, e.Task)
	if err := e.voidApprovals("the requester wrote while it waited; read the task and update again", func(a *models.Approval) bool {
		return a.Write == models.WriteUpdate && a.State != models.Working
	}); err != nil {
		return err
	}
	return e.save(events...)
}
