// Package harness runs the real parley binary for tests: its commands, and
// hubs on loopback that stop when their test ends.
//
// A package that uses it needs:
//
//	func TestMain(m *testing.M) { harness.Main(m) }
//
// Helpers fail the test that made them, so call them from its goroutine. For a
// subtest use Client.In; for another goroutine, Client.Try.
package harness

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"os/exec"
	"path/filepath"
	"runtime/debug"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"
	"time"

	"github.com/gofrs/flock"
)

// patience bounds every wait. Only a failing test uses it up.
const patience = 60 * time.Second

var buildDir string

// Main runs a package's tests, and then removes their copy of the binary.
func Main(m *testing.M) {
	var err error
	if buildDir, err = os.MkdirTemp("", "parley-e2e-"); err != nil {
		panic(err)
	}
	defer os.RemoveAll(buildDir)
	m.Run()
}

// binary returns this package's copy of the program, with the race detector if the tests have it.
var binary = sync.OnceValues(func() (string, error) {
	if buildDir == "" {
		return "", errors.New("this package's TestMain must call harness.Main")
	}
	root, err := moduleRoot()
	if err != nil {
		return "", err
	}
	path := filepath.Join(buildDir, "parley.exe") // Windows needs the suffix, and nothing else minds it
	if err := build(root, path); err != nil {
		return "", err
	}
	return path, dependOn(root)
})

// build brings the binary that all packages share up to date, and copies it to path.
// The go command links it again only when the source has changed. The copy
// keeps a later build from replacing the program under a running test.
func build(root, path string) error {
	shared := filepath.Join(sharedDir(), fmt.Sprintf("parley-race-%t.exe", racing()))
	lock := flock.New(shared + ".lock")
	if err := lock.Lock(); err != nil {
		return fmt.Errorf("lock the shared binary: %w", err)
	}
	defer lock.Close()
	cmd := exec.Command("go", "build", "-buildvcs=false", "-ldflags=-s", fmt.Sprint("-race=", racing()), "-o", shared, ".")
	cmd.Dir = root
	if output, err := cmd.CombinedOutput(); err != nil {
		return fmt.Errorf("build: %w\n%s", err, output)
	}
	program, err := os.ReadFile(shared)
	if err != nil {
		return err
	}
	// A process forked during the write would inherit the open file, and running it would fail with "text file busy".
	syscall.ForkLock.RLock()
	defer syscall.ForkLock.RUnlock()
	return os.WriteFile(path, program, 0o700)
}

// sharedDir is a folder in the user's cache, or this package's own if there is no cache.
func sharedDir() string {
	cache, err := os.UserCacheDir()
	if err != nil {
		return buildDir
	}
	dir := filepath.Join(cache, "parley", "e2e")
	if err := os.MkdirAll(dir, 0o700); err != nil {
		return buildDir
	}
	return dir
}

var moduleRoot = sync.OnceValues(func() (string, error) {
	module, err := exec.Command("go", "env", "GOMOD").Output()
	if err != nil {
		return "", fmt.Errorf("find the module: %w", err)
	}
	return filepath.Dir(strings.TrimSpace(string(module))), nil
})

func racing() bool {
	info, ok := debug.ReadBuildInfo()
	return ok && slices.Contains(info.Settings, debug.BuildSetting{Key: "-race", Value: "true"})
}

// dependOn opens the module's folders. The go command keeps a test's result
// until something that it opened changes, and cannot see what the build read.
func dependOn(root string) error {
	return filepath.WalkDir(root, func(path string, entry fs.DirEntry, err error) error {
		if err == nil && path != root && entry.IsDir() && (strings.HasPrefix(entry.Name(), ".") || entry.Name() == "node_modules") {
			return fs.SkipDir
		}
		return err
	})
}
