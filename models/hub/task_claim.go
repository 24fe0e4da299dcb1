package hub

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// ClaimInput asks for the next task.
type ClaimInput struct {
	WaitSeconds  float64 `json:"waitSeconds,omitzero"`
	LeaseSeconds int     `json:"leaseSeconds,omitzero"`
	// Token asks for the lease's task token.
	Token bool `json:"token,omitzero"`
}

func (in ClaimInput) leaseLength() (seconds int, err error) {
	if seconds = cmp.Or(in.LeaseSeconds, models.DefaultLeaseSeconds); seconds < 1 || seconds > models.MaxLeaseSeconds {
		return 0, models.Invalid("/leaseSeconds", "must be from 1 to %d", models.MaxLeaseSeconds)
	}
	return seconds, nil
}

// Claimed is a task and the lease on it.
type Claimed struct {
	Task  *models.TaskView `json:"task"`
	Lease models.Lease     `json:"lease"`
	// TraceContext names the span that the worker's own spans go below, if the task is in a trace.
	models.TraceContext
}

// Claim takes the next task in the actor's mailbox, waiting for one if asked
// to. It returns nil when there is none.
func (h *Hub) Claim(ctx context.Context, actor models.Actor, in ClaimInput) (*Claimed, error) {
	worker, err := actor.Acting(models.PermUpdate)
	if err != nil {
		return nil, err
	}
	seconds, err := in.leaseLength()
	if err != nil {
		return nil, err
	}
	if in.Token && (actor.Kind() != models.ActorKey || actor.Seal == "") {
		return nil, models.Invalid("/token", "only a claim that is made with a key can have a task token")
	}
	deadline, err := waitDeadline(in.WaitSeconds)
	if err != nil {
		return nil, err
	}
	if in.WaitSeconds > 0 {
		connection, err := h.core.Connect(actor)
		if err != nil {
			return nil, err
		}
		defer connection.Close()
	}
	defer h.core.KeepSeeingWorker(actor, worker)()
	guarded, release := h.Guard(ctx, actor)
	defer release()
	listener := h.core.Notifier.Listen(core.MailboxOf.Of(worker))
	defer listener.Close()

	request := claimRequest{worker: worker, seconds: seconds, token: in.Token}
	for {
		task, err := h.claimNext(guarded, actor, request, false)
		large, needsMemory := errors.AsType[largeTask](err)
		if needsMemory { // first, so that no lease runs down while its task waits to be loaded
			if err = h.reserve(guarded, actor, int64(large)); err == nil {
				task, err = h.claimNext(guarded, actor, request, true)
			}
		}
		switch {
		case err != nil:
			listener.Wake() // pass on the notification that this claim may have used
			return nil, err
		case task != nil:
			view, err := taskview.LoadFor(ctx, h.core, actor, task, models.WholeTask(nil))
			if err != nil {
				return nil, err
			}
			claimed := &Claimed{Task: view, Lease: task.Lease(), TraceContext: h.TraceOfWork(task)}
			if in.Token {
				claimed.Lease.Token = models.TaskTokenSecret(actor.Seal, task.LeaseID)
			}
			return claimed, nil
		case needsMemory: // it does not keep that memory through a wait
			return nil, nil
		}
		select {
		case <-listener.C:
		case <-deadline:
			return nil, nil
		case <-guarded.Done():
			return nil, context.Cause(guarded)
		}
	}
}

// errEmptyMailbox ends a claim without leaving a receipt.
var errEmptyMailbox = errors.New("the mailbox is empty")

// largeTask undoes the claim of a task of that size, for which there is no memory yet.
type largeTask int64

func (largeTask) Error() string { return "the task needs memory" }

// errOverBudget ends a claim whose next task must first be held back.
var errOverBudget = errors.New("the next task is past a budget")

// claimRequest is a checked ClaimInput.
type claimRequest struct {
	worker  string
	seconds int
	token   bool
}

// claimNext leases the next task that no budget holds back, or returns nil when there is none.
func (h *Hub) claimNext(ctx context.Context, actor models.Actor, request claimRequest, reserved bool) (*models.Task, error) {
	for {
		task, err := h.claimOnce(ctx, actor, request, reserved)
		switch {
		case errors.Is(err, errEmptyMailbox):
			return nil, nil
		case !errors.Is(err, errOverBudget):
			return task, err
		}
		if err := h.core.Write(ctx, actor, func(w *core.Write) error { return holdBackOverBudget(w, request.worker) }); err != nil {
			return nil, err
		}
	}
}

func (h *Hub) claimOnce(ctx context.Context, actor models.Actor, request claimRequest, reserved bool) (task *models.Task, err error) {
	scope := core.ScopeOf(actor, "claim", request.worker)
	if request.token {
		scope.Digest += " with a token"
	}
	err = h.core.Write(ctx, actor, func(w *core.Write) error {
		leaseID, err := core.Idempotent(w, scope, func() (_ string, err error) {
			if task, err = claim(w, request); err != nil {
				return "", err
			}
			return task.LeaseID, nil
		})
		if err == nil && task == nil {
			task, err = leasedTask(&w.Reader, request.worker, leaseID, w.Now)
		}
		if err == nil && !reserved && mustReserve(ctx, task.Size) {
			return largeTask(task.Size)
		}
		return err
	}, append(scope.Needs(actor), h.needNextTask(ctx, request.worker))...)
	return task, err
}

func claim(w *core.Write, request claimRequest) (*models.Task, error) {
	worker, err := w.Identity(request.worker)
	if err != nil {
		return nil, err
	}
	if worker == nil || worker.Paused {
		return nil, errEmptyMailbox
	}
	task, err := w.NextTask(worker.Handle, worker.Order, w.Now)
	if task == nil {
		return nil, cmp.Or(err, errEmptyMailbox)
	}
	if overrun, err := overrunOfClaim(w, worker, task); overrun != nil || err != nil {
		return nil, cmp.Or(err, errOverBudget)
	}
	if worker.Order == models.OrderFair {
		w.SaveTurn(task)
	}
	earlier, err := leaseKey(&w.Reader, task)
	if err != nil {
		return nil, err
	}
	e := newEdit(w, task)
	if e.unapproved = w.Actor.IsSupervised(); !e.unapproved && earlier != nil && earlier.Supervised {
		e.ForgiveAttempts(e.Attempt) // or a supervised key's lapses would help to fail the task
	}
	e.StartLease(request.seconds, w.Now)
	e.LeaseKeyID = w.Actor.KeyID()
	if request.token {
		e.TokenHash = models.Hash(models.TaskTokenSecret(w.Actor.Seal, e.LeaseID))
	}
	e.addStep(models.StepClaimed, fmt.Sprintf("Leased for %d s.", request.seconds))
	return task, e.save(models.EventSentTaskUpdated)
}
