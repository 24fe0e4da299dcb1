package models

// UnknownFields says what A2A and MCP do with a field that they do not know.
// On a key, "" leaves that to the hub's own setting.
type UnknownFields string

// What can be done with an unknown field.
const (
	RejectUnknown UnknownFields = "reject"
	DropUnknown   UnknownFields = "drop"
)

// UnknownFieldRemedy tells a caller who sent an unknown field how to be served.
const UnknownFieldRemedy = "leave out each unknown field, or ask an admin for a key with unknownFields: drop (parley key add --unknown-fields drop)"

func (u UnknownFields) check() error {
	if u != "" && u != RejectUnknown && u != DropUnknown {
		return Invalid("/unknownFields", "must be %s or %s", RejectUnknown, DropUnknown)
	}
	return nil
}

// DropsUnknownFields reports whether the actor's unknown fields are discarded, given what the hub does by default.
func (a Actor) DropsUnknownFields(byDefault bool) bool {
	if !a.IsAgent() || a.AgentKey().UnknownFields == "" {
		return byDefault
	}
	return a.AgentKey().UnknownFields == DropUnknown
}
