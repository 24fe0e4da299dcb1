//go:build unix

package faults

import (
	"context"
	secure "crypto/rand"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
	"strings"
	"sync"
	"time"

	"github.com/go-json-experiment/json"

	"parley/e2e/harness"
	"parley/models"
	"parley/models/hub"
)

// workerVariable makes the test program a worker, and holds its orders.
const workerVariable = "FAULTS_WORKER"

type workerOrders struct {
	Hubs                  []string
	WorkerKey, PlannerKey string
	Seed                  uint64
}

const leaseSeconds, releaseSeconds = 1, 1

// runWorker works until it is killed. It prints each fact in one write, so a kill cuts no line.
func runWorker(text string) {
	var orders workerOrders
	if err := json.Unmarshal([]byte(text), &orders); err != nil {
		panic(err)
	}
	note := func(f fact) {
		line, _ := json.Marshal(f) // plain values
		_, _ = os.Stdout.Write(append(line, '\n'))
	}
	var loops sync.WaitGroup
	for n, key := range []string{orders.WorkerKey, orders.WorkerKey, orders.WorkerKey, orders.PlannerKey, orders.PlannerKey} {
		c := &caller{context.Background(), orders.Hubs, bearer(key), rand.New(rand.NewPCG(orders.Seed, uint64(n))), note}
		plans, do := key == orders.PlannerKey, c.work
		if plans {
			do = c.plan
		}
		loops.Go(func() {
			for {
				c.claim(plans, do)
			}
		})
	}
	loops.Wait()
}

// claim takes the next task, if one comes, and does it.
func (c *caller) claim(withToken bool, do func(turn, hub.Claimed)) {
	var claimed hub.Claimed
	a := c.call("POST", "/v1/a2a/claims", secure.Text(), hub.ClaimInput{WaitSeconds: 5, LeaseSeconds: leaseSeconds, Token: withToken})
	if a.status == http.StatusNoContent || !c.read("claim", a, &claimed, models.LeaseLost) {
		return
	}
	mine := turn{Task: claimed.Task.ID, Attempt: claimed.Lease.Attempt + claimed.Lease.Releases}
	for _, m := range claimed.Task.History {
		if m.Role == models.RoleAgent {
			mine.Questions++
		}
	}
	c.note(fact{Lease: &lease{mine, claimed.Lease.ID, claimed.Lease.ExpiresAt}})
	do(mine, claimed)
}

// work posts some chunks and then asks, finishes or releases the task for a time. Now and then it misbehaves
// as real workers do: it stalls past its lease, or writes after giving it up.
func (c *caller) work(mine turn, claimed hub.Claimed) {
	leaseID := claimed.Lease.ID
	progress, end := harness.Update{State: models.Working, LeaseID: leaseID}, harness.Update{State: models.Completed, LeaseID: leaseID}
	scheduled := strings.HasPrefix(textOf(claimed.Task), scheduledText) // nobody would answer
	if !scheduled && mine.Questions < 2 && c.chance(3) {
		end.State, end.Message = models.InputRequired, "Which one?"
	}
	chunks := 1 + c.random.IntN(4)
	for n := range chunks {
		if c.chance(60) {
			c.stall()
		}
		if !c.post(piece{mine, n}, progress) {
			return
		}
	}
	if c.chance(60) {
		c.release(mine, leaseID, forATime)
		c.post(piece{mine, chunks}, progress)
	} else if c.post(piece{mine, chunks}, end) && c.chance(3) {
		c.post(piece{mine, chunks + 1}, progress)
	}
}

func textOf(v *models.TaskView) string { return models.TextOf(v.History[0].Parts, "") }

func (c *caller) stall() { c.pause(leaseSeconds*time.Second + 500*time.Millisecond) }

var forATime, untilChildren = models.ReleaseInput{AfterSeconds: releaseSeconds}, models.ReleaseInput{Until: models.UntilChildren}

// release gives a lease back, sometimes twice, and reports whether that was taken.
func (c *caller) release(mine turn, leaseID string, in models.ReleaseInput) bool {
	step := models.StepReleased
	if in == untilChildren {
		step = models.StepAwaiting
	}
	for refusals := []models.Code{models.LeaseLost}; ; refusals = nil { // the repeat of a success is never refused
		if !c.read("release", c.call("POST", "/v1/a2a/claims/"+leaseID+"/release", leaseID, in), new(harness.TaskAnswer), refusals...) {
			return false
		}
		if c.note(fact{Release: &release{mine, step}}); !c.chance(5) {
			return true
		}
	}
}

// post sends an update with one chunk, sometimes twice, and reports whether it was taken.
func (c *caller) post(p piece, update harness.Update, otherRefusals ...models.Code) bool {
	text := fmt.Sprintf(pieceFormat, p.Turn.Questions, p.Turn.Attempt, p.N)
	update.Artifacts = harness.Artifact("result", text)
	update.Artifacts[0].Append = true
	for refusals := append(otherRefusals, models.LeaseLost, models.TaskFinished); ; refusals = nil { // the repeat of a success is never refused
		var updated hub.Updated
		if !c.read("update", c.call("POST", "/v1/a2a/tasks/"+p.Turn.Task, text, update), &updated, refusals...) {
			return false
		}
		c.note(fact{Chunk: &p})
		c.noteIfFinal(updated.Task)
		if l := updated.Lease; l != nil {
			c.note(fact{Lease: &lease{p.Turn, l.ID, l.ExpiresAt}})
		}
		if !c.chance(5) {
			return true
		}
	}
}
