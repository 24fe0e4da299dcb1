// Package proxy tests the real program over TLS: its own, and that of the proxies in the manual.
package proxy

import (
	"net"
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"parley/e2e/harness"
)

func TestMain(m *testing.M) { harness.Main(m) }

// proxy says how to run one example of the manual on loopback, within its own folder.
type proxy struct {
	program, language string
	// around is the main configuration, in which EXAMPLE stands for the manual's text.
	around string
	// site is the example's line that says where to listen, and localSite its replacement.
	site, localSite string
	args            []string
	ready           string
}

var proxies = []proxy{{
	program: "nginx", language: "nginx",
	around: `daemon off; master_process off; pid nginx.pid; lock_file nginx.lock; error_log stderr notice;
		events {}
		http {
			access_log off;
			client_body_temp_path body; proxy_temp_path proxy; fastcgi_temp_path fastcgi; uwsgi_temp_path uwsgi; scgi_temp_path scgi;
			EXAMPLE
		}`,
	site: "listen 443", localSite: "listen 127.0.0.1:PORT",
	args: []string{"-p", ".", "-e", "stderr", "-c", "config"}, ready: "event method",
}, {
	program: "caddy", language: "caddyfile",
	around: "{\n\tadmin off\n\tauto_https off\n\tocsp_stapling off\n\tservers {\n\t\tprotocols h1 h2\n\t}\n}\nEXAMPLE",
	site:   "corp.example {", localSite: "localhost:PORT {\n\tbind 127.0.0.1",
	args: []string{"run", "--adapter", "caddyfile", "--config", "config"}, ready: "serving initial configuration",
}}

func (p proxy) need(t *testing.T) {
	t.Helper()
	switch _, err := exec.LookPath(p.program); {
	case err != nil && os.Getenv("CI") != "":
		t.Fatalf("the %s example must run in CI: %v", p.program, err)
	case err != nil:
		t.Skipf("the %s example did not run: %v", p.program, err)
	}
}

// example returns the manual's configuration, with only the given texts replaced.
func (p proxy) example(t *testing.T, replacements map[string]string) string {
	t.Helper()
	page, err := os.ReadFile("../../docs/proxy.md")
	if err != nil {
		t.Fatal(err)
	}
	_, text, _ := strings.Cut(string(page), "```"+p.language+"\n")
	text, _, _ = strings.Cut(text, "```")
	for written, local := range replacements {
		if !strings.Contains(text, written) {
			t.Fatalf("the %s example lacks %q", p.program, written)
		}
		text = strings.ReplaceAll(text, written, local)
	}
	return text
}

// start runs a hub behind the proxy, and returns it with its public address.
func (p proxy) start(t *testing.T, certificate harness.Certificate) (*harness.Hub, string) {
	t.Helper()
	reserved, err := new(net.ListenConfig).Listen(t.Context(), "tcp", "127.0.0.1:0")
	if err != nil {
		t.Fatal(err)
	}
	defer reserved.Close()
	_, port, _ := net.SplitHostPort(reserved.Addr().String())
	public := "https://localhost:" + port + "/hub"
	h := harness.Start(t, "--public-url", public, "--trusted-proxy", "127.0.0.1")

	dir := t.TempDir()
	config := strings.Replace(p.around, "EXAMPLE", p.example(t, map[string]string{
		p.site:                  strings.Replace(p.localSite, "PORT", port, 1),
		"/etc/ssl/corp.example": filepath.Dir(certificate.CertFile),
		"127.0.0.1:8080":        strings.TrimPrefix(h.URL, "http://"),
	}), 1)
	if err := os.WriteFile(filepath.Join(dir, "config"), []byte(config), 0o600); err != nil {
		t.Fatal(err)
	}
	cmd := exec.Command(p.program, p.args...)
	cmd.Dir, cmd.Env = dir, []string{"HOME=" + dir, "TMPDIR=" + dir}
	_ = reserved.Close()
	harness.StartProgram(t, cmd).AwaitLog(p.ready, 1)
	return h, public
}
