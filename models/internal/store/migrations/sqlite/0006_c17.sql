-- +goose Up
CREATE INDEX deliveries_unsent_mail ON deliveries (seq) WHERE kind = 'mail' AND status <> 'delivered' AND attempts > 0 AND NOT sent_again;
