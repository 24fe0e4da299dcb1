package client

import (
	"context"
	"crypto/rand"
	"net/http"
	"net/url"
	"strconv"

	"parley/models"
	"parley/models/hub"
)

type approvalAnswer struct {
	Approval *models.Approval `json:"approval"`
}

func approvalPath(id string) string { return "/v1/approvals/" + url.PathEscape(id) }

// Ask asks a person whether an action may go ahead, and returns its approval at once.
func (c *Client) Ask(ctx context.Context, retry Retry, call models.ToolCall) (*models.Approval, error) {
	return c.callForApproval(ctx, retry, Request{Method: http.MethodPost, Path: "/v1/approvals", Body: call, IdempotencyKey: rand.Text()})
}

// Approval reads an approval. While that is pending, the hub waits up to waitSeconds before it answers.
func (c *Client) Approval(ctx context.Context, retry Retry, id string, waitSeconds int) (*models.Approval, error) {
	return c.callForApproval(ctx, retry, Request{Method: http.MethodGet, Path: approvalPath(id), Query: url.Values{"waitSeconds": {strconv.Itoa(waitSeconds)}}})
}

func (c *Client) callForApproval(ctx context.Context, retry Retry, request Request) (*models.Approval, error) {
	var answer approvalAnswer
	if err := c.DoRetrying(ctx, retry, request, &answer); err != nil {
		return nil, err
	}
	if answer.Approval == nil {
		return nil, c.notAHub()
	}
	return answer.Approval, nil
}

// AwaitDecision waits until an approval is no longer pending.
func (c *Client) AwaitDecision(ctx context.Context, retry Retry, approval *models.Approval) (_ *models.Approval, err error) {
	for err == nil && approval.Status == models.Pending {
		approval, err = c.Approval(ctx, retry, approval.ID, hub.MaxWaitSeconds)
	}
	return approval, err
}

// Withdraw takes back an action that still waits.
func (c *Client) Withdraw(ctx context.Context, approvalID string) error {
	return c.Do(ctx, Request{Method: http.MethodDelete, Path: approvalPath(approvalID)}, &approvalAnswer{})
}
