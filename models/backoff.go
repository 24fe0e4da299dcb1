package models

import (
	"math/rand/v2"
	"time"
)

// Backoff is the one retry policy: exponential, jittered and bounded.
type Backoff struct {
	// First is the ceiling of the first wait. It doubles with each failure, up to Longest.
	First, Longest time.Duration
}

// RequestBackoff is how a caller repeats a request that may succeed later.
var RequestBackoff = Backoff{First: 500 * time.Millisecond, Longest: 30 * time.Second}

// Wait returns how long to wait after that many failures in a row: from half
// the ceiling to all of it, and never less than the other side asked for.
func (b Backoff) Wait(failures int, retryAfter time.Duration) time.Duration {
	ceiling := b.First
	for ; failures > 1 && ceiling < b.Longest; failures-- {
		ceiling *= 2
	}
	half := min(ceiling, b.Longest) / 2
	return max(half, retryAfter) + rand.N(half+1)
}
