package models

import (
	"slices"
	"strings"

	"parley/models/internal/shellmatch"
)

// match says whether a rule's condition holds. An allow rule needs yes, and maybe sends the request to a person.
type match = shellmatch.Match

const (
	no    = shellmatch.No
	maybe = shellmatch.Maybe
	yes   = shellmatch.Yes
)

// Request is a write as rules read it. It parses its content once, when a rule first needs that.
type Request struct {
	// Ask has no Hold.
	Ask    Ask
	Action Action
	// Answer is the value that the hub read in a reply to a question with a schema. A deny or ask rule reads it as it does a data part.
	Answer JSON
	// Untrusted says that the write is a mail which its recipient does not take unchecked.
	Untrusted bool

	input *toolInput
	data  []decodedJSON
	// matches has what each rule's conditions say of the content, by the rule's id.
	matches map[string]match
}

// ReadEarly matches the content against the conditions of rules, so that it costs nothing later. It needs only the Action.
func (q *Request) ReadEarly(rules []*Rule) {
	for _, rule := range rules {
		if in := rule.Input(); q.Action.Call != nil && in.CoversActions() || q.Action.Send != nil && in.CoversMessages() {
			q.matchContent(rule)
		}
	}
}

// matchContent returns what a rule's conditions say of the content. For an allow rule that leaves out the commands of its line.
func (q *Request) matchContent(rule *Rule) match {
	found, known := q.matches[rule.ID]
	if known {
		return found
	}
	if rule.Effect != EffectAllow {
		found = q.meets(rule.Conditions)
	} else if q.admits(rule.Conditions) {
		found = yes
	}
	if q.matches == nil {
		q.matches = map[string]match{}
	}
	q.matches[rule.ID] = found
	return found
}

// Denial returns the first of the rules that denies the request, or nil.
func (q *Request) Denial(rules []*Rule) *Rule {
	for _, rule := range rules {
		if rule.Effect == EffectDeny && q.catches(rule) == yes {
			return rule
		}
	}
	return nil
}

// Asking returns the first of the rules that sends the request to the people of a hold, or nil. A deny rule does so when it may apply.
func (q *Request) Asking(rules []*Rule, hold Hold) *Rule {
	for _, rule := range rules {
		if rule.Effect != EffectAllow && rule.Hold == hold && q.catches(rule) != no {
			return rule
		}
	}
	return nil
}

// Allowing returns the allow rules that let the request past a hold, or nil. Each must have an author who may decide it.
// Where two people must approve, the rules of two authors must each cover all of it.
func (q *Request) Allowing(rules []*Rule, worker *Identity, approvers Approvers) []*Rule {
	if q.Untrusted || q.Action.Overrun != nil || q.Ask.coverable(worker) != nil {
		return nil
	}
	if approvers.Count < 2 {
		return q.covering(rules)
	}
	var first []*Rule
	tried := map[string]bool{}
	for _, rule := range rules {
		if tried[rule.AccountID] {
			continue
		}
		tried[rule.AccountID] = true
		own := q.covering(slices.DeleteFunc(slices.Clone(rules), func(other *Rule) bool { return other.AccountID != rule.AccountID }))
		if first != nil && own != nil {
			return append(first, own...)
		}
		first = append(first, own...)
	}
	return nil
}

// covering returns one rule that covers the request, or several that cover the commands of its line between them, or nil.
func (q *Request) covering(rules []*Rule) []*Rule {
	var forCommands []*Rule
	for _, rule := range rules {
		switch {
		case q.matchContent(rule) != yes:
		case len(rule.Conditions.Commands) == 0:
			return []*Rule{rule}
		default:
			forCommands = append(forCommands, rule)
		}
	}
	if len(forCommands) == 0 {
		return nil
	}
	var used []*Rule
	for _, command := range q.toolInput().line.Commands {
		n := slices.IndexFunc(forCommands, func(rule *Rule) bool { return q.toolInput().allowsCommand(rule.Conditions, command) })
		if n < 0 {
			return nil
		}
		if !slices.Contains(used, forCommands[n]) {
			used = append(used, forCommands[n])
		}
	}
	return used
}

// Concerns reports whether a rule is about such a request at a hold, whatever its content.
func (q *Request) Concerns(rule *Rule, hold Hold) bool {
	if rule.IsStanding() {
		ask := q.Ask
		ask.Hold = hold
		return rule.Ask == ask
	}
	return (rule.Hold == "" || rule.Hold == hold) && q.isAbout(rule.Input())
}

func (q *Request) isAbout(rule RuleInput) bool {
	if names := q.names(rule); rule.Identity != q.Ask.Sender || names == no || names == maybe && rule.Effect == EffectAllow {
		return false
	}
	if call := q.Action.Call; call != nil {
		sameTool := rule.Tool == call.Tool || rule.Effect != EffectAllow && strings.EqualFold(strings.TrimSpace(rule.Tool), strings.TrimSpace(call.Tool))
		return rule.CoversActions() && (rule.Tool == "" || sameTool)
	}
	return q.Action.Send != nil && rule.CoversMessages()
}

// names reports whether the request has the rule's target and skill. One that names no skill may reach any, and an action that names no task may be for any.
func (q *Request) names(rule RuleInput) match {
	compare := func(wanted, given string) match {
		switch {
		case wanted == "" || wanted == given:
			return yes
		case given == "":
			return maybe
		}
		return no
	}
	target := q.Ask.Target
	if call := q.Action.Call; call != nil && call.TaskID == "" {
		target = ""
	}
	return min(compare(rule.Target, target), compare(rule.Skill, q.Ask.Skill))
}

// admits reports whether the content keeps to an allow rule's conditions, but for the commands of its line.
func (q *Request) admits(conditions RuleConditions) bool {
	if send := q.Action.Send; send != nil {
		// Any other part could say what the schema does not read.
		parts := send.Message.Parts
		return conditions.When == nil || len(parts) == 1 && parts[0].Data != nil && q.fits(conditions.When) == yes
	}
	if conditions.When != nil && q.fits(conditions.When) != yes {
		return false
	}
	switch {
	case len(conditions.Commands) > 0:
		input := q.toolInput()
		return input.commandObstacle(conditions.When) == "" && (len(conditions.Paths) == 0 || input.allInside(input.places, conditions.Paths))
	case len(conditions.Paths) > 0:
		input := q.toolInput()
		return input.fileObstacle(conditions.When) == "" && input.allInside(input.places, conditions.Paths)
	}
	return true
}

// catches reports whether a deny or ask rule applies to the request.
func (q *Request) catches(rule *Rule) match {
	in := rule.Input()
	if !q.isAbout(in) {
		return no
	}
	return min(q.names(in), q.matchContent(rule))
}

// meets reports whether the content meets the conditions of a deny or ask rule.
func (q *Request) meets(conditions RuleConditions) match {
	found := yes
	if len(conditions.Commands) > 0 {
		found = q.toolInput().runs(conditions.Commands)
	}
	if len(conditions.Paths) > 0 && found != no {
		found = min(found, q.toolInput().touches(conditions.Paths))
	}
	if conditions.When != nil && found != no {
		found = min(found, q.fits(conditions.When))
	}
	return found
}

func (q *Request) toolInput() *toolInput {
	if q.input == nil {
		q.input = readToolInput(q.decoded()[0])
	}
	return q.input
}

// decoded returns an action's input, or a message's data parts and its answer.
func (q *Request) decoded() []decodedJSON {
	if q.data != nil {
		return q.data
	}
	q.data = []decodedJSON{}
	if call := q.Action.Call; call != nil {
		q.data = append(q.data, decodeForRules(call.Input))
	}
	for _, part := range q.Action.Parts() {
		if part.Data != nil {
			q.data = append(q.data, decodeForRules(part.Data))
		}
	}
	if q.Answer != nil {
		q.data = append(q.data, decodeForRules(q.Answer))
	}
	return q.data
}

// fits reports whether the input, or any data part, fits a schema.
func (q *Request) fits(schema JSON) (found match) {
	for _, data := range q.decoded() {
		found = max(found, data.fits(schema))
	}
	return found
}
