package released_test

import (
	"testing"

	"parley/models"
)

func TestTheReleasedQueueGetsItsOwners(t *testing.T) {
	t.Parallel()
	h := openDump(t)
	kinds := map[models.DeliveryKind]bool{}
	for _, batch := range must(h.ClaimDeliveries(h.ctx, 100)) {
		want := models.OwnerHub
		switch kinds[batch.Kind] = true; {
		case batch.Kind == models.DeliverPush:
			want = batch.Target.Push.KeyID
		case batch.Kind == models.DeliverWebhook:
			want = must(h.Webhook(h.ctx, h.admin, batch.Destination)).KeyID
		case must(h.Letter(h.ctx, batch.Deliveries[0])).Reply:
			want = models.OwnerMailSenders
		}
		if batch.Owner != want {
			t.Errorf("%s belongs to %q, want %q", batch.Destination, batch.Owner, want)
		}
	}
	if len(kinds) != 3 {
		t.Errorf("the queue has only %v", kinds)
	}
}
