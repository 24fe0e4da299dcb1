// Package static embeds the dashboard's stylesheet, scripts and icon, and
// serves them under addresses that change with their content.
package static

import (
	"bytes"
	"compress/gzip"
	"crypto/sha256"
	"embed"
	"encoding/hex"
	"net/http"
	"path"
	"strconv"
	"strings"
	"sync"
	"time"
)

// Prefix is the path under which Handler must be mounted.
const Prefix = "/static/"

//go:embed assets
var files embed.FS

// The system's MIME table is not consulted: it differs between machines.
var contentTypes = map[string]string{
	".css": "text/css; charset=utf-8",
	".js":  "text/javascript; charset=utf-8",
	".svg": "image/svg+xml",
	".txt": "text/plain; charset=utf-8",
}

type asset struct {
	hashedName  string
	hash        string
	contentType string
	body        []byte
	gzipped     func() []byte
}

// assets holds each file under both its plain and its hashed name.
var assets = sync.OnceValue(func() map[string]*asset {
	entries, err := files.ReadDir("assets")
	if err != nil {
		panic(err)
	}
	byName := make(map[string]*asset)
	for _, entry := range entries {
		name := entry.Name()
		body, err := files.ReadFile("assets/" + name)
		if err != nil {
			panic(err)
		}
		sum := sha256.Sum256(body)
		hash, ext := hex.EncodeToString(sum[:6]), path.Ext(name)
		a := &asset{
			hashedName:  strings.TrimSuffix(name, ext) + "." + hash + ext,
			hash:        hash,
			contentType: contentTypes[ext],
			body:        body,
			gzipped:     sync.OnceValue(func() []byte { return compress(body) }),
		}
		byName[name], byName[a.hashedName] = a, a
	}
	return byName
})

// Path returns the content-hashed address of a file, such as "app.css". It
// panics when there is no such file, which is a programming error.
func Path(name string) string {
	a, ok := assets()[name]
	if !ok {
		panic("static: no asset named " + name)
	}
	return Prefix + a.hashedName
}

// Handler serves the files. It reads only the last element of the path, so no
// prefix needs stripping. Hashed addresses are cached for a year; plain names
// are revalidated.
func Handler() http.Handler {
	return http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		name := path.Base(r.URL.Path)
		a, ok := assets()[name]
		if !ok {
			http.NotFound(w, r)
			return
		}
		h := w.Header()
		h.Set("Content-Type", a.contentType)
		h.Set("X-Content-Type-Options", "nosniff")
		h.Add("Vary", "Accept-Encoding")
		if name == a.hashedName {
			h.Set("Cache-Control", "public, max-age=31536000, immutable")
		} else {
			h.Set("Cache-Control", "no-cache")
		}
		body, tag := a.body, a.hash
		if acceptsGzip(r.Header.Get("Accept-Encoding")) {
			body, tag = a.gzipped(), a.hash+"-gzip"
			h.Set("Content-Encoding", "gzip")
		}
		h.Set("ETag", `"`+tag+`"`)
		http.ServeContent(w, r, name, time.Time{}, bytes.NewReader(body))
	})
}

func acceptsGzip(header string) bool {
	for offer := range strings.SplitSeq(strings.ToLower(header), ",") {
		coding, params, _ := strings.Cut(offer, ";")
		if strings.TrimSpace(coding) != "gzip" {
			continue
		}
		weight, err := strconv.ParseFloat(strings.TrimPrefix(strings.TrimSpace(params), "q="), 64)
		return err != nil || weight > 0
	}
	return false
}

func compress(body []byte) []byte {
	var buf bytes.Buffer
	zw := gzip.NewWriter(&buf)
	// Writing to memory cannot fail.
	_, _ = zw.Write(body)
	_ = zw.Close()
	return buf.Bytes()
}
