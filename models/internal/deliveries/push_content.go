package deliveries

import (
	"context"
	"fmt"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
	"parley/models/internal/taskview"
)

// pushOrder is the stored body of a push. It says which revision to send, and what
// is posted is built from that revision's rows at each attempt, as a stream's events are.
//
// Two other bodies read as an order with no Update. A push to an A2A 0.3 configuration
// has the task's record. A push that an earlier Parley queued has the text to post.
type pushOrder struct {
	Update *updateOrder `json:"update,omitzero"`
	// Size is the task's at that revision. It has the name that it has in the task's record.
	Size int64 `json:"Size"`
}

// updateOrder names a revision of a task. Was is the state before it, and State the one after.
type updateOrder struct {
	TaskSeq  int64        `json:"taskSeq"`
	Revision int          `json:"revision"`
	Was      models.State `json:"was,omitzero"`
	State    models.State `json:"state"`
	At       models.Time  `json:"at"`
}

func (u *updateOrder) of(task *models.Task) taskview.Revision {
	return taskview.Revision{Task: task, Number: u.Revision, Was: u.Was, Status: models.TaskStatus{State: u.State, Timestamp: u.At}}
}

// QueuePushes queues the task's new revision for each of its push configurations. was is the state before it. It reads no content.
func QueuePushes(w *core.Write, task *models.Task, was models.State) error {
	if !task.Pushed {
		return nil
	}
	worker, err := w.FindIdentity(task.Worker)
	if err != nil {
		return err
	}
	if !worker.PushNotifications {
		return nil
	}
	onlyChunks := was == models.Working && task.State == models.Working && task.ChunkRevision == task.Revision && task.StatusRevision != task.Revision
	configs, err := w.PushConfigs(task.ID)
	for _, config := range configs {
		var order any = pushOrder{Update: &updateOrder{task.Seq, task.Revision, was, task.State, w.Now}, Size: task.Size}
		if config.Dialect == models.DialectLegacy { // it gets the whole task at each new status
			if onlyChunks {
				continue
			}
			order = task
		}
		body, err := core.Encode(order)
		if err != nil {
			return err
		}
		w.Queue(config.KeyID, models.Delivery{Kind: models.DeliverPush, Destination: config.Destination, Body: body})
	}
	return err
}

func pushOrderOf(delivery *models.Delivery) (order pushOrder, err error) {
	err = json.Unmarshal([]byte(delivery.Body), &order)
	return order, err
}

func pushSize(r *store.Reader, delivery *models.Delivery) (int64, error) {
	order, err := pushOrderOf(delivery)
	if err != nil {
		return 0, err
	}
	if u := order.Update; u != nil && !u.of(nil).MayWithdraw() {
		return r.ContentSize(u.TaskSeq, u.Revision, u.Revision)
	}
	return max(order.Size, int64(len(delivery.Body))), nil
}

// pushPosts returns a copy of the delivery for each update that its receiver has yet to take.
func pushPosts(r *store.Reader, delivery *models.Delivery) (posts []*models.Delivery, _ error) {
	order, err := pushOrderOf(delivery)
	if err != nil {
		return nil, err
	}
	u := order.Update
	if u == nil {
		return []*models.Delivery{delivery}, nil
	}
	task, err := r.TaskBySeq(u.TaskSeq)
	if err != nil {
		return nil, err
	}
	if task == nil { // its configuration was deleted since the lease, and then the task
		return nil, fmt.Errorf("the task of push %s is no longer kept", delivery.ID)
	}
	updates, err := u.of(task).Updates(r)
	if err != nil {
		return nil, err
	}
	for n := min(delivery.Posted, len(updates)-1); n < len(updates); n++ {
		post := *delivery
		post.Posted, post.MorePosts = n, n+1 < len(updates)
		if post.Body, err = core.Encode(updates[n]); err != nil {
			return nil, err
		}
		posts = append(posts, &post)
	}
	return posts, nil
}

// PushedTask returns the whole task as it was when a push to an A2A 0.3 configuration was queued.
func (p *Part) PushedTask(ctx context.Context, delivery *models.Delivery) (*models.TaskView, error) {
	var task models.Task
	if err := json.Unmarshal([]byte(delivery.Body), &task); err != nil {
		return nil, err
	}
	if task.Hold == models.HeldBySender { // nobody has approved its message, and its sender chose the address
		return taskview.Load(ctx, p.core, &task, models.Content{Status: true})
	}
	return taskview.Load(ctx, p.core, &task, models.WholeTask(nil))
}
