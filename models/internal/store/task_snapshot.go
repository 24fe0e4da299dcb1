package store

import (
	"cmp"
	"database/sql"
	"math"
	"slices"
	"strconv"
	"strings"

	"parley/models"
)

// Snapshot is a task with messages and chunks that it had at its revision, oldest first.
// One query reads them all, since across a network each query is a round trip.
type Snapshot struct {
	Task     *models.Task
	Messages []*models.MessageRecord
	Chunks   []*models.ChunkRecord
}

// The parts of the query for a task's content. Each gives the fields of a contentRow.
const (
	selectLatestMessages = "SELECT * FROM (SELECT FALSE, revision, created_at, body FROM messages WHERE task_seq = ? AND revision <= ? ORDER BY revision DESC LIMIT ?) AS latest"
	selectOneMessage     = "SELECT FALSE, revision, created_at, body FROM messages WHERE task_seq = ? AND revision = ?"
	selectLiveChunks     = "SELECT TRUE, revision, seq, body FROM chunks WHERE task_seq = ? AND revision <= ? AND (discarded_in = 0 OR discarded_in > ?)"
)

// contentRow is a message or a chunk. Its number is a message's time, or a chunk's seq.
type contentRow struct {
	isChunk          bool
	revision, number int64
	body             string
}

// SnapshotOf reads some of the content of a task that was read before. It asks for nothing that the task's row shows to be absent.
func (r *Reader) SnapshotOf(t *models.Task, content models.Content) (*Snapshot, error) {
	var parts []string
	var args []any
	add := func(part string, values ...any) { parts, args = append(parts, part), append(args, values...) }
	if content.History > 0 {
		add(selectLatestMessages, t.Seq, t.Revision, content.History)
	}
	if content.History <= models.AllHistory {
		add(selectLatestMessages, t.Seq, t.Revision, math.MaxInt32)
	} else if content.Status && t.StatusRevision != 0 {
		add(selectOneMessage, t.Seq, t.StatusRevision)
	}
	if content.Artifacts && t.ChunkRevision != 0 {
		add(selectLiveChunks, t.Seq, t.Revision, t.Revision)
	}
	if len(parts) == 0 {
		return &Snapshot{Task: t}, nil
	}
	fields := func(c *contentRow) []any { return []any{&c.isChunk, &c.revision, &c.number, &c.body} }
	found, err := where(r, strings.Join(parts, " UNION ALL "), args, newRecord(fields))
	return newSnapshot(t, found), err
}

// separator is a character that no JSON text holds.
const separator = "\x1e"

// shownColumns are those from which a task's view is made, or that find its content: about half of them.
var shownColumns = taskColumns.only(
	"seq", "id", "context_id", "requester", "worker", "skill", "parent_id", "priority", "deadline",
	"revision", "state", "status_at", "status_revision", "chunk_revision", "size", "erased_at", "input_tokens", "output_tokens", "cost",
	"awaits_children", "not_before", "delay", "delay_note", "postponements", "hold", "approval_id", "held_write", "signed_by", "signed_with", "mail_trust",
)

// selectTaskAndContent adds two columns for a task that is no larger than a size: its messages and its chunks.
// Each is one text, in which "REVISION NUMBER BODY" stands for a contentRow.
var selectTaskAndContent = "SELECT " + strings.Join(shownColumns.names(), ", ") + `,
	CASE WHEN size <= ? THEN (SELECT string_agg(m.revision || ' ' || m.created_at || ' ' || m.body, '` + separator + `')
		FROM messages m WHERE m.task_seq = tasks.seq) END,
	CASE WHEN size <= ? AND chunk_revision <> 0 THEN (SELECT string_agg(c.revision || ' ' || c.seq || ' ' || c.body, '` + separator + `')
		FROM chunks c WHERE c.task_seq = tasks.seq AND c.discarded_in = 0) END
	FROM tasks WHERE `

type taskAndContent struct {
	task             models.Task
	messages, chunks sql.NullString
}

// TaskToShow is Task with only the shownColumns. For a task that is no larger than maxSize it also returns all of its content.
func (r *Reader) TaskToShow(scope models.Scope, id string, maxSize int64) (*models.Task, *Snapshot, error) {
	condition, args := visible(scope)
	fields := func(t *taskAndContent) []any { return shownColumns.pointersAnd(&t.task, &t.messages, &t.chunks) }
	found, err := first(where(r, selectTaskAndContent+condition+" AND id = ?", slices.Concat([]any{maxSize, maxSize}, args, []any{id}), newRecord(fields)))
	if found == nil {
		return nil, nil, err
	}
	task := &found.task
	if task.Size > maxSize {
		return task, nil, nil
	}
	messages, err := splitContent(found.messages.String, false)
	if err != nil {
		return nil, nil, err
	}
	chunks, err := splitContent(found.chunks.String, true)
	return task, newSnapshot(task, append(messages, chunks...)), err
}

// splitContent reads one of the two columns of selectTaskAndContent.
func splitContent(text string, isChunk bool) (found []*contentRow, err error) {
	if text == "" {
		return nil, nil
	}
	for line := range strings.SplitSeq(text, separator) {
		revision, rest, _ := strings.Cut(line, " ")
		number, body, _ := strings.Cut(rest, " ")
		row := &contentRow{isChunk: isChunk, body: body}
		if row.revision, err = strconv.ParseInt(revision, 10, 64); err != nil {
			return nil, err
		}
		if row.number, err = strconv.ParseInt(number, 10, 64); err != nil {
			return nil, err
		}
		found = append(found, row)
	}
	return found, nil
}

// newSnapshot puts rows in order, which spares the database sorting their bodies.
func newSnapshot(t *models.Task, found []*contentRow) *Snapshot {
	slices.SortFunc(found, func(a, b *contentRow) int {
		return cmp.Or(cmp.Compare(a.revision, b.revision), cmp.Compare(a.number, b.number))
	})
	s := &Snapshot{Task: t}
	for _, row := range found {
		if row.isChunk {
			s.Chunks = append(s.Chunks, &models.ChunkRecord{Body: row.body})
		} else {
			s.Messages = append(s.Messages, &models.MessageRecord{Revision: int(row.revision), CreatedAt: models.Time(row.number), Body: row.body})
		}
	}
	// The status message may also be one of the latest.
	s.Messages = slices.CompactFunc(s.Messages, func(a, b *models.MessageRecord) bool { return a.Revision == b.Revision })
	return s
}
