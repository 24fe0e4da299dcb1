// Package steps is what "parley send" and "parley worker --delegate" share: the message id of a step, and the
// notes by which the client commands tell the worker what a script has learned of its children in one run.
package steps

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"strings"
	"unicode"

	"parley/models"
)

// The variables that a worker gives its command, and that the client commands read.
const (
	TaskIDVariable  = "PARLEY_TASK_ID"
	TaskKeyVariable = "PARLEY_TASK_KEY"
	NotesVariable   = "PARLEY_STEPS_DIR"
)

// MessageID returns the id of the message that a task's step sends. A name that is long, odd or of
// several words is replaced by its hash: it may quote the request, and erasing a task keeps its message ids.
func MessageID(taskID, name string) string {
	if models.CheckLine("", name, 200) != nil || strings.ContainsFunc(name, unicode.IsSpace) {
		name = models.Hash(name)
	}
	return "step-" + models.Hash(taskID)[:22] + "/" + name // the step's worker reads it, and the id alone opens a task that came without a key
}

const unnamedPrefix = "unnamed-"

// IsUnnamed reports whether a message id is that of a task's step which NameFor has named.
func IsUnnamed(taskID, messageID string) bool {
	return strings.HasPrefix(messageID, MessageID(taskID, unnamedPrefix))
}

// Note is the last thing that a script was told of a child.
type Note string

// The notes.
const (
	// None is for a child that no client command has seen in this run.
	None Note = ""
	// Sent says that the script has the child's id.
	Sent Note = "sent"
	// Unfinished says that the script asked for the child's result, and that there was none yet; or that its write to the child is held.
	Unfinished Note = "unfinished"
	// Ended says that the script got the child's result, or its failure.
	Ended Note = "ended"
	// Paused is a note on the script's own task. It says that a send was refused because the identity was paused.
	Paused Note = "paused"
)

// Notes is the folder with one run's notes. Outside such a run it is "", and keeps nothing.
type Notes string

// NotesOfThisRun returns the notes of the worker's run that this process is part of.
func NotesOfThisRun() Notes { return Notes(os.Getenv(NotesVariable)) }

func (n Notes) path(name string) string { return filepath.Join(string(n), models.Hash(name)) }

// Write keeps a note on a child. If it cannot, the worker runs the script once more than it had to.
func (n Notes) Write(taskID string, note Note) {
	if n != "" {
		_ = os.WriteFile(n.path(taskID), []byte(note), 0o600)
	}
}

// Read returns the note on a child.
func (n Notes) Read(taskID string) Note {
	if n == "" {
		return None
	}
	note, _ := os.ReadFile(n.path(taskID)) // most often there is none
	return Note(note)
}

// NameFor names a step that the script did not: by its content, and by how often this run has sent that content.
// It returns "" if there is no folder to count in.
func (n Notes) NameFor(digest string) string {
	for count := 1; n != ""; count++ {
		name := fmt.Sprint(unnamedPrefix, digest, "-", count)
		if err := os.Mkdir(n.path(name), 0o700); err == nil { // of several commands at once, only one makes it
			return name
		} else if !errors.Is(err, fs.ErrExist) {
			break
		}
	}
	return ""
}

// Agrees reports whether a value is the first that this run has given for a name.
func (n Notes) Agrees(name, value string) bool {
	if n == "" {
		return true
	}
	// Of several commands at once only one makes the link, and its file is whole by then.
	own := n.path(fmt.Sprint(name, " ", os.Getpid()))
	defer os.Remove(own)
	if os.WriteFile(own, []byte(value), 0o600) != nil || !errors.Is(os.Link(own, n.path(name)), fs.ErrExist) {
		return true
	}
	return n.Read(name) == Note(value)
}
