package models

import (
	"bytes"
	"strconv"
)

// Card is an identity's agent card, in a shape that clients of both A2A 1.0 and
// 0.3 read. Empty optional fields are left out.
type Card struct {
	Name                string          `json:"name"`
	Description         string          `json:"description"`
	Version             string          `json:"version"`
	SupportedInterfaces []CardInterface `json:"supportedInterfaces"`
	LegacyCard
	Capabilities         CardCapabilities      `json:"capabilities"`
	SecuritySchemes      CardSchemes           `json:"securitySchemes"`
	SecurityRequirements []SecurityRequirement `json:"securityRequirements,omitempty"`
	DefaultInputModes    []string              `json:"defaultInputModes"`
	DefaultOutputModes   []string              `json:"defaultOutputModes"`
	Skills               []CardSkill           `json:"skills"`
	Signatures           []CardSignature       `json:"signatures,omitempty"`
}

// LegacyCard holds the fields that only A2A 0.3 has.
type LegacyCard struct {
	URL                string                    `json:"url,omitempty"`
	PreferredTransport string                    `json:"preferredTransport,omitempty"`
	ProtocolVersion    string                    `json:"protocolVersion,omitempty"`
	Security           []map[string][]Permission `json:"security,omitempty"`
}

// CardInterface is one way to reach the agent.
type CardInterface struct {
	URL             string `json:"url"`
	ProtocolBinding string `json:"protocolBinding"`
	ProtocolVersion string `json:"protocolVersion"`
}

// CardCapabilities are the optional parts of A2A that the endpoint serves.
type CardCapabilities struct {
	Streaming         bool            `json:"streaming"`
	PushNotifications bool            `json:"pushNotifications"`
	Extensions        []CardExtension `json:"extensions,omitempty"`
}

// CardSchemes are the ways to present a key.
type CardSchemes struct {
	Bearer BearerScheme `json:"bearer"`
}

// BearerScheme describes Authorization: Bearer, for 1.0 and then for 0.3.
type BearerScheme struct {
	HTTPAuth HTTPAuthScheme `json:"httpAuthSecurityScheme"`
	Type     string         `json:"type,omitempty"`
	Scheme   string         `json:"scheme,omitempty"`
	// Description repeats HTTPAuth's, because a2a-python builds that anew from the fields of 0.3.
	Description string `json:"description,omitempty"`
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

// CardSkill is a skill with only the fields that A2A gives one.
type CardSkill struct {
	ID          string   `json:"id"`
	Name        string   `json:"name"`
	Description string   `json:"description"`
	Tags        []string `json:"tags"`
	Examples    []string `json:"examples,omitempty"`
	InputModes  []string `json:"inputModes,omitempty"`
	OutputModes []string `json:"outputModes,omitempty"`
}

// SkillTermsURI names the extension that says what the hub demands of messages to each skill.
const SkillTermsURI = "urn:parley:extension:skill-terms:v1"

// CardExtension is the extension named SkillTermsURI.
type CardExtension struct {
	URI         string `json:"uri"`
	Description string `json:"description"`
	Params      struct {
		Skills []SkillTerms `json:"skills"`
	} `json:"params"`
}

// SkillTerms are what the hub demands of a message to one skill.
type SkillTerms struct {
	ID          string `json:"id"`
	Sensitive   bool   `json:"sensitive,omitzero"`
	InputSchema JSON   `json:"inputSchema,omitzero"`
	// InputSchemaText holds, in place of InputSchema, a schema that verifiers would not read as it is written.
	InputSchemaText string `json:"inputSchemaText,omitzero"`
}

// Card builds the identity's card, unsigned.
func (i *Identity) Card() *Card {
	const aboutKeys = "A key from this Parley hub."
	card := &Card{
		Name:        i.Name,
		Description: i.Description,
		Version:     "1." + strconv.Itoa(i.Revision-1) + ".0",
		SupportedInterfaces: []CardInterface{
			{URL: i.URL, ProtocolBinding: "JSONRPC", ProtocolVersion: "1.0"},
			{URL: i.URL, ProtocolBinding: "HTTP+JSON", ProtocolVersion: "1.0"},
			{URL: i.URL, ProtocolBinding: "JSONRPC", ProtocolVersion: "0.3"},
		},
		LegacyCard:   LegacyCard{URL: i.URL, PreferredTransport: "JSONRPC", ProtocolVersion: "0.3.0"},
		Capabilities: CardCapabilities{Streaming: i.Streaming, PushNotifications: i.PushNotifications, Extensions: skillExtensions(i.Skills)},
		SecuritySchemes: CardSchemes{BearerScheme{
			HTTPAuth: HTTPAuthScheme{Description: aboutKeys, Scheme: "Bearer"}, Type: "http", Scheme: "Bearer", Description: aboutKeys,
		}},
		DefaultInputModes:  i.DefaultInputModes,
		DefaultOutputModes: i.DefaultOutputModes,
	}
	for _, s := range i.Skills {
		card.Skills = append(card.Skills, CardSkill{s.ID, s.Name, s.Description, s.Tags, s.Examples, s.InputModes, s.OutputModes})
	}
	if i.AdmissionMode != AdmitPublic {
		card.SecurityRequirements = []SecurityRequirement{{Schemes: map[string]ScopeList{"bearer": {[]Permission{PermSend}}}}}
		card.Security = []map[string][]Permission{{"bearer": {PermSend}}}
	}
	return card
}

// skillExtensions returns no extension when no skill has terms.
func skillExtensions(skills []Skill) []CardExtension {
	extension := CardExtension{URI: SkillTermsURI, Description: "Which skills need a signed message, and the JSON Schema of each skill's input."}
	for _, skill := range skills {
		if !skill.Sensitive && skill.InputSchema == nil {
			continue
		}
		terms := SkillTerms{ID: skill.ID, Sensitive: skill.Sensitive, InputSchema: skill.InputSchema}
		if skill.InputSchema != nil && !survivesVerifiers(skill.InputSchema) {
			terms.InputSchema, terms.InputSchemaText = nil, string(skill.InputSchema)
		}
		extension.Params.Skills = append(extension.Params.Skills, terms)
	}
	if len(extension.Params.Skills) == 0 {
		return nil
	}
	return []CardExtension{extension}
}

// survivesVerifiers reports whether JSON has neither a number that RFC 8785
// would round, nor the name that JavaScript drops when it copies an object.
func survivesVerifiers(text JSON) bool {
	canonical, err := Canonical(text)
	return err == nil && !bytes.Contains(canonical, []byte(`"__proto__":`))
}

// Terms returns what the card says that the hub demands of a message to a skill.
func (c *Card) Terms(skillID string) SkillTerms {
	for _, extension := range c.Capabilities.Extensions {
		for _, terms := range extension.Params.Skills {
			if terms.ID == skillID {
				return terms
			}
		}
	}
	return SkillTerms{ID: skillID}
}
