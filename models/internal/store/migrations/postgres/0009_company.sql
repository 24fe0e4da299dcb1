-- +goose Up
-- Signing in.
SELECT 1;




-- Keys that a person grants.
SELECT 2;




-- Erasing and retiring.
ALTER TABLE tasks ADD COLUMN erased_at BIGINT NOT NULL DEFAULT 0;
ALTER TABLE identities ADD COLUMN retired_at BIGINT NOT NULL DEFAULT 0;




-- Traces.
SELECT 4;
