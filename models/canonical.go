package models

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
)

// Canonical returns the RFC 8785 form of checked JSON, which is what gets
// signed. It refuses a number whose value that form would change, since the
// signature would then not cover what was sent.
func Canonical(text JSON) ([]byte, error) {
	dec := jsontext.NewDecoder(bytes.NewBuffer(text))
	for first := true; first || dec.StackDepth() > 0; first = false {
		token, err := dec.ReadToken()
		if err != nil {
			return nil, Malformed("", err)
		}
		if token.Kind() == '0' && !survivesFloat(token.String()) {
			return nil, Invalid(string(dec.StackPointer()), "the number %s cannot be signed, because RFC 8785 would round it; send it as a string", Shorten(token.String(), 40))
		}
	}
	text = text.Clone()
	if err := text.Canonicalize(); err != nil {
		return nil, Malformed("", err)
	}
	return text, nil
}

// survivesFloat reports whether a number, read as a float64 and written again, has the same digits.
func survivesFloat(number string) bool {
	digits := func(number string) string {
		mantissa, _, _ := strings.Cut(strings.ToLower(number), "e")
		return strings.Trim(strings.Replace(mantissa, ".", "", 1), "-0")
	}
	value, err := strconv.ParseFloat(number, 64)
	return err == nil && digits(number) == digits(strconv.FormatFloat(value, 'e', -1, 64))
}

// SignedContent returns the bytes that a checked message's signature covers:
// its ids, parts and metadata, less the signature and whatever is empty.
func (m *Message) SignedContent() ([]byte, error) {
	content := struct {
		MessageID string          `json:"messageId"`
		TaskID    string          `json:"taskId,omitempty"`
		ContextID string          `json:"contextId,omitempty"`
		Parts     []Part          `json:"parts"`
		Metadata  map[string]JSON `json:"metadata,omitempty"`
	}{MessageID: m.MessageID, TaskID: m.TaskID, ContextID: m.ContextID}
	for _, part := range m.Parts {
		if len(bytes.Trim(part.Metadata, "{} \t\r\n")) == 0 {
			part.Metadata = nil
		}
		content.Parts = append(content.Parts, part)
	}
	if len(m.Metadata) > 0 {
		if err := json.Unmarshal(m.Metadata, &content.Metadata); err != nil {
			return nil, Invalid("/message/metadata", "must be an object")
		}
		delete(content.Metadata, SignatureKey)
	}
	text, err := json.Marshal(content)
	if err != nil {
		return nil, Malformed("/message", err)
	}
	canonical, err := Canonical(text)
	return canonical, Rebase(err, "", "/message")
}
