package hub

import (
	"context"
	"slices"
	"strings"

	"parley/models"
	"parley/models/internal/store"
)

// Rules lists, newest first, the rules of the identities that a person answers for, suspended ones too. An admin key gets them all.
func (h *Hub) Rules(ctx context.Context, actor models.Actor) ([]*models.Rule, error) {
	return h.rulesOf(ctx, actor, "")
}

// RulePage is a page of Rules, by identity and then oldest first. identity, if given, keeps only its own.
func (h *Hub) RulePage(ctx context.Context, actor models.Actor, identity string, paging models.Paging) (models.Page[*models.Rule], error) {
	rules, err := h.rulesOf(ctx, actor, identity)
	if err != nil {
		return models.Page[*models.Rule]{}, err
	}
	name := func(rule *models.Rule) string { return rule.Sender + " " + rule.ID }
	slices.SortFunc(rules, func(a, b *models.Rule) int { return strings.Compare(name(a), name(b)) })
	return models.PageByName(rules, paging, name)
}

func (h *Hub) rulesOf(ctx context.Context, actor models.Actor, identity string) (_ []*models.Rule, err error) {
	if err := actor.RequirePerson(); err != nil && !actor.IsAdmin() {
		return nil, err
	}
	if identity != "" {
		if identity, err = models.ParseSide("/identity", identity, h.MailDomain()); err != nil {
			return nil, err
		}
	}
	r := h.core.Read(ctx)
	rules, err := r.Rules(actor.ApprovalScope(), identity, h.Now())
	if err != nil {
		return nil, err
	}
	return rules, markSuspended(r, rules)
}

// markSuspended sets each rule's Suspended.
func markSuspended(r *store.Reader, rules []*models.Rule) (err error) {
	for _, rule := range rules {
		var author *models.Account
		var worker *models.Identity
		if rule.Effect == models.EffectAllow {
			if author, err = r.Account(rule.AccountID); err != nil {
				return err
			}
		}
		if rule.IsStanding() {
			if worker, err = r.Identity(rule.Worker()); err != nil { // no identity is ever deleted
				return err
			}
		}
		rule.Suspended = rule.Suspension(author, worker)
	}
	return nil
}

// RulesByID returns those of the rules that a person answers for, even if they have ended.
func (h *Hub) RulesByID(ctx context.Context, actor models.Actor, ids ...string) (rules []*models.Rule, err error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	for _, id := range ids {
		rule, err := h.core.Read(ctx).AnyRule(actor.ApprovalScope(), id)
		if err != nil {
			return nil, err
		}
		if rule != nil {
			rules = append(rules, rule)
		}
	}
	return rules, nil
}

// MayMakeRule reports why approving this cannot also make a standing rule, or nil.
func (h *Hub) MayMakeRule(ctx context.Context, actor models.Actor, a *models.Approval) error {
	worker, err := h.workerFor(ctx, actor, a)
	if err != nil {
		return err
	}
	approvers, err := h.Approvers(ctx, a)
	if err != nil {
		return err
	}
	if approvers.Count > 1 {
		return oneRuleIsNotTwo(a)
	}
	return a.Standing(worker)
}

// NarrowestRule returns the narrowest allow rule that would cover an approval, or why none would.
func (h *Hub) NarrowestRule(ctx context.Context, actor models.Actor, a *models.Approval) (models.RuleInput, error) {
	worker, err := h.workerFor(ctx, actor, a)
	if err != nil {
		return models.RuleInput{}, err
	}
	return a.NarrowestRule(worker)
}

// workerFor returns the worker that an approval is about, to a person who may decide it. A change of rules may have none.
func (h *Hub) workerFor(ctx context.Context, actor models.Actor, a *models.Approval) (*models.Identity, error) {
	if err := actor.MayDecide(a.Ask); err != nil || a.Write == models.WriteRules {
		return nil, err
	}
	return h.core.FindIdentity(h.core.Read(ctx), a.Worker())
}
