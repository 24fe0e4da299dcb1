package hub

import (
	"slices"

	"parley/models"
	"parley/models/internal/store"
)

// progress is one revision of a task that its requester is told of. Streams and
// pushes both word it here, from rows that never change, so they always agree.
type progress struct {
	r *store.Reader
	// task gives only what never changes: it may be at any revision.
	task     *models.Task
	revision int
	was      models.State
	// status is the task's after the revision, without the message that the revision stored.
	status models.TaskStatus
}

func (p progress) ref() models.TaskRef {
	return models.TaskRef{TaskID: p.task.ID, ContextID: p.task.ContextID}
}

// updates returns what the revision changed. A status that stops the work comes last.
func (p progress) updates() ([]models.StreamResponse, error) {
	artifacts, err := p.chunks()
	if err == nil && len(artifacts) == 0 {
		artifacts, err = p.withdrawals()
	}
	if err != nil {
		return nil, err
	}
	records, err := p.r.Messages(p.task.Seq, p.revision, p.revision, 1)
	if err != nil {
		return nil, err
	}
	said, err := decodeMessages(p.task, records)
	if err != nil {
		return nil, err
	}
	if len(said) > 0 && said[0].Role == models.RoleAgent {
		p.status.Message = &said[0]
	}
	switch {
	case p.status.State != models.Working:
		return append(artifacts, p.ref().Status(p.status)), nil
	case p.was != models.Working || p.status.Message != nil || len(artifacts) == 0:
		return slices.Insert(artifacts, 0, p.ref().Status(p.status)), nil
	}
	return artifacts, nil
}

// chunks returns what the revision added to artifacts. A worker may start one by
// appending, but stock clients drop such a chunk, so the first never appends.
func (p progress) chunks() (updates []models.StreamResponse, err error) {
	chunks, err := decodeChunks(p.r.Chunks(p.task.Seq, p.revision, p.revision))
	if err != nil {
		return nil, err
	}
	begun := map[string]bool{}
	for _, chunk := range chunks {
		if chunk.Append && !begun[chunk.ArtifactID] {
			if chunk.Append, err = p.r.HadArtifact(p.task.Seq, chunk.ArtifactID, p.revision); err != nil {
				return nil, err
			}
		}
		begun[chunk.ArtifactID] = true
		updates = append(updates, p.ref().Chunk(chunk)...)
	}
	return updates, nil
}

// withdrawals puts each artifact that a lapsed attempt wrote to back as it was before that attempt.
func (p progress) withdrawals() (updates []models.StreamResponse, err error) {
	if p.status.State != models.Submitted && p.status.State != models.Failed {
		return nil, nil
	}
	ids, err := p.r.DiscardedArtifacts(p.task.Seq, p.revision)
	if len(ids) == 0 {
		return nil, err
	}
	chunks, err := decodeChunks(p.r.Chunks(p.task.Seq, 0, p.revision))
	if err != nil {
		return nil, err
	}
	left := map[string]models.Artifact{}
	for _, artifact := range models.MergeChunks(chunks) {
		left[artifact.ArtifactID] = artifact
	}
	for _, id := range ids {
		if artifact, ok := left[id]; ok {
			updates = append(updates, p.ref().Chunk(models.Chunk{Artifact: artifact})...)
		} else {
			updates = append(updates, p.ref().Withdrawal(id))
		}
	}
	return updates, nil
}
