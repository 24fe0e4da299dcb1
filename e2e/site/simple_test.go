package site

import (
	"regexp"
	"slices"
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub/hubtest"
)

func TestTheNavigationHasAHandfulOfEntries(t *testing.T) {
	t.Parallel()
	s, b := filledSite(t), tour{Browser: browser.New(t)}
	wantEntries := func(want string) {
		t.Helper()
		if got := strings.Join(strings.Fields(b.Text("nav[aria-label=Main]")), " "); got != want {
			t.Errorf("the navigation has %q, want %q", got, want)
		}
	}
	b.signIn(s, admin)
	wantEntries("Overview Approvals Tasks Agents Admin")
	b.ClickText("Admin")
	b.WaitURL("/admin/identities")
	for _, tab := range []string{"Keys", "People", "Webhooks", "Audit", "Identities"} {
		b.ClickText(tab)
		b.WaitURL("/admin/" + strings.ToLower(tab))
		if entry, open := b.Text(".nav-link[aria-current]"), b.Text(".tab[aria-current]"); entry != "Admin" || open != tab {
			t.Errorf("%s marks the entry %q and the tab %q", tab, entry, open)
		}
	}
	b.ClickText("Tasks")
	b.ClickText("New task")
	b.WaitURL("/compose")
	if entry := b.Text(".nav-link[aria-current]"); entry != "Tasks" {
		t.Errorf("a new task marks the entry %q", entry)
	}

	b.Click("#account-menu summary")
	b.ClickText("Sign out")
	b.WaitURL("/login")
	b.signIn(s, supervisor)
	wantEntries("Overview Approvals Tasks Agents")
}

var optionalFeature = regexp.MustCompile(`(?i).*\b(schedule|budget|rule|cost|token)s?\b.*`)

// A hub at work, with no schedule, budget or rule, names each only where one is begun.
func TestUnusedFeaturesShowOnlyWhereTheyStart(t *testing.T) {
	t.Parallel()
	s, b := filledSite(t), tour{Browser: browser.New(t)}
	task := s.MustSend(s.alice, "bob", hubtest.Text("Write the report"))
	s.MustUpdate(s.bob, models.UpdateInput{TaskID: task.ID, State: models.Completed})
	approval := s.hold("bob")
	b.signIn(s, admin)

	for path, want := range map[string][]string{
		"/":                            nil,
		"/approvals":                   {"Rules"},
		"/approvals/" + approval:       {"Make a rule for requests like this"},
		"/tasks":                       {"Schedules"},
		"/tasks/" + task.ID:            nil,
		"/compose?from=alice&to=bob":   nil,
		"/agents":                      nil,
		"/agents/bob":                  nil,
		"/account":                     nil,
		"/admin/identities":            nil,
		"/admin/identities/bob":        nil,
		"/admin/identities/bob/access": {"Budget"},
		"/admin/keys":                  nil,
		"/admin/keys/new":              nil,
		"/admin/people":                nil,
	} {
		b.Go(s.URL(path))
		if got := optionalFeature.FindAllString(b.Text("body"), -1); !slices.Equal(got, want) {
			t.Errorf("%s shows %q, want %q", path, got, want)
		}
	}

	for _, way := range []struct {
		clicks []string
		form   string
	}{
		{[]string{"Tasks", "Schedules", "New schedule"}, "cron"},
		{[]string{"Rules", "New rule"}, "effect"},
		{[]string{"Admin", "bob", "Access", "Budget"}, "tasksPerHour"},
	} {
		b.Go(s.URL("/approvals"))
		for _, text := range way.clicks {
			b.ClickText(text)
		}
		b.Wait(`document.querySelector("[name=` + way.form + `]")?.checkVisibility()`)
	}
}
