package hub

import (
	"context"

	"parley/models"
	"parley/models/internal/taskview"
)

// SmallContent is the size up to which content is loaded without asking for memory.
const SmallContent = 64 << 10

// Memory is a request's account with a server that bounds what its requests hold.
type Memory interface {
	// Reserve waits until a caller may load that many bytes of tasks for its reply.
	Reserve(ctx context.Context, caller string, size int64) error
}

// releaser is a Memory that a stream or a socket can use for one event after another.
type releaser interface {
	// Release frees what has been reserved.
	Release()
}

// releaseMemory frees the memory of content that a stream or a socket has sent.
func releaseMemory(ctx context.Context) {
	if memory, ok := MemoryOf(ctx).(releaser); ok {
		memory.Release()
	}
}

type memoryKey struct{}

// WithMemory returns a context whose calls of the hub draw on memory.
func WithMemory(ctx context.Context, memory Memory) context.Context {
	return context.WithValue(ctx, memoryKey{}, memory)
}

// MemoryOf returns what WithMemory was given, or nil.
func MemoryOf(ctx context.Context) Memory {
	memory, _ := ctx.Value(memoryKey{}).(Memory)
	return memory
}

// mustReserve reports whether a request must ask before it loads that many bytes.
func mustReserve(ctx context.Context, size int64) bool {
	return size > SmallContent && MemoryOf(ctx) != nil
}

func (h *Hub) reserve(ctx context.Context, actor models.Actor, size int64) error {
	if !mustReserve(ctx, size) {
		return nil
	}
	if !h.core.IsDraining() { // a stopping hub still answers what it has taken on
		var release func()
		ctx, release = h.Guard(ctx, actor)
		defer release()
	}
	return MemoryOf(ctx).Reserve(ctx, actor.ID(), size)
}

// reserveAction waits for the memory to load an approval's action, and returns its size.
func (h *Hub) reserveAction(ctx context.Context, actor models.Actor, approvalID string) (int64, error) {
	size, err := h.core.Read(ctx).ActionSize(actor.ApprovalScope(), approvalID)
	if err != nil {
		return 0, err
	}
	return size, h.reserve(ctx, actor, size)
}

// reserveDiscarded waits for the memory to load what a task's lapsed attempts left.
func (h *Hub) reserveDiscarded(ctx context.Context, actor models.Actor, task *models.Task) error {
	size, err := h.core.Read(ctx).DiscardedSize(task)
	if err != nil {
		return err
	}
	return h.reserve(ctx, actor, size)
}

// reply loads a task for the answer to a request, once there is memory for it.
func (h *Hub) reply(ctx context.Context, actor models.Actor, task *models.Task, content models.Content) (*models.TaskView, error) {
	if content != (models.Content{}) {
		if err := h.reserve(ctx, actor, task.Size); err != nil {
			return nil, err
		}
	}
	return taskview.LoadFor(ctx, h.core, actor, task, content)
}

// reserveRevisions waits for the memory to load what a task got within a range of revisions.
func (h *Hub) reserveRevisions(ctx context.Context, actor models.Actor, task *models.Task, from, to int) error {
	if MemoryOf(ctx) == nil {
		return nil
	}
	size, err := h.core.Read(ctx).ContentSize(task.Seq, from, to)
	if err != nil {
		return err
	}
	return h.reserve(ctx, actor, size)
}
