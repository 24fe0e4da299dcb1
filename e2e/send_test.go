package e2e

import (
	"net/http"
	"os"
	"path/filepath"
	"strings"
	"sync/atomic"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func TestSendRefusesWhatIsTooLargeWithoutUploadingIt(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--max-body", "1MiB")
	h.AddIdentity("bob")
	var posts atomic.Int32
	sh := shell{t, proxyTo(t, h, func(r *http.Response) {
		if r.Request.Method == http.MethodPost {
			posts.Add(1)
		}
	}), h.Agent("alice").Key}
	fileOf := func(size int64) string {
		path := filepath.Join(t.TempDir(), "file")
		if err := os.WriteFile(path, nil, 0o600); err != nil {
			t.Fatal(err)
		}
		if err := os.Truncate(path, size); err != nil {
			t.Fatal(err)
		}
		return path
	}
	huge, fits := fileOf(200<<20), fileOf(700<<10)
	sh.want(1, append(argv("send bob -y --file"), huge), "has 200 MiB", "1 MiB", "--max-body")
	sh.want(1, append(argv("send bob -y --file"), fits, "--file", fits), "has 700 KiB", "--max-body")
	sh.want(1, append(argv("send bob -y --json-part"), "@"+huge), "--json-part", "--max-body")
	piped := sh.command("send", "bob", "-y")
	piped.Stdin = strings.Repeat("x", 1<<20+1)
	if got := piped.Run(t); got.ExitCode != 1 || !strings.Contains(got.Stderr, "standard input: it is too long") {
		t.Errorf("exit code %d: %.200s", got.ExitCode, got.Stderr)
	}
	if posts.Load() != 0 {
		t.Error("something was uploaded")
	}
	sh.want(0, append(argv("send bob -y --file"), fits))
}

func TestSendRefusesAFollowUpToAHeldTask(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("alice", "bob", "carol")
	h.Configure("carol", models.SettingsPatch{InboundApproval: new(true)})
	for to, key := range map[string]*harness.Client{"bob": h.AddKey("--identity", "alice", "--supervised"), "carol": h.AddKey("--identity", "alice")} {
		sh := shell{t, h.URL, key.Key}
		id := sh.command("send", to, "-y", "hello").Output(t)
		sh.want(1, []string{"send", to, "-y", "--task", id, "more"}, "nothing was sent", "parley cancel "+id, "send it again")
	}
}

func TestSendReachesAPublicAgentWithoutAKey(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	bob, sh := h.Agent("bob"), shell{t, h.URL, ""}
	sh.want(1, argv("send bob -y hello"), "PARLEY_KEY")
	h.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	sh.want(1, argv("send bob -y --as alice hello"), "needs a key")

	h.StartWorker(t, bob, "--", "sh", "-c", `if grep -q ROLE_AGENT "$PARLEY_TASK_FILE"; then echo "$PARLEY_REQUESTER: $(cat)"; else echo Which? >"$PARLEY_QUESTION_FILE"; fi`)
	asked := sh.want(4, argv("send bob -y --wait hello"), "Which?")
	_, rest, _ := strings.Cut(asked.Stderr, "--task ")
	sh.want(0, []string{"send", "bob", "-y", "--wait", "--task", argv(rest)[0], "this"}, "(anonymous): this")
}

const confirmation, confirmationMetadata = `{"id":"adk-1","name":"adk_request_confirmation","response":{"confirmed":true}}`, `{"adk_type":"function_response"}`

func wantConfirmation(t *testing.T, claimed models.Message) {
	t.Helper()
	want := []models.Part{{Data: models.JSON(confirmation), Metadata: models.JSON(confirmationMetadata)}}
	if models.Digest(claimed.Parts) != models.Digest(want) {
		t.Errorf("the worker got %+v", claimed.Parts)
	}
}

func TestSendGivesAPartItsMetadata(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	bob, sh := h.Agent("bob"), shell{t, h.URL, h.Agent("alice").Key}
	sh.want(1, argv(`send bob -y --part {"data":1,"metdata":{}}`), "--part", "metdata")
	sh.want(0, argv(`send bob -y --part {"data":`+confirmation+`,"metadata":`+confirmationMetadata+`}`), "[metadata]", "function_response")
	wantConfirmation(t, bob.Claim().Task.History[0])
}

func TestThePageGivesAPartItsMetadata(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	task := d.alice.Send("bob", harness.Text("delete it"))
	d.bob.Update(d.bob.Claim(), harness.Update{State: models.InputRequired})
	d.watch(task)
	d.Click("#reply [name=add][value=json]")
	d.Fill("#part-1", confirmation)
	d.Click("#part-1-metadata summary")
	d.Fill("#field-metadata-1", confirmationMetadata)
	d.review("Review")
	d.ClickText("Edit")
	d.Fill("#field-metadata-0", `{"adk_type"`)
	d.ClickText("Review")
	d.wantIn("#part-0-error", "In the metadata", "not valid JSON")
	d.CheckAccessibility()
	d.Fill("#field-metadata-0", confirmationMetadata)
	d.Fill("#part-0", "{")
	d.ClickText("Review")
	d.WaitText("Not valid JSON")
	d.Fill("#part-0", confirmation)
	d.review("Review")
	d.confirm("Send")
	wantConfirmation(t, d.bob.Claim().Task.History[1])
}
