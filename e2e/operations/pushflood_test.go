package operations_test

import (
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestPushesOfALargeTaskDoNotFillMemory(t *testing.T) {
	if !*fullFlood {
		t.Skip("skipped: this is slow, and part of -full-flood")
	}
	arrived := make(chan int64, 100)
	receiver := httptest.NewServer(http.HandlerFunc(func(_ http.ResponseWriter, r *http.Request) {
		size, _ := io.Copy(io.Discard, r.Body)
		arrived <- size
	}))
	defer receiver.Close()
	h := harness.Start(t, "--allow-private-targets", "127.0.0.1")
	bob := h.Agent("bob")
	h.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
	var finish []func()
	for _, requester := range []*harness.Client{h.Agent("alice"), h.Agent("carol"), h.Agent("dave")} {
		task, claimed := requester.Send("bob", harness.Text("work")), bob.Claim()
		for n := range 4 { // to 60 MiB, near the most that a task holds
			bob.Update(claimed, harness.Update{State: models.Working, Artifacts: harness.Artifact(fmt.Sprint(n), strings.Repeat("word ", 3<<20))})
		}
		for n := range models.MaxPushConfigs {
			requester.Do("POST", "/a2a/bob/", fmt.Sprintf(`{"jsonrpc":"2.0","id":1,"method":"tasks/pushNotificationConfig/set",
				"params":{"taskId":%q,"pushNotificationConfig":{"id":"%d","url":%q}}}`, task.ID, n, receiver.URL)).Want(200, `"result"`)
		}
		finish = append(finish, func() { bob.Update(claimed, harness.Update{State: models.Completed}) })
	}
	for _, task := range finish {
		task()
	}
	for range len(finish) * models.MaxPushConfigs {
		if size := <-arrived; size < 60<<20 {
			t.Errorf("a push had %d bytes", size)
		}
	}
	wantPeakUnder(t, h, 1<<30)
}
