package hub

import (
	"cmp"
	"context"
	"fmt"
	"slices"
	"strings"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// AddRule makes a rule, or returns the same one if it exists. An allow rule that a key asks for is APPROVAL_REQUIRED.
func (h *Hub) AddRule(ctx context.Context, actor models.Actor, in models.RuleInput) (*models.Rule, error) {
	op, err := h.planRules(models.RulesInput{Add: []models.RuleInput{in}})
	if err != nil {
		return nil, models.Rebase(err, "/add/0", "")
	}
	if actor.Kind() == models.ActorKey && actor.IsAdmin() && in.Effect == models.EffectAllow { // no admin is asked for what they have allowed
		if rule, err := h.sameRule(ctx, op.in.Add[0]); rule != nil || err != nil {
			return rule, err
		}
	}
	if _, err := h.perform(ctx, actor, op); err != nil {
		return nil, models.Rebase(err, "/add/0", "")
	}
	if len(op.addedIDs) == 0 { // it is the repeat of a request that an admin approved
		return nil, models.Errorf(models.NotFound, "the rule that this request made has ended since")
	}
	return h.core.Read(ctx).AnyRule(models.Scope{All: true}, op.addedIDs[0])
}

// sameRule returns a rule that counts now and that a checked input would repeat, or nil.
func (h *Hub) sameRule(ctx context.Context, in models.RuleInput) (*models.Rule, error) {
	rules, err := h.rulesOf(ctx, models.Operator(), in.Identity)
	if n := slices.IndexFunc(rules, func(rule *models.Rule) bool { return rule.ByAdmin && rule.Suspended == "" && rule.Is(in) }); n >= 0 {
		return rules[n], err
	}
	return nil, err
}

// RevokeRule ends a rule. Anyone who could decide what it covers may. Ending a deny or ask rule by key is APPROVAL_REQUIRED.
func (h *Hub) RevokeRule(ctx context.Context, actor models.Actor, id string) error {
	_, err := h.perform(ctx, actor, &rulesOperation{in: models.RulesInput{Remove: []string{id}}})
	return err
}

// rulesOperation changes the rules of one identity.
type rulesOperation struct {
	in models.RulesInput
	// author is the admin who approved a key's request, and so answers for the rules that it adds.
	author *models.Account

	// These are found in the write.
	identity string
	removed  []*models.Rule
	addedIDs []string
}

func (h *Hub) planRules(in models.RulesInput) (_ *rulesOperation, err error) {
	in.Add = slices.Clone(in.Add)
	for n, rule := range in.Add {
		if in.Add[n], err = rule.Checked(h.MailDomain()); err != nil {
			return nil, models.Rebase(err, "", fmt.Sprintf("/add/%d", n))
		}
	}
	if len(in.Add)+len(in.Remove) == 0 {
		return nil, models.Errorf(models.InvalidInput, "no rule is added or removed")
	}
	return &rulesOperation{in: in}, nil
}

func (op *rulesOperation) authorize(w *core.Write) error {
	if len(op.in.Add) > 0 {
		op.identity = op.in.Add[0].Identity
	}
	if w.Actor.Kind() != models.ActorPerson {
		return w.Actor.Require(models.PermAdmin)
	}
	op.author = w.Actor.Account
	return nil
}

func (op *rulesOperation) scope(w *core.Write) core.IdempotencyScope {
	return w.ScopeOf("rules", op.in)
}

func (op *rulesOperation) findRepeat(w *core.Write) (*outcome, error) {
	return findKeyedRepeat(w, op.scope(w), nil, &op.addedIDs)
}

func (op *rulesOperation) propose(w *core.Write) (proposal, error) {
	var summary []string
	opens := false
	for n, rule := range op.in.Add {
		if err := op.checkAdd(w, rule); err != nil {
			return proposal{}, models.Rebase(err, "", fmt.Sprintf("/add/%d", n))
		}
		summary, opens = append(summary, "Add: "+rule.Summary()), opens || rule.Effect == models.EffectAllow
	}
	op.removed = nil
	for _, id := range op.in.Remove {
		rule, err := removableRule(w, id)
		if err != nil {
			return proposal{}, err
		}
		op.identity, op.removed = cmp.Or(op.identity, rule.Sender), append(op.removed, rule)
		summary, opens = append(summary, "Remove: "+rule.Summary()), opens || rule.Effect != models.EffectAllow
	}
	if err := op.checkCount(w); err != nil {
		return proposal{}, err
	}
	return proposal{
		ask:    models.Ask{Write: models.WriteRules, Sender: op.identity, Target: op.identity},
		action: models.Action{Rules: &op.in}, summary: models.Shorten(strings.Join(summary, "; "), 300),
		repeatHash: cmp.Or(w.RepeatHash(op.scope(w)), models.Digest(op.in)), digest: op.scope(w).Digest,
		needsAdmin: opens && w.Actor.Kind() != models.ActorPerson,
	}, nil
}

func (op *rulesOperation) checkAdd(w *core.Write, rule models.RuleInput) error {
	if rule.Identity != op.identity {
		return models.Invalid("/identity", "must be %s, as in the first rule of this change", op.identity)
	}
	if _, err := rule.HoldFor(op.author); err != nil {
		return err
	}
	if rule.ExpiresAt != 0 && rule.ExpiresAt <= w.Now {
		return models.Invalid("/expiresAt", "must be in the future")
	}
	return rule.CheckSides(w.Identity)
}

// checkCount refuses more rules than the limit. Those that recipients made about the identity count apart, so that they leave it room.
func (op *rulesOperation) checkCount(w *core.Write) error {
	if len(op.in.Add) <= len(op.removed) {
		return nil
	}
	first, err := op.newRule(w, op.in.Add[0])
	if err != nil {
		return err
	}
	rules, err := rulesInForce(&w.Reader, op.identity, w.Now)
	if err != nil || len(op.in.Add) == 1 && slices.ContainsFunc(rules, first.Repeats) { // the same rule again adds none
		return err
	}
	rules = slices.DeleteFunc(rules, func(rule *models.Rule) bool {
		return rule.IsStanding() || (rule.Hold == models.HeldByRecipient) != (first.Hold == models.HeldByRecipient)
	})
	return w.Core.Limits().CheckRules(op.identity, len(rules)+len(op.in.Add)-len(op.removed))
}

func removableRule(w *core.Write, id string) (*models.Rule, error) {
	rule, err := w.AnyRule(w.Actor.ApprovalScope(), id)
	if err != nil {
		return nil, err
	}
	if rule == nil || !rule.InForce(w.Now) {
		return nil, models.Errorf(models.NotFound, "this rule does not exist, or has already ended")
	}
	if err := w.Actor.MayRemove(rule); err != nil || rule.Effect == models.EffectAllow || w.Actor.IsAdmin() {
		return rule, err
	}
	approvers, err := approversOf(&w.Reader, rule.Ask)
	if err == nil && approvers.Count > 1 {
		return nil, models.Errorf(models.Forbidden, "%s needs two approvers, so only an admin may revoke a rule that stops its requests", rule.Supervised())
	}
	return rule, err
}

func (op *rulesOperation) apply(w *core.Write) error {
	for _, rule := range op.removed {
		if err := revokeRule(w, rule); err != nil {
			return err
		}
	}
	existing, err := w.Rules(models.Scope{All: true}, op.identity, w.Now)
	if err != nil {
		return err
	}
	op.addedIDs = nil
	for _, in := range op.in.Add {
		rule, err := op.newRule(w, in)
		if err != nil {
			return err
		}
		if n := slices.IndexFunc(existing, rule.Repeats); n >= 0 {
			rule = existing[n]
		} else if err := saveRule(w, rule, models.AuditRuleCreated); err != nil {
			return err
		}
		existing, op.addedIDs = append(existing, rule), append(op.addedIDs, rule.ID)
	}
	return w.SaveReceipt(op.scope(w), op.addedIDs)
}

func (op *rulesOperation) newRule(w *core.Write, in models.RuleInput) (*models.Rule, error) {
	rule, err := in.Rule(op.author, w.Now)
	if rule.ApprovalID, rule.FromFile = op.in.ApprovalID, op.in.FromFile; op.author == nil {
		rule.CreatedBy = w.Actor.Name()
	}
	return rule, err
}

func (op *rulesOperation) describe(*store.Reader, outcome) (*Rehearsal, error) {
	return &Rehearsal{Sender: op.identity, Target: op.identity, Intent: string(models.WriteRules)}, nil
}

// saveRule stores a rule and audits the change.
func saveRule(w *core.Write, rule *models.Rule, action models.AuditAction) error {
	entry := ruleEntry(rule, action)
	if action == models.AuditRuleCreated && !rule.IsStanding() {
		entry.Changes = models.Changes{models.ChangeOf("rule", nil, rule.Input())}
	}
	w.Audit(entry)
	return w.SaveRule(rule)
}

// revokeRule ends a rule. With a standing one it ends any other for the same writes, which an earlier release may have stored.
func revokeRule(w *core.Write, rule *models.Rule) (err error) {
	rules := []*models.Rule{rule}
	if rule.IsStanding() {
		if rules, err = standingRulesFor(w, rule.Ask); err != nil {
			return err
		}
	}
	for _, rule := range rules {
		rule.RevokedAt = w.Now
		if err := saveRule(w, rule, models.AuditRuleRevoked); err != nil {
			return err
		}
	}
	return nil
}

// standingRulesFor returns, newest first, the standing rules for exactly that kind of write.
func standingRulesFor(w *core.Write, ask models.Ask) ([]*models.Rule, error) {
	rules, err := w.Rules(models.Scope{All: true}, ask.Sender, w.Now)
	return slices.DeleteFunc(rules, func(rule *models.Rule) bool { return rule.Ask != ask }), err
}

// addStandingRule stores a new standing rule, so that one kind of write has one. A rule in force that
// lasts as long stays as it is. Any other is renewed as the new one, and keeps its id and its count.
func addStandingRule(w *core.Write, rule *models.Rule) error {
	earlier, err := standingRulesFor(w, rule.Ask)
	if err != nil {
		return err
	}
	if err := markSuspended(&w.Reader, earlier); err != nil {
		return err
	}
	if slices.ContainsFunc(earlier, func(old *models.Rule) bool { return old.Suspended == "" && old.ExpiresAt >= rule.ExpiresAt }) {
		return nil
	}
	if len(earlier) > 0 {
		rule.ID, rule.Uses = earlier[0].ID, earlier[0].Uses
	}
	return saveRule(w, rule, models.AuditRuleCreated)
}
