package mcptools

import (
	"errors"
	"strings"
	"time"

	"parley/models"
	"parley/models/hub"
)

type dryRunResult struct {
	DryRun bool `json:"dryRun"`
	*hub.Rehearsal
	guidance
}

func dryRunResultOf(r *hub.Rehearsal, err error) (result, error) {
	if err != nil {
		return nil, err
	}
	return dryRunResult{true, r, afterDryRun(r)}, nil
}

func (c *call) dryRun(action models.Action) (result, error) {
	return dryRunResultOf(c.hub.DryRun(c.ctx, c.actor, action))
}

type heldResult struct {
	Code     models.Code      `json:"code"`
	Approval *models.Approval `json:"approval"`
	// IdempotencyKey is the one that the hub chose for an update that had none.
	IdempotencyKey string `json:"idempotencyKey,omitzero"`
	guidance
}

func held(approval *models.Approval, chosenKey string) heldResult {
	return heldResult{models.ApprovalRequired, approval, chosenKey, afterHold(approval, chosenKey)}
}

// heldFor returns the approval of the write that ended in err, if that write was held.
func heldFor(err error) *models.Approval {
	if e, ok := errors.AsType[*models.Error](err); ok && e.Code == models.ApprovalRequired && e.Approval != nil && e.Approval.Write != models.WriteSend {
		return e.Approval
	}
	return nil // a follow-up to a task that is itself held was refused, not kept
}

// sendWait lets a quick worker answer within the call, and keeps nobody waiting long for a slow one.
const sendWait wait = 10

type sendArguments struct {
	writing
	Handle    string        `json:"handle"`
	MessageID string        `json:"messageId"`
	Parts     []models.Part `json:"parts"`
	TaskID    string        `json:"taskId"`
	ContextID string        `json:"contextId"`
	Metadata  models.JSON   `json:"metadata"`
	Wait      *wait         `json:"waitSeconds"`
}

func send(c *call, in sendArguments) (_ result, err error) {
	defer func() { err = models.Rebase(models.Rebase(err, "/message", ""), "/to", "/handle") }()
	input := models.SendInput{To: in.Handle, Message: models.Message{
		MessageID: in.MessageID, Role: models.RoleUser, Parts: in.Parts, TaskID: in.TaskID, ContextID: in.ContextID, Metadata: in.Metadata,
	}}
	if in.DryRun {
		return c.dryRun(models.Action{Send: &input})
	}
	if in.Wait == nil {
		in.Wait = new(sendWait)
	}
	within := time.Duration(in.Wait.seconds() * float64(time.Second))
	sent, err := c.hub.Send(c.ctx, c.actor, hub.SendRequest{SendInput: input, Wait: within > 0, Within: within})
	if err != nil {
		return nil, err
	}
	shown, err := c.show(sent.Task)
	shown.Repeat = sent.Repeat
	return shown, err
}

type cancelArguments struct {
	writing
	Handle string `json:"handle"`
	TaskID string `json:"taskId"`
	Tree   bool   `json:"tree"`
}

func cancel(c *call, in cancelArguments) (result, error) {
	input := models.CancelInput{TaskID: in.TaskID, Worker: in.Handle, Tree: in.Tree}
	if in.DryRun {
		return c.dryRun(models.Action{Cancel: &input})
	}
	task, err := c.hub.Cancel(c.ctx, c.actor, input)
	if err != nil {
		return nil, err
	}
	return c.show(task)
}

type claimArguments struct {
	writing
	Wait         wait `json:"waitSeconds"`
	LeaseSeconds int  `json:"leaseSeconds"`
}

// claimResult has neither task nor lease when the mailbox is empty.
type claimResult struct {
	*hub.Claimed
	guidance
}

func claim(c *call, in claimArguments) (result, error) {
	input := hub.ClaimInput{WaitSeconds: in.Wait.seconds(), LeaseSeconds: in.LeaseSeconds}
	if in.DryRun {
		return dryRunResultOf(c.hub.DryRunClaim(c.ctx, c.actor, input))
	}
	claimed, err := c.hub.Claim(c.ctx, c.actor, input)
	if claimed != nil { // a tracestate is the sender's text, and no person or rule has checked it, so the model does not get it
		c.claimedTrace, claimed.Tracestate = claimed.TraceContext, ""
	}
	return claimResult{claimed, afterClaim(claimed)}, err
}

type updateArguments struct {
	writing
	models.UpdateInput
	IdempotencyKey string `json:"idempotencyKey"`
}

type updateResult struct {
	*hub.Updated
	guidance
}

func updateTask(c *call, in updateArguments) (result, error) {
	c.actor.IdempotencyKey = strings.TrimSpace(in.IdempotencyKey)
	if in.DryRun {
		return c.dryRun(models.Action{Update: &in.UpdateInput})
	}
	// Repeating an update with its idempotency key is the only way to learn how a held one ended, so one is chosen here.
	chosenKey := ""
	if c.actor.IsSupervised() && c.actor.IdempotencyKey == "" {
		chosenKey = models.NewID("upd", c.hub.Now())
		c.actor.IdempotencyKey = chosenKey
	}
	updated, err := c.hub.Update(c.ctx, c.actor, in.UpdateInput)
	if approval := heldFor(err); approval != nil {
		return held(approval, chosenKey), nil
	}
	if err != nil {
		return nil, err
	}
	return updateResult{updated, afterUpdate(updated)}, nil
}

type identityArguments struct {
	writing
	reading
	models.SettingsPatch
	IdempotencyKey string `json:"idempotencyKey"`
}

type identityResult struct {
	Identity *models.Identity `json:"identity"`
	guidance
}

func updateIdentity(c *call, in identityArguments) (result, error) {
	c.actor.IdempotencyKey = strings.TrimSpace(in.IdempotencyKey)
	if in.readFrom() != "" && in.SettingsPatch != (models.SettingsPatch{}) {
		return nil, models.Invalid("/readFrom", "only reads, so it goes with no setting")
	}
	input := models.SettingsInput{Patch: in.SettingsPatch}
	if in.DryRun {
		return c.dryRun(models.Action{Settings: &input})
	}
	identity, err := c.hub.UpdateIdentity(c.ctx, c.actor, input)
	return identityResult{identity, afterSettings}, err
}
