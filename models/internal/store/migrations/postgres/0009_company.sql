-- +goose Up
-- Signing in.
ALTER TABLE accounts ADD COLUMN issuer TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN subject TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN role_group TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE accounts ADD COLUMN group_lost_at BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX accounts_by_subject ON accounts (issuer, subject) WHERE subject <> '';

ALTER TABLE sessions ADD COLUMN account_id TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX sessions_by_account ON sessions (account_id);

CREATE TABLE passkeys (
    id              TEXT COLLATE "C" PRIMARY KEY,
    account_id      TEXT COLLATE "C" NOT NULL,
    credential_hash TEXT COLLATE "C" NOT NULL UNIQUE,
    name            TEXT COLLATE "C" NOT NULL,
    credential      TEXT COLLATE "C" NOT NULL,
    created_at      BIGINT NOT NULL,
    last_used_at    BIGINT NOT NULL
);
CREATE INDEX passkeys_by_account ON passkeys (account_id);

CREATE TABLE challenges (
    hash       TEXT COLLATE "C" PRIMARY KEY,
    owner      TEXT COLLATE "C" NOT NULL,
    data       BYTEA NOT NULL,
    expires_at BIGINT NOT NULL
);
CREATE INDEX challenges_by_owner ON challenges (owner, expires_at);
CREATE INDEX challenges_by_expiry ON challenges (expires_at);




-- Keys that a person grants.
SELECT 2;




-- Erasing and retiring.
SELECT 3;




-- Traces.
SELECT 4;
