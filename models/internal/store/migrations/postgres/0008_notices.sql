-- +goose Up
ALTER TABLE webhooks ADD COLUMN format TEXT COLLATE "C" NOT NULL DEFAULT 'standard';

-- See models.NoticeSettings.
CREATE TABLE notice_settings (
    account_id TEXT COLLATE "C" PRIMARY KEY,
    channel    TEXT COLLATE "C" NOT NULL,
    url        TEXT COLLATE "C" NOT NULL,
    content    BOOLEAN NOT NULL,
    chosen_at  BIGINT NOT NULL,
    sent_at    BIGINT NOT NULL,
    failed_at  BIGINT NOT NULL,
    last_error TEXT COLLATE "C" NOT NULL
);
