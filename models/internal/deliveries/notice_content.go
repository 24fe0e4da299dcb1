package deliveries

import (
	"cmp"
	"context"
	"slices"

	"github.com/go-json-experiment/json"

	"parley/models"
	"parley/models/internal/store"
)

// Notice writes the text that a delivery stands for: a person's notice, or the event of a webhook
// call in words. It returns nil when there is no longer anything to say.
func (p *Part) Notice(ctx context.Context, delivery *models.Delivery) (*models.Notice, error) {
	if delivery.Kind == models.DeliverWebhook {
		var event models.Event
		err := json.Unmarshal([]byte(delivery.Body), &event)
		return p.withURL(event.Notice()), err
	}
	_, notice, err := p.personsNotice(ctx, delivery)
	return notice, err
}

func (p *Part) withURL(notice *models.Notice) *models.Notice {
	notice.URL = p.core.URL(notice.Path)
	return notice
}

// personsNotice tells of what waits now, by the person's rights and choice as they are now.
func (p *Part) personsNotice(ctx context.Context, delivery *models.Delivery) (*models.Account, *models.Notice, error) {
	r, now := p.core.Read(ctx), p.core.Now()
	order, err := noticeOrderOf(delivery)
	if err != nil {
		return nil, nil, err
	}
	if _, err := r.RegistryVersion(); err != nil { // another process may just have changed the account
		return nil, nil, err
	}
	account, settings, err := noticeReader(r, delivery, order)
	if account == nil || err != nil {
		return nil, nil, err
	}
	if order.Test {
		return account, p.withURL(models.TrialNotice()), nil
	}
	waiters, err := r.Waiters(now)
	if err != nil {
		return nil, nil, err
	}
	own := settings.Concerning(account, waiters)
	anyNew, expiring := order.Before.News(order.NoticeMark, own)
	if !anyNew && len(expiring) == 0 {
		return nil, nil, nil
	}
	notice := p.withURL(models.NoticeOf(own, expiring, now))
	switch {
	case !settings.Content:
	case len(expiring) > 0:
		err = quoteNewest(r, notice, expiring)
	default:
		err = quoteNewest(r, notice, own)
	}
	return account, notice, err
}

func quoteNewest(r *store.Reader, notice *models.Notice, waiters []*models.Waiter) error {
	slices.SortFunc(waiters, func(a, b *models.Waiter) int { return cmp.Compare(b.Since, a.Since) })
	for _, waiter := range waiters[:min(len(waiters), models.NoticeQuotes)] {
		preview, err := r.WaiterPreview(waiter)
		if err != nil {
			return err
		}
		if preview != "" {
			notice.Quote(waiter, preview)
		}
	}
	return nil
}

func (p *Part) noticeLetter(ctx context.Context, delivery *models.Delivery) (*models.Letter, error) {
	account, notice, err := p.personsNotice(ctx, delivery)
	if notice == nil || err != nil {
		return nil, err
	}
	letter := p.hubLetter(delivery.ID, account, notice.Title)
	letter.Say(notice.Title + ".")
	letter.Say(notice.Body())
	letter.Say("Opening the link decides nothing. To change or stop these notices, sign in and open your account.")
	return letter, nil
}
