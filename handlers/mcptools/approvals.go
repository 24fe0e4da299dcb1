package mcptools

import (
	"strings"

	"parley/models"
)

type approvalResult struct {
	Approval *models.Approval `json:"approval"`
	guidance
}

type requestApprovalArguments struct {
	writing
	models.ToolCall
	IdempotencyKey string `json:"idempotencyKey"`
	Wait           wait   `json:"waitSeconds"`
}

func requestApproval(c *call, in requestApprovalArguments) (result, error) {
	c.actor.IdempotencyKey = strings.TrimSpace(in.IdempotencyKey)
	if in.DryRun {
		return c.dryRun(models.Action{Call: &in.ToolCall})
	}
	approval, err := c.hub.Ask(c.ctx, c.actor, in.ToolCall)
	if err != nil {
		return nil, err
	}
	return getApproval(c, getApprovalArguments{ApprovalID: approval.ID, Wait: in.Wait})
}

type getApprovalArguments struct {
	caller
	reading
	ApprovalID string `json:"approvalId"`
	Wait       wait   `json:"waitSeconds"`
}

func getApproval(c *call, in getApprovalArguments) (result, error) {
	approval, err := c.hub.Approval(c.ctx, c.actor, in.ApprovalID, in.waitFor(in.Wait))
	if err != nil {
		return nil, err
	}
	return approvalResult{approval, afterApproval(approval)}, nil
}
