package static

import (
	"bytes"
	"compress/gzip"
	"io"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
)

func get(t *testing.T, path, header, value string) *httptest.ResponseRecorder {
	t.Helper()
	r := httptest.NewRequestWithContext(t.Context(), http.MethodGet, path, nil)
	r.Header.Set(header, value)
	w := httptest.NewRecorder()
	Handler().ServeHTTP(w, r)
	return w
}

func TestEveryAssetIsServedPlainAndCompressed(t *testing.T) {
	for name, a := range assets() {
		plain := get(t, "/hub"+Path(name), "Accept-Encoding", "br, gzip;q=0")
		if plain.Header().Get("Content-Type") == "" || !bytes.Equal(plain.Body.Bytes(), a.body) {
			t.Errorf("%s: wrong type or body: %v", name, plain.Header())
		}
		zr, err := gzip.NewReader(get(t, Path(name), "Accept-Encoding", "br, gzip").Body)
		if err != nil {
			t.Fatalf("%s: %v", name, err)
		}
		if body, err := io.ReadAll(zr); err != nil || !bytes.Equal(body, a.body) {
			t.Errorf("%s: compressed body differs (%v)", name, err)
		}
	}
}

func TestOnlyHashedAddressesAreCachedForGood(t *testing.T) {
	hashed := get(t, Path("app.css"), "Accept", "*/*")
	if got := hashed.Header().Get("Cache-Control"); !strings.Contains(got, "immutable") {
		t.Errorf("hashed address: Cache-Control is %q", got)
	}
	plain := get(t, Prefix+"app.css", "If-None-Match", hashed.Header().Get("ETag"))
	if plain.Code != http.StatusNotModified || plain.Header().Get("Cache-Control") != "no-cache" {
		t.Errorf("plain address: %d %v", plain.Code, plain.Header())
	}
	if stale := get(t, Prefix+"app.000000000000.css", "Accept", "*/*"); stale.Code != http.StatusNotFound {
		t.Errorf("unknown hash: status %d", stale.Code)
	}
}
