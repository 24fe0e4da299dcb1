package worker

import (
	"slices"
	"strings"

	"parley/models"
)

// mirror keeps a task's artifacts like those of its remote task.
type mirror struct {
	job *job
	// known is each artifact as the hub has it.
	known map[string]models.Artifact
	// deferred is the latest form of each artifact that waits for the final update, under a supervised key.
	deferred []models.Artifact
}

func newMirror(j *job) *mirror {
	m := &mirror{job: j, known: map[string]models.Artifact{}}
	for _, artifact := range j.task.Artifacts {
		m.known[artifact.ArtifactID] = artifact
	}
	return m
}

// copy passes on what has changed. The prefix keeps apart the artifacts of several remote tasks.
func (m *mirror) copy(artifacts []models.Artifact, prefix string) error {
	for _, artifact := range artifacts {
		artifact.ArtifactID = prefix + artifact.ArtifactID
		if meetAtASpace(artifact.Parts) {
			artifact.Parts = joinTexts(artifact.Parts)
		}
		if m.job.supervised {
			m.deferArtifact(artifact)
			continue
		}
		for _, chunk := range changes(m.known[artifact.ArtifactID], artifact) {
			for _, piece := range inPieces(chunk) {
				if err := m.job.progress(nil, asStreamed(piece)...); err != nil {
					return err
				}
			}
		}
		m.known[artifact.ArtifactID] = artifact
	}
	return nil
}

func (m *mirror) deferArtifact(artifact models.Artifact) {
	if n := slices.IndexFunc(m.deferred, func(a models.Artifact) bool { return a.ArtifactID == artifact.ArtifactID }); n >= 0 {
		m.deferred[n] = artifact
	} else {
		m.deferred = append(m.deferred, artifact)
	}
}

// finalChunks returns what the final update must carry.
func (m *mirror) finalChunks() (chunks []models.Chunk) {
	for _, artifact := range m.deferred {
		chunks = append(chunks, changes(m.known[artifact.ArtifactID], artifact)...)
	}
	var streamed []models.Chunk
	for _, chunk := range chunks {
		streamed = append(streamed, asStreamed(chunk)...)
	}
	if len(streamed) > models.DefaultLimits().Parts { // more than one update may carry
		return chunks
	}
	return streamed
}

// meetAtASpace reports whether two text parts in a row do. That is the sign of streamed tokens: the remote task does not say.
func meetAtASpace(parts []models.Part) bool {
	for n := 1; n < len(parts); n++ {
		before, after := parts[n-1].Text, parts[n].Text
		if before != nil && after != nil && (strings.HasSuffix(*before, " ") || strings.HasPrefix(*after, " ")) {
			return true
		}
	}
	return false
}

// asStreamed returns a chunk for each part that an artifact has gained, which people then read as one text.
func asStreamed(whole models.Chunk) (chunks []models.Chunk) {
	if !whole.Append {
		return []models.Chunk{whole}
	}
	for _, part := range whole.Parts {
		chunk := whole
		chunk.Parts = []models.Part{part}
		chunks = append(chunks, chunk)
	}
	return chunks
}

// maxPieceBytes is the most text in one update, well inside a hub's limit on a request however it is escaped.
const maxPieceBytes = 2 << 20

// inPieces cuts a chunk of one long text into chunks that are read as that one part again.
func inPieces(whole models.Chunk) (pieces []models.Chunk) {
	if len(whole.Parts) > 1 || whole.Parts[0].Text == nil || len(*whole.Parts[0].Text) <= maxPieceBytes {
		return []models.Chunk{whole}
	}
	for rest := []byte(*whole.Parts[0].Text); len(rest) > 0; {
		text := wholeCharacters(rest[:min(len(rest), maxPieceBytes)])
		piece := continuation(whole.ArtifactID, whole.Parts[0], string(text))
		if pieces == nil {
			piece = whole
			piece.Parts = slices.Clone(whole.Parts)
			piece.Parts[0].Text = new(string(text))
		}
		pieces, rest = append(pieces, piece), rest[len(text):]
	}
	return pieces
}

// continuation returns the chunk that adds text to an artifact's last part.
func continuation(artifactID string, last models.Part, text string) models.Chunk {
	last.Text, last.Metadata = &text, nil
	return models.Chunk{Artifact: models.Artifact{ArtifactID: artifactID, Parts: []models.Part{last}}}.Continuing()
}

// changes returns the chunks that turn one artifact into another: appended ones, if it has only gained parts or text at its end.
func changes(before, after models.Artifact) (chunks []models.Chunk) {
	kept, start := len(before.Parts), after
	start.Parts = slices.Clone(after.Parts[:min(kept, len(after.Parts))])
	if last := kept - 1; kept > 0 && kept == len(start.Parts) && before.Parts[last].Text != nil && start.Parts[last].Text != nil {
		if more, grown := strings.CutPrefix(*start.Parts[last].Text, *before.Parts[last].Text); grown && more != "" {
			chunks = append(chunks, continuation(after.ArtifactID, start.Parts[last], more))
			start.Parts[last].Text = before.Parts[last].Text
		}
	}
	if models.Digest(start) != models.Digest(before) {
		kept, chunks = 0, nil
	}
	for parts := range slices.Chunk(after.Parts[kept:], models.DefaultLimits().Parts) {
		chunk := models.Chunk{Artifact: after, Append: kept > 0 || len(chunks) > 0}
		chunk.Parts = parts
		chunks = append(chunks, chunk)
	}
	return chunks
}
