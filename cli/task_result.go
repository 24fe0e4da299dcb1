package cli

import (
	"context"
	"fmt"
	"net/url"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/cli/client"
	"parley/models"
)

// taskReply is the hub's answer about one task.
type taskReply struct {
	Task *models.TaskView `json:"task"`
	// Standing says why the task is not finished. It stays JSON, since the hub has already written its sentence.
	Standing models.JSON `json:"standing,omitzero"`
}

// waitReason returns the reason why the task waits, and the sentence that says so.
func (r *taskReply) waitReason() (models.Wait, string) {
	var wait struct {
		Reason   models.Wait `json:"reason"`
		Sentence string      `json:"sentence"`
	}
	_ = json.Unmarshal(r.Standing, &wait) // a finished task has none
	return wait.Reason, wait.Sentence
}

// heldNotice says who must approve a held task, and where.
func (r *taskReply) heldNotice() string {
	if status := r.Task.Status.Message; status != nil && strings.Contains(models.TextOf(status.Parts, ""), r.Task.Metadata.ApprovalURL) {
		return models.TextOf(status.Parts, " ")
	}
	return "This waits for a person's approval at " + r.Task.Metadata.ApprovalURL
}

func taskPath(id string) string { return "/v1/a2a/tasks/" + url.PathEscape(strings.TrimSpace(id)) }

func taskRequest(id string, waitSeconds int) client.Request {
	return client.Request{Method: "GET", Path: taskPath(id), Query: url.Values{"waitSeconds": {strconv.Itoa(waitSeconds)}}}
}

// awaitTask returns the task once it has ended or asks a question. It has no time limit and
// survives restarts of the hub. Meanwhile it prints what the task waits for.
func awaitTask(ctx context.Context, console Console, remote *client.Client, id string) (*taskReply, error) {
	var told models.Wait
	// The first wait is short, so that a task which nobody takes is soon explained.
	for seconds := 1; ; seconds = 20 {
		var reply taskReply
		if err := remote.DoRetrying(ctx, retrying(console, 0), taskRequest(id, seconds), &reply); err != nil {
			return nil, err
		}
		if reply.Task.Status.State.Final() || reply.Task.Metadata.WaitingFor == models.PartyRequester {
			return &reply, nil
		}
		if reason, sentence := reply.waitReason(); reason != told {
			if told = reason; reason == models.WaitApproval && reply.Task.Metadata.ApprovalURL != "" {
				sentence = reply.heldNotice()
			}
			console.notef("%s: %s", id, sentence)
		}
	}
}

func artifactParts(task *models.TaskView) (parts []models.Part) {
	for _, artifact := range task.Artifacts {
		parts = append(parts, artifact.JoinedParts()...)
	}
	return parts
}

// printResult prints what a task produced, or else what its worker last said, and returns its outcome.
func printResult(console Console, output outputFlags, files saveFlags, reply *taskReply) error {
	task := reply.Task
	parts := artifactParts(task)
	if said := task.Status.Message; said != nil && (task.Status.State.Interrupted() || task.Status.State == models.Completed && len(parts) == 0) {
		parts = append(parts, said.Parts...)
	}
	if output.JSON || len(parts) > 0 {
		if err := output.print(console, reply, describeParts(parts)); err != nil {
			return err
		}
	}
	if err := files.save(console, parts); err != nil {
		return err
	}
	return exitErrorOf(task)
}

// exitErrorOf is nil for a completed task, and otherwise says what happened, with its exit code.
func exitErrorOf(task *models.TaskView) error {
	state := task.Status.State
	switch {
	case state == models.Completed:
		return nil
	case state.Interrupted():
		return exitError{exitAsked, fmt.Errorf("%s needs an answer (%s); give it with: parley send %[1]s --task %[3]s TEXT", task.Metadata.Worker, state.Short(), task.ID)}
	}
	why := ""
	if said := task.Status.Message; said != nil {
		why = ":\n" + indent("  | ", describeParts(said.Parts))
	}
	return exitError{exitUnfinished, fmt.Errorf("the task %s ended as %s%s", task.ID, state.Short(), why)}
}
