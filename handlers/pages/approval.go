package pages

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"time"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/handlers/live"
	"parley/models"
	"parley/views"
)

// approvalAt returns the approval that the route names.
func (p *Pages) approvalAt(r *http.Request, actor models.Actor) (*models.Approval, error) {
	return p.hub.Approval(r.Context(), actor, chi.URLParam(r, "id"), 0)
}

func (p *Pages) approvalPage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if handlers.IsSocket(r) {
		return live.Serve(p.gate, w, r, actor, approvalsOnly, func(ctx context.Context) (templ.Component, error) {
			a, err := p.hub.ApprovalOutline(ctx, actor, chi.URLParam(r, "id"))
			return views.ApprovalFrame(a), err
		})
	}
	detail, err := p.approvalDetail(r, actor)
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.ApprovalPage(detail, r.URL.Path))
}

func (p *Pages) approvalDetail(r *http.Request, actor models.Actor) (detail views.ApprovalDetail, err error) {
	ctx := r.Context()
	a, err := p.approvalAt(r, actor)
	if err != nil {
		return detail, err
	}
	detail = views.ApprovalDetail{Approval: a, MayDecide: actor.MayDecide(a.Ask) == nil}
	if detail.Restatement, err = p.restateHeld(ctx, actor, a); err != nil {
		return detail, err
	}
	if in := a.Action.Settings; in != nil {
		patch, _ := json.Marshal(in.Patch) // plain, checked values
		detail.PatchJSON = views.IndentedJSON(patch)
	}
	if overrun := a.Action.Overrun; overrun != nil {
		if detail.Spending, err = p.hub.Spending(ctx, actor, overrun); err != nil {
			return detail, err
		}
	}
	if a.Write == models.WriteAction && a.TaskID != "" {
		if detail.Work, err = readWorkLog(ctx, p.hub, actor, a.TaskID, models.ActivityQuery{Until: a.CreatedAt, Limit: approvalEntries}); err != nil {
			return detail, err
		}
		detail.Work.Actions = slices.DeleteFunc(detail.Work.Actions, func(other *models.Approval) bool { return other.Seq >= a.Seq })
		detail.Work.Actions = detail.Work.Actions[max(0, len(detail.Work.Actions)-approvalEntries):]
	}
	if id := cmp.Or(a.RuleID, a.AskingRuleID); id != "" {
		if detail.Rules, err = p.hub.RulesByID(ctx, actor, id); err != nil {
			return detail, err
		}
	}
	if detail.Approvers, err = p.hub.Approvers(ctx, a); err != nil {
		return detail, err
	}
	if detail.MayDecide {
		if err := p.addDeciderChoices(ctx, actor, &detail); err != nil {
			return detail, err
		}
	}
	detail.Next, err = p.nextToDecide(ctx, actor, a)
	return detail, err
}

// addDeciderChoices works out what a person who may decide can do beside that, or why not.
func (p *Pages) addDeciderChoices(ctx context.Context, actor models.Actor, detail *views.ApprovalDetail) (err error) {
	a := detail.Approval
	if detail.NoApproval, err = whyNot(detail.Approvers.CheckApprover(actor.Account, a)); err != nil {
		return err
	}
	if detail.NoRule, err = whyNot(p.hub.MayMakeRule(ctx, actor, a)); err != nil {
		return err
	}
	detail.MayEdit = p.checkEditable(ctx, a) == nil && !detail.Approvers.Excludes(actor.Account, a.Sender, a.SenderAccountID())
	if a.RuleID != "" || a.Action.Call == nil && a.Action.Send == nil {
		return nil
	}
	offer, refused := p.hub.NarrowestRule(ctx, actor, a)
	if refused == nil {
		detail.Offer = &offer
	}
	detail.NoOffer, err = whyNot(refused)
	return err
}

// whyNot words a refusal as a sentence, and returns any other error.
func whyNot(err error) (string, error) {
	refused := refusal(err)
	if refused == nil {
		return "", err
	}
	return cmp.Or(views.Refusal{Err: refused}.At("/ruleUntil"), views.Sentence(refused.Message())), nil
}

// restateHeld is restate for a held write. Only a pending one is compared with things as they are today.
func (p *Pages) restateHeld(ctx context.Context, actor models.Actor, a *models.Approval) (views.Restatement, error) {
	action := a.Action
	action.As = a.Sender // a caller without a key acts as nobody
	restatement, err := p.restate(ctx, actor, action, views.ApprovalPath(a.ID))
	restatement.WrittenAt = a.CreatedAt
	if a.Status != models.Pending {
		restatement.Answered = nil
	}
	if action.Settings == nil || a.Status == models.Pending && refusal(err) == nil {
		return restatement, err
	}
	if a.Status != models.Approved {
		return views.Restatement{Action: action}, nil
	}
	applied, err := p.appliedChange(ctx, actor, a.Target, a.DecidedAt)
	return views.Restatement{Action: action, Settings: applied}, err
}

// nextToDecide returns the path of the next approval that the actor may
// decide, going round to the oldest, or "" when there is no other.
func (p *Pages) nextToDecide(ctx context.Context, actor models.Actor, after *models.Approval) (string, error) {
	for _, token := range []string{models.Position{Seq: after.Seq}.Token(), ""} {
		page, err := p.hub.Approvals(ctx, actor, models.ApprovalQuery{Pending: true, ToDecide: true, Paging: models.Paging{PageSize: 1, PageToken: token}})
		if err != nil {
			return "", err
		}
		if len(page.Items) > 0 && page.Items[0].ID != after.ID {
			return views.ApprovalPath(page.Items[0].ID), nil
		}
	}
	return "", nil
}

// decide answers the approval in the address, and leads to the next one.
func (p *Pages) decide(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := views.DecisionForm{Reason: r.PostFormValue("reason"), RuleFor: field(r, "ruleFor")}
	a, refused := p.submitDecision(r, actor, form)
	if refused != nil {
		detail, err := p.approvalDetail(r, actor)
		if err != nil {
			return err
		}
		detail.Form, detail.Form.Refusal = form, formRefusal(refused)
		if detail.Changed, err = p.changedSinceForm(r.Context(), actor, detail.Approval, &detail.Restatement); err != nil {
			return err
		}
		return p.showFormAgain(w, r, refused, views.ApprovalPage(detail, r.URL.Path))
	}
	return p.leaveDecided(w, r, actor, a, form.RuleFor != "")
}

// changedSinceForm is changedSince for a refused decision.
// Whatever the refusal, the form comes back with the present revision, so it must show what has changed.
func (p *Pages) changedSinceForm(ctx context.Context, actor models.Actor, a *models.Approval, now *views.Restatement) (templ.Component, error) {
	if a.Status != models.Pending || now.Revision == 0 {
		return nil, nil
	}
	seen, _ := strconv.Atoi(actor.Revision)
	return p.changedSince(ctx, actor, now, seen)
}

// leaveDecided says what a decision did, and leads to the next approval.
func (p *Pages) leaveDecided(w http.ResponseWriter, r *http.Request, actor models.Actor, a *models.Approval, madeRule bool) error {
	if a.Status == models.Expired || a.Status == models.Void || a.RuleID != "" {
		return p.redirect(w, r, views.ApprovalPath(a.ID)) // which says why nothing was done
	}
	next, err := p.nextToDecide(r.Context(), actor, a)
	if err != nil {
		return err
	}
	p.flash(r, decisionNotice(a, madeRule, next != ""))
	if next == "" && a.Write == models.WriteAction && a.TaskID != "" {
		next = views.TaskPath(a.TaskID) // to watch it go on
	}
	return p.redirect(w, r, cmp.Or(next, views.InboxPath))
}

func (p *Pages) submitDecision(r *http.Request, actor models.Actor, form views.DecisionForm) (*models.Approval, error) {
	decision := decisionAt(r)
	switch field(r, "decision") {
	case "approve":
		decision.Approve = true
	case "deny":
		decision.Reason = form.Reason
	default:
		return nil, models.Errorf(models.InvalidInput, "choose Approve or Deny")
	}
	if form.RuleFor != "" {
		life, err := time.ParseDuration(form.RuleFor)
		if err != nil {
			return nil, models.Errorf(models.InvalidInput, "choose how long the rule lasts")
		}
		decision.RuleUntil = p.hub.Now().Add(life)
	}
	return p.hub.Decide(r.Context(), actor, decision)
}

// decisionAt starts the decision on the approval in the address, as the form showed it.
func decisionAt(r *http.Request) models.Decision {
	edits, _ := strconv.Atoi(field(r, "edits")) // a form that does not say has seen none
	return models.Decision{ApprovalID: chi.URLParam(r, "id"), Edits: edits}
}

func decisionNotice(a *models.Approval, madeRule, more bool) string {
	notice := "You approved the " + a.Write.Noun() + " from " + a.Sender
	if a.Status == models.Denied {
		notice = "You denied the " + a.Write.Noun() + " from " + a.Sender
	}
	if a.Status == models.Pending {
		notice += ". It now waits for a second person"
	}
	if madeRule {
		notice += ", and made a standing rule unless a longer one was in force"
	}
	if a.NextID != "" {
		notice += ". It now waits for a supervisor of " + a.Target
	}
	if more {
		notice += ". Below is the next one"
	}
	return notice + "."
}

func (p *Pages) downloadHeldPart(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	a, err := p.approvalAt(r, actor)
	if err != nil {
		return err
	}
	return servePart(w, r, a.Action.Parts())
}

// downloadHeld gives the write exactly as it is stored.
func (p *Pages) downloadHeld(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	a, err := p.approvalAt(r, actor)
	if err != nil {
		return err
	}
	return serveJSON(w, a.ID+".json", a.Action)
}
