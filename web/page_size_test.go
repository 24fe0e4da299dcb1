package web_test

import (
	"errors"
	"fmt"
	"io"
	"maps"
	"net/http"
	"net/url"
	"strings"
	"testing"

	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
	"parley/views"
)

const (
	// largestPage is what the manual promises.
	largestPage = 4 << 20
	// shapeBytes of each shape make several times that when they are shown whole.
	shapeBytes = 1 << 20
	// lastWord ends each shape.
	lastWord = "theverylastword"
	tooLong  = "This is too long to show whole"
)

func filled(unit string, size int) string { return strings.Repeat(unit, size/len(unit)) + lastWord }

func deepJSON(size int) models.JSON {
	return models.JSON(`{"a":` + strings.Repeat("[", 40) + strings.Repeat("0,", size/2) + `"` + lastWord + `"` + strings.Repeat("]", 40) + "}")
}

func repeated[T any](n int, item func(n int) T) (items []T) {
	for i := range n {
		items = append(items, item(i))
	}
	return items
}

// fetch returns the body of a page or a download, as the admin.
func (r *rig) fetch(path string) string {
	r.t.Helper()
	request, err := http.NewRequestWithContext(r.t.Context(), http.MethodGet, r.url+path, nil)
	r.must(err)
	response, err := r.browser.Do(request)
	r.must(err)
	defer response.Body.Close()
	body, err := io.ReadAll(response.Body)
	if r.must(err); response.StatusCode != http.StatusOK {
		r.t.Fatalf("%s: %d", path, response.StatusCode)
	}
	return string(body)
}

// wantBounded checks the size of a page and of its first live frame, and that the page has each text.
func (r *rig) wantBounded(path string, texts ...string) {
	r.t.Helper()
	page, frame := r.fetch(path), []byte(nil)
	if strings.Contains(page, `id="live-status"`) {
		socket, response, err := (&websocket.Dialer{Jar: r.browser.Jar}).DialContext(r.t.Context(), "ws"+strings.TrimPrefix(r.url, "http")+path, nil)
		r.must(err)
		_, frame, err = socket.ReadMessage()
		r.must(errors.Join(err, response.Body.Close(), socket.Close()))
	}
	if max(len(page), len(frame)) > largestPage {
		r.t.Errorf("%s: the page has %d bytes, and its frame %d", path, len(page), len(frame))
	}
	for _, text := range append(texts, "</html>") {
		if !strings.Contains(page, text) {
			r.t.Errorf("%s lacks %q", path, text)
		}
	}
}

// wantDecidable checks a page that is too long to show what it lets through: it says so twice, and its download has all of it.
func (r *rig) wantDecidable(path, button string, action models.Action) {
	r.t.Helper()
	r.wantBounded(path, tooLong, "data-unseen", `href="`+path+`/json"`, button+"</button>")
	stored, err := json.Marshal(action)
	r.must(err)
	download := r.fetch(path + "/json")
	if models.Digest(models.JSON(download)) != models.Digest(models.JSON(stored)) || len(download) > len(stored)+1<<20 {
		r.t.Errorf("%s: the download of %d bytes is not the action of %d", path, len(download), len(stored))
	}
}

func (r *rig) wantHeldIsDecidable(person models.Actor, id string) {
	r.t.Helper()
	held, err := r.Approval(r.t.Context(), person, id, 0)
	r.must(err)
	r.wantDecidable(views.ApprovalPath(id), "Approve", held.Action)
}

func (r *rig) heldID(_ any, err error) string {
	r.t.Helper()
	return hubtest.Refused(r.t, err, models.ApprovalRequired).Approval.ID
}

func TestPagesAreBoundedWhateverTheShapeOfAMessage(t *testing.T) {
	markdown := func(text string) []models.Part {
		return repeated(256, func(int) models.Part {
			return models.Part{Text: &text, MediaType: "text/markdown", Metadata: deepJSON(2000)}
		})
	}
	for name, parts := range map[string][]models.Part{
		"deep JSON":            {{Data: deepJSON(shapeBytes)}},
		"deep metadata":        {{Text: new("hello"), Metadata: deepJSON(shapeBytes)}},
		"escapes":              {models.TextPart(filled("&", shapeBytes))},
		"invisible characters": {models.TextPart(filled("a\x7f", shapeBytes/4))},
		"a long address":       {{URL: "https://example.com/?" + filled("&", shapeBytes)}},
		"long file names":      repeated(256, func(int) models.Part { return models.Part{Raw: []byte("x"), Filename: filled("&\u200b", 2000)} }),
		"padded tables":        markdown(strings.Repeat("|a", 90) + "|\n" + strings.Repeat("|-", 90) + "|\n" + strings.Repeat("|a\n", 90)),
	} {
		t.Run(name, func(t *testing.T) {
			r := newRig(t)
			admin, held := r.signedInAdmin(), r.AddKey(models.KeyInput{Identities: []string{"alice"}, Supervised: true})
			message := hubtest.Text("")
			message.Parts, message.ContextID = parts, "conversation"
			task := r.MustSend(held, "bob", message)
			r.wantHeldIsDecidable(admin, task.Record.ApprovalID)
			for _, tab := range []string{"", "?view=timeline", "?view=json"} {
				r.wantBounded(views.TaskPath(task.ID) + tab)
			}

			message.MessageID = "again"
			draft, err := r.Prepare(t.Context(), admin, hub.DraftInput{Action: models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: message}}})
			r.must(err)
			r.wantDecidable(views.ConfirmPath(draft.ID), "Send", draft.Action)
			draft, err = r.Confirm(t.Context(), admin, draft.ID)
			r.must(err)
			for _, path := range []string{views.TaskPath(draft.TaskID), "/", "/tasks", views.InboxPath, "/admin/audit"} {
				r.wantBounded(path)
			}
		})
	}
}

func (r *rig) signedInAdmin() models.Actor {
	r.t.Helper()
	account, err := r.SignIn(r.t.Context(), models.Actor{Surface: models.SurfaceBrowser}, "admin@example.com", hubtest.Password)
	r.must(err)
	actor, err := r.SignedIn(r.t.Context(), account.ID, account.SessionEpoch, hubtest.SessionToken(account.Email))
	r.must(err)
	return actor
}

func TestAWriteThatFitsIsShownWholeWithoutAWarning(t *testing.T) {
	r := newRig(t)
	message := hubtest.Text(filled("word ", 400_000))
	message.Parts = append(message.Parts, models.Part{Data: deepJSON(50_000)})
	task := r.MustSend(r.AddKey(models.KeyInput{Identities: []string{"alice"}, Supervised: true}), "bob", message)
	page := r.fetch(views.ApprovalPath(task.Record.ApprovalID))
	if strings.Count(page, lastWord) != 2 || strings.Contains(page, tooLong) || strings.Contains(page, "data-unseen") {
		t.Errorf("the end of %d parts is shown, in %d bytes", strings.Count(page, lastWord), len(page))
	}
}

func TestPagesAreBoundedWhateverAWorkerReports(t *testing.T) {
	r := newRig(t)
	admin, worker := r.signedInAdmin(), r.AddKey(models.KeyInput{Identities: []string{"bob"}})
	claimed := r.MustClaim(worker)
	path := views.TaskPath(claimed.Task.ID)

	report := hubtest.Report(claimed, models.Working, repeated(100, func(n int) models.Chunk {
		chunk := hubtest.TextChunk(fmt.Sprint(n), "")
		chunk.Parts = repeated(90, func(int) models.Part { return models.Part{Raw: []byte("x")} })
		return chunk
	})...)
	r.wantHeldIsDecidable(admin, r.heldID(r.Update(t.Context(), r.AddKey(models.KeyInput{Identities: []string{"bob"}, Supervised: true}), report)))

	report.Activity = repeated(50, func(n int) models.Activity {
		return models.Activity{ID: fmt.Sprint(n), Kind: models.ActivityTool, Title: filled("&\x7f", 1900), Diff: filled("+\x7f\n-\n", 9000)}
	})
	report.Activity[49].Diff, report.Activity[49].Input = filled("+\n-\n", shapeBytes), deepJSON(shapeBytes)
	r.MustUpdate(worker, report)
	r.wantBounded(path, "Only the start of this entry is shown", `href="`+path+`/json"`)
	entries, err := r.LatestActivity(t.Context(), admin, claimed.Task.ID, models.ActivityQuery{Limit: 1})
	r.must(err)
	entry := fmt.Sprintf("%s/activity/%d", path, entries[0].Seq)
	r.wantBounded(entry, "The rest is left out", `href="`+entry+`/json"`)

	for _, call := range []models.ToolCall{
		{Input: deepJSON(shapeBytes)},
		{Input: models.JSON(`{"command":"` + filled("a\x7f", shapeBytes/4) + `"}`)},
		{Input: models.JSON("{}"), Diff: filled("+\n-\n", shapeBytes/4)},
	} {
		call.Tool, call.TaskID, call.LeaseID = "edit", claimed.Task.ID, claimed.Lease.ID
		asked, err := r.Ask(t.Context(), worker, call)
		r.must(err)
		r.wantHeldIsDecidable(admin, asked.ID)
	}
}

func TestPagesAreBoundedWhateverAnAgentSaysOfItself(t *testing.T) {
	r := newRig(t)
	admin := r.signedInAdmin()
	patch := models.SettingsPatch{PubliclyDiscoverable: new(true), Skills: new(repeated(64, func(n int) models.Skill {
		return models.Skill{
			ID: fmt.Sprint(n), Description: filled("&", 3900), InputSchema: models.JSON(`{"const":` + string(deepJSON(4000)) + "}"),
			Tags:     repeated(64, func(m int) string { return fmt.Sprint(n, filled("&", 40), m) }),
			Examples: repeated(4, func(int) string { return filled("&", 3900) }),
		}
	}))}
	id := r.heldID(r.UpdateIdentity(t.Context(), r.AddKey(models.KeyInput{Identities: []string{"bob"}}), models.SettingsInput{Patch: patch}))
	r.wantHeldIsDecidable(admin, id)
	r.wantBounded("/agents/bob", "More claims are left out")

	_, err := r.Decide(t.Context(), admin, models.Decision{ApprovalID: id, Approve: true})
	r.must(err)
	r.Configure("alice", patch)
	r.wantBounded("/agents/bob", "The rest of the skills is left out", `href="/agents/bob/json"`)
	for _, path := range []string{views.ApprovalPath(id), "/agents", "/directory", "/agents/bob/handshake?ask=capabilities", "/compose?to=bob&skill=1", "/admin/identities", "/admin/audit"} {
		r.wantBounded(path)
	}
	var card models.Card
	if r.must(json.Unmarshal([]byte(r.fetch("/agents/bob/json")), &card)); len(card.Skills) != 64 {
		t.Errorf("the downloaded card has %d skills", len(card.Skills))
	}
}

func TestFormsStaySmallWithThousandsOfIdentities(t *testing.T) {
	r := newRig(t)
	person := "/admin/people/" + r.AddAccount("viewer@example.com", models.Viewer, "bob").ID()
	paths := []string{"/compose", "/admin/keys/new", "/admin/people/new", person, "/tasks", "/admin/audit", "/admin/identities/bob/access", "/agents/bob/handshake"}
	_, err := r.ApplyIdentities(t.Context(), models.Operator(), hub.ApplyInput{Identities: repeated(5000, func(n int) hub.IdentityInput {
		return hub.IdentityInput{Handle: fmt.Sprintf("agent-%04d", n)}
	})})
	r.must(err)
	for _, path := range paths {
		page := r.fetch(path)
		if named := strings.Count(page, `value="agent-`); named > 100 {
			t.Errorf("%s offers %d identities, in %d bytes", path, named, len(page))
		}
	}
	for _, field := range []string{"from", "to"} {
		if got := r.fetch("/compose/suggestions?" + field + "=T-4999"); strings.Count(got, "<option") != 1 || !strings.Contains(got, `value="agent-4999"`) {
			t.Errorf("the suggestions for %s are %s", field, got)
		}
	}

	// Without JavaScript a search posts the form. It does nothing else, and like a refusal it keeps what was typed and chosen.
	before := r.fetch("/admin/audit/export.jsonl")
	for _, path := range []string{"/admin/keys", "/admin/people", person} {
		for way, fields := range map[string]url.Values{
			"the button": {"pickerSearch": {"true"}, "pickerSearched": {"499"}},
			"Enter":      {"pickerSearched": {""}},
			"a refusal":  {"pickerSearched": {"499"}, "role": {"king"}, "lastDay": {"never"}},
		} {
			form := url.Values{
				"name": {"typed@example.com"}, "email": {"typed@example.com"}, "role": {"supervisor"}, "permissions": {"a2a:read"},
				"identities": {"agent-3000"}, "pickerText": {"499"},
			}
			maps.Copy(form, fields)
			got := r.submit(path, form)
			kept := strings.Contains(got.body, `value="agent-3000" checked`) && (path == person || strings.Contains(got.body, `value="typed@example.com"`))
			if found := strings.Count(got.body, `value="agent-`) - 1; !kept || found != 15 || (got.status == http.StatusOK) == (way == "a refusal") {
				t.Errorf("%s, %s: status %d, kept %t, found %d", path, way, got.status, kept, found)
			}
		}
	}
	if r.fetch("/admin/audit/export.jsonl") != before {
		t.Error("a search changed something")
	}
}
