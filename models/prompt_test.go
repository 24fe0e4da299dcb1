package models_test

import (
	"strings"
	"testing"

	"parley/models"
	"parley/models/fencetest"
)

func TestNoContentEscapesAPrompt(t *testing.T) {
	fencetest.Check(t, func(task *models.TaskView) (string, error) {
		before := models.Digest(task)
		text, err := models.Prompt("Lead.", task)
		if models.Digest(task) != before {
			t.Error("the task was changed")
		}
		return text, err
	})
}

func TestPromptLabelsNameTheSender(t *testing.T) {
	for want, metadata := range map[string]models.TaskMetadata{
		"alice (sender verified by the hub)\n":                                  {Requester: "alice"},
		`alice (sender verified by the hub), all signed, the latest by "alice"`: {Requester: "alice", Signer: models.Signer{By: "alice"}},
		"a caller without a key (NOT verified)\n":                               {Requester: models.Anonymous},
		"a sender that is no identity of this hub (NOT verified)\n":             {Requester: "someone@example.com"},
	} {
		metadata.Worker = "bob"
		question := models.Message{MessageID: "m", Role: models.RoleAgent, Parts: []models.Part{models.TextPart("Which?")}}
		text, err := models.Prompt("Lead.", &models.TaskView{
			Metadata: metadata, Status: models.TaskStatus{Message: &question},
			History: []models.Message{{MessageID: "m", Role: models.RoleUser, Parts: []models.Part{
				models.TextPart("a\r\nb\u2028c\U000e0041"), {Raw: []byte{0xff, 0}}, {Data: models.JSON(`9007199254740993`)},
			}}, question},
		})
		outside, inside := fencetest.Split(t, text)
		if err != nil || !strings.Contains(outside, "\nMessage from "+want) || !strings.Contains(outside, "\nStatus message from bob (") ||
			!strings.Contains(inside, "a\nb[U+2028]c[U+E0041]\n(a file of 2 bytes that is not text)\n{\"data\":9007199254740993}\n") || strings.Count(inside, "Which?") != 1 {
			t.Errorf("want a message from %s, got %v and\n%s", want, err, text)
		}
	}
}
