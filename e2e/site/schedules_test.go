package site

import (
	"strings"
	"testing"
	"time"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func uglySchedule() models.ScheduleInput {
	return models.ScheduleInput{To: "bob", Cron: "*/10 9-17 1,15 * MON-FRI", TimeZone: "America/Argentina/Buenos_Aires", Parts: uglyParts()}
}

func TestTheListTellsAStoppedScheduleFromAPausedOne(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	ids := map[string]string{"Stopped": s.make("{stopped}", admin), "Paused": s.make("{paused}", admin)}
	page := s.do(viewer, "GET", "/tasks/schedules", "").Body.String()
	for want, id := range ids {
		_, row, _ := strings.Cut(page, `<tr id="`+id)
		if row, _, _ = strings.Cut(row, "</tr>"); !strings.Contains(row, want) {
			t.Errorf("the row does not say %s: %s", want, row)
		}
	}
}

func TestAPersonMakesAScheduleAndSeesItsRuns(t *testing.T) {
	t.Parallel()
	s, b := filledSite(t), tour{browser.New(t), screenshots}
	b.signIn(s, supervisor)
	b.Go(s.URL("/tasks"))
	b.ClickText("Schedules")
	b.WaitText("No schedules")
	b.ClickText("New schedule")
	b.Select("[name=from]", "alice")
	b.Fill("[name=to]", "bob")
	b.Fill("[name=text]", "Sum up <b>yesterday</b>")
	b.Fill("[name=timeZone]", "Asia/Tokyo")
	b.Fill("[name=data]", `{"pages": `)
	b.ClickText("Review")
	b.Wait(`document.querySelector("#field-data-error")`)
	b.Fill("[name=data]", `{"pages": 2}`)
	b.Fill("[name=cron]", "0 9 31 2 *")
	b.ClickText("Review")
	b.WaitText("never does")
	b.look("schedule refused")
	b.Fill("[name=cron]", "0 8 * * *")
	b.ClickText("Review")
	b.WaitText("At 08:00 every day")
	b.ClickText("Edit")
	b.WaitURL("draft=")
	b.Fill("[name=cron]", "0 9 * * 1-5")
	b.ClickText("Review")
	b.WaitText("At 09:00 on Monday to Friday")
	if next := b.Text("#next-runs"); strings.Count(next, "09:00 JST") != 5 || strings.Contains(next, "Sat") {
		t.Errorf("the next runs are %s", next)
	}
	b.look("schedule to confirm")
	b.ClickText("Save the schedule")
	b.WaitText("It has not come due yet")
	b.WaitText("Sum up <b>yesterday</b>")
	b.WaitText(`"pages": 2`)

	// The site's clock is the real one, so another hub on its data makes the runs.
	later := hubtest.New(t, func(o *hub.Options) { o.DataDir, o.DatabaseURL = s.Options().DataDir, s.Options().DatabaseURL })
	later.Advance(4 * 24 * time.Hour)
	later.Advance(4 * 24 * time.Hour)
	s.MustUpdate(s.bob, hubtest.Report(s.MustClaim(s.bob), models.Completed))
	s.Configure("alice", models.SettingsPatch{Paused: new(true)})
	later.Advance(4 * 24 * time.Hour)
	b.Reload()
	for _, text := range []string{"Completed", "Skipped", "had not finished", "Refused", "alice is paused", "Caught up"} {
		b.WaitText(text)
	}
	b.look("schedule with runs")
	b.ClickText("Schedules")
	b.WaitText("The last run was refused: alice is paused")
	b.look("schedules with a refusal")
}
