-- +goose Up
-- The inbox pages, counts and groups what is pending from this index alone, without reading past each row's action.
CREATE INDEX approvals_inbox ON approvals (status, seq, sender, target, write_kind, tool, hold, first_approver_id, created_at) WHERE status = 'pending';
