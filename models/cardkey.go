package models

import (
	"crypto/ed25519"
	"encoding/base64"
	"time"

	"github.com/go-jose/go-jose/v4"
)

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
