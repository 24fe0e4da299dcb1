package hub_test

import (
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

const whichColour = `{"parley/answerSchema":{"enum":["red","blue"]}}`

func question(taskID, metadata string) models.UpdateInput {
	reply := models.TextReply("Which one?")
	reply.Metadata = models.JSON(metadata)
	return models.UpdateInput{TaskID: taskID, State: models.InputRequired, Message: reply}
}

// asking returns a task whose worker has asked a question with that metadata.
func (w *watched) asking(metadata string) string {
	id := w.MustSend(w.alice, "bob", hubtest.Text("Paint it.")).ID
	w.MustUpdate(w.bob, question(id, metadata))
	return id
}

func replyOf(taskID string, parts ...models.Part) models.Message {
	message := hubtest.FollowUp(taskID, "")
	message.Parts = parts
	return message
}

func (w *watched) wantAnswer(id, want string) {
	w.t.Helper()
	history := w.wantTask(id, models.Submitted, models.PartyWorker).History
	if got := history[len(history)-1].Answer(); string(got) != want {
		w.t.Errorf("the answer is %s, want %s", got, want)
	}
}

func TestABadQuestionIsRefusedWhenItIsAsked(t *testing.T) {
	w := newWatched(t)
	id := w.MustSend(w.alice, "bob", hubtest.Text("Paint it.")).ID
	for metadata, mention := range map[string]string{
		`{"parley/answerSchema":{"type":"colour"}}`:                                 "/message/metadata/parley~1answerSchema/type",
		`{"parley/answerSchema":{"$ref":"other.json"}}`:                             "loads nothing",
		`{"parley/answerSchema":"{}"}`:                                              "must be a JSON Schema",
		`{"parley/answerSchema":{"enum":[]}}`:                                       "has an empty enum",
		`{"parley/answerSchema":{"required":["a"],"properties":{"a":{"enum":[]}}}}`: "whose enum is empty",
		`{"parley/allowText":true}`:                                                 "needs parley/answerSchema",
		`{"parley/answerSchema":{},"parley/allowText":"1"}`:                         "must be true or false",
		`{"parley/answer":"red"}`:                                                   "set by the hub alone",
	} {
		for _, worker := range []models.Actor{w.bob, w.heldBob} {
			_, err := w.Update(t.Context(), worker, question(id, metadata))
			hubtest.Refused(t, err, models.InvalidInput, mention)
		}
	}
	progress := question(id, whichColour)
	progress.State = models.Working
	_, err := w.Update(t.Context(), w.bob, progress)
	hubtest.Refused(t, err, models.InvalidInput, "only a question")
	for _, metadata := range []string{whichColour, `{"parley/answer":"green"}`} {
		message := hubtest.FollowUp(id, "red")
		message.Metadata = models.JSON(metadata)
		_, err = w.Send(t.Context(), w.alice, hubtest.To("bob", message))
		hubtest.Refused(t, err, models.InvalidInput, "/message/metadata/parley~1answer")
	}
	w.pending(0)
	if task := w.MustGet(w.alice, id); task.Record.Revision != 1 {
		t.Errorf("the task has changed: %+v", task)
	}
}

func TestAWrongAnswerChangesNothingAndARightOneIsNoted(t *testing.T) {
	w := newWatched(t)
	w.Configure("bob", models.SettingsPatch{DefaultInputModes: &[]string{"text/plain"}})
	id, red := w.asking(whichColour), models.Part{Data: models.JSON(`"red"`)}
	for mention, parts := range map[string][]models.Part{
		"/message/parts/0/text: does not answer the question: answer with one of: red, blue": {models.TextPart("green")},
		"/message/parts/1/data: must be one of red, blue":                                    {models.TextPart("red"), {Data: models.JSON(`"green"`)}},
		"/message/parts/1: is a second data part":                                            {red, red},
		"/message/parts: the question needs":                                                 {models.TextPart("red"), models.TextPart("blue")},
		"/message/parts/1/mediaType":                                                         {red, {Raw: []byte("x"), MediaType: "image/png"}},
	} {
		for _, sender := range []models.Actor{w.alice, w.heldAlice} {
			_, err := w.Send(t.Context(), sender, hubtest.To("bob", replyOf(id, parts...)))
			hubtest.Refused(t, err, models.InvalidInput, mention)
		}
	}
	w.pending(0)
	w.wantTask(id, models.InputRequired, models.PartyRequester)

	answer := replyOf(id, models.TextPart("Since it is a barn:"), red)
	w.MustSend(w.alice, "bob", answer)
	if again, err := w.Send(t.Context(), w.alice, hubtest.To("bob", answer)); err != nil || !again.Repeat {
		t.Errorf("the same answer again: %+v, %v", again, err)
	}
	w.wantAnswer(id, `"red"`)
	w.MustSend(w.alice, "bob", hubtest.FollowUp(id, "Two coats."))
	w.wantAnswer(id, "")
	w.MustCancel(w.alice, w.asking(whichColour))
}

func TestAQuestionMayAllowTheRequestersOwnWords(t *testing.T) {
	w := newWatched(t)
	id := w.asking(`{"parley/answerSchema":{"enum":["red"]},"parley/allowText":true}`)
	_, err := w.Send(t.Context(), w.alice, hubtest.To("bob", replyOf(id, models.Part{Data: models.JSON(`"green"`)})))
	hubtest.Refused(t, err, models.InvalidInput, "/message/parts/0/data")
	w.MustSend(w.alice, "bob", hubtest.FollowUp(id, "Leave it as it is."))
	w.wantAnswer(id, "")
}

func TestAHeldAnswerIsCheckedAgainWhenItIsApproved(t *testing.T) {
	w := newWatched(t)
	hold := func(id string) string {
		return w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(id, "Blue")))).ID
	}
	id := w.asking(whichColour)
	w.approve(w.top, hold(id))
	w.wantAnswer(id, `"blue"`)

	id = w.asking(whichColour)
	approval := hold(id)
	w.MustUpdate(w.bob, question(id, `{"parley/answerSchema":{"type":"integer"}}`))
	w.decide(w.top, models.Decision{ApprovalID: approval, Approve: true}, models.Void)
	w.wantTask(id, models.InputRequired, models.PartyRequester)
}

func TestAHeldAnswerDoesNotAnswerALaterQuestion(t *testing.T) {
	w := newWatched(t)
	const yesOrNo = `{"parley/answerSchema":{"type":"boolean"}}`
	for later, want := range map[string]models.ApprovalStatus{
		yesOrNo: models.Void,
		`{"parley/answerSchema":{"enum":["red"]},"parley/allowText":true}`: models.Void,
		`{}`: models.Approved,
	} {
		id := w.asking(yesOrNo)
		hold := func() string {
			return w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(id, "yes")))).ID
		}
		first, second := hold(), hold()
		w.Advance(time.Second)
		w.approve(w.top, first)
		w.wantAnswer(id, "true")
		w.MustUpdate(w.bob, question(id, later))
		a := w.decide(w.top, models.Decision{ApprovalID: second, Approve: true}, want)
		if want == models.Void {
			w.wantTask(id, models.InputRequired, models.PartyRequester)
			if !strings.Contains(a.Reason, "written before the question") {
				t.Errorf("the reason is %q", a.Reason)
			}
		}
	}
}
