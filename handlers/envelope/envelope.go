// Package envelope is the agent protocol: typed envelopes, posted one at a time
// or carried both ways on a WebSocket, over the same tasks as every other surface.
package envelope

import (
	"cmp"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/contracts"
	"parley/models"
)

// Type says what an envelope is, and chooses the schema of its payload.
type Type string

// The types.
const (
	Ping               Type = "ping"
	Pong               Type = "pong"
	CapabilityQuery    Type = "capability_query"
	CapabilityResponse Type = "capability_response"
	TaskRequest        Type = "task_request"
	Request            Type = "request"
	Event              Type = "event"
	Response           Type = "response"
	Error              Type = "error"
)

// FromHub is the sender of a refusal. No handle can equal it.
const FromHub = "(hub)"

// Envelope is one message of the protocol, with a payload of type P.
type Envelope[P any] struct {
	Protocol  string `json:"protocol"`
	Type      Type   `json:"type"`
	ID        string `json:"id"`
	Sender    string `json:"sender"`
	Recipient string `json:"recipient"`
	Payload   P      `json:"payload"`
	Meta      Meta   `json:"meta,omitzero"`
	Signature string `json:"signature,omitzero"`
}

// Meta ties an envelope to a time and to its request.
type Meta struct {
	Timestamp     models.Time `json:"timestamp,omitzero"`
	SenderID      string      `json:"sender_id,omitzero"`
	CorrelationID string      `json:"correlation_id,omitzero"`
	Nonce         string      `json:"nonce,omitzero"`
	Cursor        int64       `json:"cursor,string,omitzero"`
	Traceparent   traceField  `json:"traceparent,omitzero"`
	Tracestate    traceField  `json:"tracestate,omitzero"`
}

// Payload has the members of every payload that is about a task. The schemas say which go with which type.
type Payload struct {
	Task        string      `json:"task,omitzero"`
	Context     models.JSON `json:"context,omitzero"`
	Constraints []string    `json:"constraints,omitempty"`
	Skill       string      `json:"skill,omitzero"`
	Input       models.JSON `json:"input,omitzero"`

	Code         models.Code `json:"code,omitzero"`
	Message      string      `json:"message,omitzero"`
	Retryable    *bool       `json:"retryable,omitzero"`
	RetryAfterMs int         `json:"retryAfterMs,omitzero"`

	TaskID  string       `json:"taskId,omitzero"`
	State   models.State `json:"state,omitzero"`
	Text    string       `json:"text,omitzero"`
	Result  models.JSON  `json:"result,omitzero"`
	LeaseID string       `json:"leaseId,omitzero"`

	// The rest is written by the hub alone.
	ContextID      string           `json:"contextId,omitzero"`
	LeaseExpiresAt models.Time      `json:"leaseExpiresAt,omitzero"`
	Attempt        int              `json:"attempt,omitzero"`
	MessageID      string           `json:"messageId,omitzero"`
	FollowUp       bool             `json:"followUp,omitzero"`
	SignedBy       string           `json:"signedBy,omitzero"`
	Repeat         bool             `json:"repeat,omitzero"`
	Parts          []models.Part    `json:"parts,omitempty"`
	Metadata       models.JSON      `json:"metadata,omitzero"`
	Artifacts      []models.Chunk   `json:"artifacts,omitempty"`
	History        []models.Message `json:"history,omitempty"`
	Messages       []models.Message `json:"messages,omitempty"`
	Errors         []models.Fault   `json:"errors,omitempty"`
	ApprovalID     string           `json:"approvalId,omitzero"`
	ApprovalURL    string           `json:"approvalUrl,omitzero"`
	RequestID      string           `json:"requestId,omitzero"`
}

// incoming is a caller's envelope that has passed its schemas.
type incoming struct {
	Envelope[models.JSON]
	payload Payload
	// signed is what the signature covers, if there is one.
	signed []byte
}

// decode checks an envelope and its payload. Faults point into the text.
func decode(text []byte, maxDepth int) (*incoming, error) {
	in, options := &incoming{}, contracts.Options{MaxDepth: maxDepth}
	if err := contracts.Decode("envelope", text, &in.Envelope, options); err != nil {
		return nil, err
	}
	if in.Type == Pong || in.Type == CapabilityResponse {
		return nil, models.Invalid("/type", "only the hub sends %s, from what it knows itself", in.Type)
	}
	if err := contracts.Decode("envelope-"+strings.ReplaceAll(string(in.Type), "_", "-"), in.Payload, &in.payload, options); err != nil {
		return nil, models.Rebase(err, "", "/payload")
	}
	err := cmp.Or(models.CheckLine("/id", in.ID, maxID), models.CheckLine("/meta/correlation_id", in.Meta.CorrelationID, maxID))
	if err != nil {
		return nil, err
	}
	if in.Signature != "" {
		in.signed, err = signedContent(text)
	}
	return in, err
}

// maxID is the length of the longest id, as in the schema.
const maxID = 512

// signedContent is the canonical form of the envelope as it was sent, less its signature.
func signedContent(text []byte) ([]byte, error) {
	var members map[string]models.JSON
	if err := json.Unmarshal(contracts.TrimBOM(text), &members); err != nil {
		return nil, models.Malformed("", err) // half of a surrogate pair, which only an unsigned envelope may have
	}
	delete(members, "signature")
	unsigned, err := json.Marshal(members)
	if err != nil {
		return nil, err
	}
	return models.Canonical(unsigned)
}

func (in *incoming) correlationID() string { return cmp.Or(in.Meta.CorrelationID, in.ID) }

// glance reads whom and what to answer from an envelope that may be faulty in any other way.
func glance(text []byte) (sender, correlationID string) {
	var head struct {
		ID     models.JSON `json:"id"`
		Sender models.JSON `json:"sender"`
		Meta   models.JSON `json:"meta"`
	}
	var meta struct {
		CorrelationID models.JSON `json:"correlation_id"`
	}
	// Whatever was read before a fault still helps.
	_ = json.Unmarshal(contracts.TrimBOM(text), &head)
	_ = json.Unmarshal(head.Meta, &meta)
	id := func(value models.JSON) (text string) {
		if json.Unmarshal(value, &text) != nil || models.CheckLine("", text, maxID) != nil {
			return ""
		}
		return text
	}
	return id(head.Sender), cmp.Or(id(meta.CorrelationID), id(head.ID))
}

// outgoing is one of the hub's own envelopes.
type outgoing = Envelope[any]

func compose(kind Type, sender, recipient, correlationID string, payload any, now models.Time) outgoing {
	id := models.NewID("env", now)
	return outgoing{
		Protocol: "v1", Type: kind, ID: id, Sender: sender, Recipient: recipient, Payload: payload,
		Meta: Meta{Timestamp: now, SenderID: sender, CorrelationID: cmp.Or(correlationID, id), Nonce: id},
	}
}
