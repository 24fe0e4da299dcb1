package hub

import (
	"context"

	"parley/models"
)

// Memory is a request's account with a server that bounds what its requests hold.
type Memory interface {
	// Reserve waits until a caller may load that many bytes of tasks for its reply.
	Reserve(caller string, size int64) error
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

func reserve(ctx context.Context, actor models.Actor, size int64) error {
	if memory := MemoryOf(ctx); memory != nil {
		return memory.Reserve(actor.ID(), size)
	}
	return nil
}

// reply is view for the answer to a request, once there is memory for it.
func (h *Hub) reply(ctx context.Context, actor models.Actor, task *models.Task, content models.Content) (*models.TaskView, error) {
	if content != (models.Content{}) {
		if err := reserve(ctx, actor, task.Size); err != nil {
			return nil, err
		}
	}
	return h.view(task, content)
}
