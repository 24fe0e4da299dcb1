package pages

import (
	"net/http"
	"slices"
	"strings"

	"parley/handlers"
	"parley/models"
	"parley/views"
)

// showHandshake pings an agent, or asks for its capabilities, as one of the person's identities.
func (p *Pages) showHandshake(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	ctx, query := r.Context(), r.URL.Query()
	agent, err := p.hub.Agent(ctx, actor, handlers.Param(r, "handle"))
	if err != nil {
		return err
	}
	page := views.Handshake{Agent: agent, From: strings.TrimSpace(query.Get("from"))}
	if page.From == "" {
		own, err := p.hub.Identities(ctx, actor)
		if err != nil {
			return err
		}
		if len(own) > 0 {
			page.From = own[max(0, slices.IndexFunc(own, func(i *models.Identity) bool { return i.Handle != agent.Handle }))].Handle
		}
	}
	err = p.askAgent(r, actor, &page)
	if refused := refusal(models.Rebase(err, "/callerHandle", "")); refused != nil {
		page.Refusal = views.Sentence(refused.Message())
	} else if err != nil {
		return err
	}
	return p.render(w, r, http.StatusOK, views.HandshakePage(page))
}

// askAgent puts the pong, or the capabilities, on the page.
func (p *Pages) askAgent(r *http.Request, actor models.Actor, page *views.Handshake) error {
	actor, err := p.hub.ActAs(actor, page.From)
	if err != nil {
		return err
	}
	if r.URL.Query().Get("ask") != "capabilities" {
		presence, err := p.hub.Ping(r.Context(), actor, page.Agent.Handle)
		page.Pong = &presence
		return err
	}
	capabilities, err := p.hub.Capabilities(r.Context(), actor, page.Agent.Handle)
	if err != nil {
		return err
	}
	page.Skills = capabilities.Skills
	page.CardJSON, err = cardJSON(capabilities.Card)
	return err
}
