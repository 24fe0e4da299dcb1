package contracts_test

import (
	"errors"
	"fmt"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/contracts"
	"parley/models"
)

func send(parts string) string {
	return `{"message":{"messageId":"m","role":"ROLE_USER","parts":[` + parts + `]}}`
}

func TestDecodeNormalises(t *testing.T) {
	const own = `{"z": 9007199254740993, "a_b":null,"big":1e999,"s":"\u00e9", "kind":[1.0]}`
	for _, c := range []struct {
		name, schema, text, want string
		drop                     bool
	}{
		{name: "empty text", schema: "claim", text: " \r\n", want: `{}`},
		{name: "byte order mark", schema: "claim", text: "\ufeff{\r\n\"waitSeconds\" : 0.5 }\r\n", want: `{"waitSeconds":0.5}`},
		{name: "snake case", schema: "identity-settings", text: `{"a2a_enabled":false,"skills":[{"id":"x","input_modes":[]}]}`, want: `{"a2aEnabled":false,"skills":[{"id":"x","inputModes":[]}]}`},
		{name: "null is absent", schema: "claim", text: `{"waitSeconds":null,"leaseSeconds":2}`, want: `{"leaseSeconds":2}`},
		{name: "numbers in strings", schema: "claim", text: `{"waitSeconds":"1.5","leaseSeconds":"30"}`, want: `{"waitSeconds":1.5,"leaseSeconds":30}`},
		{name: "a whole number with an exponent", schema: "claim", text: `{"leaseSeconds":1.0e2}`, want: `{"leaseSeconds":100}`},
		{name: "digits stay text where text is wanted", schema: "a2a-get-task", text: `{"id":"12"}`, want: `{"id":"12"}`},
		{name: "enum number", schema: "a2a-list-tasks", text: `{"status":6}`, want: `{"status":"TASK_STATE_INPUT_REQUIRED"}`},
		{name: "enum zero is absent", schema: "a2a-list-tasks", text: `{"status":"TASK_STATE_UNSPECIFIED"}`, want: `{}`},
		{name: "short state", schema: "task-update", text: `{"state":"input-required","message":"Which?"}`, want: `{"state":"TASK_STATE_INPUT_REQUIRED","message":"Which?"}`},
		{name: "own data is untouched", schema: "part", text: `{"data" : ` + own + `,"metadata":` + own + `}`, want: `{"data":` + own + `,"metadata":` + own + `}`},
		{name: "a bare number as data", schema: "part", text: `{"data":1e999}`, want: `{"data":1e999}`},
		{name: "null as data", schema: "part", text: `{"text":null,"data":null,"filename":"f"}`, want: `{"filename":"f","data":null}`},
		{name: "null beside other content", schema: "part", text: `{"data":null,"text":""}`, want: `{"text":""}`},
		{name: "dropped fields", schema: "part", text: `{"kind":{"a":[1]},"data":{"kind":1},"x":2}`, want: `{"data":{"kind":1}}`, drop: true},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got models.JSON
			if err := contracts.Decode(c.schema, []byte(c.text), &got, contracts.Options{DropUnknown: c.drop}); err != nil || string(got) != c.want {
				t.Errorf("got %s, %v; want %s", got, err, c.want)
			}
		})
	}
}

func TestDecodeRefuses(t *testing.T) {
	nested := func(depth int) string { return strings.Repeat("[", depth) + strings.Repeat("]", depth) }
	for _, c := range []struct {
		schema, text, want string
	}{
		{"claim", `[]`, "INVALID_INPUT: must be an object"},
		{"claim", `{"wait":1}`, "INVALID_INPUT: /wait: unknown field"},
		{"renew", `{"a/b":null}`, "INVALID_INPUT: /a~1b: unknown field"},
		{"claim", `{"WaitSeconds":1}`, "/WaitSeconds: unknown field; it is spelled waitSeconds"},
		{"claim", `{"waitSeconds":"soon","leaseSeconds":1.5}`, "/leaseSeconds: must be a whole number; /waitSeconds: must be a number"},
		{"claim", `{"waitSeconds":-1,"leaseSeconds":3601}`, "/leaseSeconds: must be 3600 or less; /waitSeconds: must be 0 or more"},
		{"claim", `{"waitSeconds":1e999999999}`, "/waitSeconds: is out of range"},
		{"claim", `{"waitSeconds":1,"waitSeconds":1}`, "/waitSeconds: this field is repeated"},
		{"claim", `{"waitSeconds":null,"wait_seconds":1}`, "/wait_seconds: this field is repeated: waitSeconds and wait_seconds are the same"},
		{"claim", `{} {}`, "more text follows the value"},
		{"claim", `{"waitSeconds":`, "unexpected EOF"},
		{"claim", `{,}`, "at start of value"},
		{"task-update", ``, "/state: is required"},
		{"task-update", `{"state":"working","message":4}`, "/message: must be a string or an object"},
		{"task-update", `{"state":"working","message":{"parts":[{"raw":"!"}]}}`, "/message/parts/0/raw: must be base64"},
		{"task-update", `{"state":"working","artifacts":[{"parts":[]}]}`, "/artifacts/0/parts: must not be empty"},
		{"a2a-send-message", `{"message":{"messageId":1,"role":7,"parts":[{"text":"a"}]}}`, "/message/messageId: must be a string; /message/role: must be one of ROLE_USER, ROLE_AGENT"},
		{"a2a-send-message", send(`{}`), "/message/parts/0: needs exactly one of text, raw, url, data"},
		{"a2a-send-message", send(`{"text":"a","data":1}`), "/message/parts/0: needs exactly one of text, raw, url, data"},
		{"a2a-send-message", send(`null`), "/message/parts/0: must be an object"},
		{"a2a-send-message", send(`{"text":"a","metadata":[]}`), "/message/parts/0/metadata: must be an object"},
		{"a2a-send-message", send(`{"data":{"a":1,"a":2}}`), "/message/parts/0/data/a: this field is repeated"},
		{"a2a-send-message", send("{\"text\":\"\xff\"}"), "invalid UTF-8"},
		{"a2a-send-message", send(`{"data":` + nested(20_000) + `}`), "limit of 64 levels (--max-depth)"},
		{"a2a-send-message", send(strings.Repeat(`{},`, 1<<20) + `{}`), "limit of 20000 fields and items outside data and metadata"},
		{"key-create", `{"expiresAt":"tomorrow"}`, `/expiresAt: "tomorrow" is not a time such as 2030-01-31T09:30:00Z`},
	} {
		var into struct {
			Message   *models.Reply `json:"message"`
			ExpiresAt models.Time   `json:"expiresAt"`
		}
		err := contracts.Decode(c.schema, []byte(c.text), &into, contracts.Options{})
		want := models.InvalidInput
		if strings.HasPrefix(c.want, "limit of") {
			want = models.ContextOverflow
		}
		if models.CodeOf(err) != want || !strings.HasSuffix(err.Error(), c.want) {
			t.Errorf("%s: got %v; want %s ending in %q", models.Quote(c.text), err, want, c.want)
		}
	}
}

func TestDepthLimitIsExact(t *testing.T) {
	options := contracts.Options{MaxDepth: 3}
	if err := contracts.Decode("part", []byte(`{"data":[[1]]}`), new(models.Part), options); err != nil {
		t.Error(err)
	}
	if err := contracts.Decode("part", []byte(`{"data":[[[]]]}`), new(models.Part), options); models.CodeOf(err) != models.ContextOverflow {
		t.Errorf("one level more: %v", err)
	}
}

func TestLargeDataIsNotCounted(t *testing.T) {
	var part models.Part
	data := "[" + strings.Repeat("0,", 100_000) + "0]"
	if err := contracts.Decode("part", []byte(`{"data":`+data+`}`), &part, contracts.Options{}); err != nil || string(part.Data) != data {
		t.Errorf("got %d bytes, %v", len(part.Data), err)
	}
}

func TestFaultsAreBoundedAndInOrder(t *testing.T) {
	err := contracts.Decode("a2a-send-message", []byte(send(strings.Repeat(`1,`, 99)+`1`)), new(models.JSON), contracts.Options{})
	refusal, ok := errors.AsType[*models.Error](err)
	if !ok || len(refusal.Faults) != 10 {
		t.Fatalf("got %v", err)
	}
	for n, fault := range refusal.Faults {
		if want := fmt.Sprintf("/message/parts/%d", n); fault.Pointer != want {
			t.Errorf("fault %d is at %s, want %s", n, fault.Pointer, want)
		}
	}
}

func TestNullDataSurvivesAsContent(t *testing.T) {
	var part models.Part
	if err := contracts.Decode("part", []byte(`{"data":null}`), &part, contracts.Options{}); err != nil {
		t.Fatal(err)
	}
	if text, err := json.Marshal(part); err != nil || string(text) != `{"data":null}` {
		t.Errorf("got %s, %v", text, err)
	}
}

func BenchmarkDecodeSend(b *testing.B) {
	text := []byte(`{"message":{"messageId":"0b0c6a52-7f0e","role":"ROLE_USER","parts":[{"text":"Summarise this report."},
		{"data":{"id":42,"tags":["a","b"]}}],"metadata":{"skillId":"summarise"}},"configuration":{"returnImmediately":true}}`)
	b.ReportAllocs()
	for b.Loop() {
		var into struct {
			Message models.Message `json:"message"`
		}
		if err := contracts.Decode("a2a-send-message", text, &into, contracts.Options{}); err != nil {
			b.Fatal(err)
		}
	}
}
