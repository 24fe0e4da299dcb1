package released_test

import (
	"maps"
	"net/http"
	"net/http/httptest"
	"slices"
	"strings"
	"testing"
	"time"

	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

func TestRequestsToTheReleaseAreKnownWhenRepeated(t *testing.T) {
	t.Parallel()
	h := openDump(t)
	for name, request := range requests {
		before := h.rowCounts()
		wantAnswer(t, "repeat "+name, request(h))
		if after := h.rowCounts(); !maps.Equal(before, after) {
			t.Errorf("repeating %s changed the numbers of rows\nfrom %v\n  to %v", name, before, after)
		}
	}
}

// cases has what is done with the release's data, each on a copy of its own.
func cases() map[string]func(*oldHub) any {
	all := map[string]func(*oldHub) any{
		"records": (*oldHub).records, "tokens": (*oldHub).tokens, "deliveries": (*oldHub).deliveries, "drafts": (*oldHub).drafts,
	}
	for _, name := range []string{
		"bySender", "byRecipient", "byBoth", "halfway", "notIndexed", "stranger", "unverified", "delegated", "signed",
		"followUp", "mailReply", "heldUpdate", "cancel", "cancelTree", "heldSettings", "heldSettingsOnce",
	} {
		all["approve "+name] = func(h *oldHub) any { return h.decide(name, true) }
	}
	for _, name := range []string{"byRecipient", "followUp"} {
		all["deny "+name] = func(h *oldHub) any { return h.decide(name, false) }
	}
	return all
}

func TestWorkStoredByTheReleaseGoesOn(t *testing.T) {
	t.Parallel()
	for name, run := range cases() {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			wantAnswer(t, name, run(openDump(t)))
		})
	}
}

func (h *oldHub) task(actor models.Actor, id string) any {
	return answer(h.Task(h.ctx, actor, hub.TaskRequest{ID: id, Content: models.WholeTask(nil)}))
}

func (h *oldHub) list(actor models.Actor, q models.TaskQuery) (ids []string) {
	list := h.MustList(actor, q)
	for list.Behind {
		list = h.MustList(actor, q)
	}
	for _, task := range list.Items {
		ids = append(ids, task.ID)
	}
	return ids
}

// decide decides each approval that a request waits for, in turn. It reports what
// people and the worker see before and after, and what a repeat of the request is then told.
func (h *oldHub) decide(name string, approve bool) any {
	first := must(h.Approval(h.ctx, h.admin, h.IDs[name+" approval"], 0))
	handle := first.Worker()
	if first.TaskID == "" {
		handle = first.Target
	}
	worker := h.key(handle)
	look := func() object {
		if first.TaskID == "" {
			return object{"identity": must(h.Identity(h.ctx, h.admin, handle))}
		}
		return object{
			"task": h.task(h.admin, first.TaskID), "workerSees": h.list(worker, models.TaskQuery{Search: first.TaskID}),
			"found": h.list(h.admin, models.TaskQuery{Search: name}), "workerFinds": h.list(worker, models.TaskQuery{Search: name}),
			"foundByMessageId": h.list(h.admin, models.TaskQuery{MessageID: "id-" + name}),
		}
	}
	report := object{"before": look()}
	var decisions []object
	for id := first.ID; id != ""; {
		shown := must(h.Approval(h.ctx, h.admin, id, 0))
		decided := must(h.Decide(h.ctx, h.admin, models.Decision{ApprovalID: id, Approve: approve}))
		decisions = append(decisions, object{"action": shown.Action, "hold": decided.Hold, "write": decided.Write, "status": decided.Status})
		id = decided.NextID
	}
	report["decisions"], report["after"], report["repeat"] = decisions, look(), requests[name](h)
	if name == "cancelTree" {
		report["child"] = h.task(h.admin, h.IDs["child"])
	}
	for {
		claimed := must(h.Claim(h.ctx, worker, hub.ClaimInput{}))
		if claimed == nil {
			return report
		}
		if claimed.Task.ID == first.TaskID {
			report["delivered"] = claimed.Task.History
		}
	}
}

// drafts confirms a draft of each kind of action, and one that was confirmed before.
func (h *oldHub) drafts() any {
	report := object{}
	for _, name := range []string{"confirmed", "send", "update", "cancel", "settings"} {
		draft := must(h.Confirm(h.ctx, h.admin, h.IDs[name+" draft"]))
		result := object{"draft": fields(draft)}
		if draft.TaskID != "" {
			result["task"] = h.task(h.admin, draft.TaskID)
		} else {
			result["identity"] = must(h.Identity(h.ctx, h.admin, draft.Action.Settings.Handle))
		}
		report[name] = result
	}
	report["replaced"] = answer(h.Confirm(h.ctx, h.admin, h.IDs["replaced draft"]))
	return report
}

// deliveries reports what the queue would send to each destination.
func (h *oldHub) deliveries() any {
	report := object{}
	for _, batch := range must(h.ClaimDeliveries(h.ctx, 100)) {
		var bodies []any
		for _, delivery := range batch.Deliveries {
			switch push := batch.Target.Push; {
			case batch.Kind == models.DeliverMail:
				bodies = append(bodies, h.letter(delivery))
			case push != nil && push.Dialect == models.DialectLegacy:
				task := must(h.PushedTask(h.ctx, delivery))
				record := fields(task.Record)
				// The release queued a zero time as the epoch, and read that back as one microsecond.
				maps.DeleteFunc(record, func(_ string, value any) bool { return value == models.Time(1) })
				bodies = append(bodies, object{"task": task, "record": record})
			default:
				bodies = append(bodies, models.JSON(delivery.Body))
			}
		}
		report[batch.Destination] = object{"target": fields(batch.Target), "bodies": bodies}
		check(h.FinishDeliveries(h.ctx, batch, make([]models.Attempt, len(bodies))))
	}
	// The last notice records which approvals the admin was told of. Only one is newer, so without it no notice is due.
	must(h.Decide(h.ctx, h.admin, models.Decision{ApprovalID: h.IDs["notIndexed approval"]}))
	h.Clock = h.Clock.Add(15 * time.Minute)
	h.Advance(0)
	report["mailsAgain"] = slices.ContainsFunc(must(h.ClaimDeliveries(h.ctx, 100)), func(b *hub.Batch) bool { return b.Kind == models.DeliverMail })
	return report
}

// letter reports a mail without the hub's own sentences.
func (h *oldHub) letter(delivery *models.Delivery) object {
	letter := must(h.Letter(h.ctx, delivery))
	if letter == nil {
		return nil
	}
	report := fields(letter)
	delete(report, "Text")
	delete(report, "Subject")
	var says []string
	for _, text := range []string{"which one?", "result of", "not today", "/approvals", "/invite?token="} {
		if strings.Contains(letter.Text, text) {
			says = append(says, text)
		}
	}
	report["says"] = says
	return report
}

// tokens uses each kind of token that the release gave out.
func (h *oldHub) tokens() any {
	alice, browser := h.key("alice"), httptest.NewRequest("GET", "/account", nil)
	browser.AddCookie(&http.Cookie{Name: "parley_session", Value: h.Secrets["cookie"]})
	page := serve(h.Fixture, browser)
	withNonce := func(id string) any {
		stamped := alice
		stamped.Stamp = &models.Stamp{ID: id, Recipient: "bob", Nonce: "nonce", Timestamp: sentAt}
		return answer("accepted", h.CheckStamp(h.ctx, stamped, models.PermSend))
	}
	holder := must(h.TicketHolder(h.ctx, h.Secrets["ticket"]))
	return object{
		"signedIn":   page.Code == http.StatusOK && strings.Contains(page.Body.String(), "viewer@example.com"),
		"invited":    must(h.Invited(h.ctx, h.Secrets["invitation"])).Email,
		"ticket":     []string{holder.ID(), holder.As},
		"bookmark":   must(h.Bookmark(h.ctx, alice, "client")),
		"otherNonce": withNonce("other"),
		"sameNonce":  withNonce("first"),
		"secondPage": h.list(alice, models.TaskQuery{Paging: models.Paging{PageSize: 2, PageToken: h.IDs["page"]}}),
	}
}

// records reads each kind of record. A column that no longer fills its field gives no error, only a zero.
func (h *oldHub) records() any {
	alice := h.key("alice")
	approval := func(name string) object { return fields(must(h.Approval(h.ctx, h.admin, h.IDs[name+" approval"], 0))) }
	return object{
		"identity":  fields(must(h.Identity(h.ctx, h.admin, "full"))),
		"key":       fields(must(h.Key(h.ctx, h.admin, h.IDs["key"]))),
		"accounts":  each(must(h.Accounts(h.ctx, h.admin))),
		"cardKeys":  each(must(h.CardKeys(h.ctx))),
		"rules":     each(must(h.Rules(h.ctx, h.admin))),
		"approvals": []object{approval("signed"), approval("heldUpdate"), approval("deniedReply"), approval("halfway first")},
		"webhook":   fields(must(h.Webhook(h.ctx, alice, h.IDs["webhook"]))),
		"delivered": each(must(h.WebhookDeliveries(h.ctx, alice, h.IDs["webhook"], models.Paging{})).Items),
		"push":      fields(must(h.Push(h.ctx, alice, hub.PushRef{Worker: "bob", TaskID: h.IDs["busy"], ID: "new"}))),
		"timeline":  each(must(h.Timeline(h.ctx, h.admin, h.IDs["plain"]))),
		"events":    each(must(h.Events(h.ctx, alice, hub.EventsRequest{})).Events),
		"audit":     each(must(h.Audit(h.ctx, h.admin, models.AuditQuery{})).Items),
		"counts":    must(h.StateCounts(h.ctx, h.admin)),
		"keyless":   h.task(hubtest.Visitor(), h.IDs["keyless"]),
		// These were held, and were decided before the dump.
		"found": [][]string{h.list(alice, models.TaskQuery{Search: "approved"}), h.list(alice, models.TaskQuery{Search: "denied"})},
	}
}

func each[T any](records []T) (all []object) {
	for _, record := range records {
		all = append(all, fields(record))
	}
	return all
}
