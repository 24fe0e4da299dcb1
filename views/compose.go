package views

import (
	"cmp"
	"slices"

	"parley/models"
	"parley/views/ui"
)

// PartKind is the sort of control in a row of the compose form.
type PartKind string

// The kinds of row. A FileRow asks for a file; an AttachedRow carries one that was uploaded.
const (
	TextRow     PartKind = "text"
	JSONRow     PartKind = "json"
	FileRow     PartKind = "file"
	AttachedRow PartKind = "attached"
)

// PartRow is one part in the compose form.
type PartRow struct {
	Kind PartKind
	// Value is what was typed, or an attached file as the JSON of its part.
	Value string
	// Metadata is what was typed as the metadata of a JSONRow's part.
	Metadata string
	// File is the part of an AttachedRow.
	File  models.Part
	Error string
	Focus bool
}

// ComposeForm is a message being written: a new task, a reply, or an answer as the worker.
type ComposeForm struct {
	From, To, Skill string
	// ContextID is the conversation that a new task continues, if any.
	ContextID string
	Timing    TimingForm
	// Task is the task that a reply or an answer belongs to.
	Task *models.TaskView
	// Revision is how far the person has seen that task's conversation.
	Revision int
	// Answer says that the person writes as the task's worker, and gives it State.
	Answer bool
	State  models.State
	// AsArtifact delivers an answer's parts as an artifact instead of a message.
	AsArtifact bool
	Rows       []PartRow
	// Input is the data part that the skill's schema or the task's question asks for, if there is one.
	Input *InputForm
	// MessageID stays with the form, so that submitting it twice names one message.
	MessageID string
	// Replaces is the draft being edited.
	Replaces string

	// Errors are by field name; the empty name is for the form as a whole.
	Errors map[string]string
	// Senders are the identities that the person may send as.
	Senders []string
	// Agents are suggestions for the target, and Target is the one that To names.
	Agents []models.Agent
	Target *models.Agent
}

func (f ComposeForm) header() ui.Header {
	if f.Task == nil && f.ContextID != "" {
		return ui.Header{
			Title: "Continue", Description: "Write the next task of this conversation. You review it before anything is sent.",
			Crumbs: []ui.Link{{Label: "Tasks", Href: "/tasks"}, {Label: "This conversation", Href: contextPath(f.ContextID)}},
		}
	}
	if f.Task == nil {
		return ui.Header{
			Title: "New task", Description: "Write a task for an agent. You review it before anything is sent.",
			Crumbs: []ui.Link{{Label: "Tasks", Href: "/tasks"}},
		}
	}
	sides := f.Task.Metadata
	header := ui.Header{
		Title: "Reply to " + sides.Worker, Description: "As " + sides.Requester + ". You review it before anything is sent.",
		Crumbs: []ui.Link{{Label: "Tasks", Href: "/tasks"}, {Label: f.Task.Record.Preview, Href: TaskPath(f.Task.ID)}},
	}
	if f.Answer {
		header.Title, header.Description = "Answer as "+sides.Worker, "To "+sides.Requester+". You review it before anything is sent."
	}
	return header
}

// withChosen keeps a value that is not on offer, so that a select never swaps it for another.
func withChosen(options []ui.Option, chosen string) []ui.Option {
	if slices.ContainsFunc(options, func(o ui.Option) bool { return o.Value == chosen }) {
		return options
	}
	return append(options, ui.Option{Value: chosen})
}

// suggestionsPath answers with HandleSuggestions.
const suggestionsPath = "/compose/suggestions"

func handleOptions(handles []string) (options []ui.Option) {
	for _, handle := range handles {
		options = append(options, ui.Option{Value: handle})
	}
	return options
}

func (f ComposeForm) senderOptions() []ui.Option {
	options := handleOptions(f.Senders)
	if f.From == "" {
		options = slices.Insert(options, 0, ui.Option{Label: "Choose an identity"})
	}
	return withChosen(options, f.From)
}

func (f ComposeForm) targetOptions() (options []ui.Option) {
	for _, agent := range f.Agents {
		options = append(options, ui.Option{Value: agent.Handle, Label: agent.Name})
	}
	return options
}

func (f ComposeForm) skillOptions() []ui.Option {
	options := []ui.Option{{Label: "No particular skill"}}
	if f.Target != nil {
		for _, skill := range f.Target.Skills {
			options = append(options, ui.Option{Value: skill.ID, Label: cmp.Or(skill.Name, skill.ID)})
		}
	}
	return withChosen(options, f.Skill)
}

func stateOptions(states []models.State) []ui.Option {
	options := make([]ui.Option, len(states))
	for n, state := range states {
		options[n] = ui.Option{Value: state.Short(), Label: stateLabel(state)}
	}
	return options
}
