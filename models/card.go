package models

import (
	"slices"
	"strconv"
)

// Card is an identity's A2A agent card. Empty optional fields are left out.
type Card struct {
	Name                 string                `json:"name"`
	Description          string                `json:"description"`
	Version              string                `json:"version"`
	SupportedInterfaces  []CardInterface       `json:"supportedInterfaces"`
	Capabilities         CardCapabilities      `json:"capabilities"`
	SecuritySchemes      CardSchemes           `json:"securitySchemes"`
	SecurityRequirements []SecurityRequirement `json:"securityRequirements,omitempty"`
	DefaultInputModes    []string              `json:"defaultInputModes"`
	DefaultOutputModes   []string              `json:"defaultOutputModes"`
	Skills               []Skill               `json:"skills"`
}

// CardInterface is one way to reach the agent.
type CardInterface struct {
	URL             string `json:"url"`
	ProtocolBinding string `json:"protocolBinding"`
	ProtocolVersion string `json:"protocolVersion"`
}

// CardCapabilities are the optional parts of A2A that the endpoint serves.
type CardCapabilities struct {
	Streaming         bool `json:"streaming"`
	PushNotifications bool `json:"pushNotifications"`
}

// CardSchemes are the ways to present a key.
type CardSchemes struct {
	Bearer BearerScheme `json:"bearer"`
}

// BearerScheme describes Authorization: Bearer.
type BearerScheme struct {
	HTTPAuth HTTPAuthScheme `json:"httpAuthSecurityScheme"`
}

// HTTPAuthScheme names an HTTP authentication scheme.
type HTTPAuthScheme struct {
	Description string `json:"description"`
	Scheme      string `json:"scheme"`
}

// SecurityRequirement names the schemes that a caller must use.
type SecurityRequirement struct {
	Schemes map[string]ScopeList `json:"schemes"`
}

// ScopeList is what a scheme must grant.
type ScopeList struct {
	List []Permission `json:"list"`
}

// Card builds the identity's card.
func (i *Identity) Card() *Card {
	card := &Card{
		Name:                i.Name,
		Description:         i.Description,
		Version:             "1." + strconv.Itoa(i.Revision-1) + ".0",
		SupportedInterfaces: []CardInterface{{URL: i.URL, ProtocolBinding: "JSONRPC", ProtocolVersion: "1.0"}},
		SecuritySchemes:     CardSchemes{BearerScheme{HTTPAuthScheme{Description: "A key from this Parley hub.", Scheme: "Bearer"}}},
		DefaultInputModes:   i.DefaultInputModes,
		DefaultOutputModes:  i.DefaultOutputModes,
		Skills:              slices.Clone(i.Skills),
	}
	for n := range card.Skills {
		card.Skills[n].Sensitive = false // not a field of A2A's skill
	}
	if i.AdmissionMode != AdmitPublic {
		card.SecurityRequirements = []SecurityRequirement{{Schemes: map[string]ScopeList{"bearer": {[]Permission{PermSend}}}}}
	}
	return card
}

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
	// Presence is nil for a caller without a key.
	Presence *Presence `json:"presence,omitzero"`
}

// Agent returns the identity's directory entry, without presence.
func (i *Identity) Agent() Agent {
	return Agent{
		Handle: i.Handle, Name: i.Name, Description: i.Description, EmailAddress: i.EmailAddress,
		URL: i.URL, CardURL: i.URL + ".well-known/agent-card.json", Skills: i.Skills,
		AdmissionMode: i.AdmissionMode, PubliclyDiscoverable: i.PubliclyDiscoverable, InboundApproval: i.InboundApproval,
	}
}
