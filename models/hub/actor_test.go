package hub_test

import (
	"context"
	"errors"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestAnUnknownCredentialGetsLessThanNone(t *testing.T) {
	s, ctx := newScene(t), t.Context()
	s.AddIdentity("open", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic), PubliclyDiscoverable: new(true)})
	task := s.MustSend(hubtest.Visitor(), "open", hubtest.Text("anyone may"))
	unknown := hubtest.Visitor()
	unknown.Seal = "of a credential that Kind does not know"
	for name, call := range map[string]func(models.Actor) error{
		"send":      func(a models.Actor) error { return refusal(s.Send(ctx, a, hubtest.To("open", hubtest.Text("hello")))) },
		"get":       func(a models.Actor) error { return refusal(s.Task(ctx, a, hub.TaskRequest{ID: task.ID})) },
		"cancel":    func(a models.Actor) error { return refusal(s.Cancel(ctx, a, models.CancelInput{TaskID: task.ID})) },
		"directory": func(a models.Actor) error { return refusal(s.Directory(ctx, a, models.DirectoryQuery{})) },
	} {
		if err := call(unknown); models.CodeOf(err) != models.Unauthenticated {
			t.Errorf("%s with an unknown credential: %v", name, err)
		}
		ok(t, call(hubtest.Visitor()))
	}
	hubtest.Refused(t, refusal(s.Card(ctx, unknown, "bob")), models.NotFound)
}

func TestAReadStopsWhenItsCallerHasGone(t *testing.T) {
	s := newScene(t)
	task := s.ask("hello")
	ctx, leave := context.WithCancel(t.Context())
	leave()
	for name, err := range map[string]error{
		"get":  refusal(s.Task(ctx, s.alice, hub.TaskRequest{ID: task.ID})),
		"list": refusal(s.Tasks(ctx, s.alice, hub.ListRequest{})),
	} {
		if shown, logged := s.Explain(err); !errors.Is(err, context.Canceled) || shown.Code != models.Unavailable || logged {
			t.Errorf("%s: %v", name, err)
		}
	}
}
