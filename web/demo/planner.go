package demo

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"parley/models"
	"parley/models/hub"
)

// What the planner asks of its team.
const (
	coderRequest  = "Stop a coupon from taking the total below zero."
	casesRequest  = "List the cases that the fix must get right."
	reviewRequest = "Review the coder's diff."
)

// plan does a task of the planner. It runs from the top each time the task is woken, and finds the children that it has sent.
func plan(ctx context.Context, j *job) error {
	err := planSteps(ctx, j)
	if refusal, ok := errors.AsType[*models.Error](err); ok && !refusal.Code.Entry().Retryable {
		return j.update(ctx, models.Failed, "The work could not be delegated: "+refusal.Message()+".")
	}
	return err
}

func planSteps(ctx context.Context, j *job) error {
	code, err := j.sendChild(ctx, "code", Coder, models.TextPart(coderRequest))
	if err != nil {
		return err
	}
	cases, err := j.sendChild(ctx, "cases", Reviewer, models.TextPart(casesRequest))
	if err != nil {
		return err
	}
	if !code.Status.State.Final() || !cases.Status.State.Final() {
		return j.awaitChildren(ctx, "I have asked coder for a fix, and reviewer for the cases to check. Coder asks you before it edits: "+
			"choose **Open the approval** at the top of this page.\n\n"+
			"This team is scripted: it uses no model, touches none of your files, and always fixes the same made-up bug.", code, cases)
	}
	if code.Status.State != models.Completed {
		return j.giveUp(ctx, "The task of coder ended as "+code.Status.State.Short()+".")
	}
	_, diff, changed := strings.Cut(answerOf(code), diffFence)
	if !changed {
		return j.giveUp(ctx, "Coder says: "+answerOf(code))
	}
	diff, _, _ = strings.Cut(diff, "```")

	fix := models.TextPart(diffFence + diff + "```\n")
	verdict, err := j.sendChild(ctx, "review", Reviewer, models.TextPart(reviewRequest), fix)
	if err != nil {
		return err
	}
	if !verdict.Status.State.Final() {
		return j.awaitChildren(ctx, "The edit was approved. I have sent the diff to reviewer.", verdict)
	}
	if verdict.Status.State != models.Completed {
		return j.giveUp(ctx, "The review ended as "+verdict.Status.State.Short()+".")
	}
	return j.update(ctx, models.Completed, "The checkout is fixed. Reviewer says: "+answerOf(verdict),
		models.Chunk{Artifact: models.Artifact{ArtifactID: "fix", Name: "The fix", Parts: []models.Part{fix}}})
}

// sendChild delegates with the job's task token. The same step again returns its task as it is now.
func (j *job) sendChild(ctx context.Context, step, to string, parts ...models.Part) (*models.TaskView, error) {
	token, err := authenticate(ctx, j.worker.hub, j.claimed.Lease.Token)
	if err != nil {
		return nil, err
	}
	sent, err := j.worker.hub.Send(ctx, token, hub.SendRequest{SendInput: models.SendInput{
		To: to, Message: models.Message{MessageID: step, Role: models.RoleUser, Parts: parts},
	}})
	return sent.Task, err
}

// awaitChildren gives the task back to the hub, which offers it again when its children have ended.
func (j *job) awaitChildren(ctx context.Context, status string, children ...*models.TaskView) error {
	for _, child := range children {
		if child.Record.WaitingFor() == models.PartyRequester { // a person who answers as its worker can ask one
			return j.giveUp(ctx, fmt.Sprintf("My script has no answer to the question of %s.", child.Metadata.Worker))
		}
	}
	if err := j.update(ctx, models.Working, status); err != nil {
		return err
	}
	_, err := j.worker.hub.Release(ctx, j.worker.actor, j.claimed.Lease.ID, models.ReleaseInput{Until: models.UntilChildren})
	return err
}

func (j *job) giveUp(ctx context.Context, why string) error {
	return j.update(ctx, models.Failed, "The checkout is not fixed. "+why+"\n\nSend this task again to start over.")
}

// answerOf returns the text of a task's artifacts, or else what its worker last said.
func answerOf(task *models.TaskView) (text string) {
	for _, artifact := range task.Artifacts {
		text += models.TextOf(artifact.Parts, "")
	}
	if said := task.Status.Message; text == "" && said != nil {
		return models.TextOf(said.Parts, "")
	}
	return text
}
