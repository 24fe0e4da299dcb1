package client_test

import (
	"io"
	"net/http"
	"net/http/httptest"
	"testing"

	"parley/cli/client"
	"parley/models"
	"parley/models/hub/hubtest"
)

func TestAnAnswerWithoutAnApprovalIsAnError(t *testing.T) {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "{}") }))
	defer server.Close()
	c := &client.Client{URL: server.URL}
	_, err := c.Ask(t.Context(), client.Retry{}, models.ToolCall{})
	hubtest.Refused(t, err, models.InvalidInput, "not as a Parley hub does")
	_, err = c.AwaitDecision(t.Context(), client.Retry{}, &models.Approval{ID: "apr_1", Status: models.Pending})
	hubtest.Refused(t, err, models.InvalidInput, "not as a Parley hub does")
}
