package worker

import (
	"cmp"
	"context"
	"errors"
	"os"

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

// errPaused says that the task goes back to the mailbox, since its identity may not send for now.
var errPaused = errors.New("the identity is paused")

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

	j.runs++
	update, runErr := d.program.run(ctx)
	_, failed := errors.AsType[*failedRun](runErr)
	if !failed && (runErr != nil || update.State != models.Completed) {
		return update, runErr
	}
	if err := d.checkUnpaused(ctx); err != nil {
		return update, err
	}
	after, err := d.children(ctx)
	if err != nil {
		return update, err
	}
	// An exit code does not say whether a command failed for want of a result: any program may exit with 6, and a pipeline may hide it.
	if failed && !after.any(func(child *models.TaskView) bool { return j.notes.Read(child.ID) == steps.Unfinished }) {
		return update, runErr
	}

	// Questions come first, since the hub would at once return a task that waited for a child that asks.
	if child := unansweredChild(before, after); child != nil {
		j.log.Info("passing a child's question to the requester", "child", child.ID)
		return questionForRequester(child, refusedAnswers[child.ID])
	}
	// The program may have seen a child unfinished that has ended since, unless it is known to have got the result.
	missed := after.matching(func(child *models.TaskView) bool {
		return !before.hasEnded(child.ID) && j.notes.Read(child.ID) != steps.Ended
	})
	if len(missed) == 0 && !after.any(isUnfinished) {
		return update, runErr
	}
	if err := cmp.Or(d.keepAsActivity(update), d.checkRuns(), d.checkUnnamedSteps(ctx, before, after)); err != nil {
		return update, err
	}
	switch {
	case !after.any(isUnfinished) && d.hasOwnClient(missed):
		return update, cmp.Or(d.countUnnotedRun(), errRunAgain)
	case j.supervised && (after.any(asks) || !after.any(isUnfinished)): // the hub would return the task at once, and count an attempt
		return update, errRunAgain
	}
	return update, errWaitsForChildren
}

// checkUnpaused returns errPaused if a pause may have kept the run from sending, whatever the program made of that.
func (d *delegator) checkUnpaused(ctx context.Context) error {
	var answer struct {
		Identity models.Identity `json:"identity"`
	}
	err := d.job.read(ctx, "/v1/a2a/identity", nil, &answer)
	if answer.Identity.Paused || d.job.notes.Read(d.job.id) == steps.Paused {
		return errPaused
	}
	return lostIfUnauthenticated(err)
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
