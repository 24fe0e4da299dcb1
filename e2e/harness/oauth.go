package harness

import (
	"os"
	"os/exec"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"parley/e2e/browser"
)

// ConnectByOAuth gives the official JavaScript MCP client nothing but the hub's address, and has consent
// answer in the browser. The client then refreshes its tokens, and calls auth_me. It returns what that said.
func (h *Hub) ConnectByOAuth(t testing.TB, b *browser.Browser, consent func(), env ...string) string {
	t.Helper()
	root, err := moduleRoot()
	if err != nil {
		t.Fatal(err)
	}
	script := Script{Path: filepath.Join(root, "e2e", "testdata", "mcp-oauth.mjs"), Packages: []string{"@modelcontextprotocol/sdk"}}
	script.Need(t)
	var result strings.Builder
	node := exec.Command("node", script.Path, h.URL+"/mcp/text")
	node.Env, node.Stdout = append(os.Environ(), env...), &result
	client := StartProgram(t, node)
	client.AwaitLog(" to answer", 1)
	b.Go(regexp.MustCompile(`Open (\S+)`).FindStringSubmatch(client.Log())[1])
	consent()
	b.WaitText("The client has its answer")
	if code := client.Wait(); code != 0 {
		t.Fatalf("the client exited with %d", code)
	}
	return result.String()
}
