package envelope

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/go-chi/chi/v5"
	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// stage is a hub on which orchestrator sends to coder_agent.
type stage struct {
	*hubtest.Fixture
	t      *testing.T
	router chi.Router
	keys   map[string]string
}

const boss, coder = "orchestrator", "coder_agent"

func newStage(t *testing.T, options ...hubtest.Option) *stage {
	t.Parallel()
	s := &stage{Fixture: hubtest.New(t, options...), t: t, keys: map[string]string{}}
	for _, handle := range []string{boss, coder} {
		s.AddIdentity(handle)
		s.keys[handle] = s.AddSecret(models.KeyInput{Identities: []string{handle}})
	}
	s.mount()
	return s
}

func (s *stage) mount() {
	s.router = chi.NewRouter()
	Mount(s.router, handlers.NewGate(s.Hub, s.Options().Log))
}

func (s *stage) actor(handle string) models.Actor {
	actor, err := s.Authenticate(s.t.Context(), s.keys[handle])
	s.check(err)
	return actor
}

func (s *stage) check(err error) {
	s.t.Helper()
	if err != nil {
		s.t.Fatal(err)
	}
}

func text(sender string, kind Type, id, payload, more string) string {
	recipient := map[string]string{boss: coder, coder: boss}[sender]
	return fmt.Sprintf(`{"protocol":"v1","type":%q,"id":%q,"sender":%q,"recipient":%q,"payload":%s%s}`, kind, id, sender, recipient, payload, more)
}

// read checks one of the hub's envelopes against the served schema and for some texts.
func (s *stage) read(frame []byte, kind Type, wants []string) (e Envelope[Payload]) {
	s.t.Helper()
	s.check(fitsServedSchema(frame))
	s.check(json.Unmarshal(frame, &e))
	for _, want := range append(wants, `"type":"`+string(kind)+`"`) {
		if !strings.Contains(string(frame), want) {
			s.t.Fatalf("no %s in %s", want, frame)
		}
	}
	return e
}

func (s *stage) post(sender, body string, status int, kind Type, wants ...string) Payload {
	s.t.Helper()
	r, w := httptest.NewRequestWithContext(s.t.Context(), "POST", "/v1/envelopes", strings.NewReader(body)), httptest.NewRecorder()
	r.Header.Set("X-API-Key", s.keys[sender])
	s.router.ServeHTTP(w, r)
	if w.Code != status {
		s.t.Fatalf("got %d, want %d: %s", w.Code, status, w.Body)
	}
	return s.read(w.Body.Bytes(), kind, wants).Payload
}

type peer struct {
	*stage
	*websocket.Conn
}

func (s *stage) dial(handle, query string) peer {
	server := httptest.NewServer(s.router)
	s.t.Cleanup(server.Close)
	conn, response, err := websocket.DefaultDialer.Dial("ws"+server.URL[4:]+"/v1/envelopes?"+query, http.Header{"X-Api-Key": {s.keys[handle]}})
	s.check(err)
	s.check(response.Body.Close())
	s.t.Cleanup(func() { _ = conn.Close() })
	s.check(conn.SetReadDeadline(time.Now().Add(time.Minute)))
	return peer{s, conn}
}

func (p peer) next(kind Type, wants ...string) Envelope[Payload] {
	p.t.Helper()
	_, frame, err := p.ReadMessage()
	p.check(err)
	return p.read(frame, kind, wants)
}

func (p peer) say(body string) { p.check(p.WriteMessage(websocket.TextMessage, []byte(body))) }

func TestAnEnvelopeIsAnOrdinaryTask(t *testing.T) {
	s := newStage(t)
	example := string(readExamples(t).Valid[0])
	id := s.post(boss, example, 200, Response, `"correlation_id":"uuid-1234"`, "TASK_STATE_SUBMITTED").TaskID
	s.post(boss, example, 200, Response, id, `"repeat":true`)
	s.post(boss, strings.Replace(example, "bcrypt", "md5", 1), 409, Error, "MESSAGE_CONFLICT")
	s.post(coder, example, 403, Error, "not an identity of this key")

	claimed := s.MustClaim(s.actor(coder))
	if got := models.TextOf(claimed.Task.History[0].Parts, "|"); got != "Implement login function|User needs email/password auth...|Use bcrypt|No external auth providers" {
		t.Fatalf("the worker reads %q", got)
	}
	s.MustUpdate(s.actor(coder), hubtest.Report(claimed, models.Completed, hubtest.TextChunk("out", "done")))
	s.post(boss, example, 200, Response, `"result":"done"`)
}

func TestAnswersComeAfterARestartWithTheCorrelationID(t *testing.T) {
	s := newStage(t)
	first := s.dial(boss, "")
	first.say(text(boss, TaskRequest, "m1", `{"task":"go"}`, `,"meta":{"correlation_id":"job-7"}`))
	id := first.next(Response, `"correlation_id":"job-7"`).Payload.TaskID
	first.say(`{"protocol":`)
	first.next(Error, "INVALID_INPUT")
	s.Reopen()
	s.mount()

	s.post(coder, text(coder, Event, "u1", `{"taskId":"`+id+`","state":"working","text":"half-way"}`, ""), 200, Response)
	s.post(coder, text(coder, Response, "u2", `{"taskId":"`+id+`","result":{"n":9007199254740993}}`, ""), 200, Response)
	again := s.dial(boss, "")
	progress := again.next(Event, `"correlation_id":"job-7"`, "half-way")
	again.next(Response, `"correlation_id":"job-7"`, `{"n":9007199254740993}`)
	s.dial(boss, fmt.Sprint("after=", progress.Meta.Cursor)).next(Response, id)
}

func TestAWorkerIsHandedNoMoreThanItAsksFor(t *testing.T) {
	s := newStage(t)
	requester := s.actor(boss)
	one, two := s.MustSend(requester, coder, hubtest.Text("one")), s.MustSend(requester, coder, hubtest.Text("two"))
	worker := s.dial(coder, "tasks=1")
	worker.next(TaskRequest, `"task":"one"`, "lse_")
	s.MustSend(requester, coder, hubtest.FollowUp(one.ID, "quickly"))
	worker.next(TaskRequest, `"task":"quickly"`, `"followUp":true`)
	if state := s.MustGet(requester, two.ID).Status.State; state != models.Submitted {
		t.Fatalf("the second task is %s", state)
	}
	s.MustCancel(requester, one.ID)
	worker.next(Error, "TASK_CANCELED", one.ID)
	lease := worker.next(TaskRequest, two.ID).Payload.LeaseID
	worker.say(text(coder, Error, "u1", `{"taskId":"`+two.ID+`","leaseId":"`+lease+`","code":"CONTEXT_OVERFLOW","message":"too long"}`, ""))
	worker.next(Response, "TASK_STATE_FAILED")
}

func TestABusyWorkerGetsTheTaskAgainAfterABackOff(t *testing.T) {
	s := newStage(t, func(o *hub.Options) { o.Limits.Backlog, o.Limits.BodyBytes = 1, 4096 })
	id := s.post(boss, text(boss, TaskRequest, "m1", `{"task":"go"}`, ""), 200, Response).TaskID
	s.post(boss, text(boss, TaskRequest, "m2", `{"task":"go"}`, ""), 429, Error, "AGENT_BUSY", `"retryable":true`, "retryAfterMs")
	s.post(boss, text(boss, TaskRequest, "m3", `{"task":"`+strings.Repeat("x", 4096)+`"}`, ""), 413, Error, "CONTEXT_OVERFLOW")
	for n := range models.MaxAttempts + 1 {
		lease := s.MustClaim(s.actor(coder)).Lease
		busy := `{"taskId":"` + id + `","leaseId":"` + lease.ID + `","code":"AGENT_BUSY","message":"later","retryAfterMs":60000}`
		s.post(coder, text(coder, Error, fmt.Sprint(n), busy, ""), 200, Response, "TASK_STATE_SUBMITTED")
		s.Advance(59 * time.Second)
		if claimed, err := s.Claim(t.Context(), s.actor(coder), hub.ClaimInput{}); claimed != nil || err != nil || lease.Attempt != 1 {
			t.Fatalf("attempt %d, then claimed %+v, %v", lease.Attempt, claimed, err)
		}
		s.Advance(time.Minute)
	}
}

func TestHandshakeTellsTheTruthToThoseAdmitted(t *testing.T) {
	s := newStage(t)
	ping, query := text(boss, Ping, "p", "{}", ""), text(boss, CapabilityQuery, "c", "{}", "")
	s.post(boss, ping, 200, Pong, `"available":false`)
	_, err := s.Claim(t.Context(), s.actor(coder), hub.ClaimInput{})
	s.check(err)
	s.post(boss, ping, 200, Pong, `"available":true`, "lastSeenAt")

	_, err = s.UpdateIdentity(t.Context(), s.actor(coder), models.SettingsInput{Patch: models.SettingsPatch{Skills: &[]models.Skill{{ID: "admin"}}}})
	hubtest.Refused(t, err, models.ApprovalRequired)
	s.post(boss, query, 200, CapabilityResponse, `"payload":{"skills":[],`, `"signatures"`)

	s.Configure(coder, models.SettingsPatch{AdmissionMode: new(models.AdmitWhitelist)})
	s.post(boss, ping, 403, Error, "NOT_ADMITTED")
	s.Configure(coder, models.SettingsPatch{A2AEnabled: new(false)})
	s.post(boss, query, 404, Error, "NOT_FOUND")
}

func TestReplaysAndBadInputAreRefusedWhereTheyAre(t *testing.T) {
	s := newStage(t)
	s.Configure(coder, models.SettingsPatch{Skills: &[]models.Skill{{ID: "sum", InputSchema: models.JSON(`{"properties":{"n":{"type":"integer"}}}`)}}})
	s.post(boss, text(boss, Request, "m0", `{"skill":"sum","input":{"n":"one"}}`, ""), 400, Error, `"pointer":"/payload/input/n"`)
	s.post(boss, text(boss, TaskRequest, "m0", `{"skill":"sum","task":"add one"}`, ""), 400, Error, `"pointer":"/type"`, "use the type request")

	meta := `,"meta":{"timestamp":"` + s.Now().String() + `","nonce":"n1"}`
	first := text(boss, TaskRequest, "m1", `{"task":"go"}`, meta)
	id := s.post(boss, first, 200, Response).TaskID
	s.Reopen()
	s.mount()
	s.post(boss, text(boss, TaskRequest, "m2", `{"task":"go"}`, meta), 409, Error, "REPLAY_DETECTED", "nonce")
	s.Advance(time.Hour)
	s.post(boss, text(boss, TaskRequest, "m2", `{"task":"go"}`, meta), 409, Error, "REPLAY_DETECTED", "timestamp")
	s.post(boss, first, 200, Response, id)
}

func TestARefusalAtTheGateKeepsItsCorrelation(t *testing.T) {
	s := newStage(t, func(o *hub.Options) { o.Limits.BodyBytes = 1000 })
	s.post(boss, text(boss, TaskRequest, "mine", `{"task":"`+strings.Repeat("a", 1000)+`"}`, ""), 413, Error, `"correlation_id":"mine"`, `"recipient":"`+boss)
	s.post("no key", text(boss, Ping, "mine", "{}", ""), 401, Error, `"correlation_id":"mine"`)
}

func TestALeaseAloneNamesTheTaskOfAnError(t *testing.T) {
	s := newStage(t)
	s.post(boss, text(boss, TaskRequest, "1", `{"task":"go"}`, ""), 200, Response)
	lease := s.MustClaim(s.actor(coder)).Lease.ID
	s.post(coder, text(coder, Error, "2", `{"code":"BROKEN","message":"no"}`, ""), 400, Error, "/payload/taskId")
	s.post(coder, text(coder, Error, "3", `{"code":"BROKEN","message":"no","leaseId":"`+lease+`"}`, ""), 200, Response, string(models.Failed))
}
