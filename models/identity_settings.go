package models

import (
	"cmp"
	"fmt"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
)

// Settings are the part of an identity that can change.
type Settings struct {
	Name                 string        `json:"name" gorm:"column:name"`
	Description          string        `json:"description" gorm:"column:description"`
	Skills               []Skill       `json:"skills" gorm:"column:skills;serializer:json"`
	DefaultInputModes    []string      `json:"defaultInputModes" gorm:"column:default_input_modes;serializer:json"`
	DefaultOutputModes   []string      `json:"defaultOutputModes" gorm:"column:default_output_modes;serializer:json"`
	A2AEnabled           bool          `json:"a2aEnabled" gorm:"column:a2a_enabled"`
	PubliclyDiscoverable bool          `json:"publiclyDiscoverable" gorm:"column:publicly_discoverable"`
	AdmissionMode        AdmissionMode `json:"admissionMode" gorm:"column:admission_mode"`
	Whitelist            []string      `json:"whitelist" gorm:"column:whitelist;serializer:json"`
	InboundApproval      bool          `json:"inboundApproval" gorm:"column:inbound_approval"`
	SigningKeys          []string      `json:"signingKeys" gorm:"column:signing_keys;serializer:json"`
	Paused               bool          `json:"paused" gorm:"column:paused"`
	MailEnabled          bool          `json:"mailEnabled" gorm:"column:mail_enabled"`
	MailSenders          []string      `json:"mailSenders" gorm:"column:mail_senders;serializer:json"`
	MailAllowUnverified  bool          `json:"mailAllowUnverified" gorm:"column:mail_allow_unverified"`
	Streaming            bool          `json:"streaming" gorm:"column:streaming"`
	PushNotifications    bool          `json:"pushNotifications" gorm:"column:push_notifications"`
	Approvers            Approvers     `json:"approvers" gorm:"embedded"`
	// WorkedByPeople says that people answer the identity's tasks in the dashboard, and no program.
	WorkedByPeople bool   `json:"workedByPeople" gorm:"column:worked_by_people"`
	Order          Order  `json:"order" gorm:"column:mailbox_order"`
	Budget         Budget `json:"budget" gorm:"embedded"`
}

// SettingsPatch changes the settings it names. A list replaces the list.
type SettingsPatch struct {
	Name                 *string        `json:"name,omitzero"`
	Description          *string        `json:"description,omitzero"`
	Skills               *[]Skill       `json:"skills,omitzero"`
	DefaultInputModes    *[]string      `json:"defaultInputModes,omitzero"`
	DefaultOutputModes   *[]string      `json:"defaultOutputModes,omitzero"`
	A2AEnabled           *bool          `json:"a2aEnabled,omitzero"`
	PubliclyDiscoverable *bool          `json:"publiclyDiscoverable,omitzero"`
	AdmissionMode        *AdmissionMode `json:"admissionMode,omitzero"`
	Whitelist            *[]string      `json:"whitelist,omitzero"`
	InboundApproval      *bool          `json:"inboundApproval,omitzero"`
	SigningKeys          *[]string      `json:"signingKeys,omitzero"`
	Paused               *bool          `json:"paused,omitzero"`
	MailEnabled          *bool          `json:"mailEnabled,omitzero"`
	MailSenders          *[]string      `json:"mailSenders,omitzero"`
	MailAllowUnverified  *bool          `json:"mailAllowUnverified,omitzero"`
	Streaming            *bool          `json:"streaming,omitzero"`
	PushNotifications    *bool          `json:"pushNotifications,omitzero"`
	Approvers            *Approvers     `json:"approvers,omitzero"`
	WorkedByPeople       *bool          `json:"workedByPeople,omitzero"`
	Order                *Order         `json:"order,omitzero"`
	Budget               *Budget        `json:"budget,omitzero"`
}

// DefaultSettings are those of a new identity: private, and open to the hub's own agents.
func DefaultSettings(handle string) Settings {
	anyContent := []string{"text/plain", "application/json", "*/*"}
	return Settings{
		Name:               handle,
		Description:        "The " + handle + " agent on this Parley hub.",
		Skills:             []Skill{},
		DefaultInputModes:  anyContent,
		DefaultOutputModes: anyContent,
		A2AEnabled:         true,
		AdmissionMode:      AdmitHub,
		Whitelist:          []string{},
		SigningKeys:        []string{},
		MailSenders:        []string{},
		Approvers:          Approvers{Count: 1},
		Order:              OrderOldest,
	}
}

// Patched returns the identity's settings with the patch applied and checked.
// An empty name, description or list of modes goes back to its default.
func (i *Identity) Patched(p SettingsPatch, limits Limits, mailDomain string) (Settings, error) {
	s := i.Settings
	assign(&s.Name, p.Name)
	assign(&s.Description, p.Description)
	assign(&s.DefaultInputModes, p.DefaultInputModes)
	assign(&s.DefaultOutputModes, p.DefaultOutputModes)
	assign(&s.A2AEnabled, p.A2AEnabled)
	assign(&s.PubliclyDiscoverable, p.PubliclyDiscoverable)
	assign(&s.AdmissionMode, p.AdmissionMode)
	assign(&s.InboundApproval, p.InboundApproval)
	assign(&s.Paused, p.Paused)
	assign(&s.MailEnabled, p.MailEnabled)
	assign(&s.MailAllowUnverified, p.MailAllowUnverified)
	assign(&s.Streaming, p.Streaming)
	assign(&s.PushNotifications, p.PushNotifications)
	assign(&s.Approvers, p.Approvers)
	assign(&s.WorkedByPeople, p.WorkedByPeople)
	assign(&s.Order, p.Order)
	assign(&s.Budget, p.Budget)
	s.fillFrom(DefaultSettings(i.Handle))

	var err error
	if p.Skills != nil {
		if s.Skills, err = checkSkills(*p.Skills, limits); err != nil {
			return s, err
		}
	}
	if p.Whitelist != nil {
		if s.Whitelist, err = ParseHandles("/whitelist", *p.Whitelist, mailDomain); err != nil {
			return s, err
		}
	}
	if p.SigningKeys != nil {
		if s.SigningKeys, err = parseSigningKeys(*p.SigningKeys); err != nil {
			return s, err
		}
	}
	if p.MailSenders != nil {
		if s.MailSenders, err = parseMailSenders(*p.MailSenders); err != nil {
			return s, err
		}
	}
	return s, s.check()
}

func assign[T any](field, value *T) {
	if value != nil {
		*field = *value
	}
}

func (s *Settings) fillFrom(defaults Settings) {
	if strings.TrimSpace(s.Name) == "" {
		s.Name = defaults.Name
	}
	if strings.TrimSpace(s.Description) == "" {
		s.Description = defaults.Description
	}
	if len(s.DefaultInputModes) == 0 {
		s.DefaultInputModes = defaults.DefaultInputModes
	}
	if len(s.DefaultOutputModes) == 0 {
		s.DefaultOutputModes = defaults.DefaultOutputModes
	}
	s.Approvers.Count = cmp.Or(s.Approvers.Count, defaults.Approvers.Count)
	s.Order = cmp.Or(s.Order, defaults.Order)
}

func (s *Settings) check() error {
	if !slices.Contains([]AdmissionMode{AdmitWhitelist, AdmitHub, AdmitPublic}, s.AdmissionMode) {
		return Invalid("/admissionMode", "must be one of whitelist, hub, public")
	}
	return cmp.Or(
		CheckLine("/name", s.Name, 200),
		CheckText("/description", s.Description, 4000),
		checkModes("/defaultInputModes", s.DefaultInputModes),
		checkModes("/defaultOutputModes", s.DefaultOutputModes),
		s.Approvers.check(),
		s.Order.check(),
		s.Budget.check(),
	)
}

// ParseHandles checks a list of handles and returns it without repeats.
func ParseHandles(pointer string, texts []string, mailDomain string) ([]string, error) {
	handles := []string{}
	seen := map[string]bool{}
	for n, text := range texts {
		handle, err := ParseHandle(fmt.Sprintf("%s/%d", pointer, n), text, mailDomain)
		if err != nil {
			return nil, err
		}
		if !seen[handle] {
			seen[handle] = true
			handles = append(handles, handle)
		}
	}
	return handles, nil
}

// Authority is what it takes to make a change.
type Authority int

// The authorities, weakest first.
const (
	// ByOwner changes need only the right to act as the identity.
	ByOwner Authority = iota
	// ByConfirmation changes need an admin's explicit confirmation.
	ByConfirmation
	// ByAdmin changes cannot even be asked for by anyone else.
	ByAdmin
)

// Change is one setting that differs, with both values as JSON.
type Change struct {
	Field  string    `json:"field"`
	Before JSON      `json:"before"`
	After  JSON      `json:"after"`
	Needs  Authority `json:"-"`
}

// Changes are the differences between two versions of the settings.
type Changes []Change

// ChangesTo lists how next differs from s, and what each difference takes.
func (s *Settings) ChangesTo(next Settings) Changes {
	var changes Changes
	compare := func(field string, before, after any, needs Authority) {
		was, _ := json.Marshal(before) // plain, checked values
		is, _ := json.Marshal(after)
		if Digest(JSON(was)) != Digest(JSON(is)) {
			changes = append(changes, Change{field, was, is, needs})
		}
	}
	confirmIf := func(opens bool) Authority {
		if opens {
			return ByConfirmation
		}
		return ByOwner
	}
	compare("name", s.Name, next.Name, ByOwner)
	compare("description", s.Description, next.Description, ByOwner)
	compare("skills", s.Skills, next.Skills, ByConfirmation)
	compare("defaultInputModes", s.DefaultInputModes, next.DefaultInputModes, ByOwner)
	compare("defaultOutputModes", s.DefaultOutputModes, next.DefaultOutputModes, ByOwner)
	compare("a2aEnabled", s.A2AEnabled, next.A2AEnabled, ByConfirmation)
	compare("publiclyDiscoverable", s.PubliclyDiscoverable, next.PubliclyDiscoverable, confirmIf(next.PubliclyDiscoverable))
	compare("admissionMode", s.AdmissionMode, next.AdmissionMode, confirmIf(next.AdmissionMode == AdmitPublic))
	compare("whitelist", s.Whitelist, next.Whitelist, ByOwner)
	compare("inboundApproval", s.InboundApproval, next.InboundApproval, ByAdmin)
	compare("paused", s.Paused, next.Paused, ByAdmin)
	compare("streaming", s.Streaming, next.Streaming, ByAdmin)
	compare("pushNotifications", s.PushNotifications, next.PushNotifications, ByAdmin)
	compare("signingKeys", s.SigningKeys, next.SigningKeys, ByAdmin)
	compare("mailEnabled", s.MailEnabled, next.MailEnabled, ByAdmin)
	compare("mailSenders", s.MailSenders, next.MailSenders, ByAdmin)
	compare("mailAllowUnverified", s.MailAllowUnverified, next.MailAllowUnverified, ByAdmin)
	compare("approvers", s.Approvers, next.Approvers, ByAdmin)
	compare("workedByPeople", s.WorkedByPeople, next.WorkedByPeople, ByAdmin)
	compare("order", s.Order, next.Order, ByOwner)
	compare("budget", s.Budget, next.Budget, ByAdmin)
	return changes
}

// Needing returns the fields whose change takes at least the given authority.
func (c Changes) Needing(authority Authority) []string {
	var fields []string
	for _, change := range c {
		if change.Needs >= authority {
			fields = append(fields, change.Field)
		}
	}
	return fields
}

// Capability is an optional part of A2A, which an admin turns on for an identity.
type Capability int

// The capabilities.
const (
	Streaming Capability = iota
	PushNotifications
)

// Offers gives the specification's error for a capability that the identity's card does not claim, or nil.
func (s *Settings) Offers(capability Capability) error {
	switch {
	case capability == Streaming && !s.Streaming:
		return Errorf(InvalidInput, "this agent does not stream, as its card says; use SendMessage and GetTask").Because(ReasonUnsupported)
	case capability == PushNotifications && !s.PushNotifications:
		return Errorf(InvalidInput, "this agent sends no push notifications, as its card says; use GetTask").Because(ReasonPushNotSupported)
	}
	return nil
}
