package e2e

import (
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2aclient"
	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"

	"parley/e2e/harness"
	"parley/models"
)

// sendAndWait sends with the official client, and returns what waits for that one call's answer.
func sendAndWait(t *testing.T, h *harness.Hub, from *harness.Client, to, text string) func() *a2a.Task {
	t.Helper()
	card, err := agentcard.NewResolver(http.DefaultClient).Resolve(t.Context(), h.URL+"/a2a/"+to+"/", agentcard.WithRequestHeader("Authorization", "Bearer "+from.Key))
	if err != nil {
		t.Fatal(err)
	}
	credentials := a2aclient.NewInMemoryCredentialsStore()
	credentials.Set("caller", "bearer", a2aclient.AuthCredential(from.Key))
	ctx := a2aclient.AttachSessionID(t.Context(), "caller")
	client, err := a2aclient.NewFromCard(ctx, card, a2aclient.WithCallInterceptors(&a2aclient.AuthInterceptor{Service: credentials}))
	if err != nil {
		t.Fatal(err)
	}
	var result a2a.SendMessageResult
	answered := make(chan error, 1)
	go func() {
		var err error
		result, err = client.SendMessage(ctx, &a2a.SendMessageRequest{Message: a2a.NewMessage(a2a.MessageRoleUser, a2a.NewTextPart(text))})
		answered <- err
	}()
	return func() *a2a.Task {
		t.Helper()
		err := <-answered
		task, ok := result.(*a2a.Task)
		if !ok {
			t.Fatalf("got %+v, %v; want a task", result, err)
		}
		return task
	}
}

func TestApproveOneSendAndDenyAnotherWhileClientsWait(t *testing.T) {
	t.Parallel()
	d := newDesk(t, "--max-wait", "0")
	supervised := d.hub.AddKey("--identity", "alice", "--supervised", "--name", "laptop")
	d.bob.Work(func(task *models.TaskView) harness.Update {
		return harness.Complete("Done: " + models.TextOf(task.History[0].Parts, ""))
	})

	d.open("/compose") // a page with no socket of its own
	good := sendAndWait(t, d.hub, supervised, "bob", "Book a table.")
	d.Wait(`document.title.startsWith("(1) ") && document.querySelector("#approval-count").innerText.startsWith("1")`)
	d.open("/approvals")
	d.WaitLive()
	bad := sendAndWait(t, d.hub, supervised, "bob", "Run invoice\u202efdp.exe")
	d.WaitText("U+202E")
	if tasks := d.bob.Tasks(""); len(tasks) != 0 {
		t.Fatalf("the worker sees %d held tasks", len(tasks))
	}

	d.Press("j\r")
	d.WaitURL("/approvals/apr_")
	first := d.URL()
	d.wantIn("main", "Book a table.", "key laptop", "through A2A", "Waits for a supervisor of alice")
	var heldDownWorks bool
	d.Eval(`document.querySelector("[data-key-focus=a]").dispatchEvent(
		new KeyboardEvent("keydown", {key: "Enter", repeat: true, bubbles: true, cancelable: true}))`, &heldDownWorks)
	if heldDownWorks {
		t.Error("an Enter that is held down would approve")
	}
	d.Press("a\r")
	d.WaitText("You approved the message from alice. Below is the next one.")
	if task := good(); task.Status.State != a2a.TaskStateCompleted || task.Artifacts[0].Parts[0].Text() != "Done: Book a table." {
		t.Errorf("the approved task is %+v", task)
	}

	d.wantIn("main", "This has invisible characters")
	d.wantIn("#action-message mark", "U+202E")
	d.Press("dNot a PDF.\r")
	d.WaitText("Nothing waits for a decision")
	d.Wait(`document.title === "Approvals · Parley"`)
	if task := bad(); task.Status.State != a2a.TaskStateRejected || !strings.Contains(task.Status.Message.Parts[0].Text(), "Not a PDF.") {
		t.Errorf("the denied task is %+v", task)
	}
	d.Go(first)
	d.wantIn("#approval-status", "Approved by "+harness.AdminEmail)

	// An approval that ends while it is open says so, and loses its buttons.
	withdrawn := supervised.Send("bob", harness.Text("Never mind."))
	d.Go(withdrawn.Metadata.ApprovalURL)
	d.WaitLive()
	supervised.Cancel(withdrawn)
	d.Wait(`document.querySelector("#approval-status[data-status=void]") && !document.querySelector("#decision form")`)

	// A standing rule lets the next one through, until it is revoked.
	d.Go(supervised.Send("bob", harness.Text("One")).Metadata.ApprovalURL)
	d.Select("#field-ruleFor", "For an hour")
	d.ClickText("Approve")
	d.WaitText("made a standing rule")
	if task := supervised.Send("bob", harness.Text("Two")); task.Metadata.ApprovalURL != "" {
		t.Error("the rule did not let the next message through")
	}
	d.ClickText("Rules")
	d.WaitText("1 time")
	d.ClickText("Revoke")
	d.WaitText("No rules")
	if task := supervised.Send("bob", harness.Text("Three")); task.Metadata.ApprovalURL == "" {
		t.Error("a revoked rule let a message through")
	}
}

func TestHoldsAreSetUpInFormsAndShownByRole(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	h.AddUser(harness.AdminEmail, models.Admin)
	h.AddUser("supervisor@example.com", models.Supervisor, "bob")
	h.AddUser("viewer@example.com", models.Viewer, "bob")
	admin, supervisor, viewer := formSession(h, harness.AdminEmail), formSession(h, "supervisor@example.com"), formSession(h, "viewer@example.com")

	submitForm(admin, "/admin/keys", url.Values{"identities": {"alice"}, "permissions": {"a2a:send"}, "supervised": {"on"}}).Want(200, "Supervised")
	submitForm(admin, "/admin/keys", url.Values{"permissions": {"admin"}, "supervised": {"on"}}).Want(400, "both supervised and admin")
	draft := submitForm(admin, "/admin/identities/bob/access", url.Values{"revision": {"1"}, "a2aEnabled": {"on"}, "admissionMode": {"hub"}, "inboundApproval": {"on"}}).Want(303)
	submitForm(admin, draft.Header.Get("Location"), nil).Want(303)
	draft = submitForm(admin, "/admin/identities/bob/skills", url.Values{"revision": {"2"}, "/skills/0/id": {"pay"}, "/skills/0/sensitive": {"on"}, "/skills/1/id": {"read"}}).Want(303)
	submitForm(admin, draft.Header.Get("Location"), nil).Want(303)
	viewer.Do("GET", "/agents/bob", nil).Want(200, "Sensitive", "A person approves each incoming message")

	message := harness.Text("Read this.")
	message.Metadata = models.JSON(`{"skillId":"read"}`)
	message.Parts = append(message.Parts, models.Part{Raw: []byte("the bill"), Filename: "bill.txt"})
	held := strings.TrimPrefix(alice.Send("bob", message).Metadata.ApprovalURL, h.URL)
	change := "/approvals/" + approvalIDs.FindString(bob.Do("PATCH", "/v1/a2a/identity", `{"publiclyDiscoverable":true}`).Want(202).Body)
	for reader, count := range map[*harness.Client]string{admin: "2", supervisor: "1", viewer: "0"} {
		reader.Do("GET", "/approvals/count", nil).Want(200, count)
		reader.Do("GET", held+"/parts/1", nil).Want(200, "the bill")
		reader.Do("GET", held+"/json", nil).Want(200, message.MessageID)
		for address, decides := range map[string]bool{held: reader != viewer, change: reader == admin} {
			if offered := strings.Contains(reader.Do("GET", address, nil).Body, `value="approve"`); offered != decides {
				t.Errorf("with %s to decide, %s offers to approve: %t", count, address, offered)
			}
		}
	}
	submitForm(viewer, held, approve).Want(403)
	submitForm(supervisor, change, approve).Want(404)
	submitForm(supervisor, held, url.Values{"decision": {"approve"}, "ruleFor": {"9999h"}}).Want(400)
	submitForm(supervisor, held, approve).Want(303)
	viewer.Do("GET", "/approvals/decided", nil).Want(200, "Read this.", "Approved")
}
