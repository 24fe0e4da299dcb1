package worker

import (
	"bytes"
	"cmp"
	"encoding/base64"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	jsonv1 "github.com/go-json-experiment/json/v1"

	"parley/models"
)

// This file reads what a remote server answers, in the spelling of any version or binding of A2A.
// It needs a state, ids and content. A flaw anywhere else fails nothing.

// tolerantly matches names whatever their case and underscores, and skips a value of the wrong type.
var tolerantly = json.JoinOptions(json.MatchCaseInsensitiveNames(true), jsontext.AllowDuplicateNames(true), jsonv1.ReportErrorsWithLegacySemantics(true))

// readAs returns as much of a value as fits a type. The text has passed through mendJSON.
func readAs[T any](text models.JSON) (value T) {
	_ = json.Unmarshal(text, &value, tolerantly)
	return value
}

// stringOrNotANumber matches the words that Python writes for a float that JSON lacks, and strings, so that none is matched inside one.
var stringOrNotANumber = regexp.MustCompile(`"(?:[^"\\]|\\.)*"|NaN|-?Infinity`)

// mendJSON returns a body as JSON, with U+FFFD for what is not Unicode and null for what is not a number.
func mendJSON(body []byte) (models.JSON, error) {
	text := models.JSON(bytes.TrimPrefix(body, []byte("\uFEFF")))
	mending := []jsontext.Options{jsontext.AllowInvalidUTF8(true), jsontext.AllowDuplicateNames(true)}
	if text.Format(mending...) == nil {
		return text, nil
	}
	text = stringOrNotANumber.ReplaceAllFunc(text, func(match []byte) []byte {
		if match[0] == '"' {
			return match
		}
		return []byte("null")
	})
	if text.Format(mending...) != nil {
		return nil, errors.New("the answer is not JSON")
	}
	return text, nil
}

// word is an id or an enumeration's value, given as a string or as a number.
type word string

func (w *word) UnmarshalJSON(text []byte) error {
	if *w = word(readAs[string](text)); models.JSON(text).Kind() == '0' {
		*w = word(text)
	}
	return nil
}

// itemsOf returns the items of a list other than null. Any other value is a list of one.
func itemsOf(list models.JSON) []models.JSON {
	items := []models.JSON{list}
	if list.Kind() == '[' {
		items = readAs[[]models.JSON](list)
	}
	return slices.DeleteFunc(items, isAbsent)
}

func isAbsent(value models.JSON) bool { return value == nil || value.Kind() == 'n' }

// remoteTask is a task on the remote server.
type remoteTask struct {
	ID, ContextID string
	// State is empty if it is not one that A2A has.
	State models.State
	// Message is the status message, or nil if it has no content. StatusHash changes with any of the status.
	Message    *models.Message
	StatusHash string
	Artifacts  []models.Artifact
	History    []models.Message
}

// sendResult is the server's answer to a message: a task, or else a message.
type sendResult struct {
	task  *remoteTask
	reply *models.Message
}

func (d dialect) readSendResult(text models.JSON) (sendResult, error) {
	wire := readAs[struct{ Task, Message, Msg, Status, Parts, Content models.JSON }](text)
	if wire.Task.Kind() == '{' || !isAbsent(wire.Status) {
		task, err := d.readTask(text, "")
		return sendResult{task: task}, err
	}
	for _, message := range []models.JSON{wire.Message, wire.Msg} {
		if message.Kind() == '{' {
			return sendResult{reply: new(d.readMessage(message))}, nil
		}
	}
	if wire.Parts == nil && wire.Content == nil {
		return sendResult{}, errors.New("the answer is neither a task nor a message")
	}
	return sendResult{reply: new(d.readMessage(text))}, nil
}

// readTask reads a task, alone or as the member "task". id is the one that was asked for, if any.
func (d dialect) readTask(text models.JSON, id string) (*remoteTask, error) {
	type wireTask struct {
		ID, TaskID, ContextID            word
		Task, Status, Artifacts, History models.JSON
	}
	wire := readAs[wireTask](text)
	if wire.Task.Kind() == '{' {
		wire = readAs[wireTask](wire.Task)
	}
	status := readAs[struct {
		State, Timestamp word
		Message          models.JSON
	}](wire.Status)
	task := &remoteTask{
		ID: cmp.Or(id, string(wire.ID), string(wire.TaskID)), ContextID: string(wire.ContextID),
		State: stateOf(cmp.Or(status.State, readAs[word](wire.Status))),
	}
	if task.ID == "" {
		return nil, errors.New("the task in the answer has no id")
	}
	if id != "" && isAbsent(wire.Status) {
		return nil, errors.New("the task in the answer has no state")
	}
	if message := d.readMessage(status.Message); hasContent(message.Parts) {
		task.Message = &message
	}
	task.StatusHash = models.Digest([]any{task.State, status.Timestamp, task.Message})
	for _, item := range itemsOf(wire.History) {
		task.History = append(task.History, d.readMessage(item))
	}
	task.Artifacts = d.readArtifacts(wire.Artifacts)
	return task, nil
}

// hasContent reports whether some part is more than empty text.
func hasContent(parts []models.Part) bool {
	return slices.ContainsFunc(parts, func(p models.Part) bool { return p.Text == nil || *p.Text != "" })
}

// numberedStates are the states by their numbers in A2A's protocol buffers.
var numberedStates = map[word]models.State{
	"1": models.Submitted, "2": models.Working, "3": models.Completed, "4": models.Failed,
	"5": models.Canceled, "6": models.InputRequired, "7": models.Rejected, "8": models.AuthRequired,
}

func stateOf(name word) models.State {
	state, _ := models.ParseState("", string(name))
	return cmp.Or(state, numberedStates[name])
}

// readMessage also takes a string, as a message of that text.
func (d dialect) readMessage(text models.JSON) models.Message {
	wire := readAs[struct {
		MessageID, ContextID, Role word
		Parts, Content, Metadata   models.JSON
		Extensions                 []string
	}](text)
	if text.Kind() == '"' {
		wire.Parts = text
	}
	message := models.Message{
		MessageID: string(wire.MessageID), ContextID: string(wire.ContextID), Role: models.RoleAgent,
		Parts: d.readParts(wire.Parts), Metadata: wire.Metadata, Extensions: wire.Extensions,
	}
	if len(message.Parts) == 0 {
		message.Parts = d.readParts(wire.Content)
	}
	if slices.Contains([]string{"user", "role_user", "1"}, strings.ToLower(string(wire.Role))) {
		message.Role = models.RoleUser
	}
	return message.WithoutFlaws(contentLimits())
}

// readArtifacts leaves out those without content. One without an id of its own is named by its place.
func (d dialect) readArtifacts(list models.JSON) (artifacts []models.Artifact) {
	taken := map[word]bool{"": true}
	for n, item := range itemsOf(list) {
		wire := readAs[struct {
			ArtifactID        word
			Name, Description string
			Parts, Metadata   models.JSON
			Extensions        []string
		}](item)
		if taken[wire.ArtifactID] {
			wire.ArtifactID = word(fmt.Sprint(cmp.Or(wire.ArtifactID, "artifact"), "-", n+1))
		}
		taken[wire.ArtifactID] = true
		artifact := models.Artifact{
			ArtifactID: string(wire.ArtifactID), Name: wire.Name, Description: wire.Description,
			Parts: d.readParts(wire.Parts), Metadata: wire.Metadata, Extensions: wire.Extensions,
		}
		if hasContent(artifact.Parts) {
			artifacts = append(artifacts, artifact.WithoutFlaws(contentLimits()))
		}
	}
	return artifacts
}

func (d dialect) readParts(list models.JSON) (parts []models.Part) {
	for _, item := range itemsOf(list) {
		parts = append(parts, d.readPart(item).WithoutFlaws(contentLimits()))
	}
	return parts
}

// readPart goes by the content that a part has, and not by its kind. A part that it cannot read becomes data, as it came.
func (d dialect) readPart(text models.JSON) models.Part {
	wire := readAs[struct {
		Text, Raw, Data, Metadata          models.JSON
		URL, Filename, MediaType, MimeType string
		File                               struct {
			Bytes, FileWithBytes                        models.JSON
			URI, FileWithURI, Name, MimeType, MediaType string
		}
	}](text)
	file := wire.File
	part := models.Part{
		URL: cmp.Or(wire.URL, file.URI, file.FileWithURI), Metadata: wire.Metadata,
		Filename: cmp.Or(wire.Filename, file.Name), MediaType: cmp.Or(wire.MediaType, wire.MimeType, file.MimeType, file.MediaType),
	}
	words, raw := readAs[string](wire.Text), readBytes(wire.Raw)
	if raw == nil {
		raw = readBytes(file.Bytes)
	}
	if raw == nil {
		raw = decodedAgain(readBytes(file.FileWithBytes))
	}
	switch {
	case text.Kind() == '"':
		return models.TextPart(readAs[string](text))
	case words != "":
		part.Text, part.URL = &words, ""
	case len(raw) > 0:
		part.Raw, part.URL = raw, ""
	case part.URL != "":
	case !isAbsent(wire.Data):
		part.Data, part.Metadata = d.unwrapData(wire.Data, wire.Metadata)
	case wire.Text.Kind() == '"':
		part.Text = &words
	case raw != nil:
		part.Raw = raw
	case wire.Data != nil && wire.Text == nil && wire.Raw == nil && file.Bytes == nil:
		part.Data = wire.Data // null
	default:
		return models.Part{Data: text}
	}
	return part
}

// readBytes returns nil for anything but a string of base64.
func readBytes(text models.JSON) (content models.Bytes) {
	if text.Kind() != '"' || content.UnmarshalText([]byte(readAs[string](text))) != nil {
		return nil
	}
	return content
}

// decodedAgain is for 0.3's HTTP+JSON, where the Go SDK encodes a file twice and the JavaScript SDK once.
func decodedAgain(content models.Bytes) models.Bytes {
	inner, err := base64.StdEncoding.DecodeString(string(content))
	if err != nil || len(inner) == 0 || base64.StdEncoding.EncodeToString(inner) != string(content) {
		return content
	}
	return inner
}

// unwrapData undoes what wrapData does for 0.3.
func (d dialect) unwrapData(data, metadata models.JSON) (_, _ models.JSON) {
	if !d.v03 {
		return data, metadata
	}
	if wrapper := readAs[map[string]models.JSON](data); d.rest && len(wrapper) == 1 && wrapper["data"] != nil {
		data = wrapper["data"]
	}
	if wrapper := readAs[map[string]models.JSON](data); len(wrapper) == 1 && wrapper["value"] != nil && readAs[map[string]bool](metadata)[wrappedKey] {
		return wrapper["value"], withMember(metadata, wrappedKey, nil)
	}
	return data, metadata
}
