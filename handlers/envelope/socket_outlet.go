package envelope

import (
	"context"

	"parley/handlers/internal/membudget"
	"parley/models/hub"
)

// outlet sends the envelopes of one goroutine of a session, and reserves the memory of their content.
type outlet struct {
	*membudget.Replies
	session *session
	// ctx is the session's, for calls of the hub that draw on this memory.
	ctx context.Context
	// acknowledged says that the acknowledgement that the next envelopes must follow has been sent.
	acknowledged bool
}

// newOutlet returns an outlet, which the caller releases.
func (c *session) newOutlet() *outlet {
	o := &outlet{Replies: c.gate.ReplyMemory(), session: c}
	o.ctx = hub.WithMemory(c.ctx, o)
	return o
}

// awaitAcknowledgement waits until the envelope that is being answered, if any, has had its answer.
func (o *outlet) awaitAcknowledgement() {
	if !o.acknowledged {
		o.session.answering.Lock()
		defer o.session.answering.Unlock()
		o.acknowledged = true
	}
}

// Reserve waits for the acknowledgement first, since that may need the same memory.
func (o *outlet) Reserve(ctx context.Context, caller string, size int64) error {
	o.awaitAcknowledgement()
	return o.Replies.Reserve(ctx, caller, size)
}

// Release frees the memory of the envelopes that were sent.
func (o *outlet) Release() {
	o.Replies.Release()
	o.acknowledged = false
}

// push sends an envelope that the peer did not just ask for.
func (o *outlet) push(e outgoing) error {
	o.awaitAcknowledgement()
	return write(o.session.socket, o.Replies, e)
}
