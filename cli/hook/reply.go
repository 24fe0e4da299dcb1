package hook

import (
	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// Verdict is what became of a call.
type Verdict int

// The verdicts.
const (
	// Undecided is a call that nobody approved or denied: it expired, or the hub could not be asked.
	Undecided Verdict = iota
	Approved
	Denied
	// NotAsked is a call of a tool that is left to the program.
	NotAsked
)

// reply has the members of every program's answer.
type reply struct {
	// SystemMessage is shown to the person at the terminal.
	SystemMessage string `json:"systemMessage,omitzero"`

	Decision string `json:"decision,omitzero"`
	Reason   string `json:"reason,omitzero"`

	Permission *permissionReply `json:"hookSpecificOutput,omitzero"`
}

type permissionReply struct {
	Event    string             `json:"hookEventName"`
	Decision permissionDecision `json:"decision"`
}

type permissionDecision struct {
	Behavior string `json:"behavior"`
	Message  string `json:"message,omitzero"`
	// UpdatedInput is run in place of the call's own.
	UpdatedInput models.JSON `json:"updatedInput,omitzero"`
}

// Answer returns what the hook prints, before it exits with 0. The reason is for a call that was not approved.
func (p *Program) Answer(v Verdict, reason string) ([]byte, error) {
	return json.Marshal(p.answer(v, reason), jsontext.AllowInvalidUTF8(true))
}

// AnswerEdited is Answer for an editable call that a person approved with another input.
func (p *Program) AnswerEdited(input models.JSON) ([]byte, error) {
	allowed := answerPermissionRequest(Approved, "")
	allowed.SystemMessage, allowed.Permission.Decision.UpdatedInput = "Parley: a person edited this before approving it.", input
	return json.Marshal(allowed)
}

// answerPermissionRequest is for a hook that runs only when the program is about to ask.
// Without a decision the program asks as it would have, so a hub that is away locks nobody out.
func answerPermissionRequest(v Verdict, reason string) reply {
	switch v {
	case Approved:
		return reply{Permission: &permissionReply{"PermissionRequest", permissionDecision{Behavior: "allow"}}}
	case Denied:
		return reply{Permission: &permissionReply{"PermissionRequest", permissionDecision{Behavior: "deny", Message: reason}}}
	case Undecided, NotAsked:
	}
	return reply{SystemMessage: reason}
}

// answerBeforeTool denies an undecided call, since no prompt need follow this hook.
func answerBeforeTool(v Verdict, reason string) reply {
	switch v {
	case Approved:
		return reply{Decision: "allow"}
	case NotAsked:
		return reply{}
	case Denied, Undecided:
	}
	return reply{Decision: "deny", Reason: reason}
}
