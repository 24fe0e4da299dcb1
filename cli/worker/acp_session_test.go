package worker

import (
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"github.com/coder/acp-go-sdk"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestASessionIsForOneRequesterAndContext(t *testing.T) {
	r := newAgentRig(t).run()
	r.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	first := r.exchange(r.alice, "shared", "first", "1")
	if second := r.exchange(r.alice, "shared", "second", "2"); second.session != first.session || second.text() != "second" {
		t.Errorf("a follow-up came in the session %s as %q", second.session, second.text())
	}
	sessions := map[string]bool{first.session: true}
	for _, turn := range []*scriptedTurn{
		r.exchange(r.alice, "other", "alone", "3"), r.exchange(r.AddAgent("carol"), "shared", "alone", "4"),
		r.exchange(hubtest.Visitor(), "shared", "alone", "5"), r.exchange(hubtest.Visitor(), "shared", "alone", "6"),
	} {
		if sessions[turn.session] || turn.text() != "alone" {
			t.Errorf("a stranger's task came in the session %s as %q", turn.session, turn.text())
		}
		sessions[turn.session] = true
	}
}

func TestUnverifiedMailDoesNotJoinVerifiedMail(t *testing.T) {
	r := newAgentRig(t, func(o *hub.Options) { o.MailDomain = "hub.test" }).run()
	r.Configure("bob", models.SettingsPatch{MailEnabled: new(true), MailSenders: &[]string{"example.com"}})
	mail := func(verified bool, text string, references ...string) (contextID string, turn *scriptedTurn) {
		from := models.Actor{Mail: &models.MailSender{Address: "ops@example.com", DKIM: models.DKIM{Verified: verified}}, Surface: models.SurfaceMail}
		sent, err := r.SendMail(t.Context(), from, models.Mail{To: "bob@hub.test", Subject: "Job", MessageID: text + "@example.com", Text: text, References: references})
		if err != nil {
			t.Fatal(err)
		}
		if !verified {
			r.decide(approve)
		}
		turn = r.nextTurn()
		turn.answer("Done.")
		return r.wantEnd(sent.Task.ID, models.Completed, "Done.", "").ContextID, turn
	}
	thread, first := mail(true, "first")
	if contextID, forged := mail(false, "forged", "first@example.com"); contextID != thread || forged.session == first.session || strings.Contains(forged.text(), "first") {
		t.Errorf("unverified mail came in the context %s and the session %s as %q", contextID, forged.session, forged.text())
	}
	if _, reply := mail(true, "reply", "first@example.com"); reply.session != first.session || strings.Contains(reply.text(), "forged") {
		t.Errorf("a verified reply came in the session %s as %q", reply.session, reply.text())
	}
}

func TestAfterARestart(t *testing.T) {
	for name, c := range map[string]struct {
		capabilities, failing string
		calls, prompt         []string
	}{
		"it resumes":    {`{"loadSession":true,"sessionCapabilities":{"resume":{}}}`, "", []string{"session/resume", "!session/load", "!session/new"}, []string{"second", "!first"}},
		"it loads":      {`{"loadSession":true}`, "", []string{"session/load", "!session/new"}, []string{"second", "!first"}},
		"it can't":      {`{}`, "", []string{"session/new", "!session/load"}, []string{"first question", "first answer", "second", "!carol"}},
		"loading fails": {`{"loadSession":true}`, "session/load", []string{"session/load", "session/new"}, []string{"first question", "first answer", "second"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newAgentRig(t)
			r.can(c.capabilities)
			r.results.Store(c.failing, `{"error":{"code":-32002,"message":"No such session"}}`)
			first := r.run().exchange(r.alice, "c", "first question", "first answer")
			r.exchange(r.AddAgent("carol"), "c", "from carol", "for carol")
			r.run()
			first.awaitExit()
			id, second := r.begin("c", "second")
			second.answer("Only this.")
			r.wantEnd(id, models.Completed, "Only this.", "")
			wantText(t, second.received(), c.calls...)
			wantText(t, second.text(), c.prompt...)
			if replayed := r.activity(id); len(replayed) > 0 {
				t.Errorf("the activity is %+v", replayed)
			}
			wantText(t, r.exchange(r.alice, "c", "third", "3").text(), "third", "!first")
		})
	}
}

func TestASessionIsGivenWhatAnotherWorkerDid(t *testing.T) {
	r := newAgentRig(t)
	r.can(`{"loadSession":true}`)
	r.run().exchange(r.alice, "c", "first", "1")
	r.stop()
	r.MustSend(r.alice, "bob", inContext("c", "asked elsewhere"))
	r.MustUpdate(r.bob, hubtest.Report(r.MustClaim(r.bob), models.Completed, hubtest.TextChunk("a", "answered elsewhere")))
	wantText(t, r.run().exchange(r.alice, "c", "third", "3").text(), "asked elsewhere", "answered elsewhere", "third", "!first")
}

func TestARetriedAttemptIsToldSoAndStartsItsAnswerAfresh(t *testing.T) {
	r := newAgentRig(t)
	r.can(`{"loadSession":true}`)
	id, first := r.run().begin("c", "the work")
	first.update(`{"sessionUpdate":"tool_call","toolCallId":"1","title":"First try"}`)
	first.say("Half")
	r.eventually("the text streams", func() bool { return answerOf(r.MustGet(r.alice, id)) == "Half" })
	r.stop()
	receive(t, first.cancelled)
	r.Advance(time.Hour)
	second := r.run().nextTurn()
	wantText(t, second.text(), "earlier attempt", "the work")
	second.update(`{"sessionUpdate":"tool_call","toolCallId":"1","title":"Second try"}`)
	second.answer("Whole")
	r.wantEnd(id, models.Completed, "Whole", "")
	if activity := r.activity(id); len(activity) != 2 || second.session != first.session {
		t.Errorf("the activity is %+v, in the session %s after %s", activity, second.session, first.session)
	}
}

func TestTasksOfOneConversationTakeTurns(t *testing.T) {
	r := newAgentRig(t)
	r.worker.Concurrency = 3
	firstID, first := r.run().begin("c", "first")
	secondID := r.MustSend(r.alice, "bob", inContext("c", "second")).ID
	r.eventually("the second is claimed", func() bool { return r.MustGet(r.alice, secondID).Status.State == models.Working })
	wantText(t, r.exchange(r.alice, "other", "beside", "B").text(), "beside")
	wantText(t, first.received(), "!second")
	first.answer("1")
	second := r.nextTurn()
	second.answer("2")
	r.wantEnd(firstID, models.Completed, "1", "")
	r.wantEnd(secondID, models.Completed, "2", "")
	if second.scriptedAgent != first.scriptedAgent || second.text() != "second" {
		t.Errorf("the second task came as %q, in the session %s", second.text(), second.session)
	}
}

func TestIdleAgentsAndSessionsAreBounded(t *testing.T) {
	r := newAgentRig(t)
	r.settings.IdleAgents, r.settings.MaxSessions = 1, 2
	r.run()
	a, b := r.exchange(r.alice, "a", "a", "a"), r.exchange(r.alice, "b", "b", "b")
	a.awaitExit()
	if again := r.exchange(r.alice, "b", "b", "b"); again.scriptedAgent != b.scriptedAgent {
		t.Error("the latest process was not kept")
	}
	r.settings.IdleTimeout = time.Nanosecond
	r.run().exchange(r.alice, "c", "c", "c").awaitExit()
	store, err := openSessionStore("", 0, r.worker.Hub.URL, r.settings.Dir, r.settings.Args[0])
	if err != nil {
		t.Fatal(err)
	}
	if kept, err := os.ReadDir(store.root); len(kept) != 2 {
		t.Errorf("kept %v, %v", kept, err)
	}
}

func TestAnIdleAgentThatDiedIsReplaced(t *testing.T) {
	r := newAgentRig(t)
	b, err := newAgentBackend(r.worker, r.settings)
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(b.pool.close)
	wait := r.start(r.claim(inContext("c", "first")), b)
	first := r.nextTurn()
	first.answer("1")
	wait()
	_ = first.socket.Close()
	receive(t, b.pool.idle[0].process.conn.Done())
	j := r.claim(inContext("c", "second"))
	r.start(j, b)
	r.nextTurn().answer("2")
	r.wantEnd(j.id, models.Completed, "2", "")
}

func TestTheAgentIsPutInAModeThatAsks(t *testing.T) {
	const modes = `"modes":{"currentModeId":"yolo","availableModes":[{"id":"yolo","name":""},{"id":"default","name":""},{"id":"plan","name":""}]}`
	const options = `"configOptions":[{"id":"model","name":"","type":"select","category":"model","currentValue":"x","options":[{"value":"default","name":""}]},
		{"id":"access","name":"","type":"select","category":"mode","currentValue":"agent","options":[{"value":"agent","name":""},{"value":"read-only","name":""}]}]`
	for name, c := range map[string]struct {
		offered, flag string
		calls         []string
	}{
		"by set_mode":  {modes, "", []string{"session/set_mode", `"modeId":"default"`, "session/prompt", `"modeId":"default"`, "session/prompt"}},
		"by an option": {options, "", []string{"session/set_config_option", `"configId":"access"`, `"value":"read-only"`, "session/prompt"}},
		"by --mode":    {modes, "plan", []string{`"modeId":"plan"`, "session/prompt", "!default"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newAgentRig(t)
			r.settings.Mode = c.flag
			r.results.Store(acp.AgentMethodSessionNew, `{"sessionId":"s",`+c.offered+`}`)
			r.run().exchange(r.alice, "c", "first", "1")
			wantText(t, r.exchange(r.alice, "c", "second", "2").received(), c.calls...)
		})
	}
	t.Run("or does not run", func(t *testing.T) {
		r := newAgentRig(t)
		r.results.Store(acp.AgentMethodSessionNew, `{"sessionId":"s",`+modes+`}`)
		r.results.Store(acp.AgentMethodSessionSetMode, `{"error":{"code":-32603,"message":"Modes are locked"}}`)
		r.wantEnd(r.run().MustSend(r.alice, "bob", hubtest.Text("work")).ID, models.Failed, "", "Modes are locked")
		r.stop()
		r.settings.Mode = "careful"
		r.wantEnd(r.run().MustSend(r.alice, "bob", hubtest.Text("work")).ID, models.Failed, "", `no mode "careful" (--mode); it has [yolo, default, plan]`)
	})
}

func TestTheAgentRunsInItsFolderWithoutTheWorkersSecrets(t *testing.T) {
	r := newAgentRig(t)
	name := "COPY_OF_KEY_" + strings.ToUpper(t.Name())
	if err := os.Setenv(name, "Bearer "+r.worker.Hub.Key); err != nil { // t.Setenv is not for parallel tests
		t.Fatal(err)
	}
	defer os.Unsetenv(name)
	turn := r.run().exchange(r.alice, "c", "work", "done")
	before, after, storedKeysOff := strings.Cut(strings.Join(turn.Env, "\n"), "PARLEY_CONFIG_DIR=none")
	if !storedKeysOff {
		t.Error("it could use a stored key")
	}
	wantText(t, before+after+turn.received(), "XDG_CACHE_HOME=", "!PARLEY_", "!"+r.worker.Hub.Key)
	if dir, _ := filepath.EvalSymlinks(r.settings.Dir); turn.Dir != dir && turn.Dir != r.settings.Dir {
		t.Errorf("it ran in %s", turn.Dir)
	}
}
