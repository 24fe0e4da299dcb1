package demo_test

import (
	"context"
	"encoding/json"
	"log/slog"
	"net"
	"testing"
	"testing/synctest"

	"github.com/coder/acp-go-sdk"

	"parley/web/demo"
)

func TestTheCoderEndsItsTurnAtACancel(t *testing.T) {
	for _, cancelAt := range []string{acp.ClientMethodSessionUpdate, acp.ClientMethodSessionRequestPermission} {
		synctest.Test(t, func(t *testing.T) {
			ours, theirs := net.Pipe()
			defer ours.Close()
			go demo.ServeCoder(t.Context(), theirs, theirs)
			reached := make(chan struct{}, 100)
			conn := acp.NewConnection(func(ctx context.Context, method string, _ json.RawMessage) (any, *acp.RequestError) {
				if method == cancelAt {
					reached <- struct{}{}
				}
				if method == acp.ClientMethodSessionRequestPermission {
					<-ctx.Done() // nobody decides
				}
				return nil, nil
			}, ours, ours)
			conn.SetLogger(slog.New(slog.DiscardHandler))
			go func() {
				<-reached
				_ = conn.SendNotification(t.Context(), acp.AgentMethodSessionCancel, acp.CancelNotification{}) // or else the turn never ends
			}()
			ended, err := acp.SendRequest[acp.PromptResponse](conn, t.Context(), acp.AgentMethodSessionPrompt, acp.PromptRequest{})
			if err != nil || ended.StopReason != acp.StopReasonCancelled {
				t.Errorf("at %s: got %+v, %v", cancelAt, ended, err)
			}
		})
	}
}
