package models

import "testing"

func TestKeyStatus(t *testing.T) {
	const now = 100
	for _, c := range []struct {
		key  Key
		want KeyStatus
	}{
		{Key{}, KeyLive},
		{Key{ExpiresAt: now + 1}, KeyLive},
		{Key{ExpiresAt: now}, KeyExpired},
		{Key{RevokedAt: 1}, KeyRevoked},
		{Key{RevokedAt: 1, ExpiresAt: 1}, KeyRevoked},
	} {
		if got := c.key.Status(now); got != c.want {
			t.Errorf("%+v is %s, want %s", c.key, got, c.want)
		}
	}
}
