package hub

import (
	"parley/models"
	"parley/models/internal/core"
)

// TraceOfWork names the span that a worker's own spans for a task go below, if there is one.
func (h *Hub) TraceOfWork(task *models.Task) models.TraceContext { return traceOfWork(h.core, task) }

func traceOfWork(c *core.Core, task *models.Task) models.TraceContext {
	return task.TraceOfWork(c.Options.Tracer != nil)
}

// traceTask places a new task in its sender's trace. A child stays in that of its parent, whatever its sender names.
func traceTask(w *core.Write, task, parent *models.Task) {
	above := w.Actor.Trace
	if parent != nil {
		above = above.Within(traceOfWork(w.Core, parent))
	}
	task.Trace = models.NewTrace(w.Core.Options.Tracer, above)
	task.BeginStage(w.Now)
}

// traceApproval places a new approval below the attempt that asks, or its task, or else its asker's span. task may be nil.
func traceApproval(w *core.Write, a *models.Approval, task *models.Task) {
	if w.Core.Options.Tracer == nil {
		return
	}
	above := w.Actor.Trace
	switch {
	case task == nil:
	case a.Write == models.WriteAction || a.Write == models.WriteUpdate:
		above = above.Within(traceOfWork(w.Core, task))
	default:
		above = task.Trace.Innermost()
	}
	a.Trace = models.NewTrace(w.Core.Options.Tracer, above)
}

// endApprovalSpan has the span of an approval that has just ended exported, if it has one.
func endApprovalSpan(w *core.Write, a *models.Approval) {
	if a.Trace.OwnSpan != "" {
		w.AddSpans(a.Span())
	}
}
