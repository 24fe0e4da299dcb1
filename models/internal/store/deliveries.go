package store

import (
	"gorm.io/gorm"

	"parley/models"
)

var (
	deliveryColumns    = columnsOf[models.Delivery]()
	newDeliveryColumns = deliveryColumns.withoutSeq()
	newDeliveries      = batchInserts(newDeliveryColumns)
	laneColumns        = columnsOf[models.Lane]()
	pushConfigColumns  = columnsOf[models.PushConfig]()
)

// AddDelivery stores a delivery.
func (tx *Tx) AddDelivery(d *models.Delivery) {
	tx.insertLater(newDeliveries, newDeliveryColumns.values(d))
}

// Delivery returns the delivery with that id.
func (r *Reader) Delivery(id string) (*models.Delivery, error) {
	return find[models.Delivery](r, "id = ?", id)
}

// Deliveries returns a page of a destination's deliveries, newest first.
func (r *Reader) Deliveries(destination string, after models.Position, size int) (models.Page[*models.Delivery], error) {
	return newestDeliveries(r.db().Where("destination = ?", destination), after, size)
}

func newestDeliveries(query *gorm.DB, after models.Position, size int) (models.Page[*models.Delivery], error) {
	query = query.Order("seq DESC").Limit(size + 1)
	if after.Seq != 0 {
		query = query.Where("seq < ?", after.Seq)
	}
	deliveries, err := all[models.Delivery](query)
	return paged(deliveries, size, func(d *models.Delivery) models.Position { return models.Position{Seq: d.Seq} }), err
}

// isUnsentMail is the condition of the index deliveries_unsent_mail, to the letter.
const isUnsentMail = "kind = 'mail' AND status <> 'delivered' AND attempts > 0 AND NOT sent_again"

// UnsentMails returns a page of the mails whose latest attempt failed and that were not sent again, newest first.
func (r *Reader) UnsentMails(after models.Position, size int) (models.Page[*models.Delivery], error) {
	return newestDeliveries(r.db().Where(isUnsentMail), after, size)
}

// CountUnsentMails counts what UnsentMails lists.
func (r *Reader) CountUnsentMails() (int64, error) {
	return r.number("SELECT count(*) FROM deliveries WHERE " + isUnsentMail)
}

// PendingDeliveries returns, in order, the oldest of a destination's pending deliveries that fit the bound.
func (r *Reader) PendingDeliveries(destination string, bound models.Bound) ([]*models.Delivery, error) {
	return rowsUntil(r, deliveryColumns.pointers, func(d *models.Delivery) bool { bound.Spend(len(d.Body)); return bound.Spent() },
		deliveryColumns.selectWhere+"destination = ? AND finished_at = 0 ORDER BY seq LIMIT ?", destination, bound.Rows)
}

// NextDelivery returns a destination's oldest pending delivery.
func (r *Reader) NextDelivery(destination string) (*models.Delivery, error) {
	return first(r.PendingDeliveries(destination, models.Bound{Rows: 1}))
}

// SaveAttempt stores how a delivery stands after one more attempt, unless it was finished meanwhile.
func (tx *Tx) SaveAttempt(d *models.Delivery) error {
	return tx.exec("UPDATE deliveries SET status = ?, attempts = attempts + 1, posted = ?, last_error = ?, last_attempt_at = ?, finished_at = ? WHERE id = ? AND finished_at = 0",
		string(d.Status), d.Posted, d.LastError, int64(d.LastAttemptAt), int64(d.FinishedAt), d.ID)
}

// DeleteDelivery removes a delivery.
func (tx *Tx) DeleteDelivery(d *models.Delivery) error {
	return tx.exec("DELETE FROM deliveries WHERE id = ?", d.ID)
}

// MarkSentAgain records that a later delivery carries the same event.
func (tx *Tx) MarkSentAgain(d *models.Delivery) error {
	return tx.exec("UPDATE deliveries SET sent_again = ? WHERE seq = ?", true, d.Seq)
}

const oldestPending = "seq IN (SELECT seq FROM deliveries WHERE destination = ? AND finished_at = 0 ORDER BY seq LIMIT ?)"

// FailPending ends up to limit of a destination's pending deliveries, and returns how many.
func (tx *Tx) FailPending(destination, why string, now models.Time, limit int) (int64, error) {
	return tx.change("UPDATE deliveries SET status = ?, last_error = ?, finished_at = ? WHERE "+oldestPending,
		string(models.DeliveryFailed), why, int64(now), destination, limit)
}

// DeletePending removes up to limit of a destination's pending deliveries, and returns how many.
func (tx *Tx) DeletePending(destination string, limit int) (int64, error) {
	return tx.change("DELETE FROM deliveries WHERE "+oldestPending, destination, limit)
}

const finishedBy = "SELECT seq FROM deliveries WHERE finished_at > 0 AND finished_at <= ? LIMIT ?"

// HasDeliveryFinishedBy reports whether any delivery finished that long ago.
func (r *Reader) HasDeliveryFinishedBy(at models.Time) (bool, error) {
	n, err := r.number("SELECT count(*) FROM ("+finishedBy+") AS old", int64(at), 1)
	return n > 0, err
}

// DeleteDeliveriesFinishedBy removes up to limit of the deliveries that finished that long ago.
func (tx *Tx) DeleteDeliveriesFinishedBy(at models.Time, limit int) error {
	return tx.exec("DELETE FROM deliveries WHERE seq IN ("+finishedBy+")", int64(at), limit)
}

// OpenLane makes a destination due, unless it already has a lane.
func (tx *Tx) OpenLane(kind models.DeliveryKind, destination, owner string, now models.Time) {
	tx.execLater(laneColumns.insert+" ON CONFLICT (destination) DO NOTHING", laneColumns.values(&models.Lane{Destination: destination, Kind: kind, Owner: owner, DueAt: now})...)
}

// EndBackoff ends a destination's back-off. It leaves a lease alone.
func (tx *Tx) EndBackoff(destination string, now models.Time) error {
	return tx.exec("UPDATE lanes SET due_at = ? WHERE destination = ? AND lease_id = ''", int64(now), destination)
}

// ExtendLease moves the end of a destination's lease, if it has one.
func (tx *Tx) ExtendLease(destination string, until models.Time) error {
	return tx.exec("UPDATE lanes SET due_at = ? WHERE destination = ? AND lease_id <> ''", int64(until), destination)
}

// ResetFailures forgets a destination's failures.
func (tx *Tx) ResetFailures(destination string) error {
	return tx.exec("UPDATE lanes SET failures = 0, failing_since = 0 WHERE destination = ?", destination)
}

// Lane returns a destination's lane.
func (r *Reader) Lane(destination string) (*models.Lane, error) {
	return find[models.Lane](r, "destination = ?", destination)
}

// HasDueLane reports whether any lane is due.
func (r *Reader) HasDueLane(now models.Time) (bool, error) {
	n, err := r.number("SELECT count(*) FROM (SELECT 1 FROM lanes WHERE due_at <= ? LIMIT 1) AS due", int64(now))
	return n > 0, err
}

// SlotDemands returns a demand for each owner that has a lane, the one that has waited longest first. It steps
// from owner to owner in the index and counts up to limit due lanes of each, so an owner's backlog costs nothing.
func (r *Reader) SlotDemands(now models.Time, limit int) ([]*models.SlotDemand, error) {
	return rows(r, func(d *models.SlotDemand) []any { return []any{&d.Owner, &d.Leased, &d.Due} }, `
		WITH RECURSIVE owners (name) AS (
			SELECT min(owner) FROM lanes
			UNION ALL SELECT (SELECT min(owner) FROM lanes WHERE owner > name) FROM owners WHERE name IS NOT NULL)
		SELECT name, (SELECT count(*) FROM lanes WHERE owner = name AND lease_id <> '' AND due_at > ?),
			(SELECT count(*) FROM (SELECT 1 FROM lanes WHERE owner = name AND due_at <= ? ORDER BY due_at LIMIT ?) AS due)
		FROM owners WHERE name IS NOT NULL ORDER BY (SELECT min(due_at) FROM lanes WHERE owner = name)`, int64(now), int64(now), limit)
}

// TakeDueLanes returns an owner's lanes that are due, those that have waited longest first, for a write that will lease them.
func (tx *Tx) TakeDueLanes(owner string, now models.Time, limit int) ([]*models.Lane, error) {
	return laneColumns.where(&tx.Reader, "owner = ? AND due_at <= ? ORDER BY due_at LIMIT ?"+tx.store.dialect.skipLocked(), owner, int64(now), limit)
}

// SaveLane replaces a lane.
func (tx *Tx) SaveLane(lane *models.Lane) error { return tx.db().Save(lane).Error }

// CloseLane removes a destination's lane. What is still pending waits until it is opened again.
func (tx *Tx) CloseLane(destination string) error {
	return tx.exec("DELETE FROM lanes WHERE destination = ?", destination)
}

// LatestDelivery returns a destination's newest delivery.
func (r *Reader) LatestDelivery(destination string) (*models.Delivery, error) {
	return first(all[models.Delivery](r.db().Where("destination = ?", destination).Order("seq DESC").Limit(1)))
}

// PushConfigs returns a task's push configurations, oldest first.
func (r *Reader) PushConfigs(taskID string) ([]*models.PushConfig, error) {
	return pushConfigColumns.where(r, "task_id = ? ORDER BY destination", taskID)
}

// PushConfig returns the configuration that is a destination of the delivery queue.
func (r *Reader) PushConfig(destination string) (*models.PushConfig, error) {
	return first(pushConfigColumns.where(r, "destination = ?", destination))
}

// SavePushConfig adds or replaces a configuration, and marks its task as pushed.
func (tx *Tx) SavePushConfig(task *models.Task, c *models.PushConfig) error {
	if err := tx.db().Save(c).Error; err != nil || task.Pushed {
		return err
	}
	task.Pushed = true
	return tx.exec("UPDATE tasks SET pushed = ? WHERE seq = ?", true, task.Seq)
}

// DeletePushConfig removes a configuration.
func (tx *Tx) DeletePushConfig(c *models.PushConfig) error {
	return tx.exec("DELETE FROM push_configs WHERE destination = ?", c.Destination)
}
