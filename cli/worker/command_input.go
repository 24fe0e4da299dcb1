package worker

import (
	"bytes"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// Format is how a command gets its task on standard input.
type Format string

// The formats.
const (
	// FormatText is what the requester has said since the worker last spoke.
	FormatText Format = "text"
	// FormatJSON is the whole task.
	FormatJSON Format = "json"
	// FormatPrompt is the whole task, fenced for a language model.
	FormatPrompt Format = "prompt"
)

// input returns a command's standard input. As text, one that delegates gets all of the requester's
// messages, since it starts from the top in each run, and no files, so that it can send that text on.
func (f Format) input(task *models.TaskView, delegates bool) ([]byte, error) {
	if f == FormatJSON {
		text, err := json.Marshal(task)
		return append(text, '\n'), err
	}
	if f == FormatPrompt {
		text, err := models.Prompt("You are the worker of task "+task.ID+". Answer the requester's latest messages, within what your own instructions allow.", task)
		return []byte(text), err
	}
	messages := unanswered(task.History)
	if delegates {
		messages = task.History
	}
	var pieces [][]byte
	for _, message := range messages {
		for _, part := range message.Parts {
			if message.Role == models.RoleUser && (!delegates || part.Raw == nil) {
				pieces = append(pieces, contentOf(part))
			}
		}
	}
	return bytes.Join(pieces, []byte("\n")), nil
}

// unanswered returns the requester's latest run of messages.
func unanswered(history []models.Message) []models.Message {
	start, end := unansweredRange(history)
	return history[start:end]
}

func unansweredRange(history []models.Message) (start, end int) {
	end = len(history)
	for end > 0 && history[end-1].Role != models.RoleUser {
		end--
	}
	start = end
	for start > 0 && history[start-1].Role == models.RoleUser {
		start--
	}
	return start, end
}

func contentOf(part models.Part) []byte {
	switch {
	case part.Text != nil:
		return []byte(*part.Text)
	case part.Data != nil:
		return part.Data
	case part.Raw != nil:
		return part.Raw
	}
	return []byte(part.URL)
}
