package pages

import (
	"cmp"
	"context"
	"net/http"
	"slices"
	"strconv"
	"strings"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

// composePage shows a new form, filled from the address or from the draft being edited.
func (p *Pages) composePage(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	query := r.URL.Query()
	if id := query.Get("draft"); id != "" {
		return p.editDraft(w, r, actor, id)
	}
	return p.showCompose(w, r, actor, http.StatusOK, &views.ComposeForm{
		From: strings.TrimSpace(query.Get("from")), To: strings.TrimSpace(query.Get("to")), Skill: query.Get("skill"), ContextID: query.Get("contextId"),
		Rows:      []views.PartRow{{Kind: views.TextRow, Value: query.Get("text")}},
		MessageID: p.newMessageID(),
	})
}

func (p *Pages) newMessageID() string { return models.NewID("msg", p.hub.Now()) }

func (p *Pages) editDraft(w http.ResponseWriter, r *http.Request, actor models.Actor, id string) error {
	draft, err := p.hub.Draft(r.Context(), actor, id)
	if err != nil {
		return err
	}
	if draft.ConfirmedAt != 0 || draft.Action.Send == nil && draft.Action.Update == nil {
		return p.redirect(w, r, views.ConfirmPath(draft.ID))
	}
	form, err := formOfDraft(draft)
	if err != nil {
		return err
	}
	if form.Task, err = p.optionalTask(r.Context(), actor, draft.Action.TaskID()); err != nil {
		return err
	}
	seen, _ := strconv.Atoi(r.URL.Query().Get("revision")) // on the confirm page
	form.Revision = cmp.Or(seen, draft.Action.Revision)
	return p.showCompose(w, r, actor, http.StatusOK, form)
}

// optionalTask returns a task with no content but its status message, or nil for an empty id.
func (p *Pages) optionalTask(ctx context.Context, actor models.Actor, id string) (*models.TaskView, error) {
	if id == "" {
		return nil, nil
	}
	return p.hub.Task(ctx, actor, hub.TaskRequest{ID: id, Content: models.Content{Status: true}})
}

// submitCompose changes the form's rows, or stores it as a draft to confirm. It never sends.
func (p *Pages) submitCompose(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form, err := readComposeForm(r, p.hub.Limits())
	if err != nil {
		return err
	}
	if form.Task, err = p.optionalTask(r.Context(), actor, field(r, "task")); err != nil {
		return err
	}
	form.Answer = form.Task != nil && field(r, "as") == string(models.PartyWorker)
	if form.Answer {
		form.Input = nil
	}
	if form.Task != nil {
		form.Revision, _ = strconv.Atoi(actor.Revision)
	} else if err := p.addTarget(r.Context(), actor, form); err != nil {
		return err
	}
	unfilled := form.Task == nil && fitInput(form) // a reply may answer a question in text
	if hasRowErrors(form) {
		return p.showCompose(w, r, actor, http.StatusRequestEntityTooLarge, form)
	}
	if rearrange(r, form) || unfilled {
		return p.showCompose(w, r, actor, http.StatusOK, form)
	}
	if form.Input != nil && !form.Input.Check(p.hub.Limits().JSONDepth) {
		return p.showCompose(w, r, actor, http.StatusBadRequest, form)
	}
	draft, err := p.prepareForm(r.Context(), actor, form)
	if refused := refusal(err); refused != nil {
		placeRefusal(form, refused)
		return p.showCompose(w, r, actor, refused.Code.Entry().Status, form)
	}
	if err != nil {
		return err
	}
	return p.redirect(w, r, views.ConfirmPath(draft.ID))
}

func (p *Pages) prepareForm(ctx context.Context, actor models.Actor, form *views.ComposeForm) (*models.Draft, error) {
	dropEmptyRows(form)
	if form.Task != nil && form.Input != nil && form.Input.IsBlank() && len(form.Rows) > 0 {
		form.Input = nil // the message answers in its place
	}
	action, err := actionOfForm(form, p.hub.MailDomain())
	if err != nil {
		return nil, err
	}
	if form.Task == nil && form.From != "" {
		// The hub says "not found" of either side; asking first tells which field is at fault.
		if _, err := p.hub.Identity(ctx, actor, form.From); models.CodeOf(err) == models.NotFound || models.CodeOf(err) == models.InvalidInput {
			return nil, models.Invalid("/from", "no identity has the handle %s", models.Quote(form.From))
		}
	}
	if err := p.keepUnedited(ctx, actor, action, form.Replaces); err != nil {
		return nil, err
	}
	in := hub.DraftInput{Action: action, Replaces: form.Replaces}
	draft, err := p.hub.Prepare(ctx, actor, in)
	if models.CodeOf(err) == models.MessageConflict && action.Send != nil {
		// The form was sent before and has been changed since: it is another message. Its id
		// comes from its content, so that it too is sent once, however often the person comes back to it.
		action.Send.Message.MessageID = "msg_" + models.Digest(action)[:26]
		return p.hub.Prepare(ctx, actor, in)
	}
	return draft, err
}

// keepUnedited copies into an edited message the fields of its draft that the form
// does not show, unless the sender, target or task has changed.
func (p *Pages) keepUnedited(ctx context.Context, actor models.Actor, action models.Action, draftID string) error {
	if draftID == "" || action.Send == nil {
		return nil
	}
	draft, err := p.hub.Draft(ctx, actor, draftID)
	if models.CodeOf(err) == models.NotFound { // an earlier review of this form has replaced it
		return nil
	}
	if err != nil {
		return err
	}
	if was := draft.Action; was.Send != nil && was.As == action.As && was.Send.To == action.Send.To && was.TaskID() == action.TaskID() {
		action.Send.Message, err = was.Send.Message.Edited(action.Send.Message, p.hub.Limits())
	}
	return err
}

func (p *Pages) showCompose(w http.ResponseWriter, r *http.Request, actor models.Actor, status int, form *views.ComposeForm) error {
	if form.Task == nil {
		if err := p.addChoices(r.Context(), actor, form); err != nil {
			return err
		}
		if r.Method == http.MethodPost && len(form.Senders) == 0 && len(form.Errors) == 0 {
			form.Errors["from"] = "You can no longer send as any identity. Nothing was recorded."
		}
	}
	fitInput(form)
	if len(form.Rows) == 0 {
		form.Rows = []views.PartRow{{Kind: views.TextRow}}
	}
	// The back button brings back this very form, with its message id, so that sending it again finds the first task.
	return p.showForm(w, r, status, views.ComposePage(*form))
}

// addChoices gives a new task's form its senders and targets.
func (p *Pages) addChoices(ctx context.Context, actor models.Actor, form *views.ComposeForm) error {
	if actor.Require(models.PermSend) != nil {
		return nil
	}
	if err := p.addSenders(ctx, actor, form); err != nil {
		return err
	}
	if form.From == "" && len(form.Senders) == 1 {
		form.From = form.Senders[0]
	}
	if err := p.addAgents(ctx, actor, form); err != nil {
		return err
	}
	return p.addTarget(ctx, actor, form)
}

// addSenders lists the identities that the person may send as. The demo's person is the default.
func (p *Pages) addSenders(ctx context.Context, actor models.Actor, form *views.ComposeForm) error {
	identities, err := p.hub.Identities(ctx, actor)
	for _, identity := range identities {
		form.Senders = append(form.Senders, identity.Handle)
		if form.From == "" && identity.Demo && identity.Handle == models.DemoPerson {
			form.From = identity.Handle
		}
	}
	return err
}

// addAgents lists the first agents that match the target as it is typed so far.
func (p *Pages) addAgents(ctx context.Context, actor models.Actor, form *views.ComposeForm) error {
	agents, err := p.hub.Directory(ctx, actor, models.DirectoryQuery{Named: form.To, Paging: models.Paging{PageSize: models.MaxPageSize}})
	form.Agents = agents.Items
	return err
}

// suggestHandles answers with the senders that match ?from=, or else the targets that match ?to=.
func (p *Pages) suggestHandles(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	query := r.URL.Query()
	form, add := views.ComposeForm{To: strings.TrimSpace(query.Get("to"))}, p.addAgents
	if query.Has("from") {
		add = p.addSenders
	}
	if err := add(r.Context(), actor, &form); err != nil {
		return err
	}
	form.From = query.Get("from") // as typed, and not the default
	return p.render(w, r, http.StatusOK, views.HandleSuggestions(form))
}

// addTarget looks the target up. One that does not exist is reported when the form is reviewed.
func (p *Pages) addTarget(ctx context.Context, actor models.Actor, form *views.ComposeForm) error {
	agent, err := p.hub.Agent(ctx, actor, form.To)
	if err == nil {
		form.Target = &agent
	} else if refusal(err) == nil {
		return err
	}
	return nil
}

// composeTarget renders the part of the form that changes when a target or a skill is chosen.
func (p *Pages) composeTarget(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	query := r.URL.Query()
	form := views.ComposeForm{To: strings.TrimSpace(query.Get("to")), Skill: query.Get("skill")}
	if err := p.addTarget(r.Context(), actor, &form); err != nil {
		return err
	}
	if form.Skill != "" && (form.Target == nil || !slices.ContainsFunc(form.Target.Skills, func(s models.Skill) bool { return s.ID == form.Skill })) {
		// The target is being retyped, so the skill's fields stay as they are.
		w.Header().Set("HX-Retarget", "#target-choice")
		return p.render(w, r, http.StatusOK, views.TargetChoice(form))
	}
	fitInput(&form)
	return p.render(w, r, http.StatusOK, views.ComposeTarget(form))
}
