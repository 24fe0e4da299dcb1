package mcptools

import (
	"fmt"

	"parley/models"
	"parley/models/hub"
)

// This file has the hub's own words in results. A text is the hub's guidance and then the result, fenced.
// Guidance is outside the fences, so it contains only the hub's own words, handles and ids.

// result is what a tool answers with.
type result interface{ next() string }

// guidance tells a model what happened and what to do next. It is in the structured
// result too, since some clients show a model nothing else.
type guidance struct {
	Next string `json:"next"`
}

func (g guidance) next() string { return g.Next }

func say(format string, args ...any) guidance { return guidance{fmt.Sprintf(format, args...)} }

// howToReadOn returns the call that reads a result's record again, or else what to do when some of it is cut.
func howToReadOn(r result) (call, elsewhere string) {
	const readTask = "Read the whole task with get_a2a_task."
	switch r := r.(type) {
	case taskResult:
		return "call get_a2a_task for taskId " + r.Task.ID + r.historyArgument(), ""
	case claimResult:
		if r.Claimed != nil {
			return "call get_a2a_task for taskId " + r.Task.ID, ""
		}
	case approvalResult:
		return "call get_approval for approvalId " + r.Approval.ID, ""
	case identityResult:
		return "call update_a2a_identity with no setting and", ""
	case meResult, cardResult, agentsResult, tasksResult:
		return "repeat the call", ""
	case updateResult:
		return "", readTask
	case heldResult:
		return "", "Read it with get_approval for approvalId " + r.Approval.ID + "."
	case dryRunResult:
		return "", "The write itself would not be cut."
	case errorResult:
		if r.Error.Code == models.MessageUnseen {
			return "", readTask
		}
	}
	return "", "There is no way to read it from here."
}

func (r taskResult) historyArgument() string {
	if r.historyLength == nil {
		return ""
	}
	return fmt.Sprintf(" and historyLength %d", *r.historyLength)
}

var (
	afterCard     = say("To use one of these skills, pass its id as metadata.skillId to send_a2a_message.")
	afterSettings = say("These are the identity's settings now.")
)

func afterRefusal(r refusal) guidance {
	switch {
	case r.Code == models.Forbidden && r.Approval != nil:
		return say("%s: this write was held and not approved; error.detail says why. Tell your user, and do not try it another way.", r.Code)
	case r.RetryAfterSeconds > 0:
		return say("%s: see error.detail. %s The time to wait is %d s.", r.Code, r.Advice, r.RetryAfterSeconds)
	}
	return say("%s: see error.detail. %s", r.Code, r.Advice)
}

func afterMe(self *hub.Me) guidance {
	g := say("This key owns several identities: pass the one that acts as callerHandle.")
	switch len(self.Identities) {
	case 0:
		g = say("This key owns no identity, so it can only look agents up.")
	case 1:
		g = say("You act as %s.", self.Identities[0].Handle)
	}
	if self.Supervised {
		g.Next += " Your writes wait for a person's approval."
	}
	return g
}

func afterPage(items int, nextPageToken string) guidance {
	switch {
	case nextPageToken != "":
		return say("Found %d, and there are more: repeat the call with nextPageToken as pageToken.", items)
	case items == 0:
		return say("Nothing matches.")
	}
	return say("Found %d, and there are no more.", items)
}

// afterTask is the guidance for self, who is the requester or the worker of the task.
func afterTask(task *models.TaskView, self string) guidance {
	return say("Task %s is %s. %s", task.ID, task.Status.State, nextStep(task, self))
}

// afterDelegating is the guidance for the holder of a task token, about a child that has neither ended nor asks anything.
func afterDelegating(task *models.TaskView) guidance {
	return say("Task %s is %s. Do not send it again. If you were told that you are woken with its result, end your turn; "+
		"otherwise wait for it with get_a2a_task and waitSeconds.", task.ID, task.Status.State)
}

func nextStep(task *models.TaskView, self string) string {
	requester := self == task.Metadata.Requester
	switch waitingFor := task.Metadata.WaitingFor; {
	case task.Status.State.Final():
		return "That is final."
	case waitingFor == models.PartyApproval && task.Metadata.ApprovalURL == "":
		return "Its worker waits for a person's approval. Do not send it again: wait for it with get_a2a_task and waitSeconds."
	case waitingFor == models.PartyApproval:
		return "It is held until a person decides at " + task.Metadata.ApprovalURL +
			" . Tell your user. Later, repeat the same call to learn the outcome; do not reword it or use a new id."
	case waitingFor == models.PartyRequester && requester && task.Question() != nil:
		return "Read the question in the status message, and answer with send_a2a_message, this taskId and a new messageId. " +
			"Give one data part, or a text, that fits the JSON Schema in that message's metadata, under " + models.AnswerSchemaKey + "."
	case waitingFor == models.PartyRequester && requester:
		return "Read the question in the status message, and answer with send_a2a_message, this taskId and a new messageId."
	case waitingFor == models.PartyRequester:
		return "The requester's answer will put it back in your mailbox: wait for it with claim_a2a_task."
	case requester:
		return "Do not send it again: wait for it with get_a2a_task and waitSeconds."
	case waitingFor == models.PartyChildren || task.Metadata.NotBefore != 0:
		return "It is not ready for you yet, and standing says why: wait for it with claim_a2a_task."
	case task.Status.State == models.Submitted:
		return "It is in your mailbox: take it with claim_a2a_task."
	}
	return "Report on it with update_a2a_task."
}

func afterClaim(claimed *hub.Claimed) guidance {
	if claimed == nil {
		return say("No task is waiting. To wait for one, claim again with waitSeconds.")
	}
	return say("Task %s is yours. It is from %s. %s", claimed.Task.ID, models.RequesterOf(claimed.Task), leaseAdvice(claimed.Lease))
}

func leaseAdvice(lease models.Lease) string {
	return "Call update_a2a_task with leaseId " + lease.ID + " before the lease expires: TASK_STATE_WORKING renews it, and any other state ends it."
}

func afterUpdate(updated *hub.Updated) guidance {
	task := updated.Task
	g := afterTask(task, "")
	if updated.Lease != nil {
		g = say("Task %s is %s, and still yours. %s", task.ID, task.Status.State, leaseAdvice(*updated.Lease))
	}
	if len(updated.Messages) > 0 {
		g.Next += " The requester wrote while you worked: read messages now, for they come only once."
	}
	return g
}

func afterHold(a *models.Approval, chosenKey string) guidance {
	again := "repeat the same call"
	if chosenKey != "" {
		again += " with idempotencyKey " + chosenKey
	}
	return say("%s: this %s has not taken effect. It is held until %s approves it at %s . Tell your user. Later, %s to learn the outcome; do not reword it.",
		models.ApprovalRequired, a.Write.Noun(), a.Decider(), a.URL, again)
}

func afterApproval(a *models.Approval) guidance {
	switch {
	case a.Status == models.Pending:
		g := say("This %s waits until %s decides at %s . Tell your user, and wait with get_approval and waitSeconds; do not act or ask again.", a.Write.Noun(), a.Decider(), a.URL)
		if a.Write == models.WriteAction && a.LeaseID != "" {
			g.Next += " Meanwhile keep renewing your lease with update_a2a_task, or the approval is void."
		}
		return g
	case a.Status != models.Approved:
		return say("This %s was not approved: see approval.status and approval.reason. Do not carry it out, or try it another way.", a.Write.Noun())
	case a.Write == models.WriteAction:
		return say("This action is approved. Carry it out once, with exactly approval.input.")
	}
	return say("This %s is approved.", a.Write.Noun())
}

func afterDryRun(r *hub.Rehearsal) guidance {
	g := say("This was a dry run, and nothing changed.")
	switch {
	case r.Target == "":
		return say("%s No task is waiting.", g.Next)
	case r.Repeat:
		return say("%s The hub already has this message, in task %s; sending it again only returns that task.", g.Next, r.TaskID)
	case r.Held:
		g.Next += " The write would be held until " + r.Decider + " approves it."
	}
	return say("%s Show your user what it would do. If they agree, repeat the call without dryRun.", g.Next)
}
