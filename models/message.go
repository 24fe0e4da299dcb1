package models

import (
	"cmp"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// Role says which side of a task wrote a message.
type Role string

// The roles: the requester is the user, the worker is the agent.
const (
	RoleUser  Role = "ROLE_USER"
	RoleAgent Role = "ROLE_AGENT"
)

// Message is one turn of a task's conversation, in the form of A2A 1.0.
type Message struct {
	MessageID        string   `json:"messageId,omitzero"`
	ContextID        string   `json:"contextId,omitzero"`
	TaskID           string   `json:"taskId,omitzero"`
	Role             Role     `json:"role,omitzero"`
	Parts            []Part   `json:"parts"`
	Metadata         JSON     `json:"metadata,omitzero"`
	Extensions       []string `json:"extensions,omitempty"`
	ReferenceTaskIDs []string `json:"referenceTaskIds,omitempty"`

	// At and Revision say when the hub stored the message. They are not on the wire.
	At       Time `json:"-"`
	Revision int  `json:"-"`
}

// Metadata keys that the hub reads.
const (
	SkillKey          = "skillId"
	ParentKey         = "parentTaskId"
	RequestedSkillKey = "requestedSkill"
	SignatureKey      = "parley/signature"
	reservedPrefix    = "parley/"
)

// maxIDLength bounds the ids that callers choose.
const maxIDLength = 512

// Intent is what the hub reads out of a requester's message.
type Intent struct {
	// Skill is the skill that the message names, at SkillPointer, or "".
	Skill        string
	SkillPointer string
	// Parent is the task that the message says it serves, or "".
	Parent string
	Timing Timing
	// Digest is the same for every spelling of the same content. It leaves out
	// the signature, and the context, which the hub may have filled in.
	Digest string
	// Signature is the JWT in the metadata, not yet verified, or "".
	Signature string
}

// Inspect checks a requester's message and reads its intent. Faults are
// reported under "/message".
func (m *Message) Inspect(limits Limits) (Intent, error) {
	var intent Intent
	if m.MessageID == "" {
		return intent, Invalid("/message/messageId", "is required: choose one id for this message and keep it across retries")
	}
	if m.Role != RoleUser {
		return intent, Invalid("/message/role", "must be %s: a worker answers by updating the task", RoleUser)
	}
	metadata, err := m.check(limits)
	if err != nil {
		return intent, err
	}
	for _, key := range questionKeys {
		if metadata[key] != nil {
			return intent, Invalid(metadataPointer(key), "belongs in a worker's question, not in a requester's message")
		}
	}
	if err := intent.readSkill(metadata, m.Parts); err != nil {
		return intent, err
	}
	if intent.Parent, err = stringMember("/message/metadata", metadata, ParentKey); err != nil {
		return intent, err
	}
	if intent.Timing, err = readTiming(metadata); err != nil {
		return intent, err
	}
	content := struct {
		TaskID     string          `json:"taskId"`
		Parts      []Part          `json:"parts"`
		Metadata   map[string]JSON `json:"metadata"`
		Extensions []string        `json:"extensions"`
		References []string        `json:"references"`
	}{m.TaskID, withoutEmptyMetadata(m.Parts), metadata, m.Extensions, m.ReferenceTaskIDs}
	if intent.Signature, err = stringMember("/message/metadata", metadata, SignatureKey); err != nil {
		return intent, err
	}
	delete(content.Metadata, SignatureKey)
	intent.Digest = Digest(content)
	return intent, nil
}

// Skill returns the skill that a checked message names, in either way, or "".
func (m Message) Skill() string {
	var intent Intent
	metadata, _ := members("", m.Metadata, math.MaxInt) // checked before
	_ = intent.readSkill(metadata, m.Parts)
	return intent.Skill
}

// readSkill finds the skill in a message's metadata, and in that of its checked parts.
func (i *Intent) readSkill(metadata map[string]JSON, parts []Part) error {
	if err := i.nameSkill("/message/metadata", metadata, SkillKey); err != nil {
		return err
	}
	for n, part := range parts {
		if part.Metadata == nil {
			continue
		}
		fields, _ := members("", part.Metadata, math.MaxInt) // checked before
		if err := i.nameSkill(fmt.Sprintf("/message/parts/%d/metadata", n), fields, RequestedSkillKey); err != nil {
			return err
		}
	}
	return nil
}

func (i *Intent) nameSkill(pointer string, metadata map[string]JSON, key string) error {
	skill, err := stringMember(pointer, metadata, key)
	if err != nil || skill == "" {
		return err
	}
	if i.Skill != "" && i.Skill != skill {
		return Invalid(pointer+"/"+key, "names the skill %s, but %s names %s", Quote(skill), i.SkillPointer, Quote(i.Skill))
	}
	i.Skill, i.SkillPointer = skill, pointer+"/"+key
	return nil
}

// check holds for the messages of both sides. It returns the metadata's members.
func (m *Message) check(limits Limits) (map[string]JSON, error) {
	metadata, err := members("/message/metadata", m.Metadata, limits.JSONDepth)
	if err != nil {
		return nil, err
	}
	for _, key := range slices.Sorted(maps.Keys(metadata)) {
		callers := key == SignatureKey || slices.Contains(questionKeys, key) || m.Role == RoleUser && slices.Contains(timingKeys, key)
		if strings.HasPrefix(key, reservedPrefix) && !callers {
			return nil, Invalid(metadataPointer(key), "keys that start with %q are set by the hub alone, except %s in a task's first message", reservedPrefix, join(timingKeys))
		}
	}
	return metadata, cmp.Or(
		CheckLine("/message/messageId", m.MessageID, maxIDLength),
		CheckLine("/message/contextId", m.ContextID, maxIDLength),
		CheckLine("/message/taskId", m.TaskID, maxIDLength),
		checkParts("/message/parts", m.Parts, limits),
		checkList("/message/extensions", m.Extensions, 2048, CheckLine),
		checkList("/message/referenceTaskIds", m.ReferenceTaskIDs, maxIDLength, CheckLine),
	)
}

// MessageRecord is a stored message.
type MessageRecord struct {
	Seq     int64 `gorm:"column:seq;primaryKey"`
	TaskSeq int64 `gorm:"column:task_seq"`
	// Revision is the task's revision that added the message.
	Revision  int    `gorm:"column:revision"`
	MessageID string `gorm:"column:message_id"`
	// Origin, with MessageID, names the message for finding repeats. It is nil
	// for a message that cannot be repeated.
	Origin *string `gorm:"column:origin"`
	Digest string  `gorm:"column:digest"`
	Role   Role    `gorm:"column:role"`
	// CorrelationID is set for a message that came as an envelope.
	CorrelationID string `gorm:"column:correlation_id"`
	// Body is the message as JSON, without its task and context ids. It is empty for the first
	// message of a task that is held, whose content is in its approval's action.
	Body      string `gorm:"column:body"`
	CreatedAt Time   `gorm:"column:created_at"`
	// Overhead is as in ChunkRecord. It is not stored.
	Overhead int `gorm:"-"`
}

// Size is what the message counts for in its task's size.
func (m MessageRecord) Size() int { return len(m.Body) + m.Overhead }

// Record returns the message as it is stored, without its place in a task.
func (m Message) Record() (MessageRecord, error) {
	m.TaskID, m.ContextID = "", ""
	body, err := json.Marshal(m)
	return MessageRecord{MessageID: m.MessageID, Role: m.Role, Body: string(body), Overhead: len(m.Parts) * PartOverhead}, err
}

// minAnonymousID is the length from which an anonymous message id is taken to
// be unguessable. A shorter one, if it counted as a repeat, would hand one
// stranger another's task.
const minAnonymousID = 20

// OriginOf returns the Origin of a requester's message.
func OriginOf(sender, recipient, messageID string) *string {
	if sender == Anonymous && len([]rune(messageID)) < minAnonymousID {
		return nil
	}
	return new(sender + ">" + recipient)
}

// OriginUnder returns the Origin of a message whose id counts only within a scope. For a task token that is its
// task's id, so an agent may call its first step the same every night, and finds no other task's.
func OriginUnder(scope, sender, recipient string) *string {
	return new(sender + ">" + recipient + " for " + scope)
}
