-- +goose Up
-- Times are microseconds since the Unix epoch, and 0 means never.

-- The version rises with every change to identities, keys, accounts and
-- sessions that a process may have cached.
CREATE TABLE registry (
    version INTEGER NOT NULL
) STRICT;
INSERT INTO registry (version) VALUES (1);

CREATE TABLE identities (
    id                    TEXT PRIMARY KEY,
    handle                TEXT NOT NULL UNIQUE,
    name                  TEXT NOT NULL,
    description           TEXT NOT NULL,
    skills                TEXT NOT NULL,
    default_input_modes   TEXT NOT NULL,
    default_output_modes  TEXT NOT NULL,
    a2a_enabled           INTEGER NOT NULL,
    publicly_discoverable INTEGER NOT NULL,
    admission_mode        TEXT NOT NULL,
    whitelist             TEXT NOT NULL,
    signing_keys          TEXT NOT NULL,
    inbound_approval      INTEGER NOT NULL,
    paused                INTEGER NOT NULL,
    streaming             INTEGER NOT NULL,
    push_notifications    INTEGER NOT NULL,
    mail_enabled          INTEGER NOT NULL,
    mail_senders          TEXT NOT NULL,
    mail_allow_unverified INTEGER NOT NULL,
    demo                  INTEGER NOT NULL,
    revision              INTEGER NOT NULL,
    created_at            INTEGER NOT NULL,
    changed_at            INTEGER NOT NULL
) STRICT;

CREATE TABLE sightings (
    handle  TEXT PRIMARY KEY,
    seen_at INTEGER NOT NULL
) STRICT;

CREATE TABLE keys (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    hash         TEXT NOT NULL UNIQUE,
    hint         TEXT NOT NULL,
    identities   TEXT NOT NULL,
    permissions  TEXT NOT NULL,
    supervised   INTEGER NOT NULL,
    created_at   INTEGER NOT NULL,
    expires_at   INTEGER NOT NULL,
    revoked_at   INTEGER NOT NULL,
    last_used_at INTEGER NOT NULL
) STRICT;

-- The keys that sign cards. See models.CardKey.
CREATE TABLE card_keys (
    id              TEXT PRIMARY KEY,
    public          BLOB NOT NULL,
    seed            BLOB,
    created_at      INTEGER NOT NULL,
    published_until INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX card_keys_one_signs ON card_keys (published_until) WHERE published_until = 0;

CREATE TABLE accounts (
    id            TEXT PRIMARY KEY,
    email         TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    role          TEXT NOT NULL,
    identities    TEXT NOT NULL,
    created_at    INTEGER NOT NULL,
    disabled_at   INTEGER NOT NULL,
    session_epoch INTEGER NOT NULL
) STRICT;

CREATE TABLE sessions (
    hash       TEXT PRIMARY KEY,
    data       BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;

CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    purpose    TEXT NOT NULL,
    subject    TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_expiry ON tokens (expires_at);

-- A seq is never given twice, since events outlast a deleted task.
CREATE TABLE tasks (
    seq              INTEGER PRIMARY KEY AUTOINCREMENT,
    id               TEXT NOT NULL UNIQUE,
    context_id       TEXT NOT NULL,
    requester        TEXT NOT NULL,
    worker           TEXT NOT NULL,
    skill            TEXT NOT NULL,
    preview          TEXT NOT NULL,
    parent_id        TEXT NOT NULL,
    depth            INTEGER NOT NULL,
    created_at       INTEGER NOT NULL,
    revision         INTEGER NOT NULL,
    state            TEXT NOT NULL,
    status_at        INTEGER NOT NULL,
    status_revision  INTEGER NOT NULL,
    chunk_revision   INTEGER NOT NULL,
    size             INTEGER NOT NULL,
    lease_id         TEXT NOT NULL,
    lease_expires_at INTEGER NOT NULL,
    lease_seconds    INTEGER NOT NULL,
    lease_revision   INTEGER NOT NULL,
    attempt          INTEGER NOT NULL,
    unseen_revision  INTEGER NOT NULL,
    not_before       INTEGER NOT NULL DEFAULT 0,
    postponements    INTEGER NOT NULL DEFAULT 0,
    hold             TEXT NOT NULL,
    approval_id      TEXT NOT NULL,
    held_write       TEXT NOT NULL,
    sensitive        INTEGER NOT NULL,
    pushed           INTEGER NOT NULL,
    signed_by        TEXT NOT NULL,
    signed_with      TEXT NOT NULL,
    mail_trust       TEXT NOT NULL DEFAULT '',
    lease_paused     INTEGER NOT NULL,
    by_hand          INTEGER NOT NULL
) STRICT;
CREATE INDEX tasks_by_worker ON tasks (worker, state, status_at);
CREATE INDEX tasks_by_requester ON tasks (requester, state, status_at);
CREATE INDEX tasks_by_state ON tasks (state, status_at);
CREATE INDEX tasks_by_context ON tasks (context_id);
CREATE INDEX tasks_by_parent ON tasks (parent_id, seq) WHERE parent_id <> '';
CREATE INDEX tasks_mailbox ON tasks (worker, seq) WHERE state = 'TASK_STATE_SUBMITTED' AND hold = '' AND not_before = 0;
CREATE INDEX tasks_postponed ON tasks (not_before) WHERE not_before <> 0;
CREATE INDEX tasks_leased ON tasks (lease_id) WHERE lease_id <> '';

CREATE TABLE tallies (
    worker    TEXT NOT NULL,
    state     TEXT NOT NULL,
    requester TEXT NOT NULL,
    skill     TEXT NOT NULL,
    hold      TEXT NOT NULL,
    tasks     INTEGER NOT NULL,
    PRIMARY KEY (worker, state, requester, skill, hold)
) STRICT, WITHOUT ROWID;

-- The tasks that ended in each hour. See models.Outcome.
CREATE TABLE outcomes (
    hour      INTEGER NOT NULL,
    worker    TEXT NOT NULL,
    requester TEXT NOT NULL,
    skill     TEXT NOT NULL,
    hold      TEXT NOT NULL,
    state     TEXT NOT NULL,
    bucket    INTEGER NOT NULL,
    tasks     INTEGER NOT NULL,
    millis    INTEGER NOT NULL,
    PRIMARY KEY (hour, worker, requester, skill, hold, state, bucket)
) STRICT, WITHOUT ROWID;

CREATE TABLE messages (
    seq        INTEGER PRIMARY KEY,
    task_seq   INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    message_id TEXT NOT NULL,
    origin     TEXT,
    digest     TEXT NOT NULL,
    role       TEXT NOT NULL,
    correlation_id TEXT NOT NULL DEFAULT '',
    created_at INTEGER NOT NULL,
    body       TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX messages_by_task ON messages (task_seq, revision);
CREATE INDEX messages_correlated ON messages (task_seq, revision) WHERE correlation_id <> '';
-- One task per message. A NULL origin never collides.
CREATE UNIQUE INDEX messages_by_id ON messages (message_id, origin);

CREATE TABLE chunks (
    seq          INTEGER PRIMARY KEY,
    task_seq     INTEGER NOT NULL,
    revision     INTEGER NOT NULL,
    discarded_in INTEGER NOT NULL,
    artifact_id  TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    body         TEXT NOT NULL
) STRICT;
CREATE INDEX chunks_by_task ON chunks (task_seq, revision);

-- The search index: one document a task, whose docid is the task's seq. It keeps
-- no text. search_outgoing holds a document's tokens only while it is deleted.
CREATE TABLE search_outgoing (
    task_seq INTEGER PRIMARY KEY,
    tokens   TEXT NOT NULL
) STRICT;
CREATE VIRTUAL TABLE search USING fts4 (tokens, content=search_outgoing, order=DESC, matchinfo=fts3);
-- Merging a little with each batch spares the writer one long pause.
INSERT INTO search (search) VALUES ('automerge=8');

CREATE TABLE search_cursor (
    message_seq INTEGER NOT NULL,
    chunk_seq   INTEGER NOT NULL,
    version     INTEGER NOT NULL
) STRICT;
INSERT INTO search_cursor (message_seq, chunk_seq, version) VALUES (0, 0, 0);

CREATE TABLE steps (
    seq        INTEGER PRIMARY KEY,
    task_seq   INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    state      TEXT NOT NULL,
    attempt    INTEGER NOT NULL,
    actor      TEXT NOT NULL,
    detail     TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX steps_by_task ON steps (task_seq);

-- A cursor is never given twice: pruned_events remembers the last that is gone.
CREATE TABLE events (
    cursor      INTEGER PRIMARY KEY,
    id          TEXT NOT NULL,
    type        TEXT NOT NULL,
    occurred_at INTEGER NOT NULL,
    audience    TEXT NOT NULL,
    task_seq    INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    task_id     TEXT NOT NULL,
    context_id  TEXT NOT NULL,
    state       TEXT NOT NULL,
    requester   TEXT NOT NULL,
    worker      TEXT NOT NULL,
    handle      TEXT NOT NULL,
    approval_id TEXT NOT NULL,
    status      TEXT NOT NULL
) STRICT;
CREATE INDEX events_by_audience ON events (audience, cursor);
CREATE INDEX events_by_task ON events (task_seq, cursor);

-- The newest pruned event of each audience, and under '*' of all. One mark for
-- all would tell a quiet identity that it had missed events when it had not.
CREATE TABLE pruned_events (
    audience TEXT PRIMARY KEY,
    cursor   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;

-- A send by a key touches only the first two indexes, each at its end.
CREATE TABLE audit (
    seq         INTEGER PRIMARY KEY,
    at          INTEGER NOT NULL,
    action      TEXT NOT NULL,
    actor       TEXT NOT NULL,
    actor_id    TEXT NOT NULL,
    surface     TEXT NOT NULL,
    address     TEXT NOT NULL,
    identity    TEXT NOT NULL,
    target      TEXT NOT NULL,
    task_id     TEXT NOT NULL,
    approval_id TEXT NOT NULL,
    detail      TEXT NOT NULL,
    changes     TEXT NOT NULL
) STRICT;
CREATE INDEX audit_by_time ON audit (at);
CREATE INDEX audit_by_task ON audit (task_id, at) WHERE task_id <> '';
CREATE INDEX audit_by_action ON audit (action, at) WHERE action <> 'task.sent' AND action <> 'task.updated';
CREATE INDEX audit_by_person ON audit (actor, at) WHERE surface = 'browser';

CREATE TABLE receipts (
    hash       TEXT PRIMARY KEY,
    digest     TEXT NOT NULL,
    result     TEXT NOT NULL,
    task_seq   INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX receipts_by_task ON receipts (task_seq, created_at);

CREATE TABLE webhooks (
    id                         TEXT PRIMARY KEY,
    key_id                     TEXT NOT NULL,
    identity                   TEXT NOT NULL,
    url                        TEXT NOT NULL,
    event_types                TEXT NOT NULL,
    enabled                    INTEGER NOT NULL,
    disabled_reason            TEXT NOT NULL,
    created_at                 INTEGER NOT NULL,
    secret                     TEXT NOT NULL,
    previous_secret            TEXT NOT NULL,
    previous_secret_expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX webhooks_by_key ON webhooks (key_id);

-- Where a requester wants a task's updates posted. See models.PushConfig.
CREATE TABLE push_configs (
    destination TEXT PRIMARY KEY,
    task_id     TEXT NOT NULL,
    id          TEXT NOT NULL,
    key_id      TEXT NOT NULL,
    dialect     TEXT NOT NULL,
    url         TEXT NOT NULL,
    token       TEXT NOT NULL,
    scheme      TEXT NOT NULL,
    credentials TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX push_configs_by_task ON push_configs (task_id, id);

CREATE TABLE deliveries (
    seq             INTEGER PRIMARY KEY,
    id              TEXT NOT NULL UNIQUE,
    kind            TEXT NOT NULL,
    destination     TEXT NOT NULL,
    event_id        TEXT NOT NULL,
    event_type      TEXT NOT NULL,
    body            TEXT NOT NULL,
    status          TEXT NOT NULL,
    attempts        INTEGER NOT NULL,
    last_error      TEXT NOT NULL,
    created_at      INTEGER NOT NULL,
    last_attempt_at INTEGER NOT NULL,
    finished_at     INTEGER NOT NULL
) STRICT;
CREATE INDEX deliveries_by_destination ON deliveries (destination, seq);
CREATE INDEX deliveries_pending ON deliveries (destination, finished_at, seq) WHERE finished_at = 0;
CREATE INDEX deliveries_finished ON deliveries (finished_at) WHERE finished_at > 0;

-- The destinations that have deliveries to make. See models.Lane.
CREATE TABLE lanes (
    destination   TEXT PRIMARY KEY,
    kind          TEXT NOT NULL,
    due_at        INTEGER NOT NULL,
    lease_id      TEXT NOT NULL,
    failures      INTEGER NOT NULL,
    failing_since INTEGER NOT NULL
) STRICT;
CREATE INDEX lanes_by_time ON lanes (due_at);

CREATE TABLE drafts (
    id           TEXT PRIMARY KEY,
    account_id   TEXT NOT NULL,
    replaced_by  TEXT NOT NULL,
    task_id      TEXT NOT NULL,
    approval_id  TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    confirmed_at INTEGER NOT NULL,
    action       TEXT NOT NULL
) STRICT;

CREATE TABLE approvals (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    status      TEXT NOT NULL,
    reason      TEXT NOT NULL,
    hold        TEXT NOT NULL,
    write_kind  TEXT NOT NULL,
    sender      TEXT NOT NULL,
    target      TEXT NOT NULL,
    skill       TEXT NOT NULL,
    task_id     TEXT NOT NULL,
    next_id     TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    expires_at  INTEGER NOT NULL,
    decided_at  INTEGER NOT NULL,
    decided_by  TEXT NOT NULL,
    preview     TEXT NOT NULL,
    state       TEXT NOT NULL,
    lease_id    TEXT NOT NULL,
    signed_by   TEXT NOT NULL,
    signed_with TEXT NOT NULL,
    key_id      TEXT NOT NULL,
    account_id  TEXT NOT NULL,
    asked_by    TEXT NOT NULL,
    surface     TEXT NOT NULL,
    repeat_hash TEXT NOT NULL,
    digest      TEXT NOT NULL,
    action      TEXT NOT NULL
) STRICT;
CREATE INDEX approvals_by_status ON approvals (status, expires_at);
CREATE INDEX approvals_for_admins ON approvals (target, seq) WHERE status = 'pending' AND hold = 'admin';
CREATE INDEX approvals_by_task ON approvals (task_id);
CREATE INDEX approvals_by_repeat ON approvals (repeat_hash);

CREATE TABLE rules (
    id          TEXT PRIMARY KEY,
    hold        TEXT NOT NULL,
    write_kind  TEXT NOT NULL,
    sender      TEXT NOT NULL,
    target      TEXT NOT NULL,
    skill       TEXT NOT NULL,
    approval_id TEXT NOT NULL,
    account_id  TEXT NOT NULL,
    created_by  TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    expires_at  INTEGER NOT NULL,
    revoked_at  INTEGER NOT NULL,
    uses        INTEGER NOT NULL
) STRICT;
CREATE INDEX rules_by_sender ON rules (sender, target);
