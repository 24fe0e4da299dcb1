package worker

import (
	"io"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestTextInputIsWhatTheWorkerHasNotAnswered(t *testing.T) {
	message := func(role models.Role, parts ...models.Part) models.Message {
		return models.Message{Role: role, Parts: parts}
	}
	task := &models.TaskView{History: []models.Message{
		message(models.RoleUser, models.TextPart("answered")),
		message(models.RoleAgent, models.TextPart("Which?")),
		message(models.RoleUser, models.TextPart("this"), models.Part{Data: models.JSON(`{"n":1.10}`)}),
		message(models.RoleUser, models.Part{Raw: []byte{0xff}}, models.Part{URL: "https://example.com/f"}),
		message(models.RoleAgent, models.TextPart("Progress of a lapsed attempt.")),
	}}
	const want = "this\n{\"n\":1.10}\n\xff\nhttps://example.com/f"
	if got, err := FormatText.input(task, false); string(got) != want || err != nil {
		t.Errorf("got %q, %v; want %q", got, err, want)
	}
}

func TestOutputIsStreamedInWholeCharacters(t *testing.T) {
	r := newRig(t)
	out := &output{job: r.claim(hubtest.Text("work")), id: "output"}
	_, _ = io.WriteString(out, "caf\xc3")
	if err := out.flush(0); err != nil {
		t.Fatal(err)
	}
	if got := models.TextOf(r.want(out.job.id, models.Working, "").Artifacts[0].Parts, ""); got != "caf" {
		t.Errorf("streamed %q", got)
	}
	_, _ = io.WriteString(out, "\xa9!")
	if last := out.finalChunks()[0]; models.TextOf(last.Parts, "") != "é!" || !last.Append || !last.LastChunk {
		t.Errorf("the last chunk is %+v", last)
	}
}

func TestOutputThatTurnsOutBinaryReplacesItsTextWithAFile(t *testing.T) {
	r := newRig(t)
	out := &output{job: r.claim(hubtest.Text("work")), id: "output"}
	for _, piece := range []string{"%PDF-1.7\n", "\x00\xff"} {
		_, _ = io.WriteString(out, piece)
		if err := out.flush(0); err != nil {
			t.Fatal(err)
		}
	}
	last := out.finalChunks()[0]
	if file := last.Parts[0]; last.Append || string(file.Raw) != "%PDF-1.7\n\x00\xff" || file.MediaType != "application/pdf" {
		t.Errorf("the last chunk is %+v", last)
	}
}

func TestTooMuchOutputAbortsTheRun(t *testing.T) {
	var cause error
	out := &output{written: make([]byte, maxOutput), abort: func(err error) { cause = err }}
	if _, err := io.WriteString(out, "x"); err == nil || cause == nil || !strings.Contains(cause.Error(), "64 MiB") {
		t.Errorf("the write gave %v, and aborted with %v", err, cause)
	}
}

func TestTailKeepsAReadableEndAndCopiesEverything(t *testing.T) {
	var all strings.Builder
	stderr, written := &tail{copy: &all}, "é"+strings.Repeat("x", tailBytes-1)+"\x00\n"
	_, _ = io.WriteString(stderr, written)
	if got := stderr.String(); got != strings.Repeat("x", tailBytes-1) || all.String() != written {
		t.Errorf("kept %q, and copied %q", got, all.String())
	}
}
