package demo

import (
	"context"
	"crypto/rand"
	"encoding/json"
	"errors"
	"io"
	"log/slog"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"github.com/aymanbagabas/go-udiff"
	"github.com/coder/acp-go-sdk"
)

// The file that the coder edits exists only here. The coder reads and writes nothing on disk.
const (
	cartFile   = "cart.py"
	cartPath   = "/parley-demo/" + cartFile
	cartBefore = `def total(cart, coupon=None):
    price = sum(item.price for item in cart)
    if coupon:
` + faultyLine + `
    return price + shipping(cart)
`
	faultyLine = "        price -= coupon.amount"
	fixedLine  = "        price -= min(coupon.amount, price)"
)

var cartAfter = strings.Replace(cartBefore, faultyLine, "        # The goods can be free, but no less.\n"+fixedLine, 1)

// diffFence opens the diff in the coder's answer.
const diffFence = "```diff\n"

// coderPace slows the coder enough for a person to watch it.
const coderPace = 200 * time.Millisecond

// ServeCoder is the coder: a coding agent that speaks the Agent Client Protocol, with a script in place of a model.
// It serves one session, until its input or ctx ends.
func ServeCoder(ctx context.Context, in io.Reader, out io.Writer) {
	c := &coder{}
	c.mu.Lock() // a request may arrive before conn is set
	c.conn = acp.NewConnection(c.handle, out, in)
	c.conn.SetLogger(slog.New(slog.DiscardHandler))
	c.mu.Unlock()
	select {
	case <-c.conn.Done():
	case <-ctx.Done():
	}
}

type coder struct {
	cancelTurn atomic.Pointer[context.CancelFunc]

	// mu lets it answer one request at a time.
	mu      sync.Mutex
	conn    *acp.Connection
	session acp.SessionId
	// denied says that the last turn stopped at a denial, and edited that the script has run to its end.
	denied, edited bool
}

// handle answers the worker. The protocol's types are written for encoding/json.
func (c *coder) handle(ctx context.Context, method string, params json.RawMessage) (any, *acp.RequestError) {
	if method == acp.AgentMethodSessionCancel { // which must not wait for the turn
		if cancel := c.cancelTurn.Load(); cancel != nil {
			(*cancel)()
		}
		return nil, nil
	}
	c.mu.Lock()
	defer c.mu.Unlock()
	switch method {
	case acp.AgentMethodInitialize:
		return acp.InitializeResponse{ProtocolVersion: acp.ProtocolVersionNumber}, nil
	case acp.AgentMethodSessionNew:
		c.session = acp.SessionId(rand.Text())
		modes := &acp.SessionModeState{CurrentModeId: "ask", AvailableModes: []acp.SessionMode{{Id: "ask", Name: "Ask before editing"}}}
		return acp.NewSessionResponse{SessionId: c.session, Modes: modes}, nil
	case acp.AgentMethodSessionSetMode:
		return acp.SetSessionModeResponse{}, nil
	case acp.AgentMethodSessionPrompt:
		var request acp.PromptRequest
		if err := json.Unmarshal(params, &request); err != nil {
			return nil, acp.NewInvalidParams(err.Error())
		}
		ctx, cancel := context.WithCancel(ctx)
		defer cancel()
		c.cancelTurn.Store(&cancel)
		switch err := c.turn(ctx, request.Prompt); {
		case err == nil:
			return acp.PromptResponse{StopReason: acp.StopReasonEndTurn}, nil
		case ctx.Err() != nil || errors.Is(err, context.Canceled):
			return acp.PromptResponse{StopReason: acp.StopReasonCancelled}, nil
		default:
			return nil, acp.NewInternalError(err.Error())
		}
	}
	return nil, acp.NewMethodNotFound(method)
}

func (c *coder) turn(ctx context.Context, prompt []acp.ContentBlock) error {
	switch {
	case c.denied: // the protocol's no carries no reason, so the worker gives it in this prompt
		c.denied = false
		return c.send(ctx, acp.UpdateAgentMessageText("I changed nothing, because my edit was not approved"+reasonIn(prompt)))
	case c.edited:
		return c.send(ctx, acp.UpdateAgentMessageText("My script has only that one edit. To see it again, send me a task in a new context."))
	}
	return c.fixCart(ctx)
}

// reasonIn returns the end of a sentence that says why an action was not approved.
func reasonIn(prompt []acp.ContentBlock) string {
	for _, block := range prompt {
		if block.Text == nil {
			continue
		}
		if _, why, found := strings.Cut(block.Text.Text, " was not approved: "); found {
			why, _, _ = strings.Cut(why, "\n")
			return ": " + why
		}
	}
	return "."
}

// fileInput is the input of the coder's tools.
type fileInput struct {
	Path string `json:"path"`
}

func (c *coder) fixCart(ctx context.Context) error {
	input := acp.WithStartRawInput(fileInput{cartPath})
	if err := c.send(ctx,
		acp.UpdateAgentThoughtText("I follow a script, and cart.py is made up. None of your files is touched."),
		planAt(0),
		acp.StartToolCall("read", "Read "+cartFile, acp.WithStartKind(acp.ToolKindRead), input),
		acp.UpdateToolCall("read", acp.WithUpdateStatus(acp.ToolCallStatusCompleted), acp.WithUpdateContent([]acp.ToolCallContent{acp.ToolContent(acp.TextBlock(cartBefore))})),
		acp.UpdateAgentThoughtText("The whole coupon is taken off, even when the goods cost less."),
		planAt(1),
		acp.StartToolCall("edit", "Cap the coupon at the price of the goods", acp.WithStartKind(acp.ToolKindEdit), input,
			acp.WithStartContent([]acp.ToolCallContent{acp.ToolDiffContent(cartPath, cartAfter, cartBefore)})),
	); err != nil {
		return err
	}
	answer, err := acp.SendRequest[acp.RequestPermissionResponse](c.conn, ctx, acp.ClientMethodSessionRequestPermission, acp.RequestPermissionRequest{
		SessionId: c.session, ToolCall: acp.ToolCallUpdate{ToolCallId: "edit"},
		Options: []acp.PermissionOption{
			{OptionId: "allow", Name: "Allow", Kind: acp.PermissionOptionKindAllowOnce},
			{OptionId: "reject", Name: "Reject", Kind: acp.PermissionOptionKindRejectOnce},
		},
	})
	switch chosen := answer.Outcome.Selected; {
	case err != nil:
		return err
	case chosen == nil:
		return context.Canceled
	case chosen.OptionId != "allow":
		c.denied = true
		return c.send(ctx, acp.UpdateToolCall("edit", acp.WithUpdateStatus(acp.ToolCallStatusFailed)))
	}
	c.edited = true
	return c.send(ctx,
		acp.UpdateToolCall("edit", acp.WithUpdateStatus(acp.ToolCallStatusCompleted)),
		planAt(len(planOfCoder)),
		acp.UpdateAgentMessageText("A coupon now takes off no more than the goods cost. This answer is scripted, and no file was written.\n\n"+
			diffFence+udiff.Unified(cartFile, cartFile, cartBefore, cartAfter)+"```\n"),
	)
}

var planOfCoder = []string{"Find where the coupon is taken off", "Cap it, once a person approves"}

// planAt returns the coder's plan with that many steps done.
func planAt(done int) acp.SessionUpdate {
	entries := make([]acp.PlanEntry, len(planOfCoder))
	for n, step := range planOfCoder {
		entries[n] = acp.PlanEntry{Content: step, Priority: acp.PlanEntryPriorityMedium, Status: acp.PlanEntryStatusPending}
		if n < done {
			entries[n].Status = acp.PlanEntryStatusCompleted
		} else if n == done {
			entries[n].Status = acp.PlanEntryStatusInProgress
		}
	}
	return acp.UpdatePlan(entries...)
}

func (c *coder) send(ctx context.Context, updates ...acp.SessionUpdate) error {
	for _, update := range updates {
		if err := pause(ctx, coderPace); err != nil {
			return err
		}
		if err := c.conn.SendNotification(ctx, acp.ClientMethodSessionUpdate, acp.SessionNotification{SessionId: c.session, Update: update}); err != nil {
			return err
		}
	}
	return nil
}
