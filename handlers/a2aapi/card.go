package a2aapi

import (
	"bytes"
	"context"
	"net/http"
	"time"

	"github.com/go-json-experiment/json"

	"parley/handlers"
	"parley/models"
	"parley/models/hub"
)

// cardLifetime is short, since a card that turns private must soon leave every cache.
const cardLifetime = "max-age=60"

func (s server) serveCard(w http.ResponseWriter, r *http.Request) {
	published, err := s.card(r)
	if err != nil {
		s.gate.WriteProblem(w, r, err)
		return
	}
	header, audience := w.Header(), "private"
	if published.Public {
		audience = "public"
		allowAnyOrigin(header)
	}
	header.Set("Content-Type", "application/json")
	header.Set("Cache-Control", audience+", "+cardLifetime)
	header.Add("Vary", "Authorization, X-API-Key")
	header.Set("ETag", `"`+published.Digest+`"`)
	http.ServeContent(w, r, "", published.ChangedAt.Std(), bytes.NewReader(published.Text))
}

// serveKeySet makes caches ask each time, so that a new key is known, and a withdrawn one gone, at once.
func (s server) serveKeySet() http.HandlerFunc {
	keySet := handlers.NewSharedResult(func(ctx context.Context) ([]byte, error) {
		keys, err := s.gate.Hub.KeySet(ctx)
		if err != nil {
			return nil, err
		}
		return json.Marshal(keys)
	})
	return func(w http.ResponseWriter, r *http.Request) {
		text, err := keySet.Get(r.Context())
		if err != nil {
			s.gate.WriteProblem(w, r, err)
			return
		}
		header := w.Header()
		allowAnyOrigin(header)
		header.Set("Content-Type", "application/json")
		header.Set("Cache-Control", "public, no-cache")
		header.Set("ETag", `"`+models.Hash(text)+`"`)
		http.ServeContent(w, r, "", time.Time{}, bytes.NewReader(text))
	}
}

func allowAnyOrigin(header http.Header) {
	header.Set("Access-Control-Allow-Origin", "*")
	header.Set("Access-Control-Expose-Headers", "ETag")
}

// servePreflight answers a browser's preflight, alike for every handle so that it
// gives none away. It never allows Content-Type, which would let other sites
// post JSON-RPC to the address that is also a card's.
func servePreflight(w http.ResponseWriter, r *http.Request) {
	if method := r.Header.Get("Access-Control-Request-Method"); method == http.MethodGet || method == http.MethodHead {
		header := w.Header()
		header.Set("Access-Control-Allow-Origin", "*")
		header.Set("Access-Control-Allow-Methods", "GET, HEAD")
		header.Set("Access-Control-Allow-Headers",
			"A2A-Version, A2A-Extensions, X-A2A-Extensions, Authorization, X-API-Key, Cache-Control, If-None-Match, If-Modified-Since")
		header.Set("Access-Control-Max-Age", "7200")
	}
	w.WriteHeader(http.StatusNoContent)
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
