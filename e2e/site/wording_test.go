package site

import (
	"database/sql"
	"net/http"
	"net/url"
	"path/filepath"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestTheRuleFormRefusesAListWithCommas(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	for _, c := range []struct {
		field, text string
		refused     bool
	}{
		{"commands", "git push, rm", true},
		{"commands", "git push,\nrm", true},
		{"paths", "/etc, /var", true},
		{"commands", "git push\nrm", false},
		{"commands", "cut -f 1,2\ngit commit -m 'one, two'", false},
		{"paths", "/books/Smith, Ann", false},
	} {
		form := url.Values{"effect": {"deny"}, "identity": {"bob"}, c.field: {c.text}}
		response := s.do(admin, "POST", "/approvals/rules", form.Encode())
		if c.refused != strings.Contains(textOf(response), "looks like a list") || c.refused == (response.Code == http.StatusSeeOther) {
			t.Errorf("%q gets %d: %s", c.text, response.Code, textOf(response))
		}
	}
}

func TestAnHourlyBudgetDoesNotUnderstateWhatWasSent(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	for range 3 {
		s.MustSend(s.alice, "bob", hubtest.Text("Before the budget"))
	}
	s.Configure("alice", models.SettingsPatch{Budget: &models.Budget{TasksPerHour: 1}})
	approvals, err := s.TaskApprovals(t.Context(), s.admin, s.MustSend(s.alice, "bob", hubtest.Text("Held")).ID)
	s.check(err)
	s.wantText("/approvals/"+approvals[0].ID, "Used 1 or more")
}

func TestAnErasedTaskWarnsUntilTheDataFileIsRewritten(t *testing.T) {
	t.Parallel()
	if hubtest.OnPostgres() {
		t.Skip("PostgreSQL's files are not purged")
	}
	const warning = "The erased content is still in the data file"
	s := filledSite(t)
	id := s.make("{failed}", admin)
	_, err := s.Erase(t.Context(), s.admin, id)
	s.check(err)
	db, err := sql.Open("sqlite3", filepath.Join(s.Options().DataDir, "parley.db"))
	s.check(err)
	defer db.Close()
	_, err = db.ExecContext(t.Context(), "INSERT INTO cleanups VALUES ('erased', ?, 1)", id) // as a crash before the purge leaves it
	s.check(err)
	s.wantText("/tasks/"+id, warning)

	s.Advance(0)
	if text := textOf(s.do(admin, "GET", "/tasks/"+id, "")); strings.Contains(text, warning) || !strings.Contains(text, "An admin has erased") {
		t.Errorf("after the purge the page says: %s", text)
	}
}
