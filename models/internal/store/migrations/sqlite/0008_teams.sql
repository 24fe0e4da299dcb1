-- +goose Up
ALTER TABLE tasks ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN deadline INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN delay TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN delay_note TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN retries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN token_hash TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN by_token INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN awaits_children INTEGER NOT NULL DEFAULT 0;
-- What was delegated before this migration is not counted in these two.
ALTER TABLE tasks ADD COLUMN below_tasks INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN below_cost TEXT NOT NULL DEFAULT '';

DROP INDEX tasks_mailbox;
CREATE INDEX tasks_mailbox ON tasks (worker, priority DESC, seq) WHERE state = 'TASK_STATE_SUBMITTED' AND hold = '' AND not_before = 0;
CREATE INDEX tasks_mailbox_turns ON tasks (worker, requester, priority DESC, seq) WHERE state = 'TASK_STATE_SUBMITTED' AND hold = '' AND not_before = 0;
CREATE INDEX tasks_not_yet_due ON tasks (worker) WHERE delay = 'requested';
CREATE INDEX tasks_by_token ON tasks (token_hash) WHERE token_hash <> '';
CREATE INDEX tasks_by_deadline ON tasks (deadline, seq DESC)
WHERE deadline <> 0 AND state NOT IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED');
CREATE INDEX tasks_open_children ON tasks (parent_id, seq)
WHERE parent_id <> '' AND state NOT IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED');

-- Whose task each worker with a fair order was last given.
CREATE TABLE mailbox_turns (
    worker    TEXT PRIMARY KEY,
    requester TEXT NOT NULL
) STRICT, WITHOUT ROWID;

ALTER TABLE identities ADD COLUMN mailbox_order TEXT NOT NULL DEFAULT 'oldest';
-- See models.Budget.
ALTER TABLE identities ADD COLUMN budget_tasks_per_hour INTEGER NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN budget_cost_per_day TEXT NOT NULL DEFAULT '';
ALTER TABLE identities ADD COLUMN budget_tasks_per_tree INTEGER NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN budget_cost_per_tree TEXT NOT NULL DEFAULT '';
CREATE INDEX approvals_of_budgets ON approvals (sender, expires_at) WHERE write_kind = 'budget';
