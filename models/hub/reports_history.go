package hub

import (
	"context"
	"fmt"
	"slices"
	"sync"
	"time"

	"parley/models"
)

const (
	// hourSettles is how long after its end an hour may still get a write that began in it.
	hourSettles = time.Minute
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
func (s *history) outcomes(name string, from, now models.Time, query func(from, until models.Time) ([]*models.Outcome, error)) ([]*models.Outcome, error) {
	settled, key := now.Add(-hourSettles).Truncate(time.Hour), fmt.Sprint(from, " ", name)
	s.mu.Lock()
	if s.sums == nil || s.until != settled || len(s.sums) >= maxSums {
		s.until, s.sums = settled, map[string]func() ([]*models.Outcome, error){}
	}
	sum := s.sums[key]
	if sum == nil {
		sum = sync.OnceValues(func() ([]*models.Outcome, error) { return query(from, settled) })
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
	present, err := query(settled, now+1)
	return slices.Concat(past, present), err
}

// SkillRecords says, by skill, how an agent's recent tasks ended. It counts
// only those that reached the agent and that the actor can see.
func (h *Hub) SkillRecords(_ context.Context, actor models.Actor, handle string) (map[string]models.SkillRecord, error) {
	if actor.Account == nil {
		return nil, errSignedOut()
	}
	scope, err := actor.Scope(models.PermRead)
	if err != nil {
		return nil, err
	}
	identity, err := h.listed(actor, handle)
	if err != nil {
		return nil, err
	}
	now := h.Now()
	from := now.Add(-models.SkillRecordDays * 24 * time.Hour).Truncate(time.Hour)
	outcomes, err := h.history.outcomes(fmt.Sprint("skills of ", identity.Handle, scope), from, now, func(from, until models.Time) ([]*models.Outcome, error) {
		return h.store.Read(context.Background()).SkillOutcomes(scope, identity.Handle, from, until)
	})
	return models.SkillRecordsOf(outcomes), err
}
