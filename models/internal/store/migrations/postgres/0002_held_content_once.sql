-- +goose Up
-- From this schema on, the first message of a held task may have an empty body: its content is in
-- its approval's action. No row changes. The number keeps out a Parley that could not read such a row.
SELECT 1;
