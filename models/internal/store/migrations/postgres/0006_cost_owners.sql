-- +goose Up
-- Content that waits for approval counts against its task. What waited before this migration does not.
ALTER TABLE tasks ADD COLUMN held_size BIGINT NOT NULL DEFAULT 0;
ALTER TABLE approvals ADD COLUMN size BIGINT NOT NULL DEFAULT 0;
-- What a chunk's parts count for, beside the bytes of its body.
ALTER TABLE chunks ADD COLUMN overhead BIGINT NOT NULL DEFAULT 0;

ALTER TABLE tasks ADD COLUMN lease_key_id TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN lease_left BIGINT NOT NULL DEFAULT 0;

CREATE INDEX approvals_pending_by_task ON approvals (task_id, write_kind, lease_id, seq) WHERE status = 'pending';
CREATE INDEX approvals_pending_by_target ON approvals (target, sender) WHERE status = 'pending';
CREATE INDEX approvals_pending_by_key ON approvals (key_id, seq) WHERE status = 'pending';

-- The latest changes of the registry, so that each process drops from its cache only what changed.
CREATE TABLE registry_changes (
    version BIGINT PRIMARY KEY,
    kind    TEXT COLLATE "C" NOT NULL,
    name    TEXT COLLATE "C" NOT NULL
);

-- Work that was too large for the write that began it. See models.Cleanup.
CREATE TABLE cleanups (
    kind    TEXT COLLATE "C" NOT NULL,
    subject TEXT COLLATE "C" NOT NULL,
    due_at  BIGINT NOT NULL,
    PRIMARY KEY (kind, subject)
);

-- Delivery slots are shared out by the owner of each lane. See models.Lane.
ALTER TABLE lanes ADD COLUMN owner TEXT COLLATE "C" NOT NULL DEFAULT '';
UPDATE lanes SET owner = coalesce(
    (SELECT key_id FROM webhooks WHERE webhooks.id = lanes.destination),
    (SELECT key_id FROM push_configs WHERE push_configs.destination = lanes.destination),
    CASE WHEN destination LIKE 'reply %' THEN 'mail senders' ELSE 'hub' END);
CREATE INDEX lanes_by_owner ON lanes (owner, due_at);
CREATE INDEX lanes_leased ON lanes (owner, due_at) WHERE lease_id <> '';

ALTER TABLE deliveries ADD COLUMN posted BIGINT NOT NULL DEFAULT 0;

-- A finished push is no longer kept. These hold content of tasks that may be deleted.
DELETE FROM deliveries WHERE kind = 'push' AND finished_at > 0;

-- Empty leaves it to the hub's flag.
ALTER TABLE keys ADD COLUMN unknown_fields TEXT COLLATE "C" NOT NULL DEFAULT '';

CREATE INDEX deliveries_unsent_mail ON deliveries (seq) WHERE kind = 'mail' AND status <> 'delivered' AND attempts > 0 AND NOT sent_again;
