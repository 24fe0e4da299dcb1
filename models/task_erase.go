package models

// EraseInput removes a finished task's content for good.
type EraseInput struct {
	// ID is the task's. It is not named taskId, because erasing deletes the drafts that have that member.
	ID string `json:"id"`
}

// ErasedText stands in for a requester's message that was erased, and for its task's preview.
const ErasedText = "(erased)"

// StepsWithOthersWords are the kinds of step whose detail may quote a worker or a mail server.
var StepsWithOthersWords = []StepKind{StepReleased, StepAwaiting, StepPostponed, StepMailDelayed, StepMailFailed}

// MayErase reports why the actor may not erase the task's content, or nil.
func (a Actor) MayErase(task *Task) error {
	if err := a.Require(PermAdmin); err != nil {
		return err
	}
	if !task.State.Final() {
		return Errorf(InvalidInput, "task %s is %s, and only a finished task can be erased; cancel it first", task.ID, task.State)
	}
	return nil
}

// Erased returns the row as erasing leaves it: with its id and its digest, by which a repeat is still known, and no content.
func (m MessageRecord) Erased() (MessageRecord, error) {
	erased, err := Message{MessageID: m.MessageID, Role: m.Role, Parts: []Part{TextPart(ErasedText)}}.Record()
	m.Body, m.Overhead = erased.Body, erased.Overhead
	return m, err
}

// Erase clears what the task's own record has of its content.
func (t *Task) Erase(now Time) {
	t.ErasedAt, t.Preview = now, ErasedText
	t.Size, t.ActivitySize, t.ChunkRevision, t.StatusRevision = 0, 0, 0, 0
}

// CheckNotErased refuses to use the content of a task that no longer has any.
func (t *Task) CheckNotErased() error {
	if t.ErasedAt != 0 {
		return Errorf(InvalidInput, "the content of this task was erased, so it cannot be sent again")
	}
	return nil
}
