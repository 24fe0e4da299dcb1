package cli

import (
	"io"
	"net/http/httptest"
	"strings"
	"testing"

	"parley/handlers"
	"parley/models"
	"parley/models/hub/hubtest"
	"parley/web"
)

// afterFirstWrite collects text, and calls then once the first of it is written.
type afterFirstWrite struct {
	strings.Builder
	then func()
}

func (w *afterFirstWrite) Write(p []byte) (int, error) {
	if w.Len() == 0 {
		defer w.then()
	}
	return w.Builder.Write(p)
}

func TestWatchGivesOnlyTheLastStatusMessageAsTheReasonForTheEnd(t *testing.T) {
	for want, last := range map[string]*models.Reply{
		"ended as failed\n":                  nil,
		"ended as failed:\n  | Disk full.\n": models.TextReply("Disk full."),
	} {
		f := hubtest.New(t)
		alice, bob := f.AddAgent("alice"), f.AddAgent("bob")
		server := httptest.NewServer(web.NewRouter(handlers.NewGate(f.Hub, f.Options().Log)))
		t.Cleanup(server.Close)
		task := f.MustSend(alice, "bob", hubtest.Text("Count the words."))
		claimed := f.MustClaim(bob)
		progress, failure := hubtest.Report(claimed, models.Working), hubtest.Report(claimed, models.Failed)
		progress.Message, failure.Message = models.TextReply("Halfway there."), last
		f.MustUpdate(bob, progress)

		// The command first writes its summary of the working task.
		stderr := &afterFirstWrite{then: func() { f.MustUpdate(bob, failure) }}
		key := f.AddSecret(models.KeyInput{Identities: []string{"alice"}})
		code := Run(t.Context(), []string{"watch", task.ID, "--url", server.URL, "--key", key}, Console{Out: io.Discard, Err: stderr})

		if got := stderr.String(); code != exitUnfinished || !strings.HasSuffix(got, want) {
			t.Errorf("exit code %d and %q, want %d and the ending %q", code, got, exitUnfinished, want)
		}
	}
}
