package worker

import (
	"context"
	"errors"
	"fmt"
	"strings"

	"github.com/coder/acp-go-sdk"

	"parley/models"
)

// This file has what a coding agent needs to delegate: the hub's tools, and news of its task's children.

const (
	howToDelegate = "\n\nYou can hand parts of this task to other agents with the tools of the MCP server \"parley\": find them with " +
		"search_a2a_agents, and send with send_a2a_message and waitSeconds 0. Do not wait or poll for their results, whatever a tool advises. End your turn, and you will be " +
		"prompted again when they have all ended or one asks a question.\n"
	howToGoOn = "\nDo not send those tasks again. Answer a question with send_a2a_message and its taskId; one that you leave " +
		"unanswered goes to your requester. If a send was refused because you were paused, send it now. " +
		"If you end your turn while a task is unfinished, you will be prompted again. " +
		"Your requester gets only what you write in your last turn, and has none of it yet. So when the work is done, write the whole answer.\n"
)

// maxChildrenText bounds the children's content in one prompt. Those that do not fit are only named.
const maxChildrenText = 10 * maxEarlierText

// mcpServers returns the servers of a session: with --delegate, the hub's tools under the lease's token.
func (r *agentRunner) mcpServers(s *session) ([]acp.McpServer, error) {
	if !r.job.Delegate {
		return []acp.McpServer{}, nil
	}
	if !s.agent.AgentCapabilities.McpCapabilities.Http {
		return nil, errors.New("the agent cannot use an MCP server over HTTP, which --delegate needs; update the agent, or start the worker without --delegate")
	}
	return []acp.McpServer{{Http: &acp.McpServerHttpInline{
		Type: "http", Name: "parley", Url: r.job.Hub.URL + "/mcp/text",
		Headers: []acp.HttpHeader{{Name: "Authorization", Value: "Bearer " + r.job.lease.Token}},
	}}}, nil
}

// woken reports whether the session has ended a turn for this task, which has children, and so knows its messages.
func (r *agentRunner) woken(s *session) bool {
	return s.record.TurnEnded[r.job.id] && len(r.job.children) > 0
}

// delegationPrompt says how to delegate, and what has become of the children: in full for each
// that asks or has ended since the session last heard, and otherwise in a line.
func (r *agentRunner) delegationPrompt(ctx context.Context, s *session) (string, error) {
	var prompt, others strings.Builder
	if s.record.Given[r.job.id] == 0 {
		prompt.WriteString(howToDelegate)
	}
	if len(r.job.children) == 0 {
		return prompt.String(), nil
	}
	prompt.WriteString("\n\nThis is the news of the tasks that you have sent for this one.\n")
	for _, child := range r.job.children.sorted() {
		if s.record.ToldEnded[child.ID] {
			continue
		}
		if !child.Status.State.Final() && !asks(child) || prompt.Len() > maxChildrenText {
			fmt.Fprintf(&others, "- %s, sent to %s: %s\n", child.ID, child.Metadata.Worker, child.Status.State.Short())
			continue
		}
		whole, err := r.job.readChild(ctx, child.ID)
		if err != nil {
			return "", err
		}
		text, err := models.Prompt(fmt.Sprintf("Task %s is %s. If it is cut short here, read it with get_a2a_task.", child.ID, whole.Status.State.Short()), whole)
		if err != nil {
			return "", err
		}
		prompt.WriteString("\n" + shortenMiddle(text, maxEarlierText))
	}
	if others.Len() > 0 {
		prompt.WriteString("\nYou can read these with get_a2a_task:\n" + others.String())
	}
	return prompt.String() + howToGoOn, nil
}

// recordDelegation notes, once the agent has stopped, what the session knows of the task and its children.
func (r *agentRunner) recordDelegation(s *session) {
	if !r.job.Delegate {
		return
	}
	if s.record.TurnEnded == nil || s.record.ToldEnded == nil {
		s.record.TurnEnded, s.record.ToldEnded = map[string]bool{}, map[string]bool{}
	}
	s.record.TurnEnded[r.job.id] = s.question == nil
	for id := range r.job.children {
		s.record.ToldEnded[id] = r.job.children.hasEnded(id)
	}
}
