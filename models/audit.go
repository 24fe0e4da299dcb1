package models

import (
	"cmp"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
)

// AuditAction says what an audit entry records.
type AuditAction string

// The actions.
const (
	AuditTaskSent       AuditAction = "task.sent"
	AuditTaskFollowedUp AuditAction = "task.followed_up"
	AuditTaskUpdated    AuditAction = "task.updated"
	AuditTaskCanceled   AuditAction = "task.canceled"
	AuditTaskErased     AuditAction = "task.erased"

	AuditApprovalRequested     AuditAction = "approval.requested"
	AuditApprovalApproved      AuditAction = "approval.approved"
	AuditApprovalDenied        AuditAction = "approval.denied"
	AuditApprovalExpired       AuditAction = "approval.expired"
	AuditApprovalVoid          AuditAction = "approval.void"
	AuditApprovalEdited        AuditAction = "approval.edited"
	AuditApprovalFirstApproved AuditAction = "approval.first_approved"

	AuditRuleCreated AuditAction = "rule.created"
	AuditRuleUsed    AuditAction = "rule.used"
	AuditRuleRevoked AuditAction = "rule.revoked"

	AuditScheduleCreated   AuditAction = "schedule.created"
	AuditSchedulePaused    AuditAction = "schedule.paused"
	AuditScheduleResumed   AuditAction = "schedule.resumed"
	AuditScheduleTakenOver AuditAction = "schedule.taken_over"
	AuditScheduleRemoved   AuditAction = "schedule.removed"

	AuditBulkStarted  AuditAction = "bulk.started"
	AuditBulkFinished AuditAction = "bulk.finished"

	AuditIdentityCreated AuditAction = "identity.created"
	AuditIdentityChanged AuditAction = "identity.changed"
	AuditIdentityRetired AuditAction = "identity.retired"

	AuditKeyCreated AuditAction = "key.created"
	AuditKeyChanged AuditAction = "key.changed"
	AuditKeyRevoked AuditAction = "key.revoked"
	AuditKeyGranted AuditAction = "key.granted"
	AuditKeyRefused AuditAction = "key.refused"

	AuditCardKeyRotated AuditAction = "card_key.rotated"

	AuditWebhookCreated     AuditAction = "webhook.created"
	AuditWebhookChanged     AuditAction = "webhook.changed"
	AuditWebhookDeleted     AuditAction = "webhook.deleted"
	AuditWebhookRotated     AuditAction = "webhook.secret_rotated"
	AuditWebhookSwitchedOff AuditAction = "webhook.switched_off"
	AuditWebhookSentAgain   AuditAction = "webhook.sent_again"

	AuditMailSentAgain AuditAction = "mail.sent_again"

	AuditPushSet     AuditAction = "push.set"
	AuditPushDeleted AuditAction = "push.deleted"
	AuditPushStopped AuditAction = "push.stopped"

	AuditAccountCreated  AuditAction = "account.created"
	AuditAccountInvited  AuditAction = "account.invited"
	AuditAccountJoined   AuditAction = "account.joined"
	AuditAccountChanged  AuditAction = "account.changed"
	AuditAccountDisabled AuditAction = "account.disabled"
	AuditAccountEnabled  AuditAction = "account.enabled"
	AuditAccountRemoved  AuditAction = "account.removed"
	AuditPasswordChanged AuditAction = "account.password_changed"
	AuditPasswordReset   AuditAction = "account.password_reset"
	AuditNoticesChanged  AuditAction = "account.notices_changed"

	AuditAccountLinked   AuditAction = "account.linked"
	AuditAccountUnlinked AuditAction = "account.unlinked"
	AuditPasskeyAdded    AuditAction = "passkey.added"
	AuditPasskeyRenamed  AuditAction = "passkey.renamed"
	AuditPasskeyRemoved  AuditAction = "passkey.removed"

	AuditSignedIn     AuditAction = "session.signed_in"
	AuditSignInFailed AuditAction = "session.sign_in_failed"
	AuditSignedOut    AuditAction = "session.signed_out"
	AuditSessionEnded AuditAction = "session.ended"

	AuditHubSetUp AuditAction = "hub.set_up"
)

// AuditActions lists every action. One that is missing here cannot be filtered by.
var AuditActions = []AuditAction{
	AuditTaskSent, AuditTaskFollowedUp, AuditTaskUpdated, AuditTaskCanceled, AuditTaskErased,
	AuditApprovalRequested, AuditApprovalApproved, AuditApprovalDenied, AuditApprovalExpired, AuditApprovalVoid,
	AuditApprovalEdited, AuditApprovalFirstApproved,
	AuditRuleCreated, AuditRuleUsed, AuditRuleRevoked,
	AuditScheduleCreated, AuditSchedulePaused, AuditScheduleResumed, AuditScheduleTakenOver, AuditScheduleRemoved,
	AuditBulkStarted, AuditBulkFinished,
	AuditIdentityCreated, AuditIdentityChanged, AuditIdentityRetired,
	AuditKeyCreated, AuditKeyChanged, AuditKeyRevoked, AuditCardKeyRotated,
	AuditKeyGranted, AuditKeyRefused,
	AuditWebhookCreated, AuditWebhookChanged, AuditWebhookDeleted, AuditWebhookRotated, AuditWebhookSwitchedOff, AuditWebhookSentAgain,
	AuditMailSentAgain,
	AuditPushSet, AuditPushDeleted, AuditPushStopped,
	AuditAccountCreated, AuditAccountInvited, AuditAccountJoined, AuditAccountChanged,
	AuditAccountDisabled, AuditAccountEnabled, AuditAccountRemoved, AuditPasswordChanged, AuditPasswordReset, AuditNoticesChanged,
	AuditAccountLinked, AuditAccountUnlinked, AuditPasskeyAdded, AuditPasskeyRenamed, AuditPasskeyRemoved,
	AuditSignedIn, AuditSignInFailed, AuditSignedOut, AuditSessionEnded,
	AuditHubSetUp,
}

// TheHub is the actor of what happens by itself, such as an expiry.
const TheHub = "(hub)"

// AuditEntry is one line of the audit trail. It never holds a secret, and holds content only for an edit, of which it keeps both sides.
type AuditEntry struct {
	Seq    int64       `json:"id,string" gorm:"column:seq;primaryKey"`
	At     Time        `json:"at" gorm:"column:at"`
	Action AuditAction `json:"action" gorm:"column:action"`
	// Actor is who acted, as they were named then, and ActorID their key or account.
	Actor   string  `json:"actor" gorm:"column:actor"`
	ActorID string  `json:"actorId,omitzero" gorm:"column:actor_id"`
	Surface Surface `json:"surface,omitzero" gorm:"column:surface"`
	Address string  `json:"address,omitzero" gorm:"column:address"`
	// Identity is the identity that acted, or that was changed.
	Identity string `json:"identity,omitzero" gorm:"column:identity"`
	// Target is the task's other side, a key's id or an account's address.
	Target     string `json:"target,omitzero" gorm:"column:target"`
	TaskID     string `json:"taskId,omitzero" gorm:"column:task_id"`
	ApprovalID string `json:"approvalId,omitzero" gorm:"column:approval_id"`
	// Detail is a short note in the hub's own words.
	Detail  string  `json:"detail,omitzero" gorm:"column:detail"`
	Changes Changes `json:"changes,omitempty" gorm:"-"`
}

// ChangeOf describes one field for an audit entry. before is nil for something new.
func ChangeOf(field string, before, after any) Change {
	was, _ := json.Marshal(before) // plain, checked values
	is, _ := json.Marshal(after)
	return Change{Field: field, Before: was, After: is}
}

// AuditQuery filters the audit trail. Empty fields match everything.
type AuditQuery struct {
	// Since is the first instant that counts, and Until the first that does not.
	Since, Until Time
	// Actor is an actor's name, or the id of a key or an account.
	Actor string
	// Identity is a handle or an account's address, as an entry's identity or its target.
	Identity string
	// Account is set by ResolveIdentity: an address that also matches as the target.
	Account string
	Action  AuditAction
	Surface Surface
	TaskID  string
	Paging
}

// ParseAuditQuery reads the filters of an address, other than its paging.
func ParseAuditQuery(parameter func(name string) string) (q AuditQuery, err error) {
	get := func(name string) string { return strings.TrimSpace(parameter(name)) }
	q = AuditQuery{
		Actor: get("actor"), Identity: get("identity"), TaskID: get("taskId"),
		Action: AuditAction(strings.ToLower(get("action"))), Surface: Surface(strings.ToLower(get("surface"))),
	}
	var untilErr error
	q.Since, err = parseMoment("/since", get("since"))
	q.Until, untilErr = parseMoment("/until", get("until"))
	return q, cmp.Or(err, untilErr)
}

// parseMoment reads RFC 3339, or a date or a time without an offset, which is in UTC and may say so.
func parseMoment(pointer, text string) (Time, error) {
	if text == "" {
		return 0, nil
	}
	for _, layout := range []string{time.RFC3339Nano, "2006-01-02T15:04:05", "2006-01-02T15:04", time.DateOnly} {
		if parsed, err := time.Parse(layout, strings.Replace(strings.TrimSuffix(strings.ToUpper(text), " UTC"), " ", "T", 1)); err == nil {
			return max(TimeOf(parsed), 1), nil // the epoch is long ago, not never
		}
	}
	return 0, Invalid(pointer, "%s is not a time such as 2030-01-31, 2030-01-31 09:30 or 2030-01-31T09:30:00Z", Quote(text))
}

// ResolveIdentity checks the Identity filter. An address at the hub's own domain may be an identity's and an account's, and matches both.
func (q *AuditQuery) ResolveIdentity(mailDomain string) error {
	if q.Identity == "" {
		return nil
	}
	side, err := ParseSide("/identity", q.Identity, mailDomain)
	if email := NormalEmail(q.Identity); isAccountAddress(email) {
		q.Account, side, err = email, cmp.Or(side, email), nil
	}
	q.Identity = side
	return err
}

// Check checks the filters other than the handle.
func (q *AuditQuery) Check() error {
	switch {
	case q.Action != "" && !slices.Contains(AuditActions, q.Action):
		return Invalid("/action", "must be one of %s", join(AuditActions))
	case q.Surface != "" && !slices.Contains(Surfaces, q.Surface):
		return Invalid("/surface", "must be one of %s", join(Surfaces))
	case q.Until != 0 && q.Until <= q.Since:
		return Invalid("/until", "must be later than since")
	}
	return cmp.Or(CheckLine("/actor", q.Actor, maxIDLength), CheckLine("/taskId", q.TaskID, maxIDLength))
}
