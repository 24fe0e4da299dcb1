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
}

func TestAStepsIDDoesNotGiveItsParentsAway(t *testing.T) {
	id := steps.MessageID("tsk_1", "code")
	if strings.Contains(id, "tsk_1") || !strings.HasSuffix(id, "/code") || id == steps.MessageID("tsk_2", "code") {
		t.Errorf("the id is %s", id)
	}
}
