package mcptools

import (
	"cmp"
	"context"
	"math"
	"strings"
	"time"

	"github.com/modelcontextprotocol/go-sdk/mcp"

	"parley/contracts"
	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

// Clients usually give up on a call after 60 s.
const (
	// maxWaitSeconds is the longest that a tool waits for something to happen.
	maxWaitSeconds = 45
	// callLimit ends a call that the hub is too busy to finish.
	callLimit = 55 * time.Second
)

// wait is a waitSeconds argument.
type wait float64

func (w wait) seconds() float64 { return min(float64(w), maxWaitSeconds) }

// call is one tool call on its way to the hub.
type call struct {
	ctx   context.Context
	hub   *hub.Hub
	actor models.Actor
	// permission is the one that the tool needs.
	permission models.Permission
	decoding   contracts.Options
	// readFrom is the argument of that name, for the tools that have it.
	readFrom string
	// claimedTrace is that of the task which the call has claimed, if any.
	claimedTrace models.TraceContext
}

// caller is the argument that every tool takes.
type caller struct {
	CallerHandle string `json:"callerHandle"`
}

func (c caller) callerHandle() string { return c.CallerHandle }

// reading is what every tool takes whose result can be read on after a cut.
type reading struct {
	ReadFrom string `json:"readFrom"`
}

func (r reading) readFrom() string { return strings.TrimSpace(r.ReadFrom) }

// waitFor is how long a read waits. Reading on does not wait again.
func (r reading) waitFor(w wait) float64 {
	if r.readFrom() != "" {
		return 0
	}
	return w.seconds()
}

// writing is what every tool that writes takes.
type writing struct {
	caller
	DryRun bool `json:"dryRun"`
}

// runner checks a tool's raw arguments and runs it.
type runner func(c *call, t tool, arguments []byte) (result, error)

// taking makes a runner of a function. The arguments are decoded here and not
// by the SDK, whose helpers pass every number through a float64.
func taking[Arguments interface{ callerHandle() string }](run func(*call, Arguments) (result, error)) runner {
	return func(c *call, t tool, text []byte) (result, error) {
		if string(text) == "null" {
			text = nil
		}
		var in Arguments
		if err := contracts.Decode(t.contract(), text, &in, c.decoding); err != nil {
			return nil, err
		}
		if r, ok := any(in).(interface{ readFrom() string }); ok {
			c.readFrom = r.readFrom()
		}
		if err := c.actAs(strings.TrimSpace(in.callerHandle())); err != nil {
			return nil, err
		}
		return run(c, in)
	}
}

// actAs takes on the identity that a call names, and checks the tool's permission.
func (c *call) actAs(handle string) (err error) {
	configured := c.actor.As
	c.actor, err = c.hub.ActAs(c.actor, handle)
	switch {
	case err != nil:
		return err
	case configured != "" && configured != c.actor.As:
		return models.Invalid("/callerHandle", "names %s, but this connection is set up to act as %s", c.actor.As, configured)
	case c.permission == "":
		return nil
	case c.permission == models.PermUpdate && c.actor.Kind() == models.ActorToken: // the hub allows it a part of that
		return nil
	case c.actor.As == "":
		return c.actor.Require(c.permission)
	}
	_, err = c.actor.Acting(c.permission)
	return err
}

// handler answers the tool's calls. A refusal is a result too, because only a result reaches the model.
func (t tool) handler(f format) mcp.ToolHandler {
	return func(ctx context.Context, request *mcp.CallToolRequest) (*mcp.CallToolResult, error) {
		v := visitOf(ctx)
		var answer *mcp.CallToolResult
		// The SDK calls on a goroutine of its own, which the router's recovery does not reach.
		err := models.Catch(func() (err error) {
			answer, err = t.answer(v, f, request.Params)
			return err
		})
		if err == nil {
			return answer, nil
		}
		if answer, err = f.render(v.refusal(err), v.page("")); err != nil {
			return nil, v.gate.Explain(v.request, err)
		}
		return answer, nil
	}
}

func (t tool) answer(v *visit, f format, params *mcp.CallToolParamsRaw) (*mcp.CallToolResult, error) {
	// The SDK's context outlives a client that hangs up; a claim must not, or it takes a task for nobody.
	ctx, cancel := context.WithTimeout(v.request.Context(), callLimit)
	defer cancel()
	c := &call{ctx: ctx, hub: v.gate.Hub, actor: v.actor, permission: t.permission, decoding: v.gate.Decoding(v.actor)}
	c.decoding.Loose = true
	c.actor.Trace = cmp.Or(traceIn(params.Meta), c.actor.Trace)
	outcome, err := t.run(c, t, params.Arguments)
	if approval := heldFor(err); approval != nil {
		outcome, err = held(approval, ""), nil
	}
	if err != nil {
		return nil, err
	}
	answer, err := f.render(outcome, v.page(c.readFrom))
	if err == nil {
		addTrace(answer, c.claimedTrace)
	}
	return answer, err
}

func (v *visit) page(readFrom string) models.PromptPage {
	return models.PromptPage{Bytes: v.gate.Hub.Limits().MCPTextBytes, ReadFrom: readFrom}
}

type errorResult struct {
	Error refusal `json:"error"`
	guidance
}

// refusal is the JSON API's problem, with what that says in headers and documents.
type refusal struct {
	handlers.Problem
	Advice            string `json:"advice"`
	RetryAfterSeconds int    `json:"retryAfterSeconds,omitzero"`
}

func (v *visit) refusal(err error) errorResult {
	shown := v.gate.Explain(v.request, err)
	r := refusal{v.gate.Problem(v.request, shown), shown.Code.Entry().Advice, int(math.Ceil(shown.RetryAfter.Seconds()))}
	return errorResult{r, afterRefusal(r)}
}
