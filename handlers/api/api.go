// Package api is the JSON API under /v1: the worker's side of a task, an
// identity's own settings, and administration.
package api

import (
	"context"
	"errors"
	"net/http"

	"github.com/go-chi/chi/v5"

	"parley/contracts"
	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

// Mount adds the API's routes.
func Mount(r chi.Router, gate *handlers.Gate) {
	r.Get("/v1/directory", open(gate, directory))
	r.Get("/v1/limits", open(gate, noQuery(limits)))
	r.Get("/v1/approvals/{id}", open(gate, getApproval))
	r.Post("/v1/approvals", keyed(gate, ask))
	r.Delete("/v1/approvals/{id}", keyed(gate, noQuery(withdraw)))
	r.Get("/v1/auth/me", keyed(gate, noQuery(me)))

	r.Get("/v1/a2a/identity", keyed(gate, noQuery(getIdentity)))
	r.Patch("/v1/a2a/identity", keyed(gate, updateIdentity))
	r.Get("/v1/a2a/tasks", keyed(gate, listTasks))
	r.Get("/v1/a2a/tasks/{id}", keyed(gate, getTask))
	r.Post("/v1/a2a/tasks/{id}", keyed(gate, updateTask))
	r.Get("/v1/a2a/tasks/{id}/activity", keyed(gate, listActivity))
	r.Post("/v1/a2a/tasks/{id}/cancel", keyed(gate, cancelTask))
	r.Post("/v1/a2a/claims", keyed(gate, claim))
	r.Post("/v1/a2a/claims/{leaseId}/renew", keyed(gate, renew))
	r.Post("/v1/a2a/claims/{leaseId}/release", keyed(gate, release))

	r.Get("/v1/schedules", keyed(gate, listSchedules))
	r.Post("/v1/schedules", keyed(gate, createSchedule))
	r.Get("/v1/schedules/{id}", keyed(gate, noQuery(getSchedule)))
	r.Patch("/v1/schedules/{id}", keyed(gate, updateSchedule))
	r.Delete("/v1/schedules/{id}", keyed(gate, noQuery(deleteSchedule)))

	r.Get("/v1/events", serveAs(gate, gate.ActorOrTicketHolder, listEvents))
	r.Post("/v1/events/tickets", keyed(gate, createTicket))
	r.Get("/v1/webhooks", keyed(gate, listWebhooks))
	r.Post("/v1/webhooks", keyed(gate, createWebhook))
	r.Get("/v1/webhooks/{id}", keyed(gate, noQuery(getWebhook)))
	r.Patch("/v1/webhooks/{id}", keyed(gate, updateWebhook))
	r.Delete("/v1/webhooks/{id}", keyed(gate, noQuery(deleteWebhook)))
	r.Post("/v1/webhooks/{id}/rotate-secret", keyed(gate, rotateWebhookSecret))
	r.Get("/v1/webhooks/{id}/deliveries", keyed(gate, listDeliveries))

	r.Get("/v1/identities", admin(gate, listIdentities))
	r.Post("/v1/identities", admin(gate, createIdentity))
	r.Get("/v1/identities/{handle}", admin(gate, noQuery(getIdentity)))
	r.Patch("/v1/identities/{handle}", admin(gate, updateIdentity))
	r.Delete("/v1/identities/{handle}", admin(gate, retireIdentity))
	r.Get("/v1/tasks", admin(gate, listAllTasks))
	r.Post("/v1/tasks/{id}/erase", admin(gate, eraseTask))
	r.Post("/v1/apply", admin(gate, applyIdentities))
	r.Get("/v1/rules", admin(gate, listRules))
	r.Post("/v1/rules", admin(gate, createRule))
	r.Delete("/v1/rules/{id}", admin(gate, noQuery(deleteRule)))
	r.Get("/v1/audit", admin(gate, listAudit))
	r.Get("/v1/keys", admin(gate, listKeys))
	r.Post("/v1/keys", admin(gate, createKey))
	r.Delete("/v1/keys/{id}", admin(gate, noQuery(revokeKey)))

	r.Get("/llms.txt", serveLLMsText(gate))
	r.Get("/openapi.json", serveOpenAPI(gate))
	r.Get("/contracts/{file}", serveContract(gate))
	r.Get("/errors/{code}", serveErrorType(gate))
}

// call is one request on its way to the hub.
type call struct {
	ctx   context.Context
	gate  *handlers.Gate
	hub   *hub.Hub
	actor models.Actor
	query *handlers.Query
	w     http.ResponseWriter
	r     *http.Request
}

// route serves a call. An error that it returns is written as a problem.
type route func(c *call) error

// open serves a route to callers with or without a key.
func open(gate *handlers.Gate, serve route) http.HandlerFunc { return serveAs(gate, gate.Actor, serve) }

// serveAs serves a route to whoever identify says the caller is.
func serveAs(gate *handlers.Gate, identify func(*http.Request, models.Surface) (models.Actor, error), serve route) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		actor, err := identify(r, models.SurfaceAPI)
		if err != nil {
			gate.WriteProblem(w, r, err)
			return
		}
		err = serve(&call{ctx: r.Context(), gate: gate, hub: gate.Hub, actor: actor, query: handlers.NewQuery(r), w: w, r: r})
		if held, ok := errors.AsType[*models.Error](err); ok && held.Code == models.ApprovalRequired {
			err = handlers.WriteJSON(w, http.StatusAccepted, approvalReply{held.Approval})
		}
		if err != nil {
			gate.WriteProblem(w, r, err)
		}
	}
}

// keyed serves a route to any key.
func keyed(gate *handlers.Gate, serve route) http.HandlerFunc {
	return open(gate, func(c *call) error {
		if c.actor.IsAnonymous() {
			return models.KeyRequired()
		}
		return serve(c)
	})
}

// admin serves a route to keys with the admin permission.
func admin(gate *handlers.Gate, serve route) http.HandlerFunc {
	return open(gate, func(c *call) error {
		if err := c.actor.Require(models.PermAdmin); err != nil {
			return err
		}
		return serve(c)
	})
}

// noQuery refuses any query parameter, for a route that takes none and has no body.
func noQuery(serve route) route {
	return func(c *call) error {
		if err := c.query.Err(); err != nil {
			return err
		}
		return serve(c)
	}
}

func (c *call) param(name string) string { return handlers.Param(c.r, name) }

// decode checks the query, and reads the body by one of the contracts.
func (c *call) decode(contract string, into any) error {
	return c.decodeWith(contract, into, contracts.Options{})
}

func (c *call) decodeWith(contract string, into any, options contracts.Options) error {
	if err := c.query.Err(); err != nil {
		return err
	}
	body, err := c.gate.Body(c.w, c.r)
	if err != nil {
		return err
	}
	options.MaxDepth = c.hub.Limits().JSONDepth
	return contracts.Decode(contract, body, into, options)
}

// reply answers with the result of a hub method, unless that failed.
func (c *call) reply(status int, value any, err error) error {
	if err != nil {
		return err
	}
	return handlers.WriteJSON(c.w, status, value)
}
