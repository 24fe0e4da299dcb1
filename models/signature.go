package models

import (
	"crypto/ed25519"
	"encoding/base64"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"filippo.io/edwards25519"
	"github.com/go-jose/go-jose/v4"
	"github.com/go-jose/go-jose/v4/jwt"
	"github.com/go-json-experiment/json"
)

// ReplayWindow is how far from the hub's clock a timestamp may be.
const ReplayWindow = 5 * time.Minute

// maxSigningKeys bounds the keys of one identity, each of which a signature is tried against.
const maxSigningKeys = 16

// Stamp is the timestamp, nonce and signature that came with a write, not yet verified. They
// are an envelope's, or the signature is from a message's metadata. Any of them may be missing.
type Stamp struct {
	// ID is the envelope's or message's id, and Recipient the handle that it is for.
	ID, Recipient string
	Timestamp     Time
	Nonce         string
	// Signature is a JWT, or base64url Ed25519 of Content.
	Signature string
	// Content is the RFC 8785 form of what is signed.
	Content []byte
}

// Signer is who signed a message, once the hub has verified it. The zero value is nobody.
type Signer struct {
	// By is the sender's handle, or the address of the person who gave their password or a passkey.
	By string `json:"parley/signedBy,omitzero" gorm:"column:signed_by"`
	// With is the public key, SignedWithPassword or SignedWithPasskey.
	With string `json:"parley/signedWith,omitzero" gorm:"column:signed_with"`
}

// SignedWithPassword stands for the key when a person confirmed with their password.
const SignedWithPassword = "password"

// SignedWithPasskey stands for the key when a person confirmed with a passkey.
const SignedWithPasskey = "passkey"

// IsPerson reports whether a person signed, and not an identity's key.
func (s Signer) IsPerson() bool { return s.With == SignedWithPassword || s.With == SignedWithPasskey }

// Signed reports whether there is a signer.
func (s Signer) Signed() bool { return s.By != "" }

// signatureClaims are the claims of a signature in JWT form.
type signatureClaims struct {
	jwt.Claims
	SHA256 string `json:"sha256"`
}

func badSignature(format string, args ...any) error {
	return Errorf(SignatureInvalid, "the signature is not valid: "+format, args...)
}

// CheckTime refuses a timestamp that is outside the replay window.
func CheckTime(what string, at, now Time) error {
	if at < now.Add(-ReplayWindow) || at > now.Add(ReplayWindow) {
		return Errorf(ReplayDetected, "%s is %s, more than %.0f minutes from the hub's time, %s", what, at, ReplayWindow.Minutes(), now)
	}
	return nil
}

// Verify checks the stamp's signature against the sender's keys, and then its
// times. A stamp with no signature gives no signer.
func (s *Stamp) Verify(sender *Identity, now Time) (signer Signer, err error) {
	switch {
	case s.Signature == "":
	case len(sender.SigningKeys) == 0:
		return signer, badSignature("%s has no signing key; an admin must register one", sender.Handle)
	case strings.Contains(s.Signature, "."):
		signer, err = s.verifyJWT(sender, now)
	default:
		signer, err = s.verifyRaw(sender)
	}
	if err == nil && s.Timestamp != 0 {
		err = CheckTime("the timestamp", s.Timestamp, now)
	}
	return signer, err
}

func (s *Stamp) verifyRaw(sender *Identity) (Signer, error) {
	signature := decodeBase64URL(s.Signature)
	switch {
	case len(signature) != ed25519.SignatureSize:
		return Signer{}, badSignature("it must be a JWT, or 64 bytes of Ed25519 in base64url")
	case s.Timestamp == 0:
		return Signer{}, badSignature("without a JWT's iat, what is signed must hold a timestamp")
	}
	return sender.signerOf(func(key ed25519.PublicKey) bool { return ed25519.Verify(key, s.Content, signature) })
}

func (s *Stamp) verifyJWT(sender *Identity, now Time) (Signer, error) {
	token, err := jwt.ParseSigned(s.Signature, []jose.SignatureAlgorithm{jose.EdDSA})
	// The library overlooks the spare bits at a segment's end, which would let a changed token verify.
	misspelt := func(segment string) bool { return decodeBase64URL(segment) == nil }
	if err != nil || slices.ContainsFunc(strings.Split(s.Signature, "."), misspelt) {
		return Signer{}, badSignature("it is not a JWT with the algorithm EdDSA")
	}
	signer, err := sender.signerOf(func(key ed25519.PublicKey) bool { return token.Claims(key) == nil })
	if err != nil {
		return Signer{}, err
	}
	var claims signatureClaims
	_, domain, _ := strings.Cut(sender.EmailAddress, "@")
	names := func(text, handle string) bool {
		named, err := ParseHandle("", text, domain)
		return err == nil && named == handle
	}
	switch {
	case token.UnsafeClaimsWithoutVerification(&claims) != nil: // verified just above
		err = badSignature("a claim has the wrong type")
	case !names(claims.Issuer, sender.Handle):
		err = badSignature("iss must be the sender, %s", sender.Handle)
	case len(claims.Audience) != 1 || !names(claims.Audience[0], s.Recipient):
		err = badSignature("aud must be the recipient, %s", s.Recipient)
	case claims.ID != s.ID:
		err = badSignature("jti must be the message's id, %s", Quote(s.ID))
	case strings.TrimRight(claims.SHA256, "=") != Hash(s.Content):
		err = badSignature("its sha256 claim is not the hash of what was sent, in RFC 8785 form and without the signature")
	case claims.IssuedAt == nil || *claims.IssuedAt < 0 || *claims.IssuedAt > 1<<36:
		err = badSignature("iat must be the time of signing, in seconds since 1970")
	case claims.Expiry != nil && int64(*claims.Expiry) <= now.Std().Unix():
		err = Errorf(ReplayDetected, "the signature's exp has passed")
	case claims.NotBefore != nil && int64(*claims.NotBefore) > now.Add(ReplayWindow).Std().Unix():
		err = Errorf(ReplayDetected, "the signature's nbf has not come")
	default:
		err = CheckTime("the signature's iat", TimeOf(claims.IssuedAt.Time()), now)
	}
	if err != nil {
		return Signer{}, err
	}
	return signer, nil
}

func (i *Identity) signerOf(signed func(ed25519.PublicKey) bool) (Signer, error) {
	for _, key := range i.SigningKeys {
		if signed(decodeBase64URL(key)) {
			return Signer{By: i.Handle, With: key}, nil
		}
	}
	return Signer{}, badSignature("none of the signing keys of %s signed exactly what was sent", i.Handle)
}

// decodeBase64URL returns nil for anything but the one spelling of some bytes, padded or not.
func decodeBase64URL(text string) []byte {
	decoded, err := base64.RawURLEncoding.Strict().DecodeString(strings.TrimRight(text, "="))
	if err != nil || strings.ContainsAny(text, "\r\n") { // which the decoder skips
		return nil
	}
	return decoded
}

// SigningKeyOf writes a public key as signingKeys holds it.
func SigningKeyOf(key ed25519.PublicKey) string { return base64.RawURLEncoding.EncodeToString(key) }

// parseSigningKeys checks public keys, and returns them in one spelling and without repeats.
func parseSigningKeys(texts []string) ([]string, error) {
	if len(texts) > maxSigningKeys {
		return nil, Invalid("/signingKeys", "has more than the limit of %d keys", maxSigningKeys)
	}
	keys := []string{}
	for n, text := range texts {
		var key Bytes
		if key.UnmarshalText([]byte(strings.TrimSpace(text))) != nil || len(key) != ed25519.PublicKeySize || isWeakKey(key) {
			return nil, Invalid(fmt.Sprintf("/signingKeys/%d", n), "must be the 32 bytes of an Ed25519 public key in base64url, as parley keygen prints it")
		}
		if spelt := SigningKeyOf([]byte(key)); !slices.Contains(keys, spelt) {
			keys = append(keys, spelt)
		}
	}
	return keys, nil
}

// isWeakKey reports whether the bytes are no point of the curve, or one of the
// few, such as all zeros, for which anyone can make a signature.
func isWeakKey(key []byte) bool {
	point, err := new(edwards25519.Point).SetBytes(key)
	return err != nil || point.MultByCofactor(point).Equal(edwards25519.NewIdentityPoint()) == 1
}

// SignJWT returns the signature, in JWT form, of content that sender sends to recipient under an id.
func SignJWT(key ed25519.PrivateKey, sender, recipient, id string, content []byte, now Time) (string, error) {
	signer, err := jose.NewSigner(jose.SigningKey{Algorithm: jose.EdDSA, Key: key}, new(jose.SignerOptions).WithType("JWT"))
	if err != nil {
		return "", err
	}
	claims := jwt.Claims{Issuer: sender, Audience: jwt.Audience{recipient}, ID: id, IssuedAt: jwt.NewNumericDate(now.Std())}
	return jwt.Signed(signer).Claims(signatureClaims{claims, Hash(content)}).Serialize()
}

// Sign puts the sender's signature in the message's metadata.
func (m *Message) Sign(key ed25519.PrivateKey, sender, recipient string, now Time) error {
	content, err := m.SignedContent()
	if err != nil {
		return err
	}
	token, err := SignJWT(key, sender, recipient, m.MessageID, content, now)
	if err != nil {
		return err
	}
	if len(m.Metadata) == 0 {
		m.Metadata = nil
	}
	*m, err = m.withMetadata(SignatureKey, token, math.MaxInt)
	return err
}

// SignedContent returns the bytes that a checked message's signature covers:
// its ids, parts and metadata, less the signature and whatever is empty.
func (m *Message) SignedContent() ([]byte, error) {
	content := struct {
		MessageID string          `json:"messageId"`
		TaskID    string          `json:"taskId,omitempty"`
		ContextID string          `json:"contextId,omitempty"`
		Parts     []Part          `json:"parts"`
		Metadata  map[string]JSON `json:"metadata,omitempty"`
	}{MessageID: m.MessageID, TaskID: m.TaskID, ContextID: m.ContextID, Parts: withoutEmptyMetadata(m.Parts)}
	if len(m.Metadata) > 0 {
		if err := json.Unmarshal(m.Metadata, &content.Metadata); err != nil {
			return nil, Invalid("/message/metadata", "must be an object")
		}
		delete(content.Metadata, SignatureKey)
	}
	text, err := json.Marshal(content)
	if err != nil {
		return nil, Malformed("/message", err)
	}
	canonical, err := Canonical(text)
	return canonical, Rebase(err, "", "/message")
}
