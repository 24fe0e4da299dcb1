-- +goose Up
ALTER TABLE tasks ADD COLUMN priority BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN deadline BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN delay TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN delay_note TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN retries BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN token_hash TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN by_token BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE tasks ADD COLUMN awaits_children BOOLEAN NOT NULL DEFAULT FALSE;
ALTER TABLE tasks ADD COLUMN asks_for TEXT COLLATE "C" NOT NULL DEFAULT '';
-- What was delegated before this migration is not counted in these two.
ALTER TABLE tasks ADD COLUMN below_tasks BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN below_cost TEXT COLLATE "C" NOT NULL DEFAULT '';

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
    worker    TEXT COLLATE "C" PRIMARY KEY,
    requester TEXT COLLATE "C" NOT NULL
);

ALTER TABLE identities ADD COLUMN mailbox_order TEXT COLLATE "C" NOT NULL DEFAULT 'oldest';
-- See models.Budget.
ALTER TABLE identities ADD COLUMN budget_tasks_per_hour BIGINT NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN budget_cost_per_day TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE identities ADD COLUMN budget_tasks_per_tree BIGINT NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN budget_cost_per_tree TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX approvals_of_budgets ON approvals (sender, expires_at) WHERE write_kind = 'budget';

-- See models.Schedule. The content comes last, so that a list reads past none of it.
CREATE TABLE schedules (
    id           TEXT COLLATE "C" PRIMARY KEY,
    sender       TEXT COLLATE "C" NOT NULL,
    recipient    TEXT COLLATE "C" NOT NULL,
    cron         TEXT COLLATE "C" NOT NULL,
    time_zone    TEXT COLLATE "C" NOT NULL,
    skill        TEXT COLLATE "C" NOT NULL,
    overlap      TEXT COLLATE "C" NOT NULL,
    preview      TEXT COLLATE "C" NOT NULL,
    paused       BOOLEAN NOT NULL,
    next_at      BIGINT NOT NULL,
    last_task_id TEXT COLLATE "C" NOT NULL,
    last_refusal TEXT COLLATE "C" NOT NULL,
    from_file    BOOLEAN NOT NULL,
    file_digest  TEXT COLLATE "C" NOT NULL,
    created_at   BIGINT NOT NULL,
    created_by   TEXT COLLATE "C" NOT NULL,
    key_id       TEXT COLLATE "C" NOT NULL,
    account_id   TEXT COLLATE "C" NOT NULL,
    parts        TEXT COLLATE "C" NOT NULL
);
CREATE INDEX schedules_by_sender ON schedules (sender, file_digest);
CREATE INDEX schedules_due ON schedules (next_at) WHERE next_at <> 0;

-- See models.ScheduleRun.
CREATE TABLE schedule_runs (
    schedule_id TEXT COLLATE "C" NOT NULL,
    due_at      BIGINT NOT NULL,
    ran_at      BIGINT NOT NULL,
    outcome     TEXT COLLATE "C" NOT NULL,
    reason      TEXT COLLATE "C" NOT NULL,
    task_id     TEXT COLLATE "C" NOT NULL,
    PRIMARY KEY (schedule_id, due_at)
);

-- See models.Bulk.
CREATE TABLE bulks (
    id          TEXT COLLATE "C" PRIMARY KEY,
    account_id  TEXT COLLATE "C" NOT NULL,
    kind        TEXT COLLATE "C" NOT NULL,
    task_filter TEXT COLLATE "C" NOT NULL,
    total       BIGINT NOT NULL,
    handled     BIGINT NOT NULL,
    done        BIGINT NOT NULL,
    held        BIGINT NOT NULL,
    left_out    TEXT COLLATE "C" NOT NULL,
    refused     TEXT COLLATE "C" NOT NULL,
    created_at  BIGINT NOT NULL,
    finished_at BIGINT NOT NULL
);
CREATE INDEX bulks_by_account ON bulks (account_id, created_at);

-- See models.BulkTasks.
CREATE TABLE bulk_tasks (
    bulk_id   TEXT COLLATE "C" PRIMARY KEY,
    task_seqs TEXT COLLATE "C" NOT NULL
);
