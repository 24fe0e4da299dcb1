package client_test

import (
	"testing"
	"testing/synctest"
	"time"

	"parley/cli/client"
	"parley/models"
)

func TestRetryRepeatsOnlyWhatMayPass(t *testing.T) {
	for _, entry := range models.Catalogue {
		synctest.Test(t, func(t *testing.T) {
			calls, began := 0, time.Now()
			err := client.Retry{Attempts: 3}.Do(t.Context(), func() error {
				calls++
				return models.Errorf(entry.Code, "no").After(time.Minute)
			})
			want := 1
			if entry.Retryable {
				want = 3
			}
			if waited := time.Since(began); models.CodeOf(err) != entry.Code || calls != want || waited < time.Duration(want-1)*time.Minute {
				t.Errorf("%s: %d calls in %s, then %v", entry.Code, calls, waited, err)
			}
		})
	}
}
