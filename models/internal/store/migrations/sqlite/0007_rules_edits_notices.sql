-- +goose Up
-- See models.Approvers.
ALTER TABLE identities ADD COLUMN approvers_count INTEGER NOT NULL DEFAULT 1;
ALTER TABLE identities ADD COLUMN approvers_not_the_sender INTEGER NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN worked_by_people INTEGER NOT NULL DEFAULT 0;

ALTER TABLE approvals ADD COLUMN tool TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN rule_id TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN asking_rule_id TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN edits INTEGER NOT NULL DEFAULT 0;
ALTER TABLE approvals ADD COLUMN edited_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE approvals ADD COLUMN edited_by TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN first_approver_id TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN first_approver TEXT NOT NULL DEFAULT '';
-- An action's preview starts with its tool.
UPDATE approvals SET tool = substr(preview, 1, instr(preview, ': ') - 1) WHERE write_kind = 'action' AND instr(preview, ': ') > 0;
CREATE INDEX approvals_by_sender ON approvals (sender, seq);

-- A standing rule is an allow rule with no condition.
ALTER TABLE rules ADD COLUMN effect TEXT NOT NULL DEFAULT 'allow';
ALTER TABLE rules ADD COLUMN tool TEXT NOT NULL DEFAULT '';
ALTER TABLE rules ADD COLUMN conditions TEXT NOT NULL DEFAULT '{}';
ALTER TABLE rules ADD COLUMN by_admin INTEGER NOT NULL DEFAULT 0;
ALTER TABLE rules ADD COLUMN from_file INTEGER NOT NULL DEFAULT 0;

-- The inbox pages, counts and groups what is pending from this index alone, without reading past each row's action.
CREATE INDEX approvals_inbox ON approvals (status, seq, sender, target, write_kind, tool, hold, first_approver_id, created_at) WHERE status = 'pending';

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
