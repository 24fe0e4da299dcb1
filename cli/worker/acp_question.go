package worker

import (
	"cmp"
	"context"
	"crypto/rand"
	stdjson "encoding/json"
	"maps"
	"slices"
	"strings"

	"github.com/coder/acp-go-sdk"
	"github.com/go-json-experiment/json"

	"parley/models"
)

// question is a form that the agent wants filled in, which the protocol calls an elicitation.
type question struct {
	// ctx ends when the agent takes the question back.
	ctx     context.Context
	message string
	schema  models.JSON
	form    form
	reply   chan formReply
	// taskID is the task whose requester was asked.
	taskID string
}

// form is the flat JSON Schema of an agent's question.
type form struct {
	Fields map[string]models.JSON `json:"properties"`
}

// formReply answers elicitation/create. Its content stays JSON text, so that a number keeps its digits.
type formReply struct {
	Action  string             `json:"action"`
	Content stdjson.RawMessage `json:"content,omitempty"`
}

var formCancelled, formDeclined = formReply{Action: "cancel"}, formReply{Action: "decline"}

func formAccepted(content models.JSON) formReply {
	return formReply{Action: "accept", Content: stdjson.RawMessage(content)}
}

type formRequest struct {
	Mode       string         `json:"mode"`
	Message    string         `json:"message"`
	Schema     models.JSON    `json:"requestedSchema"`
	ToolCallID acp.ToolCallId `json:"toolCallId"`
	Meta       struct {
		// CodexApprovalKind is set when Codex uses a form to ask whether it may call a tool.
		CodexApprovalKind string `json:"codex_approval_kind"`
	} `json:"_meta"`
}

// handleQuestion answers elicitation/create.
func (t *turn) handleQuestion(ctx context.Context, params []byte) (formReply, *acp.RequestError) {
	var request formRequest
	if err := json.Unmarshal(params, &request); err != nil {
		return formCancelled, acp.NewInvalidParams(err.Error())
	}
	q := &question{ctx: ctx, message: request.Message, schema: request.Schema, reply: make(chan formReply, 1)}
	if request.Mode != "form" || json.Unmarshal(request.Schema, &q.form) != nil {
		return formCancelled, acp.NewInvalidParams("only a form with a flat schema can be answered")
	}
	if request.Meta.CodexApprovalKind != "" {
		return t.handleApprovalForm(ctx, request, q.form), nil
	}
	if t != nil {
		if reply, ok := relayRequest(ctx, t, t.questions, q, q.reply); ok {
			return reply, nil
		}
	}
	return formCancelled, nil
}

// handleApprovalForm treats a form as the permission request that it is, since a supervisor decides those and the requester must not.
func (t *turn) handleApprovalForm(ctx context.Context, request formRequest, f form) formReply {
	call := acp.ToolCallUpdate{
		ToolCallId: cmp.Or(request.ToolCallID, acp.ToolCallId(rand.Text())), Title: acp.PatchSet(request.Message),
		Content: acp.PatchSet([]acp.ToolCallContent{acp.ToolContent(acp.TextBlock(request.Message))}),
	}
	approved, decided := t.awaitPermission(ctx, call, true)
	_, asksHowLong := f.Fields["persist"]
	switch {
	case !decided:
		return formCancelled
	case !approved:
		return formDeclined
	case asksHowLong:
		return formAccepted(models.JSON(`{"persist":"once"}`))
	}
	return formAccepted(models.JSON(`{}`))
}

// text is the question as the requester reads it.
func (q *question) text() string {
	lines := []string{cmp.Or(strings.TrimSpace(q.message), "The agent has a question."), ""}
	for _, name := range slices.Sorted(maps.Keys(q.form.Fields)) {
		var field struct {
			Title       string      `json:"title"`
			Description string      `json:"description"`
			Items       models.JSON `json:"items"`
		}
		_ = json.Unmarshal(q.form.Fields[name], &field) // then it has only its name
		lines = append(lines, "- "+joinDistinct(": ", cmp.Or(field.Title, name), field.Description))
		for _, choice := range append(models.ChoicesOf(q.form.Fields[name]), models.ChoicesOf(field.Items)...) {
			value := choice.Text()
			if strings.HasPrefix(choice.Title, value) || choice.Value.Kind() != '"' {
				value = choice.Label()
			}
			lines = append(lines, "  - "+joinDistinct(": ", value, choice.Title, choice.Description))
		}
	}
	return asText([]byte(strings.Join(lines, "\n")))
}

// asReply is the question with its form. The requester may also answer in their own words, and must if the hub would refuse the form.
func (q *question) asReply() *models.Reply {
	if reply, err := (models.Question{Schema: q.schema, AllowText: true}).Reply(q.text()); err == nil {
		return reply
	}
	return models.TextReply(q.text())
}

// joinDistinct joins texts, without empty ones and repeats.
func joinDistinct(separator string, texts ...string) string {
	return strings.Join(slices.Compact(slices.DeleteFunc(texts, func(text string) bool { return text == "" })), separator)
}

// answerFrom replies to the agent, if the task's new message follows this question and the hub found that it fits the form.
func (q *question) answerFrom(task *models.TaskView) bool {
	start, end := unansweredRange(task.History)
	wasAsked := task.ID == q.taskID && start > 0 && models.TextOf(task.History[start-1].Parts, "") == q.text()
	if !wasAsked || q.ctx.Err() != nil || end-start != 1 || len(task.History[start].Parts) != 1 {
		return false
	}
	content := task.History[start].Answer()
	if content.Kind() != '{' {
		return false
	}
	q.reply <- formAccepted(content)
	return true
}
