//go:build linux

package main

import (
	"database/sql"
	"math/rand/v2"
	"net/url"
	"os"
	"strconv"

	_ "github.com/jackc/pgx/v5/stdlib"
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
		return measure(manyConnections, func(c *client) { c.get(ids[rand.IntN(len(ids))]) }, s)
	}
}

func onPostgres() {
	if *postgres == "" {
		report("PostgreSQL", "not run: no server was named", "", 0)
		return
	}
	for _, hubs := range []int{1, 2} {
		r := byTurns(sharingPostgres(hubs, sendStep), sharingPostgres(hubs, wholeTaskStep))
		report("PostgreSQL, hubs: "+strconv.Itoa(hubs)+", `SendMessage`", r[0].String(), "", 0)
		report("PostgreSQL, hubs: "+strconv.Itoa(hubs)+", whole tasks", r[1].String(), "", 0)
	}
}

func sharingPostgres(hubs int, step func(*client)) func() result {
	return func() result {
		db := must(sql.Open("pgx", *postgres))
		defer db.Close()
		schema := "bench_" + strconv.FormatUint(rand.Uint64(), 36)
		must(db.Exec("CREATE SCHEMA " + schema))
		defer func() { must(db.Exec("DROP SCHEMA " + schema + " CASCADE")) }()
		address := must(url.Parse(*postgres))
		query := address.Query()
		query.Set("search_path", schema)
		address.RawQuery = query.Encode()
		d := (&data{flags: []string{"--database-url", address.String()}}).furnish()
		servers := make([]*server, hubs)
		for n := range servers {
			servers[n] = d.serve()
			defer servers[n].stop()
		}
		r := measure(manyConnections, step, servers...)
		checkStored(must(sql.Open("pgx", address.String())), r.count)
		return r
	}
}
