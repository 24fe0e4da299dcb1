package models_test

import (
	"bytes"
	"encoding/base64"
	"fmt"
	"math/rand/v2"
	"regexp"
	"strings"
	"testing"

	"parley/models"
	"parley/models/fencetest"
)

var cutMark = regexp.MustCompile(`(?m)^[^|].* with readFrom "((part|rest)-.*)"\.\n`)

// reader follows every cut of a record, and checks each page on the way.
type reader struct {
	t      *testing.T
	record any
	pages  int
}

func (r *reader) page(readFrom string) string {
	r.t.Helper()
	text, err := models.PromptPage{Bytes: models.MinPromptBytes, ReadFrom: readFrom, ReadOn: "call again"}.Write("Lead.", r.record)
	if r.pages++; err != nil || len(text) > models.MinPromptBytes || r.pages > 1000 {
		r.t.Fatalf("page %d, from %q, has %d bytes: %v", r.pages, readFrom, len(text), err)
	}
	if outside, _ := fencetest.Split(r.t, text); strings.Contains(outside, "peer") {
		r.t.Fatalf("a peer's words are outside the fences: %s", outside)
	}
	return text
}

// all returns what is inside the fences, with each cut filled in.
func (r *reader) all(readFrom string) string {
	text, out := r.page(readFrom), ""
	for {
		cut := cutMark.FindStringSubmatchIndex(text)
		if cut == nil {
			_, inside := fencetest.Split(r.t, text)
			return out + inside
		}
		_, inside := fencetest.Split(r.t, text[:cut[0]])
		if strings.HasPrefix(text[cut[0]:], "Cut:") && text[cut[4]:cut[5]] == "part" {
			inside = strings.TrimSuffix(inside, "\n") // the fence ended the line, and not the content
		}
		out, text = out+inside+r.all(text[cut[2]:cut[3]]), text[cut[1]:]
	}
}

func taskOf(messages ...[]models.Part) *models.TaskView {
	task := &models.TaskView{ID: "tsk_1", Metadata: models.TaskMetadata{Requester: "alice", Worker: "bob"}}
	for n, parts := range messages {
		task.History = append(task.History, models.Message{MessageID: fmt.Sprint("peer", n), Role: models.RoleUser, Parts: parts})
	}
	return task
}

func TestThePagesOfAPromptHoldAllOfItWithinTheBound(t *testing.T) {
	t.Parallel()
	words := []string{"peer ", "peer\n", "\n\n\n", "日本語", "😀", "\u202epeer", "\x01peer", "| ", ">>>END ", "Cut: x with readFrom \"rest-0\".\n"}
	for seed := range uint64(18) {
		random := rand.New(rand.NewPCG(seed, 1))
		text := func() string {
			var out strings.Builder
			only := words[:1+random.IntN(len(words))]
			for range []int{0, 3, 3, 3, 100, 400, 4000}[random.IntN(7)] {
				out.WriteString(only[random.IntN(len(only))])
			}
			return out.String()
		}
		var messages [][]models.Part
		for range []int{1, 3, 40}[seed%3] {
			messages = append(messages, []models.Part{models.TextPart(text()), {Raw: []byte(text()), Filename: "peer"}, {Data: models.JSONString(text())}}[:1+random.IntN(3)])
		}
		task := taskOf(messages...)
		whole, err := models.Prompt("Lead.", task)
		if err != nil {
			t.Fatal(err)
		}
		r := &reader{t: t, record: task}
		if _, want := fencetest.Split(t, whole); r.all("") != want {
			t.Errorf("seed %d: the %d pages do not add up to the prompt", seed, r.pages)
		}
		if len(whole) < models.MinPromptBytes-1000 && r.page("") != whole {
			t.Errorf("seed %d: a short prompt was changed", seed)
		}
	}
}

func TestALargeFileHidesNothingAfterIt(t *testing.T) {
	t.Parallel()
	file := bytes.Repeat([]byte{0xff, 0, 1, 2, 3}, 4000)
	r := &reader{t: t, record: taskOf([]models.Part{{Raw: []byte(strings.Repeat("a,b\n", 40_000))}, {Raw: file}, models.TextPart("Sum up both.")})}
	if first := r.page(""); !strings.Contains(first, "| Sum up both.") || !strings.Contains(first, "a file of 20000 bytes") || len(first) < models.MinPromptBytes*9/10 {
		t.Errorf("the first page has %d bytes: %s", len(first), first)
	}
	if !strings.Contains(r.all(""), base64.StdEncoding.EncodeToString(file)) {
		t.Error("the file that is not text cannot be read")
	}
}

func TestReadingOnFindsAPartThatMovedOrGrew(t *testing.T) {
	t.Parallel()
	answer := strings.Repeat("x", 9000) + "end"
	task := taskOf([]models.Part{models.TextPart("hello")})
	task.Artifacts = []models.Artifact{{Parts: []models.Part{{Text: &answer}}}}
	r := &reader{t: t, record: task}
	readFrom := cutMark.FindStringSubmatch(r.page(""))[1]

	task.History = append(task.History, models.Message{Parts: []models.Part{models.TextPart(strings.Repeat("y", 9000))}})
	answer += " and more"
	if got := r.page(readFrom); !strings.Contains(got, "xend and more\n") || strings.Contains(got, "yy") {
		t.Errorf("got %s", got)
	}

	answer = strings.Repeat("z", 9000)
	for _, stale := range []string{readFrom, "rest-999-0-000000000000", "part-1-99999999999-0", "2"} {
		if _, err := (models.PromptPage{ReadFrom: stale}).Write("Lead.", task); models.CodeOf(err) != models.InvalidInput {
			t.Errorf("%s: got %v", stale, err)
		}
	}
}
