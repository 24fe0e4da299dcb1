package worker

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/coder/acp-go-sdk"
)

// session is a conversation's session in the agent. It belongs to one runner at a time, or to the pool.
type session struct {
	conversation string
	record       sessionRecord
	// process is nil until the session is opened, and after it is closed.
	process *agentProcess
	// agent is what the agent said of itself, and modes what it offers in this session.
	agent acp.InitializeResponse
	modes modes
	// token is the task token that the process was given, or "". No later lease can use that process.
	token string
	// question is what the latest turn waits to have answered, if anything.
	question *question
}

func (s *session) close() {
	if s.process != nil {
		s.process.close()
	}
	s.process, s.question = nil, nil
}

// prepare gives the session a process if it has none, and puts the agent in its mode.
func (r *agentRunner) prepare(ctx context.Context, s *session) error {
	ctx, cancel := context.WithTimeoutCause(ctx, r.StartTimeout, fmt.Errorf(
		"the agent was not ready within %s (--start-timeout); check that its command speaks the Agent Client Protocol", r.StartTimeout))
	defer cancel()
	if s.process == nil {
		if err := r.open(ctx, s); err != nil {
			return err
		}
	}
	return r.setMode(ctx, s) // for each prompt, since an agent can change its own mode
}

// callAgent sends a request and waits for its response.
func callAgent[Response any](ctx context.Context, s *session, method string, request any) (Response, error) {
	response, err := acp.SendRequest[Response](s.process.conn, ctx, method, request)
	if ctx.Err() != nil {
		return response, context.Cause(ctx)
	}
	return response, err
}

// open starts a process, and in it the conversation's earlier session or else a new one.
func (r *agentRunner) open(ctx context.Context, s *session) (err error) {
	if s.process, err = startAgentProcess(r.Agent, r.job.programEnvironment(), r.job.Log); err != nil {
		return r.job.cannotStart(err)
	}
	s.agent, err = callAgent[acp.InitializeResponse](ctx, s, acp.AgentMethodInitialize, acp.InitializeRequest{
		ProtocolVersion:    acp.ProtocolVersionNumber,
		ClientCapabilities: acp.ClientCapabilities{Elicitation: &acp.ElicitationCapabilities{Form: &acp.ElicitationFormCapabilities{}}},
	})
	if err != nil {
		return err
	}
	if s.agent.ProtocolVersion != acp.ProtocolVersionNumber {
		return fmt.Errorf("the agent speaks version %d of the Agent Client Protocol, and the worker version %d", s.agent.ProtocolVersion, acp.ProtocolVersionNumber)
	}
	servers, err := r.mcpServers(s)
	if err != nil {
		return err
	}
	s.token = r.job.lease.Token
	if s.record, err = r.store.load(s.conversation); err != nil {
		r.job.log.Warn("cannot read the record of the earlier session", "because", err)
	}
	if s.record.ID != "" {
		err := r.restore(ctx, s, servers)
		if err == nil || r.job.leased.Err() != nil || isNotSignedIn(err) {
			return err
		}
		r.job.log.Info("starting a new session in place of the earlier one", "because", err)
		s.record = sessionRecord{}
		s.process.cost.Store(nil)
		r.save(s) // so that a session that crashes or hangs the agent fails only this task
	}
	created, err := callAgent[acp.NewSessionResponse](ctx, s, acp.AgentMethodSessionNew, acp.NewSessionRequest{Cwd: r.Dir, McpServers: servers})
	if err != nil {
		return err
	}
	s.record, s.modes = sessionRecord{ID: created.SessionId, Given: map[string]int{}}, modesOf(created.Modes, created.ConfigOptions)
	r.save(s)
	if err := r.store.prune(); err != nil {
		r.job.log.Warn("cannot remove old sessions", "because", err)
	}
	return nil
}

// restore resumes the recorded session, or loads it, which is the same but for a replay of its updates.
func (r *agentRunner) restore(ctx context.Context, s *session, servers []acp.McpServer) error {
	method, can := acp.AgentMethodSessionResume, s.agent.AgentCapabilities
	if can.SessionCapabilities.Resume == nil {
		if !can.LoadSession {
			return errors.New("the agent can neither resume nor load a session")
		}
		method = acp.AgentMethodSessionLoad
	}
	restored, err := callAgent[acp.LoadSessionResponse](ctx, s, method, acp.LoadSessionRequest{SessionId: s.record.ID, Cwd: r.Dir, McpServers: servers})
	s.modes = modesOf(restored.Modes, restored.ConfigOptions)
	return err
}

// save stores the session's record. Without it the next process gets the earlier turns instead, so a failure fails no task.
func (r *agentRunner) save(s *session) {
	if err := r.store.save(s.conversation, s.record); err != nil {
		r.job.log.Warn("cannot record the session", "because", err)
	}
}

// askingModes are the ids under which agents offer a mode that asks before it acts: in the protocol's
// own examples, in Codex, and in Gemini CLI and Claude Code. Nothing else in the protocol marks such a mode.
var askingModes = []string{"ask", "read-only", "default"}

// modes are the modes that a session offers, by either of the protocol's two means.
type modes struct {
	ids []string
	// option is the configuration option that sets the mode, or "" for session/set_mode.
	option acp.SessionConfigId
}

func modesOf(state *acp.SessionModeState, options []acp.SessionConfigOption) (m modes) {
	if state != nil {
		for _, mode := range state.AvailableModes {
			m.ids = append(m.ids, string(mode.Id))
		}
		return m
	}
	for _, option := range options {
		choice := option.Select
		if choice == nil || choice.Category == nil || *choice.Category != acp.SessionConfigOptionCategoryMode {
			continue
		}
		var values []acp.SessionConfigSelectOption
		if choice.Options.Ungrouped != nil {
			values = *choice.Options.Ungrouped
		}
		if choice.Options.Grouped != nil {
			for _, group := range *choice.Options.Grouped {
				values = append(values, group.Options...)
			}
		}
		for _, value := range values {
			m.ids = append(m.ids, string(value.Value))
		}
		m.option = choice.Id
		break
	}
	return m
}

func (r *agentRunner) setMode(ctx context.Context, s *session) (err error) {
	wanted := askingModes
	if r.Mode != "" {
		wanted = []string{r.Mode}
	}
	n := slices.IndexFunc(wanted, func(id string) bool { return slices.Contains(s.modes.ids, id) })
	switch {
	case n < 0 && r.Mode != "":
		return fmt.Errorf("the agent has no mode %q (--mode); it has [%s]", r.Mode, strings.Join(s.modes.ids, ", "))
	case n < 0:
		r.job.log.Warn("the agent offers no mode that is known to ask, so its own settings decide what it asks about", "modes", s.modes.ids)
	case s.modes.option == "":
		_, err = callAgent[struct{}](ctx, s, acp.AgentMethodSessionSetMode, acp.SetSessionModeRequest{SessionId: s.record.ID, ModeId: acp.SessionModeId(wanted[n])})
	default:
		_, err = callAgent[struct{}](ctx, s, acp.AgentMethodSessionSetConfigOption, acp.SetSessionConfigOptionRequest{
			ValueId: &acp.SetSessionConfigOptionValueId{SessionId: s.record.ID, ConfigId: s.modes.option, Value: acp.SessionConfigValueId(wanted[n])},
		})
	}
	return err
}
