package models

import (
	"cmp"
	"fmt"
	"math"
	"slices"

	"github.com/go-json-experiment/json"
)

// Action is one write, complete enough to be stored, shown to a person and
// run later. Exactly one of its inputs is set.
type Action struct {
	// As is the identity that acts.
	As       string         `json:"as,omitzero"`
	Send     *SendInput     `json:"send,omitzero"`
	Update   *UpdateInput   `json:"update,omitzero"`
	Cancel   *CancelInput   `json:"cancel,omitzero"`
	Settings *SettingsInput `json:"settings,omitzero"`
	Call     *ToolCall      `json:"call,omitzero"`
	Rules    *RulesInput    `json:"rules,omitzero"`
	Schedule *ScheduleInput `json:"schedule,omitzero"`
	Bulk     *BulkInput     `json:"bulk,omitzero"`
	Erase    *EraseInput    `json:"erase,omitzero"`
	Retire   *RetireInput   `json:"retire,omitzero"`
	// CopyOf is set in a draft that sends a task again: that task's id, so that erasing it finds the draft.
	CopyOf string `json:"copyOf,omitzero"`
	// NewID is set in the draft of a schedule or a bulk change: the id that it gets.
	NewID string `json:"newId,omitzero"`
	// Overrun is a cost budget that is used up. Only the hub asks for it.
	Overrun *Overrun `json:"overrun,omitzero"`
	// Original is the content of a held write as it was asked for, once a person has edited it.
	Original []EditableText `json:"original,omitempty"`
	// Revision is set in a draft: that of the identity or the conversation as its author had seen it. See Hub.RevisionFor.
	Revision int `json:"revision,omitzero"`
	// FormID is set in the draft of an answer. Of the drafts that have the same one and the same content, only one takes effect.
	FormID string `json:"formId,omitzero"`
}

// SendInput starts a task, or continues the one that the message names.
type SendInput struct {
	// To is the recipient's handle or mail address.
	To      string  `json:"to"`
	Message Message `json:"message"`
	// CorrelationID comes with an envelope, and goes back with each later answer to it.
	CorrelationID string `json:"correlationId,omitzero"`
	// Mail comes with a mail, and is refused from any other actor.
	Mail *MailReceipt `json:"mail,omitzero"`
	// Edited says that a person changed the message while it was held. Only the hub sets it.
	Edited bool `json:"edited,omitzero"`
	// ByToken says that a follow-up came with a task token. Only the hub sets it.
	ByToken bool `json:"byToken,omitzero"`
}

// Delivered returns the checked message as its worker gets it: a mail, and a message that was edited, has the hub's note in its metadata.
func (in *SendInput) Delivered() (message Message, err error) {
	message = in.Message
	if in.Edited {
		if message, err = message.withMetadata(EditedKey, true, math.MaxInt); err != nil {
			return message, err
		}
	}
	if in.Mail == nil {
		return message, nil
	}
	return message.WithMailInfo(in.Mail.Info, Limits{JSONDepth: math.MaxInt})
}

// CancelInput cancels a task.
type CancelInput struct {
	TaskID string `json:"taskId"`
	// Worker, when given, must be the task's worker.
	Worker string `json:"worker,omitzero"`
	// Tree also cancels everything that was delegated for the task, at any depth.
	Tree bool `json:"tree,omitzero"`
}

// SettingsInput changes an identity.
type SettingsInput struct {
	// Handle is the identity to change; empty means the one that acts.
	Handle string        `json:"handle,omitzero"`
	Patch  SettingsPatch `json:"patch"`
	// Revision, when given, must still be the identity's: what a person
	// confirmed applies only to the settings that they were shown.
	Revision int `json:"revision,omitzero"`
}

// UpdateInput is a worker's report on a task.
type UpdateInput struct {
	TaskID    string  `json:"taskId,omitzero"`
	State     State   `json:"state"`
	Message   *Reply  `json:"message,omitzero"`
	Artifacts []Chunk `json:"artifacts,omitempty"`
	LeaseID   string  `json:"leaseId,omitzero"`
	// Busy, with the state SUBMITTED, hands the task back for later.
	Busy *Busy `json:"busy,omitzero"`
	// Activity and Usage are for the worker's own side, and are never held. Usage is added to the task's total.
	Activity []Activity `json:"activity,omitempty"`
	Usage    Usage      `json:"usage,omitzero"`
}

// ReportsWork reports whether the update has activity or usage.
func (in *UpdateInput) ReportsWork() bool { return len(in.Activity) > 0 || in.Usage != Usage{} }

// Reply is a worker's message. Its id and role may be left out, and plain text
// may stand for the whole of it.
type Reply Message

// TextReply returns a reply of one text part.
func TextReply(text string) *Reply { return &Reply{Parts: []Part{TextPart(text)}} }

// UnmarshalJSON reads a message or a string.
func (r *Reply) UnmarshalJSON(data []byte) error {
	if JSON(data).Kind() != '"' {
		return json.Unmarshal(data, (*Message)(r))
	}
	var text string
	err := json.Unmarshal(data, &text)
	*r = *TextReply(text)
	return err
}

// Check checks the update by itself, without its task.
func (in *UpdateInput) Check(limits Limits) error {
	if in.Busy != nil && in.State != Submitted {
		return Invalid("/state", "must be %s for a task that is handed back", Submitted)
	}
	if in.Busy == nil && !slices.Contains(WorkerStates, in.State) {
		return Invalid("/state", "a worker may set %s; only the requester cancels", join(WorkerStates))
	}
	if in.Message != nil {
		if in.Message.Role != "" && in.Message.Role != RoleAgent {
			return Invalid("/message/role", "must be %s in a worker's message", RoleAgent)
		}
		if _, err := (*Message)(in.Message).check(limits); err != nil {
			return err
		}
	}
	if len(in.Artifacts) > limits.Parts {
		return Overflow("/artifacts", "%d artifacts in one update are more than the limit of %d (--max-parts)", len(in.Artifacts), limits.Parts)
	}
	for n, chunk := range in.Artifacts {
		if err := chunk.check(limits); err != nil {
			return Rebase(err, "", fmt.Sprintf("/artifacts/%d", n))
		}
	}
	if len(in.Activity) > limits.Parts {
		return Overflow("/activity", "%d entries in one update are more than the limit of %d (--max-parts)", len(in.Activity), limits.Parts)
	}
	for n, entry := range in.Activity {
		if err := entry.check(limits); err != nil {
			return Rebase(err, "", fmt.Sprintf("/activity/%d", n))
		}
	}
	return cmp.Or(in.Usage.check(), CheckLine("/taskId", in.TaskID, maxIDLength), CheckLine("/leaseId", in.LeaseID, maxIDLength))
}

// Draft is an action that a person has been shown and may confirm. It never
// changes: editing makes another draft that replaces it.
type Draft struct {
	ID        string `gorm:"column:id"`
	AccountID string `gorm:"column:account_id"`
	Action    Action `gorm:"column:action;serializer:json"`
	// ReplacedBy is the draft that an edit made of this one.
	ReplacedBy string `gorm:"column:replaced_by"`
	// TaskID is the task that confirming started or changed.
	TaskID string `gorm:"column:task_id"`
	// ApprovalID is the approval that the confirmed action was held for, if any.
	ApprovalID  string `gorm:"column:approval_id"`
	CreatedAt   Time   `gorm:"column:created_at"`
	ConfirmedAt Time   `gorm:"column:confirmed_at"`
}

// Receipt records a write that came with an idempotency key, so that a repeat
// can be answered without running it again.
type Receipt struct {
	// Hash covers the caller, the kind of write and the key.
	Hash   string `gorm:"column:hash;primaryKey"`
	Digest string `gorm:"column:digest"`
	// Result is a little JSON from which the answer can be rebuilt.
	Result string `gorm:"column:result"`
	// TaskSeq, when set, keeps the receipt for as long as that task.
	TaskSeq   int64 `gorm:"column:task_seq"`
	CreatedAt Time  `gorm:"column:created_at"`
}

// Parts returns all the content of an action: its message's, then its artifacts'.
func (a Action) Parts() []Part {
	var parts []Part
	if a.Send != nil {
		parts = append(parts, a.Send.Message.Parts...)
	}
	if a.Schedule != nil {
		parts = append(parts, a.Schedule.Parts...)
	}
	if a.Update != nil {
		if a.Update.Message != nil {
			parts = append(parts, a.Update.Message.Parts...)
		}
		for _, chunk := range a.Update.Artifacts {
			parts = append(parts, chunk.Parts...)
		}
	}
	return parts
}

// TaskID returns the existing task that an action is about, or "".
func (a Action) TaskID() string {
	switch {
	case a.Send != nil:
		return a.Send.Message.TaskID
	case a.Update != nil:
		return a.Update.TaskID
	case a.Cancel != nil:
		return a.Cancel.TaskID
	case a.Call != nil:
		return a.Call.TaskID
	}
	return ""
}
