package client

import (
	"context"
	"net/url"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// AgentPath is the path of an agent's A2A endpoint.
func AgentPath(handle string) string { return "/a2a/" + url.PathEscape(handle) + "/" }

type rpcCall struct {
	JSONRPC string `json:"jsonrpc"`
	ID      int    `json:"id"`
	Method  string `json:"method"`
	Params  any    `json:"params"`
}

type sendParams struct {
	Message       models.Message `json:"message"`
	Configuration struct {
		ReturnImmediately bool `json:"returnImmediately"`
	} `json:"configuration"`
}

// Send gives an agent a message over A2A's JSON-RPC, and returns the task as
// soon as it is stored. It is safe to repeat with the same message.
func (c *Client) Send(ctx context.Context, handle string, message models.Message) (*models.TaskView, error) {
	params := sendParams{Message: message}
	params.Configuration.ReturnImmediately = true
	result, err := callAgent[struct {
		Task *models.TaskView `json:"task"`
	}](ctx, c, handle, "SendMessage", params)
	if err != nil {
		return nil, err
	}
	if result.Task == nil {
		return nil, c.notAHub()
	}
	return result.Task, nil
}

type getParams struct {
	ID string `json:"id"`
}

// GetTask reads a task from its agent's A2A endpoint. That is the one way for a caller without a key.
func (c *Client) GetTask(ctx context.Context, handle, id string) (*models.TaskView, error) {
	return callAgent[models.TaskView](ctx, c, handle, "GetTask", getParams{id})
}

func callAgent[Result any](ctx context.Context, c *Client, handle, method string, params any) (*Result, error) {
	answer, err := c.Exchange(ctx, Request{Method: "POST", Path: AgentPath(handle), Body: rpcCall{"2.0", 1, method, params}})
	if err != nil {
		return nil, err
	}
	var reply struct {
		Result *Result  `json:"result"`
		Error  rpcError `json:"error"`
	}
	if json.Unmarshal(answer.Body, &reply) == nil {
		if reply.Result != nil {
			return reply.Result, nil
		}
		if refusal := reply.Error.refusal(); refusal != nil {
			return nil, refusal.After(answer.retryAfter())
		}
	}
	return nil, answer.Problem()
}

type rpcError struct {
	Message string `json:"message"`
	Data    []struct {
		Domain   string      `json:"domain"`
		Reason   models.Code `json:"reason"`
		Metadata struct {
			Reason         models.Reason         `json:"reason"`
			ApprovalID     string                `json:"approvalId"`
			ApprovalStatus models.ApprovalStatus `json:"approvalStatus"`
			ApprovalURL    string                `json:"approvalUrl"`
		} `json:"metadata"`
	} `json:"data"`
}

// refusal returns the hub's own error, or nil if this is not one.
func (e rpcError) refusal() *models.Error {
	for _, detail := range e.Data {
		if detail.Domain != "parley" {
			continue
		}
		refusal := &models.Error{Code: detail.Reason, Reason: detail.Metadata.Reason, Detail: strings.ReplaceAll(strings.TrimPrefix(e.Message, "/params/message/"), "; /params/message/", "; ")}
		if m := detail.Metadata; m.ApprovalID != "" {
			refusal.Approval = &models.Approval{ID: m.ApprovalID, Status: m.ApprovalStatus, URL: m.ApprovalURL}
		}
		return refusal
	}
	return nil
}
