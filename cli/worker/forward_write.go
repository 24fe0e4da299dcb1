package worker

import (
	"encoding/base64"
	"maps"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// dialect is a version and a binding of A2A. The zero value is 1.0 over JSON-RPC.
type dialect struct{ v03, rest bool }

type sendRequest struct {
	Tenant        string `json:"tenant,omitzero"`
	Message       any    `json:"message"`
	Configuration struct {
		ReturnImmediately bool  `json:"returnImmediately,omitzero"`
		Blocking          *bool `json:"blocking,omitzero"`
		// AcceptedOutputModes is required by some 0.3 servers. An empty list accepts anything.
		AcceptedOutputModes []string `json:"acceptedOutputModes,omitzero"`
	} `json:"configuration"`
	Metadata sendMetadata `json:"metadata"`
}

// sendMetadata tells the server who the message is from.
type sendMetadata struct {
	Requester string           `json:"requester"`
	DKIM      models.MailTrust `json:"dkim,omitzero"`
}

// sendRequest asks the server to answer as soon as it has the message.
func (d dialect) sendRequest(message models.Message, metadata sendMetadata) sendRequest {
	request := sendRequest{Message: message, Metadata: metadata}
	if !d.v03 {
		request.Configuration.ReturnImmediately = true
		return request
	}
	request.Message = d.messageV03(message)
	request.Configuration.Blocking, request.Configuration.AcceptedOutputModes = new(false), []string{}
	return request
}

// messageV03 is a requester's message in 0.3. Its own fields hide those of 1.0 that differ.
type messageV03 struct {
	models.Message
	Kind string `json:"kind,omitzero"`
	Role string `json:"role"`
	// HTTP+JSON has Content in place of Parts.
	Parts   []partV03 `json:"parts,omitzero"`
	Content []partV03 `json:"content,omitzero"`
}

type partV03 struct {
	Kind     string      `json:"kind,omitzero"`
	Text     *string     `json:"text,omitzero"`
	File     *fileV03    `json:"file,omitzero"`
	Data     models.JSON `json:"data,omitzero"`
	Metadata models.JSON `json:"metadata,omitzero"`
}

type fileV03 struct {
	Name     string       `json:"name,omitzero"`
	MimeType string       `json:"mimeType,omitzero"`
	Bytes    models.Bytes `json:"bytes,omitzero"`
	URI      string       `json:"uri,omitzero"`
	// HTTP+JSON has these in place of Bytes and URI.
	FileWithBytes models.Bytes `json:"fileWithBytes,omitzero"`
	FileWithURI   string       `json:"fileWithUri,omitzero"`
}

func (d dialect) messageV03(message models.Message) messageV03 {
	parts := make([]partV03, len(message.Parts))
	for n, part := range message.Parts {
		parts[n] = d.partV03(part)
	}
	if d.rest {
		message.ReferenceTaskIDs = nil // 0.3's protocol buffers have no such field
		return messageV03{Message: message, Role: string(models.RoleUser), Content: parts}
	}
	return messageV03{Message: message, Kind: "message", Role: "user", Parts: parts}
}

func (d dialect) partV03(part models.Part) partV03 {
	p := partV03{Kind: "file", Metadata: part.Metadata}
	switch {
	case part.Text != nil:
		p.Kind, p.Text = "text", part.Text
	case part.Data != nil:
		p.Kind = "data"
		p.Data, p.Metadata = d.wrapData(part.Data, part.Metadata)
	case !d.rest:
		p.File = &fileV03{Name: part.Filename, MimeType: part.MediaType, Bytes: part.Raw, URI: part.URL}
	default:
		p.File = &fileV03{Name: part.Filename, MimeType: part.MediaType, FileWithURI: part.URL}
		if part.Raw != nil { // twice, as the Go SDK expects
			p.File.FileWithBytes = base64.StdEncoding.AppendEncode([]byte{}, part.Raw)
		}
	}
	if d.rest {
		p.Kind = ""
	}
	return p
}

// wrappedKey marks data that is not an object, which 0.3 carries as {"value": …}. The official SDKs agree on it.
const wrappedKey = "data_part_compat"

func (d dialect) wrapData(data, metadata models.JSON) (_, _ models.JSON) {
	if data.Kind() != '{' {
		data, metadata = withMember(nil, "value", data), withMember(metadata, wrappedKey, models.JSON("true"))
	}
	if d.rest {
		data = withMember(nil, "data", data)
	}
	return data, metadata
}

// withMember returns an object with one member set, or for nil removed. An object without members is nil.
func withMember(object models.JSON, name string, value models.JSON) models.JSON {
	members := map[string]models.JSON{}
	maps.Copy(members, readAs[map[string]models.JSON](object))
	if members[name] = value; value == nil {
		delete(members, name)
	}
	if len(members) == 0 {
		return nil
	}
	text, _ := json.Marshal(members, json.Deterministic(true)) // nil if a member is flawed
	return text
}
