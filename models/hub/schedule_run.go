package hub

import "context"

// runSchedules sends the task of each schedule that is due.
func (h *Hub) runSchedules(context.Context) error { return nil }
