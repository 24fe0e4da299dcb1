package cli

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"io/fs"
	"net/url"
	"os"
	"strconv"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"parley/cli/client"
	"parley/models"
	"parley/models/hub"
)

type watchCommand struct {
	Task       string      `arg:"" optional:"" help:"Follow only this task, until it ends."`
	After      string      `default:"now" placeholder:"CURSOR" help:"Start after this cursor. 0 is the oldest event that is kept."`
	CursorFile string      `placeholder:"PATH" help:"Keep the cursor in this file, and start from it if it is there."`
	Remote     remoteFlags `embed:""`
	JSON       bool        `help:"Print each event as a line of JSON."`
}

// eventWatcher is a running watch. It asks for the events after the last one that it
// printed, so a dropped connection neither loses nor repeats any.
type eventWatcher struct {
	*watchCommand
	console Console
	remote  *client.Client
	cursor  string
	// attempts is limited only until the hub has answered once, so that a wrong address ends the command.
	attempts int
}

func (c *watchCommand) Run(ctx context.Context, console Console) error {
	remote, err := c.Remote.client()
	if err != nil {
		return err
	}
	w := &eventWatcher{watchCommand: c, console: console, remote: remote, cursor: c.After, attempts: callAttempts}
	if c.CursorFile != "" {
		kept, err := os.ReadFile(c.CursorFile)
		if err != nil && !errors.Is(err, fs.ErrNotExist) {
			return fmt.Errorf("--cursor-file: %w", err)
		}
		w.cursor = cmp.Or(strings.TrimSpace(string(kept)), w.cursor)
	}
	if c.Task == "" {
		err = w.followAll(ctx)
	} else {
		err = w.followTask(ctx)
	}
	if _, ended := errors.AsType[exitError](err); err != nil && !ended && w.attempts == 0 {
		console.notef("Go on from here with --after %s.", w.cursor)
	}
	if ctx.Err() != nil && c.Task == "" {
		return nil // a signal is the usual way to end it
	}
	return err
}

func (w *eventWatcher) followAll(ctx context.Context) error {
	if err := w.printNewEvents(ctx, 0); err != nil {
		return err
	}
	w.console.notef("Watching after cursor %s. Ctrl-C stops.", w.cursor)
	for {
		if err := w.printNewEvents(ctx, 30); err != nil {
			return err
		}
	}
}

// followTask also asks for the task itself, since its worker gets no event when it ends.
func (w *eventWatcher) followTask(ctx context.Context) error {
	const checkEvery = 2 * time.Second
	if err := w.printNewEvents(ctx, 0); err != nil {
		return err
	}
	reply, err := fetchTask(ctx, w.console, w.remote, w.Task)
	if err != nil {
		return err
	}
	w.console.notef("%s\n", summarizeTask(reply))
	request := taskRequest(w.Task, 0)
	request.Query.Set("historyLength", "0")
	for !reply.Task.Status.State.Final() {
		if err := w.printNewEvents(ctx, int(checkEvery.Seconds())); err != nil {
			return err
		}
		reply = new(taskReply) // decoding into the old reply would keep its status message
		if err := w.remote.DoRetrying(ctx, retrying(w.console, 0), request, reply); err != nil {
			return err
		}
	}
	if err := w.printNewEvents(ctx, 0); err != nil {
		return err
	}
	return exitErrorOf(reply.Task)
}

// printNewEvents prints every event after the cursor, waiting a while for the first.
func (w *eventWatcher) printNewEvents(ctx context.Context, waitSeconds int) error {
	for {
		var page hub.EventPage
		query := url.Values{"after": {w.cursor}, "waitSeconds": {strconv.Itoa(waitSeconds)}, "pageSize": {strconv.Itoa(models.MaxPageSize)}}
		request := client.Request{Method: "GET", Path: "/v1/events", Query: query}
		if err := w.remote.DoRetrying(ctx, retrying(w.console, w.attempts), request, &page); err != nil {
			return err
		}
		w.attempts = 0
		for _, event := range page.Events {
			if err := w.print(event); err != nil {
				return err
			}
		}
		if err := w.saveCursor(strconv.FormatInt(page.Cursor, 10)); err != nil || page.NextPageToken == "" {
			return err
		}
	}
}

func (w *eventWatcher) print(event *models.Event) error {
	if event.Type == models.EventResyncRequired {
		w.console.notef(`The hub no longer has every event after that cursor; "parley tasks" shows how things stand.`)
	} else if w.Task != "" && event.Data.TaskID != strings.TrimSpace(w.Task) {
		return nil
	}
	line := escapeHidden(describeEvent(event))
	if w.JSON {
		text, err := json.Marshal(event)
		if err != nil {
			return err
		}
		line = escapeHiddenJSON(text)
	}
	_, err := fmt.Fprintln(w.console.Out, line)
	return err
}

func describeEvent(event *models.Event) string {
	data, between := event.Data, ""
	if data.TaskID != "" {
		between = data.Requester + " → " + data.Worker
	}
	about := strings.Fields(fmt.Sprintln(data.TaskID, between, data.State.Short(), data.Handle, data.ApprovalID, data.Status))
	return fmt.Sprintf("%d  %s  %-21s  %s", event.Cursor, localTime(event.OccurredAt), event.Type, strings.Join(about, " "))
}

func (w *eventWatcher) saveCursor(cursor string) error {
	moved := cursor != w.cursor
	if w.cursor = cursor; w.CursorFile == "" || !moved {
		return nil
	}
	// Renaming leaves the old cursor or the new one, never half of either.
	if err := os.WriteFile(w.CursorFile+".new", []byte(cursor+"\n"), 0o600); err != nil {
		return fmt.Errorf("--cursor-file: %w", err)
	}
	if err := os.Rename(w.CursorFile+".new", w.CursorFile); err != nil {
		return fmt.Errorf("--cursor-file: %w", err)
	}
	return nil
}
