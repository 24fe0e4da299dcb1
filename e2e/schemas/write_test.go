package schemas_test

import (
	"database/sql"
	"flag"
	"fmt"
	"os"
	"strings"
	"testing"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

var writeDump = flag.Bool("write-dump", false, "write the dump of the newest schema")

// facts are what a dump's first line says of the hub in it.
type facts struct {
	Now                               time.Time
	AliceKey, BobKey, Ticket, CardKey string
	// OAuthClient is empty before schema 9. The admin has granted it a key, whose tokens these are.
	OAuthClient, AccessToken, RefreshToken    string
	Done, Leased, Lease, Waiting, Held, Draft string
	Webhook, WebhookSecret                    string
	// Action is empty before schema 3, which also brought activity and usage.
	Action string
	// Abandoned is empty before schema 6. It is a held task of a revoked key, whose cleanup has not reached it.
	Abandoned string
	// Notices is empty before schema 7. It is the host that the admin's notices go to.
	Notices string
	// Passkey is empty before schema 9, and is the name of the admin's. Visit is the state of a company sign-in that has begun.
	Passkey, Visit string
	// Schedule is empty before schema 8. It has run once, and so made Plan, which waits for its child Step. That is leased with TaskToken.
	Schedule, Plan, Step, TaskToken string
}

const (
	adminEmail = "admin@example.com"
	exactData  = `{"big":9007199254740993}`
)

func firstMessage() models.Message {
	message := hubtest.Text("count the aardvarks, s'il vous plaît")
	message.MessageID, message.Metadata = "first", models.JSON(exactData)
	return message
}

// finish is the update that completed the first task.
func finish(taskID string) models.UpdateInput {
	return models.UpdateInput{TaskID: taskID, State: models.Completed, Artifacts: []models.Chunk{hubtest.TextChunk("result", "seven")}}
}

// populate puts one of everything in a hub.
func populate(t *testing.T, dir string) (k facts) {
	ctx := t.Context()
	k.Now = time.Date(2026, 1, 1, 12, 0, 0, 0, time.UTC)
	f := hubtest.New(t, inFolder(dir), func(o *hub.Options) {
		o.Now, o.Retention.Events = func() time.Time { return k.Now }, time.Hour
	})
	f.AddIdentity("alice")
	f.AddIdentity("bob")
	f.Configure("bob", models.SettingsPatch{Name: new("Counter"), PushNotifications: new(true)})
	f.Configure("bob", models.SettingsPatch{Description: new("Counts.")})
	k.Now = k.Now.Add(2 * time.Hour) // those events are pruned
	f.Advance(0)

	admin := f.AddAccount(adminEmail, models.Admin)
	k.AliceKey = f.AddSecret(models.KeyInput{Identities: []string{"alice"}})
	k.BobKey = f.AddSecret(models.KeyInput{Identities: []string{"bob"}, Permissions: []models.Permission{models.PermAdmin}})
	alice, bob := must(f.Authenticate(ctx, k.AliceKey)), must(f.Authenticate(ctx, k.BobKey))
	supervised := f.AddKey(models.KeyInput{Identities: []string{"alice"}, Supervised: true})
	k.CardKey = must(f.CardKeys(ctx))[0].ID
	webhook := must(f.CreateWebhook(ctx, bob, models.WebhookInput{URL: "https://hooks.example.com/parley"}))
	k.Webhook, k.WebhookSecret = webhook.Webhook.ID, webhook.Secret

	k.Done = f.MustSend(alice, "bob", firstMessage()).ID
	f.MustUpdate(hubtest.Idempotent(bob, "finish"), finish(k.Done))
	k.Leased = f.MustSend(alice, "bob", hubtest.Text("leased")).ID
	k.Lease = f.MustClaim(bob).Lease.ID
	f.MustUpdate(bob, models.UpdateInput{
		TaskID: k.Leased, LeaseID: k.Lease, State: models.Working, Usage: models.Usage{InputTokens: 7, Cost: "0.25"},
		Activity: []models.Activity{{ID: "1", Kind: models.ActivityTool, Title: "Count", Input: models.JSON(exactData)}},
	})
	k.Action = must(f.Ask(ctx, bob, models.ToolCall{Tool: "count", Input: models.JSON(exactData), TaskID: k.Leased, LeaseID: k.Lease})).ID
	must(f.SetPush(ctx, alice, "bob", models.PushConfig{ID: "push", TaskID: k.Leased, URL: "https://push.example.com/", Token: "token"}))
	k.Waiting = f.MustSend(supervised, "bob", hubtest.Text("approved")).ID
	k.Held = f.MustSend(supervised, "bob", hubtest.Text("held")).ID
	approval := must(f.TaskApprovals(ctx, admin, k.Waiting))[0]
	must(f.Decide(ctx, admin, models.Decision{ApprovalID: approval.ID, Approve: true, RuleUntil: f.Now().Add(time.Hour)}))
	draft := models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: hubtest.Text("drafted")}}
	k.Draft = must(f.Prepare(ctx, admin, hub.DraftInput{Action: draft})).ID
	k.Now = k.Now.Add(10 * time.Second)
	f.Advance(0)

	k.Notices = "ntfy.example.com"
	check(f.ChooseNotices(ctx, admin, models.NoticeChoice{Channel: models.NoticesByNtfy, URL: "https://" + k.Notices + "/topic", Content: true}))

	tokens := f.GrantClient(admin, models.KeyInput{Identities: []string{"alice"}})
	k.OAuthClient, k.AccessToken, k.RefreshToken = tokens.Key.ClientID, tokens.Access, tokens.Refresh
	k.Passkey, k.Visit = "Laptop", "state"
	f.MustAddPasskey(admin, k.Passkey)
	check(f.BeginCompanyVisit(ctx, hubtest.Visitor(), "browser", hub.CompanyVisit{State: k.Visit, Next: "/tasks"}))

	populateTeam(t, f, &k, admin)

	f.AddIdentity("carol")
	revoked := f.AddKey(models.KeyInput{Identities: []string{"carol"}, Supervised: true})
	k.Abandoned = f.MustSend(revoked, "alice", hubtest.Text("abandoned")).ID
	for range 50 { // more than one write voids, newest first
		f.MustSend(revoked, "alice", hubtest.Text("later"))
	}
	must(f.RevokeKey(ctx, admin, revoked.ID()))
	k.Ticket = must(f.CreateTicket(ctx, alice)).Secret
	check(f.Close())
	return k
}

// populateTeam adds a planner that a schedule has started, and a bulk change that has not begun. It comes after the last tick of populate.
func populateTeam(t *testing.T, f *hubtest.Fixture, k *facts, admin models.Actor) {
	ctx := t.Context()
	planner := f.AddAgent("planner", models.SettingsPatch{Order: new(models.OrderFair), Budget: &models.Budget{CostPerTree: "2.50"}})
	k.Schedule = must(f.AddSchedule(ctx, planner, models.ScheduleInput{To: "planner", Cron: "1 * * * *", TimeZone: "UTC", Parts: []models.Part{models.TextPart("nightly")}})).ID
	must(f.Renew(ctx, must(f.Authenticate(ctx, k.BobKey)), k.Lease))
	k.Now = k.Now.Add(50 * time.Second)
	f.Advance(0)
	plan := must(f.Claim(ctx, planner, hub.ClaimInput{Token: true}))
	step := must(hubtest.Text("step").WithTiming(models.Timing{Priority: 3, Deadline: f.Now().Add(time.Hour)}))
	k.Plan, k.Step = plan.Task.ID, f.MustSend(must(f.Authenticate(ctx, plan.Lease.Token)), "planner", step).ID
	must(f.Release(ctx, planner, plan.Lease.ID, models.ReleaseInput{Until: models.UntilChildren}))
	k.TaskToken = must(f.Claim(ctx, planner, hub.ClaimInput{Token: true})).Lease.Token
	draft := must(f.PrepareBulk(ctx, admin, hub.BulkRequest{Kind: models.BulkCancel, Query: models.TaskQuery{ContextID: f.MustGet(admin, k.Step).ContextID}}))
	must(f.Confirm(ctx, admin, draft.ID))
}

// dump returns the statements that make a database again.
func dump(db *sql.DB) string {
	// A virtual table makes the tables behind it itself.
	statements := lines(db, `SELECT sql || ';' FROM sqlite_master WHERE sql IS NOT NULL AND name NOT LIKE 'sqlite%'
		AND name NOT IN (SELECT name FROM pragma_table_list WHERE type = 'shadow') ORDER BY rowid`)
	for _, table := range lines(db, `SELECT name FROM pragma_table_list WHERE type <> 'virtual' AND name NOT LIKE 'sqlite%schema' ORDER BY name LIKE 'sqlite%', name`) {
		values := strings.Join(lines(db, `SELECT 'quote("' || name || '")' FROM pragma_table_info(?)`, table), ` || ',' || `)
		if table == "sqlite_sequence" {
			statements = append(statements, "DELETE FROM sqlite_sequence;")
		}
		statements = append(statements, lines(db, fmt.Sprintf(`SELECT 'INSERT INTO %[1]s VALUES (' || %[2]s || ');' FROM %[1]s`, table, values))...)
	}
	return strings.Join(statements, "\n") + "\n"
}

func dumpFile(version string) string { return fmt.Sprintf("testdata/%04s.sql", version) }

const selectVersion = "SELECT max(version_id) FROM schema_versions"

// The next dump can be made only while populate still fills every table.
func TestTheNewestSchemaCanBeDumped(t *testing.T) {
	dir := t.TempDir()
	known := populate(t, dir)
	db := connectFolder(t, dir)
	text := fmt.Sprintf("-- %s\n%s", must(json.Marshal(known)), dump(db))
	if wantOpensWhole(t, text); *writeDump && !t.Failed() {
		check(os.WriteFile(dumpFile(lines(db, selectVersion)[0]), []byte(text), 0o600))
	}
}
