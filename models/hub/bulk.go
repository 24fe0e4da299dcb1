package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// BulkRequest asks to cancel, or to send again, every task that a query matches.
type BulkRequest struct {
	Kind  models.BulkKind
	Query models.TaskQuery
	// Filter is the query as the tasks page has it in its address.
	Filter string
}

// bulkReadRows is how many tasks are read at once to sort the matches of a bulk change.
const bulkReadRows = 500

// PrepareBulk makes the draft of a bulk change. The draft names each of its tasks, so nothing that arrives later is among them.
func (h *Hub) PrepareBulk(ctx context.Context, actor models.Actor, request BulkRequest) (*models.Draft, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	scope, err := actor.Scope(models.PermSend)
	if err != nil {
		return nil, err
	}
	r, q, states := h.core.Read(ctx), request.Query, request.Kind.States()
	if states == nil {
		return nil, models.Invalid("/kind", "must be %s or %s", models.BulkCancel, models.BulkResend)
	}
	if _, _, err := h.checkQuery(&q); err != nil {
		return nil, err
	}
	in := &models.BulkInput{Kind: request.Kind, Filter: request.Filter}
	if q.Search != "" {
		if in.Behind, err = h.catchUpIndex(ctx); err != nil {
			return nil, err
		}
	}
	matches, err := r.MatchesIn(scope, q, states, models.MaxBulk+1)
	if err != nil {
		return nil, err
	}
	if len(matches) > models.MaxBulk {
		return nil, models.Errorf(models.ContextOverflow, "this would change more than %d tasks at once; narrow the filter", models.MaxBulk)
	}
	others, err := r.CountMatchesOutside(scope, q, states)
	if err != nil {
		return nil, err
	}
	in.LeftOut.Add(wrongState(in.Kind), int(others))
	for seqs := range slices.Chunk(matches, bulkReadRows) {
		if err := h.sortMatches(ctx, actor, in, seqs); err != nil {
			return nil, err
		}
	}
	return h.addDraft(ctx, actor, DraftInput{Action: models.Action{Bulk: in, NewID: models.NewID("blk", h.Now())}})
}

// sortMatches adds each of the tasks to a bulk change, or to what it leaves out.
func (h *Hub) sortMatches(ctx context.Context, actor models.Actor, in *models.BulkInput, seqs []int64) error {
	tasks, err := h.core.Read(ctx).TasksBySeq(models.Scope{All: true}, seqs)
	for _, task := range tasks {
		reason, err := h.whyLeftOut(ctx, actor, in.Kind, task)
		if err != nil {
			return err
		}
		if reason != "" {
			in.LeftOut.Add(reason, 1, task.ID)
			continue
		}
		in.TaskSeqs = append(in.TaskSeqs, task.Seq)
		in.Groups.Add(fmt.Sprintf("from %s to %s, %s", task.Requester, task.Worker, task.State.Short()), 1)
	}
	return err
}

// Why a bulk change leaves tasks out. Each follows a count, so it must fit one task and many.
const (
	leftOutFinished  = "already finished"
	leftOutNotFailed = "not failed, rejected or cancelled"
	leftOutResent    = "already sent again in bulk"
	leftOutSensitive = "may reach a sensitive skill, which needs your password or passkey; send each again from its own page"
	leftOutDelegated = "delegated with another task's token; sending that task again delegates anew"
	leftOutHeld      = "never approved; send each again from its own page, once you have read it"
	leftOutOrphan    = "delegated for a task that has finished"
	leftOutStopped   = "not reached before you stopped the change"
	leftOutDeleted   = "deleted"
)

func wrongState(kind models.BulkKind) string {
	if kind == models.BulkCancel {
		return leftOutFinished
	}
	return leftOutNotFailed
}

// whyLeftOut says why the actor's bulk change would not work for a task, or returns "".
func (h *Hub) whyLeftOut(ctx context.Context, actor models.Actor, kind models.BulkKind, task *models.Task) (string, error) {
	if !slices.Contains(kind.States(), task.State) {
		return wrongState(kind), nil
	}
	err := actor.MayRequest(task)
	if kind == models.BulkResend {
		err = h.MayResend(ctx, actor, task)
	}
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		return reasonOf(refusal), nil
	}
	if err != nil || kind == models.BulkCancel {
		return "", err
	}
	r := h.core.Read(ctx)
	switch {
	case task.Hold != "":
		return leftOutHeld, nil
	case task.ByToken:
		return leftOutDelegated, nil
	case task.ParentID != "":
		if parent, err := r.AnyTask(task.ParentID); parent == nil || parent.State.Final() {
			return leftOutOrphan, err
		}
	}
	worker, err := h.core.FindIdentity(r, task.Worker)
	if err != nil {
		return "", err
	}
	if worker.IsSensitive(task.Skill) {
		return leftOutSensitive, nil
	}
	earlier, err := r.EarlierMessage(task.ResendID(), *models.OriginOf(task.Requester, task.Worker, task.ResendID()))
	if earlier != nil {
		return leftOutResent, nil
	}
	return "", err
}

// bulkSample is how many of a bulk change's tasks its confirm page shows.
const bulkSample = 10

// BulkSample returns some tasks of a bulk change, from its oldest to its newest, as they are now.
func (h *Hub) BulkSample(ctx context.Context, actor models.Actor, in *models.BulkInput) (sample []*models.TaskView, err error) {
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil, err
	}
	seqs := in.TaskSeqs
	if len(seqs) > bulkSample {
		seqs = make([]int64, bulkSample)
		for n := range seqs {
			seqs[n] = in.TaskSeqs[n*(len(in.TaskSeqs)-1)/(bulkSample-1)]
		}
	}
	tasks, err := h.core.Read(ctx).TasksBySeq(scope, seqs)
	for _, task := range tasks {
		sample = append(sample, taskview.Bare(h.core, task))
	}
	return sample, err
}

// Bulk returns a bulk change that the person confirmed.
func (h *Hub) Bulk(ctx context.Context, actor models.Actor, id string) (*models.Bulk, error) {
	return ownBulk(h.core.Read(ctx), actor, id)
}

// StopBulk ends a bulk change that the person confirmed. What it has done stays done.
func (h *Hub) StopBulk(ctx context.Context, actor models.Actor, id string) error {
	return h.core.Write(ctx, actor, func(w *core.Write) error {
		b, err := ownBulk(&w.Reader, w.Actor, id)
		if err != nil || b.FinishedAt != 0 {
			return err
		}
		b.LeftOut.Add(leftOutStopped, b.Total-b.Handled)
		b.Handled = b.Total
		return saveBulk(w, b)
	})
}

func ownBulk(r *store.Reader, actor models.Actor, id string) (*models.Bulk, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	b, err := r.Bulk(id)
	if err == nil && (b == nil || b.AccountID != actor.Account.ID) {
		return nil, models.Errorf(models.NotFound, "this bulk change does not exist, or finished more than a week ago")
	}
	return b, err
}

// LatestBulk returns the newest bulk change that the person confirmed, or nil.
func (h *Hub) LatestBulk(ctx context.Context, actor models.Actor) (*models.Bulk, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	return h.core.Read(ctx).LatestBulk(actor.Account.ID)
}

// bulkOperation starts a bulk change, which a job then carries out. It is never held: each of its writes meets the gate.
type bulkOperation struct {
	id string
	in models.BulkInput
}

func (*bulkOperation) authorize(w *core.Write) error {
	if err := w.Actor.RequirePerson(); err != nil {
		return err
	}
	return w.Actor.Require(models.PermSend)
}

// findRepeat finds nothing: only a draft starts a bulk change, and that runs once.
func (*bulkOperation) findRepeat(*core.Write) (*outcome, error) { return nil, nil }

func (op *bulkOperation) propose(*core.Write) (proposal, error) {
	if len(op.in.TaskSeqs) == 0 {
		return proposal{}, models.Errorf(models.InvalidInput, "there is nothing to do: no task matches, or every one is left out")
	}
	return proposal{exempt: true}, nil
}

func (op *bulkOperation) apply(w *core.Write) error {
	b := &models.Bulk{
		ID: op.id, AccountID: w.Actor.Account.ID, Kind: op.in.Kind, Filter: op.in.Filter,
		Total: len(op.in.TaskSeqs), LeftOut: op.in.LeftOut, CreatedAt: w.Now,
	}
	w.Audit(models.AuditEntry{Action: models.AuditBulkStarted, Target: b.ID, Detail: fmt.Sprintf("%s %d tasks", b.Kind, b.Total)})
	return w.AddBulk(b, op.in.TaskSeqs)
}

func (op *bulkOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	return &Rehearsal{Intent: string(op.in.Kind)}, nil
}
