package envelope

import (
	"github.com/go-json-experiment/json"

	"parley/models"
)

// traceField is a traceparent or a tracestate. A malformed one refuses nothing, so a value that is no string reads as empty.
type traceField string

// UnmarshalJSON reads any value.
func (f *traceField) UnmarshalJSON(value []byte) error {
	if models.JSON(value).Kind() != '"' {
		return nil
	}
	return json.Unmarshal(value, (*string)(f))
}

func (m Meta) trace() models.TraceContext {
	return models.ParseTraceContext(string(m.Traceparent), string(m.Tracestate))
}

func (m *Meta) setTrace(c models.TraceContext) {
	m.Traceparent, m.Tracestate = traceField(c.Traceparent), traceField(c.Tracestate)
}
