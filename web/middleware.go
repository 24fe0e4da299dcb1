package web

import (
	"errors"
	"fmt"
	"net/http"
	"runtime/debug"
	"strings"

	"parley/handlers"
	"parley/models"
)

// identify gives each request an id, and each reply the headers that all of them carry.
func identify(gate *handlers.Gate) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			id := models.NewID("req", gate.Hub.Now())
			header := w.Header()
			header.Set("X-Request-Id", id)
			header.Set("X-Content-Type-Options", "nosniff")
			header.Set("Cache-Control", "no-store") // a route that may be cached says so itself
			next.ServeHTTP(w, r.WithContext(handlers.WithRequestID(r.Context(), id)))
		})
	}
}

// recoverPanics logs a panic and answers INTERNAL.
func recoverPanics(gate *handlers.Gate) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			defer func() {
				value := recover()
				if err, ok := value.(error); ok && errors.Is(err, http.ErrAbortHandler) {
					panic(value)
				}
				if value != nil {
					gate.WriteProblem(w, r, fmt.Errorf("panic: %v\n%s", value, debug.Stack()))
				}
			}()
			next.ServeHTTP(w, r)
		})
	}
}

// stripBasePath removes the public address's prefix, so that a proxy may pass it on or not.
func stripBasePath(base string) func(http.Handler) http.Handler {
	return func(next http.Handler) http.Handler {
		if base == "" {
			return next
		}
		return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
			if rest, ok := strings.CutPrefix(r.URL.Path, base); ok && (rest == "" || rest[0] == '/') {
				address := *r.URL
				address.Path, address.RawPath = "/"+strings.TrimPrefix(rest, "/"), strings.TrimPrefix(address.RawPath, base)
				r = r.WithContext(r.Context())
				r.URL = &address
			}
			next.ServeHTTP(w, r)
		})
	}
}
