package hub

import (
	"bytes"

	"parley/models"
)

// inputVerdict is what one schema said of a message.
type inputVerdict struct {
	schema models.JSON
	err    error
}

// checkInput checks a first message against its skill's schema. An earlier
// verdict counts only if it came from the very same schema.
func (op *sendOperation) checkInput(recipient *models.Identity) error {
	skill := recipient.Skill(op.intent.Skill)
	if skill == nil {
		return nil
	}
	if !bytes.Equal(op.input.schema, skill.InputSchema) {
		op.input = inputVerdict{skill.InputSchema, skill.CheckInput(op.message.Parts)}
	}
	return op.input.err
}

// checkInputEarly reaches the verdict before the write, so that other writes
// do not wait for it. The write reports it, after everything that comes first.
func (op *sendOperation) checkInputEarly(h *Hub, anonymous bool) {
	if op.message.TaskID != "" || op.intent.Skill == "" {
		return
	}
	recipient, err := h.store.Read().Identity(op.to)
	if err == nil && recipient != nil && (!anonymous || recipient.Admits(models.Anonymous, true) == nil) {
		_ = op.checkInput(recipient)
	}
}
