//go:build linux

package main

import (
	"fmt"
	"net/http"
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"time"
)

// neighbour is a hub with its default limits, on which mallory misbehaves while alice sends to bob.
type neighbour struct {
	*server
	// mallory, supervised and admin are headers: mallory's two keys, and an admin's.
	mallory, supervised, admin string
}

func startNeighbour() *neighbour {
	d := newData().furnish()
	d.command("identity", "add", "mallory")
	n := &neighbour{
		mallory:    bearer(d.command("key", "add", "--identity", "mallory")),
		supervised: bearer(d.command("key", "add", "--identity", "mallory", "--supervised")),
		admin:      bearer(d.command("key", "add", "--permission", "admin")),
	}
	n.server = d.serveWith("--allow-private-targets", "127.0.0.1", "--trusted-proxy", "127.0.0.1", "--log-level", "error")
	n.call("PATCH /v1/identities/mallory", n.admin, `{"streaming":true,"pushNotifications":true}`, "mallory")
	return n
}

// badNeighbour times alice's sends alone, and then while mallory does each of some things.
func badNeighbour() {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(8)) // or alice's goroutine would wait behind mallory's, in this process
	for _, nuisance := range nuisances {
		if !strings.Contains(nuisance.name, *nuisanceNamed) {
			continue
		}
		var alone []result
		var mostMemory float64
		var outcome string
		beside := byTurns(func() result {
			n := startNeighbour()
			defer n.close()
			act := nuisance.prepare(n)
			alone = append(alone, n.sendDuring(func() {}))
			r := n.sendDuring(func() { outcome = act() })
			mostMemory = max(mostMemory, n.peakMemory())
			return r
		})[0]
		next := 0
		without := byTurns(func() result { next++; return alone[next-1] })[0]
		report("Bad neighbour: "+nuisance.name, fmt.Sprintf("p99 %s, slowest %s, %.0f MiB; %s", millis(beside.p99), millis(beside.slowest), mostMemory, outcome),
			"alone: p99 "+millis(without.p99), beside.p99.Seconds()/without.p99.Seconds())
	}
}

// sendDuring sums up timeSends for a run's length.
func (n *neighbour) sendDuring(act func()) result {
	r := summarise(n.timeSends(*duration, act), *duration)
	r.rate = 1 / r.p99.Seconds() // the median run is that of the p99
	return r
}

// timeSends sends 200 tasks a second, one after another, until act has returned and that long has passed.
func (n *neighbour) timeSends(length time.Duration, act func()) (took []time.Duration) {
	var done atomic.Bool
	go func() { act(); done.Store(true) }()
	c, pace := n.connect(), time.NewTicker(time.Second/200)
	defer c.hangUp()
	defer pace.Stop()
	for began := time.Now(); !done.Load() || time.Since(began) < length; <-pace.C {
		start := time.Now()
		c.send()
		took = append(took, time.Since(start))
	}
	return took
}

// call makes one request on a connection of its own.
func (n *neighbour) call(request, header, body string, wants ...string) []byte {
	c := n.connect()
	defer c.hangUp()
	return c.do(request, header, body, wants...)
}

// insist repeats a request for as long as it is past the rate limit, and returns its status.
func (c *client) insist(request, header, body string) int {
	for {
		c.do(request, header, body)
		if c.status != http.StatusTooManyRequests || !strings.Contains(c.body.String(), "requests a second") {
			return c.status
		}
		time.Sleep(20 * time.Millisecond)
	}
}

// flood takes some numbered steps on that many connections, and counts those that report true.
func (n *neighbour) flood(connections, steps int, step func(c *client, number int) bool) int {
	var next, taken atomic.Int64
	var running sync.WaitGroup
	for range connections {
		running.Go(func() {
			c := n.connect()
			defer c.hangUp()
			for number := int(next.Add(1)); number <= steps; number = int(next.Add(1)) {
				if step(c, number-1) {
					taken.Add(1)
				}
			}
		})
	}
	running.Wait()
	return int(taken.Load())
}
