-- +goose Up
-- See models.Approvers.
ALTER TABLE identities ADD COLUMN approvers_count INTEGER NOT NULL DEFAULT 1;
ALTER TABLE identities ADD COLUMN approvers_not_the_sender INTEGER NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN worked_by_people INTEGER NOT NULL DEFAULT 0;

ALTER TABLE approvals ADD COLUMN tool TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN rule_id TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN asking_rule_id TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN edits INTEGER NOT NULL DEFAULT 0;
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
