-- +goose Up
ALTER TABLE tasks ADD COLUMN priority INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN deadline INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN delay TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN delay_note TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN retries INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN token_hash TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN by_token INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN awaits_children INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN asks_for TEXT NOT NULL DEFAULT '';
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

-- See models.Schedule. The content comes last, so that a list reads past none of it.
CREATE TABLE schedules (
    id           TEXT PRIMARY KEY,
    sender       TEXT NOT NULL,
    recipient    TEXT NOT NULL,
    cron         TEXT NOT NULL,
    time_zone    TEXT NOT NULL,
    skill        TEXT NOT NULL,
    overlap      TEXT NOT NULL,
    preview      TEXT NOT NULL,
    paused       INTEGER NOT NULL,
    next_at      INTEGER NOT NULL,
    last_task_id TEXT NOT NULL,
    last_refusal TEXT NOT NULL,
    from_file    INTEGER NOT NULL,
    file_digest  TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    created_by   TEXT NOT NULL,
    key_id       TEXT NOT NULL,
    account_id   TEXT NOT NULL,
    parts        TEXT NOT NULL
) STRICT;
CREATE INDEX schedules_by_sender ON schedules (sender, file_digest);
CREATE INDEX schedules_due ON schedules (next_at) WHERE next_at <> 0;

-- See models.ScheduleRun.
CREATE TABLE schedule_runs (
    schedule_id TEXT NOT NULL,
    due_at      INTEGER NOT NULL,
    ran_at      INTEGER NOT NULL,
    outcome     TEXT NOT NULL,
    reason      TEXT NOT NULL,
    task_id     TEXT NOT NULL,
    PRIMARY KEY (schedule_id, due_at)
) STRICT;

-- See models.Bulk.
CREATE TABLE bulks (
    id          TEXT PRIMARY KEY,
    account_id  TEXT NOT NULL,
    kind        TEXT NOT NULL,
    task_filter TEXT NOT NULL,
    total       INTEGER NOT NULL,
    handled     INTEGER NOT NULL,
    done        INTEGER NOT NULL,
    held        INTEGER NOT NULL,
    left_out    TEXT NOT NULL,
    refused     TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    finished_at INTEGER NOT NULL
) STRICT;
CREATE INDEX bulks_by_account ON bulks (account_id, created_at);

-- See models.BulkTasks.
CREATE TABLE bulk_tasks (
    bulk_id   TEXT PRIMARY KEY,
    task_seqs TEXT NOT NULL
) STRICT;
