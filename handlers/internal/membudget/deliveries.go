package membudget

import "context"

// Deliveries is the memory that pushes and mails of large tasks share. Each keeps its
// bytes until its receiver has answered, so the bound holds however many receivers hang.
type Deliveries struct{ pool *tieredPool }

// NewDeliveries returns that memory for a hub whose largest body has that many bytes.
func NewDeliveries(largest int64) *Deliveries { return &Deliveries{newTieredPool(largest)} }

// Reserve waits until an owner may load that many bytes of a task. Call release when they are no longer in use.
func (d *Deliveries) Reserve(ctx context.Context, owner string, size int64) (release func(), err error) {
	if size <= SmallBody {
		return func() {}, nil
	}
	reserved, err := d.pool.reserve(ctx, owner, size)
	if err != nil {
		return nil, err
	}
	return reserved.release, nil
}
