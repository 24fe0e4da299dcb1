package pages

import (
	"context"
	"net/http"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/views"
)

// recentMessages is how much of a conversation a task's page shows unless it is asked for all.
const recentMessages = 100

// taskPage serves a task's page and, at the same address, the socket that follows that one task.
func (p *Pages) taskPage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if handlers.IsSocket(r) {
		return p.live(w, r, actor, hub.WatchRequest{TaskID: chi.URLParam(r, "id")}, func(ctx context.Context) (templ.Component, error) {
			detail, err := p.taskDetail(ctx, r, actor)
			return views.TaskFrame(detail), err
		})
	}
	detail, err := p.taskDetail(r.Context(), r, actor)
	if err != nil {
		return err
	}
	detail.MessageID = p.newMessageID()
	return p.render(w, r, http.StatusOK, views.TaskPage(detail, r.URL.RequestURI()))
}

func (p *Pages) taskDetail(ctx context.Context, r *http.Request, actor models.Actor) (detail views.TaskDetail, err error) {
	content := models.Content{History: models.AllHistory, Artifacts: true}
	if r.URL.Query().Get("history") != "all" {
		content.History = recentMessages + 1 // the extra one tells whether there are more
	}
	task, err := p.hub.Task(ctx, actor, hub.TaskRequest{ID: chi.URLParam(r, "id"), Content: content})
	if err != nil {
		return detail, err
	}
	detail = views.TaskDetail{Task: task, MayRequest: actor.MayRequest(task.Record) == nil, MayWork: actor.MayWork(task.Record) == nil}
	if len(task.History) == content.History {
		task.History, detail.Abridged = task.History[1:], true
	}
	if detail.Steps, err = p.hub.Timeline(ctx, actor, task.ID); err != nil {
		return detail, err
	}
	presence, err := p.hub.Presence(ctx, actor, task.Metadata.Worker)
	detail.Presence = presence[task.Metadata.Worker]
	return detail, err
}

// prepareCancel leads to the confirm page; it cancels nothing.
func (p *Pages) prepareCancel(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	task, err := p.hub.Task(r.Context(), actor, hub.TaskRequest{ID: chi.URLParam(r, "id")})
	if err != nil {
		return err
	}
	draft, err := p.hub.Prepare(r.Context(), actor, hub.DraftInput{Action: models.Action{
		As: task.Metadata.Requester, Cancel: &models.CancelInput{TaskID: task.ID, Worker: task.Metadata.Worker},
	}})
	if err != nil {
		return err
	}
	return p.redirect(w, r, views.ConfirmPath(draft.ID))
}
