package a2aapi_test

import (
	"net/http"
	"strings"
	"testing"

	"parley/models"
)

func TestCardAnswersAtEverySpelling(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	first := w.do(http.MethodGet, "alice", "/a2a/bob/", "")
	first.check(t, `"url":"`+w.URL("/a2a/bob/")+`"`, `"streaming":false`, `"pushNotifications":false`, "!whitelist", "!idn_")
	for _, path := range []string{
		"bob", "bob/card", "bob/.well-known/agent-card.json", "bob/.well-known/agent.json",
		"bob//.well-known/agent-card.json", "bob@localhost", "bob%40localhost/card",
	} {
		for _, slash := range []string{"", "/"} {
			if got := w.do(http.MethodGet, "alice", "/a2a/"+path+slash, ""); got.status != http.StatusOK || got.body != first.body {
				t.Errorf("%s%s: %d %s", path, slash, got.status, got.body)
			}
		}
	}
	if got := w.do(http.MethodHead, "alice", "/a2a/bob/card", ""); got.status != http.StatusOK || got.header.Get("ETag") != first.header.Get("ETag") {
		t.Errorf("HEAD: %d %v", got.status, got.header)
	}
}

func TestCardRefusals(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	w.Configure("eve", models.SettingsPatch{A2AEnabled: new(false)})
	for _, c := range []struct {
		as, path string
		status   int
		says     string
	}{
		{"", "bob/card", 404, "a private card needs a key"},
		{"", "nobody/card", 404, "a private card needs a key"},
		{"alice", "nobody/card", 404, "never guessed"},
		{"alice", "eve/card", 404, "A2A turned off"},
		{"alice", "Bob/card", 400, "handles are lowercase"},
		{"alice", ".well-known/agent-card.json", 404, "last slash"},
		{"", ".well-known/agent.json", 404, "last slash"},
	} {
		got := w.do(http.MethodGet, c.as, "/a2a/"+c.path, "")
		if got.status != c.status || got.header.Get("ETag") != "" {
			t.Errorf("%s: %d %v", c.path, got.status, got.header)
		}
		got.check(t, c.says, "!supportedInterfaces", "!bob")
	}
}

func TestCardIsCachedUntilItChanges(t *testing.T) {
	t.Parallel()
	w := newWorld(t)
	private := w.do(http.MethodGet, "alice", "/a2a/bob/card", "")
	if control := private.header.Get("Cache-Control"); !strings.HasPrefix(control, "private") {
		t.Errorf("a private card has Cache-Control %q", control)
	}
	same := "If-None-Match: " + private.header.Get("ETag")
	for _, condition := range []string{same, "If-Modified-Since: " + private.header.Get("Last-Modified")} {
		if got := w.do(http.MethodGet, "alice", "/a2a/bob/card", "", condition); got.status != http.StatusNotModified {
			t.Errorf("%s: %d", condition, got.status)
		}
		if got := w.do(http.MethodGet, "", "/a2a/bob/card", "", condition); got.status != http.StatusNotFound {
			t.Errorf("%s, without a key: %d", condition, got.status)
		}
	}
	w.Configure("bob", models.SettingsPatch{PubliclyDiscoverable: new(true), Name: new("Café <R&D>")})
	public := w.do(http.MethodGet, "", "/a2a/bob/card", "", same)
	if public.status != http.StatusOK || !strings.HasPrefix(public.header.Get("Cache-Control"), "public") {
		t.Errorf("once public: %d %v", public.status, public.header)
	}
	public.check(t, `"name":"Café <R&D>"`)
	w.do(http.MethodGet, "", "/a2a/bob/card", "", "If-Modified-Since: "+private.header.Get("Last-Modified")).check(t, "Café") // within one second
}
