package store

import (
	"cmp"
	"context"
	"database/sql"
	"regexp"
	"strings"
	"testing"

	"github.com/mattn/go-sqlite3"
	"gorm.io/gorm"

	"parley/models"
)

// explainer notes the plan of every query that passes through it.
type explainer struct {
	gorm.ConnPool
	t     *testing.T
	plans strings.Builder
}

func (e *explainer) explain(query string, args []any) {
	steps, err := e.ConnPool.QueryContext(e.t.Context(), "EXPLAIN QUERY PLAN "+query, args...)
	if err != nil {
		e.t.Fatal(err)
	}
	defer steps.Close()
	for steps.Next() {
		var detail string
		if err := steps.Scan(new(int), new(int), new(int), &detail); err != nil {
			e.t.Fatal(err)
		}
		e.plans.WriteString(detail + "\n")
	}
	if err := steps.Err(); err != nil {
		e.t.Fatal(err)
	}
}

func (e *explainer) QueryContext(ctx context.Context, query string, args ...any) (*sql.Rows, error) {
	e.explain(query, args)
	return e.ConnPool.QueryContext(ctx, query, args...)
}

func (e *explainer) QueryRowContext(ctx context.Context, query string, args ...any) *sql.Row {
	e.explain(query, args)
	return e.ConnPool.QueryRowContext(ctx, query, args...)
}

// wholeTable matches a step that reads every row. The lease index holds only the live leases.
var wholeTable = regexp.MustCompile(`(?m)^SCAN (tasks|messages|chunks|events|approvals|receipts|audit|lanes|deliveries)( USING (COVERING )?INDEX (\w+))?$`)

// allOfAHandle matches a step that goes through one handle's tasks of any age, which may be most of the table.
var allOfAHandle = regexp.MustCompile(`tasks_by_(worker|requester) \([^>)]*\)`)

// answered is a task that has every kind of content.
var answered = &models.Task{Seq: 1, Revision: 3, StatusRevision: 3, ChunkRevision: 3}

func TestHotQueriesKeepToTheirIndexes(t *testing.T) {
	s, _ := openEmpty(t)
	bob, everyone := models.Scope{Handles: []string{"bob"}}, models.Scope{All: true}
	list := func(scope models.Scope, q models.TaskQuery) func(*Reader) error {
		return func(r *Reader) error { return failure(r.Tasks(scope, q, models.Position{At: 5, Seq: 5}, 50)) }
	}
	turn := &models.Task{Seq: 5, ContextID: "ctx_1", Requester: "alice", Worker: "bob"}
	if err := s.Write(t.Context(), func(tx *Tx) error { tx.SaveTurn(turn); return nil }); err != nil {
		t.Fatal(err)
	}
	countActions := func(r *Reader) error {
		return cmp.Or(failure(r.CountPendingActions("bob")), failure(r.CountActionsSince("bob", 1)))
	}
	for _, c := range []struct {
		index string
		query func(*Reader) error
	}{
		{"sqlite_autoindex_tasks_1 (id=?)", func(r *Reader) error { return failure(r.Task(bob, "tsk_1")) }},
		{"messages_by_id (message_id=? AND origin=?)", func(r *Reader) error { return failure(r.EarlierMessage("m", "alice>bob")) }},
		{"approvals_by_repeat (repeat_hash=?)", func(r *Reader) error { return failure(r.LatestApproval("hash")) }},
		{"tasks_mailbox (worker=?)", func(r *Reader) error { return failure((&Tx{Reader: *r}).NextTask("bob", models.OrderOldest, 1)) }},
		{"tasks_mailbox_turns (worker=? AND requester>?)", func(r *Reader) error { return failure((&Tx{Reader: *r}).NextTask("bob", models.OrderFair, 1)) }},
		{"tasks_mailbox (worker=? AND priority=?)", func(r *Reader) error { return failure(r.OldestTask("bob")) }},
		{"tasks_mailbox (worker=?)", func(r *Reader) error { return failure(r.MailboxFront("bob", 9)) }},
		{"tasks_not_yet_due (worker=?)", func(r *Reader) error { return failure(r.CountNotYetDue("bob")) }},
		{"tasks_by_token (token_hash=?)", func(r *Reader) error { return failure(r.TaskByToken("hash")) }},
		{"tasks_by_deadline (deadline<?)", func(r *Reader) error { return failure(r.OverdueTasks(1, 9)) }},
		{"tasks_open_children (parent_id=?)", func(r *Reader) error { return failure(r.HasOpenChild("tsk_1")) }},
		{"tasks_open_children (parent_id=?)", func(r *Reader) error { return failure(r.HasAskingChild("tsk_1")) }},
		{"tasks_open_children (parent_id=?)", func(r *Reader) error { return failure(r.OpenChildren(everyone, []string{"tsk_1"}, 9)) }},
		{"tasks_by_parent (parent_id=?)", list(bob, models.TaskQuery{ParentID: "tsk_1"})},
		{"messages_by_id (message_id=?)", list(bob, models.TaskQuery{MessageID: "m"})},
		{"tasks_by_requester (requester=? AND state=? AND status_at>?)", func(r *Reader) error { return failure(r.CountSentSince("bob", 1, 9)) }},
		{"approvals_of_budgets (sender=? AND expires_at>?)", func(r *Reader) error { return failure(r.OutdatedOverruns("bob", "digest", 1, 9)) }},
		{"tasks_postponed (not_before=?)", func(r *Reader) error { return failure(r.NoLongerOverBudget("bob", "digest", 1, 9)) }},
		{"tasks_leased", func(r *Reader) error { return failure(r.TaskByLease("bob", "lse_1")) }},
		{"tasks_leased", func(r *Reader) error { return failure(r.LapsedTasks(1, 1)) }},
		{"tasks_leased", func(r *Reader) error { return failure(r.TasksOfDeadKeys(1, 1)) }},
		{"tasks_leased", func(r *Reader) error { return failure(r.LeaseLeftIsOld(1)) }},
		{"approvals_pending_by_task (task_id=?)", func(r *Reader) error { return failure(r.FirstPending("tsk_1")) }},
		{"approvals_pending_by_task (task_id=?)", func(r *Reader) error { return failure(r.PendingApprovals("tsk_1")) }},
		{"approvals_pending_by_task (task_id=? AND write_kind=?)", func(r *Reader) error { return failure(r.CountHeld("tsk_1", models.WriteUpdate)) }},
		{"approvals_pending_by_target (target=? AND sender=?)", func(r *Reader) error { return failure(r.CountAsked("alice", "bob")) }},
		{"approvals_pending_by_target (target=? AND sender>?", func(r *Reader) error { return failure(r.CountAsked("mail:a@example.com", "bob")) }},
		{"approvals_pending_by_key (key_id=?)", func(r *Reader) error { return failure(r.PendingOfKey("key_1", 9)) }},
		{"tasks_postponed", func(r *Reader) error { return failure(r.DueTasks(1, 1)) }},
		{"messages_by_task (task_seq=?", func(r *Reader) error { return failure(r.Messages(1, 0, 9, 9)) }},
		{"chunks_by_task (task_seq=?", func(r *Reader) error { return failure(r.Chunks(1, 0, 9)) }},
		{"messages_by_task (task_seq=? AND revision<?)", func(r *Reader) error { return failure(r.SnapshotOf(answered, models.WholeTask(new(2)))) }},
		{"chunks_by_task (task_seq=?)", func(r *Reader) error { _, _, err := r.TaskToShow(bob, "tsk_1", 9); return err }},
		{"COVERING INDEX tasks_by_requester (requester=? AND state=?)", func(r *Reader) error {
			return failure(r.Search(everyone, models.TaskQuery{Search: "word", Agent: "bob"}, models.Position{}, 25))
		}},
		{"events_by_audience (audience=? AND cursor>?)", func(r *Reader) error { return failure(r.Events(bob, 1, 9)) }},
		{"events_by_task (task_seq=? AND cursor>?)", func(r *Reader) error { return failure(r.TaskEvents(1, 1, 9)) }},
		{"approvals_by_status (status=? AND expires_at<?)", func(r *Reader) error { return failure(r.OverdueApprovals(1, 1)) }},
		{"approvals_by_decision (decided_at<?)", func(r *Reader) error {
			return failure(r.Approvals(everyone, models.ApprovalQuery{}, models.Position{At: 5, Seq: 5}, 25))
		}},
		{"tasks_by_context (context_id=?)", func(r *Reader) error { return failure(r.EarlierTurns(bob, turn, 5)) }},
		{"tasks_by_context (context_id=?)", func(r *Reader) error { return failure(r.NextTurn(everyone, turn)) }},
		{"tasks_by_parent (parent_id=?)", func(r *Reader) error { return failure(r.HeldChildren("tsk_1", 9)) }},
		{"tasks_by_parent (parent_id=?)", func(r *Reader) error { return failure(r.HasChildren("tsk_1")) }},
		{"lanes_by_owner (owner>?)", func(r *Reader) error { return failure(r.SlotDemands(1, 9)) }},
		{"lanes_leased (owner=? AND due_at>?)", func(r *Reader) error { return failure(r.SlotDemands(1, 9)) }},
		{"lanes_by_owner (owner=? AND due_at<?)", func(r *Reader) error { return failure((&Tx{Reader: *r}).TakeDueLanes("key_1", 1, 9)) }},
		{"deliveries_pending (destination=?", func(r *Reader) error { return failure(r.NextDelivery("whk_1")) }},
		{"approvals_by_task (task_id=?)", func(r *Reader) error { return failure(r.TaskActions("tsk_1", 1, 0, 9)) }},
		{"activity_by_id (task_seq=? AND id=?)", func(r *Reader) error { return failure(r.ActivityByID("tsk_1", "a")) }},
		{"activity_by_task (task_seq=? AND seq<?)", func(r *Reader) error {
			return failure(r.LatestActivity(1, models.ActivityQuery{Before: 9, Limit: 9}))
		}},
		{"actions_pending (sender=?)", countActions},
		{"actions_by_sender (sender=? AND created_at>?)", countActions},
		{"actions_without_task", func(r *Reader) error {
			return failure(column[int64](r, "SELECT seq FROM approvals WHERE "+oldActions, 1))
		}},
		{"tasks_by_worker (worker=? AND state=? AND status_at<?)", list(bob, models.TaskQuery{Role: models.PartyWorker})},
		{"tasks_by_requester (requester=? AND state=? AND status_at<?)", list(bob, models.TaskQuery{Role: models.PartyRequester})},
		{"tasks_by_state (state=? AND status_at<?)", list(everyone, models.TaskQuery{})},
		{"tasks_questions (state=?)", func(r *Reader) error {
			return failure(r.Questions([]string{"alice", "bob", "carol"}, models.InputRequired, 9))
		}},
		{"tasks_by_state (state=? AND status_at>?)", func(r *Reader) error { return failure(r.Failures(everyone, 5, 9)) }},
		{"tasks_by_context (context_id=? AND seq>?)", func(r *Reader) error { return failure(r.Failures(bob, 5, 9)) }},
		{"tasks_by_context (context_id=?)", list(bob, models.TaskQuery{ContextID: "ctx_1"})},
		{"tasks_by_state (state=? AND status_at<?)", func(r *Reader) error { return failure(r.oldTasks(1)) }},
	} {
		pool := &explainer{ConnPool: s.readers, t: t}
		orm, err := openORM(s.dialect, pool)
		if err == nil {
			err = c.query(&Reader{store: s, ctx: t.Context(), pool: pool, orm: orm, cache: &registryCache{}})
		}
		if allOfAHandle.MatchString(pool.plans.String()) && !allOfAHandle.MatchString(c.index) {
			t.Errorf("want %s, and no walk through a handle's tasks:\n%s", c.index, &pool.plans)
		}
		scan := wholeTable.FindStringSubmatch(pool.plans.String())
		if err != nil || !strings.Contains(pool.plans.String(), c.index) || scan != nil && scan[4] != "tasks_leased" {
			t.Errorf("want %s, got %v:\n%s", c.index, err, &pool.plans)
		}
	}
}

// SQLite asks a connection's authorizer about a query only while it prepares it.
func TestTheQueriesOfEveryTaskStayPrepared(t *testing.T) {
	s, _ := openEmpty(t)
	conn, err := s.readers.Conn(t.Context())
	if err != nil {
		t.Fatal(err)
	}
	defer conn.Close()
	prepared := 0
	if err := conn.Raw(func(driver any) error {
		driver.(*sqlite3.SQLiteConn).RegisterAuthorizer(func(int, string, string, string) int { prepared++; return sqlite3.SQLITE_OK })
		return nil
	}); err != nil {
		t.Fatal(err)
	}
	r := &Reader{store: s, ctx: t.Context(), pool: conn, cache: &registryCache{}}
	for name, query := range map[string]func() error{
		"Task":           func() error { return failure(r.Task(models.Scope{Handles: []string{"bob"}}, "tsk_1")) },
		"TaskByLease":    func() error { return failure(r.TaskByLease("bob", "lse_1")) },
		"NextTask":       func() error { return failure((&Tx{Reader: *r}).NextTask("bob", models.OrderOldest, 1)) },
		"EarlierMessage": func() error { return failure(r.EarlierMessage("m", "alice>bob")) },
		"LatestApproval": func() error { return failure(r.LatestApproval("hash")) },
		"HeldChildren":   func() error { return failure(r.HeldChildren("tsk_1", 9)) },
		"Messages":       func() error { return failure(r.Messages(1, 0, 9, 9)) },
		"Chunks":         func() error { return failure(r.Chunks(1, 0, 9)) },
		"SnapshotOf":     func() error { return failure(r.SnapshotOf(answered, models.WholeTask(new(2)))) },
		"TaskToShow": func() error {
			_, _, err := r.TaskToShow(models.Scope{Handles: []string{"bob"}}, "tsk_1", 9)
			return err
		},
		"TaskEvents": func() error { return failure(r.TaskEvents(1, 1, 9)) },
	} {
		for _, first := range []bool{true, false} {
			prepared = 0
			if err := query(); err != nil || first != (prepared > 0) {
				t.Errorf("%s: first run %t, prepared %t, error %v", name, first, prepared > 0, err)
			}
		}
	}
}

func failure[T any](_ T, err error) error { return err }
