package store

import "parley/models"

// Gauges counts what is waiting in the whole hub. It reads no finished task.
func (r *Reader) Gauges() (*models.Gauges, error) {
	g, err := first(rows(r, func(g *models.Gauges) []any {
		return []any{&g.Leases, &g.Approvals, &g.Deliveries, &g.FailingDestinations}
	}, `SELECT
		(SELECT count(*) FROM tasks WHERE lease_id <> ''), (SELECT count(*) FROM approvals WHERE status = 'pending'),
		(SELECT count(*) FROM deliveries WHERE finished_at = 0), (SELECT count(*) FROM lanes WHERE failures > 0)`))
	if err != nil {
		return nil, err
	}
	g.Backlogs, err = rows(r, func(b *models.Backlog) []any { return []any{&b.Worker, &b.Tasks, &b.Since} }, `SELECT worker, sum(tasks),
		coalesce((SELECT min(status_at) FROM tasks WHERE tasks.worker = tallies.worker AND `+inMailbox+`), 0)
		FROM tallies WHERE tasks > 0 AND `+inMailbox+" GROUP BY worker")
	return g, err
}
