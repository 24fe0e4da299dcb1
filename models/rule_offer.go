package models

import (
	"path"
	"slices"

	"github.com/go-json-experiment/json"
)

// ReadOnlyCommands is the starter set for coding agents. With the arguments that an allow rule admits, none of them changes a file.
var ReadOnlyCommands = []string{
	"cd", "ls", "pwd", "cat", "head", "tail", "wc", "stat", "which", "grep", "rg", "find",
	"git status", "git diff", "git log", "git show", "git blame", "git ls-files", "git rev-parse",
	"git --no-pager diff", "git --no-pager log", "git --no-pager show",
}

// NarrowestRule returns the allow rule that covers the approval's action or message and the least besides, or why there is none.
// The approval must have been read with its Action.
func (a *Approval) NarrowestRule(worker *Identity) (RuleInput, error) {
	rule := RuleInput{Effect: EffectAllow, Identity: a.Sender}
	if err := a.coverable(worker); err != nil {
		return rule, err
	}
	if a.AskingRuleID != "" {
		return rule, Errorf(InvalidInput, "a rule sends this to a person, and it wins over any that would allow it")
	}
	request := Request{Ask: a.Ask, Action: a.Action}
	switch call, parts := a.Action.Call, a.Action.Parts(); {
	case call != nil:
		rule.Tool = call.Tool
		if err := rule.narrowTo(request.toolInput(), call.Input); err != nil {
			return rule, err
		}
	case a.Action.Send != nil && len(parts) == 1 && parts[0].Data != nil:
		rule.Target, rule.Skill, rule.When = a.Target, a.Skill, exactly(parts[0].Data)
	case a.Action.Send != nil:
		rule.Target, rule.Skill = a.Target, a.Skill
	default:
		return rule, Errorf(InvalidInput, "only a standing rule covers this kind of write")
	}
	if _, err := rule.Checked(""); err != nil || request.covering([]*Rule{{Effect: EffectAllow, Conditions: rule.RuleConditions}}) == nil {
		return rule, Errorf(InvalidInput, "no rule can be offered for this content")
	}
	return rule, nil
}

// narrowTo sets the condition that fits an action: its commands, or else its paths, or else its whole input.
func (in *RuleInput) narrowTo(input *toolInput, whole JSON) error {
	switch {
	case input.hasCommand():
		if obstacle := input.commandObstacle(nil); obstacle != "" {
			return Errorf(InvalidInput, "no rule for commands can allow this, because %s", obstacle)
		}
		for _, command := range input.line.Commands {
			if !slices.Contains(in.Commands, command.String()) {
				in.Commands = append(in.Commands, command.String())
			}
		}
		command, _ := Subject(whole) // the leading words alone would cover any further arguments
		in.When = objectOf("properties", objectOf("command", exactly(JSONString(command))))
	case input.members["path"] != nil || input.members["paths"] != nil:
		if obstacle := input.fileObstacle(nil); obstacle != "" {
			return Errorf(InvalidInput, "no rule for paths can allow this, because %s", obstacle)
		}
		for _, place := range input.places {
			in.Paths = append(in.Paths, path.Clean(place))
		}
		slices.Sort(in.Paths)
		in.Paths = slices.Compact(in.Paths)
	default:
		in.When = exactly(whole)
	}
	return nil
}

// exactly returns the schema that only that value fits.
func exactly(value JSON) JSON {
	schema, _ := json.Marshal(struct { // the value was checked when it came
		Const JSON `json:"const"`
	}{value})
	return schema
}

// RuleTrial is what new rules would have done with their identity's recent requests.
type RuleTrial struct {
	// Tried counts the requests that were read, and TooLarge those that were not.
	Tried, TooLarge int
	// Decided are those that a new rule would have had a part in, newest first.
	Decided []TriedRequest
}

// TriedRequest is one request, and what would have become of it.
type TriedRequest struct {
	// ApprovalID and Status are empty for a task that was not held.
	ApprovalID, TaskID string
	Status             ApprovalStatus
	Preview            string
	At                 Time
	Effect             Effect
}
