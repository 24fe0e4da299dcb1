package hub

import (
	"cmp"
	"context"
	"errors"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// AddSchedule makes a schedule of the identity that acts, if its message could be sent now.
func (h *Hub) AddSchedule(ctx context.Context, actor models.Actor, in models.ScheduleInput) (*models.Schedule, error) {
	if _, err := actor.ScheduleScope(models.PermSend); err != nil {
		return nil, err
	}
	op, err := h.planSchedule(ctx, models.NewID("sch", h.Now()), in)
	if err != nil {
		return nil, err
	}
	if _, err := h.perform(ctx, actor, op); err != nil {
		return nil, err
	}
	s, err := h.core.Read(ctx).AnySchedule(op.id)
	if err == nil && s == nil {
		return nil, models.Errorf(models.NotFound, "the schedule that this request made has been removed since")
	}
	return s, err
}

// Schedules lists the schedules that the actor can see, newest first and without their parts.
func (h *Hub) Schedules(ctx context.Context, actor models.Actor, paging models.Paging) (models.Page[*models.Schedule], error) {
	scope, err := actor.ScheduleScope(models.PermRead)
	if err != nil {
		return models.Page[*models.Schedule]{}, err
	}
	r := h.core.Read(ctx)
	page, err := r.Schedules(scope, paging)
	for _, s := range page.Items {
		if s.Paused {
			err := checkNotRetired(r, s.Identity, s.To)
			if _, s.Stopped = errors.AsType[*models.Error](err); err != nil && !s.Stopped {
				return page, err
			}
		}
	}
	return page, err
}

// ScheduleHistory is a schedule with its latest runs, newest first.
type ScheduleHistory struct {
	Schedule *models.Schedule      `json:"schedule"`
	Runs     []*models.ScheduleRun `json:"runs"`
	// NoResume is the refusal that resuming it would get because one of its sides is retired, or nil.
	NoResume error `json:"-"`
}

// Schedule returns a schedule that the actor can see.
func (h *Hub) Schedule(ctx context.Context, actor models.Actor, id string) (*ScheduleHistory, error) {
	size, err := h.core.Read(ctx).ScheduleSize(id)
	if err != nil {
		return nil, err
	}
	if err := h.reserve(ctx, actor, size); err != nil {
		return nil, err
	}
	s, err := findSchedule(h.core.Read(ctx), actor, id)
	if err != nil {
		return nil, err
	}
	runs, err := h.core.Read(ctx).ScheduleRuns(id)
	return &ScheduleHistory{s, runs, checkNotRetired(h.core.Read(ctx), s.Identity, s.To)}, err
}

func findSchedule(r *store.Reader, actor models.Actor, id string) (*models.Schedule, error) {
	scope, err := actor.ScheduleScope(models.PermRead)
	if err != nil {
		return nil, err
	}
	s, err := r.Schedule(scope, id)
	if err == nil && s == nil {
		return nil, models.Errorf(models.NotFound, "this schedule does not exist, or has been removed")
	}
	return s, err
}

// UpdateSchedule pauses or resumes a schedule. What came due while it was paused does not run.
func (h *Hub) UpdateSchedule(ctx context.Context, actor models.Actor, id string, patch models.SchedulePatch) (*models.Schedule, error) {
	action := models.AuditScheduleResumed
	if patch.Paused {
		action = models.AuditSchedulePaused
	}
	err := h.changeSchedule(ctx, actor, id, action, func(w *core.Write, s *models.Schedule) error {
		if s.Paused == patch.Paused {
			return nil
		}
		if s.Paused, s.NextAt = patch.Paused, 0; !s.Paused {
			if err := checkNotRetired(&w.Reader, s.Identity, s.To); err != nil {
				return err
			}
			s.NextAt = s.NextAfter(w.Now)
		}
		auditSchedule(w, action, s)
		return w.SaveSchedule(s)
	})
	if err != nil {
		return nil, err
	}
	return findSchedule(h.core.Read(ctx), actor, id)
}

// RemoveSchedule deletes a schedule and its history. The tasks that it sent go on.
func (h *Hub) RemoveSchedule(ctx context.Context, actor models.Actor, id string) error {
	return h.changeSchedule(ctx, actor, id, models.AuditScheduleRemoved, removeSchedule)
}

func removeSchedule(w *core.Write, s *models.Schedule) error {
	auditSchedule(w, models.AuditScheduleRemoved, s)
	return w.DeleteSchedule(s.ID)
}

// changeSchedule runs change once for an actor who may change the schedule.
func (h *Hub) changeSchedule(ctx context.Context, actor models.Actor, id string, action models.AuditAction, change func(*core.Write, *models.Schedule) error) error {
	return h.core.Write(ctx, actor, func(w *core.Write) error {
		return core.Once(w, w.ScopeOf("schedule change", string(action)+" "+models.Hash(id)), func() error {
			s, err := findSchedule(&w.Reader, w.Actor, id)
			if err != nil {
				return err
			}
			if err := w.Actor.MayChangeSchedule(s); err != nil {
				return err
			}
			return change(w, s)
		})
	})
}

func auditSchedule(w *core.Write, action models.AuditAction, s *models.Schedule) {
	w.Audit(models.AuditEntry{Action: action, Identity: s.Identity, Target: s.To, Detail: s.ID + ": " + s.Cron + " in " + s.TimeZone})
}

// scheduleOperation makes a schedule. It is never held: each of its runs meets the gate.
type scheduleOperation struct {
	id string
	in models.ScheduleInput
	// trial is the send of a run, which is tried and undone.
	trial operation

	// schedule is made in the write.
	schedule *models.Schedule
}

func (h *Hub) planSchedule(ctx context.Context, id string, in models.ScheduleInput) (op *scheduleOperation, err error) {
	op = &scheduleOperation{id: id}
	if op.in, err = in.Checked(h.MailDomain(), h.Limits(), h.Now()); err != nil {
		return nil, err
	}
	op.trial, err = h.planRun(ctx, &models.Schedule{ID: id, ScheduleInput: op.in}, h.Now())
	return op, atScheduleField(err)
}

// atScheduleField moves the faults of a run's send to the fields of its schedule.
func atScheduleField(err error) error {
	return models.Rebase(models.Rebase(err, "/message/metadata/"+models.SkillKey, "/skill"), "/message", "")
}

func (op *scheduleOperation) authorize(w *core.Write) error {
	if _, err := w.Actor.ScheduleScope(models.PermSend); err != nil {
		return err
	}
	identity, err := w.Actor.Acting(models.PermSend)
	op.schedule = models.NewSchedule(op.id, identity, op.in, w.Actor, w.Now)
	return err
}

func (op *scheduleOperation) scope(w *core.Write) core.IdempotencyScope {
	return w.ScopeOf("schedule", models.FileSchedule{Identity: op.schedule.Identity, ScheduleInput: op.in})
}

func (op *scheduleOperation) findRepeat(w *core.Write) (*outcome, error) {
	return findKeyedRepeat(w, op.scope(w), nil, &op.id)
}

func (op *scheduleOperation) propose(w *core.Write) (proposal, error) {
	return proposal{exempt: true}, tryRun(w, op.schedule, op.trial, true)
}

// tryRun reports why a run of the schedule would be refused now, and changes nothing. A rule's denial counts only with byRules.
func tryRun(w *core.Write, s *models.Schedule, send operation, byRules bool) error {
	err := w.Attempt(func() error {
		maker, err := asMaker(w, s)
		if err != nil {
			return err
		}
		result, err := submit(maker, send)
		if err == nil && byRules && result.isDenied() {
			return models.Errorf(models.Forbidden, "its message would be denied: %s", result.approval.Reason)
		}
		return cmp.Or(err, errTrial)
	})
	if errors.Is(err, errTrial) {
		return nil
	}
	return atScheduleField(err)
}

func (op *scheduleOperation) apply(w *core.Write) error {
	if err := addSchedule(w, op.schedule); err != nil {
		return err
	}
	return w.SaveReceipt(op.scope(w), op.id)
}

func addSchedule(w *core.Write, s *models.Schedule) error {
	count, err := w.CountSchedules(s.Identity)
	if err := cmp.Or(err, w.Core.Limits().CheckSchedules(s.Identity, int(count)+1)); err != nil {
		return err
	}
	auditSchedule(w, models.AuditScheduleCreated, s)
	return w.AddSchedule(s)
}

func (op *scheduleOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	return &Rehearsal{Sender: op.schedule.Identity, Target: op.in.To, Intent: "schedule", Skill: op.in.Skill, Parts: op.in.Parts}, nil
}
