package models

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"unicode/utf8"
)

// EditedKey is true in the metadata of a message that a person edited while it was held.
const EditedKey = "parley/edited"

// Edit is what a person typed in place of a held write's content. It has one text for each of Action.Editable.
type Edit []string

// EditableText is one piece of a held write that a person can rewrite.
type EditableText struct {
	// Name says which piece it is, such as "input" or "part 2".
	Name string `json:"name"`
	Text string `json:"text"`
	// IsJSON is true for an action's input and for a data part.
	IsJSON bool `json:"isJson,omitzero"`
}

// Editable returns an action's input, or the text and data parts of a message or an update. Files stay as they are.
func (a Action) Editable() (texts []EditableText) {
	if a.Call != nil {
		return []EditableText{{"input", string(a.Call.Input), true}}
	}
	for n, part := range a.Parts() {
		if name := fmt.Sprintf("part %d", n+1); part.Text != nil {
			texts = append(texts, EditableText{name, *part.Text, false})
		} else if part.Data != nil {
			texts = append(texts, EditableText{name, string(part.Data), true})
		}
	}
	return texts
}

// MayEdit reports why the approval's content cannot be edited, or nil. It must have been read with its Action.
func (a *Approval) MayEdit() error {
	switch mail := a.Mail(); {
	case a.Signer.Signed() || mail != nil && !mail.Unverified():
		return Errorf(Forbidden, "a signed message cannot be edited, since its signature vouches for what it says")
	case a.Action.Call != nil && !a.Action.Call.Editable:
		return Errorf(Forbidden, "this action cannot be edited: its asker did not promise to run the input that comes back")
	case len(a.Action.Editable()) == 0:
		return Errorf(Forbidden, "this %s has no text to edit", a.Write.Noun())
	}
	return nil
}

// Edited returns the approval's action with an edit made, and whether that changes it. The
// result is new input, and must be checked as such. A fault is reported at /edit/N.
func (a *Approval) Edited(edit Edit) (_ Action, changed bool, err error) {
	if err := a.MayEdit(); err != nil {
		return a.Action, false, err
	}
	before := a.Action.Editable()
	if len(edit) != len(before) {
		return a.Action, false, Invalid("/edit", "needs %d texts, and has %d", len(before), len(edit))
	}
	texts := make([]string, len(edit))
	for n, old := range before {
		if texts[n], err = old.replacedBy(edit[n]); err != nil {
			return a.Action, false, Rebase(err, "", fmt.Sprintf("/edit/%d", n))
		}
		changed = changed || texts[n] != old.Text
	}
	if !changed {
		return a.Action, false, nil
	}
	action := a.Action.with(texts)
	if action.Original == nil {
		action.Original = before
	}
	return action, true, nil
}

// replacedBy returns the text to keep. One that differs only as a form makes it differ, in its line ends or the layout of JSON, stays as it was.
func (t EditableText) replacedBy(typed string) (string, error) {
	if !t.IsJSON {
		asForm := strings.NewReplacer("\r\n", "\n", "\r", "\n", "\x00", string(utf8.RuneError)).Replace
		if asForm(typed) == asForm(t.Text) {
			return t.Text, nil
		}
		return typed, nil
	}
	value, old := JSON(typed), JSON(t.Text)
	if err := CheckJSON("", value, math.MaxInt); err != nil { // its depth is checked with the rest of the write
		return "", err
	}
	if value.Compact() == nil && old.Compact() == nil && string(old) == string(value) {
		return t.Text, nil
	}
	return string(value), nil
}

// with returns a copy of the action that has those texts in place of its Editable ones.
func (a Action) with(texts []string) Action {
	replace := func(parts []Part) []Part {
		parts = slices.Clone(parts)
		for n, part := range parts {
			if part.Text != nil {
				parts[n].Text, texts = &texts[0], texts[1:]
			} else if part.Data != nil {
				parts[n].Data, texts = JSON(texts[0]), texts[1:]
			}
		}
		return parts
	}
	switch {
	case a.Call != nil:
		a.Call = new(*a.Call)
		a.Call.Input, a.Call.Diff = JSON(texts[0]), "" // the asker's diff was of the old input
	case a.Send != nil:
		a.Send = new(*a.Send)
		a.Send.Message.Parts, a.Send.Edited = replace(a.Send.Message.Parts), true
	case a.Update != nil:
		a.Update = new(*a.Update)
		if message := a.Update.Message; message != nil {
			a.Update.Message = new(*message)
			a.Update.Message.Parts = replace(message.Parts)
		}
		a.Update.Artifacts = slices.Clone(a.Update.Artifacts)
		for n, chunk := range a.Update.Artifacts {
			a.Update.Artifacts[n].Parts = replace(chunk.Parts)
		}
	}
	return a
}

// ChangesTo lists what an edit changed, for the audit trail.
func (a Action) ChangesTo(edited Action) (changes Changes) {
	after := edited.Editable()
	for n, old := range a.Editable() {
		if old.Text != after[n].Text {
			changes = append(changes, ChangeOf(old.Name, old.Text, after[n].Text))
		}
	}
	return changes
}
