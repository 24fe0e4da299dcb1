package views

import (
	"slices"
	"strconv"
	"strings"

	"parley/models"
	"parley/views/ui"
)

// TaskTab is one of the views of a task's page.
type TaskTab string

// The tabs.
const (
	SummaryTab  TaskTab = ""
	TimelineTab TaskTab = "timeline"
	JSONTab     TaskTab = "json"
)

// ParseTaskTab reads the name of a tab.
func ParseTaskTab(name string) (TaskTab, error) {
	tab := TaskTab(strings.ToLower(name))
	if tab == "summary" || tab == SummaryTab {
		return SummaryTab, nil
	}
	if tab != TimelineTab && tab != JSONTab {
		return "", models.Invalid("/view", "must be summary, timeline or json")
	}
	return tab, nil
}

// TaskDetail is a task as its page shows it.
type TaskDetail struct {
	// Tree is the delegation around the task.
	Tree *models.Tree
	// Task has Standing set, and no messages or artifacts.
	Task *models.TaskView
	Tab  TaskTab
	// UpTo, unless 0, is the last revision whose messages or steps are shown.
	UpTo int

	// Each of these is nil when the tab does not show it, or has it already.
	Messages  []models.Message
	Artifacts []models.Artifact
	Steps     *StepRange
	Raw       *models.TaskView
	// ArtifactsCut says that later chunks may be missing, and RawCut that Raw has no content.
	ArtifactsCut, RawCut bool

	// Question is the shape of the answer that the task waits for, for a reader who may reply. NewQuestion says that the page lacks it, or its end.
	Question    *models.Question
	NewQuestion bool

	Approvals []*models.Approval
	// Context is the latest tasks of the same context.
	Context models.Page[*models.TaskView]
	// Turns has the earlier ones only when the page opens.
	Turns models.Turns
	// Work is nil for a reader who is not on the worker's side, and when the page has it already.
	Work *WorkLog

	// What the person has the right to do, while the task takes it.
	MayCancel, MayReply, MayWork, MayResend, MayErase bool
	// Purging says that the task is erased, and that the data file still has its bytes.
	Purging bool
	// ReplyPaused and AnswerPaused say that a pause keeps that side from writing.
	ReplyPaused, AnswerPaused bool
	// WorkerRetired says that the conversation cannot go on.
	WorkerRetired bool
	// MessageID is the id that a reply from this page will have, and the FormID of an answer.
	MessageID string
}

func (d TaskDetail) path(rest string) string { return TaskPath(d.Task.ID) + rest }

func (d TaskDetail) tabs() []ui.Link {
	return []ui.Link{
		{Label: "Summary", Href: d.path(""), Current: d.Tab == SummaryTab},
		{Label: "Timeline", Href: d.path("?view=timeline"), Current: d.Tab == TimelineTab},
		{Label: "JSON", Href: d.path("?view=json"), Current: d.Tab == JSONTab},
	}
}

// closed says why the task takes no reply or answer now, or "".
func (d TaskDetail) closed(paused bool) string {
	switch task := d.Task.Record; {
	case task.State.Final():
		return "The task has finished, so this can no longer be sent."
	case task.Hold != "":
		return "The task is held, so this cannot be sent until it is approved."
	case paused:
		return "The identity is paused, so this cannot be sent until an admin resumes it."
	}
	return ""
}

// answerIsNext reports whether the task waits for an answer that the reader may give by hand.
func (d TaskDetail) answerIsNext() bool {
	return d.MayWork && (d.Task.Record.ByHand || d.Task.Standing != nil && d.Task.Standing.Reason == models.WaitPerson)
}

// asksWithForm reports whether the page shows the form of the task's question.
func (d TaskDetail) asksWithForm() bool { return d.Question != nil && d.closed(d.ReplyPaused) == "" }

func (d TaskDetail) siblings() []*models.TaskView {
	return slices.DeleteFunc(slices.Clone(d.Context.Items), func(task *models.TaskView) bool { return task.ID == d.Task.ID })
}

// shownMessage is a message with as much of its content as fits the budget.
type shownMessage struct {
	speech   ui.Speech
	revision int
	parts    shownParts
	metadata shownText
}

// conversation spends the budget on the latest messages first, and leaves out those that do not fit.
func (d TaskDetail) conversation(budget *textBudget) (shown []shownMessage) {
	for _, message := range slices.Backward(d.Messages) {
		if budget.left < partLength && len(shown) > 0 {
			break
		}
		revision := strconv.Itoa(message.Revision)
		speech := ui.Speech{ID: "message-" + revision, Author: d.Task.Metadata.Worker, Note: "worker", At: message.At.Std()}
		if message.Role == models.RoleUser {
			speech.Author, speech.Note, speech.Tinted = d.Task.Metadata.Requester, "requester", true
		}
		if mail := message.MailInfo(); mail != nil {
			speech.Author, speech.Note = mail.From, mailNote(mail)
		}
		shown = append(shown, shownMessage{
			speech, message.Revision, budget.parts(message.Parts, d.path("/messages/"+revision), ""), budget.json(metadataBeyondSkill(message)),
		})
	}
	slices.Reverse(shown)
	return shown
}

// shownArtifact is an artifact with as much of its content as fits the budget.
type shownArtifact struct {
	models.Artifact
	parts    shownParts
	metadata shownText
}

// artifacts returns the first of them that fit. lapse is the revision at which they were set aside, or 0.
func (d TaskDetail) artifacts(budget *textBudget, artifacts []models.Artifact, lapse int) (shown []shownArtifact) {
	for n, artifact := range artifacts {
		if !budget.take(len(artifact.Name) + len(artifact.Description)) {
			break
		}
		parts := budget.parts(artifact.JoinedParts(), d.path("/artifacts/"+strconv.Itoa(n)), lapseQuery(lapse))
		shown = append(shown, shownArtifact{artifact, parts, budget.json(artifact.Metadata)})
	}
	return shown
}

func lapseQuery(lapse int) string {
	if lapse == 0 {
		return ""
	}
	return "?lapse=" + strconv.Itoa(lapse)
}
