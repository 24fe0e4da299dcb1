package site

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parley/e2e/browser"
	"parley/models"
	"parley/models/hub/hubtest"
)

// tour is a browser that checks each page it is shown. The browser itself fails
// the test on a breach of the content security policy.
type tour struct {
	*browser.Browser
	// shots is the folder for screenshots, or "".
	shots string
}

var notInFileNames = regexp.MustCompile(`[^a-z0-9]+`)

// look checks the open page wide in the light, and on a phone in the dark.
func (b tour) look(name string) {
	name = strings.Trim(notInFileNames.ReplaceAllString(name, "-"), "-")
	for scheme, width := range map[browser.Scheme]int64{browser.Light: 1280, browser.Dark: 390} {
		b.Viewport(width, 800)
		b.Theme(scheme)
		b.CheckFits()
		b.CheckAccessibility()
		if b.shots != "" {
			b.Screenshot(filepath.Join(b.shots, name+"."+string(scheme)+".png"))
		}
	}
}

// visit looks at every route that gives the caller a whole page and is wanted.
func (b tour) visit(s *site, caller callers, label string, wanted func(route) bool) {
	for _, r := range routes {
		address, isGet := strings.CutPrefix(r.request, "GET ")
		if !isGet || r.allowed&caller == 0 || !wanted(r) {
			continue
		}
		path := s.fill(address, caller)
		if response := s.do(caller, "GET", path, ""); isPage(response) && strings.Contains(response.Body.String(), "<main") {
			b.Go(s.URL(path))
			b.look(label + " " + address)
		}
	}
}

func (b tour) signIn(s *site, caller callers) {
	b.Go(s.URL("/login"))
	b.Fill("[name=email]", caller.email())
	b.Fill("[name=password]", hubtest.Password)
	b.Press("\r")
	b.Wait(`location.pathname === "/"`)
}

// takeOver answers in the place of a worker that has posted an artifact, and leaves the task working.
func (b tour) takeOver(s *site) {
	worker := s.AddAgent("dave")
	task := s.MustSend(s.alice, "dave", hubtest.Text("Write the report"))
	s.MustUpdate(worker, hubtest.Report(s.MustClaim(worker), models.Working, hubtest.TextChunk("report", "A first draft")))
	b.Go(s.URL("/tasks/" + task.ID))
	b.ClickText("Answer as dave")
	b.Fill("#answer-text", "I will finish this by hand.")
	b.Select("#answer [name=state]", "Working")
	b.ClickText("Review answer")
	b.WaitText("are set aside")
	b.look("confirm takeover")
	b.ClickText("Send")
	b.WaitText("Taken over from the worker")
	b.Wait(`document.querySelector("#answer details").open`)
	b.look("task taken over")
}

// approveOutOfTurn approves the second of two held chunks, and follows the refusal to the first.
func (b tour) approveOutOfTurn(s *site) {
	s.AddIdentity("erin")
	worker := s.AddKey(models.KeyInput{Identities: []string{"erin"}, Supervised: true})
	task := s.MustSend(s.alice, "erin", hubtest.Text("Write the notes"))
	claimed := s.MustClaim(worker)
	for _, name := range []string{"first", "second"} {
		_, _ = s.Update(s.t.Context(), worker, hubtest.Report(claimed, models.Working, hubtest.TextChunk(name, name))) // held
	}
	held, err := s.TaskApprovals(s.t.Context(), s.admin, task.ID)
	s.check(err)
	b.Go(s.URL("/approvals/" + held[1].ID))
	b.ClickText("Approve")
	b.WaitText("Your decision was not recorded")
	b.look("approval out of turn")
	b.ClickText("Open the earlier part")
	b.WaitURL(held[0].ID)
}

// Set PARLEY_SCREENSHOTS to a folder to keep a picture of every page.
var screenshots = os.Getenv("PARLEY_SCREENSHOTS")

func TestEveryPageIsAccessibleAndFits(t *testing.T) {
	t.Parallel()
	b := tour{browser.New(t), screenshots}
	defer b.Go("about:blank") // the hubs stop before the browser, and a live page would report that

	s := filledSite(t)
	for _, name := range []string{"{task}", "{failed}", "{lease}", "{action}", "{approval}", "{rule}", "{person}", "{identity}", "{identity}", "{identity}"} {
		s.make(name, admin)
	}
	b.visit(s, nobody, "visitor", func(route) bool { return true })
	b.signIn(s, admin)
	b.visit(s, admin, "full", func(r route) bool { return r.allowed&nobody == 0 })

	// The pages that only a form leads to.
	b.Go(s.URL("/admin/keys/new"))
	b.ClickText("Create key")
	b.WaitText("needs at least one identity")
	b.look("refused form")
	b.Fill("[data-picker-search]", "CAR")
	b.WaitText("1 shown")
	b.ClickText("carol")
	b.ClickText("Create key")
	b.WaitText("Copy the secret now")
	b.look("key created")
	b.Go(s.URL(s.fill("/admin/people/{person}", admin)))
	b.ClickText("Make a new link")
	b.WaitText("Pass this link on now")
	b.look("invitation created")
	b.Go(s.URL("/admin/identities/alice/access"))
	b.ClickText("Publicly discoverable")
	b.ClickText("Save access")
	b.WaitURL("/confirm/")
	b.look("confirm settings")
	b.takeOver(s)
	b.approveOutOfTurn(s)
	b.Go(s.URL("/no-such-page"))
	b.look("error")

	s = newSite(t)
	token, err := s.BeginSetup(t.Context())
	s.check(err)
	b.Go(s.URL("/setup?token=" + token))
	b.look("setup")
	s.AddAccount(admin.email(), models.Admin)
	b.signIn(s, admin)
	b.visit(s, admin, "empty", func(r route) bool { return !strings.Contains(r.request, "{") })
}
