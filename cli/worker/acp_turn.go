package worker

import (
	"context"
	"sync"
	"time"

	"github.com/coder/acp-go-sdk"
)

// turn is one prompt, from its sending to the agent's response. A runner reads its channels, which are not
// buffered. So the agent's messages keep their order, and wait while no runner has the turn, as during a question.
type turn struct {
	sessionID   acp.SessionId
	updates     chan acp.SessionUpdate
	permissions chan *permission
	questions   chan *question
	// ended closes when nobody will read those channels again.
	ended chan struct{}
	end   func()
	// done closes when response or err is set.
	done     chan struct{}
	response acp.PromptResponse
	err      error

	// log belongs to the runner that has the turn.
	log *activityLog
}

// startTurn sends a prompt, and returns at once.
func (p *agentProcess) startTurn(request acp.PromptRequest, log *activityLog) *turn {
	t := &turn{
		sessionID: request.SessionId, log: log, ended: make(chan struct{}), done: make(chan struct{}),
		updates: make(chan acp.SessionUpdate), permissions: make(chan *permission), questions: make(chan *question),
	}
	t.end = sync.OnceFunc(func() { close(t.ended) })
	p.turn.Store(t)
	go func() {
		t.response, t.err = acp.SendRequest[acp.PromptResponse](p.conn, context.Background(), acp.AgentMethodSessionPrompt, request)
		t.end()
		close(t.done)
	}()
	return t
}

func (t *turn) isDone() bool {
	select {
	case <-t.done:
		return true
	default:
		return false
	}
}

// cancel sends session/cancel, then answers the agent's open requests as cancelled, and gives it a moment to stop its tools.
func (t *turn) cancel(conn *acp.Connection) {
	if t.isDone() {
		return
	}
	defer t.end()
	go func() { // the write blocks if the agent does not read
		_ = conn.SendNotification(context.Background(), acp.AgentMethodSessionCancel, acp.CancelNotification{SessionId: t.sessionID}) // it may have exited
		t.end()
	}()
	select {
	case <-t.done:
	case <-time.After(killDelay):
	}
}

// relayRequest gives a request of the agent to the runner, and waits for the reply. It reports
// false if the turn ends first, or the agent takes the request back, which ends ctx.
func relayRequest[Request, Reply any](ctx context.Context, t *turn, requests chan<- Request, request Request, replies <-chan Reply) (reply Reply, ok bool) {
	for {
		select {
		case requests <- request:
			requests = nil
		case reply = <-replies:
			return reply, true
		case <-t.ended:
			return reply, false
		case <-ctx.Done():
			return reply, false
		}
	}
}
