package browser_test

import (
	"fmt"
	"net/http"
	"net/http/httptest"
	"strings"
	"testing"
	"time"

	"github.com/a-h/templ"
	"github.com/gorilla/websocket"

	"parley/e2e/browser"
	"parley/static"
	"parley/views/ui"
)

// serve shows content in the app layout, under a path prefix and a strict
// policy. Each socket that the page opens arrives on the channel.
func serve(t *testing.T, page ui.Page, content ...templ.Component) (string, <-chan *websocket.Conn) {
	t.Helper()
	sockets := make(chan *websocket.Conn, 8)
	mux := http.NewServeMux()
	mux.Handle("/hub"+static.Prefix, static.Handler())
	mux.HandleFunc("/hub/live", func(w http.ResponseWriter, r *http.Request) {
		if conn, err := new(websocket.Upgrader).Upgrade(w, r, nil); err == nil {
			sockets <- conn
		}
	})
	mux.HandleFunc("/hub/", func(w http.ResponseWriter, r *http.Request) {
		w.Header().Set("Content-Security-Policy", "default-src 'self'")
		ctx := ui.WithChrome(r.Context(), ui.Chrome{BasePath: "/hub", AccountEmail: "ada@example.org", Flash: r.FormValue("note")})
		if err := ui.App(page).Render(templ.WithChildren(ctx, templ.Join(content...)), w); err != nil && ctx.Err() == nil { // a browser may hang up
			t.Errorf("render: %v", err)
		}
	})
	server := httptest.NewServer(mux)
	t.Cleanup(server.Close)
	return server.URL + "/hub/", sockets
}

func TestLayoutWorksOnAPhoneWithoutJavaScript(t *testing.T) {
	const draft = "\nstarts with a newline"
	url, _ := serve(t, ui.Page{},
		templ.Raw(`<form method="post">`),
		ui.Textarea(ui.Field{Name: "note", Label: "Note", Value: draft}),
		ui.Button(ui.Btn{Label: "Save"}),
		templ.Raw(`</form>`))
	b := browser.New(t)
	b.DisableJavaScript()
	b.Viewport(390, 800)
	b.Go(url)
	if got := b.Value("#field-note"); got != draft {
		t.Errorf("the textarea holds %q, want %q", got, draft)
	}
	long := strings.Repeat("unbroken", 50)
	b.Fill("#field-note", long)
	b.ClickText("Save")
	b.WaitText(long)
	b.CheckFits()

	b.Click("[aria-label=Menu]")
	b.Click("#account-menu summary")
	b.ClickText("Sign out")
	b.WaitURL("/hub/logout")
}

func TestChosenThemeOutlastsAReload(t *testing.T) {
	url, _ := serve(t, ui.Page{}, ui.PageHeader(ui.Header{Title: "Overview"}))
	b := browser.New(t)
	b.Go(url)
	b.CheckAccessibility()
	b.Click("#account-menu summary")
	b.ClickText("Switch theme")
	b.Reload()
	b.Wait(`getComputedStyle(document.documentElement).colorScheme === "dark"`)
	b.CheckAccessibility()
}

func TestLivePageFollowsItsSocket(t *testing.T) {
	url, sockets := serve(t, ui.Page{Title: "Tasks", Live: "/live"},
		ui.ApprovalCount(0), ui.RelativeTime(time.Now().Add(-3*time.Hour)))
	b := browser.New(t)
	closeWith := func(conn *websocket.Conn, code int) {
		t.Helper()
		defer conn.Close()
		if err := conn.WriteMessage(websocket.CloseMessage, websocket.FormatCloseMessage(code, "")); err != nil {
			t.Fatal(err)
		}
		_, _, _ = conn.ReadMessage() // the browser's half of the closing handshake
	}
	b.Go(url)
	b.WaitText("3 hours ago")
	b.WaitLive()
	conn := <-sockets

	var badge strings.Builder
	if err := ui.ApprovalCount(2).Render(t.Context(), &badge); err != nil {
		t.Fatal(err)
	}
	frame := `<hx-partial hx-target="#approval-count" hx-swap="outerMorph">` + badge.String() + `</hx-partial>`
	if err := conn.WriteMessage(websocket.TextMessage, []byte(frame)); err != nil {
		t.Fatal(err)
	}
	b.Wait(`document.title === "(2) Tasks · Parley"`)

	b.Eval(`document.addEventListener("htmx:ws:close", () => window.shown = document.querySelector("#live-status").innerText)`, nil)
	closeWith(conn, websocket.CloseServiceRestart)
	b.Wait(`window.shown?.includes("Not live, reconnecting")`)
	b.WaitLive()
	closeWith(<-sockets, websocket.ClosePolicyViolation)
	b.WaitText("Not live, reload the page")
}

// recorder keeps a test's errors instead of failing it.
type recorder struct {
	testing.TB
	errors []string
}

func (r *recorder) Errorf(format string, args ...any) {
	r.errors = append(r.errors, fmt.Sprintf(format, args...))
}

func TestPolicyViolationFailsTheTest(t *testing.T) {
	url, _ := serve(t, ui.Page{}, templ.Raw(`<p style="color:red">inline</p>`))
	r := &recorder{TB: t}
	// Registered first, so it runs after the browser's own cleanup.
	t.Cleanup(func() {
		if !t.Skipped() && !strings.Contains(strings.Join(r.errors, "\n"), "Content Security Policy") {
			t.Errorf("no violation was reported: %q", r.errors)
		}
	})
	browser.New(r).Go(url)
}

func TestAClickFollowsWhatMovesUnderIt(t *testing.T) {
	url, _ := serve(t, ui.Page{}, ui.LinkButton(ui.Btn{Label: "Go on", Href: "/?note=Arrived"}))
	b := browser.New(t)
	b.Go(url)
	b.Eval(`addEventListener("mousedown", () => { document.querySelector("main").style.paddingTop = "300px" }, {once: true})`, nil)
	b.ClickText("Go on")
	b.WaitText("Arrived")
}
