package e2e

import (
	"context"
	"fmt"
	"io/fs"
	"net/http"
	"net/http/httptest"
	"net/url"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/modelcontextprotocol/go-sdk/auth"
	"github.com/modelcontextprotocol/go-sdk/mcp"
	"github.com/modelcontextprotocol/go-sdk/oauthex"

	"parley/e2e/browser"
	"parley/e2e/harness"
	"parley/models"
)

func TestJoinStoresAKeyThatTheOtherCommandsFind(t *testing.T) {
	t.Parallel()
	h := harness.Start(t)
	h.AddIdentity("alice")
	bob := h.Agent("bob")
	h.AddUser("sam@example.com", models.Supervisor, "alice")
	home := t.TempDir()
	parley := func(line string, env ...string) harness.Command {
		own := []string{"PARLEY_CONFIG_DIR=", "HOME=" + home, "XDG_CONFIG_HOME=", "PATH=" + harness.PathWithParley(t)}
		return harness.Command{Args: strings.Fields(line), Env: append(own, env...)}
	}
	join := func() (_ *harness.Background, page string) {
		joining := parley("join "+h.URL+"/ --handle alice").Start(t, nil)
		joining.AwaitLog("Waiting", 1)
		return joining, regexp.MustCompile(`Open (\S+)`).FindStringSubmatch(joining.Log())[1]
	}
	wantEnd := func(command *harness.Background, code int, text string) {
		t.Helper()
		if got := command.Wait(); got != code || !strings.Contains(command.Log(), text) {
			t.Fatalf("it exited with %d; want %d and %q", got, code, text)
		}
	}
	b := browser.New(t)
	h.SignIn(b, "sam@example.com")

	stopped, _ := join()
	stopped.Interrupt()
	wantEnd(stopped, 1, "no key was stored")
	refused, page := join()
	b.Go(page)
	b.ClickText("Refuse")
	wantEnd(refused, 3, "refused")
	wantEnd(parley("whoami").Start(t, nil), 1, "parley join URL")

	granted, page := join()
	h.Kill()
	granted.AwaitLog("trying again", 1)
	h.Restart()
	b.Go(page)
	b.WaitText("127.0.0.1")
	b.ClickText("Grant key")
	b.WaitText("Key granted")
	wantEnd(granted, 0, "Joined "+h.URL+" as alice")
	file := regexp.MustCompile(`The key is in (.+)`).FindStringSubmatch(granted.Log())[1]
	for path, want := range map[string]fs.FileMode{file: 0o600, filepath.Dir(file): 0o700} {
		if info, err := os.Stat(path); err != nil || info.Mode().Perm() != want || !strings.HasPrefix(path, home) {
			t.Errorf("%s is %v, %v", path, info, err)
		}
	}

	wantEnd(parley("send bob --yes hello").Start(t, nil), 0, "tsk_")
	if task := bob.Claim().Task; task.Metadata.Requester != "alice" {
		t.Errorf("the task is from %s", task.Metadata.Requester)
	}
	wantEnd(parley("send bob --yes --key= --url "+h.URL+" hello").Start(t, nil), 1, "bob takes no message without a key")
	wantEnd(parley("hook claude --settings").Start(t, nil), 0, "--url "+h.URL)
	hook := parley("hook claude")
	hook.Stdin = `{"hook_event_name":"PermissionRequest","tool_name":"Bash","tool_input":{"command":"ls"}}`
	for _, command := range []harness.Command{hook, parley(`ask shell --input {"command":"ls"}`)} {
		asking := command.Start(t, nil)
		asking.AwaitLog(h.URL+"/approvals/", 1)
		asking.Kill()
	}
	wantEnd(parley("whoami --url "+h.URL, "PARLEY_KEY="+bob.Key).Start(t, nil), 0, "bob")
	wantEnd(parley("whoami --url "+h.URL, "PARLEY_TASK_KEY=parleytask_ended").Start(t, nil), 1, "token")
	other := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if r.Header.Get("Authorization") != "" {
			t.Error("another server got the key")
		}
		http.NotFound(w, r)
	}))
	defer other.Close()
	wantEnd(parley("card bob --url "+other.URL).Start(t, nil), 1, "404")
	wantEnd(parley("tasks --url "+other.URL).Start(t, nil), 1, "there is alice at "+h.URL)

	// The worker finds the key, and its command does not.
	worker := parley("worker -- sh -c")
	worker.Args = append(worker.Args, "parley whoami 2>&1; true")
	working := worker.Start(t, nil)
	wantEnd(parley("send alice --yes --wait who --url "+h.URL, "PARLEY_KEY="+bob.Key).Start(t, nil), 0, "this needs a key")
	working.Kill()

	b.ClickText("Keys you granted")
	b.ClickText("Revoke")
	b.ClickText("Revoke key")
	b.WaitText("Revoked the key")
	wantEnd(parley("whoami").Start(t, nil), 1, "revoked; it is the key in "+file)
}

func TestTheOfficialMCPClientsConnectByOAuth(t *testing.T) {
	t.Parallel()
	h := harness.Start(t, "--access-token-life", "9s") // so near its end that the Go client refreshes before each call
	h.AddIdentity("alice")
	h.AddUser("sam@example.com", models.Supervisor, "alice")
	b := browser.New(t)
	me := h.ConnectByOAuth(t, b, func() {
		b.Fill("[name=email]", "sam@example.com")
		b.Fill("[name=password]", harness.Password)
		b.Press("\r")
		b.WaitText("Official client")
		b.WaitText("A program on this computer")
		b.ClickText("Supervised")
		b.ClickText("Grant key")
	})
	if !strings.Contains(me, "alice") || !regexp.MustCompile(`"supervised": ?true`).MatchString(me) {
		t.Errorf("the JavaScript client is %s", me)
	}

	callback := httptest.NewServer(http.HandlerFunc(func(w http.ResponseWriter, _ *http.Request) { fmt.Fprint(w, "Done") }))
	defer callback.Close()
	oauth, err := auth.NewAuthorizationCodeHandler(&auth.AuthorizationCodeHandlerConfig{
		DynamicClientRegistrationConfig: &auth.DynamicClientRegistrationConfig{Metadata: &oauthex.ClientRegistrationMetadata{
			ClientName: "Go client", RedirectURIs: []string{callback.URL}, TokenEndpointAuthMethod: "client_secret_basic",
		}},
		AuthorizationCodeFetcher: func(_ context.Context, args *auth.AuthorizationArgs) (*auth.AuthorizationResult, error) {
			b.Go(args.URL)
			b.ClickText("Grant key")
			b.WaitURL(callback.URL)
			answer, err := url.Parse(b.URL())
			if err != nil {
				return nil, err
			}
			return &auth.AuthorizationResult{Code: answer.Query().Get("code"), State: answer.Query().Get("state"), Iss: answer.Query().Get("iss")}, nil
		},
	})
	if err != nil {
		t.Fatal(err)
	}
	transport := &mcp.StreamableClientTransport{Endpoint: h.URL + "/mcp", OAuthHandler: oauth}
	session, err := mcp.NewClient(&mcp.Implementation{Name: "test", Version: "1"}, nil).Connect(t.Context(), transport, nil)
	if err != nil {
		t.Fatal(err)
	}
	defer session.Close()
	result, err := session.CallTool(t.Context(), &mcp.CallToolParams{Name: "auth_me"})
	if err != nil || !strings.Contains(fmt.Sprint(result.StructuredContent), "alice") {
		t.Fatalf("the Go client got %+v, %v", result, err)
	}
	keys := h.Admin().Do("GET", "/v1/keys", nil).Want(200, "Official client, for sam@example.com", "Go client, for sam@example.com")
	if granted := strings.Count(keys.Body, `"grantedBy"`); granted != 2 {
		t.Errorf("two clients have %d keys", granted)
	}
}
