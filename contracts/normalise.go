package contracts

import (
	"bytes"
	"errors"
	"io"
	"math"
	"slices"
	"strconv"

	"github.com/go-json-experiment/json/jsontext"

	"parley/models"
)

// defaultMaxFields bounds the fields and items that are held in memory and validated.
// What lies inside the sender's own data is only scanned, and does not count.
const defaultMaxFields = 20_000

// normaliser reads a text once. It writes the text's usual spelling to out, and
// returns an outline of it for the validator, in which the sender's own data
// is an empty value of the same type.
type normaliser struct {
	Options
	text   []byte
	dec    *jsontext.Decoder
	out    []byte
	nodes  int
	faults []models.Fault
}

func newNormaliser(text []byte, options Options) *normaliser {
	return &normaliser{Options: options, text: text, dec: jsontext.NewDecoder(bytes.NewBuffer(text)), out: make([]byte, 0, len(text))}
}

func (p *normaliser) run(s *shape) (any, error) {
	outline, err := p.value(s)
	if err != nil {
		return nil, err
	}
	if _, err := p.dec.ReadToken(); !errors.Is(err, io.EOF) {
		return nil, models.Invalid("", "not valid JSON: more text follows the value").Because(models.ReasonMalformedJSON)
	}
	return outline, nil
}

func (p *normaliser) pointer() string {
	return models.Shorten(string(p.dec.StackPointer()), models.MaxPointer)
}

func (p *normaliser) token() (jsontext.Token, error) {
	token, err := p.dec.ReadToken()
	if err != nil {
		return token, models.Malformed("", err)
	}
	if p.dec.StackDepth() > p.MaxDepth {
		return token, models.TooDeep(p.pointer(), p.MaxDepth)
	}
	return token, nil
}

// since returns the text of the value that was read after an offset.
func (p *normaliser) since(offset int64) []byte {
	return bytes.TrimLeft(p.text[offset:p.dec.InputOffset()], " \t\r\n,:")
}

func (p *normaliser) value(s *shape) (any, error) {
	start := p.dec.InputOffset()
	token, err := p.token()
	if err != nil {
		return nil, err
	}
	if p.nodes++; p.nodes > p.MaxFields {
		return nil, p.tooManyFields()
	}
	switch kind := token.Kind(); {
	case kind == '{' && s.fields != nil:
		return p.object(s)
	case kind == '[' && s.items != nil:
		return p.array(s.items)
	case kind == '{':
		return map[string]any(nil), p.copyRest(start)
	case kind == '[':
		return []any(nil), p.copyRest(start)
	case kind == '"':
		return p.string(s, token.String(), p.since(start))
	case kind == '0':
		return p.number(s, p.since(start))
	case kind == 'n':
		p.out = append(p.out, "null"...)
		return nil, nil
	}
	p.out = strconv.AppendBool(p.out, token.Bool())
	return token.Bool(), nil
}

func (p *normaliser) tooManyFields() error {
	const detail = "the request has more than the limit of %d fields and items outside data and metadata"
	if p.MaxFieldsFlag == "" {
		return models.Overflow(p.pointer(), detail, p.MaxFields)
	}
	return models.Overflow(p.pointer(), detail+" (%s)", p.MaxFields, p.MaxFieldsFlag)
}

// copyRest copies, unchanged, the object or array that was just opened.
func (p *normaliser) copyRest(start int64) error {
	for depth := p.dec.StackDepth(); p.dec.StackDepth() >= depth; {
		if _, err := p.token(); err != nil {
			return err
		}
	}
	p.out = append(p.out, p.since(start)...)
	return nil
}

func (p *normaliser) string(s *shape, text string, raw []byte) (any, error) {
	if s.numeric() && !s.takes("string") {
		if inner := jsontext.Value(text); inner.Kind() == '0' && inner.IsValid() {
			return p.number(s, bytes.TrimSpace(inner))
		}
	}
	if spelled := s.spell(text); spelled != text {
		p.quote(spelled)
		return spelled, nil
	}
	p.out = append(p.out, raw...)
	return text, nil
}

func (p *normaliser) number(s *shape, raw []byte) (any, error) {
	number, err := strconv.ParseFloat(string(raw), 64)
	whole := err == nil && number == math.Trunc(number) && math.Abs(number) < 1<<53
	switch {
	case err != nil && s.numeric():
		return nil, models.Invalid(p.pointer(), outOfRange)
	case err != nil:
		number = 0 // the validator needs only its type
	case whole && s.numbered() && number >= 0 && int(number) < len(s.enum):
		p.quote(s.enum[int(number)])
		return s.enum[int(number)], nil
	case whole && s.takes("integer"):
		p.out = strconv.AppendInt(p.out, int64(number), 10)
		return number, nil
	}
	p.out = append(p.out, raw...)
	return number, nil
}

func (p *normaliser) quote(text string) {
	p.out, _ = jsontext.AppendQuote(p.out, text) // decoded or from a schema, so valid UTF-8
}

func (p *normaliser) array(item *shape) (any, error) {
	var items []any
	p.out = append(p.out, '[')
	for p.dec.PeekKind() != ']' {
		if len(items) > 0 {
			p.out = append(p.out, ',')
		}
		value, err := p.value(item)
		if err != nil {
			return nil, err
		}
		items = append(items, value)
	}
	p.out = append(p.out, ']')
	_, err := p.token()
	return items, err
}

func (p *normaliser) object(s *shape) (any, error) {
	members := map[string]any{}
	seen := make([]*field, 0, 8)
	nullChoice := ""
	p.out = append(p.out, '{')
	for p.dec.PeekKind() != '}' {
		token, err := p.token()
		if err != nil {
			return nil, err
		}
		name, inner := token.String(), anything
		f := s.fields[name]
		if f != nil {
			if slices.Contains(seen, f) {
				return nil, models.Invalid(p.pointer(), "this field is repeated: %s and %s are the same", f.name, snakeCase(f.name))
			}
			name, inner, seen = f.name, f.shape, append(seen, f)
		}
		mark := len(p.out)
		p.name(name, members)
		value, err := p.value(inner)
		if err != nil {
			return nil, err
		}
		switch {
		case f == nil && s.closed:
			refused := !p.DropUnknown || p.Loose && s.unknown(name) != models.UnknownField
			if refused && len(p.faults) <= models.MaxFaults {
				p.faults = append(p.faults, models.Fault{Pointer: p.pointer(), Detail: s.unknown(name)})
			}
		case inner.hubOnly:
			p.faults = append(p.faults, models.Fault{Pointer: p.pointer(), Detail: "is set by the hub alone"})
		case f == nil || !isAbsent(inner, value):
			members[name] = value
			continue
		case value == nil && inner.types == nil && slices.Contains(s.choices, name):
			nullChoice = name
		}
		p.out = p.out[:mark]
	}
	// Null is content, as in {"data":null}, only where there is no other.
	if nullChoice != "" && !slices.ContainsFunc(s.choices, func(name string) bool { return members[name] != nil }) {
		p.name(nullChoice, members)
		p.out, members[nullChoice] = append(p.out, "null"...), nil
	}
	p.out = append(p.out, '}')
	_, err := p.token()
	return members, err
}

// name starts a member of an object that has the earlier ones.
func (p *normaliser) name(name string, earlier map[string]any) {
	if len(earlier) > 0 {
		p.out = append(p.out, ',')
	}
	p.quote(name)
	p.out = append(p.out, ':')
}

func isAbsent(s *shape, value any) bool { return value == nil || s.numbered() && value == s.enum[0] }
