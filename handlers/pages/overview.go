package pages

import (
	"context"
	"net/http"
	"slices"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

// How many tasks the overview lists, and how many agents at a time.
const (
	recentTasks    = 8
	overviewAgents = 20
)

func (p *Pages) showOverview(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	return livePage[views.HubSummary]{
		load:   func(ctx context.Context) (views.HubSummary, error) { return p.summary(ctx, r, actor) },
		page:   views.Overview,
		part:   views.OverviewBody,
		partID: "overview",
	}.serve(p, w, r, actor)
}

func (p *Pages) summary(ctx context.Context, r *http.Request, actor models.Actor) (s views.HubSummary, err error) {
	s.MaySend = actor.Require(models.PermSend) == nil
	query := r.URL.Query()
	s.Query = models.OverviewQuery{Period: query.Get("period"), Paging: models.Paging{PageSize: overviewAgents, PageToken: query.Get("pageToken")}}
	if s.Overview, err = p.hub.Overview(ctx, actor, s.Query); err != nil {
		return s, err
	}
	if s.Counts, err = p.hub.StateCounts(ctx, actor); err != nil {
		return s, err
	}
	recent, err := p.hub.Tasks(ctx, actor, hub.ListRequest{TaskQuery: models.TaskQuery{Paging: models.Paging{PageSize: recentTasks}}})
	if err != nil {
		return s, err
	}
	if s.Recent = recent.Items; len(s.Recent) > 0 || !actor.IsAdmin() {
		return s, nil
	}
	keys, err := p.hub.Keys(ctx, actor, models.Paging{PageSize: 1})
	if err != nil {
		return s, err
	}
	identities, err := p.hub.Identities(ctx, actor)
	if err != nil {
		return s, err
	}
	s.HasIdentities, s.HasKeys = len(identities) > 0, len(keys.Items) > 0
	var handles []string
	for _, identity := range identities {
		handles = append(handles, identity.Handle)
	}
	presence, err := p.hub.Presence(ctx, actor, handles...)
	s.HasWorker = slices.ContainsFunc(handles, func(handle string) bool { return presence[handle].Connected() || presence[handle].WorkedByPeople })
	return s, err
}
