//go:build unix

package released_test

import (
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// work is what is in flight on a hub of the release, with the keys and the session that it gave out.
// alice sends the tasks. bob works by the JSON API, carol by the release's worker, and dave's worker has died.
type work struct {
	t                                          *testing.T
	hub                                        *harness.Hub
	alice, supervised, bob, carol, dave, admin *harness.Client
	person                                     *harness.Client

	leased, abandoned                        hub.Claimed
	finished, question, held, waiting, ruled *models.TaskView
	waitingMessage                           models.Message

	// sender is the release's "send --wait". The command that does its task is half done until the file proceed exists.
	sender, worker *harness.Background
	printed        strings.Builder
	proceed        string

	webhook *failingWebhook
	// answers has what the release last answered to each read.
	answers map[read]string
}

type read struct {
	as   *harness.Client
	path string
}

func (r read) answer() string { return r.as.Do("GET", r.path, nil).Want(200).Body }

// events waits up to a second for the events after a cursor.
func events(c *harness.Client, after int64) hub.EventPage {
	return harness.Decode[hub.EventPage](c.Do("GET", fmt.Sprint("/v1/events?pageSize=100&waitSeconds=1&after=", after), nil).Want(200))
}

// until checks a condition after each of a client's events, and at least every second, until it holds.
func until(t *testing.T, c *harness.Client, what string, holds func() bool) {
	t.Helper()
	for cursor, start := int64(0), time.Now(); !holds(); cursor = events(c, cursor).Cursor {
		if time.Since(start) > 3*models.DeliveryLease { // a hub that was killed may have had a webhook's lease
			t.Fatalf("waited in vain for %s", what)
		}
	}
}

// output returns the text of all a task's artifacts.
func output(task *models.TaskView) (text string) {
	for _, artifact := range task.Artifacts {
		for _, part := range artifact.Parts {
			text += *part.Text
		}
	}
	return text
}

// startWork starts the hub, and leaves work at every stage on it.
func startWork(t *testing.T, h *harness.Hub) *work {
	w := &work{t: t, hub: h, alice: h.Agent("alice"), bob: h.Agent("bob"), carol: h.Agent("carol"), dave: h.Agent("dave"), admin: h.Admin()}
	w.supervised = h.AddKey("--identity", "alice", "--supervised")
	watcher := h.AddKey("--identity", "bob", "--permission", "events:read,webhooks:write")
	h.AddUser(adminEmail, models.Admin)
	h.Restart()
	w.person = h.Client("").With("Content-Type", "application/x-www-form-urlencoded").With("Cookie", h.SessionCookie(adminEmail))

	// Approving the first message makes a standing rule, which covers messages to bob and not those to carol.
	w.finished = w.supervised.Send("bob", harness.Text("Make marmalade."))
	w.person.Do("POST", approvalPage(w.finished), "decision=approve&ruleFor=24h").Want(303)
	w.bob.Update(w.bob.Claim(), harness.Complete("Six jars."))
	w.held = w.supervised.Send("carol", harness.Text("held"))

	w.question = w.alice.Send("bob", harness.Text("Paint it."))
	w.bob.Update(w.bob.Claim(), harness.Ask("Which colour?"))

	w.alice.Send("bob", harness.Text("leased"))
	w.leased = w.bob.Claim()
	w.bob.Update(w.leased, harness.Update{State: models.Working, Artifacts: harness.Artifact("result", "One half, ")})

	w.startReleasedClients()

	// The webhook comes late, so that the release has no time to back off for long.
	w.webhook = startFailingWebhook(t, watcher)
	w.waitingMessage = harness.Text("waiting")
	w.waitingMessage.Parts = append(w.waitingMessage.Parts, models.Part{Raw: []byte{0, 255}, Filename: "a.bin"}, models.Part{Data: models.JSON(`{"n":9007199254740993}`)})
	w.waiting = w.alice.Send("bob", w.waitingMessage)
	w.ruled = w.supervised.Send("bob", harness.Text("let through by the rule"))
	w.webhook.awaitFailure()

	// This task is bob's, so that alice reads the same whenever its lease lapses.
	w.bob.Send("dave", harness.Text("abandoned"))
	w.abandoned = harness.Decode[hub.Claimed](w.dave.Do("POST", "/v1/a2a/claims", hub.ClaimInput{LeaseSeconds: 2}).Want(200))

	w.readAll()
	return w
}

func approvalPage(task *models.TaskView) string {
	return "/approvals/" + path.Base(task.Metadata.ApprovalURL)
}

// startReleasedClients starts a worker and a sender that go on running through the upgrade.
func (w *work) startReleasedClients() {
	w.proceed = filepath.Join(w.t.TempDir(), "proceed")
	const script = `echo "begun $(cat)"; until [ -e "$0" ]; do sleep 0.1; done; echo ended`
	w.worker = released(w.t, w.hub, w.carol, "worker", "--", "sh", "-c", script, w.proceed).Start(w.t, nil)
	w.sender = released(w.t, w.hub, w.alice, "send", "carol", "running", "--yes", "--wait").Start(w.t, &w.printed)
	until(w.t, w.alice, "the command's first line", func() bool {
		return slices.ContainsFunc(w.alice.Tasks(""), func(task *models.TaskView) bool { return output(w.alice.Task(task.ID)) == "begun running\n" })
	})
}

func (w *work) readAll() {
	reads := []read{
		{w.alice, "/v1/events?pageSize=100&after=0"},
		{w.carol, "/v1/events?pageSize=100&after=0"},
		{w.alice, models.KeySetPath},
		{w.supervised, "/v1/auth/me"},
		{w.supervised, "/v1" + approvalPage(w.finished)},
		{w.supervised, "/v1" + approvalPage(w.held)},
		{w.admin, "/v1/identities"},
		{w.admin, "/v1/audit?pageSize=100"},
	}
	for _, task := range w.alice.Tasks("") {
		reads = append(reads, read{w.alice, "/a2a/" + task.Metadata.Worker + "/tasks/" + task.ID})
	}
	w.answers = map[read]string{}
	for _, r := range reads {
		w.answers[r] = r.answer()
	}
}

// wantKept wants the hub to answer each read with all that the release did.
func (w *work) wantKept() {
	for r, before := range w.answers {
		if after := r.answer(); !isWithin(models.JSON(before), models.JSON(after)) {
			w.t.Errorf("%s has changed\nfrom %s\n  to %s", r.path, before, after)
		}
	}
	if again := w.alice.Send("bob", w.waitingMessage); again.ID != w.waiting.ID {
		w.t.Errorf("a repeated message made the task %s beside %s", again.ID, w.waiting.ID)
	}
	until(w.t, w.alice, "search to find an old task", func() bool {
		found := w.alice.Tasks("q=marmalade+jars")
		return len(found) == 1 && found[0].ID == w.finished.ID
	})
	w.person.Do("GET", "/tasks/"+w.question.ID, nil).Want(200, "Which colour?")
}

// isWithin reports whether two values are the same, but for members that only the second has.
func isWithin(old, now models.JSON) bool {
	switch {
	case old.Kind() == '[' && now.Kind() == '[':
		return slices.EqualFunc(decode[[]models.JSON](old), decode[[]models.JSON](now), isWithin)
	case old.Kind() == '{' && now.Kind() == '{':
		members := decode[map[string]models.JSON](now)
		for name, value := range decode[map[string]models.JSON](old) {
			if !isWithin(value, members[name]) {
				return false
			}
		}
		return true
	}
	return string(old) == string(now)
}

// finish takes each piece of work to its end.
func (w *work) finish() {
	w.webhook.wantDelivered()

	check(os.WriteFile(w.proceed, nil, 0o600))
	if code := w.sender.Wait(); code != 0 || w.printed.String() != "begun running\nended\n" {
		w.t.Errorf("the release's send exited with %d, and printed %q", code, &w.printed)
	}
	if strings.Count(w.worker.Log(), "msg=claimed") != 1 {
		w.t.Error("the release's worker did not keep its lease")
	}

	w.person.Do("POST", approvalPage(w.held), "decision=approve").Want(303)
	w.wantResult(w.held, "begun held\nended\n")

	rest := harness.Complete("and the other.")
	rest.Artifacts[0].Append = true
	w.bob.Update(w.leased, rest)
	w.wantResult(w.leased.Task, "One half, and the other.")

	w.bobRepeatsTheLastMessage(w.waiting, "waiting")
	w.bobRepeatsTheLastMessage(w.ruled, "let through by the rule")
	w.bobRepeatsTheLastMessage(w.supervised.Send("bob", harness.Text("by the old rule")), "by the old rule")

	reply := harness.Text("Green.")
	reply.TaskID = w.question.ID
	w.alice.Send("bob", reply)
	w.bobRepeatsTheLastMessage(w.question, "Green.")

	again := w.dave.Claim()
	if again.Task.ID != w.abandoned.Task.ID || again.Lease.Attempt != 2 {
		w.t.Errorf("want the second attempt at the abandoned task, got %+v", again)
	}
	w.dave.Update(again, harness.Complete("Done at last."))

	for _, task := range slices.Concat(w.alice.Tasks(""), w.dave.Tasks("")) {
		if task.Status.State != models.Completed {
			w.t.Errorf("left over: %+v", task)
		}
	}
}

// bobRepeatsTheLastMessage does the next task in his mailbox, which must be this one.
func (w *work) bobRepeatsTheLastMessage(task *models.TaskView, want string) {
	w.t.Helper()
	claimed := w.bob.Claim()
	w.bob.Update(claimed, harness.Complete(*claimed.Task.History[len(claimed.Task.History)-1].Parts[0].Text))
	w.wantResult(task, want)
}

func (w *work) wantResult(task *models.TaskView, want string) {
	w.t.Helper()
	if done := w.alice.Await(task.ID); done.Status.State != models.Completed || output(done) != want {
		w.t.Errorf("the task is %s with %q, want %q", done.Status.State, output(done), want)
	}
}
