package store

import "parley/models"

var erasedMessageColumns = columnsOf[models.MessageRecord]().only("seq", "message_id", "role")

// EraseContent removes a task's content, except what Task.Erase clears, and returns the size of what stands in for it.
// The database's files keep the bytes until Purge.
func (tx *Tx) EraseContent(task *models.Task) (size int64, err error) {
	if err := tx.eraseSearches(task); err != nil { // while the index still has the task
		return 0, err
	}
	if err := tx.Unindex(task.Seq); err != nil {
		return 0, err
	}
	mentioned := func(member string) string { return `%"` + member + `":"` + task.ID + `"%` }
	for _, statement := range []struct {
		text string
		args []any
	}{
		{"DELETE FROM messages WHERE task_seq = ? AND role = ?", []any{task.Seq, models.RoleAgent}},
		{"UPDATE tasks SET tracestate = '' WHERE seq = ?", []any{task.Seq}}, // a sender's own text, which no other write changes
		{"DELETE FROM chunks WHERE task_seq = ?", []any{task.Seq}},
		{"DELETE FROM activity WHERE task_seq = ?", []any{task.Seq}},
		{"DELETE FROM approvals WHERE task_id = ?", []any{task.ID}},
		{"UPDATE steps SET detail = '' WHERE task_seq = ? AND kind IN ?", []any{task.Seq, models.StepsWithOthersWords}},
		{"UPDATE audit SET changes = '' WHERE " + auditOfTask + " AND task_id = ? AND changes <> ''", []any{task.ID}},
		// An approval's event has the task's id, but not its seq.
		{"DELETE FROM events WHERE task_seq IN (0, ?) AND task_id = ?", []any{task.Seq, task.ID}},
		{"DELETE FROM deliveries WHERE destination IN (SELECT destination FROM push_configs WHERE task_id = ? UNION ALL SELECT ?)", []any{task.ID, models.RepliesTo + task.ID}},
		{"DELETE FROM deliveries WHERE finished_at = 0 AND body LIKE ?", []any{mentioned("taskId")}},
		{"DELETE FROM push_configs WHERE task_id = ?", []any{task.ID}},
		// A form that was reviewed twice left a draft with the first message's id. The edits of a draft, earlier and later, have its content too.
		{`WITH RECURSIVE own (id, replaced_by) AS (
			SELECT id, replaced_by FROM drafts WHERE task_id = ? OR action LIKE ? OR action LIKE ?
				OR replace(action, (SELECT '"messageId":"' || message_id || '"' FROM messages WHERE task_seq = ? AND revision = 1), '') <> action
			UNION SELECT drafts.id, drafts.replaced_by FROM drafts JOIN own ON drafts.replaced_by = own.id OR drafts.id = own.replaced_by)
		DELETE FROM drafts WHERE id IN (SELECT id FROM own)`, []any{task.ID, mentioned("taskId"), mentioned("copyOf"), task.Seq}},
	} {
		if err := tx.db().Exec(statement.text, statement.args...).Error; err != nil {
			return 0, err
		}
	}
	return tx.eraseRequests(task)
}

// eraseRequests empties the requester's messages. Their rows stay, so that the same message again finds the task.
func (tx *Tx) eraseRequests(task *models.Task) (size int64, err error) {
	messages, err := erasedMessageColumns.where(&tx.Reader, "task_seq = ?", task.Seq)
	if err != nil {
		return 0, err
	}
	for _, message := range messages {
		erased, err := message.Erased()
		if err != nil {
			return 0, err
		}
		if err := tx.exec("UPDATE messages SET body = ? WHERE seq = ?", erased.Body, erased.Seq); err != nil {
			return 0, err
		}
		size += int64(erased.Size())
	}
	return size, nil
}
