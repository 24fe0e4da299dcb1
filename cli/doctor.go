package cli

import (
	"context"
	"errors"
	"fmt"
	"net/http"
	"net/url"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"
	"github.com/gorilla/websocket"

	"parley/cli/client"
	"parley/models"
	"parley/models/hub"
)

type doctorCommand struct {
	Remote remoteFlags `embed:""`
	Output outputFlags `embed:""`
}

// finding is the result of one check.
type finding struct {
	Check  string `json:"check"`
	Status string `json:"status"`
	Detail string `json:"detail"`
	Fix    string `json:"fix,omitzero"`
}

const (
	checkPassed  = "ok"
	checkWarned  = "warning"
	checkFailed  = "failed"
	checkSkipped = "skipped"

	checkLimit = 10 * time.Second
	// Signatures are refused at five minutes of difference.
	clockWarning, clockFailure = 30 * time.Second, 5 * time.Minute
)

func passed(format string, args ...any) finding {
	return finding{Status: checkPassed, Detail: fmt.Sprintf(format, args...)}
}
func skipped(why string) finding { return finding{Status: checkSkipped, Detail: why} }
func warned(detail, fix string) finding {
	return finding{Status: checkWarned, Detail: detail, Fix: fix}
}
func failed(detail, fix string) finding {
	return finding{Status: checkFailed, Detail: detail, Fix: fix}
}

// doctor runs the checks, and keeps what the earlier ones found for the later ones.
type doctor struct {
	remote *client.Client
	// probe is the hub's answer to the first check, which came at probedAt.
	probe     *client.Answer
	probedAt  time.Time
	publicURL string
	me        *hub.Me
	// card is the card of handle, as it was served.
	card   models.JSON
	handle string
}

func (c *doctorCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.clientWithOptionalKey()
	if err != nil {
		return err
	}
	d := &doctor{remote: remote}
	var report struct {
		Checks []finding `json:"checks"`
	}
	var rows [][]string
	for n, check := range []struct {
		name string
		run  func(context.Context) finding
	}{
		{"hub", d.checkHub}, {"public URL", d.checkPublicURL}, {"key", d.checkKey},
		{"card", d.checkCard}, {"signature", d.checkSignature}, {"WebSocket", d.checkSocket}, {"clock", d.checkClock},
	} {
		found := skipped("the hub did not answer")
		if n == 0 || d.probe != nil {
			limited, cancel := context.WithTimeoutCause(ctx, checkLimit, fmt.Errorf("no answer in %s", checkLimit))
			found = check.run(limited)
			cancel()
		}
		found.Check = check.name
		report.Checks = append(report.Checks, found)
		rows = append(rows, []string{found.Status, found.Check, found.Detail})
		if found.Fix != "" {
			rows = append(rows, []string{"", "", "→ " + found.Fix})
		}
	}
	if err := c.Output.print(console, report, table(rows...)); err != nil {
		return err
	}
	if slices.ContainsFunc(report.Checks, func(f finding) bool { return f.Status == checkFailed }) {
		return errors.New("a check failed")
	}
	return nil
}

// checkHub calls without a key: the refusal shows that this is a hub, and its type holds the public URL.
func (d *doctor) checkHub(ctx context.Context) finding {
	const fix = `Start the hub with "parley serve", or give its address, with any path in front, as --url or PARLEY_URL.`
	keyless := &client.Client{URL: d.remote.URL}
	answer, err := keyless.Exchange(ctx, meRequest)
	if err != nil {
		return failed(describe(err), fix)
	}
	var problem struct {
		Type string `json:"type"`
	}
	_ = json.Unmarshal(answer.Body, &problem) // what is not a hub's answer has no type
	publicURL, isHub := strings.CutSuffix(problem.Type, "/errors/"+string(answer.Problem().Code))
	if !isHub {
		return failed(describe(answer.Problem()), fix)
	}
	d.probe, d.probedAt, d.publicURL = answer, time.Now(), publicURL
	if ready, err := keyless.Exchange(ctx, client.Request{Method: "GET", Path: "/readyz"}); err == nil && ready.Status == http.StatusServiceUnavailable {
		return failed("the hub answers, but is not ready", "Read its log: it is stopping, or cannot use its database.")
	}
	return passed("%s answers", d.remote.URL)
}

// checkPublicURL compares the public URL with the one given. It does not call the public URL, which could point anywhere.
func (d *doctor) checkPublicURL(context.Context) finding {
	switch fix := "Start the hub with --public-url " + d.remote.URL + "."; {
	case isLoopback(d.publicURL) && !isLoopback(d.remote.URL):
		return failed("cards and links point to "+d.publicURL+", which other machines cannot reach", fix)
	case d.publicURL != d.remote.URL:
		return warned("cards and links point to "+d.publicURL+", not to the address that you used",
			"If agents use that address, check it: parley doctor --url "+shellWord(d.publicURL)+". If not: "+fix)
	case strings.HasPrefix(d.publicURL, "http:") && !isLoopback(d.publicURL):
		return warned("keys travel to "+d.publicURL+" unencrypted", "Put the hub behind a proxy that serves HTTPS, and give that address as --public-url.")
	}
	return passed("cards and links point to %s", d.publicURL)
}

func isLoopback(address string) bool {
	parsed, err := url.Parse(address)
	return err == nil && models.IsLoopback(parsed.Hostname())
}

func (d *doctor) checkKey(ctx context.Context) finding {
	const fix = `Run "parley join URL". Or make a key in the dashboard or with "parley key add --identity HANDLE", and set PARLEY_KEY.`
	if d.remote.Key == "" {
		return failed("no key was given", fix)
	}
	var me hub.Me
	if err := d.remote.Do(ctx, meRequest, &me); err != nil {
		return failed(describe(err), fix+" A proxy must pass the Authorization header on.")
	}
	if _, err := actingHandle(&me, d.remote.Caller); err != nil && d.remote.Caller != "" {
		return failed(err.Error(), "Correct --as or PARLEY_AS.")
	}
	d.me = &me
	if me.ExpiresAt != 0 && time.Until(me.ExpiresAt.Std()) < 7*24*time.Hour {
		return warned(me.KeyID+" expires at "+localTime(me.ExpiresAt), fix)
	}
	return passed("%s has the permissions %s", me.KeyID, strings.Trim(fmt.Sprint(me.Permissions), "[]"))
}

func (d *doctor) checkCard(ctx context.Context) finding {
	if d.me == nil || len(d.me.Identities) == 0 {
		return skipped("it needs a key that owns an identity")
	}
	handle, err := actingHandle(d.me, d.remote.Caller)
	if err != nil {
		handle = d.me.Identities[0].Handle
	}
	var served models.JSON
	var card models.Card
	switch err := d.remote.Do(ctx, cardRequest(handle), &served); {
	case models.CodeOf(err) == models.Forbidden:
		return skipped(describe(err))
	case models.CodeOf(err) == models.NotFound:
		return failed(handle+" has no card", "Have an admin turn a2aEnabled on for "+handle+".")
	case err != nil:
		return failed(describe(err), "Have the proxy pass on everything under /a2a/, also the paths with .well-known in them.")
	case json.Unmarshal(served, &card) != nil || len(card.SupportedInterfaces) == 0 || card.SupportedInterfaces[0].URL != d.publicURL+client.AgentPath(handle):
		return failed("the card of "+handle+" does not point to this hub", "Have the proxy pass cards on unchanged, and empty its cache.")
	}
	d.card, d.handle = served, handle
	return passed("%s is served at %s", handle, card.SupportedInterfaces[0].URL)
}

func (d *doctor) checkSignature(ctx context.Context) finding {
	if d.card == nil {
		return skipped("it needs a card")
	}
	var keys models.KeySet
	if err := d.remote.Do(ctx, keySetRequest, &keys); err != nil {
		return failed(describe(err), "Have the proxy pass on "+models.KeySetPath+".")
	}
	keyID, err := models.VerifyCard(d.card, keys)
	if err != nil {
		return failed(err.Error(), "Have the proxy pass cards and "+models.KeySetPath+" on unchanged, and empty its cache.")
	}
	return passed("the card of %s verifies with the hub's key %s", d.handle, keyID)
}

func (d *doctor) checkSocket(ctx context.Context) finding {
	if d.me == nil || !d.me.Has(models.PermEvents) {
		return skipped("it needs a key with the permission " + string(models.PermEvents))
	}
	address := "ws" + strings.TrimPrefix(d.remote.URL, "http") + "/v1/events"
	socket, response, err := websocket.DefaultDialer.DialContext(ctx, address+"?after=now", d.remote.Header())
	if response != nil {
		defer response.Body.Close()
	}
	if err != nil {
		if response != nil {
			err = fmt.Errorf("the upgrade was answered with %s", response.Status)
		}
		return failed(err.Error(), "Have the proxy speak HTTP/1.1 to the hub, and pass on the Upgrade and Connection headers.")
	}
	defer socket.Close()
	return passed("%s accepts a connection", address)
}

func (d *doctor) checkClock(context.Context) finding {
	theirs, err := http.ParseTime(d.probe.Header.Get("Date"))
	if err != nil {
		return skipped("the hub's answer has no Date header")
	}
	apart := d.probedAt.Sub(theirs).Abs().Truncate(time.Second)
	detail, fix := fmt.Sprintf("this machine and the hub are %s apart", apart), "Turn on time synchronisation (NTP) on both; signed messages and webhooks are refused at five minutes."
	switch {
	case apart >= clockFailure:
		return failed(detail, fix)
	case apart >= clockWarning:
		return warned(detail, fix)
	}
	return passed("this machine and the hub agree to within %s", apart+time.Second)
}
