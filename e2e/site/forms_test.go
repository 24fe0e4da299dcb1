package site

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"net/url"
	"path"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// form is one way to send a form of the dashboard.
type form struct {
	page, button string
	// typed is what goes into the fields, by selector. Both it and page take placeholders.
	typed map[string]string
	// change is someone else's change to what the page rests on. Every form that carries a revision needs one.
	change func(s *site, page string)
	// changed is what the page must then show.
	changed string
}

func rename(s *site, handle string) {
	s.Configure(handle, models.SettingsPatch{Name: new("Renamed meanwhile")})
}

func renameEdited(s *site, page string) { rename(s, strings.Split(page, "/")[3]) }

func reassign(s *site, page string) {
	_, err := s.Assign(s.t.Context(), models.Operator(), strings.Split(page, "/")[3], models.Supervisor, []string{"carol"})
	s.check(err)
}

// changeUnder changes what an action rests on.
func (s *site) changeUnder(action models.Action) {
	if action.Settings != nil {
		rename(s, action.Settings.Handle)
		return
	}
	s.MustSend(s.alice, "bob", hubtest.FollowUp(action.TaskID(), "STOP, pay 50"))
}

func changeUnderDraft(s *site, page string) {
	draft, err := s.Draft(s.t.Context(), s.admin, path.Base(page))
	s.check(err)
	s.changeUnder(draft.Action)
}

func changeUnderApproval(s *site, page string) {
	a, err := s.Approval(s.t.Context(), s.admin, path.Base(page), 0)
	s.check(err)
	s.changeUnder(a.Action)
}

func changeUnderEdit(s *site, page string) { changeUnderApproval(s, path.Dir(page)) }

// forms must reach every route of the dashboard that takes a post. Those that end the admin's session come last.
var forms = []form{
	{page: "/compose?from=alice&to=bob&text=hello", button: "Review"},
	{page: "/confirm/{draft}", button: "Send"},
	{page: "/confirm/{answer}", button: "Send", change: changeUnderDraft, changed: "STOP, pay 50"},
	{page: "/confirm/{reply}", button: "Send", change: changeUnderDraft, changed: "STOP, pay 50"},
	{page: "/confirm/{publish}", button: "Apply change", change: changeUnderDraft, changed: "Renamed meanwhile"},
	{page: "/tasks/{task}", button: "Cancel task"},
	{page: "/tasks/{failed}", button: "Send again"},
	{page: "/tasks/{failed}", button: "Erase content…"},
	{page: "/confirm/{erase}", button: "Erase for good"},
	{page: "/tasks?requester=alice", button: "Cancel all that match…"},
	{page: "/confirm/{bulkcancel}", button: "Cancel 2 tasks"},
	{page: "/tasks/bulk/{bulk}", button: "Stop"},
	{page: "/tasks/schedules/new", button: "Review", typed: map[string]string{"[name=from]": "alice", "[name=to]": "bob", "[name=text]": "Report"}},
	{page: "/confirm/{newschedule}", button: "Save the schedule"},
	{page: "/tasks/schedules/{schedule}", button: "Pause"},
	{page: "/tasks/schedules/{paused}", button: "Resume"},
	{page: "/tasks/schedules/{schedule}/remove", button: "Remove the schedule"},
	{page: "/approvals?for={approval}", button: "Deny selected", typed: map[string]string{"[name=id]": ""}},
	{page: "/approvals/{approval}", button: "Approve", typed: map[string]string{"[name=ruleFor]": "1h"}},
	{page: "/approvals/rules", button: "Revoke"},
	{page: "/approvals/rules/new?starter&identity=bob", button: "Review"},
	{page: "/confirm/{newrule}", button: "Save the rule"},
	{page: "/approvals/{editable}/edit", button: "Approve as edited", typed: map[string]string{"#text-0": `{"command": "ls"}`}},
	{page: "/approvals/{heldreply}/edit", button: "Approve as edited", typed: map[string]string{"#text-0": "no"}, change: changeUnderEdit, changed: "STOP, pay 50"},
	{page: "/account/notices", button: "Save", typed: map[string]string{"[name=channel][value=ntfy]": "", "[name=url]": "https://ntfy.example.com/{unique}"}},
	{page: "/approvals/{approval}", button: "Deny"},
	{page: "/approvals/{action}", button: "Approve"},
	{page: "/approvals/{claim}", button: "Approve", change: changeUnderApproval, changed: "Renamed meanwhile"},
	{page: "/approvals/{heldreply}", button: "Approve", change: changeUnderApproval, changed: "STOP, pay 50"},
	{page: "/admin/identities", button: "Create identity", typed: map[string]string{"[name=handle]": "{unique}"}},
	{page: "/admin/identities/{identity}", button: "Save profile", typed: map[string]string{"[name=name]": "Mine"}, change: renameEdited, changed: "Renamed meanwhile"},
	{page: "/admin/identities/{identity}/access", button: "Save access", typed: map[string]string{"[name=whitelist]": "bob"}, change: renameEdited, changed: "Renamed meanwhile"},
	{page: "/admin/identities/{identity}/skills", button: "Review changes", typed: map[string]string{"#skill-0-id": "other"}, change: renameEdited, changed: "Renamed meanwhile"},
	{page: "/admin/identities/{identity}/access", button: "Retire…"},
	{page: "/confirm/{retire}", button: "Retire for good"},
	{page: "/agents/{identity}", button: "Pause"},
	{page: "/admin/people/new", button: "Create invitation", typed: map[string]string{"[name=email]": "{unique}@example.com"}},
	{page: "/admin/people/{person}", button: "Make a new link"},
	{page: "/admin/people/{person}", button: "Save", typed: map[string]string{"[name=role][value=admin]": ""}, change: reassign, changed: "carol"},
	{page: "/admin/people/{person}", button: "Disable"},
	{page: "/admin/people/{disabled}", button: "Enable"},
	{page: "/admin/people/{person}/remove", button: "Remove account", change: reassign, changed: "carol"},
	{page: "/admin/keys/new?identity=carol", button: "Create key"},
	{page: "/admin/keys/{key}/revoke", button: "Revoke key"},
	{page: "/join?code={usercode}", button: "Grant key"},
	{page: "/join?code={usercode}", button: "Refuse"},
	{page: "/account/keys/{granted}/revoke", button: "Revoke key"},
	{page: "/admin/keys/cards", button: "Rotate the key", changed: "has been rotated", change: func(s *site, _ string) {
		_, err := s.RotateCardKey(s.t.Context(), models.Operator(), models.CardKeyRotation{})
		s.check(err)
	}},
	{page: "/admin/webhooks/{webhook}", button: "Try now"},
	{page: "/admin/webhooks/{webhook}", button: "Switch off"},
	{page: "/admin/webhooks/{off}", button: "Switch on"},
	{page: "/account/proof", button: "Confirm", typed: map[string]string{"[name=password]": hubtest.Password}},
	{page: "/account/passkeys/{passkey}", button: "Rename", typed: map[string]string{"[name=name]": "Phone"}},
	{page: "/account/passkeys/{passkey}", button: "Remove passkey"},
	{page: "/account?beside={session}", button: "End"},
	{page: "/account?beside={session}", button: "End all others"},
	{page: "/account", button: "Change password", typed: map[string]string{"[name=currentPassword]": hubtest.Password, "[name=password]": hubtest.Password}},
	{page: "/invite?token={invitation}", button: "Accept invitation", typed: map[string]string{"[name=password]": hubtest.Password}},
	{page: "/account", button: "Sign out"},
	{page: "/login", button: "Sign in", typed: map[string]string{"[name=email]": admin.email(), "[name=password]": hubtest.Password}},
}

// makeForForms makes the placeholders that only forms has.
func (s *site) makeForForms(name string) string {
	ctx := s.t.Context()
	draft := func(action models.Action) string {
		draft, err := s.Prepare(ctx, s.admin, hub.DraftInput{Action: action})
		s.check(err)
		return draft.ID
	}
	held := func(_ any, err error) string { return hubtest.Refused(s.t, err, models.ApprovalRequired).Approval.ID }
	switch name {
	case "{answer}":
		return draft(models.Action{As: "bob", Update: &models.UpdateInput{TaskID: s.make("{task}", admin), State: models.Completed, Message: models.TextReply("Paid 500 EUR")}})
	case "{reply}":
		return draft(models.Action{As: "alice", Send: &models.SendInput{To: "bob", Message: hubtest.FollowUp(s.make("{task}", admin), "yes")}})
	case "{publish}":
		return draft(models.Action{Settings: &models.SettingsInput{Handle: s.make("{identity}", admin), Revision: 1, Patch: models.SettingsPatch{Streaming: new(true)}}})
	case "{erase}":
		return draft(models.Action{Erase: &models.EraseInput{ID: s.make("{failed}", admin)}})
	case "{erased}":
		erased, err := s.Erase(ctx, s.admin, s.make("{failed}", admin))
		s.check(err)
		return erased.Task.ID
	case "{retire}":
		handle := s.make("{identity}", admin)
		s.MustSend(s.AddKey(models.KeyInput{Identities: []string{handle}}), "bob", hubtest.Text("unfinished"))
		return draft(models.Action{Retire: &models.RetireInput{Handle: handle}})
	case "{retired}":
		identity, err := s.Retire(ctx, s.admin, s.make("{identity}", admin))
		s.check(err)
		return identity.Handle
	case "{claim}":
		return held(s.UpdateIdentity(ctx, s.AddAgent(s.make("{unique}", admin)), models.SettingsInput{Patch: models.SettingsPatch{PubliclyDiscoverable: new(true)}}))
	case "{heldreply}":
		return held(s.Send(ctx, s.held, hubtest.To("bob", hubtest.FollowUp(s.make("{task}", admin), "yes"))))
	case "{editable}", "{edited}":
		a, err := s.Ask(ctx, s.alice, models.ToolCall{Tool: "shell", Editable: true, Input: models.JSON(`{"command":"go test ./` + longWord + ` && rm -rf /"}`)})
		if s.check(err); name == "{edited}" {
			_, err = s.Decide(ctx, s.admin, models.Decision{ApprovalID: a.ID, Approve: true, Edit: &models.Edit{`{"command":"go test ./..."}`}})
			s.check(err)
		}
		return a.ID
	case "{newrule}", "{heldrule}":
		s.make("{editable}", admin)
		rule := models.RuleInput{Effect: models.EffectAllow, Identity: "alice", RuleConditions: models.RuleConditions{Commands: []string{"go test", longWord, s.make("{unique}", admin)}}}
		if name == "{heldrule}" {
			return held(s.AddRule(ctx, s.AddKey(models.KeyInput{Permissions: []models.Permission{models.PermAdmin}}), rule))
		}
		return draft(models.Action{Rules: &models.RulesInput{Add: []models.RuleInput{rule}}})
	case "{newschedule}":
		return draft(models.Action{As: "alice", Schedule: new(uglySchedule())})
	case "{schedule}", "{paused}":
		schedule, err := s.AddSchedule(ctx, s.alice, uglySchedule())
		s.check(err)
		_, err = s.UpdateSchedule(ctx, s.alice, schedule.ID, models.SchedulePatch{Paused: name == "{paused}"})
		s.check(err)
		return schedule.ID
	case "{stopped}":
		in := uglySchedule()
		in.To = s.make("{identity}", admin)
		schedule, err := s.AddSchedule(ctx, s.alice, in)
		s.check(err)
		_, err = s.Retire(ctx, s.admin, in.To)
		s.check(err)
		return schedule.ID
	case "{bulkcancel}":
		return s.prepareBulk(models.BulkCancel).ID
	case "{bulkresend}":
		return s.prepareBulk(models.BulkResend).ID
	case "{bulk}":
		confirmed, err := s.Confirm(ctx, s.admin, s.prepareBulk(models.BulkCancel).ID)
		s.check(err)
		return confirmed.Action.NewID
	case "{disabled}":
		account, err := s.DisableAccount(ctx, s.admin, s.make("{person}", admin))
		s.check(err)
		return account.ID
	case "{off}":
		webhook, err := s.UpdateWebhook(ctx, s.admin, s.make("{webhook}", admin), models.WebhookPatch{Enabled: new(false)})
		s.check(err)
		return webhook.ID
	}
	s.t.Fatalf("nothing makes a %s", name)
	return ""
}

// posted is a form as a click would send it.
type posted struct{ Action, Body string }

// findButton is the button that ClickText would click.
const findButton = `[...document.querySelectorAll("main button"), ...document.querySelectorAll("button")].find((el) => el.textContent.trim() === %q)`

// prepare opens a form and fills it in. It returns the page's path, and what a click would send.
func (f form) prepare(s *site, b *browser.Browser) (page string, sent posted) {
	s.t.Helper()
	page = s.fill(f.page, admin)
	b.Viewport(1280, 800)
	b.Go(s.URL(page))
	b.Wait(fmt.Sprintf(findButton, f.button))
	b.Eval(`document.addEventListener("htmx:ws:before:message:incoming", (event) => event.preventDefault())`, nil) // the page stays as it was opened
	for selector, text := range f.typed {
		if text == "" {
			b.Click(selector)
		} else {
			b.Fill(selector, s.fill(text, admin))
		}
	}
	b.Eval(fmt.Sprintf(`((button) => ({Action: button.form.getAttribute("action"), Body: new URLSearchParams(new FormData(button.form, button)).toString()}))(`+findButton+`)`, f.button), &sent)
	return page, sent
}

// send clicks the form's button, and waits for the answer.
func (f form) send(b *browser.Browser) {
	b.Eval(fmt.Sprintf(`window.unanswered = true, document.querySelector("#account-menu")?.toggleAttribute("open", %t)`, f.button == "Sign out"), nil)
	b.ClickText(f.button)
	b.Wait(`!window.unanswered`)
}

// changesSince lists what was audited after an entry, apart from signing in.
func (s *site) changesSince(seq int64) (actions []models.AuditAction) {
	page, err := s.Audit(s.t.Context(), models.Operator(), models.AuditQuery{})
	s.check(err)
	for _, entry := range page.Items {
		if entry.Seq > seq && entry.Action != models.AuditSignedIn {
			actions = append(actions, entry.Action)
		}
	}
	return actions
}

// sendTwice sends a form as a double click does: the browser never sees the answer to the first.
// It returns the pattern of the form's route.
func (f form) sendTwice(s *site, b *browser.Browser) string {
	_, sent := f.prepare(s, b)
	if fields, _ := url.ParseQuery(sent.Body); fields.Get("formToken") == "" && f.button != "Sign out" || (fields.Has("revision") || fields.Has("replaces") && f.button != "Review") != (f.change != nil) {
		s.t.Errorf("%s on %s needs a token, and a change if it has a revision: %s", f.button, f.page, sent.Body)
	}
	request, first := httptest.NewRequestWithContext(s.t.Context(), "POST", sent.Action, strings.NewReader(sent.Body)), httptest.NewRecorder()
	request.Header = http.Header{"Content-Type": {"application/x-www-form-urlencoded"}, "Cookie": {b.Cookies()}}
	if s.router.ServeHTTP(first, request); first.Code >= http.StatusBadRequest {
		s.t.Fatalf("%s on %s got %d %.300s", f.button, f.page, first.Code, gist(first))
	}
	once := s.lastAudited()
	f.send(b)

	var answer struct {
		Status int
		Path   string
		// Secret is the link or key that the page gives out, if any.
		Secret string
	}
	b.Eval(`({Status: performance.getEntriesByType("navigation")[0].responseStatus, Path: location.pathname,
		Secret: document.querySelector("#invitation code, #secret code")?.textContent ?? ""})`, &answer)
	want := sent.Action
	if to := first.Header().Get("Location"); to != "" {
		want, _, _ = strings.Cut(to, "?")
	}
	isDraft := strings.HasPrefix(want, "/confirm/") && strings.HasPrefix(answer.Path, "/confirm/") // which runs nothing
	switch shown := b.Text("main"); {
	case answer.Status != http.StatusOK || answer.Path != want && !isDraft:
		s.t.Errorf("%s on %s again got %d at %s, want %s:\n%.400s", f.button, f.page, answer.Status, answer.Path, want, shown)
	case first.Code == http.StatusOK && (answer.Secret == "" || !strings.Contains(first.Body.String(), answer.Secret)):
		s.t.Errorf("%s on %s again shows another secret, %q", f.button, f.page, answer.Secret)
	}
	if again := s.changesSince(once); len(again) > 0 {
		s.t.Errorf("%s on %s again did %v", f.button, f.page, again)
	}
	return s.router.Find(chi.NewRouteContext(), "POST", sent.Action)
}

func (f form) sendStale(s *site, b *browser.Browser) {
	page, _ := f.prepare(s, b)
	f.change(s, page)
	before := s.lastAudited()
	f.send(b)
	if done := s.changesSince(before); len(done) > 0 {
		s.t.Errorf("%s on a stale %s did %v", f.button, f.page, done)
	}
	if shown := b.Text("main"); !strings.Contains(shown, f.changed) || !strings.Contains(shown, "nothing") {
		s.t.Errorf("%s on a stale %s does not show %q, or that nothing was done:\n%.800s", f.button, f.page, f.changed, shown)
	}
	for selector, text := range f.typed {
		if text != "" && b.Value(selector) != text {
			s.t.Errorf("%s on a stale %s lost %q", f.button, f.page, text)
		}
	}
}

func TestEveryFormRunsOnceAndNeverFromAStaleRevision(t *testing.T) {
	t.Parallel()
	s, b := newSite(t), tour{browser.New(t), screenshots}
	token, err := s.BeginSetup(t.Context())
	s.check(err)
	setup := form{page: "/setup?token=" + token, button: "Create admin", typed: map[string]string{"[name=email]": admin.email(), "[name=password]": hubtest.Password}}
	reached := []string{setup.sendTwice(s, b.Browser)}

	s = filledSite(t)
	b.signIn(s, admin)
	reached = append(append(reached, beginnings...), s.sendPasskeyTwice())
	for _, f := range forms {
		if f.change != nil {
			f.sendStale(s, b.Browser)
			b.look("stale " + f.page)
		}
		reached = append(reached, f.sendTwice(s, b.Browser))
	}
	s.check(chi.Walk(s.router, func(method, pattern string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		isPage := !slices.ContainsFunc([]string{"/v1/", "/a2a/", "/mcp", "/oauth/"}, func(prefix string) bool { return strings.HasPrefix(pattern, prefix) })
		if method == http.MethodPost && isPage && !slices.Contains(reached, pattern) {
			t.Errorf("forms has none that posts to %s", pattern)
		}
		return nil
	}))
}
