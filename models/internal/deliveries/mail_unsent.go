package deliveries

import (
	"context"

	"parley/models"
	"parley/models/internal/store"
)

// UnsentMails lists, newest first, the mails whose latest attempt failed. It takes an admin.
func (p *Part) UnsentMails(ctx context.Context, actor models.Actor, paging models.Paging) (page models.Page[models.UnsentMail], err error) {
	if err := actor.Require(models.PermAdmin); err != nil {
		return page, err
	}
	after, size, err := paging.Bounds()
	if err != nil {
		return page, err
	}
	r := p.core.Read(ctx)
	unsent, err := r.UnsentMails(after, size)
	if err != nil {
		return page, err
	}
	page.NextPageToken = unsent.NextPageToken
	for _, delivery := range unsent.Items {
		mail, err := describeMail(r, delivery, p.core.Now())
		if err != nil {
			return page, err
		}
		page.Items = append(page.Items, mail)
	}
	return page, nil
}

// describeMail says whom a mail is for and what about, without writing it.
func describeMail(r *store.Reader, delivery *models.Delivery, now models.Time) (models.UnsentMail, error) {
	mail := models.UnsentMail{Delivery: delivery}
	order, err := orderOf(delivery)
	if err != nil {
		return mail, err
	}
	if order.Reply != nil {
		task, err := r.AnyTask(order.Reply.TaskID)
		if mail.TaskID = order.Reply.TaskID; task != nil {
			mail.To = task.MailAddress()
		}
		return mail, err
	}
	var accountID string
	if mail.Invitation = order.Invitation != nil; mail.Invitation {
		token, err := r.Token(models.TokenInvite, order.Invitation.TokenHash, now)
		if token == nil || err != nil {
			return mail, err
		}
		accountID = token.Subject
	} else {
		accountID = order.Notice.AccountID
	}
	account, err := r.Account(accountID)
	if account != nil {
		mail.To = account.Email
	}
	return mail, err
}
