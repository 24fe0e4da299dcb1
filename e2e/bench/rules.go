//go:build linux

package main

import (
	"fmt"
	"net/http"
)

// rulesTurns is how many short turns each hub gets. The machine's speed drifts by more than the difference that is looked for.
const rulesTurns = 40

// othersRules compares sends on a hub without rules, and on one where ten other identities have a hundred each.
func othersRules() {
	withRules := func() *server {
		d := newData().furnish()
		admin, s := bearer(d.command("key", "add", "--permission", "admin")), d.serve()
		c := s.connect()
		defer c.hangUp()
		create := func(request, body string) {
			if reply := c.do(request, admin, body); c.status != http.StatusCreated {
				check(fmt.Errorf("%s answered %d: %s", request, c.status, reply))
			}
		}
		for n := range 1000 {
			if n < 10 {
				create("POST /v1/identities", fmt.Sprintf(`{"handle":"other-%d"}`, n))
			}
			create("POST /v1/rules", fmt.Sprintf(`{"effect":"deny","identity":"other-%d","target":"bob","when":{"properties":{"amount":{"const":%d}}}}`, n%10, n))
		}
		return s
	}
	servers := []*server{withRules(), startParley()}
	var rates [2]float64
	for turn := range 2 * rulesTurns {
		n := (turn + 1) / 2 % 2 // each goes first as often as the other
		rates[n] += drive(*duration/8, manyConnections, sendStep, servers[n]).rate / rulesTurns
	}
	for _, s := range servers {
		s.close()
	}
	report("`SendMessage` beside 1,000 rules of other identities", fmt.Sprintf("%.0f/s", rates[0]), fmt.Sprintf("no rules: %.0f/s", rates[1]), rates[0]/rates[1])
}
