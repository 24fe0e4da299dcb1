//go:build unix

package faults

import (
	"slices"
	"testing"
	"time"

	"parley/models"
)

// soundTeamHistory has a scheduled run, r, and two parents. p sleeps three times, and is woken by its child's
// question, by a follow-up and by its child's end. q is released for a time, and then fails with its child unfinished.
func soundTeamHistory() history {
	due, later := dueTime{"sch", scheduledText, 1}, models.Time(110).Add(releaseSeconds*time.Second)
	return history{
		told: []fact{
			{Child: &child{turn{"p", 0, 1}, "code", "c"}},
			{Child: &child{turn{"p", 0, 2}, "code", "c"}},
			{Release: &release{turn{"p", 0, 1}, models.StepAwaiting}},
			{Token: &tokenTry{turn{"p", 0, 1}, 401}},
			{Due: &due},
		},
		stored: records{
			tasks: []storedTask{
				{task: task{"p", models.Completed}},
				{task: task{"c", models.Completed}, parent: "p", text: "code"},
				{task: task{"q", models.Failed}},
				{task: task{"d", models.Canceled}, parent: "q", text: "code"},
				{task: task{"r", models.Completed}, text: scheduledText},
			},
			messages: []message{{"m1", "p", ""}, {"code", "c", "p"}, {"m2", "q", ""}, {"code", "d", "q"}, {due.messageID(), "r", ""}},
			steps: []step{
				0:  {"p", 2, 1, models.StepClaimed, models.Working, 10},
				1:  {"p", 3, 1, models.StepAwaiting, models.Working, 20},
				2:  {"c", 2, 0, models.StepUpdated, models.InputRequired, 30},
				3:  {"p", 4, 0, models.StepWoken, models.Submitted, 30},
				4:  {"p", 5, 1, models.StepClaimed, models.Working, 40},
				5:  {"c", 3, 0, models.StepFollowedUp, models.Submitted, 45},
				6:  {"p", 6, 1, models.StepAwaiting, models.Working, 50},
				7:  {"p", 7, 0, models.StepFollowedUp, models.Submitted, 55},
				8:  {"p", 8, 1, models.StepClaimed, models.Working, 60},
				9:  {"p", 9, 1, models.StepAwaiting, models.Working, 70},
				10: {"c", 4, 0, models.StepUpdated, models.Completed, 80},
				11: {"p", 10, 0, models.StepWoken, models.Submitted, 80},
				12: {"p", 11, 1, models.StepClaimed, models.Working, 90},
				13: {"p", 12, 1, models.StepUpdated, models.Completed, 95},
				14: {"q", 2, 1, models.StepClaimed, models.Working, 100},
				15: {"q", 4, 1, models.StepReleased, models.Submitted, 110},
				16: {"q", 6, 1, models.StepClaimed, models.Working, later},
				17: {"q", 7, 1, models.StepUpdated, models.Failed, later},
				18: {"d", 2, 0, models.StepCanceled, models.Canceled, later},
			},
			chunks: []chunk{{piece{turn{"p", 0, 1}, 0}, 3, false}, {piece{turn{"q", 0, 1}, 0}, 3, true}},
		},
	}
}

func TestTheCheckerFindsEachBrokenPromiseOfATeam(t *testing.T) {
	// twin adds a second task like the nth, with a message id of its own.
	twin := func(h *history, n int) {
		repeat(&h.stored.tasks, n)
		h.stored.tasks[n].ID = "twin"
		h.stored.messages = append(h.stored.messages, message{"other", "twin", h.stored.tasks[n].parent})
	}
	wantEachFound(t, soundTeamHistory, []doctoring{
		{"doubled child", func(h *history) { twin(h, 1) }},
		{"doubled child", func(h *history) { h.told[1].Child.Task = "other" }},
		{"lost child", func(h *history) { h.stored.tasks[1].parent = "" }},
		{"parent left asleep", func(h *history) { h.stored.steps = h.stored.steps[:3] }},
		{"parent left asleep", func(h *history) { h.stored.steps[3].at++ }},
		{"parent left asleep", func(h *history) { h.stored.steps[7].state = models.Working }},
		{"parent left asleep", func(h *history) { h.stored.steps = h.stored.steps[:11] }},
		{"parent left asleep", func(h *history) { h.stored.steps[11].at++ }},
		{"parent left asleep", func(h *history) { // the child ended just before the release
			slices.Reverse(h.stored.steps[9:11])
			h.stored.steps[9].at = 65
		}},
		{"child left running", func(h *history) { h.stored.steps[18].state = models.Completed }},
		{"token alive", func(h *history) { h.told[3].Token.Status = 200 }},
		{"token alive", func(h *history) { h.stored.tasks[0].hasToken = true }},
		{"doubled run", func(h *history) { twin(h, 4) }},
		{"lost run", func(h *history) { h.told[4].Due.At = h.told[4].Due.At.Add(time.Minute) }},
		{"lost release", func(h *history) { h.told[2].Release.Step = models.StepReleased }},
		{"early claim", func(h *history) { h.stored.steps[16].at-- }},
		{"wrong artifact", func(h *history) { h.stored.chunks[0].discarded = true }},
		{"wrong artifact", func(h *history) { h.stored.chunks[1].discarded = false }},
	})
}

func TestTheCheckerSaysWhatNeverHappened(t *testing.T) {
	if got := check(history{}).unseen(); !slices.Equal(got, situations) {
		t.Errorf("an empty history lacks only %q", got)
	}
	want := []situation{heldMessage, tokenAfterRelease, tokenAfterLapse, tokenAfterEnd}
	if got := check(soundTeamHistory()).unseen(); !slices.Equal(got, want) {
		t.Errorf("the team's history lacks %q, want %q", got, want)
	}
}
