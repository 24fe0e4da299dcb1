-- +goose Up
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
