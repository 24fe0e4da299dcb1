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
SELECT 2;




-- Erasing and retiring.
SELECT 3;




-- Traces.
SELECT 4;
