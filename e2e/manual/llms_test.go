package manual

import (
	"regexp"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

// llmsFormat is that of llmstxt.org: a title, a summary, text without such headings, and then sections that only list links.
var llmsFormat = regexp.MustCompile("^# .+\n\n> .+\n\n(?:[^#\n].*\n|\n)*(?:```sh\n[^`]*```\n)?(?:[^#\n].*\n|\n)*" + `(?:## .+\n\n(?:- \[.+\]\(\S+\): .+\n)+\n?)+$`)

func TestLLMsTextIsTrueForItsHub(t *testing.T) {
	t.Parallel()
	harness.NeedPrograms(t, "bash", "curl")
	const publicURL = "https://corp.example/hub"
	h := harness.Start(t, "--public-url", publicURL)
	sender, worker, visitor := h.Agent("sender"), h.Agent("private-worker"), h.Client("")
	text := visitor.Do("GET", "/hub/llms.txt", nil).Want(200).Body
	if !llmsFormat.MatchString(text) || strings.Contains(text, "private-worker") || strings.Contains(text, h.URL) {
		t.Fatalf("want the format of llmstxt.org, with the public address and no identity:\n%s", text)
	}

	page := Parse([]byte(text))
	for _, link := range page.Links {
		path, own := strings.CutPrefix(link, publicURL+"/")
		if !own {
			t.Fatalf("%s is not on this hub", link)
		}
		if body := visitor.Do("GET", "/hub/"+path, nil).Want(200).Body; strings.Contains(body, "private-worker") {
			t.Errorf("%s shows a private identity", link)
		}
	}

	// The example's own message id finds this task, so its id is known before the example runs.
	message := harness.Text("Check order 1042.")
	task := sender.Send("private-worker", message)
	worker.Update(worker.Claim(), harness.Complete("It has shipped."))
	example := strings.ReplaceAll(page.Blocks[0].Code, publicURL, h.URL+"/hub")
	printed := h.Shell(`set -eu; curl() { command curl --silent --fail-with-body "$@"; }`+"\n"+example,
		"PARLEY_KEY="+sender.Key, "HANDLE=private-worker", "MESSAGE_ID="+message.MessageID, "TASK_ID="+task.ID)
	for _, want := range []string{`"keyId"`, `"handle":"private-worker"`, `"id":"` + task.ID, string(models.Completed), "| It has shipped."} {
		if !strings.Contains(printed, want) {
			t.Errorf("the example did not print %s:\n%s", want, printed)
		}
	}
}
