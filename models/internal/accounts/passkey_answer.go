package accounts

import (
	"context"
	"encoding/json" // which the WebAuthn library's types are written for

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/webauthn"

	"parley/models"
	"parley/models/internal/core"
)

// AddPasskey stores the passkey that a browser made for a PasskeyToAdd challenge. Adding it again changes nothing.
func (p *Part) AddPasskey(ctx context.Context, actor models.Actor, name, answer string) error {
	if err := actor.RequirePerson(); err != nil {
		return err
	}
	parsed, err := parseAnswer(answer, protocol.ParseCredentialCreationResponseBytes)
	if err != nil {
		return err
	}
	passkey := &models.Passkey{
		ID: models.NewID("psk", p.core.Now()), AccountID: actor.Account.ID, CreatedAt: p.core.Now(),
		CredentialHash: models.Hash(parsed.Response.AttestationObject.AuthData.AttData.CredentialID),
	}
	if err := passkey.Rename(name); err != nil {
		return err
	}
	if stored, err := p.core.Read(ctx).PasskeyByCredential(passkey.CredentialHash); err != nil || stored != nil && stored.AccountID == passkey.AccountID {
		return err
	}
	party, session, err := p.takeCeremony(ctx, actor, models.PasskeyToAdd, parsed.Response.CollectedClientData.Challenge)
	if err != nil {
		return err
	}
	credential, err := party.CreateCredential(passkeyUser{account: actor.Account}, session, parsed)
	if err != nil {
		return badAnswer(err)
	}
	return p.core.Write(ctx, actor, func(w *core.Write) error { return addPasskey(w, passkey, credential) })
}

func addPasskey(w *core.Write, passkey *models.Passkey, credential *webauthn.Credential) error {
	taken, err := w.PasskeyByCredential(passkey.CredentialHash)
	if err != nil {
		return err
	}
	if taken != nil {
		return models.Errorf(models.AlreadyExists, "this passkey already belongs to an account")
	}
	own, err := w.Passkeys(passkey.AccountID)
	if err != nil {
		return err
	}
	if err := w.Core.Limits().CheckPasskeys(len(own) + 1); err != nil {
		return err
	}
	auditAccount(w, w.Actor.Account, models.AuditPasskeyAdded, models.ChangeOf("name", nil, passkey.Name))
	return saveCredential(w, passkey, credential)
}

func saveCredential(w *core.Write, passkey *models.Passkey, credential *webauthn.Credential) error {
	text, err := json.Marshal(credential)
	if err != nil {
		return err
	}
	passkey.Credential = string(text)
	return w.SavePasskey(passkey)
}

// SignInWithPasskey checks the answer to a PasskeyToSignIn challenge. Failures are throttled as wrong passwords are.
func (p *Part) SignInWithPasskey(ctx context.Context, visitor models.Actor, answer string) (*models.Account, error) {
	parsed, err := parseAnswer(answer, protocol.ParseCredentialRequestResponseBytes)
	if err != nil {
		return nil, err
	}
	succeeded, err := p.signIns.Attempt("passkey "+parsed.ID, visitor.Address, p.core.Now())
	if err != nil {
		return nil, err
	}
	account, refused := p.verifyPasskey(ctx, visitor, models.PasskeyToSignIn, parsed)
	if refused == nil {
		refused = account.CheckOwnSignIn()
	}
	if refused == nil && !account.CanSignIn() {
		refused = models.Errorf(models.Forbidden, "this account cannot sign in; ask an admin")
	}
	if refused != nil && models.CodeOf(refused) != models.Forbidden {
		return nil, refused
	}
	entry := models.AuditEntry{Action: models.AuditSignInFailed, Detail: "with a passkey"}
	if refused == nil {
		entry.Action, visitor.Account = models.AuditSignedIn, account
	} else if account != nil {
		entry.Target = account.Email
	}
	if err := p.writeAudit(ctx, visitor, entry); err != nil {
		return nil, err
	}
	if refused != nil {
		return nil, refused
	}
	succeeded()
	return account, nil
}

// CheckPasskey checks that one of the signed-in person's passkeys answered a challenge for that use.
func (p *Part) CheckPasskey(ctx context.Context, actor models.Actor, use models.PasskeyUse, answer string) error {
	if err := actor.RequirePerson(); err != nil {
		return err
	}
	parsed, err := parseAnswer(answer, protocol.ParseCredentialRequestResponseBytes)
	if err != nil {
		return err
	}
	account, err := p.verifyPasskey(ctx, actor, use, parsed)
	if err == nil && account.ID != actor.Account.ID {
		return unknownPasskey()
	}
	return err
}

// ChangePasswordWithPasskey is ChangePassword with a passkey in place of the present password.
func (p *Part) ChangePasswordWithPasskey(ctx context.Context, actor models.Actor, answer, password string) (*models.Account, error) {
	if err := p.CheckPasskey(ctx, actor, models.PasskeyToChangePassword, answer); err != nil {
		return nil, err
	}
	return p.replaceOwnPassword(ctx, actor, password)
}

func unknownPasskey() error {
	return models.Errorf(models.Forbidden, "this passkey is not known here; it may have been removed")
}

// verifyPasskey checks an answer and records the use. It returns the passkey's account, if it has one, even with a refusal.
func (p *Part) verifyPasskey(ctx context.Context, actor models.Actor, use models.PasskeyUse, parsed *protocol.ParsedCredentialAssertionData) (*models.Account, error) {
	party, session, err := p.takeCeremony(ctx, actor, use, parsed.Response.CollectedClientData.Challenge)
	if err != nil {
		return nil, err
	}
	user, err := p.ownerOf(ctx, parsed.RawID)
	if err != nil {
		return nil, err
	}
	var credential *webauthn.Credential
	if use == models.PasskeyToSignIn {
		credential, err = party.ValidateDiscoverableLogin(func(_, _ []byte) (webauthn.User, error) { return user, nil }, session, parsed)
	} else {
		credential, err = party.ValidateLogin(user, session, parsed)
	}
	if err != nil {
		return user.account, badAnswer(err)
	}
	if credential.Authenticator.CloneWarning {
		return user.account, models.Errorf(models.Forbidden, "this passkey's counter went backwards, so it may have been copied; remove it, and add a new one")
	}
	return user.account, p.core.Write(ctx, actor, func(w *core.Write) error {
		passkey, err := w.PasskeyByCredential(models.Hash(parsed.RawID))
		if err != nil {
			return err
		}
		if passkey == nil {
			return unknownPasskey()
		}
		passkey.LastUsedAt = w.Now
		return saveCredential(w, passkey, credential)
	})
}

func (p *Part) ownerOf(ctx context.Context, credentialID []byte) (passkeyUser, error) {
	r := p.core.Read(ctx)
	passkey, err := r.PasskeyByCredential(models.Hash(credentialID))
	if err != nil {
		return passkeyUser{}, err
	}
	if passkey == nil {
		return passkeyUser{}, unknownPasskey()
	}
	account, err := findAccount(r, models.Operator(), passkey.AccountID)
	if err != nil {
		return passkeyUser{}, err
	}
	return loadPasskeyUser(r, account)
}
