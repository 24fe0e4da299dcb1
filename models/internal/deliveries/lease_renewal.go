package deliveries

import (
	"context"

	"parley/models"
	"parley/models/internal/core"
)

// KeepLeased has a claimed destination's lease renewed until stop is called. It is for an attempt
// that may outlast models.DeliveryLease. If the process dies, the lease still ends within that time.
func (p *Part) KeepLeased(destination string) (stop func()) {
	p.slow.Store(&destination, nil)
	return func() { p.slow.Delete(&destination) }
}

func (p *Part) renewLeases(ctx context.Context) error {
	var destinations []string
	for key := range p.slow.Range {
		if destination, ok := key.(*string); ok {
			destinations = append(destinations, *destination)
		}
	}
	if len(destinations) == 0 {
		return nil
	}
	return p.core.WriteAsHub(ctx, func(w *core.Write) error {
		for _, destination := range destinations {
			if err := w.ExtendLease(destination, w.Now.Add(models.DeliveryLease)); err != nil {
				return err
			}
		}
		return nil
	})
}
