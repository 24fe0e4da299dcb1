package api

import (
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
	describe := sync.OnceValues(func() ([]byte, error) { return contracts.OpenAPI(gate.Hub.URL("")) })
	return func(w http.ResponseWriter, r *http.Request) {
		description, err := describe()
		if err != nil {
			gate.WriteProblem(w, r, err)
			return
		}
		writeReference(w, "application/json", description)
	}
}

// serveContract serves the JSON Schemas that the hub checks requests with.
func serveContract(gate *handlers.Gate) http.HandlerFunc {
	return func(w http.ResponseWriter, r *http.Request) {
		name, named := strings.CutSuffix(handlers.Param(r, "file"), ".schema.json")
		if _, found := contracts.Schema(name); !named || !found {
			gate.WriteProblem(w, r, models.Errorf(models.NotFound, "a contract is NAME.schema.json, where NAME is one of %s", strings.Join(contracts.Names(), ", ")))
			return
		}
		schema, err := contracts.Bundle(name)
		if err != nil {
			gate.WriteProblem(w, r, err)
			return
		}
		writeReference(w, "application/schema+json", schema)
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
