// Package cards tests signed cards against the real program and the official verifiers.
package cards

import (
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"

	"github.com/a2aproject/a2a-go/v2/a2aclient/agentcard"
	"github.com/a2aproject/a2a-go/v2/a2acrypto"
	"github.com/go-json-experiment/json"

	"parley/e2e/harness"
	"parley/models"
)

func keySet(h *harness.Hub) *harness.Response {
	return h.Client("").Do("GET", models.KeySetPath, nil).Want(200)
}

func cardOf(h *harness.Hub, handle string) *harness.Response {
	return h.Admin().Do("GET", "/a2a/"+handle+"/card", nil).Want(200)
}

// serving returns the address of a server that answers the key set's path with keys, and any other with card.
func serving(t *testing.T, card, keys string) string {
	server := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		text := card
		if r.URL.Path == models.KeySetPath {
			text = keys
		}
		_, _ = w.Write([]byte(text))
	}))
	t.Cleanup(server.Close)
	return server.URL
}

// wantVerdict checks that all three verifiers accept, or refuse, each card, given the keys at keySetURL.
func wantVerdict(t *testing.T, keySetURL, keys string, want bool, cards ...string) {
	t.Helper()
	var set models.KeySet
	if err := json.Unmarshal([]byte(keys), &set); err != nil {
		t.Fatal(err)
	}
	resolver := agentcard.Resolver{Verifier: a2acrypto.NewVerifier(a2acrypto.VerifierConfig{
		KeyResolver: a2acrypto.NewJWKSKeyResolver(nil, []string{keySetURL}),
	})}
	for _, card := range cards {
		if read, err := resolver.Resolve(t.Context(), serving(t, card, keys)); (err == nil && len(read.Signatures) > 0) != want {
			t.Errorf("a2a-go: %v, want verified=%t for %s", err, want, card)
		}
		if _, err := models.VerifyCard(models.JSON(card), set); (err == nil) != want {
			t.Errorf("Parley: %v, want verified=%t for %s", err, want, card)
		}
	}
	t.Run("JavaScript", func(t *testing.T) {
		texts, _ := json.Marshal(cards)
		wanted, _ := json.Marshal(slices.Repeat([]bool{want}, len(cards)))
		script := harness.Script{Path: "testdata/verify.mjs", Packages: []string{"@a2a-js/sdk"}, Stdin: `{"jwks":` + keys + `,"cards":` + string(texts) + `}`}
		if got := script.Output(t); got != string(wanted) {
			t.Errorf("got %s, want %s", got, wanted)
		}
	})
}

const awkwardSettings = `{"name":"Café <R&D>","description":"a\u2028b \"😀\"\n\ttab","publiclyDiscoverable":true,"admissionMode":"public","skills":[
	{"id":"plain"},
	{"id":"pay","tags":["money"],"examples":["Pay"],"sensitive":true,"inputSchema":{"type":"object","required":[],
		"properties":{"any":{},"😀":{"enum":["",null,[],false,-0,1.50,1e21,1e-7]},"ﬁ":{"default":""}}}},
	{"id":"empty","inputSchema":{}},
	{"id":"big","inputSchema":{"maximum":9007199254740993}},
	{"id":"proto","inputSchema":{"properties":{"__proto__":{"type":"string"}}}}]}`

func TestCardsVerifyUntilTheyAreChanged(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("bare", "cafe")
	h.Admin().Do("PATCH", "/v1/identities/cafe", awkwardSettings).Want(200)
	bare := cardOf(h, "bare").Want(200, `"skills":[]`, `"streaming":false`, `"url":"`+h.URL+`/a2a/bare/","preferredTransport":"JSONRPC","protocolVersion":"0.3.0"`,
		`"HTTP+JSON","protocolVersion":"1.0"`, `"JSONRPC","protocolVersion":"0.3"`, `"type":"http","scheme":"Bearer"`,
		`"security":[{"bearer":["a2a:send"]}]`, `"securityRequirements":[{"schemes":{"bearer":{"list":["a2a:send"]}}}]`).Body
	cafe := cardOf(h, "cafe").Want(200, `"Café <R&D>"`, `"tags":[]`, `{"id":"pay","sensitive":true,"inputSchema":{`,
		`"inputSchemaText":"{\"maximum\":9007199254740993}"`, `"tags":["money"],"examples":["Pay"]}`).Body
	keys, address := keySet(h).Body, h.URL+models.KeySetPath
	wantVerdict(t, address, keys, true, bare, cafe)

	var tampered []string
	for before, after := range map[string]string{
		"Café": "Cafe", `"streaming":false`: `"streaming":true`, `"sensitive":true,`: "", "740993": "740992",
		"/a2a/cafe/": "/a2a/bare/", `"tags":[]`: `"tags":["x"]`, `"signatures"`: `"other"`,
	} {
		tampered = append(tampered, strings.Replace(cafe, before, after, 1))
	}
	wantVerdict(t, address, keys, false, tampered...)

	for _, c := range []struct {
		url, says string
		exit      int
	}{
		{h.URL, "verified with the hub's key", 0},
		{serving(t, strings.Replace(cafe, `"JSONRPC","protocolVersion":"0.3.0"`, `"GRPC","protocolVersion":"0.3.0"`, 1), keys), "changed after it was signed", 1},
		{serving(t, strings.Replace(cafe, `"signatures"`, `"other"`, 1), keys), "not signed", 1},
		{serving(t, cafe, `{"keys":[]}`), "does not publish", 1},
		{serving(t, bare, keys), "not that of cafe", 1},
	} {
		got := harness.Command{Args: []string{"card", "cafe", "--url", c.url}}.Run(t)
		if got.ExitCode != c.exit || !strings.Contains(got.Stdout+got.Stderr, c.says) || c.exit != 0 && got.Stdout != "" {
			t.Errorf("want %q and exit code %d, got %+v", c.says, c.exit, got)
		}
	}
	wantVerdict(t, address, keys, true, harness.Command{Args: []string{"card", "cafe", "--json", "--url", h.URL}}.Output(t))
}

func TestEveryCapabilityCanBeSigned(t *testing.T) {
	t.Parallel()
	key := models.NewCardKey(1)
	keys, _ := json.Marshal(models.KeySetOf(key))
	address := serving(t, "", string(keys)) + models.KeySetPath
	var cards []string
	for n := range 4 {
		card := (&models.Identity{URL: "https://example.com/a2a/bob/", Settings: models.DefaultSettings("bob"), Revision: 1}).Card()
		card.Capabilities.Streaming, card.Capabilities.PushNotifications = n&1 != 0, n&2 != 0
		if err := card.Sign(key, address); err != nil {
			t.Fatal(err)
		}
		text, _ := json.Marshal(card)
		cards = append(cards, string(text))
	}
	wantVerdict(t, address, string(keys), true, cards...)
}
