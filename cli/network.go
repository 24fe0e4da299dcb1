package cli

import (
	"fmt"
	"net/netip"
	"strings"
)

// network is a range of addresses in CIDR form, or one address.
type network struct{ prefix netip.Prefix }

func (n *network) UnmarshalText(text []byte) (err error) {
	written := strings.TrimSpace(string(text))
	if address, err := netip.ParseAddr(written); err == nil {
		written = fmt.Sprintf("%s/%d", address, address.BitLen())
	}
	if n.prefix, err = netip.ParsePrefix(written); err != nil || n.prefix.Addr().Is4In6() {
		return fmt.Errorf("%q is not a network such as 10.1.0.0/16 or fd00::/8, or an address such as 127.0.0.1", text)
	}
	return nil
}

func prefixes(networks []network) (all []netip.Prefix) {
	for _, n := range networks {
		all = append(all, n.prefix)
	}
	return all
}
