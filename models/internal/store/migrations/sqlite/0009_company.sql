-- +goose Up
-- Signing in.
ALTER TABLE accounts ADD COLUMN issuer TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN subject TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN role_group TEXT NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN group_lost_at INTEGER NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX accounts_by_subject ON accounts (issuer, subject) WHERE subject <> '';

ALTER TABLE sessions ADD COLUMN account_id TEXT NOT NULL DEFAULT '';
CREATE INDEX sessions_by_account ON sessions (account_id);

CREATE TABLE passkeys (
    id              TEXT PRIMARY KEY,
    account_id      TEXT NOT NULL,
    credential_hash TEXT NOT NULL UNIQUE,
    name            TEXT NOT NULL,
    credential      TEXT NOT NULL,
    created_at      INTEGER NOT NULL,
    last_used_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX passkeys_by_account ON passkeys (account_id);

CREATE TABLE challenges (
    hash       TEXT PRIMARY KEY,
    owner      TEXT NOT NULL,
    data       BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX challenges_by_owner ON challenges (owner, expires_at);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);




-- Keys that a person grants.
ALTER TABLE keys ADD COLUMN granted_by TEXT NOT NULL DEFAULT '';
ALTER TABLE keys ADD COLUMN client_id TEXT NOT NULL DEFAULT '';
CREATE INDEX keys_by_granter ON keys (granted_by);
ALTER TABLE approvals ADD COLUMN granted_by TEXT NOT NULL DEFAULT '';

-- See models.OAuthClient.
CREATE TABLE oauth_clients (
    id            TEXT PRIMARY KEY,
    name          TEXT NOT NULL,
    redirect_uris TEXT NOT NULL,
    secret_hash   TEXT NOT NULL,
    network       TEXT NOT NULL,
    created_at    INTEGER NOT NULL,
    expires_at    INTEGER NOT NULL
) STRICT;
CREATE INDEX oauth_clients_by_expiry ON oauth_clients (expires_at, network, created_at);

-- See models.Grant.
CREATE TABLE grants (
    hash           TEXT PRIMARY KEY,
    client_id      TEXT NOT NULL,
    status         TEXT NOT NULL,
    user_code_hash TEXT NOT NULL,
    network        TEXT NOT NULL,
    request        TEXT NOT NULL,
    consent        TEXT NOT NULL,
    key_id         TEXT NOT NULL,
    created_at     INTEGER NOT NULL,
    polled_at      INTEGER NOT NULL,
    expires_at     INTEGER NOT NULL
) STRICT;
CREATE INDEX grants_by_user_code ON grants (user_code_hash);

-- See models.Refresh.
CREATE TABLE refresh_tokens (
    family_hash   TEXT PRIMARY KEY,
    key_id        TEXT NOT NULL,
    client_id     TEXT NOT NULL,
    hash          TEXT NOT NULL,
    previous_hash TEXT NOT NULL,
    salt          TEXT NOT NULL,
    rotated_at    INTEGER NOT NULL
) STRICT;




-- Erasing and retiring.
ALTER TABLE tasks ADD COLUMN erased_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN retired_at INTEGER NOT NULL DEFAULT 0;




-- Traces.
ALTER TABLE tasks ADD COLUMN traceparent TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN tracestate TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN own_span TEXT NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN stage_revision INTEGER NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN stage_at INTEGER NOT NULL DEFAULT 0;
ALTER TABLE approvals ADD COLUMN traceparent TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN tracestate TEXT NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN own_span TEXT NOT NULL DEFAULT '';
