package handlers

import (
	"bytes"
	"errors"
	"net/http"
	"strconv"

	"github.com/go-json-experiment/json"

	"parley/models"
)

// Body reads a request's body, within the hub's limit.
func (g *Gate) Body(w http.ResponseWriter, r *http.Request) ([]byte, error) {
	limits := g.Hub.Limits()
	if r.ContentLength > limits.BodyBytes {
		return nil, limits.BodyTooLarge()
	}
	if encoding := r.Header.Get("Content-Encoding"); encoding != "" && encoding != "identity" {
		return nil, models.Errorf(models.InvalidInput, "the hub does not read bodies with Content-Encoding %s; send it uncompressed", models.Quote(encoding))
	}
	g.Bound(w, r, limits.BodyBytes)
	// Memory follows what arrives, not what the header promises.
	body := bytes.NewBuffer(make([]byte, 0, min(max(r.ContentLength, 0), SmallBody)+bytes.MinRead))
	if _, err := body.ReadFrom(r.Body); err != nil {
		return nil, g.Unreadable(err)
	}
	return body.Bytes(), nil
}

// Unreadable explains why a body could not be read to its end.
func (g *Gate) Unreadable(err error) error {
	if refusal, ok := errors.AsType[*models.Error](err); ok {
		return refusal
	}
	if _, tooLarge := errors.AsType[*http.MaxBytesError](err); tooLarge {
		return g.Hub.Limits().BodyTooLarge()
	}
	return models.Errorf(models.InvalidInput, "the request's body is malformed, or ended before it was whole")
}

// WriteJSON answers with a value as JSON. The content type is application/json unless one was set.
// It returns an error, having written nothing, when the value cannot be encoded.
func WriteJSON(w http.ResponseWriter, status int, value any) error {
	text, err := json.Marshal(value)
	if err != nil {
		return err
	}
	text = append(text, '\n')
	header := w.Header()
	if header.Get("Content-Type") == "" {
		header.Set("Content-Type", "application/json")
	}
	header.Set("Content-Length", strconv.Itoa(len(text)))
	w.WriteHeader(status)
	_, _ = w.Write(text) // the caller has gone; there is nobody to tell
	return nil
}
