//go:build unix

package workers

import (
	"context"
	"crypto/ed25519"
	"fmt"
	"iter"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2asrv"

	"parley/e2e/harness"
	"parley/models"
)

func TestAnUnsignedFollowUpIsNotPassedOffAsSigned(t *testing.T) {
	t.Parallel()
	for format, claim := range map[string]string{"text": "signed by [for-", "prompt": "all signed"} {
		t.Run(format, func(t *testing.T) {
			t.Parallel()
			p, gate, key := newPair(t, harness.Start(t)), newPipe(t), ed25519.NewKeyFromSeed(make([]byte, ed25519.SeedSize))
			public := []string{models.SigningKeyOf(key.Public().(ed25519.PublicKey))}
			p.hub.Admin().Do("PATCH", "/v1/identities/for-"+p.handle, models.SettingsPatch{SigningKeys: &public}).Want(200)
			p.script(fmt.Sprintf(`if grep -q UNSIGNED "$PARLEY_TASK_FILE"; then echo "signed by [$PARLEY_SIGNED_BY]"; cat; else printf first; read x <%s; fi`, gate), "--format", format)
			message := harness.Text("one")
			if err := message.Sign(key, "for-"+p.handle, p.handle, models.TimeOf(time.Now())); err != nil {
				t.Fatal(err)
			}
			task := p.requester.Send(p.handle, message)
			p.awaitOutput(task, "first")
			p.followUp(task, "UNSIGNED")
			gate.release()
			task = p.requester.Await(task.ID)
			if task.Metadata.Signed() {
				t.Fatal("the hub itself calls the task signed")
			}
			if output := outputOf(task); strings.Contains(output, claim) {
				t.Errorf("the hub says that the task is not all signed, and the command was told %q:\n%s", claim, output)
			}
		})
	}
}

// talker answers in words and not in artifacts: directly, or in its task's last status.
type talker struct {
	direct         bool
	began, proceed chan struct{}
}

func (a *talker) Execute(_ context.Context, in *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		text := in.Message.Parts[0].Text()
		answer := a2a.NewMessage(a2a.MessageRoleAgent, a2a.NewTextPart("answer to "+text))
		if !a.direct {
			yield(a2a.NewSubmittedTask(in, in.Message), nil)
		}
		if text == "slow" {
			close(a.began)
			<-a.proceed
		}
		if a.direct {
			yield(answer, nil)
		} else {
			yield(a2a.NewStatusUpdateEvent(in, a2a.TaskStateCompleted, answer), nil)
		}
	}
}

func (*talker) Cancel(context.Context, *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(func(a2a.Event, error) bool) {}
}

func TestForwardLosesNoAnswerToAFollowUp(t *testing.T) {
	t.Parallel()
	for name, direct := range map[string]bool{"a direct reply": true, "a last status": false} {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			p, a, mux := newPair(t, harness.Start(t)), &talker{direct, make(chan struct{}), make(chan struct{})}, http.NewServeMux()
			mux.Handle("/rpc", a2asrv.NewJSONRPCHandler(a2asrv.NewHandler(a)))
			server := httptest.NewUnstartedServer(mux)
			mux.Handle(a2asrv.WellKnownAgentCardPath, a2asrv.NewStaticAgentCardHandler(&a2a.AgentCard{Name: "remote", SupportedInterfaces: []*a2a.AgentInterface{
				{URL: "http://" + server.Listener.Addr().String() + "/rpc", ProtocolBinding: a2a.TransportProtocolJSONRPC, ProtocolVersion: a2a.Version},
			}}))
			server.Start()
			t.Cleanup(server.Close)
			p.start("--forward", server.URL)
			task := p.send("slow")
			<-a.began
			p.followUp(task, "thanks")
			close(a.proceed)
			var said []string
			for _, message := range p.want(task, models.Completed, "", "answer to thanks").History {
				said = append(said, models.TextOf(message.Parts, ""))
			}
			if !strings.Contains(strings.Join(said, "\n"), "answer to slow") {
				t.Errorf("the server's first answer is nowhere in the task: %q", said)
			}
		})
	}
}

func TestForwardShowsAQuestionThatAFollowUpOvertook(t *testing.T) {
	t.Parallel()
	p, a := newPair(t, harness.Start(t)), startAgent(t, a2a.Version)
	task := p.send("ask")
	p.followUp(task, "yes, and hurry")
	a.forward(p)
	var said []string
	task = p.requester.Await(task.ID)
	for _, message := range task.History {
		said = append(said, models.TextOf(message.Parts, ""))
	}
	if !strings.Contains(strings.Join(said, "\n"), "Which?") {
		t.Errorf("the task is %s with output %q, and the question is nowhere: %q", task.Status.State, outputOf(task), said)
	}
}
