package taskview

import (
	"cmp"
	"slices"

	"parley/models"
	"parley/models/internal/store"
)

// Revision is one revision of a task that its requester is told of. Streams and
// pushes both get their updates here, from rows that never change, so they always agree.
type Revision struct {
	// Task gives only what never changes: it may be at any revision.
	Task   *models.Task
	Number int
	// Was is the state before the revision. Status is the one after, without the message that the revision stored.
	Was    models.State
	Status models.TaskStatus
}

func (rev Revision) ref() models.TaskRef {
	return models.TaskRef{TaskID: rev.Task.ID, ContextID: rev.Task.ContextID}
}

// Updates returns what the revision changed. A status that stops the work comes last.
func (rev Revision) Updates(r *store.Reader) ([]models.StreamResponse, error) {
	artifacts, err := rev.chunks(r)
	if err == nil && len(artifacts) == 0 {
		artifacts, err = rev.withdrawals(r)
	}
	if err != nil {
		return nil, err
	}
	message, err := AgentMessage(r, rev.Task, rev.Number)
	if err != nil {
		return nil, err
	}
	rev.Status.Message = cmp.Or(message, rev.Status.Message)
	switch {
	case rev.Status.State != models.Working:
		return append(artifacts, rev.ref().Status(rev.Status)), nil
	case rev.Was != models.Working || rev.Status.Message != nil || len(artifacts) == 0:
		return slices.Insert(artifacts, 0, rev.ref().Status(rev.Status)), nil
	}
	return artifacts, nil
}

// chunks returns what the revision added to artifacts. A worker may start one by
// appending, but stock clients drop such a chunk, so the first never appends.
func (rev Revision) chunks(r *store.Reader) (updates []models.StreamResponse, err error) {
	chunks, err := Chunks(r, rev.Task, rev.Number, rev.Number)
	if err != nil {
		return nil, err
	}
	begun := map[string]bool{}
	for _, chunk := range chunks {
		if chunk.Append && !begun[chunk.ArtifactID] {
			if chunk.Append, err = r.HadArtifact(rev.Task.Seq, chunk.ArtifactID, rev.Number); err != nil {
				return nil, err
			}
		}
		begun[chunk.ArtifactID] = true
		updates = append(updates, rev.ref().Chunk(chunk)...)
	}
	return updates, nil
}

// MayWithdraw reports whether the revision can be one that ended an attempt and discarded its output.
func (rev Revision) MayWithdraw() bool {
	return rev.Status.State == models.Submitted || rev.Status.State == models.Failed
}

// withdrawals puts each artifact that a lapsed attempt wrote to back as it was before that attempt.
func (rev Revision) withdrawals(r *store.Reader) (updates []models.StreamResponse, err error) {
	if !rev.MayWithdraw() {
		return nil, nil
	}
	ids, err := r.DiscardedArtifacts(rev.Task.Seq, rev.Number)
	if err != nil {
		return nil, err
	}
	if len(ids) == 0 {
		return nil, nil
	}
	chunks, err := Chunks(r, rev.Task, 0, rev.Number)
	if err != nil {
		return nil, err
	}
	left := map[string]models.Artifact{}
	for _, artifact := range models.MergeChunks(chunks) {
		left[artifact.ArtifactID] = artifact
	}
	for _, id := range ids {
		if artifact, ok := left[id]; ok {
			updates = append(updates, rev.ref().Chunk(models.Chunk{Artifact: artifact})...)
		} else {
			updates = append(updates, rev.ref().Withdrawal(id))
		}
	}
	return updates, nil
}
