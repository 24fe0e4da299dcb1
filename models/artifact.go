package models

import (
	"cmp"
	"slices"
	"strings"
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

// continuesMark is the whole metadata of an appended chunk whose one part goes on from the artifact's last text part.
// It is metadata, and not a field, so that any hub takes it.
const continuesMark = `{"parley/continues":true}`

// Continuing returns the chunk as one whose text becomes the end of the artifact's last part, instead of another part.
func (c Chunk) Continuing() Chunk {
	c.Append, c.Metadata = true, JSON(continuesMark)
	return c
}

// MergeChunks joins chunks into artifacts by id, in order of first appearance.
// A chunk that does not append replaces what its id held.
func MergeChunks(chunks []Chunk) []Artifact {
	var merging []*mergedArtifact
	byID := map[string]*mergedArtifact{}
	for _, chunk := range chunks {
		merged := byID[chunk.ArtifactID]
		if merged == nil {
			merged = &mergedArtifact{}
			merging, byID[chunk.ArtifactID] = append(merging, merged), merged
		}
		merged.add(chunk)
	}
	artifacts := make([]Artifact, len(merging))
	for n, merged := range merging {
		artifacts[n] = merged.Artifact
	}
	return artifacts
}

// mergedArtifact is an artifact that chunks are being added to.
type mergedArtifact struct {
	Artifact
	// lastText holds the last part's text once a chunk has continued it, so that no chunk copies the text before it.
	lastText strings.Builder
}

func (m *mergedArtifact) add(chunk Chunk) {
	continues := string(chunk.Metadata) == continuesMark
	if continues {
		chunk.Metadata = nil
	}
	switch last := len(m.Parts) - 1; {
	case !chunk.Append || last < 0:
		*m = mergedArtifact{Artifact: chunk.Artifact}
		m.Parts = slices.Clone(m.Parts)
	case continues && len(chunk.Parts) == 1 && m.Parts[last].continuedBy(chunk.Parts[0]):
		if m.lastText.Len() == 0 {
			m.lastText.WriteString(*m.Parts[last].Text)
		}
		m.lastText.WriteString(*chunk.Parts[0].Text)
		m.Parts[last].Text = new(m.lastText.String())
	default:
		m.lastText.Reset()
		m.extend(chunk.Artifact)
	}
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
