package accounts

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"time"

	"github.com/alexedwards/scs/v2"

	"parley/models"
	"parley/models/internal/core"
)

// proofLife is how long a sign-in, or a password or passkey given again, counts as recent.
const proofLife = 10 * time.Minute

// Sessions keeps browser sessions in the database, under the hash of their
// token. It is a store for scs.
type Sessions struct{ core *core.Core }

// Sessions returns the hub's session store.
func (p *Part) Sessions() Sessions { return Sessions{p.core} }

// Find returns a session's data.
func (s Sessions) Find(token string) (data []byte, found bool, err error) {
	session, err := s.core.Read(context.Background()).Session(models.Hash(token), s.core.Now())
	if err != nil {
		return nil, false, err
	}
	if session == nil {
		return nil, false, nil
	}
	return session.Data, true, nil
}

// Commit stores a session.
func (s Sessions) Commit(token string, data []byte, expiry time.Time) error {
	session := &models.Session{Hash: models.Hash(token), Data: data, ExpiresAt: models.TimeOf(expiry), AccountID: decodeSession(data).accountID}
	return s.core.WriteAsHub(context.Background(), func(w *core.Write) error { return w.SaveSession(session) })
}

// Delete ends a session.
func (s Sessions) Delete(token string) error {
	return s.core.WriteAsHub(context.Background(), func(w *core.Write) error { return w.EndSession(models.Hash(token)) })
}

// sessionValues are those that the dashboard put in a session at its sign-in.
type sessionValues struct {
	accountID, userAgent, address string
	epoch, provedAt               int64
}

func decodeSession(data []byte) (v sessionValues) {
	_, values, _ := scs.GobCodec{}.Decode(data) // a damaged session is nobody's
	v.accountID, _ = values[models.SessionAccountKey].(string)
	v.userAgent, _ = values[models.SessionBrowserKey].(string)
	v.address, _ = values[models.SessionAddressKey].(string)
	v.epoch, _ = values[models.SessionEpochKey].(int64)
	v.provedAt, _ = values[models.SessionProvedKey].(int64)
	return v
}

func (v sessionValues) signsIn(account *models.Account) bool {
	return v.accountID == account.ID && v.epoch == account.SessionEpoch
}

// OwnSessions returns a person's sessions: the one that asks, and then the newest first.
func (p *Part) OwnSessions(ctx context.Context, actor models.Actor) (own []models.OwnSession, err error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	sessions, err := p.core.Read(ctx).PossibleSessions(actor.Account.ID, p.core.Now())
	for _, s := range sessions {
		v := decodeSession(s.Data)
		if !v.signsIn(actor.Account) {
			continue
		}
		session := models.OwnSession{ID: s.Hash, BeganAt: s.ExpiresAt.Add(-models.SessionLife), UserAgent: v.userAgent, Address: v.address, Current: s.Hash == actor.Session}
		if session.Current {
			own = slices.Insert(own, 0, session)
		} else {
			own = append(own, session)
		}
	}
	return own, err
}

// EndSession ends one of the person's own sessions. Any other id counts as one that has ended.
func (p *Part) EndSession(ctx context.Context, actor models.Actor, id string) error {
	if err := actor.RequirePerson(); err != nil {
		return err
	}
	return p.core.Write(ctx, actor, func(w *core.Write) error {
		session, err := w.Session(id, w.Now)
		if err != nil || session == nil {
			return err
		}
		v := decodeSession(session.Data)
		if !v.signsIn(w.Actor.Account) {
			return nil
		}
		w.Audit(models.AuditEntry{Action: models.AuditSessionEnded, Target: w.Actor.Account.Email, Detail: "one that began at " + cmp.Or(v.address, "an unknown address")})
		return w.EndSession(id)
	})
}

// endingBatch is how many sessions one write ends.
const endingBatch = 500

// EndOtherSessions ends every session of the person but the one that asks.
func (p *Part) EndOtherSessions(ctx context.Context, actor models.Actor) error {
	own, err := p.OwnSessions(ctx, actor)
	if err != nil {
		return err
	}
	var others []string
	for _, session := range own {
		if !session.Current {
			others = append(others, session.ID)
		}
	}
	for batch := range slices.Chunk(others, endingBatch) {
		err := p.core.Write(ctx, actor, func(w *core.Write) error {
			w.Audit(models.AuditEntry{Action: models.AuditSessionEnded, Target: w.Actor.Account.Email, Detail: fmt.Sprintf("all others: %d", len(batch))})
			return w.EndSessions(batch)
		})
		if err != nil {
			return err
		}
	}
	return nil
}

// HasRecentProof reports whether the person has signed in, or given their password or a passkey, in the last minutes.
func (p *Part) HasRecentProof(ctx context.Context, actor models.Actor) (bool, error) {
	now := p.core.Now()
	session, err := p.core.Read(ctx).Session(actor.Session, now)
	if err != nil || session == nil {
		return false, err
	}
	return now.Sub(models.Time(decodeSession(session.Data).provedAt)) < proofLife, nil
}

func (p *Part) requireRecentProof(ctx context.Context, actor models.Actor) error {
	recent, err := p.HasRecentProof(ctx, actor)
	if err == nil && !recent {
		return models.Errorf(models.Forbidden, "you signed in too long ago for this; open your account page again, and confirm that it is you")
	}
	return err
}

// ProveWithPassword checks the password of a person who is signed in.
func (p *Part) ProveWithPassword(ctx context.Context, actor models.Actor, password string) error {
	return p.checkPassword(ctx, actor, password, models.Invalid("/password", "this is not your password"))
}
