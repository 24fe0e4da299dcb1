package worker

import (
	"testing"

	"github.com/coder/acp-go-sdk"
	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub/hubtest"
)

const whichDatabase = `"mode":"form","message":"Which database?","requestedSchema":{"type":"object","required":["db"],
	"properties":{"db":{"type":"string","oneOf":[{"const":"pg","title":"PostgreSQL"},{"const":"lite","title":"SQLite"}]}}}`

// beginWithQuestion starts a task whose agent asks which database to use.
func (r *agentRig) beginWithQuestion() (id string, turn *scriptedTurn, reply <-chan string) {
	id, turn = r.begin("c", "Add storage.")
	turn.say("Let me ask.")
	reply = turn.request(r.t.Context(), acp.ClientMethodElicitationCreate, whichDatabase)
	r.wantEnd(id, models.InputRequired, "Let me ask.", "Which database?\n\n- db\n  - pg: PostgreSQL\n  - lite: SQLite")
	return id, turn, reply
}

func TestAnAnswerGoesOnWithTheTurnThatAsked(t *testing.T) {
	r := newAgentRig(t).run()
	id, turn, reply := r.beginWithQuestion()
	outcome := turn.askToRun(listFiles) // it waits until the task is worked on again
	r.exchange(r.alice, "other", "Meanwhile", "The worker is free.")
	r.MustSend(r.alice, "bob", hubtest.FollowUp(id, "sqlite"))
	wantText(t, receive(t, reply), `{"action":"accept","content":{"db":"lite"}}`)
	r.decide(approve)
	wantText(t, receive(t, outcome), `"optionId":"yes"`)
	turn.answer("Added.")
	r.wantEnd(id, models.Completed, "Let me ask.Added.", "")
	wantText(t, r.exchange(r.alice, "c", "Thanks", "Welcome.").text(), "Thanks", "!sqlite")
}

func TestAnAnswerThatTheFormCannotTakeComesAsAPrompt(t *testing.T) {
	for name, c := range map[string]struct {
		capabilities, answer string
		restart              bool
		prompt               []string
	}{
		"it is no choice":      {`{"loadSession":true}`, "Neither; use files.", false, []string{"Which database?", "Neither; use files.", "!Add storage."}},
		"the worker restarted": {`{"loadSession":true}`, "sqlite", true, []string{"Which database?", "sqlite", "!Add storage."}},
		"the session is gone":  {`{}`, "sqlite", true, []string{"Let me ask.", "Add storage.", "Which database?", "sqlite"}},
	} {
		t.Run(name, func(t *testing.T) {
			r := newAgentRig(t)
			r.can(c.capabilities)
			id, asked, _ := r.run().beginWithQuestion()
			if c.restart {
				r.run()
			}
			r.MustSend(r.alice, "bob", hubtest.FollowUp(id, c.answer))
			turn := r.nextTurn()
			receive(t, asked.cancelled)
			wantText(t, turn.text(), c.prompt...)
			turn.answer("Added.")
			r.wantEnd(id, models.Completed, "Let me ask.Added.", "")
		})
	}
}

func TestAMessageWrittenBeforeTheQuestionIsNotItsAnswer(t *testing.T) {
	r := newAgentRig(t).run()
	id, turn := r.begin("c", "Add storage.")
	r.MustSend(r.alice, "bob", hubtest.FollowUp(id, "pg"))
	reply := turn.request(t.Context(), acp.ClientMethodElicitationCreate, whichDatabase)
	wantText(t, receive(t, reply), "!accept")
	wantText(t, r.nextTurn().text(), "Add storage.", "pg")
}

func TestACancelReachesAnAgentThatWaitsForAnAnswer(t *testing.T) {
	r := newAgentRig(t).run()
	id, turn, _ := r.beginWithQuestion()
	r.MustCancel(r.alice, id)
	receive(t, turn.cancelled)
	turn.awaitExit()
}

func TestAnAnswerFillsInAForm(t *testing.T) {
	r := newRig(t)
	const choiceOrText = `"properties":{"q":{"type":"string","enum":["Red","Blue"]},"a_custom":{"type":"string"}}`
	const two = `"required":["a","b"],"properties":{"a":{"type":"string"},"b":{"type":"integer"}}`
	for _, c := range []struct{ schema, answer, want string }{
		{choiceOrText, " blue\n", `{"q":"Blue"}`},
		{choiceOrText, "Green", `{"a_custom":"Green"}`},
		{`"properties":{"ok":{"type":"boolean"}}`, "No", `{"ok":false}`},
		{`"properties":{"ok":{"type":"boolean"}}`, "Perhaps", ``},
		{`"properties":{"n":{"type":"integer","minimum":1}}`, "9007199254740993", `{"n":9007199254740993}`},
		{`"properties":{"n":{"type":"integer","minimum":1}}`, "0", ``},
		{`"properties":{"l":{"type":"array","items":{"anyOf":[{"const":"a"},{"const":"b"}]}}}`, "A, b", `{"l":["a","b"]}`},
		{`"properties":{}`, "yes", `{}`},
		{`"properties":{}`, "no", ``},
		{two, `{"a":"x","b":2}`, `{"a":"x","b":2}`},
		{two, "x and 2", ``},
		{`"properties":{"s":{"type":"string","pattern":"(?=no hub takes this)"}}`, "x", ``},
	} {
		q := &question{ctx: t.Context(), schema: models.JSON(`{"type":"object",` + c.schema + `}`), reply: make(chan formReply, 1)}
		if err := json.Unmarshal(q.schema, &q.form); err != nil {
			t.Fatal(err)
		}
		id := r.MustSend(r.alice, "bob", hubtest.Text("Begin.")).ID
		r.MustUpdate(r.bob, models.UpdateInput{TaskID: id, State: models.InputRequired, Message: q.asReply()})
		got := ""
		if q.taskID = id; q.answerFrom(r.MustSend(r.alice, "bob", hubtest.FollowUp(id, c.answer))) {
			got = string((<-q.reply).Content)
		}
		if got != c.want {
			t.Errorf("%q in %s gives %s, want %s", c.answer, c.schema, got, c.want)
		}
	}
}
