package views

import (
	"slices"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/views/ui"
)

// answerLabel names the field of an answer whose schema has no title.
const answerLabel = "Answer"

// maxChoiceButtons is the most choices of an answer that are all shown at once.
const maxChoiceButtons = 12

// NewAnswerForm is NewInputForm for a question's schema, which may also ask for a single value.
func NewAnswerForm(schema models.JSON) *InputForm {
	form, outline := NewInputForm(schema), outlineOf(schema)
	form.IsAnswer = true
	if !form.Whole {
		for n := range form.Fields {
			form.Fields[n].offerSeveral()
		}
		return form
	}
	field := inputFieldOf(answerLabel, schema, true)
	if choices := (models.Question{Schema: schema}).Choices(); len(choices) > 0 {
		field.kind, field.choices = choiceInput, choiceOptions(choices)
	}
	if field.offerSeveral(); field.kind == jsonInput {
		form.ShowWhole(outline.Default)
		return form
	}
	form.Whole, form.bare, form.Fields = false, true, []InputField{field}
	return form
}

// offerSeveral turns a field for an array of listed values into boxes to tick.
func (f *InputField) offerSeveral() {
	if choices := models.ChoicesOf(f.items); f.kind == jsonInput && len(choices) > 0 {
		f.kind, f.choices, f.Value = choicesInput, choiceOptions(choices), compactJSON(models.JSON(f.Value))
	}
}

// ticked returns the values of a choicesInput's ticked boxes.
func (f InputField) ticked() (values []string) {
	var items []models.JSON
	_ = json.Unmarshal([]byte(f.Value), &items) // then none is
	for _, item := range items {
		values = append(values, compactJSON(item))
	}
	return values
}

func (f InputField) explainsChoices() bool {
	return slices.ContainsFunc(f.choices, func(o ui.Option) bool { return o.Hint != "" })
}

// showsEveryChoice reports whether the nth field has buttons, and not a list that drops down.
func (f *InputForm) showsEveryChoice(n int) bool {
	return f.IsAnswer && f.Fields[n].kind == choiceInput && len(f.Fields[n].choices) <= maxChoiceButtons
}

func (f *InputForm) isOneChoice() bool { return len(f.Fields) == 1 && f.showsEveryChoice(0) }

// IsBlank reports whether no field holds anything.
func (f *InputForm) IsBlank() bool {
	return !slices.ContainsFunc(f.Fields, func(field InputField) bool { return field.value() != nil })
}

// buttons are the options without the one for no choice, if a choice is required.
func (f InputField) buttons() []ui.Option {
	if f.required {
		return f.options()[1:]
	}
	return f.options()
}
