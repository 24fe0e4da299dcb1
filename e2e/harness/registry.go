package harness

import (
	"context"
	"errors"
	"net/url"
	"strings"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub"
)

// Password is that of every account that AddUser makes.
const Password = "a long test password"

// AdminEmail is the account that AdminBrowser makes.
const AdminEmail = "admin@example.com"

// administer does what an operator's command does, but from the test's own process,
// because starting the program under the race detector takes a quarter of a second.
// It is only for a hub that is running: before that, the program must be the one to make the data.
func administer[In, Out any](h *Hub, useCase func(*hub.Hub, context.Context, models.Actor, In) (Out, error), in In) Out {
	h.t.Helper()
	if h.Program != "" {
		h.t.Fatal("this would migrate the data under another program: add it before the hub starts")
	}
	opened, err := hub.Open(h.t.Context(), hub.Options{DataDir: h.Data, DatabaseURL: h.DatabaseURL})
	if err != nil {
		h.t.Fatalf("open the hub's data: %v", err)
	}
	out, err := useCase(opened, h.t.Context(), models.Operator(), in)
	if err := errors.Join(err, opened.Close()); err != nil {
		h.t.Fatalf("add %+v: %v", in, err)
	}
	return out
}

// AddIdentity adds identities with the default settings.
func (h *Hub) AddIdentity(handles ...string) {
	h.t.Helper()
	for _, handle := range handles {
		if h.process == nil {
			h.Command("identity", "add", handle).Output(h.t)
		} else {
			administer(h, (*hub.Hub).CreateIdentity, hub.IdentityInput{Handle: handle})
		}
	}
}

// AddKey runs "key add" with the flags, and returns a client that has the key.
func (h *Hub) AddKey(flags ...string) *Client {
	h.t.Helper()
	return h.Client(h.Command(append([]string{"key", "add"}, flags...)...).Output(h.t))
}

// Agent adds an identity, and returns a client with a key that owns it and has the default permissions.
func (h *Hub) Agent(handle string) *Client {
	h.t.Helper()
	h.AddIdentity(handle)
	if h.process == nil {
		return h.AddKey("--identity", handle)
	}
	return h.Client(administer(h, (*hub.Hub).CreateKey, models.KeyInput{Identities: []string{handle}}).Secret)
}

// Admin returns a client with an admin key that owns no identity.
func (h *Hub) Admin() *Client {
	h.t.Helper()
	switch {
	case h.admin != nil:
	case h.process == nil:
		h.admin = h.AddKey("--permission", "admin")
	default:
		h.admin = h.Client(administer(h, (*hub.Hub).CreateKey, models.KeyInput{Permissions: []models.Permission{models.PermAdmin}}).Secret)
	}
	return h.admin
}

// Configure changes an identity's settings as an admin.
func (h *Hub) Configure(handle string, patch models.SettingsPatch) {
	h.t.Helper()
	h.Admin().Do("PATCH", "/v1/identities/"+handle, patch).Want(200)
}

// AddUser adds an account that has Password, with the identities assigned to it.
func (h *Hub) AddUser(email string, role models.AccountRole, identities ...string) {
	h.t.Helper()
	if h.process != nil {
		administer(h, (*hub.Hub).CreateAccount, models.AccountInput{Email: email, Password: Password, Role: role, Identities: identities})
		return
	}
	command := h.Command("user", "add", email, "--role", string(role), "--password-stdin")
	for _, handle := range identities {
		command.Args = append(command.Args, "--identity", handle)
	}
	command.Stdin = Password
	command.Output(h.t)
}

// SignIn signs a browser in through the form, and waits for the page after it.
func (h *Hub) SignIn(b *browser.Browser, email string) {
	h.t.Helper()
	b.Go(h.URL + "/login")
	b.Fill("[name=email]", email)
	b.Fill("[name=password]", Password)
	b.Press("\r")
	b.Wait(`!location.pathname.endsWith("/login")`)
}

// SessionCookie signs an account in without a browser, and returns the value of its Cookie header.
func (h *Hub) SessionCookie(email string) string {
	h.t.Helper()
	form := url.Values{"email": {email}, "password": {Password}}
	answer := h.Client("").With("Content-Type", "application/x-www-form-urlencoded").Do("POST", "/login", form.Encode()).Want(303)
	cookie, _, _ := strings.Cut(answer.Header.Get("Set-Cookie"), ";")
	return cookie
}

// AdminBrowser adds the account AdminEmail, and returns a Chromium that is signed in to it.
func (h *Hub) AdminBrowser() *browser.Browser {
	h.t.Helper()
	b := browser.New(h.t)
	h.AddUser(AdminEmail, models.Admin)
	h.SignIn(b, AdminEmail)
	return b
}
