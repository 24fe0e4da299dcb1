//go:build unix

package worker

import (
	"io"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestACommandAsksWithASchemaAndGetsTheCheckedAnswer(t *testing.T) {
	r := newRig(t)
	command := Command{Format: FormatText, Stderr: io.Discard, Args: []string{"sh", "-c", `
		test -e "$PARLEY_ANSWER_FILE" && exec cat "$PARLEY_ANSWER_FILE"
		echo "Go on?" > "$PARLEY_QUESTION_FILE"; cat > "$PARLEY_ANSWER_SCHEMA_FILE"`}}
	j := r.claim(hubtest.Text(`{"type":"boolean"}`))
	j.do(t.Context(), command)
	r.want(j.id, models.InputRequired, "Go on?")
	r.MustSend(r.alice, "bob", hubtest.FollowUp(j.id, "No"))
	r.claimWaiting().do(t.Context(), command)
	if output := models.TextOf(r.want(j.id, models.Completed, "").Artifacts[0].Parts, ""); output != "false" {
		t.Errorf("the command got %q", output)
	}

	j = r.claim(hubtest.Text(`{"type":`))
	j.do(t.Context(), command)
	r.want(j.id, models.Failed, "The worker could not finish: the command's schema for an answer cannot be used: /type: not valid JSON at byte 8: unexpected EOF")
}
