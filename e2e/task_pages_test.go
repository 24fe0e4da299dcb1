package e2e

import (
	"fmt"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

// watch opens a task's page and waits until it is live.
func (d desk) watch(task *models.TaskView) {
	d.t.Helper()
	d.open("/tasks/" + task.ID)
	d.WaitLive()
}

func (d desk) waitRows(n int) {
	d.t.Helper()
	d.Wait(fmt.Sprintf(`document.querySelectorAll("#task-results tbody tr").length === %d`, n))
}

// fetched is an answer to a request that the signed-in browser made.
type fetched struct {
	Status                  int
	Type, Disposition, Body string
}

func (d desk) fetch(method, address string) (answer fetched) {
	d.t.Helper()
	d.Eval(fmt.Sprintf(`fetch(%q, {method: %q}).then(async (r) => ({Status: r.status, Type: r.headers.get("Content-Type"),
		Disposition: r.headers.get("Content-Disposition"), Body: await r.text()}))`, address, method), &answer)
	return answer
}

func TestTaskPageRepliesAnswersAndCancels(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	task := d.alice.Send("bob", harness.Text("book a table"))
	d.watch(task)
	d.Fill("#reply-text", "four of us")
	d.bob.Update(d.bob.Claim(), harness.Ask("For how many?"))
	d.waitState(models.InputRequired)
	d.wantIn("main", "Waiting for alice", "For how many?")
	d.Wait(`document.activeElement.id === "reply-text"`)
	d.review("Review reply")
	d.wantIn("main", "Continue task", task.ID, "four of us")
	d.confirm("Send")
	if history := d.bob.Claim().Task.History; models.TextOf(history[len(history)-1].Parts, "") != "four of us" {
		t.Errorf("bob's history is %+v", history)
	}

	d.ClickText("Answer as bob")
	d.Fill("#answer-text", "Booked for eight o'clock")
	d.ClickText("Deliver as an artifact")
	d.review("Review answer")
	d.ClickText("Edit")
	d.review("Review")
	d.wantIn("main", "Answer as the worker", "Completed", "Artifact", "takes the task over")
	d.confirm("Send")
	if done := d.alice.Task(task.ID); done.Status.State != models.Completed || models.TextOf(done.Artifacts[0].Parts, "") != "Booked for eight o'clock" {
		t.Errorf("alice sees %+v", done)
	}

	task = d.alice.Send("bob", harness.Text("never mind"))
	d.watch(task)
	d.review("Cancel task")
	d.wantIn("main", "bob", task.ID, "changes shared state")
	if state := d.alice.Task(task.ID).Status.State; state != models.Submitted {
		t.Errorf("the task is %s before the cancellation is confirmed", state)
	}
	d.confirm("Cancel the task")
	if state := d.bob.Task(task.ID).Status.State; state != models.Canceled {
		t.Errorf("the task is %s after the cancellation", state)
	}

	// A task that finishes while its confirm page is open.
	task = d.alice.Send("bob", harness.Text("too late"))
	d.watch(task)
	d.review("Cancel task")
	d.bob.Update(d.bob.Claim(), harness.Complete("done"))
	d.ClickText("Cancel the task")
	d.WaitText("has finished")
}

func TestTaskPagesRecoverAfterARestart(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.AllowConsole("htmx:ws:error") // each attempt to reach the stopped hub
	d.watch(d.alice.Send("bob", harness.Text("outlast a restart")))
	claimed := d.bob.Claim()
	d.waitState(models.Working)
	d.Fill("#reply-text", "half a thought")
	d.hub.Kill()
	d.WaitText("Not live")
	d.hub.Restart()
	d.bob.Update(claimed, harness.Complete("survived"))
	d.WaitLive()
	d.WaitText("survived")
	d.WaitText("can no longer be sent")
	d.wantValue("#reply-text", "half a thought")

	d.open("/tasks")
	d.WaitLive()
	d.hub.Stop()
	d.WaitText("Not live")
	d.hub.Restart()
	d.alice.Send("bob", harness.Text("sent meanwhile"))
	d.WaitText("sent meanwhile")
}

func TestTaskListFiltersPagesAndFollows(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.open("/tasks")
	d.WaitText("No tasks yet")
	d.WaitLive()
	d.ClickText("Filters")
	d.Fill("#field-worker", "bob")
	d.bob.Send("alice", harness.Text("the other way"))
	d.waitRows(1)
	for n := range 27 {
		d.alice.Send("bob", harness.Text(fmt.Sprint("job ", n)))
	}
	d.WaitText("28 tasks")

	d.Select("#field-state", "Submitted")
	d.ClickText("Filter")
	d.WaitURL("worker=bob")
	d.WaitText("27 tasks")
	d.waitRows(25)
	d.ClickText("Next")
	d.waitRows(2)
	d.WaitLive()
	d.bob.Claim() // takes the oldest out of the filter
	d.waitRows(1)
	d.wantIn("#task-results", "job 1", "First page")

	d.open("/tasks?state=TASK_STATE_WORKING")
	d.wantValue("#field-state", "working")
	d.waitRows(1)
	d.AllowConsole("400")
	d.open("/tasks?worker=Bob")
	d.wantIn("#field-worker-error", "lowercase")
}

func TestTaskPageAbridgesALongConversation(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	task := d.alice.Send("bob", harness.Text("report often"))
	claimed := d.bob.Claim()
	for n := range 100 {
		d.bob.Update(claimed, harness.Update{State: models.Working, Message: fmt.Sprint("step ", n)})
	}
	d.watch(task)
	d.Wait(`document.querySelectorAll("#conversation article").length === 50`)
	d.bob.Update(claimed, harness.Ask("Enough?"))
	d.WaitText("Enough?")
	d.ClickText("Show earlier messages")
	d.WaitText("Later messages are left out")
	d.wantIn("#conversation", "step 1\n", "step 50")
	d.ClickText("Show earlier messages")
	d.Wait(`document.querySelectorAll("#conversation article").length === 2`)
}

func TestTaskPageKeepsContentInert(t *testing.T) {
	t.Parallel()
	const markup = `<img src="x" hx-get="/logout"></hx-partial><script>window.ran = true</script>`
	d := newDesk(t)
	message := harness.Text(markup)
	message.Parts = append(message.Parts,
		models.Part{Data: models.JSON(`{"id":9007199254740993}`)},
		models.Part{Raw: []byte(markup), Filename: `a "page".html`, MediaType: "text/html"},
		models.Part{URL: "javascript:void(0)"})
	task := d.alice.Send("bob", message)
	d.watch(task)
	claimed, long := d.bob.Claim(), strings.Repeat("x", 30_000)
	for _, text := range []string{"Hel", "lo", long} {
		chunks := harness.Artifact("stream", text)
		chunks[0].Append = true
		d.bob.Update(claimed, harness.Update{State: models.Working, Artifacts: chunks})
	}
	d.WaitText("Only the start is shown")
	d.wantIn("#artifact-0", "Hellox")
	d.wantIn("#conversation", markup, `"id": 9007199254740993`, "javascript:void(0)")
	d.Wait(`!window.ran && !document.querySelector("main :is(img, script, [hx-get], [href^=javascript])")`)

	var links []string
	d.Eval(`[...document.querySelectorAll("#task-content a")].map((a) => a.href)`, &links)
	want := fetched{200, "application/octet-stream", `attachment; filename="a \"page\".html"`, markup}
	if got := d.fetch("GET", links[0]); got != want {
		t.Errorf("the file came as %+v, want %+v", got, want)
	}
	if got := d.fetch("GET", links[1]); got.Body != "Hello"+long {
		t.Errorf("the whole artifact has %d bytes, want %d", len(got.Body), len("Hello"+long))
	}
}

func TestTaskPagesKeepToTheAccountsIdentities(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	d.hub.AddIdentity("carol")
	d.hub.AddUser("outsider@example.com", models.Supervisor, "carol")
	d.hub.AddUser("viewer@example.com", models.Viewer, "alice")
	task := d.alice.Send("bob", harness.Text("private words"))
	path := "/tasks/" + task.ID
	d.watch(task)
	d.Fill("#reply-text", "more private words")
	d.review("Review reply")
	draft := d.URL()

	d.fetch("POST", "/logout")
	d.hub.SignIn(d.Browser, "outsider@example.com")
	for _, request := range [][2]string{
		{"GET", path}, {"GET", path + "/json"}, {"GET", path + "/messages/1/parts/0"}, {"POST", path + "/cancel"},
		{"POST", path + "/again"}, {"GET", path + "?view=timeline"}, {"GET", path + "/json?lapse=3"},
		{"GET", draft}, {"POST", draft}, {"GET", draft + "/parts/0"},
	} {
		if got := d.fetch(request[0], request[1]); got.Status != 404 || strings.Contains(got.Body, "private words") {
			t.Errorf("%v answered an outsider with %d: %.300s", request, got.Status, got.Body)
		}
	}
	d.open("/tasks")
	d.WaitText("No tasks yet")
	d.open("/compose?from=alice&to=bob&text=hi")
	d.ClickText("Review")
	d.wantIn("#field-from-error", "may not act as")

	d.fetch("POST", "/logout")
	d.hub.SignIn(d.Browser, "viewer@example.com")
	d.watch(task)
	d.wantIn("#conversation", "private words")
	d.Wait(`!document.querySelector("main form")`)
	if got := d.fetch("POST", path+"/cancel"); got.Status != 403 {
		t.Errorf("a viewer's cancellation got %d, want 403", got.Status)
	}
}
