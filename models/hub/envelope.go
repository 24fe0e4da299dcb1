package hub

import (
	"context"
	"strconv"
	"time"

	"parley/models"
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
func (h *Hub) Answer(_ context.Context, actor models.Actor, event *models.Event) (answer *Answer, err error) {
	switch {
	case event.Type == models.EventSentTaskUpdated:
		answer, err = h.workersAnswer(actor, event)
	case event.Type == models.EventApprovalDecided && event.Data.Status != models.Approved:
		answer, err = h.decidersAnswer(actor, event)
	}
	if models.CodeOf(err) == models.NotFound { // it is no longer kept
		return nil, nil
	}
	return answer, err
}

func (h *Hub) workersAnswer(actor models.Actor, event *models.Event) (*Answer, error) {
	r := h.store.Read(context.Background())
	correlationID, err := r.CorrelationID(event.TaskSeq, event.Revision)
	if correlationID == "" {
		return nil, err
	}
	task, err := h.findTask(r, actor, models.PermRead, event.Data.TaskID, "")
	if err != nil {
		return nil, err
	}
	answer := &Answer{CorrelationID: correlationID}
	said, err := h.messages(task, event.Revision, event.Revision, 1)
	if err != nil {
		return nil, err
	}
	if len(said) > 0 && said[0].Role == models.RoleAgent {
		answer.Message = &said[0]
	}
	if !event.Data.State.Final() {
		answer.Chunks, err = decodeChunks(r.Chunks(task.Seq, event.Revision, event.Revision))
		return answer, err
	}
	chunks, err := h.chunks(task, 0)
	answer.Chunks = models.WholeChunks(models.MergeChunks(chunks))
	return answer, err
}

func (h *Hub) decidersAnswer(actor models.Actor, event *models.Event) (*Answer, error) {
	r := h.store.Read(context.Background())
	a, err := h.findApproval(r, actor, event.Data.ApprovalID)
	if err != nil || a.Surface != models.SurfaceEnvelope || a.Write == models.WriteSend { // a refused task has an event of its own
		return nil, err
	}
	answer := &Answer{Refusal: h.linked(a).Refusal()}
	if a.Action.Send != nil {
		answer.CorrelationID = a.Action.Send.CorrelationID
		return answer, nil
	}
	task, err := h.findTask(r, actor, models.PermRead, a.TaskID, "")
	if err != nil {
		return nil, err
	}
	answer.CorrelationID, err = h.CorrelationID(task)
	return answer, err
}

// CorrelationID returns that of the latest envelope sent to a task that the hub gave out, or else the task's id.
func (h *Hub) CorrelationID(task *models.Task) (string, error) {
	id, err := h.store.Read(context.Background()).CorrelationID(task.Seq, task.Revision)
	if id == "" {
		return task.ID, err
	}
	return id, err
}

// bookmarkLife is how long the place of a client that stays away is kept.
const bookmarkLife = 90 * 24 * time.Hour

func bookmarkOf(actor models.Actor, client string) (hash string, err error) {
	handle, err := actor.Acting(models.PermEvents)
	return models.Hash("bookmark " + handle + "\n" + client), err
}

// Bookmark returns the cursor up to which a client of the acting identity has read its answers, or 0.
func (h *Hub) Bookmark(_ context.Context, actor models.Actor, client string) (int64, error) {
	hash, err := bookmarkOf(actor, client)
	if err != nil {
		return 0, err
	}
	token, err := h.store.Read(context.Background()).Token(models.TokenBookmark, hash, h.Now())
	if token == nil {
		return 0, err
	}
	return strconv.ParseInt(token.Subject, 10, 64)
}

// SaveBookmark notes that a client has read its answers up to a cursor.
func (h *Hub) SaveBookmark(ctx context.Context, actor models.Actor, client string, cursor int64) error {
	hash, err := bookmarkOf(actor, client)
	if err != nil {
		return err
	}
	return h.write(ctx, actor, func(w *write) error {
		return w.SaveToken(&models.Token{Hash: hash, Purpose: models.TokenBookmark, Subject: strconv.FormatInt(cursor, 10), ExpiresAt: w.now.Add(bookmarkLife)})
	})
}

// Capabilities is what the registry has verified of an agent.
type Capabilities struct {
	Skills []models.Skill `json:"skills"`
	Card   *models.Card   `json:"card"`
}

// Ping says whether an agent has a worker, to an identity that may send to it.
func (h *Hub) Ping(ctx context.Context, actor models.Actor, handle string) (models.Presence, error) {
	agent, err := h.approach(ctx, actor, handle)
	if err != nil {
		return models.Presence{}, err
	}
	presence, err := h.presence(agent.Handle)
	return presence[agent.Handle], err
}

// Capabilities returns an agent's confirmed skills and its card, to an identity that may send to it.
func (h *Hub) Capabilities(ctx context.Context, actor models.Actor, handle string) (*Capabilities, error) {
	agent, err := h.approach(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	published, err := h.Card(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	return &Capabilities{Skills: agent.Skills, Card: published.Card}, nil
}

// approach returns an agent that the acting identity can discover and that admits it.
func (h *Hub) approach(ctx context.Context, actor models.Actor, handle string) (*models.Identity, error) {
	sender, err := actor.Acting(models.PermRead)
	if err != nil {
		return nil, err
	}
	if _, err := h.identity(h.store.Read(context.Background()), sender); err != nil {
		return nil, err
	}
	agent, err := h.listed(actor, handle)
	if err != nil {
		return nil, err
	}
	if err := agent.Admits(sender, true); err != nil {
		return nil, err
	}
	return agent, h.CheckStamp(ctx, actor, models.PermRead)
}

// ParseHandle reads a handle or one of the hub's mail addresses. A fault is reported at pointer.
func (h *Hub) ParseHandle(pointer, text string) (string, error) { return h.parseHandle(pointer, text) }
