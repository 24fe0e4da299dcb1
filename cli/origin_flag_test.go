package cli

import (
	"slices"
	"strings"
	"testing"
)

func TestOriginsAreKeptAsBrowsersSendThem(t *testing.T) {
	serve, err := parseServe(t, "--allow-mcp-origin", "https://Chat.example.com:443/, http://localhost:6274,app://notes,*")
	want := []string{"https://chat.example.com", "http://localhost:6274", "app://notes", "*"}
	if got := originTexts(serve.AllowMCPOrigin); err != nil || !slices.Equal(got, want) {
		t.Errorf("got %v, %v", got, err)
	}
	for _, text := range []string{"chat.example.com", "https://chat.example.com/app", "https://*.example.com", "https://me@example.com", "null"} {
		if _, err := parseServe(t, "--allow-mcp-origin", text); err == nil || !strings.Contains(err.Error(), "is not an origin") {
			t.Errorf("%s: got %v", text, err)
		}
	}
}
