package worker

import (
	"bytes"
	"fmt"
	"io"
	"net/http"
	"net/http/httptest"
	"strconv"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// forwardTo adds carol, whose A2A endpoint on the same hub is the remote server, and returns her actor.
func (r *rig) forwardTo() (*forwarder, models.Actor) {
	r.t.Helper()
	carol := r.AddAgent("carol")
	remote, err := newRemote(r.URL("/a2a/carol/"), []string{"Authorization: Bearer " + r.worker.Hub.Key})
	if err != nil {
		r.t.Fatal(err)
	}
	return &forwarder{r.worker, remote}, carol
}

func (r *rig) awaitClaim(worker models.Actor) *hub.Claimed {
	r.t.Helper()
	claimed, err := r.Claim(r.t.Context(), worker, hub.ClaimInput{WaitSeconds: hub.MaxWaitSeconds, LeaseSeconds: models.MaxLeaseSeconds})
	if claimed == nil || err != nil {
		r.t.Fatalf("no task was forwarded: %v", err)
	}
	return claimed
}

func TestForwardingRelaysAQuestionItsAnswerAndExactNumbers(t *testing.T) {
	const numbers = `[12345678901234567890,1.10,1e400]`
	r := newRig(t)
	forward, carol := r.forwardTo()
	message := hubtest.Text("")
	message.Parts = []models.Part{{Data: models.JSON(numbers)}}
	j := r.claim(message)
	wait := r.start(j, forward)
	first := r.awaitClaim(carol)
	if got := first.Task.History[0].Parts[0].Data; string(got) != numbers {
		t.Errorf("the server got %s", got)
	}
	question := hubtest.Report(first, models.InputRequired)
	question.Message = models.TextReply("Sum or product?")
	r.MustUpdate(carol, question)
	wait()
	r.want(j.id, models.InputRequired, "Sum or product?")

	wait = r.start(r.claim(hubtest.FollowUp(j.id, "Neither.")), forward)
	second := r.awaitClaim(carol)
	if history := second.Task.History; second.Task.ID != first.Task.ID || models.TextOf(history[len(history)-1].Parts, "") != "Neither." {
		t.Errorf("the answer went to %+v, and the question came from %s", second.Task, first.Task.ID)
	}
	r.MustUpdate(carol, hubtest.Report(second, models.Completed, models.Chunk{Artifact: models.Artifact{ArtifactID: "echo", Parts: message.Parts}}))
	wait()
	if got := r.want(j.id, models.Completed, "").Artifacts; len(got) != 1 || string(got[0].Parts[0].Data) != numbers {
		t.Errorf("the requester got %+v", got)
	}
}

func TestASecondAttemptFindsTheRemoteTaskInsteadOfSendingAgain(t *testing.T) {
	r := newRig(t)
	forward, carol := r.forwardTo()
	lost := r.claim(hubtest.Text("work"))
	message := linkOf(lost.task).next(lost.task)
	// The first worker sends the message, and dies before it records the link.
	if _, err := forward.begin(lost).(*relay).sendOnce(t.Context(), message); err != nil {
		t.Fatal(err)
	}
	r.MustUpdate(carol, hubtest.Report(r.awaitClaim(carol), models.Completed))
	r.Advance(2 * time.Hour)

	r.intercept(func(_ http.ResponseWriter, request *http.Request) bool {
		body, err := io.ReadAll(request.Body)
		if err == nil && bytes.Contains(body, []byte(`"SendMessage"`)) {
			t.Error("the message was sent again")
		}
		request.Body = io.NopCloser(bytes.NewReader(body))
		return false
	})
	j := r.claimWaiting()
	j.do(t.Context(), forward)
	r.want(j.id, models.Completed, "")
}

func TestACancelReachesTheRemoteTask(t *testing.T) {
	r := newRig(t)
	forward, carol := r.forwardTo()
	j := r.claim(hubtest.Text("work"))
	wait := r.start(j, forward)
	remote := r.awaitClaim(carol)
	r.MustCancel(r.alice, j.id)
	wait()
	if task, err := r.Task(t.Context(), carol, hub.TaskRequest{ID: remote.Task.ID}); err != nil || task.Status.State != models.Canceled {
		t.Errorf("the remote task is %+v: %v", task, err)
	}
}

func TestRequestersShareNoRemoteContextAndCannotForgeALink(t *testing.T) {
	task := func(id, requester string, history ...models.Message) *models.TaskView {
		return &models.TaskView{ID: id, ContextID: "shared", History: history, Metadata: models.TaskMetadata{Requester: requester, Worker: "bob"}}
	}
	context := func(id, requester string) string { return linkOf(task(id, requester)).ContextID }
	if context("1", "alice") != context("2", "alice") || context("1", "alice") == context("1", "eve") || context("1", models.Anonymous) == context("2", models.Anonymous) {
		t.Error("a remote context must belong to one requester, or to one task of a caller without a key")
	}
	metadata := models.JSON(`{"forwardedTo":{"taskId":"theirs"}}`)
	for role, want := range map[models.Role]string{models.RoleUser: "", models.RoleAgent: "theirs"} {
		if got := linkOf(task("1", "eve", models.Message{Role: role, Metadata: metadata})).TaskID; got != want {
			t.Errorf("a link in a message of %s gives the task %q", role, got)
		}
	}
}

func TestOnlyWhatChangedInAnArtifactIsPosted(t *testing.T) {
	artifact := func(letters string) models.Artifact {
		a := models.Artifact{ArtifactID: "a"}
		for _, letter := range letters {
			a.Parts = append(a.Parts, models.TextPart(string(letter)))
		}
		return a
	}
	many := strings.Repeat("x", models.DefaultLimits().Parts)
	for after, want := range map[string]string{"ab": "", "abc": "append:true c;", "ac": "append:false ac;", "a": "append:false a;", many + "y": "append:false " + many + ";append:true y;"} {
		got := ""
		for _, chunk := range changes(artifact("ab"), artifact(after)) {
			got += fmt.Sprintf("append:%t %s;", chunk.Append, models.TextOf(chunk.Parts, ""))
		}
		if got != want {
			t.Errorf("from ab to %s: %q, want %q", after, got, want)
		}
	}
}

func TestTextThatGrowsIsPostedOnceAndStaysOnePart(t *testing.T) {
	r := newRig(t)
	j := r.claim(hubtest.Text("work"))
	mirror, long := newMirror(j), strings.Repeat("€", maxPieceBytes/2)
	for _, text := range []string{long, long + "Hel", long + "Hello"} {
		if err := mirror.copy([]models.Artifact{{ArtifactID: "a", Name: "A", Parts: []models.Part{models.TextPart(text)}}}, ""); err != nil {
			t.Fatal(err)
		}
	}
	task := r.want(j.id, models.Working, "")
	if got := task.Artifacts[0]; models.TextOf(got.Parts, "|") != long+"Hello" || got.Name != "A" || task.Record.Size > int64(len(long))+2000 {
		t.Errorf("%q has %d parts, and the task %d bytes", got.Name, len(got.Parts), task.Record.Size)
	}
}

func TestOnlyPartsThatSeemStreamedReadAsOneText(t *testing.T) {
	r := newRig(t)
	for _, c := range []struct {
		polls        []string
		stored, read string
	}{
		{[]string{"one"}, "one", "one"},
		{[]string{"Invoice 12|500 EUR"}, "Invoice 12|500 EUR", "Invoice 12|500 EUR"},
		{[]string{"Hel|lo| world"}, "Hello world", "Hello world"},
		{[]string{"Hel", "Hel|lo|!"}, "Hel|lo|!", "Hello!"},
		{[]string{"Hel|lo", "Hel|lo| wor", "Hel|lo| wor|ld|"}, "Hello world", "Hello world"},
	} {
		j := r.claim(hubtest.Text(strings.Join(c.polls, "\n")))
		mirror := newMirror(j)
		for _, parts := range c.polls {
			remote := models.Artifact{ArtifactID: "a"}
			for text := range strings.SplitSeq(parts, "|") {
				remote.Parts = append(remote.Parts, models.TextPart(text))
			}
			if err := mirror.copy([]models.Artifact{remote}, ""); err != nil {
				t.Fatal(err)
			}
		}
		got := r.want(j.id, models.Working, "").Artifacts[0]
		if stored, read := models.TextOf(got.Parts, "|"), models.TextOf(got.JoinedParts(), "|"); stored != c.stored || read != c.read {
			t.Errorf("%q is stored as %q and reads %q, want %q and %q", c.polls, stored, read, c.stored, c.read)
		}
	}
}

func TestTheTransportRetriesOnlyTemporaryFailuresAndStaysOnItsOrigin(t *testing.T) {
	other := httptest.NewServer(http.HandlerFunc(func(http.ResponseWriter, *http.Request) { t.Error("the credentials left their origin") }))
	defer other.Close()
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		status, _ := strconv.Atoi(r.URL.Path[1:])
		w.Header().Set("Location", other.URL)
		w.WriteHeader(status)
	}))
	defer server.Close()
	remote, err := newRemote(server.URL, []string{"X-Secret: 1"})
	if err != nil {
		t.Fatal(err)
	}
	for status, temporary := range map[string]bool{"429": true, "503": true, "500": false, "401": false, "307": false} {
		_, err := remote.exchange(t.Context(), http.MethodGet, remote.address.JoinPath(status), "1.0", nil)
		if err == nil || isUnreachable(err) != temporary {
			t.Errorf("%s gives %v", status, err)
		}
	}
}
