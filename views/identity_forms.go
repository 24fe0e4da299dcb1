package views

import (
	"slices"
	"strings"
	"unicode"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// ProfileForm is an identity's profile as text.
type ProfileForm struct {
	Name, Description       string
	InputModes, OutputModes string
}

// ProfileFormOf fills the form from settings.
func ProfileFormOf(s models.Settings) ProfileForm {
	return ProfileForm{s.Name, s.Description, commaText(s.DefaultInputModes), commaText(s.DefaultOutputModes)}
}

// Patch returns the change that the form asks of the stored settings.
func (f ProfileForm) Patch(stored models.Settings) models.SettingsPatch {
	return models.SettingsPatch{
		Name:               new(editedText(stored.Name, f.Name)),
		Description:        new(editedText(stored.Description, f.Description)),
		DefaultInputModes:  new(editedList(stored.DefaultInputModes, f.InputModes)),
		DefaultOutputModes: new(editedList(stored.DefaultOutputModes, f.OutputModes)),
	}
}

// AccessForm says who can find an identity and who may send to it.
type AccessForm struct {
	A2AEnabled, PubliclyDiscoverable bool
	AdmissionMode                    models.AdmissionMode
	Whitelist                        string
	InboundApproval                  bool
	Streaming, PushNotifications     bool
	SigningKeys                      string
	MailEnabled, MailAllowUnverified bool
	MailSenders                      string
	Approvers                        models.Approvers
	WorkedByPeople                   bool
	Fair                             bool
	Budget                           BudgetForm
}

// AccessFormOf fills the form from settings.
func AccessFormOf(s models.Settings) AccessForm {
	return AccessForm{
		s.A2AEnabled, s.PubliclyDiscoverable, s.AdmissionMode, strings.Join(s.Whitelist, "\n"), s.InboundApproval, s.Streaming, s.PushNotifications, strings.Join(s.SigningKeys, "\n"),
		s.MailEnabled, s.MailAllowUnverified, strings.Join(s.MailSenders, "\n"), s.Approvers, s.WorkedByPeople, s.Order == models.OrderFair, budgetFormOf(s.Budget),
	}
}

// Patch returns the change that the form asks for.
func (f AccessForm) Patch() models.SettingsPatch {
	separates := func(r rune) bool { return r == ',' || unicode.IsSpace(r) }
	whitelist, keys := strings.FieldsFunc(f.Whitelist, separates), strings.FieldsFunc(f.SigningKeys, separates)
	order := models.OrderOldest
	if f.Fair {
		order = models.OrderFair
	}
	return models.SettingsPatch{
		A2AEnabled: &f.A2AEnabled, PubliclyDiscoverable: &f.PubliclyDiscoverable,
		AdmissionMode: &f.AdmissionMode, Whitelist: &whitelist, InboundApproval: &f.InboundApproval, SigningKeys: &keys,
		Streaming: &f.Streaming, PushNotifications: &f.PushNotifications,
		MailEnabled: &f.MailEnabled, MailSenders: new(strings.FieldsFunc(f.MailSenders, separates)), MailAllowUnverified: &f.MailAllowUnverified,
		Approvers: &f.Approvers, WorkedByPeople: &f.WorkedByPeople, Order: &order, Budget: new(f.Budget.budget()),
	}
}

// SkillForm is one skill as text.
type SkillForm struct {
	// Stored is the JSON of the skill that is being edited, or empty for a new one.
	// It carries whatever the fields do not show, or cannot show exactly.
	Stored                  string
	ID, Name, Description   string
	Tags                    string
	Examples                []string
	Sensitive               bool
	InputSchema             string
	InputModes, OutputModes string
}

// SkillsFormOf fills the editor from settings.
func SkillsFormOf(s models.Settings) (form SkillsForm) {
	for _, skill := range s.Skills {
		stored, _ := json.Marshal(skill) // plain, checked values
		form.Skills = append(form.Skills, SkillForm{
			Stored: string(stored), ID: skill.ID, Name: skill.Name, Description: skill.Description, Tags: commaText(skill.Tags),
			Examples: skill.Examples, InputModes: commaText(skill.InputModes), OutputModes: commaText(skill.OutputModes), Sensitive: skill.Sensitive,
			InputSchema: IndentedJSON(skill.InputSchema),
		})
	}
	return form
}

// Patch returns the change that the editor asks for.
func (s SkillsForm) Patch() (models.SettingsPatch, error) {
	skills := make([]models.Skill, len(s.Skills))
	for n, f := range s.Skills {
		skill := &skills[n]
		if f.Stored != "" && json.Unmarshal([]byte(f.Stored), skill) != nil {
			return models.SettingsPatch{}, models.Errorf(models.InvalidInput, "the form of skill %d is damaged; remove that skill, or open the editor again", n+1)
		}
		was := *skill
		skill.ID = editedText(was.ID, f.ID)
		skill.Name = editedDefault(was.Name, f.Name, was.ID)
		skill.Description = editedDefault(was.Description, f.Description, was.Name)
		skill.Tags = editedList(skill.Tags, f.Tags)
		skill.Examples = editedTexts(skill.Examples, f.Examples)
		skill.InputModes = editedList(skill.InputModes, f.InputModes)
		skill.OutputModes = editedList(skill.OutputModes, f.OutputModes)
		skill.Sensitive, skill.InputSchema = f.Sensitive, nil
		if schema := typedText(strings.TrimPrefix(f.InputSchema, "\uFEFF")); schema != "" {
			skill.InputSchema = models.JSON(compactJSON(models.JSON(schema)))
		}
	}
	return models.SettingsPatch{Skills: &skills}, nil
}

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// typedText undoes the line ends that a browser sends, and drops space at either end.
func typedText(text string) string { return strings.TrimSpace(lineEnds.Replace(text)) }

// editedText returns what was typed, or exactly the stored text when the field was left alone.
func editedText(stored, typed string) string {
	return editedTexts([]string{stored}, []string{typed})[0]
}

// editedDefault is editedText for a field that defaults to another. While it has only that value it stays empty, and so follows the other.
func editedDefault(stored, typed, other string) string {
	if text := editedText(stored, typed); text != stored || stored != other {
		return text
	}
	return ""
}

func editedTexts(stored, typed []string) []string {
	texts := make([]string, len(typed))
	for n, text := range typed {
		texts[n] = typedText(text)
		if same := slices.IndexFunc(stored, func(s string) bool { return typedText(s) == texts[n] }); same >= 0 {
			texts[n] = stored[same]
		}
	}
	return texts
}

func commaText(items []string) string { return strings.Join(items, ", ") }

// editedList splits what was typed at its commas. A list that was left alone
// stays as it is stored, even where an item has a comma of its own.
func editedList(stored []string, typed string) []string {
	if typedText(commaText(stored)) == typedText(typed) {
		return stored
	}
	items := []string{}
	for item := range strings.SplitSeq(typed, ",") {
		if item = strings.TrimSpace(item); item != "" && !slices.Contains(items, item) {
			items = append(items, item)
		}
	}
	return items
}
