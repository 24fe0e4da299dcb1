package models

import (
	"slices"
	"strings"
	"testing"
)

// The Python text is what a2a-python 1.1.0 made of this card, with protobuf 6.33.
func TestACardIsSignedAsPythonAndTheSpecificationReadIt(t *testing.T) {
	identity := &Identity{URL: "u", Revision: 1, Settings: Settings{Name: "Café 😀", AdmissionMode: AdmitPublic, Skills: []Skill{{
		ID: "n", Name: "a\x7f\b\u2028/<",
		InputSchema: JSON(`{"enum":[0,5,1.5,-2,0.0001,0.00001,1e15,1e16,true,""],"properties":{"😀":{"minimum":1},"ﬁ":{"minimum":2}}}`),
	}}}}
	const (
		extension  = `{"capabilities":{"extensions":[{"description":"Which skills need a signed message, and the JSON Schema of each skill's input.","params":{"skills":[{"id":"n","inputSchema":`
		flags      = `}]},"uri":"urn:parley:extension:skill-terms:v1"}],"pushNotifications":false,"streaming":false},`
		schemes    = `"securitySchemes":{"bearer":{"httpAuthSecurityScheme":{"description":"A key from this Parley hub.","scheme":"Bearer"}}},`
		interfaces = `"supportedInterfaces":[{"protocolBinding":"JSONRPC","protocolVersion":"1.0","url":"u"},{"protocolBinding":"HTTP+JSON","protocolVersion":"1.0","url":"u"},` +
			`{"protocolBinding":"JSONRPC","protocolVersion":"0.3","url":"u"}],"version":"1.0.0"}`
	)
	card := identity.Card()
	payloads, err := card.payloads()
	if err != nil {
		t.Fatal(err)
	}
	for verifier, want := range map[string]string{
		"a2a-python": extension + `{"enum":[0.0,5.0,1.5,-2.0,0.0001,1e-05,1000000000000000.0,1e+16,true],"properties":{"\ufb01":{"minimum":2.0},"\ud83d\ude00":{"minimum":1.0}}}` +
			flags + `"name":"Caf\u00e9 \ud83d\ude00",` + schemes + `"skills":[{"id":"n","name":"a\u007f\b\u2028/<"}],` + interfaces,
		"section 8.4.1": extension + `{"enum":[0,5,1.5,-2,0.0001,0.00001,1000000000000000,10000000000000000,true,""],"properties":{"😀":{"minimum":1},"ﬁ":{"minimum":2}}}` +
			flags + `"defaultInputModes":[],"defaultOutputModes":[],"description":"","name":"Café 😀",` + schemes +
			`"skills":[{"description":"","id":"n","name":"` + "a\x7f\\b\u2028/<" + `","tags":[]}],` + interfaces,
	} {
		if !slices.ContainsFunc(payloads, func(payload []byte) bool { return string(payload) == want }) {
			t.Errorf("%s verifies\n%s\nwhich is none of\n%s", verifier, want, payloads)
		}
	}
	if err := card.Sign(NewCardKey(1), "keys"); err != nil || len(card.Signatures) != len(payloads) {
		t.Errorf("got %d signatures for %d payloads: %v", len(card.Signatures), len(payloads), err)
	}
	if bearer := card.SecuritySchemes.Bearer; (HTTPAuthScheme{bearer.Description, bearer.Scheme}) != bearer.HTTPAuth {
		t.Errorf("a2a-python would build another scheme from %+v", bearer)
	}
	if payloads, _ = (&Identity{}).Card().payloads(); !strings.Contains(string(payloads[2]), `"skills":[]`) {
		t.Errorf("the specification's form lacks the empty skills: %s", payloads[2])
	}
}
