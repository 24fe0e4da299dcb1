-- +goose Up
-- Signing in.
SELECT 1;




-- Keys that a person grants.
SELECT 2;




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
