package models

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
