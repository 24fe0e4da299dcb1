package pages

import (
	"cmp"
	"context"
	"net/http"
	"regexp"
	"slices"
	"strings"

	"github.com/a-h/templ"
	"github.com/go-chi/chi/v5"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

func (p *Pages) listRules(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	token := r.URL.Query().Get("pageToken")
	page, err := p.hub.RulePage(r.Context(), actor, "", models.Paging{PageToken: token})
	if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.RuleList(page, token != "", actor))
}

func (p *Pages) revokeRule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := p.hub.RevokeRule(r.Context(), actor, chi.URLParam(r, "id")); err != nil {
		return err
	}
	p.flash(r, "Revoked the rule. It decides nothing from now on.")
	return p.redirect(w, r, views.RulesPath)
}

func (p *Pages) showNewRule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := actor.Require(models.PermUpdate); err != nil {
		return err
	}
	form, err := p.startingRule(r, actor)
	if err != nil {
		return err
	}
	return p.showForm(w, r, http.StatusOK, views.NewRule(form))
}

// startingRule fills the form from a draft, from an approval, or with the starter set.
func (p *Pages) startingRule(r *http.Request, actor models.Actor) (form views.RuleForm, err error) {
	ctx, query := r.Context(), r.URL.Query()
	switch rule := (models.RuleInput{Effect: models.EffectAllow, Identity: query.Get("identity")}); {
	case query.Has("draft"):
		draft, err := p.hub.Draft(ctx, actor, query.Get("draft"))
		if err != nil {
			return form, err
		}
		if draft.Action.Rules == nil {
			return form, models.Errorf(models.NotFound, "this draft is not of a rule")
		}
		form = views.RuleFormOf(draft.Action.Rules.Add[0])
		form.Draft, form.Approval = draft.ID, draft.Action.Rules.ApprovalID
	case query.Has("approval"):
		a, err := p.hub.Approval(ctx, actor, query.Get("approval"), 0)
		if err != nil {
			return form, err
		}
		if rule, err = p.hub.NarrowestRule(ctx, actor, a); err != nil {
			return form, err
		}
		if query.Has("anyArguments") && len(rule.Commands) > 0 {
			rule.When = nil
		}
		form = views.RuleFormOf(rule)
		form.Approval = a.ID
	default:
		if rule.Identity == "" && len(actor.Account.Identities) == 1 {
			rule.Identity = actor.Account.Identities[0]
		}
		if query.Has("starter") {
			rule.Commands = models.ReadOnlyCommands
		}
		form = views.RuleFormOf(rule)
		form.Starter = query.Has("starter")
	}
	return form, nil
}

// reviewRule stores the form as a draft, whose confirm page shows what the rule would have decided.
func (p *Pages) reviewRule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := views.RuleForm{
		Effect: field(r, "effect"), Identity: field(r, "identity"), Tool: field(r, "tool"), Target: field(r, "target"), Skill: field(r, "skill"),
		Commands: textOf(field(r, "commands")), Paths: textOf(field(r, "paths")), When: textOf(field(r, "when")), LastDay: field(r, "lastDay"),
		Draft: field(r, "draft"), Approval: field(r, "approval"),
	}
	draft, refused := p.prepareRule(r.Context(), actor, form)
	if refused == nil {
		return p.redirect(w, r, views.ConfirmPath(draft.ID))
	}
	refused = models.Rebase(refused, "/add/0", "")
	form.Refusal = formRefusal(refused)
	return p.showFormAgain(w, r, refused, views.NewRule(form))
}

func (p *Pages) prepareRule(ctx context.Context, actor models.Actor, form views.RuleForm) (_ *models.Draft, err error) {
	rule := models.RuleInput{Effect: models.Effect(form.Effect), Identity: form.Identity, Tool: form.Tool, Target: form.Target, Skill: form.Skill}
	if rule.Commands, rule.Paths = filledLines(form.Commands), filledLines(form.Paths); form.When != "" {
		rule.When = models.JSON(form.When)
	}
	if form.Approval == "" { // an approval's own command may have a comma
		if err := cmp.Or(checkOneEach("/commands", rule.Commands, commandList), checkOneEach("/paths", rule.Paths, pathList)); err != nil {
			return nil, err
		}
	}
	if rule.ExpiresAt, err = endOfDay(form.LastDay); err != nil {
		return nil, err
	}
	if form.Approval != "" {
		if _, err := p.hub.ApprovalOutline(ctx, actor, form.Approval); err != nil {
			return nil, err
		}
	}
	action := models.Action{Rules: &models.RulesInput{Add: []models.RuleInput{rule}, ApprovalID: form.Approval}}
	return p.hub.Prepare(ctx, actor, hub.DraftInput{Action: action, Replaces: form.Draft})
}

// Lines that list several commands or paths with commas. Read as one, they would match nothing.
var (
	commandList = regexp.MustCompile(`^[^'"]*,(\s|$)`)
	pathList    = regexp.MustCompile(`,\s*/`)
)

func checkOneEach(pointer string, lines []string, list *regexp.Regexp) error {
	if n := slices.IndexFunc(lines, list.MatchString); n >= 0 {
		return models.Invalid(pointer, "%s looks like a list; put each on a line of its own, without commas", models.Quote(lines[n]))
	}
	return nil
}

// filledLines returns a text's lines without the spaces around them, and without the empty ones.
func filledLines(text string) []string {
	lines := strings.Split(text, "\n")
	for n, line := range lines {
		lines[n] = strings.TrimSpace(line)
	}
	return slices.DeleteFunc(lines, func(line string) bool { return line == "" })
}

// rulesChange shows a change of rules, and what its new rules would have decided.
func (p *Pages) rulesChange(ctx context.Context, actor models.Actor, in models.RulesInput) (templ.Component, error) {
	removed, err := p.hub.RulesByID(ctx, actor, in.Remove...)
	if err != nil {
		return nil, err
	}
	trial, err := p.hub.TryRules(ctx, actor, in)
	if refusal(err) != nil { // the page says so itself
		trial, err = nil, nil
	}
	return views.RulesChange(in.Add, removed, trial), err
}
