package hook

import (
	"errors"
	"fmt"
	"slices"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// request is what every program writes to its hook's standard input.
type request struct {
	Event string      `json:"hook_event_name"`
	Dir   string      `json:"cwd"`
	Tool  string      `json:"tool_name"`
	Input models.JSON `json:"tool_input"`
}

// Read returns the call that a hook's standard input asks about, or nil for a tool that is left to the program.
func (p *Program) Read(text []byte) (*models.ToolCall, error) {
	var r request
	switch err := json.Unmarshal(text, &r); {
	case err != nil:
		return nil, fmt.Errorf("standard input is not a hook's JSON: %w", err)
	case r.Event != p.event:
		return nil, fmt.Errorf("this is the %s hook of %s, but hook_event_name is %s", p.event, p.Title, models.Quote(r.Event))
	case r.Tool == "" || r.Input == nil:
		return nil, errors.New("standard input needs tool_name and tool_input")
	case slices.Contains(p.ownTools, r.Tool):
		return nil, nil
	}
	call := &models.ToolCall{Tool: r.Tool, Title: p.Title, Editable: r.Tool == p.editableTool}
	if r.Dir != "" {
		call.Title = models.Shorten(p.Title+" in "+r.Dir, models.MaxTitleLength)
	}
	call.Input, call.Diff = p.describe(r)
	return call, nil
}
