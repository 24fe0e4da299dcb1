package models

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
