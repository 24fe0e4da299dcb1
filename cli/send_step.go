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
		name = steps.NotesOfThisRun().NameFor(c.contentDigest(parts))
	}
	if name == "" {
		return ""
	}
	if c.Task != "" { // an answer is not the step that made its task, nor the answer to another
		name = c.Task + "/" + name
	}
	return steps.MessageID(c.servedTask(), name)
}

func (c *sendCommand) contentDigest(parts []models.Part) string {
	content, _ := json.Marshal(parts) // what cannot be written is refused when it is sent
	return models.Hash(fmt.Sprintf("%q %q %q %s", c.Handle, c.Metadata.Skill, c.Context, content))[:16]
}

// checkStepIsOne refuses a step's name that this run has used for something else. A send with no content only asks for the step.
func (c *sendCommand) checkStepIsOne(message models.Message, task *models.TaskView) error {
	notes := steps.NotesOfThisRun()
	if c.Step == "" || notes.Agrees("agent of "+message.MessageID, c.Handle) &&
		(len(message.Parts) == 0 || notes.Agrees("content of "+message.MessageID, c.contentDigest(message.Parts))) {
		return nil
	}
	return fmt.Errorf("nothing was sent: this run has used --step %s for another agent or other content. "+
		"Give this step its own name, or get that one's result with: parley task %s --result", shellWord(string(c.Step)), task.ID)
}

// noteUnsent tells the worker of a refusal that is no reason for its task to fail.
func (c *sendCommand) noteUnsent(remote *client.Client, err error) {
	if remote.TaskToken && models.HasReason(err, models.ReasonPaused) {
		steps.NotesOfThisRun().Write(c.servedTask(), steps.Paused)
	} else if pendingApproval(err) != nil {
		steps.NotesOfThisRun().Write(c.Task, steps.Unfinished)
	}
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
