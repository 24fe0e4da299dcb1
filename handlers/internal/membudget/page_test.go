package membudget

import (
	"sync/atomic"
	"testing"
	"testing/synctest"

	"parley/models/hub"
)

func TestFramesOfOnePersonTakeTurnsAndNeverWaitForThemselves(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const largest, frames = 1600, 5
		budget, finish := New(largest), make(chan struct{})
		var loaded atomic.Int64
		for range frames {
			go func() {
				ctx, release := budget.ForFrame(t.Context())
				defer release()
				for _, size := range []int64{50, 50, largest, largest} {
					if err := hub.MemoryOf(ctx).Reserve(ctx, "person", size); err != nil {
						t.Error(err)
					}
				}
				loaded.Add(1)
				<-finish
			}()
		}
		for want := range int64(frames) {
			if synctest.Wait(); loaded.Load() != want+1 {
				t.Errorf("%d frames have loaded after %d finished", loaded.Load(), want)
			}
			finish <- struct{}{}
		}
	})
}
