package models

import (
	"crypto/ed25519"
	"encoding/base64"
	"errors"
	"fmt"
	"strings"
	"time"

	"github.com/go-jose/go-jose/v4"
	"github.com/go-json-experiment/json"
)

// CardSignature is a JWS without its payload, as in A2A section 8.4.
type CardSignature struct {
	Protected string `json:"protected"`
	Signature string `json:"signature"`
}

// Sign gives the card a signature for each payload that a verifier makes of it.
func (c *Card) Sign(key *CardKey, keySetURL string) error {
	signer, err := jose.NewSigner(
		jose.SigningKey{Algorithm: jose.EdDSA, Key: jose.JSONWebKey{Key: ed25519.NewKeyFromSeed(key.Seed), KeyID: key.ID}},
		new(jose.SignerOptions).WithType("JOSE").WithHeader("jku", keySetURL))
	if err != nil {
		return err
	}
	c.Signatures = nil
	payloads, err := c.payloads()
	if err != nil {
		return err
	}
	for _, payload := range payloads {
		signature, err := signDetached(signer, payload)
		if err != nil {
			return err
		}
		c.Signatures = append(c.Signatures, signature)
	}
	return nil
}

func signDetached(signer jose.Signer, payload []byte) (CardSignature, error) {
	signed, err := signer.Sign(payload)
	if err != nil {
		return CardSignature{}, err
	}
	compact, err := signed.DetachedCompactSerialize()
	protected, signature, _ := strings.Cut(compact, "..")
	return CardSignature{protected, signature}, err
}

// VerifyCard returns the id of the key in the set that signed all of a card as
// it was served. It ignores where a signature says that its key is.
func VerifyCard(served JSON, keys KeySet) (keyID string, err error) {
	var members map[string]JSON
	var signatures []CardSignature
	if json.Unmarshal(served, &members) != nil || json.Unmarshal(members["signatures"], &signatures) != nil || len(signatures) == 0 {
		return "", errors.New("the card is not signed")
	}
	delete(members, "signatures")
	changed := errors.New("the card's signature does not verify: the card was changed after it was signed")
	payload, err := canonicalOf(members)
	if err != nil {
		return "", changed
	}
	err = changed
	for _, signature := range signatures {
		signed, malformed := jose.ParseDetached(signature.Protected+".."+signature.Signature, payload, []jose.SignatureAlgorithm{jose.EdDSA})
		if malformed != nil {
			continue
		}
		keyID = signed.Signatures[0].Protected.KeyID
		if published := keys.Key(keyID); len(published) == 0 {
			err = fmt.Errorf("the card is signed with the key %s, which the hub does not publish", Quote(keyID))
		} else if _, mismatch := signed.Verify(published[0]); mismatch == nil {
			return keyID, nil
		}
	}
	return "", err
}

const (
	// KeySetPath is where a hub publishes the keys that verify its cards.
	KeySetPath = "/.well-known/jwks.json"
	// RetiredKeyDays is how long a replaced key stays published, for the cards that clients have kept.
	RetiredKeyDays = 7
)

// CardKey is an Ed25519 key with which the hub signs cards, or once did.
type CardKey struct {
	// ID is the key's RFC 7638 thumbprint.
	ID     string `json:"id" gorm:"column:id"`
	Public []byte `json:"-" gorm:"column:public"`
	// Seed is the private half, which is erased when the key is replaced.
	Seed      []byte `json:"-" gorm:"column:seed"`
	CreatedAt Time   `json:"createdAt" gorm:"column:created_at"`
	// PublishedUntil is zero for the one key that signs.
	PublishedUntil Time `json:"publishedUntil,omitzero" gorm:"column:published_until"`
}

// NewCardKey makes a key.
func NewCardKey(now Time) *CardKey {
	public, private, _ := ed25519.GenerateKey(nil) // never fails
	thumbprint := Hash(`{"crv":"Ed25519","kty":"OKP","x":"` + base64.RawURLEncoding.EncodeToString(public) + `"}`)
	return &CardKey{ID: thumbprint, Public: public, Seed: private.Seed(), CreatedAt: now}
}

// Signs reports whether this is the key that signs now.
func (k *CardKey) Signs() bool { return k.PublishedUntil == 0 }

// KeySet is a JSON Web Key Set.
type KeySet = jose.JSONWebKeySet

// KeySetOf returns the public halves of keys.
func KeySetOf(keys ...*CardKey) (set KeySet) {
	for _, key := range keys {
		set.Keys = append(set.Keys, jose.JSONWebKey{Key: ed25519.PublicKey(key.Public), KeyID: key.ID, Algorithm: string(jose.EdDSA), Use: "sig"})
	}
	return set
}

// CardKeyRotation asks for a new card key.
type CardKeyRotation struct {
	// Withdraw stops publishing every earlier key at once.
	Withdraw bool
	// Replaces, when given, must be the id of the key that signs, so that a form sent twice rotates once.
	Replaces string
}

// KeepsUntil returns until when the replaced key stays published.
func (r CardKeyRotation) KeepsUntil(now Time) Time {
	if r.Withdraw {
		return now
	}
	return now.Add(RetiredKeyDays * 24 * time.Hour)
}
