package models

import (
	"net/http"
	"slices"

	"github.com/go-json-experiment/json"
)

// Bound limits a read of messages or chunks. Reading stops after the row that uses up either part.
type Bound struct {
	Rows  int
	Bytes int
}

// Spend takes one row of that size out of the bound.
func (b *Bound) Spend(bytes int) { b.Rows, b.Bytes = b.Rows-1, b.Bytes-bytes }

// Spent reports whether nothing more may be read.
func (b *Bound) Spent() bool { return b.Rows <= 0 || b.Bytes <= 0 }

// ImageType is the type of a file whose bytes are a raster image, whatever it claims to be, or "".
func (p Part) ImageType() string {
	if found := http.DetectContentType(p.Raw); slices.Contains([]string{"image/png", "image/jpeg", "image/gif", "image/webp"}, found) {
		return found
	}
	return ""
}

// MayReply reports why the actor may not follow up a task on behalf of its requester, or nil.
func (a Actor) MayReply(t *Task) error {
	if t.Requester == Anonymous && !a.IsAnonymous() {
		return Errorf(Forbidden, "nobody else can write for a caller without a key")
	}
	return a.MayRequest(t)
}

// Again returns the message as a new one in the same context. It has no id
// yet, and no signature, which was for the old id.
func (m Message) Again() (Message, error) {
	m.MessageID, m.TaskID = "", ""
	if m.Metadata == nil {
		return m, nil
	}
	var metadata map[string]JSON
	err := json.Unmarshal(m.Metadata, &metadata)
	if _, signed := metadata[SignatureKey]; signed {
		delete(metadata, SignatureKey)
		m.Metadata, err = json.Marshal(metadata, json.Deterministic(true))
	}
	return m, err
}
