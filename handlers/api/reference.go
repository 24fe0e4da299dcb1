package api

import (
	_ "embed" // for llms.txt
	"fmt"
	"net/http"
	"strings"
	"sync"

	"parley/contracts"
	"parley/handlers"
	"parley/models"
)

// serveOpenAPI serves the description of this API.
func serveOpenAPI(gate *handlers.Gate) http.HandlerFunc {
	return serveCached(gate, "application/json", func() ([]byte, error) { return contracts.OpenAPI(gate.Hub.URL("")) })
}

//go:embed llms.txt
var llmsText string

// serveLLMsText introduces the hub to a language model, in the format of llmstxt.org.
// Anyone may read it, so it holds the hub's address and nothing from its data.
func serveLLMsText(gate *handlers.Gate) http.HandlerFunc {
	return serveCached(gate, "text/plain; charset=utf-8", func() ([]byte, error) {
		return []byte(strings.ReplaceAll(llmsText, "{hub}", gate.Hub.URL(""))), nil
	})
}

// serveContract serves the JSON Schemas that the hub checks requests with.
func serveContract(gate *handlers.Gate) http.HandlerFunc {
	files := map[string]http.HandlerFunc{}
	for _, name := range contracts.Names() {
		files[name+".schema.json"] = serveCached(gate, "application/schema+json", func() ([]byte, error) { return contracts.Bundle(name) })
	}
	return func(w http.ResponseWriter, r *http.Request) {
		serve, found := files[handlers.Param(r, "file")]
		if !found {
			gate.WriteProblem(w, r, models.Errorf(models.NotFound, "a contract is NAME.schema.json, where NAME is one of %s", strings.Join(contracts.Names(), ", ")))
			return
		}
		serve(w, r)
	}
}

type limitsReply struct {
	MaxBodyBytes int64 `json:"maxBodyBytes"`
}

// limits lets a client refuse what is too large before it reads or uploads it.
func limits(c *call) error {
	return c.reply(http.StatusOK, limitsReply{c.hub.Limits().BodyBytes}, nil)
}

// serveCached serves a document that is built once, at the first request for it.
func serveCached(gate *handlers.Gate, contentType string, build func() ([]byte, error)) http.HandlerFunc {
	cached := sync.OnceValues(build)
	return func(w http.ResponseWriter, r *http.Request) {
		text, err := cached()
		if err != nil {
			gate.WriteProblem(w, r, err)
			return
		}
		writeReference(w, contentType, text)
	}
}

// serveErrorType explains the code behind a problem's type address.
func serveErrorType(gate *handlers.Gate) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		code := models.Code(handlers.Param(r, "code"))
		entry := code.Entry()
		if entry.Code != code {
			gate.WriteProblem(w, r, models.Errorf(models.NotFound, "%s is not an error code", models.Quote(string(code))))
			return
		}
		writeReference(w, "text/plain; charset=utf-8", fmt.Appendf(nil, "%s (HTTP %d): %s\n\n%s\n", entry.Code, entry.Status, entry.Title, entry.Advice))
	}
}

// writeReference answers with a document that is the same for everyone.
func writeReference(w http.ResponseWriter, contentType string, text []byte) {
	w.Header().Set("Content-Type", contentType)
	w.Header().Set("Cache-Control", "public, max-age=300")
	w.Header().Set("Access-Control-Allow-Origin", "*")
	_, _ = w.Write(text) // the caller has gone; there is nobody to tell
}
