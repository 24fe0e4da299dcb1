package pages

import (
	"context"
	"net/http"
	"net/url"
	"strings"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

const tasksPerPage = 25

func (p *Pages) tasksPage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	return livePage[views.TaskListing]{
		load: func(ctx context.Context) (views.TaskListing, error) { return p.taskListing(ctx, actor, r.URL.Query()) },
		page: views.TasksPage, part: views.TaskResults, partID: "task-results",
		refused: func(listing views.TaskListing) bool { return listing.Errors != nil },
	}.serve(p, w, r, actor)
}

// taskListing returns the page of tasks that an address asks for, or what is wrong with its filters.
func (p *Pages) taskListing(ctx context.Context, actor models.Actor, query url.Values) (views.TaskListing, error) {
	listing := views.TaskListing{MaySend: actor.Require(models.PermSend) == nil, Filters: views.TaskFiltersOf(query)}
	pageToken := strings.TrimSpace(query.Get("pageToken"))
	list, err := p.filteredTasks(ctx, actor, &listing.Filters, pageToken)
	if listing.Errors = filterErrors(err); listing.Errors != nil {
		return listing, nil
	}
	if err != nil {
		return listing, err
	}
	listing.Tasks, listing.Total, listing.Behind = list.Items, list.Total, list.Behind
	if pageToken != "" {
		query.Del("pageToken")
		listing.First = withQuery("/tasks", query)
	}
	if list.NextPageToken != "" {
		query.Set("pageToken", list.NextPageToken)
		listing.Next = withQuery("/tasks", query)
	}
	listing.Bulk, err = p.recentBulk(ctx, actor)
	return listing, err
}

func (p *Pages) filteredTasks(ctx context.Context, actor models.Actor, filters *views.TaskFilters, pageToken string) (*hub.TaskList, error) {
	query, err := taskQuery(filters)
	if err != nil {
		return nil, err
	}
	query.Paging = models.Paging{PageSize: tasksPerPage, PageToken: pageToken}
	return p.hub.Tasks(ctx, actor, hub.ListRequest{Count: true, TaskQuery: query})
}

// taskQuery also rewrites the state filter in the spelling that the form offers.
func taskQuery(filters *views.TaskFilters) (models.TaskQuery, error) {
	state, err := models.ParseState("/state", filters.State)
	if err != nil {
		return models.TaskQuery{}, err
	}
	filters.State = state.Short()
	return models.TaskQuery{
		Search: filters.Search, State: state, Requester: filters.Requester, Worker: filters.Worker,
		Agent: filters.Agent, ContextID: filters.ContextID, MessageID: filters.MessageID,
	}, nil
}

func withQuery(path string, query url.Values) string {
	return strings.TrimSuffix(path+"?"+query.Encode(), "?")
}

// filterErrors says what is wrong with a list's address, by filter name and as a
// whole under the empty name. It is nil for any other error.
func filterErrors(err error) map[string]string {
	refused := refusal(err)
	if refused == nil || len(refused.Faults) == 0 {
		return nil
	}
	fault := refused.Faults[0]
	return map[string]string{"": views.Sentence(strings.TrimPrefix(refused.Message(), "/")), strings.TrimPrefix(fault.Pointer, "/"): views.Sentence(fault.Detail)}
}
