package pages

import (
	"fmt"
	"net/http"
	"strings"

	"parley/models"
	"parley/models/hub"
	"parley/views"
)

// showNewSchedule shows an empty form, or that of the draft being edited.
func (p *Pages) showNewSchedule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	if err := actor.Require(models.PermSend); err != nil {
		return err
	}
	form := views.ScheduleForm{Cron: "0 9 * * *", TimeZone: "UTC"}
	if id := r.URL.Query().Get("draft"); id != "" {
		draft, err := p.hub.Draft(r.Context(), actor, id)
		if err != nil {
			return err
		}
		if draft.Action.Schedule == nil {
			return models.Errorf(models.NotFound, "this draft is not of a schedule")
		}
		form = scheduleFormOf(draft)
	}
	return p.showScheduleForm(w, r, actor, form, nil)
}

func scheduleFormOf(draft *models.Draft) views.ScheduleForm {
	in := draft.Action.Schedule
	form := views.ScheduleForm{
		Sides: views.ComposeForm{From: draft.Action.As, To: in.To},
		Cron:  in.Cron, TimeZone: in.TimeZone, Skill: in.Skill, Overlap: string(in.Overlap), Draft: draft.ID,
	}
	for _, part := range in.Parts {
		if part.Text != nil {
			form.Text = *part.Text
		} else {
			form.Data = views.IndentedJSON(part.Data)
		}
	}
	return form
}

func (p *Pages) showScheduleForm(w http.ResponseWriter, r *http.Request, actor models.Actor, form views.ScheduleForm, refused error) error {
	if err := p.addSenders(r.Context(), actor, &form.Sides); err != nil {
		return err
	}
	if err := p.addAgents(r.Context(), actor, &form.Sides); err != nil && refusal(err) == nil { // the target's own field says what is wrong with it
		return err
	}
	form.Refusal = formRefusal(refused)
	return p.showFormAgain(w, r, refused, views.NewSchedule(form))
}

// reviewSchedule stores the form as a draft, whose confirm page shows the first runs.
func (p *Pages) reviewSchedule(w http.ResponseWriter, r *http.Request, actor models.Actor) error {
	form := views.ScheduleForm{
		Sides: views.ComposeForm{From: field(r, "from"), To: field(r, "to")},
		Cron:  field(r, "cron"), TimeZone: field(r, "timeZone"), Skill: field(r, "skill"), Overlap: field(r, "overlap"),
		Text: textOf(r.PostFormValue("text")), Data: textOf(field(r, "data")), Draft: field(r, "draft"),
	}
	in := models.ScheduleInput{To: form.Sides.To, Cron: form.Cron, TimeZone: form.TimeZone, Skill: form.Skill, Overlap: models.Overlap(form.Overlap)}
	if strings.TrimSpace(form.Text) != "" {
		in.Parts = append(in.Parts, models.TextPart(form.Text))
	}
	dataPointer := fmt.Sprintf("/parts/%d/data", len(in.Parts))
	if form.Data != "" {
		in.Parts = append(in.Parts, partOfRow(views.PartRow{Kind: views.JSONRow, Value: form.Data}))
	}
	draft, err := p.hub.Prepare(r.Context(), actor, hub.DraftInput{Action: models.Action{As: form.Sides.From, Schedule: &in}, Replaces: form.Draft})
	if err != nil {
		return p.showScheduleForm(w, r, actor, form, models.Rebase(err, dataPointer, "/data"))
	}
	return p.redirect(w, r, views.ConfirmPath(draft.ID))
}
