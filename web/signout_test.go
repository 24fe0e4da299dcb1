package web

import (
	"io"
	"net/http"
	"net/url"
	"strings"
	"sync"
	"testing"
	"testing/synctest"

	"parley/models"
	"parley/models/hub/hubtest"
)

func TestAFormInFlightDoesNotUndoSigningOut(t *testing.T) {
	inBubble(t, 1, func(b *bubble) {
		admin := b.AddAccount("admin@example.com", models.Admin)
		b.client.CheckRedirect = func(*http.Request, []*http.Request) error { return http.ErrUseLastResponse }
		var cookies []*http.Cookie
		browse := func(method, path string, body io.Reader) (status int) {
			request, _ := http.NewRequestWithContext(b.t.Context(), method, b.url+path, body)
			request.Header.Set("Content-Type", "application/x-www-form-urlencoded")
			for _, cookie := range cookies {
				request.AddCookie(cookie)
			}
			response, err := b.client.Do(request)
			if err != nil {
				panic(err)
			}
			_, _ = io.Copy(io.Discard, response.Body)
			_ = response.Body.Close()
			if cookies == nil {
				cookies = response.Cookies()
			}
			return response.StatusCode
		}
		browse("POST", "/login", strings.NewReader(url.Values{"email": {"admin@example.com"}, "password": {hubtest.Password}}.Encode()))
		form, sender := io.Pipe()
		var posting sync.WaitGroup
		posting.Go(func() { browse("POST", "/admin/people/"+admin.ID(), form) })
		_, _ = io.WriteString(sender, "role=")
		synctest.Wait()
		browse("POST", "/logout", nil)
		if status := browse("GET", "/admin/people", nil); status != http.StatusSeeOther {
			b.t.Errorf("just after signing out: %d", status)
		}
		_, _ = io.WriteString(sender, "admin")
		_ = sender.Close()
		posting.Wait()
		if status := browse("GET", "/admin/people", nil); status != http.StatusSeeOther {
			b.t.Errorf("the session that was signed out opens the admin pages again: %d", status)
		}
	})
}
