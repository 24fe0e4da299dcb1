package hub

import (
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"parley/models"
	"parley/models/internal/store"
)

const (
	// noticeEvery is how often the hub looks for approvals that people have not been told of.
	noticeEvery = 5 * time.Second
	// noticeQuiet is how long a person gets no notice after one.
	noticeQuiet = 10 * time.Minute
)

// noticeOrder tells a person that approvals wait. The latest one in the queue
// is also the record of what they were told, for every process.
type noticeOrder struct {
	AccountID string `json:"accountId"`
	// UpTo is when the newest of those approvals was asked for.
	UpTo models.Time `json:"upTo"`
}

func noticeLane(accountID string) string { return "approvals " + accountID }

// mailNotices queues a notice for each person who is due one. Holding a write pays nothing for it.
func (h *Hub) mailNotices(ctx context.Context) error {
	if !h.options.MailsOut || h.Now().Sub(h.upkeep.noticedAt) < noticeEvery {
		return nil
	}
	h.upkeep.noticedAt = h.Now()
	r := h.store.Read(context.Background())
	waiting, err := r.WaitingApprovals()
	if len(waiting) == 0 {
		return err
	}
	accounts, err := r.Accounts()
	for _, account := range accounts {
		order := &noticeOrder{AccountID: account.ID}
		for _, group := range decidedBy(account, waiting) {
			order.UpTo = max(order.UpTo, group.Newest)
		}
		err = errors.Join(err, h.queueNotice(ctx, order))
	}
	return err
}

// decidedBy returns the groups that the account can sign in and decide.
func decidedBy(account *models.Account, waiting []*store.Waiting) []*store.Waiting {
	return slices.DeleteFunc(slices.Clone(waiting), func(group *store.Waiting) bool {
		return account.Status() != models.AccountActive || !account.Decides(group.Ask)
	})
}

func (h *Hub) queueNotice(ctx context.Context, order *noticeOrder) error {
	if due, err := order.due(h.store.Read(context.Background()), h.Now()); !due {
		return err
	}
	return h.write(ctx, models.Actor{}, func(w *write) error {
		if due, err := order.due(&w.Reader, w.now); !due {
			return err
		}
		return w.queueMail(noticeLane(order.AccountID), mailOrder{Notice: order})
	})
}

// due reports whether the order has news, and the person's last notice is long enough ago.
func (o *noticeOrder) due(r *store.Reader, now models.Time) (bool, error) {
	if o.UpTo == 0 {
		return false, nil
	}
	last, err := r.LatestDelivery(noticeLane(o.AccountID))
	if last == nil {
		return err == nil, err
	}
	told, err := orderOf(last)
	return err == nil && o.UpTo > told.Notice.UpTo && last.FinishedAt != 0 && now.Sub(last.FinishedAt) >= noticeQuiet, err
}

// noticeLetter counts what waits now. It has nothing in it that an agent wrote.
func (h *Hub) noticeLetter(id string, order *noticeOrder) (*models.Letter, error) {
	r := h.store.Read(context.Background())
	account, err := r.Account(order.AccountID)
	if account == nil {
		return nil, err
	}
	waiting, err := r.WaitingApprovals()
	total, counts := 0, map[string]int{}
	for _, group := range decidedBy(account, waiting) {
		handle := group.Supervised()
		if handle == "" {
			handle = group.Target
		}
		total += group.Count
		counts[handle] += group.Count
	}
	if total == 0 {
		return nil, err
	}
	subject := fmt.Sprintf("%d approvals wait for you", total)
	if total == 1 {
		subject = "1 approval waits for you"
	}
	var list strings.Builder
	for _, handle := range slices.Sorted(maps.Keys(counts)) {
		fmt.Fprintf(&list, "  %s: %d\n", handle, counts[handle])
	}
	letter := h.hubLetter(id, account, subject)
	letter.Say(subject + ":")
	letter.Say(list.String())
	letter.Say("Sign in to read and decide. Opening the link decides nothing.")
	letter.Say(h.URL("/approvals"))
	return letter, nil
}
