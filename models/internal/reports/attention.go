package reports

import (
	"cmp"
	"context"
	"slices"
	"time"

	"parley/models"
)

const (
	// attentionItems is how many things of one kind are put before a person.
	attentionItems = 5
	// attentionTasks is how many tasks of one kind are read, to show some and count the rest.
	attentionTasks = attentionItems + models.MaxMoreTasks
	// recentFailure is how long a failed task asks for attention.
	recentFailure = 24 * time.Hour
)

// attention finds what needs a person whose scope has the identities with those handles.
func (p *Part) attention(ctx context.Context, actor models.Actor, scope models.Scope, handles []string) (a models.Attention, err error) {
	if a.Approvals, err = p.CountToDecide(ctx, actor); err != nil {
		return a, err
	}
	r, now := p.core.Read(ctx), p.core.Now()
	a.MoreTasks = map[models.State]int{}
	for _, state := range []models.State{models.InputRequired, models.AuthRequired} {
		questions, err := r.Questions(handles, state, attentionTasks)
		if err != nil {
			return a, err
		}
		questions, a.MoreTasks[state] = firstFew(questions)
		a.Questions = append(a.Questions, questions...)
	}
	forPeople, err := r.ForPeople(handles, attentionTasks)
	if err != nil {
		return a, err
	}
	a.ForPeople, a.MoreTasks[models.Submitted] = firstFew(forPeople)
	takenUp, err := r.TakenUp(handles, attentionTasks)
	if err != nil {
		return a, err
	}
	a.TakenUp, a.MoreTasks[models.Working] = firstFew(takenUp)
	failures, err := r.Failures(scope, now.Add(-recentFailure), attentionTasks)
	if err != nil {
		return a, err
	}
	a.Failures, a.MoreTasks[models.Failed] = firstFew(failures)
	stalled, err := p.stalled(ctx, handles)
	if err != nil {
		return a, err
	}
	a.Stalled, a.MoreStalled = firstFew(stalled)
	if !actor.IsAdmin() {
		return a, nil
	}
	if a.Webhooks, a.MoreWebhooks, err = r.FailingWebhooks(now, attentionItems); err != nil {
		return a, err
	}
	unsent, err := r.CountUnsentMails()
	a.UnsentMails = int(unsent)
	return a, err
}

// firstFew returns the items that are shown, and the number of the others.
func firstFew[T any](items []T) (shown []T, more int) {
	n := min(len(items), attentionItems)
	return items[:n], len(items) - n
}

// stalled returns those of the identities whose tasks nobody is taking, the longest mailbox first.
func (p *Part) stalled(ctx context.Context, handles []string) (stalled []models.AgentHealth, err error) {
	mailboxes, err := p.core.Read(ctx).Mailboxes(handles)
	if err != nil {
		return nil, err
	}
	var waiting []string
	for _, mailbox := range mailboxes {
		if mailbox.Tasks > 0 {
			waiting = append(waiting, mailbox.Worker)
		}
	}
	presence, err := p.core.Presence(ctx, waiting...)
	for handle, worker := range presence {
		if (worker.WorkerMissing() || worker.Paused) && worker.Waiting > 0 {
			stalled = append(stalled, models.AgentHealth{Handle: handle, Presence: worker})
		}
	}
	slices.SortFunc(stalled, func(a, b models.AgentHealth) int {
		return cmp.Or(cmp.Compare(b.Presence.Waiting, a.Presence.Waiting), cmp.Compare(a.Handle, b.Handle))
	})
	return stalled, err
}
