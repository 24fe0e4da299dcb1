package web

import (
	"context"
	"crypto/tls"
	"errors"
	"fmt"
	"io"
	"net"
	"net/http"
	"strings"
	"sync"
	"testing"
	"testing/synctest"
	"time"

	"parley/e2e/harness"
	"parley/handlers"
	"parley/models"
	"parley/models/hub"
	"parley/models/hub/hubtest"
)

// pipes is a listener in memory, so that a test's clock can run.
type pipes struct {
	conns chan net.Conn
	close func()
}

func (p pipes) Accept() (net.Conn, error) {
	if conn, open := <-p.conns; open {
		return conn, nil
	}
	return nil, net.ErrClosed
}
func (p pipes) Close() error   { p.close(); return nil }
func (p pipes) Addr() net.Addr { return &net.TCPAddr{} }

func (p pipes) dial() net.Conn {
	near, far := net.Pipe()
	p.conns <- far
	return near
}

// bubble is the real server, on a clock that jumps whenever everything waits.
type bubble struct {
	*hubtest.Fixture
	pipes
	t      *testing.T
	url    string
	client *http.Client
	keys   map[string]string
}

const largestBody = 4 << 20

func inBubble(t *testing.T, major int, story func(*bubble)) {
	synctest.Test(t, func(t *testing.T) {
		conns := make(chan net.Conn)
		b := &bubble{t: t, url: "http://localhost", pipes: pipes{conns, sync.OnceFunc(func() { close(conns) })}, keys: map[string]string{}}
		b.Fixture = hubtest.New(t, hubtest.RealTime, func(o *hub.Options) { o.DataDir, o.DatabaseURL, o.Limits.BodyBytes = t.TempDir(), "", largestBody })
		for _, handle := range []string{"alice", "bob"} {
			b.AddIdentity(handle, models.SettingsPatch{Streaming: new(true)})
			b.keys[handle] = b.AddSecret(models.KeyInput{Identities: []string{handle}})
		}
		config, transport := Config{}, &http.Transport{}
		if major == 2 {
			certificate := harness.NewCertificate(t)
			pair, err := tls.LoadX509KeyPair(certificate.CertFile, certificate.KeyFile)
			if err != nil {
				t.Fatal(err)
			}
			config.TLS = &tls.Config{Certificates: []tls.Certificate{pair}, SessionTicketsDisabled: true}
			b.url, transport = "https://localhost", certificate.Transport()
			transport.HTTP2 = &http.HTTP2Config{MaxReceiveBufferPerStream: 64 << 10}
		}
		transport.DialContext = func(context.Context, string, string) (net.Conn, error) { return b.dial(), nil }
		b.client = &http.Client{Transport: transport}
		ctx, stop := context.WithCancel(t.Context())
		var serving sync.WaitGroup
		serving.Go(func() {
			_ = serveHTTP(ctx, config, handlers.NewGate(b.Hub, b.Options().Log), impatientListener{b.pipes})
		})
		defer func() {
			transport.CloseIdleConnections()
			stop()
			serving.Wait()
			time.Sleep(time.Minute) // for the timers of closing connections
		}()
		response := b.open("", "GET /healthz", nil)
		if _, _ = io.Copy(io.Discard, response.Body); response.Body.Close() != nil || response.ProtoMajor != major {
			t.Fatalf("speaking %s", response.Proto)
		}
		story(b)
	})
}

func overBothProtocols(t *testing.T, story func(*bubble)) {
	for _, major := range []int{1, 2} {
		t.Run(fmt.Sprint("HTTP", major), func(t *testing.T) { inBubble(t, major, story) })
	}
}

// open makes a request. One that fails has the status 0.
func (b *bubble) open(as, route string, body io.Reader) *http.Response {
	method, path, _ := strings.Cut(route, " ")
	request, err := http.NewRequestWithContext(b.t.Context(), method, b.url+path, body)
	if err != nil {
		panic(err)
	}
	request.Header.Set("X-API-Key", b.keys[as])
	request.Header.Set("A2A-Version", "1.0")
	request.Header.Set("Content-Type", "application/json")
	response, err := b.client.Do(request)
	if err != nil {
		return &http.Response{Body: io.NopCloser(strings.NewReader(err.Error()))}
	}
	return response
}

// want makes a request that must be answered with a status, after just so long.
func (b *bubble) want(as, route string, body io.Reader, status int, after time.Duration) {
	b.t.Helper()
	began := time.Now()
	response := b.open(as, route, body)
	defer response.Body.Close()
	text, _ := io.ReadAll(response.Body)
	if took := time.Since(began).Truncate(time.Second); response.StatusCode != status || took != after {
		b.t.Errorf("%s: got %d after %s, want %d after %s: %.200s", route, response.StatusCode, took, status, after, text)
	}
}

const claims = "POST /v1/a2a/claims"

func padded(text string, size int) *strings.Reader {
	return strings.NewReader(text + strings.Repeat(" ", size-len(text)))
}

// dripping is a body of unknown length that comes a piece at a time.
func dripping(pieces, size int, every time.Duration) io.Reader {
	body, sender := io.Pipe()
	go func() {
		defer sender.Close()
		for range pieces {
			if _, err := io.Copy(sender, padded("", size)); err != nil {
				return
			}
			time.Sleep(every)
		}
	}()
	return body
}

func TestAConnectionThatSaysTooLittleIsClosed(t *testing.T) {
	inBubble(t, 1, func(b *bubble) {
		const post = " HTTP/1.1\r\nHost: hub\r\nContent-Length: 100\r\n"
		for said, limit := range map[string]time.Duration{
			"":                                 10 * time.Second,
			"GET /healthz HTTP/1.1\r\nHost: h": 10 * time.Second,
			"GET /healthz HTTP/1.1\r\nHost: hub\r\n\r\n":                    2 * time.Minute,
			"GET /healthz" + post + "\r\n{":                                 handlers.StallLimit,
			"POST /login" + post + "\r\nemail":                              handlers.StallLimit,
			claims + post + "X-API-Key: wrong\r\n\r\n{":                     handlers.StallLimit,
			claims + post + "X-API-Key: " + b.keys["bob"] + "\r\n\r\n{":     handlers.StallLimit,
			"POST /a2a/bob/" + post + "Authorization: Bearer wrong\r\n\r\n": handlers.StallLimit,
		} {
			conn, began := b.dial(), time.Now()
			_ = conn.SetDeadline(began.Add(time.Hour))
			_, _ = io.WriteString(conn, said)
			_, _ = io.Copy(io.Discard, conn)
			if took := time.Since(began).Truncate(time.Second); conn.Close() != nil || took != limit {
				b.t.Errorf("%q was closed after %s, not %s", said, took, limit)
			}
		}
	})
}

func TestASlowBodyIsRefusedAndASteadyOneIsNot(t *testing.T) {
	overBothProtocols(t, func(b *bubble) {
		b.want("bob", claims, dripping(100, 10, 7*time.Second), 400, handlers.StallLimit)
		b.want("bob", claims, dripping(5, 100<<10, 20*time.Second), 204, 100*time.Second)
	})
}

func TestAReaderThatStopsIsDroppedAndASteadyOneIsNot(t *testing.T) {
	overBothProtocols(t, func(b *bubble) {
		task := b.MustSend(b.AddAgent("carol"), "bob", hubtest.Text(strings.Repeat("a", 1<<20)))
		for pause, want := range map[time.Duration]bool{handlers.StallLimit - time.Second: true, handlers.StallLimit + 10*time.Second: false} {
			response := b.open("bob", "GET /v1/a2a/tasks/"+task.ID, nil)
			var err error
			for err == nil {
				time.Sleep(pause)
				_, err = io.CopyN(io.Discard, response.Body, 256<<10)
			}
			if _ = response.Body.Close(); errors.Is(err, io.EOF) != want {
				b.t.Errorf("pausing for %s ended in %v", pause, err)
			}
		}
	})
}

func TestLongPollsAndStreamsOutliveTheLimitsOnPeers(t *testing.T) {
	overBothProtocols(t, func(b *bubble) {
		const wait = `{"waitSeconds":55}`
		for _, body := range []io.Reader{strings.NewReader(wait), io.MultiReader(strings.NewReader(wait)), padded(wait, handlers.SmallBody+1), padded(wait, 1<<20)} {
			b.want("bob", claims, body, 204, 55*time.Second)
		}
		stream := b.open("alice", "POST /a2a/bob/message:stream", strings.NewReader(`{"message":{"messageId":"m","role":"ROLE_USER","parts":[{"text":"go"}]}}`))
		defer stream.Body.Close()
		bob := b.AddKey(models.KeyInput{Identities: []string{"bob"}})
		time.AfterFunc(5*time.Minute, func() { b.MustUpdate(bob, hubtest.Report(b.MustClaim(bob), models.Completed)) })
		if text, err := io.ReadAll(stream.Body); err != nil || !strings.Contains(string(text), string(models.Completed)) {
			b.t.Errorf("the stream ended in %v: %s", err, text)
		}
	})
}

func TestLargeBodiesTakeTurnsAndLeaveRoomForOthers(t *testing.T) {
	overBothProtocols(t, func(b *bubble) {
		var requests sync.WaitGroup
		defer requests.Wait()
		begin := func(as string, body io.Reader, status int, after time.Duration) {
			requests.Go(func() { b.want(as, claims, body, status, after) })
			synctest.Wait()
		}
		const wait = `{"waitSeconds":25}`
		begin("alice", padded(wait, largestBody), 204, 25*time.Second)
		begin("alice", padded("{}", largestBody), 429, 20*time.Second)
		begin("bob", padded("{}", largestBody), 204, 0)
		begin("bob", io.MultiReader(padded(wait, 1<<20)), 204, 25*time.Second) // of unknown length, and keeps only what it needs
		begin("bob", padded(wait, largestBody-1<<20), 204, 25*time.Second)
		begin("bob", padded("{}", largestBody/16), 204, 0)
		time.Sleep(21 * time.Second)
		for range 8 { // on one connection, over HTTP/2
			begin("alice", padded("{}", largestBody), 204, 4*time.Second)
		}
	})
}
