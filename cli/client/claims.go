package client

import (
	"context"
	"net/http"
	"net/url"

	"parley/models"
	"parley/models/hub"
)

// Claim takes the next task of the mailbox. It returns nil when there is none.
func (c *Client) Claim(ctx context.Context, in hub.ClaimInput, idempotencyKey string) (claimed *hub.Claimed, err error) {
	err = c.Do(ctx, Request{Method: http.MethodPost, Path: "/v1/a2a/claims", Body: in, IdempotencyKey: idempotencyKey}, &claimed)
	return claimed, err
}

// Renew lets a lease run for its full length again.
func (c *Client) Renew(ctx context.Context, leaseID, idempotencyKey string) (renewed hub.Renewed, err error) {
	path := "/v1/a2a/claims/" + url.PathEscape(leaseID) + "/renew"
	err = c.Do(ctx, Request{Method: http.MethodPost, Path: path, Body: struct{}{}, IdempotencyKey: idempotencyKey}, &renewed)
	return renewed, err
}

// Release gives a task back to its mailbox, and uses no attempt.
func (c *Client) Release(ctx context.Context, leaseID string, in models.ReleaseInput, idempotencyKey string) error {
	path := "/v1/a2a/claims/" + url.PathEscape(leaseID) + "/release"
	return c.Do(ctx, Request{Method: http.MethodPost, Path: path, Body: in, IdempotencyKey: idempotencyKey}, &struct{}{})
}

// Update posts a worker's progress, question or result.
func (c *Client) Update(ctx context.Context, taskID string, in models.UpdateInput, idempotencyKey string) (updated hub.Updated, err error) {
	err = c.Do(ctx, Request{Method: http.MethodPost, Path: "/v1/a2a/tasks/" + url.PathEscape(taskID), Body: in, IdempotencyKey: idempotencyKey}, &updated)
	return updated, err
}
