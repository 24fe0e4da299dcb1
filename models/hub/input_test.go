package hub_test

import (
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestInputIsCheckedWhenSentAndWhenApproved(t *testing.T) {
	w := newWatched(t)
	limit := func(maximum string) {
		w.Configure("bob", models.SettingsPatch{Skills: &[]models.Skill{
			{ID: "pay", InputSchema: models.JSON(`{"properties":{"cents":{"maximum":` + maximum + `}}}`)},
		}})
	}
	pay := func(cents string) models.Message {
		message := forSkill("pay", hubtest.Text("note"))
		message.Parts = append(message.Parts, models.Part{Data: models.JSON(`{"cents":` + cents + `}`)})
		return message
	}
	limit("9007199254740993")
	_, err := w.Send(t.Context(), w.alice, hubtest.To("bob", pay("9007199254740994")))
	hubtest.Refused(t, err, models.InvalidInput, "/message/parts/1/data/cents: must be 9007199254740993 or less")
	_, err = w.Send(t.Context(), hubtest.Visitor(), hubtest.To("bob", pay("9007199254740994")))
	hubtest.Refused(t, err, models.Unauthenticated)

	accepted := pay("9007199254740993")
	task := w.MustSend(w.alice, "bob", accepted)
	w.MustSend(w.alice, "bob", hubtest.FollowUp(task.ID, "a follow-up is free"))
	held := w.MustSend(w.heldAlice, "bob", pay("500"))

	limit("100")
	equal(t, "the task of a repeat", w.MustSend(w.alice, "bob", accepted).ID, task.ID)
	w.decide(w.aliceBoss, models.Decision{ApprovalID: w.pending(1)[0].ID, Approve: true}, models.Void)
	w.wantTask(held.ID, models.Rejected, "")
}
