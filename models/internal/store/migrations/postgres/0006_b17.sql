-- +goose Up
-- Empty leaves it to the hub's flag.
ALTER TABLE keys ADD COLUMN unknown_fields TEXT COLLATE "C" NOT NULL DEFAULT '';
