package e2e

import (
	"bytes"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"

	"parley/e2e/harness"
	"parley/models"
)

func filesWith(t *testing.T, h *harness.Hub, word string) []string {
	files, err := filepath.Glob(filepath.Join(h.Data, "*"))
	if err != nil {
		t.Fatal(err)
	}
	return slices.DeleteFunc(files, func(file string) bool {
		content, err := os.ReadFile(file)
		if err != nil {
			t.Fatal(err)
		}
		return !bytes.Contains(content, []byte(word))
	})
}

func TestAnAdminFindsALeakErasesItAndRetiresTheAgent(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob, admin := h.Agent("alice"), h.Agent("bob"), h.Admin()
	leak := func(word string) string {
		task := alice.Send("bob", harness.Text("Deploy with "+word))
		bob.Update(bob.Claim(), harness.Complete("Used "+word))
		admin.Do("GET", "/v1/tasks?worker=bob&state=completed&q="+word, nil).Want(200, task.ID)
		if len(filesWith(t, h, word)) == 0 {
			t.Fatalf("%s is in no file even before it is erased", word)
		}
		return task.ID
	}
	byKey, byPage := leak("qzxsesame"), leak("wvkmellon")
	waiting := alice.Send("bob", harness.Text("never done"))
	alice.Do("GET", "/v1/tasks", nil).WantProblem(models.Forbidden)
	admin.Do("GET", "/v1/tasks?requester=bob", nil).Want(200, `"tasks":[]`)
	admin.Do("GET", "/v1/tasks?role=worker", nil).WantProblem(models.InvalidInput, "role")
	b := h.AdminBrowser()

	admin.Do("POST", "/v1/tasks/"+byKey+"/erase", nil).Want(200, "parley/erasedAt")
	b.Go(h.URL + "/tasks/" + byPage)
	b.ClickText("Erase content…")
	b.WaitText("This cannot be undone")
	b.ClickText("Erase for good")
	b.WaitText("An admin has erased the content of this task.")
	if files := slices.Concat(filesWith(t, h, "qzxsesame"), filesWith(t, h, "wvkmellon")); len(files) > 0 {
		t.Errorf("an erased word is still in %v", files)
	}

	b.Go(h.URL + "/admin/identities/bob/access")
	b.ClickText("Retire…")
	b.WaitText("They fail, with the reason")
	b.ClickText("Retire for good")
	b.WaitText("bob is retired")
	bob.Do("GET", "/v1/auth/me", nil).Want(401)
	alice.Do("GET", "/v1/a2a/tasks/"+waiting.ID, nil).Want(200, string(models.Failed), "bob was retired")
	admin.Do("GET", "/v1/identities", nil).Want(200, "retiredAt")
}

func TestAnErasedTaskLeavesAnOpenPageAndHasNoResult(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, bob := h.Agent("alice"), h.Agent("bob")
	task := alice.Send("bob", harness.Text("Deploy with qzxsesame"))
	bob.Update(bob.Claim(), harness.Complete("Used qzxsesame"))
	b := h.AdminBrowser()
	b.Go(h.URL + "/tasks/" + task.ID + "?upTo=1")
	b.WaitLive()
	b.WaitText("Used qzxsesame")

	h.Admin().Do("POST", "/v1/tasks/"+task.ID+"/erase", nil).Want(200)
	b.Wait(`!document.body.textContent.includes("qzxsesame")`)
	result := harness.Command{Args: []string{"task", task.ID, "--result"}, Env: []string{"PARLEY_URL=" + h.URL, "PARLEY_KEY=" + alice.Key}}.Run(t)
	if result.ExitCode != 3 || result.Stdout != "" || !strings.Contains(result.Stderr, "erased") {
		t.Errorf("the result of an erased task is %+v", result)
	}
}

func TestARetiredIdentityIsListedAndNotOffered(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	alice, _ := h.Agent("alice"), h.Agent("bob")
	task := alice.Send("bob", harness.Text("hello"))
	made := harness.Decode[struct {
		Schedule struct {
			ID string `json:"id"`
		} `json:"schedule"`
	}](alice.Do("POST", "/v1/schedules", `{"to":"bob","cron":"0 0 1 1 *","timeZone":"UTC","parts":[{"text":"report"}]}`).Want(201))
	h.AddUser(harness.AdminEmail, models.Admin)
	pages := h.Client("").With("Cookie", h.SessionCookie(harness.AdminEmail))

	h.Admin().Do("DELETE", "/v1/identities/bob", nil).Want(200)
	for _, page := range []struct{ path, has, lacks string }{
		{"/tasks/" + task.ID, "bob was retired", "Continue"},
		{"/tasks/schedules/" + made.Schedule.ID, "is retired", "Resume"},
		{"/tasks/schedules", "Stopped", "refused"},
	} {
		if strings.Contains(pages.Do("GET", page.path, nil).Want(200, page.has).Body, page.lacks) {
			t.Errorf("%s says %q", page.path, page.lacks)
		}
	}
	if list := h.Command("identity", "list").Output(t); !regexp.MustCompile(`bob +retired`).MatchString(list) {
		t.Errorf("the list is:\n%s", list)
	}
}
