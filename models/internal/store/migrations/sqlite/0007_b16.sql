-- +goose Up
-- Delivery slots are shared out by the owner of each lane. See models.Lane.
ALTER TABLE lanes ADD COLUMN owner TEXT NOT NULL DEFAULT '';
UPDATE lanes SET owner = coalesce(
    (SELECT key_id FROM webhooks WHERE webhooks.id = lanes.destination),
    (SELECT key_id FROM push_configs WHERE push_configs.destination = lanes.destination),
    CASE WHEN destination LIKE 'reply %' THEN 'mail senders' ELSE 'hub' END);
CREATE INDEX lanes_by_owner ON lanes (owner, due_at);
CREATE INDEX lanes_leased ON lanes (owner, due_at) WHERE lease_id <> '';

ALTER TABLE deliveries ADD COLUMN posted INTEGER NOT NULL DEFAULT 0;

-- A finished push is no longer kept. These hold content of tasks that may be deleted.
DELETE FROM deliveries WHERE kind = 'push' AND finished_at > 0;
