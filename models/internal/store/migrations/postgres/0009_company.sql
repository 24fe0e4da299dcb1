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
ALTER TABLE keys ADD COLUMN granted_by TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE keys ADD COLUMN client_id TEXT COLLATE "C" NOT NULL DEFAULT '';
CREATE INDEX keys_by_granter ON keys (granted_by);
ALTER TABLE approvals ADD COLUMN granted_by TEXT COLLATE "C" NOT NULL DEFAULT '';

-- See models.OAuthClient.
CREATE TABLE oauth_clients (
    id            TEXT COLLATE "C" PRIMARY KEY,
    name          TEXT COLLATE "C" NOT NULL,
    redirect_uris TEXT COLLATE "C" NOT NULL,
    secret_hash   TEXT COLLATE "C" NOT NULL,
    network       TEXT COLLATE "C" NOT NULL,
    created_at    BIGINT NOT NULL,
    expires_at    BIGINT NOT NULL
);
CREATE INDEX oauth_clients_by_expiry ON oauth_clients (expires_at, network, created_at);

-- See models.Grant.
CREATE TABLE grants (
    hash           TEXT COLLATE "C" PRIMARY KEY,
    client_id      TEXT COLLATE "C" NOT NULL,
    status         TEXT COLLATE "C" NOT NULL,
    user_code_hash TEXT COLLATE "C" NOT NULL,
    network        TEXT COLLATE "C" NOT NULL,
    request        TEXT COLLATE "C" NOT NULL,
    consent        TEXT COLLATE "C" NOT NULL,
    key_id         TEXT COLLATE "C" NOT NULL,
    created_at     BIGINT NOT NULL,
    polled_at      BIGINT NOT NULL,
    expires_at     BIGINT NOT NULL
);
CREATE INDEX grants_by_user_code ON grants (user_code_hash);

-- See models.Refresh.
CREATE TABLE refresh_tokens (
    family_hash   TEXT COLLATE "C" PRIMARY KEY,
    key_id        TEXT COLLATE "C" NOT NULL,
    client_id     TEXT COLLATE "C" NOT NULL,
    hash          TEXT COLLATE "C" NOT NULL,
    previous_hash TEXT COLLATE "C" NOT NULL,
    salt          TEXT COLLATE "C" NOT NULL,
    rotated_at    BIGINT NOT NULL
);




-- Erasing and retiring.
ALTER TABLE tasks ADD COLUMN erased_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN retired_at BIGINT NOT NULL DEFAULT 0;




-- Traces.
ALTER TABLE tasks ADD COLUMN traceparent TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN tracestate TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN own_span TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE tasks ADD COLUMN stage_revision BIGINT NOT NULL DEFAULT 0;
ALTER TABLE tasks ADD COLUMN stage_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE approvals ADD COLUMN traceparent TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN tracestate TEXT COLLATE "C" NOT NULL DEFAULT '';
ALTER TABLE approvals ADD COLUMN own_span TEXT COLLATE "C" NOT NULL DEFAULT '';
