package hub_test

import (
	"fmt"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub/hubtest"
)

// askMany has an agent ask to use a tool so many times, and returns the approvals' ids.
func (w *watched) askMany(agent models.Actor, tool string, times int) (ids []string) {
	w.t.Helper()
	for n := range times {
		a, err := w.Ask(w.t.Context(), agent, models.ToolCall{Tool: tool, Input: models.JSON(fmt.Sprintf(`{"command":"step %d"}`, n))})
		if err != nil {
			w.t.Fatal(err)
		}
		ids = append(ids, a.ID)
	}
	return ids
}

func (w *watched) summarize(person models.Actor, q models.ApprovalQuery) models.ApprovalSummary {
	w.t.Helper()
	summary, err := w.SummarizeApprovals(w.t.Context(), person, q)
	if err != nil {
		w.t.Fatal(err)
	}
	return summary
}

func (w *watched) denyMany(person models.Actor, d models.Denial, denied, skipped int) {
	w.t.Helper()
	if count, err := w.DenyMany(w.t.Context(), person, d); err != nil || count != (models.DenialCount{Denied: denied, Skipped: skipped}) {
		w.t.Fatalf("got %+v, %v; want %d denied and %d skipped", count, err, denied, skipped)
	}
}

func TestTheInboxFiltersAndCountsGroupsAcrossPages(t *testing.T) {
	w := newWatched(t)
	w.askMany(w.bob, "edit", 2)
	w.askMany(w.bob, "shell", 7)
	w.askMany(w.alice, "shell", 3)
	w.MustSend(w.heldAlice, "bob", hubtest.Text("hello"))

	var got []string
	for _, group := range w.summarize(w.top, models.ApprovalQuery{Paging: models.Paging{PageSize: 2}}).Groups {
		got = append(got, fmt.Sprint(group.Sender, ">", group.Target, " ", group.Kind, " ", group.Tool, " ", group.Count))
		page, err := w.Approvals(t.Context(), w.top, models.ApprovalQuery{Pending: true, ApprovalFilter: group.ApprovalFilter})
		if err != nil || len(page.Items) != group.Count {
			t.Errorf("the filter of %+v finds %d, %v", group, len(page.Items), err)
		}
	}
	if want := []string{"bob> action shell 7", "alice> action shell 3", "bob> action edit 2", "alice>bob send  1"}; !slices.Equal(got, want) {
		t.Errorf("the groups are %q, want %q", got, want)
	}
	for filter, want := range map[models.ApprovalFilter]int{{}: 13, {Sender: "alice"}: 4, {Tool: "shell"}: 10, {Kind: models.WriteSend}: 1, {Tool: "%"}: 0} {
		if w.summarize(w.top, models.ApprovalQuery{ApprovalFilter: filter}).Count != want {
			t.Errorf("%+v does not count %d", filter, want)
		}
	}
	if n := w.summarize(w.aliceBoss, models.ApprovalQuery{ApprovalFilter: models.ApprovalFilter{Tool: "shell"}}).Count; n != 3 {
		t.Errorf("a supervisor of alice counts %d, want only her 3", n)
	}
	for filter, pointer := range map[models.ApprovalFilter]string{{Sender: "a b"}: "/agent", {Kind: "x"}: "/kind", {Tool: "\x00"}: "/tool", {DecidedBy: "x"}: "/decidedBy"} {
		_, err := w.Approvals(t.Context(), w.top, models.ApprovalQuery{ApprovalFilter: filter})
		hubtest.Refused(t, err, models.InvalidInput, pointer)
	}
}

func TestSelectedApprovalsAreDeniedAsEachWouldBe(t *testing.T) {
	w := newWatched(t)
	task := w.MustSend(w.heldAlice, "bob", hubtest.Text("hello"))
	held := w.pending(1)[0].ID
	own, others := w.askMany(w.alice, "shell", 31), w.askMany(w.bob, "shell", 1)
	w.approve(w.top, own[0])
	denial := models.Denial{IDs: slices.Concat(own[:30], others, []string{held, held, "apr_unknown", "\x00"}), Reason: " not today\n"}

	person := hubtest.Idempotent(w.aliceBoss, "form")
	w.denyMany(person, denial, 30, 4)
	w.denyMany(person, denial, 30, 4)
	w.denyMany(w.aliceBoss, denial, 0, 34)

	if left := w.pending(2); left[0].ID != own[30] || left[1].ID != others[0] || w.status(own[0]).Status != models.Approved {
		t.Errorf("the wrong ones were denied: %+v are left", left)
	}
	if a := w.status(own[29]); a.Status != models.Denied || a.Reason != "not today" || a.DecidedBy != "alice-boss@example.com" {
		t.Errorf("the denied approval is %+v", a)
	}
	if said := w.wantTask(task.ID, models.Rejected, "").Status.Message; models.TextOf(said.Parts, "") != "This message was denied: not today" {
		t.Errorf("the sender was told %+v", said)
	}
	trail, err := w.Audit(t.Context(), w.top, models.AuditQuery{Action: models.AuditApprovalDenied})
	if err != nil || len(trail.Items) != 30 {
		t.Errorf("the audit trail has %d denials, %v", len(trail.Items), err)
	}
}

func TestDenyingAllLeavesWhatCameAfterTheConfirmation(t *testing.T) {
	w := newWatched(t)
	other := w.askMany(w.bob, "edit", 1)
	shown := w.askMany(w.bob, "shell", 60)
	filter := models.ApprovalFilter{Tool: "shell"}
	preview, err := w.PreviewDenial(t.Context(), w.bobBoss, filter, nil)
	ok(t, err)
	later := w.askMany(w.bob, "shell", 1)
	w.approve(w.top, shown[40])

	person, denial := hubtest.Idempotent(w.bobBoss, "form"), models.Denial{IDs: preview.IDs}
	w.denyMany(person, denial, 59, 1)
	w.Reopen()
	w.denyMany(person, denial, 59, 1)
	if left := w.pending(2); left[0].ID != other[0] || left[1].ID != later[0] {
		t.Errorf("%+v are left", left)
	}
}

func TestDenyingAllLeavesWhatAnEditBringsBack(t *testing.T) {
	w := newWatched(t)
	w.Configure("alice", models.SettingsPatch{Approvers: &models.Approvers{Count: 2}})
	held := w.holdSends(3)
	w.decide(w.aliceBoss, models.Decision{ApprovalID: held[0].ID, Approve: true}, models.Pending)
	preview, err := w.PreviewDenial(t.Context(), w.aliceBoss, models.ApprovalFilter{}, nil)
	ok(t, err)
	equal(t, "counted", preview.Summary.Count, 2)

	w.decide(w.top, edited(held[0], "narwhal"), models.Pending)
	w.decide(w.top, models.Decision{ApprovalID: held[1].ID}, models.Denied) // so the count is as it was
	again, err := w.PreviewDenial(t.Context(), w.aliceBoss, models.ApprovalFilter{}, preview.IDs)
	ok(t, err)
	equal(t, "counted again", again.IDs, []string{held[2].ID})
	w.denyMany(w.aliceBoss, models.Denial{IDs: preview.IDs}, 1, 1)
	equal(t, "left", w.pending(1)[0].ID, held[0].ID)
}

func TestAnOverdueApprovalExpiresInsteadOfBeingDenied(t *testing.T) {
	w := newWatched(t)
	a, err := w.Ask(t.Context(), w.bob, models.ToolCall{Tool: "shell", Input: models.JSON(`{}`), ExpiresInSeconds: 1})
	if err != nil {
		t.Fatal(err)
	}
	w.Skip(2 * time.Second)
	w.denyMany(w.top, models.Denial{IDs: []string{a.ID}}, 0, 1)
	if status := w.status(a.ID).Status; status != models.Expired {
		t.Errorf("it is %s", status)
	}
}

func TestABadDenialOfManyChangesNothing(t *testing.T) {
	w := newWatched(t)
	ids := w.askMany(w.bob, "shell", 2)
	tooMany := slices.Clone(ids)
	for n := range models.MaxDenial {
		tooMany = append(tooMany, fmt.Sprint("apr_", n))
	}
	for _, among := range [][]string{tooMany, {"\x00"}} {
		hubtest.Refused(t, refusal(w.PreviewDenial(t.Context(), w.top, models.ApprovalFilter{}, among)), models.InvalidInput, "/ids")
	}
	for _, c := range []struct {
		who    models.Actor
		denial models.Denial
		code   models.Code
	}{
		{w.top, models.Denial{}, models.InvalidInput},
		{w.top, models.Denial{IDs: tooMany}, models.InvalidInput},
		{w.top, models.Denial{IDs: ids, Reason: strings.Repeat("x", 2001)}, models.InvalidInput},
		{w.AddAccount("viewer@example.com", models.Viewer, "bob"), models.Denial{IDs: ids}, models.Forbidden},
		{w.bob, models.Denial{IDs: ids}, models.Unauthenticated},
	} {
		_, err := w.DenyMany(t.Context(), c.who, c.denial)
		hubtest.Refused(t, err, c.code)
	}
	w.pending(2)
}
