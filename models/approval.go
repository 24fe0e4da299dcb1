package models

import (
	"cmp"
	"slices"
	"strings"
	"time"
)

// Hold is why a write waits for a person, which also says who decides.
type Hold string

// The holds. A write that meets the first two passes them in this order.
const (
	// HeldBySender is a write of a supervised key, an action of any, or work past a budget. A supervisor of the identity that acts decides.
	HeldBySender Hold = "sender"
	// HeldByRecipient is a message to an identity with inboundApproval. One of its supervisors decides.
	HeldByRecipient Hold = "recipient"
	// HeldForAdmin is a change to an identity or to its rules. Only an admin decides.
	HeldForAdmin Hold = "admin"
)

// WriteKind says what a held write would do.
type WriteKind string

// The kinds of write.
const (
	WriteSend     WriteKind = "send"
	WriteFollowUp WriteKind = "follow-up"
	WriteUpdate   WriteKind = "update"
	WriteCancel   WriteKind = "cancel"
	WriteSettings WriteKind = "settings"
	// WriteCancelTree is a kind of its own, so that no rule for a plain cancel covers it.
	WriteCancelTree WriteKind = "cancel-tree"
	// WriteAction is a ToolCall: nothing in the hub changes, and the asker learns that it may go ahead.
	WriteAction WriteKind = "action"
	// WriteRules is a change of an identity's rules that a key asks for, and that would let more through.
	WriteRules WriteKind = "rules"
	// WriteBudget lets claims go on past a cost budget. The hub asks for it, in the name of the identity whose budget that is.
	WriteBudget WriteKind = "budget"
)

// WriteKinds lists every kind of write.
var WriteKinds = []WriteKind{WriteAction, WriteSend, WriteFollowUp, WriteUpdate, WriteCancel, WriteCancelTree, WriteSettings, WriteRules, WriteBudget}

// Noun names the kind of write in a sentence.
func (k WriteKind) Noun() string {
	switch k {
	case WriteSend:
		return "message"
	case WriteCancel:
		return "cancellation"
	case WriteCancelTree:
		return "cancellation of a whole tree"
	case WriteSettings:
		return "change of settings"
	case WriteRules:
		return "change of rules"
	case WriteBudget:
		return "spending past a budget"
	case WriteFollowUp, WriteUpdate, WriteAction:
	}
	return string(k)
}

// Ask describes a held write without its content. A standing rule must match it exactly.
type Ask struct {
	Hold  Hold      `json:"hold" gorm:"column:hold"`
	Write WriteKind `json:"write" gorm:"column:write_kind"`
	// Sender is the identity that asks, or Anonymous. Target is the task's
	// other side, or the identity whose settings would change.
	Sender string `json:"sender" gorm:"column:sender"`
	Target string `json:"target" gorm:"column:target"`
	Skill  string `json:"skill,omitzero" gorm:"column:skill"`
}

// Supervised is the identity whose supervisors may decide, or "" when only an admin may.
func (a Ask) Supervised() string {
	switch a.Hold {
	case HeldBySender:
		return a.Sender
	case HeldByRecipient:
		return a.Target
	}
	return ""
}

// Decider names who must decide, for a sentence.
func (a Ask) Decider() string {
	if a.Supervised() == "" {
		return "an admin"
	}
	return "a supervisor of " + a.Supervised()
}

// MayDecide reports why the actor may not decide such a write, or nil.
func (a Actor) MayDecide(ask Ask) error {
	switch {
	case a.Kind() != ActorPerson || a.Surface != SurfaceBrowser:
		return Errorf(Forbidden, "only a person who is signed in to the dashboard decides an approval; no key can")
	case !a.Account.Decides(ask):
		return Errorf(Forbidden, "only %s may decide this", ask.Decider())
	}
	return nil
}

// Decides reports whether the account may decide such a write.
func (a *Account) Decides(ask Ask) bool {
	return a.whyShutOut() == "" && (a.Role == Admin || a.Role == Supervisor && slices.Contains(a.Identities, ask.Supervised()))
}

// ApprovalStatus says whether and how an approval has ended. Only Pending ever changes.
type ApprovalStatus string

// The statuses.
const (
	Pending  ApprovalStatus = "pending"
	Approved ApprovalStatus = "approved"
	Denied   ApprovalStatus = "denied"
	Expired  ApprovalStatus = "expired"
	// Void is an approval whose write no longer applies.
	Void ApprovalStatus = "void"
)

// Approval is a write that is held until a person decides. Its JSON is what
// agents see, and has none of the write's content.
type Approval struct {
	Seq    int64          `json:"-" gorm:"column:seq;primaryKey"`
	ID     string         `json:"id" gorm:"column:id"`
	Status ApprovalStatus `json:"status" gorm:"column:status"`
	// URL is the page on which a person decides.
	URL string `json:"url" gorm:"-"`
	// Reason says why the write was denied, expired or is void. While it is pending, it says which budget holds it, if one does.
	Reason string `json:"reason,omitzero" gorm:"column:reason"`
	Ask
	// Kind is WriteAction for an action, and otherwise empty. Input is what an approved action may run.
	Kind   WriteKind `json:"kind,omitzero" gorm:"-"`
	Input  JSON      `json:"input,omitzero" gorm:"-"`
	TaskID string    `json:"taskId,omitzero" gorm:"column:task_id"`
	// NextID is the approval that the same write waits for after this one.
	NextID    string `json:"nextApprovalId,omitzero" gorm:"column:next_id"`
	CreatedAt Time   `json:"createdAt" gorm:"column:created_at"`
	ExpiresAt Time   `json:"expiresAt" gorm:"column:expires_at"`
	DecidedAt Time   `json:"decidedAt,omitzero" gorm:"column:decided_at"`
	// DecidedBy is the address of the account that decided, if one did.
	DecidedBy string `json:"-" gorm:"column:decided_by"`
	// RuleID is the rule that decided, if one did. AskingRuleID is the ask rule that sent the write to a person.
	RuleID       string `json:"ruleId,omitzero" gorm:"column:rule_id"`
	AskingRuleID string `json:"-" gorm:"column:asking_rule_id"`
	// FirstApproverID and FirstApprover are the account that approved first, and its address, where two must approve.
	FirstApproverID string `json:"-" gorm:"column:first_approver_id"`
	FirstApprover   string `json:"-" gorm:"column:first_approver"`
	// Edits counts the times that a person has edited the write, and EditedAt and EditedBy are those of the last.
	Edits    int    `json:"edits,omitzero" gorm:"column:edits"`
	EditedAt Time   `json:"-" gorm:"column:edited_at"`
	EditedBy string `json:"-" gorm:"column:edited_by"`

	// Action is the write, exactly as it will run, and the only copy of its content while it is held. Lists leave it out.
	Action  Action `json:"-" gorm:"column:action;serializer:json"`
	Preview string `json:"-" gorm:"column:preview"`
	// Tool is that of an action.
	Tool string `json:"-" gorm:"column:tool"`
	// Size is what a held update or follow-up counts for in its task's HeldSize while it is pending.
	Size int64 `json:"-" gorm:"column:size"`
	// State is that of a held update, and LeaseID the lease that an update or an action came under.
	State   State  `json:"-" gorm:"column:state"`
	LeaseID string `json:"-" gorm:"column:lease_id"`

	// Signer signed a held message. The signature was verified when the message came.
	Signer Signer `json:"-" gorm:"embedded"`
	Trace  Trace  `json:"-" gorm:"embedded"`

	// Who asked: the write runs as them, with their rights as they then are.
	KeyID     string  `json:"-" gorm:"column:key_id"`
	AccountID string  `json:"-" gorm:"column:account_id"`
	AskedBy   string  `json:"-" gorm:"column:asked_by"`
	Surface   Surface `json:"-" gorm:"column:surface"`
	// GrantedBy is the account that granted the key which asked, if one did.
	GrantedBy string `json:"-" gorm:"column:granted_by"`
	// Repeat names the write when it comes again, and Digest fingerprints its content.
	Repeat string `json:"-" gorm:"column:repeat_hash"`
	Digest string `json:"-" gorm:"column:digest"`
}

// SetAsker records who asked for the write, so that Asker can return them.
func (a *Approval) SetAsker(actor Actor) {
	a.AskedBy, a.Surface, a.Action.As = actor.Name(), actor.Surface, a.Sender
	switch actor.Kind() {
	case ActorKey, ActorToken: // a token's write may be approved after its lease, and then runs as its key
		a.KeyID, a.GrantedBy = actor.ID(), actor.AgentKey().GrantedBy
		a.ExpiresAt = min(a.ExpiresAt, cmp.Or(actor.AgentKey().ExpiresAt, a.ExpiresAt)) // it could not run after that
	case ActorPerson:
		a.AccountID = actor.Account.ID
	case ActorOperator, ActorMail: // known by the surface, and by the action
	case ActorAnonymous, ActorUnknown:
		a.Action.As = ""
	}
}

// Asker returns who asked, with a credential that is still to be looked up.
func (a *Approval) Asker() Actor {
	actor := Actor{As: a.Action.As, Surface: a.Surface}
	switch {
	case a.KeyID != "":
		actor.Key = &Key{ID: a.KeyID}
	case a.AccountID != "":
		actor.Account = &Account{ID: a.AccountID}
	case a.Mail() != nil:
		actor.Mail = a.Mail().Sender()
	default:
		actor.Operator = a.Surface == SurfaceCommand || a.Surface == SurfaceSchedule
	}
	return actor
}

// outcomeLife is how long a repeated write gets its expired or void approval, so that a caller who polls learns of it.
const outcomeLife = 5 * time.Minute

// Answers reports whether the same write, asked for again, gets this approval instead of a
// new one. A denial does so for Limits.ApprovalLife, so that nobody is asked over and over.
func (a *Approval) Answers(asker Actor, now Time, limits Limits) bool {
	switch a.Status {
	case Approved:
		return false
	case Pending:
		return true
	case Denied:
		return now.Sub(a.DecidedAt) < limits.ApprovalLife
	}
	if a.Write == WriteRules { // a file that is applied again means to ask again
		return false
	}
	life := limits.ApprovalLife
	if asker.IdempotencyKey == "" {
		life = min(life, outcomeLife)
	}
	return a.KeyID == asker.ID() && now.Sub(a.DecidedAt) < life
}

// ShowAction sets Kind and Input. Input needs the approval to have been read with its Action.
func (a *Approval) ShowAction() {
	if a.Write == WriteAction {
		a.Kind = WriteAction
	}
	if a.Action.Call != nil && a.Status == Approved {
		a.Input = a.Action.Call.Input
	}
}

// Mail returns the receipt of the mail that is held, or nil. A list's approvals have none.
func (a *Approval) Mail() *MailReceipt {
	if a.Action.Send == nil {
		return nil
	}
	return a.Action.Send.Mail
}

// Refusal is the answer to the write while the approval is anything but approved.
func (a *Approval) Refusal() *Error {
	err := Errorf(Forbidden, "%s", a.Outcome())
	if a.Status == Pending {
		err = Errorf(ApprovalRequired, "this %s waits until %s approves it at %s", a.Write.Noun(), a.Decider(), a.URL)
	}
	err.Approval = a
	return err
}

// Outcome says in one sentence how the approval ended.
func (a *Approval) Outcome() string {
	switch {
	case a.Status == Denied && a.Reason == "":
		return "This " + a.Write.Noun() + " was denied, with no reason given."
	case a.Status == Denied:
		return "This " + a.Write.Noun() + " was denied: " + a.Reason
	case a.Status == Approved && a.Edits > 0:
		return "This " + a.Write.Noun() + " was edited, and then approved."
	case a.Status == Approved:
		return "This " + a.Write.Noun() + " was approved."
	}
	return "This " + a.Write.Noun() + " was not carried out: " + strings.TrimSuffix(a.Reason, ".") + "."
}

// Decision is a person's answer to an approval.
type Decision struct {
	ApprovalID string
	Approve    bool
	// Reason is what the agent is told of a denial.
	Reason string
	// RuleUntil, with an approval, also makes a standing rule that lasts until then.
	RuleUntil Time
	// Edit, with an approval, approves that content in place of what was asked for.
	Edit *Edit
	// Edits is the approval's, as the person saw it. They cannot approve what was edited after that.
	Edits int
}

// Check checks the decision by itself.
func (d Decision) Check() error {
	if d.RuleUntil != 0 && !d.Approve {
		return Invalid("/ruleUntil", "only an approval can make a standing rule")
	}
	if d.Edit != nil && !d.Approve {
		return Invalid("/edit", "only an approval can come with an edit")
	}
	return CheckText("/reason", d.Reason, 2000)
}
