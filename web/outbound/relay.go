package outbound

import (
	"cmp"
	"context"
	"crypto/tls"
	"crypto/x509"
	"errors"
	"io"
	"net"
	"net/url"
	"regexp"
	"strconv"
	"strings"

	"github.com/wneessen/go-mail"

	"parley/models"
)

// Relay is the SMTP server that takes the hub's mail. The operator names it, so it may be a private address.
type Relay struct {
	host           string
	port           int
	implicitTLS    bool
	user, password string
	// roots verify its certificate. Nil is the system's.
	roots *x509.CertPool
}

// ParseRelay reads smtp://[USER:PASSWORD@]HOST[:PORT], or the same with smtps.
// Its errors never repeat the text, which may hold a password.
func ParseRelay(text string) (*Relay, error) {
	text = strings.TrimSpace(text)
	u, err := url.Parse(text)
	switch {
	case err == nil && u.Scheme != "smtp" && u.Scheme != "smtps":
		return nil, errors.New("must start with smtp:// or smtps://, as in smtp://USER:PASSWORD@mail.example.com:587")
	case err != nil || u.Hostname() == "" || strings.Trim(u.Path, "/") != "" || strings.ContainsAny(text, "?#"):
		return nil, errors.New("must have the form smtp://USER:PASSWORD@HOST:PORT with nothing after it; percent-encode / ? # % and spaces in the user and password")
	}
	r := &Relay{host: strings.ToLower(u.Hostname()), implicitTLS: u.Scheme == "smtps", user: u.User.Username()}
	if r.password, _ = u.User.Password(); (r.user == "") != (r.password == "") {
		return nil, errors.New("needs both a user and a password, or neither")
	}
	usualPort := "587"
	if r.implicitTLS {
		usualPort = "465"
	}
	if r.port, err = strconv.Atoi(cmp.Or(u.Port(), usualPort)); err != nil || r.port < 1 || r.port > 65535 {
		return nil, errors.New("needs a port from 1 to 65535")
	}
	return r, nil
}

// String is the relay's host and port.
func (r *Relay) String() string { return net.JoinHostPort(r.host, strconv.Itoa(r.port)) }

// mayBePlain reports whether nothing needs TLS: no password is sent, and no mail leaves this machine.
func (r *Relay) mayBePlain() bool { return r.user == "" && models.IsLoopback(r.host) }

// send hands over one mail on a connection of its own, which ends with ctx.
func (r *Relay) send(ctx context.Context, helo string, message *mail.Msg) error {
	ctx, hangUp := context.WithCancel(ctx)
	defer hangUp()
	secure := &tls.Config{ServerName: r.host, RootCAs: r.roots, MinVersion: tls.VersionTLS12}
	dial := func(dialing context.Context, network, _ string) (net.Conn, error) {
		conn, err := (&net.Dialer{Timeout: models.DeliveryTimeout}).DialContext(dialing, network, r.String())
		if err != nil {
			return nil, err
		}
		context.AfterFunc(ctx, func() { _ = conn.Close() })
		if r.implicitTLS {
			return tls.Client(conn, secure), nil
		}
		return conn, nil
	}
	options := []mail.Option{
		mail.WithDialContextFunc(dial), mail.WithTLSConfig(secure), mail.WithHELO(helo),
		mail.WithTimeout(models.MailTimeout), mail.WithoutNoop(), mail.WithoutRset(),
	}
	if r.implicitTLS || r.mayBePlain() {
		options = append(options, mail.WithTLSPolicy(mail.NoTLS)) // that is, no STARTTLS
	}
	if r.user != "" {
		options = append(options, mail.WithUsername(r.user), mail.WithPassword(r.password),
			mail.WithOpportunisticSMTPAuth(mail.SMTPAuthPlain, mail.SMTPAuthLogin, mail.SMTPAuthSCRAMSHA256, mail.SMTPAuthCramMD5))
	}
	client, err := mail.NewClient(r.host, options...)
	if err != nil {
		return err
	}
	if err := client.DialAndSendWithContext(ctx, message); !message.IsDelivered() {
		return err
	}
	return nil // it has the mail, however the goodbye went
}

// isFinal reports whether a refusal is for good and concerns this mail. A refusal of the hub is the
// operator's to mend, and the mail waits: one that asks for TLS or a password, or refuses the sender or relaying.
func isFinal(refusal *mail.SendError) bool {
	switch code := refusal.ErrorCode(); {
	case code < 500, code >= 530 && code < 540:
		return false
	case refusal.Reason == mail.ErrSMTPMailFrom:
		return code == 552 // too large
	case refusal.Reason == mail.ErrSMTPRcptTo:
		return !policyRefusal.MatchString(refusal.Error())
	}
	return true
}

// policyRefusal matches the status 5.7.x, and Exim's answer, which has no status.
var policyRefusal = regexp.MustCompile(`\b5\d\d[ -]"?(5\.7\.\d|relay not permitted)`)

// attempt says what an error of send means.
func (r *Relay) attempt(ctx context.Context, err error) (attempt models.Attempt) {
	refusal, refused := errors.AsType[*mail.SendError](err)
	network, _ := errors.AsType[*net.OpError](err)
	switch {
	case err == nil:
	case refused && refusal.ErrorCode() != 0:
		answer, _, _ := strings.Cut(refusal.Error(), ", affected ")
		attempt.Error = "the relay answered" + strings.TrimPrefix(answer, refusal.Reason.String()+":")
		attempt.Final = isFinal(refusal)
	case ctx.Err() != nil:
		attempt.Error = "the relay did not answer in time"
	case network != nil && network.Op == "dial":
		attempt.Error = "the relay cannot be reached: " + network.Err.Error()
	case errors.Is(err, io.EOF):
		attempt.Error = "the relay hung up"
	default:
		attempt.Error = "the relay cannot be used: " + strings.TrimPrefix(err.Error(), "dial failed: ")
	}
	if r.password != "" {
		attempt.Error = strings.ReplaceAll(attempt.Error, r.password, "[password]")
	}
	return attempt
}
