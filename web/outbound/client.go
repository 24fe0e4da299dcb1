// Package outbound is all that the hub sends by itself: the one guarded HTTP
// client, the loop that works off the delivery queue, and a sender for each
// kind of delivery.
package outbound

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"net/netip"
	"strconv"
	"strings"
	"syscall"
	"time"

	"parley/models"
)

// maxResponse bounds the headers of an answer, and how much of its body is read.
const maxResponse = 64 << 10

var errPrivate = errors.New("the address is private, and the hub's --allow-private-targets does not name it")

// Client calls addresses that callers chose. It uses no proxy and follows no redirect.
type Client struct{ http *http.Client }

// NewClient returns a client that connects only to public addresses and to the allowed networks.
func NewClient(allowed []netip.Prefix) *Client {
	// Control sees each address after DNS and before connecting, so a name cannot change its answer in between.
	dialer := &net.Dialer{Control: func(_, address string, _ syscall.RawConn) error {
		if target, err := netip.ParseAddrPort(address); err != nil || !permitted(target.Addr(), allowed) {
			return errPrivate
		}
		return nil
	}}
	dialer.Timeout = models.DeliveryTimeout
	return &Client{&http.Client{
		Timeout:       models.DeliveryTimeout,
		CheckRedirect: func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse },
		Transport: &http.Transport{
			DialContext:            dialer.DialContext,
			TLSHandshakeTimeout:    models.DeliveryTimeout,
			MaxResponseHeaderBytes: maxResponse,
			DisableCompression:     true,
			MaxIdleConns:           maxSending,
			MaxIdleConnsPerHost:    16,
			IdleConnTimeout:        30 * time.Second,
		},
	}}
}

// Post makes one attempt. Only a 2xx answer is a success, and 410 is final.
func (c *Client) Post(ctx context.Context, url string, header http.Header, body string) models.Attempt {
	request, err := http.NewRequestWithContext(ctx, http.MethodPost, url, strings.NewReader(body))
	if err != nil {
		return models.Attempt{Error: "the address cannot be used", Final: true}
	}
	request.Header = header
	request.Header.Set("User-Agent", "Parley")
	response, err := c.http.Do(request)
	if err != nil {
		return models.Attempt{Error: explain(err)}
	}
	defer response.Body.Close()
	_, _ = io.CopyN(io.Discard, response.Body, maxResponse) // only so that the connection can be used again
	status := response.StatusCode
	if status/100 == 2 {
		return models.Attempt{}
	}
	why := strings.TrimSpace(fmt.Sprintf("the receiver answered %d %s", status, http.StatusText(status)))
	if status/100 == 3 {
		why += ", and redirects are not followed"
	}
	return models.Attempt{Error: why, Final: status == http.StatusGone, RetryAfter: retryAfter(response.Header.Get("Retry-After"), time.Now())}
}

// explain gives the cause in our own words. Go's would show the whole address,
// the hub's resolver and bytes that the receiver chose.
func explain(err error) string {
	if _, ok := errors.AsType[*net.DNSError](err); ok {
		return "the host name could not be resolved"
	}
	if _, ok := errors.AsType[*tls.CertificateVerificationError](err); ok {
		return "the receiver's TLS certificate is expired, untrusted or for another name"
	}
	if slow, ok := errors.AsType[net.Error](err); ok && slow.Timeout() {
		return fmt.Sprintf("no answer within %s", models.DeliveryTimeout)
	}
	switch {
	case errors.Is(err, errPrivate):
		return errPrivate.Error()
	case errors.Is(err, syscall.ECONNREFUSED):
		return "the connection was refused"
	case errors.Is(err, http.ErrSchemeMismatch):
		return "the address is https, but the receiver speaks plain HTTP"
	}
	return "the connection failed or ended without a valid HTTP answer"
}

// retryAfter reads the header, which is a number of seconds or a date.
func retryAfter(value string, now time.Time) time.Duration {
	if seconds, err := strconv.ParseUint(value, 10, 32); err == nil || errors.Is(err, strconv.ErrRange) {
		return time.Duration(seconds) * time.Second
	}
	if date, err := http.ParseTime(value); err == nil {
		return max(date.Sub(now), 0)
	}
	return 0
}
