package a2aapi

import (
	"fmt"
	"slices"
	"strings"

	"parley/models"
)

// compatFlag marks a data part whose value is not an object, which 0.3 cannot
// carry, and so is wrapped as {"value": …}. The official SDKs agree on it.
const compatFlag = "data_part_compat"

type partV03 struct {
	Kind     string      `json:"kind"`
	Type     string      `json:"type,omitzero"` // the older spelling of Kind, which is only read
	Text     *string     `json:"text,omitzero"`
	File     *fileV03    `json:"file,omitzero"`
	Data     models.JSON `json:"data,omitzero"`
	Metadata models.JSON `json:"metadata,omitzero"`
}

type fileV03 struct {
	Bytes    models.Bytes `json:"bytes,omitzero"`
	URI      string       `json:"uri,omitzero"`
	Name     string       `json:"name,omitzero"`
	MimeType string       `json:"mimeType,omitzero"`
}

// content names the field that holds the part's content.
func (p partV03) content() string {
	switch {
	case p.Text != nil:
		return "text"
	case p.File != nil:
		return "file"
	}
	return "data"
}

func isCompatFlag(m models.Member) bool { return m.Name == compatFlag }

// wrapped returns the value that the part wraps, or nil. Only what downgradePart
// would wrap again counts, so that any other part returns as it was sent.
func (p partV03) wrapped() models.JSON {
	if p.Metadata == nil || !slices.ContainsFunc(models.MembersOf(p.Metadata), func(m models.Member) bool { return isCompatFlag(m) && m.Value.Kind() == 't' }) {
		return nil
	}
	if data := models.MembersOf(p.Data); len(data) == 1 && data[0].Name == "value" && data[0].Value.Kind() != '{' {
		return data[0].Value
	}
	return nil
}

func (p partV03) upgrade() models.Part {
	part := models.Part{Text: p.Text, Data: p.Data, Metadata: p.Metadata}
	if f := p.File; f != nil {
		part.Raw, part.URL, part.Filename, part.MediaType = f.Bytes, f.URI, f.Name, f.MimeType
	}
	if value := p.wrapped(); value != nil {
		part.Data, part.Metadata = value, models.ObjectOf(slices.DeleteFunc(models.MembersOf(p.Metadata), isCompatFlag))
	}
	return part
}

// downgradePart leaves out the file name and media type of text and data, for which 0.3 has no field.
func downgradePart(part models.Part) partV03 {
	p := partV03{Text: part.Text, Data: part.Data, Metadata: part.Metadata}
	switch {
	case part.Text == nil && part.Data == nil:
		p.File = &fileV03{part.Raw, part.URL, part.Filename, part.MediaType}
	case part.Data != nil && part.Data.Kind() != '{':
		p.Data = models.ObjectOf([]models.Member{{Name: "value", Value: part.Data}})
		p.Metadata = models.ObjectOf(append(slices.DeleteFunc(models.MembersOf(part.Metadata), isCompatFlag), models.Member{Name: compatFlag, Value: models.JSON("true")}))
	}
	p.Kind = p.content()
	return p
}

// messageV03 is a message whose own fields hide those of 1.0 that differ.
type messageV03 struct {
	Kind string `json:"kind"`
	models.Message
	Role  string    `json:"role"`
	Parts []partV03 `json:"parts"`
}

// upgrade returns the message in the form of 1.0. Faults are reported under "/message".
func (m messageV03) upgrade() (models.Message, error) {
	for n, part := range m.Parts {
		for _, given := range []struct{ field, kind string }{{"kind", part.Kind}, {"type", part.Type}} {
			if given.kind != "" && given.kind != part.content() {
				return models.Message{}, models.Invalid(fmt.Sprintf("/message/parts/%d/%s", n, given.field), "is %s, but the part holds %s", given.kind, part.content())
			}
		}
	}
	message := m.Message
	message.Role, message.Parts = models.Role("ROLE_"+strings.ToUpper(m.Role)), mapped(m.Parts, partV03.upgrade)
	return message, nil
}

func downgradeMessage(m models.Message) messageV03 {
	role := strings.ToLower(strings.TrimPrefix(string(m.Role), "ROLE_"))
	return messageV03{Kind: "message", Message: m, Role: role, Parts: mapped(m.Parts, downgradePart)}
}

type artifactV03 struct {
	models.Artifact
	Parts []partV03 `json:"parts"`
}

func downgradeArtifact(a models.Artifact) artifactV03 {
	return artifactV03{a, mapped(a.Parts, downgradePart)}
}

type statusV03 struct {
	State     string      `json:"state"`
	Message   *messageV03 `json:"message,omitzero"`
	Timestamp models.Time `json:"timestamp"`
}

func downgradeStatus(s models.TaskStatus) statusV03 {
	status := statusV03{State: s.State.Short(), Timestamp: s.Timestamp}
	if s.Message != nil {
		status.Message = new(downgradeMessage(*s.Message))
	}
	return status
}

type taskV03 struct {
	Kind      string              `json:"kind"`
	ID        string              `json:"id"`
	ContextID string              `json:"contextId"`
	Status    statusV03           `json:"status"`
	Artifacts []artifactV03       `json:"artifacts,omitempty"`
	History   []messageV03        `json:"history,omitempty"`
	Metadata  models.TaskMetadata `json:"metadata"`
}

func downgradeTask(t *models.TaskView) taskV03 {
	return taskV03{
		Kind: "task", ID: t.ID, ContextID: t.ContextID, Status: downgradeStatus(t.Status),
		Artifacts: mapped(t.Artifacts, downgradeArtifact), History: mapped(t.History, downgradeMessage), Metadata: t.Metadata,
	}
}

func mapped[From, To any](items []From, convert func(From) To) []To {
	converted := make([]To, len(items))
	for n, item := range items {
		converted[n] = convert(item)
	}
	return converted
}

// rebaseAll applies models.Rebase for each pair of pointers in turn: from, to.
func rebaseAll(err error, pairs ...string) error {
	for pair := range slices.Chunk(pairs, 2) {
		err = models.Rebase(err, pair[0], pair[1])
	}
	return err
}
