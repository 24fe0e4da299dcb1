package e2e

import (
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/web/demo"
)

func TestTheDemoAddsNothingTwiceAndItsWorkersWork(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--demo")
	you := h.AddKey("--identity", demo.Person)
	waiting := you.Send(demo.Translator, harness.Text("Into French: good morning."))
	asked := you.Await(you.Send(demo.BillSplitter, harness.Text("Split 91.50 for lunch.")).ID)
	if asked.Status.State != models.InputRequired {
		t.Fatalf("the bill splitter did not ask: %+v", asked.Status)
	}
	h.Configure(demo.WordCounter, models.SettingsPatch{Name: new("Renamed by its admin")})

	awaitOpeningTask(t, you)
	before := snapshot(h.Admin(), you)
	h.Restart()
	wantUnchanged(t, before, snapshot(h.Admin(), you))

	answer := harness.Text("three")
	answer.TaskID = asked.ID
	for want, task := range map[string]*models.TaskView{
		"30.50 each":          you.Send(demo.BillSplitter, answer),
		"4 words, 3 distinct": you.Send(demo.WordCounter, harness.Text("Red fish, blue fish")),
	} {
		done := you.Await(task.ID)
		if said := models.TextOf(done.Status.Message.Parts, ""); done.Status.State != models.Completed || len(done.Artifacts) == 0 || !strings.Contains(said, want) {
			t.Errorf("%s is %s and says %q, want %q", task.Metadata.Worker, done.Status.State, said, want)
		}
	}
	if state := you.Task(waiting.ID).Status.State; state != models.Submitted {
		t.Errorf("the task of the agent without a worker is %s", state)
	}
}
