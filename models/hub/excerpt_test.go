package hub_test

import (
	"slices"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestReadingForAPageStopsAtItsBound(t *testing.T) {
	w := newWatched(t)
	id := w.MustSend(w.alice, "bob", hubtest.Text("stream")).ID
	claimed := w.MustClaim(w.bob)
	large := hubtest.TextChunk("a", string(slices.Repeat([]byte("x"), 6<<20)))
	for range 4 {
		w.MustUpdate(w.bob, hubtest.Report(claimed, models.Working, large))
	}
	for whole, want := range map[bool]int{false: 3, true: 4} {
		artifacts, cut, err := w.Artifacts(t.Context(), w.top, hub.ArtifactsRequest{TaskID: id, Whole: whole})
		if err != nil || cut == whole || len(artifacts[0].Parts) != want {
			t.Errorf("whole %v: cut %v, %v; want %d chunks", whole, cut, err, want)
		}
	}
}

func TestResendDropsTheSignatureAndKeepsToTheRules(t *testing.T) {
	w := newSigning(t)
	message := hubtest.Text("again")
	message.Metadata = models.JSON(`{"n":1.10}`)
	id := w.MustCancel(w.alice, w.MustSend(w.alice, "bob", w.signed(message)).ID).ID
	draft, err := w.PrepareResend(t.Context(), w.aliceBoss, id)
	if err != nil || string(draft.Action.Send.Message.Metadata) != `{"n":1.10}` {
		t.Fatalf("got %+v, %v", draft, err)
	}
	hubtest.Refused(t, refusal(w.PrepareResend(t.Context(), w.bobBoss, id)), models.Forbidden, "requester")
	w.Configure("alice", models.SettingsPatch{Paused: new(true)})
	hubtest.Refused(t, w.MayResend(t.Context(), w.aliceBoss, w.MustGet(w.alice, id).Record), models.Forbidden, "paused")
}
