package worker

import (
	"errors"
	"fmt"
	"io"
	"os"
	"os/exec"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"parley/cli/keystore"
)

// This file has what a command and a coding agent share as programs that the worker starts.

// killDelay is how long a program has between being asked to end and being ended.
const killDelay = 2 * time.Second

// findProgram returns a program's absolute path.
func findProgram(name string) (string, error) {
	path, err := exec.LookPath(name)
	if err == nil {
		return filepath.Abs(path)
	}
	if file, missing := os.Stat(name); missing == nil && !file.IsDir() && errors.Is(err, exec.ErrNotFound) {
		return "", fmt.Errorf("cannot run the command: %w; for the file in this folder, write ./%s", err, name)
	}
	return "", fmt.Errorf("cannot run the command: %w", err)
}

// environmentWithoutSecrets returns the worker's environment without any PARLEY_ variable, or any other that holds the key.
// It also turns stored keys off, or "parley" would use the worker's own in place of a task token.
func (w *Worker) environmentWithoutSecrets() []string {
	environment := slices.DeleteFunc(os.Environ(), func(entry string) bool {
		return strings.HasPrefix(strings.ToUpper(entry), "PARLEY_") || strings.Contains(entry, w.Hub.Key)
	})
	return append(environment, keystore.Off)
}

// cannotStart logs the cause, and returns an error that shows the requester none of this machine's paths.
func (j *job) cannotStart(err error) error {
	j.log.Error("cannot start the command", "because", err)
	return errors.New("its command could not be started; the worker's log says why")
}

// tail keeps the end of what is written, and passes all of it on.
type tail struct {
	copy io.Writer
	end  []byte
}

// tailBytes is how much of it is shown. More is kept, since escape sequences do not count.
const tailBytes = 1000

func (t *tail) Write(p []byte) (int, error) {
	_, _ = t.copy.Write(p) // a broken log must not fail a task
	t.end = append(t.end, p...)
	t.end = t.end[max(0, len(t.end)-32*tailBytes):]
	return len(p), nil
}

func (t *tail) String() string {
	text := asText(t.end)
	return strings.ToValidUTF8(text[max(0, len(text)-tailBytes):], "")
}
