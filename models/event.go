package models

// EventType names what happened.
type EventType string

// The event types.
const (
	// To the worker.
	EventTaskCreated  EventType = "a2a.task.created"
	EventTaskMessage  EventType = "a2a.task.message"
	EventTaskCanceled EventType = "a2a.task.canceled"
	EventTaskRequeued EventType = "a2a.task.requeued"
	// To the requester.
	EventSentTaskUpdated EventType = "a2a.sent_task.updated"
	// To the identity whose write is held.
	EventApprovalRequested EventType = "approval.requested"
	EventApprovalDecided   EventType = "approval.decided"
	// To the identity itself.
	EventIdentityUpdated EventType = "identity.updated"
	// To a reader, in place of events that it cannot be given. It is never stored.
	EventResyncRequired EventType = "resync_required"
)

// ResyncReason says why a reader's cursor could not be followed.
type ResyncReason string

// The reasons.
const (
	// ResyncPruned means that events after the cursor are no longer kept.
	ResyncPruned ResyncReason = "pruned"
	// ResyncAhead means that the cursor is beyond the newest event, as after a restore.
	ResyncAhead ResyncReason = "ahead"
)

// Event is one committed change, addressed to one identity. It carries no content.
type Event struct {
	ID string `json:"id" gorm:"column:id"`
	// Cursor rises in commit order.
	Cursor     int64     `json:"cursor,string" gorm:"column:cursor;primaryKey"`
	Type       EventType `json:"type" gorm:"column:type"`
	OccurredAt Time      `json:"occurredAt" gorm:"column:occurred_at"`
	Data       EventData `json:"data" gorm:"embedded"`

	// Audience is the handle whose keys may read the event.
	Audience string `json:"-" gorm:"column:audience"`
	// TaskSeq and Revision locate the content that the change added.
	TaskSeq  int64 `json:"-" gorm:"column:task_seq"`
	Revision int   `json:"-" gorm:"column:revision"`
}

// EventData says what an event is about.
type EventData struct {
	TaskID     string         `json:"taskId,omitzero" gorm:"column:task_id"`
	ContextID  string         `json:"contextId,omitzero" gorm:"column:context_id"`
	State      State          `json:"state,omitzero" gorm:"column:state"`
	Requester  string         `json:"requester,omitzero" gorm:"column:requester"`
	Worker     string         `json:"worker,omitzero" gorm:"column:worker"`
	Handle     string         `json:"handle,omitzero" gorm:"column:handle"`
	ApprovalID string         `json:"approvalId,omitzero" gorm:"column:approval_id"`
	Status     ApprovalStatus `json:"status,omitzero" gorm:"column:status"`
	Reason     ResyncReason   `json:"reason,omitzero" gorm:"-"`
}

// Event describes the task's present revision to one of its two sides.
func (t *Task) Event(kind EventType, audience string) Event {
	return Event{
		Type:     kind,
		Data:     EventData{TaskID: t.ID, ContextID: t.ContextID, State: t.State, Requester: t.Requester, Worker: t.Worker},
		Audience: audience,
		TaskSeq:  t.Seq,
		Revision: t.Revision,
	}
}

// Event describes the approval to the one who asked. task is nil for a change of
// settings. The event is not among the task's own, which both sides may follow.
func (a *Approval) Event(kind EventType, task *Task) Event {
	event := Event{Type: kind, Audience: a.Sender, Data: EventData{Handle: a.Target}}
	if task != nil {
		event.Data = task.Event(kind, a.Sender).Data
	}
	event.Data.ApprovalID, event.Data.Status = a.ID, a.Status
	return event
}

// FillsMailbox reports whether the event may have given its audience a task to claim.
func (e *Event) FillsMailbox() bool {
	return e.Data.State == Submitted && (e.Type == EventTaskCreated || e.Type == EventTaskMessage || e.Type == EventTaskRequeued)
}
