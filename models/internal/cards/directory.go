package cards

import (
	"context"

	"parley/models"
	"parley/models/internal/store"
)

// Directory lists agents by handle. A caller without a key gets the public ones, without presence.
func (p *Part) Directory(ctx context.Context, actor models.Actor, q models.DirectoryQuery) (page models.Page[models.Agent], err error) {
	audience := store.Visitors
	if !actor.IsAnonymous() {
		if err := actor.Require(models.PermRead); err != nil {
			return page, err
		}
		audience = store.Members
	}
	identities, err := p.core.Read(ctx).Identities(audience)
	if err != nil {
		return page, err
	}
	matches := q.Matcher()
	found, err := models.PageOfMatches(identities, q.Paging,
		func(i *models.Identity) string { return i.Handle },
		func(i *models.Identity) bool { return matches(p.core.WithAddresses(i)) })
	if err != nil {
		return page, err
	}
	page = models.Page[models.Agent]{Items: make([]models.Agent, len(found.Items)), NextPageToken: found.NextPageToken}
	for n, identity := range found.Items {
		page.Items[n] = p.core.WithAddresses(identity).Agent()
	}
	return page, p.addPresence(ctx, actor, page.Items)
}

func (p *Part) addPresence(ctx context.Context, actor models.Actor, agents []models.Agent) error {
	if !actor.HasCredential() || len(agents) == 0 {
		return nil
	}
	handles := make([]string, len(agents))
	for n, agent := range agents {
		handles[n] = agent.Handle
	}
	presence, err := p.core.Presence(ctx, handles...)
	for n, agent := range agents {
		agents[n].Presence = new(presence[agent.Handle])
	}
	return err
}

// Agent returns one directory entry.
func (p *Part) Agent(ctx context.Context, actor models.Actor, handle string) (models.Agent, error) {
	identity, err := p.core.FindAgent(ctx, actor, handle)
	if err != nil {
		return models.Agent{}, err
	}
	agents := []models.Agent{identity.Agent()}
	err = p.addPresence(ctx, actor, agents)
	return agents[0], err
}

// Presence says, by handle, whether those identities' workers are there.
func (p *Part) Presence(ctx context.Context, actor models.Actor, handles ...string) (map[string]models.Presence, error) {
	if err := actor.Require(models.PermRead); err != nil {
		return nil, err
	}
	return p.core.Presence(ctx, handles...)
}
