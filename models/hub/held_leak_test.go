package hub_test

import (
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestHeldContentIsNeverPushed(t *testing.T) {
	for name, end := range map[string]func(*watched, *models.TaskView){
		"withdrawn": func(w *watched, task *models.TaskView) { w.MustCancel(w.heldAlice, task.ID) },
		"denied": func(w *watched, task *models.TaskView) {
			w.decide(w.aliceBoss, models.Decision{ApprovalID: task.Record.ApprovalID}, models.Denied)
		},
	} {
		t.Run(name, func(t *testing.T) {
			w := newWatched(t)
			w.Configure("bob", models.SettingsPatch{PushNotifications: new(true)})
			request := hubtest.To("bob", hubtest.Text("unapproved words"))
			request.Push = &models.PushConfig{URL: "https://receiver.example/", Dialect: models.DialectLegacy}
			sent, err := w.Send(t.Context(), w.heldAlice, request)
			ok(t, err)
			end(w, sent.Task)
			pushes := w.due(models.DeliverPush)
			equal(t, "pushes", len(pushes), 1)
			task, err := w.PushedTask(t.Context(), pushes[0])
			ok(t, err)
			equal(t, "the push says that the task has ended", task.Status.State.Final(), true)
			equal(t, "the push has the message", strings.Contains(wire(t, task), "unapproved"), false)
		})
	}
}

func TestAnApprovalKeepsAKeylessParentsIDFromTheRecipientsPeople(t *testing.T) {
	w := newWatched(t)
	w.Configure("bob", models.SettingsPatch{AdmissionMode: new(models.AdmitPublic)})
	w.AddIdentity("carol", models.SettingsPatch{InboundApproval: new(true)})
	viewer := w.AddAccount("carol-viewer@example.com", models.Viewer, "carol")
	root := w.MustSend(hubtest.Visitor(), "bob", hubtest.Text("private"))
	child := w.MustSend(w.bob, "carol", serving(root.ID))
	hubtest.Refused(t, refusal(w.Task(t.Context(), viewer, hub.TaskRequest{ID: root.ID})), models.NotFound)

	a, err := w.Approval(t.Context(), viewer, child.Record.ApprovalID, 0)
	ok(t, err)
	if shown := string(a.Action.Send.Message.Metadata); strings.Contains(shown, root.ID) {
		t.Fatalf("carol's viewer is shown %s, and with no key that id reads %q", shown, texts(w.MustGet(hubtest.Visitor(), root.ID).History))
	}
}
