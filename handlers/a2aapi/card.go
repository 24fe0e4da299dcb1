package a2aapi

import (
	"bytes"
	"net/http"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/hub"
)

// cardLifetime is short, since a card that turns private must soon leave every cache.
const cardLifetime = "max-age=60"

func (s server) serveCard(w http.ResponseWriter, r *http.Request) {
	published, err := s.card(r)
	var text []byte
	if err == nil {
		text, err = json.Marshal(published.Card, json.Deterministic(true))
	}
	if err != nil {
		s.gate.WriteProblem(w, r, err)
		return
	}
	audience := "private"
	if published.Public {
		audience = "public"
	}
	header := w.Header()
	header.Set("Content-Type", "application/json")
	header.Set("Cache-Control", audience+", "+cardLifetime)
	header.Add("Vary", "Authorization, X-API-Key")
	header.Set("ETag", `"`+models.Hash(text)+`"`)
	http.ServeContent(w, r, "", published.ChangedAt.Std(), bytes.NewReader(text))
}

func (s server) card(r *http.Request) (*hub.Published, error) {
	actor, err := s.gate.Actor(r, models.SurfaceA2A)
	if err != nil {
		return nil, err
	}
	handle, err := s.handle(r)
	if err != nil {
		return nil, err
	}
	return s.gate.Hub.Card(r.Context(), actor, handle)
}

// explainMissingSlash answers a client that resolved the card's path against
// …/a2a/bob, which drops the handle.
func (s server) explainMissingSlash(w http.ResponseWriter, r *http.Request) {
	s.gate.WriteProblem(w, r, models.Errorf(models.NotFound,
		"this address names no agent, most likely because the address that the client was given lacks its last slash; give it %s",
		s.gate.Hub.URL("/a2a/HANDLE/")))
}
