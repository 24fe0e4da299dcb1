package e2e

import (
	"bytes"
	"image"
	"image/png"
	"testing"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

func pngOf(t *testing.T, width int) []byte {
	t.Helper()
	var picture bytes.Buffer
	if err := png.Encode(&picture, image.NewGray(image.Rect(0, 0, width, width/4))); err != nil {
		t.Fatal(err)
	}
	return picture.Bytes()
}

func TestTaskPageShowsRichContentALapseAndSendsAgain(t *testing.T) {
	t.Parallel()
	const source = "# Plan\n\n**Read** ![chart](https://example.com/chart.png)"
	d := newDesk(t)
	message := harness.Text(source)
	message.Metadata = models.JSON(`{"skillId":"count","order":9007199254740993}`)
	message.Parts = append(message.Parts,
		models.Part{Raw: pngOf(t, 40), Filename: "real", MediaType: "text/html"},
		models.Part{Raw: []byte(`<svg xmlns="http://www.w3.org/2000/svg"/>`), Filename: "claimed.png", MediaType: "image/png"})
	task := d.alice.Send("bob", message)
	d.alice.Do("GET", "/v1/a2a/tasks/"+task.ID, nil).Want(200, `"reason":"worker-never-seen"`, `"sentence":"Queued for bob since`)
	d.watch(task)
	d.wantIn("#task-header", "no worker has ever connected, next in line.")
	d.wantIn("#conversation .prose h3", "Plan")
	d.Wait(`[...document.querySelectorAll("main img")].map((img) => img.naturalWidth).join() === "40"`)
	d.ClickText("Markdown source")
	d.wantIn("#conversation", source)
	if got := d.fetch("GET", "/tasks/"+task.ID+"/messages/1/parts/2?preview=true"); got.Type != "application/octet-stream" {
		t.Errorf("an SVG was served as %s", got.Type)
	}
	if got := d.fetch("POST", "/tasks/"+task.ID+"/again"); got.Status != 400 {
		t.Errorf("sending an unfinished task again got %d, want 400", got.Status)
	}

	d.ClickText("Timeline")
	d.WaitURL("view=timeline")
	claimed := d.bob.Claim()
	d.bob.Update(claimed, harness.Update{State: models.Working, Artifacts: harness.Artifact("draft", "half an answer")})
	d.WaitText("on attempt 1 of 3, leased until")
	d.bob.Update(claimed, harness.Update{State: models.Failed, Message: "out of paper"})
	d.ClickText("JSON")
	d.WaitText(`"order": 9007199254740993`)
	d.review("Send again")
	d.confirm("Send")
	d.wantIn("#task-context", "Failed")

	short := harness.Decode[hub.Claimed](d.bob.Do("POST", "/v1/a2a/claims", `{"leaseSeconds":2}`).Want(200))
	d.bob.Update(short, harness.Update{State: models.Working, Artifacts: harness.Artifact("draft", "lost words")})
	again := short.Task.History[0]
	if short.Task.ID == task.ID || again.MessageID == message.MessageID || short.Task.Metadata.Skill != "count" ||
		!bytes.Equal(again.Metadata, message.Metadata) || models.Digest(again.Parts) != models.Digest(message.Parts) {
		t.Errorf("the task was sent again as %+v", short.Task)
	}
	d.ClickText("See what it left")
	d.WaitText("Set aside: draft")
	d.wantIn("[data-discarded]", "lost words")
	d.CheckAccessibility()
}
