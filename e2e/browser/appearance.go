package browser

import (
	"context"
	"os"
	"path/filepath"

	"github.com/chromedp/cdproto/emulation"
	"github.com/chromedp/chromedp"
)

// Scheme is a colour scheme that the system prefers.
type Scheme string

// The schemes.
const (
	Light Scheme = "light"
	Dark  Scheme = "dark"
)

// Viewport sets the size of the window in CSS pixels.
func (b *Browser) Viewport(width, height int64) {
	b.t.Helper()
	must(b, "set the viewport", chromedp.EmulateViewport(width, height))
}

// Theme sets the colour scheme that the system prefers.
func (b *Browser) Theme(scheme Scheme) {
	b.t.Helper()
	must(b, "set the theme", chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetEmulatedMedia, emulation.SetEmulatedMediaParams{
			Features: []*emulation.MediaFeature{
				{Name: "prefers-color-scheme", Value: string(scheme)},
				{Name: "prefers-reduced-motion", Value: "reduce"},
			},
		})
		return err
	}))
}

// DisableJavaScript stops pages from running scripts. The helpers still work,
// except CheckAccessibility.
func (b *Browser) DisableJavaScript() {
	b.t.Helper()
	must(b, "disable JavaScript", chromedp.Func(func(ctx context.Context, _ *chromedp.Target) error {
		_, err := chromedp.Call(ctx, emulation.SetScriptExecutionDisabled, emulation.SetScriptExecutionDisabledParams{Value: true})
		return err
	}))
}

// Screenshot writes the whole page to a PNG file.
func (b *Browser) Screenshot(path string) {
	b.t.Helper()
	png := must(b, "take a screenshot", chromedp.FullScreenshot(100))
	if err := os.MkdirAll(filepath.Dir(path), 0o755); err != nil {
		b.t.Fatal(err)
	}
	if err := os.WriteFile(path, png, 0o644); err != nil {
		b.t.Fatal(err)
	}
}

// CheckFits fails the test when the page scrolls sideways.
func (b *Browser) CheckFits() {
	b.t.Helper()
	var excess int
	b.Eval("document.documentElement.scrollWidth - document.documentElement.clientWidth", &excess)
	if excess > 0 {
		b.t.Errorf("%s is %d px wider than the window", b.URL(), excess)
	}
}

// CheckAccessibility fails the test for each violation that axe-core finds,
// except in the order of the headings that an agent wrote in its own Markdown.
// axe-core comes from "npm ci"; without it the check is left out, except in CI.
func (b *Browser) CheckAccessibility() {
	b.t.Helper()
	axe := readAxe()
	if axe == "" {
		if os.Getenv("CI") != "" {
			b.t.Fatal("axe-core is not installed: run npm ci")
		}
		b.t.Log("accessibility check skipped: axe-core is not installed; run npm ci")
		return
	}
	var loaded bool
	if b.Eval(`typeof window.axe?.run === "function"`, &loaded); !loaded {
		b.Eval(axe+";null", nil)
	}
	var violations []string
	b.Eval(`axe.run({preload: false, elementRef: true}).then(({violations}) => violations.flatMap((v) =>
		v.nodes.filter((n) => v.id !== "heading-order" || !n.element.closest(".prose")).
		map((n) => v.id + " (" + v.impact + ") at " + n.target + ": " + n.failureSummary)))`, &violations)
	for _, violation := range violations {
		b.t.Errorf("%s: %s", b.URL(), violation)
	}
}

// readAxe looks for axe-core from the test's directory upwards.
func readAxe() string {
	dir, _ := os.Getwd()
	for {
		if source, err := os.ReadFile(filepath.Join(dir, "node_modules", "axe-core", "axe.min.js")); err == nil {
			return string(source)
		}
		parent := filepath.Dir(dir)
		if parent == dir {
			return ""
		}
		dir = parent
	}
}
