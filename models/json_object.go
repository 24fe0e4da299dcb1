package models

import (
	"bytes"

	"github.com/go-json-experiment/json/jsontext"
)

// Member is one member of a JSON object, with its value as it was written.
type Member struct {
	Name  string
	Value JSON
}

// ReadMember reads the next member of the object that a decoder is in.
func ReadMember(dec *jsontext.Decoder) (Member, error) {
	token, err := dec.ReadToken()
	if err != nil {
		return Member{}, err
	}
	name := token.String()
	value, err := dec.ReadValue()
	return Member{name, value.Clone()}, err
}

// MembersOf returns, in order, the members of an object that is known to be valid. Absent text has none.
func MembersOf(object JSON) []Member {
	var members []Member
	dec := jsontext.NewDecoder(bytes.NewBuffer(object))
	_, err := dec.ReadToken()
	for err == nil && dec.PeekKind() == '"' {
		var m Member
		if m, err = ReadMember(dec); err == nil {
			members = append(members, m)
		}
	}
	return members
}

// ObjectOf joins members into an object, leaving each value's text as it is. No members give absent text.
func ObjectOf(members []Member) JSON {
	if len(members) == 0 {
		return nil
	}
	var object JSON
	for _, m := range members {
		object = append(append(append(append(object, ','), JSONString(m.Name)...), ':'), m.Value...)
	}
	object[0] = '{'
	return append(object, '}')
}
