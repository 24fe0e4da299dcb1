package hub

import (
	"context"
	"math"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// bareView returns the task with no content.
func (h *Hub) bareView(task *models.Task) *models.TaskView {
	view := task.View()
	if task.ApprovalID != "" {
		view.Metadata.ApprovalURL = h.approvalURL(task.ApprovalID)
		if task.Hold != "" {
			view.Status.Message = view.HeldNotice()
		}
	}
	return view
}

// view loads a task's content as it was at the task's revision.
func (h *Hub) view(task *models.Task, content models.Content) (_ *models.TaskView, err error) {
	view := h.bareView(task)
	if content.History != 0 {
		if view.History, err = h.messages(task, 0, task.Revision, content.History); err != nil {
			return nil, err
		}
	}
	if content.Status && task.StatusRevision != 0 {
		if view.Status.Message, err = h.statusMessage(task, view.History); err != nil {
			return nil, err
		}
	}
	if content.Artifacts && task.ChunkRevision != 0 {
		chunks, err := h.chunks(task, 0)
		if err != nil {
			return nil, err
		}
		if len(chunks) > 0 {
			view.Artifacts = models.MergeChunks(chunks)
		}
	}
	return view, nil
}

func (h *Hub) statusMessage(task *models.Task, loaded []models.Message) (_ *models.Message, err error) {
	if len(loaded) == 0 || loaded[0].Revision > task.StatusRevision {
		loaded, err = h.messages(task, task.StatusRevision, task.StatusRevision, 1)
	}
	for _, message := range loaded {
		if message.Revision == task.StatusRevision {
			return &message, nil
		}
	}
	return nil, err
}

// messages returns the latest messages within a range of revisions, oldest first.
func (h *Hub) messages(task *models.Task, from, to, limit int) ([]models.Message, error) {
	if limit <= models.AllHistory {
		limit = math.MaxInt32
	}
	records, err := h.store.Read(context.Background()).Messages(task.Seq, from, to, limit)
	if err != nil {
		return nil, err
	}
	return decodeMessages(task, records)
}

func decodeMessages(task *models.Task, records []*models.MessageRecord) ([]models.Message, error) {
	messages := make([]models.Message, len(records))
	for n, record := range records {
		m := &messages[n]
		if err := json.Unmarshal([]byte(record.Body), m); err != nil {
			return nil, err
		}
		m.TaskID, m.ContextID, m.At, m.Revision = task.ID, task.ContextID, record.CreatedAt, record.Revision
	}
	return messages, nil
}

// chunks returns the chunks from a revision up to the task's.
func (h *Hub) chunks(task *models.Task, from int) ([]models.Chunk, error) {
	return decodeChunks(h.store.Read(context.Background()).Chunks(task.Seq, from, task.Revision))
}

func decodeChunks(records []*models.ChunkRecord, err error) ([]models.Chunk, error) {
	chunks := make([]models.Chunk, len(records))
	for n, record := range records {
		if err := json.Unmarshal([]byte(record.Body), &chunks[n]); err != nil {
			return nil, err
		}
	}
	return chunks, err
}
