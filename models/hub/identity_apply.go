package hub

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// ApplyInput lists identities as they should be.
type ApplyInput struct {
	Identities []IdentityInput `json:"identities"`
	// Rules, if given, take the place of those that earlier files gave the identities which the input names.
	Rules []models.RuleInput `json:"rules,omitzero"`
	// Schedules, if given, do the same.
	Schedules []models.FileSchedule `json:"schedules,omitzero"`
	// DryRun works out the result and keeps nothing.
	DryRun bool `json:"-"`
}

// Applied is what ApplyIdentities did or, in a dry run, would do.
type Applied struct {
	DryRun bool `json:"dryRun"`
	// Results are in the order of the input.
	Results []AppliedIdentity `json:"results"`
	// Unlisted are the hub's other identities, which were left alone.
	Unlisted []string `json:"unlisted"`
	// Rules are those that were added or removed, or that wait for an admin.
	Rules []AppliedRule `json:"rules,omitempty"`
	// Schedules are those that changed.
	Schedules []AppliedSchedule `json:"schedules,omitempty"`
	// UnlistedSchedules are the identities that the input does not name, and whose schedules from earlier files therefore go on.
	UnlistedSchedules []string `json:"unlistedSchedules,omitempty"`
}

// AppliedIdentity is what became of one identity.
type AppliedIdentity struct {
	Handle  string       `json:"handle"`
	Outcome ApplyOutcome `json:"outcome"`
	// Changes of a new identity are its differences from the defaults.
	Changes models.Changes `json:"changes"`
	// Warnings are what the author of the list may not expect.
	Warnings []string `json:"warnings"`
}

// ApplyOutcome says whether an identity had to change.
type ApplyOutcome string

// The outcomes.
const (
	ApplyCreated   ApplyOutcome = "created"
	ApplyChanged   ApplyOutcome = "changed"
	ApplyUnchanged ApplyOutcome = "unchanged"
)

const (
	// applyAtOnce is the most identities that change in one write, and so all of them or none.
	applyAtOnce = 2000
	// applyBatch is how many change in each write when there are more, so that other writes get their turn.
	applyBatch = 200
)

// ApplyIdentities makes the listed identities match the input. A setting that is left out goes back to its
// default; only a pause, which is how a person stops an agent at once, stays. It takes an admin.
//
// The whole input is checked and compared before anything is written. If it is cut short between
// batches, applying it again does the rest.
func (h *Hub) ApplyIdentities(ctx context.Context, actor models.Actor, in ApplyInput) (*Applied, error) {
	if in.DryRun {
		actor.IdempotencyKey = ""
	}
	run := &applyRun{core: h.core, actor: actor, scope: core.ScopeOf(actor, "apply", in)}
	if err := run.write(ctx, func(*core.Write) error { return nil }); err != nil || run.earlier != nil {
		return run.earlier, err
	}
	wanted, err := h.wantedIdentities(in.Identities)
	if err != nil {
		return nil, err
	}
	applied, steps, err := h.planApply(ctx, in, wanted)
	if err != nil {
		return nil, err
	}
	ruleWrites, err := h.planApplyRules(ctx, in.Rules, wanted, applied)
	if err != nil {
		return nil, err
	}
	scheduleWrites, err := h.planApplySchedules(ctx, actor, in, steps, applied)
	if err != nil || in.DryRun {
		return applied, err
	}
	size := applyAtOnce
	if len(steps) > applyAtOnce {
		size = applyBatch
	}
	var writes []applyWrite
	for batch := range slices.Chunk(steps, size) {
		writes = append(writes, applyWrite{len(batch), func(w *core.Write) error { return saveSteps(w, batch) }})
	}
	return run.writeAll(ctx, slices.Concat(writes, ruleWrites, scheduleWrites), applied)
}

// applyWrite is one write of an input, which makes that many changes.
type applyWrite struct {
	changes int
	save    func(*core.Write) error
}

// writeAll makes the writes in turn, and keeps the result with the last.
func (r *applyRun) writeAll(ctx context.Context, writes []applyWrite, applied *Applied) (*Applied, error) {
	if len(writes) == 0 {
		writes = []applyWrite{{save: func(*core.Write) error { return nil }}}
	}
	done, all := 0, 0
	for _, write := range writes {
		all += write.changes
	}
	for n, write := range writes {
		err := r.write(ctx, func(w *core.Write) error {
			if err := write.save(w); err != nil || n < len(writes)-1 {
				return err
			}
			return w.SaveReceipt(r.scope, applied)
		})
		if err != nil {
			return nil, partlyApplied(err, done, all)
		}
		if done += write.changes; r.earlier != nil {
			return r.earlier, nil
		}
	}
	return applied, nil
}

func saveSteps(w *core.Write, steps []*applyStep) error {
	for _, step := range steps {
		if err := step.save(w); err != nil {
			return err
		}
	}
	return nil
}

// partlyApplied adds to a refusal how far the work had come.
func partlyApplied(err error, done, all int) error {
	if refusal, ok := errors.AsType[*models.Error](err); ok && done > 0 {
		return models.Errorf(refusal.Code, "%s; %d of the %d changes were made before that", refusal.Message(), done, all).Because(models.ReasonPartlyApplied)
	}
	return err
}

// applyRun is the writes of one call of ApplyIdentities.
type applyRun struct {
	core  *core.Core
	actor models.Actor
	scope core.IdempotencyScope
	// earlier is the result of another copy of the request, once a write has found that one has finished.
	earlier *Applied
}

// write runs fn if the actor may still apply identities, and no copy of the request has finished.
func (r *applyRun) write(ctx context.Context, fn func(*core.Write) error) error {
	return r.core.AdminWrite(ctx, r.actor, func(w *core.Write) error {
		if !w.Actor.Confirms() {
			return models.Errorf(models.Forbidden, "applying identities needs an admin's own confirmation")
		}
		if found, err := w.FindReceipt(r.scope, &r.earlier); found || err != nil {
			return err
		}
		return fn(w)
	})
}

// planApply works out the result, and returns the steps that have something to write.
func (h *Hub) planApply(ctx context.Context, in ApplyInput, wanted []*models.Identity) (applied *Applied, steps []*applyStep, err error) {
	stored, err := h.core.Read(ctx).Identities(store.Admins)
	if err != nil {
		return nil, nil, err
	}
	applied = &Applied{DryRun: in.DryRun, Results: make([]AppliedIdentity, len(wanted))}
	listed, existing := map[string]bool{}, map[string]*models.Identity{}
	for _, identity := range wanted {
		listed[identity.Handle] = true
	}
	for _, identity := range stored {
		existing[identity.Handle] = identity
		if !listed[identity.Handle] && identity.RetiredAt == 0 {
			applied.Unlisted = append(applied.Unlisted, identity.Handle)
		}
	}
	for n, identity := range wanted {
		if before := existing[identity.Handle]; before != nil && before.RetiredAt != 0 {
			return nil, nil, before.CheckNotRetiredAt(fmt.Sprintf("/identities/%d/handle", n))
		}
		step := &applyStep{wanted: identity, namesPause: in.Identities[n].Paused != nil, result: &applied.Results[n]}
		for _, handle := range identity.Whitelist {
			if !listed[handle] && existing[handle] == nil {
				step.warnings = append(step.warnings, "its whitelist names "+handle+", and no identity has that handle")
			}
		}
		step.compareWith(existing[identity.Handle])
		if step.result.Outcome != ApplyUnchanged || !step.before.AdminLimits.Equal(identity.AdminLimits) {
			steps = append(steps, step)
		}
	}
	return applied, steps, nil
}

// wantedIdentities builds each identity from the defaults, and reports the faults of all of them together.
func (h *Hub) wantedIdentities(inputs []IdentityInput) ([]*models.Identity, error) {
	var wanted []*models.Identity
	refusal, seen, now := &models.Error{}, map[string]bool{}, h.Now()
	for n, in := range inputs {
		identity, err := newIdentity(h.core, now, in)
		if err == nil && seen[identity.Handle] {
			err = models.Invalid("/handle", "%s is listed twice", identity.Handle)
		}
		if fault, ok := errors.AsType[*models.Error](models.Rebase(err, "", fmt.Sprintf("/identities/%d", n))); ok && len(fault.Faults) > 0 {
			refusal.Code, refusal.Faults = fault.Code, append(refusal.Faults, fault.Faults...)
			continue
		}
		if err != nil {
			return nil, err
		}
		seen[identity.Handle] = true
		wanted = append(wanted, identity)
	}
	if len(refusal.Faults) > 0 {
		return nil, refusal
	}
	return wanted, nil
}

// applyStep makes one identity as it is wanted.
type applyStep struct {
	wanted *models.Identity
	// namesPause says that the input gives "paused". Otherwise a pause stays.
	namesPause bool
	// warnings are those that do not depend on the stored identity.
	warnings []string

	// before is the stored identity that result was worked out from, or nil if there was none.
	before *models.Identity
	result *AppliedIdentity
}

func (s *applyStep) compareWith(before *models.Identity) {
	s.before, *s.result = before, AppliedIdentity{Handle: s.wanted.Handle, Outcome: ApplyCreated, Warnings: s.warnings}
	if !s.namesPause {
		if s.wanted.Paused = before != nil && before.Paused; s.wanted.Paused {
			s.result.Warnings = append([]string{"stays paused; paused: false resumes it"}, s.warnings...)
		}
	}
	if before == nil {
		defaults := models.DefaultSettings(s.wanted.Handle)
		s.result.Changes = defaults.ChangesTo(s.wanted.Settings)
		return
	}
	s.result.Outcome, s.result.Changes = ApplyChanged, before.ChangesTo(s.wanted.Settings)
	if len(s.result.Changes) == 0 {
		s.result.Outcome = ApplyUnchanged
	}
}

// save writes the identity. It compares again if the stored one has changed since the plan was made.
func (s *applyStep) save(w *core.Write) error {
	stored, err := w.Identity(s.wanted.Handle)
	if err != nil {
		return err
	}
	if stored != nil && (s.before == nil || stored.Revision != s.before.Revision) {
		s.compareWith(stored)
	}
	if stored == nil {
		s.wanted.CreatedAt, s.wanted.ChangedAt = w.Now, w.Now
		return saveIdentity(w, s.wanted, models.AuditIdentityCreated, s.result.Changes)
	}
	if err := stored.CheckNotRetired(); err != nil {
		return err
	}
	if s.result.Outcome == ApplyUnchanged {
		return saveAdminLimits(w, stored, s.wanted.AdminLimits)
	}
	after := *stored
	after.Settings, after.AdminLimits, after.Revision, after.ChangedAt = s.wanted.Settings, s.wanted.AdminLimits, stored.Revision+1, w.Now
	return saveIdentity(w, &after, models.AuditIdentityChanged, s.result.Changes)
}
