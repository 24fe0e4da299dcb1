package deliveries

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
)

// Notices returns how a person is told of what waits for them, and how that has gone. The address has only its scheme and host.
func (p *Part) Notices(ctx context.Context, actor models.Actor) (*models.NoticeStatus, error) {
	if err := actor.RequirePerson(); err != nil {
		return nil, err
	}
	r := p.core.Read(ctx)
	settings, err := r.NoticeSettings(actor.Account.ID)
	if err != nil {
		return nil, err
	}
	settings.URL = settings.Origin()
	status := &models.NoticeStatus{Settings: settings, MailsOut: p.core.Options.MailsOut}
	lane, err := r.Lane(noticeLane(settings).Destination)
	if lane != nil {
		if status.NextAttemptAt = lane.DueAt; lane.LeaseID != "" {
			status.NextAttemptAt = p.core.Now()
		}
	}
	return status, err
}

// ChooseNotices changes how a person is told. A new channel or address is then told of all that waits.
func (p *Part) ChooseNotices(ctx context.Context, actor models.Actor, in models.NoticeChoice) error {
	return p.core.Write(ctx, actor, func(w *core.Write) error {
		if err := w.Actor.MayChooseNotices(); err != nil {
			return err
		}
		return core.Once(w, w.ScopeOf("notices", in), func() error {
			settings, err := chooseNotices(w, in)
			if err != nil || !in.Test {
				return err
			}
			return queueTest(w, settings)
		})
	})
}

func chooseNotices(w *core.Write, in models.NoticeChoice) (*models.NoticeSettings, error) {
	settings, err := w.NoticeSettings(w.Actor.Account.ID)
	if err != nil {
		return nil, err
	}
	earlier := noticeLane(settings)
	changes, moved, err := settings.Choose(in, w.Core.Options.MailsOut, w.Now)
	if err != nil || len(changes) == 0 {
		return settings, err
	}
	if moved {
		if err := dropPending(w, earlier); err != nil {
			return nil, err
		}
	}
	w.Audit(models.AuditEntry{Action: models.AuditNoticesChanged, Target: w.Actor.Account.Email, Changes: changes})
	return settings, w.SaveNoticeSettings(settings)
}

// queueTest queues a test unless one waits, and ends any back-off.
func queueTest(w *core.Write, settings *models.NoticeSettings) error {
	last, told, err := lastNotice(&w.Reader, settings)
	if err != nil {
		return err
	}
	if last.Status != models.DeliveryPending || !told.Test {
		if err := addNotice(w, settings, &core.NoticeOrder{AccountID: settings.AccountID, NoticeMark: told.NoticeMark, Test: true}); err != nil {
			return err
		}
	}
	return retryNow(w, noticeLane(settings))
}
