package models

import "testing"

func TestWhoeverApprovedFirstHearsNoMoreOfIt(t *testing.T) {
	waiters := []*Waiter{{ID: "apr", Ask: Ask{Hold: HeldForAdmin}, FirstApproverID: "first"}}
	for id, want := range map[string]int{"first": 0, "second": 1} {
		if got := DefaultNoticeSettings(id).Concerning(&Account{ID: id, Role: Admin, PasswordHash: "set"}, waiters); len(got) != want {
			t.Errorf("%s hears of %d approvals, want %d", id, len(got), want)
		}
	}
}

func TestANoticeNamesNoMailAddress(t *testing.T) {
	waiter := &Waiter{ID: "apr", Ask: Ask{Hold: HeldForAdmin, Write: WriteRules, Target: MailRequester("a@channel.example")}}
	if got := NoticeOf([]*Waiter{waiter}, nil, 1).Lines[0]; got != "Approvals for the hub: 1" {
		t.Errorf("got %q", got)
	}
}
