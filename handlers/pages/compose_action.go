package pages

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/views"
)

// actionOfForm returns what a form asks for. The hub checks it.
func actionOfForm(form *views.ComposeForm, mailDomain string) (models.Action, error) {
	message := models.Message{MessageID: form.MessageID, Role: models.RoleUser}
	for _, row := range form.Rows {
		message.Parts = append(message.Parts, partOfRow(row))
	}
	message.Parts = withInput(message.Parts, form.Input)
	if form.Answer {
		return models.Action{As: form.Task.Metadata.Worker, Update: answerOfForm(form, message.Parts), FormID: form.MessageID}, nil
	}
	if task := form.Task; task != nil {
		message.TaskID = task.ID
		return models.Action{As: task.Metadata.Requester, Send: &models.SendInput{To: task.Metadata.Worker, Message: message}}, nil
	}
	if form.To == "" {
		return models.Action{}, models.Invalid("/to", "give the exact handle of the agent that is to get the task")
	}
	// The draft names the handle itself, also when a mail address was typed.
	to, err := models.ParseHandle("/to", form.To, mailDomain)
	if err != nil {
		return models.Action{}, err
	}
	message.ContextID = form.ContextID
	if form.Skill != "" {
		if message.Metadata, err = json.Marshal(map[string]string{models.SkillKey: form.Skill}); err != nil {
			return models.Action{}, models.Invalid("/message/metadata", "the skill must be UTF-8 text")
		}
	}
	timing, err := form.Timing.Timing()
	if err != nil {
		return models.Action{}, err
	}
	if message, err = message.WithTiming(timing); err != nil {
		return models.Action{}, err
	}
	return models.Action{As: form.From, Send: &models.SendInput{To: to, Message: message}}, nil
}

func answerOfForm(form *views.ComposeForm, parts []models.Part) *models.UpdateInput {
	update := &models.UpdateInput{TaskID: form.Task.ID, State: form.State}
	if form.AsArtifact {
		update.Artifacts = []models.Chunk{{Artifact: models.Artifact{Parts: parts}}}
	} else if len(parts) > 0 {
		update.Message = &models.Reply{Parts: parts}
	}
	return update
}

// formOfDraft undoes actionOfForm, but for the task.
func formOfDraft(draft *models.Draft) (*views.ComposeForm, error) {
	form := &views.ComposeForm{From: draft.Action.As, Replaces: draft.ID}
	if send := draft.Action.Send; send != nil {
		form.To, form.Skill, form.MessageID = send.To, send.Message.Skill(), send.Message.MessageID
		form.ContextID, form.Timing = send.Message.ContextID, views.TimingFormOf(send.Message.Timing())
	}
	if update := draft.Action.Update; update != nil {
		form.Answer, form.State, form.AsArtifact = true, update.State, len(update.Artifacts) > 0
		form.MessageID = draft.Action.FormID
	}
	for _, part := range draft.Action.Parts() {
		row, err := rowOfPart(part)
		if err != nil {
			return nil, err
		}
		form.Rows = append(form.Rows, row)
	}
	return form, nil
}

// partPointer matches the pointer of a fault in a list of parts, or in one of
// them. It captures the part's number, and the place within its JSON.
var partPointer = regexp.MustCompile(`^/(?:message|artifacts/0)/parts(?:/(\d+)(?:/data(/.*))?|$)`)

// timingPointer matches the pointer of a fault in a timing, as the form or the hub reports it. It captures the field's name.
var timingPointer = regexp.MustCompile(`^/(?:message/metadata/parley~1)?(priority|notBefore|deadline|timeZone)$`)

// placeRefusal puts the hub's refusal beside the field that caused it, or else above the form.
func placeRefusal(form *views.ComposeForm, refused *models.Error) {
	if refused = placeInputFaults(form.Input, refused); refused == nil {
		return
	}
	pointer, text := "", views.Sentence(refused.Message())
	if len(refused.Faults) == 1 {
		pointer = refused.Faults[0].Pointer
	}
	if match := partPointer.FindStringSubmatch(pointer); match != nil {
		n, _ := strconv.Atoi(match[1]) // a fault of the whole list goes to the first row
		text = views.Sentence(refused.Faults[0].Detail)
		if match[2] != "" {
			text = "At " + match[2] + ": " + refused.Faults[0].Detail + "."
		}
		if strings.HasPrefix(pointer, match[0]+"/metadata") {
			text = "In the metadata: " + refused.Faults[0].Detail + "."
		}
		if len(form.Rows) == 0 {
			form.Rows, text = []views.PartRow{{Kind: views.TextRow}}, "Write something, or add JSON or a file."
		}
		form.Rows[n].Error, form.Rows[n].Focus = text, true
		return
	}
	name := fieldAtFault(form, refused.Code, pointer)
	if name != "" && pointer != "" {
		text = views.Sentence(refused.Faults[0].Detail)
	}
	form.Errors[name] = text
}

func fieldAtFault(form *views.ComposeForm, code models.Code, pointer string) string {
	switch {
	case form.Answer && pointer == "/state":
		return "state"
	case form.Task != nil:
		return ""
	case code == models.CallerRequired, code == models.Forbidden, pointer == "/from":
		return "from"
	case pointer == "/to", code == models.NotFound, code == models.NotAdmitted, code == models.AgentBusy:
		return "to"
	case timingPointer.MatchString(pointer):
		return timingPointer.FindStringSubmatch(pointer)[1]
	case strings.HasPrefix(pointer, "/message/metadata"):
		return "skill"
	}
	return ""
}
