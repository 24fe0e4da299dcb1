package e2e

import (
	"regexp"
	"testing"

	"parley/e2e/harness"
)

// passing matches what changes with any request, such as the id of a refusal.
var passing = regexp.MustCompile(`,"(lastUsedAt|requestId)":"[^"]*"`)

// snapshot returns all that the clients can read through the JSON API.
func snapshot(clients ...*harness.Client) (text string) {
	for _, client := range clients {
		for _, path := range []string{"/v1/identities", "/v1/keys", "/v1/a2a/identity", "/v1/a2a/tasks?historyLength=100&includeArtifacts=true"} {
			text += client.Do("GET", path, nil).Body
		}
	}
	return passing.ReplaceAllString(text, "")
}

func wantUnchanged(t *testing.T, before, after string) {
	t.Helper()
	if before != after {
		t.Errorf("something changed from\n%s\nto\n%s", before, after)
	}
}
