// Package ui is the dashboard's component set. Components take plain values
// and know nothing of the hub.
//
// An Href, Action or Live field takes a path within the hub, such as "/tasks",
// and the component adds the base path. Any address written by hand, in an
// attribute or in Attrs, goes through URL.
//
// Colour tokens (text-muted, bg-surface, ...) and layout classes (stack,
// cluster, split, card-grid, ...) are defined in static/src/app.css.
package ui

import (
	"context"
	"strconv"
	"strings"
)

// Chrome is what the frame around a page needs to know about the request.
type Chrome struct {
	BasePath         string // the prefix the hub is served under, such as "/hub"
	Path             string // the request's path, without BasePath
	AccountEmail     string // empty for a visitor
	Role             string
	IsAdmin          bool
	Flash            string // a one-time message shown above the page
	FlashTone        Tone   // Success when empty
	PendingApprovals int
	FormToken        string // new for each page; see Form
	Currency         string // the code that follows a cost
	CompanySignIn    bool   // the hub has a provider to sign in through
	PasskeyOrigin    string // where passkeys work, or empty
}

type chromeKey struct{}

// WithChrome returns a context that carries c to every component.
func WithChrome(ctx context.Context, c Chrome) context.Context {
	return context.WithValue(ctx, chromeKey{}, c)
}

// ChromeFrom returns the request's Chrome, or the zero value.
func ChromeFrom(ctx context.Context) Chrome {
	c, _ := ctx.Value(chromeKey{}).(Chrome)
	return c
}

// URL puts the base path before a path that starts with a slash. Other
// addresses, such as "?page=2" or a full URL, are returned as they are.
func URL(ctx context.Context, path string) string {
	if !strings.HasPrefix(path, "/") {
		return path
	}
	return strings.TrimSuffix(ChromeFrom(ctx).BasePath, "/") + path
}

// Page describes a page to its layout.
type Page struct {
	Title  string // for the browser's tab
	Live   string // the path of the WebSocket that keeps the page current, if any
	Narrow bool   // a single column, for forms
}

func (p Page) title() string {
	if p.Title == "" {
		return "Parley"
	}
	return p.Title + " · Parley"
}

func (p Page) tabTitle(c Chrome) string {
	if c.PendingApprovals > 0 {
		return "(" + strconv.Itoa(c.PendingApprovals) + ") " + p.title()
	}
	return p.title()
}

// navItem is an entry of the navigation. There are only a handful: a new page goes under one of them.
type navItem struct {
	label     string
	path      string
	alsoAt    string // a page of this entry whose address is not below path
	icon      IconName
	approvals bool // shows the number of pending approvals
	adminOnly bool
}

var navItems = []navItem{
	{label: "Overview", path: "/", icon: IconOverview},
	{label: "Approvals", path: "/approvals", icon: IconApproval, approvals: true},
	{label: "Tasks", path: "/tasks", alsoAt: "/compose", icon: IconTasks},
	{label: "Agents", path: "/agents", icon: IconAgent},
	{label: "Admin", path: "/admin", icon: IconSettings, adminOnly: true},
}

func (n navItem) contains(path string) bool {
	return path == n.path || strings.HasPrefix(path, n.path+"/") || n.alsoAt != "" && path == n.alsoAt
}

// htmxConfig keeps an open <details> open through a morph, and retries a lost
// socket often enough that a page recovers soon after a restart.
const htmxConfig = `{"extensions":"ws","morphIgnore":["data-htmx-powered","open"],"includeIndicatorCSS":false,"ws":{"reconnectMaxDelay":5000}}`
