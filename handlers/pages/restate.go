package pages

import (
	"context"
	"slices"

	"github.com/a-h/templ"

	"parley/models"
	"parley/views"
)

// newMessages is how many of the messages that came after a form was made are shown.
const newMessages = 10

// restate gathers what views.ActionRestatement needs. The action's files are served under path.
func (p *Pages) restate(ctx context.Context, actor models.Actor, action models.Action, path string) (_ views.Restatement, err error) {
	restatement := views.Restatement{Action: action, Path: path}
	// The revision is read first, so that the page shows nothing older than it.
	if restatement.Revision, err = p.hub.RevisionFor(ctx, actor, action); err != nil {
		return restatement, err
	}
	if action.Settings != nil {
		restatement.Settings, err = p.settingsChange(ctx, actor, action)
		return restatement, err
	}
	if action.Rules != nil {
		restatement.Settings, err = p.rulesChange(ctx, actor, *action.Rules)
		return restatement, err
	}
	if action.Schedule != nil {
		restatement.FirstRun = action.Schedule.NextAfter(p.hub.Now())
		return restatement, nil
	}
	if action.Bulk != nil {
		restatement.Sample, err = p.hub.BulkSample(ctx, actor, action.Bulk)
		return restatement, err
	}
	if action.Erase != nil {
		restatement.Task, err = p.optionalTask(ctx, actor, action.Erase.ID)
		return restatement, err
	}
	if action.Retire != nil {
		restatement.Holdings, err = p.hub.Holdings(ctx, actor, action.Retire.Handle)
		return restatement, err
	}
	if restatement.Task, err = p.optionalTask(ctx, actor, action.TaskID()); err != nil {
		return restatement, err
	}
	if action.Cancel != nil {
		restatement.Tree, err = p.hub.Tree(ctx, actor, restatement.Task.ID)
	} else if restatement.Revision != 0 {
		restatement.Answered, err = p.hub.Conversation(ctx, actor, restatement.Task.ID, restatement.Revision, 1)
	}
	return restatement, err
}

// settingsChange shows what a settings action would do now.
func (p *Pages) settingsChange(ctx context.Context, actor models.Actor, action models.Action) (templ.Component, error) {
	if action.As != "" {
		actor.As = action.As
	}
	preview, err := p.hub.PreviewSettings(ctx, actor, *action.Settings)
	if err != nil {
		return nil, err
	}
	diff := views.SettingsDiff{Before: preview.Before, After: preview.After, Changes: preview.Changes}
	diff.CardJSON, err = cardJSON(preview.After.Card())
	return views.SettingsChange(diff), err
}

// appliedChange shows what a settings action did at a time, from the audit trail. It is nil if that no longer says.
func (p *Pages) appliedChange(ctx context.Context, actor models.Actor, handle string, at models.Time) (templ.Component, error) {
	page, err := p.hub.Audit(ctx, actor, models.AuditQuery{Action: models.AuditIdentityChanged, Identity: handle, Since: at, Until: at + 1})
	if err != nil {
		return nil, err
	}
	if len(page.Items) == 0 {
		return nil, nil
	}
	return views.SettingsHistory("changes", "What changed", page.Items), nil
}

// changedSince shows what has happened, since an earlier revision, to what a restated action rests on. It is nil if nothing has.
func (p *Pages) changedSince(ctx context.Context, actor models.Actor, now *views.Restatement, earlier int) (templ.Component, error) {
	if earlier == 0 || earlier == now.Revision {
		return nil, nil
	}
	if in := now.Action.Settings; in != nil {
		return p.settingsSince(ctx, actor, in.Handle, now.Revision-earlier)
	}
	messages, err := p.hub.Conversation(ctx, actor, now.Task.ID, now.Task.Record.Revision, newMessages)
	isNew := func(m models.Message) bool { return m.Revision > earlier }
	now.Answered = slices.DeleteFunc(now.Answered, isNew)
	return views.MessagesSince(now.Task, slices.DeleteFunc(messages, func(m models.Message) bool { return !isNew(m) })), err
}

// settingsSince shows the last changes to an identity. Each of its revisions is one entry of the audit trail that has changes.
func (p *Pages) settingsSince(ctx context.Context, actor models.Actor, handle string, revisions int) (templ.Component, error) {
	page, err := p.hub.Audit(ctx, actor, models.AuditQuery{Action: models.AuditIdentityChanged, Identity: handle, Paging: models.Paging{PageSize: models.MaxPageSize}})
	entries := slices.DeleteFunc(page.Items, func(entry *models.AuditEntry) bool { return len(entry.Changes) == 0 })
	return views.SettingsHistory("changed-since", "What changed meanwhile", entries[:min(max(revisions, 1), len(entries))]), err
}
