package views

import (
	"net/url"
	"strings"

	"parley/models"
	"parley/views/ui"
)

// ApprovalListing is one page of the pending approvals, or of the others.
type ApprovalListing struct {
	models.Page[*models.Approval]
	Pending bool
	// Later is true on every page but the first.
	Later bool
	// Query has the filters as they were typed.
	Query models.ApprovalQuery
	// Errors are by filter name; the empty name is for the address as a whole.
	Errors map[string]string
	// Summary is that of all the pages of pending approvals.
	Summary models.ApprovalSummary
	// AllGroups shows every group of the summary, and not only the largest.
	AllGroups bool
	Reader    models.Actor
	Form      DenialForm
}

// DenialForm is what was selected and typed to deny many approvals.
type DenialForm struct {
	IDs     []string
	Reason  string
	Refusal Refusal
}

func (l ApprovalListing) tab() string {
	if l.Pending {
		return InboxPath
	}
	return DecidedPath
}

// Path is the address of the listing's first page.
func (l ApprovalListing) Path() string { return approvalsPath(l.tab(), l.Query.ApprovalFilter) }

// PagePath is the address of the listing's own page.
func (l ApprovalListing) PagePath() string {
	if !l.Later {
		return l.Path()
	}
	return ui.Forward(l.Path(), false, url.QueryEscape(l.Query.PageToken)).Next
}

func approvalsPath(tab string, f models.ApprovalFilter) string {
	query := url.Values{}
	for _, field := range filterFields(f) {
		query.Set(field.Name, field.Value)
	}
	return strings.TrimSuffix(tab+"?"+query.Encode(), "?")
}

// filterFields are the filters that are set, under the names that they have in an address or a form.
func filterFields(f models.ApprovalFilter) (fields []ui.Field) {
	for _, field := range []ui.Field{
		{Name: "agent", Value: f.Sender}, {Name: "to", Value: f.Target}, {Name: "kind", Value: string(f.Kind)},
		{Name: "tool", Value: f.Tool}, {Name: "decidedBy", Value: string(f.DecidedBy)},
	} {
		if field.Value != "" {
			fields = append(fields, field)
		}
	}
	return fields
}

func (l ApprovalListing) isFiltered() bool { return l.Query.ApprovalFilter != models.ApprovalFilter{} }

func (l ApprovalListing) mayDeny() bool {
	return l.Pending && l.Reader.Account.Role != models.Viewer
}

// showsGroups is false where the groups would say no more than the rows or the filters do.
func (l ApprovalListing) showsGroups() bool {
	groups := l.Summary.Groups
	return len(groups) > 0 && groups[0].Count > 1 && groups[0].ApprovalFilter != l.Query.ApprovalFilter
}

// largestGroups is how many groups the inbox shows at first.
const largestGroups = 8

func (l ApprovalListing) shownGroups() []models.ApprovalGroup {
	if l.AllGroups {
		return l.Summary.Groups
	}
	return l.Summary.Groups[:min(len(l.Summary.Groups), largestGroups)]
}

func (l ApprovalListing) allGroupsPath() string {
	if l.isFiltered() {
		return l.Path() + "&groups=all"
	}
	return l.Path() + "?groups=all"
}

func (l ApprovalListing) pager() ui.Pager {
	pager := ui.Forward(l.Path(), l.Later, l.NextPageToken)
	if l.Summary.Count > 0 {
		pager.Summary = counted(l.Summary.Count, "request") + ", oldest first"
	}
	return pager
}

func (l ApprovalListing) filterField(name, label, value string) ui.Field {
	return ui.Field{Name: name, Label: label, Value: value, Error: l.Errors[name], Mono: true, Placeholder: "Any"}
}

func (l ApprovalListing) kindOptions() []ui.Option {
	options := []ui.Option{{Label: "Any kind"}}
	for _, kind := range models.WriteKinds {
		options = append(options, ui.Option{Value: string(kind), Label: strings.ToUpper(kind.Noun()[:1]) + kind.Noun()[1:]})
	}
	return withChosen(options, string(l.Query.Kind))
}

func (l ApprovalListing) deciderOptions() []ui.Option {
	return withChosen([]ui.Option{
		{Label: "Any"}, {Value: string(models.DecidedByPerson), Label: "A person"}, {Value: string(models.DecidedByRule), Label: "A rule"},
	}, string(l.Query.DecidedBy))
}

func groupTitle(group models.ApprovalFilter) string {
	if group.Kind == models.WriteAction {
		return group.Sender + ": " + group.Tool
	}
	return askTitle(models.Ask{Write: group.Kind, Sender: group.Sender, Target: group.Target})
}
