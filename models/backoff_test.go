package models_test

import (
	"testing"
	"time"

	"parley/models"
)

func TestBackoffDoublesWithinItsBounds(t *testing.T) {
	policy := models.Backoff{First: 2 * time.Second, Longest: 10 * time.Second}
	for _, c := range []struct {
		failures           int
		asked, least, most time.Duration
	}{
		{1, 0, 1, 2}, {2, 0, 2, 4}, {3, 0, 4, 8}, {4, 0, 5, 10}, {1 << 30, 0, 5, 10}, {1, 60, 60, 61},
	} {
		waits := map[time.Duration]bool{}
		for range 100 {
			wait := policy.Wait(c.failures, c.asked*time.Second)
			if waits[wait] = true; wait < c.least*time.Second || wait > c.most*time.Second {
				t.Fatalf("%+v: waits %s", c, wait)
			}
		}
		if len(waits) == 1 {
			t.Errorf("%+v: no jitter", c)
		}
	}
}
