// Package taskview reads a task's messages and artifacts from their rows: the whole task, or
// what one revision changed. It checks no access; its callers have found the task for their actor.
package taskview

import (
	"context"
	"math"
	"slices"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// Bare returns the task with no content, as both of its sides may see it.
func Bare(c *core.Core, task *models.Task) *models.TaskView {
	view := task.View()
	if task.ApprovalID != "" && task.HeldWrite != models.WriteAction {
		view.Metadata.ApprovalURL = c.ApprovalURL(task.ApprovalID)
		if task.Hold != "" {
			view.Status.Message = view.HeldNotice()
		}
	}
	if task.Delay == models.DelayReleased {
		view.Status.Message = view.ReleasedNotice()
	}
	return view
}

// Load returns the task with its content as it was at the task's revision.
func Load(ctx context.Context, c *core.Core, task *models.Task, content models.Content) (*models.TaskView, error) {
	snapshot, err := c.Read(ctx).SnapshotOf(task, content)
	if err != nil {
		return nil, err
	}
	return decode(ctx, c, snapshot, content)
}

// LoadFor is Load, with what only the worker's side sees if the actor is on it.
func LoadFor(ctx context.Context, c *core.Core, actor models.Actor, task *models.Task, content models.Content) (*models.TaskView, error) {
	snapshot, err := c.Read(ctx).SnapshotOf(task, content)
	if err != nil {
		return nil, err
	}
	return DecodeFor(ctx, c, actor, snapshot, content)
}

// DecodeFor is LoadFor for content that has been read. The snapshot may hold more than is asked for.
func DecodeFor(ctx context.Context, c *core.Core, actor models.Actor, snapshot *store.Snapshot, content models.Content) (*models.TaskView, error) {
	view, err := decode(ctx, c, snapshot, content)
	if task := snapshot.Task; err == nil && actor.SeesWorkOf(task.Worker) {
		view.Metadata.Usage = task.Usage
		if task.ApprovalID != "" {
			view.Metadata.ApprovalURL = c.ApprovalURL(task.ApprovalID)
		}
	}
	return view, err
}

func decode(ctx context.Context, c *core.Core, snapshot *store.Snapshot, content models.Content) (_ *models.TaskView, err error) {
	r, task, latest := c.Read(ctx), snapshot.Task, snapshot.Messages
	view := Bare(c, task)
	if content.History > models.AllHistory {
		latest = latest[max(len(latest)-content.History, 0):]
	}
	if content.History != 0 {
		if view.History, err = DecodeMessages(r, task, latest); err != nil {
			return nil, err
		}
	}
	if content.Status && task.StatusRevision != 0 {
		if view.Status.Message, err = statusMessage(r, snapshot, view.History); err != nil {
			return nil, err
		}
	}
	if content.Artifacts && len(snapshot.Chunks) > 0 {
		chunks, err := DecodeChunks(snapshot.Chunks, nil)
		if err != nil {
			return nil, err
		}
		view.Artifacts = models.MergeChunks(chunks)
	}
	return view, nil
}

func statusMessage(r *store.Reader, snapshot *store.Snapshot, history []models.Message) (*models.Message, error) {
	revision := snapshot.Task.StatusRevision
	if n := slices.IndexFunc(history, func(m models.Message) bool { return m.Revision == revision }); n >= 0 {
		return new(history[n]), nil
	}
	n := slices.IndexFunc(snapshot.Messages, func(m *models.MessageRecord) bool { return m.Revision == revision })
	if n < 0 {
		return nil, nil
	}
	return fromAgent(DecodeMessages(r, snapshot.Task, snapshot.Messages[n:n+1]))
}

// AgentMessage returns the message that a revision added in the worker's role, or nil.
func AgentMessage(r *store.Reader, task *models.Task, revision int) (*models.Message, error) {
	return fromAgent(Messages(r, task, revision, revision, 1))
}

// fromAgent returns the message of one revision, if there is one and the worker wrote it.
func fromAgent(added []models.Message, err error) (*models.Message, error) {
	if err != nil {
		return nil, err
	}
	if len(added) == 0 || added[0].Role != models.RoleAgent {
		return nil, nil
	}
	return &added[0], nil
}

// Messages returns the latest messages within a range of revisions, oldest first.
func Messages(r *store.Reader, task *models.Task, from, to, limit int) ([]models.Message, error) {
	if limit <= models.AllHistory {
		limit = math.MaxInt32
	}
	records, err := r.Messages(task.Seq, from, to, limit)
	if err != nil {
		return nil, err
	}
	return DecodeMessages(r, task, records)
}

// DecodeMessages turns a task's rows into messages.
func DecodeMessages(r *store.Reader, task *models.Task, records []*models.MessageRecord) (_ []models.Message, err error) {
	messages := make([]models.Message, len(records))
	for n, record := range records {
		m := &messages[n]
		if record.Body == "" {
			*m, err = heldMessage(r, task)
		} else {
			err = json.Unmarshal([]byte(record.Body), m)
		}
		if err != nil {
			return nil, err
		}
		m.TaskID, m.ContextID, m.At, m.Revision = task.ID, task.ContextID, record.CreatedAt, record.Revision
	}
	return messages, nil
}

// heldMessage returns the first message of a task that has not been released, from its approval's action.
func heldMessage(r *store.Reader, task *models.Task) (models.Message, error) {
	held, err := r.HeldSend(task.ID)
	if err != nil {
		return models.Message{}, err
	}
	if held == nil { // it was deleted, with the task, since the task was read
		return models.Message{}, models.UnknownTask(task.ID)
	}
	message, err := held.Action.Send.Delivered()
	if err != nil {
		return message, err
	}
	_, err = HideParentID(r, task, &message)
	return message, err
}

// HideParentID removes the parent's id from a message to the task, if the parent came without a key.
// That id alone opens the parent, and the task's worker reads the message.
func HideParentID(r *store.Reader, task *models.Task, message *models.Message) (changed bool, err error) {
	if task.ParentID == "" || message.Metadata == nil {
		return false, nil
	}
	parent, err := r.AnyTask(task.ParentID)
	if err != nil {
		return false, err
	}
	if parent == nil || parent.Requester != models.Anonymous {
		return false, nil
	}
	*message, err = message.WithoutParent(models.Limits{JSONDepth: math.MaxInt}) // its depth was checked when it came
	return true, err
}

// Chunks returns the chunks that a range of revisions added, and that still counted at its end.
func Chunks(r *store.Reader, task *models.Task, from, to int) ([]models.Chunk, error) {
	return DecodeChunks(r.Chunks(task.Seq, from, to))
}

// DecodeChunks turns the result of a query into chunks.
func DecodeChunks(records []*models.ChunkRecord, err error) ([]models.Chunk, error) {
	if err != nil {
		return nil, err
	}
	chunks := make([]models.Chunk, len(records))
	for n, record := range records {
		if err := json.Unmarshal([]byte(record.Body), &chunks[n]); err != nil {
			return nil, err
		}
	}
	return chunks, nil
}
