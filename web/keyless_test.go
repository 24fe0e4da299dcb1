package web

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"

	"parley/handlers"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// keylessHub is a hub on a clock that stands still. Each write, and each read of the key set, looks at that clock.
type keylessHub struct {
	*hubtest.Fixture
	t      *testing.T
	router http.Handler
	looks  atomic.Int64
}

func withKeylessHub(t *testing.T, story func(*keylessHub)) {
	synctest.Test(t, func(t *testing.T) {
		h := &keylessHub{t: t}
		h.Fixture = hubtest.New(t, func(o *hub.Options) {
			o.DataDir, o.DatabaseURL, o.Now = t.TempDir(), "", func() time.Time { h.looks.Add(1); return time.Now() }
		})
		h.router = NewRouter(handlers.NewGate(h.Hub, h.Options().Log))
		story(h)
	})
}

// flood sends n requests, each from another address of one /64, and counts their statuses.
func (h *keylessHub) flood(n, network int, path string) map[int]int {
	statuses := map[int]int{}
	for host := range n {
		request, reply := httptest.NewRequestWithContext(h.t.Context(), http.MethodGet, path, nil), httptest.NewRecorder()
		request.RemoteAddr = fmt.Sprintf("[2001:db8:0:%x::%x]:1234", network, host)
		request.Header.Set("Accept", "text/html")
		h.router.ServeHTTP(reply, request)
		statuses[reply.Code]++
	}
	return statuses
}

func TestPagesForVisitorsAreLimitedByNetwork(t *testing.T) {
	withKeylessHub(t, func(h *keylessHub) {
		const burst = 20
		for network, path := range []string{"/directory", "/login", "/setup?token=x", "/invite?token=x", "/tasks", "/nothing"} {
			if refused := h.flood(100, network, path)[http.StatusTooManyRequests]; refused != 100-burst {
				h.t.Errorf("%s: %d of 100 were refused", path, refused)
			}
		}
		if api, pages := h.flood(100, 99, "/v1/directory"), h.flood(1, 99, "/login"); api[http.StatusOK] != burst || pages[http.StatusOK] != 1 {
			h.t.Errorf("a flood of the API got %v, and signing in then %v", api, pages)
		}
	})
}

func TestAFloodOfHealthChecksIsAnsweredAndCostsLittle(t *testing.T) {
	withKeylessHub(t, func(h *keylessHub) {
		h.flood(100, 0, "/directory") // the address has no allowance left
		for _, path := range []string{"/readyz", "/.well-known/jwks.json"} {
			h.looks.Store(0)
			statuses := h.flood(1000, 0, path)
			if looks := h.looks.Load(); statuses[http.StatusOK] != 1000 || looks == 0 || looks > 100 {
				h.t.Errorf("%s: got %v, and the hub looked at its clock %d times", path, statuses, looks)
			}
		}
		h.Drain()
		time.Sleep(50 * time.Millisecond) // on the test's own clock
		if statuses := h.flood(100, 0, "/readyz"); statuses[http.StatusServiceUnavailable] != 100 {
			h.t.Errorf("a stopping hub answers %v", statuses)
		}
	})
}
