package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parley/models"
	"parley/models/internal/core"
)

// AppliedSchedule is a schedule that an applied input adds, removes or takes over.
type AppliedSchedule struct {
	// Schedule has no parts. In a dry run, the id of a new one is not the one that it will get.
	Schedule *models.Schedule `json:"schedule"`
	Change   ScheduleChange   `json:"change"`
}

// ScheduleChange is what an applied input does to a schedule.
type ScheduleChange string

// The changes.
const (
	ScheduleAdded   ScheduleChange = "added"
	ScheduleRemoved ScheduleChange = "removed"
	// ScheduleTakenOver is a schedule that another key applied before. It now runs for as long as this one works.
	ScheduleTakenOver ScheduleChange = "taken-over"
)

// scheduleStep is one change to the stored schedules.
type scheduleStep struct {
	change   ScheduleChange
	schedule *models.Schedule
}

// planApplySchedules compares an input's schedules with those that earlier files left, adds the differences to applied, and returns
// their writes. steps are the changes to the input's identities. An input without a list of schedules changes none.
func (h *Hub) planApplySchedules(ctx context.Context, actor models.Actor, input ApplyInput, steps []*applyStep, applied *Applied) ([]applyWrite, error) {
	if input.Schedules == nil {
		return nil, nil
	}
	stored, err := h.core.Read(ctx).FileSchedules()
	if err != nil {
		return nil, err
	}
	plan := schedulesPlan{
		hub: h, actor: actor, setsRules: input.Rules != nil, identities: map[string]*applyStep{}, stored: map[string]*models.Schedule{},
		listed: map[string]bool{}, named: map[string]bool{}, growth: map[string]int{},
	}
	for _, step := range steps {
		plan.identities[step.wanted.Handle] = step
	}
	for _, identity := range applied.Results {
		plan.named[identity.Handle] = true
	}
	for _, s := range stored {
		plan.stored[s.FileDigest] = s
	}
	for n, in := range input.Schedules {
		if err := plan.list(ctx, in); err != nil {
			return nil, atEntry(err, fmt.Sprintf("/schedules/%d", n))
		}
	}
	var changes []scheduleStep // removals come first, to make room
	for _, s := range stored {
		if plan.named[s.Identity] && !plan.listed[s.FileDigest] {
			changes = append(changes, scheduleStep{ScheduleRemoved, s})
			plan.growth[s.Identity]--
		} else if !plan.named[s.Identity] && checkNotRetired(h.core.Read(ctx), s.Identity) == nil { // no file can name a retired one
			applied.UnlistedSchedules = append(applied.UnlistedSchedules, s.Identity)
		}
	}
	applied.UnlistedSchedules = slices.Compact(slices.Sorted(slices.Values(applied.UnlistedSchedules)))
	changes = append(changes, plan.changes...)
	for _, step := range changes {
		outline := *step.schedule
		outline.Parts = nil
		applied.Schedules = append(applied.Schedules, AppliedSchedule{&outline, step.change})
	}
	var writes []applyWrite
	for batch := range slices.Chunk(changes, batchRows) {
		writes = append(writes, applyWrite{len(batch), func(w *core.Write) error { return saveScheduleSteps(w, batch) }})
	}
	return writes, plan.checkCounts(ctx)
}

// atEntry moves a refusal to the entry of a list that it is about, also if it names no field.
func atEntry(err error, pointer string) error {
	if refusal, ok := errors.AsType[*models.Error](err); ok && len(refusal.Faults) == 0 && refusal.Code != models.Unauthenticated && refusal.Code != models.Unavailable {
		return &models.Error{Code: refusal.Code, Faults: []models.Fault{{Pointer: pointer, Detail: refusal.Detail}}}
	}
	return models.Rebase(err, "", pointer)
}

// schedulesPlan gathers what an input's list of schedules would change.
type schedulesPlan struct {
	hub   *Hub
	actor models.Actor
	// setsRules says that the input has a list of rules, so the stored ones cannot tell whether a run would be denied.
	setsRules bool
	// identities are the input's changes of identities, by handle.
	identities map[string]*applyStep
	// stored and listed are by FileDigest.
	stored map[string]*models.Schedule
	listed map[string]bool
	// named has each identity that the input names, and growth how many more schedules it would have.
	named   map[string]bool
	growth  map[string]int
	changes []scheduleStep
}

// list checks one entry, and notes what it changes.
func (p *schedulesPlan) list(ctx context.Context, in models.FileSchedule) (err error) {
	h := p.hub
	if in.Identity, err = h.ParseHandle("/identity", in.Identity); err != nil {
		return err
	}
	if in.ScheduleInput, err = in.Checked(h.MailDomain(), h.Limits(), h.Now()); err != nil {
		return err
	}
	if err := checkNotRetired(h.core.Read(ctx), in.Identity, in.To); err != nil {
		return err
	}
	digest := models.Digest(in)
	if p.listed[digest] {
		return models.Invalid("", "is the same as an earlier schedule")
	}
	p.listed[digest], p.named[in.Identity] = true, true
	if s := p.stored[digest]; s != nil {
		if !s.IsMadeBy(p.actor) {
			s.SetMaker(p.actor)
			p.changes = append(p.changes, scheduleStep{ScheduleTakenOver, s})
		}
		return nil
	}
	s := models.NewSchedule(models.NewID("sch", h.Now()), in.Identity, in.ScheduleInput, p.actor, h.Now())
	s.FromFile, s.FileDigest = true, digest
	p.changes = append(p.changes, scheduleStep{ScheduleAdded, s})
	p.growth[in.Identity]++
	return p.try(ctx, s)
}

// try reports why a run would be refused once its two sides are as the input has them. A pause is no reason: it ends.
func (p *schedulesPlan) try(ctx context.Context, s *models.Schedule) error {
	send, err := p.hub.planRun(ctx, s, s.NextAt)
	if err != nil {
		return atScheduleField(err)
	}
	return p.hub.core.DryRun(ctx, p.actor, func(w *core.Write) error {
		for _, handle := range slices.Compact([]string{s.Identity, s.To}) {
			if step := p.identities[handle]; step != nil {
				if err := step.save(w); err != nil {
					return err
				}
			}
		}
		if sender, err := w.Identity(s.Identity); err != nil {
			return err
		} else if sender != nil && sender.Paused {
			resumed := *sender
			resumed.Paused = false
			if err := w.SaveIdentity(&resumed); err != nil {
				return err
			}
		}
		return tryRun(w, s, send, !p.setsRules)
	})
}

func (p *schedulesPlan) checkCounts(ctx context.Context) error {
	for identity, growth := range p.growth {
		if growth <= 0 {
			continue
		}
		count, err := p.hub.core.Read(ctx).CountSchedules(identity)
		if err != nil {
			return err
		}
		if err := p.hub.Limits().CheckSchedules(identity, int(count)+growth); err != nil {
			return models.Rebase(err, "", "/schedules")
		}
	}
	return nil
}

// saveScheduleSteps makes those of the changes that no other copy of the file has made meanwhile.
func saveScheduleSteps(w *core.Write, steps []scheduleStep) error {
	for _, step := range steps {
		stored, err := w.FileSchedule(step.schedule.Identity, step.schedule.FileDigest)
		switch {
		case err != nil:
		case step.change == ScheduleAdded && stored == nil:
			err = addSchedule(w, step.schedule)
		case step.change == ScheduleRemoved && stored != nil:
			err = removeSchedule(w, stored)
		case step.change == ScheduleTakenOver && stored != nil:
			stored.SetMaker(w.Actor)
			auditSchedule(w, models.AuditScheduleTakenOver, stored)
			err = w.SaveSchedule(stored)
		}
		if err != nil {
			return err
		}
	}
	return nil
}
