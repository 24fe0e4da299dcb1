package hub

import (
	"cmp"
	"context"
	"math"
	"slices"

	"parley/models"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// This file reads bounded pieces of a task, for people: a page must open
// quickly however much the task holds.

// excerptBytes is where reading a task's messages, or its chunks, stops.
const excerptBytes = 16 << 20

func chunkBound() *models.Bound { return &models.Bound{Rows: 20_000, Bytes: excerptBytes} }

// Outline is a task without its content.
type Outline struct {
	// Task has its Standing.
	Task *models.TaskView
	// Steps is the end of the timeline, without what was discarded.
	Steps []*models.Step
	// LastMessage is the revision of the latest message.
	LastMessage int
	// NoReply and NoAnswer are the refusals that a pause would give each side, or nil.
	NoReply, NoAnswer error
	// NoNext is the refusal of another task for its worker, if that is retired.
	NoNext error
}

// Outline returns a task that the actor can see, with that many of its latest steps.
func (h *Hub) Outline(ctx context.Context, actor models.Actor, id string, steps int) (outline Outline, err error) {
	if outline.Task, err = h.Task(ctx, actor, TaskRequest{ID: id}); err != nil {
		return outline, err
	}
	if outline.Steps, err = h.core.Read(ctx).LatestSteps(outline.Task.Record, steps); err != nil {
		return outline, err
	}
	last, err := h.core.Read(ctx).LastMessageRevision(outline.Task.Record)
	if err != nil {
		return outline, err
	}
	outline.LastMessage = int(last)
	outline.NoReply = checkMaySend(h.core.Read(ctx), outline.Task.Record.Requester)
	outline.NoAnswer = checkMayTakeUp(h.core.Read(ctx), outline.Task.Record)
	outline.NoNext = checkNotRetired(h.core.Read(ctx), outline.Task.Record.Worker)
	return outline, h.AddStanding(ctx, actor, outline.Task)
}

// Conversation returns, oldest first, at most limit of a task's latest
// messages up to a revision, and fewer when they are large.
func (h *Hub) Conversation(ctx context.Context, actor models.Actor, id string, upTo, limit int) ([]models.Message, error) {
	task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermRead, id, "")
	if err != nil {
		return nil, err
	}
	if err := h.reserve(ctx, actor, task.Size); err != nil {
		return nil, err
	}
	records, err := h.core.Read(ctx).MessagesUpTo(task.Seq, min(upTo, task.Revision), &models.Bound{Rows: limit, Bytes: excerptBytes})
	if err != nil {
		return nil, err
	}
	return taskview.DecodeMessages(h.core.Read(ctx), task, records)
}

// Turns returns the task that follows one in its conversation, and up to that many of those before it.
func (h *Hub) Turns(ctx context.Context, actor models.Actor, id string, earlier int) (turns models.Turns, err error) {
	r := h.core.Read(ctx)
	task, err := h.core.FindTask(r, actor, models.PermRead, id, "")
	if err != nil {
		return turns, err
	}
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return turns, err
	}
	if turns.Next, err = r.NextTurn(scope, task); err != nil || earlier == 0 {
		return turns, err
	}
	before, err := r.EarlierTurns(scope, task, earlier+1)
	if err != nil {
		return turns, err
	}
	bound := chunkBound()
	for _, turn := range before {
		if bound.Spent() || len(turns.Earlier) == earlier {
			break
		}
		if err := h.reserve(ctx, actor, turn.Size); err != nil {
			return turns, err
		}
		view, err := excerptOf(r, turn, bound)
		if err != nil {
			return turns, err
		}
		turns.Earlier = slices.Insert(turns.Earlier, 0, view)
	}
	turns.Cut = bound.Spent() || len(before) > earlier
	return turns, nil
}

// excerptOf returns a task with those of its messages and artifacts that fit the bound.
func excerptOf(r *store.Reader, task *models.Task, bound *models.Bound) (*models.TaskView, error) {
	view := task.View()
	records, err := r.MessagesUpTo(task.Seq, task.Revision, bound)
	if err != nil {
		return nil, err
	}
	if view.History, err = taskview.DecodeMessages(r, task, records); err != nil {
		return nil, err
	}
	chunks, err := taskview.DecodeChunks(r.FirstChunks(task, 0, bound))
	view.Artifacts = models.MergeChunks(chunks)
	return view, err
}

// ArtifactsRequest asks for a task's artifacts.
type ArtifactsRequest struct {
	TaskID string
	// Lapse, unless 0, asks for those that were discarded at that revision.
	Lapse int
	// Whole reads every chunk, however many there are.
	Whole bool
}

// Artifacts returns a task's artifacts, and whether reading stopped at the bound.
func (h *Hub) Artifacts(ctx context.Context, actor models.Actor, request ArtifactsRequest) (_ []models.Artifact, cut bool, err error) {
	task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermRead, request.TaskID, "")
	if err != nil {
		return nil, false, err
	}
	bound := chunkBound()
	if request.Whole {
		bound = &models.Bound{Rows: math.MaxInt, Bytes: math.MaxInt}
	}
	if request.Lapse != 0 {
		err = h.reserveDiscarded(ctx, actor, task)
	} else if task.ChunkRevision != 0 {
		err = h.reserve(ctx, actor, task.Size)
	}
	if err != nil {
		return nil, false, err
	}
	chunks, err := taskview.DecodeChunks(h.core.Read(ctx).FirstChunks(task, request.Lapse, bound))
	return models.MergeChunks(chunks), bound.Spent(), err
}

// Timeline returns what happened to a task after it was created, oldest first.
func (h *Hub) Timeline(ctx context.Context, actor models.Actor, taskID string) ([]*models.Step, error) {
	return h.TimelineUpTo(ctx, actor, taskID, 0, math.MaxInt32)
}

// TimelineUpTo returns at most limit of the latest steps of Timeline, up to a revision unless that is 0.
func (h *Hub) TimelineUpTo(ctx context.Context, actor models.Actor, taskID string, upTo, limit int) ([]*models.Step, error) {
	task, err := h.core.FindTask(h.core.Read(ctx), actor, models.PermRead, taskID, "")
	if err != nil {
		return nil, err
	}
	if err := h.reserveDiscarded(ctx, actor, task); err != nil {
		return nil, err
	}
	earlier := *task
	earlier.Revision = min(cmp.Or(upTo, task.Revision), task.Revision)
	steps, err := h.core.Read(ctx).LatestSteps(&earlier, limit)
	if err != nil {
		return nil, err
	}
	return steps, addDiscarded(h.core.Read(ctx), task, steps)
}

// addDiscarded gives each step the artifacts that it discarded, within one bound for them all.
func addDiscarded(r *store.Reader, task *models.Task, steps []*models.Step) error {
	bound := chunkBound()
	for _, step := range steps {
		if !step.SetAside() {
			continue
		}
		chunks, err := taskview.DecodeChunks(r.FirstChunks(task, step.Revision, bound))
		if err != nil {
			return err
		}
		step.Discarded, step.DiscardedCut = models.MergeChunks(chunks), bound.Spent()
	}
	return nil
}
