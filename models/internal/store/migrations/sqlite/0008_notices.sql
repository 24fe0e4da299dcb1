-- +goose Up
ALTER TABLE webhooks ADD COLUMN format TEXT NOT NULL DEFAULT 'standard';

-- See models.NoticeSettings.
CREATE TABLE notice_settings (
    account_id TEXT PRIMARY KEY,
    channel    TEXT NOT NULL,
    url        TEXT NOT NULL,
    content    INTEGER NOT NULL,
    chosen_at  INTEGER NOT NULL,
    sent_at    INTEGER NOT NULL,
    failed_at  INTEGER NOT NULL,
    last_error TEXT NOT NULL
) STRICT;
