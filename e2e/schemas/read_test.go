package schemas_test

import (
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestTheDumpOfEverySchemaOpensWhole(t *testing.T) {
	migrations := must(os.ReadDir(filepath.FromSlash("../../models/internal/store/migrations/sqlite")))
	for _, migration := range migrations {
		version, _, _ := strings.Cut(migration.Name(), "_")
		t.Run(version, func(t *testing.T) {
			text, err := os.ReadFile(dumpFile(version))
			if err != nil {
				t.Fatalf("%s has no dump; make it with: go test ./e2e/schemas -run Dumped -write-dump", migration.Name())
			}
			if stored := wantOpensWhole(t, string(text)); dumpFile(stored) != dumpFile(version) {
				t.Errorf("this is a dump of schema %s", stored)
			}
		})
	}
}

// wantOpensWhole loads a dump, migrates it and reads it back. It returns the dump's schema version.
func wantOpensWhole(t *testing.T, text string) (version string) {
	dir := t.TempDir()
	db := connectFolder(t, dir)
	must(db.Exec("BEGIN;\n" + text + "COMMIT"))
	// search_outgoing has a row only inside a transaction.
	for _, table := range lines(db, `SELECT name FROM pragma_table_list WHERE type = 'table' AND name NOT LIKE 'sqlite%' AND name <> 'search_outgoing'`) {
		if len(lines(db, "SELECT 1 FROM "+table)) == 0 {
			t.Errorf("the table %s is empty: fill it in populate, and read it in readBack", table)
		}
	}
	version = lines(db, selectVersion)[0]
	check(db.Close())

	var known facts
	first, _, _ := strings.Cut(text, "\n")
	check(json.Unmarshal([]byte(strings.TrimPrefix(first, "-- ")), &known))
	f := hubtest.New(t, inFolder(dir), func(o *hub.Options) { o.Now = func() time.Time { return known.Now } })
	wantNewShape(t, "the migrated dump", lines(connectFolder(t, dir), sqliteShape))
	if !t.Failed() {
		readBack(t, f, known)
	}
	return version
}

func readBack(t *testing.T, f *hubtest.Fixture, k facts) {
	ctx := t.Context()
	want := func(what string, got any, texts ...string) {
		t.Helper()
		text := string(must(json.Marshal(got)))
		for _, wanted := range texts {
			if !strings.Contains(text, wanted) {
				t.Errorf("%s: want %s in %s", what, wanted, text)
			}
		}
	}
	alice, bob := must(f.Authenticate(ctx, k.AliceKey)), must(f.Authenticate(ctx, k.BobKey))
	account := must(f.SignIn(ctx, hubtest.Visitor(), adminEmail, hubtest.Password))
	session, _, err := f.Sessions().Find(hubtest.SessionToken(adminEmail))
	want("session", string(must(session, err)), account.ID)
	admin := must(f.SignedIn(ctx, account.ID, account.SessionEpoch, hubtest.SessionToken(adminEmail)))
	want("ticket", must(f.TicketHolder(ctx, k.Ticket)).ID(), alice.ID())
	if k.OAuthClient != "" {
		granted := must(f.Authenticate(ctx, k.AccessToken))
		want("granted keys", must(f.GrantedKeys(ctx, admin)), granted.ID(), k.OAuthClient)
		want("refresh", must(f.RefreshTokens(ctx, hubtest.Visitor(), hub.TokenRequest{ClientID: k.OAuthClient, Code: k.RefreshToken})).Key, granted.ID())
	}
	want("identity", must(f.Identity(ctx, admin, "bob")), `"name":"Counter"`, `"pushNotifications":true`)
	want("presence", must(f.Presence(ctx, admin, "bob")), "lastSeenAt", `"waiting":1`)
	want("card keys", must(f.KeySet(ctx)), k.CardKey)

	want("finished task", f.MustGet(alice, k.Done), string(models.Completed), "s'il vous plaît", exactData, "seven")
	want("timeline", must(f.Timeline(ctx, admin, k.Done)), string(models.Completed))
	want("search", f.MustList(alice, models.TaskQuery{Search: "aardvarks"}).Items, k.Done)
	working := `"TASK_STATE_WORKING":1`
	if k.Schedule != "" {
		working = `"TASK_STATE_WORKING":3`
		want("schedule", must(f.Schedule(ctx, admin, k.Schedule)), "nightly", k.Plan)
		want("order and budget", must(f.Identity(ctx, admin, "planner")), `"order":"fair"`, `"costPerTree":"2.50"`)
		want("waiting parent", f.MustGet(admin, k.Plan), `"parley/waitingFor":"children"`)
		want("timing", f.MustGet(admin, k.Step), `"parley/priority":3`, "parley/deadline")
		want("task token", must(f.Me(ctx, must(f.Authenticate(ctx, k.TaskToken)))), k.Step)
	}
	want("counts", must(f.StateCounts(ctx, admin)), `"TASK_STATE_COMPLETED":1`, working)
	if series := must(f.Overview(ctx, admin, models.OverviewQuery{})).Series; !slices.ContainsFunc(series, func(b models.Bin) bool { return b.Tasks[models.Completed] == 1 }) {
		t.Errorf("the overview lacks the finished task: %+v", series)
	}
	want("events", must(f.Events(ctx, bob, hub.EventsRequest{})), k.Done, k.Leased, k.Waiting)
	want("pruned events", must(f.Events(ctx, bob, hub.EventsRequest{After: 1})), "resync_required")
	want("audit", must(f.Audit(ctx, admin, models.AuditQuery{TaskID: k.Done})), "task.sent")
	want("push", must(f.Push(ctx, alice, hub.PushRef{Worker: "bob", TaskID: k.Leased, ID: "push"})), "push.example.com", `"token":"token"`)
	want("webhook", must(f.Webhook(ctx, bob, k.Webhook)).Secret, k.WebhookSecret)
	batches := must(f.ClaimDeliveries(ctx, 10))
	if !slices.ContainsFunc(batches, func(b *hub.Batch) bool { return b.Destination == k.Webhook && len(b.Deliveries) > 0 }) {
		t.Errorf("the webhook is owed nothing: %+v", batches)
	}
	want("rules", must(f.Rules(ctx, admin)), `"alice"`, `"bob"`)
	if k.Passkey != "" {
		want("passkey", must(f.Passkeys(ctx, admin)), k.Passkey)
		want("its credential", must(f.PasskeyChallenge(ctx, admin, models.PasskeyToProve)), "allowCredentials")
		want("company sign-in", must(f.EndCompanyVisit(ctx, hubtest.Visitor(), "browser", k.Visit)), "/tasks")
	}
	if k.Notices != "" {
		notices := must(f.Notices(ctx, admin)).Settings
		want("notices", []any{notices.Origin(), notices}, k.Notices, `"Channel":"ntfy"`, `"Content":true`)
	}
	if k.Action != "" {
		want("activity", must(f.Activity(ctx, bob, k.Leased, models.Paging{})), "Count", exactData)
		want("usage", f.MustGet(bob, k.Leased), `"cost":"0.25"`)
		want("hourly usage", must(f.RecentUsage(ctx, admin, "bob")), `"cost":"0.25"`)
		want("action", must(f.Decide(ctx, admin, models.Decision{ApprovalID: k.Action, Approve: true})).Action, exactData)
	}

	// What was in progress goes on, and what was done is not done again.
	want("repeated message", f.MustSend(alice, "bob", firstMessage()), k.Done)
	want("repeated update", f.MustUpdate(hubtest.Idempotent(bob, "finish"), finish(k.Done)), k.Done)
	f.MustUpdate(bob, models.UpdateInput{TaskID: k.Leased, LeaseID: k.Lease, State: models.Completed})
	must(f.Decide(ctx, admin, models.Decision{ApprovalID: must(f.TaskApprovals(ctx, admin, k.Held))[0].ID, Approve: true}))
	must(f.Confirm(ctx, admin, k.Draft))
	for _, next := range []string{k.Waiting, k.Held, "drafted"} {
		want("mailbox", f.MustClaim(bob), next)
	}
	if k.Abandoned != "" {
		want("before the cleanup", must(f.TaskApprovals(ctx, admin, k.Abandoned))[0].Status, string(models.Pending))
		f.Advance(0)
		want("after the cleanup", must(f.TaskApprovals(ctx, admin, k.Abandoned))[0].Status, string(models.Void))
	}
	if k.Schedule != "" { // that tick also ran the bulk change
		want("child", f.MustGet(admin, k.Step), string(models.Canceled))
		want("woken parent", f.MustGet(admin, k.Plan), string(models.Submitted))
	}
}
