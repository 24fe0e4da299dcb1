package models

import (
	"unicode/utf8"

	"github.com/go-json-experiment/json"
)

// StreamResponse is one event of a stream, or the body of a push, in the form
// of A2A 1.0. Exactly one of its fields is set.
type StreamResponse struct {
	Task           *TaskView       `json:"task,omitzero"`
	StatusUpdate   *StatusUpdate   `json:"statusUpdate,omitzero"`
	ArtifactUpdate *ArtifactUpdate `json:"artifactUpdate,omitzero"`
}

// TaskRef names the task that an update is about.
type TaskRef struct {
	TaskID    string `json:"taskId"`
	ContextID string `json:"contextId"`
}

// StatusUpdate is a task's new status.
type StatusUpdate struct {
	TaskRef
	Status TaskStatus `json:"status"`
	// Final says that the stream ends with this update. Only A2A 0.3 has it on the wire.
	Final bool `json:"-"`
}

// ArtifactUpdate starts or replaces an artifact, or appends to it.
type ArtifactUpdate struct {
	TaskRef
	Artifact  Artifact       `json:"artifact"`
	Append    bool           `json:"append,omitzero"`
	LastChunk bool           `json:"lastChunk,omitzero"`
	Metadata  UpdateMetadata `json:"metadata,omitzero"`
}

// UpdateMetadata is what the hub says about an artifact's update.
type UpdateMetadata struct {
	// Withdrawn says that the task no longer has the artifact.
	Withdrawn bool `json:"parley/withdrawn,omitzero"`
	// Trimmed says that something too large for an event was left out.
	Trimmed bool `json:"parley/trimmed,omitzero"`
}

// Status returns the update that gives the task a status.
func (t TaskRef) Status(status TaskStatus) StreamResponse {
	return StreamResponse{StatusUpdate: &StatusUpdate{TaskRef: t, Status: status.fitted()}}
}

// Withdrawal returns the update that takes an artifact back. A2A cannot delete
// one, and an artifact must have a part, so it is replaced by empty text.
func (t TaskRef) Withdrawal(artifactID string) StreamResponse {
	return StreamResponse{ArtifactUpdate: &ArtifactUpdate{
		TaskRef: t, Artifact: Artifact{ArtifactID: artifactID, Parts: []Part{TextPart("")}}, Metadata: UpdateMetadata{Withdrawn: true},
	}}
}

// Ref names the task.
func (v *TaskView) Ref() TaskRef { return TaskRef{v.ID, v.ContextID} }

// The official JavaScript client drops a stream at an event of 4 MiB, so events are kept smaller.
const (
	// maxEventContent is the content of one event. The rest is left for what frames it.
	maxEventContent = 3 << 20
	// maxArtifactHeader is the share of it that an artifact may take without its parts.
	maxArtifactHeader = maxEventContent / 4
	// partSlack is more than any dialect adds to a part, and to the message or artifact around it.
	partSlack = 96
)

// weigh bounds the size, in any dialect, of stored content that has so many parts.
func weigh(content any, parts int) int {
	text, _ := json.Marshal(content) // it was read from JSON
	return len(text) + parts*partSlack
}

func (m *Message) weight() int {
	if m == nil {
		return 0
	}
	return weigh(m, len(m.Parts))
}

func tooLargeNotice() Part {
	return TextPart("This content is too large for an event. Read the task with GetTask.")
}

// fitted returns the status with a notice in place of a message that is too large.
func (s TaskStatus) fitted() TaskStatus {
	if m := s.Message; m.weight() > maxEventContent {
		s.Message = &Message{
			MessageID: m.MessageID, TaskID: m.TaskID, ContextID: m.ContextID, Role: m.Role,
			Parts: []Part{tooLargeNotice()}, Metadata: JSON(`{"parley/trimmed":true}`),
		}
	}
	return s
}

// Snapshot returns the events that open a stream: the task with as much of its
// latest history as fits, and then its artifacts if they do not fit in it.
func (v *TaskView) Snapshot() []StreamResponse {
	task := *v
	task.Status = v.Status.fitted()
	events := []StreamResponse{{Task: &task}}
	free, artifacts := maxEventContent-task.Status.Message.weight(), 0
	for _, artifact := range v.Artifacts {
		artifacts += weigh(artifact, len(artifact.Parts))
	}
	if artifacts <= free {
		free -= artifacts
	} else {
		task.Artifacts = nil
		for _, artifact := range v.Artifacts {
			events = append(events, v.Ref().Chunk(Chunk{Artifact: artifact, LastChunk: v.Status.State.Final()})...)
		}
	}
	for n := len(v.History) - 1; n >= 0; n-- {
		if free -= v.History[n].weight(); free < 0 {
			task.History = v.History[n+1:]
			break
		}
	}
	return events
}

// Chunk returns the updates that carry a chunk: one, unless it is too large.
func (t TaskRef) Chunk(chunk Chunk) []StreamResponse {
	update := &ArtifactUpdate{TaskRef: t, Artifact: chunk.Artifact, Append: chunk.Append}
	update.Artifact.Parts = nil
	if weigh(update.Artifact, 0) > maxArtifactHeader {
		update.Artifact.Metadata, update.Artifact.Extensions, update.Metadata.Trimmed = nil, nil, true
	}
	events, free := []StreamResponse{{ArtifactUpdate: update}}, maxEventContent-weigh(update.Artifact, 0)
	var add func(Part)
	add = func(part Part) {
		weight, trimmed := weigh(part, 1), false
		if weight > maxEventContent-maxArtifactHeader {
			if first, second, ok := part.halves(); ok {
				add(first)
				add(second)
				return
			}
			part, trimmed = tooLargeNotice(), true
			weight = weigh(part, 1)
		}
		if weight > free {
			update = &ArtifactUpdate{TaskRef: t, Artifact: Artifact{ArtifactID: chunk.ArtifactID}, Append: true}
			events, free = append(events, StreamResponse{ArtifactUpdate: update}), maxEventContent
		}
		update.Artifact.Parts, free = append(update.Artifact.Parts, part), free-weight
		update.Metadata.Trimmed = update.Metadata.Trimmed || trimmed
	}
	for _, part := range chunk.Parts {
		add(part)
	}
	update.LastChunk = chunk.LastChunk
	return events
}

// halves cuts text or bytes in two. Nothing else can be cut, and cutting is of
// no use to a part that is large for its metadata.
func (p Part) halves() (first, second Part, ok bool) {
	first, second = p, p
	second.Metadata = nil
	switch {
	case len(p.Metadata) > maxArtifactHeader:
		return first, second, false
	case p.Text != nil:
		text, middle := *p.Text, len(*p.Text)/2
		for !utf8.RuneStart(text[middle]) {
			middle--
		}
		first.Text, second.Text = new(text[:middle]), new(text[middle:])
	case p.Raw != nil:
		first.Raw, second.Raw = p.Raw[:len(p.Raw)/2], p.Raw[len(p.Raw)/2:]
	default:
		return first, second, false
	}
	return first, second, true
}
