package deliveries

import (
	"cmp"
	"context"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/core"
	"parley/models/internal/store"
)

// NoticeDestinations returns where a person's notices are queued: those that are mailed, and those that are posted.
func NoticeDestinations(accountID string) (mailed, posted string) {
	return "approvals " + accountID, "notices " + accountID
}

// noticeLane is the lane of a person's present channel. Each person's posts have a share of their own, since they chose the receiver.
func noticeLane(s *models.NoticeSettings) *models.Lane {
	mailed, posted := NoticeDestinations(s.AccountID)
	if s.Channel.Posts() {
		return &models.Lane{Kind: models.DeliverNotice, Destination: posted, Owner: s.AccountID}
	}
	return &models.Lane{Kind: models.DeliverMail, Destination: mailed, Owner: models.OwnerHub}
}

// noticeOrderOf reads a notice's delivery. One that is posted has the body of one that is mailed.
func noticeOrderOf(delivery *models.Delivery) (*core.NoticeOrder, error) {
	order := core.MailOrder{Notice: &core.NoticeOrder{}}
	err := json.Unmarshal([]byte(delivery.Body), &order)
	return order.Notice, err
}

func addNotice(w *core.Write, s *models.NoticeSettings, order *core.NoticeOrder) error {
	body, err := core.Encode(core.MailOrder{Notice: order})
	if err != nil {
		return err
	}
	lane := noticeLane(s)
	w.Queue(lane.Owner, models.Delivery{Kind: lane.Kind, Destination: lane.Destination, Body: body})
	return nil
}

// lastNotice returns a person's latest notice since they chose their channel, and its order. With none, both are empty.
func lastNotice(r *store.Reader, s *models.NoticeSettings) (*models.Delivery, *core.NoticeOrder, error) {
	last, err := r.LatestDelivery(noticeLane(s).Destination)
	if err != nil {
		return nil, nil, err
	}
	if last == nil || last.CreatedAt < s.ChosenAt {
		return &models.Delivery{}, &core.NoticeOrder{}, nil
	}
	order, err := noticeOrderOf(last)
	return last, order, err
}

// queueNotices queues a notice for each person who is due one. No write that holds or sends something pays for it.
func (p *Part) queueNotices(ctx context.Context) error {
	r, mailsOut := p.core.Read(ctx), p.core.Options.MailsOut
	stored, err := r.AllNoticeSettings()
	if err != nil || len(stored) == 0 && !mailsOut {
		return err
	}
	waiters, err := r.Waiters(p.core.Now())
	if err != nil || len(waiters) == 0 {
		return err
	}
	accounts, err := r.Accounts()
	if err != nil {
		return err
	}
	for _, account := range accounts {
		settings := cmp.Or(stored[account.ID], models.DefaultNoticeSettings(account.ID))
		if !settings.On(mailsOut) {
			continue
		}
		if err := p.queueNotice(ctx, settings, settings.Concerning(account, waiters)); err != nil {
			return err
		}
	}
	return nil
}

func (p *Part) queueNotice(ctx context.Context, settings *models.NoticeSettings, own []*models.Waiter) error {
	if len(own) == 0 {
		return nil
	}
	if order, err := dueNotice(p.core.Read(ctx), settings, own, p.core.Now()); order == nil || err != nil {
		return err
	}
	return p.core.WriteAsHub(ctx, func(w *core.Write) error { // another process may have queued it meanwhile
		order, err := dueNotice(&w.Reader, settings, own, w.Now)
		if order == nil || err != nil {
			return err
		}
		return addNotice(w, settings, order)
	})
}

// dueNotice returns the order of the notice that a person is due, or nil. None is due while one is in the queue.
func dueNotice(r *store.Reader, s *models.NoticeSettings, own []*models.Waiter, now models.Time) (*core.NoticeOrder, error) {
	last, told, err := lastNotice(r, s)
	if err != nil || last.Status == models.DeliveryPending {
		return nil, err
	}
	sentAt := last.FinishedAt
	if told.Test {
		sentAt = 0
	}
	next, due := s.NextMark(told.NoticeMark, sentAt, own, now)
	if !due {
		return nil, nil
	}
	return &core.NoticeOrder{AccountID: s.AccountID, NoticeMark: next, Before: told.NoticeMark}, nil
}

func noticeTarget(w *core.Write, lane *models.Lane) (*models.Target, error) {
	settings, err := w.NoticeSettings(lane.Owner)
	if err != nil {
		return nil, err
	}
	if !settings.Channel.Posts() {
		return nil, dropPending(w, lane)
	}
	return &models.Target{URL: settings.URL, Format: models.WebhookFormat(settings.Channel)}, nil
}

// noteNotice records, for its person to see, how an attempt at a notice went.
func noteNotice(w *core.Write, delivery *models.Delivery) error {
	if delivery.Empty {
		return nil
	}
	order, err := noticeOrderOf(delivery)
	if err != nil {
		return err
	}
	account, settings, err := noticeReader(&w.Reader, delivery, order)
	if account == nil || err != nil {
		return err
	}
	settings.Record(delivery)
	return w.SaveNoticeSettings(settings)
}

// noticeReader returns whom a notice is for. The account is nil if it cannot sign in, or its notices go elsewhere by now.
func noticeReader(r *store.Reader, delivery *models.Delivery, order *core.NoticeOrder) (*models.Account, *models.NoticeSettings, error) {
	account, err := r.Account(order.AccountID)
	if err != nil || account == nil || !account.CanSignIn() {
		return nil, nil, err
	}
	s, err := r.NoticeSettings(account.ID)
	if err != nil || s.Channel == models.NoticesOff || noticeLane(s).Kind != delivery.Kind || delivery.CreatedAt < s.ChosenAt {
		return nil, nil, err
	}
	return account, s, nil
}
