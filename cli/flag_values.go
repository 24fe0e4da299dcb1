package cli

import (
	"errors"
	"fmt"
	"math"
	"net"
	"net/mail"
	"net/netip"
	"net/url"
	"strconv"
	"strings"
	"time"

	"github.com/dustin/go-humanize"

	"parley/web"
)

// size is a number of bytes, written with or without a unit.
type size int64

func (s *size) UnmarshalText(text []byte) error {
	n, err := humanize.ParseBytes(strings.TrimSpace(string(text)))
	// A comma is refused because "1,5MiB" would be read as 15.
	if err != nil || n == 0 || n > math.MaxInt64 || strings.Contains(string(text), ",") {
		return fmt.Errorf("%q is not a size above 0, such as 16MiB, 500kB or 4096", text)
	}
	*s = size(n)
	return nil
}

// rate is a number of requests a second; 0 is no limit.
type rate float64

func (r *rate) UnmarshalText(text []byte) error {
	n, err := strconv.ParseFloat(strings.TrimSuffix(strings.TrimSpace(string(text)), "/s"), 64)
	if err != nil || !(n >= 0 && n <= math.MaxInt32) {
		return fmt.Errorf("%q is not a number of requests a second, such as 500, or 0 for no limit", text)
	}
	*r = rate(n)
	return nil
}

// dataFolder is a path. An empty one is refused: it is usually a script's unset
// variable, and the default folder in its place would be another hub.
type dataFolder string

func (f *dataFolder) UnmarshalText(text []byte) error {
	if strings.TrimSpace(string(text)) == "" {
		return errors.New("the folder's name is empty; leave the flag out to use the default")
	}
	*f = dataFolder(text)
	return nil
}

// listenAddress is a host and a port.
type listenAddress string

func (a *listenAddress) UnmarshalText(text []byte) error {
	*a = listenAddress(strings.TrimSpace(string(text)))
	_, port, err := net.SplitHostPort(string(*a))
	if err == nil {
		_, err = strconv.ParseUint(port, 10, 16)
	}
	if err != nil {
		return fmt.Errorf("%q is not a host and port, such as 127.0.0.1:8080, or :8080 for every interface", text)
	}
	return nil
}

// publicURL is a web address to which paths can be added.
type publicURL string

func (u *publicURL) UnmarshalText(text []byte) error {
	address, err := web.ParsePublicURL(string(text))
	*u = publicURL(address)
	return err
}

// origin is a scheme and a host, as a browser writes them in its Origin header, or "*".
type origin string

func (o *origin) UnmarshalText(text []byte) error {
	written := strings.TrimSuffix(strings.ToLower(strings.TrimSpace(string(text))), "/")
	if written == "*" {
		*o = "*"
		return nil
	}
	u, err := url.Parse(written)
	if err != nil || u.Host == "" || written != u.Scheme+"://"+u.Host || strings.Contains(written, "*") {
		return fmt.Errorf("%q is not an origin such as https://chat.example.com, with no path, or * for any", text)
	}
	usualPort := map[string]string{"http": ":80", "https": ":443"}[u.Scheme]
	*o = origin(strings.TrimSuffix(written, usualPort))
	return nil
}

func originTexts(origins []origin) (all []string) {
	for _, o := range origins {
		all = append(all, string(o))
	}
	return all
}

// mailDomain is what follows the @ of a mail address.
type mailDomain string

func (d *mailDomain) UnmarshalText(text []byte) error {
	*d = mailDomain(strings.ToLower(strings.TrimSpace(string(text))))
	address := "agent@" + string(*d)
	if parsed, err := mail.ParseAddress(address); err != nil || parsed.Address != address || strings.Contains(address, "/") {
		return fmt.Errorf("%q is not a domain such as agents.example.com", text)
	}
	return nil
}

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

// age is a duration that may also be written in whole days.
type age time.Duration

func (a *age) UnmarshalText(text []byte) error {
	written := strings.ToLower(strings.TrimSpace(string(text)))
	if days, err := strconv.ParseUint(strings.TrimSuffix(written, "d"), 10, 32); err == nil && strings.HasSuffix(written, "d") {
		written = fmt.Sprintf("%dh", 24*days)
	}
	d, err := time.ParseDuration(written)
	if err != nil || d != 0 && d < time.Second {
		return fmt.Errorf("%q is not a time of a second or more, such as 30d or 12h", text)
	}
	*a = age(d)
	return nil
}

// currencyCode is an ISO 4217 code, in capitals.
type currencyCode string

func (c *currencyCode) UnmarshalText(text []byte) error {
	code := strings.ToUpper(strings.TrimSpace(string(text)))
	if len(code) != 3 || strings.Trim(code, "ABCDEFGHIJKLMNOPQRSTUVWXYZ") != "" {
		return fmt.Errorf("%q is not a currency's code, such as USD or EUR", text)
	}
	*c = currencyCode(code)
	return nil
}
