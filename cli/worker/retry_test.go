package worker

import (
	"testing"
	"time"

	"github.com/coder/acp-go-sdk"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestTheWaitBeforeARetryDoublesUpToItsLimit(t *testing.T) {
	retries := Retries{Delay: 30 * time.Second}
	for retry, least := range map[int]int{1: 30, 2: 60, 3: 120, 8: 3600, 1000: 3600} {
		if got := retries.seconds(retry); got < least || got > 2*least {
			t.Errorf("retry %d waits %d s, want %d to %d", retry, got, least, 2*least)
		}
	}
}

func TestAnAgentIsTriedAgainAfterAnErrorButNotAfterItsOwnEnd(t *testing.T) {
	r := newAgentRig(t)
	r.worker.Retries = Retries{Count: 1, Delay: time.Hour}
	limited, turn := r.run().begin("a", "work")
	turn.result <- `{"error":{"code":429,"message":"Quota spent"}}`

	stopped := r.MustSend(r.alice, "bob", hubtest.Text("more work")).ID
	r.nextTurn().result <- `{"stopReason":"` + string(acp.StopReasonMaxTokens) + `"}`
	r.wantEnd(stopped, models.Failed, "", "its limit of tokens")

	waiting := r.MustGet(r.alice, limited)
	wantText(t, models.TextOf(waiting.Status.Message.Parts, ""), "Retry 1 of 1", "Quota spent")
	if task := waiting.Record; task.State != models.Submitted || task.NotBefore < r.Now().Add(time.Hour) {
		t.Errorf("the task is %s, and due at %s", task.State, task.NotBefore)
	}
}
