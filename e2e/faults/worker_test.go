//go:build unix

package faults

import (
	"context"
	secure "crypto/rand"
	"fmt"
	"math/rand/v2"
	"net/http"
	"os"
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
	Hubs []string
	Key  string
	Seed uint64
}

const leaseSeconds = 1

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
	for n := range uint64(3) {
		c := &caller{context.Background(), orders.Hubs, bearer(orders.Key), rand.New(rand.NewPCG(orders.Seed, n)), note}
		loops.Go(func() {
			for {
				c.claim()
			}
		})
	}
	loops.Wait()
}

func (c *caller) claim() {
	var claimed hub.Claimed
	a := c.call("POST", "/v1/a2a/claims", secure.Text(), hub.ClaimInput{WaitSeconds: 5, LeaseSeconds: leaseSeconds})
	if a.status == http.StatusNoContent || !c.read("claim", a, &claimed, models.LeaseLost) {
		return
	}
	mine := turn{Task: claimed.Task.ID, Attempt: claimed.Lease.Attempt}
	for _, m := range claimed.Task.History {
		if m.Role == models.RoleAgent {
			mine.Questions++
		}
	}
	c.note(fact{Lease: &lease{mine, claimed.Lease.ID, claimed.Lease.ExpiresAt}})
	c.work(mine, claimed.Lease.ID)
}

// work posts some chunks and then asks or finishes. Now and then it misbehaves
// as real workers do: it stalls past its lease, or writes after giving it up.
func (c *caller) work(mine turn, leaseID string) {
	progress, end := harness.Update{State: models.Working, LeaseID: leaseID}, harness.Update{State: models.Completed, LeaseID: leaseID}
	if mine.Questions < 2 && c.chance(3) {
		end.State, end.Message = models.InputRequired, "Which one?"
	}
	chunks := 1 + c.random.IntN(4)
	for n := range chunks {
		if c.chance(60) {
			c.pause(leaseSeconds*time.Second + 500*time.Millisecond)
		}
		if !c.post(piece{mine, n}, progress) {
			return
		}
	}
	if c.post(piece{mine, chunks}, end) && c.chance(3) {
		c.post(piece{mine, chunks + 1}, progress)
	}
}

// post sends an update with one chunk, sometimes twice, and reports whether it was taken.
func (c *caller) post(p piece, update harness.Update) bool {
	text := fmt.Sprintf(pieceFormat, p.Turn.Questions, p.Turn.Attempt, p.N)
	update.Artifacts = harness.Artifact("result", text)
	update.Artifacts[0].Append = true
	for refusals := []models.Code{models.LeaseLost, models.TaskFinished}; ; refusals = nil { // the repeat of a success is never refused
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
