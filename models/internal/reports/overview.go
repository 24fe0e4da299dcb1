// Package reports is the part of the hub that only reads and sums up: the overview, the gauges and the audit trail.
package reports

import (
	"context"
	"fmt"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// Part has the use cases. The hub embeds it.
type Part struct {
	core     *core.Core
	outcomes history[*models.Outcome]
	usage    history[*models.HourlyUsage]
}

// New returns the part.
func New(c *core.Core) *Part { return &Part{core: c} }

// Overview says what needs a person, and how the identities in their scope are doing.
func (p *Part) Overview(ctx context.Context, actor models.Actor, q models.OverviewQuery) (*models.Overview, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil, err
	}
	r, now, o := p.core.Read(ctx), p.core.Now(), &models.Overview{}
	if o.Period, err = models.ParsePeriod(q.Period); err != nil {
		return nil, err
	}
	identities, err := r.Identities(store.Admins)
	if err != nil {
		return nil, err
	}
	var handles, notRetired []string
	for _, identity := range identities {
		if !scope.Has(identity.Handle) {
			continue
		}
		if handles = append(handles, identity.Handle); identity.RetiredAt == 0 {
			notRetired = append(notRetired, identity.Handle)
		}
	}
	if o.Agents, err = p.agentHealth(ctx, notRetired, q.Paging, o.Period.Start(now), now); err != nil {
		return nil, err
	}
	outcomes, err := p.outcomes.read(ctx, p.core, fmt.Sprint("scope", scope), o.Period.Start(now), now, func(r *store.Reader, from, until models.Time) ([]*models.Outcome, error) {
		return r.HourlyOutcomes(scope, from, until)
	})
	if err != nil {
		return nil, err
	}
	o.Series = o.Period.Series(now, outcomes)
	usage, err := p.usageByWorker(ctx, handles, o.Period.Start(now), now)
	if err != nil {
		return nil, err
	}
	for _, own := range usage {
		o.Usage = o.Usage.Plus(own)
	}
	for n, agent := range o.Agents.Items {
		o.Agents.Items[n].Usage = usage[agent.Handle]
	}
	o.Attention, err = p.attention(ctx, actor, scope, handles)
	return o, err
}

func (p *Part) agentHealth(ctx context.Context, handles []string, paging models.Paging, from, now models.Time) (agents models.Page[models.AgentHealth], err error) {
	page, err := models.PageByName(handles, paging, func(handle string) string { return handle })
	if err != nil {
		return agents, err
	}
	presence, err := p.core.Presence(ctx, page.Items...)
	if err != nil {
		return agents, err
	}
	outcomes, err := p.outcomes.read(ctx, p.core, fmt.Sprint("workers", page.Items), from, now, func(r *store.Reader, from, until models.Time) ([]*models.Outcome, error) {
		return r.WorkerOutcomes(page.Items, from, until)
	})
	if err != nil {
		return agents, err
	}
	byWorker := map[string][]*models.Outcome{}
	for _, outcome := range outcomes {
		byWorker[outcome.Worker] = append(byWorker[outcome.Worker], outcome)
	}
	agents.NextPageToken = page.NextPageToken
	for _, handle := range page.Items {
		agent := models.AgentHealth{Handle: handle, Presence: presence[handle], Performance: models.PerformanceOf(byWorker[handle])}
		if agent.Presence.Waiting > 0 {
			if agent.Oldest, err = p.core.Read(ctx).OldestTask(handle); err != nil {
				return agents, err
			}
		}
		agents.Items = append(agents.Items, agent)
	}
	return agents, nil
}

// Gauges returns the hub's present figures, to an admin.
func (p *Part) Gauges(ctx context.Context, actor models.Actor) (*models.Gauges, error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return nil, err
	}
	return p.core.Read(ctx).Gauges()
}

// StateCounts counts the tasks that the actor can see, by state.
func (p *Part) StateCounts(ctx context.Context, actor models.Actor) (map[models.State]int, error) {
	if err := actor.Require(models.PermRead); err != nil {
		return nil, err
	}
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil, err
	}
	tallies, err := p.core.Read(ctx).StateCounts(scope)
	counts := map[models.State]int{}
	for _, tally := range tallies {
		counts[tally.State] = tally.Tasks
	}
	return counts, err
}

// CountToDecide counts the pending approvals that the actor may decide.
func (p *Part) CountToDecide(ctx context.Context, actor models.Actor) (int, error) {
	if actor.Kind() != models.ActorPerson || actor.Account.Role == models.Viewer {
		return 0, nil
	}
	n, err := p.core.Read(ctx).CountAwaiting(actor.ApprovalScope(), actor.ID())
	return int(n), err
}

// SkillRecords says, by skill, how an agent's recent tasks ended. It counts
// only those that reached the agent and that the actor can see.
func (p *Part) SkillRecords(ctx context.Context, actor models.Actor, handle string) (map[string]models.SkillRecord, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil, err
	}
	identity, err := p.core.FindAgent(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	now := p.core.Now()
	from := now.Add(-models.SkillRecordDays * 24 * time.Hour).Truncate(time.Hour)
	outcomes, err := p.outcomes.read(ctx, p.core, fmt.Sprint("skills of ", identity.Handle, scope), from, now, func(r *store.Reader, from, until models.Time) ([]*models.Outcome, error) {
		return r.SkillOutcomes(scope, identity.Handle, from, until)
	})
	return models.SkillRecordsOf(outcomes), err
}
