package core

import (
	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/store"
)

// IdempotencyScope describes a write to the check for repeats.
type IdempotencyScope struct {
	// Name says whose write of what kind it is. An idempotency key counts only within one name.
	// Receipts are stored under it, so a released name never changes.
	Name string
	// Digest fingerprints the request.
	Digest string
	// TaskSeq, when set, keeps the receipt for as long as that task.
	TaskSeq int64
}

// ScopeOf describes a write that belongs to the actor's credential.
func (w *Write) ScopeOf(kind string, input any) IdempotencyScope {
	return ScopeOf(w.Actor, kind, input)
}

// ScopeOf is Write.ScopeOf for a large input, whose digest is better made before the write.
func ScopeOf(actor models.Actor, kind string, input any) IdempotencyScope {
	if actor.IdempotencyKey == "" {
		return IdempotencyScope{}
	}
	return IdempotencyScope{Name: actor.ID() + " " + kind, Digest: models.Digest(input)}
}

// RepeatHash names the write by the actor's idempotency key, or is "" without one.
func (w *Write) RepeatHash(scope IdempotencyScope) string { return scope.repeatHash(w.Actor) }

func (scope IdempotencyScope) repeatHash(actor models.Actor) string {
	if actor.IdempotencyKey == "" {
		return ""
	}
	return models.Hash(scope.Name + "\n" + actor.IdempotencyKey)
}

// Needs returns what finding a repeat of the actor's write reads: its receipt, and its approval in case it was held.
func (scope IdempotencyScope) Needs(actor models.Actor) []store.Need {
	hash := scope.repeatHash(actor)
	if hash == "" {
		return nil
	}
	return []store.Need{store.NeedReceipt(hash), store.NeedLatestApproval(hash)}
}

// KeyReused is the refusal of an idempotency key that came with other content before.
func (w *Write) KeyReused() error {
	return models.Errorf(models.MessageConflict, "the idempotency key %s was used for a different request; give a new request a new key", models.Quote(w.Actor.IdempotencyKey))
}

// FindReceipt reports whether the write has run before, and if so decodes its result.
func (w *Write) FindReceipt(scope IdempotencyScope, result any) (found bool, err error) {
	if w.Actor.IdempotencyKey == "" {
		return false, nil
	}
	earlier, err := w.Receipt(w.RepeatHash(scope))
	switch {
	case err != nil:
		return false, err
	case earlier == nil:
		return false, nil
	case earlier.Digest != scope.Digest:
		return false, w.KeyReused()
	}
	return true, json.Unmarshal([]byte(earlier.Result), result)
}

// SaveReceipt stores the result of a write that has an idempotency key. It should be small, hold no secret and have JSON tags.
func (w *Write) SaveReceipt(scope IdempotencyScope, result any) error {
	if w.Actor.IdempotencyKey == "" {
		return nil
	}
	text, err := Encode(result)
	if err != nil {
		return err
	}
	return w.AddReceipt(&models.Receipt{Hash: w.RepeatHash(scope), Digest: scope.Digest, Result: text, TaskSeq: scope.TaskSeq, CreatedAt: w.Now})
}

// Idempotent runs fn, unless the write has run before; then it returns the earlier result.
func Idempotent[T any](w *Write, scope IdempotencyScope, fn func() (T, error)) (result T, err error) {
	if found, err := w.FindReceipt(scope, &result); found || err != nil {
		return result, err
	}
	if result, err = fn(); err != nil {
		return result, err
	}
	return result, w.SaveReceipt(scope, result)
}

// Once is Idempotent for a write that has no result.
func Once(w *Write, scope IdempotencyScope, fn func() error) error {
	_, err := Idempotent(w, scope, func() (struct{}, error) { return struct{}{}, fn() })
	return err
}

// Encode returns a value as the JSON text of a column.
func Encode(value any) (string, error) {
	text, err := json.Marshal(value)
	return string(text), err
}
