package models

// DeliverySlots is how many destinations are served at once.
const DeliverySlots = 512

// The owners of the lanes that no key made.
const (
	// OwnerMailSenders has the replies to mail. Anyone can have many addresses, so they count as one.
	OwnerMailSenders = "mail senders"
	// OwnerHub has the hub's own mail.
	OwnerHub = "hub"
)

// SlotDemand is how many of an owner's lanes are leased, and how many more are due.
type SlotDemand struct {
	Owner       string
	Leased, Due int
}

// ShareSlots returns how many more lanes each owner may lease, up to limit in all. The owner with the
// fewest goes first, and the earlier of two with as many. An owner gets one more only while it has
// less than a quarter of what is still free, so those whose receivers hang leave slots for the rest.
func ShareSlots(demands []*SlotDemand, limit int) []int {
	granted, free := make([]int, len(demands)), DeliverySlots
	for _, demand := range demands {
		free -= demand.Leased
	}
	for ; limit > 0; limit, free = limit-1, free-1 {
		next, fewest := -1, max(free/4, 1)
		for n, demand := range demands {
			if has := demand.Leased + granted[n]; granted[n] < demand.Due && has < fewest {
				next, fewest = n, has
			}
		}
		if next < 0 {
			break
		}
		granted[next]++
	}
	return granted
}
