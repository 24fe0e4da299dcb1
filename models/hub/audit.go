package hub

import (
	"cmp"
	"context"
	"fmt"
	"iter"

	"parley/models"
)

// audit appends to the audit trail, as part of the write. The time, the actor,
// the surface and the address are the write's. Call it where the change is
// made, so that a repeat leaves nothing, and give it no secret and no content.
func (w *write) audit(entry models.AuditEntry) error { return w.auditAs(w.actor, entry) }

// auditAs is audit on behalf of another actor. The zero actor is the hub itself.
func (w *write) auditAs(actor models.Actor, entry models.AuditEntry) error {
	entry.At, entry.Actor, entry.ActorID, entry.Surface, entry.Address = w.now, actor.Name(), actor.ID(), actor.Surface, actor.Address
	if actor.IsAnonymous() && actor.Surface == "" {
		entry.Actor = models.TheHub
	}
	if w.approved != nil {
		entry.ApprovalID = cmp.Or(entry.ApprovalID, w.approved.ID)
	}
	return w.AddAudit(&entry)
}

// auditRequest records something that a task's requester did.
func (w *write) auditRequest(action models.AuditAction, task *models.Task) error {
	return w.audit(models.AuditEntry{Action: action, Identity: task.Requester, Target: task.Worker, TaskID: task.ID})
}

// auditApproval records that an approval has reached its status. It leaves out
// the reason, which may quote the held content.
func (w *write) auditApproval(a *models.Approval) error {
	entry := models.AuditEntry{
		Identity: a.Sender, Target: a.Target, TaskID: a.TaskID, ApprovalID: a.ID,
		Detail: fmt.Sprintf("%s held for %s", a.Write.Noun(), a.Decider()),
	}
	actor := w.actor
	switch a.Status {
	case models.Pending:
		entry.Action = models.AuditApprovalRequested
	case models.Approved:
		entry.Action = models.AuditApprovalApproved
	case models.Denied:
		entry.Action = models.AuditApprovalDenied
	case models.Expired:
		entry.Action, actor = models.AuditApprovalExpired, models.Actor{}
	case models.Void:
		entry.Action, actor = models.AuditApprovalVoid, models.Actor{}
	}
	return w.auditAs(actor, entry)
}

// auditRule records something about a standing rule. taskID is that of a write which it let through.
func (w *write) auditRule(action models.AuditAction, rule *models.Rule, taskID string) error {
	return w.audit(models.AuditEntry{
		Action: action, Identity: rule.Sender, Target: rule.Target, TaskID: taskID, ApprovalID: rule.ApprovalID,
		Detail: fmt.Sprintf("%s by %s: each %s for %s until %s", rule.ID, rule.CreatedBy, rule.Write.Noun(), cmp.Or(rule.Skill, "no skill"), rule.ExpiresAt),
	})
}

func (w *write) auditNewKey(key *models.Key) error {
	entry := models.AuditEntry{Action: models.AuditKeyCreated, Target: key.ID, Detail: key.Name, Changes: models.Changes{
		models.ChangeOf("identities", nil, key.Identities), models.ChangeOf("permissions", nil, key.Permissions), models.ChangeOf("supervised", nil, key.Supervised),
	}}
	if key.ExpiresAt != 0 {
		entry.Changes = append(entry.Changes, models.ChangeOf("expiresAt", nil, key.ExpiresAt))
	}
	return w.audit(entry)
}

func (w *write) auditNewAccount(account *models.Account) error {
	return w.audit(models.AuditEntry{Action: models.AuditAccountCreated, Target: account.Email, Changes: models.Changes{
		models.ChangeOf("role", nil, account.Role), models.ChangeOf("identities", nil, account.Identities),
	}})
}

// auditSignIn records an attempt to sign in. account is nil when the address
// was nobody's; what was typed is then not kept, since it may be a password.
func (h *Hub) auditSignIn(ctx context.Context, visitor models.Actor, account *models.Account, succeeded bool) error {
	entry := models.AuditEntry{Action: models.AuditSignInFailed}
	actor := models.Actor{Surface: visitor.Surface, Address: visitor.Address}
	switch {
	case succeeded:
		entry.Action, actor.Account = models.AuditSignedIn, account
	case account == nil:
		entry.Detail = "no such account"
	case account.DisabledAt != 0:
		entry.Target, entry.Detail = account.Email, "the account is disabled"
	default:
		entry.Target, entry.Detail = account.Email, "wrong password"
	}
	// Hanging up must not hide a guess.
	return h.write(context.WithoutCancel(ctx), actor, func(w *write) error { return w.audit(entry) })
}

// Audit returns a page of the audit trail, newest first, to an admin. A page
// may be short, or empty, and still have a next one.
func (h *Hub) Audit(_ context.Context, actor models.Actor, q models.AuditQuery) (page models.Page[*models.AuditEntry], err error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return page, err
	}
	if q.Identity != "" {
		if q.Identity, err = models.ParseSide("/identity", q.Identity, h.MailDomain()); err != nil {
			return page, err
		}
	}
	after, size, err := q.Bounds()
	if err := cmp.Or(q.Check(), err); err != nil {
		return page, err
	}
	return h.store.Read().Audit(q, after, size)
}

// AuditBatches reads all that a query matches, a page at a time, for as long as
// the actor stays an admin. It gives at least one batch or an error.
func (h *Hub) AuditBatches(ctx context.Context, actor models.Actor, q models.AuditQuery) iter.Seq2[[]*models.AuditEntry, error] {
	return func(yield func([]*models.AuditEntry, error) bool) {
		for q.Paging = (models.Paging{PageSize: models.MaxPageSize}); ; {
			var page models.Page[*models.AuditEntry]
			reader, err := current(h.store.Read(), actor, h.Now())
			if err = cmp.Or(err, context.Cause(ctx)); err == nil {
				page, err = h.Audit(ctx, reader, q)
			}
			if !yield(page.Items, err) || page.NextPageToken == "" {
				return
			}
			q.PageToken = page.NextPageToken
		}
	}
}
