package deliveries

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// noticeQuiet is how long a person gets no notice after one.
const noticeQuiet = 10 * time.Minute

func noticeLane(accountID string) string { return "approvals " + accountID }

// mailNotices queues a notice for each person who is due one. Holding a write pays nothing for it.
func (p *Part) mailNotices(ctx context.Context) error {
	if !p.core.Options.MailsOut {
		return nil
	}
	r := p.core.Read(ctx)
	waiting, err := r.WaitingApprovals()
	if err != nil {
		return err
	}
	if len(waiting) == 0 {
		return nil
	}
	accounts, err := r.Accounts()
	for _, account := range accounts {
		order := &core.NoticeOrder{AccountID: account.ID}
		for _, group := range decidedBy(account, waiting) {
			order.UpTo = max(order.UpTo, group.Newest)
		}
		if err := p.queueNotice(ctx, order); err != nil {
			return err
		}
	}
	return err
}

// decidedBy returns the groups that the account can sign in and decide.
func decidedBy(account *models.Account, waiting []*store.Waiting) []*store.Waiting {
	return slices.DeleteFunc(slices.Clone(waiting), func(group *store.Waiting) bool {
		return !account.CanSignIn() || !account.Decides(group.Ask)
	})
}

func (p *Part) queueNotice(ctx context.Context, order *core.NoticeOrder) error {
	if due, err := noticeDue(p.core.Read(ctx), order, p.core.Now()); !due || err != nil {
		return err
	}
	return p.core.WriteAsHub(ctx, func(w *core.Write) error {
		if due, err := noticeDue(&w.Reader, order, w.Now); !due || err != nil {
			return err
		}
		return w.QueueMail(noticeLane(order.AccountID), core.MailOrder{Notice: order})
	})
}

// noticeDue reports whether the order has news, and the person's last notice is long enough ago.
func noticeDue(r *store.Reader, o *core.NoticeOrder, now models.Time) (bool, error) {
	if o.UpTo == 0 {
		return false, nil
	}
	last, err := r.LatestDelivery(noticeLane(o.AccountID))
	if err != nil {
		return false, err
	}
	if last == nil {
		return true, nil
	}
	told, err := orderOf(last)
	return err == nil && o.UpTo > told.Notice.UpTo && last.FinishedAt != 0 && now.Sub(last.FinishedAt) >= noticeQuiet, err
}

// noticeLetter counts what waits now. It has nothing in it that an agent wrote.
func (p *Part) noticeLetter(ctx context.Context, id string, order *core.NoticeOrder) (*models.Letter, error) {
	r := p.core.Read(ctx)
	account, err := r.Account(order.AccountID)
	if err != nil {
		return nil, err
	}
	if account == nil {
		return nil, nil
	}
	waiting, err := r.WaitingApprovals()
	if err != nil {
		return nil, err
	}
	total, counts := 0, map[string]int{}
	for _, group := range decidedBy(account, waiting) {
		total += group.Count
		counts[cmp.Or(group.Supervised(), group.Target)] += group.Count
	}
	if total == 0 {
		return nil, nil
	}
	subject := fmt.Sprintf("%d approvals wait for you", total)
	if total == 1 {
		subject = "1 approval waits for you"
	}
	var list strings.Builder
	for _, handle := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(&list, "  %s: %d\n", handle, counts[handle])
	}
	letter := p.hubLetter(id, account, subject)
	letter.Say(subject + ":")
	letter.Say(list.String())
	letter.Say("Sign in to read and decide. Opening the link decides nothing.")
	letter.Say(p.core.URL("/approvals"))
	return letter, nil
}
