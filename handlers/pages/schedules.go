package pages

import (
	"context"
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/views"
)

func (p *Pages) listSchedules(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	token := r.URL.Query().Get("pageToken")
	page, err := p.hub.Schedules(r.Context(), actor, models.Paging{PageToken: token})
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.ScheduleList(page, token != "", actor.Require(models.PermSend) == nil))
}

func (p *Pages) scheduleDetail(ctx context.Context, actor models.Actor, id string) (views.ScheduleDetail, error) {
	history, err := p.hub.Schedule(ctx, actor, id)
	if err != nil {
		return views.ScheduleDetail{}, err
	}
	return views.ScheduleDetail{
		Schedule: history.Schedule, Runs: history.Runs, MayChange: actor.MayChangeSchedule(history.Schedule) == nil, NoResume: refusal(history.NoResume),
	}, nil
}

func (p *Pages) schedulePage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	return livePage[views.ScheduleDetail]{
		load: func(ctx context.Context) (views.ScheduleDetail, error) {
			return p.scheduleDetail(ctx, actor, chi.URLParam(r, "id"))
		},
		page: views.SchedulePage, part: views.ScheduleState, partID: "schedule",
	}.serve(p, w, r, actor)
}

func (p *Pages) downloadSchedule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	history, err := p.hub.Schedule(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return serveJSON(w, history.Schedule.ID+".json", history)
}

func (p *Pages) downloadSchedulePart(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	history, err := p.hub.Schedule(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	return servePart(w, r, history.Schedule.Parts)
}

func (p *Pages) pauseSchedule(paused bool, done string) func(http.ResponseWriter, *http.Request, models.Actor) error {
	return func(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
		s, err := p.hub.UpdateSchedule(r.Context(), actor, chi.URLParam(r, "id"), models.SchedulePatch{Paused: paused})
		if err != nil {
			return err
		}
		p.flash(r, done)
		return p.redirect(w, r, views.SchedulePath(s.ID))
	}
}

func (p *Pages) showRemoveSchedule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	detail, err := p.scheduleDetail(r.Context(), actor, chi.URLParam(r, "id"))
	if err != nil {
		return err
	}
	if err := actor.MayChangeSchedule(detail.Schedule); err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.RemoveSchedulePage(detail))
}

func (p *Pages) removeSchedule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.hub.RemoveSchedule(r.Context(), actor, chi.URLParam(r, "id")); err != nil {
		return err
	}
	p.flash(r, "Removed the schedule.")
	return p.redirect(w, r, views.SchedulesPath)
}
