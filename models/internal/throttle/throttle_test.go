package throttle

import (
	"fmt"
	"strconv"
	"testing"
)

func TestThrottleAllowances(t *testing.T) {
	same := func(int) string { return "same" }
	inNetwork := func(n int) string { return fmt.Sprintf("2001:db8:0:1:%x::%x", n, n) }
	ofNetwork := func(n int) string { return fmt.Sprintf("2001:db8:0:%x::1", n) }
	spelling := func(n int) string { return []string{"192.0.2.1", "::ffff:192.0.2.1"}[n%2] }
	for name, c := range map[string]struct {
		email, address func(int) string
		succeed        bool
		allowed        int
	}{
		"one account from one address":      {same, same, false, failuresOfPair},
		"many accounts from one address":    {strconv.Itoa, same, false, failuresOfAddress},
		"one account from many addresses":   {same, strconv.Itoa, false, failuresAgainstAccount},
		"one account from one /64":          {same, inNetwork, false, failuresOfPair},
		"many accounts from one /64":        {strconv.Itoa, inNetwork, false, failuresOfAddress},
		"many accounts from many /64s":      {strconv.Itoa, ofNetwork, false, 100},
		"both spellings of an IPv4 address": {same, spelling, false, failuresOfPair},
		"sign-ins that work":                {same, same, true, 100},
	} {
		throttle, allowed := New(), 0
		for n := range 100 {
			if succeeded, err := throttle.Attempt(c.email(n), c.address(n), 1); err == nil {
				if allowed++; c.succeed {
					succeeded()
				}
			}
		}
		if allowed != c.allowed {
			t.Errorf("%s: %d allowed, want %d", name, allowed, c.allowed)
		}
	}
}
