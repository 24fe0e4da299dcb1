package demo

import (
	"context"
	"fmt"
	"log/slog"
	"slices"
	"strconv"
	"sync"

	"parley/models"
	"parley/models/hub"
)

// The handles of the team, whose work is scripted.
const (
	// Planner delegates to the other two with its task token, and waits for them without a lease.
	Planner = "planner"
	// Coder is a coding agent behind the worker of "parley worker --acp". It asks a person to approve a diff.
	Coder = "coder"
	// Reviewer says what to check, and then reviews the diff.
	Reviewer = "reviewer"
)

// openingRequest is the task that the demo opens on.
const openingRequest = "Fix the checkout: a large coupon makes the total negative."

var team = []agent{
	{
		handle: Planner, name: "Planner (scripted)",
		description: "Hands work to the coder and the reviewer, and sleeps until they have finished. It follows a script, so whatever you ask, the team fixes the same made-up bug.",
		skills: []models.Skill{{
			ID: "fix-bug", Name: "Get a bug fixed",
			Description: "Returns the coder's diff and the reviewer's verdict.",
			Tags:        []string{"code", "delegation", "scripted"},
			Examples:    []string{openingRequest},
		}},
	},
	{
		handle: Coder, name: "Coder (scripted)",
		description: "A coding agent with a script in place of a model, behind the same worker that runs real ones. It always asks you to approve the same edit of a made-up file.",
		skills: []models.Skill{{
			ID: "edit-code", Name: "Edit code",
			Description: "Shows its thoughts, plan and tool calls, and asks before it edits.",
			Tags:        []string{"code", "approval", "scripted"},
			Examples:    []string{coderRequest},
		}},
	},
	{
		handle: Reviewer, name: "Reviewer (scripted)",
		description: "Says what the coder's fix must get right, and then reviews it. It follows a script, and knows no other code.",
		skills: []models.Skill{{
			ID: "review", Name: "Review the fix",
			Description: "Returns a list of cases or, for the coder's diff, a verdict.",
			Tags:        []string{"code", "review", "scripted"},
			Examples:    []string{casesRequest},
		}},
	},
}

// CoderWorker does the tasks of Coder with a key until ctx ends, by running a program that calls ServeCoder.
type CoderWorker func(ctx context.Context, key string) error

// StartTeam adds the team's identities and runs their workers until ctx ends. It returns a task of Planner that is
// under way, which it sends as Person if there is none. wait returns once the workers have stopped.
func StartTeam(ctx context.Context, h *hub.Hub, log *slog.Logger, runCoder CoderWorker) (taskID string, wait func(), err error) {
	for _, a := range append([]agent{person}, team...) {
		identity, err := a.add(ctx, h)
		if err != nil {
			return "", nil, err
		}
		if !identity.Demo {
			return "", nil, fmt.Errorf("the identity %s is not one that the demo made", a.handle)
		}
	}
	plannerKey, err := keyOf(ctx, h, Planner)
	if err != nil {
		return "", nil, err
	}
	planner, err := authenticate(ctx, h, plannerKey)
	if err != nil {
		return "", nil, err
	}
	coderKey, err := keyOf(ctx, h, Coder)
	if err != nil {
		return "", nil, err
	}
	if taskID, err = openingTask(ctx, h); err != nil { // as when one of the two is paused; the workers still run
		log.Warn("the demo cannot give its team a task", "error", err)
	}

	var running sync.WaitGroup
	for handle, w := range map[string]*worker{Planner: {actor: planner, work: plan}, Reviewer: {actor: operatorAs(Reviewer), work: review}} {
		w.hub, w.log = h, log.With("agent", handle)
		running.Go(func() { w.run(ctx) })
	}
	running.Go(func() {
		if err := runCoder(ctx, coderKey); err != nil {
			log.Warn(stoppedWarning, "agent", Coder, "error", err)
		}
	})
	return taskID, running.Wait, nil
}

// keyOf returns the secret of a key for one of the team. The request is idempotent, so a restart
// or a second hub gets the same key for as long as the hub remembers it. A revoked key is replaced.
func keyOf(ctx context.Context, h *hub.Hub, handle string) (string, error) {
	actor := models.Operator()
	actor.Seal = "demo" // the secret is derived from this and from a random salt in the database
	for n := 1; ; n++ {
		actor.IdempotencyKey = handle + "-" + strconv.Itoa(n)
		issued, err := h.CreateKey(ctx, actor, models.KeyInput{Name: "demo " + handle, Identities: []string{handle}})
		if err != nil {
			return "", fmt.Errorf("make a key for %s: %w", handle, err)
		}
		if issued.Key.Status(h.Now()) == models.KeyLive {
			return issued.Secret, nil
		}
	}
}

// authenticate returns the actor of a key or a task token that is used inside the server.
func authenticate(ctx context.Context, h *hub.Hub, secret string) (models.Actor, error) {
	actor, err := h.Authenticate(ctx, secret)
	actor.Surface = models.SurfaceCommand
	return actor, err
}

// openingTask returns a recent task of Planner that is unfinished, or else sends one.
func openingTask(ctx context.Context, h *hub.Hub) (id string, err error) {
	recent, err := h.Tasks(ctx, models.Operator(), hub.ListRequest{TaskQuery: models.TaskQuery{Worker: Planner}})
	if err != nil {
		return "", err
	}
	if n := slices.IndexFunc(recent.Items, func(task *models.TaskView) bool { return !task.Status.State.Final() }); n >= 0 {
		return recent.Items[n].ID, nil
	}
	messageID := "opening" // two hubs that start together choose the same id, and so send one task
	if len(recent.Items) > 0 {
		messageID += "-after-" + recent.Items[0].ID
	}
	sent, err := h.Send(ctx, operatorAs(Person), hub.SendRequest{SendInput: models.SendInput{To: Planner, Message: models.Message{
		MessageID: messageID, Role: models.RoleUser, Parts: []models.Part{models.TextPart(openingRequest)},
	}}})
	if err != nil {
		return "", err
	}
	return sent.Task.ID, nil
}
