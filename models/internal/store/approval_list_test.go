package store

import (
	"errors"
	"slices"
	"strings"
	"testing"

	"parley/models"
)

func TestApprovalsAreFilteredByWhoHasDecided(t *testing.T) {
	s, _ := openEmpty(t)
	err := s.Write(t.Context(), func(tx *Tx) error {
		for _, a := range []*models.Approval{
			{ID: "waits", Status: models.Pending},
			{ID: "half", Status: models.Pending, FirstApproverID: "acc_1"},
			{ID: "person", Status: models.Denied, DecidedBy: "pat@example.com"},
			{ID: "rule", Status: models.Approved, DecidedBy: "a rule", RuleID: "rul_1"},
			{ID: "nobody", Status: models.Expired},
		} {
			if err := tx.AddApproval(a); err != nil {
				return err
			}
		}
		return nil
	})
	if err != nil {
		t.Fatal(err)
	}
	r, everyone := s.Read(t.Context()), models.Scope{All: true}
	for q, want := range map[models.ApprovalQuery][]string{
		{Pending: true, Reader: "acc_1"}:                                           {"waits", "half"},
		{Pending: true, Reader: "acc_1", ToDecide: true}:                           {"waits"},
		{Pending: true, Reader: "acc_2", ToDecide: true}:                           {"waits", "half"},
		{ApprovalFilter: models.ApprovalFilter{DecidedBy: models.DecidedByRule}}:   {"rule"},
		{ApprovalFilter: models.ApprovalFilter{DecidedBy: models.DecidedByPerson}}: {"person"},
	} {
		page, err := r.Approvals(everyone, q, models.Position{}, 9)
		if err != nil || !slices.EqualFunc(page.Items, want, func(a *models.Approval, id string) bool { return a.ID == id }) {
			t.Errorf("%+v finds %+v, %v; want %q", q, page.Items, err, want)
		}
	}
	if n, err := r.CountAwaiting(everyone, "acc_1"); n != 1 || err != nil {
		t.Errorf("%d wait for the first approver, %v", n, err)
	}
}

func TestTheInboxKeepsToItsIndex(t *testing.T) {
	s, _ := openEmpty(t)
	q := models.ApprovalQuery{Pending: true, ToDecide: true, Reader: "acc_1", ApprovalFilter: models.ApprovalFilter{Tool: "shell"}}
	for _, scope := range []models.Scope{{All: true}, {Handles: []string{"alice", "bob"}, Supervises: true}} {
		for _, sender := range []string{"", "bob"} {
			q.Sender = sender
			pool := &explainer{ConnPool: s.readers, t: t}
			orm, err := openORM(s.dialect, pool)
			if err != nil {
				t.Fatal(err)
			}
			r := &Reader{store: s, ctx: t.Context(), pool: pool, orm: orm, cache: &registryCache{}}
			err = errors.Join(failure(r.Approvals(scope, q, models.Position{}, 9)), failure(r.ApprovalGroups(scope, q)), failure(r.CountAwaiting(scope, "acc_1")))
			if err != nil || strings.Count(pool.plans.String(), "COVERING INDEX approvals_inbox") != 3 {
				t.Errorf("%v:\n%s", err, &pool.plans)
			}
		}
	}
}
