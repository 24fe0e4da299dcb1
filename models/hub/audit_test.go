package hub_test

import (
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub/hubtest"
)

// trail follows the audit trail of a test.
type trail struct {
	*watched
	seen int
}

func newTrail(t *testing.T) *trail {
	w := &trail{watched: newWatched(t)}
	w.seen = len(w.entries(models.AuditQuery{}))
	return w
}

// entries returns all that match, oldest first.
func (w *trail) entries(q models.AuditQuery) (entries []*models.AuditEntry) {
	w.t.Helper()
	for batch, err := range w.AuditBatches(w.t.Context(), models.Operator(), q) {
		w.must(err)
		entries = append(entries, batch...)
	}
	slices.Reverse(entries)
	return entries
}

func (w *trail) must(err error) {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
}

// gained checks the entries since the last call, each given as "action actor identity>target".
func (w *trail) gained(want ...string) []*models.AuditEntry {
	w.t.Helper()
	entries := w.entries(models.AuditQuery{})[w.seen:]
	w.seen += len(entries)
	var got []string
	for _, e := range entries {
		actor, _, _ := strings.Cut(e.Actor, " ")
		got = append(got, string(e.Action)+" "+actor+" "+e.Identity+">"+e.Target)
	}
	if !slices.Equal(got, want) {
		w.t.Fatalf("the trail gained %q, want %q", got, want)
	}
	return entries
}

func (w *trail) lacks(texts ...string) {
	w.t.Helper()
	whole, err := json.Marshal(w.entries(models.AuditQuery{}))
	w.must(err)
	for _, text := range texts {
		if strings.Contains(string(whole), text) {
			w.t.Errorf("the trail holds %q", text)
		}
	}
}

func TestAuditRecordsEachTaskWriteOnce(t *testing.T) {
	w := newTrail(t)
	w.alice.Address = "192.0.2.7"
	message := hubtest.Text("classified request")
	w.must(w.Rehearse(t.Context(), w.alice, models.Action{Send: &models.SendInput{To: "bob", Message: message}}))
	_, err := w.Send(t.Context(), w.alice, hubtest.To("nobody", message))
	hubtest.Refused(t, err, models.NotFound)
	w.gained()

	task, followUp := w.MustSend(w.alice, "bob", message), hubtest.Text("classified follow-up")
	followUp.TaskID = task.ID
	for range 2 {
		w.MustSend(w.alice, "bob", message)
		w.MustSend(w.alice, "bob", followUp)
		w.MustUpdate(hubtest.Idempotent(w.bob, "once"), models.UpdateInput{TaskID: task.ID, State: models.Working, Artifacts: []models.Chunk{hubtest.TextChunk("a", "classified result")}})
		w.MustCancel(w.alice, task.ID)
	}
	sent := w.gained("task.sent key alice>bob", "task.followed_up key alice>bob", "task.updated key bob>alice", "task.canceled key alice>bob")[0]
	if sent.ActorID != w.alice.ID() || sent.Surface != models.SurfaceAPI || sent.Address != "192.0.2.7" || sent.TaskID != task.ID || sent.At != w.Now() {
		t.Errorf("the send is recorded as %+v", sent)
	}
	w.lacks("classified")
}

func TestAuditRecordsApprovalsAndRules(t *testing.T) {
	w := newTrail(t)
	const asked = "approval.requested key alice>bob"
	ask := func() string {
		w.MustSend(w.heldAlice, "bob", hubtest.Text("classified"))
		return w.pending(1)[0].ID
	}
	w.decide(w.aliceBoss, models.Decision{ApprovalID: ask(), Reason: "it says classified"}, models.Denied)
	w.gained(asked, "approval.denied alice-boss@example.com alice>bob")
	ask()
	w.Advance(25 * time.Hour)
	w.gained(asked, "approval.expired (hub) alice>bob")
	id := ask()
	w.Configure("bob", models.SettingsPatch{A2AEnabled: new(false)})
	w.decide(w.top, models.Decision{ApprovalID: id, Approve: true}, models.Void)
	w.Configure("bob", models.SettingsPatch{A2AEnabled: new(true)})
	changes := w.gained(asked, "identity.changed operator bob>", "approval.void (hub) alice>bob", "identity.changed operator bob>")[1].Changes
	if len(changes) != 1 || changes[0].Field != "a2aEnabled" || string(changes[0].Before) != "true" || string(changes[0].After) != "false" {
		t.Errorf("the change is recorded as %+v", changes)
	}

	id = ask()
	w.decide(w.top, models.Decision{ApprovalID: id, Approve: true, RuleUntil: w.Now().Add(time.Hour)}, models.Approved)
	if sent := w.gained(asked, "approval.approved admin@example.com alice>bob", "task.sent key alice>bob", "rule.created admin@example.com alice>bob")[2]; sent.ApprovalID != id {
		t.Errorf("the approved send is recorded as %+v", sent)
	}
	w.MustSend(w.heldAlice, "bob", hubtest.Text("classified"))
	rules, err := w.Rules(t.Context(), w.top)
	w.must(err)
	w.must(w.RevokeRule(t.Context(), w.top, rules[0].ID))
	w.gained("task.sent key alice>bob", "rule.used key alice>bob", "rule.revoked admin@example.com alice>bob")
	w.lacks("classified")
}

func TestAuditRecordsCredentialsWithoutTheirSecrets(t *testing.T) {
	w := newTrail(t)
	issued, err := w.CreateKey(t.Context(), w.top, models.KeyInput{Identities: []string{"bob"}})
	w.must(err)
	for range 2 {
		_, err = w.RevokeKey(t.Context(), w.top, issued.Key.ID)
		w.must(err)
	}
	w.gained("key.created admin@example.com >"+issued.Key.ID, "key.revoked admin@example.com >"+issued.Key.ID)

	visitor := models.Actor{Surface: models.SurfaceBrowser, Address: "192.0.2.9"}
	for _, typed := range [][2]string{{hubtest.Password, "admin@example.com"}, {"admin@example.com", "a wrong guess"}} {
		_, err = w.SignIn(t.Context(), visitor, typed[0], typed[1])
		hubtest.Refused(t, err, models.Unauthenticated)
	}
	_, err = w.SignIn(t.Context(), visitor, "Admin@example.com", hubtest.Password)
	w.must(err)
	w.must(w.SignOut(t.Context(), w.top))
	w.must(w.SignOut(t.Context(), w.top))
	w.gained("session.sign_in_failed (anonymous) >", "session.sign_in_failed (anonymous) >admin@example.com",
		"session.signed_in admin@example.com >", "session.signed_out admin@example.com >")
	w.lacks(issued.Secret, issued.Key.Hash, hubtest.Password, "a wrong guess", "argon2", w.top.Session)
}

func TestAuditIsFilteredAndOnlyForAdmins(t *testing.T) {
	w := newTrail(t)
	w.AddIdentity("carol")
	w.Skip(time.Hour)
	start := w.Now()
	task := w.MustSend(w.alice, "bob", hubtest.Text("one"))
	w.Skip(time.Hour)
	w.MustSend(hubtest.As(w.top, "bob"), "carol", hubtest.Text("two"))
	w.MustCancel(w.alice, task.ID)
	for want, queries := range map[int][]models.AuditQuery{
		0: {{TaskID: task.ID, Identity: "carol"}, {Actor: "%"}},
		1: {{Since: start, Until: w.Now()}, {Actor: "Admin@example.com"}, {Surface: models.SurfaceBrowser}, {Action: models.AuditTaskCanceled}},
		2: {{TaskID: task.ID}, {Actor: w.alice.ID()}, {Actor: w.alice.Name()}, {Identity: "carol"}, {Action: models.AuditTaskSent}},
		3: {{Since: start}},
	} {
		for _, q := range queries {
			if got := len(w.entries(q)); got != want {
				t.Errorf("%+v matches %d entries, want %d", q, got, want)
			}
		}
	}
	for _, actor := range []models.Actor{w.alice, w.aliceBoss} {
		_, err := w.Audit(t.Context(), actor, models.AuditQuery{})
		hubtest.Refused(t, err, models.Forbidden)
	}
}
