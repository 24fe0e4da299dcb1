//go:build linux

package main

import (
	"context"
	"fmt"
	"syscall"
	"time"

	"parley/models"
	"parley/models/hub"
)

// notDueClaims is how many claims each hub answers, in each order.
const notDueClaims = 500

// claimsBesideNotDue times claims from a mailbox whose older tasks are not yet due, and from one with no others, turn by turn.
func claimsBesideNotDue() {
	full, empty := newData().furnish(), newData().furnish()
	full.sendNotDue(*notDue)
	var admins []string
	var servers []*server
	for _, d := range []*data{full, empty} {
		admins = append(admins, bearer(d.command("key", "add", "--permission", "admin")))
		s := d.serve()
		defer s.close()
		servers = append(servers, s)
	}
	syscall.Sync() // or the first commits would wait for all of that to reach the disk
	clients := []*client{servers[0].connect(), servers[1].connect()}
	for _, order := range []models.Order{models.OrderOldest, models.OrderFair} {
		setting := fmt.Sprintf(`"order":%q`, order)
		for n, c := range clients {
			c.do("PATCH /v1/identities/bob", admins[n], "{"+setting+"}", setting)
		}
		var took [2][]time.Duration
		for turn := range 2 * notDueClaims {
			n := (turn + 1) / 2 % 2 // each goes first as often as the other
			took[n] = append(took[n], clients[n].timeClaim())
		}
		beside, alone := summarise(took[0], time.Second).p50, summarise(took[1], time.Second).p50
		report(fmt.Sprintf("Claim beside %d tasks that are not yet due, order `%s`", *notDue, order), millis(beside), "none: "+millis(alone), beside.Seconds()/alone.Seconds())
	}
}

// timeClaim runs one task from start to end, and returns how long its claim took.
func (c *client) timeClaim() time.Duration {
	sent, began := c.send(), time.Now()
	l := c.claim()
	took := time.Since(began)
	if l.taskID != sent {
		check(fmt.Errorf("the claim got %s, and only %s was due", l.taskID, sent))
	}
	c.complete(l)
	return took
}

// sendNotDue fills bob's mailbox with tasks from alice that may start tomorrow.
func (d *data) sendNotDue(count int) {
	ctx, alice := context.Background(), models.Operator()
	alice.As = "alice"
	limits := models.DefaultLimits()
	limits.Backlog = 0
	h := must(hub.Open(ctx, hub.Options{DataDir: d.dir, Limits: limits}))
	defer func() { check(h.Close()) }()
	tomorrow := models.Timing{NotBefore: h.Now().Add(24 * time.Hour)}
	inParallel(count, func(int) {
		message := models.Message{MessageID: models.NewID("msg", h.Now()), Role: models.RoleUser, Parts: []models.Part{models.TextPart(text)}}
		must(h.Send(ctx, alice, hub.SendRequest{SendInput: models.SendInput{To: "bob", Message: must(message.WithTiming(tomorrow))}}))
	})
	awaitIndex(ctx, h)
}
