package worker

import (
	"slices"

	"github.com/a2aproject/a2a-go/v2/a2a"

	"parley/models"
)

// mirror keeps a task's artifacts like those of its remote task.
type mirror struct {
	job *job
	// known is each artifact as the hub has it, or will with the final update.
	known map[string]models.Artifact
	// held are the chunks that a supervised key keeps for the final update.
	held []models.Chunk
}

func newMirror(j *job) *mirror {
	m := &mirror{job: j, known: map[string]models.Artifact{}}
	for _, artifact := range j.task.Artifacts {
		m.known[artifact.ArtifactID] = artifact
	}
	return m
}

// copy passes on what has changed. The prefix keeps apart the artifacts of several remote tasks.
func (m *mirror) copy(task *a2a.Task, prefix string) error {
	artifacts, err := convert[[]models.Artifact](task.Artifacts, unmarkNumbers)
	if err != nil {
		return err
	}
	for _, artifact := range artifacts {
		artifact.ArtifactID = prefix + artifact.ArtifactID
		for _, chunk := range changes(m.known[artifact.ArtifactID], artifact) {
			if m.job.supervised {
				m.held = append(m.held, chunk)
			} else if err := m.job.progress(nil, chunk); err != nil {
				return err
			}
		}
		m.known[artifact.ArtifactID] = artifact
	}
	return nil
}

// changes returns the chunks that turn one artifact into another: appended ones, if it has only grown.
func changes(before, after models.Artifact) (chunks []models.Chunk) {
	kept, start := len(before.Parts), after
	start.Parts = after.Parts[:min(kept, len(after.Parts))]
	if models.Digest(start) != models.Digest(before) {
		kept = 0
	}
	for parts := range slices.Chunk(after.Parts[kept:], models.DefaultLimits().Parts) {
		chunk := models.Chunk{Artifact: after, Append: kept > 0 || len(chunks) > 0}
		chunk.Parts = parts
		chunks = append(chunks, chunk)
	}
	return chunks
}
