package models

import "slices"

// Identity is an agent's lasting record. Its handle never changes and is never reused.
type Identity struct {
	ID           string `json:"id" gorm:"column:id"`
	Handle       string `json:"handle" gorm:"column:handle"`
	EmailAddress string `json:"emailAddress" gorm:"-"`
	// URL is the identity's A2A address.
	URL string `json:"url" gorm:"-"`
	Settings
	// Demo marks an identity that the demo made, and may therefore work.
	Demo bool `json:"-" gorm:"column:demo"`
	// Revision counts changes to the settings.
	Revision  int  `json:"revision" gorm:"column:revision"`
	CreatedAt Time `json:"createdAt" gorm:"column:created_at"`
	ChangedAt Time `json:"updatedAt" gorm:"column:changed_at"`
}

// AdmissionMode says who may send tasks to an identity.
type AdmissionMode string

// The admission modes, narrowest first.
const (
	AdmitWhitelist AdmissionMode = "whitelist"
	AdmitHub       AdmissionMode = "hub"
	AdmitPublic    AdmissionMode = "public"
)

// Admits reports why sender may not send to the identity, or nil. The sender
// is a handle, Anonymous or a MailRequester. Turning A2A off stops new tasks only.
func (i *Identity) Admits(sender string, newTask bool) error {
	switch {
	case MailAddressOf(sender) != "":
		return i.AdmitsMail(MailAddressOf(sender), newTask)
	case sender == Anonymous && i.AdmissionMode != AdmitPublic:
		return KeyRequired()
	case newTask && !i.A2AEnabled:
		return Errorf(NotAdmitted, "%s has A2A turned off and takes no new tasks", i.Handle)
	case i.AdmissionMode == AdmitWhitelist && !slices.Contains(i.Whitelist, sender):
		return Errorf(NotAdmitted, "%s takes tasks only from its whitelist, and %s is not on it", i.Handle, sender)
	}
	return nil
}

// Skill returns the skill with that id, or nil.
func (s *Settings) Skill(id string) *Skill {
	if i := slices.IndexFunc(s.Skills, func(skill Skill) bool { return skill.ID == id }); i >= 0 {
		return &s.Skills[i]
	}
	return nil
}

// UnknownAgent is the answer for a handle that does not exist or that the
// caller may not see. It is the same for both.
func UnknownAgent(actor Actor) *Error {
	if actor.IsAnonymous() {
		return Errorf(NotFound, "no public agent has this handle; a private card needs a key, sent as Authorization: Bearer KEY")
	}
	return Errorf(NotFound, "no agent has this handle, or it has A2A turned off; handles are exact and are never guessed")
}

// IsSensitive reports whether a task for that skill may reach a sensitive one.
// A task that names no skill may reach any.
func (s *Settings) IsSensitive(skillID string) bool {
	return slices.ContainsFunc(s.Skills, func(skill Skill) bool { return skill.Sensitive && (skillID == "" || skill.ID == skillID) })
}
