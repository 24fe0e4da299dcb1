package outbound

import (
	"net/netip"
	"slices"
)

var (
	// publicIPv6 is all the IPv6 that is routed on the Internet. Loopback,
	// link-local, unique local, multicast and unspecified addresses lie outside it.
	publicIPv6 = netip.MustParsePrefix("2000::/3")
	nat64      = netip.MustParsePrefix("64:ff9b::/96")
	sixToFour  = netip.MustParsePrefix("2002::/16")

	// notPublic are the special-purpose ranges of IPv4, and those inside publicIPv6.
	notPublic = []netip.Prefix{
		netip.MustParsePrefix("0.0.0.0/8"),       // this host
		netip.MustParsePrefix("10.0.0.0/8"),      // private
		netip.MustParsePrefix("100.64.0.0/10"),   // carrier-grade NAT
		netip.MustParsePrefix("127.0.0.0/8"),     // loopback
		netip.MustParsePrefix("169.254.0.0/16"),  // link-local
		netip.MustParsePrefix("172.16.0.0/12"),   // private
		netip.MustParsePrefix("192.0.0.0/24"),    // protocol assignments
		netip.MustParsePrefix("192.0.2.0/24"),    // documentation
		netip.MustParsePrefix("192.168.0.0/16"),  // private
		netip.MustParsePrefix("198.18.0.0/15"),   // benchmarking
		netip.MustParsePrefix("198.51.100.0/24"), // documentation
		netip.MustParsePrefix("203.0.113.0/24"),  // documentation
		netip.MustParsePrefix("224.0.0.0/3"),     // multicast, reserved and broadcast
		netip.MustParsePrefix("2001::/23"),       // protocol assignments, Teredo among them
		netip.MustParsePrefix("2001:db8::/32"),   // documentation
	}
)

// permitted reports whether the hub may connect to an address: a public one, or one in an allowed network.
func permitted(address netip.Addr, allowed []netip.Prefix) bool {
	address = address.WithZone("").Unmap() // no prefix contains a zoned or mapped address
	behind := ipv4Behind(address)
	if within(allowed, address) || within(allowed, behind) {
		return true
	}
	return (behind.Is4() || publicIPv6.Contains(behind)) && !within(notPublic, behind)
}

// ipv4Behind returns the IPv4 address that a NAT64 or 6to4 address leads to, and any other as it is.
func ipv4Behind(address netip.Addr) netip.Addr {
	switch bytes := address.As16(); {
	case nat64.Contains(address):
		return netip.AddrFrom4([4]byte(bytes[12:]))
	case sixToFour.Contains(address):
		return netip.AddrFrom4([4]byte(bytes[2:6]))
	}
	return address
}

func within(networks []netip.Prefix, address netip.Addr) bool {
	return slices.ContainsFunc(networks, func(network netip.Prefix) bool { return network.Contains(address) })
}
