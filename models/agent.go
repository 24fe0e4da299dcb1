package models

// Listed reports whether the actor may see the identity's card and directory entry.
func (i *Identity) Listed(actor Actor) bool {
	return i.A2AEnabled && (i.PubliclyDiscoverable || !actor.IsAnonymous())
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
