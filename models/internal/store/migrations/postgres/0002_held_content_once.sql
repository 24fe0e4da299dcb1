-- +goose Up
-- While a new task is held, the content of its first message is in its approval's action alone.
UPDATE messages SET body = '' WHERE revision = 1 AND task_seq IN (
    SELECT seq FROM tasks WHERE id IN (SELECT task_id FROM approvals WHERE status = 'pending' AND write_kind = 'send')
);
