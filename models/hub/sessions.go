package hub

import (
	"context"
	"errors"
	"time"

	"parley/models"
)

// Sessions keeps browser sessions in the database, under the hash of their
// token. It is a store for scs.
type Sessions struct{ hub *Hub }

// Sessions returns the hub's session store.
func (h *Hub) Sessions() Sessions { return Sessions{h} }

// Find returns a session's data.
func (s Sessions) Find(token string) (data []byte, found bool, err error) {
	session, err := s.hub.store.Read().Session(models.Hash(token), s.hub.Now())
	if session == nil {
		return nil, false, err
	}
	return session.Data, true, err
}

// Commit stores a session.
func (s Sessions) Commit(token string, data []byte, expiry time.Time) error {
	return s.hub.write(context.Background(), models.Actor{}, func(w *write) error {
		return w.SaveSession(&models.Session{Hash: models.Hash(token), Data: data, ExpiresAt: models.TimeOf(expiry)})
	})
}

// Delete ends a session.
func (s Sessions) Delete(token string) error {
	return s.hub.write(context.Background(), models.Actor{}, func(w *write) error { return w.EndSession(models.Hash(token)) })
}

// SignOut ends the actor's session.
func (h *Hub) SignOut(ctx context.Context, actor models.Actor) error {
	err := h.write(ctx, actor, func(w *write) error {
		return errors.Join(w.EndSession(actor.Session), w.audit(models.AuditEntry{Action: models.AuditSignedOut}))
	})
	if models.CodeOf(err) == models.Unauthenticated { // it has ended already
		return nil
	}
	return err
}
