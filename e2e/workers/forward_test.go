//go:build unix

package workers

import (
	"context"
	"encoding/json"
	"io"
	"iter"
	"net/http"
	"net/http/httptest"
	"strings"
	"sync/atomic"
	"testing"
	"time"

	"github.com/a2aproject/a2a-go/v2/a2a"
	"github.com/a2aproject/a2a-go/v2/a2acompat/a2av0"
	"github.com/a2aproject/a2a-go/v2/a2asrv"
	"github.com/a2aproject/a2a-go/v2/a2asrv/taskstore"

	"parley/e2e/harness"
	"parley/models"
)

// agent is a server built on the official SDK. The message's text says what it does.
type agent struct {
	url                 string
	starts              atomic.Int64
	down, dropAnswer    atomic.Bool
	proceed, cancelSeen chan struct{}
	lastSend            atomic.Value
}

func (a *agent) Execute(ctx context.Context, in *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		text, say := in.Message.Parts[0].Text(), func(text string) *a2a.Message {
			return a2a.NewMessage(a2a.MessageRoleAgent, a2a.NewTextPart(text))
		}
		if text == "reply" {
			yield(say("a direct reply"), nil)
			return
		}
		if in.StoredTask == nil {
			a.starts.Add(1)
			yield(a2a.NewSubmittedTask(in, in.Message), nil)
		}
		yield(a2a.NewStatusUpdateEvent(in, a2a.TaskStateWorking, nil), nil)
		if text == "ask" {
			yield(a2a.NewStatusUpdateEvent(in, a2a.TaskStateInputRequired, say("Which?")), nil)
			return
		}
		first := a2a.NewArtifactEvent(in, in.Message.Parts...)
		yield(first, nil)
		if text == "slow" {
			select {
			case <-a.proceed:
			case <-ctx.Done():
				return
			}
		}
		yield(a2a.NewArtifactUpdateEvent(in, first.Artifact.ID, a2a.NewTextPart(" done")), nil)
		yield(a2a.NewStatusUpdateEvent(in, a2a.TaskStateCompleted, nil), nil)
	}
}

func (a *agent) Cancel(_ context.Context, in *a2asrv.ExecutorContext) iter.Seq2[a2a.Event, error] {
	return func(yield func(a2a.Event, error) bool) {
		a.cancelSeen <- struct{}{}
		yield(a2a.NewStatusUpdateEvent(in, a2a.TaskStateCanceled, nil), nil)
	}
}

// bigNumber is what the server's answers have in place of placeholder, as the SDK itself would round it.
const bigNumber, placeholder = "9007199254740993", "424242.5"

func startAgent(t *testing.T, version a2a.ProtocolVersion) *agent {
	return startAgentOver(t, version, a2a.TransportProtocolJSONRPC)
}

func startAgentOver(t *testing.T, version a2a.ProtocolVersion, binding a2a.TransportProtocol) *agent {
	a := &agent{proceed: make(chan struct{}), cancelSeen: make(chan struct{}, 8)}
	store := taskstore.NewInMemory(&taskstore.InMemoryStoreConfig{Authenticator: func(context.Context) (string, error) { return "parley", nil }})
	handler := a2asrv.NewHandler(a, a2asrv.WithTaskStore(store))
	mux := http.NewServeMux()
	server := httptest.NewUnstartedServer(a.front(mux))
	card := &a2a.AgentCard{Name: "remote", SupportedInterfaces: []*a2a.AgentInterface{
		{URL: "http://" + server.Listener.Addr().String() + "/rpc", ProtocolBinding: binding, ProtocolVersion: version},
	}}
	if version == a2av0.Version {
		mux.Handle("/rpc", a2av0.NewJSONRPCHandler(handler))
		mux.Handle("/rpc/", http.StripPrefix("/rpc", a2av0.NewRESTHandler(handler)))
		mux.HandleFunc("/.well-known/agent.json", func(w http.ResponseWriter, _ *http.Request) {
			_ = json.NewEncoder(w).Encode(a2av0.FromV1AgentCard(card))
		})
	} else {
		mux.Handle("/rpc", a2asrv.NewJSONRPCHandler(handler))
		mux.Handle("/rpc/", http.StripPrefix("/rpc", a2asrv.NewRESTHandler(handler)))
		mux.Handle(a2asrv.WellKnownAgentCardPath, a2asrv.NewStaticAgentCardHandler(card))
	}
	server.Start()
	t.Cleanup(server.Close)
	a.url = server.URL
	return a
}

// front asks for credentials, and fails as the test says.
func (a *agent) front(next http.Handler) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "Bearer a, b" {
			w.WriteHeader(http.StatusUnauthorized)
			return
		}
		if a.down.Load() {
			w.WriteHeader(http.StatusServiceUnavailable)
			return
		}
		body, _ := io.ReadAll(r.Body)
		r.Body = io.NopCloser(strings.NewReader(strings.ReplaceAll(string(body), bigNumber, placeholder)))
		answer := httptest.NewRecorder()
		next.ServeHTTP(answer, r)
		if strings.Contains(string(body), `"configuration"`) {
			if a.lastSend.Store(string(body)); a.dropAnswer.Swap(false) {
				answer.Code = http.StatusBadGateway
			}
		}
		w.WriteHeader(answer.Code)
		_, _ = io.WriteString(w, strings.ReplaceAll(answer.Body.String(), placeholder, bigNumber))
	}
}

func (a *agent) forward(p *pair, flags ...string) *harness.Background {
	return p.start(append(flags, "--forward", a.url, "--forward-header", "Authorization: Bearer a, b")...)
}

func (a *agent) wantStarts(t *testing.T, want int64) {
	t.Helper()
	if got := a.starts.Load(); got != want {
		t.Errorf("the server started %d tasks, want %d", got, want)
	}
}

func (a *agent) awaitCancel(t *testing.T) {
	t.Helper()
	select {
	case <-a.cancelSeen:
	case <-time.After(30 * time.Second):
		t.Fatal("the cancel did not reach the server")
	}
}

var forwardStories = map[string]func(*testing.T, *pair, *agent){
	"a conversation": func(t *testing.T, p *pair, a *agent) {
		a.forward(p)
		p.want(p.send("reply"), models.Completed, "", "a direct reply")
		task := p.want(p.send("ask"), models.InputRequired, "", "Which?")
		p.followUp(task, "this")
		p.want(task, models.Completed, "this done", "")
		a.wantStarts(t, 1)
	},
	"a message while the server works": func(t *testing.T, p *pair, a *agent) {
		a.forward(p)
		task := p.send("slow")
		p.awaitOutput(task, "slow")
		p.followUp(task, ", more")
		close(a.proceed)
		p.want(task, models.Completed, "slow done, more done", "")
	},
	"numbers keep their digits": func(t *testing.T, p *pair, a *agent) {
		a.forward(p)
		message, data := harness.Text("echo"), `{"id":`+bigNumber+`}`
		message.Parts = append(message.Parts, models.Part{Data: models.JSON(data)})
		task := p.want(p.requester.Send(p.handle, message), models.Completed, "echo done", "")
		if sent, back := a.lastSend.Load().(string), task.Artifacts[0].Parts[1].Data; !strings.Contains(sent, data) || string(back) != data {
			t.Errorf("sent %s, and got %s", sent, back)
		}
	},
	"every kind of part comes back as it went": func(t *testing.T, p *pair, a *agent) {
		a.forward(p)
		message := harness.Text("echo")
		message.Parts = append(message.Parts,
			models.Part{Raw: []byte("\x00\xff"), Filename: "a.bin", MediaType: "application/octet-stream"},
			models.Part{URL: "https://example.com/a.png", Filename: "a.png", MediaType: "image/png"},
			models.Part{Data: models.JSON(`[1,2]`)},
			models.Part{Data: models.JSON(`{"data":1}`), Metadata: models.JSON(`{"adk_type":"function_response"}`)},
		)
		back := p.want(p.requester.Send(p.handle, message), models.Completed, "echo done", "").Artifacts[0].Parts
		if models.Digest(back[:len(back)-1]) != models.Digest(message.Parts) {
			t.Errorf("got %+v", back)
		}
	},
	"a stop and a new worker start nothing twice": func(t *testing.T, p *pair, a *agent) {
		first, task := a.forward(p, "--lease", "1h", "--grace", "0s"), p.send("slow")
		p.awaitOutput(task, "slow")
		first.Terminate()
		first.Wait()
		close(a.proceed)
		a.forward(p)
		p.want(task, models.Completed, "slow done", "")
		a.wantStarts(t, 1)
	},
	"a takeover starts nothing twice": func(t *testing.T, p *pair, a *agent) {
		first, task := a.forward(p, "--lease", "2s"), p.send("slow")
		p.awaitOutput(task, "slow")
		first.Kill()
		close(a.proceed)
		a.forward(p)
		p.want(task, models.Completed, "slow done", "")
		a.wantStarts(t, 1)
	},
	"a server that is down": func(t *testing.T, p *pair, a *agent) {
		a.down.Store(true)
		worker, task := a.forward(p), p.send("late")
		worker.AwaitLog("trying again", 1)
		if state := p.requester.Task(task.ID).Status.State; state != models.Submitted {
			t.Errorf("the task must wait in the mailbox, but is %s", state)
		}
		a.down.Store(false)
		p.want(task, models.Completed, "late done", "")
	},
	"cancels, with a lease and without": func(t *testing.T, p *pair, a *agent) {
		a.forward(p)
		p.requester.Cancel(p.want(p.send("ask"), models.InputRequired, "", "Which?"))
		a.awaitCancel(t)
		task := p.send("slow")
		p.awaitOutput(task, "slow")
		p.requester.Cancel(task)
		a.awaitCancel(t)
	},
}

func TestForward(t *testing.T) {
	all := map[string]func(*testing.T, *pair){
		"a lost answer starts nothing twice": func(t *testing.T, p *pair) {
			a := startAgent(t, a2a.Version)
			a.dropAnswer.Store(true)
			a.forward(p)
			p.want(p.send("once"), models.Completed, "once done", "")
			a.wantStarts(t, 1)
		},
		"wrong credentials stop the worker": func(t *testing.T, p *pair) {
			if worker := p.start("--forward", startAgent(t, a2a.Version).url); worker.Wait() != 1 || !strings.Contains(worker.Log(), "401") {
				t.Error("the worker must stop and say why")
			}
		},
	}
	for _, version := range []a2a.ProtocolVersion{a2a.Version, a2av0.Version} {
		for name, story := range forwardStories {
			all[string(version)+"/"+name] = func(t *testing.T, p *pair) { story(t, p, startAgent(t, version)) }
		}
	}
	for name, story := range forwardStories {
		all["HTTP+JSON/"+name] = func(t *testing.T, p *pair) {
			story(t, p, startAgentOver(t, a2a.Version, a2a.TransportProtocolHTTPJSON))
		}
		all["0.3 HTTP+JSON/"+name] = func(t *testing.T, p *pair) {
			story(t, p, startAgentOver(t, a2av0.Version, a2a.TransportProtocolHTTPJSON))
		}
	}
	stories(t, harness.Start(t), all)
}

func TestForwardUnderASupervisedKey(t *testing.T) {
	t.Parallel()
	p, form := supervisedPair(t)
	a := startAgent(t, a2a.Version)
	decide, task := decider(a.forward(p), form), p.send("ask")
	decide("approve")
	p.want(task, models.InputRequired, "", "Which?")
	p.followUp(task, "this")
	decide("approve")
	p.want(task, models.Completed, "this done", "")
	a.wantStarts(t, 1)
}

func TestASupervisedForwardKeepsAnOvertakenQuestionForItsOneUpdate(t *testing.T) {
	t.Parallel()
	p, form := supervisedPair(t)
	task := p.send("ask")
	p.followUp(task, "this")
	decider(startAgent(t, a2a.Version).forward(p), form)("approve")
	p.want(task, models.Completed, "this done", "Which?")
}
