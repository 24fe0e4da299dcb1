package web

import (
	"net/http"
	"net/netip"
	"slices"
	"strings"
)

// proxies are the networks whose X-Forwarded-For is believed.
type proxies []netip.Prefix

// forwarded returns the request as coming from the caller that the proxies name.
func (p proxies) forwarded(r *http.Request) *http.Request {
	if len(p) == 0 {
		return r
	}
	caller, ok := parseHop(r.RemoteAddr)
	if !ok || !p.include(caller) {
		return r
	}
	// Each proxy appends its peer's address. The last untrusted address is the caller; any before it may be forged.
	for _, text := range slices.Backward(strings.Split(strings.Join(r.Header.Values("X-Forwarded-For"), ","), ",")) {
		hop, ok := parseHop(text)
		if !ok {
			break
		}
		if caller = hop; !p.include(hop) {
			break
		}
	}
	r = r.WithContext(r.Context())
	r.RemoteAddr = netip.AddrPortFrom(caller, 0).String()
	return r
}

func (p proxies) include(address netip.Addr) bool {
	return slices.ContainsFunc(p, func(network netip.Prefix) bool { return network.Contains(address) })
}

// parseHop reads an address, with or without a port or brackets.
func parseHop(text string) (netip.Addr, bool) {
	text = strings.TrimSpace(text)
	withPort, err := netip.ParseAddrPort(text)
	address := withPort.Addr()
	if err != nil {
		address, err = netip.ParseAddr(strings.Trim(text, "[]"))
	}
	return address.Unmap().WithZone(""), err == nil
}
