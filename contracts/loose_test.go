package contracts_test

import (
	"strings"
	"testing"

	"parley/contracts"
	"parley/models"
)

func TestLooseDecodingReadsWhatModelsWrite(t *testing.T) {
	const send, to = "mcp-send-a2a-message", `"handle":"b","messageId":"m"`
	for _, c := range []struct{ name, schema, text, want string }{
		{"an array and an object in strings", send,
			`{` + to + `,"parts":"[{\"text\":\"hi\"}]","metadata":" {\"a\":9007199254740993}\n"}`,
			`{` + to + `,"parts":[{"text":"hi"}],"metadata":{"a":9007199254740993}}`},
		{"strings within strings", send,
			`{` + to + `,"parts":["{\"text\":\"hi\",\"metadata\":\"{\\\"a\\\":1}\"}"]}`, `{` + to + `,"parts":[{"text":"hi","metadata":{"a":1}}]}`},
		{"all the arguments in a string", "mcp-get-a2a-task", `"{\"taskId\":\"t\"}"`, `{"taskId":"t"}`},
		{"no arguments as PHP writes them", "mcp-auth-me", `[]`, `{}`},
		{"no arguments as an empty string", "mcp-list-a2a-tasks", `""`, `{}`},
		{"booleans, numbers and null in strings", "mcp-claim-a2a-task", `{"dryRun":"True","waitSeconds":"5","leaseSeconds":"null"}`, `{"dryRun":true,"waitSeconds":5}`},
		{"half an emoji in a spelled array", "artifact-chunk", `{"parts":"[{\"text\":\"cut \\ud83d\"}]"}`, `{"parts":[{"text":"cut \ufffd"}]}`},
		{"false in a string", "mcp-claim-a2a-task", `{"dry_run":"false"}`, `{"dryRun":false}`},
		{"text that looks like JSON stays text", send,
			`{` + to + `,"parts":[{"text":" [1] "},{"data":"{\"a\":1}"}],"metadata":{"a":"[]","b":""}}`,
			`{` + to + `,"parts":[{"text":" [1] "},{"data":"{\"a\":1}"}],"metadata":{"a":"[]","b":""}}`},
		{"a reply that looks like JSON stays text", "task-update", `{"state":"working","message":"{\"parts\":[]}"}`, `{"state":"TASK_STATE_WORKING","message":"{\"parts\":[]}"}`},
		{"numbers where text is wanted", "usage", `{"cost":0.10}`, `{"cost":"0.10"}`},
		{"an enum in another case", "mcp-list-a2a-tasks", `{"role":"Worker","state":"Completed"}`, `{"role":"worker","state":"TASK_STATE_COMPLETED"}`},
		{"empty filters", "mcp-list-a2a-tasks", `{"role":"","state":" ","pageSize":0,"handle":[],"pageToken":{ }}`, `{}`},
		{"empty values of an update", "task-update", `{"state":"working","message":"","artifacts":"","activity":{},"usage":[]}`, `{"state":"TASK_STATE_WORKING"}`},
		{"an empty reply", "task-update", `{"state":"working","message":{}}`, `{"state":"TASK_STATE_WORKING"}`},
		{"every member of a part filled in", "part", `{"text":"hi","raw":"","url":"","data":{},"metadata":""}`, `{"text":"hi"}`},
		{"empty text beside data", "part", `{"text":"","data":{"a":1},"raw":null}`, `{"data":{"a":1}}`},
		{"a part with only empty content", "part", `{"url":"","data":null,"text":""}`, `{"text":""}`},
		{"empty data is content", "part", `{"data":[]}`, `{"data":[]}`},
		{"null data is content", "part", `{"data":null}`, `{"data":null}`},
		{"empty values that clear a setting", "identity-settings", `{"description":"","whitelist":[],"skills":"","paused":""}`, `{"description":"","whitelist":[]}`},
		{"a zero that means something", "mcp-get-a2a-task", `{"taskId":"t","historyLength":0}`, `{"taskId":"t","historyLength":0}`},
	} {
		t.Run(c.name, func(t *testing.T) {
			var got models.JSON
			if err := contracts.Decode(c.schema, []byte(c.text), &got, contracts.Options{Loose: true}); err != nil || string(got) != c.want {
				t.Errorf("got %s, %v; want %s", got, err, c.want)
			}
		})
	}
}

func TestLooseDecodingStillRefuses(t *testing.T) {
	deep := strings.Repeat("[", 100) + strings.Repeat("]", 100)
	for _, c := range []struct{ schema, text, want string }{
		{"artifact-chunk", `{"parts":"hi"}`, "/parts: must be an array"},
		{"artifact-chunk", `{"parts":"[{\"text\":"}`, "/parts: must be an array"},
		{"artifact-chunk", `{"parts":""}`, "/parts: is required"},
		{"artifact-chunk", `{"parts":"[{\"txet\":\"a\"}]"}`, "/parts/0/txet: unknown field"},
		{"artifact-chunk", `{"parts":"[{\"data\":` + deep + `}]"}`, "--max-depth"},
		{"artifact-chunk", `{"parts":"[` + strings.Repeat("{},", 100_000) + `{}]"}`, "limit of 20000 fields"},
		{"part", `{"text":"a","url":"b"}`, "needs exactly one of"},
		{"part", `{"text":"","text":"a"}`, "/text: this field is repeated"},
		{"part", `{"text":"a"} {}`, "more text follows"},
		{"part", `{"text":"a"`, "unexpected EOF"},
		{"part", `{"text"}`, "not valid JSON"},
		{"part", `{"text":"a","extra":""}`, "/extra: unknown field"},
		{"mcp-claim-a2a-task", `{"dryRun":"yes"}`, "/dryRun: must be true or false"},
		{"mcp-claim-a2a-task", `{"leaseSeconds":-1}`, "/leaseSeconds: must be 1 or more"},
	} {
		if err := contracts.Decode(c.schema, []byte(c.text), new(models.JSON), contracts.Options{Loose: true}); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s: got %v; want %q", models.Quote(c.text), err, c.want)
		}
	}
}
