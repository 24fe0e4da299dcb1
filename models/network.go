package models

import (
	"net/netip"
	"strings"
)

// Network is the caller that an address counts as in every allowance: one IPv6 host has a whole /64.
func Network(address string) string {
	ip, err := netip.ParseAddr(address)
	if err != nil {
		return address
	}
	if ip = ip.Unmap(); ip.Is4() {
		return ip.String()
	}
	return netip.PrefixFrom(ip, 64).Masked().String()
}

// IsLoopback reports whether a host, which is a name or an address, is this machine.
func IsLoopback(host string) bool {
	ip, _ := netip.ParseAddr(host) // a name gives an address that is not loopback
	return ip.IsLoopback() || strings.EqualFold(host, "localhost")
}
