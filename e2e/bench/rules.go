//go:build linux

package main

import (
	"fmt"
	"net/http"
)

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
	r := byTurns(makingTasks(withRules, manyConnections, sendStep), makingTasks(startParley, manyConnections, sendStep))
	report("`SendMessage` beside 1,000 rules of other identities", r[0].String(), "no rules: "+r[1].String(), r[0].rate/r[1].rate)
}
