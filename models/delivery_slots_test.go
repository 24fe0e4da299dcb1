package models_test

import (
	"slices"
	"testing"

	"parley/models"
)

func TestSlotsAreSharedByOwner(t *testing.T) {
	for name, c := range map[string]struct {
		demands []*models.SlotDemand
		limit   int
		want    []int
	}{
		"no more than is due":        {[]*models.SlotDemand{{Due: 3}, {Leased: 9}}, 32, []int{3, 0}},
		"owners take turns":          {[]*models.SlotDemand{{Due: 99}, {Due: 99}}, 5, []int{3, 2}},
		"the fewest goes first":      {[]*models.SlotDemand{{Leased: 50, Due: 99}, {Due: 99}}, 8, []int{0, 8}},
		"one owner leaves the rest":  {[]*models.SlotDemand{{Due: 9999}}, 512, []int{102}},
		"one with none gets the end": {[]*models.SlotDemand{{Leased: 511, Due: 9}, {Due: 9}}, 1, []int{0, 1}},
	} {
		if got := models.ShareSlots(c.demands, c.limit); !slices.Equal(got, c.want) {
			t.Errorf("%s: got %v, want %v", name, got, c.want)
		}
	}
}

func TestTwentyOwnersWhoseReceiversHangLeaveASlotFree(t *testing.T) {
	var demands []*models.SlotDemand
	free := models.DeliverySlots
	for range 20 { // each takes all that it can before the next arrives
		demands = append(demands, &models.SlotDemand{Due: 9999})
		for n, slots := range models.ShareSlots(demands, free) {
			demands[n].Leased, free = demands[n].Leased+slots, free-slots
		}
	}
	if free <= 0 {
		t.Errorf("%d slots are free", free)
	}
}
