package throttle

import (
	"strconv"
	"testing"
)

func TestThrottleAllowances(t *testing.T) {
	same := func(int) string { return "same" }
	for name, c := range map[string]struct {
		email, address func(int) string
		succeed        bool
		allowed        int
	}{
		"one account from one address":    {same, same, false, failuresOfPair},
		"many accounts from one address":  {strconv.Itoa, same, false, failuresOfAddress},
		"one account from many addresses": {same, strconv.Itoa, false, failuresAgainstAccount},
		"sign-ins that work":              {same, same, true, 100},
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
