package core

import (
	"cmp"
	"context"
	"errors"

	"parley/models"
	"parley/models/internal/store"
)

// Write is one request's turn in the single write path. Its fields do not change while it runs.
type Write struct {
	*store.Tx
	Core  *Core
	Actor models.Actor
	Now   models.Time
	// approvalID goes on the audit entries of a write that a person approved.
	approvalID string
}

// Write runs fn for an actor whose credential is checked again inside the
// transaction, and returns once the change is durable. needs are what fn is likely to read.
func (c *Core) Write(ctx context.Context, actor models.Actor, fn func(*Write) error, needs ...store.Need) error {
	if err := actor.CheckResumed(); err != nil {
		return err
	}
	if actor.Kind() == models.ActorToken {
		needs = append(needs, store.NeedTask(actor.Token.Task.ID))
	}
	return c.write(ctx, actor.Caller(), actor, fn, needs...)
}

func (c *Core) write(ctx context.Context, caller string, actor models.Actor, fn func(*Write) error, needs ...store.Need) error {
	err := c.Store.WriteFor(ctx, caller, func(tx *store.Tx) error {
		w, err := Write{Tx: tx, Core: c, Now: tx.Began}.As(actor, "")
		if err != nil {
			return err
		}
		return fn(w)
	}, needs...)
	c.NoteFailure(err)
	return err
}

// AdminWrite is Write for an actor who must be an admin.
func (c *Core) AdminWrite(ctx context.Context, actor models.Actor, fn func(*Write) error) error {
	return c.Write(ctx, actor, func(w *Write) error {
		if err := w.Actor.Require(models.PermAdmin); err != nil {
			return err
		}
		return fn(w)
	})
}

// WriteAsHub is Write for what the hub does by itself.
func (c *Core) WriteAsHub(ctx context.Context, fn func(*Write) error) error {
	return c.Write(ctx, models.Actor{}, fn)
}

// WriteAsHubFor is WriteAsHub for work that takes the writer's time from a share of its own, and so delays none of the hub's other work.
func (c *Core) WriteAsHubFor(ctx context.Context, share string, fn func(*Write) error) error {
	return c.write(ctx, share, models.Actor{}, fn)
}

// As returns a write in the same transaction for another actor, whose request an approval lets through.
func (w Write) As(actor models.Actor, approvalID string) (_ *Write, err error) {
	w.approvalID = approvalID
	w.Actor, err = RevalidateActor(&w.Reader, actor, w.Now)
	if w.Actor.Kind() == models.ActorToken && w.Actor.Token.Task.Lapsed(w.Now) { // only a write can tell, since it restarts the leases after downtime
		err = models.TaskTokenEnded()
	}
	return &w, err
}

var errDryRun = errors.New("a dry run keeps nothing")

// DryRun runs fn as Write does, and then undoes it.
func (c *Core) DryRun(ctx context.Context, actor models.Actor, fn func(*Write) error) error {
	err := c.Write(ctx, actor, func(w *Write) error { return cmp.Or(fn(w), errDryRun) })
	if errors.Is(err, errDryRun) {
		return nil
	}
	return err
}

// UnknownKey is the refusal of a key that the hub does not have.
func UnknownKey() error {
	return models.Errorf(models.Unauthenticated, "this is not a key of this hub")
}

// RevalidateActor returns the actor with its credential as it is stored now, or why that no longer works.
func RevalidateActor(r *store.Reader, actor models.Actor, now models.Time) (_ models.Actor, err error) {
	switch actor.Kind() {
	case models.ActorKey:
		actor.Key, err = liveKey(r, actor.Key.ID, now)
	case models.ActorToken:
		actor.Token, err = FindTaskToken(r, actor.Token.Task.TokenHash, now)
	case models.ActorPerson:
		actor.Account, err = signedInAccount(r, actor, now)
	case models.ActorOperator, models.ActorMail, models.ActorAnonymous: // nothing is stored for these
	case models.ActorUnknown:
		err = models.KeyRequired()
	}
	if err != nil {
		return models.Actor{}, err
	}
	return actor, nil
}

// FindTaskToken returns the task token with that hash, unless its lease was ended or its key no longer works.
func FindTaskToken(r *store.Reader, hash string, now models.Time) (*models.TaskToken, error) {
	task, err := r.TaskByToken(hash)
	if err != nil {
		return nil, err
	}
	if task == nil {
		return nil, models.TaskTokenEnded()
	}
	key, err := liveKey(r, task.LeaseKeyID, now)
	return &models.TaskToken{Task: task, Key: key}, err
}

func liveKey(r *store.Reader, id string, now models.Time) (*models.Key, error) {
	key, err := r.Key(id)
	if err != nil {
		return nil, err
	}
	if key == nil {
		return nil, UnknownKey()
	}
	return key, key.CheckLive(now)
}

func signedInAccount(r *store.Reader, actor models.Actor, now models.Time) (*models.Account, error) {
	account, err := r.Account(actor.Account.ID)
	switch {
	case err != nil:
		return nil, err
	case account == nil || !account.CanSignIn():
		return nil, models.SignedOut()
	case actor.Session == "":
		return account, nil
	}
	session, err := r.Session(actor.Session, now)
	if err == nil && (session == nil || account.SessionEpoch != actor.Account.SessionEpoch) {
		return nil, models.SignedOut()
	}
	return account, err
}

// Audit appends to the audit trail, as part of the write. The time, the actor,
// the surface and the address are the write's. Call it where the change is
// made, so that a repeat leaves nothing, and give it no secret and no content.
func (w *Write) Audit(entry models.AuditEntry) { w.AuditAs(w.Actor, entry) }

// AuditAs is Audit on behalf of another actor. The zero actor is the hub itself.
func (w *Write) AuditAs(actor models.Actor, entry models.AuditEntry) {
	entry.At, entry.Actor, entry.ActorID, entry.Surface, entry.Address = w.Now, actor.Name(), actor.ID(), actor.Surface, actor.Address
	if actor.IsAnonymous() && actor.Surface == "" {
		entry.Actor = models.TheHub
	}
	entry.ApprovalID = cmp.Or(entry.ApprovalID, w.approvalID)
	w.AddAudit(&entry)
}

// NoteFailure counts a failure of the storage as downtime, after which the leases are restarted.
func (c *Core) NoteFailure(err error) {
	if err != nil && c.Store.Unavailable(err) {
		c.Store.NoteDowntime()
	}
}
