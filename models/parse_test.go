package models_test

import (
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
)

func TestHandlesAreExact(t *testing.T) {
	longest := strings.Repeat("a", 48)
	for text, want := range map[string]string{"bob": "bob", "0-_9": "0-_9", longest: longest, "bob@hub.example": "bob", "bob@HUB.example": "bob"} {
		handle, err := models.ParseHandle("/to", text, "hub.example")
		equal(t, text, []any{handle, err}, []any{want, nil})
	}
	for text, why := range map[string]string{
		"Bob": "lowercase", "Bob@hub.example": "lowercase", "": "3 to 48", "bo": "3 to 48", longest + "a": "3 to 48",
		"-bob": "start and end", "bob_": "start and end", " bob": `" "`, "bob\n": `"\n"`, "bоb": `"о"`,
		"bob@other.example": "@hub.example", models.Anonymous: `"("`,
	} {
		_, err := models.ParseHandle("/to", text, "hub.example")
		refused(t, err, models.InvalidInput, why)
	}
}

func TestStatesInEverySpelling(t *testing.T) {
	spellings := map[string]models.State{"": "", "TASK_STATE_UNSPECIFIED": "", "Cancelled": models.Canceled, "input_required": models.InputRequired}
	for _, state := range models.States {
		spellings[string(state)], spellings[state.Short()] = state, state
	}
	for text, want := range spellings {
		state, err := models.ParseState("/state", text)
		equal(t, text, []any{state, err}, []any{want, nil})
	}
	_, err := models.ParseState("/state", "done")
	refused(t, err, models.InvalidInput, string(models.Completed))
}

func TestBytesInEveryBase64(t *testing.T) {
	for _, text := range []string{`"+/8="`, `"+/8"`, `"-_8="`, `"-_8"`, `"+/\r\n8="`} {
		var b models.Bytes
		err := json.Unmarshal([]byte(text), &b)
		equal(t, text, []any{b, err}, []any{models.Bytes{0xfb, 0xff}, nil})
	}
	if json.Unmarshal([]byte(`"no!"`), new(models.Bytes)) == nil {
		t.Error("text that is not base64 was read")
	}
}

func TestTimesTravelInUTC(t *testing.T) {
	for text, want := range map[string]string{
		"2030-01-31T10:30:00+01:00":      "2030-01-31T09:30:00.000Z",
		"2030-01-31T09:30:00.123456789Z": "2030-01-31T09:30:00.123Z",
		"2030-01-31 09:30:00.5+00:00":    "2030-01-31T09:30:00.500Z",
		"2030-01-31T15:00:00+0530":       "2030-01-31T09:30:00.000Z",
		"2030-01-31 04:30:00-05":         "2030-01-31T09:30:00.000Z",
		"2030-01-31t09:30:00z":           "2030-01-31T09:30:00.000Z",
	} {
		var at models.Time
		err := at.UnmarshalText([]byte(text))
		equal(t, text, []any{at.String(), err}, []any{want, nil})
	}
	for _, text := range []string{"tomorrow", "2030-01-31 09:30:00", "2030-01-31T09:30:00 01:00"} {
		if new(models.Time).UnmarshalText([]byte(text)) == nil {
			t.Errorf("%q was read as a time", text)
		}
	}
}

func TestEpochIsInThePastAndNotNever(t *testing.T) {
	in := models.KeyInput{Identities: []string{"bob"}}
	equal(t, "error", in.ExpiresAt.UnmarshalText([]byte("1970-01-01T00:00:00Z")), nil)
	_, err := models.NewKey(in, models.NewKeySecret(), "localhost", 1000)
	refused(t, err, models.InvalidInput, "1970-01-01T00:00:00.000Z is in the past")
}

func TestReplyIsTextOrAMessage(t *testing.T) {
	for _, text := range []string{`"hi"`, `{"parts":[{"text":"hi"}]}`} {
		var in models.UpdateInput
		err := json.Unmarshal([]byte(`{"message":`+text+`}`), &in)
		equal(t, text, []any{in.Message, err}, []any{models.TextReply("hi"), nil})
	}
}

func TestPageTokensRoundTrip(t *testing.T) {
	for _, position := range []models.Position{{At: 1 << 60, Seq: 7}, {Name: "a.b/é"}} {
		after, size, err := models.Paging{PageToken: position.Token()}.Bounds()
		equal(t, "bounds", []any{after, size, err}, []any{position, models.DefaultPageSize, nil})
	}
	for _, token := range []string{"!", "YQ", models.Position{Name: "\x00"}.Token()} {
		_, _, err := models.Paging{PageToken: token}.Bounds()
		refused(t, err, models.InvalidInput, "/pageToken")
	}
}
