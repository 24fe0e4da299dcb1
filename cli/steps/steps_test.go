package steps_test

import (
	"strings"
	"testing"

	"parley/cli/steps"
)

func TestAStepsIDDoesNotQuoteTheRequestInItsName(t *testing.T) {
	id := steps.MessageID("tsk_1", "code deploy with opensesame")
	if strings.Contains(id, "opensesame") || id == steps.MessageID("tsk_1", "code deploy") {
		t.Errorf("the id is %s", id)
	}
	if id := steps.MessageID("tsk_1", "code"); id != "tsk_1/code" {
		t.Errorf("a plain name gives %s", id)
	}
}
