// Package signin tests company sign-in, passkeys and sessions with the real binary, Chromium and a real provider.
package signin

import (
	"os"
	"path/filepath"
	"testing"

	"parley/e2e/browser"
	"parley/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// look checks the open page on a phone in the dark, and wide in the light.
func look(b *browser.Browser, name string) {
	b.Eval("scrollTo(0, 0)", nil)
	for _, view := range []struct {
		scheme browser.Scheme
		width  int64
	}{{browser.Dark, 390}, {browser.Light, 1280}} {
		b.Viewport(view.width, 800)
		b.Theme(view.scheme)
		b.CheckFits()
		if folder := os.Getenv("PARLEY_SCREENSHOTS"); folder != "" {
			b.Screenshot(filepath.Join(folder, name+"."+string(view.scheme)+".png"))
		}
	}
	b.CheckAccessibility()
}

func signOut(b *browser.Browser) {
	b.Eval(`document.querySelector("#account-menu").open = true`, nil)
	b.ClickText("Sign out")
	b.WaitURL("/login")
}
