package models

import (
	"cmp"
	"crypto/hmac"
	"crypto/sha256"
	"fmt"
	"slices"
)

// Permission is something a key may do.
type Permission string

// The permissions. Admin implies the others.
const (
	PermRead     Permission = "a2a:read"
	PermSend     Permission = "a2a:send"
	PermUpdate   Permission = "a2a:update"
	PermEvents   Permission = "events:read"
	PermWebhooks Permission = "webhooks:write"
	PermAdmin    Permission = "admin"
)

var (
	// Permissions lists every permission.
	Permissions = []Permission{PermRead, PermSend, PermUpdate, PermEvents, PermWebhooks, PermAdmin}
	// DefaultPermissions are those of a key that was given none.
	DefaultPermissions = []Permission{PermRead, PermSend, PermUpdate, PermEvents}
)

// Key is an agent's credential. Only the hash of its secret is kept.
type Key struct {
	ID   string `json:"id" gorm:"column:id"`
	Name string `json:"name,omitzero" gorm:"column:name"`
	Hash string `json:"-" gorm:"column:hash"`
	// Hint is the start of the secret, to tell keys apart by.
	Hint        string       `json:"hint" gorm:"column:hint"`
	Identities  []string     `json:"identities" gorm:"column:identities;serializer:json"`
	Permissions []Permission `json:"permissions" gorm:"column:permissions;serializer:json"`
	// Supervised makes the key's writes wait for a person.
	Supervised    bool          `json:"supervised" gorm:"column:supervised"`
	UnknownFields UnknownFields `json:"unknownFields,omitzero" gorm:"column:unknown_fields"`
	CreatedAt     Time          `json:"createdAt" gorm:"column:created_at"`
	ExpiresAt     Time          `json:"expiresAt,omitzero" gorm:"column:expires_at"`
	RevokedAt     Time          `json:"revokedAt,omitzero" gorm:"column:revoked_at"`
	// LastUsedAt may lag by a few seconds.
	LastUsedAt Time `json:"lastUsedAt,omitzero" gorm:"column:last_used_at"`
	// GrantedBy is the account of the person who granted the key on the consent page, and ClientID the program that asked.
	GrantedBy string `json:"grantedBy,omitzero" gorm:"column:granted_by"`
	ClientID  string `json:"clientId,omitzero" gorm:"column:client_id"`
}

// KeyInput asks for a key.
type KeyInput struct {
	Name        string       `json:"name,omitzero"`
	Identities  []string     `json:"identities"`
	Permissions []Permission `json:"permissions,omitzero"`
	Supervised  bool         `json:"supervised,omitzero"`
	ExpiresAt   Time         `json:"expiresAt,omitzero"`

	UnknownFields UnknownFields `json:"unknownFields,omitzero"`
}

const keyPrefix = "parley"

// NewKeySecret returns the secret of a new key.
func NewKeySecret() string { return NewSecret(keyPrefix) }

// DeriveKeySecret returns a secret that only the holder of seal can work out
// from salt. It lets a repeated request return the same secret although the
// hub does not store it.
func DeriveKeySecret(seal, salt string) string { return DeriveSecret(keyPrefix, seal, salt) }

// DeriveSecret is DeriveKeySecret for a secret of any kind.
func DeriveSecret(prefix, seal, salt string) string {
	mac := hmac.New(sha256.New, []byte(seal))
	mac.Write([]byte(salt))
	return formatSecret(prefix, mac.Sum(nil))
}

// NewKey checks the input and makes the record for a secret.
func NewKey(in KeyInput, secret, mailDomain string, now Time) (*Key, error) {
	identities, err := ParseHandles("/identities", in.Identities, mailDomain)
	if err != nil {
		return nil, err
	}
	for n, permission := range in.Permissions {
		if !slices.Contains(Permissions, permission) {
			return nil, Invalid(fmt.Sprintf("/permissions/%d", n), "%s is not a permission; they are %s", Quote(string(permission)), join(Permissions))
		}
	}
	if in.Permissions == nil {
		in.Permissions = DefaultPermissions
	}
	key := &Key{
		ID: NewID("key", now), Name: in.Name, Hash: Hash(secret), Hint: secret[:len(keyPrefix)+7],
		Identities:  identities,
		Permissions: slices.DeleteFunc(slices.Clone(Permissions), func(p Permission) bool { return !slices.Contains(in.Permissions, p) }),
		Supervised:  in.Supervised, UnknownFields: in.UnknownFields, CreatedAt: now, ExpiresAt: in.ExpiresAt,
	}
	switch {
	case len(key.Permissions) == 0:
		return nil, Invalid("/permissions", "a key needs at least one permission")
	case len(identities) == 0 && !key.Has(PermAdmin):
		return nil, Invalid("/identities", "a key needs at least one identity, unless it has the admin permission")
	case key.Supervised && key.Has(PermAdmin):
		return nil, Invalid("/supervised", "a key cannot be both supervised and admin: it could make itself a key that is not")
	case in.ExpiresAt != 0 && in.ExpiresAt <= now:
		return nil, Invalid("/expiresAt", "%s is in the past", in.ExpiresAt)
	}
	return key, cmp.Or(CheckLine("/name", in.Name, 200), in.UnknownFields.check())
}

// Has reports whether the key has a permission, itself or through admin.
func (k *Key) Has(permission Permission) bool {
	return slices.Contains(k.Permissions, permission) || slices.Contains(k.Permissions, PermAdmin)
}

// HasSecret reports whether anyone was given the key's own secret. An OAuth client gets tokens for it instead.
func (k *Key) HasSecret() bool { return k.ClientID == "" || k.ClientID == DeviceClientID }

// CheckLive reports that the key was revoked or has expired, or nil.
func (k *Key) CheckLive(now Time) error {
	switch {
	case k.RevokedAt != 0:
		return Errorf(Unauthenticated, "this key was revoked")
	case k.ExpiresAt != 0 && k.ExpiresAt <= now:
		return Errorf(Unauthenticated, "this key expired at %s", k.ExpiresAt)
	}
	return nil
}

// KeyRequired is the refusal of a caller who brought no key.
func KeyRequired() *Error {
	return Errorf(Unauthenticated, "this needs a key, sent as Authorization: Bearer KEY or X-API-Key")
}

// KeyStatus says whether a key still works.
type KeyStatus string

// The statuses of a key.
const (
	KeyLive    KeyStatus = "live"
	KeyRevoked KeyStatus = "revoked"
	KeyExpired KeyStatus = "expired"
)

// Status returns the key's status at a time. A key that is revoked and also expired counts as revoked.
func (k *Key) Status(now Time) KeyStatus {
	switch {
	case k.RevokedAt != 0:
		return KeyRevoked
	case k.CheckLive(now) != nil:
		return KeyExpired
	}
	return KeyLive
}
