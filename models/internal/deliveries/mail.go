package deliveries

import (
	"cmp"
	"context"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/accounts"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

func orderOf(delivery *models.Delivery) (order core.MailOrder, err error) {
	err = json.Unmarshal([]byte(delivery.Body), &order)
	return order, err
}

// mailTarget is the same for every mail: the sender knows the relay.
func mailTarget(*core.Write, *models.Lane) (*models.Target, error) { return &models.Target{}, nil }

// mailSize is that of the whole task, which a reply loads to choose what fits in it.
func mailSize(r *store.Reader, delivery *models.Delivery) (int64, error) {
	order, err := orderOf(delivery)
	if err != nil {
		return 0, err
	}
	if order.Reply == nil {
		return 0, nil
	}
	task, err := r.AnyTask(order.Reply.TaskID)
	if err != nil {
		return 0, err
	}
	if task == nil {
		return 0, nil
	}
	return task.Size, nil
}

// Letter writes the mail that a delivery stands for. It returns nil when there is no longer anything to say.
func (p *Part) Letter(ctx context.Context, delivery *models.Delivery) (letter *models.Letter, err error) {
	order, err := orderOf(delivery)
	switch {
	case err != nil:
	case order.Reply != nil:
		letter, err = replyLetter(ctx, p.core, order.Reply)
	case order.Notice != nil:
		letter, err = p.noticeLetter(ctx, delivery.ID, order.Notice)
	case order.Invitation != nil:
		letter, err = p.invitationLetter(ctx, delivery.ID, order.Invitation)
	}
	if err != nil {
		return nil, err
	}
	if letter != nil {
		letter.Date = delivery.CreatedAt
	}
	return letter, nil
}

// hubLetter starts a mail from the hub itself. No handle has a dot, so its address is no identity's.
func (p *Part) hubLetter(id string, to *models.Account, subject string) *models.Letter {
	return &models.Letter{ID: id + "@" + p.core.MailDomain(), From: "no.reply@" + p.core.MailDomain(), FromName: "Parley", To: to.Email, Subject: subject}
}

// invitationLetter makes a link of its own, which ends with the one that the
// admin was shown. So no token waits in the database while the relay is down.
func (p *Part) invitationLetter(ctx context.Context, id string, order *core.InvitationOrder) (letter *models.Letter, err error) {
	err = p.core.WriteAsHub(ctx, func(w *core.Write) error {
		shown, err := w.Token(models.TokenInvite, order.TokenHash, w.Now)
		if err != nil {
			return err
		}
		if shown == nil {
			return nil
		}
		account, err := w.Account(shown.Subject)
		if err != nil {
			return err
		}
		if account == nil {
			return nil
		}
		link, err := accounts.InvitationLink(w, account, shown.ExpiresAt)
		letter = p.hubLetter(id, account, "Your invitation to Parley")
		letter.Say(fmt.Sprintf("You are invited to the Parley hub at %s, with the role %s. Choose your password here:", p.core.URL("/"), account.Role))
		letter.Say(link)
		letter.Say("The link works once, until " + shown.ExpiresAt.Std().UTC().Format("2 January 2006, 15:04 MST") + ". If you did not expect it, ignore this mail.")
		return err
	})
	return letter, err
}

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
