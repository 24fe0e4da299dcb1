package worker

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"parley/cli/steps"
	"parley/models"
)

// delegatingBackend is a command or a coding agent that may send tasks of its own, which are its task's children.
type delegatingBackend struct{ backend }

func (b delegatingBackend) begin(j *job) runner {
	return &delegator{job: j, backend: b.backend}
}

// delegator looks at a task's children before and after a run, and decides whether that run was the last.
// Only the last run's output is the task's, so under --delegate nothing is streamed.
type delegator struct {
	job     *job
	backend backend
	program runner
}

// errWaitsForChildren says that the task goes back to the hub until its children have ended.
var errWaitsForChildren = errors.New("the task waits for its children")

// waitingExitCodes are those with which "parley send" says that a child asks, that a write is held, or that there is no result yet.
var waitingExitCodes = []int{4, 5, 6}

// maxUnnotedRuns bounds the runs in a row in which a program with a client of its own sends a task that also ends.
const maxUnnotedRuns = 5

func (d *delegator) run(ctx context.Context) (update models.UpdateInput, err error) {
	j := d.job
	before, err := d.children(ctx)
	if err != nil {
		return update, err
	}
	refusedAnswers, err := d.passAnswerDown(ctx, before)
	if err != nil {
		return update, err
	}
	dir, err := os.MkdirTemp("", "parley-steps-")
	if err != nil {
		return update, j.cannotStart(err)
	}
	defer os.RemoveAll(dir)
	if j.children, j.notes = before, steps.Notes(dir); d.program == nil || len(before) > 0 {
		d.program = d.backend.begin(j)
	}

	update, runErr := d.program.run(ctx)
	failure, failed := errors.AsType[*failedRun](runErr)
	if !failed && (runErr != nil || update.State != models.Completed) {
		return update, runErr
	}
	after, err := d.children(ctx)
	if err != nil {
		return update, err
	}
	if failed && !d.stoppedToWait(failure, after) {
		return update, runErr
	}

	// Questions come first, since the hub would at once return a task that waited for a child that asks.
	if child := unansweredChild(before, after); child != nil {
		j.log.Info("passing a child's question to the requester", "child", child.ID)
		return questionForRequester(child, refusedAnswers[child.ID])
	}
	if after.any(asks) {
		j.log.Info("running again, since a child has begun to ask")
		return update, cmp.Or(d.keepAsActivity(update), errRunAgain)
	}
	if after.any(func(child *models.TaskView) bool { return !child.Status.State.Final() }) {
		return update, cmp.Or(d.keepAsActivity(update), errWaitsForChildren)
	}
	// The program may have seen a child unfinished that has ended since, unless it is known to have got the result.
	missed := after.matching(func(child *models.TaskView) bool {
		return !before.hasEnded(child.ID) && (failed || j.notes.Read(child.ID) != steps.Ended)
	})
	if len(missed) == 0 {
		return update, runErr
	}
	j.log.Info("running again, since a child ended during the run")
	return update, cmp.Or(d.countUnnotedRun(missed), d.keepAsActivity(update), errRunAgain)
}

// stoppedToWait reports whether a command failed only for want of a child's result. The
// notes show that whatever a pipeline, xargs or another language made of the exit code.
func (d *delegator) stoppedToWait(failure *failedRun, all children) bool {
	return slices.Contains(waitingExitCodes, failure.exitCode) ||
		all.any(func(child *models.TaskView) bool { return d.job.notes.Read(child.ID) == steps.Unfinished })
}

// countUnnotedRun stops a command that has its own client, gives its messages new ids in each run and waits for them.
// It would be run again for ever. An agent remembers what it has sent.
func (d *delegator) countUnnotedRun(missed children) error {
	_, isCommand := d.backend.(Command)
	if !isCommand || !missed.any(func(child *models.TaskView) bool { return d.job.notes.Read(child.ID) == steps.None }) {
		return nil
	}
	if d.job.unnotedRuns++; d.job.unnotedRuns < maxUnnotedRuns {
		return nil
	}
	return fmt.Errorf("its command sent new tasks in each of %d runs; it must give a step the same message id in every run, as \"parley send --step\" does", maxUnnotedRuns)
}

// keepAsActivity shows the worker's people the text of a run that was not the last.
func (d *delegator) keepAsActivity(update models.UpdateInput) error {
	if len(update.Artifacts) == 0 {
		return nil
	}
	text := models.TextOf(update.Artifacts[0].Parts, "")
	if text == "" {
		return nil
	}
	return d.job.postActivity([]models.Activity{{
		ID: "before-waiting-" + shortDigest(text), Kind: models.ActivityThought,
		Title: "Written before the delegated tasks had ended", Output: models.JSONString(models.Shorten(text, maxEarlierText)),
	}})
}
