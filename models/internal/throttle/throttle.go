// Package throttle limits failed sign-ins, by account and by network: an IPv4 address, or an IPv6 /64.
package throttle

import (
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"

	"parley/models"
)

// The failed sign-ins allowed within window. One address cannot use up
// an account's allowance, so it cannot lock the account's owner out.
const (
	window                 = 5 * time.Minute
	failuresOfPair         = 5
	failuresOfAddress      = 30
	failuresAgainstAccount = 50
)

// Throttle counts failed sign-ins, in this process.
type Throttle struct {
	mu       sync.Mutex
	failures *simplelru.LRU[string, *failures]
}

type failures struct {
	count int
	since models.Time
}

// New returns a throttle with no failures.
func New() *Throttle {
	cache, _ := simplelru.NewLRU[string, *failures](100_000, nil) // fails only for a size below 1
	return &Throttle{failures: cache}
}

// Attempt counts a sign-in as failed until succeeded is called, so that
// guesses made at the same moment count too.
func (t *Throttle) Attempt(email, address string, now models.Time) (succeeded func(), err error) {
	t.mu.Lock()
	defer t.mu.Unlock()
	account, network := models.Hash(email), models.Network(address)
	var counted []*failures
	for _, allowance := range []struct {
		name  string
		limit int
	}{{account + " " + network, failuresOfPair}, {" " + network, failuresOfAddress}, {account, failuresAgainstAccount}} {
		f, ok := t.failures.Get(allowance.name)
		if !ok || now.Sub(f.since) >= window {
			f = &failures{since: now}
			t.failures.Add(allowance.name, f)
		}
		if f.count >= allowance.limit {
			wait := (window - now.Sub(f.since)).Truncate(time.Second) + time.Second
			return nil, models.Errorf(models.RateLimited, "too many failed sign-ins; try again in %s", wait).After(wait)
		}
		counted = append(counted, f)
	}
	for _, f := range counted {
		f.count++
	}
	return func() {
		t.mu.Lock()
		defer t.mu.Unlock()
		for _, f := range counted {
			f.count--
		}
	}, nil
}
