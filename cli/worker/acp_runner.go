package worker

import (
	"context"
	"strings"
	"sync"
	"time"

	"github.com/coder/acp-go-sdk"

	"parley/models"
)

// agentRunner does one task with a coding agent. The agent remembers, so a second
// run gives it only the requester's new messages, and adds to the same answer.
type agentRunner struct {
	*agentBackend
	job    *job
	answer *answer
	// turn is nil until the agent has had this attempt's first prompt or answer.
	turn *turn

	// said and acted say whether, in this run, the agent has answered anything and has completed a tool call.
	said, acted bool
	// denials describe the actions of this turn that were not approved, and stopped says that the agent has said nothing since.
	denials []string
	stopped bool
	// deniedByPerson has the digest of each different action that a person has denied.
	deniedByPerson map[string]bool
	// tokens have not been reported yet.
	tokens models.Usage
}

func (r *agentRunner) run(ctx context.Context) (models.UpdateInput, error) {
	r.job.timer.pause() // another task of the conversation may be waiting for a person
	s, release, err := r.pool.acquire(ctx, conversationOf(r.job.task))
	r.job.timer.resume()
	if err != nil {
		return models.UpdateInput{}, err
	}
	keepWhile := context.Background()
	if r.job.Delegate {
		keepWhile = r.job.leased // the process's token ends with the lease
	}
	defer release(keepWhile)

	r.said, r.acted, r.denials, r.stopped = false, false, nil, false
	update, err := r.converse(ctx, s)
	agentFailed := err != nil && ctx.Err() == nil
	if err != nil {
		update = r.fail(s, err)
		defer s.close()
	}
	// Activity and usage go apart from the final update, which may be held or refused.
	if err := r.report(s); err != nil {
		return update, err
	}
	if update.Artifacts = r.answer.finalChunks(); agentFailed {
		return update, &failedRun{update, -1}
	}
	return update, nil
}

// converse gives the agent the requester's messages, and follows it until it has finished or asks a question.
func (r *agentRunner) converse(ctx context.Context, s *session) (update models.UpdateInput, err error) {
	if err := r.deliver(ctx, s); err != nil {
		return update, err
	}
	for toldToGoOn := false; ; toldToGoOn = true {
		deniedBefore := len(r.deniedByPerson)
		if s.question, err = r.follow(ctx, s); err != nil {
			return update, err
		}
		s.record.Given[r.job.id] = len(requesterMessages(r.job.task.History))
		r.recordDelegation(s)
		r.save(s)
		if s.question != nil {
			s.question.taskID = r.job.id
			return models.UpdateInput{State: models.InputRequired, Message: s.question.asReply()}, nil
		}
		r.closeTurn()
		// Some agents end or cancel their turn at a denial, and expect the person to say what to do next.
		stopReason := r.turn.response.StopReason
		if atDenial := stopReason == acp.StopReasonEndTurn && r.stopped || stopReason == acp.StopReasonCancelled && len(r.denials) > 0; !atDenial {
			return r.outcome(stopReason)
		}
		if toldToGoOn && r.turn.log.completed == 0 && len(r.deniedByPerson) == deniedBefore { // it would go round for ever
			return endedUpdate(models.Failed, "The agent stopped without finishing after an action was not approved."), nil
		}
		if err := r.report(s); err != nil {
			return update, err
		}
		prompt := strings.Join(r.denials, "\n") + "\nDo not try to get round that. Go on with what you can do without it, and say what is left undone."
		r.denials, r.stopped = nil, false
		r.startTurn(s, []acp.ContentBlock{acp.TextBlock(prompt)})
	}
}

// deliver gives the agent the requester's new messages: as the answer to its question, or else in a new turn.
func (r *agentRunner) deliver(ctx context.Context, s *session) error {
	if s.process != nil && (s.process.disconnected() || s.token != r.job.lease.Token) {
		s.close()
	}
	if s.question != nil {
		if s.question.answerFrom(r.job.task) {
			r.turn = s.process.turn.Load()
			return nil
		}
		s.close() // the agent is told the question and the messages in a prompt instead
	}
	if err := r.prepare(ctx, s); err != nil {
		return err
	}
	prompt, err := r.prompt(ctx, s)
	if err != nil {
		return err
	}
	r.startTurn(s, prompt)
	return nil
}

func (r *agentRunner) startTurn(s *session, prompt []acp.ContentBlock) {
	r.answer.endParagraph()
	r.turn = s.process.startTurn(acp.PromptRequest{SessionId: s.record.ID, Prompt: prompt, Meta: r.job.promptMeta()}, newActivityLog(s.agent.AgentInfo))
}

// follow passes on what the agent does, until its turn is done or it asks a question.
func (r *agentRunner) follow(ctx context.Context, s *session) (*question, error) {
	t := r.turn
	var askers sync.WaitGroup
	defer askers.Wait()
	asking, stopAsking := context.WithCancel(ctx)
	defer stopAsking()
	decisions, undecided := make(chan decision), 0
	tick := time.NewTicker(streamInterval)
	defer tick.Stop()
	for {
		questions := t.questions
		if undecided > 0 { // a question ends the attempt, which would void the actions that wait
			questions = nil
		}
		var err error
		select {
		case update := <-t.updates:
			err = r.record(t, update)
		case request := <-t.permissions:
			action := t.log.actionFor(request.call, r.Dir)
			if err = r.report(s); err == nil { // the person who decides sees what led to the action
				undecided++
				askers.Go(func() { r.ask(asking, request, action, decisions) })
			}
		case d := <-decisions:
			if undecided--; d.lost != nil {
				return nil, d.lost
			}
			if d.denial != "" {
				r.denials, r.stopped = append(r.denials, d.denial), true
			}
			if d.deniedDigest != "" {
				r.deniedByPerson[d.deniedDigest] = true
			}
			d.request.approved <- d.denial == ""
		case q := <-questions:
			return q, nil
		case <-t.done:
			return nil, t.err
		case <-tick.C:
			err = r.report(s)
		case <-ctx.Done():
			err = context.Cause(ctx)
		}
		if err != nil {
			return nil, err
		}
	}
}

// record adds an update to the answer or to the activity.
func (r *agentRunner) record(t *turn, update acp.SessionUpdate) error {
	chunk := update.AgentMessageChunk
	if chunk == nil {
		if t.log.record(update) {
			r.answer.endParagraph()
		}
		return nil
	}
	t.log.endThought()
	if text := chunk.Content.Text; text == nil || strings.TrimSpace(text.Text) != "" {
		r.said, r.stopped = true, false
	}
	return r.answer.add(chunk)
}

// closeTurn notes what is left to report of the turn, once it is over.
func (r *agentRunner) closeTurn() {
	t := r.turn
	if t == nil || t.log.closed {
		return
	}
	t.log.close()
	r.acted = r.acted || t.log.completed > 0
	if t.isDone() {
		r.tokens = r.tokens.Plus(tokensOf(t.response.Usage))
	}
}

// report posts the usage, the activity and the text that the hub lacks.
func (r *agentRunner) report(s *session) error {
	if err := r.reportUsage(s); err != nil {
		return err
	}
	if r.turn != nil {
		if err := r.job.postActivity(r.turn.log.takeChanged()); err != nil {
			return err
		}
	}
	return r.answer.stream()
}
