package store

import (
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// The index has one document a task, so that a search's words may come from
// different messages and a word may span two chunks. The text is not kept: content
// never changes, so a document follows from its task's rows up to the cursor.
const (
	// indexedPerRow bounds the text taken from one message or chunk, and
	// indexedPerList from a task's first messages, its last, and its chunks.
	indexedPerRow  = 16 << 10
	indexedPerList = 32 << 10
	// readPerList bounds the stored bytes that are read to find that text.
	readPerList = 1 << 20

	// A batch is that many messages and eight times as many chunks, or fewer when their text is more than batchBytes.
	batchRows  = 256
	batchBytes = 1 << 20

	// readPerRow is how many characters of one body are read.
	readPerRow = 262144
	// These give a body's start and, for a held task's first message, the action that has its content.
	selectChunks   = "SELECT substr(body, 1, ?), '' FROM chunks"
	selectMessages = `SELECT substr(body, 1, ?), coalesce(CASE WHEN body = '' THEN (SELECT action FROM approvals WHERE write_kind = 'send'
		AND task_id = (SELECT id FROM tasks WHERE tasks.seq = task_seq) ORDER BY approvals.seq DESC LIMIT 1) END, '') FROM messages`
	upToCursor = " WHERE task_seq = ? AND seq <= ? ORDER BY revision"
)

// searchCursor is the last message and the last chunk that the index holds.
// Its version rises with every change to the index.
type searchCursor struct{ message, chunk, version int64 }

// document is a change to a task's tokens. Empty tokens are no document.
type document struct {
	taskSeq       int64
	before, after string
}

func (r *Reader) searchCursor() (*searchCursor, error) {
	return first(rows(r, func(c *searchCursor) []any { return []any{&c.message, &c.chunk, &c.version} },
		"SELECT message_seq, chunk_seq, version FROM search_cursor"))
}

// IndexBatch adds the oldest messages and chunks that the search index lacks,
// and reports whether there may be more. The work is done before the write.
func (s *Store) IndexBatch(ctx context.Context) (more bool, err error) {
	r := s.Read(context.WithoutCancel(ctx)) // a batch is bounded, and its many small queries are quicker unwatched
	from, err := r.searchCursor()
	if err != nil {
		return false, err
	}
	var batch *indexBatch
	for size := batchRows; batch == nil; size /= 4 {
		if batch, err = r.nextBatch(*from, size); err != nil {
			return false, err
		}
	}
	if batch.to == *from {
		return false, nil
	}
	err = s.Write(ctx, func(tx *Tx) error {
		moved, err := tx.change("UPDATE search_cursor SET message_seq = ?, chunk_seq = ?, version = version + 1 WHERE version = ?",
			batch.to.message, batch.to.chunk, from.version)
		if err != nil {
			return err
		}
		if moved == 0 {
			batch.more = true // another process came first
			return nil
		}
		return s.dialect.reindex(tx, batch.documents)
	})
	return batch.more, err
}

type indexBatch struct {
	to        searchCursor
	documents []document
	more      bool
}

// nextBatch returns nil when a smaller batch should be tried.
func (r *Reader) nextBatch(from searchCursor, size int) (*indexBatch, error) {
	type row struct{ seq, taskSeq, revision, chunkRevision int64 }
	// What a task is known to lack need not be read.
	isNew, hasChunks := map[int64]bool{}, map[int64]bool{}
	batch, touched := &indexBatch{to: from}, map[int64]bool{}
	for _, source := range []struct {
		table  string
		cursor *int64
		limit  int
	}{{"messages", &batch.to.message, size}, {"chunks", &batch.to.chunk, 8 * size}} {
		added, err := rows(r, func(a *row) []any { return []any{&a.seq, &a.taskSeq, &a.revision, &a.chunkRevision} },
			"SELECT a.seq, task_seq, a.revision, coalesce(chunk_revision, 1) FROM "+source.table+
				" a LEFT JOIN tasks ON tasks.seq = task_seq WHERE a.seq > ? ORDER BY a.seq LIMIT ?", *source.cursor, source.limit)
		if err != nil {
			return nil, err
		}
		for _, a := range added {
			*source.cursor, touched[a.taskSeq] = a.seq, true
			isNew[a.taskSeq] = isNew[a.taskSeq] || a.revision == 1
			hasChunks[a.taskSeq] = a.chunkRevision != 0
		}
		batch.more = batch.more || len(added) == source.limit
	}
	bytes := 0
	for _, seq := range slices.Sorted(maps.Keys(touched)) {
		was, is := from, batch.to
		if isNew[seq] {
			was.message = 0
		}
		if !hasChunks[seq] {
			was.chunk, is.chunk = 0, 0
		}
		before, err := r.tokensOf(seq, was)
		if err != nil {
			return nil, err
		}
		after, err := r.tokensOf(seq, is)
		if err != nil {
			return nil, err
		}
		if before != after {
			batch.documents = append(batch.documents, document{seq, before, after})
		}
		if bytes += len(after); bytes > batchBytes && size > 1 {
			return nil, nil
		}
	}
	return batch, nil
}

var indexedColumns = taskColumns.only("skill", "erased_at")

// tokensOf returns a task's document as it is at a cursor. An erased task has none.
func (r *Reader) tokensOf(taskSeq int64, at searchCursor) (string, error) {
	var text strings.Builder
	if at.message != 0 { // the skill comes with the first message
		task, err := first(indexedColumns.where(r, "seq = ? AND EXISTS (SELECT 1 FROM messages WHERE task_seq = tasks.seq AND messages.seq <= ?)", taskSeq, at.message))
		if err != nil || task != nil && task.ErasedAt != 0 {
			return "", err
		}
		if task != nil {
			text.WriteString(task.Skill)
		}
	}
	whole, err := r.readText(&text, selectMessages+upToCursor, taskSeq, at.message)
	if err == nil && !whole { // a long conversation ends in its result
		_, err = r.readText(&text, selectMessages+upToCursor+" DESC", taskSeq, at.message)
	}
	if err == nil && text.Len() > 0 {
		text.WriteByte('\n')
	}
	if err == nil {
		_, err = r.readText(&text, selectChunks+upToCursor+", seq", taskSeq, at.chunk)
	}
	return models.SearchTokens(text.String()), err
}

// readText adds the text of a query's bodies, and reports whether all were within the bounds.
func (r *Reader) readText(text *strings.Builder, query string, taskSeq, cursor int64) (whole bool, err error) {
	if cursor == 0 {
		return true, nil
	}
	defer func() { err = queryFailed(r.ctx, query, err) }()
	result, err := r.pool.QueryContext(r.ctx, r.store.dialect.bind(query), readPerRow, taskSeq, cursor)
	if err != nil {
		return false, err
	}
	defer func() { _ = result.Close() }() // Err reports what matters
	end, read := text.Len()+indexedPerList, 0
	for result.Next() {
		if text.Len() >= end || read >= readPerList {
			return false, nil
		}
		var body, action string
		if err := result.Scan(&body, &action); err != nil {
			return false, err
		}
		if action != "" {
			if body, err = startOfHeldBody(action); err != nil {
				return false, err
			}
		}
		read += len(body)
		text.WriteString(models.SearchText(body, indexedPerRow))
	}
	return true, result.Err()
}

// startOfHeldBody returns as much of a held message as is read once it is stored, so that both give the same tokens.
func startOfHeldBody(stored string) (string, error) {
	var action models.Action
	if err := json.Unmarshal([]byte(stored), &action); err != nil {
		return "", err
	}
	record, err := action.Send.Message.Record()
	return fmt.Sprintf("%.*s", readPerRow, record.Body), err
}

// reindexAround makes a change to the content of a held task, and has the index follow it.
func (tx *Tx) reindexAround(taskSeq int64, change func() error) error {
	cursor, err := tx.searchCursor()
	if err != nil {
		return err
	}
	changed := document{taskSeq: taskSeq}
	if changed.before, err = tx.tokensOf(taskSeq, *cursor); err != nil {
		return err
	}
	if err := change(); err != nil {
		return err
	}
	if changed.after, err = tx.tokensOf(taskSeq, *cursor); err != nil {
		return err
	}
	if err := tx.store.dialect.reindex(tx, []document{changed}); err != nil {
		return err
	}
	return tx.exec("UPDATE search_cursor SET version = version + 1") // a batch that was read before the change starts again
}

// Unindex takes tasks out of the search index. Call it in the write that
// deletes or erases them, while their messages and chunks are still there.
func (tx *Tx) Unindex(taskSeqs ...int64) error {
	if len(taskSeqs) == 0 {
		return nil
	}
	cursor, err := tx.searchCursor()
	if err != nil {
		return err
	}
	documents := make([]document, len(taskSeqs))
	for n, seq := range slices.Sorted(slices.Values(taskSeqs)) {
		documents[n].taskSeq = seq
		if documents[n].before, err = tx.tokensOf(seq, *cursor); err != nil {
			return err
		}
	}
	if err := tx.store.dialect.reindex(tx, documents); err != nil {
		return err
	}
	// The numbers of the newest rows are given again once those rows are gone, so the cursor goes back to the last that stay.
	for table, seq := range map[string]*int64{"messages": &cursor.message, "chunks": &cursor.chunk} {
		var lastKept int64
		if err := tx.db().Table(table).Select("seq").Where("task_seq NOT IN ?", taskSeqs).Order("seq DESC").Limit(1).Find(&lastKept).Error; err != nil {
			return err
		}
		*seq = min(*seq, lastKept)
	}
	return tx.exec("UPDATE search_cursor SET message_seq = ?, chunk_seq = ?, version = version + 1", cursor.message, cursor.chunk)
}
