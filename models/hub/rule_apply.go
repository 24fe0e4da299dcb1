package hub

import (
	"context"
	"fmt"
	"maps"
	"slices"

	"parley/models"
	"parley/models/internal/core"
)

// AppliedRule is a rule that an applied input adds or removes.
type AppliedRule struct {
	Rule    models.RuleInput `json:"rule"`
	Removed bool             `json:"removed"`
	// NeedsApproval says that the change lets more through, so an admin decides on it. Approval is where, except in a dry run.
	NeedsApproval bool             `json:"needsApproval"`
	Approval      *models.Approval `json:"approval,omitzero"`
}

// rulesChange is the changes to one identity's rules that need an admin, or those that do not.
type rulesChange struct {
	in models.RulesInput
	// results are places in the Rules of applied.
	applied *Applied
	results []int
}

// planApplyRules compares an input's rules with those that earlier files left, adds the differences to applied, and returns their writes.
// wanted are the input's identities. An input without a list of rules changes none.
func (h *Hub) planApplyRules(ctx context.Context, inputs []models.RuleInput, wanted []*models.Identity, applied *Applied) ([]applyWrite, error) {
	if inputs == nil {
		return nil, nil
	}
	listed, err := h.wantedRules(ctx, inputs, wanted)
	if err != nil {
		return nil, err
	}
	all, err := h.Rules(ctx, models.Operator())
	if err != nil {
		return nil, err
	}
	stored := map[string][]*models.Rule{}
	for _, rule := range all {
		if rule.FromFile {
			stored[rule.Sender] = append(stored[rule.Sender], rule)
		}
	}
	var writes []applyWrite
	asked := map[string]bool{}
	for _, identity := range slices.Sorted(maps.Keys(listed)) {
		for _, change := range compareRules(listed[identity], stored[identity], applied) {
			writes, asked[models.Digest(change.in)] = append(writes, applyWrite{len(change.results), change.save}), true
		}
	}
	pending, err := h.core.Read(ctx).PendingRuleChanges()
	for _, a := range pending {
		if _, named := listed[a.Sender]; named && a.Action.Rules.FromFile && !asked[models.Digest(a.Action.Rules)] {
			writes = slices.Insert(writes, 0, applyWrite{save: func(w *core.Write) error { return voidEarlierFile(w, a.ID) }})
		}
	}
	return writes, err
}

// voidEarlierFile ends what an earlier file asked of an admin, and this one does not.
func voidEarlierFile(w *core.Write, approvalID string) error {
	a, err := w.Approval(models.Scope{All: true}, approvalID)
	if err != nil || a == nil || a.Status != models.Pending {
		return err
	}
	return endApproval(w, a, models.Void, "a later file has other rules")
}

// wantedRules checks the rules of an input, and returns those that have not expired for each identity that it names.
func (h *Hub) wantedRules(ctx context.Context, inputs []models.RuleInput, wanted []*models.Identity) (map[string][]models.RuleInput, error) {
	listed, identities := map[string][]models.RuleInput{}, map[string]*models.Identity{}
	for _, identity := range wanted {
		listed[identity.Handle], identities[identity.Handle] = nil, identity
	}
	find := func(handle string) (*models.Identity, error) {
		if identity := identities[handle]; identity != nil {
			return identity, nil
		}
		return h.core.Read(ctx).Identity(handle)
	}
	for n, in := range inputs {
		rule, err := in.Checked(h.MailDomain())
		if err == nil {
			err = rule.CheckSides(find)
		}
		if err == nil {
			err = h.Limits().CheckRules(rule.Identity, len(listed[rule.Identity])+1)
		}
		if err != nil {
			return nil, models.Rebase(err, "", fmt.Sprintf("/rules/%d", n))
		}
		rules := listed[rule.Identity]
		if rule.ExpiresAt == 0 || rule.ExpiresAt > h.Now() {
			rules = append(rules, rule)
		}
		listed[rule.Identity] = rules
	}
	return listed, nil
}

// compareRules returns what makes one identity's stored rules the listed ones: first what takes effect at once, then what needs an admin.
func compareRules(listed []models.RuleInput, stored []*models.Rule, applied *Applied) []*rulesChange {
	atOnce := &rulesChange{in: models.RulesInput{FromFile: true}, applied: applied}
	held := new(*atOnce)
	note := func(rule models.RuleInput, removed bool) *models.RulesInput {
		change, opens := atOnce, (rule.Effect == models.EffectAllow) != removed
		if opens {
			change = held
		}
		change.results = append(change.results, len(applied.Rules))
		applied.Rules = append(applied.Rules, AppliedRule{Rule: rule, Removed: removed, NeedsApproval: opens})
		return &change.in
	}
	isListed, isKept := map[string]bool{}, map[string]bool{}
	for _, rule := range listed {
		isListed[models.Digest(rule)] = true
	}
	for _, rule := range stored {
		if digest := models.Digest(rule.Input()); isListed[digest] && rule.Suspended == "" {
			isKept[digest] = true
		} else {
			in := note(rule.Input(), true)
			in.Remove = append(in.Remove, rule.ID)
		}
	}
	for _, rule := range listed {
		if digest := models.Digest(rule); !isKept[digest] {
			in := note(rule, false)
			in.Add, isKept[digest] = append(in.Add, rule), true
		}
	}
	return slices.DeleteFunc([]*rulesChange{atOnce, held}, func(change *rulesChange) bool { return change.results == nil })
}

// save sends the change through the gate. It is known by its content, so applying a file twice asks an admin once.
func (c *rulesChange) save(w *core.Write) error {
	actor := w.Actor
	actor.IdempotencyKey = "" // that is the whole input's
	w, err := w.As(actor, "")
	if err != nil {
		return err
	}
	result, err := submit(w, &rulesOperation{in: c.in})
	for _, n := range c.results {
		if result.approval != nil {
			c.applied.Rules[n].Approval = w.Core.WithURL(result.approval)
		}
	}
	return err
}
