//go:build linux

package main

import (
	"math/rand/v2"
	"os"
)

func throughput() {
	creating := func() *server { return startPeer("create") }
	compare := func(work string, parley, peer func() result) {
		r := byTurns(parley, peer)
		report(work, r[0].String(), "peer: "+r[1].String(), r[0].rate/r[1].rate)
	}
	compare("`SendMessage`, 64 connections", makingTasks(startParley, manyConnections, sendStep), makingTasks(creating, manyConnections, sendStep))
	compare("`SendMessage`, 1 connection", makingTasks(startParley, 1, sendStep), makingTasks(creating, 1, sendStep))
	compare("`GetTask`, 64 connections", reading(startParley), reading(creating))
	compare("Whole tasks, 64 connections", makingTasks(startParley, manyConnections, wholeTaskStep),
		makingTasks(func() *server { return startPeer("complete") }, manyConnections, func(c *client) {
			id, body := sendMessage(false)
			c.do("POST /a2a/bob/", bearer(""), body, id, "TASK_STATE_COMPLETED", "done")
		}))

	echo := launch(newData(), must(os.Executable()), "-echo")
	defer echo.close()
	report("The ceiling: a bare `net/http` echo", byTurns(func() result {
		return measure(manyConnections, func(c *client) {
			id, body := sendMessage(true)
			c.do("POST /", bearer(""), body, id)
		}, echo)
	})[0].String(), "", 0)
}

// reading is a contender that gets tasks at random from among a thousand.
func reading(start func() *server) func() result {
	return func() result {
		s := start()
		defer s.close()
		ids, c := make([]string, 1000), s.connect()
		defer c.hangUp()
		for n := range ids {
			ids[n] = c.send()
		}
		return measure(manyConnections, func(c *client) { c.get(ids[rand.IntN(len(ids))], text) }, s)
	}
}
