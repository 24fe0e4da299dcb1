package outbound

import (
	"net/netip"
	"strings"
	"testing"
)

// The guard is a pure function here: nothing is dialled.
func TestPermittedAddresses(t *testing.T) {
	for _, c := range []struct {
		allow, addresses string
		want             bool
	}{
		{"", "0.0.0.0 0.1.2.3 10.0.0.1 100.64.0.0 100.127.255.255 127.0.0.1 127.9.9.9 169.254.1.1 172.16.0.0 172.31.255.255 192.168.1.1 198.19.0.1 224.0.0.1 255.255.255.255", false},
		{"", ":: ::1 fe80::1 fe80::1%eth0 fc00::1 fd12::1 fec0::1 ff02::1 2001::1 2001:db8::1%eth0", false},
		{"", "::ffff:127.0.0.1 ::ffff:10.0.0.1 ::10.0.0.1 64:ff9b::10.0.0.1 64:ff9b::169.254.1.1 64:ff9b:1::1 2002:7f00:1:: 2002:c0a8:101::1", false},
		{"", "9.255.255.255 11.0.0.0 100.63.255.255 100.128.0.0 172.15.255.255 172.32.0.0 2600::1 ::ffff:11.0.0.0 64:ff9b::11.0.0.0 2002:b00::1", true},
		{"10.1.0.0/16 fd00::/8", "10.1.2.3 ::ffff:10.1.2.3 64:ff9b::10.1.2.3 fd00::1 11.0.0.0", true},
		{"10.1.0.0/16 fd00::/8", "10.2.0.0 127.0.0.1 fc00::1 ::1", false},
	} {
		var allowed []netip.Prefix
		for network := range strings.FieldsSeq(c.allow) {
			allowed = append(allowed, netip.MustParsePrefix(network))
		}
		for address := range strings.FieldsSeq(c.addresses) {
			if got := permitted(netip.MustParseAddr(address), allowed); got != c.want {
				t.Errorf("allowing %q, %s is permitted: %v, want %v", c.allow, address, got, c.want)
			}
		}
	}
}
