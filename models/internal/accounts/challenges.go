package accounts

import (
	"context"
	"time"

	"parley/models"
	"parley/models/internal/core"
)

// challengeLife is how long a person has to answer their authenticator, or to sign in at the provider.
const challengeLife = 15 * time.Minute

// addChallenge keeps data in the database, so that any hub can finish what this one began.
func addChallenge(w *core.Write, owner, secret string, data []byte) error {
	challenge := &models.Challenge{Hash: models.Hash(secret), Owner: owner, Data: data, ExpiresAt: w.Now.Add(challengeLife)}
	return w.AddChallenge(challenge, w.Core.Limits().PendingSignIns)
}

// takeChallenge returns what addChallenge kept, or nil. It is a write of its own, so that a wrong answer uses the challenge up too.
func (p *Part) takeChallenge(ctx context.Context, actor models.Actor, secret string) (data []byte, err error) {
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		data, err = w.TakeChallenge(models.Hash(secret), w.Now)
		return err
	})
	return data, err
}
