//go:build linux

// Command bench measures Parley beside the official JavaScript server, on
// loopback, and prints a Markdown table. Run it with "make bench".
package main

import (
	"flag"
	"fmt"
	"io"
	"net"
	"net/http"
	"os"
	"runtime/debug"
	"slices"
	"strings"
	"time"
)

var (
	binary        = flag.String("parley", "./parley", "the program to measure")
	only          = flag.String("only", "", "the parts to run, with commas between")
	runs          = flag.Int("runs", 3, "the runs of which each figure is the median")
	duration      = flag.Duration("duration", 4*time.Second, "the length of one run")
	postgres      = flag.String("postgres", "", "a PostgreSQL server in which the postgres part may make a schema")
	networkDelay  = flag.Duration("delay", time.Millisecond, "in the postgres part, what the network adds to each round trip")
	nuisanceNamed = flag.String("nuisance", "", "in the neighbour part, only the runs with this in their name")
	notDue        = flag.Int("not-due", 100_000, "in the not-due part, the tasks that wait for their time")
	asEcho        = flag.Bool("echo", false, "be the bare server that shows the ceiling")
)

var parts = []struct {
	name string
	run  func()
}{
	{"throughput", throughput}, {"latency", latency}, {"idle", idleConnections}, {"chunks", chunks},
	{"dashboards", dashboards}, {"rules", othersRules}, {"neighbour", badNeighbour}, {"activity", besideActivity},
	{"scale", scale}, {"not-due", claimsBesideNotDue},
	{"postgres", onPostgres},
}

func main() {
	flag.Parse()
	if *asEcho {
		serveEcho()
	}
	debug.SetGCPercent(800) // the generator shares the machine with what it measures
	fmt.Println("| Work | Measured | Compared with | Ratio |\n|---|---|---|---|")
	for _, part := range parts {
		if *only == "" || slices.Contains(strings.Split(*only, ","), part.name) {
			part.run()
		}
	}
}

// check ends the benchmark: a figure beside a wrong answer means nothing. The servers die with it.
func check(err error) {
	if err != nil {
		fmt.Fprintln(os.Stderr, "bench:", err)
		os.Exit(1)
	}
}

func must[T any](value T, err error) T {
	check(err)
	return value
}

func report(work, measured, compared string, ratio float64) {
	if compared == "" {
		fmt.Printf("| %s | %s | | |\n", work, measured)
		return
	}
	fmt.Printf("| %s | %s | %s | %.2f |\n", work, measured, compared, ratio)
}

func serveEcho() {
	listener := must(net.Listen("tcp", "127.0.0.1:0"))
	fmt.Printf("listening on http://%s\n", listener.Addr())
	check(http.Serve(listener, http.HandlerFunc(func(w http.ResponseWriter, r *http.Request) {
		if body, err := io.ReadAll(r.Body); err == nil {
			_, _ = w.Write(body)
		}
	})))
}
