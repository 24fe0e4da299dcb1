package harness

import (
	"bytes"
	"fmt"
	"os"
	"os/exec"
	"path/filepath"
	"testing"

	"github.com/gofrs/flock"
)

// release is the commit of the first release.
const release = "d3c10a70d67ac87b1327d8814a19da7996c40d8e"

// Released returns the path of the first release's program, for Command.Program and Hub.Program.
// It is built once from the repository's history, without the race detector, and kept beside the
// shared binary. Without that history the test is skipped; where CI is set, it fails.
func Released(t testing.TB) string {
	t.Helper()
	path := filepath.Join(sharedDir(), "parley-"+release[:7]+".exe")
	lock := flock.New(path + ".lock")
	if err := lock.Lock(); err != nil {
		t.Fatalf("lock the released program: %v", err)
	}
	defer lock.Close()
	if _, err := os.Stat(path); err == nil {
		return path
	}

	NeedPrograms(t, "git", "tar")
	root, err := moduleRoot()
	if err != nil {
		t.Fatal(err)
	}
	var complaint bytes.Buffer
	git := exec.Command("git", "archive", release)
	git.Dir, git.Stderr = root, &complaint
	archive, err := git.Output()
	if err != nil {
		stop := t.Skipf
		if os.Getenv("CI") != "" {
			stop = t.Fatalf
		}
		stop("this test needs commit %s, which a shallow clone gets by git fetch --unshallow: %s", release[:7], &complaint)
	}
	if err := buildArchive(archive, t.TempDir(), path); err != nil {
		t.Fatal(err)
	}
	return path
}

// buildArchive unpacks a tar archive in dir and builds it. The program appears at path whole or not at all.
func buildArchive(archive []byte, dir, path string) error {
	unpack, compile := exec.Command("tar", "-xf", "-"), exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", "-o", path+".new", ".")
	unpack.Stdin = bytes.NewReader(archive)
	for _, cmd := range []*exec.Cmd{unpack, compile} {
		cmd.Dir = dir
		if output, err := cmd.CombinedOutput(); err != nil {
			return fmt.Errorf("%s: %w\n%s", cmd, err, output)
		}
	}
	return os.Rename(path+".new", path)
}
