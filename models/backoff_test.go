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
		asked, least, most int
	}{
		{1, 0, 1, 2}, {2, 0, 2, 4}, {3, 0, 4, 8}, {4, 0, 5, 10}, {1 << 30, 0, 5, 10}, {1, 60, 60, 61},
	} {
		waits := map[time.Duration]bool{}
		for range 100 {
			wait := policy.Wait(c.failures, time.Duration(c.asked)*time.Second)
			if waits[wait] = true; wait.Seconds() < float64(c.least) || wait.Seconds() > float64(c.most) {
				t.Fatalf("%+v: waits %s", c, wait)
			}
		}
		if len(waits) == 1 {
			t.Errorf("%+v: no jitter", c)
		}
	}
}
