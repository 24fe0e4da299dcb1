package e2e

import (
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

// askWithSchema has bob ask a question in a task that waits for him, or that asks already.
func (d desk) askWithSchema(task *models.TaskView, text, schema string) {
	d.bob.Do("POST", "/v1/a2a/tasks/"+task.ID, `{"state":"TASK_STATE_INPUT_REQUIRED",
		"message":{"parts":[{"text":"`+text+`"}],"metadata":{"parley/answerSchema":`+schema+`}}}`).Want(200)
}

func (d desk) wantAnswer(task *models.TaskView, want string) {
	d.t.Helper()
	history := d.bob.Task(task.ID).History
	if got := history[len(history)-1].Answer(); string(got) != want {
		d.t.Errorf("the worker got the answer %s, want %s", got, want)
	}
}

func TestAChoiceIsAnsweredWithAButton(t *testing.T) {
	t.Parallel()
	d := newDesk(t)
	task := d.alice.Send("bob", harness.Text("Add storage."))
	d.watch(task)
	d.askWithSchema(task, "Which database?", `{"oneOf":[{"const":"pg","title":"PostgreSQL"},{"const":"lite","title":"SQLite"}]}`)
	d.Wait(`document.querySelector("#question .card") && !document.querySelector("#reply").checkVisibility()`)
	d.checkLooks()
	d.review("SQLite")
	d.wantIn("#answered", "Which database?")
	d.ClickText("Edit")
	d.WaitURL("/compose")
	d.wantValue("[name=input-0]:checked", `"lite"`)
	d.Click(`[name=input-0][value='"pg"']`)
	d.review("Review")
	d.confirm("Send")
	d.wantAnswer(task, `"pg"`)
	d.Wait(`!document.querySelector("#question").checkVisibility() && document.querySelector("#reply").checkVisibility()`)
}

func TestAQuestionsFormKeepsWhatWasTypedAndShowsWhatIsWrong(t *testing.T) {
	t.Parallel()
	const schema = `{"type":"object","required":["seats","when"],"properties":{"seats":{"type":"integer","maximum":8},
		"when":{"oneOf":[{"const":"noon","description":"The terrace is open"},{"const":"evening"}]},"extras":{"type":"array","items":{"enum":["cake","flowers"]}}}}`
	d := newDesk(t)
	task := d.alice.Send("bob", harness.Text("Book a table."))
	d.askWithSchema(task, "For Monday?", schema)
	d.watch(task)
	d.Fill("[name=input-0]", "3")
	d.askWithSchema(task, "Sorry, for Tuesday?", schema)
	d.WaitText("for Tuesday?")
	d.Wait(`document.querySelector("[name=input-0]").value === ""`)

	d.Fill("[name=input-0]", "12")
	d.Click(`[name=input-1][value='"noon"']`)
	d.Click(`[name=input-2][value='"cake"']`)
	d.bob.Do("POST", "/v1/a2a/tasks/"+task.ID, `{"state":"TASK_STATE_INPUT_REQUIRED","artifacts":[{"parts":[{"text":"The menu"}]}]}`).Want(200)
	d.WaitText("The menu")
	d.checkLooks()
	d.AllowConsole("400")
	d.ClickText("Review your answer")
	d.WaitText("Must be 8 or less")
	d.checkLooks()
	d.Fill("[name=input-0]", "8")
	d.review("Review")
	d.confirm("Send")
	d.wantAnswer(task, `{"seats":8,"when":"noon","extras":["cake"]}`)
}

func TestAQuestionWithAShapeIsAnsweredFromTheShell(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	d := desk{t: t, hub: h, alice: h.Agent("alice"), bob: h.Agent("bob")}
	task := d.alice.Send("bob", harness.Text("Paint it."))
	d.askWithSchema(task, "Which colour?", `{"enum":["red","blue"]}`)
	for _, c := range []struct {
		args []string
		want string
	}{
		{[]string{"task", task.ID}, "Answer with one of:\n  | - red\n  | - blue"},
		{[]string{"task", task.ID, "--wait"}, "Answer with one of:\n  | - red\n  | - blue"},
		{[]string{"send", "bob", "--task", task.ID, "--yes", "green"}, "answer with one of: red, blue"},
	} {
		command := harness.Command{Args: c.args, Env: []string{"PARLEY_KEY=" + d.alice.Key, "PARLEY_URL=" + h.URL}}
		if result := command.Run(t); !strings.Contains(result.Stdout+result.Stderr, c.want) {
			t.Errorf("%q gives %+v, without %q", c.args, result, c.want)
		}
	}
	d.alice.Send("bob", followUp(task, "Blue"))
	d.wantAnswer(task, `"blue"`)
}

func TestAnAnswerFormHasNoDeadEnd(t *testing.T) {
	t.Parallel()
	const boxes = `{"type":"array","items":{"enum":["a","b"]}}`
	d := newDesk(t)
	ask := func(schema string) *models.TaskView {
		task := d.alice.Send("bob", harness.Text("Go."))
		d.askWithSchema(task, "Which?", schema)
		d.watch(task)
		return task
	}
	for schema, want := range map[string]string{boxes: `[]`, `{"required":["x"],"properties":{"x":` + boxes + `,"y":` + boxes + `}}`: `{"x":[]}`} {
		task := ask(schema)
		d.review("Review your answer")
		d.confirm("Send")
		d.wantAnswer(task, want)
	}

	task := ask(`{"properties":{},"additionalProperties":{"type":"string"},"minProperties":1}`)
	d.Fill("#question textarea", `{"a":"b"}`)
	d.review("Review your answer")
	d.confirm("Send")
	d.wantAnswer(task, `{"a":"b"}`)

	ask(`{"type":"string"}`)
	d.AllowConsole("400")
	d.ClickText("Review your answer")
	d.WaitText("Is required")
}
