package models

import (
	"crypto/rand"
	"crypto/subtle"
	"encoding/base64"
	"fmt"
	"strings"
	"unicode/utf8"

	"golang.org/x/crypto/argon2"
	"golang.org/x/text/unicode/norm"
)

// MinPasswordLength is the shortest password that an account may have.
const MinPasswordLength = 8

// The argon2id cost: OWASP's recommendation of 19 MiB and two passes. Each hash
// records its own, so the cost can rise without locking anybody out.
const (
	argonMemoryKiB = 19 << 10
	argonPasses    = 2
	argonCost      = "m=%d,t=%d,p=1"
)

// HashPassword checks a new password and returns its argon2id hash in PHC form.
func HashPassword(password string) (string, error) {
	if n := utf8.RuneCountInString(password); n < MinPasswordLength || n > 1024 {
		return "", Invalid("/password", "must have %d to 1024 characters", MinPasswordLength)
	}
	salt := make([]byte, 16)
	_, _ = rand.Read(salt) // never fails
	encode := base64.RawStdEncoding.EncodeToString
	return fmt.Sprintf("$argon2id$v=19$"+argonCost+"$%s$%s", argonMemoryKiB, argonPasses,
		encode(salt), encode(stretch(password, salt, argonMemoryKiB, argonPasses))), nil
}

// VerifyPassword reports whether password matches hash. An empty hash matches
// nothing but takes as long, so that timing does not reveal who has an account.
func VerifyPassword(hash, password string) bool {
	memory, passes := uint32(argonMemoryKiB), uint32(argonPasses)
	var salt, want []byte
	if fields := strings.Split(hash, "$"); len(fields) == 6 {
		if _, err := fmt.Sscanf(fields[3], argonCost, &memory, &passes); err != nil || passes == 0 {
			return false
		}
		salt, _ = base64.RawStdEncoding.DecodeString(fields[4]) // a damaged hash matches nothing
		want, _ = base64.RawStdEncoding.DecodeString(fields[5])
	}
	return subtle.ConstantTimeCompare(stretch(password, salt, memory, passes), want) == 1
}

// stretch normalises first, because keyboards differ in how they compose accents.
func stretch(password string, salt []byte, memory, passes uint32) []byte {
	return argon2.IDKey([]byte(norm.NFC.String(password)), salt, passes, memory, 1, 32)
}
