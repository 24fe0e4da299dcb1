package site

import "parley/models"

// failingWebhook makes a webhook of an identity, with a delivery whose first attempt failed. Nothing here sends it.
func (s *site) failingWebhook(handle string) (webhookID, deliveryID string) {
	ctx := s.t.Context()
	key := s.AddKey(models.KeyInput{Name: longWord[:60], Identities: []string{handle}, Permissions: []models.Permission{models.PermEvents, models.PermWebhooks}})
	issued, err := s.CreateWebhook(ctx, key, models.WebhookInput{URL: "https://" + longWord[:60] + ".example.com/events"})
	s.check(err)
	s.MustSend(s.alice, handle, uglyMessage())
	batches, err := s.ClaimDeliveries(ctx, models.MaxPageSize)
	s.check(err)
	for _, batch := range batches {
		s.check(s.FinishDeliveries(ctx, batch, []models.Attempt{{Error: "the receiver answered 503 Service Unavailable"}}))
	}
	deliveries, err := s.WebhookDeliveries(ctx, key, issued.Webhook.ID, models.Paging{})
	s.check(err)
	return issued.Webhook.ID, deliveries.Items[0].ID
}
