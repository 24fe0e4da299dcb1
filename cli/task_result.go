package cli

import (
	"context"
	"errors"
	"fmt"
	"net/url"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"parley/cli/client"
	"parley/cli/steps"
	"parley/cli/taskfiles"
	"parley/models"
)

// taskReply is the hub's answer about one task.
type taskReply struct {
	Task *models.TaskView `json:"task"`
	// Standing says why the task is not finished. It stays JSON, since the hub has already written its sentence.
	Standing models.JSON `json:"standing,omitzero"`
}

// UnmarshalJSON also gives the artifacts their Appended, which the hub sends beside the task.
func (r *taskReply) UnmarshalJSON(text []byte) error {
	var sent struct {
		Task     *models.TaskView `json:"task"`
		Standing models.JSON      `json:"standing"`
		Appended map[string][]int `json:"appended"`
	}
	if err := json.Unmarshal(text, &sent); err != nil {
		return err
	}
	if r.Task, r.Standing = sent.Task, sent.Standing; r.Task != nil {
		for n, artifact := range r.Task.Artifacts {
			r.Task.Artifacts[n].Appended = sent.Appended[artifact.ArtifactID]
		}
	}
	return nil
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
	return client.Request{Method: "GET", Path: taskPath(id), Query: url.Values{"waitSeconds": {strconv.Itoa(waitSeconds)}, "includeAppended": {"true"}}}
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
		if hasStopped(reply.Task) {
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

var keylessPolling = models.Backoff{First: 250 * time.Millisecond, Longest: 2 * time.Second}

// awaitWithoutKey is awaitTask for a caller without a key, who can only ask the task's agent again and again.
func awaitWithoutKey(ctx context.Context, console Console, remote *client.Client, task *models.TaskView) (*models.TaskView, error) {
	if task.Metadata.WaitingFor == models.PartyApproval {
		console.notef("%s: %s", task.ID, (&taskReply{Task: task}).heldNotice())
	}
	handle, id := task.Metadata.Worker, task.ID
	for polls := 1; !hasStopped(task); polls++ {
		if err := client.Sleep(ctx, keylessPolling.Wait(polls, 0)); err != nil {
			return nil, err
		}
		err := retrying(console, 0).Do(ctx, func() (err error) {
			task, err = remote.GetTask(ctx, handle, id)
			return err
		})
		if err != nil {
			return nil, err
		}
	}
	return task, nil
}

// hasStopped reports whether a task has ended, or asks its requester a question.
func hasStopped(task *models.TaskView) bool {
	return task.Status.State.Final() || task.Metadata.WaitingFor == models.PartyRequester
}

func artifactParts(task *models.TaskView) (parts []models.Part) {
	for _, artifact := range task.Artifacts {
		parts = append(parts, artifact.JoinedParts()...)
	}
	return parts
}

var errWaitAndResult = errors.New("--wait waits for the result and --result does not; give one of them")

// printResult prints what a task produced, or else what its worker last said, and returns its outcome. It prints nothing of a task that goes on.
func printResult(console Console, output outputFlags, files saveFlags, reply *taskReply) error {
	task, note := reply.Task, steps.Unfinished
	if task.Status.State.Final() {
		note = steps.Ended
	}
	steps.NotesOfThisRun().Write(task.ID, note)
	if !hasStopped(task) {
		_, why := reply.waitReason()
		return exitError{exitNoResult, fmt.Errorf("the task %s has no result yet. %s", task.ID, why)}
	}
	if task.Metadata.ErasedAt != 0 { // a script would take the hub's note for the result
		return exitError{exitUnfinished, fmt.Errorf("the task %s ended as %s, and an admin has erased its content", task.ID, task.Status.State.Short())}
	}
	parts := artifactParts(task)
	if said := task.Status.Message; said != nil && (task.Status.State.Interrupted() || task.Status.State == models.Completed && len(parts) == 0) {
		parts = append(parts, said.Parts...)
	}
	printed := parts
	if files.Folder != "" && steps.NotesOfThisRun() != "" { // a planner's output becomes its result, in which a line for a saved file is noise
		printed = slices.DeleteFunc(slices.Clone(parts), func(part models.Part) bool { return part.Raw != nil })
	}
	if output.JSON || len(printed) > 0 {
		if err := output.print(console, reply, describeParts(printed)); err != nil {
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
		shape := ""
		if question := task.Question(); question != nil {
			shape = "\n" + indent("  | ", describeQuestion(question))
		}
		return exitError{exitAsked, fmt.Errorf("%s needs an answer (%s); give it with: parley send %[1]s --task %[3]s TEXT%s", task.Metadata.Worker, state.Short(), task.ID, shape)}
	}
	why := ""
	if said := task.Status.Message; said != nil {
		why = ":\n" + indent("  | ", describeParts(said.Parts))
	}
	return exitError{exitUnfinished, fmt.Errorf("the task %s ended as %s%s", task.ID, state.Short(), why)}
}

// describeQuestion says how to answer a question that has a shape: with its choices, or with its whole schema.
func describeQuestion(question *models.Question) string {
	lines := []string{"Answer with one of:"}
	for _, choice := range question.Choices() {
		lines = append(lines, "- "+choice.Label())
	}
	if len(lines) == 1 {
		lines = []string{"Answer with a value that fits this JSON Schema:", indentJSON(question.Schema)}
	}
	if question.AllowText {
		lines = append(lines, "Or answer in your own words.")
	}
	return strings.Join(lines, "\n")
}

// saveFlags are those of a command that can save a task's files.
type saveFlags struct {
	Folder      string `name:"save" placeholder:"DIR" help:"Save the task's files in this folder. Nothing there is overwritten."`
	KeepFolders bool   `help:"With --save, put each file in the folders that its name gives."`
}

// layout keeps hidden names only in the folders that a worker has made for this run. Anywhere else, a shell or an editor may obey such a file.
func (f saveFlags) layout() taskfiles.Layout {
	folder, _ := filepath.Abs(f.Folder) // without a working folder it is below none
	for _, variable := range []string{"PARLEY_INPUT_DIR", "PARLEY_OUTPUT_DIR"} {
		if below, err := filepath.Rel(os.Getenv(variable), folder); err == nil && filepath.IsAbs(folder) && filepath.IsLocal(below) {
			return taskfiles.WithHidden
		}
	}
	if f.KeepFolders {
		return taskfiles.Folders
	}
	return taskfiles.Flat
}

// save writes each part that is a file or has a file name. Links are not fetched.
func (f saveFlags) save(console Console, parts []models.Part) error {
	if f.Folder == "" {
		return nil
	}
	paths, err := taskfiles.Save(f.Folder, parts, f.layout())
	for _, path := range paths {
		console.notef("Saved %s", path)
	}
	if err != nil {
		return fmt.Errorf("--save: %w", err)
	}
	if len(paths) == 0 {
		console.notef("There is no file to save.")
	}
	return nil
}
