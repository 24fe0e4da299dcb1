-- +goose Up
-- See models.Approvers.
ALTER TABLE identities ADD COLUMN approvers_count BIGINT NOT NULL DEFAULT 1;
ALTER TABLE identities ADD COLUMN approvers_not_the_sender BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE identities ADD COLUMN worked_by_people BOOLEAN NOT NULL DEFAULT FALSE;

ALTER TABLE approvals ADD COLUMN tool TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN rule_id TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN asking_rule_id TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN edits BIGINT NOT NULL DEFAULT 0;
ALTER TABLE approvals ADD COLUMN edited_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE approvals ADD COLUMN edited_by TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN first_approver_id TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN first_approver TEXT COLLATE "C" NOT NULL DEFAULT '';
-- An action's preview starts with its tool.
UPDATE approvals SET tool = substr(preview, 1, strpos(preview, ': ') - 1) WHERE write_kind = 'action' AND strpos(preview, ': ') > 0;
CREATE INDEX approvals_by_sender ON approvals (sender, seq);

-- A standing rule is an allow rule with no condition.
ALTER TABLE rules ADD COLUMN effect TEXT COLLATE "C" NOT NULL DEFAULT 'allow';
ALTER TABLE rules ADD COLUMN tool TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE rules ADD COLUMN conditions TEXT COLLATE "C" NOT NULL DEFAULT '{}';
ALTER TABLE rules ADD COLUMN by_admin BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE rules ADD COLUMN from_file BOOLEAN NOT NULL DEFAULT FALSE;

-- The inbox pages, counts and groups what is pending from this index alone, without reading past each row's action.
CREATE INDEX approvals_inbox ON approvals (status, seq, sender, target, write_kind, tool, hold, first_approver_id, created_at) WHERE status = 'pending';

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
