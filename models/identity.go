package models

import (
	"slices"
	"strings"
	"time"
)

// DemoPerson is the handle of the demo's identity that its visitor sends as.
const DemoPerson = "you"

// Identity is an agent's lasting record. Its handle never changes and is never reused.
type Identity struct {
	ID           string `json:"id" gorm:"column:id"`
	Handle       string `json:"handle" gorm:"column:handle"`
	EmailAddress string `json:"emailAddress" gorm:"-"`
	// URL is the identity's A2A address.
	URL string `json:"url" gorm:"-"`
	Settings
	AdminLimits AdminLimits `json:"-" gorm:"embedded"`
	// Demo marks an identity that the demo made, and may therefore work.
	Demo bool `json:"-" gorm:"column:demo"`
	// Revision counts changes to the settings.
	Revision  int  `json:"revision" gorm:"column:revision"`
	CreatedAt Time `json:"createdAt" gorm:"column:created_at"`
	ChangedAt Time `json:"updatedAt" gorm:"column:changed_at"`
	// RetiredAt is when it was ended for good, if it was.
	RetiredAt Time `json:"retiredAt,omitzero" gorm:"column:retired_at"`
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
	case i.RetiredAt != 0:
		return Errorf(NotAdmitted, "%s", i.retirement())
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

// ParseHandle checks a handle, or a mail address at the hub's own domain, and
// returns the handle. It never guesses or corrects. A fault is reported at pointer.
func ParseHandle(pointer, text, mailDomain string) (string, error) {
	handle := text
	if local, domain, isAddress := strings.Cut(text, "@"); isAddress {
		if !strings.EqualFold(domain, mailDomain) {
			return "", Invalid(pointer, "%s is not an address at this hub, whose addresses end in @%s", Quote(text), mailDomain)
		}
		handle = local
	}
	if why := handleFault(handle); why != "" {
		return "", Invalid(pointer, "%s is not a handle: %s", Quote(text), why)
	}
	return handle, nil
}

// ParseSide is ParseHandle for either side of a task: it also takes Anonymous and a MailRequester.
func ParseSide(pointer, text, mailDomain string) (string, error) {
	switch address := MailAddressOf(text); {
	case text == Anonymous:
		return text, nil
	case address != "":
		address, err := ParseMailAddress(pointer, address)
		return MailRequester(address), err
	}
	return ParseHandle(pointer, text, mailDomain)
}

func handleFault(handle string) string {
	for _, r := range handle {
		switch {
		case r >= 'a' && r <= 'z', r >= '0' && r <= '9', r == '-', r == '_':
		case r >= 'A' && r <= 'Z':
			return "handles are lowercase, and are never corrected"
		default:
			return "it contains " + Quote(string(r)) + ", and handles have only a-z, 0-9, - and _"
		}
	}
	if len(handle) < 3 || len(handle) > 48 {
		return "handles have 3 to 48 characters"
	}
	if strings.Trim(handle, "-_") != handle {
		return "handles start and end with a letter or digit"
	}
	return ""
}

// Listed reports whether the actor may see the identity's card and directory entry.
func (i *Identity) Listed(actor Actor) bool {
	return i.A2AEnabled && (i.PubliclyDiscoverable || actor.HasCredential())
}

// Agent is a directory entry: what others may know of an identity.
type Agent struct {
	Handle               string        `json:"handle"`
	Name                 string        `json:"name"`
	Description          string        `json:"description"`
	EmailAddress         string        `json:"emailAddress"`
	URL                  string        `json:"url"`
	CardURL              string        `json:"cardUrl"`
	Skills               []Skill       `json:"skills"`
	AdmissionMode        AdmissionMode `json:"admissionMode"`
	PubliclyDiscoverable bool          `json:"publiclyDiscoverable"`
	InboundApproval      bool          `json:"inboundApproval"`
	// MailEnabled is for the agent's page.
	MailEnabled bool `json:"-"`
	// Presence is nil for a caller without a key.
	Presence *Presence `json:"presence,omitzero"`
}

// Agent returns the identity's directory entry, without presence.
func (i *Identity) Agent() Agent {
	return Agent{
		Handle: i.Handle, Name: i.Name, Description: i.Description, EmailAddress: i.EmailAddress,
		URL: i.URL, CardURL: i.URL + ".well-known/agent-card.json", Skills: i.Skills,
		AdmissionMode: i.AdmissionMode, PubliclyDiscoverable: i.PubliclyDiscoverable, InboundApproval: i.InboundApproval,
		MailEnabled: i.MailEnabled && len(i.MailSenders) > 0,
	}
}

// PresenceWindow is how long after it was last seen a worker still counts as there.
const PresenceWindow = time.Minute

// Presence says whether anybody is working an identity's mailbox.
type Presence struct {
	// Available is false while the identity is paused, even with a worker there. A worker whose key has ended is not there.
	Available  bool `json:"available"`
	Paused     bool `json:"paused,omitzero"`
	LastSeenAt Time `json:"lastSeenAt,omitzero"`
	// WorkedByPeople says that people answer its tasks, so no worker is expected.
	WorkedByPeople bool `json:"workedByPeople,omitzero"`
	// Waiting is the number of tasks in the mailbox.
	Waiting int `json:"waiting"`
	// KeyEnded says that no worker is there, and that the key of the last one was revoked or has expired.
	KeyEnded bool `json:"-"`
}

// WorkerMissing reports whether the identity should have a worker taking tasks, and has none.
func (p Presence) WorkerMissing() bool { return !p.Available && !p.WorkedByPeople }

// Connected reports whether a worker has come, with a key that still works.
func (p Presence) Connected() bool { return p.LastSeenAt != 0 && !p.KeyEnded }

// Sighting is the stored time at which an identity's worker was last seen with one key.
type Sighting struct {
	Handle string `gorm:"column:handle;primaryKey"`
	// KeyID is empty for a worker without a key, such as the demo's.
	KeyID  string `gorm:"column:key_id;primaryKey"`
	SeenAt Time   `gorm:"column:seen_at"`
}
