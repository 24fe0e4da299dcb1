-- {"Now":"2026-01-01T14:01:00Z","AliceKey":"parley_1m2ngwhd8f03434mh7pt8njn1a26cthfeejjt2xyh7saryhrn830","BobKey":"parley_ja4nvgz5medtmyfcsgkrjyrtxb8v4jy0kd6v50vnss8sbmdkpcgg","Ticket":"ticket_kat7h7e81vsjdpza45bzspeydvw8dr3hnawecstry7cv7kb60tb0","CardKey":"7frG-A1ELJcvJ3TOg8hOXAM7QLI-sZnhjQA4IotjZMA","OAuthClient":"client_06dqkpyt21p84kces20hpwytb109axdn","AccessToken":"access_wdg29kq3nrn2zdcfsddrwfm345jqvxa2451yg1dvb27b6ebmewqg","RefreshToken":"refresh_ebpnmbsfk17e0fkfev95cjrbajeczemw29vfwecw8tvxb6ace5x0.r_fmg804xzy7qyvmc3csssxgnx235d2ahwxqvwznzks17p8gwhmfw0","Done":"tsk_06dqkpxk011j8pjrkk6mk6eh2yqeadsq","Leased":"tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes","Lease":"lse_06dqkpxk01jx2ra162mw0wrafepan3sq","Waiting":"tsk_06dqkpxk00r35kew0wd6253ajn09qpy1","Held":"tsk_06dqkpxk02z670vsbaz8668bkp6hqxe9","Draft":"drf_06dqkpxk03q1j42p201n0z256mr1f0sy","Webhook":"whk_06dqkpxk03q021ajpdtfbws3ckhc82md","WebhookSecret":"whsec_rHKWjuhIL/6GmiCUWFJ7EFrSVCgr2HA83PnWtOEi1qY=","Action":"apr_06dqkpxk00dfx6a17wa9t8p158j5js2t","Abandoned":"tsk_06dqkq4xc0gf76ankbw5374jfjf1vvgk","Notices":"ntfy.example.com","Passkey":"Laptop","Visit":"state","Schedule":"sch_06dqkpyt22ndh9jydvxbbcaejw8x30bn","Plan":"tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj","Step":"tsk_06dqkq4xc3q5pr9n5yes54c6stzdn3cm","TaskToken":"parleytask_4mrt9hb7drgstpa726z4s8xgpv6tpphakzw6rb36dzae3eh23gb0"}
CREATE TABLE schema_versions (
		id INTEGER PRIMARY KEY AUTOINCREMENT,
		version_id INTEGER NOT NULL,
		is_applied INTEGER NOT NULL,
		tstamp TIMESTAMP DEFAULT (datetime('now'))
	);
CREATE TABLE registry (
    version INTEGER NOT NULL
) STRICT;
CREATE TABLE identities (
    id                    TEXT PRIMARY KEY,
    handle                TEXT NOT NULL UNIQUE,
    name                  TEXT NOT NULL,
    description           TEXT NOT NULL,
    skills                TEXT NOT NULL,
    default_input_modes   TEXT NOT NULL,
    default_output_modes  TEXT NOT NULL,
    a2a_enabled           INTEGER NOT NULL,
    publicly_discoverable INTEGER NOT NULL,
    admission_mode        TEXT NOT NULL,
    whitelist             TEXT NOT NULL,
    signing_keys          TEXT NOT NULL,
    inbound_approval      INTEGER NOT NULL,
    paused                INTEGER NOT NULL,
    streaming             INTEGER NOT NULL,
    push_notifications    INTEGER NOT NULL,
    mail_enabled          INTEGER NOT NULL,
    mail_senders          TEXT NOT NULL,
    mail_allow_unverified INTEGER NOT NULL,
    demo                  INTEGER NOT NULL,
    revision              INTEGER NOT NULL,
    created_at            INTEGER NOT NULL,
    changed_at            INTEGER NOT NULL
, admin_whitelist_only INTEGER NOT NULL DEFAULT 0, admin_whitelist TEXT NOT NULL DEFAULT '[]', admin_input_modes TEXT NOT NULL DEFAULT '[]', approvers_count INTEGER NOT NULL DEFAULT 1, approvers_not_the_sender INTEGER NOT NULL DEFAULT 0, worked_by_people INTEGER NOT NULL DEFAULT 0, mailbox_order TEXT NOT NULL DEFAULT 'oldest', budget_tasks_per_hour INTEGER NOT NULL DEFAULT 0, budget_cost_per_day TEXT NOT NULL DEFAULT '', budget_tasks_per_tree INTEGER NOT NULL DEFAULT 0, budget_cost_per_tree TEXT NOT NULL DEFAULT '', retired_at INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE keys (
    id           TEXT PRIMARY KEY,
    name         TEXT NOT NULL,
    hash         TEXT NOT NULL UNIQUE,
    hint         TEXT NOT NULL,
    identities   TEXT NOT NULL,
    permissions  TEXT NOT NULL,
    supervised   INTEGER NOT NULL,
    created_at   INTEGER NOT NULL,
    expires_at   INTEGER NOT NULL,
    revoked_at   INTEGER NOT NULL,
    last_used_at INTEGER NOT NULL
, unknown_fields TEXT NOT NULL DEFAULT '', granted_by TEXT NOT NULL DEFAULT '', client_id TEXT NOT NULL DEFAULT '') STRICT;
CREATE TABLE card_keys (
    id              TEXT PRIMARY KEY,
    public          BLOB NOT NULL,
    seed            BLOB,
    created_at      INTEGER NOT NULL,
    published_until INTEGER NOT NULL
) STRICT;
CREATE UNIQUE INDEX card_keys_one_signs ON card_keys (published_until) WHERE published_until = 0;
CREATE TABLE accounts (
    id            TEXT PRIMARY KEY,
    email         TEXT NOT NULL UNIQUE,
    password_hash TEXT NOT NULL,
    role          TEXT NOT NULL,
    identities    TEXT NOT NULL,
    created_at    INTEGER NOT NULL,
    disabled_at   INTEGER NOT NULL,
    session_epoch INTEGER NOT NULL
, issuer TEXT NOT NULL DEFAULT '', subject TEXT NOT NULL DEFAULT '', role_group TEXT NOT NULL DEFAULT '', group_lost_at INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE TABLE sessions (
    hash       TEXT PRIMARY KEY,
    data       BLOB NOT NULL,
    expires_at INTEGER NOT NULL
, account_id TEXT NOT NULL DEFAULT '') STRICT;
CREATE TABLE tokens (
    hash       TEXT PRIMARY KEY,
    purpose    TEXT NOT NULL,
    subject    TEXT NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
CREATE INDEX tokens_by_expiry ON tokens (expires_at);
CREATE TABLE tasks (
    seq              INTEGER PRIMARY KEY AUTOINCREMENT,
    id               TEXT NOT NULL UNIQUE,
    context_id       TEXT NOT NULL,
    requester        TEXT NOT NULL,
    worker           TEXT NOT NULL,
    skill            TEXT NOT NULL,
    preview          TEXT NOT NULL,
    parent_id        TEXT NOT NULL,
    depth            INTEGER NOT NULL,
    created_at       INTEGER NOT NULL,
    revision         INTEGER NOT NULL,
    state            TEXT NOT NULL,
    status_at        INTEGER NOT NULL,
    status_revision  INTEGER NOT NULL,
    chunk_revision   INTEGER NOT NULL,
    size             INTEGER NOT NULL,
    lease_id         TEXT NOT NULL,
    lease_expires_at INTEGER NOT NULL,
    lease_seconds    INTEGER NOT NULL,
    lease_revision   INTEGER NOT NULL,
    attempt          INTEGER NOT NULL,
    unseen_revision  INTEGER NOT NULL,
    not_before       INTEGER NOT NULL DEFAULT 0,
    postponements    INTEGER NOT NULL DEFAULT 0,
    hold             TEXT NOT NULL,
    approval_id      TEXT NOT NULL,
    held_write       TEXT NOT NULL,
    sensitive        INTEGER NOT NULL,
    pushed           INTEGER NOT NULL,
    signed_by        TEXT NOT NULL,
    signed_with      TEXT NOT NULL,
    mail_trust       TEXT NOT NULL DEFAULT '',
    lease_paused     INTEGER NOT NULL,
    by_hand          INTEGER NOT NULL
, activity_size INTEGER NOT NULL DEFAULT 0, input_tokens INTEGER NOT NULL DEFAULT 0, output_tokens INTEGER NOT NULL DEFAULT 0, cost TEXT NOT NULL DEFAULT '', held_size INTEGER NOT NULL DEFAULT 0, lease_key_id TEXT NOT NULL DEFAULT '', lease_left INTEGER NOT NULL DEFAULT 0, priority INTEGER NOT NULL DEFAULT 0, deadline INTEGER NOT NULL DEFAULT 0, delay TEXT NOT NULL DEFAULT '', delay_note TEXT NOT NULL DEFAULT '', retries INTEGER NOT NULL DEFAULT 0, token_hash TEXT NOT NULL DEFAULT '', by_token INTEGER NOT NULL DEFAULT 0, awaits_children INTEGER NOT NULL DEFAULT 0, asks_for TEXT NOT NULL DEFAULT '', below_tasks INTEGER NOT NULL DEFAULT 0, below_cost TEXT NOT NULL DEFAULT '', erased_at INTEGER NOT NULL DEFAULT 0, traceparent TEXT NOT NULL DEFAULT '', tracestate TEXT NOT NULL DEFAULT '', own_span TEXT NOT NULL DEFAULT '', stage_revision INTEGER NOT NULL DEFAULT 0, stage_at INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX tasks_by_worker ON tasks (worker, state, status_at);
CREATE INDEX tasks_by_requester ON tasks (requester, state, status_at);
CREATE INDEX tasks_by_state ON tasks (state, status_at);
CREATE INDEX tasks_by_parent ON tasks (parent_id, seq) WHERE parent_id <> '';
CREATE INDEX tasks_postponed ON tasks (not_before) WHERE not_before <> 0;
CREATE INDEX tasks_leased ON tasks (lease_id) WHERE lease_id <> '';
CREATE TABLE tallies (
    worker    TEXT NOT NULL,
    state     TEXT NOT NULL,
    requester TEXT NOT NULL,
    skill     TEXT NOT NULL,
    hold      TEXT NOT NULL,
    tasks     INTEGER NOT NULL,
    PRIMARY KEY (worker, state, requester, skill, hold)
) STRICT, WITHOUT ROWID;
CREATE TABLE outcomes (
    hour      INTEGER NOT NULL,
    worker    TEXT NOT NULL,
    requester TEXT NOT NULL,
    skill     TEXT NOT NULL,
    hold      TEXT NOT NULL,
    state     TEXT NOT NULL,
    bucket    INTEGER NOT NULL,
    tasks     INTEGER NOT NULL,
    millis    INTEGER NOT NULL,
    PRIMARY KEY (hour, worker, requester, skill, hold, state, bucket)
) STRICT, WITHOUT ROWID;
CREATE TABLE messages (
    seq        INTEGER PRIMARY KEY,
    task_seq   INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    message_id TEXT NOT NULL,
    origin     TEXT,
    digest     TEXT NOT NULL,
    role       TEXT NOT NULL,
    correlation_id TEXT NOT NULL DEFAULT '',
    created_at INTEGER NOT NULL,
    body       TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX messages_by_task ON messages (task_seq, revision);
CREATE INDEX messages_correlated ON messages (task_seq, revision) WHERE correlation_id <> '';
CREATE UNIQUE INDEX messages_by_id ON messages (message_id, origin);
CREATE TABLE chunks (
    seq          INTEGER PRIMARY KEY,
    task_seq     INTEGER NOT NULL,
    revision     INTEGER NOT NULL,
    discarded_in INTEGER NOT NULL,
    artifact_id  TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    body         TEXT NOT NULL
, overhead INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX chunks_by_task ON chunks (task_seq, revision);
CREATE TABLE search_outgoing (
    task_seq INTEGER PRIMARY KEY,
    tokens   TEXT NOT NULL
) STRICT;
CREATE VIRTUAL TABLE search USING fts4 (tokens, content=search_outgoing, order=DESC, matchinfo=fts3);
CREATE TABLE search_cursor (
    message_seq INTEGER NOT NULL,
    chunk_seq   INTEGER NOT NULL,
    version     INTEGER NOT NULL
) STRICT;
CREATE TABLE steps (
    seq        INTEGER PRIMARY KEY,
    task_seq   INTEGER NOT NULL,
    revision   INTEGER NOT NULL,
    kind       TEXT NOT NULL,
    state      TEXT NOT NULL,
    attempt    INTEGER NOT NULL,
    actor      TEXT NOT NULL,
    detail     TEXT NOT NULL,
    created_at INTEGER NOT NULL
) STRICT;
CREATE INDEX steps_by_task ON steps (task_seq);
CREATE TABLE events (
    cursor      INTEGER PRIMARY KEY,
    id          TEXT NOT NULL,
    type        TEXT NOT NULL,
    occurred_at INTEGER NOT NULL,
    audience    TEXT NOT NULL,
    task_seq    INTEGER NOT NULL,
    revision    INTEGER NOT NULL,
    task_id     TEXT NOT NULL,
    context_id  TEXT NOT NULL,
    state       TEXT NOT NULL,
    requester   TEXT NOT NULL,
    worker      TEXT NOT NULL,
    handle      TEXT NOT NULL,
    approval_id TEXT NOT NULL,
    status      TEXT NOT NULL
) STRICT;
CREATE INDEX events_by_audience ON events (audience, cursor);
CREATE INDEX events_by_task ON events (task_seq, cursor);
CREATE TABLE pruned_events (
    audience TEXT PRIMARY KEY,
    cursor   INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE TABLE audit (
    seq         INTEGER PRIMARY KEY,
    at          INTEGER NOT NULL,
    action      TEXT NOT NULL,
    actor       TEXT NOT NULL,
    actor_id    TEXT NOT NULL,
    surface     TEXT NOT NULL,
    address     TEXT NOT NULL,
    identity    TEXT NOT NULL,
    target      TEXT NOT NULL,
    task_id     TEXT NOT NULL,
    approval_id TEXT NOT NULL,
    detail      TEXT NOT NULL,
    changes     TEXT NOT NULL
) STRICT;
CREATE INDEX audit_by_time ON audit (at);
CREATE INDEX audit_by_task ON audit (task_id, at) WHERE task_id <> '';
CREATE INDEX audit_by_action ON audit (action, at) WHERE action <> 'task.sent' AND action <> 'task.updated';
CREATE INDEX audit_by_person ON audit (actor, at) WHERE surface = 'browser';
CREATE TABLE receipts (
    hash       TEXT PRIMARY KEY,
    digest     TEXT NOT NULL,
    result     TEXT NOT NULL,
    task_seq   INTEGER NOT NULL,
    created_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX receipts_by_task ON receipts (task_seq, created_at);
CREATE TABLE webhooks (
    id                         TEXT PRIMARY KEY,
    key_id                     TEXT NOT NULL,
    identity                   TEXT NOT NULL,
    url                        TEXT NOT NULL,
    event_types                TEXT NOT NULL,
    enabled                    INTEGER NOT NULL,
    disabled_reason            TEXT NOT NULL,
    created_at                 INTEGER NOT NULL,
    secret                     TEXT NOT NULL,
    previous_secret            TEXT NOT NULL,
    previous_secret_expires_at INTEGER NOT NULL
, format TEXT NOT NULL DEFAULT 'standard') STRICT;
CREATE INDEX webhooks_by_key ON webhooks (key_id);
CREATE TABLE push_configs (
    destination TEXT PRIMARY KEY,
    task_id     TEXT NOT NULL,
    id          TEXT NOT NULL,
    key_id      TEXT NOT NULL,
    dialect     TEXT NOT NULL,
    url         TEXT NOT NULL,
    token       TEXT NOT NULL,
    scheme      TEXT NOT NULL,
    credentials TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX push_configs_by_task ON push_configs (task_id, id);
CREATE TABLE deliveries (
    seq             INTEGER PRIMARY KEY,
    id              TEXT NOT NULL UNIQUE,
    kind            TEXT NOT NULL,
    destination     TEXT NOT NULL,
    event_id        TEXT NOT NULL,
    event_type      TEXT NOT NULL,
    body            TEXT NOT NULL,
    status          TEXT NOT NULL,
    attempts        INTEGER NOT NULL,
    last_error      TEXT NOT NULL,
    created_at      INTEGER NOT NULL,
    last_attempt_at INTEGER NOT NULL,
    finished_at     INTEGER NOT NULL
, sent_again INTEGER NOT NULL DEFAULT 0, posted INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX deliveries_by_destination ON deliveries (destination, seq);
CREATE INDEX deliveries_pending ON deliveries (destination, finished_at, seq) WHERE finished_at = 0;
CREATE INDEX deliveries_finished ON deliveries (finished_at) WHERE finished_at > 0;
CREATE TABLE lanes (
    destination   TEXT PRIMARY KEY,
    kind          TEXT NOT NULL,
    due_at        INTEGER NOT NULL,
    lease_id      TEXT NOT NULL,
    failures      INTEGER NOT NULL,
    failing_since INTEGER NOT NULL
, owner TEXT NOT NULL DEFAULT '') STRICT;
CREATE INDEX lanes_by_time ON lanes (due_at);
CREATE TABLE drafts (
    id           TEXT PRIMARY KEY,
    account_id   TEXT NOT NULL,
    replaced_by  TEXT NOT NULL,
    task_id      TEXT NOT NULL,
    approval_id  TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    confirmed_at INTEGER NOT NULL,
    action       TEXT NOT NULL
) STRICT;
CREATE TABLE approvals (
    seq         INTEGER PRIMARY KEY,
    id          TEXT NOT NULL UNIQUE,
    status      TEXT NOT NULL,
    reason      TEXT NOT NULL,
    hold        TEXT NOT NULL,
    write_kind  TEXT NOT NULL,
    sender      TEXT NOT NULL,
    target      TEXT NOT NULL,
    skill       TEXT NOT NULL,
    task_id     TEXT NOT NULL,
    next_id     TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    expires_at  INTEGER NOT NULL,
    decided_at  INTEGER NOT NULL,
    decided_by  TEXT NOT NULL,
    preview     TEXT NOT NULL,
    state       TEXT NOT NULL,
    lease_id    TEXT NOT NULL,
    signed_by   TEXT NOT NULL,
    signed_with TEXT NOT NULL,
    key_id      TEXT NOT NULL,
    account_id  TEXT NOT NULL,
    asked_by    TEXT NOT NULL,
    surface     TEXT NOT NULL,
    repeat_hash TEXT NOT NULL,
    digest      TEXT NOT NULL,
    action      TEXT NOT NULL
, size INTEGER NOT NULL DEFAULT 0, tool TEXT NOT NULL DEFAULT '', rule_id TEXT NOT NULL DEFAULT '', asking_rule_id TEXT NOT NULL DEFAULT '', edits INTEGER NOT NULL DEFAULT 0, edited_at INTEGER NOT NULL DEFAULT 0, edited_by TEXT NOT NULL DEFAULT '', first_approver_id TEXT NOT NULL DEFAULT '', first_approver TEXT NOT NULL DEFAULT '', granted_by TEXT NOT NULL DEFAULT '', traceparent TEXT NOT NULL DEFAULT '', tracestate TEXT NOT NULL DEFAULT '', own_span TEXT NOT NULL DEFAULT '') STRICT;
CREATE INDEX approvals_by_status ON approvals (status, expires_at);
CREATE INDEX approvals_for_admins ON approvals (target, seq) WHERE status = 'pending' AND hold = 'admin';
CREATE INDEX approvals_by_task ON approvals (task_id);
CREATE INDEX approvals_by_repeat ON approvals (repeat_hash);
CREATE TABLE rules (
    id          TEXT PRIMARY KEY,
    hold        TEXT NOT NULL,
    write_kind  TEXT NOT NULL,
    sender      TEXT NOT NULL,
    target      TEXT NOT NULL,
    skill       TEXT NOT NULL,
    approval_id TEXT NOT NULL,
    account_id  TEXT NOT NULL,
    created_by  TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    expires_at  INTEGER NOT NULL,
    revoked_at  INTEGER NOT NULL,
    uses        INTEGER NOT NULL
, effect TEXT NOT NULL DEFAULT 'allow', tool TEXT NOT NULL DEFAULT '', conditions TEXT NOT NULL DEFAULT '{}', by_admin INTEGER NOT NULL DEFAULT 0, from_file INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX rules_by_sender ON rules (sender, target);
CREATE TABLE activity (
    seq        INTEGER PRIMARY KEY,
    task_seq   INTEGER NOT NULL,
    id         TEXT NOT NULL,
    kind       TEXT NOT NULL,
    title      TEXT NOT NULL,
    status     TEXT NOT NULL,
    created_at INTEGER NOT NULL,
    size       INTEGER NOT NULL,
    details    TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX activity_by_id ON activity (task_seq, id);
CREATE INDEX activity_by_task ON activity (task_seq, seq);
CREATE TABLE hourly_usage (
    hour          INTEGER NOT NULL,
    worker        TEXT NOT NULL,
    input_tokens  INTEGER NOT NULL,
    output_tokens INTEGER NOT NULL,
    cost          TEXT NOT NULL,
    PRIMARY KEY (worker, hour)
) STRICT, WITHOUT ROWID;
CREATE INDEX actions_by_sender ON approvals (sender, created_at) WHERE write_kind = 'action';
CREATE INDEX actions_pending ON approvals (sender) WHERE write_kind = 'action' AND status = 'pending';
CREATE INDEX actions_without_task ON approvals (task_id, decided_at) WHERE write_kind = 'action' AND task_id = '';
CREATE INDEX tasks_by_context ON tasks (context_id, seq);
CREATE INDEX tasks_questions ON tasks (state, status_at)
WHERE state IN ('TASK_STATE_INPUT_REQUIRED', 'TASK_STATE_AUTH_REQUIRED') AND hold = '' AND held_write NOT IN ('update', 'action', 'follow-up')
    AND requester <> '(anonymous)' AND substr(requester, 1, 5) <> 'mail:';
CREATE TABLE sightings (
    handle  TEXT NOT NULL,
    seen_at INTEGER NOT NULL,
    key_id  TEXT NOT NULL,
    PRIMARY KEY (handle, key_id)
) STRICT;
CREATE INDEX approvals_by_decision ON approvals (decided_at, seq) WHERE status <> 'pending';
CREATE INDEX approvals_pending_by_task ON approvals (task_id, write_kind, lease_id, seq) WHERE status = 'pending';
CREATE INDEX approvals_pending_by_target ON approvals (target, sender) WHERE status = 'pending';
CREATE INDEX approvals_pending_by_key ON approvals (key_id, seq) WHERE status = 'pending';
CREATE TABLE registry_changes (
    version INTEGER PRIMARY KEY,
    kind    TEXT NOT NULL,
    name    TEXT NOT NULL
) STRICT;
CREATE TABLE cleanups (
    kind    TEXT NOT NULL,
    subject TEXT NOT NULL,
    due_at  INTEGER NOT NULL,
    PRIMARY KEY (kind, subject)
) STRICT, WITHOUT ROWID;
CREATE INDEX lanes_by_owner ON lanes (owner, due_at);
CREATE INDEX lanes_leased ON lanes (owner, due_at) WHERE lease_id <> '';
CREATE INDEX deliveries_unsent_mail ON deliveries (seq) WHERE kind = 'mail' AND status <> 'delivered' AND attempts > 0 AND NOT sent_again;
CREATE INDEX approvals_by_sender ON approvals (sender, seq);
CREATE INDEX approvals_inbox ON approvals (status, seq, sender, target, write_kind, tool, hold, first_approver_id, created_at) WHERE status = 'pending';
CREATE TABLE notice_settings (
    account_id TEXT PRIMARY KEY,
    channel    TEXT NOT NULL,
    url        TEXT NOT NULL,
    content    INTEGER NOT NULL,
    chosen_at  INTEGER NOT NULL,
    sent_at    INTEGER NOT NULL,
    failed_at  INTEGER NOT NULL,
    last_error TEXT NOT NULL
) STRICT;
CREATE INDEX tasks_mailbox ON tasks (worker, priority DESC, seq) WHERE state = 'TASK_STATE_SUBMITTED' AND hold = '' AND not_before = 0;
CREATE INDEX tasks_mailbox_turns ON tasks (worker, requester, priority DESC, seq) WHERE state = 'TASK_STATE_SUBMITTED' AND hold = '' AND not_before = 0;
CREATE INDEX tasks_not_yet_due ON tasks (worker) WHERE delay = 'requested';
CREATE INDEX tasks_by_token ON tasks (token_hash) WHERE token_hash <> '';
CREATE INDEX tasks_by_deadline ON tasks (deadline, seq DESC)
WHERE deadline <> 0 AND state NOT IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED');
CREATE INDEX tasks_open_children ON tasks (parent_id, seq)
WHERE parent_id <> '' AND state NOT IN ('TASK_STATE_COMPLETED', 'TASK_STATE_FAILED', 'TASK_STATE_CANCELED', 'TASK_STATE_REJECTED');
CREATE TABLE mailbox_turns (
    worker    TEXT PRIMARY KEY,
    requester TEXT NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX approvals_of_budgets ON approvals (sender, expires_at) WHERE write_kind = 'budget';
CREATE TABLE schedules (
    id           TEXT PRIMARY KEY,
    sender       TEXT NOT NULL,
    recipient    TEXT NOT NULL,
    cron         TEXT NOT NULL,
    time_zone    TEXT NOT NULL,
    skill        TEXT NOT NULL,
    overlap      TEXT NOT NULL,
    preview      TEXT NOT NULL,
    paused       INTEGER NOT NULL,
    next_at      INTEGER NOT NULL,
    last_task_id TEXT NOT NULL,
    last_refusal TEXT NOT NULL,
    from_file    INTEGER NOT NULL,
    file_digest  TEXT NOT NULL,
    created_at   INTEGER NOT NULL,
    created_by   TEXT NOT NULL,
    key_id       TEXT NOT NULL,
    account_id   TEXT NOT NULL,
    parts        TEXT NOT NULL
) STRICT;
CREATE INDEX schedules_by_sender ON schedules (sender, file_digest);
CREATE INDEX schedules_due ON schedules (next_at) WHERE next_at <> 0;
CREATE TABLE schedule_runs (
    schedule_id TEXT NOT NULL,
    due_at      INTEGER NOT NULL,
    ran_at      INTEGER NOT NULL,
    outcome     TEXT NOT NULL,
    reason      TEXT NOT NULL,
    task_id     TEXT NOT NULL,
    PRIMARY KEY (schedule_id, due_at)
) STRICT;
CREATE TABLE bulks (
    id          TEXT PRIMARY KEY,
    account_id  TEXT NOT NULL,
    kind        TEXT NOT NULL,
    task_filter TEXT NOT NULL,
    total       INTEGER NOT NULL,
    handled     INTEGER NOT NULL,
    done        INTEGER NOT NULL,
    held        INTEGER NOT NULL,
    left_out    TEXT NOT NULL,
    refused     TEXT NOT NULL,
    created_at  INTEGER NOT NULL,
    finished_at INTEGER NOT NULL
) STRICT;
CREATE INDEX bulks_by_account ON bulks (account_id, created_at);
CREATE TABLE bulk_tasks (
    bulk_id   TEXT PRIMARY KEY,
    task_seqs TEXT NOT NULL
) STRICT;
CREATE UNIQUE INDEX accounts_by_subject ON accounts (issuer, subject) WHERE subject <> '';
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
CREATE INDEX keys_by_granter ON keys (granted_by);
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
CREATE TABLE refresh_tokens (
    family_hash   TEXT PRIMARY KEY,
    key_id        TEXT NOT NULL,
    client_id     TEXT NOT NULL,
    hash          TEXT NOT NULL,
    previous_hash TEXT NOT NULL,
    salt          TEXT NOT NULL,
    rotated_at    INTEGER NOT NULL
) STRICT;
INSERT INTO accounts VALUES ('usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','admin@example.com','$argon2id$v=19$m=19456,t=2,p=1$7ADtTwctqrZH0vb9pOMNjQ$ZUqNXPB6gA0b8w4uTi7rAdmFIykWIMws4zQqWs95OPE','admin','[]',1767276000000000,0,0,'','','',0);
INSERT INTO activity VALUES (1,2,'1','tool','Count','',1767276000000000,296,'{"input":{"big":9007199254740993}}');
INSERT INTO approvals VALUES (1,'apr_06dqkpxk00dfx6a17wa9t8p158j5js2t','pending','','sender','action','bob','alice','','tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','',1767276000000000,1767362400000000,0,'','count: {"big":9007199254740993}','','lse_06dqkpxk01jx2ra162mw0wrafepan3sq','','','key_06dqkpxk007v9cx4evfsjd6km07fc90d','','key parley_ja4nvg…','','','fO56VrgQyITC0aHnb7-2jyAwgp5Gs13hWub-AqZx6I8','{"as":"bob","call":{"tool":"count","input":{"big":9007199254740993},"taskId":"tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes","leaseId":"lse_06dqkpxk01jx2ra162mw0wrafepan3sq"}}',0,'count','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (2,'apr_06dqkpxk03xxdvr91wdpd452gedm837b','approved','','sender','send','alice','bob','','tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','',1767276000000000,1767362400000000,1767276000000000,'admin@example.com','approved','','','','','key_06dqkpxk03ze6hm7dkjhb9cpn4mtfmvk','','key parley_wp65at…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_00000000038s0a6xs50mtc9b8rt1eary","role":"ROLE_USER","parts":[{"text":"approved"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (3,'apr_06dqkpxk023k6s63sm1e7v6rpvjg9wbb','pending','','sender','send','alice','bob','','tsk_06dqkpxk02z670vsbaz8668bkp6hqxe9','',1767276000000000,1767362400000000,0,'','held','','','','','key_06dqkpxk03ze6hm7dkjhb9cpn4mtfmvk','','key parley_wp65at…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000003ewhpvtwrzfnztbb5b6vmt8","role":"ROLE_USER","parts":[{"text":"held"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (4,'apr_06dqkq4xc28e8vknmhqxkphmd2zwnkwc','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0gf76ankbw5374jfjf1vvgk','',1767276060000000,1767362460000000,0,'','abandoned','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001twt5szz81g009pn4r82wth","role":"ROLE_USER","parts":[{"text":"abandoned"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (5,'apr_06dqkq4xc2sxa20e9ykhc4cjrnaz34zk','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2mcawpxndf4gprmabhd6r10','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001trt0g043dbex48ejzc45yn","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (6,'apr_06dqkq4xc2ygk44cgd934cbyehcx8k8z','pending','','sender','send','carol','alice','','tsk_06dqkq4xc29c8ckcy0ewknatw6a04d4p','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000007n15avwejqr0c2hgmsxqj9","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (7,'apr_06dqkq4xc1kgxsqqvy6g47gt3x7skm0z','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2npxs2yfxyx18n5bfa124y4','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001tq4nyej8k67qp3zev46rjg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (8,'apr_06dqkq4xc3ksr8btfjbsnqp52qnvk0hz','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2a1knyx8vjc98wq802bj2b7','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001ae2sar53j4q5f3mz7gjazt","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (9,'apr_06dqkq4xc3gkfy0dy0k12t8rc1gq3gsm','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1cge65zb2qdt79dqk7r8bhx','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003rhza1knyt651zvz896pf2g","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (10,'apr_06dqkq4xc04prv4n1a88kmj9964jcg15','pending','','sender','send','carol','alice','','tsk_06dqkq4xc36c51ete6fpdkh2578yf7jm','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000t25rp918qvcbpc0edxtce4","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (11,'apr_06dqkq4xc38p96qatqnnmd7nyemh9qct','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2zxa0bn58a0m5y0ysn2ffcy','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000015ppvxh86nj0jfkj6srew13","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (12,'apr_06dqkq4xc1x4sevz1jt1hax0rdramrtc','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0a1a05nec11s9aza4hphh47','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000039sq5b18g10tkbyzm03m7ks","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (13,'apr_06dqkq4xc3f5st0710mgnzfay80gp53q','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0xa8gy3v829t78p1xbskqd1','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003q7tyft6hfe12v9d64mq4yz","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (14,'apr_06dqkq4xc0fj6dz32htt6csjczb63jka','pending','','sender','send','carol','alice','','tsk_06dqkq4xc146aw8mfxtx5f11w6q5hhpe','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001nhhjse16wedxzqke7hxqhk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (15,'apr_06dqkq4xc1bsaysr6xa8hp7ezx5ctpgy','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0ndry44zzr0gcrz8eqd8ewg','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001m90h953s4gvsm8rxas793j","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (16,'apr_06dqkq4xc2yr3xvtxxxv6kx45wxf7wdg','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2mttvrgkgkk7b5zabrx2ddz','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000029kk7twtbv3nepd16t0739h","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (17,'apr_06dqkq4xc3pk7exz4p48zzm12epee0mw','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0gkzampsh34c1ef1r1r4pfd','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001x2rxwtrrppmpmq4fzvzgcm","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (18,'apr_06dqkq4xc2zdh0mswryv766ezjkrfetc','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1bvdh503rv6qj2b5wb8byzf','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002mf3b93bjjcqhzep3z0ppjn","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (19,'apr_06dqkq4xc3qr7v2ky4sz7pjv99hysn39','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2kjb0mn4nn05km5ksahejtr','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002g4bakrwz9eq9sgnewemb3d","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (20,'apr_06dqkq4xc3rz0qkas5718pg4bxt9fjhj','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3k8cjx4b488j1639eghrb18','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000ze4jctqmb81qwcx13bzdzv","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (21,'apr_06dqkq4xc1abtd3dv4gxtn33zzf76jtm','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3387s7ttz2yb1svbf7rempz','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002kg2agxfn84crs15ptz1wqy","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (22,'apr_06dqkq4xc1b7dhjazf9xhc51vzq372h1','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0hd6y2vx2frma0jx8nvjpw0','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002gkagd5255ez3z0mg6e17sg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (23,'apr_06dqkq4xc2mj040vvn73zybtdf3b6r4g','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1tz51ypxa93ygfr0p05ztc6','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003fdpacbfvc7rd9b818dxycr","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (24,'apr_06dqkq4xc1k50rgyp4d04251x1a9tzg3','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2qftjvssn0x2t1q6gtbj8pb','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002f2pgvmm9wasgze67z6mprd","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (25,'apr_06dqkq4xc0txv7tjrtghsxsvd0vdgb5v','pending','','sender','send','carol','alice','','tsk_06dqkq4xc24tjeyt3n5rvs7hyp0d695y','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003a95kv6424483vgma4q7by9","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (26,'apr_06dqkq4xc2579hq0fp6xdxyzx8pg9edh','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0smtmsptmkjvneths20nd42','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002pkkbt6qkf06csh5vkwb4r1","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (27,'apr_06dqkq4xc2thd36qrezwn33s29nw6tsh','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3d1wd9599wjybk8qj9pj96m','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001rx04cbfdnjw1kndy1h0px5","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (28,'apr_06dqkq4xc3byeza8a2w4tgm6tx1hsxbx','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1g1gpa3wvrarrew5gdew0xa','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002rq7bkz8jx0j7px2cz2gw1h","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (29,'apr_06dqkq4xc21h8vhbsdg633cmzg2jekrx','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2f9rnj49t7yhc69p8100t36','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000032mp0nyyfjbkk6emf5gs0k1","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (30,'apr_06dqkq4xc3dz9tfncm5r5frwp7bmvrn0','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0wtq1ckqbr346fve1qz5gej','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001aap02rrgdyy9jswwtdqvfh","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (31,'apr_06dqkq4xc06wka58cwyw65sg0g41pfz3','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2dm70j7tb43qaj2944k1vcz','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000033bxtdsba4anfr1xdpste1z","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (32,'apr_06dqkq4xc13za3566emp4ezdn2fv69p9','pending','','sender','send','carol','alice','','tsk_06dqkq4xc34qn6m2yva2k90hzbtnmrwh','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003a75yeygh0w3a8tqnyaaehk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (33,'apr_06dqkq4xc2nxdw6bsshtr8y9n324a9qt','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3cqwh5rwd5k6h9h8kz8kdpg','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002s8tbnrjh4cb4evdmrbr8wg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (34,'apr_06dqkq4xc1ha6yzcvads1c0b0j9jd3fy','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2sswz4ekxadkc0kejg8a90x','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002tqtkss0p3bn4ynxeet0jc0","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (35,'apr_06dqkq4xc3ck3m7n6v5fh4wg77k41qe5','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3partsnkftbkb6rcbvmk94k','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000025my8w1p9mp1xb3qne1e41h","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (36,'apr_06dqkq4xc2aksrjb1qgrvgx5k1nrbypq','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1dv326d2vjfct7bnmp9ezs6','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000004kf5e1h763g047jy3291dq","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (37,'apr_06dqkq4xc11xbbkd2t0p6x2xazr8k8nk','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1w32yv8wk4m4em62sbj0e2s','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000012ebkvnfc38qfpj12vc9nvz","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (38,'apr_06dqkq4xc36t6xv4tgdqymk824ggqv2a','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0478mhk7fh4k2vcad4zwn0e','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000txkvs1ccd8dvaqnqdxvce2","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (39,'apr_06dqkq4xc1qq413j9dyk5wr34dkdjwdm','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1e0c3tqkhwm5v5t3cn6rqqz','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003m3mj8rdvekvatfr40vgtc9","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (40,'apr_06dqkq4xc3qfw43f38jwkjq05jykm21m','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3pm7t1anryqpz3nd25516f1','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000022vfrm7q744fqszxwkwkzr8","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (41,'apr_06dqkq4xc0ahrknketcv7cwm4apt3990','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2g52hdma3bkbwq1p4t4m4d5','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001qe3agrv46930z06727zqvw","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (42,'apr_06dqkq4xc27q4pmeysvyq6pe1bmdswg2','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000033vmj3g0fpbnzqmr1xdvnes","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (43,'apr_06dqkq4xc30tph4kkk9vyxyhf1jgxbz9','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000018bpwtp6fgt1545bg9ezsht","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (44,'apr_06dqkq4xc0rm9w85fv9zmbpd3ewwxwf4','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000312zftarawz1sg3tptxmdym","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (45,'apr_06dqkq4xc2z172qdahq4b18fxzmt567z','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002tadb3cae7yg290vt7wxdx7","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (46,'apr_06dqkq4xc1gd099zwgcjjd4fj366zdfx','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002eymbtn29hv2nexpstkyv8g","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (47,'apr_06dqkq4xc0rs42ztvppz53qckq9d6pzb','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003aa1tcca9zs6p4np5g9f5z1","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (48,'apr_06dqkq4xc1a4t7yhwj2q3gncf06sr2qd','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003bnmy7pms0jm60qgb43hbat","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (49,'apr_06dqkq4xc12stp9nd9wc01b8dq94mw6w','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc1semeref7ybpsk9db9dq314','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000017dja3617ksxp1edr03y1sc","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (50,'apr_06dqkq4xc0mmek7ef0xp2fjnnrzda6sd','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000009enz6mgn01q5ss7jx1bmhx","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (51,'apr_06dqkq4xc1skpkwvx6cxrxm92srfxhhn','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002vkzkb97r0bkaqsaezck9xj","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (52,'apr_06dqkq4xc17rmf60g68bzv2wa1eq55vn','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc3f610ca43kdsa76wpcptpky','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001e2159vzph100j18njtbkj1","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (53,'apr_06dqkq4xc13egzamqqb6zzpdf5x4t6n5','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000mjxv2qt8a4ex3cfyg5zvh2","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO approvals VALUES (54,'apr_06dqkq4xc3j0x6d60rfegfgy1cy41nfg','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','key parley_avc6m4…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003afahz9965kwg271yyb7m3w","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','','','','','');
INSERT INTO audit VALUES (1,1767268800000000,'identity.created','operator','','command','','alice','','','','','');
INSERT INTO audit VALUES (2,1767268800000000,'identity.created','operator','','command','','bob','','','','','');
INSERT INTO audit VALUES (3,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"name","before":"bob","after":"Counter"},{"field":"pushNotifications","before":false,"after":true}]');
INSERT INTO audit VALUES (4,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"description","before":"The bob agent on this Parley hub.","after":"Counts."}]');
INSERT INTO audit VALUES (5,1767276000000000,'account.created','operator','','command','','','admin@example.com','','','','[{"field":"role","before":null,"after":"admin"},{"field":"identities","before":null,"after":[]}]');
INSERT INTO audit VALUES (6,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk03cs1n6r2qchp7aeskvxg68b','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (7,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk007v9cx4evfsjd6km07fc90d','','','','[{"field":"identities","before":null,"after":["bob"]},{"field":"permissions","before":null,"after":["admin"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (8,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk03ze6hm7dkjhb9cpn4mtfmvk','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (9,1767276000000000,'webhook.created','key parley_ja4nvg…','key_06dqkpxk007v9cx4evfsjd6km07fc90d','','','','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','','','https://hooks.example.com','[{"field":"eventTypes","before":null,"after":[]}]');
INSERT INTO audit VALUES (10,1767276000000000,'task.sent','key parley_1m2ngw…','key_06dqkpxk03cs1n6r2qchp7aeskvxg68b','','','alice','bob','tsk_06dqkpxk011j8pjrkk6mk6eh2yqeadsq','','','');
INSERT INTO audit VALUES (11,1767276000000000,'task.updated','key parley_ja4nvg…','key_06dqkpxk007v9cx4evfsjd6km07fc90d','','','bob','alice','tsk_06dqkpxk011j8pjrkk6mk6eh2yqeadsq','','completed','');
INSERT INTO audit VALUES (12,1767276000000000,'task.sent','key parley_1m2ngw…','key_06dqkpxk03cs1n6r2qchp7aeskvxg68b','','','alice','bob','tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','','','');
INSERT INTO audit VALUES (13,1767276000000000,'approval.requested','key parley_ja4nvg…','key_06dqkpxk007v9cx4evfsjd6km07fc90d','','','bob','alice','tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','apr_06dqkpxk00dfx6a17wa9t8p158j5js2t','action held for a supervisor of bob','');
INSERT INTO audit VALUES (14,1767276000000000,'push.set','key parley_1m2ngw…','key_06dqkpxk03cs1n6r2qchp7aeskvxg68b','','','alice','bob','tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','','https://push.example.com','');
INSERT INTO audit VALUES (15,1767276000000000,'approval.requested','key parley_wp65at…','key_06dqkpxk03ze6hm7dkjhb9cpn4mtfmvk','api','','alice','bob','tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','apr_06dqkpxk03xxdvr91wdpd452gedm837b','message held for a supervisor of alice','');
INSERT INTO audit VALUES (16,1767276000000000,'approval.requested','key parley_wp65at…','key_06dqkpxk03ze6hm7dkjhb9cpn4mtfmvk','api','','alice','bob','tsk_06dqkpxk02z670vsbaz8668bkp6hqxe9','apr_06dqkpxk023k6s63sm1e7v6rpvjg9wbb','message held for a supervisor of alice','');
INSERT INTO audit VALUES (17,1767276000000000,'approval.approved','admin@example.com','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','browser','','alice','bob','tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','apr_06dqkpxk03xxdvr91wdpd452gedm837b','message held for a supervisor of alice','');
INSERT INTO audit VALUES (18,1767276000000000,'task.sent','key parley_wp65at…','key_06dqkpxk03ze6hm7dkjhb9cpn4mtfmvk','api','','alice','bob','tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','apr_06dqkpxk03xxdvr91wdpd452gedm837b','','');
INSERT INTO audit VALUES (19,1767276000000000,'rule.created','admin@example.com','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','browser','','alice','bob','','apr_06dqkpxk03xxdvr91wdpd452gedm837b','rul_06dqkpxk0126n0q0c8jp2znzjb1594n3 by admin@example.com: each message for no skill until 2026-01-01T15:00:00.000Z','');
INSERT INTO audit VALUES (20,1767276010000000,'account.notices_changed','admin@example.com','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','browser','','','admin@example.com','','','','[{"field":"channel","before":null,"after":"ntfy"},{"field":"url","before":"","after":"https://ntfy.example.com"},{"field":"content","before":false,"after":true}]');
INSERT INTO audit VALUES (21,1767276010000000,'key.granted','admin@example.com','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','browser','','','','','','Editor, at http://127.0.0.1/callback','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (22,1767276010000000,'key.created','admin@example.com','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','browser','','','key_06dqkpyt23yzvwa3vynff4br9e2e8ap2','','','Editor, for admin@example.com','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (23,1767276010000000,'passkey.added','admin@example.com','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','browser','','','admin@example.com','','','','[{"field":"name","before":null,"after":"Laptop"}]');
INSERT INTO audit VALUES (24,1767276010000000,'identity.created','operator','','command','','planner','','','','','[{"field":"order","before":"oldest","after":"fair"},{"field":"budget","before":{},"after":{"costPerTree":"2.50"}}]');
INSERT INTO audit VALUES (25,1767276010000000,'key.created','operator','','command','','','key_06dqkpyt22jay92xkn0hww7gy8ne0bys','','','','[{"field":"identities","before":null,"after":["planner"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (26,1767276010000000,'schedule.created','key parley_h24nc2…','key_06dqkpyt22jay92xkn0hww7gy8ne0bys','api','','planner','planner','','','sch_06dqkpyt22ndh9jydvxbbcaejw8x30bn: 1 * * * * in UTC','');
INSERT INTO audit VALUES (27,1767276060000000,'task.sent','key parley_h24nc2…','key_06dqkpyt22jay92xkn0hww7gy8ne0bys','schedule','','planner','planner','tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj','','','');
INSERT INTO audit VALUES (28,1767276060000000,'task.sent','task token of key parley_h24nc2…','key_06dqkpyt22jay92xkn0hww7gy8ne0bys','','','planner','planner','tsk_06dqkq4xc3q5pr9n5yes54c6stzdn3cm','','','');
INSERT INTO audit VALUES (29,1767276060000000,'task.updated','key parley_h24nc2…','key_06dqkpyt22jay92xkn0hww7gy8ne0bys','api','','planner','planner','tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj','','released','');
INSERT INTO audit VALUES (30,1767276060000000,'bulk.started','admin@example.com','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','browser','','','blk_06dqkq4xc10n32zje60rqh5rbb03v308','','','cancel 1 tasks','');
INSERT INTO audit VALUES (31,1767276060000000,'identity.created','operator','','command','','carol','','','','','');
INSERT INTO audit VALUES (32,1767276060000000,'key.created','operator','','command','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','','','[{"field":"identities","before":null,"after":["carol"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (33,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0gf76ankbw5374jfjf1vvgk','apr_06dqkq4xc28e8vknmhqxkphmd2zwnkwc','message held for a supervisor of carol','');
INSERT INTO audit VALUES (34,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2mcawpxndf4gprmabhd6r10','apr_06dqkq4xc2sxa20e9ykhc4cjrnaz34zk','message held for a supervisor of carol','');
INSERT INTO audit VALUES (35,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc29c8ckcy0ewknatw6a04d4p','apr_06dqkq4xc2ygk44cgd934cbyehcx8k8z','message held for a supervisor of carol','');
INSERT INTO audit VALUES (36,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2npxs2yfxyx18n5bfa124y4','apr_06dqkq4xc1kgxsqqvy6g47gt3x7skm0z','message held for a supervisor of carol','');
INSERT INTO audit VALUES (37,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2a1knyx8vjc98wq802bj2b7','apr_06dqkq4xc3ksr8btfjbsnqp52qnvk0hz','message held for a supervisor of carol','');
INSERT INTO audit VALUES (38,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1cge65zb2qdt79dqk7r8bhx','apr_06dqkq4xc3gkfy0dy0k12t8rc1gq3gsm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (39,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc36c51ete6fpdkh2578yf7jm','apr_06dqkq4xc04prv4n1a88kmj9964jcg15','message held for a supervisor of carol','');
INSERT INTO audit VALUES (40,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2zxa0bn58a0m5y0ysn2ffcy','apr_06dqkq4xc38p96qatqnnmd7nyemh9qct','message held for a supervisor of carol','');
INSERT INTO audit VALUES (41,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0a1a05nec11s9aza4hphh47','apr_06dqkq4xc1x4sevz1jt1hax0rdramrtc','message held for a supervisor of carol','');
INSERT INTO audit VALUES (42,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0xa8gy3v829t78p1xbskqd1','apr_06dqkq4xc3f5st0710mgnzfay80gp53q','message held for a supervisor of carol','');
INSERT INTO audit VALUES (43,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc146aw8mfxtx5f11w6q5hhpe','apr_06dqkq4xc0fj6dz32htt6csjczb63jka','message held for a supervisor of carol','');
INSERT INTO audit VALUES (44,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0ndry44zzr0gcrz8eqd8ewg','apr_06dqkq4xc1bsaysr6xa8hp7ezx5ctpgy','message held for a supervisor of carol','');
INSERT INTO audit VALUES (45,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2mttvrgkgkk7b5zabrx2ddz','apr_06dqkq4xc2yr3xvtxxxv6kx45wxf7wdg','message held for a supervisor of carol','');
INSERT INTO audit VALUES (46,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0gkzampsh34c1ef1r1r4pfd','apr_06dqkq4xc3pk7exz4p48zzm12epee0mw','message held for a supervisor of carol','');
INSERT INTO audit VALUES (47,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1bvdh503rv6qj2b5wb8byzf','apr_06dqkq4xc2zdh0mswryv766ezjkrfetc','message held for a supervisor of carol','');
INSERT INTO audit VALUES (48,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2kjb0mn4nn05km5ksahejtr','apr_06dqkq4xc3qr7v2ky4sz7pjv99hysn39','message held for a supervisor of carol','');
INSERT INTO audit VALUES (49,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc3k8cjx4b488j1639eghrb18','apr_06dqkq4xc3rz0qkas5718pg4bxt9fjhj','message held for a supervisor of carol','');
INSERT INTO audit VALUES (50,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc3387s7ttz2yb1svbf7rempz','apr_06dqkq4xc1abtd3dv4gxtn33zzf76jtm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (51,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0hd6y2vx2frma0jx8nvjpw0','apr_06dqkq4xc1b7dhjazf9xhc51vzq372h1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (52,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1tz51ypxa93ygfr0p05ztc6','apr_06dqkq4xc2mj040vvn73zybtdf3b6r4g','message held for a supervisor of carol','');
INSERT INTO audit VALUES (53,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2qftjvssn0x2t1q6gtbj8pb','apr_06dqkq4xc1k50rgyp4d04251x1a9tzg3','message held for a supervisor of carol','');
INSERT INTO audit VALUES (54,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc24tjeyt3n5rvs7hyp0d695y','apr_06dqkq4xc0txv7tjrtghsxsvd0vdgb5v','message held for a supervisor of carol','');
INSERT INTO audit VALUES (55,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0smtmsptmkjvneths20nd42','apr_06dqkq4xc2579hq0fp6xdxyzx8pg9edh','message held for a supervisor of carol','');
INSERT INTO audit VALUES (56,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc3d1wd9599wjybk8qj9pj96m','apr_06dqkq4xc2thd36qrezwn33s29nw6tsh','message held for a supervisor of carol','');
INSERT INTO audit VALUES (57,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1g1gpa3wvrarrew5gdew0xa','apr_06dqkq4xc3byeza8a2w4tgm6tx1hsxbx','message held for a supervisor of carol','');
INSERT INTO audit VALUES (58,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2f9rnj49t7yhc69p8100t36','apr_06dqkq4xc21h8vhbsdg633cmzg2jekrx','message held for a supervisor of carol','');
INSERT INTO audit VALUES (59,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0wtq1ckqbr346fve1qz5gej','apr_06dqkq4xc3dz9tfncm5r5frwp7bmvrn0','message held for a supervisor of carol','');
INSERT INTO audit VALUES (60,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2dm70j7tb43qaj2944k1vcz','apr_06dqkq4xc06wka58cwyw65sg0g41pfz3','message held for a supervisor of carol','');
INSERT INTO audit VALUES (61,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc34qn6m2yva2k90hzbtnmrwh','apr_06dqkq4xc13za3566emp4ezdn2fv69p9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (62,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc3cqwh5rwd5k6h9h8kz8kdpg','apr_06dqkq4xc2nxdw6bsshtr8y9n324a9qt','message held for a supervisor of carol','');
INSERT INTO audit VALUES (63,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2sswz4ekxadkc0kejg8a90x','apr_06dqkq4xc1ha6yzcvads1c0b0j9jd3fy','message held for a supervisor of carol','');
INSERT INTO audit VALUES (64,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc3partsnkftbkb6rcbvmk94k','apr_06dqkq4xc3ck3m7n6v5fh4wg77k41qe5','message held for a supervisor of carol','');
INSERT INTO audit VALUES (65,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1dv326d2vjfct7bnmp9ezs6','apr_06dqkq4xc2aksrjb1qgrvgx5k1nrbypq','message held for a supervisor of carol','');
INSERT INTO audit VALUES (66,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1w32yv8wk4m4em62sbj0e2s','apr_06dqkq4xc11xbbkd2t0p6x2xazr8k8nk','message held for a supervisor of carol','');
INSERT INTO audit VALUES (67,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0478mhk7fh4k2vcad4zwn0e','apr_06dqkq4xc36t6xv4tgdqymk824ggqv2a','message held for a supervisor of carol','');
INSERT INTO audit VALUES (68,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1e0c3tqkhwm5v5t3cn6rqqz','apr_06dqkq4xc1qq413j9dyk5wr34dkdjwdm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (69,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc3pm7t1anryqpz3nd25516f1','apr_06dqkq4xc3qfw43f38jwkjq05jykm21m','message held for a supervisor of carol','');
INSERT INTO audit VALUES (70,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2g52hdma3bkbwq1p4t4m4d5','apr_06dqkq4xc0ahrknketcv7cwm4apt3990','message held for a supervisor of carol','');
INSERT INTO audit VALUES (71,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b','apr_06dqkq4xc27q4pmeysvyq6pe1bmdswg2','message held for a supervisor of carol','');
INSERT INTO audit VALUES (72,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v','apr_06dqkq4xc30tph4kkk9vyxyhf1jgxbz9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (73,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw','apr_06dqkq4xc0rm9w85fv9zmbpd3ewwxwf4','message held for a supervisor of carol','');
INSERT INTO audit VALUES (74,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0','apr_06dqkq4xc2z172qdahq4b18fxzmt567z','message held for a supervisor of carol','');
INSERT INTO audit VALUES (75,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg','apr_06dqkq4xc1gd099zwgcjjd4fj366zdfx','message held for a supervisor of carol','');
INSERT INTO audit VALUES (76,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8','apr_06dqkq4xc0rs42ztvppz53qckq9d6pzb','message held for a supervisor of carol','');
INSERT INTO audit VALUES (77,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0','apr_06dqkq4xc1a4t7yhwj2q3gncf06sr2qd','message held for a supervisor of carol','');
INSERT INTO audit VALUES (78,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1semeref7ybpsk9db9dq314','apr_06dqkq4xc12stp9nd9wc01b8dq94mw6w','message held for a supervisor of carol','');
INSERT INTO audit VALUES (79,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k','apr_06dqkq4xc0mmek7ef0xp2fjnnrzda6sd','message held for a supervisor of carol','');
INSERT INTO audit VALUES (80,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar','apr_06dqkq4xc1skpkwvx6cxrxm92srfxhhn','message held for a supervisor of carol','');
INSERT INTO audit VALUES (81,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc3f610ca43kdsa76wpcptpky','apr_06dqkq4xc17rmf60g68bzv2wa1eq55vn','message held for a supervisor of carol','');
INSERT INTO audit VALUES (82,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm','apr_06dqkq4xc13egzamqqb6zzpdf5x4t6n5','message held for a supervisor of carol','');
INSERT INTO audit VALUES (83,1767276060000000,'approval.requested','key parley_avc6m4…','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','api','','carol','alice','tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06','apr_06dqkq4xc3j0x6d60rfegfgy1cy41nfg','message held for a supervisor of carol','');
INSERT INTO audit VALUES (84,1767276060000000,'key.revoked','admin@example.com','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','browser','','','key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','','','');
INSERT INTO audit VALUES (85,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06','apr_06dqkq4xc3j0x6d60rfegfgy1cy41nfg','message held for a supervisor of carol','');
INSERT INTO audit VALUES (86,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm','apr_06dqkq4xc13egzamqqb6zzpdf5x4t6n5','message held for a supervisor of carol','');
INSERT INTO audit VALUES (87,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc3f610ca43kdsa76wpcptpky','apr_06dqkq4xc17rmf60g68bzv2wa1eq55vn','message held for a supervisor of carol','');
INSERT INTO audit VALUES (88,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar','apr_06dqkq4xc1skpkwvx6cxrxm92srfxhhn','message held for a supervisor of carol','');
INSERT INTO audit VALUES (89,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k','apr_06dqkq4xc0mmek7ef0xp2fjnnrzda6sd','message held for a supervisor of carol','');
INSERT INTO audit VALUES (90,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc1semeref7ybpsk9db9dq314','apr_06dqkq4xc12stp9nd9wc01b8dq94mw6w','message held for a supervisor of carol','');
INSERT INTO audit VALUES (91,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0','apr_06dqkq4xc1a4t7yhwj2q3gncf06sr2qd','message held for a supervisor of carol','');
INSERT INTO audit VALUES (92,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8','apr_06dqkq4xc0rs42ztvppz53qckq9d6pzb','message held for a supervisor of carol','');
INSERT INTO audit VALUES (93,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg','apr_06dqkq4xc1gd099zwgcjjd4fj366zdfx','message held for a supervisor of carol','');
INSERT INTO audit VALUES (94,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0','apr_06dqkq4xc2z172qdahq4b18fxzmt567z','message held for a supervisor of carol','');
INSERT INTO audit VALUES (95,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw','apr_06dqkq4xc0rm9w85fv9zmbpd3ewwxwf4','message held for a supervisor of carol','');
INSERT INTO audit VALUES (96,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v','apr_06dqkq4xc30tph4kkk9vyxyhf1jgxbz9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (97,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b','apr_06dqkq4xc27q4pmeysvyq6pe1bmdswg2','message held for a supervisor of carol','');
INSERT INTO bulk_tasks VALUES ('blk_06dqkq4xc10n32zje60rqh5rbb03v308','[6]');
INSERT INTO bulks VALUES ('blk_06dqkq4xc10n32zje60rqh5rbb03v308','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','cancel','',1,0,0,0,'[]','[]',1767276060000000,0);
INSERT INTO card_keys VALUES ('7frG-A1ELJcvJ3TOg8hOXAM7QLI-sZnhjQA4IotjZMA',X'6100B25B99A7274D32E04E4F09CCC690144E737BC4A0E5C98B45C4989B79E42F',X'7992900D1B453E50600723A21A26CDDABC42DCA02E401E54984795DFADBCEAC2',1767276000000000,0);
INSERT INTO challenges VALUES ('bGePmrRkb1njn6QSXoOr6ZdoxU4t3MaomX6-fzE0yyI','192.0.2.1',X'7B227374617465223A227374617465222C226E6F6E6365223A22222C227665726966696572223A22222C226E657874223A222F7461736B73227D',1767276910000000);
INSERT INTO chunks VALUES (1,1,2,0,'result',1767276000000000,'{"artifactId":"result","parts":[{"text":"seven"}],"append":true}',128);
INSERT INTO cleanups VALUES ('revoked-key','key_06dqkq4xc15xzsfb25yffqpyefvcpryd',1767276060000000);
INSERT INTO deliveries VALUES (1,'dlv_06dqkpxk036evdh32nzas3wr66s20fmp','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk03xmcgs1vdav02ekdx9j5k81','a2a.task.created','{"id":"evt_06dqkpxk03xmcgs1vdav02ekdx9j5k81","cursor":"5","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk011j8pjrkk6mk6eh2yqeadsq","contextId":"ctx_06dqkpxk02n4wbsxvzgq6xvgkqq9eheg","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (2,'dlv_06dqkpxk00kcssagwwz0hpt5hr9epjd0','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk00ytc7s2526937pxxay466yk','a2a.sent_task.updated','{"id":"evt_06dqkpxk00ytc7s2526937pxxay466yk","cursor":"6","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk011j8pjrkk6mk6eh2yqeadsq","contextId":"ctx_06dqkpxk02n4wbsxvzgq6xvgkqq9eheg","state":"TASK_STATE_COMPLETED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (3,'dlv_06dqkpxk03vhp1wvxpyaja77v4mwkf5c','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk035ph2sm872pkttgx0mjnpxm','a2a.task.created','{"id":"evt_06dqkpxk035ph2sm872pkttgx0mjnpxm","cursor":"7","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes","contextId":"ctx_06dqkpxk03nwnqjc0dkedam9xh1b66tb","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (4,'dlv_06dqkpxk000wn56c7rzsr6ymsqv2kjnv','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk01ty1rs4ayvgqy75p5dzy0ba','a2a.sent_task.updated','{"id":"evt_06dqkpxk01ty1rs4ayvgqy75p5dzy0ba","cursor":"8","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes","contextId":"ctx_06dqkpxk03nwnqjc0dkedam9xh1b66tb","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (5,'dlv_06dqkpxk017gvr33vb7xek9h0cwwbjgt','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk02b3ypnn6ndgcfygtfegqqrz','approval.requested','{"id":"evt_06dqkpxk02b3ypnn6ndgcfygtfegqqrz","cursor":"9","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes","contextId":"ctx_06dqkpxk03nwnqjc0dkedam9xh1b66tb","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk00dfx6a17wa9t8p158j5js2t","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (6,'dlv_06dqkpxk03fjs6ejexrz2a8r976b19tz','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk031pd33dnswetw3vs5j98taf','approval.requested','{"id":"evt_06dqkpxk031pd33dnswetw3vs5j98taf","cursor":"10","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00r35kew0wd6253ajn09qpy1","contextId":"ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk03xxdvr91wdpd452gedm837b","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (7,'dlv_06dqkpxk00544fpc86qgm03eaqerxqxp','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk01e6ykag813kgtcbc778d144','approval.requested','{"id":"evt_06dqkpxk01e6ykag813kgtcbc778d144","cursor":"11","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk02z670vsbaz8668bkp6hqxe9","contextId":"ctx_06dqkpxk00er2r1wngqmsnwjr8zd71tr","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk023k6s63sm1e7v6rpvjg9wbb","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (8,'dlv_06dqkpxk03mxtsps0bsrtkhhr680rmvj','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk01h1tcwwterasxxzcpr362d4','approval.decided','{"id":"evt_06dqkpxk01h1tcwwterasxxzcpr362d4","cursor":"12","type":"approval.decided","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00r35kew0wd6253ajn09qpy1","contextId":"ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk03xxdvr91wdpd452gedm837b","status":"approved"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (9,'dlv_06dqkpxk022ez64kf2gd0manfvad262b','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk02wtdepagdbajt6hffejf733','a2a.task.created','{"id":"evt_06dqkpxk02wtdepagdbajt6hffejf733","cursor":"13","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00r35kew0wd6253ajn09qpy1","contextId":"ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (10,'dlv_06dqkpxk01wdt2p1taxp2x0mskqpbmf4','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpxk00mkd99nbrg1p3wyrja89dad','a2a.sent_task.updated','{"id":"evt_06dqkpxk00mkd99nbrg1p3wyrja89dad","cursor":"14","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00r35kew0wd6253ajn09qpy1","contextId":"ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (11,'dlv_06dqkpyt20yvv88jb13nse74vccws2qn','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkpyt208hwn3h3v3s7xtegg17bscf','identity.updated','{"id":"evt_06dqkpyt208hwn3h3v3s7xtegg17bscf","cursor":"15","type":"identity.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"handle":"planner"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (12,'dlv_06dqkq4xc2gdw5yyz9fs28syfyk3bkap','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0vz95519a0w6h9vjafehx4q','a2a.task.created','{"id":"evt_06dqkq4xc0vz95519a0w6h9vjafehx4q","cursor":"16","type":"a2a.task.created","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj","contextId":"ctx_06dqkq4xc15r5b1w9srhhymecg3hb6jh","state":"TASK_STATE_SUBMITTED","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (13,'dlv_06dqkq4xc1rg4pyfsadgck2m3z987cts','notice','notices usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','','','{"notice":{"accountId":"usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x","newest":{"sender bob":1767276000000000,"sender alice":1767276000000000}}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (14,'dlv_06dqkq4xc0c3jjqc6gqzmc65n9tbn124','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0kh9w72h0etx8hms529es3p','a2a.sent_task.updated','{"id":"evt_06dqkq4xc0kh9w72h0etx8hms529es3p","cursor":"17","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj","contextId":"ctx_06dqkq4xc15r5b1w9srhhymecg3hb6jh","state":"TASK_STATE_WORKING","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (15,'dlv_06dqkq4xc2bdps6m7kz6jzhcpvq2383t','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1k10yxj2yhhqkn97678tht9','a2a.task.created','{"id":"evt_06dqkq4xc1k10yxj2yhhqkn97678tht9","cursor":"18","type":"a2a.task.created","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3q5pr9n5yes54c6stzdn3cm","contextId":"ctx_06dqkq4xc0dzxr4av4rq4mwemcm87ahd","state":"TASK_STATE_SUBMITTED","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (16,'dlv_06dqkq4xc3we62tcwte4y0nshxcwc8wd','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3tqxbnrsjxtj6kbeemafgkm','a2a.sent_task.updated','{"id":"evt_06dqkq4xc3tqxbnrsjxtj6kbeemafgkm","cursor":"19","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj","contextId":"ctx_06dqkq4xc15r5b1w9srhhymecg3hb6jh","state":"TASK_STATE_WORKING","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (17,'dlv_06dqkq4xc0dk06jep71x287cgxb0ygjg','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3n3g3g7xjqpn7b7yj20dwt5','a2a.sent_task.updated','{"id":"evt_06dqkq4xc3n3g3g7xjqpn7b7yj20dwt5","cursor":"20","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3q5pr9n5yes54c6stzdn3cm","contextId":"ctx_06dqkq4xc0dzxr4av4rq4mwemcm87ahd","state":"TASK_STATE_WORKING","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (18,'dlv_06dqkq4xc1c1qf0cw0ymy245v3tqd641','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc051504qpzqxzt7nh90m8pnx','identity.updated','{"id":"evt_06dqkq4xc051504qpzqxzt7nh90m8pnx","cursor":"21","type":"identity.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"handle":"carol"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (19,'dlv_06dqkq4xc24natekzh1twttx8bwac372','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2x05agzse00qt8danx64gww','approval.requested','{"id":"evt_06dqkq4xc2x05agzse00qt8danx64gww","cursor":"22","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0gf76ankbw5374jfjf1vvgk","contextId":"ctx_06dqkq4xc1r26q0pm8zscam9tsybex3d","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc28e8vknmhqxkphmd2zwnkwc","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (20,'dlv_06dqkq4xc20nhjwb1s1haffd6z9mm2y6','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3sth3y45n2byngb5xjfzeqf','approval.requested','{"id":"evt_06dqkq4xc3sth3y45n2byngb5xjfzeqf","cursor":"23","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2mcawpxndf4gprmabhd6r10","contextId":"ctx_06dqkq4xc3zn6cpqxrht17jg9ejh3117","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2sxa20e9ykhc4cjrnaz34zk","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (21,'dlv_06dqkq4xc3jry1tne09st5n1rabgk6f2','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3j9gcdsc3pbbtrnbqbqnase','approval.requested','{"id":"evt_06dqkq4xc3j9gcdsc3pbbtrnbqbqnase","cursor":"24","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc29c8ckcy0ewknatw6a04d4p","contextId":"ctx_06dqkq4xc0svr2t7rn21ky5wm5ryy1h3","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2ygk44cgd934cbyehcx8k8z","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (22,'dlv_06dqkq4xc13jna961bks12y5kbfmjb2z','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc17zmyjq0k3r692wb15hc98j','approval.requested','{"id":"evt_06dqkq4xc17zmyjq0k3r692wb15hc98j","cursor":"25","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2npxs2yfxyx18n5bfa124y4","contextId":"ctx_06dqkq4xc20bnckwtzd9sxgekab5z5mm","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1kgxsqqvy6g47gt3x7skm0z","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (23,'dlv_06dqkq4xc37gc7tf51wp9zsb3xmkgevs','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2x1jymfyd8vemmvm5be60p3','approval.requested','{"id":"evt_06dqkq4xc2x1jymfyd8vemmvm5be60p3","cursor":"26","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2a1knyx8vjc98wq802bj2b7","contextId":"ctx_06dqkq4xc3mwxh5vpn0x59sjnsg036m5","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3ksr8btfjbsnqp52qnvk0hz","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (24,'dlv_06dqkq4xc0rfghzfsdh89axbskwje36t','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc30h2hre6v96045mxgynf0an','approval.requested','{"id":"evt_06dqkq4xc30h2hre6v96045mxgynf0an","cursor":"27","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1cge65zb2qdt79dqk7r8bhx","contextId":"ctx_06dqkq4xc2tcy0gbdajnkd716j4hb65f","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3gkfy0dy0k12t8rc1gq3gsm","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (25,'dlv_06dqkq4xc1864nqyb3zmz3hxjgq7q62m','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3wzh1mh39gh055446gz2nvg','approval.requested','{"id":"evt_06dqkq4xc3wzh1mh39gh055446gz2nvg","cursor":"28","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc36c51ete6fpdkh2578yf7jm","contextId":"ctx_06dqkq4xc0n713aykd4yme9vk7hcdnd9","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc04prv4n1a88kmj9964jcg15","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (26,'dlv_06dqkq4xc2pjh1r94ra375cr9xye2j9w','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3y4rzakq2vzm4gk4shj26s4','approval.requested','{"id":"evt_06dqkq4xc3y4rzakq2vzm4gk4shj26s4","cursor":"29","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2zxa0bn58a0m5y0ysn2ffcy","contextId":"ctx_06dqkq4xc0vh2fzhnfgpz4pk4g1tz0e9","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc38p96qatqnnmd7nyemh9qct","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (27,'dlv_06dqkq4xc34r6w0rfy2ntjffx93w74f2','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0d61cmsbkw652qhqewcdfwb','approval.requested','{"id":"evt_06dqkq4xc0d61cmsbkw652qhqewcdfwb","cursor":"30","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0a1a05nec11s9aza4hphh47","contextId":"ctx_06dqkq4xc2gq14mcmz3twzy10ah1b470","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1x4sevz1jt1hax0rdramrtc","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (28,'dlv_06dqkq4xc3g58ys8z11mrmrm79srj4ey','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1a0w8ys92zw6n9ymhprhezk','approval.requested','{"id":"evt_06dqkq4xc1a0w8ys92zw6n9ymhprhezk","cursor":"31","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0xa8gy3v829t78p1xbskqd1","contextId":"ctx_06dqkq4xc08kt3jx313g5mzx1sy7t5gd","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3f5st0710mgnzfay80gp53q","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (29,'dlv_06dqkq4xc2tbk6z2jkdx6ksjdwj6hg6v','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3r43fwzea26g9ynqy4mva6r','approval.requested','{"id":"evt_06dqkq4xc3r43fwzea26g9ynqy4mva6r","cursor":"32","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc146aw8mfxtx5f11w6q5hhpe","contextId":"ctx_06dqkq4xc2vrdn7vv039jtqsr8t3whv1","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0fj6dz32htt6csjczb63jka","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (30,'dlv_06dqkq4xc354chw4ckmhz71x42hf1x76','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2rv7b6gfac2t1ce2y4wa0nc','approval.requested','{"id":"evt_06dqkq4xc2rv7b6gfac2t1ce2y4wa0nc","cursor":"33","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0ndry44zzr0gcrz8eqd8ewg","contextId":"ctx_06dqkq4xc10ybtp4gc8dczzha6hyav71","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1bsaysr6xa8hp7ezx5ctpgy","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (31,'dlv_06dqkq4xc1xgc9rgqv0y1cr3eyzja3w8','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc337c8dxz8de5mkfwp3jd2py','approval.requested','{"id":"evt_06dqkq4xc337c8dxz8de5mkfwp3jd2py","cursor":"34","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2mttvrgkgkk7b5zabrx2ddz","contextId":"ctx_06dqkq4xc2bjr6dck93kwwp7er4xrr42","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2yr3xvtxxxv6kx45wxf7wdg","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (32,'dlv_06dqkq4xc2g9s26xr3q37jtvxdnrgtwa','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc38j7w5f2q7em68566arndmb','approval.requested','{"id":"evt_06dqkq4xc38j7w5f2q7em68566arndmb","cursor":"35","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0gkzampsh34c1ef1r1r4pfd","contextId":"ctx_06dqkq4xc12bf0ahz4m4bt58k1f9mf4x","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3pk7exz4p48zzm12epee0mw","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (33,'dlv_06dqkq4xc14yyxwddjswghgn08rrk67j','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc191pgzwkcbma3xw94tz2dm8','approval.requested','{"id":"evt_06dqkq4xc191pgzwkcbma3xw94tz2dm8","cursor":"36","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1bvdh503rv6qj2b5wb8byzf","contextId":"ctx_06dqkq4xc2zb824kkprt38mdmzv69pnb","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2zdh0mswryv766ezjkrfetc","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (34,'dlv_06dqkq4xc2vajxhrgc2zaay5xgb2fgtc','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1q1h52d81m154ssf9c0yq9e','approval.requested','{"id":"evt_06dqkq4xc1q1h52d81m154ssf9c0yq9e","cursor":"37","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2kjb0mn4nn05km5ksahejtr","contextId":"ctx_06dqkq4xc0hg887j2jzwswf28b3cs0ps","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3qr7v2ky4sz7pjv99hysn39","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (35,'dlv_06dqkq4xc1fdn49szzj85vezbjqn89tw','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3hpnvqywadc69pr0qp53tjw','approval.requested','{"id":"evt_06dqkq4xc3hpnvqywadc69pr0qp53tjw","cursor":"38","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3k8cjx4b488j1639eghrb18","contextId":"ctx_06dqkq4xc3wbsq2xrdb5x235rksznyrs","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3rz0qkas5718pg4bxt9fjhj","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (36,'dlv_06dqkq4xc3vf6szwctxn26ae1r3ds50s','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3dxd192kshqsba8xrtj3nze','approval.requested','{"id":"evt_06dqkq4xc3dxd192kshqsba8xrtj3nze","cursor":"39","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3387s7ttz2yb1svbf7rempz","contextId":"ctx_06dqkq4xc16wh4q4hvz27777dkghfzth","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1abtd3dv4gxtn33zzf76jtm","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (37,'dlv_06dqkq4xc2cr6jh5mjyh9tn2khnhk7a6','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0gj0g71t0q70a75m6ezdwh8','approval.requested','{"id":"evt_06dqkq4xc0gj0g71t0q70a75m6ezdwh8","cursor":"40","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0hd6y2vx2frma0jx8nvjpw0","contextId":"ctx_06dqkq4xc3gffagf92271vvtxh8k262m","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1b7dhjazf9xhc51vzq372h1","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (38,'dlv_06dqkq4xc086j9rgmqyf5mv2pw3w59qa','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1agxmgq2fx1z5q1n9wpjyrf','approval.requested','{"id":"evt_06dqkq4xc1agxmgq2fx1z5q1n9wpjyrf","cursor":"41","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1tz51ypxa93ygfr0p05ztc6","contextId":"ctx_06dqkq4xc26sy34k64wqpver5675xsen","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2mj040vvn73zybtdf3b6r4g","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (39,'dlv_06dqkq4xc1v9mfyd7hx8dk60wesy6den','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0dp3hx8by99ehdd2j76t5m2','approval.requested','{"id":"evt_06dqkq4xc0dp3hx8by99ehdd2j76t5m2","cursor":"42","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2qftjvssn0x2t1q6gtbj8pb","contextId":"ctx_06dqkq4xc0ptjkhhm4jxpgbmqfarhkha","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1k50rgyp4d04251x1a9tzg3","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (40,'dlv_06dqkq4xc197dm4kwnwc4teqqzvf3ddk','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc05ahpd4przgwe4bppg78vzz','approval.requested','{"id":"evt_06dqkq4xc05ahpd4przgwe4bppg78vzz","cursor":"43","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc24tjeyt3n5rvs7hyp0d695y","contextId":"ctx_06dqkq4xc16kdwr96asjvcxvmwmj8q4s","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0txv7tjrtghsxsvd0vdgb5v","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (41,'dlv_06dqkq4xc06b4mw15m0wzn79rb93dy9j','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3zqfwb4hqj78jty623kz6z9','approval.requested','{"id":"evt_06dqkq4xc3zqfwb4hqj78jty623kz6z9","cursor":"44","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0smtmsptmkjvneths20nd42","contextId":"ctx_06dqkq4xc329c0n7ekt06wrc1xf6cbg0","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2579hq0fp6xdxyzx8pg9edh","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (42,'dlv_06dqkq4xc1hhfg0pe9trh5a32hhgj3pr','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1k62b8k0qg8jm8xb31ndqpy','approval.requested','{"id":"evt_06dqkq4xc1k62b8k0qg8jm8xb31ndqpy","cursor":"45","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3d1wd9599wjybk8qj9pj96m","contextId":"ctx_06dqkq4xc06dtcjc6y5gmbqt0xe41d8n","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2thd36qrezwn33s29nw6tsh","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (43,'dlv_06dqkq4xc1dv602p86p264m43nnv40e2','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0d53xkn2nm3dg7a9mgg4cqg','approval.requested','{"id":"evt_06dqkq4xc0d53xkn2nm3dg7a9mgg4cqg","cursor":"46","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1g1gpa3wvrarrew5gdew0xa","contextId":"ctx_06dqkq4xc0b8ajan0e9zpjgyx8kzhxzs","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3byeza8a2w4tgm6tx1hsxbx","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (44,'dlv_06dqkq4xc1ver3cwtke57n030t2mfna1','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc33apwtm4a9fq3enajhew359','approval.requested','{"id":"evt_06dqkq4xc33apwtm4a9fq3enajhew359","cursor":"47","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2f9rnj49t7yhc69p8100t36","contextId":"ctx_06dqkq4xc3w0mph79s2yqp0tfg1yhsnc","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc21h8vhbsdg633cmzg2jekrx","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (45,'dlv_06dqkq4xc3gr8y4zenbdg35pshrv0jhb','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1pyrj35fykw0zscvavernmc','approval.requested','{"id":"evt_06dqkq4xc1pyrj35fykw0zscvavernmc","cursor":"48","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0wtq1ckqbr346fve1qz5gej","contextId":"ctx_06dqkq4xc3kq7jrxar5z00yba1894th3","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3dz9tfncm5r5frwp7bmvrn0","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (46,'dlv_06dqkq4xc0sgbssaztprgkr4yrryvq06','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3414xnapywks551tj6z4jem','approval.requested','{"id":"evt_06dqkq4xc3414xnapywks551tj6z4jem","cursor":"49","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2dm70j7tb43qaj2944k1vcz","contextId":"ctx_06dqkq4xc2a9h4r0xj7cmmq0088936pt","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc06wka58cwyw65sg0g41pfz3","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (47,'dlv_06dqkq4xc1pmevjcw0mtxk3629fk1f13','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2mw96b0nve4mmhkkegg9r5n','approval.requested','{"id":"evt_06dqkq4xc2mw96b0nve4mmhkkegg9r5n","cursor":"50","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc34qn6m2yva2k90hzbtnmrwh","contextId":"ctx_06dqkq4xc03rr3dgk7a39bm2kqzetz60","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc13za3566emp4ezdn2fv69p9","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (48,'dlv_06dqkq4xc34wg2djdfjfxbpcrf30m00z','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc15mep37xq9wb7kfzngxmg3q','approval.requested','{"id":"evt_06dqkq4xc15mep37xq9wb7kfzngxmg3q","cursor":"51","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3cqwh5rwd5k6h9h8kz8kdpg","contextId":"ctx_06dqkq4xc1m2tr1v3kg9k5vjexdmh4wn","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2nxdw6bsshtr8y9n324a9qt","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (49,'dlv_06dqkq4xc0byad20nmtyb29tdff55tw1','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2zwybwajns2c67v7jr0k3tv','approval.requested','{"id":"evt_06dqkq4xc2zwybwajns2c67v7jr0k3tv","cursor":"52","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2sswz4ekxadkc0kejg8a90x","contextId":"ctx_06dqkq4xc1kxzqcaf7q1mhs58vekrz4q","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1ha6yzcvads1c0b0j9jd3fy","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (50,'dlv_06dqkq4xc06e42dzabgf2w3nqwkcckdb','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1q7hdf14j851rg7erjz9njj','approval.requested','{"id":"evt_06dqkq4xc1q7hdf14j851rg7erjz9njj","cursor":"53","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3partsnkftbkb6rcbvmk94k","contextId":"ctx_06dqkq4xc194ceygbnbpph7m2g66dxbq","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3ck3m7n6v5fh4wg77k41qe5","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (51,'dlv_06dqkq4xc2h4vncn6v8jd79dkjr12eq9','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3kyzewefgw752wb0p6fjxt6','approval.requested','{"id":"evt_06dqkq4xc3kyzewefgw752wb0p6fjxt6","cursor":"54","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1dv326d2vjfct7bnmp9ezs6","contextId":"ctx_06dqkq4xc0tnmcct3bex1fak8b3tddmq","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2aksrjb1qgrvgx5k1nrbypq","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (52,'dlv_06dqkq4xc2vk71q31ppjzen2h63yw6b4','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc25t89jmzvgxkx93gk0346nm','approval.requested','{"id":"evt_06dqkq4xc25t89jmzvgxkx93gk0346nm","cursor":"55","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1w32yv8wk4m4em62sbj0e2s","contextId":"ctx_06dqkq4xc334vk83cs31t01wxjc0faw8","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc11xbbkd2t0p6x2xazr8k8nk","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (53,'dlv_06dqkq4xc0f2vfh6rmk95493qk9w3prz','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1qshre1x8yfgvpe8hn0h7nv','approval.requested','{"id":"evt_06dqkq4xc1qshre1x8yfgvpe8hn0h7nv","cursor":"56","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0478mhk7fh4k2vcad4zwn0e","contextId":"ctx_06dqkq4xc0v1fyr76x9fmtfhhx54ccsc","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc36t6xv4tgdqymk824ggqv2a","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (54,'dlv_06dqkq4xc3mn6ebbhrne66f339rr6rap','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc06n7b50gyj1j993raatvjee','approval.requested','{"id":"evt_06dqkq4xc06n7b50gyj1j993raatvjee","cursor":"57","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1e0c3tqkhwm5v5t3cn6rqqz","contextId":"ctx_06dqkq4xc287wzk2s6vjjpd0ykh9zbch","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1qq413j9dyk5wr34dkdjwdm","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (55,'dlv_06dqkq4xc3fqwg2vd3xnwxemdwwfcw4r','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc36zwpcyknskrc8dym279m8c','approval.requested','{"id":"evt_06dqkq4xc36zwpcyknskrc8dym279m8c","cursor":"58","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3pm7t1anryqpz3nd25516f1","contextId":"ctx_06dqkq4xc1t32atc5qdh6w5mnyetpraa","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3qfw43f38jwkjq05jykm21m","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (56,'dlv_06dqkq4xc33bkntd44wgsyg8kdv2eg6f','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1bgfey8dmvjkhfgtm84smwk','approval.requested','{"id":"evt_06dqkq4xc1bgfey8dmvjkhfgtm84smwk","cursor":"59","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2g52hdma3bkbwq1p4t4m4d5","contextId":"ctx_06dqkq4xc2w8pevds8nenvf1tbxtcp64","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0ahrknketcv7cwm4apt3990","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (57,'dlv_06dqkq4xc0sbbncvyydd2wc2vv49gejf','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0n32spgk3g96e8ar202qc3k','approval.requested','{"id":"evt_06dqkq4xc0n32spgk3g96e8ar202qc3k","cursor":"60","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b","contextId":"ctx_06dqkq4xc30rpw6zexeffhhzdaap9p9r","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc27q4pmeysvyq6pe1bmdswg2","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (58,'dlv_06dqkq4xc0hy25b5sgw4cyjnq70wzgz2','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0z5dtd36mxdksx622vpkwj2','approval.requested','{"id":"evt_06dqkq4xc0z5dtd36mxdksx622vpkwj2","cursor":"61","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v","contextId":"ctx_06dqkq4xc2jmhsjp91k1gv6v5amwyn5z","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc30tph4kkk9vyxyhf1jgxbz9","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (59,'dlv_06dqkq4xc152w0h0pze8mvq9eevsn3bw','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc36jfcfwfnt684xxrer4bbss','approval.requested','{"id":"evt_06dqkq4xc36jfcfwfnt684xxrer4bbss","cursor":"62","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw","contextId":"ctx_06dqkq4xc05a1z88gm692526djpj8gtn","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0rm9w85fv9zmbpd3ewwxwf4","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (60,'dlv_06dqkq4xc089xktksmxkc4yffwvqbrsd','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3sqqyz37d2f9k48m1aqj13v','approval.requested','{"id":"evt_06dqkq4xc3sqqyz37d2f9k48m1aqj13v","cursor":"63","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0","contextId":"ctx_06dqkq4xc07ez25vncc10mpkw0qdd4qn","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2z172qdahq4b18fxzmt567z","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (61,'dlv_06dqkq4xc0qqw5z7r10ya36ahmyt5gzz','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc07whbnacrpnnjspem99d12q','approval.requested','{"id":"evt_06dqkq4xc07whbnacrpnnjspem99d12q","cursor":"64","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg","contextId":"ctx_06dqkq4xc0wkej8xa93919szmzy53jpv","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1gd099zwgcjjd4fj366zdfx","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (62,'dlv_06dqkq4xc2an0c541ht1g0ww4d5jce6h','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1g9ftx0vmnj4kzqh243skfy','approval.requested','{"id":"evt_06dqkq4xc1g9ftx0vmnj4kzqh243skfy","cursor":"65","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8","contextId":"ctx_06dqkq4xc264dam8mq8zw3fktgqyw9j1","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0rs42ztvppz53qckq9d6pzb","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (63,'dlv_06dqkq4xc0519dncfwqkhbwt4vznqxcy','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc24a6trh3myf9t4bt2y5x75n','approval.requested','{"id":"evt_06dqkq4xc24a6trh3myf9t4bt2y5x75n","cursor":"66","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0","contextId":"ctx_06dqkq4xc399d2rt5aeghsbkxeym3tp0","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1a4t7yhwj2q3gncf06sr2qd","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (64,'dlv_06dqkq4xc2984m1r0at4xt4pc6t52wr5','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc39epa93hfx04rgap21s6tgr','approval.requested','{"id":"evt_06dqkq4xc39epa93hfx04rgap21s6tgr","cursor":"67","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1semeref7ybpsk9db9dq314","contextId":"ctx_06dqkq4xc2xe2mskn2n543d7h0v21b7t","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc12stp9nd9wc01b8dq94mw6w","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (65,'dlv_06dqkq4xc1maa87hrmfagj83qb7sfdyp','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0ehm388tarajrkre1ym43tn','approval.requested','{"id":"evt_06dqkq4xc0ehm388tarajrkre1ym43tn","cursor":"68","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k","contextId":"ctx_06dqkq4xc1fjgt6c9r60v2xdnd4pkgf5","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0mmek7ef0xp2fjnnrzda6sd","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (66,'dlv_06dqkq4xc12zb0q6wdzqg0pmzxfx48zf','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3mf0qae92cb60zd33brm7rr','approval.requested','{"id":"evt_06dqkq4xc3mf0qae92cb60zd33brm7rr","cursor":"69","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar","contextId":"ctx_06dqkq4xc1n1vw11rg4nmta9adnq1gbg","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1skpkwvx6cxrxm92srfxhhn","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (67,'dlv_06dqkq4xc1mj1bcdf7n3k9k5ywnbjq1m','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3bst27ntsgf44s2hfvp2vh9','approval.requested','{"id":"evt_06dqkq4xc3bst27ntsgf44s2hfvp2vh9","cursor":"70","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3f610ca43kdsa76wpcptpky","contextId":"ctx_06dqkq4xc0fxf4s4ds6j503n6fpxd6bs","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc17rmf60g68bzv2wa1eq55vn","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (68,'dlv_06dqkq4xc0gttam4z4e2paf9etvnperg','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1adpt49t7qpdj9zyxg9cfng','approval.requested','{"id":"evt_06dqkq4xc1adpt49t7qpdj9zyxg9cfng","cursor":"71","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm","contextId":"ctx_06dqkq4xc2j6f3w8gvx0710drazk22vs","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc13egzamqqb6zzpdf5x4t6n5","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (69,'dlv_06dqkq4xc3zxkdyp5q6znfybjm81qq4s','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0bpc9bwmg3ye9g45hq1wnh7','approval.requested','{"id":"evt_06dqkq4xc0bpc9bwmg3ye9g45hq1wnh7","cursor":"72","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06","contextId":"ctx_06dqkq4xc0dnrgchve0k8rcytn6csbg4","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3j0x6d60rfegfgy1cy41nfg","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (70,'dlv_06dqkq4xc3cra5d81sgnmgr67pke42ee','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1eqr9csfn8spcr2vyarx9re','approval.decided','{"id":"evt_06dqkq4xc1eqr9csfn8spcr2vyarx9re","cursor":"73","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06","contextId":"ctx_06dqkq4xc0dnrgchve0k8rcytn6csbg4","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3j0x6d60rfegfgy1cy41nfg","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (71,'dlv_06dqkq4xc3843qvbkdhpr46qd2e3cygb','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1avrc1erp0dfp4t48x0r52v','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1avrc1erp0dfp4t48x0r52v","cursor":"74","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06","contextId":"ctx_06dqkq4xc0dnrgchve0k8rcytn6csbg4","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (72,'dlv_06dqkq4xc0rz0sg67p3bcnkdpt5s0e0e','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0hq1qqndrthyyyfej8keyf9','approval.decided','{"id":"evt_06dqkq4xc0hq1qqndrthyyyfej8keyf9","cursor":"75","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm","contextId":"ctx_06dqkq4xc2j6f3w8gvx0710drazk22vs","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc13egzamqqb6zzpdf5x4t6n5","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (73,'dlv_06dqkq4xc1583v7919jn5q3576jpmz6r','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2x8prdgks8z1c7bnqwx0j2x','a2a.sent_task.updated','{"id":"evt_06dqkq4xc2x8prdgks8z1c7bnqwx0j2x","cursor":"76","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm","contextId":"ctx_06dqkq4xc2j6f3w8gvx0710drazk22vs","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (74,'dlv_06dqkq4xc19w1rygy4bcvz0arcqrxph5','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1tx858jwzp597e3wff9bszt','approval.decided','{"id":"evt_06dqkq4xc1tx858jwzp597e3wff9bszt","cursor":"77","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3f610ca43kdsa76wpcptpky","contextId":"ctx_06dqkq4xc0fxf4s4ds6j503n6fpxd6bs","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc17rmf60g68bzv2wa1eq55vn","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (75,'dlv_06dqkq4xc2f48etsq8bn542dqaakwyaz','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2dxq5k32b7wksdnv24cjjpr','a2a.sent_task.updated','{"id":"evt_06dqkq4xc2dxq5k32b7wksdnv24cjjpr","cursor":"78","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3f610ca43kdsa76wpcptpky","contextId":"ctx_06dqkq4xc0fxf4s4ds6j503n6fpxd6bs","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (76,'dlv_06dqkq4xc2vf2y5wzmgsh3kehft8y7m3','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc29wsnyc8751y7hwm8v4p7p8','approval.decided','{"id":"evt_06dqkq4xc29wsnyc8751y7hwm8v4p7p8","cursor":"79","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar","contextId":"ctx_06dqkq4xc1n1vw11rg4nmta9adnq1gbg","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1skpkwvx6cxrxm92srfxhhn","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (77,'dlv_06dqkq4xc1czpaefrpyyeskzmcpw28s4','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3ez84p4m9y7t0pyqv976qpg','a2a.sent_task.updated','{"id":"evt_06dqkq4xc3ez84p4m9y7t0pyqv976qpg","cursor":"80","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar","contextId":"ctx_06dqkq4xc1n1vw11rg4nmta9adnq1gbg","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (78,'dlv_06dqkq4xc2gzhw8dcjaf3hmvh5yx2wqq','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc14f19kd3b6b6fgp25dyqfhk','approval.decided','{"id":"evt_06dqkq4xc14f19kd3b6b6fgp25dyqfhk","cursor":"81","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k","contextId":"ctx_06dqkq4xc1fjgt6c9r60v2xdnd4pkgf5","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0mmek7ef0xp2fjnnrzda6sd","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (79,'dlv_06dqkq4xc1k594ccwf5ytsmgz8b14sfh','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2xw687pxxf1jev7a2nxpx92','a2a.sent_task.updated','{"id":"evt_06dqkq4xc2xw687pxxf1jev7a2nxpx92","cursor":"82","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k","contextId":"ctx_06dqkq4xc1fjgt6c9r60v2xdnd4pkgf5","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (80,'dlv_06dqkq4xc2jn9d9c3w0mrs10grch5y1e','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1h3dma7zsm41b6pm92aspas','approval.decided','{"id":"evt_06dqkq4xc1h3dma7zsm41b6pm92aspas","cursor":"83","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1semeref7ybpsk9db9dq314","contextId":"ctx_06dqkq4xc2xe2mskn2n543d7h0v21b7t","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc12stp9nd9wc01b8dq94mw6w","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (81,'dlv_06dqkq4xc39av6p22vffgw77nxqyhggd','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc353p37b97f8xx4seg9f6kvr','a2a.sent_task.updated','{"id":"evt_06dqkq4xc353p37b97f8xx4seg9f6kvr","cursor":"84","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1semeref7ybpsk9db9dq314","contextId":"ctx_06dqkq4xc2xe2mskn2n543d7h0v21b7t","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (82,'dlv_06dqkq4xc06tsx437y9skz70jz2gmx60','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3m2x888fdfax67vd314v0s8','approval.decided','{"id":"evt_06dqkq4xc3m2x888fdfax67vd314v0s8","cursor":"85","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0","contextId":"ctx_06dqkq4xc399d2rt5aeghsbkxeym3tp0","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1a4t7yhwj2q3gncf06sr2qd","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (83,'dlv_06dqkq4xc30yjg92rzs205y9sdcxcpk6','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0qfweghr0tdmkbwkrdmgz4s','a2a.sent_task.updated','{"id":"evt_06dqkq4xc0qfweghr0tdmkbwkrdmgz4s","cursor":"86","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0","contextId":"ctx_06dqkq4xc399d2rt5aeghsbkxeym3tp0","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (84,'dlv_06dqkq4xc2gpesd4q3d779zs3q16bf0j','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0h8scjbwa3nm0tfx07sha5j','approval.decided','{"id":"evt_06dqkq4xc0h8scjbwa3nm0tfx07sha5j","cursor":"87","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8","contextId":"ctx_06dqkq4xc264dam8mq8zw3fktgqyw9j1","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0rs42ztvppz53qckq9d6pzb","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (85,'dlv_06dqkq4xc1j567y8a261fyhe4vje2b8h','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc12avd7hweqnx50zmhsvrx05','a2a.sent_task.updated','{"id":"evt_06dqkq4xc12avd7hweqnx50zmhsvrx05","cursor":"88","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8","contextId":"ctx_06dqkq4xc264dam8mq8zw3fktgqyw9j1","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (86,'dlv_06dqkq4xc01cbdyyfryjezj3znb6wp34','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc05mtf5ghvpe0z6knw9h6ew4','approval.decided','{"id":"evt_06dqkq4xc05mtf5ghvpe0z6knw9h6ew4","cursor":"89","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg","contextId":"ctx_06dqkq4xc0wkej8xa93919szmzy53jpv","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1gd099zwgcjjd4fj366zdfx","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (87,'dlv_06dqkq4xc0fc9w1mq9asff6bxpzj4e73','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc31gyqvp5rca4nh0fkrq26g5','a2a.sent_task.updated','{"id":"evt_06dqkq4xc31gyqvp5rca4nh0fkrq26g5","cursor":"90","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg","contextId":"ctx_06dqkq4xc0wkej8xa93919szmzy53jpv","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (88,'dlv_06dqkq4xc3r1xr8xb4ntakxxv41b8nd3','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc0p8b8b9x1nejvfnkf00wqpr','approval.decided','{"id":"evt_06dqkq4xc0p8b8b9x1nejvfnkf00wqpr","cursor":"91","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0","contextId":"ctx_06dqkq4xc07ez25vncc10mpkw0qdd4qn","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2z172qdahq4b18fxzmt567z","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (89,'dlv_06dqkq4xc02mw7vzvdd7gpse2bnc9x91','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1sw5tj8a4hv23czxmdjpne5','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1sw5tj8a4hv23czxmdjpne5","cursor":"92","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0","contextId":"ctx_06dqkq4xc07ez25vncc10mpkw0qdd4qn","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (90,'dlv_06dqkq4xc2xeztvfh6j7tm0sjwqmjdwn','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc18gk7s7xba2wjxsjrw0edca','approval.decided','{"id":"evt_06dqkq4xc18gk7s7xba2wjxsjrw0edca","cursor":"93","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw","contextId":"ctx_06dqkq4xc05a1z88gm692526djpj8gtn","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0rm9w85fv9zmbpd3ewwxwf4","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (91,'dlv_06dqkq4xc1pze9yvqddsf5qe2rqtt90a','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1rz3tm1b230405farnr2s3t','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1rz3tm1b230405farnr2s3t","cursor":"94","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw","contextId":"ctx_06dqkq4xc05a1z88gm692526djpj8gtn","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (92,'dlv_06dqkq4xc15vazawv210qbctmsmgxh23','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc2kq3tj9j8w6k078wa8jb38e','approval.decided','{"id":"evt_06dqkq4xc2kq3tj9j8w6k078wa8jb38e","cursor":"95","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v","contextId":"ctx_06dqkq4xc2jmhsjp91k1gv6v5amwyn5z","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc30tph4kkk9vyxyhf1jgxbz9","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (93,'dlv_06dqkq4xc3q4bgez1cnmxhqa181tym47','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1t8rh1yzqwtcvkbwyn9rqnb','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1t8rh1yzqwtcvkbwyn9rqnb","cursor":"96","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v","contextId":"ctx_06dqkq4xc2jmhsjp91k1gv6v5amwyn5z","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (94,'dlv_06dqkq4xc2ya15rhdwb5tjs3nztg06cj','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc3dey6tx48y38hw4q7q5twxq','approval.decided','{"id":"evt_06dqkq4xc3dey6tx48y38hw4q7q5twxq","cursor":"97","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b","contextId":"ctx_06dqkq4xc30rpw6zexeffhhzdaap9p9r","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc27q4pmeysvyq6pe1bmdswg2","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (95,'dlv_06dqkq4xc03kwh7zvfehes1ns42znntv','webhook','whk_06dqkpxk03q021ajpdtfbws3ckhc82md','evt_06dqkq4xc1gpm5vzzjfgj8pz10dsrqgp','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1gpm5vzzjfgj8pz10dsrqgp","cursor":"98","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b","contextId":"ctx_06dqkq4xc30rpw6zexeffhhzdaap9p9r","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO drafts VALUES ('drf_06dqkpxk03q1j42p201n0z256mr1f0sy','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','','','',1767276000000000,0,'{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000001pfgmnxsvmgwzsz3mz3r8dn","role":"ROLE_USER","parts":[{"text":"drafted"}]}}}');
INSERT INTO drafts VALUES ('drf_06dqkq4xc03e333a8mknvmay7yg9j5w9','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','','','',1767276060000000,1767276060000000,'{"bulk":{"kind":"cancel","filter":"","taskSeqs":[6],"groups":[{"label":"from planner to planner, working","count":1}],"leftOut":[]},"newId":"blk_06dqkq4xc10n32zje60rqh5rbb03v308"}');
INSERT INTO events VALUES (5,'evt_06dqkpxk03xmcgs1vdav02ekdx9j5k81','a2a.task.created',1767276000000000,'bob',1,1,'tsk_06dqkpxk011j8pjrkk6mk6eh2yqeadsq','ctx_06dqkpxk02n4wbsxvzgq6xvgkqq9eheg','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (6,'evt_06dqkpxk00ytc7s2526937pxxay466yk','a2a.sent_task.updated',1767276000000000,'alice',1,2,'tsk_06dqkpxk011j8pjrkk6mk6eh2yqeadsq','ctx_06dqkpxk02n4wbsxvzgq6xvgkqq9eheg','TASK_STATE_COMPLETED','alice','bob','','','');
INSERT INTO events VALUES (7,'evt_06dqkpxk035ph2sm872pkttgx0mjnpxm','a2a.task.created',1767276000000000,'bob',2,1,'tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','ctx_06dqkpxk03nwnqjc0dkedam9xh1b66tb','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (8,'evt_06dqkpxk01ty1rs4ayvgqy75p5dzy0ba','a2a.sent_task.updated',1767276000000000,'alice',2,2,'tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','ctx_06dqkpxk03nwnqjc0dkedam9xh1b66tb','TASK_STATE_WORKING','alice','bob','','','');
INSERT INTO events VALUES (9,'evt_06dqkpxk02b3ypnn6ndgcfygtfegqqrz','approval.requested',1767276000000000,'bob',0,0,'tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','ctx_06dqkpxk03nwnqjc0dkedam9xh1b66tb','TASK_STATE_WORKING','alice','bob','','apr_06dqkpxk00dfx6a17wa9t8p158j5js2t','pending');
INSERT INTO events VALUES (10,'evt_06dqkpxk031pd33dnswetw3vs5j98taf','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk03xxdvr91wdpd452gedm837b','pending');
INSERT INTO events VALUES (11,'evt_06dqkpxk01e6ykag813kgtcbc778d144','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk02z670vsbaz8668bkp6hqxe9','ctx_06dqkpxk00er2r1wngqmsnwjr8zd71tr','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk023k6s63sm1e7v6rpvjg9wbb','pending');
INSERT INTO events VALUES (12,'evt_06dqkpxk01h1tcwwterasxxzcpr362d4','approval.decided',1767276000000000,'alice',0,0,'tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk03xxdvr91wdpd452gedm837b','approved');
INSERT INTO events VALUES (13,'evt_06dqkpxk02wtdepagdbajt6hffejf733','a2a.task.created',1767276000000000,'bob',3,4,'tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (14,'evt_06dqkpxk00mkd99nbrg1p3wyrja89dad','a2a.sent_task.updated',1767276000000000,'alice',3,4,'tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (15,'evt_06dqkpyt208hwn3h3v3s7xtegg17bscf','identity.updated',1767276010000000,'planner',0,0,'','','','','','planner','','');
INSERT INTO events VALUES (16,'evt_06dqkq4xc0vz95519a0w6h9vjafehx4q','a2a.task.created',1767276060000000,'planner',5,1,'tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj','ctx_06dqkq4xc15r5b1w9srhhymecg3hb6jh','TASK_STATE_SUBMITTED','planner','planner','','','');
INSERT INTO events VALUES (17,'evt_06dqkq4xc0kh9w72h0etx8hms529es3p','a2a.sent_task.updated',1767276060000000,'planner',5,2,'tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj','ctx_06dqkq4xc15r5b1w9srhhymecg3hb6jh','TASK_STATE_WORKING','planner','planner','','','');
INSERT INTO events VALUES (18,'evt_06dqkq4xc1k10yxj2yhhqkn97678tht9','a2a.task.created',1767276060000000,'planner',6,1,'tsk_06dqkq4xc3q5pr9n5yes54c6stzdn3cm','ctx_06dqkq4xc0dzxr4av4rq4mwemcm87ahd','TASK_STATE_SUBMITTED','planner','planner','','','');
INSERT INTO events VALUES (19,'evt_06dqkq4xc3tqxbnrsjxtj6kbeemafgkm','a2a.sent_task.updated',1767276060000000,'planner',5,3,'tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj','ctx_06dqkq4xc15r5b1w9srhhymecg3hb6jh','TASK_STATE_WORKING','planner','planner','','','');
INSERT INTO events VALUES (20,'evt_06dqkq4xc3n3g3g7xjqpn7b7yj20dwt5','a2a.sent_task.updated',1767276060000000,'planner',6,2,'tsk_06dqkq4xc3q5pr9n5yes54c6stzdn3cm','ctx_06dqkq4xc0dzxr4av4rq4mwemcm87ahd','TASK_STATE_WORKING','planner','planner','','','');
INSERT INTO events VALUES (21,'evt_06dqkq4xc051504qpzqxzt7nh90m8pnx','identity.updated',1767276060000000,'carol',0,0,'','','','','','carol','','');
INSERT INTO events VALUES (22,'evt_06dqkq4xc2x05agzse00qt8danx64gww','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0gf76ankbw5374jfjf1vvgk','ctx_06dqkq4xc1r26q0pm8zscam9tsybex3d','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc28e8vknmhqxkphmd2zwnkwc','pending');
INSERT INTO events VALUES (23,'evt_06dqkq4xc3sth3y45n2byngb5xjfzeqf','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2mcawpxndf4gprmabhd6r10','ctx_06dqkq4xc3zn6cpqxrht17jg9ejh3117','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2sxa20e9ykhc4cjrnaz34zk','pending');
INSERT INTO events VALUES (24,'evt_06dqkq4xc3j9gcdsc3pbbtrnbqbqnase','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc29c8ckcy0ewknatw6a04d4p','ctx_06dqkq4xc0svr2t7rn21ky5wm5ryy1h3','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2ygk44cgd934cbyehcx8k8z','pending');
INSERT INTO events VALUES (25,'evt_06dqkq4xc17zmyjq0k3r692wb15hc98j','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2npxs2yfxyx18n5bfa124y4','ctx_06dqkq4xc20bnckwtzd9sxgekab5z5mm','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1kgxsqqvy6g47gt3x7skm0z','pending');
INSERT INTO events VALUES (26,'evt_06dqkq4xc2x1jymfyd8vemmvm5be60p3','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2a1knyx8vjc98wq802bj2b7','ctx_06dqkq4xc3mwxh5vpn0x59sjnsg036m5','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3ksr8btfjbsnqp52qnvk0hz','pending');
INSERT INTO events VALUES (27,'evt_06dqkq4xc30h2hre6v96045mxgynf0an','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1cge65zb2qdt79dqk7r8bhx','ctx_06dqkq4xc2tcy0gbdajnkd716j4hb65f','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3gkfy0dy0k12t8rc1gq3gsm','pending');
INSERT INTO events VALUES (28,'evt_06dqkq4xc3wzh1mh39gh055446gz2nvg','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc36c51ete6fpdkh2578yf7jm','ctx_06dqkq4xc0n713aykd4yme9vk7hcdnd9','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc04prv4n1a88kmj9964jcg15','pending');
INSERT INTO events VALUES (29,'evt_06dqkq4xc3y4rzakq2vzm4gk4shj26s4','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2zxa0bn58a0m5y0ysn2ffcy','ctx_06dqkq4xc0vh2fzhnfgpz4pk4g1tz0e9','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc38p96qatqnnmd7nyemh9qct','pending');
INSERT INTO events VALUES (30,'evt_06dqkq4xc0d61cmsbkw652qhqewcdfwb','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0a1a05nec11s9aza4hphh47','ctx_06dqkq4xc2gq14mcmz3twzy10ah1b470','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1x4sevz1jt1hax0rdramrtc','pending');
INSERT INTO events VALUES (31,'evt_06dqkq4xc1a0w8ys92zw6n9ymhprhezk','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0xa8gy3v829t78p1xbskqd1','ctx_06dqkq4xc08kt3jx313g5mzx1sy7t5gd','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3f5st0710mgnzfay80gp53q','pending');
INSERT INTO events VALUES (32,'evt_06dqkq4xc3r43fwzea26g9ynqy4mva6r','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc146aw8mfxtx5f11w6q5hhpe','ctx_06dqkq4xc2vrdn7vv039jtqsr8t3whv1','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0fj6dz32htt6csjczb63jka','pending');
INSERT INTO events VALUES (33,'evt_06dqkq4xc2rv7b6gfac2t1ce2y4wa0nc','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0ndry44zzr0gcrz8eqd8ewg','ctx_06dqkq4xc10ybtp4gc8dczzha6hyav71','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1bsaysr6xa8hp7ezx5ctpgy','pending');
INSERT INTO events VALUES (34,'evt_06dqkq4xc337c8dxz8de5mkfwp3jd2py','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2mttvrgkgkk7b5zabrx2ddz','ctx_06dqkq4xc2bjr6dck93kwwp7er4xrr42','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2yr3xvtxxxv6kx45wxf7wdg','pending');
INSERT INTO events VALUES (35,'evt_06dqkq4xc38j7w5f2q7em68566arndmb','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0gkzampsh34c1ef1r1r4pfd','ctx_06dqkq4xc12bf0ahz4m4bt58k1f9mf4x','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3pk7exz4p48zzm12epee0mw','pending');
INSERT INTO events VALUES (36,'evt_06dqkq4xc191pgzwkcbma3xw94tz2dm8','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1bvdh503rv6qj2b5wb8byzf','ctx_06dqkq4xc2zb824kkprt38mdmzv69pnb','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2zdh0mswryv766ezjkrfetc','pending');
INSERT INTO events VALUES (37,'evt_06dqkq4xc1q1h52d81m154ssf9c0yq9e','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2kjb0mn4nn05km5ksahejtr','ctx_06dqkq4xc0hg887j2jzwswf28b3cs0ps','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3qr7v2ky4sz7pjv99hysn39','pending');
INSERT INTO events VALUES (38,'evt_06dqkq4xc3hpnvqywadc69pr0qp53tjw','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3k8cjx4b488j1639eghrb18','ctx_06dqkq4xc3wbsq2xrdb5x235rksznyrs','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3rz0qkas5718pg4bxt9fjhj','pending');
INSERT INTO events VALUES (39,'evt_06dqkq4xc3dxd192kshqsba8xrtj3nze','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3387s7ttz2yb1svbf7rempz','ctx_06dqkq4xc16wh4q4hvz27777dkghfzth','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1abtd3dv4gxtn33zzf76jtm','pending');
INSERT INTO events VALUES (40,'evt_06dqkq4xc0gj0g71t0q70a75m6ezdwh8','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0hd6y2vx2frma0jx8nvjpw0','ctx_06dqkq4xc3gffagf92271vvtxh8k262m','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1b7dhjazf9xhc51vzq372h1','pending');
INSERT INTO events VALUES (41,'evt_06dqkq4xc1agxmgq2fx1z5q1n9wpjyrf','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1tz51ypxa93ygfr0p05ztc6','ctx_06dqkq4xc26sy34k64wqpver5675xsen','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2mj040vvn73zybtdf3b6r4g','pending');
INSERT INTO events VALUES (42,'evt_06dqkq4xc0dp3hx8by99ehdd2j76t5m2','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2qftjvssn0x2t1q6gtbj8pb','ctx_06dqkq4xc0ptjkhhm4jxpgbmqfarhkha','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1k50rgyp4d04251x1a9tzg3','pending');
INSERT INTO events VALUES (43,'evt_06dqkq4xc05ahpd4przgwe4bppg78vzz','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc24tjeyt3n5rvs7hyp0d695y','ctx_06dqkq4xc16kdwr96asjvcxvmwmj8q4s','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0txv7tjrtghsxsvd0vdgb5v','pending');
INSERT INTO events VALUES (44,'evt_06dqkq4xc3zqfwb4hqj78jty623kz6z9','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0smtmsptmkjvneths20nd42','ctx_06dqkq4xc329c0n7ekt06wrc1xf6cbg0','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2579hq0fp6xdxyzx8pg9edh','pending');
INSERT INTO events VALUES (45,'evt_06dqkq4xc1k62b8k0qg8jm8xb31ndqpy','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3d1wd9599wjybk8qj9pj96m','ctx_06dqkq4xc06dtcjc6y5gmbqt0xe41d8n','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2thd36qrezwn33s29nw6tsh','pending');
INSERT INTO events VALUES (46,'evt_06dqkq4xc0d53xkn2nm3dg7a9mgg4cqg','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1g1gpa3wvrarrew5gdew0xa','ctx_06dqkq4xc0b8ajan0e9zpjgyx8kzhxzs','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3byeza8a2w4tgm6tx1hsxbx','pending');
INSERT INTO events VALUES (47,'evt_06dqkq4xc33apwtm4a9fq3enajhew359','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2f9rnj49t7yhc69p8100t36','ctx_06dqkq4xc3w0mph79s2yqp0tfg1yhsnc','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc21h8vhbsdg633cmzg2jekrx','pending');
INSERT INTO events VALUES (48,'evt_06dqkq4xc1pyrj35fykw0zscvavernmc','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0wtq1ckqbr346fve1qz5gej','ctx_06dqkq4xc3kq7jrxar5z00yba1894th3','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3dz9tfncm5r5frwp7bmvrn0','pending');
INSERT INTO events VALUES (49,'evt_06dqkq4xc3414xnapywks551tj6z4jem','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2dm70j7tb43qaj2944k1vcz','ctx_06dqkq4xc2a9h4r0xj7cmmq0088936pt','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc06wka58cwyw65sg0g41pfz3','pending');
INSERT INTO events VALUES (50,'evt_06dqkq4xc2mw96b0nve4mmhkkegg9r5n','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc34qn6m2yva2k90hzbtnmrwh','ctx_06dqkq4xc03rr3dgk7a39bm2kqzetz60','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc13za3566emp4ezdn2fv69p9','pending');
INSERT INTO events VALUES (51,'evt_06dqkq4xc15mep37xq9wb7kfzngxmg3q','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3cqwh5rwd5k6h9h8kz8kdpg','ctx_06dqkq4xc1m2tr1v3kg9k5vjexdmh4wn','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2nxdw6bsshtr8y9n324a9qt','pending');
INSERT INTO events VALUES (52,'evt_06dqkq4xc2zwybwajns2c67v7jr0k3tv','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2sswz4ekxadkc0kejg8a90x','ctx_06dqkq4xc1kxzqcaf7q1mhs58vekrz4q','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1ha6yzcvads1c0b0j9jd3fy','pending');
INSERT INTO events VALUES (53,'evt_06dqkq4xc1q7hdf14j851rg7erjz9njj','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3partsnkftbkb6rcbvmk94k','ctx_06dqkq4xc194ceygbnbpph7m2g66dxbq','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3ck3m7n6v5fh4wg77k41qe5','pending');
INSERT INTO events VALUES (54,'evt_06dqkq4xc3kyzewefgw752wb0p6fjxt6','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1dv326d2vjfct7bnmp9ezs6','ctx_06dqkq4xc0tnmcct3bex1fak8b3tddmq','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2aksrjb1qgrvgx5k1nrbypq','pending');
INSERT INTO events VALUES (55,'evt_06dqkq4xc25t89jmzvgxkx93gk0346nm','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1w32yv8wk4m4em62sbj0e2s','ctx_06dqkq4xc334vk83cs31t01wxjc0faw8','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc11xbbkd2t0p6x2xazr8k8nk','pending');
INSERT INTO events VALUES (56,'evt_06dqkq4xc1qshre1x8yfgvpe8hn0h7nv','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0478mhk7fh4k2vcad4zwn0e','ctx_06dqkq4xc0v1fyr76x9fmtfhhx54ccsc','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc36t6xv4tgdqymk824ggqv2a','pending');
INSERT INTO events VALUES (57,'evt_06dqkq4xc06n7b50gyj1j993raatvjee','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1e0c3tqkhwm5v5t3cn6rqqz','ctx_06dqkq4xc287wzk2s6vjjpd0ykh9zbch','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1qq413j9dyk5wr34dkdjwdm','pending');
INSERT INTO events VALUES (58,'evt_06dqkq4xc36zwpcyknskrc8dym279m8c','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3pm7t1anryqpz3nd25516f1','ctx_06dqkq4xc1t32atc5qdh6w5mnyetpraa','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3qfw43f38jwkjq05jykm21m','pending');
INSERT INTO events VALUES (59,'evt_06dqkq4xc1bgfey8dmvjkhfgtm84smwk','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2g52hdma3bkbwq1p4t4m4d5','ctx_06dqkq4xc2w8pevds8nenvf1tbxtcp64','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0ahrknketcv7cwm4apt3990','pending');
INSERT INTO events VALUES (60,'evt_06dqkq4xc0n32spgk3g96e8ar202qc3k','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b','ctx_06dqkq4xc30rpw6zexeffhhzdaap9p9r','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc27q4pmeysvyq6pe1bmdswg2','pending');
INSERT INTO events VALUES (61,'evt_06dqkq4xc0z5dtd36mxdksx622vpkwj2','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v','ctx_06dqkq4xc2jmhsjp91k1gv6v5amwyn5z','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc30tph4kkk9vyxyhf1jgxbz9','pending');
INSERT INTO events VALUES (62,'evt_06dqkq4xc36jfcfwfnt684xxrer4bbss','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw','ctx_06dqkq4xc05a1z88gm692526djpj8gtn','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0rm9w85fv9zmbpd3ewwxwf4','pending');
INSERT INTO events VALUES (63,'evt_06dqkq4xc3sqqyz37d2f9k48m1aqj13v','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0','ctx_06dqkq4xc07ez25vncc10mpkw0qdd4qn','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2z172qdahq4b18fxzmt567z','pending');
INSERT INTO events VALUES (64,'evt_06dqkq4xc07whbnacrpnnjspem99d12q','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg','ctx_06dqkq4xc0wkej8xa93919szmzy53jpv','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1gd099zwgcjjd4fj366zdfx','pending');
INSERT INTO events VALUES (65,'evt_06dqkq4xc1g9ftx0vmnj4kzqh243skfy','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8','ctx_06dqkq4xc264dam8mq8zw3fktgqyw9j1','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0rs42ztvppz53qckq9d6pzb','pending');
INSERT INTO events VALUES (66,'evt_06dqkq4xc24a6trh3myf9t4bt2y5x75n','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0','ctx_06dqkq4xc399d2rt5aeghsbkxeym3tp0','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1a4t7yhwj2q3gncf06sr2qd','pending');
INSERT INTO events VALUES (67,'evt_06dqkq4xc39epa93hfx04rgap21s6tgr','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1semeref7ybpsk9db9dq314','ctx_06dqkq4xc2xe2mskn2n543d7h0v21b7t','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc12stp9nd9wc01b8dq94mw6w','pending');
INSERT INTO events VALUES (68,'evt_06dqkq4xc0ehm388tarajrkre1ym43tn','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k','ctx_06dqkq4xc1fjgt6c9r60v2xdnd4pkgf5','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0mmek7ef0xp2fjnnrzda6sd','pending');
INSERT INTO events VALUES (69,'evt_06dqkq4xc3mf0qae92cb60zd33brm7rr','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar','ctx_06dqkq4xc1n1vw11rg4nmta9adnq1gbg','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1skpkwvx6cxrxm92srfxhhn','pending');
INSERT INTO events VALUES (70,'evt_06dqkq4xc3bst27ntsgf44s2hfvp2vh9','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3f610ca43kdsa76wpcptpky','ctx_06dqkq4xc0fxf4s4ds6j503n6fpxd6bs','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc17rmf60g68bzv2wa1eq55vn','pending');
INSERT INTO events VALUES (71,'evt_06dqkq4xc1adpt49t7qpdj9zyxg9cfng','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm','ctx_06dqkq4xc2j6f3w8gvx0710drazk22vs','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc13egzamqqb6zzpdf5x4t6n5','pending');
INSERT INTO events VALUES (72,'evt_06dqkq4xc0bpc9bwmg3ye9g45hq1wnh7','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06','ctx_06dqkq4xc0dnrgchve0k8rcytn6csbg4','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3j0x6d60rfegfgy1cy41nfg','pending');
INSERT INTO events VALUES (73,'evt_06dqkq4xc1eqr9csfn8spcr2vyarx9re','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06','ctx_06dqkq4xc0dnrgchve0k8rcytn6csbg4','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc3j0x6d60rfegfgy1cy41nfg','void');
INSERT INTO events VALUES (74,'evt_06dqkq4xc1avrc1erp0dfp4t48x0r52v','a2a.sent_task.updated',1767276060000000,'carol',57,3,'tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06','ctx_06dqkq4xc0dnrgchve0k8rcytn6csbg4','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (75,'evt_06dqkq4xc0hq1qqndrthyyyfej8keyf9','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm','ctx_06dqkq4xc2j6f3w8gvx0710drazk22vs','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc13egzamqqb6zzpdf5x4t6n5','void');
INSERT INTO events VALUES (76,'evt_06dqkq4xc2x8prdgks8z1c7bnqwx0j2x','a2a.sent_task.updated',1767276060000000,'carol',56,3,'tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm','ctx_06dqkq4xc2j6f3w8gvx0710drazk22vs','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (77,'evt_06dqkq4xc1tx858jwzp597e3wff9bszt','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3f610ca43kdsa76wpcptpky','ctx_06dqkq4xc0fxf4s4ds6j503n6fpxd6bs','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc17rmf60g68bzv2wa1eq55vn','void');
INSERT INTO events VALUES (78,'evt_06dqkq4xc2dxq5k32b7wksdnv24cjjpr','a2a.sent_task.updated',1767276060000000,'carol',55,3,'tsk_06dqkq4xc3f610ca43kdsa76wpcptpky','ctx_06dqkq4xc0fxf4s4ds6j503n6fpxd6bs','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (79,'evt_06dqkq4xc29wsnyc8751y7hwm8v4p7p8','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar','ctx_06dqkq4xc1n1vw11rg4nmta9adnq1gbg','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc1skpkwvx6cxrxm92srfxhhn','void');
INSERT INTO events VALUES (80,'evt_06dqkq4xc3ez84p4m9y7t0pyqv976qpg','a2a.sent_task.updated',1767276060000000,'carol',54,3,'tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar','ctx_06dqkq4xc1n1vw11rg4nmta9adnq1gbg','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (81,'evt_06dqkq4xc14f19kd3b6b6fgp25dyqfhk','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k','ctx_06dqkq4xc1fjgt6c9r60v2xdnd4pkgf5','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc0mmek7ef0xp2fjnnrzda6sd','void');
INSERT INTO events VALUES (82,'evt_06dqkq4xc2xw687pxxf1jev7a2nxpx92','a2a.sent_task.updated',1767276060000000,'carol',53,3,'tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k','ctx_06dqkq4xc1fjgt6c9r60v2xdnd4pkgf5','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (83,'evt_06dqkq4xc1h3dma7zsm41b6pm92aspas','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1semeref7ybpsk9db9dq314','ctx_06dqkq4xc2xe2mskn2n543d7h0v21b7t','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc12stp9nd9wc01b8dq94mw6w','void');
INSERT INTO events VALUES (84,'evt_06dqkq4xc353p37b97f8xx4seg9f6kvr','a2a.sent_task.updated',1767276060000000,'carol',52,3,'tsk_06dqkq4xc1semeref7ybpsk9db9dq314','ctx_06dqkq4xc2xe2mskn2n543d7h0v21b7t','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (85,'evt_06dqkq4xc3m2x888fdfax67vd314v0s8','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0','ctx_06dqkq4xc399d2rt5aeghsbkxeym3tp0','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc1a4t7yhwj2q3gncf06sr2qd','void');
INSERT INTO events VALUES (86,'evt_06dqkq4xc0qfweghr0tdmkbwkrdmgz4s','a2a.sent_task.updated',1767276060000000,'carol',51,3,'tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0','ctx_06dqkq4xc399d2rt5aeghsbkxeym3tp0','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (87,'evt_06dqkq4xc0h8scjbwa3nm0tfx07sha5j','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8','ctx_06dqkq4xc264dam8mq8zw3fktgqyw9j1','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc0rs42ztvppz53qckq9d6pzb','void');
INSERT INTO events VALUES (88,'evt_06dqkq4xc12avd7hweqnx50zmhsvrx05','a2a.sent_task.updated',1767276060000000,'carol',50,3,'tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8','ctx_06dqkq4xc264dam8mq8zw3fktgqyw9j1','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (89,'evt_06dqkq4xc05mtf5ghvpe0z6knw9h6ew4','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg','ctx_06dqkq4xc0wkej8xa93919szmzy53jpv','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc1gd099zwgcjjd4fj366zdfx','void');
INSERT INTO events VALUES (90,'evt_06dqkq4xc31gyqvp5rca4nh0fkrq26g5','a2a.sent_task.updated',1767276060000000,'carol',49,3,'tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg','ctx_06dqkq4xc0wkej8xa93919szmzy53jpv','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (91,'evt_06dqkq4xc0p8b8b9x1nejvfnkf00wqpr','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0','ctx_06dqkq4xc07ez25vncc10mpkw0qdd4qn','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc2z172qdahq4b18fxzmt567z','void');
INSERT INTO events VALUES (92,'evt_06dqkq4xc1sw5tj8a4hv23czxmdjpne5','a2a.sent_task.updated',1767276060000000,'carol',48,3,'tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0','ctx_06dqkq4xc07ez25vncc10mpkw0qdd4qn','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (93,'evt_06dqkq4xc18gk7s7xba2wjxsjrw0edca','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw','ctx_06dqkq4xc05a1z88gm692526djpj8gtn','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc0rm9w85fv9zmbpd3ewwxwf4','void');
INSERT INTO events VALUES (94,'evt_06dqkq4xc1rz3tm1b230405farnr2s3t','a2a.sent_task.updated',1767276060000000,'carol',47,3,'tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw','ctx_06dqkq4xc05a1z88gm692526djpj8gtn','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (95,'evt_06dqkq4xc2kq3tj9j8w6k078wa8jb38e','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v','ctx_06dqkq4xc2jmhsjp91k1gv6v5amwyn5z','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc30tph4kkk9vyxyhf1jgxbz9','void');
INSERT INTO events VALUES (96,'evt_06dqkq4xc1t8rh1yzqwtcvkbwyn9rqnb','a2a.sent_task.updated',1767276060000000,'carol',46,3,'tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v','ctx_06dqkq4xc2jmhsjp91k1gv6v5amwyn5z','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (97,'evt_06dqkq4xc3dey6tx48y38hw4q7q5twxq','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b','ctx_06dqkq4xc30rpw6zexeffhhzdaap9p9r','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc27q4pmeysvyq6pe1bmdswg2','void');
INSERT INTO events VALUES (98,'evt_06dqkq4xc1gpm5vzzjfgj8pz10dsrqgp','a2a.sent_task.updated',1767276060000000,'carol',45,3,'tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b','ctx_06dqkq4xc30rpw6zexeffhhzdaap9p9r','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO grants VALUES ('FWur5Y--OUmmerkT3e5iTZ1G5YzjASPtOhnz5jsNmYM','client_06dqkpyt21p84kces20hpwytb109axdn','collected','','','{"name":"Editor","redirectUri":"http://127.0.0.1/callback","challenge":"E9Melhoa2OwvFrEMTJguCHaoeK1t8URWbuGJSstw-cM"}','{"accountId":"usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x","key":{"identities":["alice"]}}','key_06dqkpyt23yzvwa3vynff4br9e2e8ap2',1767276010000000,0,1767276610000000);
INSERT INTO hourly_usage VALUES (1767276000000000,'bob',7,0,'0.25');
INSERT INTO identities VALUES ('idn_06dqjvep0301fxetzthfrzj5zzn23xa4','alice','alice','The alice agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767268800000000,1767268800000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0,'oldest',0,'',0,'',0);
INSERT INTO identities VALUES ('idn_06dqjvep03kx5sjvh06ppk8n9nm3fbwk','bob','Counter','Counts.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,1,0,'[]',0,0,3,1767268800000000,1767268800000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0,'oldest',0,'',0,'',0);
INSERT INTO identities VALUES ('idn_06dqkpyt2239hjsc3phpwq43xx1b69tg','planner','planner','The planner agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767276010000000,1767276010000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0,'fair',0,'',0,'2.50',0);
INSERT INTO identities VALUES ('idn_06dqkq4xc0qe67shrbdgjqcwsapg8s3x','carol','carol','The carol agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767276060000000,1767276060000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0,'oldest',0,'',0,'',0);
INSERT INTO keys VALUES ('key_06dqkpxk03cs1n6r2qchp7aeskvxg68b','','hvMDtxRGJSBHB-P1mqAEl4e7FX18_ENSkrFVHL7HSzU','parley_1m2ngw','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767276000000000,0,0,1767276000000000,'','','');
INSERT INTO keys VALUES ('key_06dqkpxk007v9cx4evfsjd6km07fc90d','','mXIMIe324Ot4BNhLZT0643x187vS6DZQuwVHWzUBDvM','parley_ja4nvg','["bob"]','["admin"]',0,1767276000000000,0,0,1767276010000000,'','','');
INSERT INTO keys VALUES ('key_06dqkpxk03ze6hm7dkjhb9cpn4mtfmvk','','dCIp2bL2iTf8Jn4wI1RiIXVc3cPT-F3egBpSww9eHFc','parley_wp65at','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276000000000,0,0,1767276000000000,'','','');
INSERT INTO keys VALUES ('key_06dqkpyt23yzvwa3vynff4br9e2e8ap2','Editor, for admin@example.com','4aejxo6r0uV5BL6sK7j6BhUftvw4mu3kVOZip4c6rpY','parley_y30zwa','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767276010000000,0,0,0,'','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','client_06dqkpyt21p84kces20hpwytb109axdn');
INSERT INTO keys VALUES ('key_06dqkpyt22jay92xkn0hww7gy8ne0bys','','2k5zDSsEqMvdrkY8ot8geq9CHrZM0DSRzCjTY-qLljk','parley_h24nc2','["planner"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767276010000000,0,0,1767276010000000,'','','');
INSERT INTO keys VALUES ('key_06dqkq4xc15xzsfb25yffqpyefvcpryd','','C2BPolaXxngJ7_Aa0wxPv025JEh1u6VMx2Jxmoc7rlQ','parley_avc6m4','["carol"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276060000000,0,1767276060000000,1767276060000000,'','','');
INSERT INTO lanes VALUES ('whk_06dqkpxk03q021ajpdtfbws3ckhc82md','webhook',1767276000000000,'',0,0,'key_06dqkpxk007v9cx4evfsjd6km07fc90d');
INSERT INTO lanes VALUES ('notices usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','notice',1767276060000000,'',0,0,'usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x');
INSERT INTO mailbox_turns VALUES ('planner','planner');
INSERT INTO messages VALUES (1,1,1,'first','alice>bob','XBk-tvVWiq50etZ7hp1jqIyKchrPTT_TmCuG27HTUXs','ROLE_USER','',1767276000000000,'{"messageId":"first","role":"ROLE_USER","parts":[{"text":"count the aardvarks, s''il vous plaît"}],"metadata":{"big":9007199254740993}}');
INSERT INTO messages VALUES (2,2,1,'msg_0000000001xem8n551nypnxrn47z6kzt','alice>bob','lmOuhK6TeLtgtvwc3Kbt0S5TfvPPTWtozI54vFDWoLY','ROLE_USER','',1767276000000000,'{"messageId":"msg_0000000001xem8n551nypnxrn47z6kzt","role":"ROLE_USER","parts":[{"text":"leased"}]}');
INSERT INTO messages VALUES (3,3,1,'msg_00000000038s0a6xs50mtc9b8rt1eary','alice>bob','YsCH5KiN3SLq3CGjNAFugRB7YFjsjVuesUDnvVsryaE','ROLE_USER','',1767276000000000,'{"messageId":"msg_00000000038s0a6xs50mtc9b8rt1eary","role":"ROLE_USER","parts":[{"text":"approved"}]}');
INSERT INTO messages VALUES (4,4,1,'msg_0000000003ewhpvtwrzfnztbb5b6vmt8','alice>bob','75yxikQU1atfxDKUzTFvWPFgWOPhr6A5SkxHCsw43RE','ROLE_USER','',1767276000000000,'');
INSERT INTO messages VALUES (5,5,1,'sch_06dqkpyt22ndh9jydvxbbcaejw8x30bn-20260101T140100Z','planner>planner for schedule','medSwDiMQgPlo-qic4fSyCkDPr47PNSe0Q9JVvNw39o','ROLE_USER','',1767276060000000,'{"messageId":"sch_06dqkpyt22ndh9jydvxbbcaejw8x30bn-20260101T140100Z","role":"ROLE_USER","parts":[{"text":"nightly"}]}');
INSERT INTO messages VALUES (6,6,1,'msg_00000000030tvsas3m97ya10ydck3nrg','planner>planner for tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj','1wzsyPiE88s1lEC7gs_GhP1X6a9xRO9qatyHWYqruLs','ROLE_USER','',1767276060000000,'{"messageId":"msg_00000000030tvsas3m97ya10ydck3nrg","role":"ROLE_USER","parts":[{"text":"step"}],"metadata":{"parley/deadline":"2026-01-01T15:01:00.000Z","parley/priority":3}}');
INSERT INTO messages VALUES (7,7,1,'msg_0000000001twt5szz81g009pn4r82wth','carol>alice','LafF2Kx0THMXYMxx7xWx0P7mxZUbO94gmHM7Vahszig','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (8,8,1,'msg_0000000001trt0g043dbex48ejzc45yn','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (9,9,1,'msg_00000000007n15avwejqr0c2hgmsxqj9','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (10,10,1,'msg_0000000001tq4nyej8k67qp3zev46rjg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (11,11,1,'msg_0000000001ae2sar53j4q5f3mz7gjazt','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (12,12,1,'msg_0000000003rhza1knyt651zvz896pf2g','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (13,13,1,'msg_0000000000t25rp918qvcbpc0edxtce4','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (14,14,1,'msg_00000000015ppvxh86nj0jfkj6srew13','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (15,15,1,'msg_00000000039sq5b18g10tkbyzm03m7ks','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (16,16,1,'msg_0000000003q7tyft6hfe12v9d64mq4yz','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (17,17,1,'msg_0000000001nhhjse16wedxzqke7hxqhk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (18,18,1,'msg_0000000001m90h953s4gvsm8rxas793j','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (19,19,1,'msg_00000000029kk7twtbv3nepd16t0739h','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (20,20,1,'msg_0000000001x2rxwtrrppmpmq4fzvzgcm','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (21,21,1,'msg_0000000002mf3b93bjjcqhzep3z0ppjn','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (22,22,1,'msg_0000000002g4bakrwz9eq9sgnewemb3d','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (23,23,1,'msg_0000000000ze4jctqmb81qwcx13bzdzv','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (24,24,1,'msg_0000000002kg2agxfn84crs15ptz1wqy','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (25,25,1,'msg_0000000002gkagd5255ez3z0mg6e17sg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (26,26,1,'msg_0000000003fdpacbfvc7rd9b818dxycr','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (27,27,1,'msg_0000000002f2pgvmm9wasgze67z6mprd','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (28,28,1,'msg_0000000003a95kv6424483vgma4q7by9','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (29,29,1,'msg_0000000002pkkbt6qkf06csh5vkwb4r1','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (30,30,1,'msg_0000000001rx04cbfdnjw1kndy1h0px5','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (31,31,1,'msg_0000000002rq7bkz8jx0j7px2cz2gw1h','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (32,32,1,'msg_00000000032mp0nyyfjbkk6emf5gs0k1','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (33,33,1,'msg_0000000001aap02rrgdyy9jswwtdqvfh','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (34,34,1,'msg_00000000033bxtdsba4anfr1xdpste1z','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (35,35,1,'msg_0000000003a75yeygh0w3a8tqnyaaehk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (36,36,1,'msg_0000000002s8tbnrjh4cb4evdmrbr8wg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (37,37,1,'msg_0000000002tqtkss0p3bn4ynxeet0jc0','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (38,38,1,'msg_00000000025my8w1p9mp1xb3qne1e41h','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (39,39,1,'msg_00000000004kf5e1h763g047jy3291dq','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (40,40,1,'msg_00000000012ebkvnfc38qfpj12vc9nvz','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (41,41,1,'msg_0000000000txkvs1ccd8dvaqnqdxvce2','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (42,42,1,'msg_0000000003m3mj8rdvekvatfr40vgtc9','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (43,43,1,'msg_00000000022vfrm7q744fqszxwkwkzr8','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (44,44,1,'msg_0000000001qe3agrv46930z06727zqvw','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (45,45,1,'msg_00000000033vmj3g0fpbnzqmr1xdvnes','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (46,46,1,'msg_00000000018bpwtp6fgt1545bg9ezsht','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (47,47,1,'msg_000000000312zftarawz1sg3tptxmdym','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (48,48,1,'msg_0000000002tadb3cae7yg290vt7wxdx7','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (49,49,1,'msg_0000000002eymbtn29hv2nexpstkyv8g','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (50,50,1,'msg_0000000003aa1tcca9zs6p4np5g9f5z1','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (51,51,1,'msg_0000000003bnmy7pms0jm60qgb43hbat','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (52,52,1,'msg_00000000017dja3617ksxp1edr03y1sc','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (53,53,1,'msg_00000000009enz6mgn01q5ss7jx1bmhx','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (54,54,1,'msg_0000000002vkzkb97r0bkaqsaezck9xj','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (55,55,1,'msg_0000000001e2159vzph100j18njtbkj1','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (56,56,1,'msg_0000000000mjxv2qt8a4ex3cfyg5zvh2','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (57,57,1,'msg_0000000003afahz9965kwg271yyb7m3w','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (58,57,3,'msg_06dqkq4xc1e8xe0jxscccwhdm8d2nsep',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc1e8xe0jxscccwhdm8d2nsep","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (59,56,3,'msg_06dqkq4xc07xwa724qqd09ezmt35zqg9',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc07xwa724qqd09ezmt35zqg9","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (60,55,3,'msg_06dqkq4xc0j2pgzt50bvybjfxgxh6jxx',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc0j2pgzt50bvybjfxgxh6jxx","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (61,54,3,'msg_06dqkq4xc2y0wdp5bh8dzwtb3472p7ah',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc2y0wdp5bh8dzwtb3472p7ah","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (62,53,3,'msg_06dqkq4xc339khqgr2qdrm3tjasnm8z0',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc339khqgr2qdrm3tjasnm8z0","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (63,52,3,'msg_06dqkq4xc1hgr55mjbh0xpznm71dcgcm',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc1hgr55mjbh0xpznm71dcgcm","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (64,51,3,'msg_06dqkq4xc3zmjmm4ekj27bqy4q5ys82j',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc3zmjmm4ekj27bqy4q5ys82j","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (65,50,3,'msg_06dqkq4xc3w7ad7a14xfvhck6vqqexfy',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc3w7ad7a14xfvhck6vqqexfy","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (66,49,3,'msg_06dqkq4xc0e56740j2ctgz17gjvwtev0',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc0e56740j2ctgz17gjvwtev0","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (67,48,3,'msg_06dqkq4xc18jczw5sqyhg4xp105s8dbr',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc18jczw5sqyhg4xp105s8dbr","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (68,47,3,'msg_06dqkq4xc18vkmx9j38nxgach5b1gj5b',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc18vkmx9j38nxgach5b1gj5b","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (69,46,3,'msg_06dqkq4xc28fw0jkp4qagansy62psa60',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc28fw0jkp4qagansy62psa60","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (70,45,3,'msg_06dqkq4xc01gemavgjmj5tfmd57zmda8',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc01gemavgjmj5tfmd57zmda8","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO notice_settings VALUES ('usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','ntfy','https://ntfy.example.com/topic',1,1767276010000000,0,0,'');
INSERT INTO oauth_clients VALUES ('client_06dqkpyt21p84kces20hpwytb109axdn','Editor','["http://127.0.0.1/callback"]','','192.0.2.1',1767276010000000,0);
INSERT INTO outcomes VALUES (1767276000000000,'alice','carol','','sender','TASK_STATE_REJECTED',0,13,0);
INSERT INTO outcomes VALUES (1767276000000000,'bob','alice','','','TASK_STATE_COMPLETED',0,1,1);
INSERT INTO passkeys VALUES ('psk_06dqkpyt239pq34n7xjjb2p4yxvvsqy1','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','oSIkaI6LIxIhsYEz1j_txGGjFxj5sNJ8NNfd_6wqi8E','Laptop','{"id":"NU8zTlJBVUNISVRPWjNVQU9LWUtTM0pENEg=","publicKey":"pAEBAycgBiFYIIlbtsVw7OyvQJ9lCSlkC08c6hgOTorgs2G5/EiYthFf","attestationType":"none","attestationFormat":"none","flags":{"userPresent":true,"userVerified":true,"backupEligible":false,"backupState":false},"authenticator":{"AAGUID":"AAAAAAAAAAAAAAAAAAAAAA==","signCount":1},"attestation":{"clientDataJSON":"eyJ0eXBlIjoid2ViYXV0aG4uY3JlYXRlIiwiY2hhbGxlbmdlIjoidDlkdE9YVVVkTDlPeUpURU42Q2h1cGZBanRsNEZvY21vel8zc3hxTjE1YyIsIm9yaWdpbiI6Imh0dHA6Ly9sb2NhbGhvc3Q6ODA4MCJ9","clientDataHash":"dD3GMRYSgFkDIqaztBQEe6LfkCQ4jyIE/5YQcJMK3cA=","object":"o2NmbXRkbm9uZWdhdHRTdG10oGhhdXRoRGF0YVh7SZYN5YgOjGh0NBcPZHZgW4/krrmihjLHmVzzuoMdl2NFAAAAAQAAAAAAAAAAAAAAAAAAAAAAGjVPM05SQVVDSElUT1ozVUFPS1lLUzNKRDRIpAEBAycgBiFYIIlbtsVw7OyvQJ9lCSlkC08c6hgOTorgs2G5/EiYthFf"}}',1767276010000000,0);
INSERT INTO pruned_events VALUES ('*',4);
INSERT INTO pruned_events VALUES ('alice',1);
INSERT INTO pruned_events VALUES ('bob',4);
INSERT INTO push_configs VALUES ('psh_06dqkpxk029aqxsy51qpjtnpw96s1h6s','tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','push','key_06dqkpxk03cs1n6r2qchp7aeskvxg68b','','https://push.example.com/','token','','');
INSERT INTO receipts VALUES ('jKvbwk5InEw3KASQfStwFZOrk4ih9UUFvjfdF-y9wLU','HZdHfvXZCg80XXqP4VaAPYuKGOi_moCCltwN9EE1-Ug','{}',1,1767276000000000);
INSERT INTO refresh_tokens VALUES ('LpkwVB6l49SV4IItwz1DRCQBsvjpHcTxIrJlmXTpWvs','key_06dqkpyt23yzvwa3vynff4br9e2e8ap2','client_06dqkpyt21p84kces20hpwytb109axdn','88ye00NjJ0LnrfvTiFRthBIJoZImEDd6FIqKTyEuiUQ','','',1767276010000000);
INSERT INTO registry VALUES (18);
INSERT INTO registry_changes VALUES (2,'identity','alice');
INSERT INTO registry_changes VALUES (3,'identity','bob');
INSERT INTO registry_changes VALUES (4,'identity','bob');
INSERT INTO registry_changes VALUES (5,'identity','bob');
INSERT INTO registry_changes VALUES (6,'account','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x');
INSERT INTO registry_changes VALUES (7,'key','key_06dqkpxk03cs1n6r2qchp7aeskvxg68b');
INSERT INTO registry_changes VALUES (8,'key','key_06dqkpxk007v9cx4evfsjd6km07fc90d');
INSERT INTO registry_changes VALUES (9,'key','key_06dqkpxk03ze6hm7dkjhb9cpn4mtfmvk');
INSERT INTO registry_changes VALUES (10,'card key','');
INSERT INTO registry_changes VALUES (11,'webhooks','');
INSERT INTO registry_changes VALUES (12,'rules','alice');
INSERT INTO registry_changes VALUES (13,'key','key_06dqkpyt23yzvwa3vynff4br9e2e8ap2');
INSERT INTO registry_changes VALUES (14,'identity','planner');
INSERT INTO registry_changes VALUES (15,'key','key_06dqkpyt22jay92xkn0hww7gy8ne0bys');
INSERT INTO registry_changes VALUES (16,'identity','carol');
INSERT INTO registry_changes VALUES (17,'key','key_06dqkq4xc15xzsfb25yffqpyefvcpryd');
INSERT INTO registry_changes VALUES (18,'key','key_06dqkq4xc15xzsfb25yffqpyefvcpryd');
INSERT INTO rules VALUES ('rul_06dqkpxk0126n0q0c8jp2znzjb1594n3','sender','send','alice','bob','','apr_06dqkpxk03xxdvr91wdpd452gedm837b','usr_06dqkpxk01gxwp3ta2mjjmv0gdhrmd6x','admin@example.com',1767276000000000,1767279600000000,0,0,'allow','','{}',0,0);
INSERT INTO schedule_runs VALUES ('sch_06dqkpyt22ndh9jydvxbbcaejw8x30bn',1767276060000000,1767276060000000,'sent','','tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj');
INSERT INTO schedules VALUES ('sch_06dqkpyt22ndh9jydvxbbcaejw8x30bn','planner','planner','1 * * * *','UTC','','skip','nightly',0,1767279660000000,'tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj','',0,'',1767276010000000,'key parley_h24nc2…','key_06dqkpyt22jay92xkn0hww7gy8ne0bys','','[{"text":"nightly"}]');
INSERT INTO schema_versions VALUES (1,0,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (2,1,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (3,2,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (4,3,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (5,4,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (6,5,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (7,6,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (8,7,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (9,8,1,'2026-12-31 03:56:14');
INSERT INTO schema_versions VALUES (10,9,1,'2026-12-31 03:56:15');
INSERT INTO search_cursor VALUES (5,1,3);
INSERT INTO search_segdir VALUES (0,0,0,0,'0 116',X'0009616172647661726B730301040001077070726F766564030302000005636F756E7403010200000468656C64030402000002696C0301060000066C6561736564030202000005706C616974030108000001730301050001046576656E030109000003746865030103000004766F757303010700');
INSERT INTO search_segdir VALUES (0,1,0,0,'0 13',X'00076E696768746C7903050200');
INSERT INTO search_stat VALUES (0,X'050C42');
INSERT INTO sessions VALUES ('a2JtER6g8ecggY2LwpVX5cuKO6_4c5fwq_l_jQ9Td-E',X'7573725F303664716B70786B303167787770337461326D6A6A6D7630676468726D643678',1798812000000000,'');
INSERT INTO sightings VALUES ('bob',1767276010000000,'key_06dqkpxk007v9cx4evfsjd6km07fc90d');
INSERT INTO sightings VALUES ('planner',1767276060000000,'key_06dqkpyt22jay92xkn0hww7gy8ne0bys');
INSERT INTO steps VALUES (1,1,2,'updated','TASK_STATE_COMPLETED',0,'','',1767276000000000);
INSERT INTO steps VALUES (2,2,2,'claimed','TASK_STATE_WORKING',1,'','Leased for 60 s.',1767276000000000);
INSERT INTO steps VALUES (3,2,5,'held','TASK_STATE_WORKING',1,'','The action waits for a supervisor of bob.',1767276000000000);
INSERT INTO steps VALUES (4,3,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_wp65at…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (5,4,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_wp65at…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (6,3,3,'decided','TASK_STATE_AUTH_REQUIRED',0,'admin@example.com','The held message is approved.',1767276000000000);
INSERT INTO steps VALUES (7,5,2,'claimed','TASK_STATE_WORKING',1,'key parley_h24nc2…','Leased for 60 s.',1767276060000000);
INSERT INTO steps VALUES (8,5,3,'awaiting-children','TASK_STATE_WORKING',1,'key parley_h24nc2…','',1767276060000000);
INSERT INTO steps VALUES (9,6,2,'claimed','TASK_STATE_WORKING',1,'key parley_h24nc2…','Leased for 60 s.',1767276060000000);
INSERT INTO steps VALUES (10,7,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (11,8,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (12,9,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (13,10,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (14,11,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (15,12,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (16,13,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (17,14,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (18,15,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (19,16,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (20,17,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (21,18,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (22,19,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (23,20,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (24,21,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (25,22,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (26,23,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (27,24,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (28,25,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (29,26,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (30,27,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (31,28,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (32,29,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (33,30,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (34,31,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (35,32,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (36,33,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (37,34,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (38,35,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (39,36,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (40,37,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (41,38,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (42,39,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (43,40,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (44,41,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (45,42,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (46,43,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (47,44,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (48,45,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (49,46,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (50,47,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (51,48,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (52,49,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (53,50,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (54,51,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (55,52,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (56,53,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (57,54,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (58,55,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (59,56,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (60,57,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_avc6m4…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (61,57,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (62,56,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (63,55,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (64,54,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (65,53,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (66,52,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (67,51,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (68,50,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (69,49,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (70,48,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (71,47,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (72,46,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO steps VALUES (73,45,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276060000000);
INSERT INTO tallies VALUES ('alice','TASK_STATE_AUTH_REQUIRED','carol','','sender',38);
INSERT INTO tallies VALUES ('alice','TASK_STATE_REJECTED','carol','','sender',13);
INSERT INTO tallies VALUES ('bob','TASK_STATE_AUTH_REQUIRED','alice','','sender',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_COMPLETED','alice','','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','alice','','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_WORKING','alice','','',1);
INSERT INTO tallies VALUES ('planner','TASK_STATE_SUBMITTED','planner','','',0);
INSERT INTO tallies VALUES ('planner','TASK_STATE_WORKING','planner','','',2);
INSERT INTO tasks VALUES (1,'tsk_06dqkpxk011j8pjrkk6mk6eh2yqeadsq','ctx_06dqkpxk02n4wbsxvzgq6xvgkqq9eheg','alice','bob','','count the aardvarks, s''il vous plaît','',0,1767276000000000,2,'TASK_STATE_COMPLETED',1767276000000000,0,2,455,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (2,'tsk_06dqkpxk00912pwgmcnxhvrnrqcc5zes','ctx_06dqkpxk03nwnqjc0dkedam9xh1b66tb','alice','bob','','leased','',0,1767276000000000,6,'TASK_STATE_WORKING',1767276000000000,0,0,227,'lse_06dqkpxk01jx2ra162mw0wrafepan3sq',1767276070000000,60,2,1,0,0,0,'','apr_06dqkpxk00dfx6a17wa9t8p158j5js2t','action',0,1,'','','',0,0,581,7,0,'0.25',0,'key_06dqkpxk007v9cx4evfsjd6km07fc90d',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (3,'tsk_06dqkpxk00r35kew0wd6253ajn09qpy1','ctx_06dqkpxk036d4z2zdmgqk0ann8sgr7hb','alice','bob','','approved','',0,1767276000000000,4,'TASK_STATE_SUBMITTED',1767276000000000,0,0,229,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (4,'tsk_06dqkpxk02z670vsbaz8668bkp6hqxe9','ctx_06dqkpxk00er2r1wngqmsnwjr8zd71tr','alice','bob','','held','',0,1767276000000000,2,'TASK_STATE_AUTH_REQUIRED',1767276000000000,0,0,225,'',0,0,0,0,0,0,0,'sender','apr_06dqkpxk023k6s63sm1e7v6rpvjg9wbb','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (5,'tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj','ctx_06dqkq4xc15r5b1w9srhhymecg3hb6jh','planner','planner','','nightly','',0,1767276060000000,3,'TASK_STATE_WORKING',1767276060000000,0,0,245,'',0,0,3,0,0,0,1,'','','',0,0,'','','',0,0,0,0,0,'',0,'key_06dqkpyt22jay92xkn0hww7gy8ne0bys',0,0,0,'','',0,'',0,1,'',1,'',0,'','','',0,0);
INSERT INTO tasks VALUES (6,'tsk_06dqkq4xc3q5pr9n5yes54c6stzdn3cm','ctx_06dqkq4xc0dzxr4av4rq4mwemcm87ahd','planner','planner','','step','tsk_06dqkq4xc0tbhsznnhqx6g4jxggjm4tj',1,1767276060000000,2,'TASK_STATE_WORKING',1767276060000000,0,0,303,'lse_06dqkq4xc1sa8x2tckpsxw50fm88wx0y',1767276120000000,60,2,1,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'key_06dqkpyt22jay92xkn0hww7gy8ne0bys',0,3,1767279660000000,'','',0,'hyOtlSCmeeGM4ldVopJWw2yA-W23xLMA2_T9VqOWJWw',1,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (7,'tsk_06dqkq4xc0gf76ankbw5374jfjf1vvgk','ctx_06dqkq4xc1r26q0pm8zscam9tsybex3d','carol','alice','','abandoned','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,230,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc28e8vknmhqxkphmd2zwnkwc','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (8,'tsk_06dqkq4xc2mcawpxndf4gprmabhd6r10','ctx_06dqkq4xc3zn6cpqxrht17jg9ejh3117','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2sxa20e9ykhc4cjrnaz34zk','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (9,'tsk_06dqkq4xc29c8ckcy0ewknatw6a04d4p','ctx_06dqkq4xc0svr2t7rn21ky5wm5ryy1h3','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2ygk44cgd934cbyehcx8k8z','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (10,'tsk_06dqkq4xc2npxs2yfxyx18n5bfa124y4','ctx_06dqkq4xc20bnckwtzd9sxgekab5z5mm','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1kgxsqqvy6g47gt3x7skm0z','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (11,'tsk_06dqkq4xc2a1knyx8vjc98wq802bj2b7','ctx_06dqkq4xc3mwxh5vpn0x59sjnsg036m5','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3ksr8btfjbsnqp52qnvk0hz','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (12,'tsk_06dqkq4xc1cge65zb2qdt79dqk7r8bhx','ctx_06dqkq4xc2tcy0gbdajnkd716j4hb65f','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3gkfy0dy0k12t8rc1gq3gsm','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (13,'tsk_06dqkq4xc36c51ete6fpdkh2578yf7jm','ctx_06dqkq4xc0n713aykd4yme9vk7hcdnd9','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc04prv4n1a88kmj9964jcg15','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (14,'tsk_06dqkq4xc2zxa0bn58a0m5y0ysn2ffcy','ctx_06dqkq4xc0vh2fzhnfgpz4pk4g1tz0e9','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc38p96qatqnnmd7nyemh9qct','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (15,'tsk_06dqkq4xc0a1a05nec11s9aza4hphh47','ctx_06dqkq4xc2gq14mcmz3twzy10ah1b470','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1x4sevz1jt1hax0rdramrtc','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (16,'tsk_06dqkq4xc0xa8gy3v829t78p1xbskqd1','ctx_06dqkq4xc08kt3jx313g5mzx1sy7t5gd','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3f5st0710mgnzfay80gp53q','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (17,'tsk_06dqkq4xc146aw8mfxtx5f11w6q5hhpe','ctx_06dqkq4xc2vrdn7vv039jtqsr8t3whv1','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc0fj6dz32htt6csjczb63jka','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (18,'tsk_06dqkq4xc0ndry44zzr0gcrz8eqd8ewg','ctx_06dqkq4xc10ybtp4gc8dczzha6hyav71','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1bsaysr6xa8hp7ezx5ctpgy','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (19,'tsk_06dqkq4xc2mttvrgkgkk7b5zabrx2ddz','ctx_06dqkq4xc2bjr6dck93kwwp7er4xrr42','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2yr3xvtxxxv6kx45wxf7wdg','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (20,'tsk_06dqkq4xc0gkzampsh34c1ef1r1r4pfd','ctx_06dqkq4xc12bf0ahz4m4bt58k1f9mf4x','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3pk7exz4p48zzm12epee0mw','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (21,'tsk_06dqkq4xc1bvdh503rv6qj2b5wb8byzf','ctx_06dqkq4xc2zb824kkprt38mdmzv69pnb','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2zdh0mswryv766ezjkrfetc','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (22,'tsk_06dqkq4xc2kjb0mn4nn05km5ksahejtr','ctx_06dqkq4xc0hg887j2jzwswf28b3cs0ps','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3qr7v2ky4sz7pjv99hysn39','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (23,'tsk_06dqkq4xc3k8cjx4b488j1639eghrb18','ctx_06dqkq4xc3wbsq2xrdb5x235rksznyrs','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3rz0qkas5718pg4bxt9fjhj','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (24,'tsk_06dqkq4xc3387s7ttz2yb1svbf7rempz','ctx_06dqkq4xc16wh4q4hvz27777dkghfzth','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1abtd3dv4gxtn33zzf76jtm','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (25,'tsk_06dqkq4xc0hd6y2vx2frma0jx8nvjpw0','ctx_06dqkq4xc3gffagf92271vvtxh8k262m','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1b7dhjazf9xhc51vzq372h1','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (26,'tsk_06dqkq4xc1tz51ypxa93ygfr0p05ztc6','ctx_06dqkq4xc26sy34k64wqpver5675xsen','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2mj040vvn73zybtdf3b6r4g','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (27,'tsk_06dqkq4xc2qftjvssn0x2t1q6gtbj8pb','ctx_06dqkq4xc0ptjkhhm4jxpgbmqfarhkha','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1k50rgyp4d04251x1a9tzg3','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (28,'tsk_06dqkq4xc24tjeyt3n5rvs7hyp0d695y','ctx_06dqkq4xc16kdwr96asjvcxvmwmj8q4s','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc0txv7tjrtghsxsvd0vdgb5v','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (29,'tsk_06dqkq4xc0smtmsptmkjvneths20nd42','ctx_06dqkq4xc329c0n7ekt06wrc1xf6cbg0','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2579hq0fp6xdxyzx8pg9edh','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (30,'tsk_06dqkq4xc3d1wd9599wjybk8qj9pj96m','ctx_06dqkq4xc06dtcjc6y5gmbqt0xe41d8n','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2thd36qrezwn33s29nw6tsh','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (31,'tsk_06dqkq4xc1g1gpa3wvrarrew5gdew0xa','ctx_06dqkq4xc0b8ajan0e9zpjgyx8kzhxzs','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3byeza8a2w4tgm6tx1hsxbx','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (32,'tsk_06dqkq4xc2f9rnj49t7yhc69p8100t36','ctx_06dqkq4xc3w0mph79s2yqp0tfg1yhsnc','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc21h8vhbsdg633cmzg2jekrx','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (33,'tsk_06dqkq4xc0wtq1ckqbr346fve1qz5gej','ctx_06dqkq4xc3kq7jrxar5z00yba1894th3','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3dz9tfncm5r5frwp7bmvrn0','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (34,'tsk_06dqkq4xc2dm70j7tb43qaj2944k1vcz','ctx_06dqkq4xc2a9h4r0xj7cmmq0088936pt','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc06wka58cwyw65sg0g41pfz3','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (35,'tsk_06dqkq4xc34qn6m2yva2k90hzbtnmrwh','ctx_06dqkq4xc03rr3dgk7a39bm2kqzetz60','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc13za3566emp4ezdn2fv69p9','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (36,'tsk_06dqkq4xc3cqwh5rwd5k6h9h8kz8kdpg','ctx_06dqkq4xc1m2tr1v3kg9k5vjexdmh4wn','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2nxdw6bsshtr8y9n324a9qt','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (37,'tsk_06dqkq4xc2sswz4ekxadkc0kejg8a90x','ctx_06dqkq4xc1kxzqcaf7q1mhs58vekrz4q','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1ha6yzcvads1c0b0j9jd3fy','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (38,'tsk_06dqkq4xc3partsnkftbkb6rcbvmk94k','ctx_06dqkq4xc194ceygbnbpph7m2g66dxbq','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3ck3m7n6v5fh4wg77k41qe5','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (39,'tsk_06dqkq4xc1dv326d2vjfct7bnmp9ezs6','ctx_06dqkq4xc0tnmcct3bex1fak8b3tddmq','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2aksrjb1qgrvgx5k1nrbypq','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (40,'tsk_06dqkq4xc1w32yv8wk4m4em62sbj0e2s','ctx_06dqkq4xc334vk83cs31t01wxjc0faw8','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc11xbbkd2t0p6x2xazr8k8nk','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (41,'tsk_06dqkq4xc0478mhk7fh4k2vcad4zwn0e','ctx_06dqkq4xc0v1fyr76x9fmtfhhx54ccsc','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc36t6xv4tgdqymk824ggqv2a','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (42,'tsk_06dqkq4xc1e0c3tqkhwm5v5t3cn6rqqz','ctx_06dqkq4xc287wzk2s6vjjpd0ykh9zbch','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1qq413j9dyk5wr34dkdjwdm','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (43,'tsk_06dqkq4xc3pm7t1anryqpz3nd25516f1','ctx_06dqkq4xc1t32atc5qdh6w5mnyetpraa','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3qfw43f38jwkjq05jykm21m','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (44,'tsk_06dqkq4xc2g52hdma3bkbwq1p4t4m4d5','ctx_06dqkq4xc2w8pevds8nenvf1tbxtcp64','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc0ahrknketcv7cwm4apt3990','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (45,'tsk_06dqkq4xc0rhqhsrasdpjqharv7wwb3b','ctx_06dqkq4xc30rpw6zexeffhhzdaap9p9r','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (46,'tsk_06dqkq4xc2dsk6cn0r6feaarz5skqx2v','ctx_06dqkq4xc2jmhsjp91k1gv6v5amwyn5z','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (47,'tsk_06dqkq4xc0g4qm3f3j7mbb8t07bz1xsw','ctx_06dqkq4xc05a1z88gm692526djpj8gtn','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (48,'tsk_06dqkq4xc1a179mx4nthvtxr3kakhat0','ctx_06dqkq4xc07ez25vncc10mpkw0qdd4qn','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (49,'tsk_06dqkq4xc1dqd53yc1vesfn99zwvdseg','ctx_06dqkq4xc0wkej8xa93919szmzy53jpv','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (50,'tsk_06dqkq4xc2kac7948x8bqgyc798nk4r8','ctx_06dqkq4xc264dam8mq8zw3fktgqyw9j1','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (51,'tsk_06dqkq4xc3tgthk02rcwvnm81540bnk0','ctx_06dqkq4xc399d2rt5aeghsbkxeym3tp0','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (52,'tsk_06dqkq4xc1semeref7ybpsk9db9dq314','ctx_06dqkq4xc2xe2mskn2n543d7h0v21b7t','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (53,'tsk_06dqkq4xc1h1369x2dhcqt9xxaf0ty9k','ctx_06dqkq4xc1fjgt6c9r60v2xdnd4pkgf5','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (54,'tsk_06dqkq4xc2ss1mw7mmwb7kxbbasz01ar','ctx_06dqkq4xc1n1vw11rg4nmta9adnq1gbg','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (55,'tsk_06dqkq4xc3f610ca43kdsa76wpcptpky','ctx_06dqkq4xc0fxf4s4ds6j503n6fpxd6bs','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (56,'tsk_06dqkq4xc36m432x5p7r6s3vqgtj59bm','ctx_06dqkq4xc2j6f3w8gvx0710drazk22vs','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tasks VALUES (57,'tsk_06dqkq4xc2rjc0e0dc64a6fasn605t06','ctx_06dqkq4xc0dnrgchve0k8rcytn6csbg4','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'',0,'','','',0,0);
INSERT INTO tokens VALUES ('lnpOSXrB9_KoGAlGaJFbMqAgougoTlkUT23iUyz_v28','access','key_06dqkpyt23yzvwa3vynff4br9e2e8ap2',1767279610000000);
INSERT INTO tokens VALUES ('do1DE4YbyTwybG1mCaXUq4AYcZu-x9Tk-1UbhaZ8pwg','events','key_06dqkpxk03cs1n6r2qchp7aeskvxg68b ',1767276120000000);
INSERT INTO webhooks VALUES ('whk_06dqkpxk03q021ajpdtfbws3ckhc82md','key_06dqkpxk007v9cx4evfsjd6km07fc90d','','https://hooks.example.com/parley','[]',1,'',1767276000000000,'whsec_rHKWjuhIL/6GmiCUWFJ7EFrSVCgr2HA83PnWtOEi1qY=','',0,'standard');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('schema_versions',10);
INSERT INTO sqlite_sequence VALUES ('tasks',57);
