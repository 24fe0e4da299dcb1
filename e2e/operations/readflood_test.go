package operations_test

import (
	"net/http"
	"strings"
	"sync"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestAFloodOfReadsOfALargeTaskDoesNotFillMemory(t *testing.T) {
	if !*fullFlood {
		t.Skip("skipped: this is slow, and part of -full-flood")
	}
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	message := func() models.Message { return harness.Text(strings.Repeat("word ", 3<<20)) }
	task := alice.Send("bob", message())
	for range 3 { // to 60 MiB, near the most that a task holds
		more := message()
		more.TaskID = task.ID
		alice.Send("bob", more)
	}
	var readers sync.WaitGroup
	for n := range 200 {
		key := []string{alice.Key, bob.Key}[n%2]
		readers.Go(func() {
			request, _ := http.NewRequestWithContext(t.Context(), "GET", h.URL+"/a2a/bob/tasks/"+task.ID, nil)
			request.Header.Set("X-API-Key", key)
			response, err := http.DefaultClient.Do(request)
			if err != nil {
				t.Error(err)
				return
			}
			defer response.Body.Close()
			if start, err := startOf(response.Body); err != nil || !strings.Contains(start, task.ID) {
				t.Errorf("a read ended in %v: %s", err, start)
			}
		})
	}
	readers.Wait()
	wantPeakUnder(t, h, 1<<30)
}
