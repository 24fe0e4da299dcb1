//go:build linux

package main

import (
	"database/sql"
	"math/rand/v2"
	"net/url"
	"strconv"
	"time"

	_ "github.com/jackc/pgx/v5/stdlib"

	"parley/models/hub/pgproxy"
)

func onPostgres() {
	if *postgres == "" {
		report("PostgreSQL", "not run: no server was named", "", 0)
		return
	}
	proxy := must(pgproxy.Start(*postgres, *networkDelay))
	defer proxy.Close()
	distance := networkDelay.String() + " away, "
	report("PostgreSQL "+distance+"one `SELECT 1`", "p50 "+millis(roundTrip(proxy.URL))+", against "+millis(roundTrip(*postgres))+" with no delay", "", 0)
	for _, work := range []struct {
		name string
		step func(*client)
	}{{"`SendMessage`", sendStep}, {"whole tasks", wholeTaskStep}} {
		r := byTurns(sharingPostgres(*postgres, 1, work.step), sharingPostgres(proxy.URL, 1, work.step), sharingPostgres(proxy.URL, 2, work.step))
		near, away, twoHubs := r[0], r[1], r[2]
		report("PostgreSQL "+distance+work.name, away.String(), "no delay: "+near.String(), away.rate/near.rate)
		report("Two hubs, "+distance+work.name, twoHubs.String(), "one hub: "+away.String(), twoHubs.rate/away.rate)
	}
}

func roundTrip(databaseURL string) time.Duration {
	db := must(sql.Open("pgx", databaseURL))
	defer db.Close()
	took := make([]time.Duration, 200)
	for n := range took {
		began := time.Now()
		must(db.Exec("SELECT 1"))
		took[n] = time.Since(began)
	}
	return summarise(took, time.Second).p50
}

// sharingPostgres is a contender whose hubs share a new schema of a database.
func sharingPostgres(databaseURL string, hubs int, step func(*client)) func() result {
	return func() result {
		db := must(sql.Open("pgx", *postgres))
		defer db.Close()
		schema := "bench_" + strconv.FormatUint(rand.Uint64(), 36)
		must(db.Exec("CREATE SCHEMA " + schema))
		defer func() { must(db.Exec("DROP SCHEMA " + schema + " CASCADE")) }()
		address := must(url.Parse(databaseURL))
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
