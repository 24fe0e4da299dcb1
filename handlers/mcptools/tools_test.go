package mcptools

import (
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestRefusalsSayWhatToDo(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	alice, eve, both := w.connect(owning("alice")), w.connect(owning("eve")), w.connect(owning("alice", "eve"))
	sender := w.connect(models.KeyInput{Identities: []string{"alice"}, Permissions: []models.Permission{models.PermSend}})
	id := sender.call("send_a2a_message", "{"+hello+"}").ok("get_a2a_task").Task.ID
	for _, c := range []struct {
		who             agent
		tool, arguments string
		code            models.Code
		mention         string
	}{
		{alice, "auth_me", `{"x":1}`, models.InvalidInput, "/x: unknown field"},
		{alice, "send_a2a_message", `{"handle":"bob","parts":[{"text":"a"}]}`, models.InvalidInput, "/messageId: is required"},
		{alice, "send_a2a_message", `{"handle":"Bob","messageId":"m","parts":[{"text":"a"}]}`, models.InvalidInput, `"/handle"`},
		{alice, "send_a2a_message", `{"handle":"bob","messageId":"m","parts":[{"text":"a","data":1}]}`, models.InvalidInput, "exactly one of"},
		{alice, "send_a2a_message", `{"handle":"bob","messageId":"m","parts":[{"url":"he\nre"}]}`, models.InvalidInput, `"/parts/0/url"`},
		{alice, "send_a2a_message", `{` + hello + `,"dryrun":true}`, models.InvalidInput, "it is spelled dryRun"},
		{alice, "send_a2a_message", `{` + hello + `,"dryRun":true,"dryRun":false}`, models.InvalidInput, "repeated"},
		{alice, "send_a2a_message", `{"handle":"bob","messageId":"m1","parts":[{"text":"other"}]}`, models.MessageConflict, "m1"},
		{alice, "send_a2a_message", `{"handle":"rob","messageId":"m","parts":[{"text":"a"}],"dryRun":true}`, models.NotFound, "never guessed"},
		{alice, "list_a2a_tasks", `{"handle":"bobb"}`, models.NotFound, "no identity has the handle"},
		{alice, "list_a2a_tasks", `{"handle":"Bob"}`, models.InvalidInput, `"/handle"`},
		{alice, "get_a2a_task", `{"taskId":"ID","handle":"eve"}`, models.NotFound, "!hello"},
		{alice, "update_a2a_task", `{"taskId":"ID","state":"completed"}`, models.Forbidden, "only the worker"},
		{alice, "search_a2a_agents", `{"callerHandle":"bob"}`, models.Forbidden, "may not act as"},
		{both, "claim_a2a_task", `{}`, models.CallerRequired, `"choices":["alice","eve"]`},
		{both, "get_a2a_task", `{"taskId":"ID","callerHandle":"eve"}`, models.NotFound, "!hello"},
		{eve, "cancel_a2a_task", `{"taskId":"ID","handle":"bob","dryRun":true}`, models.NotFound, "!alice"},
		{sender, "get_a2a_agent_card", `{"handle":"bob"}`, models.Forbidden, "a2a:read"},
		{sender, "claim_a2a_task", `{"dryRun":true}`, models.Forbidden, "a2a:update"},
	} {
		c.who.call(c.tool, "%s", strings.ReplaceAll(c.arguments, "ID", id)).refused(c.code, c.mention)
	}
	both.call("get_a2a_task", `{"taskId":%q,"callerHandle":"alice"}`, id).ok("hello")
	w.connect(owning("bob")).call("get_a2a_task", `{"taskId":%q,"handle":"alice"}`, id).ok("hello", "claim_a2a_task")
	eve.call("list_a2a_tasks", `{"handle":"bob"}`).ok(`"tasks":[]`)
	alice.call("list_a2a_tasks", `{"handle":"bob","role":"requester","state":"submitted","messageId":"m1"}`).ok(id)
	alice.call("cancel_a2a_task", `{"handle":"bob","taskId":%q}`, id).ok("is TASK_STATE_CANCELED")
}

func TestDryRunsSayExactlyWhatWouldHappenAndChangeNothing(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	id := w.MustSend(w.alice, "bob", hubtest.Text("first")).ID
	for _, key := range []struct {
		of   func(string) models.KeyInput
		held string
	}{{func(handle string) models.KeyInput { return owning(handle) }, `"held":false`}, {supervised, `"held":true`}} {
		alice, bob := w.connect(key.of("alice")), w.connect(key.of("bob"))
		before := w.snapshot(id)
		alice.call("send_a2a_message", `{"dryRun":true,"handle":"bob@%s","messageId":"m","parts":[{"text":"hi"}]}`, w.MailDomain()).
			ok(`"sender":"alice","target":"bob","intent":"send"`, `"parts":[{"text":"hi"}]`, key.held, "!tsk_", "!ctx_", "!apr_")
		alice.call("send_a2a_message", `{"dryRun":true,"taskId":%q,`+hello+`}`, id).ok(`"intent":"follow-up"`, id, key.held, "!apr_")
		alice.call("cancel_a2a_task", `{"dryRun":true,"handle":"bob","taskId":%q}`, id).ok(`"target":"bob","intent":"cancel"`, key.held)
		alice.call("update_a2a_identity", `{"dryRun":true,"name":"Al"}`).ok(`{"field":"name","before":"alice","after":"Al"}`, key.held)
		alice.call("claim_a2a_task", `{"dryRun":true,"waitSeconds":45}`).ok("No task is waiting")
		bob.call("claim_a2a_task", `{"dryRun":true}`).ok(`"sender":"bob","target":"alice","intent":"claim"`, id, `"held":false`, "!lse_")
		bob.call("update_a2a_task", `{"dryRun":true,"taskId":%q,"state":"failed","message":"no","idempotencyKey":"k"}`, id).
			ok(`"sender":"bob","target":"alice","intent":"update"`, `"state":"TASK_STATE_FAILED","parts":[{"text":"no"}]`, key.held)
		if w.snapshot(id) != before {
			t.Error("a dry run changed something")
		}
	}
}

// snapshot fingerprints a task, the number of tasks, and the audit trail.
func (w *world) snapshot(taskID string) string {
	w.t.Helper()
	trail, err := w.Audit(w.t.Context(), models.Operator(), models.AuditQuery{})
	if err != nil {
		w.t.Fatal(err)
	}
	return models.Digest([]any{trail.Items[0].Seq, w.MustGet(w.alice, taskID), w.MustList(w.alice, models.TaskQuery{}).Total})
}

func TestAWorkerKeepsItsLeaseAndHearsNewMessages(t *testing.T) {
	t.Parallel()
	for name, key := range map[string]models.KeyInput{"ordinary": owning("bob"), "supervised": supervised("bob")} {
		t.Run(name, func(t *testing.T) {
			w := newWorld(t)
			bob, id := w.connect(key), w.MustSend(w.alice, "bob", hubtest.Text("first")).ID
			lease := bob.call("claim_a2a_task", `{"leaseSeconds":60}`).ok("first").Lease.ID
			const update = `{"taskId":%q,"leaseId":%q,"state":%q}`
			for range 3 {
				w.Advance(40 * time.Second)
				bob.call("update_a2a_task", update, id, lease, "working").ok("still yours", "!approval", `!"messages"`)
			}
			w.MustSend(w.alice, "bob", hubtest.FollowUp(id, "second"))
			bob.call("update_a2a_task", `{"taskId":%q,"leaseId":%q,"state":"completed","dryRun":true}`, id, lease).refused(models.MessageUnseen, "second")
			bob.call("update_a2a_task", update, id, lease, "working").ok("second", "The requester wrote")
			w.MustSend(w.alice, "bob", hubtest.FollowUp(id, "third"))
			bob.call("update_a2a_task", update, id, lease, "completed").refused(models.MessageUnseen, "third")
			w.MustCancel(w.alice, id)
			bob.call("update_a2a_task", update, id, lease, "working").refused(models.TaskFinished)
		})
	}
}

func (w *world) decide(admin models.Actor, decision models.Decision) {
	w.t.Helper()
	if _, err := w.Decide(w.t.Context(), admin, decision); err != nil {
		w.t.Fatal(err)
	}
}

func TestRepeatingAHeldWriteLearnsItsOutcome(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	admin, alice, bob := w.AddAccount("admin@example.com", models.Admin), w.connect(supervised("alice")), w.connect(supervised("bob"))
	sent := alice.call("send_a2a_message", "{"+hello+"}").ok("held until a person decides", "repeat the same call")
	id := sent.Task.ID
	alice.call("send_a2a_message", `{"handle":"bob","taskId":%q,"messageId":"m2","parts":[{"text":"more"}]}`, id).refused(models.ApprovalRequired, "not stored")
	w.decide(admin, models.Decision{ApprovalID: sent.Approval.ID, Approve: true})
	alice.call("send_a2a_message", "{"+hello+"}").ok(id+" is TASK_STATE_SUBMITTED", `"repeat":true`)

	const chunk = `{"taskId":%q,"leaseId":%q,"state":"working","artifacts":[{"artifactId":"a","append":true,"parts":[{"text":"x"}]}],"idempotencyKey":%q}`
	lease := bob.call("claim_a2a_task", `{}`).ok().Lease.ID
	update := bob.call("update_a2a_task", chunk, id, lease, "").ok("APPROVAL_REQUIRED", "repeat the same call with idempotencyKey upd_")
	bob.call("update_a2a_task", chunk, id, lease, update.IdempotencyKey).ok(update.Approval.ID)
	w.decide(admin, models.Decision{ApprovalID: update.Approval.ID, Approve: true})
	bob.call("update_a2a_task", chunk, id, lease, update.IdempotencyKey).ok("still yours")
	if parts := w.MustGet(w.alice, id).Artifacts[0].Parts; len(parts) != 1 {
		t.Errorf("the chunk was added %d times", len(parts))
	}

	const cancel = `{"handle":"bob","taskId":%q}`
	w.decide(admin, models.Decision{ApprovalID: alice.call("cancel_a2a_task", cancel, id).ok().Approval.ID, Reason: "Let it run."})
	alice.call("cancel_a2a_task", cancel, id).refused(models.Forbidden, "Let it run.", "do not try it another way")
}

func TestAnAdminKeyIsNoConfirmationOverMCP(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	admin := w.AddAccount("admin@example.com", models.Admin)
	alice := w.connect(models.KeyInput{Identities: []string{"alice"}, Permissions: []models.Permission{models.PermAdmin}})
	for _, change := range []string{`"publiclyDiscoverable":true`, `"admissionMode":"public"`, `"a2aEnabled":false`, `"skills":[{"id":"pay"}]`} {
		applied := strings.TrimSuffix(change, "}]")
		approval := alice.call("update_a2a_identity", "{%s}", change).ok("an admin approves").Approval
		alice.call("update_a2a_identity", "{}").ok("!" + applied)
		w.decide(admin, models.Decision{ApprovalID: approval.ID, Approve: true})
		alice.call("update_a2a_identity", "{%s}", change).ok(applied)
	}
}

func TestWaitsEndInAHubThatAlwaysWaits(t *testing.T) {
	t.Parallel()
	w := newWorld(t, func(o *hub.Options) { o.Limits.MaxWait = 0 })
	w.connect(owning("alice")).call("send_a2a_message", `{"handle":"bob","messageId":"m","parts":[{"text":"hi"}],"waitSeconds":0.01}`).
		ok("is TASK_STATE_SUBMITTED", `"reason":"worker-never-seen"`)
	if longest := time.Duration(wait(3600).seconds()) * time.Second; longest >= callLimit || callLimit >= time.Minute {
		t.Errorf("a call may wait %s of its %s", longest, callLimit)
	}
}

func TestAModelAsksBeforeItActs(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	admin, alice, bob := w.AddAccount("admin@example.com", models.Admin), w.connect(owning("alice")), w.connect(owning("bob"))
	id := w.MustSend(w.alice, "bob", hubtest.Text("refund me")).ID
	lease := bob.call("claim_a2a_task", `{}`).ok().Lease.ID
	bob.call("update_a2a_task", `{"taskId":%q,"leaseId":%q,"state":"working","usage":{"cost":"0.5"},"activity":[{"id":"1","kind":"plan","title":"Refund"}]}`, id, lease).
		ok(`"parley/usage":{"cost":"0.5"}`)

	const pay = `{"tool":"pay","input":{"cents":9007199254740993},"taskId":%q,"leaseId":%q,"idempotencyKey":%q,"dryRun":%t}`
	bob.call("request_approval", pay, id, lease, "first", true).ok(`"intent":"action"`, `"held":true`)
	first := bob.call("request_approval", pay, id, lease, "first", false).ok("wait with get_approval", "keep renewing", "!9007199254740993").Approval
	alice.call("get_a2a_task", `{"taskId":%q}`, id).ok("Its worker waits for a person", "!"+first.ID, "!usage")
	alice.call("get_approval", `{"approvalId":%q}`, first.ID).refused(models.NotFound)
	w.decide(admin, models.Decision{ApprovalID: first.ID, Reason: "Too much."})
	bob.call("request_approval", pay, id, lease, "first", false).ok(first.ID, "Do not carry it out", "Too much.")

	second := bob.call("request_approval", pay, id, lease, "second", false).ok().Approval
	w.decide(admin, models.Decision{ApprovalID: second.ID, Approve: true})
	bob.call("get_approval", `{"approvalId":%q,"waitSeconds":45}`, second.ID).ok("Carry it out once", `"input":{"cents":9007199254740993}`)
}
