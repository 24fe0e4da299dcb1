package models_test

import (
	"bytes"
	"slices"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
)

func TestSnapshotKeepsEveryEventUnderFourMiB(t *testing.T) {
	text, file := strings.Repeat("é\x01", 700_000), bytes.Repeat([]byte{1, 2, 3, 4, 5}, 900_000)
	huge := models.JSON(`{"k":"` + strings.Repeat("x", 4<<20) + `"}`)
	message := func(id string, size int) models.Message {
		return models.Message{MessageID: id, Parts: []models.Part{models.TextPart(strings.Repeat("x", size))}}
	}
	task := models.TaskView{
		Status:  models.TaskStatus{State: models.Completed, Message: new(message("status", 4<<20))},
		History: []models.Message{message("old", 2<<20), message("new", 2<<20)},
		Artifacts: []models.Artifact{
			{ArtifactID: "text", Name: "Text", Parts: []models.Part{models.TextPart(text)}},
			{ArtifactID: "file", Parts: []models.Part{{Raw: file}}},
			{ArtifactID: "data", Metadata: huge, Parts: []models.Part{{Data: huge}}},
		},
	}
	events := task.Snapshot()
	var chunks []models.Chunk
	var last, trimmed []string
	for n, event := range events {
		if encoded, err := json.Marshal(event); err != nil || len(encoded) >= 4<<20 {
			t.Fatalf("event %d has %d bytes: %v", n, len(encoded), err)
		}
		if u := event.ArtifactUpdate; u != nil {
			chunks = append(chunks, models.Chunk{Artifact: u.Artifact, Append: u.Append})
			if u.LastChunk {
				last = append(last, u.Artifact.ArtifactID)
			}
			if u.Metadata.Trimmed {
				trimmed = append(trimmed, u.Artifact.ArtifactID)
			}
		}
	}
	if history := events[0].Task.History; len(history) != 1 || history[0].MessageID != "new" {
		t.Errorf("the history has %d messages, want the newest", len(history))
	}
	if !slices.Equal(last, []string{"text", "file", "data"}) || !slices.Equal(trimmed, []string{"data"}) {
		t.Errorf("last chunks of %q, trimmed %q", last, trimmed)
	}
	merged := models.MergeChunks(chunks)
	var joined []byte
	for _, part := range merged[1].Parts {
		joined = append(joined, part.Raw...)
	}
	if merged[0].Name != "Text" || models.TextOf(merged[0].Parts, "") != text || !bytes.Equal(joined, file) {
		t.Error("the chunks do not add up to the artifacts")
	}
}
