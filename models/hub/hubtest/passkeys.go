package hubtest

import (
	"crypto/ed25519"
	"crypto/rand"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"slices"

	"github.com/go-webauthn/webauthn/protocol"
	"github.com/go-webauthn/webauthn/protocol/webauthncbor"
	"github.com/go-webauthn/webauthn/protocol/webauthncose"

	"parley/models"
)

// Authenticator stands for a browser and a device that holds one passkey. A test may change its fields between answers.
type Authenticator struct {
	Origin string
	// Unverified leaves out the PIN or fingerprint.
	Unverified bool
	Counter    uint32
	Key        ed25519.PrivateKey

	f        *Fixture
	id, user []byte
}

// NewAuthenticator returns one that has made no passkey yet.
func (f *Fixture) NewAuthenticator() *Authenticator {
	_, key, err := ed25519.GenerateKey(nil)
	f.check("make a key", err)
	return &Authenticator{Origin: f.PasskeyOrigin(), Key: key, f: f, id: []byte(rand.Text())}
}

// MustAddPasskey gives a person a passkey, in a session that has just begun.
func (f *Fixture) MustAddPasskey(person models.Actor, name string) *Authenticator {
	f.t.Helper()
	a := f.NewAuthenticator()
	person = f.StartSession(person.Account)
	f.check("add a passkey", f.AddPasskey(f.t.Context(), person, name, a.Answer(person, models.PasskeyToAdd)))
	return a
}

// Answer asks the hub for a challenge, and answers it.
func (a *Authenticator) Answer(actor models.Actor, use models.PasskeyUse) string {
	a.f.t.Helper()
	options, err := a.f.PasskeyChallenge(a.f.t.Context(), actor, use)
	a.f.check("get a challenge", err)
	return a.AnswerTo(options)
}

// AnswerTo returns what a browser would send for those options.
func (a *Authenticator) AnswerTo(options []byte) string {
	a.f.t.Helper()
	var asked struct {
		PublicKey struct {
			Challenge, RPID string
			RP              struct{ ID string }
			User            struct{ ID protocol.URLEncodedBase64 }
		}
	}
	a.f.check("read the options", json.Unmarshal(options, &asked))
	o := asked.PublicKey
	credential := protocol.PublicKeyCredential{Credential: protocol.Credential{ID: protocol.URLEncodedBase64(a.id).String(), Type: "public-key"}, RawID: a.id}
	if o.User.ID != nil {
		a.user = o.User.ID
		return string(a.encode(json.Marshal, protocol.CredentialCreationResponse{PublicKeyCredential: credential, AttestationResponse: a.create(o.RP.ID, o.Challenge)}))
	}
	client, data := a.clientData(protocol.AssertCeremony, o.Challenge), a.authenticatorData(o.RPID, 0)
	digest := sha256.Sum256(client)
	return string(a.encode(json.Marshal, protocol.CredentialAssertionResponse{PublicKeyCredential: credential, AssertionResponse: protocol.AuthenticatorAssertionResponse{
		AuthenticatorResponse: protocol.AuthenticatorResponse{ClientDataJSON: client},
		AuthenticatorData:     data, UserHandle: a.user, Signature: ed25519.Sign(a.Key, slices.Concat(data, digest[:])),
	}}))
}

func (a *Authenticator) create(site, challenge string) protocol.AuthenticatorAttestationResponse {
	publicKey := a.encode(webauthncbor.Marshal, webauthncose.OKPPublicKeyData{
		PublicKeyData: webauthncose.PublicKeyData{KeyType: int64(webauthncose.OctetKey), Algorithm: int64(webauthncose.AlgEdDSA)},
		Curve:         int64(webauthncose.Ed25519), XCoord: a.Key.Public().(ed25519.PublicKey),
	})
	model := make([]byte, 16)
	data := slices.Concat(a.authenticatorData(site, protocol.FlagAttestedCredentialData), model, []byte{0, byte(len(a.id))}, a.id, publicKey)
	return protocol.AuthenticatorAttestationResponse{
		AuthenticatorResponse: protocol.AuthenticatorResponse{ClientDataJSON: a.clientData(protocol.CreateCeremony, challenge)},
		AttestationObject: a.encode(webauthncbor.Marshal, struct {
			Format    string   `cbor:"fmt"`
			Statement struct{} `cbor:"attStmt"`
			Data      []byte   `cbor:"authData"`
		}{Format: "none", Data: data}),
	}
}

func (a *Authenticator) clientData(ceremony protocol.CeremonyType, challenge string) []byte {
	return a.encode(json.Marshal, protocol.CollectedClientData{Type: ceremony, Challenge: challenge, Origin: a.Origin})
}

func (a *Authenticator) authenticatorData(site string, flags protocol.AuthenticatorFlags) []byte {
	if flags |= protocol.FlagUserPresent; !a.Unverified {
		flags |= protocol.FlagUserVerified
	}
	a.Counter++
	digest := sha256.Sum256([]byte(site))
	return binary.BigEndian.AppendUint32(append(digest[:], byte(flags)), a.Counter)
}

func (a *Authenticator) encode(marshal func(any) ([]byte, error), value any) []byte {
	encoded, err := marshal(value)
	a.f.check("encode", err)
	return encoded
}
