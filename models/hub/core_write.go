package hub

import (
	"cmp"
	"context"
	"errors"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/store"
)

// write is one request's turn in the single write path.
type write struct {
	*store.Tx
	hub   *Hub
	actor models.Actor
	now   models.Time

	// approved is the approval whose write this is, now running.
	approved *models.Approval
	// stopped is the approval that answers this write in its place. What the
	// write stored, that approval included, is still committed.
	stopped *models.Approval
	// rules are the standing rules that let this write through.
	rules []*models.Rule
}

// write runs fn for an actor whose credential is checked again inside the
// transaction, and returns once the change is durable.
func (h *Hub) write(ctx context.Context, actor models.Actor, fn func(*write) error) error {
	if err := h.resume(ctx); err != nil {
		return err
	}
	return h.noteOutage(h.store.Write(ctx, func(tx *store.Tx) (err error) {
		w := &write{Tx: tx, hub: h, now: h.Now()}
		if w.actor, err = current(&tx.Reader, actor, w.now); err != nil {
			return err
		}
		return fn(w)
	}))
}

// errRehearsed undoes a write that was run only to see whether it would work.
var errRehearsed = errors.New("rehearsed")

// rehearse runs fn as write does and keeps nothing.
func (h *Hub) rehearse(ctx context.Context, actor models.Actor, fn func(*write) error) error {
	err := h.write(ctx, actor, func(w *write) error {
		if err := fn(w); err != nil {
			return err
		}
		return errRehearsed
	})
	if errors.Is(err, errRehearsed) {
		return nil
	}
	return err
}

// current returns the actor with its credential as it is stored now, or why that no longer works.
func current(r *store.Reader, actor models.Actor, now models.Time) (_ models.Actor, err error) {
	switch {
	case actor.Key != nil:
		if actor.Key, err = r.Key(actor.Key.ID); err != nil {
			return actor, err
		}
		if actor.Key == nil {
			return actor, errUnknownKey()
		}
		return actor, actor.Key.CheckLive(now)
	case actor.Account != nil:
		epoch := actor.Account.SessionEpoch
		if actor.Account, err = r.Account(actor.Account.ID); err != nil {
			return actor, err
		}
		if actor.Account == nil || actor.Account.DisabledAt != 0 || actor.Session != "" && actor.Account.SessionEpoch != epoch {
			return actor, errSignedOut()
		}
		if actor.Session != "" {
			if session, err := r.Session(actor.Session, now); session == nil {
				return actor, cmp.Or(err, errSignedOut())
			}
		}
	}
	return actor, nil
}

// emit appends an event, and queues it for the webhooks that want it.
func (w *write) emit(event models.Event) error {
	event.ID, event.OccurredAt = models.NewID("evt", w.now), w.now
	if err := w.AddEvent(&event); err != nil {
		return err
	}
	return w.queueWebhooks(&event)
}

// repeatable describes a write to the idempotency check.
type repeatable struct {
	// scope says whose write of what kind it is. Keys count only within a scope.
	scope string
	// digest fingerprints the request.
	digest string
	// task, when set, keeps the receipt for as long as that task.
	task *models.Task
	// holdable says that the write may be waiting as an approval, or have run as one.
	holdable bool
}

// repeatHash names the write by the actor's idempotency key, or is "" without one.
func (w *write) repeatHash(request repeatable) string {
	if w.actor.IdempotencyKey == "" {
		return ""
	}
	return models.Hash(request.scope + "\n" + w.actor.IdempotencyKey)
}

// once runs fn unless the actor's idempotency key was used for this write
// before; then it returns the earlier result. The result is stored, so it
// should be small and hold no secret.
func once[T any](w *write, request repeatable, fn func() (T, error)) (result T, err error) {
	key := w.actor.IdempotencyKey
	if key == "" {
		return fn()
	}
	receipt := models.Receipt{Hash: w.repeatHash(request), Digest: request.digest, CreatedAt: w.now}
	conflict := func() error {
		return models.Errorf(models.MessageConflict, "the idempotency key %s was used for a different request; give a new request a new key", models.Quote(key))
	}
	earlier, err := w.Receipt(receipt.Hash)
	switch {
	case err != nil:
		return result, err
	case earlier != nil && earlier.Digest != request.digest:
		return result, conflict()
	case earlier != nil:
		err = json.Unmarshal([]byte(earlier.Result), &result)
		return result, err
	case request.holdable:
		if held, err := w.earlierApproval(receipt.Hash, request.digest, conflict); held != nil || err != nil {
			return result, err
		}
	}
	if result, err = fn(); err != nil || w.stopped != nil {
		return result, err
	}
	if receipt.Result, err = encode(result); err != nil {
		return result, err
	}
	if request.task != nil {
		receipt.TaskSeq = request.task.Seq
	}
	return result, w.AddReceipt(&receipt)
}

// request describes a write that belongs to the actor's credential.
func (w *write) request(kind string, input any) repeatable {
	if w.actor.IdempotencyKey == "" {
		return repeatable{}
	}
	return repeatable{scope: w.actor.ID() + " " + kind, digest: models.Digest(input)}
}

func encode(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}

// audit appends to the audit trail, as part of the write. The time, the actor,
// the surface and the address are the write's. Call it where the change is
// made, so that a repeat leaves nothing, and give it no secret and no content.
func (w *write) audit(entry models.AuditEntry) error { return w.auditAs(w.actor, entry) }

// auditAs is audit on behalf of another actor. The zero actor is the hub itself.
func (w *write) auditAs(actor models.Actor, entry models.AuditEntry) error {
	entry.At, entry.Actor, entry.ActorID, entry.Surface, entry.Address = w.now, actor.Name(), actor.ID(), actor.Surface, actor.Address
	if actor.IsAnonymous() && actor.Surface == "" {
		entry.Actor = models.TheHub
	}
	if w.approved != nil {
		entry.ApprovalID = cmp.Or(entry.ApprovalID, w.approved.ID)
	}
	w.AddAudit(&entry)
	return nil
}

// longPause between two ticks means that the process or the machine was suspended.
const longPause = 10 * time.Second

// noteOutage remembers a failure of the storage, during which no worker could renew its lease.
func (h *Hub) noteOutage(err error) error {
	if err != nil && h.store.Unavailable(err) {
		h.wasDown.Store(true)
	}
	return err
}

// resume lets every lease run afresh if the hub has been down, before anything
// may count one as lapsed. It fails for as long as the storage takes no write.
func (h *Hub) resume(ctx context.Context) error {
	if !h.wasDown.Load() {
		return nil
	}
	err := h.store.Write(ctx, func(tx *store.Tx) error { return tx.RestartLeases(h.Now()) })
	if err == nil {
		h.wasDown.Store(false)
	}
	return err
}

func (w *write) addStep(step *models.Step) error {
	w.AddStep(step)
	return nil
}
