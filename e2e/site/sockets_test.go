package site

import (
	"strings"
	"testing"
	"time"

	"github.com/gorilla/websocket"

	"parley/models"
)

// dial opens a page's socket, or returns nil when the page has none.
func (s *site) dial(caller callers, path string) *websocket.Conn {
	socket, response, err := websocket.DefaultDialer.DialContext(s.t.Context(), "ws"+strings.TrimPrefix(s.URL(path), "http"), s.header(caller))
	if response == nil {
		s.t.Fatal(err)
	}
	s.check(response.Body.Close())
	if socket != nil {
		s.t.Cleanup(func() { _ = socket.Close() })
		s.check(socket.SetReadDeadline(time.Now().Add(time.Minute)))
	}
	return socket
}

// shows reports whether the first frame of a page's socket has a task of alice and bob.
func (s *site) shows(caller callers, path string) bool {
	socket := s.dial(caller, path)
	if socket == nil {
		return false
	}
	defer socket.Close()
	_, frame, _ := socket.ReadMessage() // a refusal closes the socket, and shows nothing
	return strings.Contains(string(frame), confidential)
}

func TestSocketsAndSearchShowOnlyAssignedTasks(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	task := s.make("{task}", admin)
	s.make("{approval}", admin)
	paths := []string{"/tasks/" + task, "/tasks", "/tasks?agent=bob", "/tasks?worker=bob", "/tasks?contextId=" + uglyMessage().ContextID, "/tasks?q=confidential", "/tasks?q=" + task}
	for _, path := range paths {
		if !s.shows(viewer, path) || !s.shows(supervisor, path) {
			t.Errorf("the socket of %s hides a task from those assigned to it", path)
		}
		if strings.Contains(s.do(outsider, "GET", path, "").Body.String(), confidential) {
			t.Errorf("%s shows a task to an outsider", path)
		}
	}
	for _, r := range routes {
		if address, ok := strings.CutPrefix(r.request, "GET "); ok {
			paths = append(paths, s.fill(address, admin))
		}
	}
	for _, path := range paths {
		if s.shows(outsider, path) || s.shows(nobody, path) {
			t.Errorf("the socket of %s shows a task to those who may not see it", path)
		}
	}
}

func TestAnOpenSocketFollowsItsAccount(t *testing.T) {
	t.Parallel()
	s := filledSite(t)
	s.make("{task}", admin)
	ctx := t.Context()
	account, err := s.SignIn(ctx, models.Actor{}, viewer.email(), "correct horse battery")
	s.check(err)
	closesWith := func(code int, change func() (*models.Account, error)) {
		t.Helper()
		socket := s.dial(viewer, "/tasks")
		_, _, err := socket.ReadMessage()
		s.check(err)
		_, err = change()
		s.check(err)
		s.Advance(0)
		for err == nil {
			_, _, err = socket.ReadMessage()
		}
		if !websocket.IsCloseError(err, code) {
			t.Fatalf("the socket ended with %v, want %d", err, code)
		}
	}
	closesWith(websocket.CloseServiceRestart, func() (*models.Account, error) {
		return s.Assign(ctx, s.admin, account.ID, models.Viewer, []string{"carol"})
	})
	if s.shows(viewer, "/tasks") {
		t.Error("the task is still shown after connecting again")
	}
	closesWith(websocket.ClosePolicyViolation, func() (*models.Account, error) { return s.DisableAccount(ctx, s.admin, account.ID) })
}
