package hubtest

import (
	"crypto/rand"

	"github.com/alexedwards/scs/v2"

	"parley/models"
)

// StartSession stores a session as the dashboard does after a sign-in, and returns its actor.
func (f *Fixture) StartSession(account *models.Account) models.Actor {
	f.t.Helper()
	token, expiry := rand.Text(), f.Now().Add(models.SessionLife).Std()
	data, err := scs.GobCodec{}.Encode(expiry, map[string]any{
		models.SessionAccountKey: account.ID, models.SessionEpochKey: account.SessionEpoch, models.SessionProvedKey: int64(f.Now()),
	})
	f.check("encode a session", err)
	f.check("store a session", f.Sessions().Commit(token, data, expiry))
	actor, err := f.SignedIn(f.t.Context(), account.ID, account.SessionEpoch, token)
	f.check("sign in "+account.Email, err)
	return actor
}
