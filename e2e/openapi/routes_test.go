package openapi

import (
	"net/http"
	"regexp"
	"slices"
	"strings"
	"testing"

	"github.com/go-chi/chi/v5"
)

// agree reports each name that only the code or only the document has.
func (a *api) agree(what string, inCode, inDocument []string) {
	a.t.Helper()
	for _, name := range inCode {
		if !slices.Contains(inDocument, name) {
			a.t.Errorf("%s: add %q to %s", what, name, source)
		}
	}
	for _, name := range inDocument {
		if !slices.Contains(inCode, name) {
			a.t.Errorf("%s: the code has no %q; remove it from %s", what, name, source)
		}
	}
}

func TestTheDocumentHasTheRoutersRoutes(t *testing.T) {
	a := newAPI(t)
	var routed, described []string
	a.check(chi.Walk(a.router, func(method, path string, _ http.Handler, _ ...func(http.Handler) http.Handler) error {
		if strings.HasPrefix(path, "/v1/") || a.Paths[path] != nil {
			routed = append(routed, method+" "+path)
		}
		return nil
	}))
	ids := map[string]bool{"": true}
	for route, op := range a.operations {
		described = append(described, route)
		if ids[op.OperationID] {
			t.Errorf("%s: give it an operationId of its own", route)
		}
		ids[op.OperationID] = true
	}
	a.agree("paths", routed, described)
}

var pathParameter = regexp.MustCompile(`\{(\w+)\}`)

// A route that refuses an unknown query parameter lists those that it takes.
func TestTheDocumentHasEachRoutesParameters(t *testing.T) {
	a := newAPI(t)
	for route, op := range a.operations {
		var inPath []string
		for _, match := range pathParameter.FindAllStringSubmatch(route, -1) {
			inPath = append(inPath, match[1])
		}
		a.agree("path parameters of "+route, inPath, op.names("path"))
		if !strings.Contains(route, " /v1/") {
			continue
		}
		refusal := a.call(a.admin, pathParameter.ReplaceAllString(route, "alice")+"?unheardOf=1", "", http.StatusBadRequest).body
		_, taken, _ := strings.Cut(string(refusal), "which takes ")
		taken, _, _ = strings.Cut(taken, `"`)
		a.agree("query parameters of "+route, strings.Split(taken, ", "), op.names("query"))

		headers := []string{"Parley-Caller"}
		if !strings.HasPrefix(route, "GET ") {
			headers = append(headers, "Idempotency-Key")
		}
		a.agree("header parameters of "+route, headers, slices.DeleteFunc(op.names("header"), func(name string) bool { return name == "X-API-Key" }))
	}
}

func TestTheDocumentStandsAlone(t *testing.T) {
	a := newAPI(t)
	if len(a.Servers) != 1 || a.Servers[0].URL != publicURL {
		t.Errorf("the servers are %v", a.Servers)
	}
	references := regexp.MustCompile(`"\$ref":\s*"([^"]*)"`).FindAllSubmatch(a.text, -1)
	if len(references) == 0 {
		t.Error("no reference was found")
	}
	for _, match := range references {
		if target := string(match[1]); !strings.HasPrefix(target, "#/components/") {
			t.Errorf("%s is outside the document", target)
		} else if strings.HasPrefix(target, "#/components/schemas/") {
			a.compile(target)
		}
	}
}
