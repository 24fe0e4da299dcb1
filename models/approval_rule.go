package models

import (
	"cmp"
	"time"
)

// MaxRuleLife is the longest that a standing rule may last.
const MaxRuleLife = 90 * 24 * time.Hour

// coverable reports why no allow rule may cover such a write to that worker, or nil.
func (a Ask) coverable(worker *Identity) error {
	switch {
	case a.Write == WriteSettings || a.Write == WriteRules:
		return Invalid("/ruleUntil", "a change to an identity is always decided by a person")
	case a.Write == WriteBudget:
		return budgetNeedsPerson()
	case a.Sender == Anonymous:
		return Invalid("/ruleUntil", "a sender without a key could be anyone, so no rule can name it")
	case worker.IsSensitive(a.Skill):
		return Invalid("/ruleUntil", "a write that may reach a sensitive skill is always decided by a person")
	}
	return nil
}

func budgetNeedsPerson() error {
	return Invalid("/ruleUntil", "only a person lets work past a budget; an admin can raise it")
}

// coverable is Ask.coverable for a write that is held.
func (a *Approval) coverable(worker *Identity) error {
	if a.Mail().Unverified() {
		return Invalid("/ruleUntil", "a mail that DKIM did not verify could be from anyone, so no rule can cover it")
	}
	if a.Action.Overrun != nil {
		return budgetNeedsPerson()
	}
	return a.Ask.coverable(worker)
}

// Standing reports why no standing rule may cover such a write to that worker, or nil.
func (a Ask) Standing(worker *Identity) error {
	if a.Write == WriteAction {
		return Invalid("/ruleUntil", "a standing rule cannot read what an action would do, so a person decides each one that no other rule covers")
	}
	return a.coverable(worker)
}

// Standing reports why no standing rule may be made from the approval, or nil.
func (a *Approval) Standing(worker *Identity) error {
	if a.AskingRuleID != "" {
		return Invalid("/ruleUntil", "a rule sends such writes to a person, and it wins over any that would allow them")
	}
	return cmp.Or(a.coverable(worker), a.Ask.Standing(worker))
}

// Worker is the worker of the task that the write is about.
func (a Ask) Worker() string {
	if a.Write == WriteUpdate || a.Write == WriteAction {
		return a.Sender
	}
	return a.Target
}

// NewRule makes the standing rule that repeats an account's approval until a time.
func NewRule(from *Approval, worker *Identity, author *Account, until, now Time) (*Rule, error) {
	if until <= now || until > now.Add(MaxRuleLife) {
		return nil, Invalid("/ruleUntil", "must be within the next %d days", MaxRuleLife/(24*time.Hour))
	}
	return &Rule{
		ID: NewID("rul", now), Effect: EffectAllow, Ask: from.Ask, ApprovalID: from.ID,
		AccountID: author.ID, CreatedBy: author.Email, CreatedAt: now, ExpiresAt: until,
	}, from.Standing(worker)
}
