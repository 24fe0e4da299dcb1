package hub_test

import (
	"reflect"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestATaskToEncodeIsTheTaskWithoutItsRecord(t *testing.T) {
	for name, first := range map[string]string{"small": "a \x1e b\n1 2 c", "large": strings.Repeat("x", hub.SmallContent)} {
		t.Run(name, func(t *testing.T) {
			s := newScene(t)
			id := s.MustSend(s.alice, "bob", hubtest.Text(first)).ID
			s.MustUpdate(s.bob, hubtest.Report(s.MustClaim(s.bob), models.Working, hubtest.TextChunk("out", "discarded")))
			s.Advance(time.Minute)
			progress := hubtest.Report(s.MustClaim(s.bob), models.Working, hubtest.TextChunk("out", "one"), hubtest.TextChunk("out", "two"))
			progress.Message, progress.Usage = &models.Reply{Parts: []models.Part{models.TextPart("half-way")}}, models.Usage{InputTokens: 7}
			s.MustUpdate(s.bob, progress)
			s.MustSend(s.alice, "bob", hubtest.FollowUp(id, "and this"))

			output := []models.Part{models.TextPart("one"), models.TextPart("two")}
			for length, messages := range map[int]int{models.AllHistory: 3, 0: 0, 1: 1, 2: 2, 9: 3} {
				for _, actor := range []models.Actor{s.alice, s.bob} {
					request := hub.TaskRequest{ID: id, Content: models.WholeTask(&length)}
					got, err := s.TaskToEncode(t.Context(), actor, "bob", id, request.Content)
					ok(t, err)
					if len(got.History) != messages || *got.Status.Message.Parts[0].Text != "half-way" || !reflect.DeepEqual(got.Artifacts[0].Parts, output) {
						t.Errorf("with a history of %d: %+v", length, got)
					}
					want, err := s.Task(t.Context(), actor, request)
					ok(t, err)
					if want.Record = nil; !reflect.DeepEqual(got, want) {
						t.Errorf("with a history of %d: got %+v, want %+v", length, got, want)
					}
				}
			}
			_, err := s.TaskToEncode(t.Context(), s.AddAgent("carol"), "bob", id, models.Content{})
			hubtest.Refused(t, err, models.NotFound)
			_, err = s.TaskToEncode(t.Context(), s.alice, "carol", id, models.Content{})
			hubtest.Refused(t, err, models.NotFound)
		})
	}
}
