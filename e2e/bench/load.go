//go:build linux

package main

import (
	"cmp"
	"fmt"
	"slices"
	"sync"
	"time"
)

// manyConnections is the concurrency of the throughput figures.
const manyConnections = 64

// result is one run.
type result struct {
	count             int
	rate              float64
	p50, p99, slowest time.Duration
}

func millis(d time.Duration) string { return fmt.Sprintf("%.2f ms", d.Seconds()*1000) }

func (r result) String() string {
	return fmt.Sprintf("%.0f/s, p50 %s, p99 %s", r.rate, millis(r.p50), millis(r.p99))
}

func summarise(took []time.Duration, elapsed time.Duration) result {
	slices.Sort(took)
	return result{len(took), float64(len(took)) / elapsed.Seconds(), took[len(took)/2], took[len(took)*99/100], took[len(took)-1]}
}

// drive repeats a step on some connections, spread over the servers, for a time.
func drive(length time.Duration, connections int, step func(*client), servers ...*server) result {
	each, began := make([][]time.Duration, connections), time.Now()
	var running sync.WaitGroup
	for n := range connections {
		running.Go(func() {
			c := servers[n%len(servers)].connect()
			defer c.hangUp()
			for start := time.Now(); start.Sub(began) < length; start = time.Now() {
				step(c)
				each[n] = append(each[n], time.Since(start))
			}
		})
	}
	running.Wait()
	return summarise(slices.Concat(each...), time.Since(began))
}

// measure warms a server up and then drives it. The count includes the warm-up.
func measure(connections int, step func(*client), servers ...*server) result {
	warmUp := drive(*duration/2, connections, step, servers...)
	r := drive(*duration, connections, step, servers...)
	r.count += warmUp.count
	return r
}

// byTurns runs the contenders one after another, again and again, and returns the median run of each.
func byTurns(contenders ...func() result) []result {
	all := make([][]result, len(contenders))
	for range *runs {
		for n, run := range contenders {
			all[n] = append(all[n], run())
		}
	}
	medians := make([]result, len(all))
	for n, results := range all {
		slices.SortFunc(results, func(a, b result) int { return cmp.Compare(a.rate, b.rate) })
		medians[n] = results[len(results)/2]
	}
	return medians
}

// makingTasks is a contender whose every step makes one task on a fresh server.
func makingTasks(start func() *server, connections int, step func(*client)) func() result {
	return func() result {
		s := start()
		defer s.close()
		r := measure(connections, step, s)
		checkStored(s.open(), r.count)
		return r
	}
}

func sendStep(c *client) { c.send() }

func wholeTaskStep(c *client) {
	c.send()
	c.complete(c.claim())
}
