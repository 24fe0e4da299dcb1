package e2e

import (
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
	"parley/web/demo"
)

// The program is a copy outside the checkout. It runs in an empty folder, with an empty home and no other program on its path.
func TestTheInstalledProgramRunsTheDemoFromAnotherFolder(t *testing.T) {
	t.Parallel()
	folder, home, temporary := t.TempDir(), t.TempDir(), t.TempDir()
	serve := harness.Command{
		Args: []string{"serve", "--demo", "--listen", "127.0.0.1:0"}, Dir: folder,
		Env: []string{"HOME=" + home, "XDG_CACHE_HOME=", "XDG_CONFIG_HOME=", "TMPDIR=" + temporary, "PATH="},
	}.Start(t, nil)
	serve.AwaitLog("Parley is listening", 1)
	b := browser.New(t)
	look := func(step string) {
		t.Helper()
		for _, width := range []int64{390, 1280} {
			b.Viewport(width, 800)
			b.CheckFits()
			if to := os.Getenv("PARLEY_SCREENSHOTS"); to != "" {
				b.Screenshot(filepath.Join(to, fmt.Sprintf("demo-%s.%d.png", step, width)))
			}
		}
	}

	b.Go(regexp.MustCompile(`http://\S+`).FindString(serve.Log()))
	look("setup")
	b.Fill("[name=email]", harness.AdminEmail)
	b.Fill("[name=password]", "short")
	b.ClickText("Create admin")
	b.WaitText("Must have 8 to") // the form still knows where it leads
	b.Fill("[name=password]", harness.Password)
	b.ClickText("Create admin")
	for _, text := range []string{"This team is scripted", "planner to coder", "planner to reviewer"} {
		b.WaitText(text)
	}
	b.Wait(`document.querySelector("#task-header a[href*=approvals]")`)
	look("team")

	b.WaitText("The task for coder holds it up. Waiting for a supervisor of coder to approve an action since")
	b.ClickText("Open the approval")
	for _, text := range []string{"price -= min(coupon.amount, price)", "I follow a script", "1 of 2 steps done", "Read cart.py"} {
		b.WaitText(text)
	}
	look("approval")
	b.ClickText("Approve")
	b.WaitText("no file was written")
	b.Wait(`document.querySelector("#delegation").innerText.match(/Completed/g)?.length === 2`)
	b.WaitText("This is part of planner's task")
	look("coder")
	b.ClickText("See the result")
	b.WaitText("The checkout is fixed. Reviewer says: Looks good.")
	b.WaitText("price -= min(coupon.amount, price)")
	b.Wait(`document.querySelector("#delegation").innerText.match(/Completed/g)?.length === 4`)
	look("result")

	b.Go("about:blank")
	serve.Interrupt()
	if code, log := serve.Wait(), serve.Log(); code != 0 || strings.Contains(log, "agent=") || !strings.Contains(log, "scripted") {
		t.Errorf("it exited with %d, and printed:\n%s", code, log)
	}
	for dir, want := range map[string][]string{folder: {filepath.Join(folder, "parley-data-demo")}, home: nil, temporary: nil} {
		if left, err := filepath.Glob(filepath.Join(dir, "*")); err != nil || !slices.Equal(left, want) {
			t.Errorf("the demo left %v (%v), want %v", left, err, want)
		}
	}
}

// awaitOpeningTask returns the task that the demo opens on, once it waits for its children.
func awaitOpeningTask(t *testing.T, you *harness.Client) *models.TaskView {
	t.Helper()
	for after := int64(0); ; {
		if task := you.Tasks("agent=" + demo.Planner)[0]; task.Metadata.WaitingFor == models.PartyChildren {
			return task
		}
		events := harness.Decode[hub.EventPage](you.Do("GET", fmt.Sprint("/v1/events?waitSeconds=30&after=", after), nil).Want(200)).Events
		if len(events) == 0 {
			t.Fatal("the planner does not wait for its children")
		}
		after = events[len(events)-1].Cursor
	}
}

func wantEnded(t *testing.T, task *models.TaskView, state models.State, says string) {
	t.Helper()
	said := ""
	if task.Status.Message != nil {
		said = models.TextOf(task.Status.Message.Parts, "")
	}
	for _, artifact := range task.Artifacts {
		said += models.TextOf(artifact.Parts, "")
	}
	if task.Status.State != state || !strings.Contains(said, says) {
		t.Errorf("got %s %q, want %s %q", task.Status.State, said, state, says)
	}
}

func TestTheDemosCoderOutlivesARestartADenialAndACancel(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--demo")
	you, coder := h.AddKey("--identity", demo.Person), h.AddKey("--identity", demo.Coder)
	h.AddUser(harness.AdminEmail, models.Admin)
	person := h.Client("").With("Cookie", h.SessionCookie(harness.AdminEmail)).With("Content-Type", "application/x-www-form-urlencoded")
	var cursor int64
	next := func() (id string) {
		id, cursor = coder.NextApproval(cursor)
		return id
	}
	opening, beforeRestart := awaitOpeningTask(t, you), next()

	h.Restart()
	coder.Do("GET", "/v1/approvals/"+beforeRestart+"?waitSeconds=30", nil).Want(200, `"status":"void"`)
	if link := h.URL + "/tasks/" + opening.ID; !strings.Contains(h.Log(), link) {
		t.Errorf("the second start did not print %s", link)
	}
	person.Do("POST", "/approvals/"+next(), url.Values{"decision": {"deny"}, "reason": {"Not on a Friday."}}.Encode()).Want(303)
	wantEnded(t, you.Await(opening.ID), models.Failed, "not approved: it is denied, with the reason: Not on a Friday.")

	cancelled, abandoned := you.Send(demo.Planner, harness.Text("Write a poem.")), next()
	you.Cancel(cancelled)
	coder.Do("GET", "/v1/approvals/"+abandoned+"?waitSeconds=30", nil).Want(200, `"status":"void"`)

	direct := you.Send(demo.Coder, harness.Text("Anything."))
	person.Do("POST", "/approvals/"+next(), "decision=approve").Want(303)
	wantEnded(t, you.Await(direct.ID), models.Completed, "+        price -= min(coupon.amount, price)")
	more := harness.Text("Now add a test.")
	more.ContextID = direct.ContextID
	wantEnded(t, you.Await(you.Send(demo.Coder, more).ID), models.Completed, "only that one edit")
}

func TestTheDemosTeamSaysThatItsApprovalExpired(t *testing.T) {
	t.Parallel()
	you := harness.Start(t, "--demo", "--approval-life", "1s").AddKey("--identity", demo.Person)
	wantEnded(t, you.Await(you.Tasks("")[0].ID), models.Failed, "not approved: it is expired")
}
