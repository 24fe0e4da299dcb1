package hub

import (
	"context"
	"errors"

	"parley/models"
	"parley/models/internal/core"
)

// runDueSchedules sends the task of each schedule that is due.
func (h *Hub) runDueSchedules(ctx context.Context) error {
	for {
		runs, err := h.planDueRuns(ctx)
		if err != nil || len(runs) == 0 {
			return err
		}
		err = h.core.WriteAsHubFor(ctx, "schedules", func(w *core.Write) error {
			_, err := changeBatch(w, runs, h.runSchedule)
			return err
		})
		if err != nil {
			return err
		}
	}
}

// plannedRun is the send of one due time, or why the schedule's message is no longer valid.
type plannedRun struct {
	scheduleID string
	dueAt      models.Time
	send       operation
	invalid    error
}

// planDueRuns plans the runs of one write.
func (h *Hub) planDueRuns(ctx context.Context) (runs []plannedRun, err error) {
	r, now := h.core.Read(ctx), h.Now()
	ids, err := r.DueSchedules(now, batchRows)
	if err != nil {
		return nil, err
	}
	for size := 0; len(ids) > 0 && size < batchBytes; ids = ids[1:] {
		s, err := r.AnySchedule(ids[0])
		if err != nil {
			return nil, err
		}
		if s == nil || s.NextAt == 0 || s.NextAt > now { // it was removed, paused or run meanwhile
			continue
		}
		send, invalid := h.planRun(ctx, s, s.NextAt)
		if invalid == nil {
			size += send.message().record.Size()
		}
		runs = append(runs, plannedRun{s.ID, s.NextAt, send, invalid})
	}
	return runs, nil
}

func (h *Hub) planRun(ctx context.Context, s *models.Schedule, due models.Time) (messageOperation, error) {
	in, err := s.SendAt(due)
	if err != nil {
		return nil, err
	}
	return h.planSend(ctx, in, false)
}

// runSchedule makes a run and moves its schedule on, in one write. The next due
// time is the first after now, so one run stands for all that were missed.
func (h *Hub) runSchedule(w *core.Write, planned plannedRun) error {
	s, err := w.ScheduleOutline(planned.scheduleID)
	if err != nil || s == nil || s.NextAt != planned.dueAt { // another hub has made this run, or the schedule has changed
		return err
	}
	run := &models.ScheduleRun{ScheduleID: s.ID, DueAt: s.NextAt, RanAt: w.Now}
	refusal, err := h.attempt(w, func() error { return sendRun(w, s, planned, run) })
	if err != nil {
		return err
	}
	if refusal != "" {
		run.Outcome, run.Reason = models.RunRefused, refusal
	}
	if s.NextAt, s.LastRefusal = s.NextAfter(max(w.Now, run.DueAt)), ""; run.Outcome == models.RunRefused {
		s.LastRefusal = run.Reason
	}
	if run.TaskID != "" {
		s.LastTaskID = run.TaskID
	}
	if err := w.AddScheduleRun(run); err != nil {
		return err
	}
	return w.SaveSchedule(s)
}

// sendRun sends a run's task unless it would overlap, and notes the outcome in run.
func sendRun(w *core.Write, s *models.Schedule, planned plannedRun, run *models.ScheduleRun) error {
	if planned.invalid != nil {
		return atScheduleField(planned.invalid)
	}
	maker, err := asMaker(w, s)
	if err != nil {
		return err
	}
	if s.Overlap == models.OverlapSkip && s.LastTaskID != "" {
		previous, err := w.AnyTask(s.LastTaskID)
		if err != nil {
			return err
		}
		if previous != nil && !previous.State.Final() {
			run.Outcome, run.Reason = models.RunSkipped, "the previous run's task had not finished"
			return nil
		}
	}
	result, err := submit(maker, planned.send)
	if err != nil {
		return atScheduleField(err)
	}
	if run.Outcome, run.TaskID = models.RunSent, result.task.ID; result.isDenied() {
		run.Outcome, run.Reason = models.RunRefused, result.approval.Reason
	}
	return nil
}

// asMaker returns the write as the schedule's maker, with the rights that they have now.
func asMaker(w *core.Write, s *models.Schedule) (*core.Write, error) {
	maker, err := w.As(s.Maker(), "")
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		if s.AccountID != "" {
			return nil, models.Errorf(refusal.Code, "the account of its maker, %s, is disabled or was removed", s.CreatedBy)
		}
		return nil, models.Errorf(refusal.Code, "its maker, %s, no longer works: %s", s.CreatedBy, refusal.Message())
	}
	if err != nil {
		return nil, err
	}
	if _, err := maker.Actor.Acting(models.PermSend); err != nil {
		return nil, models.Errorf(models.Forbidden, "its maker, %s, may no longer send as %s", s.CreatedBy, s.Identity)
	}
	return maker, nil
}
