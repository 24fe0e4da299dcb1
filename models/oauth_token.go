package models

import (
	"crypto/sha256"
	"crypto/subtle"
	"encoding/hex"
	"strings"
	"time"
)

// TokenAccess is an OAuth client's access token. Its subject is the id of the key that it stands for, a space, and a masked seal.
const TokenAccess TokenPurpose = "access"

// NewAccessToken returns an access token that goes with a refresh token, and its record. All of one key's access tokens
// have the same Actor.Seal, so that a request which is repeated after a refresh gets the same secrets again.
func NewAccessToken(keyID, refreshToken string, expiresAt Time) (_ *Token, secret string) {
	secret = NewSecret(string(TokenAccess))
	seal := sha256.Sum256([]byte("seal " + RefreshFamily(refreshToken)))
	return &Token{Hash: Hash(secret), Purpose: TokenAccess, Subject: keyID + " " + flipMask(seal[:], secret), ExpiresAt: expiresAt}, secret
}

// OpenAccess returns the key and the seal in an access token's record. Neither the record nor the secret gives the seal alone.
func (t *Token) OpenAccess(secret string) (keyID, seal string) {
	keyID, masked, _ := strings.Cut(t.Subject, " ")
	bits, _ := hex.DecodeString(masked) // NewAccessToken wrote it
	return keyID, flipMask(bits, secret)
}

// flipMask puts a secret's mask on a seal, or takes it off, and returns the result in hex.
func flipMask(seal []byte, secret string) string {
	mask := sha256.Sum256([]byte("mask " + secret))
	subtle.XORBytes(mask[:], mask[:], seal)
	return hex.EncodeToString(mask[:])
}

// IsAccessToken reports whether a credential has the form of an access token.
func IsAccessToken(secret string) bool { return strings.HasPrefix(secret, string(TokenAccess)+"_") }

// RefreshGrace is how long a replaced refresh token still gives its successor: to a client
// whose reply was lost, or to a second process that refreshed at the same moment.
const RefreshGrace = 5 * time.Minute

// Refresh is the state of one key's refresh tokens. Each token is the same family secret, a dot,
// and a secret of its own. The family lets the hub recognise an old token without keeping them all.
type Refresh struct {
	FamilyHash string `gorm:"column:family_hash;primaryKey"`
	KeyID      string `gorm:"column:key_id"`
	ClientID   string `gorm:"column:client_id"`
	// Hash is that of the present token. It is derived from the previous token and Salt.
	Hash         string `gorm:"column:hash"`
	PreviousHash string `gorm:"column:previous_hash"`
	Salt         string `gorm:"column:salt"`
	RotatedAt    Time   `gorm:"column:rotated_at"`
}

// NewRefresh returns a key's first refresh token, and its record.
func NewRefresh(keyID, clientID string, now Time) (_ *Refresh, token string) {
	token = NewSecret("refresh") + "." + NewSecret("r")
	return &Refresh{FamilyHash: Hash(RefreshFamily(token)), KeyID: keyID, ClientID: clientID, Hash: Hash(token), RotatedAt: now}, token
}

// RefreshFamily is the part that a key's refresh tokens share.
func RefreshFamily(token string) string {
	family, _, _ := strings.Cut(token, ".")
	return family
}

// Rotate returns the token that follows one of the family. It reports false for an old one, of which someone must have a copy.
func (r *Refresh) Rotate(token string, now Time) (next string, ok bool) {
	switch hash := Hash(token); {
	case hash == r.Hash:
		r.PreviousHash, r.Salt, r.RotatedAt = hash, NewSecret("salt"), now
	case hash != r.PreviousHash || now.Sub(r.RotatedAt) > RefreshGrace:
		return "", false
	}
	next = RefreshFamily(token) + "." + DeriveSecret("r", token, r.Salt)
	r.Hash = Hash(next)
	return next, true
}
