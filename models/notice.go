package models

import (
	"cmp"
	"fmt"
	"maps"
	"slices"
	"strings"
)

const (
	// noticeHandles and NoticeQuotes keep a notice within the 2,000 characters of Discord and the 4,096 bytes of ntfy.
	noticeHandles = 8
	// NoticeQuotes is how many of the things that wait a notice quotes.
	NoticeQuotes = 3
)

// Notice is a short text for people, before it is encoded for mail, ntfy or Slack.
type Notice struct {
	// Title has only the hub's own words, in ASCII, so it may be a header.
	Title string
	// Lines have the hub's words and handles. All other text in them has passed inert.
	Lines []string
	// Path is the page that it links to. URL is that page's public address.
	Path, URL string
	// Urgent marks a reminder.
	Urgent bool
}

// Body is the notice after its title, as plain text.
func (n *Notice) Body() string { return strings.Join(append(slices.Clone(n.Lines), n.URL), "\n") }

// TrialNotice is the notice that a person sends to try their choice.
func TrialNotice() *Notice {
	return &Notice{Title: "Your notices from Parley work", Lines: []string{"You will be told here when something waits for you."}, Path: "/account/notices"}
}

// NoticeOf counts all that waits for a person, by identity. With approvals that expire soon, it is a reminder of those.
func NoticeOf(own, expiring []*Waiter, now Time) *Notice {
	approvals := slices.DeleteFunc(slices.Clone(own), (*Waiter).IsTask)
	tasks := slices.DeleteFunc(slices.Clone(own), func(w *Waiter) bool { return !w.IsTask() })
	var kinds []string
	if len(approvals) > 0 {
		kinds = append(kinds, numbered(len(approvals), "approval", "approvals"))
	}
	if len(tasks) > 0 {
		kinds = append(kinds, numbered(len(tasks), "task", "tasks"))
	}
	n := &Notice{Title: strings.Join(kinds, " and ") + " wait for you", Path: pathOf(own)}
	if len(own) == 1 {
		n.Title = kinds[0] + " waits for you"
	}
	if len(expiring) > 0 {
		first := slices.MinFunc(expiring, func(a, b *Waiter) int { return cmp.Compare(a.ExpiresAt, b.ExpiresAt) })
		left := numbered(int(first.ExpiresAt.Sub(now).Minutes())+1, "minute", "minutes")
		n.Lines = []string{"Less than " + left + " left. In all, " + n.Title + "."}
		n.Title, n.Path, n.Urgent = numbered(len(expiring), "approval expires", "approvals expire")+" soon", pathOf(expiring), true
	}
	n.countByHandle("Approvals for ", approvals)
	n.countByHandle("Tasks for ", tasks)
	return n
}

// pathOf is the page of a single waiter, or else the one that lists them all.
func pathOf(waiters []*Waiter) string {
	switch tasks := slices.ContainsFunc(waiters, (*Waiter).IsTask); {
	case tasks && len(waiters) == 1:
		return "/tasks/" + waiters[0].ID
	case tasks:
		return "/"
	case len(waiters) == 1:
		return "/approvals/" + waiters[0].ID
	}
	return "/approvals"
}

// handle is the identity that the person answers for. It is "" for a change to the rules of a sender that is none, such as a mail address.
func (w *Waiter) handle() string {
	if side := cmp.Or(w.Supervised(), w.Target); IsHandle(side) {
		return side
	}
	return ""
}

func (n *Notice) countByHandle(opening string, waiters []*Waiter) {
	counts := map[string]int{}
	for _, w := range waiters {
		counts[cmp.Or(w.handle(), "the hub")]++
	}
	var parts []string
	for _, handle := range slices.Sorted(maps.Keys(counts)) {
		if len(parts) == noticeHandles {
			parts = append(parts, "and "+numbered(len(counts)-noticeHandles, "other identity", "other identities"))
			break
		}
		parts = append(parts, fmt.Sprintf("%s: %d", handle, counts[handle]))
	}
	if len(parts) > 0 {
		n.Lines = append(n.Lines, opening+strings.Join(parts, ", "))
	}
}

// Quote adds the start of what a waiter says.
func (n *Notice) Quote(w *Waiter, preview string) {
	noun := "task"
	if !w.IsTask() {
		noun = w.Write.Noun()
	}
	n.Lines = append(n.Lines, fmt.Sprintf("%s, %s: “%s”", cmp.Or(w.handle(), "the hub"), noun, inert(preview)))
}

func numbered(n int, one, many string) string {
	if n == 1 {
		return "1 " + one
	}
	return fmt.Sprintf("%d %s", n, many)
}

// Notice says in words what the event is about. Like the event, it has no content.
func (e *Event) Notice() *Notice {
	d := e.Data
	n := &Notice{Title: string(e.Type), Path: "/tasks/" + d.TaskID}
	switch e.Type {
	case EventTaskCreated:
		n.Title = "New task"
	case EventTaskMessage:
		n.Title = "New message in a task"
	case EventTaskCanceled:
		n.Title = "A task was cancelled"
	case EventTaskRequeued:
		n.Title = "A task is back in the mailbox"
	case EventSentTaskUpdated:
		n.Title = "A task was updated"
	case EventApprovalRequested:
		n.Title = "An approval waits"
	case EventApprovalDecided:
		n.Title = "An approval has ended: " + string(d.Status)
	case EventIdentityUpdated:
		n.Title, n.Path = "An identity was changed", "/agents/"+d.Handle
	case EventResyncRequired: // never posted
	}
	if d.ApprovalID != "" {
		n.Path = "/approvals/" + d.ApprovalID
	}
	if d.TaskID != "" { // the requester may be any mail address
		n.Lines = []string{fmt.Sprintf("Task from %s to %s: %s", inert(d.Requester), d.Worker, d.State.Short())}
	} else if d.Handle != "" {
		n.Lines = []string{"Identity: " + d.Handle}
	}
	return n
}
