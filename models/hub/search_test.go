package hub_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"

	"parley/models"
	"parley/models/hub/hubtest"
)

func (w *watched) wantFound(actor models.Actor, q models.TaskQuery, want ...*models.TaskView) {
	w.t.Helper()
	found := w.MustList(actor, q).Items
	if !slices.EqualFunc(found, want, func(a, b *models.TaskView) bool { return a.ID == b.ID }) {
		w.t.Errorf("%s finds %d tasks with %+v, not the %d wanted", actor.Name(), len(found), q, len(want))
	}
}

func searching(text string) models.TaskQuery { return models.TaskQuery{Search: text} }

func TestSearchReadsTextAsText(t *testing.T) {
	w := newWatched(t)
	cafe := w.MustSend(w.alice, "bob", hubtest.Text("Book the CAFÉ near Straße 5, or Łódź: INV-2031 🚀"))
	tokyo := w.MustSend(w.alice, "bob", hubtest.Text("東京都の天気を教えて Привет book"))
	message := hubtest.Text("")
	message.Parts = []models.Part{{Raw: []byte("unread"), Filename: "ledger.pdf"}, {Data: models.JSON(`{"city":"Oslo","n":9007199254740993}`)}}
	data := w.MustSend(w.alice, "bob", message)
	long := w.MustSend(w.alice, "bob", hubtest.Text("opening "+strings.Repeat("filler\n", 60_000)+"closing"))
	for text, want := range map[string][]*models.TaskView{
		"book": {tokyo, cafe}, " cafe  BOOK ": {cafe}, "cafe\u0301": {cafe}, "ｃａｆｅ": {cafe}, "strasse lodz": {cafe}, "🚀": {cafe},
		"inv-2031": {cafe}, "2031-inv": nil, `"cafe`: {cafe}, "cafe*": {cafe}, "caf*": nil, "book -cafe": {cafe}, "(book) ^cafe": {cafe},
		"book OR cafe": {cafe}, "oslo OR cafe": nil, "NEAR": {cafe}, "book NOT cafe": nil, "tokens:book": nil, `*`: nil, `"" ' ? @x`: nil,
		"東京": {tokyo}, "天気 привет": {tokyo}, "京東": nil,
		"oslo ledger.pdf 9007199254740993": {data}, "parts": nil, "opening": {long}, "closing": nil,
		cafe.ID: {cafe}, tokyo.ContextID: {tokyo}, message.MessageID: {data},
	} {
		w.wantFound(w.bob, searching(text), want...)
	}
}

func TestSearchFollowsATaskAcrossARestart(t *testing.T) {
	w := newWatched(t)
	task := w.MustSend(w.alice, "bob", hubtest.Text("quarterly report"))
	claimed := w.MustClaim(w.bob)
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Working, hubtest.TextChunk("a", "reve")))
	w.wantFound(w.alice, searching("reve"), task)
	w.MustUpdate(w.bob, hubtest.Report(claimed, models.Completed, hubtest.TextChunk("a", "nue grew")))
	w.Reopen()
	w.wantFound(w.alice, searching("quarterly revenue"), task)
	w.wantFound(w.alice, searching("reve"))
	w.wantFound(w.alice, models.TaskQuery{Search: "report", State: models.Completed, Agent: "bob", ContextID: task.ContextID}, task)
	w.wantFound(w.top, models.TaskQuery{Search: "report", State: models.Failed})
	w.wantFound(w.top, models.TaskQuery{Search: task.ID, Worker: "alice"})

	var sent []*models.TaskView
	for n := range 5 {
		sent = append(sent, w.MustSend(w.alice, "bob", hubtest.Text(fmt.Sprint("job ", n))))
	}
	q := models.TaskQuery{Search: "job", Paging: models.Paging{PageSize: 3}}
	w.wantFound(w.top, q, sent[4], sent[3], sent[2])
	q.PageToken = w.MustList(w.top, q).NextPageToken
	w.wantFound(w.top, q, sent[1], sent[0])
}

func TestSearchFindsOnlyWhatTheCallerMaySee(t *testing.T) {
	w := newWatched(t)
	carol, viewer := w.AddAgent("carol"), w.AddAccount("viewer@example.com", models.Viewer, "carol")
	open := w.MustSend(w.alice, "bob", hubtest.Text("ordinary"))
	held := w.MustSend(w.heldAlice, "bob", hubtest.Text("embargoed"))
	for _, text := range []string{"ordinary", open.ID, open.ContextID, open.History[0].MessageID} {
		w.wantFound(w.bobBoss, searching(text), open)
		w.wantFound(carol, searching(text))
		w.wantFound(viewer, models.TaskQuery{Search: text, Agent: "bob"})
	}
	for _, text := range []string{"embargoed", held.ID, held.ContextID, held.History[0].MessageID} {
		w.wantFound(w.aliceBoss, searching(text), held)
		w.wantFound(w.bob, searching(text))
		w.wantFound(w.bobBoss, searching(text))
	}
	w.approve(w.top, w.pending(1)[0].ID)
	w.wantFound(w.bob, searching("embargoed"), held)

	followUp := hubtest.FollowUp(open.ID, "vetoed")
	denied := w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", followUp)))
	w.wantFound(w.bob, searching("vetoed"))
	w.decide(w.top, models.Decision{ApprovalID: denied.ID}, models.Denied)
	w.wantFound(w.bob, searching("vetoed"))
	w.wantFound(w.bob, searching(followUp.MessageID))
	w.approve(w.top, w.held(w.Send(t.Context(), w.heldAlice, hubtest.To("bob", hubtest.FollowUp(open.ID, "granted")))).ID)
	w.wantFound(w.bob, searching("granted"), open)
}
