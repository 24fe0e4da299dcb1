package e2e

import (
	"net/http"
	"net/http/httptest"
	"net/http/httputil"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/e2e/harness"
	"parley/models"
)

// shell runs the client commands as one caller.
type shell struct {
	t        *testing.T
	url, key string
}

func (s shell) command(args ...string) harness.Command {
	return harness.Command{Args: args, Env: []string{"PARLEY_URL=" + s.url, "PARLEY_KEY=" + s.key}}
}

// want runs a command, and checks its exit code and that it printed each text.
func (s shell) want(exitCode int, args []string, texts ...string) harness.Result {
	s.t.Helper()
	result := s.command(args...).Run(s.t)
	printed := result.Stdout + result.Stderr
	if result.ExitCode != exitCode {
		s.t.Fatalf("parley %q exited with %d, not %d:\n%s", args, result.ExitCode, exitCode, printed)
	}
	for _, text := range texts {
		if !strings.Contains(printed, text) {
			s.t.Errorf("parley %q did not print %q:\n%s", args, text, printed)
		}
	}
	if strings.ContainsAny(printed, "\x1b\u009b\u202e") {
		s.t.Errorf("parley %q printed a character that steers a terminal: %q", args, printed)
	}
	return result
}

var argv = strings.Fields

// proxyTo serves a hub through a proxy that may spoil its answers.
func proxyTo(t *testing.T, h *harness.Hub, spoil func(*http.Response)) string {
	target, _ := url.Parse(h.URL)
	proxy := httputil.NewSingleHostReverseProxy(target)
	proxy.ModifyResponse = func(r *http.Response) error { spoil(r); return nil }
	server := httptest.NewServer(proxy)
	t.Cleanup(server.Close)
	return server.URL
}

func TestCommandLineHoldsAConversation(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	sh, folder := shell{t, h.URL, alice.Key}, t.TempDir()
	const steering = "\x1b[2J\u009b\u202e"
	sh.want(0, argv("whoami"), "alice", "a2a:send")
	sh.want(0, argv("card bob"), h.URL+"/a2a/bob/")
	sh.want(1, argv("card Bob"), "lowercase")
	sh.want(1, argv("send bob hello"), "add --yes")
	sh.want(1, argv("send bob -y --json-part {oops"), "--json-part", "not valid JSON")
	sh.want(1, argv("send bob -y --skill none hello"), "has no skill")
	declined := sh.command("send", "bob", "hello").OnTerminal(t)
	declined.Expect("[y/N]")
	declined.Type("\n")
	declined.End(1)
	sh.want(0, argv("tasks"), "No tasks.")

	attachment := filepath.Join(folder, "a,b.bin")
	if err := os.WriteFile(attachment, []byte{0xff, 0xfe, 0}, 0o600); err != nil {
		t.Fatal(err)
	}
	send := sh.command("send", "bob", "--wait", "--json-part", `{"a":1.10,"n":9007199254740993}`, "--file", attachment, "one,", "two").OnTerminal(t)
	if restated := send.Expect("[y/N]"); !regexp.MustCompile(`(?s)alice.*bob.*start a task.*msg_.*one, two.*9007199254740993.*a,b.bin`).MatchString(restated) {
		t.Errorf("the message was not restated:\n%s", restated)
	}
	send.Type("y\n")
	claimed := bob.Claim()
	id, parts := claimed.Task.ID, claimed.Task.History[0].Parts
	if string(parts[1].Data) != `{"a":1.10,"n":9007199254740993}` || string(parts[2].Raw) != "\xff\xfe\x00" {
		t.Errorf("the parts changed on the way: %s %q", parts[1].Data, parts[2].Raw)
	}
	send.Expect(id + ": ") // the first bounded wait has ended
	bob.Update(claimed, harness.Ask("Which one?"))
	send.Expect("Which one?")
	send.Expect("parley send bob --task " + id)
	send.End(4)

	answer := sh.command("send", "bob", "-y", "--task", id)
	answer.Stdin = "\xff\xfet\x00w\x00o\x00"
	answer.Output(t)
	claimed = bob.Claim()
	if text := models.TextOf(claimed.Task.History[2].Parts, ""); text != "two" {
		t.Errorf("standard input arrived as %q", text)
	}
	done := harness.Complete("done" + steering)
	done.Artifacts[0].Parts = append(done.Artifacts[0].Parts, models.Part{Raw: []byte("new"), Filename: "../a_b.bin"})
	bob.Update(claimed, done)
	sh.want(0, argv("task --wait "+id), "done[U+001B][2J[U+009B U+202E]")
	sh.want(0, argv("tasks --sent --state completed"), id)
	sh.want(0, argv("tasks --received"), "No tasks.")
	var printed harness.TaskAnswer
	if err := json.Unmarshal([]byte(sh.want(0, argv("task --json "+id), "9007199254740993").Stdout), &printed); err != nil || *printed.Task.Artifacts[0].Parts[0].Text != "done"+steering {
		t.Errorf("--json did not keep the text: %v", err)
	}
	for range 2 {
		sh.want(0, []string{"task", id, "--save", filepath.Join(folder, "out")}, "Which one?")
	}
	first, _ := os.ReadFile(filepath.Join(folder, "out", "a_b.bin"))
	if saved, _ := filepath.Glob(filepath.Join(folder, "out", "*")); len(saved) != 2 || string(first) != "new" {
		t.Errorf("saved %q, the first with %q", saved, first)
	}

	id = sh.command("send", "bob", "-y", "never mind").Output(t)
	sh.want(0, argv("tasks --limit 1"), id, "There are more")
	sh.want(1, argv("cancel "+id), "never mind", "add --yes")
	sh.want(0, argv("cancel -y "+id), "Canceled "+id)
	sh.want(3, argv("task --wait "+id), "ended as canceled")
}

func TestCommandLineSendsOnceWhenAnswersAreLost(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice := h.Agent("alice")
	h.AddIdentity("bob")
	var toLose atomic.Int32
	toLose.Store(5)
	sh := shell{t, proxyTo(t, h, func(r *http.Response) {
		if r.Request.Method == "POST" && toLose.Add(-1) >= 0 {
			r.StatusCode, r.Body, r.Header = http.StatusBadGateway, http.NoBody, http.Header{}
		}
	}), alice.Key}
	advice := regexp.MustCompile(`--message-id msg_\w+`).FindString(sh.want(1, argv("send bob -y hello"), "may have arrived").Stderr)
	id := strings.TrimSpace(sh.want(0, argv("send bob -y hello "+advice), "trying again").Stdout)
	if tasks := alice.Tasks(""); len(tasks) != 1 || tasks[0].ID != id {
		t.Errorf("six attempts made %d tasks", len(tasks))
	}
}

func TestCommandLineSaysWhoMustApprove(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.AddUser(harness.AdminEmail, models.Admin)
	sh := shell{t, h.URL, h.AddKey("--identity", "alice", "--supervised").Key}
	id := alice.Send("bob", harness.Text("work")).ID
	bob.Update(bob.Claim(), harness.Ask("Which one?"))
	who := "a supervisor of alice approves it at " + h.URL + "/approvals/"
	sh.want(0, argv("send bob -y new"), who)
	sh.want(5, argv("send bob -y --message-id m1 --task "+id+" this"), who, "--message-id m1")

	waiting := sh.command(argv("send bob -y --wait --message-id m1 --task " + id + " this")...).OnTerminal(t)
	waiting.Expect(who)
	approval := regexp.MustCompile(`/approvals/\w+`).FindString(sh.want(5, argv("send bob -y --message-id m1 --task "+id+" this")).Stderr)
	submitForm(formSession(h, harness.AdminEmail), approval, url.Values{"decision": {"approve"}}).Want(303)
	bob.Update(bob.Claim(), harness.Complete("the result"))
	waiting.Expect("the result")
	waiting.End(0)
	sh.want(5, argv("cancel -y "+alice.Send("bob", harness.Text("more")).ID), who)
}

func TestWatchPrintsEachEventOnceAcrossRestarts(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	sh := shell{t, h.URL, bob.Key}
	watch := sh.command("watch", "--cursor-file", filepath.Join(t.TempDir(), "cursor"))
	var ids []string
	send := func() string {
		ids = append(ids, alice.Send("bob", harness.Text("work")).ID)
		return ids[len(ids)-1]
	}
	first := watch.OnTerminal(t)
	first.Expect("Watching")
	first.Expect(send())
	h.Kill()
	first.Expect("trying again")
	h.Restart()
	first.Expect(send())
	first.Type("\x03")
	printed := first.End(0)
	send()
	second := watch.OnTerminal(t)
	second.Expect(send())
	second.Type("\x03")
	printed += second.End(0)
	for _, id := range ids {
		if n := strings.Count(printed, id); n != 1 {
			t.Errorf("%s was printed %d times:\n%s", id, n, printed)
		}
	}

	one := shell{t, h.URL, alice.Key}.command("watch", "--json", ids[0]).OnTerminal(t)
	one.Expect("Context")
	other := alice.Task(ids[1])
	alice.Cancel(other)
	bob.Update(bob.Claim(), harness.Complete("done"))
	if printed := one.End(0); !strings.Contains(printed, `"state":"TASK_STATE_COMPLETED"`) || strings.Contains(printed, other.ID) {
		t.Errorf("watching one task printed:\n%s", printed)
	}
}

func TestDoctorSaysHowToMendEachFault(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	key := h.Agent("alice").Key
	if printed := (shell{t, h.URL, key}).want(0, argv("doctor --json")).Stdout; strings.Count(printed, `"status": "ok"`) != 7 {
		t.Errorf("a sound hub got:\n%s", printed)
	}
	shell{t, h.URL, "parley_mistyped"}.want(1, argv("doctor"), "parley key add")
	badProxy := proxyTo(t, h, func(r *http.Response) {
		r.Header.Set("Date", time.Now().Add(time.Hour).UTC().Format(http.TimeFormat))
		if r.StatusCode == http.StatusSwitchingProtocols || strings.Contains(r.Request.URL.Path, ".well-known") {
			_ = r.Body.Close()
			r.StatusCode, r.Body, r.Header = http.StatusForbidden, http.NoBody, http.Header{}
		}
	})
	shell{t, badProxy, key}.want(1, argv("doctor"), "--public-url "+badProxy, "paths with .well-known", "Upgrade and Connection", "NTP")
	h.Stop()
	shell{t, h.URL, key}.want(1, argv("doctor"), "parley serve")
}
