package worker

import (
	"bytes"
	"cmp"
	"context"
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/cli/steps"
	"parley/models"
)

// Command is a program that does one task in each run.
type Command struct {
	Args   []string
	Format Format
	// OutputType is the media type of standard output. Without one, it is text if it is UTF-8, and otherwise a file.
	OutputType string
	// ContextTasks is how many earlier tasks the context file holds at most.
	ContextTasks int
	// Stderr gets a copy of the program's standard error.
	Stderr io.Writer
}

// RunCommand does tasks with a command until ctx ends.
func (w *Worker) RunCommand(ctx context.Context, c Command) error {
	if err := c.ready(ctx); err != nil { // fail at once, even while the hub is unreachable
		return err
	}
	return w.serve(ctx, c)
}

// ready refuses a program that is not there, or a wrong output type, before a task is claimed for it.
func (c Command) ready(context.Context) error {
	if _, err := parseOutputType(c.OutputType); err != nil {
		return err
	}
	_, err := findProgram(c.Args[0])
	return err
}

func (c Command) begin(j *job) runner {
	typed, _ := parseOutputType(c.OutputType) // ready has checked it
	return &commandRunner{Command: c, job: j, artifactID: outputID(j.task), typed: typed}
}

type commandRunner struct {
	Command
	job        *job
	artifactID string
	typed      outputType
	// streamed says that the hub has output of an earlier run, which the next must replace.
	streamed bool
}

func (r *commandRunner) run(ctx context.Context) (update models.UpdateInput, err error) {
	input, err := r.Format.input(r.job.task, r.job.Delegate)
	if err != nil {
		return update, err
	}
	dir, err := os.MkdirTemp("", "parley-task-")
	if err != nil {
		return update, r.job.cannotStart(err)
	}
	defer os.RemoveAll(dir)
	private, err := os.OpenRoot(dir)
	if err != nil {
		return update, r.job.cannotStart(err)
	}
	defer private.Close()
	if err := r.writeFiles(ctx, dir); err != nil {
		return update, cmp.Or(context.Cause(ctx), r.job.cannotStart(err))
	}

	ctx, abort := context.WithCancelCause(ctx)
	defer abort(nil)
	stdout, stderr := &output{job: r.job, id: r.artifactID, abort: abort, typed: r.typed, posted: r.streamed}, &tail{copy: r.Stderr}
	cmd := exec.CommandContext(ctx, r.Args[0], r.Args[1:]...)
	cmd.Env, cmd.WaitDelay = r.environment(dir), killDelay
	written := stdout.writer()
	cmd.Stdin, cmd.Stdout, cmd.Stderr = bytes.NewReader(input), written, stderr
	endGroup, err := startGroup(cmd)
	if err != nil {
		return update, r.job.cannotStart(err)
	}
	stopStreaming := stdout.stream()
	_ = cmd.Wait() // the process's state says all that matters
	endGroup()
	_ = written.Close() // it fails only at the limit, which aborts the run
	aborted := context.Cause(ctx)
	err = stopStreaming()
	r.streamed = stdout.posted
	if aborted != nil {
		return update, aborted
	}
	if err != nil {
		return update, err
	}

	files, err := r.outputFiles(private)
	update = models.UpdateInput{State: models.Completed, Artifacts: append(stdout.finalChunks(), files...)}
	if !cmd.ProcessState.Success() {
		reason := fmt.Sprintf("The command failed (%s).\n%s", cmd.ProcessState, stderr)
		if err != nil {
			reason = fmt.Sprintf("%s\nIts files are left out. %v", strings.TrimSpace(reason), err)
		}
		update.State, update.Message = models.Failed, models.TextReply(strings.TrimSpace(reason))
		return update, &failedRun{update, cmd.ProcessState.ExitCode()}
	}
	if err != nil {
		return update, err
	}
	if update.Message, err = r.readQuestion(dir); update.Message != nil {
		update.State = models.InputRequired
	}
	return update, err
}

// readQuestion returns the question that the command has left in its folder, or nil.
func (r *commandRunner) readQuestion(dir string) (*models.Reply, error) {
	var written [2][]byte
	for n, name := range []string{questionFile, answerSchemaFile} {
		var err error
		if written[n], err = os.ReadFile(filepath.Join(dir, name)); err != nil && !errors.Is(err, os.ErrNotExist) {
			r.job.log.Error("cannot read the question", "because", err)
			return nil, errors.New("the command's question could not be read")
		}
	}
	text, schema := asText(written[0]), bytes.TrimSpace(bytes.TrimPrefix(written[1], []byte("\uFEFF")))
	switch {
	case text == "" && len(schema) > 0:
		return nil, errors.New("the command wrote a schema for an answer, but no question")
	case text == "":
		return nil, nil
	case len(schema) == 0:
		return models.TextReply(text), nil
	}
	reply, err := models.Question{Schema: schema}.Reply(text)
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		return nil, fmt.Errorf("the command's schema for an answer cannot be used: %s", refusal.Message())
	}
	return reply, err
}

// The files of a run's private folder.
const (
	taskFile         = "task.json"
	contextFile      = "context.json"
	questionFile     = "question.txt"
	answerSchemaFile = "answer-schema.json"
	answerFile       = "answer.json"
)

func (r *commandRunner) writeFiles(ctx context.Context, dir string) error {
	if err := r.makeFolders(dir); err != nil {
		return err
	}
	task, err := json.Marshal(r.job.task)
	if err != nil {
		return err
	}
	if err := os.WriteFile(filepath.Join(dir, taskFile), task, 0o600); err != nil {
		return err
	}
	if answer := latestAnswer(r.job.task.History); answer != nil {
		if err := os.WriteFile(filepath.Join(dir, answerFile), answer, 0o600); err != nil {
			return err
		}
	}
	file, err := os.OpenFile(filepath.Join(dir, contextFile), os.O_WRONLY|os.O_CREATE, 0o600)
	if err != nil {
		return err
	}
	return errors.Join(r.writeContext(ctx, jsontext.NewEncoder(file)), file.Close())
}

// latestAnswer returns the checked answer among the messages that the command gets as its input, or nil.
func latestAnswer(history []models.Message) models.JSON {
	if messages := unanswered(history); len(messages) > 0 {
		return messages[0].Answer()
	}
	return nil
}

// writeContext writes the conversation's earlier tasks as an array, with one of them in memory at a time.
func (r *commandRunner) writeContext(ctx context.Context, file *jsontext.Encoder) error {
	ids, err := r.job.earlierTasks(ctx, r.ContextTasks)
	if err != nil {
		return err
	}
	if err := file.WriteToken(jsontext.BeginArray); err != nil {
		return err
	}
	if err := r.job.readEarlierTasks(ctx, ids, func(task *models.TaskView) error { return json.MarshalEncode(file, task) }); err != nil {
		return err
	}
	return file.WriteToken(jsontext.EndArray)
}

// environment returns the worker's environment without its secrets, plus the
// task's variables. Only the context's id is text that a requester chose.
func (r *commandRunner) environment(dir string) []string {
	environment := r.job.programEnvironment()
	if r.job.Delegate {
		environment = append(environment,
			"PARLEY_URL="+r.job.Hub.URL, steps.TaskKeyVariable+"="+r.job.lease.Token, steps.NotesVariable+"="+string(r.job.notes))
	}
	return append(environment,
		steps.TaskIDVariable+"="+r.job.id,
		"PARLEY_REQUESTER="+r.job.task.Metadata.Requester,
		"PARLEY_DKIM="+string(r.job.task.Metadata.MailTrust),
		"PARLEY_SIGNED_BY="+r.job.task.Metadata.By,
		"PARLEY_SIGNED_WITH="+r.job.task.Metadata.With,
		"PARLEY_TASK_FILE="+filepath.Join(dir, taskFile),
		"PARLEY_CONTEXT_ID="+r.job.task.ContextID,
		"PARLEY_CONTEXT_FILE="+filepath.Join(dir, contextFile),
		"PARLEY_INPUT_DIR="+filepath.Join(dir, inputFolder),
		"PARLEY_OUTPUT_DIR="+filepath.Join(dir, outputFolder),
		"PARLEY_QUESTION_FILE="+filepath.Join(dir, questionFile),
		"PARLEY_ANSWER_SCHEMA_FILE="+filepath.Join(dir, answerSchemaFile),
		"PARLEY_ANSWER_FILE="+filepath.Join(dir, answerFile),
	)
}
