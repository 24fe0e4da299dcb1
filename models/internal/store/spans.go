package store

import "parley/models"

// AddSpans has spans exported once the write has committed, and not if it is undone. They are not stored.
func (tx *Tx) AddSpans(spans ...models.Span) { tx.spans = append(tx.spans, spans...) }

// exportSpans hands over the spans of the group that has just committed.
func (w *writer) exportSpans() {
	if w.options.Tracer != nil && len(w.tx.spans) > 0 {
		w.options.Tracer.Export(w.tx.spans)
	}
}
