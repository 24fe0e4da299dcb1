package models

import (
	"cmp"
	"slices"
)

// Artifact is a result of a task, in the form of A2A 1.0.
type Artifact struct {
	ArtifactID  string   `json:"artifactId"`
	Name        string   `json:"name,omitzero"`
	Description string   `json:"description,omitzero"`
	Parts       []Part   `json:"parts"`
	Metadata    JSON     `json:"metadata,omitzero"`
	Extensions  []string `json:"extensions,omitempty"`
	// Appended has, in order, the index of each part that began an appended chunk. A2A has no place for it.
	Appended []int `json:"-"`
}

// Chunk is an artifact as a worker posts it: whole, or a piece to append.
type Chunk struct {
	Artifact
	Append    bool `json:"append,omitzero"`
	LastChunk bool `json:"lastChunk,omitzero"`
}

func (c *Chunk) check(limits Limits) error {
	if c.Append && c.ArtifactID == "" {
		return Invalid("/artifactId", "is required to append")
	}
	_, err := members("/metadata", c.Metadata, limits.JSONDepth)
	return cmp.Or(
		err,
		CheckLine("/artifactId", c.ArtifactID, maxIDLength),
		CheckLine("/name", c.Name, 1024),
		CheckText("/description", c.Description, 4000),
		checkParts("/parts", c.Parts, limits),
		checkList("/extensions", c.Extensions, 2048, CheckLine),
	)
}

// ChunkRecord is a stored chunk. Chunks are only ever added; reading merges them.
type ChunkRecord struct {
	Seq     int64 `gorm:"column:seq;primaryKey"`
	TaskSeq int64 `gorm:"column:task_seq"`
	// Revision is the task's revision that added the chunk.
	Revision int `gorm:"column:revision"`
	// DiscardedIn is the revision at which the chunk's lease lapsed, or 0.
	DiscardedIn int    `gorm:"column:discarded_in"`
	ArtifactID  string `gorm:"column:artifact_id"`
	// Body is the Chunk as JSON.
	Body string `gorm:"column:body"`
	// Overhead is what the chunk's parts count for in the task's size, beside the bytes of Body.
	Overhead  int  `gorm:"column:overhead"`
	CreatedAt Time `gorm:"column:created_at"`
}

// MergeChunks joins chunks into artifacts by id, in order of first appearance.
// A chunk that does not append replaces what its id held.
func MergeChunks(chunks []Chunk) []Artifact {
	artifacts := []Artifact{}
	position := map[string]int{}
	for _, chunk := range chunks {
		n, known := position[chunk.ArtifactID]
		switch {
		case !known:
			position[chunk.ArtifactID] = len(artifacts)
			artifacts = append(artifacts, chunk.Artifact)
		case chunk.Append:
			artifacts[n].extend(chunk.Artifact)
		default:
			artifacts[n] = chunk.Artifact
		}
	}
	return artifacts
}

func (a *Artifact) extend(more Artifact) {
	a.Appended = append(a.Appended, len(a.Parts))
	a.Parts = append(a.Parts, more.Parts...)
	if more.Name != "" {
		a.Name = more.Name
	}
	if more.Description != "" {
		a.Description = more.Description
	}
	if more.Metadata != nil {
		a.Metadata = more.Metadata
	}
	if more.Extensions != nil {
		a.Extensions = more.Extensions
	}
}

// WholeChunks returns each artifact as one chunk.
func WholeChunks(artifacts []Artifact) []Chunk {
	chunks := make([]Chunk, len(artifacts))
	for n, artifact := range artifacts {
		chunks[n].Artifact = artifact
	}
	return chunks
}

// JoinedParts returns the parts the way that a person reads them: the text that begins
// an appended chunk goes on from the text before it. Parts that were sent together stay apart.
func (a Artifact) JoinedParts() []Part {
	var joined []Part
	for start := 0; start < len(a.Parts); {
		part, end := a.Parts[start], start+1
		for end < len(a.Parts) && a.isAppended(end) && part.continuedBy(a.Parts[end]) {
			end++
		}
		if end > start+1 {
			part.Text = new(TextOf(a.Parts[start:end], ""))
		}
		joined, start = append(joined, part), end
	}
	return joined
}

func (a Artifact) isAppended(part int) bool {
	_, found := slices.BinarySearch(a.Appended, part)
	return found
}

func (p Part) continuedBy(next Part) bool {
	return p.Text != nil && next.Text != nil && next.Metadata == nil &&
		next.Filename == p.Filename && next.ContentType() == p.ContentType()
}
