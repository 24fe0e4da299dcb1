//go:build linux

package main

import (
	"bytes"
	"fmt"
	"sync"
	"sync/atomic"
	"time"
)

// latency sends 200 tasks a second, and times each from the send to a waiting worker and from the update to a socket.
func latency() {
	var toSocket []result
	toWorker := byTurns(func() result {
		worker, socket := latencyRun()
		toSocket = append(toSocket, socket)
		return worker
	})[0]
	next := 0
	socket := byTurns(func() result { next++; return toSocket[next-1] })[0]
	report("From send to a waiting worker, at 200 tasks/s", "p50 "+millis(toWorker.p50)+", p99 "+millis(toWorker.p99), "", 0)
	report("From update to a WebSocket, at 200 tasks/s", "p50 "+millis(socket.p50)+", p99 "+millis(socket.p99), "", 0)
}

func latencyRun() (toWorker, toSocket result) {
	const perSecond, sides = 200, 8
	s := startParley()
	defer s.close()
	total := int(duration.Seconds()*perSecond) / sides * sides
	var sent, claimed, seen sync.Map // times, by task
	var running sync.WaitGroup
	running.Add(total)
	defer s.socket("/v1/events?after=now", bearer(s.alice), func(frame []byte) {
		if bytes.Contains(frame, []byte("TASK_STATE_COMPLETED")) {
			seen.Store(after(frame, `"taskId":"`), time.Now())
			running.Done()
		}
	}).Close()
	began := time.Now().Add(100 * time.Millisecond)
	for side := range sides {
		sender, worker := s.connect(), s.connect()
		defer sender.hangUp()
		defer worker.hangUp()
		running.Go(func() {
			for n := side; n < total; n += sides {
				due := began.Add(time.Duration(n) * time.Second / perSecond) // timed from when it was due, so a stall counts
				time.Sleep(time.Until(due))
				sent.Store(sender.send(), due)
			}
		})
		running.Go(func() {
			for range total / sides {
				l := worker.claim()
				claimed.Store(l.taskID, time.Now())
				worker.complete(l)
			}
		})
	}
	running.Wait()
	between := func(from, to *sync.Map) result {
		var took []time.Duration
		for id, start := range from.Range {
			end, _ := to.Load(id)
			took = append(took, end.(time.Time).Sub(start.(time.Time)))
		}
		r := summarise(took, *duration)
		r.rate = 1 / r.p99.Seconds() // the median run is that of the p99
		return r
	}
	return between(&sent, &claimed), between(&claimed, &seen)
}

// beside compares sends on a hub that has some other load with sends on one that has none.
func beside(work string, load func(*server) (end func())) {
	r := byTurns(func() result {
		s := startParley()
		defer s.close()
		defer load(s)()
		return measure(manyConnections, sendStep, s)
	}, makingTasks(startParley, manyConnections, sendStep))
	report(work, r[0].String(), "without: "+r[1].String(), r[0].rate/r[1].rate)
}

func idleConnections() {
	var mostMemory, mostCPU float64
	beside("Sends beside 5,000 idle WebSockets and 1,000 waiting claims", func(s *server) func() {
		s.command("identity", "add", "carol")
		carol := bearer(s.command("key", "add", "--identity", "carol"))
		var ends []func()
		for range 5000 {
			socket := s.socket("/v1/events?after=now", carol, func([]byte) {})
			ends = append(ends, func() { _ = socket.Close() })
		}
		for range 1000 {
			c := s.connect()
			c.write("POST /v1/a2a/claims", carol, `{"waitSeconds":55}`)
			ends = append(ends, c.hangUp)
		}
		time.Sleep(time.Second)
		_, before := s.usage()
		time.Sleep(*duration)
		mib, cpu := s.usage()
		mostMemory, mostCPU = max(mostMemory, mib), max(mostCPU, (cpu-before).Seconds()/duration.Seconds()*100)
		return func() {
			for _, end := range ends {
				end()
			}
		}
	})
	report("Holding those connections, at worst", fmt.Sprintf("%.0f MiB, %.1f %% of a core", mostMemory, mostCPU), "", 0)
}

func dashboards() {
	var frames atomic.Int64
	beside("Sends with 50 dashboards open", func(s *server) func() {
		session := s.signIn()
		for n := range 50 {
			s.socket([]string{"/", "/tasks"}[n%2], session, func([]byte) { frames.Add(1) })
		}
		return func() {} // they end with the hub
	})
	report("Updates of each of those pages", fmt.Sprintf("%.1f a second", float64(frames.Load())/50/float64(*runs)/(duration.Seconds()*1.5)), "", 0)
}

// chunks times the last 500 of some chunks on one task.
func chunks() {
	upTo := func(count int) func() result {
		return func() result {
			s := startParley()
			defer s.close()
			c := s.connect()
			defer c.hangUp()
			c.send()
			l, took := c.claim(), make([]time.Duration, count)
			var last time.Duration
			for n := range took {
				began := time.Now()
				c.update(l, "TASK_STATE_WORKING", `{"artifactId":"out","append":true,"parts":[{"text":"one more line of output\n"}]}`)
				if took[n] = time.Since(began); n >= count-500 {
					last += took[n]
				}
			}
			return summarise(took[count-500:], last)
		}
	}
	r := byTurns(upTo(10_000), upTo(1000))
	report("A chunk near the 10,000th", "p50 "+millis(r[0].p50), "near the 1,000th: p50 "+millis(r[1].p50), r[0].p50.Seconds()/r[1].p50.Seconds())
}
