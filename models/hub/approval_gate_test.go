package hub

import (
	"errors"
	"testing"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// taskless is the least that a new thing to approve implements. It counts its runs.
type taskless struct{ runs int }

func (*taskless) authorize(*core.Write) error                         { return nil }
func (*taskless) findRepeat(*core.Write) (*outcome, error)            { return nil, nil }
func (*taskless) describe(*store.Reader, outcome) (*Rehearsal, error) { return nil, nil }
func (op *taskless) apply(*core.Write) error                          { op.runs++; return nil }
func (*taskless) propose(*core.Write) (proposal, error) {
	return proposal{ask: models.Ask{Write: "thing", Sender: "alice", Target: "alice"}}, nil
}

func TestTheGateHoldsAndRunsAThingThatHasNoTask(t *testing.T) {
	t.Parallel()
	check := func(_ any, err error) {
		t.Helper()
		if err != nil {
			t.Fatal(err)
		}
	}
	ctx, op := t.Context(), &taskless{}
	h, err := Open(ctx, Options{DataDir: t.TempDir()})
	check(h, err)
	defer h.Close()
	check(h.CreateIdentity(ctx, models.Operator(), IdentityInput{Handle: "alice"}))
	issued, err := h.CreateKey(ctx, models.Operator(), models.KeyInput{Identities: []string{"alice"}, Supervised: true})
	check(issued, err)
	admin, err := h.CreateAccount(ctx, models.Operator(), models.AccountInput{Email: "admin@example.com", Password: "a long password", Role: models.Admin})
	check(admin, err)

	_, err = h.perform(ctx, models.Actor{Key: issued.Key}, op)
	held, _ := errors.AsType[*models.Error](err)
	if held == nil || held.Code != models.ApprovalRequired || op.runs != 0 {
		t.Fatalf("got %v after %d runs", err, op.runs)
	}
	check(nil, h.core.Write(ctx, models.Actor{Account: admin}, func(w *core.Write) error { return approve(w, held.Approval, op, w.Now.Add(time.Hour)) }))
	check(h.perform(ctx, models.Actor{Key: issued.Key}, op))
	if op.runs != 2 {
		t.Errorf("it ran %d times, want once as approved and once by the rule", op.runs)
	}
}
