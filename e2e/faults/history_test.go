//go:build unix

package faults

import (
	"database/sql"
	"fmt"
	"testing"

	"github.com/go-json-experiment/json"
	_ "github.com/jackc/pgx/v5/stdlib"
	_ "gorm.io/driver/sqlite"

	"parley/models"
)

// history is what the checker judges.
type history struct {
	told   []fact
	stored records
}

// fact is one thing that a client was told. Exactly one field is set.
type fact struct {
	Message  *message  `json:",omitzero"`
	Lease    *lease    `json:",omitzero"`
	Chunk    *piece    `json:",omitzero"`
	Final    *task     `json:",omitzero"`
	Decision *approval `json:",omitzero"`
	Event    *sighting `json:",omitzero"`
	Release  *release  `json:",omitzero"`
	Child    *child    `json:",omitzero"`
	Token    *tokenTry `json:",omitzero"`
	Due      *dueTime  `json:",omitzero"`
	// Surprise is an answer that no correct hub gives.
	Surprise string `json:",omitzero"`
}

// records are the hub's tables, each in the order it was written.
type records struct {
	tasks     []storedTask
	messages  []message
	steps     []step
	chunks    []chunk
	approvals []approval
	events    []event
}

type task struct {
	ID    string
	State models.State
}

type storedTask struct {
	task
	// text is that of its first message.
	parent, text string
	hasToken     bool
	createdAt    models.Time
}

// message is a requester's. Parent is its task's parent, since each parent has message ids of its own.
type message struct{ ID, Task, Parent string }

// turn names a lease in terms that both a worker and the timeline know: the
// questions that had been asked in its task, and the attempt since the last. Here a released lease is an attempt too.
type turn struct {
	Task               string
	Questions, Attempt int
}

type lease struct {
	Turn      turn
	ID        string
	ExpiresAt models.Time
}

// release is a lease that was given back, and the step that this puts on the timeline.
type release struct {
	Turn turn
	Step models.StepKind
}

// child is the task that a planner was given for a step of its plan.
type child struct {
	Turn       turn
	Step, Task string
}

// tokenTry is the HTTP status of a request with a task token, made after the hub had said that its lease was over.
type tokenTry struct {
	Turn   turn
	Status int
}

// dueTime is a time at which a schedule came due. Text is what the schedule sends, and no other does.
type dueTime struct {
	Schedule, Text string
	At             models.Time
}

// messageID is the one that the manual promises for the run.
func (d dueTime) messageID() string { return d.Schedule + "-" + d.At.Std().Format("20060102T150405Z") }

// piece is the Nth chunk of a turn. A chunk's text says which piece it is.
type piece struct {
	Turn turn
	N    int
}

const pieceFormat = "question %d attempt %d piece %d"

type chunk struct {
	piece
	revision  int
	discarded bool
}

type step struct {
	task              string
	revision, attempt int
	kind              models.StepKind
	state             models.State
	at                models.Time
}

type approval struct {
	ID, Task string
	Status   models.ApprovalStatus
}

type event struct {
	id, audience, task, approval string
	kind                         models.EventType
}

// watcher reads the events of one identity, over a socket or by long polls.
type watcher struct {
	Audience string
	Socket   bool
}

type sighting struct {
	Watcher watcher
	ID      string
}

// readRecords reads the tables itself, so that no code of the hub stands between them and the checker.
func readRecords(t *testing.T, db *sql.DB) records {
	const ofTask = " JOIN tasks ON tasks.seq = r.task_seq"
	return records{
		tasks: query(t, db, "SELECT id, state, parent_id, preview, token_hash <> '', created_at FROM tasks ORDER BY seq", func(rows *sql.Rows, r *storedTask) error {
			return rows.Scan(&r.ID, &r.State, &r.parent, &r.text, &r.hasToken, &r.createdAt)
		}),
		messages: query(t, db, "SELECT message_id, id, parent_id FROM messages r"+ofTask+" WHERE role = 'ROLE_USER' ORDER BY r.seq", func(rows *sql.Rows, r *message) error {
			return rows.Scan(&r.ID, &r.Task, &r.Parent)
		}),
		steps: query(t, db, "SELECT id, r.revision, r.attempt, kind, r.state, r.created_at FROM steps r"+ofTask+" ORDER BY r.seq", func(rows *sql.Rows, r *step) error {
			return rows.Scan(&r.task, &r.revision, &r.attempt, &r.kind, &r.state, &r.at)
		}),
		chunks: query(t, db, "SELECT id, r.revision, discarded_in <> 0, body FROM chunks r"+ofTask+" ORDER BY r.seq", scanChunk),
		approvals: query(t, db, "SELECT id, task_id, status FROM approvals ORDER BY seq", func(rows *sql.Rows, r *approval) error {
			return rows.Scan(&r.ID, &r.Task, &r.Status)
		}),
		events: query(t, db, "SELECT id, audience, task_id, approval_id, type FROM events ORDER BY cursor", func(rows *sql.Rows, r *event) error {
			return rows.Scan(&r.id, &r.audience, &r.task, &r.approval, &r.kind)
		}),
	}
}

func scanChunk(rows *sql.Rows, r *chunk) error {
	var body []byte
	if err := rows.Scan(&r.Turn.Task, &r.revision, &r.discarded, &body); err != nil {
		return err
	}
	var content models.Chunk
	if err := json.Unmarshal(body, &content); err != nil {
		return err
	}
	_, err := fmt.Sscanf(models.TextOf(content.Parts, ""), pieceFormat, &r.Turn.Questions, &r.Turn.Attempt, &r.N)
	return err
}

func query[T any](t *testing.T, db *sql.DB, statement string, scan func(*sql.Rows, *T) error) (all []T) {
	t.Helper()
	rows, err := db.QueryContext(t.Context(), statement)
	must(t, err)
	defer rows.Close()
	for rows.Next() {
		var row T
		must(t, scan(rows, &row))
		all = append(all, row)
	}
	must(t, rows.Err())
	return all
}
