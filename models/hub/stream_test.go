package hub_test

import (
	"errors"
	"io"
	"slices"
	"strconv"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func newStreaming(t *testing.T) *watched {
	w := newWatched(t)
	w.Configure("bob", models.SettingsPatch{Streaming: new(true)})
	return w
}

func (w *watched) opened(stream *hub.Stream, err error) *hub.Stream {
	w.t.Helper()
	if err != nil {
		w.t.Fatal(err)
	}
	w.t.Cleanup(stream.Close)
	return stream
}

// drain returns a stream's events up to its end.
func drain(t *testing.T, stream *hub.Stream) (all []models.StreamResponse) {
	t.Helper()
	for {
		events, err := stream.Next(nil)
		if errors.Is(err, io.EOF) {
			return all
		}
		if err != nil {
			t.Fatal(err)
		}
		all = append(all, events...)
	}
}

func wantStory(t *testing.T, events []models.StreamResponse, want ...string) {
	t.Helper()
	var got []string
	for _, event := range events {
		var line string
		switch status, chunk := event.StatusUpdate, event.ArtifactUpdate; {
		case event.Task != nil:
			line = "task " + event.Task.Status.State.Short()
		case status != nil:
			if line = status.Status.State.Short(); status.Status.Message != nil {
				line += ": " + models.Shorten(models.TextOf(status.Status.Message.Parts, ""), 16)
			}
			if status.Final {
				line += "."
			}
		case chunk.Metadata.Withdrawn:
			line = chunk.Artifact.ArtifactID + " withdrawn"
		case chunk.Append:
			line = chunk.Artifact.ArtifactID + "+" + models.TextOf(chunk.Artifact.Parts, "")
		default:
			line = chunk.Artifact.ArtifactID + "=" + models.TextOf(chunk.Artifact.Parts, "")
		}
		got = append(got, line)
	}
	if !slices.Equal(got, want) {
		t.Errorf("got  %q\nwant %q", got, want)
	}
}

func TestStreamsTellOfQuestionsAndLapses(t *testing.T) {
	w, message := newStreaming(t), hubtest.Text("hello")
	sender := w.opened(w.SendStreaming(t.Context(), w.alice, hubtest.To("bob", message)))
	claimed := w.MustClaim(w.bob)
	id := claimed.Task.ID
	follower := w.opened(w.Subscribe(t.Context(), w.alice, "bob", id))
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.AuthRequired, hubtest.TextChunk("a", "1")))
	w.MustUpdate(w.bob, models.UpdateInput{TaskID: id, State: models.InputRequired, Message: models.TextReply("Which?")})
	repeat := w.opened(w.SendStreaming(t.Context(), w.alice, hubtest.To("bob", message)))

	w.MustSend(w.alice, "bob", hubtest.FollowUp(id, "That one"))
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Working, hubtest.TextChunk("a", "2"), hubtest.TextChunk("b", "3"), hubtest.TextChunk("b", "4")))
	w.Advance(2 * time.Minute)
	w.MustUpdate(w.bob, hubtest.Report(w.MustClaim(w.bob), models.Completed, hubtest.TextChunk("a", "5"), hubtest.TextChunk("b", "6")))

	wantStory(t, drain(t, sender), "task submitted", "working", "a=1", "auth-required", "input-required: Which?.")
	wantStory(t, drain(t, repeat), "task input-required", "input-required: Which?.")
	wantStory(t, drain(t, follower), "task working", "a=1", "auth-required", "input-required: Which?", "submitted",
		"working", "a+2", "b=3", "b+4", "a=1", "b withdrawn", "submitted", "working", "a+5", "b=6", "completed.")
	_, err := w.Subscribe(t.Context(), w.alice, "bob", id)
	hubtest.Refused(t, err, models.TaskFinished)
}

func TestFollowersWhoJoinMidwayGetEveryChunkOnce(t *testing.T) {
	w := newStreaming(t)
	w.MustSend(w.alice, "bob", hubtest.Text("count"))
	claimed := w.MustClaim(w.bob)
	var want strings.Builder
	posting := make(chan error, 60)
	go func() {
		defer close(posting)
		for n := range cap(posting) {
			want.WriteString(strconv.Itoa(n) + " ")
			_, err := w.Update(t.Context(), w.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", strconv.Itoa(n)+" ")))
			posting <- err
		}
	}()
	var followers []*hub.Stream
	for err := range posting {
		if err != nil {
			t.Fatal(err)
		}
		followers = append(followers, w.opened(w.Subscribe(t.Context(), w.alice, "bob", claimed.Task.ID)))
	}
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Completed))
	for n, follower := range followers {
		events := drain(t, follower)
		parts := events[0].Task.Artifacts[0].Parts
		for _, event := range events[1 : len(events)-1] {
			parts = append(parts, event.ArtifactUpdate.Artifact.Parts...)
		}
		if got := models.TextOf(parts, ""); got != want.String() {
			t.Fatalf("follower %d got %q", n, got)
		}
	}
}

func TestStreamsCarryNothingThatIsHeld(t *testing.T) {
	w := newStreaming(t)
	w.gateBob()
	sender := w.opened(w.SendStreaming(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.Text("hello"))))
	opening, _ := sender.Next(nil)
	wantStory(t, opening, "task auth-required")
	id := opening[0].Task.ID
	for _, stranger := range []models.Actor{w.bob, w.AddAgent("eve")} {
		_, err := w.Subscribe(t.Context(), stranger, "bob", id)
		hubtest.Refused(t, err, models.NotFound)
	}
	w.approve(w.aliceBoss, w.pending(1)[0].ID)
	next, _ := sender.Next(nil)
	wantStory(t, next, "submitted: This task waits…")
	w.approve(w.bobBoss, w.pending(1)[0].ID)

	_, err := w.Update(t.Context(), w.heldBob, hubtest.Report(w.MustClaim(w.heldBob), models.Completed, hubtest.TextChunk("a", "secret")))
	hubtest.Refused(t, err, models.ApprovalRequired)
	w.decide(w.bobBoss, models.Decision{ApprovalID: w.pending(1)[0].ID, Reason: "no"}, models.Denied)
	w.MustCancel(w.alice, id)
	wantStory(t, drain(t, sender), "submitted", "working", "canceled.")
}
