package cli

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"path/filepath"
	"strconv"
	"strings"
	"time"
	"unicode"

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
	Folder string `name:"save" placeholder:"DIR" help:"Save the task's files in this folder. Nothing there is overwritten."`
}

// save writes each part that is a file or has a file name. Links are not fetched.
func (f saveFlags) save(console Console, parts []models.Part) error {
	if f.Folder == "" {
		return nil
	}
	saved := 0
	for _, part := range parts {
		if part.URL != "" || part.Raw == nil && part.Filename == "" {
			continue
		}
		content := []byte(part.Raw)
		if part.Text != nil {
			content = []byte(*part.Text)
		} else if part.Data != nil {
			content = part.Data
		}
		path, err := saveFile(f.Folder, safeFileName(part.Filename), content)
		if err != nil {
			return fmt.Errorf("--save: %w", err)
		}
		console.notef("Saved %s", path)
		saved++
	}
	if saved == 0 {
		console.notef("There is no file to save.")
	}
	return nil
}

// safeFileName turns a peer's file name into one that stays in its folder, is not hidden, and does not look like a flag.
func safeFileName(name string) string {
	name = strings.Map(func(r rune) rune {
		if unicode.IsLetter(r) || unicode.IsDigit(r) || strings.ContainsRune(".-_ ", r) {
			return r
		}
		return '_'
	}, name[strings.LastIndexAny(name, `/\`)+1:])
	const maxBytes = 200
	name = strings.Trim(strings.ToValidUTF8(name[max(0, len(name)-maxBytes):], ""), ".- ")
	if !filepath.IsLocal(name) {
		return "file"
	}
	return name
}

// saveFile writes a new file, numbering its name if another has it, unless the same file is there.
func saveFile(folder, name string, content []byte) (string, error) {
	if err := os.MkdirAll(folder, 0o750); err != nil {
		return "", err
	}
	path, extension := filepath.Join(folder, name), filepath.Ext(name)
	for n := 2; ; n++ {
		file, err := os.OpenFile(path, os.O_WRONLY|os.O_CREATE|os.O_EXCL, 0o666)
		if err == nil {
			_, err = file.Write(content)
			return path, errors.Join(err, file.Close())
		}
		if !errors.Is(err, fs.ErrExist) {
			return "", err
		}
		if there, err := os.ReadFile(path); err == nil && bytes.Equal(there, content) {
			return path, nil
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", strings.TrimSuffix(name, extension), n, extension))
	}
}
