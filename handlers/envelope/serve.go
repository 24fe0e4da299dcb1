package envelope

import (
	"cmp"
	"context"
	"net/http"
	"time"

	"github.com/go-chi/chi/v5"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

// Mount adds the routes of the agent protocol.
func Mount(r chi.Router, gate *handlers.Gate) {
	s := server{gate: gate, hub: gate.Hub}
	r.Post("/v1/envelopes", s.post)
	r.Get("/v1/envelopes", s.connect)
}

type server struct {
	gate *handlers.Gate
	hub  *hub.Hub
}

func (s server) keyHolder(r *http.Request) (models.Actor, error) {
	actor, err := s.gate.Actor(r, models.SurfaceEnvelope)
	if err != nil {
		return actor, err
	}
	if actor.IsAnonymous() {
		return actor, models.KeyRequired()
	}
	actor.IdempotencyKey = "" // each envelope's id is its idempotency key
	return actor, nil
}

// post answers one envelope with one, under the HTTP status of its code if it is a refusal.
func (s server) post(w http.ResponseWriter, r *http.Request) {
	var text []byte
	var answer outgoing
	err := handlers.Catch(func() error {
		actor, err := s.keyHolder(r)
		if err != nil {
			return err
		}
		if err := handlers.NewQuery(r).Err(); err != nil {
			return err
		}
		if text, err = s.gate.Body(w, r); err != nil {
			return err
		}
		answer, err = s.answer(r.Context(), actor, text)
		return err
	})
	status := http.StatusOK
	if err != nil {
		if text == nil {
			text = handlers.Glimpse(r)
		}
		shown := s.gate.Explain(r, err)
		handlers.SetErrorHeaders(w, shown)
		answer, status = s.refuse(r, text, shown), shown.Code.Entry().Status
	}
	if err := handlers.WriteJSON(w, status, answer); err != nil {
		s.gate.WriteProblem(w, r, err)
	}
}

func (s server) refuse(r *http.Request, text []byte, shown *models.Error) outgoing {
	sender, correlationID := glance(text)
	payload := refusal(shown)
	payload.RequestID = handlers.RequestID(r.Context())
	return compose(Error, FromHub, cmp.Or(sender, models.Anonymous), correlationID, payload, models.TimeOf(time.Now())) // whatever failed may have been the hub's clock
}

// answer does what an envelope asks, and never waits for the other side.
func (s server) answer(ctx context.Context, actor models.Actor, text []byte) (outgoing, error) {
	in, err := decode(text, s.hub.Limits().JSONDepth)
	if err != nil {
		return outgoing{}, err
	}
	if actor, err = s.address(actor, in); err != nil {
		return outgoing{}, err
	}
	var payload any
	kind := Response
	switch in.Type {
	case Ping:
		kind = Pong
		payload, err = s.hub.Ping(ctx, actor, in.Recipient)
	case CapabilityQuery:
		kind = CapabilityResponse
		payload, err = s.hub.Capabilities(ctx, actor, in.Recipient)
	case TaskRequest, Request:
		payload, err = s.send(ctx, actor, in)
	default:
		payload, err = s.update(ctx, actor, in)
	}
	return compose(kind, in.Recipient, in.Sender, in.correlationID(), payload, s.hub.Now()), err
}

// address parses the envelope's sender and recipient. It returns the actor acting as the
// sender, with the envelope's id, time, nonce and signature as its Stamp.
func (s server) address(actor models.Actor, in *incoming) (_ models.Actor, err error) {
	if in.Sender, err = s.hub.ParseHandle("/sender", in.Sender); err != nil {
		return actor, err
	}
	if named, err := s.hub.ParseHandle("/meta/sender_id", cmp.Or(in.Meta.SenderID, in.Sender)); err != nil || named != in.Sender {
		return actor, models.Invalid("/meta/sender_id", "must be the sender, %s", in.Sender)
	}
	if actor.Kind() == models.ActorToken {
		return actor, models.Errorf(models.Forbidden, "an envelope needs a key; a task token works on the JSON API, A2A and MCP")
	}
	if !actor.Owns(in.Sender) {
		return actor, models.Errorf(models.Forbidden, "the sender, %s, is not an identity of this key", in.Sender)
	}
	if actor.As != "" && actor.As != in.Sender {
		return actor, models.Invalid("/sender", "must be %s, the caller that this connection names", actor.As)
	}
	isAnswer := in.Type == Event || in.Type == Response || in.Type == Error
	if !isAnswer || models.IsHandle(in.Recipient) {
		if in.Recipient, err = s.hub.ParseHandle("/recipient", in.Recipient); err != nil {
			return actor, err
		}
	}
	actor.As, actor.IdempotencyKey = in.Sender, in.ID
	actor.Trace = cmp.Or(in.Meta.trace(), actor.Trace)
	if isAnswer || in.Meta != (Meta{}) || in.Signature != "" {
		actor.Stamp = &models.Stamp{
			ID: in.ID, Recipient: in.Recipient, Timestamp: in.Meta.Timestamp, Nonce: in.Meta.Nonce, Signature: in.Signature, Content: in.signed,
		}
	}
	return actor, nil
}

func (s server) send(ctx context.Context, actor models.Actor, in *incoming) (Payload, error) {
	message, origins, err := in.message()
	if err != nil {
		return Payload{}, err
	}
	input := models.SendInput{To: in.Recipient, Message: message, CorrelationID: in.correlationID()}
	sent, err := s.hub.Send(ctx, actor, hub.SendRequest{SendInput: input, HistoryLength: new(0)})
	if err != nil {
		return Payload{}, in.adviseType(pointIntoRequest(err, origins))
	}
	payload := acknowledgement(sent.Task)
	payload.Repeat = sent.Repeat
	return payload, nil
}

func (s server) update(ctx context.Context, actor models.Actor, in *incoming) (Payload, error) {
	if p := &in.payload; p.TaskID == "" && p.LeaseID != "" {
		task, err := s.hub.Leased(ctx, actor, p.LeaseID)
		if err != nil {
			return Payload{}, err
		}
		p.TaskID = task.ID
	}
	input, err := in.update()
	if err != nil {
		return Payload{}, err
	}
	updated, err := s.hub.Update(ctx, actor, input)
	if err != nil {
		return Payload{}, pointIntoUpdate(err)
	}
	task := updated.Task
	payload := Payload{TaskID: task.ID, ContextID: task.ContextID, State: task.Status.State, Messages: updated.Messages}
	if lease := updated.Lease; lease != nil {
		payload.LeaseID, payload.LeaseExpiresAt = lease.ID, lease.ExpiresAt
	}
	return payload, nil
}
