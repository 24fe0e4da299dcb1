package hub

import (
	"context"
	"fmt"
	"slices"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// rulesInForce returns a sender's rules that have not expired. Other senders' rules cost it nothing.
func rulesInForce(r *store.Reader, sender string, now models.Time) ([]*models.Rule, error) {
	rules, err := r.RulesOf(sender, now)
	return slices.DeleteFunc(slices.Clone(rules), func(rule *models.Rule) bool { return !rule.InForce(now) }), err
}

// earlyBytes is the size from which rules read content before its write, so that other writes do not wait for that.
const earlyBytes = 1 << 10

// readEarly has the rules of the actor's identity read large content. It returns nil if they have not, and the write then reports any fault.
func (h *Hub) readEarly(ctx context.Context, actor models.Actor, permission models.Permission, action models.Action, size int) *models.Request {
	if size < earlyBytes {
		return nil
	}
	sender := actor.Name() // of a mail, or of a caller without a key
	if handle, err := actor.Acting(permission); err == nil {
		sender = handle
	} else if actor.Kind() == models.ActorToken {
		sender = actor.Token.Task.Worker
	}
	rules, err := rulesInForce(h.core.Read(ctx), sender, h.Now())
	if err != nil {
		return nil
	}
	request := &models.Request{Action: action}
	request.ReadEarly(rules)
	return request
}

// withoutOvertaking returns no rules for an update that would overtake output which still waits.
func withoutOvertaking(w *core.Write, p *proposal, rules []*models.Rule) ([]*models.Rule, error) {
	if len(rules) == 0 || p.ask.Write != models.WriteUpdate || p.task.HeldWrite != models.WriteUpdate {
		return rules, nil
	}
	if earlier, err := heldOutput(w, p.task.ID, ""); earlier != nil || err != nil {
		return nil, err
	}
	return rules, nil
}

// allowingRules returns the rules that let a request past a hold, or nil. A rule is its
// author's approval, given ahead, so it counts only if their approval would count now.
func allowingRules(r *store.Reader, request *models.Request, senderID string, rules []*models.Rule, hold models.Hold) ([]*models.Rule, error) {
	if len(rules) == 0 || hold == models.HeldForAdmin {
		return nil, nil
	}
	ask := request.Ask
	ask.Hold = hold
	approvers, err := approversOf(r, ask)
	if err != nil {
		return nil, err
	}
	var counted []*models.Rule
	for _, rule := range rules {
		if rule.Effect != models.EffectAllow || !request.Concerns(rule, hold) {
			continue
		}
		author, err := r.Account(rule.AccountID)
		if err != nil {
			return nil, err
		}
		if author != nil && author.Decides(ask) && !approvers.Excludes(author, ask.Sender, senderID) {
			counted = append(counted, rule)
		}
	}
	if len(counted) == 0 {
		return nil, nil
	}
	worker, err := r.Identity(ask.Worker()) // no identity is ever deleted
	if err != nil {
		return nil, err
	}
	return request.Allowing(counted, worker, approvers), nil
}

// ruleDenial is the error of an approved write that a rule denies.
type ruleDenial struct{ rule *models.Rule }

// Error is the reason that the asker is given. It does not say what a recipient's rule is.
func (d *ruleDenial) Error() string {
	if d.rule.Hold == models.HeldByRecipient {
		return "the rule " + d.rule.ID + " forbids it"
	}
	return fmt.Sprintf("the rule %s forbids it (%s)", d.rule.ID, d.rule.Summary())
}

// decideByRule stores the approval of a write that a rule denies, or of an action that one allows. It ends at once, so nobody is asked.
func decideByRule(w *core.Write, p *proposal, rule *models.Rule, hold models.Hold) (*models.Approval, error) {
	a, err := newApproval(w, p, hold)
	if err != nil {
		return nil, err
	}
	if err := w.AddApproval(a); err != nil {
		return nil, err
	}
	if a.RuleID = rule.ID; rule.Effect == models.EffectAllow {
		return a, endApprovalOf(w, a, p.task, models.Approved, "")
	}
	return a, endApprovalOf(w, a, p.task, models.Denied, (&ruleDenial{rule}).Error())
}

// denyHeld ends an approval that a rule denies.
func denyHeld(w *core.Write, a *models.Approval, rule *models.Rule) error {
	task, err := taskOf(w, a)
	if err != nil {
		return err
	}
	a.RuleID = rule.ID
	if err := endApprovalOf(w, a, task, models.Denied, (&ruleDenial{rule}).Error()); err != nil {
		return err
	}
	recordRuleUses(w, verdict{answer: answerDeny, stopping: rule}, a.Write, outcome{task: task, approval: a})
	return nil
}

// recordRuleUses counts the rules of a verdict, and names each in the audit trail and on the timeline of the write's task, if it has one.
func recordRuleUses(w *core.Write, v verdict, write models.WriteKind, result outcome) {
	rules := v.allowing
	if v.stopping != nil {
		rules = append(slices.Clone(rules), v.stopping)
	}
	for _, rule := range rules {
		did := "approved this " + write.Noun()
		if rule == v.stopping && v.answer == answerDeny {
			did = "denied this " + write.Noun()
		} else if rule == v.stopping {
			did = "sent this " + write.Noun() + " to a person"
		}
		entry := ruleEntry(rule, models.AuditRuleUsed)
		if entry.Detail += "; it " + did; result.approval != nil {
			entry.ApprovalID = result.approval.ID
		}
		if result.task != nil {
			entry.TaskID = result.task.ID
			addTimelineNote(w, result.task, rule.CreatedBy, models.StepDecided, fmt.Sprintf("The rule %s %s.", rule.ID, did))
		}
		w.Audit(entry)
		w.CountRuleUse(rule.ID)
	}
}

// ruleEntry describes a rule for the audit trail.
func ruleEntry(rule *models.Rule, action models.AuditAction) models.AuditEntry {
	return models.AuditEntry{
		Action: action, Identity: rule.Sender, Target: rule.Target, ApprovalID: rule.ApprovalID,
		Detail: fmt.Sprintf("%s by %s: %s", rule.ID, rule.CreatedBy, rule.Summary()),
	}
}
