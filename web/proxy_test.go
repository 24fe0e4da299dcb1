package web

import (
	"net/http"
	"net/netip"
	"testing"

	"parley/handlers"
)

func TestForwardedAddressesCountOnlyFromNamedProxies(t *testing.T) {
	named := proxies{netip.MustParsePrefix("10.0.0.0/8"), netip.MustParsePrefix("::1/128")}
	for name, c := range map[string]struct {
		proxies proxies
		peer    string
		headers []string
		want    string
	}{
		"no proxy is named":      {nil, "10.0.0.1:9", []string{"192.0.2.1"}, "10.0.0.1"},
		"from a stranger":        {named, "192.0.2.9:9", []string{"192.0.2.1"}, "192.0.2.9"},
		"from a proxy":           {named, "10.0.0.1:9", []string{"192.0.2.1"}, "192.0.2.1"},
		"the proxy's own call":   {named, "10.0.0.1:9", nil, "10.0.0.1"},
		"the caller's own claim": {named, "10.0.0.1:9", []string{"10.0.0.7, 192.0.2.1"}, "192.0.2.1"},
		"two proxies, two lines": {named, "[::1]:9", []string{"192.0.2.5", "192.0.2.1,10.0.0.2"}, "192.0.2.1"},
		"a caller among proxies": {named, "10.0.0.1:9", []string{"10.0.0.3"}, "10.0.0.3"},
		"with a port":            {named, "10.0.0.1:9", []string{"[2001:DB8::1]:443"}, "2001:db8::1"},
		"in brackets":            {named, "10.0.0.1:9", []string{"[2001:db8::1]"}, "2001:db8::1"},
		"IPv4 as IPv6":           {named, "[::ffff:10.0.0.1]:9", []string{"::ffff:192.0.2.1"}, "192.0.2.1"},
		"not an address":         {named, "10.0.0.1:9", []string{"192.0.2.1, unknown"}, "10.0.0.1"},
	} {
		r := &http.Request{RemoteAddr: c.peer, Header: http.Header{"X-Forwarded-For": c.headers}}
		if got := handlers.Address(c.proxies.forwarded(r)); got != c.want {
			t.Errorf("%s: got %s, want %s", name, got, c.want)
		}
	}
}
