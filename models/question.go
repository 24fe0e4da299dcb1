package models

import (
	"cmp"
	"errors"
	"fmt"
	"math"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"
	"github.com/santhosh-tekuri/jsonschema/v6"
)

// The metadata keys of a question and its answer.
const (
	// AnswerSchemaKey and AllowTextKey are set by a worker; see Question.
	AnswerSchemaKey = "parley/answerSchema"
	AllowTextKey    = "parley/allowText"
	// AnswerKey is set by the hub, in the requester's message: the value that fits the schema, however it was written.
	AnswerKey = "parley/answer"
)

var questionKeys = []string{AnswerSchemaKey, AllowTextKey}

// Question is the shape that a worker's question gives its answer. Its JSON is the question's metadata.
type Question struct {
	Schema JSON `json:"parley/answerSchema"`
	// AllowText also lets through a reply in the requester's own words, which has no AnswerKey.
	AllowText bool `json:"parley/allowText,omitzero"`
}

// Reply returns the worker's message that asks the question in those words.
func (q Question) Reply(text string) (*Reply, error) {
	if err := checkAnswerSchema("", q.Schema); err != nil {
		return nil, err
	}
	metadata, err := json.Marshal(q)
	return &Reply{Parts: []Part{TextPart(text)}, Metadata: metadata}, err
}

// Question returns the shape that a worker's stored message asks for, or nil.
func (m *Message) Question() *Question {
	var q Question
	if m == nil || json.Unmarshal(m.Metadata, &q) != nil || q.Schema == nil {
		return nil
	}
	return &q
}

// Question returns the shape of the answer that the task waits for, or nil. It needs the status message.
func (v *TaskView) Question() *Question {
	if v.Status.State != InputRequired {
		return nil
	}
	return v.Status.Message.Question()
}

// Answer returns the value that the hub found in a requester's stored message, or nil.
func (m *Message) Answer() JSON {
	var metadata struct {
		Answer JSON `json:"parley/answer"`
	}
	_ = json.Unmarshal(m.Metadata, &metadata) // most messages have no metadata
	return metadata.Answer
}

// WithAnswer returns a checked message with the value that it answers.
func (m Message) WithAnswer(value JSON) (Message, error) {
	return m.withMetadata(AnswerKey, value, math.MaxInt) // its depth was checked when it came
}

// CheckQuestion refuses, in an update that has passed Check, a schema that is unusable or comes with no question.
func (in *UpdateInput) CheckQuestion(limits Limits) error {
	if in.Message == nil {
		return nil
	}
	metadata, err := members("/message/metadata", in.Message.Metadata, limits.JSONDepth)
	schema, allowText := metadata[AnswerSchemaKey], metadata[AllowTextKey]
	switch {
	case err != nil || schema == nil && allowText == nil:
		return err
	case schema == nil:
		return Invalid(metadataPointer(AllowTextKey), "needs %s beside it", AnswerSchemaKey)
	case allowText != nil && allowText.Kind() != 't' && allowText.Kind() != 'f':
		return Invalid(metadataPointer(AllowTextKey), "must be true or false")
	case in.State != InputRequired:
		return Invalid(metadataPointer(AnswerSchemaKey), "only a question has one: the state must be %s", InputRequired)
	}
	return checkAnswerSchema(metadataPointer(AnswerSchemaKey), schema)
}

// checkAnswerSchema is checkInputSchema, and also refuses a choice that must be made among nothing.
func checkAnswerSchema(pointer string, schema JSON) error {
	if err := checkInputSchema(pointer, schema); err != nil {
		return err
	}
	shape := shapeOf(schema)
	if shape.hasEmptyEnum() {
		return Invalid(pointer, "has an empty enum, so nothing could answer the question")
	}
	for _, name := range shape.Required {
		if shapeOf(shape.Properties[name]).hasEmptyEnum() {
			return Invalid(pointer, "requires %s, whose enum is empty, so nothing could answer the question", Quote(name))
		}
	}
	return nil
}

func metadataPointer(key string) string {
	return string(jsontext.Pointer("/message/metadata").AppendToken(Shorten(key, 80)))
}

// ReadAnswer finds the answer in a reply's parts: its one data part, or else its one text. It returns the value
// and the place of its part. With AllowText, a reply without a data part may have no answer; the place is then -1.
func (q Question) ReadAnswer(parts []Part) (value JSON, at int, err error) {
	schema, err := compileInputSchema(q.Schema)
	if err != nil {
		return nil, -1, Errorf(InvalidInput, "the schema of this question cannot be used; cancel the task")
	}
	var data, texts []int
	for n, part := range parts {
		if part.Data != nil {
			data = append(data, n)
		} else if part.Text != nil && part.Filename == "" {
			texts = append(texts, n)
		}
	}
	switch {
	case len(data) > 1:
		return nil, -1, Invalid(fmt.Sprintf("/message/parts/%d", data[1]), "is a second data part; the question takes one answer")
	case len(data) == 1:
		value = parts[data[0]].Data
		return value, data[0], Rebase(validateAnswer(schema, value), "", fmt.Sprintf("/message/parts/%d/data", data[0]))
	case len(texts) == 1:
		value, why := q.readText(schema, *parts[texts[0]].Text)
		if value != nil {
			return value, texts[0], nil
		}
		err = Invalid(fmt.Sprintf("/message/parts/%d/text", texts[0]), "does not answer the question: %s", why)
	default:
		err = Invalid("/message/parts", "the question needs one text, or one data part, that fits its %s", AnswerSchemaKey)
	}
	if q.AllowText {
		err = nil
	}
	return nil, -1, err
}

// The bounds on an answer. A text is tried in several readings, so they are tighter than those on a skill's input.
const (
	maxAnswerBytes  = 64 << 10
	maxAnswerValues = 4000
)

func errLargeAnswer() *Error {
	return Overflow("", "an answer may have at most %d KiB; send the rest as a file", maxAnswerBytes>>10)
}

func validateAnswer(schema *jsonschema.Schema, value JSON) error {
	if len(value) > maxAnswerBytes {
		return errLargeAnswer()
	}
	if err := checkValues(value, maxAnswerValues); err != nil {
		return err
	}
	return validateInput(schema, value)
}

// readText returns the one value that a text stands for, or else what is wrong with it.
// A choice that it names goes before any field that takes other values.
func (q Question) readText(schema *jsonschema.Schema, text string) (_ JSON, why string) {
	if len(text) > maxAnswerBytes {
		return nil, errLargeAnswer().Message()
	}
	readings := shapeOf(q.Schema).readings(text)
	var chosen, others []JSON
	filled := map[string]bool{}
	for _, r := range readings {
		if filled[r.field] {
			continue
		}
		err := validateAnswer(schema, r.value)
		switch refusal, isRefusal := errors.AsType[*Error](err); {
		case err == nil && r.isChoice:
			chosen = append(chosen, r.value)
		case err == nil:
			others, filled[r.field] = append(others, r.value), true
		case isRefusal && refusal.Code == ContextOverflow: // one costly check is enough
			return nil, refusal.Message()
		case isRefusal:
			why = cmp.Or(why, refusal.Message())
		}
	}
	if chosen == nil {
		chosen = others
	}
	switch {
	case len(chosen) == 1:
		return chosen[0], ""
	case len(chosen) > 1:
		return nil, fmt.Sprintf("it could mean %s or %s; send the one that you mean as JSON, best in a data part",
			Shorten(string(chosen[0]), 200), Shorten(string(chosen[1]), 200))
	case why == "" || readings[0].field != readings[len(readings)-1].field || len(q.Choices()) > 0:
		why = q.Expects()
	}
	return nil, why
}

// Choices returns the answers, if the schema or its only property lists them.
func (q Question) Choices() []Choice {
	shape := shapeOf(q.Schema)
	if shape.isConfirmation() {
		return []Choice{{Value: JSON(`{}`), Title: "Yes"}}
	}
	if len(shape.Properties) != 1 || shape.needsMore() {
		return shape.choices
	}
	name := shape.names()[0]
	choices := shape.inner(shape.Properties[name]).choices
	for n, choice := range choices {
		choices[n].Title, choices[n].Value = choice.Label(), objectOf(name, choice.Value)
	}
	return choices
}

// Expects says how to answer in text. It quotes the worker.
func (q Question) Expects() string {
	var labels []any
	for _, choice := range q.Choices() {
		labels = append(labels, choice.Label())
	}
	if len(labels) > 0 {
		return "answer with one of: " + listValues(labels...)
	}
	schema := q.Schema.Clone()
	_ = schema.Compact() // it was checked
	return "answer with JSON that fits this schema: " + Shorten(string(schema), 2000)
}
