-- +goose Up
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
