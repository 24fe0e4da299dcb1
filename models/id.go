package models

import (
	"crypto/rand"
	"crypto/sha256"
	"encoding/base32"
	"encoding/base64"
	"encoding/binary"
)

var idEncoding = base32.NewEncoding("0123456789abcdefghjkmnpqrstvwxyz").WithPadding(base32.NoPadding)

// NewID returns an id such as "tsk_…". It starts with the time, which keeps
// index writes close together, and ends with 112 random bits, which make it
// unguessable.
func NewID(prefix string, now Time) string {
	var id [20]byte
	binary.BigEndian.PutUint64(id[:], uint64(now/1000)<<16)
	_, _ = rand.Read(id[6:]) // never fails
	return prefix + "_" + idEncoding.EncodeToString(id[:])
}

// NewSecret returns 256 random bits behind a prefix that says what they open.
func NewSecret(prefix string) string {
	var random [32]byte
	_, _ = rand.Read(random[:]) // never fails
	return formatSecret(prefix, random[:])
}

func formatSecret(prefix string, bits []byte) string {
	return prefix + "_" + idEncoding.EncodeToString(bits)
}

// Hash is the form in which secrets and digests are stored. A fast hash is
// enough because the secrets are random, unlike passwords.
func Hash[T string | []byte](value T) string {
	sum := sha256.Sum256([]byte(value))
	return base64.RawURLEncoding.EncodeToString(sum[:])
}
