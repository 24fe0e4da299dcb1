package models

import "time"

// SessionLife is how long a browser stays signed in.
const SessionLife = 14 * 24 * time.Hour

// The values in a session's data that the hub reads. A session of the first release has only the first two.
const (
	SessionAccountKey = "account"
	SessionEpochKey   = "epoch"
	SessionBrowserKey = "browser"
	SessionAddressKey = "address"
	// SessionProvedKey is when the person last proved who they are, as the int64 of a Time.
	SessionProvedKey = "proved"
)

// OwnSession is a session as its person sees it.
type OwnSession struct {
	ID      string
	BeganAt Time
	// UserAgent and Address are those of the sign-in, if they were recorded.
	UserAgent, Address string
	// Current marks the session that asks.
	Current bool
}

// Session is a signed-in browser. Only the hash of its token is kept.
type Session struct {
	Hash      string `gorm:"column:hash;primaryKey"`
	Data      []byte `gorm:"column:data"`
	ExpiresAt Time   `gorm:"column:expires_at"`
	// AccountID repeats what Data says, to find a person's sessions. Those of the first release lack it.
	AccountID string `gorm:"column:account_id"`
}
