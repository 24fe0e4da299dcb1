package hub

import (
	"cmp"
	"context"
	"strconv"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// Answer is what one event means to an identity that sent an envelope.
type Answer struct {
	CorrelationID string
	// Message is what the worker said with the change, or nil.
	Message *models.Message
	// Chunks are those that the change added or, when it ended the task, the whole artifacts.
	Chunks []models.Chunk
	// Refusal is set instead, when a held write will not run.
	Refusal *models.Error
}

// Answer returns the content of one of the actor's events as it was then, or nil when the event answers no envelope.
func (h *Hub) Answer(ctx context.Context, actor models.Actor, event *models.Event) (answer *Answer, err error) {
	switch {
	case event.Type == models.EventSentTaskUpdated:
		answer, err = h.workersAnswer(ctx, actor, event)
	case event.Type == models.EventApprovalDecided && event.Data.Status != models.Approved:
		answer, err = h.decidersAnswer(ctx, actor, event)
	}
	if models.CodeOf(err) == models.NotFound { // it is no longer kept
		return nil, nil
	}
	return answer, err
}

func (h *Hub) workersAnswer(ctx context.Context, actor models.Actor, event *models.Event) (*Answer, error) {
	r := h.core.Read(ctx)
	correlationID, err := r.CorrelationID(event.TaskSeq, event.Revision)
	if err != nil {
		return nil, err
	}
	if correlationID == "" {
		return nil, nil
	}
	task, err := h.core.FindTask(r, actor, models.PermRead, event.Data.TaskID, "")
	if err != nil {
		return nil, err
	}
	first := event.Revision
	if event.Data.State.Final() {
		first = 0
	}
	if err := h.reserveRevisions(ctx, actor, task, first, event.Revision); err != nil {
		return nil, err
	}
	answer := &Answer{CorrelationID: correlationID}
	if answer.Message, err = taskview.AgentMessage(r, task, event.Revision); err != nil {
		return nil, err
	}
	if !event.Data.State.Final() {
		answer.Chunks, err = taskview.Chunks(r, task, event.Revision, event.Revision)
		return answer, err
	}
	chunks, err := taskview.Chunks(r, task, 0, task.Revision)
	answer.Chunks = models.WholeChunks(models.MergeChunks(chunks))
	return answer, err
}

func (h *Hub) decidersAnswer(ctx context.Context, actor models.Actor, event *models.Event) (*Answer, error) {
	r := h.core.Read(ctx)
	a, err := h.approvalOutline(r, actor, event.Data.ApprovalID)
	if err != nil {
		return nil, err
	}
	if a.Surface != models.SurfaceEnvelope || a.Write == models.WriteSend { // a refused task has an event of its own
		return nil, nil
	}
	answer := &Answer{Refusal: h.core.WithURL(a).Refusal()}
	if a.Write == models.WriteFollowUp {
		if err := h.reserve(ctx, actor, a.Size); err != nil {
			return nil, err
		}
		if a, err = h.findApproval(r, actor, a.ID); err != nil {
			return nil, err
		}
		answer.CorrelationID = a.Action.Send.CorrelationID
		return answer, nil
	}
	task, err := h.core.FindTask(r, actor, models.PermRead, a.TaskID, "")
	if err != nil {
		return nil, err
	}
	answer.CorrelationID, err = h.CorrelationID(task)
	return answer, err
}

// CorrelationID returns that of the latest envelope sent to a task that the hub gave out, or else the task's id.
func (h *Hub) CorrelationID(task *models.Task) (string, error) {
	id, err := h.core.Read(context.Background()).CorrelationID(task.Seq, task.Revision)
	return cmp.Or(id, task.ID), err
}

// bookmarkLife is how long the place of a client that stays away is kept.
const bookmarkLife = 90 * 24 * time.Hour

func bookmarkOf(actor models.Actor, client string) (hash string, err error) {
	handle, err := actor.Acting(models.PermEvents)
	return models.Hash("bookmark " + handle + "\n" + client), err
}

// Bookmark returns the cursor up to which a client of the acting identity has read its answers, or 0.
func (h *Hub) Bookmark(ctx context.Context, actor models.Actor, client string) (int64, error) {
	hash, err := bookmarkOf(actor, client)
	if err != nil {
		return 0, err
	}
	token, err := h.core.Read(ctx).Token(models.TokenBookmark, hash, h.Now())
	if err != nil {
		return 0, err
	}
	if token == nil {
		return 0, nil
	}
	return strconv.ParseInt(token.Subject, 10, 64)
}

// SaveBookmark notes that a client has read its answers up to a cursor.
func (h *Hub) SaveBookmark(ctx context.Context, actor models.Actor, client string, cursor int64) error {
	hash, err := bookmarkOf(actor, client)
	if err != nil {
		return err
	}
	return h.core.Write(ctx, actor, func(w *core.Write) error {
		return w.SaveToken(&models.Token{Hash: hash, Purpose: models.TokenBookmark, Subject: strconv.FormatInt(cursor, 10), ExpiresAt: w.Now.Add(bookmarkLife)})
	})
}

// Capabilities is what the registry has verified of an agent.
type Capabilities struct {
	Skills []models.Skill `json:"skills"`
	Card   *models.Card   `json:"card"`
}

// Ping says whether an agent has a worker, to an identity that may send to it.
func (h *Hub) Ping(ctx context.Context, actor models.Actor, handle string) (models.Presence, error) {
	agent, err := h.findAdmitting(ctx, actor, handle)
	if err != nil {
		return models.Presence{}, err
	}
	presence, err := h.core.Presence(ctx, agent.Handle)
	return presence[agent.Handle], err
}

// Capabilities returns an agent's confirmed skills and its card, to an identity that may send to it.
func (h *Hub) Capabilities(ctx context.Context, actor models.Actor, handle string) (*Capabilities, error) {
	agent, err := h.findAdmitting(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	published, err := h.Card(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	return &Capabilities{Skills: agent.Skills, Card: published.Card}, nil
}

// findAdmitting returns an agent that the acting identity can discover and that admits it.
func (h *Hub) findAdmitting(ctx context.Context, actor models.Actor, handle string) (*models.Identity, error) {
	sender, err := actor.Acting(models.PermRead)
	if err != nil {
		return nil, err
	}
	if _, err := h.core.FindIdentity(h.core.Read(ctx), sender); err != nil {
		return nil, err
	}
	agent, err := h.core.FindAgent(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	if err := agent.Admits(sender, true); err != nil {
		return nil, err
	}
	return agent, h.CheckStamp(ctx, actor, models.PermRead)
}
