package worker

import (
	"context"
	"net/url"
	"sync"
	"time"

	"parley/cli/client"
	"parley/models"
)

// forwarder does tasks by passing them to an A2A server.
type forwarder struct {
	*Worker
	remote *remote
}

// Forward passes tasks to the A2A server at an address until ctx ends. Each header is "Name: value".
func (w *Worker) Forward(ctx context.Context, address string, headers []string) error {
	remote, err := newRemote(address, headers)
	if err != nil {
		return err
	}
	f := &forwarder{w, remote}
	ctx, stop := context.WithCancel(ctx)
	var sweeper sync.WaitGroup
	defer sweeper.Wait()
	defer stop()
	sweeper.Go(func() {
		if err := ignoreIfDone(ctx, f.forwardCancels(ctx)); err != nil {
			w.Log.Error("cancels of waiting tasks are not passed on", "because", err)
		}
	})
	return w.serve(ctx, f)
}

func (f *forwarder) ready(ctx context.Context) error {
	return f.retry().Do(ctx, func() error {
		_, err := f.remote.connect(ctx)
		return err
	})
}

func (f *forwarder) begin(j *job) runner {
	return &relay{job: j, remote: f.remote, link: linkOf(j.task), mirror: newMirror(j), maybeDelivered: j.startedBefore()}
}

const (
	cancelInterval = 2 * time.Second
	// cancelLookback is how far back a worker that starts looks for cancels that it missed.
	cancelLookback = 7 * 24 * time.Hour
)

// forwardCancels cancels the remote tasks of cancelled tasks, whether or not anyone held their lease.
func (f *forwarder) forwardCancels(ctx context.Context) error {
	since, passed := models.TimeOf(time.Now().Add(-cancelLookback)), map[string]bool{}
	for again := true; again; again = client.Sleep(ctx, cancelInterval) == nil {
		tasks, err := f.canceledSince(ctx, since)
		if err != nil {
			return err
		}
		listed := map[string]bool{}
		for _, task := range tasks {
			listed[task.ID], since = true, max(since, task.Status.Timestamp)
			if passed[task.ID] {
				continue
			}
			if err := f.forwardCancel(ctx, task.ID); err != nil {
				f.Log.Debug("nothing was cancelled", "task", task.ID, "because", err)
			}
		}
		passed = listed
	}
	return nil
}

func (f *forwarder) canceledSince(ctx context.Context, since models.Time) (tasks []*models.TaskView, err error) {
	query := url.Values{"role": {string(models.PartyWorker)}, "state": {string(models.Canceled)}}
	for {
		var page taskPage
		if err := f.read(ctx, "/v1/a2a/tasks", query, &page); err != nil {
			return nil, err
		}
		for _, task := range page.Tasks { // latest first
			if task.Status.Timestamp < since {
				return tasks, nil
			}
			tasks = append(tasks, task)
		}
		if page.Next == "" {
			return tasks, nil
		}
		query.Set("pageToken", page.Next)
	}
}

func (f *forwarder) forwardCancel(ctx context.Context, id string) error {
	task, err := f.readTask(ctx, id, nil)
	if err != nil {
		return err
	}
	return f.retry().Do(ctx, func() error { return f.remote.cancelLinked(ctx, linkOf(task), task) })
}

// cancelLinked cancels a task's remote task, and looks for it if it was never recorded.
func (r *remote) cancelLinked(ctx context.Context, l link, task *models.TaskView) (err error) {
	if l.TaskID == "" {
		message := l.next(task)
		if message == nil {
			return nil
		}
		if l.TaskID, err = r.find(ctx, l.ContextID, message.MessageID); err != nil {
			return err
		}
		if l.TaskID == "" {
			return nil
		}
	}
	return r.cancel(ctx, l.TaskID)
}
