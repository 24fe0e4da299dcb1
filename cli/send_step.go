package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/cli/client"
	"parley/cli/steps"
	"parley/models"
)

// stepName is the name of a step. It cannot be empty, as it would be for a script's variable that is not set.
type stepName string

func (s *stepName) UnmarshalText(text []byte) error {
	if *s = stepName(text); strings.TrimSpace(string(text)) == "" {
		return errors.New("the name is empty")
	}
	return nil
}

// servedTask returns the id of the task that a step is part of, or "".
func (c *sendCommand) servedTask() string {
	return cmp.Or(c.Metadata.Parent, os.Getenv(steps.TaskIDVariable))
}

// stepID returns the message id of the step that this send is, or "" if it is none. Under a task token every new
// task is a step, named or not: the worker runs a script again, and it would otherwise send its tasks for ever.
func (c *sendCommand) stepID(remote *client.Client, parts []models.Part) string {
	name := string(c.Step)
	if name == "" && remote.TaskToken && c.MessageID == "" && c.Task == "" {
		content, _ := json.Marshal(parts) // what cannot be written is refused when it is sent
		name = steps.NotesOfThisRun().NameFor(models.Hash(fmt.Sprintf("%q %q %q %s", c.Handle, c.Metadata.Skill, c.Context, content))[:16])
	}
	if name == "" {
		return ""
	}
	return steps.MessageID(c.servedTask(), name)
}

// findStep returns the task to which an earlier run sent a step, whatever it said then and to whom, or nil.
func findStep(ctx context.Context, console Console, remote *client.Client, messageID string) (*models.TaskView, error) {
	var found taskList
	query := url.Values{"role": {string(models.PartyRequester)}, "messageId": {messageID}}
	if err := call(ctx, console, remote, client.Request{Method: "GET", Path: "/v1/a2a/tasks", Query: query}, &found); err != nil {
		return nil, err
	}
	// The filter also finds a worker's own message with that id, by which one child could pass for another.
	isStep := func(m models.Message) bool { return m.Role == models.RoleUser && m.MessageID == messageID }
	for _, task := range found.Tasks {
		reply, err := fetchTask(ctx, console, remote, task.ID)
		if err != nil {
			return nil, err
		}
		if slices.ContainsFunc(reply.Task.History, isStep) {
			return reply.Task, nil
		}
	}
	return nil, nil
}
