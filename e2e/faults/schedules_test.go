//go:build unix

package faults

import (
	"context"
	"fmt"
	"net/http"
	"time"

	"parley/e2e/harness"
	"parley/models"
)

// scheduledText begins the text of each schedule.
const scheduledText = "Scheduled work"

// addSchedules makes one schedule with each key. Each is due every minute of a month that is half a year away, so the clock never
// brings it due. The test does, by moving its next_at back to a minute of the last such month, which is how a hub finds it after downtime.
func (r *trial) addSchedules(keys ...string) {
	now := time.Now().UTC()
	month := time.Date(now.Year(), now.Month()-6, 1, 0, 0, 0, 0, time.UTC)
	for n, key := range keys {
		text := fmt.Sprint(scheduledText, " ", n)
		in := models.ScheduleInput{To: worker, Cron: fmt.Sprintf("* * * %d *", month.Month()), TimeZone: "UTC", Overlap: models.OverlapAllow, Parts: []models.Part{models.TextPart(text)}}
		made := harness.Decode[scheduleAnswer](r.hub.Client(key).Do("POST", "/v1/schedules", in).Want(http.StatusCreated))
		r.schedules = append(r.schedules, &dueTime{made.Schedule.ID, text, models.TimeOf(month)})
	}
}

type scheduleAnswer struct {
	Schedule models.Schedule      `json:"schedule"`
	Runs     []models.ScheduleRun `json:"runs"`
}

// bringSchedulesDue gives each schedule its next due time, unless it is still due. It returns the number of runs before that.
func (r *trial) bringSchedulesDue() (runs int) {
	tx, err := r.db.BeginTx(r.t.Context(), nil)
	must(r.t, err)
	for _, s := range r.schedules {
		result, err := tx.ExecContext(r.t.Context(), "UPDATE schedules SET next_at = $1 WHERE id = $2 AND next_at > $3", int64(s.At), s.Schedule, int64(models.TimeOf(time.Now())))
		must(r.t, err)
		moved, err := result.RowsAffected()
		if must(r.t, err); moved == 1 {
			r.note(fact{Due: new(*s)})
			s.At = s.At.Add(time.Minute)
		}
	}
	must(r.t, tx.QueryRowContext(r.t.Context(), countRuns).Scan(&runs))
	must(r.t, tx.Commit())
	return runs
}

const (
	scheduledTasks = " FROM tasks WHERE preview LIKE '" + scheduledText + "%'"
	countRuns      = "SELECT count(*)" + scheduledTasks
	noneDue        = "NOT EXISTS (SELECT 1 FROM schedules WHERE next_at <= $1)"
)

// awaitMoreRuns returns as soon as the hub has stored the task of one more run, or has none to make.
func (r *trial) awaitMoreRuns(before int) {
	r.awaitTrue(r.t.Context(), time.Millisecond, fmt.Sprintf("%s OR (%s) > %d", noneDue, countRuns, before))
}

// awaitScheduledRuns lets the last runs be made and done, and then notes the tasks that the hub lists for them.
func (r *trial) awaitScheduledRuns(c *caller) {
	r.awaitTrue(c.ctx, 20*time.Millisecond, noneDue+" AND NOT EXISTS (SELECT 1"+scheduledTasks+" AND state NOT IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_REJECTED'))")
	for _, s := range r.schedules {
		var got scheduleAnswer
		c.read("schedule", c.call("GET", "/v1/schedules/"+s.Schedule, "", nil), &got)
		for _, run := range got.Runs {
			c.note(fact{Message: &message{ID: dueTime{Schedule: s.Schedule, At: run.DueAt}.messageID(), Task: run.TaskID}})
		}
	}
}

// awaitTrue waits for an SQL condition, in which $1 is the present time.
func (r *trial) awaitTrue(ctx context.Context, every time.Duration, condition string) {
	conn, err := r.db.Conn(r.t.Context())
	must(r.t, err)
	defer conn.Close()
	await(ctx, every, func() (holds bool) {
		must(r.t, conn.QueryRowContext(r.t.Context(), "SELECT "+condition, int64(models.TimeOf(time.Now()))).Scan(&holds))
		return holds
	})
}
