package accounts

import (
	"context"
	"encoding/json" // which the WebAuthn library's types are written for
	"errors"
	"net/url"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// longestAnswer bounds what a browser sends for a passkey. One with a chain of certificates has a few KiB.
const longestAnswer = 64 << 10

// PasskeyOrigin is the origin at which passkeys work, or "".
func (p *Part) PasskeyOrigin() string { return models.PasskeyOrigin(p.core.URL("")) }

func (p *Part) relyingParty() (*webauthn.WebAuthn, error) {
	origin, err := url.Parse(p.PasskeyOrigin())
	if err != nil || origin.Host == "" {
		return nil, models.Errorf(models.Forbidden, "this hub has no passkeys, since its --public-url is not an https address with a domain name")
	}
	return webauthn.New(&webauthn.Config{
		RPID: origin.Hostname(), RPDisplayName: "Parley", RPOrigins: []string{origin.String()},
		AuthenticatorSelection: protocol.AuthenticatorSelection{
			ResidentKey: protocol.ResidentKeyRequirementRequired, RequireResidentKey: new(true), UserVerification: protocol.VerificationRequired,
		},
		// Password managers add outputs of their own, and the hub reads none.
		ExtensionsUnsolicitedOutputPolicy: protocol.UnsolicitedOutputPolicyIgnore,
	})
}

// passkeyUser is an account as the WebAuthn library takes it.
type passkeyUser struct {
	account     *models.Account
	credentials []webauthn.Credential
}

func (u passkeyUser) WebAuthnID() []byte                         { return []byte(u.account.ID) }
func (u passkeyUser) WebAuthnName() string                       { return u.account.Email }
func (u passkeyUser) WebAuthnDisplayName() string                { return u.account.Email }
func (u passkeyUser) WebAuthnCredentials() []webauthn.Credential { return u.credentials }

func loadPasskeyUser(r *store.Reader, account *models.Account) (passkeyUser, error) {
	passkeys, err := r.Passkeys(account.ID)
	user := passkeyUser{account, make([]webauthn.Credential, len(passkeys))}
	for n, passkey := range passkeys {
		if err := json.Unmarshal([]byte(passkey.Credential), &user.credentials[n]); err != nil {
			return user, err
		}
	}
	return user, err
}

// PasskeyChallenge returns the options for the browser's navigator.credentials, as JSON.
// The answer works once, for that use, and in the actor's session. Adding a passkey takes recent proof.
func (p *Part) PasskeyChallenge(ctx context.Context, actor models.Actor, use models.PasskeyUse) (models.JSON, error) {
	options, session, err := p.beginCeremony(ctx, actor, use)
	if err != nil {
		return nil, err
	}
	data, err := json.Marshal(session)
	if err != nil {
		return nil, err
	}
	err = p.core.Write(ctx, actor, func(w *core.Write) error {
		return addChallenge(w, actor.Caller(), passkeySecret(actor, use, session.Challenge), data)
	})
	if err != nil {
		return nil, err
	}
	return json.Marshal(options)
}

func (p *Part) beginCeremony(ctx context.Context, actor models.Actor, use models.PasskeyUse) (options any, session *webauthn.SessionData, err error) {
	party, err := p.relyingParty()
	if err != nil {
		return nil, nil, err
	}
	if use == models.PasskeyToSignIn {
		return party.BeginDiscoverableLogin()
	}
	if err := actor.RequirePerson(); err != nil {
		return nil, nil, err
	}
	user, err := loadPasskeyUser(p.core.Read(ctx), actor.Account)
	switch {
	case err != nil:
		return nil, nil, err
	case use != models.PasskeyToAdd && len(user.credentials) == 0:
		return nil, nil, models.Errorf(models.NotFound, "you have no passkey; add one on your account page")
	case use != models.PasskeyToAdd:
		return party.BeginLogin(user)
	}
	if err := p.requireRecentProof(ctx, actor); err != nil {
		return nil, nil, err
	}
	if err := p.core.Limits().CheckPasskeys(len(user.credentials) + 1); err != nil {
		return nil, nil, err
	}
	return party.BeginRegistration(user, webauthn.WithExclusions(webauthn.Credentials(user.credentials).CredentialDescriptors()))
}

func passkeySecret(actor models.Actor, use models.PasskeyUse, challenge string) string {
	return "passkey " + models.Hash(string(use)) + " " + actor.Session + " " + challenge
}

// takeCeremony uses up the challenge that an answer names.
func (p *Part) takeCeremony(ctx context.Context, actor models.Actor, use models.PasskeyUse, challenge string) (party *webauthn.WebAuthn, session webauthn.SessionData, err error) {
	if party, err = p.relyingParty(); err != nil {
		return nil, session, err
	}
	data, err := p.takeChallenge(ctx, actor, passkeySecret(actor, use, challenge))
	if err != nil {
		return nil, session, err
	}
	if data == nil {
		return nil, session, models.Errorf(models.Forbidden, "this answer of your passkey came too late, was already used, or was for something else; try again")
	}
	err = json.Unmarshal(data, &session)
	return party, session, err
}

// parseAnswer reads what the browser sent with one of the library's parsers.
func parseAnswer[T any](answer string, parse func([]byte) (*T, error)) (*T, error) {
	if len(answer) > longestAnswer {
		return nil, badAnswer(errors.New("it is too long"))
	}
	parsed, err := parse([]byte(answer))
	if err != nil {
		return nil, badAnswer(err)
	}
	return parsed, nil
}

func badAnswer(err error) error {
	return models.Errorf(models.Forbidden, "the answer of your passkey was not accepted (%s)", models.Shorten(err.Error(), 200))
}
