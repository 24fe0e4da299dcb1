package models

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"parley/models/internal/shellmatch"
)

// Effect is what a rule does with a request that it matches.
type Effect string

// The effects. Deny wins over ask, and ask over allow.
const (
	EffectAllow Effect = "allow"
	EffectAsk   Effect = "ask"
	EffectDeny  Effect = "deny"
)

// Rule decides an identity's actions or messages without a person, or sends them to one.
//
// Its Ask says which requests it is about, and an empty Target or Skill there stands for any. Its Hold is the side that
// its author answers for, or empty for both. A standing rule is the exception: it has a Write, and its Ask must match exactly.
type Rule struct {
	ID string `gorm:"column:id"`
	Ask
	Effect     Effect         `gorm:"column:effect"`
	Tool       string         `gorm:"column:tool"`
	Conditions RuleConditions `gorm:"column:conditions;serializer:json"`
	// ApprovalID is the approval that the rule was made from, if any.
	ApprovalID string `gorm:"column:approval_id"`
	// AccountID is the rule's author. An allow rule always has one, and counts only while they may decide what it covers.
	AccountID string `gorm:"column:account_id"`
	// CreatedBy is the address of that account, or else the name of a key.
	CreatedBy string `gorm:"column:created_by"`
	// ByAdmin says that an admin made the rule, and FromFile that it came from an applied file.
	ByAdmin   bool `gorm:"column:by_admin"`
	FromFile  bool `gorm:"column:from_file"`
	CreatedAt Time `gorm:"column:created_at"`
	// ExpiresAt is 0 for a rule that lasts until it is removed.
	ExpiresAt Time `gorm:"column:expires_at"`
	RevokedAt Time `gorm:"column:revoked_at"`
	// Uses counts the requests that the rule has decided, or sent to a person.
	Uses int `gorm:"column:uses"`
	// Suspended is what Suspension said when the rule was listed.
	Suspended string `gorm:"-"`
}

// RuleConditions are what a rule reads in a request. All that are given must hold.
type RuleConditions struct {
	// When is a JSON Schema over an action's input, or over a message's data part.
	When JSON `json:"when,omitzero"`
	// Commands are the leading words of shell commands, and Paths are folders or files. Any one of a list will do.
	Commands []string `json:"commands,omitempty"`
	Paths    []string `json:"paths,omitempty"`
}

// RuleInput is a rule as it is asked for.
type RuleInput struct {
	Effect Effect `json:"effect"`
	// Identity is who asks or sends.
	Identity string `json:"identity"`
	Tool     string `json:"tool,omitzero"`
	// Target is a message's recipient, or the requester of the task that an action is for.
	Target string `json:"target,omitzero"`
	Skill  string `json:"skill,omitzero"`
	RuleConditions
	ExpiresAt Time `json:"expiresAt,omitzero"`
}

// RulesInput changes the rules of one identity: all of it, or none.
type RulesInput struct {
	Add []RuleInput `json:"add,omitempty"`
	// Remove has the ids of rules.
	Remove []string `json:"remove,omitempty"`
	// ApprovalID is the approval that the new rules are made from, if any.
	ApprovalID string `json:"approvalId,omitzero"`
	FromFile   bool   `json:"fromFile,omitzero"`
}

// RuleView is a rule as the API shows it.
type RuleView struct {
	ID string `json:"id"`
	RuleInput
	// Write is set for a standing rule.
	Write     WriteKind `json:"write,omitzero"`
	Hold      Hold      `json:"hold,omitzero"`
	CreatedBy string    `json:"createdBy"`
	CreatedAt Time      `json:"createdAt"`
	Uses      int       `json:"uses"`
	Suspended string    `json:"suspended,omitzero"`
}

// Input returns what asks for the same rule.
func (r *Rule) Input() RuleInput {
	return RuleInput{Effect: r.Effect, Identity: r.Sender, Tool: r.Tool, Target: r.Target, Skill: r.Skill, RuleConditions: r.Conditions, ExpiresAt: r.ExpiresAt}
}

// View returns the rule as the API shows it.
func (r *Rule) View() RuleView {
	return RuleView{ID: r.ID, RuleInput: r.Input(), Write: r.Write, Hold: r.Hold, CreatedBy: r.CreatedBy, CreatedAt: r.CreatedAt, Uses: r.Uses, Suspended: r.Suspended}
}

// IsStanding reports whether the rule repeats one approval, whatever the content.
func (r *Rule) IsStanding() bool { return r.Write != "" }

// InForce reports whether the rule has neither expired nor been revoked.
func (r *Rule) InForce(now Time) bool {
	return r.RevokedAt == 0 && (r.ExpiresAt == 0 || r.ExpiresAt > now)
}

// CoversActions reports whether the rule is about actions. One that names nothing but its identity is about both kinds.
func (in RuleInput) CoversActions() bool {
	return in.namesAction() || in.Target == "" && in.Skill == ""
}

// CoversMessages reports whether the rule is about new tasks and follow-ups.
func (in RuleInput) CoversMessages() bool { return !in.namesAction() }

func (in RuleInput) namesAction() bool { return in.Tool != "" || len(in.Commands)+len(in.Paths) > 0 }

// Is reports whether the rule is the one that a checked input asks for.
func (r *Rule) Is(in RuleInput) bool {
	return !r.IsStanding() && r.Effect == in.Effect && r.Tool == in.Tool && Digest(r.Input()) == Digest(in)
}

// Repeats reports whether the rule adds nothing to an earlier one. Two people's allow rules differ, since each is its author's approval.
func (r *Rule) Repeats(earlier *Rule) bool {
	sameAuthor := r.AccountID == earlier.AccountID || r.Effect != EffectAllow && r.ByAdmin == earlier.ByAdmin
	return sameAuthor && r.Hold == earlier.Hold && r.FromFile == earlier.FromFile && earlier.Is(r.Input())
}

// The bounds on a rule's commands, and on its paths.
const (
	maxRuleItems      = 100
	maxRuleItemLength = 2000
)

// Checked returns the input with its handles parsed, or what is wrong with it.
func (in RuleInput) Checked(mailDomain string) (_ RuleInput, err error) {
	if !slices.Contains([]Effect{EffectAllow, EffectAsk, EffectDeny}, in.Effect) {
		return in, Invalid("/effect", "must be one of allow, ask, deny")
	}
	if in.Identity, err = ParseSide("/identity", in.Identity, mailDomain); err != nil {
		return in, err
	}
	if in.Target != "" {
		if in.Target, err = ParseSide("/target", in.Target, mailDomain); err != nil {
			return in, err
		}
	}
	switch allows := in.Effect == EffectAllow; {
	case in.namesAction() && !IsHandle(in.Identity):
		return in, Invalid("/identity", "only an identity of this hub asks to act")
	case allows && in.Identity == Anonymous:
		return in, Invalid("/identity", "a sender without a key could be anyone, so no allow rule can name it")
	case allows && !in.namesAction() && in.Target == "":
		return in, Invalid("", "an allow rule must name a tool, commands or paths for actions, or a target for messages")
	}
	return in, cmp.Or(
		CheckLine("/tool", in.Tool, MaxToolLength), CheckLine("/skill", in.Skill, maxIDLength), checkWhen(in.When),
		checkRuleItems("/commands", in.Commands, commandFault), checkRuleItems("/paths", in.Paths, pathFault),
	)
}

// IsHandle reports whether a side of a task is an identity, and not a caller without a key or the sender of a mail.
func IsHandle(side string) bool { return side != Anonymous && MailAddressOf(side) == "" }

func checkRuleItems(pointer string, items []string, faultOf func(string) string) error {
	if len(items) > maxRuleItems {
		return Overflow(pointer, "has more than the limit of %d; make a second rule", maxRuleItems)
	}
	for n, item := range items {
		at := fmt.Sprintf("%s/%d", pointer, n)
		if err := CheckLine(at, item, maxRuleItemLength); err != nil {
			return err
		}
		if fault := faultOf(item); fault != "" {
			return Invalid(at, "%s %s", Quote(item), fault)
		}
	}
	return nil
}

func commandFault(command string) string {
	switch line := shellmatch.Parse(command); {
	case line.Obstacle != "":
		return "has " + line.Obstacle + "; give the leading words of one command, such as git status, which match whatever follows them"
	case len(line.Commands) > 1:
		return "is more than one command; list each by itself"
	}
	return ""
}

func pathFault(path string) string {
	switch {
	case strings.TrimSpace(path) == "":
		return "is empty"
	case isHomePath(path) || strings.ContainsAny(path, "*?"):
		return "is not expanded; write the folder out in full, which covers everything under it"
	}
	return ""
}

// HoldFor returns the Hold of the rule if that account makes it, or why it may not. author is nil for a key with the admin permission.
func (in RuleInput) HoldFor(author *Account) (Hold, error) {
	decides := func(hold Hold) bool {
		return author == nil || author.Decides(Ask{Hold: hold, Sender: in.Identity, Target: in.Target})
	}
	forSender := IsHandle(in.Identity) && decides(HeldBySender)
	forRecipient := in.CoversMessages() && decides(HeldByRecipient)
	switch {
	case forSender && forRecipient && in.Effect == EffectAllow:
		return "", nil
	case forSender:
		return HeldBySender, nil
	case forRecipient:
		return HeldByRecipient, nil
	}
	return "", Errorf(Forbidden, "only a supervisor of %s, or of a message's target, may make this rule", in.Identity)
}

// CheckSides refuses a rule that names an identity or a skill that does not exist, and an allow rule that could cover nothing.
// find returns the identity with a handle, or nil.
func (in RuleInput) CheckSides(find func(handle string) (*Identity, error)) error {
	for _, side := range []struct {
		pointer, handle string
		isWorker        bool
	}{{"/identity", in.Identity, !in.CoversMessages()}, {"/target", in.Target, in.CoversMessages()}} {
		if side.handle == "" || !side.isWorker && !IsHandle(side.handle) {
			continue
		}
		identity, err := find(side.handle)
		switch {
		case err != nil:
			return err
		case identity == nil:
			return Invalid(side.pointer, "no identity has the handle %s", side.handle)
		case identity.RetiredAt != 0:
			return identity.CheckNotRetiredAt(side.pointer)
		case !side.isWorker || in.Skill == "":
		case identity.Skill(in.Skill) == nil:
			return identity.UnknownSkill("/skill", in.Skill)
		case in.Effect == EffectAllow && identity.IsSensitive(in.Skill):
			return Invalid("/skill", "a sensitive skill is always decided by a person")
		}
	}
	return nil
}

// Rule returns the rule that the checked input asks for. author is nil for a key with the admin permission.
func (in RuleInput) Rule(author *Account, now Time) (*Rule, error) {
	hold, err := in.HoldFor(author)
	rule := &Rule{
		ID: NewID("rul", now), Ask: Ask{Hold: hold, Sender: in.Identity, Target: in.Target, Skill: in.Skill},
		Effect: in.Effect, Tool: in.Tool, Conditions: in.RuleConditions, ByAdmin: true, CreatedAt: now, ExpiresAt: in.ExpiresAt,
	}
	if author != nil {
		rule.AccountID, rule.CreatedBy, rule.ByAdmin = author.ID, author.Email, author.Role == Admin
	}
	return rule, err
}

// answersFor reports whether the account may decide on a side that the rule covers.
func (a *Account) answersFor(r *Rule) bool {
	return slices.ContainsFunc([]Hold{HeldBySender, HeldByRecipient}, func(hold Hold) bool {
		return (r.Hold == "" || r.Hold == hold) && a.Decides(Ask{Hold: hold, Sender: r.Sender, Target: r.Target})
	})
}

// MayRemove reports why the actor may not remove a rule, or nil. What an admin forbids, only an admin allows again.
func (a Actor) MayRemove(r *Rule) error {
	switch {
	case a.IsAdmin():
		return nil
	case a.Kind() != ActorPerson:
		return a.Require(PermAdmin)
	case !a.Account.answersFor(r):
		return Errorf(Forbidden, "only someone who may decide what this rule covers may revoke it")
	case r.ByAdmin && r.Effect != EffectAllow:
		return Errorf(Forbidden, "an admin made this rule, so only an admin may revoke it")
	}
	return nil
}

// Suspension says why the rule approves nothing for now, or is "". author is nil if that account is gone.
// worker is needed only for a standing rule. A deny or ask rule outlasts its author.
func (r *Rule) Suspension(author *Account, worker *Identity) string {
	switch {
	case r.Effect == EffectDeny || r.Effect == EffectAsk:
		return ""
	case author == nil:
		return "its author's account is gone"
	case author.whyShutOut() != "":
		return "its author's account " + author.whyShutOut()
	case !author.answersFor(r):
		return "its author may no longer decide such writes"
	case r.IsStanding() && r.Standing(worker) != nil:
		return "such a write may now reach a sensitive skill"
	}
	return ""
}

// Summary says in a line what the rule does.
func (in RuleInput) Summary() string {
	var words []string
	add := func(given bool, text string) {
		if given {
			words = append(words, text)
		}
	}
	add(in.CoversActions() && in.CoversMessages(), "actions and messages of "+in.Identity)
	add(!in.CoversMessages(), "actions of "+in.Identity)
	add(!in.CoversActions(), "messages from "+in.Identity)
	add(in.Tool != "", "with the tool "+in.Tool)
	add(in.Target != "" && in.CoversMessages(), "to "+in.Target)
	add(in.Target != "" && !in.CoversMessages(), "in tasks from "+in.Target)
	add(in.Skill != "", "for the skill "+in.Skill)
	add(len(in.Commands) > 0, "that run "+strings.Join(in.Commands, ", "))
	add(len(in.Paths) > 0, "under "+strings.Join(in.Paths, ", "))
	add(in.When != nil, "that fit a schema")
	return Shorten(string(in.Effect)+" "+strings.Join(words, " "), 300)
}

// Summary is RuleInput.Summary, and for a standing rule also names its kind of write and its end.
func (r *Rule) Summary() string {
	if r.IsStanding() {
		return fmt.Sprintf("each %s for %s until %s", r.Write.Noun(), cmp.Or(r.Skill, "no skill"), r.ExpiresAt)
	}
	return r.Input().Summary()
}
