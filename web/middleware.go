package web

import (
	"cmp"
	"net/http"
	"slices"
	"strings"
	"time"

	"parley/handlers"
	"parley/models"
)

// withRequestID gives each request an id, and each reply the headers that all of them carry.
func withRequestID(next http.Handler) http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		id := models.NewID("req", models.TimeOf(time.Now()))
		header := w.Header()
		header.Set("X-Request-Id", id)
		header.Set("X-Content-Type-Options", "nosniff")
		header.Set("Cache-Control", "no-store") // a route that may be cached says so itself
		next.ServeHTTP(w, r.WithContext(handlers.WithRequestID(r.Context(), id)))
	})
}

// recoverPanics answers INTERNAL to a panic that no surface has answered in its own form.
func recoverPanics(gate *handlers.Gate) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			err := handlers.Catch(func() error {
				next.ServeHTTP(w, r)
				return nil
			})
			if err != nil {
				gate.WriteProblem(w, r, err)
			}
		})
	}
}

// stripBasePath removes the public address's prefix, so that a proxy may pass it on or not.
// In OAuth's well-known addresses the prefix comes after the name (RFC 8414, RFC 9728).
func stripBasePath(base string) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		if base == "" {
			return next
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			for _, name := range []string{"", handlers.AuthorizationServerPath, handlers.ProtectedResourcePath} {
				if rest, ok := strings.CutPrefix(r.URL.Path, name+base); ok && (rest == "" || rest[0] == '/') {
					r = withPath(r, cmp.Or(name+rest, "/"), strings.TrimPrefix(r.URL.RawPath, base))
					break
				}
			}
			next.ServeHTTP(w, r)
		})
	}
}

// stripLastSlash serves a path with a last slash as it serves the path without one, except under the
// given prefixes. It does not redirect, which would make clients drop their credentials or the body.
func stripLastSlash(except ...string) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			path, ok := strings.CutSuffix(r.URL.Path, "/")
			if ok && path != "" && !slices.ContainsFunc(except, func(prefix string) bool { return strings.HasPrefix(path, prefix) }) {
				r = withPath(r, path, strings.TrimSuffix(r.URL.RawPath, "/"))
			}
			next.ServeHTTP(w, r)
		})
	}
}

// withPath returns a copy of a request with another path.
func withPath(r *http.Request, path, rawPath string) *http.Request {
	address := *r.URL
	address.Path, address.RawPath = path, rawPath
	r = r.WithContext(r.Context())
	r.URL = &address
	return r
}
