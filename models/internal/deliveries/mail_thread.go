package deliveries

import (
	"context"
	"slices"
	"strings"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/taskview"
)

// How far back a reply's quotations are recognised.
const (
	earlierLetters  = 3
	earlierMessages = 6
	earlierSteps    = 100
)

// EarlierMails returns the latest mails of a task's thread, from both sides: those that a reply may quote.
// The hub's own are written again from the task, since their deliveries are kept for only a week.
func EarlierMails(ctx context.Context, c *core.Core, task *models.Task) (mails []*models.Letter, err error) {
	r := c.Read(ctx)
	steps, err := r.LatestSteps(task, earlierSteps)
	if err != nil {
		return nil, err
	}
	for _, order := range latestOrders(task, steps) {
		letter, err := replyLetter(ctx, c, &order)
		if err != nil {
			return nil, err
		}
		if letter != nil {
			letter.Files = nil
			mails = append(mails, letter)
		}
	}
	messages, err := taskview.Messages(r, task, 0, task.Revision, earlierMessages)
	for _, message := range messages {
		if info := message.MailInfo(); info != nil {
			text := models.TextOf(message.Parts, "\n")
			if body, ok := strings.CutPrefix(text, info.Subject+"\n\n"); ok {
				text = body
			}
			mails = append(mails, &models.Letter{From: info.From, Subject: info.Subject, Text: text})
		}
	}
	return mails, err
}

// latestOrders returns what QueueReply has ordered for a task, newest first: its present status, and the questions before it.
func latestOrders(task *models.Task, steps []*models.Step) (orders []core.ReplyOrder) {
	if task.State.Final() || task.State.Interrupted() {
		orders = append(orders, core.ReplyOrder{TaskID: task.ID, Revision: task.Revision, State: task.State, StatusRevision: task.StatusRevision})
	}
	for _, step := range slices.Backward(steps) {
		if step.Kind == models.StepUpdated && step.State.Interrupted() && step.Revision != task.Revision && len(orders) < earlierLetters {
			orders = append(orders, core.ReplyOrder{TaskID: task.ID, Revision: step.Revision, State: step.State, StatusRevision: step.Revision})
		}
	}
	return orders
}
