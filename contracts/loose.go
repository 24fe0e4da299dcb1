package contracts

import (
	"bytes"
	"slices"
	"strings"

	"github.com/go-json-experiment/json"
	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// respeller rewrites what language models and their clients write into what the schema
// asks for. It refuses nothing: what it cannot read it leaves for Decode to explain.
type respeller struct{ nodes int }

// value returns a value in the spelling that its shape takes.
func (r *respeller) value(s *shape, value models.JSON) models.JSON {
	if r.nodes++; r.nodes > defaultMaxFields {
		return value
	}
	value = s.retype(value)
	switch kind := value.Kind(); {
	case kind == '{' && s.fields != nil:
		return r.object(s, value)
	case kind == '[' && s.items != nil:
		return r.array(s.items, value)
	}
	return value
}

// retype reads a string as what it spells where no string is wanted, a
// number as its digits where only a string is, and an enum in any case.
func (s *shape) retype(value models.JSON) models.JSON {
	if value.Kind() == '0' && s.takesOnlyText() {
		return models.JSONString(string(value))
	}
	var text string
	if value.Kind() != '"' || s.isOpen() || s.takes("string") && s.enum == nil || json.Unmarshal(value, &text) != nil {
		return value
	}
	text = strings.TrimSpace(text)
	words := s.enum
	if s.takes("boolean") {
		words = []string{"true", "false"}
	}
	if n := slices.IndexFunc(words, func(word string) bool { return strings.EqualFold(word, text) }); n >= 0 {
		text = words[n]
	}
	mended, unsignable := Mend([]byte(text))
	if spelled := models.JSON(mended); unsignable == nil && s.enum == nil && spelled.Kind() != '"' && spelled.IsValid() {
		return spelled
	}
	return models.JSONString(text)
}

// looseMember is a member of an object. Its field is nil if the schema does not name it.
type looseMember struct {
	quotedName, value models.JSON
	field             *field
}

func (r *respeller) object(s *shape, object models.JSON) models.JSON {
	values, ok := r.split(object)
	if !ok {
		return object
	}
	var members []looseMember
	for pair := range slices.Chunk(values, 2) {
		name, _ := jsontext.AppendUnquote(nil, pair[0]) // a name that cannot be read is no field's
		m := looseMember{pair[0], pair[1], s.fields[string(name)]}
		if m.field != nil {
			m.value = r.value(m.field.shape, m.value)
		}
		members = append(members, m)
	}
	chosen := s.chosen(members)
	var kept [][]byte
	for _, m := range members {
		switch {
		case m.field == nil, m.field.name == chosen:
		case isEmpty(m.value) && slices.Contains(s.choices, m.field.name), m.field.shape.isPlaceholder(m.value):
			m.value = models.JSON("null") // which Decode takes as absent
		}
		kept = append(kept, slices.Concat(m.quotedName, []byte(":"), m.value))
	}
	return slices.Concat([]byte("{"), bytes.Join(kept, []byte(",")), []byte("}"))
}

func (r *respeller) array(item *shape, array models.JSON) models.JSON {
	values, ok := r.split(array)
	if !ok {
		return array
	}
	items := make([][]byte, len(values))
	for n, value := range values {
		items[n] = r.value(item, value)
	}
	return slices.Concat([]byte("["), bytes.Join(items, []byte(",")), []byte("]"))
}

// split returns an array's items, or an object's names and values in turn. It fails
// for anything but one such value, and for more of them than Decode would take.
func (r *respeller) split(text models.JSON) (values []models.JSON, ok bool) {
	dec := jsontext.NewDecoder(bytes.NewBuffer(text), jsontext.AllowDuplicateNames(true), jsontext.AllowInvalidUTF8(true))
	_, err := dec.ReadToken()
	for err == nil && dec.PeekKind() != '}' && dec.PeekKind() != ']' {
		if len(values) > 2*defaultMaxFields {
			r.nodes = defaultMaxFields
			return nil, false
		}
		var value models.JSON
		value, err = dec.ReadValue()
		end := int(dec.InputOffset())
		values = append(values, text[end-len(value):end])
	}
	if err == nil {
		_, err = dec.ReadToken()
	}
	return values, err == nil && len(bytes.TrimSpace(text[dec.InputOffset():])) == 0
}

// chosen names the one of an object's choices that counts though it is empty, as in {"text":"","url":""}.
// It is "" if one has content.
func (s *shape) chosen(members []looseMember) (name string) {
	for _, choice := range slices.Backward(s.choices) {
		for _, m := range members {
			switch {
			case m.field == nil || m.field.name != choice || m.value.Kind() == 'n':
			case isEmpty(m.value):
				name = choice
			default:
				return ""
			}
		}
	}
	return name
}

// isEmpty reports whether a value is "", {} or [].
func isEmpty(value models.JSON) bool {
	switch value.Kind() {
	case '"':
		return len(value) == 2
	case '{', '[':
		return len(bytes.TrimSpace(value[1:len(value)-1])) == 0
	}
	return false
}

// isPlaceholder reports whether a value is empty, or zero, in a place where that has
// no meaning of its own. An empty description or whitelist has one: it clears the setting.
func (s *shape) isPlaceholder(value models.JSON) bool {
	switch kind := value.Kind(); {
	case s.isOpen():
		return false
	case kind == '0':
		return s.positive && string(value) == "0"
	case !isEmpty(value):
		return false
	case kind == '"':
		return !s.takesOnlyText()
	case kind == '[':
		return !s.takes("array")
	}
	return !s.takes("object") || s.takes("string")
}

// isOpen reports whether the value is the sender's own, of any type.
func (s *shape) isOpen() bool { return len(s.types)+len(s.enum) == 0 }

func (s *shape) takesOnlyText() bool {
	return s.enum == nil && s.takes("string") && !s.takes("object") && !s.numeric()
}
