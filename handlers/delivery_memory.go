package handlers

import (
	"parley/handlers/internal/membudget"
	"parley/models"
)

// DeliveryMemory is the memory that the senders of the delivery queue share, by the rules of requests.
type DeliveryMemory = membudget.Deliveries

// NewDeliveryMemory returns that memory for a hub with those limits.
func NewDeliveryMemory(limits models.Limits) *DeliveryMemory {
	return membudget.NewDeliveries(limits.BodyBytes)
}
