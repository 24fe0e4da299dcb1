package hub

import (
	"context"

	"parley/models"
)

// Capabilities is what the registry has verified of an agent.
type Capabilities struct {
	Skills []models.Skill `json:"skills"`
	Card   *models.Card   `json:"card"`
}

// Ping says whether an agent has a worker, to an identity that may send to it.
func (h *Hub) Ping(ctx context.Context, actor models.Actor, handle string) (models.Presence, error) {
	agent, err := h.approach(ctx, actor, handle)
	if err != nil {
		return models.Presence{}, err
	}
	presence, err := h.presence(agent.Handle)
	return presence[agent.Handle], err
}

// Capabilities returns an agent's confirmed skills and its card, to an identity that may send to it.
func (h *Hub) Capabilities(ctx context.Context, actor models.Actor, handle string) (*Capabilities, error) {
	agent, err := h.approach(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	published, err := h.Card(ctx, actor, handle)
	if err != nil {
		return nil, err
	}
	return &Capabilities{Skills: agent.Skills, Card: published.Card}, nil
}

// approach returns an agent that the acting identity can discover and that admits it.
func (h *Hub) approach(ctx context.Context, actor models.Actor, handle string) (*models.Identity, error) {
	sender, err := actor.Acting(models.PermRead)
	if err != nil {
		return nil, err
	}
	if _, err := h.identity(h.store.Read(), sender); err != nil {
		return nil, err
	}
	agent, err := h.listed(actor, handle)
	if err != nil {
		return nil, err
	}
	if err := agent.Admits(sender, true); err != nil {
		return nil, err
	}
	return agent, h.CheckStamp(ctx, actor, models.PermRead)
}

// ParseHandle reads a handle or one of the hub's mail addresses. A fault is reported at pointer.
func (h *Hub) ParseHandle(pointer, text string) (string, error) { return h.parseHandle(pointer, text) }
