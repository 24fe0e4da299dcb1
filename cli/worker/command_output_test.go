//go:build unix

package worker

import (
	"io"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub/hubtest"
)

func shell(script string) Command {
	return Command{Args: []string{"sh", "-c", script}, Format: FormatText, Stderr: io.Discard}
}

func TestTheOutputTypeDecidesThePart(t *testing.T) {
	for _, c := range []struct{ mediaType, printed, want string }{
		{"", `caf\351`, `{"raw":"Y2Fm6Q==","filename":"output","mediaType":"application/octet-stream"}`},
		{"text/plain", `caf\351`, "{\"text\":\"caf\uFFFD\",\"mediaType\":\"text/plain\"}"},
		{"text/plain", `a\000\342\202\254`, `{"text":"a\u0000€","mediaType":"text/plain"}`},
		{"text/plain", `a`, `{"text":"a","mediaType":"text/plain"}`},
		{"text/plain", `\377\376h\000i\000`, `{"text":"hi","mediaType":"text/plain"}`},
		{"Text/CSV; charset=latin1", `caf\351`, `{"text":"café","mediaType":"text/csv"}`},
		{"application/json", `{"n": 1.10}\n`, `{"data":{"n":1.10},"mediaType":"application/json"}`},
		{"application/json", `{"n"`, `{"raw":"eyJuIg==","filename":"output","mediaType":"application/json"}`},
		{"image/svg+xml", `<svg/>`, `{"raw":"PHN2Zy8+","filename":"output","mediaType":"image/svg+xml"}`},
	} {
		t.Run(c.mediaType, func(t *testing.T) {
			r := newRig(t)
			j, command := r.claim(hubtest.Text("go")), shell("printf '"+c.printed+"'")
			command.OutputType = c.mediaType
			j.do(t.Context(), command)
			if got, err := json.Marshal(r.want(j.id, models.Completed, "").Artifacts[0].Parts); string(got) != "["+c.want+"]" || err != nil {
				t.Errorf("got %s, %v; want %s", got, err, c.want)
			}
		})
	}
}

func TestAWrongOutputTypeIsRefusedBeforeAnyClaim(t *testing.T) {
	for _, given := range []string{"text", "text/*", "text/plain; charset=klingon"} {
		if err := (Command{Args: []string{"sh"}, OutputType: given}).ready(t.Context()); err == nil || !strings.Contains(err.Error(), "--output-type") {
			t.Errorf("%s gives %v", given, err)
		}
	}
}

func TestTheRequesterGetsStandardErrorAsPlainText(t *testing.T) {
	for written, want := range map[string]string{
		"\x1b[1;31merror\x1b[0m: no\x1b(B\x1b[m disk\x1b[K":         "error: no disk",
		"\x1b]0;title\asee \x1b]8;;file:///a\x1b\\a\x1b]8;;\x1b\\":  "see a",
		"one\r\n 10%\r 99%\r\x1b[2Kfailed\r\n\tb\bbold\a\x1b[38;5;": "one\nfailed\n\tbold",
		strings.Repeat("\x1b[38;5;196mx\x1b[0m", 2*tailBytes):       strings.Repeat("x", tailBytes),
	} {
		stderr := &tail{copy: io.Discard}
		_, _ = io.WriteString(stderr, written)
		if got := stderr.String(); got != want {
			t.Errorf("%.60q is shown as %q, want %q", written, got, want)
		}
	}
}

func TestTheContextFileHasTheRequestersLatestEarlierTasks(t *testing.T) {
	r := newRig(t)
	eve, command := r.AddAgent("eve"), shell("cat")
	in := func(context, text string) models.Message {
		message := hubtest.Text(text)
		message.ContextID = context
		return message
	}
	for _, text := range []string{"too old", "one", "two"} {
		r.claim(in("$(id)", text)).do(t.Context(), command)
	}
	r.claim(in("other", "another context")).do(t.Context(), command)
	r.MustSend(eve, "bob", in("$(id)", "another requester"))
	r.claimWaiting().do(t.Context(), command)
	j := r.claim(in("$(id)", "now"))
	for range models.DefaultPageSize {
		r.MustSend(r.alice, "bob", in("$(id)", "later"))
	}

	command = shell(`printf '%s\n' "$PARLEY_CONTEXT_ID"; cat "$PARLEY_CONTEXT_FILE"`)
	command.ContextTasks = 2
	j.do(t.Context(), command)
	id, file, _ := strings.Cut(models.TextOf(r.want(j.id, models.Completed, "").Artifacts[0].Parts, ""), "\n")
	var earlier []models.TaskView
	if err := json.Unmarshal([]byte(file), &earlier); err != nil {
		t.Fatal(err)
	}
	turns := ""
	for _, task := range earlier {
		turns += models.TextOf(task.History[0].Parts, "") + ">" + models.TextOf(task.Artifacts[0].Parts, "") + ";"
	}
	if id != "$(id)" || turns != "one>one;two>two;" {
		t.Errorf("the context %q has %q", id, turns)
	}
}
