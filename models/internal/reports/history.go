package reports

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

const (
	// lateWrites is how long after its end an hour may still get a write that began in it.
	lateWrites = time.Minute
	// maxSums bounds what history remembers.
	maxSums = 512
)

// history remembers sums over the hours that are over. They cannot change, so
// however many dashboards are open, each sum is made once an hour.
type history struct {
	mu    sync.Mutex
	until models.Time
	sums  map[string]func() ([]*models.Outcome, error)
}

// outcomes answers a query, which name stands for, from a time until now.
func (p *Part) outcomes(ctx context.Context, name string, from, now models.Time, query func(r *store.Reader, from, until models.Time) ([]*models.Outcome, error)) ([]*models.Outcome, error) {
	s := &p.history
	pastEnd, key := now.Add(-lateWrites).Truncate(time.Hour), fmt.Sprint(from, " ", name)
	s.mu.Lock()
	if s.sums == nil || s.until != pastEnd || len(s.sums) >= maxSums {
		s.until, s.sums = pastEnd, map[string]func() ([]*models.Outcome, error){}
	}
	sum := s.sums[key]
	if sum == nil {
		sum = sync.OnceValues(func() ([]*models.Outcome, error) {
			return query(p.core.Read(context.WithoutCancel(ctx)), from, pastEnd) // other callers wait for this sum too
		})
		s.sums[key] = sum
	}
	s.mu.Unlock()

	past, err := sum()
	if err != nil {
		s.mu.Lock()
		defer s.mu.Unlock()
		delete(s.sums, key)
		return nil, err
	}
	present, err := query(p.core.Read(ctx), pastEnd, now+1)
	return slices.Concat(past, present), err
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
	outcomes, err := p.outcomes(ctx, fmt.Sprint("skills of ", identity.Handle, scope), from, now, func(r *store.Reader, from, until models.Time) ([]*models.Outcome, error) {
		return r.SkillOutcomes(scope, identity.Handle, from, until)
	})
	return models.SkillRecordsOf(outcomes), err
}
