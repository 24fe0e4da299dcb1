package deliveries

import (
	"context"

	"parley/models"
	"parley/models/internal/store"
)

// batchBytes bounds the content of a batch, unless it is a single delivery.
const batchBytes = 64 << 10

// LoadDeliveries makes a leased batch ready to send. It cuts the batch short at a large delivery, and
// gives reserve the bytes that sending the rest will load. If reserve refuses, the batch is left empty.
func (p *Part) LoadDeliveries(ctx context.Context, batch *Batch, reserve func(size int64) bool) error {
	r, rules := p.core.Read(ctx), deliveryKinds[batch.Kind]
	var total int64
	for n, delivery := range batch.Deliveries {
		size, err := rules.size(r, delivery)
		if err != nil {
			return err
		}
		if n > 0 && total+size > batchBytes {
			batch.Deliveries = batch.Deliveries[:n]
			break
		}
		total += size
	}
	if !reserve(total) {
		batch.Deliveries = nil
	}
	if rules.posts == nil {
		return nil
	}
	var all []*models.Delivery
	for _, delivery := range batch.Deliveries {
		posts, err := rules.posts(r, delivery)
		if err != nil {
			return err
		}
		all = append(all, posts...)
	}
	batch.Deliveries = all
	return nil
}

func bodySize(_ *store.Reader, delivery *models.Delivery) (int64, error) {
	return int64(len(delivery.Body)), nil
}
