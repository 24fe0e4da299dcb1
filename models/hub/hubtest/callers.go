package hubtest

import (
	"sync"
	"time"

	"parley/models"
	"parley/models/hub"
)

// Password is the password of every account that AddAccount makes.
const Password = "correct horse battery"

// passwordHash is a real hash of Password, made once for all accounts.
var passwordHash = sync.OnceValues(func() (string, error) { return models.HashPassword(Password) })

func hashPassword(password string) (string, error) {
	if password == Password {
		return passwordHash()
	}
	return models.HashPassword(password)
}

// Visitor is a caller without a key.
func Visitor() models.Actor { return models.Actor{Surface: models.SurfaceA2A, Address: "192.0.2.1"} }

// AddIdentity makes an identity, with the settings of a patch if one is given.
func (f *Fixture) AddIdentity(handle string, patch ...models.SettingsPatch) *models.Identity {
	f.t.Helper()
	in := hub.IdentityInput{Handle: handle}
	if len(patch) > 0 {
		in.SettingsPatch = patch[0]
	}
	identity, err := f.CreateIdentity(f.t.Context(), models.Operator(), in)
	f.check("create identity "+handle, err)
	return identity
}

// Configure changes an identity's settings, as the operator.
func (f *Fixture) Configure(handle string, patch models.SettingsPatch) *models.Identity {
	f.t.Helper()
	identity, err := f.UpdateIdentity(f.t.Context(), models.Operator(), models.SettingsInput{Handle: handle, Patch: patch})
	f.check("configure "+handle, err)
	return identity
}

// AddSecret makes a key and returns its secret.
func (f *Fixture) AddSecret(in models.KeyInput) string {
	f.t.Helper()
	issued, err := f.CreateKey(f.t.Context(), models.Operator(), in)
	f.check("create key", err)
	return issued.Secret
}

// AddKey makes a key and returns its actor.
func (f *Fixture) AddKey(in models.KeyInput) models.Actor {
	f.t.Helper()
	actor, err := f.Authenticate(f.t.Context(), f.AddSecret(in))
	f.check("authenticate", err)
	actor.Surface = models.SurfaceAPI
	return actor
}

// AddAgent makes an identity and a key for it, and returns the key's actor.
func (f *Fixture) AddAgent(handle string, patch ...models.SettingsPatch) models.Actor {
	f.t.Helper()
	f.AddIdentity(handle, patch...)
	return f.AddKey(models.KeyInput{Identities: []string{handle}})
}

// AddAccount makes an account with Password and a session, and returns its actor.
func (f *Fixture) AddAccount(email string, role models.AccountRole, identities ...string) models.Actor {
	f.t.Helper()
	in := models.AccountInput{Email: email, Password: Password, Role: role, Identities: identities}
	account, err := f.CreateAccount(f.t.Context(), models.Operator(), in)
	f.check("create account "+email, err)
	token := SessionToken(email)
	f.check("store session", f.Sessions().Commit(token, []byte(account.ID), f.Now().Add(365*24*time.Hour).Std()))
	actor, err := f.SignedIn(f.t.Context(), account.ID, account.SessionEpoch, token)
	f.check("sign in "+email, err)
	return actor
}

// SessionToken is the token of the session that AddAccount made for an address.
func SessionToken(email string) string { return "session of " + email }

// As returns the actor acting as one of its identities.
func As(actor models.Actor, handle string) models.Actor {
	actor.As = handle
	return actor
}

// Idempotent returns the actor with an idempotency key.
func Idempotent(actor models.Actor, key string) models.Actor {
	actor.IdempotencyKey = key
	return actor
}
