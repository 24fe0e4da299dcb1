-- {"Now":"2026-01-01T14:01:00Z","AliceKey":"parley_3hmkzhy4rvc6cxd7shqzve79h2q6ptcbgr9kkcgtrcv5201pprqg","BobKey":"parley_tpxpawfrsrsmtv0vg6zvt51t7vr7dte3cnk4p2k0cq08y5kp5vz0","Ticket":"ticket_9f2sf8zgtbm8x837zpv5k7rprm9egwj9xe84ht2nmdkmecq9qzgg","CardKey":"pgLzoUKaUSn61YjUo-rf4qetnIEywtrLfJmD38osZY8","Done":"tsk_06dqkpxk03rjfntkw0j0r83ptd2hx0kx","Leased":"tsk_06dqkpxk028r1jqjh5hd17tszhj076mb","Lease":"lse_06dqkpxk0215w8jyd1jv0a5z104dgg6w","Waiting":"tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd","Held":"tsk_06dqkpxk01amnd0djq2y3b41tybdb560","Draft":"drf_06dqkpxk0379d09m9pbx3qg087kjxdcc","Webhook":"whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn","WebhookSecret":"whsec_AGtVRnHy+62/8N2y4B/QjZs+iVaGbROWdrOq3/RqdmY=","Action":"apr_06dqkpxk02aw37q72qjr5xbzwcs4ga3s","Abandoned":"tsk_06dqkq4xc3fbf7czrpvkb6v9625pa2sb","Notices":"ntfy.example.com","Schedule":"sch_06dqkpyt2110vgq5yr5v49x0w9t790te","Plan":"tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz","Step":"tsk_06dqkq4xc0155yaha1vn1pztnkz0qyva","TaskToken":"parleytask_ap954ye51mtvw5nrw38mv6y3jcn3revjfjq98a1prq034g4tbaw0"}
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
, admin_whitelist_only INTEGER NOT NULL DEFAULT 0, admin_whitelist TEXT NOT NULL DEFAULT '[]', admin_input_modes TEXT NOT NULL DEFAULT '[]', approvers_count INTEGER NOT NULL DEFAULT 1, approvers_not_the_sender INTEGER NOT NULL DEFAULT 0, worked_by_people INTEGER NOT NULL DEFAULT 0, mailbox_order TEXT NOT NULL DEFAULT 'oldest', budget_tasks_per_hour INTEGER NOT NULL DEFAULT 0, budget_cost_per_day TEXT NOT NULL DEFAULT '', budget_tasks_per_tree INTEGER NOT NULL DEFAULT 0, budget_cost_per_tree TEXT NOT NULL DEFAULT '') STRICT;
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
, unknown_fields TEXT NOT NULL DEFAULT '') STRICT;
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
) STRICT;
CREATE TABLE sessions (
    hash       TEXT PRIMARY KEY,
    data       BLOB NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT;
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
, activity_size INTEGER NOT NULL DEFAULT 0, input_tokens INTEGER NOT NULL DEFAULT 0, output_tokens INTEGER NOT NULL DEFAULT 0, cost TEXT NOT NULL DEFAULT '', held_size INTEGER NOT NULL DEFAULT 0, lease_key_id TEXT NOT NULL DEFAULT '', lease_left INTEGER NOT NULL DEFAULT 0, priority INTEGER NOT NULL DEFAULT 0, deadline INTEGER NOT NULL DEFAULT 0, delay TEXT NOT NULL DEFAULT '', delay_note TEXT NOT NULL DEFAULT '', retries INTEGER NOT NULL DEFAULT 0, token_hash TEXT NOT NULL DEFAULT '', by_token INTEGER NOT NULL DEFAULT 0, awaits_children INTEGER NOT NULL DEFAULT 0, asks_for TEXT NOT NULL DEFAULT '', below_tasks INTEGER NOT NULL DEFAULT 0, below_cost TEXT NOT NULL DEFAULT '') STRICT;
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
, size INTEGER NOT NULL DEFAULT 0, tool TEXT NOT NULL DEFAULT '', rule_id TEXT NOT NULL DEFAULT '', asking_rule_id TEXT NOT NULL DEFAULT '', edits INTEGER NOT NULL DEFAULT 0, edited_at INTEGER NOT NULL DEFAULT 0, edited_by TEXT NOT NULL DEFAULT '', first_approver_id TEXT NOT NULL DEFAULT '', first_approver TEXT NOT NULL DEFAULT '') STRICT;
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
INSERT INTO accounts VALUES ('usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','admin@example.com','$argon2id$v=19$m=19456,t=2,p=1$7ZQlDrBAsvfaiJNO26ch3Q$GkF8WGsZH3CxrqSauWrTGY0bm59Gc17xnGlqDv1vM5c','admin','[]',1767276000000000,0,0);
INSERT INTO activity VALUES (1,2,'1','tool','Count','',1767276000000000,296,'{"input":{"big":9007199254740993}}');
INSERT INTO approvals VALUES (1,'apr_06dqkpxk02aw37q72qjr5xbzwcs4ga3s','pending','','sender','action','bob','alice','','tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','',1767276000000000,1767362400000000,0,'','count: {"big":9007199254740993}','','lse_06dqkpxk0215w8jyd1jv0a5z104dgg6w','','','key_06dqkpxk03yjwta0ezw0rtv989kscyb7','','key parley_tpxpaw…','','','Z2D5BLJO9RpA_D4awdca96pmzMBH-iDZsjM6fBql3io','{"as":"bob","call":{"tool":"count","input":{"big":9007199254740993},"taskId":"tsk_06dqkpxk028r1jqjh5hd17tszhj076mb","leaseId":"lse_06dqkpxk0215w8jyd1jv0a5z104dgg6w"}}',0,'count','','',0,0,'','','');
INSERT INTO approvals VALUES (2,'apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv','approved','','sender','send','alice','bob','','tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','',1767276000000000,1767362400000000,1767276000000000,'admin@example.com','approved','','','','','key_06dqkpxk01p83t3aykfe16mvhhmkn19n','','key parley_650v1p…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000000yfw5p42055w14gj6cjgvpv","role":"ROLE_USER","parts":[{"text":"approved"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (3,'apr_06dqkpxk02tmf337yz743x20cgmg4nxy','pending','','sender','send','alice','bob','','tsk_06dqkpxk01amnd0djq2y3b41tybdb560','',1767276000000000,1767362400000000,0,'','held','','','','','key_06dqkpxk01p83t3aykfe16mvhhmkn19n','','key parley_650v1p…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000003npffxvh9dhsbxs83mw97a2","role":"ROLE_USER","parts":[{"text":"held"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (4,'apr_06dqkq4xc36zq3f4r16q21ynkwyqfdzj','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3fbf7czrpvkb6v9625pa2sb','',1767276060000000,1767362460000000,0,'','abandoned','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001dr8d1eq4gj8qq8ejen38kh","role":"ROLE_USER","parts":[{"text":"abandoned"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (5,'apr_06dqkq4xc3va4qa8prrvtsrf8wqh77c3','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1z1ddv6tem05k1ea07dqkhd','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001927pxekrcgkv9pgg9344k0","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (6,'apr_06dqkq4xc3tj8r130f2fy26zpcevvcgc','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2sxrj0css8zqn9b6qbeekct','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000c6ytjrcq77r6sjt3zhmz6z","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (7,'apr_06dqkq4xc3t64meg5mac5148eekfs0sm','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1kbv3z9n5acred3tm12xf64','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000018bt9avwzg24tvkqmvkwbmk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (8,'apr_06dqkq4xc3crsw42dcfyp7sbxrhvqh8r','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2nqmjttafnyq43dssxmm6n5','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000354hv1p97rx7476r6bm3cpp","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (9,'apr_06dqkq4xc1q5gjyxnpyaq3y0sbedbqb0','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1w884n2hbkpphrr01n5mgn8','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000020eztqdjkj8gaktwzz06kzb","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (10,'apr_06dqkq4xc2ag4cnd1a73p2v89bchd8ce','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1bsbztnk3np82tzmss6nnme','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001vq19c798ba8tyz420jnvhv","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (11,'apr_06dqkq4xc2aywny5117v2h06f4w6nahp','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1t59f4cw8vzrtknqny7kgkq','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000031948a06w3ytb6a02e20bms","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (12,'apr_06dqkq4xc2ng2w9fhpj21z4f2fekd52a','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3dx55hk0g5f5fjsadppytcx','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003g83wbemx3mpr0qyy8byhja","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (13,'apr_06dqkq4xc1dexfa2xmz570wwt26frhmc','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0n0r0yp4m2aj5p7g19hbm8r','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000030tjkmt4x5t2vzs9a9qyv2x","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (14,'apr_06dqkq4xc22eydt39q5769x5h3jtynyw','pending','','sender','send','carol','alice','','tsk_06dqkq4xc15q5q47q3pjm5veectgjx18','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001vdh7f61ew3k6xvjg65b1wk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (15,'apr_06dqkq4xc1vcd0h9rp0npqnvmtjqjb3y','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2c1a28w5svd4t6tsxsqg38b','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002feffza3hqkxqsx3j93tyhs","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (16,'apr_06dqkq4xc2rfkjh7bs9z0jhm9a8watmk','pending','','sender','send','carol','alice','','tsk_06dqkq4xc047nvgfp340ee135z17ynap','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002k3gn84kqrdkew5n9bcqn0a","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (17,'apr_06dqkq4xc23k4pdjw3fpt5736qc9zyzk','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1vcp5v2kwkksb46ajx59tz2','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001kab52yr2t61m84byfar9as","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (18,'apr_06dqkq4xc3kq9at6k4h56s2avj4av67k','pending','','sender','send','carol','alice','','tsk_06dqkq4xc16hjr37dcm8y1vfs9x247z2','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003etsvxzptgaaar47bsn1v28","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (19,'apr_06dqkq4xc07x0wsjjdq8jwb5t21s5qeg','pending','','sender','send','carol','alice','','tsk_06dqkq4xc26ndafqva3mhkafzt318wrj','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000022f94wyha2x45m3bfraty4r","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (20,'apr_06dqkq4xc095jecm8452nnj9hzeta97n','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1brdhmkbg169vpyp0yvqehx','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001m9x06nhvqmq2nds6xn4v9w","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (21,'apr_06dqkq4xc17dzs53arbx2n0vfseqtjky','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2btk79zwpsbb68fztgb97kt','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002mjrq5nan8gfrvvy6ahr0nr","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (22,'apr_06dqkq4xc3yma76dd85prkqjm7238dwq','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3a2h60h49sev0adjycapmtm','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001amzcrtw4nkvttgh7f5aera","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (23,'apr_06dqkq4xc3drqjb82592fsznxv6v3y3g','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1vs60zdnggpxp4wcjbtxk9d','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001w28bhky9t9fhkp7hd33a7a","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (24,'apr_06dqkq4xc2s8cxqc1kcge80aff1f1xcf','pending','','sender','send','carol','alice','','tsk_06dqkq4xc38gm4fhcgbrnx407qzns0fy','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002ys3djzbarfrtezz6a1vx37","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (25,'apr_06dqkq4xc0fv7zvatdfs9rehvzprzqm6','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0zz63s5mc9ab49a26dcbp1s','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001axvw4cfeb1vm10ck2sc82t","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (26,'apr_06dqkq4xc3mpp22dggvpjy9n0wzhe4tw','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0x1nevbv93kz1cay74j5hgw','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000039ykgsk7c6c36zg9fgxg0y8","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (27,'apr_06dqkq4xc2x11zy8n3fm1kbqw7z6mjxx','pending','','sender','send','carol','alice','','tsk_06dqkq4xc23qr41h5bn9f1yfte4pqhac','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000289j0qs7p8h9w2kzrfzyxcq","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (28,'apr_06dqkq4xc3xwen52xnhxszq0h4nct0zt','pending','','sender','send','carol','alice','','tsk_06dqkq4xc21bvbzt944d9txd95kbw3ce','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003w98zek7v0pjw5a7xh2nw3t","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (29,'apr_06dqkq4xc19kjsmm0rsey62yhsrdzhf1','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2s97efmf9epb443fc2vx9ye','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003cpsrg0kaw8bk60myxh4600","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (30,'apr_06dqkq4xc1rpw7fy42w6629y772q4cmc','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0jk11aqgntcwggd2amh1g54','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000anbq92mm8wb8067mmpgc08","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (31,'apr_06dqkq4xc1bntpaxsxxr1y4m1j1yth0q','pending','','sender','send','carol','alice','','tsk_06dqkq4xc0wn1wdsssg749csdtm7njr9','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003rw3rtd7vfag5fe9ffp5pqx","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (32,'apr_06dqkq4xc32cd8xqq7ymdn2rfv3fjsgf','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2s9zh46jg3658ys0jryd816','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000288yv9kfgbzcxhx77axfp0y","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (33,'apr_06dqkq4xc0srmmh29mvqhy7r810m8dk3','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1cj6ps55fwf58ysxaagy64s','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000025hdjdme9snh97pk6pafesk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (34,'apr_06dqkq4xc2882w2z80r43kpq0z3ys3e0','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2fa290kjsfbwdmq8xyns62y','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003nnr34n35j3rptq9gt2nn7k","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (35,'apr_06dqkq4xc0gjht214g5ct30pqptdjczj','pending','','sender','send','carol','alice','','tsk_06dqkq4xc353cnsfhhnfxhx08sd9kpmc','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000b83vf3h9d532p2ktx4de81","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (36,'apr_06dqkq4xc1812hqtnr5ek72mt1wx9gf1','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1q5kztqr1ffzrj2cw43gqja','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000r19bz8bjp3wehg2jazw2rq","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (37,'apr_06dqkq4xc1jv80bg666ka3tn6t08jwhm','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2b2q69vqrj9078t9z627qnb','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001w9bhsxc3a8swhypsbb1afj","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (38,'apr_06dqkq4xc2xsar12mnx0xxd8mgder1tm','pending','','sender','send','carol','alice','','tsk_06dqkq4xc1dyzf19j3055250z7gxkvza','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002jd994fym407w8zj482495q","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (39,'apr_06dqkq4xc02ra5vknsfkrccx3gzg9d3x','pending','','sender','send','carol','alice','','tsk_06dqkq4xc2cs93232q343zfrdkn162pj','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002c2ty3nkjbjp6yxy9mvn3bg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (40,'apr_06dqkq4xc0xbd26dw96sw4jjv9xcpw1x','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3e4px6m2crdmawrz44m0wam','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002mqaps8br00c655sckmx2hj","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (41,'apr_06dqkq4xc3w3sd4943trkas8b3y707an','pending','','sender','send','carol','alice','','tsk_06dqkq4xc3rbfhwfhjd4c6zcd4ftvann','',1767276060000000,1767362460000000,0,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000den4y79c1wf1z5hv8bhd3w","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (42,'apr_06dqkq4xc0ym08jjnzmybrbtvfm54xhq','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003mb3vkqbrh1e7g79nwjnax2","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (43,'apr_06dqkq4xc0a9xgd8yndnhnp9x3da9c40','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001h8pycyn05m5nxmg2wm6p5n","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (44,'apr_06dqkq4xc36swjnwv53b306kpy2ekdcv','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002x0nrcv61e0gbm9qtmn5epg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (45,'apr_06dqkq4xc0pxchtdjdf0y7ep2xyb98jn','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001f2h6t59h2brz3m8j6r2ypd","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (46,'apr_06dqkq4xc0n4ns8vhg6ft4x5e467khw9','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003bjgxb865079n0y0n01rqpj","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (47,'apr_06dqkq4xc1v0vzcgkdmpajyjf4b6dm0x','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001qq6gs9bdfr7z3adj73f233","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (48,'apr_06dqkq4xc273skm8b5nfv82m319f1crp','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001bbcb7dvxhewae5ha49ydmm","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (49,'apr_06dqkq4xc2s73g1q7bfyzt9x53060fs6','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000vkzb3y5psxc2tyewqf538w","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (50,'apr_06dqkq4xc1jtvs6mtj7h019rx0enthra','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001brtmbbk9hp0chnxy0697ya","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (51,'apr_06dqkq4xc2ptx72j27zqm9xtxb79nmys','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001xavkgw7vncd2a129ekz22r","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (52,'apr_06dqkq4xc1ssfwzj89pae30ha4tbg0n2','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001r5a1bnwfsy67keap1ep8te","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (53,'apr_06dqkq4xc39qrewemmz01d8rbf1chbyz','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000025qs7qtshm71q7w94ev8vc2","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (54,'apr_06dqkq4xc0ndfsdpga9hjghxvsncacme','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkq4xc06mnscctd4322aa5x491r4y','',1767276060000000,1767362460000000,1767276060000000,'','later','','','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','key parley_y4nfbe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000005nv6c7s6bmchxm3jhkth9s","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO audit VALUES (1,1767268800000000,'identity.created','operator','','command','','alice','','','','','');
INSERT INTO audit VALUES (2,1767268800000000,'identity.created','operator','','command','','bob','','','','','');
INSERT INTO audit VALUES (3,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"name","before":"bob","after":"Counter"},{"field":"pushNotifications","before":false,"after":true}]');
INSERT INTO audit VALUES (4,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"description","before":"The bob agent on this Parley hub.","after":"Counts."}]');
INSERT INTO audit VALUES (5,1767276000000000,'account.created','operator','','command','','','admin@example.com','','','','[{"field":"role","before":null,"after":"admin"},{"field":"identities","before":null,"after":[]}]');
INSERT INTO audit VALUES (6,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk02naqwzdqmh4kdv7zasx4mqy','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (7,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk03yjwta0ezw0rtv989kscyb7','','','','[{"field":"identities","before":null,"after":["bob"]},{"field":"permissions","before":null,"after":["admin"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (8,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk01p83t3aykfe16mvhhmkn19n','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (9,1767276000000000,'webhook.created','key parley_tpxpaw…','key_06dqkpxk03yjwta0ezw0rtv989kscyb7','','','','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','','','https://hooks.example.com','[{"field":"eventTypes","before":null,"after":[]}]');
INSERT INTO audit VALUES (10,1767276000000000,'task.sent','key parley_3hmkzh…','key_06dqkpxk02naqwzdqmh4kdv7zasx4mqy','','','alice','bob','tsk_06dqkpxk03rjfntkw0j0r83ptd2hx0kx','','','');
INSERT INTO audit VALUES (11,1767276000000000,'task.updated','key parley_tpxpaw…','key_06dqkpxk03yjwta0ezw0rtv989kscyb7','','','bob','alice','tsk_06dqkpxk03rjfntkw0j0r83ptd2hx0kx','','completed','');
INSERT INTO audit VALUES (12,1767276000000000,'task.sent','key parley_3hmkzh…','key_06dqkpxk02naqwzdqmh4kdv7zasx4mqy','','','alice','bob','tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','','','');
INSERT INTO audit VALUES (13,1767276000000000,'approval.requested','key parley_tpxpaw…','key_06dqkpxk03yjwta0ezw0rtv989kscyb7','','','bob','alice','tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','apr_06dqkpxk02aw37q72qjr5xbzwcs4ga3s','action held for a supervisor of bob','');
INSERT INTO audit VALUES (14,1767276000000000,'push.set','key parley_3hmkzh…','key_06dqkpxk02naqwzdqmh4kdv7zasx4mqy','','','alice','bob','tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','','https://push.example.com','');
INSERT INTO audit VALUES (15,1767276000000000,'approval.requested','key parley_650v1p…','key_06dqkpxk01p83t3aykfe16mvhhmkn19n','api','','alice','bob','tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv','message held for a supervisor of alice','');
INSERT INTO audit VALUES (16,1767276000000000,'approval.requested','key parley_650v1p…','key_06dqkpxk01p83t3aykfe16mvhhmkn19n','api','','alice','bob','tsk_06dqkpxk01amnd0djq2y3b41tybdb560','apr_06dqkpxk02tmf337yz743x20cgmg4nxy','message held for a supervisor of alice','');
INSERT INTO audit VALUES (17,1767276000000000,'approval.approved','admin@example.com','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','browser','','alice','bob','tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv','message held for a supervisor of alice','');
INSERT INTO audit VALUES (18,1767276000000000,'task.sent','key parley_650v1p…','key_06dqkpxk01p83t3aykfe16mvhhmkn19n','api','','alice','bob','tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv','','');
INSERT INTO audit VALUES (19,1767276000000000,'rule.created','admin@example.com','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','browser','','alice','bob','','apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv','rul_06dqkpxk01g6mb19g1xs8hggn3eg4qew by admin@example.com: each message for no skill until 2026-01-01T15:00:00.000Z','');
INSERT INTO audit VALUES (20,1767276010000000,'account.notices_changed','admin@example.com','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','browser','','','admin@example.com','','','','[{"field":"channel","before":null,"after":"ntfy"},{"field":"url","before":"","after":"https://ntfy.example.com"},{"field":"content","before":false,"after":true}]');
INSERT INTO audit VALUES (21,1767276010000000,'identity.created','operator','','command','','planner','','','','','[{"field":"order","before":"oldest","after":"fair"},{"field":"budget","before":{},"after":{"costPerTree":"2.50"}}]');
INSERT INTO audit VALUES (22,1767276010000000,'key.created','operator','','command','','','key_06dqkpyt220tjadxf9aatcnpm54kwd41','','','','[{"field":"identities","before":null,"after":["planner"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (23,1767276010000000,'schedule.created','key parley_t2595m…','key_06dqkpyt220tjadxf9aatcnpm54kwd41','api','','planner','planner','','','sch_06dqkpyt2110vgq5yr5v49x0w9t790te: 1 * * * * in UTC','');
INSERT INTO audit VALUES (24,1767276060000000,'task.sent','key parley_t2595m…','key_06dqkpyt220tjadxf9aatcnpm54kwd41','schedule','','planner','planner','tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz','','','');
INSERT INTO audit VALUES (25,1767276060000000,'task.sent','task token of key parley_t2595m…','key_06dqkpyt220tjadxf9aatcnpm54kwd41','','','planner','planner','tsk_06dqkq4xc0155yaha1vn1pztnkz0qyva','','','');
INSERT INTO audit VALUES (26,1767276060000000,'task.updated','key parley_t2595m…','key_06dqkpyt220tjadxf9aatcnpm54kwd41','api','','planner','planner','tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz','','released','');
INSERT INTO audit VALUES (27,1767276060000000,'bulk.started','admin@example.com','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','browser','','','blk_06dqkq4xc1j7xxeqbmwdrg2bw73knmrs','','','cancel 1 tasks','');
INSERT INTO audit VALUES (28,1767276060000000,'identity.created','operator','','command','','carol','','','','','');
INSERT INTO audit VALUES (29,1767276060000000,'key.created','operator','','command','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','','','[{"field":"identities","before":null,"after":["carol"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (30,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc3fbf7czrpvkb6v9625pa2sb','apr_06dqkq4xc36zq3f4r16q21ynkwyqfdzj','message held for a supervisor of carol','');
INSERT INTO audit VALUES (31,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1z1ddv6tem05k1ea07dqkhd','apr_06dqkq4xc3va4qa8prrvtsrf8wqh77c3','message held for a supervisor of carol','');
INSERT INTO audit VALUES (32,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2sxrj0css8zqn9b6qbeekct','apr_06dqkq4xc3tj8r130f2fy26zpcevvcgc','message held for a supervisor of carol','');
INSERT INTO audit VALUES (33,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1kbv3z9n5acred3tm12xf64','apr_06dqkq4xc3t64meg5mac5148eekfs0sm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (34,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2nqmjttafnyq43dssxmm6n5','apr_06dqkq4xc3crsw42dcfyp7sbxrhvqh8r','message held for a supervisor of carol','');
INSERT INTO audit VALUES (35,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1w884n2hbkpphrr01n5mgn8','apr_06dqkq4xc1q5gjyxnpyaq3y0sbedbqb0','message held for a supervisor of carol','');
INSERT INTO audit VALUES (36,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1bsbztnk3np82tzmss6nnme','apr_06dqkq4xc2ag4cnd1a73p2v89bchd8ce','message held for a supervisor of carol','');
INSERT INTO audit VALUES (37,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1t59f4cw8vzrtknqny7kgkq','apr_06dqkq4xc2aywny5117v2h06f4w6nahp','message held for a supervisor of carol','');
INSERT INTO audit VALUES (38,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc3dx55hk0g5f5fjsadppytcx','apr_06dqkq4xc2ng2w9fhpj21z4f2fekd52a','message held for a supervisor of carol','');
INSERT INTO audit VALUES (39,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc0n0r0yp4m2aj5p7g19hbm8r','apr_06dqkq4xc1dexfa2xmz570wwt26frhmc','message held for a supervisor of carol','');
INSERT INTO audit VALUES (40,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc15q5q47q3pjm5veectgjx18','apr_06dqkq4xc22eydt39q5769x5h3jtynyw','message held for a supervisor of carol','');
INSERT INTO audit VALUES (41,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2c1a28w5svd4t6tsxsqg38b','apr_06dqkq4xc1vcd0h9rp0npqnvmtjqjb3y','message held for a supervisor of carol','');
INSERT INTO audit VALUES (42,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc047nvgfp340ee135z17ynap','apr_06dqkq4xc2rfkjh7bs9z0jhm9a8watmk','message held for a supervisor of carol','');
INSERT INTO audit VALUES (43,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1vcp5v2kwkksb46ajx59tz2','apr_06dqkq4xc23k4pdjw3fpt5736qc9zyzk','message held for a supervisor of carol','');
INSERT INTO audit VALUES (44,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc16hjr37dcm8y1vfs9x247z2','apr_06dqkq4xc3kq9at6k4h56s2avj4av67k','message held for a supervisor of carol','');
INSERT INTO audit VALUES (45,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc26ndafqva3mhkafzt318wrj','apr_06dqkq4xc07x0wsjjdq8jwb5t21s5qeg','message held for a supervisor of carol','');
INSERT INTO audit VALUES (46,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1brdhmkbg169vpyp0yvqehx','apr_06dqkq4xc095jecm8452nnj9hzeta97n','message held for a supervisor of carol','');
INSERT INTO audit VALUES (47,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2btk79zwpsbb68fztgb97kt','apr_06dqkq4xc17dzs53arbx2n0vfseqtjky','message held for a supervisor of carol','');
INSERT INTO audit VALUES (48,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc3a2h60h49sev0adjycapmtm','apr_06dqkq4xc3yma76dd85prkqjm7238dwq','message held for a supervisor of carol','');
INSERT INTO audit VALUES (49,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1vs60zdnggpxp4wcjbtxk9d','apr_06dqkq4xc3drqjb82592fsznxv6v3y3g','message held for a supervisor of carol','');
INSERT INTO audit VALUES (50,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc38gm4fhcgbrnx407qzns0fy','apr_06dqkq4xc2s8cxqc1kcge80aff1f1xcf','message held for a supervisor of carol','');
INSERT INTO audit VALUES (51,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc0zz63s5mc9ab49a26dcbp1s','apr_06dqkq4xc0fv7zvatdfs9rehvzprzqm6','message held for a supervisor of carol','');
INSERT INTO audit VALUES (52,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc0x1nevbv93kz1cay74j5hgw','apr_06dqkq4xc3mpp22dggvpjy9n0wzhe4tw','message held for a supervisor of carol','');
INSERT INTO audit VALUES (53,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc23qr41h5bn9f1yfte4pqhac','apr_06dqkq4xc2x11zy8n3fm1kbqw7z6mjxx','message held for a supervisor of carol','');
INSERT INTO audit VALUES (54,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc21bvbzt944d9txd95kbw3ce','apr_06dqkq4xc3xwen52xnhxszq0h4nct0zt','message held for a supervisor of carol','');
INSERT INTO audit VALUES (55,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2s97efmf9epb443fc2vx9ye','apr_06dqkq4xc19kjsmm0rsey62yhsrdzhf1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (56,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc0jk11aqgntcwggd2amh1g54','apr_06dqkq4xc1rpw7fy42w6629y772q4cmc','message held for a supervisor of carol','');
INSERT INTO audit VALUES (57,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc0wn1wdsssg749csdtm7njr9','apr_06dqkq4xc1bntpaxsxxr1y4m1j1yth0q','message held for a supervisor of carol','');
INSERT INTO audit VALUES (58,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2s9zh46jg3658ys0jryd816','apr_06dqkq4xc32cd8xqq7ymdn2rfv3fjsgf','message held for a supervisor of carol','');
INSERT INTO audit VALUES (59,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1cj6ps55fwf58ysxaagy64s','apr_06dqkq4xc0srmmh29mvqhy7r810m8dk3','message held for a supervisor of carol','');
INSERT INTO audit VALUES (60,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2fa290kjsfbwdmq8xyns62y','apr_06dqkq4xc2882w2z80r43kpq0z3ys3e0','message held for a supervisor of carol','');
INSERT INTO audit VALUES (61,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc353cnsfhhnfxhx08sd9kpmc','apr_06dqkq4xc0gjht214g5ct30pqptdjczj','message held for a supervisor of carol','');
INSERT INTO audit VALUES (62,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1q5kztqr1ffzrj2cw43gqja','apr_06dqkq4xc1812hqtnr5ek72mt1wx9gf1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (63,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2b2q69vqrj9078t9z627qnb','apr_06dqkq4xc1jv80bg666ka3tn6t08jwhm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (64,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1dyzf19j3055250z7gxkvza','apr_06dqkq4xc2xsar12mnx0xxd8mgder1tm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (65,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2cs93232q343zfrdkn162pj','apr_06dqkq4xc02ra5vknsfkrccx3gzg9d3x','message held for a supervisor of carol','');
INSERT INTO audit VALUES (66,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc3e4px6m2crdmawrz44m0wam','apr_06dqkq4xc0xbd26dw96sw4jjv9xcpw1x','message held for a supervisor of carol','');
INSERT INTO audit VALUES (67,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc3rbfhwfhjd4c6zcd4ftvann','apr_06dqkq4xc3w3sd4943trkas8b3y707an','message held for a supervisor of carol','');
INSERT INTO audit VALUES (68,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1','apr_06dqkq4xc0ym08jjnzmybrbtvfm54xhq','message held for a supervisor of carol','');
INSERT INTO audit VALUES (69,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk','apr_06dqkq4xc0a9xgd8yndnhnp9x3da9c40','message held for a supervisor of carol','');
INSERT INTO audit VALUES (70,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458','apr_06dqkq4xc36swjnwv53b306kpy2ekdcv','message held for a supervisor of carol','');
INSERT INTO audit VALUES (71,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8','apr_06dqkq4xc0pxchtdjdf0y7ep2xyb98jn','message held for a supervisor of carol','');
INSERT INTO audit VALUES (72,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv','apr_06dqkq4xc0n4ns8vhg6ft4x5e467khw9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (73,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj','apr_06dqkq4xc1v0vzcgkdmpajyjf4b6dm0x','message held for a supervisor of carol','');
INSERT INTO audit VALUES (74,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2','apr_06dqkq4xc273skm8b5nfv82m319f1crp','message held for a supervisor of carol','');
INSERT INTO audit VALUES (75,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc','apr_06dqkq4xc2s73g1q7bfyzt9x53060fs6','message held for a supervisor of carol','');
INSERT INTO audit VALUES (76,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd','apr_06dqkq4xc1jtvs6mtj7h019rx0enthra','message held for a supervisor of carol','');
INSERT INTO audit VALUES (77,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j','apr_06dqkq4xc2ptx72j27zqm9xtxb79nmys','message held for a supervisor of carol','');
INSERT INTO audit VALUES (78,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw','apr_06dqkq4xc1ssfwzj89pae30ha4tbg0n2','message held for a supervisor of carol','');
INSERT INTO audit VALUES (79,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n','apr_06dqkq4xc39qrewemmz01d8rbf1chbyz','message held for a supervisor of carol','');
INSERT INTO audit VALUES (80,1767276060000000,'approval.requested','key parley_y4nfbe…','key_06dqkq4xc0ztsym1z886k6en23ccvwes','api','','carol','alice','tsk_06dqkq4xc06mnscctd4322aa5x491r4y','apr_06dqkq4xc0ndfsdpga9hjghxvsncacme','message held for a supervisor of carol','');
INSERT INTO audit VALUES (81,1767276060000000,'key.revoked','admin@example.com','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','browser','','','key_06dqkq4xc0ztsym1z886k6en23ccvwes','','','','');
INSERT INTO audit VALUES (82,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc06mnscctd4322aa5x491r4y','apr_06dqkq4xc0ndfsdpga9hjghxvsncacme','message held for a supervisor of carol','');
INSERT INTO audit VALUES (83,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n','apr_06dqkq4xc39qrewemmz01d8rbf1chbyz','message held for a supervisor of carol','');
INSERT INTO audit VALUES (84,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw','apr_06dqkq4xc1ssfwzj89pae30ha4tbg0n2','message held for a supervisor of carol','');
INSERT INTO audit VALUES (85,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j','apr_06dqkq4xc2ptx72j27zqm9xtxb79nmys','message held for a supervisor of carol','');
INSERT INTO audit VALUES (86,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd','apr_06dqkq4xc1jtvs6mtj7h019rx0enthra','message held for a supervisor of carol','');
INSERT INTO audit VALUES (87,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc','apr_06dqkq4xc2s73g1q7bfyzt9x53060fs6','message held for a supervisor of carol','');
INSERT INTO audit VALUES (88,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2','apr_06dqkq4xc273skm8b5nfv82m319f1crp','message held for a supervisor of carol','');
INSERT INTO audit VALUES (89,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj','apr_06dqkq4xc1v0vzcgkdmpajyjf4b6dm0x','message held for a supervisor of carol','');
INSERT INTO audit VALUES (90,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv','apr_06dqkq4xc0n4ns8vhg6ft4x5e467khw9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (91,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8','apr_06dqkq4xc0pxchtdjdf0y7ep2xyb98jn','message held for a supervisor of carol','');
INSERT INTO audit VALUES (92,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458','apr_06dqkq4xc36swjnwv53b306kpy2ekdcv','message held for a supervisor of carol','');
INSERT INTO audit VALUES (93,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk','apr_06dqkq4xc0a9xgd8yndnhnp9x3da9c40','message held for a supervisor of carol','');
INSERT INTO audit VALUES (94,1767276060000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1','apr_06dqkq4xc0ym08jjnzmybrbtvfm54xhq','message held for a supervisor of carol','');
INSERT INTO bulk_tasks VALUES ('blk_06dqkq4xc1j7xxeqbmwdrg2bw73knmrs','[6]');
INSERT INTO bulks VALUES ('blk_06dqkq4xc1j7xxeqbmwdrg2bw73knmrs','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','cancel','',1,0,0,0,'[]','[]',1767276060000000,0);
INSERT INTO card_keys VALUES ('pgLzoUKaUSn61YjUo-rf4qetnIEywtrLfJmD38osZY8',X'3A0723A016F47F2A67BA3816CC38535DDFA57B231D46643F54092A420498E88D',X'9FA41381D7BE30DE77C1431F60B6ADAA78707DE060F067D6A49C090F56CC0E4C',1767276000000000,0);
INSERT INTO chunks VALUES (1,1,2,0,'result',1767276000000000,'{"artifactId":"result","parts":[{"text":"seven"}],"append":true}',128);
INSERT INTO cleanups VALUES ('revoked-key','key_06dqkq4xc0ztsym1z886k6en23ccvwes',1767276060000000);
INSERT INTO deliveries VALUES (1,'dlv_06dqkpxk01981bv2fkjvtrtk9d8dma72','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk01ac7bxzeqh8mn29vy9h94mq','a2a.task.created','{"id":"evt_06dqkpxk01ac7bxzeqh8mn29vy9h94mq","cursor":"5","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03rjfntkw0j0r83ptd2hx0kx","contextId":"ctx_06dqkpxk03snq1x41e3bcpg3cyngbtd4","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (2,'dlv_06dqkpxk015hvzbg2qqryd4vgcajdf3c','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk003jqs8rwz93rm8gev44j85f','a2a.sent_task.updated','{"id":"evt_06dqkpxk003jqs8rwz93rm8gev44j85f","cursor":"6","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03rjfntkw0j0r83ptd2hx0kx","contextId":"ctx_06dqkpxk03snq1x41e3bcpg3cyngbtd4","state":"TASK_STATE_COMPLETED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (3,'dlv_06dqkpxk01ppy36bx3fwmy7smw65frce','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk019qs6682h064wy2c70bm7a5','a2a.task.created','{"id":"evt_06dqkpxk019qs6682h064wy2c70bm7a5","cursor":"7","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk028r1jqjh5hd17tszhj076mb","contextId":"ctx_06dqkpxk03egqhk9z80g31081x63dkt5","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (4,'dlv_06dqkpxk03f4qjbgt4ww2mpn2fsqsjk9','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk026jytdmsh88zbg2bg1xhrns','a2a.sent_task.updated','{"id":"evt_06dqkpxk026jytdmsh88zbg2bg1xhrns","cursor":"8","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk028r1jqjh5hd17tszhj076mb","contextId":"ctx_06dqkpxk03egqhk9z80g31081x63dkt5","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (5,'dlv_06dqkpxk00kk0ddwybn3xcpvsf2sqqg7','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk03e8q30rspz8k26950d2e1q2','approval.requested','{"id":"evt_06dqkpxk03e8q30rspz8k26950d2e1q2","cursor":"9","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk028r1jqjh5hd17tszhj076mb","contextId":"ctx_06dqkpxk03egqhk9z80g31081x63dkt5","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk02aw37q72qjr5xbzwcs4ga3s","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (6,'dlv_06dqkpxk02ep44ykea33yd6ye8jg27hf','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk034z723tr0vtm8v05yxcdff3','approval.requested','{"id":"evt_06dqkpxk034z723tr0vtm8v05yxcdff3","cursor":"10","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd","contextId":"ctx_06dqkpxk01bp87a4md29wkwz87jjswkg","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (7,'dlv_06dqkpxk01xmj9q76rpb4k6kska5ydf6','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk01b4d55eb3gksay4s4vbh3wf','approval.requested','{"id":"evt_06dqkpxk01b4d55eb3gksay4s4vbh3wf","cursor":"11","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk01amnd0djq2y3b41tybdb560","contextId":"ctx_06dqkpxk018tsr4wav66emzgghcqgg0p","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk02tmf337yz743x20cgmg4nxy","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (8,'dlv_06dqkpxk0139mq5xwh4ddk4gryqhb0pa','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk02s6hcjsqp9vngdn5w33evqx','approval.decided','{"id":"evt_06dqkpxk02s6hcjsqp9vngdn5w33evqx","cursor":"12","type":"approval.decided","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd","contextId":"ctx_06dqkpxk01bp87a4md29wkwz87jjswkg","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv","status":"approved"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (9,'dlv_06dqkpxk015cepnkz73jpdyg76e9s4et','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk0037cwbp12e257qp120h1wx9','a2a.task.created','{"id":"evt_06dqkpxk0037cwbp12e257qp120h1wx9","cursor":"13","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd","contextId":"ctx_06dqkpxk01bp87a4md29wkwz87jjswkg","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (10,'dlv_06dqkpxk00c2jq6r6gg18ebqck8gfrcy','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpxk0071gran4nb3x0knzrwjg7bb','a2a.sent_task.updated','{"id":"evt_06dqkpxk0071gran4nb3x0knzrwjg7bb","cursor":"14","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd","contextId":"ctx_06dqkpxk01bp87a4md29wkwz87jjswkg","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (11,'dlv_06dqkpyt212dyysdpxmenspkg3rh8beb','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkpyt22frm2ghbzbpvghecwe3nyq6','identity.updated','{"id":"evt_06dqkpyt22frm2ghbzbpvghecwe3nyq6","cursor":"15","type":"identity.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"handle":"planner"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (12,'dlv_06dqkq4xc1rfxtf5q45mcmqdn99j0fd3','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc39rj9z9e6jr5k316t950h88','a2a.task.created','{"id":"evt_06dqkq4xc39rj9z9e6jr5k316t950h88","cursor":"16","type":"a2a.task.created","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz","contextId":"ctx_06dqkq4xc1axrj4jvmknxm4cmx09n6nn","state":"TASK_STATE_SUBMITTED","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (13,'dlv_06dqkq4xc0bfsj10jmmtaqmd6w2spq8x','notice','notices usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','','','{"notice":{"accountId":"usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39","newest":{"sender bob":1767276000000000,"sender alice":1767276000000000}}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (14,'dlv_06dqkq4xc3j7deq1ymmj3ey6ww1h8j7p','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2v3hgrnxdm56x3rp422qepr','a2a.sent_task.updated','{"id":"evt_06dqkq4xc2v3hgrnxdm56x3rp422qepr","cursor":"17","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz","contextId":"ctx_06dqkq4xc1axrj4jvmknxm4cmx09n6nn","state":"TASK_STATE_WORKING","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (15,'dlv_06dqkq4xc165r9wrjxk8gpvzrs7k193g','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1785mtar7zzv8rqw50q2mmq','a2a.task.created','{"id":"evt_06dqkq4xc1785mtar7zzv8rqw50q2mmq","cursor":"18","type":"a2a.task.created","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0155yaha1vn1pztnkz0qyva","contextId":"ctx_06dqkq4xc0s111cnfbp6k27sd5b9gcq2","state":"TASK_STATE_SUBMITTED","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (16,'dlv_06dqkq4xc0apedm1aa3g6z82fbyb1pec','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3rx7cmds83y31ny8z55apxn','a2a.sent_task.updated','{"id":"evt_06dqkq4xc3rx7cmds83y31ny8z55apxn","cursor":"19","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz","contextId":"ctx_06dqkq4xc1axrj4jvmknxm4cmx09n6nn","state":"TASK_STATE_WORKING","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (17,'dlv_06dqkq4xc3a6kejj11nxd63zq76s978p','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1r73152dbagx67dswzk9ep2','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1r73152dbagx67dswzk9ep2","cursor":"20","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0155yaha1vn1pztnkz0qyva","contextId":"ctx_06dqkq4xc0s111cnfbp6k27sd5b9gcq2","state":"TASK_STATE_WORKING","requester":"planner","worker":"planner"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (18,'dlv_06dqkq4xc0ycher6hehka2b9z3m63nkp','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0eb6s50qayqsjsxxyf0wq02','identity.updated','{"id":"evt_06dqkq4xc0eb6s50qayqsjsxxyf0wq02","cursor":"21","type":"identity.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"handle":"carol"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (19,'dlv_06dqkq4xc1e82wq6hrpwv42k7rdvcepj','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3gvwzfkzzyx13excxbvwh77','approval.requested','{"id":"evt_06dqkq4xc3gvwzfkzzyx13excxbvwh77","cursor":"22","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3fbf7czrpvkb6v9625pa2sb","contextId":"ctx_06dqkq4xc2mjdjh0z48x3pc4y7vc7bze","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc36zq3f4r16q21ynkwyqfdzj","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (20,'dlv_06dqkq4xc2j6w8ne77v541mmh3bb9594','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3b5sf1j7ef95rjxbvk5k21w','approval.requested','{"id":"evt_06dqkq4xc3b5sf1j7ef95rjxbvk5k21w","cursor":"23","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1z1ddv6tem05k1ea07dqkhd","contextId":"ctx_06dqkq4xc0vbqzntpd518vd6d6ejpfr0","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3va4qa8prrvtsrf8wqh77c3","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (21,'dlv_06dqkq4xc1be82gtd3db5bs1j9fnv85c','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3w3phxdd7r3vcwr8mpffdgg','approval.requested','{"id":"evt_06dqkq4xc3w3phxdd7r3vcwr8mpffdgg","cursor":"24","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2sxrj0css8zqn9b6qbeekct","contextId":"ctx_06dqkq4xc30yvhj8dv59h94d1j3xwevx","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3tj8r130f2fy26zpcevvcgc","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (22,'dlv_06dqkq4xc1556jnw1mbx5r61d7ac0zja','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc35vnyptj15n37qh91ce7eej','approval.requested','{"id":"evt_06dqkq4xc35vnyptj15n37qh91ce7eej","cursor":"25","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1kbv3z9n5acred3tm12xf64","contextId":"ctx_06dqkq4xc3kszjp7dfyf1041fs3f457e","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3t64meg5mac5148eekfs0sm","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (23,'dlv_06dqkq4xc2qj12g1pbqw810ypacgb2af','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc239ymsagdtp0z5btdx5c51j','approval.requested','{"id":"evt_06dqkq4xc239ymsagdtp0z5btdx5c51j","cursor":"26","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2nqmjttafnyq43dssxmm6n5","contextId":"ctx_06dqkq4xc1wfg919jwy137j7tbdr2zht","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3crsw42dcfyp7sbxrhvqh8r","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (24,'dlv_06dqkq4xc3p87r18v85f2fwrsek2w1y1','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2wwn213df87czptbnqdwqnp','approval.requested','{"id":"evt_06dqkq4xc2wwn213df87czptbnqdwqnp","cursor":"27","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1w884n2hbkpphrr01n5mgn8","contextId":"ctx_06dqkq4xc2w403b7pr6yxwyadfx6qjac","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1q5gjyxnpyaq3y0sbedbqb0","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (25,'dlv_06dqkq4xc356jrspc5tn3mpr5qjac727','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc021033v4w2s4gqb1pxcrmpd','approval.requested','{"id":"evt_06dqkq4xc021033v4w2s4gqb1pxcrmpd","cursor":"28","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1bsbztnk3np82tzmss6nnme","contextId":"ctx_06dqkq4xc1bz6hde1fx94hbj5k3wr7kv","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2ag4cnd1a73p2v89bchd8ce","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (26,'dlv_06dqkq4xc1hgkg8c8m8ta36szhbd3avy','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1p0cx3rf8qzr5a2mejj30w2','approval.requested','{"id":"evt_06dqkq4xc1p0cx3rf8qzr5a2mejj30w2","cursor":"29","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1t59f4cw8vzrtknqny7kgkq","contextId":"ctx_06dqkq4xc3t0h86cd4d54jzjk97mmc00","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2aywny5117v2h06f4w6nahp","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (27,'dlv_06dqkq4xc1wqkpxr3nzztmceyc0zq5h5','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3eqzmrxdjmkdf1n8te24j50','approval.requested','{"id":"evt_06dqkq4xc3eqzmrxdjmkdf1n8te24j50","cursor":"30","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3dx55hk0g5f5fjsadppytcx","contextId":"ctx_06dqkq4xc270cvsyzqgz15x8aq0dewk4","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2ng2w9fhpj21z4f2fekd52a","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (28,'dlv_06dqkq4xc0wqs2r0ympprxgz14gezpsm','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc01h1q7hy19xs48x5jhphm0a','approval.requested','{"id":"evt_06dqkq4xc01h1q7hy19xs48x5jhphm0a","cursor":"31","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0n0r0yp4m2aj5p7g19hbm8r","contextId":"ctx_06dqkq4xc0f5h22ayjex2nswrbjbgnm9","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1dexfa2xmz570wwt26frhmc","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (29,'dlv_06dqkq4xc3g95twzdsqke8qxm25s8amf','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0rae92bxj2jcbghd2ewfn2a','approval.requested','{"id":"evt_06dqkq4xc0rae92bxj2jcbghd2ewfn2a","cursor":"32","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc15q5q47q3pjm5veectgjx18","contextId":"ctx_06dqkq4xc12k1xfn09x6ptxf160p0k4z","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc22eydt39q5769x5h3jtynyw","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (30,'dlv_06dqkq4xc0p54key5mqn7f1jxhkg8zew','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc02pyyg614ckkgxkbwzf70t4','approval.requested','{"id":"evt_06dqkq4xc02pyyg614ckkgxkbwzf70t4","cursor":"33","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2c1a28w5svd4t6tsxsqg38b","contextId":"ctx_06dqkq4xc331mkpwmc08dfr4cennt07s","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1vcd0h9rp0npqnvmtjqjb3y","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (31,'dlv_06dqkq4xc09d4xs3cqjyc82zz6n4dx00','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3htp762mhfqg1rhaw1rqg7e','approval.requested','{"id":"evt_06dqkq4xc3htp762mhfqg1rhaw1rqg7e","cursor":"34","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc047nvgfp340ee135z17ynap","contextId":"ctx_06dqkq4xc13063yewxwt5qzyfwzwstqv","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2rfkjh7bs9z0jhm9a8watmk","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (32,'dlv_06dqkq4xc07e8zfyrv7nng6019bpcr8r','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc267ez41xb01xzggwqqk0xgm','approval.requested','{"id":"evt_06dqkq4xc267ez41xb01xzggwqqk0xgm","cursor":"35","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1vcp5v2kwkksb46ajx59tz2","contextId":"ctx_06dqkq4xc07jbnv39tjpez6mdqnjw6k0","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc23k4pdjw3fpt5736qc9zyzk","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (33,'dlv_06dqkq4xc16vpyzbahy2jk7z5es3k8tw','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc35amh0p989xk2czqrn1ajwk','approval.requested','{"id":"evt_06dqkq4xc35amh0p989xk2czqrn1ajwk","cursor":"36","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc16hjr37dcm8y1vfs9x247z2","contextId":"ctx_06dqkq4xc07chjcd9b05j3msgdg2f5h5","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3kq9at6k4h56s2avj4av67k","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (34,'dlv_06dqkq4xc2m3m7cvpnm8qfcexxja441j','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3ypebfzz9r0zfejkbq6txr2','approval.requested','{"id":"evt_06dqkq4xc3ypebfzz9r0zfejkbq6txr2","cursor":"37","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc26ndafqva3mhkafzt318wrj","contextId":"ctx_06dqkq4xc0f6nw74k8qzcf2w0jkh56pg","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc07x0wsjjdq8jwb5t21s5qeg","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (35,'dlv_06dqkq4xc1a5d54bf3ph5w1deg15napn','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc26bwgftd94a43wbev0jr8r2','approval.requested','{"id":"evt_06dqkq4xc26bwgftd94a43wbev0jr8r2","cursor":"38","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1brdhmkbg169vpyp0yvqehx","contextId":"ctx_06dqkq4xc3rgfaazt51bgfnx0affeae3","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc095jecm8452nnj9hzeta97n","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (36,'dlv_06dqkq4xc15j5be34yevh1dthtkdpkd8','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3ar92zf1hk4ps25aj9ecs4t','approval.requested','{"id":"evt_06dqkq4xc3ar92zf1hk4ps25aj9ecs4t","cursor":"39","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2btk79zwpsbb68fztgb97kt","contextId":"ctx_06dqkq4xc2tkehzha8fc91dh23j8dxdg","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc17dzs53arbx2n0vfseqtjky","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (37,'dlv_06dqkq4xc338ch6cr2vvdmra6xe6ec5t','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc03vcarq0tb6kqnkbty12nzt','approval.requested','{"id":"evt_06dqkq4xc03vcarq0tb6kqnkbty12nzt","cursor":"40","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3a2h60h49sev0adjycapmtm","contextId":"ctx_06dqkq4xc06x02hf2ynbabdfwz56tttz","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3yma76dd85prkqjm7238dwq","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (38,'dlv_06dqkq4xc2kcswjsygnnp1f5613a6ep8','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0gsb7e7t6ja860gpbnbkkxt','approval.requested','{"id":"evt_06dqkq4xc0gsb7e7t6ja860gpbnbkkxt","cursor":"41","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1vs60zdnggpxp4wcjbtxk9d","contextId":"ctx_06dqkq4xc1ryv3vkjbse5v1kwphh04rb","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3drqjb82592fsznxv6v3y3g","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (39,'dlv_06dqkq4xc1sv9766zb7w9wwqh1qtgafy','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3wzh8cbhtr8pscj0p1g92pj','approval.requested','{"id":"evt_06dqkq4xc3wzh8cbhtr8pscj0p1g92pj","cursor":"42","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc38gm4fhcgbrnx407qzns0fy","contextId":"ctx_06dqkq4xc3cqgt9faqe90e5djcx7evf9","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2s8cxqc1kcge80aff1f1xcf","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (40,'dlv_06dqkq4xc16fp0899bbzznc9q3pc9rca','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0p7rz3fkbpf81z1cq777e3b','approval.requested','{"id":"evt_06dqkq4xc0p7rz3fkbpf81z1cq777e3b","cursor":"43","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0zz63s5mc9ab49a26dcbp1s","contextId":"ctx_06dqkq4xc3e5e9qd1500aecny822c01m","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0fv7zvatdfs9rehvzprzqm6","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (41,'dlv_06dqkq4xc3xfbcv9ferb7bdeh6nt24ag','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1q5q3xj4tbqqxq6af6sjaw5','approval.requested','{"id":"evt_06dqkq4xc1q5q3xj4tbqqxq6af6sjaw5","cursor":"44","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0x1nevbv93kz1cay74j5hgw","contextId":"ctx_06dqkq4xc1q9xy509qhjb75ad507emee","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3mpp22dggvpjy9n0wzhe4tw","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (42,'dlv_06dqkq4xc3dfhbaqq8kaj8md3vb1e3hg','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1gwx8jjzgzg9s9184pd92m1','approval.requested','{"id":"evt_06dqkq4xc1gwx8jjzgzg9s9184pd92m1","cursor":"45","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc23qr41h5bn9f1yfte4pqhac","contextId":"ctx_06dqkq4xc0cp35rdfgcwfekqf9dm5red","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2x11zy8n3fm1kbqw7z6mjxx","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (43,'dlv_06dqkq4xc3dvkn6m3kwntcv0pjv1dxja','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2kchh8239ff3nrybm9zawss','approval.requested','{"id":"evt_06dqkq4xc2kchh8239ff3nrybm9zawss","cursor":"46","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc21bvbzt944d9txd95kbw3ce","contextId":"ctx_06dqkq4xc3msf5mf9x528qrxm8w6c07s","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3xwen52xnhxszq0h4nct0zt","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (44,'dlv_06dqkq4xc3dndtqf57gh6aev94ry41k0','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2pj09z07sr7hv837ebfwdtw','approval.requested','{"id":"evt_06dqkq4xc2pj09z07sr7hv837ebfwdtw","cursor":"47","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2s97efmf9epb443fc2vx9ye","contextId":"ctx_06dqkq4xc013tgcgc8meaj8gvtfq82qf","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc19kjsmm0rsey62yhsrdzhf1","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (45,'dlv_06dqkq4xc13aty5sz92ck57mze8jfqn9','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3hqejbknxy5g2mrvxm98v22','approval.requested','{"id":"evt_06dqkq4xc3hqejbknxy5g2mrvxm98v22","cursor":"48","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0jk11aqgntcwggd2amh1g54","contextId":"ctx_06dqkq4xc1zeqkgv5z7cy9wgr4msap3t","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1rpw7fy42w6629y772q4cmc","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (46,'dlv_06dqkq4xc2scq11mb1k0wqwgw21z9z4j','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0n93ykcvz10cvmh3s9n19tk','approval.requested','{"id":"evt_06dqkq4xc0n93ykcvz10cvmh3s9n19tk","cursor":"49","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0wn1wdsssg749csdtm7njr9","contextId":"ctx_06dqkq4xc3y3dpd2ytc7d7mbp5d8hfq9","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1bntpaxsxxr1y4m1j1yth0q","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (47,'dlv_06dqkq4xc1t9pbbwayday8bezxvjr84d','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc11yef99amd60b5t1qpkmenb','approval.requested','{"id":"evt_06dqkq4xc11yef99amd60b5t1qpkmenb","cursor":"50","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2s9zh46jg3658ys0jryd816","contextId":"ctx_06dqkq4xc0p2xmn1c8jr37sn97bfba7e","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc32cd8xqq7ymdn2rfv3fjsgf","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (48,'dlv_06dqkq4xc3tbb9cmkjgves3se22238f1','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc026zqx398djv2pxz6vzz2dk','approval.requested','{"id":"evt_06dqkq4xc026zqx398djv2pxz6vzz2dk","cursor":"51","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1cj6ps55fwf58ysxaagy64s","contextId":"ctx_06dqkq4xc3bgzmnmwkqcqdqm31nhc6tf","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0srmmh29mvqhy7r810m8dk3","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (49,'dlv_06dqkq4xc2bns7z2xqqb99nq59zeys6m','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0s8kkva1bs2agzgvevzc35r','approval.requested','{"id":"evt_06dqkq4xc0s8kkva1bs2agzgvevzc35r","cursor":"52","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2fa290kjsfbwdmq8xyns62y","contextId":"ctx_06dqkq4xc3zp0d5a4k2jpnehvp8sdqmh","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2882w2z80r43kpq0z3ys3e0","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (50,'dlv_06dqkq4xc2neqsx6xhprqs1are7pr5jp','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2wzsnt0whapsd75xzrp86w6','approval.requested','{"id":"evt_06dqkq4xc2wzsnt0whapsd75xzrp86w6","cursor":"53","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc353cnsfhhnfxhx08sd9kpmc","contextId":"ctx_06dqkq4xc12fsarbmrt9hj00n5gssdgj","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0gjht214g5ct30pqptdjczj","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (51,'dlv_06dqkq4xc0mfk31ypcnaymm4d0kwtzkc','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2ekyadpjtf2yn8bjbd7je7d','approval.requested','{"id":"evt_06dqkq4xc2ekyadpjtf2yn8bjbd7je7d","cursor":"54","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1q5kztqr1ffzrj2cw43gqja","contextId":"ctx_06dqkq4xc0pmbzbavszhe2nw499h1sjz","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1812hqtnr5ek72mt1wx9gf1","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (52,'dlv_06dqkq4xc2grzqdtzkj2hpfnxkfqzxte','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc045qbq9dpajqynx4gap1chz','approval.requested','{"id":"evt_06dqkq4xc045qbq9dpajqynx4gap1chz","cursor":"55","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2b2q69vqrj9078t9z627qnb","contextId":"ctx_06dqkq4xc0m8k76s0e9ga4a409dhe041","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1jv80bg666ka3tn6t08jwhm","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (53,'dlv_06dqkq4xc3rwmaxrsb22x2artkn98976','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2yhqdxez9s1dnjr1xehfvpa','approval.requested','{"id":"evt_06dqkq4xc2yhqdxez9s1dnjr1xehfvpa","cursor":"56","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1dyzf19j3055250z7gxkvza","contextId":"ctx_06dqkq4xc34zcagxd2ze0b2y30tm56a3","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2xsar12mnx0xxd8mgder1tm","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (54,'dlv_06dqkq4xc0je5jepp5gjd1cdchtmhmak','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc35mfmpgsp0j0nb6gcz18v4m','approval.requested','{"id":"evt_06dqkq4xc35mfmpgsp0j0nb6gcz18v4m","cursor":"57","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2cs93232q343zfrdkn162pj","contextId":"ctx_06dqkq4xc2k7ypcwsay11jb9q451qhxm","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc02ra5vknsfkrccx3gzg9d3x","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (55,'dlv_06dqkq4xc2ze579sqmm3zg6wfz9c4hxw','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0wx99dmxx94cgcjm13d364h','approval.requested','{"id":"evt_06dqkq4xc0wx99dmxx94cgcjm13d364h","cursor":"58","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3e4px6m2crdmawrz44m0wam","contextId":"ctx_06dqkq4xc12vmk8ce9mvqtead10w9pt1","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0xbd26dw96sw4jjv9xcpw1x","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (56,'dlv_06dqkq4xc1cng3yrpw6rw5yx6qj9jy7z','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0p387we4yp253k8qsc5e9kc','approval.requested','{"id":"evt_06dqkq4xc0p387we4yp253k8qsc5e9kc","cursor":"59","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3rbfhwfhjd4c6zcd4ftvann","contextId":"ctx_06dqkq4xc26p05jyz3b1fmr25016zcsh","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc3w3sd4943trkas8b3y707an","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (57,'dlv_06dqkq4xc3y0xenag5eww08etssp86xw','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1gkswhyg2mz3dqkwqd8tprs','approval.requested','{"id":"evt_06dqkq4xc1gkswhyg2mz3dqkwqd8tprs","cursor":"60","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1","contextId":"ctx_06dqkq4xc3vdfd29nw3552jvnnjymt1b","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0ym08jjnzmybrbtvfm54xhq","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (58,'dlv_06dqkq4xc1gg90ns4z5khz9qh8vt7pp2','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0x9ctft9mxh2q13bpp5yb3g','approval.requested','{"id":"evt_06dqkq4xc0x9ctft9mxh2q13bpp5yb3g","cursor":"61","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk","contextId":"ctx_06dqkq4xc264f46xm14kpwz0347yrmxv","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0a9xgd8yndnhnp9x3da9c40","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (59,'dlv_06dqkq4xc2t353jrv8z3s2hmc06m8v1g','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0an86mh1f7wnes4pbap3fh9','approval.requested','{"id":"evt_06dqkq4xc0an86mh1f7wnes4pbap3fh9","cursor":"62","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458","contextId":"ctx_06dqkq4xc3qaf1nj7wywx35xcp7ytj1k","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc36swjnwv53b306kpy2ekdcv","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (60,'dlv_06dqkq4xc33x3xgn49tfrf2jqzmzccad','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2340g1aywprvgcqcs1fe3z4','approval.requested','{"id":"evt_06dqkq4xc2340g1aywprvgcqcs1fe3z4","cursor":"63","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8","contextId":"ctx_06dqkq4xc0g1xy36zn8r5fbf3ykray9k","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0pxchtdjdf0y7ep2xyb98jn","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (61,'dlv_06dqkq4xc0cgn4sdk78s0s1rypaprkk6','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0jdexrwc3d2pz9nzpnberfm','approval.requested','{"id":"evt_06dqkq4xc0jdexrwc3d2pz9nzpnberfm","cursor":"64","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv","contextId":"ctx_06dqkq4xc0f2nx9mggx513k3jrhwv3p8","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0n4ns8vhg6ft4x5e467khw9","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (62,'dlv_06dqkq4xc11dazp4rwhferxn51dre7c9','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0qbb7ywp210t2xhcqeqezf2','approval.requested','{"id":"evt_06dqkq4xc0qbb7ywp210t2xhcqeqezf2","cursor":"65","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj","contextId":"ctx_06dqkq4xc315q9bzct4c6w9pn6xpfhxb","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1v0vzcgkdmpajyjf4b6dm0x","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (63,'dlv_06dqkq4xc31gdxvd2cfsz663matfw81d','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0gsgpg8vzz2a944271v3pj6','approval.requested','{"id":"evt_06dqkq4xc0gsgpg8vzz2a944271v3pj6","cursor":"66","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2","contextId":"ctx_06dqkq4xc1fqnp9p2taz90ah0fknb72x","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc273skm8b5nfv82m319f1crp","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (64,'dlv_06dqkq4xc1s9sr1kjzan8vjkqzh6dvzs','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1a58bjh9d3z9ffeh63y8g4z','approval.requested','{"id":"evt_06dqkq4xc1a58bjh9d3z9ffeh63y8g4z","cursor":"67","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc","contextId":"ctx_06dqkq4xc3n2dfc16qgd68tp567tf0hy","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2s73g1q7bfyzt9x53060fs6","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (65,'dlv_06dqkq4xc33db8sfayv2frk79s88kvrm','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2rn4248z2bxd0nh1v3s9y07','approval.requested','{"id":"evt_06dqkq4xc2rn4248z2bxd0nh1v3s9y07","cursor":"68","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd","contextId":"ctx_06dqkq4xc3bgbx3fn9nf2rbvx4cqsa5m","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1jtvs6mtj7h019rx0enthra","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (66,'dlv_06dqkq4xc390phwq819hzzb9cc4w1n0j','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1bjbfmsr75gg80j87tj6rfw','approval.requested','{"id":"evt_06dqkq4xc1bjbfmsr75gg80j87tj6rfw","cursor":"69","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j","contextId":"ctx_06dqkq4xc1zn5zcmsk5aj3mg9gr38wv0","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2ptx72j27zqm9xtxb79nmys","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (67,'dlv_06dqkq4xc3b2a83xfsbjr1awgv320krv','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc09cbes707zc5pepdx7btdrm','approval.requested','{"id":"evt_06dqkq4xc09cbes707zc5pepdx7btdrm","cursor":"70","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw","contextId":"ctx_06dqkq4xc2w45twth9cxtmsf4ha1zmkv","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1ssfwzj89pae30ha4tbg0n2","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (68,'dlv_06dqkq4xc08yt1czafm9wc4ach48rj5q','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc39h7v39nxdvqxb2z8259a8f','approval.requested','{"id":"evt_06dqkq4xc39h7v39nxdvqxb2z8259a8f","cursor":"71","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n","contextId":"ctx_06dqkq4xc19yb35q69js1tfqw6fg1eem","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc39qrewemmz01d8rbf1chbyz","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (69,'dlv_06dqkq4xc3m3v7zkymm1sz85sa956jkn','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2qdmrt61cqyqze67rfcxg8a','approval.requested','{"id":"evt_06dqkq4xc2qdmrt61cqyqze67rfcxg8a","cursor":"72","type":"approval.requested","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc06mnscctd4322aa5x491r4y","contextId":"ctx_06dqkq4xc2mk26wfmehkcbk1wt7vadtc","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0ndfsdpga9hjghxvsncacme","status":"pending"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (70,'dlv_06dqkq4xc2dxa1ysc3yczj60s7wyzs1e','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc08cpjmg0agnh16hj50h5d8m','approval.decided','{"id":"evt_06dqkq4xc08cpjmg0agnh16hj50h5d8m","cursor":"73","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc06mnscctd4322aa5x491r4y","contextId":"ctx_06dqkq4xc2mk26wfmehkcbk1wt7vadtc","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0ndfsdpga9hjghxvsncacme","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (71,'dlv_06dqkq4xc3xze9dgqa8ae5q7azvtvyzz','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3cd30exfm5vjfx0a2mqsk58','a2a.sent_task.updated','{"id":"evt_06dqkq4xc3cd30exfm5vjfx0a2mqsk58","cursor":"74","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc06mnscctd4322aa5x491r4y","contextId":"ctx_06dqkq4xc2mk26wfmehkcbk1wt7vadtc","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (72,'dlv_06dqkq4xc294q1tg487dnntj62y9xmsc','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3rvqr228crq2mph9yyhmftt','approval.decided','{"id":"evt_06dqkq4xc3rvqr228crq2mph9yyhmftt","cursor":"75","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n","contextId":"ctx_06dqkq4xc19yb35q69js1tfqw6fg1eem","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc39qrewemmz01d8rbf1chbyz","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (73,'dlv_06dqkq4xc2e2njczrvey3acq36p2rqj8','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2fjcgs1ra5kka4yhamn4wqt','a2a.sent_task.updated','{"id":"evt_06dqkq4xc2fjcgs1ra5kka4yhamn4wqt","cursor":"76","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n","contextId":"ctx_06dqkq4xc19yb35q69js1tfqw6fg1eem","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (74,'dlv_06dqkq4xc3ajygrj0058yaybwmms9aqr','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0g7hr25ddj62cr7p4ygd0xj','approval.decided','{"id":"evt_06dqkq4xc0g7hr25ddj62cr7p4ygd0xj","cursor":"77","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw","contextId":"ctx_06dqkq4xc2w45twth9cxtmsf4ha1zmkv","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1ssfwzj89pae30ha4tbg0n2","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (75,'dlv_06dqkq4xc03e3rq83275h8xqz9n307nv','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc22cck0d0c8ppgypqc0346jn','a2a.sent_task.updated','{"id":"evt_06dqkq4xc22cck0d0c8ppgypqc0346jn","cursor":"78","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw","contextId":"ctx_06dqkq4xc2w45twth9cxtmsf4ha1zmkv","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (76,'dlv_06dqkq4xc3t3bq0tayk7h8zprcr1819e','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0nn3q1gdea6va2zj0qm8dw9','approval.decided','{"id":"evt_06dqkq4xc0nn3q1gdea6va2zj0qm8dw9","cursor":"79","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j","contextId":"ctx_06dqkq4xc1zn5zcmsk5aj3mg9gr38wv0","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2ptx72j27zqm9xtxb79nmys","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (77,'dlv_06dqkq4xc2s9g0t3hga6xd6xd0ce30pp','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc05ajk1d2ypvebxnwbc0b1gv','a2a.sent_task.updated','{"id":"evt_06dqkq4xc05ajk1d2ypvebxnwbc0b1gv","cursor":"80","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j","contextId":"ctx_06dqkq4xc1zn5zcmsk5aj3mg9gr38wv0","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (78,'dlv_06dqkq4xc1mrxhw9f2b96p42hj830j8r','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc381ccdfzpx4baqkkj6f8wg2','approval.decided','{"id":"evt_06dqkq4xc381ccdfzpx4baqkkj6f8wg2","cursor":"81","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd","contextId":"ctx_06dqkq4xc3bgbx3fn9nf2rbvx4cqsa5m","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1jtvs6mtj7h019rx0enthra","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (79,'dlv_06dqkq4xc0056rcfbm9d3mv260z5qpcn','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1bsb0xxk6qg96mc1txrxw3w','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1bsb0xxk6qg96mc1txrxw3w","cursor":"82","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd","contextId":"ctx_06dqkq4xc3bgbx3fn9nf2rbvx4cqsa5m","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (80,'dlv_06dqkq4xc25aa19e4vvt8ta1gw3h57ws','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc32frg6c867eh2sq3my0yydv','approval.decided','{"id":"evt_06dqkq4xc32frg6c867eh2sq3my0yydv","cursor":"83","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc","contextId":"ctx_06dqkq4xc3n2dfc16qgd68tp567tf0hy","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc2s73g1q7bfyzt9x53060fs6","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (81,'dlv_06dqkq4xc1q50w54n4vevc0nf06vh03q','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc30n6v6m506h2qkbn0x31d0a','a2a.sent_task.updated','{"id":"evt_06dqkq4xc30n6v6m506h2qkbn0x31d0a","cursor":"84","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc","contextId":"ctx_06dqkq4xc3n2dfc16qgd68tp567tf0hy","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (82,'dlv_06dqkq4xc21dy5vrdq8drfbv0tf00tjm','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0cyddzt9w7hnp54m9zwk8hw','approval.decided','{"id":"evt_06dqkq4xc0cyddzt9w7hnp54m9zwk8hw","cursor":"85","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2","contextId":"ctx_06dqkq4xc1fqnp9p2taz90ah0fknb72x","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc273skm8b5nfv82m319f1crp","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (83,'dlv_06dqkq4xc234nv8cb9jh43tp59d6q6yr','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc00pmrn9st7naqhgwe6md2hv','a2a.sent_task.updated','{"id":"evt_06dqkq4xc00pmrn9st7naqhgwe6md2hv","cursor":"86","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2","contextId":"ctx_06dqkq4xc1fqnp9p2taz90ah0fknb72x","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (84,'dlv_06dqkq4xc0sphyebxq1ensprex3an5zq','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2wwz9f7pryf0bm2aezm66hy','approval.decided','{"id":"evt_06dqkq4xc2wwz9f7pryf0bm2aezm66hy","cursor":"87","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj","contextId":"ctx_06dqkq4xc315q9bzct4c6w9pn6xpfhxb","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc1v0vzcgkdmpajyjf4b6dm0x","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (85,'dlv_06dqkq4xc10qmyvmds73ech4erzbzxj6','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3986mjjxkgbks6k8d0dqbmm','a2a.sent_task.updated','{"id":"evt_06dqkq4xc3986mjjxkgbks6k8d0dqbmm","cursor":"88","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj","contextId":"ctx_06dqkq4xc315q9bzct4c6w9pn6xpfhxb","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (86,'dlv_06dqkq4xc02qs50572xqwwjhzpgvp3vr','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc29zk2tw4gexnj9amze5k9fj','approval.decided','{"id":"evt_06dqkq4xc29zk2tw4gexnj9amze5k9fj","cursor":"89","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv","contextId":"ctx_06dqkq4xc0f2nx9mggx513k3jrhwv3p8","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0n4ns8vhg6ft4x5e467khw9","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (87,'dlv_06dqkq4xc3wjgex3rxrj99eb7gbegmtd','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2q7jeyr95wtcpxkmj544jwq','a2a.sent_task.updated','{"id":"evt_06dqkq4xc2q7jeyr95wtcpxkmj544jwq","cursor":"90","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv","contextId":"ctx_06dqkq4xc0f2nx9mggx513k3jrhwv3p8","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (88,'dlv_06dqkq4xc1gw6hsw74c18t28w1sjyqf9','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3pfkj8565h3heyc5bj2a7te','approval.decided','{"id":"evt_06dqkq4xc3pfkj8565h3heyc5bj2a7te","cursor":"91","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8","contextId":"ctx_06dqkq4xc0g1xy36zn8r5fbf3ykray9k","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0pxchtdjdf0y7ep2xyb98jn","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (89,'dlv_06dqkq4xc04naej4r6hseyf226zsev4q','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1f8k26yex4ytewfjr5vkzpr','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1f8k26yex4ytewfjr5vkzpr","cursor":"92","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8","contextId":"ctx_06dqkq4xc0g1xy36zn8r5fbf3ykray9k","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (90,'dlv_06dqkq4xc09pwts3x0t25tttwxafdy4n','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2z3v84x2j6k10edh1wk1dqn','approval.decided','{"id":"evt_06dqkq4xc2z3v84x2j6k10edh1wk1dqn","cursor":"93","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458","contextId":"ctx_06dqkq4xc3qaf1nj7wywx35xcp7ytj1k","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc36swjnwv53b306kpy2ekdcv","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (91,'dlv_06dqkq4xc1wz20qy9mc0r85jxt0s0dbp','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc1w3hscpwdcdv0r8me9xeqyg','a2a.sent_task.updated','{"id":"evt_06dqkq4xc1w3hscpwdcdv0r8me9xeqyg","cursor":"94","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458","contextId":"ctx_06dqkq4xc3qaf1nj7wywx35xcp7ytj1k","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (92,'dlv_06dqkq4xc3cwyvf5q7zyb53jpg86vbed','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc0a34p6tkgxdry5k3qqwbcww','approval.decided','{"id":"evt_06dqkq4xc0a34p6tkgxdry5k3qqwbcww","cursor":"95","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk","contextId":"ctx_06dqkq4xc264f46xm14kpwz0347yrmxv","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0a9xgd8yndnhnp9x3da9c40","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (93,'dlv_06dqkq4xc0tqg5es87rksg7xebjb690e','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc36e49hpdf5xtwfxr4j5qb3t','a2a.sent_task.updated','{"id":"evt_06dqkq4xc36e49hpdf5xtwfxr4j5qb3t","cursor":"96","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk","contextId":"ctx_06dqkq4xc264f46xm14kpwz0347yrmxv","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (94,'dlv_06dqkq4xc1cgetdtdc83xmv35vk6n7p4','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc3d0k4yvmctantq0z8034aaf','approval.decided','{"id":"evt_06dqkq4xc3d0k4yvmctantq0z8034aaf","cursor":"97","type":"approval.decided","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1","contextId":"ctx_06dqkq4xc3vdfd29nw3552jvnnjymt1b","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkq4xc0ym08jjnzmybrbtvfm54xhq","status":"void"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO deliveries VALUES (95,'dlv_06dqkq4xc0kcqy7ccazvs3a91snwd3ew','webhook','whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','evt_06dqkq4xc2gtq100ed5yctnhtq64ag7h','a2a.sent_task.updated','{"id":"evt_06dqkq4xc2gtq100ed5yctnhtq64ag7h","cursor":"98","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:01:00.000Z","data":{"taskId":"tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1","contextId":"ctx_06dqkq4xc3vdfd29nw3552jvnnjymt1b","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276060000000,0,0,0,0);
INSERT INTO drafts VALUES ('drf_06dqkpxk0379d09m9pbx3qg087kjxdcc','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','','','',1767276000000000,0,'{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000001twzdgbhkbdbzxjf57e23y1","role":"ROLE_USER","parts":[{"text":"drafted"}]}}}');
INSERT INTO drafts VALUES ('drf_06dqkq4xc3j8xg8zcqht8cm6t0xa34ra','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','','','',1767276060000000,1767276060000000,'{"bulk":{"kind":"cancel","filter":"","taskSeqs":[6],"groups":[{"label":"from planner to planner, working","count":1}],"leftOut":[]},"newId":"blk_06dqkq4xc1j7xxeqbmwdrg2bw73knmrs"}');
INSERT INTO events VALUES (5,'evt_06dqkpxk01ac7bxzeqh8mn29vy9h94mq','a2a.task.created',1767276000000000,'bob',1,1,'tsk_06dqkpxk03rjfntkw0j0r83ptd2hx0kx','ctx_06dqkpxk03snq1x41e3bcpg3cyngbtd4','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (6,'evt_06dqkpxk003jqs8rwz93rm8gev44j85f','a2a.sent_task.updated',1767276000000000,'alice',1,2,'tsk_06dqkpxk03rjfntkw0j0r83ptd2hx0kx','ctx_06dqkpxk03snq1x41e3bcpg3cyngbtd4','TASK_STATE_COMPLETED','alice','bob','','','');
INSERT INTO events VALUES (7,'evt_06dqkpxk019qs6682h064wy2c70bm7a5','a2a.task.created',1767276000000000,'bob',2,1,'tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','ctx_06dqkpxk03egqhk9z80g31081x63dkt5','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (8,'evt_06dqkpxk026jytdmsh88zbg2bg1xhrns','a2a.sent_task.updated',1767276000000000,'alice',2,2,'tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','ctx_06dqkpxk03egqhk9z80g31081x63dkt5','TASK_STATE_WORKING','alice','bob','','','');
INSERT INTO events VALUES (9,'evt_06dqkpxk03e8q30rspz8k26950d2e1q2','approval.requested',1767276000000000,'bob',0,0,'tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','ctx_06dqkpxk03egqhk9z80g31081x63dkt5','TASK_STATE_WORKING','alice','bob','','apr_06dqkpxk02aw37q72qjr5xbzwcs4ga3s','pending');
INSERT INTO events VALUES (10,'evt_06dqkpxk034z723tr0vtm8v05yxcdff3','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','ctx_06dqkpxk01bp87a4md29wkwz87jjswkg','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv','pending');
INSERT INTO events VALUES (11,'evt_06dqkpxk01b4d55eb3gksay4s4vbh3wf','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk01amnd0djq2y3b41tybdb560','ctx_06dqkpxk018tsr4wav66emzgghcqgg0p','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk02tmf337yz743x20cgmg4nxy','pending');
INSERT INTO events VALUES (12,'evt_06dqkpxk02s6hcjsqp9vngdn5w33evqx','approval.decided',1767276000000000,'alice',0,0,'tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','ctx_06dqkpxk01bp87a4md29wkwz87jjswkg','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv','approved');
INSERT INTO events VALUES (13,'evt_06dqkpxk0037cwbp12e257qp120h1wx9','a2a.task.created',1767276000000000,'bob',3,4,'tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','ctx_06dqkpxk01bp87a4md29wkwz87jjswkg','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (14,'evt_06dqkpxk0071gran4nb3x0knzrwjg7bb','a2a.sent_task.updated',1767276000000000,'alice',3,4,'tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','ctx_06dqkpxk01bp87a4md29wkwz87jjswkg','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (15,'evt_06dqkpyt22frm2ghbzbpvghecwe3nyq6','identity.updated',1767276010000000,'planner',0,0,'','','','','','planner','','');
INSERT INTO events VALUES (16,'evt_06dqkq4xc39rj9z9e6jr5k316t950h88','a2a.task.created',1767276060000000,'planner',5,1,'tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz','ctx_06dqkq4xc1axrj4jvmknxm4cmx09n6nn','TASK_STATE_SUBMITTED','planner','planner','','','');
INSERT INTO events VALUES (17,'evt_06dqkq4xc2v3hgrnxdm56x3rp422qepr','a2a.sent_task.updated',1767276060000000,'planner',5,2,'tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz','ctx_06dqkq4xc1axrj4jvmknxm4cmx09n6nn','TASK_STATE_WORKING','planner','planner','','','');
INSERT INTO events VALUES (18,'evt_06dqkq4xc1785mtar7zzv8rqw50q2mmq','a2a.task.created',1767276060000000,'planner',6,1,'tsk_06dqkq4xc0155yaha1vn1pztnkz0qyva','ctx_06dqkq4xc0s111cnfbp6k27sd5b9gcq2','TASK_STATE_SUBMITTED','planner','planner','','','');
INSERT INTO events VALUES (19,'evt_06dqkq4xc3rx7cmds83y31ny8z55apxn','a2a.sent_task.updated',1767276060000000,'planner',5,3,'tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz','ctx_06dqkq4xc1axrj4jvmknxm4cmx09n6nn','TASK_STATE_WORKING','planner','planner','','','');
INSERT INTO events VALUES (20,'evt_06dqkq4xc1r73152dbagx67dswzk9ep2','a2a.sent_task.updated',1767276060000000,'planner',6,2,'tsk_06dqkq4xc0155yaha1vn1pztnkz0qyva','ctx_06dqkq4xc0s111cnfbp6k27sd5b9gcq2','TASK_STATE_WORKING','planner','planner','','','');
INSERT INTO events VALUES (21,'evt_06dqkq4xc0eb6s50qayqsjsxxyf0wq02','identity.updated',1767276060000000,'carol',0,0,'','','','','','carol','','');
INSERT INTO events VALUES (22,'evt_06dqkq4xc3gvwzfkzzyx13excxbvwh77','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3fbf7czrpvkb6v9625pa2sb','ctx_06dqkq4xc2mjdjh0z48x3pc4y7vc7bze','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc36zq3f4r16q21ynkwyqfdzj','pending');
INSERT INTO events VALUES (23,'evt_06dqkq4xc3b5sf1j7ef95rjxbvk5k21w','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1z1ddv6tem05k1ea07dqkhd','ctx_06dqkq4xc0vbqzntpd518vd6d6ejpfr0','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3va4qa8prrvtsrf8wqh77c3','pending');
INSERT INTO events VALUES (24,'evt_06dqkq4xc3w3phxdd7r3vcwr8mpffdgg','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2sxrj0css8zqn9b6qbeekct','ctx_06dqkq4xc30yvhj8dv59h94d1j3xwevx','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3tj8r130f2fy26zpcevvcgc','pending');
INSERT INTO events VALUES (25,'evt_06dqkq4xc35vnyptj15n37qh91ce7eej','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1kbv3z9n5acred3tm12xf64','ctx_06dqkq4xc3kszjp7dfyf1041fs3f457e','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3t64meg5mac5148eekfs0sm','pending');
INSERT INTO events VALUES (26,'evt_06dqkq4xc239ymsagdtp0z5btdx5c51j','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2nqmjttafnyq43dssxmm6n5','ctx_06dqkq4xc1wfg919jwy137j7tbdr2zht','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3crsw42dcfyp7sbxrhvqh8r','pending');
INSERT INTO events VALUES (27,'evt_06dqkq4xc2wwn213df87czptbnqdwqnp','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1w884n2hbkpphrr01n5mgn8','ctx_06dqkq4xc2w403b7pr6yxwyadfx6qjac','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1q5gjyxnpyaq3y0sbedbqb0','pending');
INSERT INTO events VALUES (28,'evt_06dqkq4xc021033v4w2s4gqb1pxcrmpd','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1bsbztnk3np82tzmss6nnme','ctx_06dqkq4xc1bz6hde1fx94hbj5k3wr7kv','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2ag4cnd1a73p2v89bchd8ce','pending');
INSERT INTO events VALUES (29,'evt_06dqkq4xc1p0cx3rf8qzr5a2mejj30w2','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1t59f4cw8vzrtknqny7kgkq','ctx_06dqkq4xc3t0h86cd4d54jzjk97mmc00','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2aywny5117v2h06f4w6nahp','pending');
INSERT INTO events VALUES (30,'evt_06dqkq4xc3eqzmrxdjmkdf1n8te24j50','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3dx55hk0g5f5fjsadppytcx','ctx_06dqkq4xc270cvsyzqgz15x8aq0dewk4','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2ng2w9fhpj21z4f2fekd52a','pending');
INSERT INTO events VALUES (31,'evt_06dqkq4xc01h1q7hy19xs48x5jhphm0a','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0n0r0yp4m2aj5p7g19hbm8r','ctx_06dqkq4xc0f5h22ayjex2nswrbjbgnm9','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1dexfa2xmz570wwt26frhmc','pending');
INSERT INTO events VALUES (32,'evt_06dqkq4xc0rae92bxj2jcbghd2ewfn2a','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc15q5q47q3pjm5veectgjx18','ctx_06dqkq4xc12k1xfn09x6ptxf160p0k4z','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc22eydt39q5769x5h3jtynyw','pending');
INSERT INTO events VALUES (33,'evt_06dqkq4xc02pyyg614ckkgxkbwzf70t4','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2c1a28w5svd4t6tsxsqg38b','ctx_06dqkq4xc331mkpwmc08dfr4cennt07s','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1vcd0h9rp0npqnvmtjqjb3y','pending');
INSERT INTO events VALUES (34,'evt_06dqkq4xc3htp762mhfqg1rhaw1rqg7e','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc047nvgfp340ee135z17ynap','ctx_06dqkq4xc13063yewxwt5qzyfwzwstqv','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2rfkjh7bs9z0jhm9a8watmk','pending');
INSERT INTO events VALUES (35,'evt_06dqkq4xc267ez41xb01xzggwqqk0xgm','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1vcp5v2kwkksb46ajx59tz2','ctx_06dqkq4xc07jbnv39tjpez6mdqnjw6k0','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc23k4pdjw3fpt5736qc9zyzk','pending');
INSERT INTO events VALUES (36,'evt_06dqkq4xc35amh0p989xk2czqrn1ajwk','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc16hjr37dcm8y1vfs9x247z2','ctx_06dqkq4xc07chjcd9b05j3msgdg2f5h5','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3kq9at6k4h56s2avj4av67k','pending');
INSERT INTO events VALUES (37,'evt_06dqkq4xc3ypebfzz9r0zfejkbq6txr2','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc26ndafqva3mhkafzt318wrj','ctx_06dqkq4xc0f6nw74k8qzcf2w0jkh56pg','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc07x0wsjjdq8jwb5t21s5qeg','pending');
INSERT INTO events VALUES (38,'evt_06dqkq4xc26bwgftd94a43wbev0jr8r2','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1brdhmkbg169vpyp0yvqehx','ctx_06dqkq4xc3rgfaazt51bgfnx0affeae3','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc095jecm8452nnj9hzeta97n','pending');
INSERT INTO events VALUES (39,'evt_06dqkq4xc3ar92zf1hk4ps25aj9ecs4t','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2btk79zwpsbb68fztgb97kt','ctx_06dqkq4xc2tkehzha8fc91dh23j8dxdg','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc17dzs53arbx2n0vfseqtjky','pending');
INSERT INTO events VALUES (40,'evt_06dqkq4xc03vcarq0tb6kqnkbty12nzt','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3a2h60h49sev0adjycapmtm','ctx_06dqkq4xc06x02hf2ynbabdfwz56tttz','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3yma76dd85prkqjm7238dwq','pending');
INSERT INTO events VALUES (41,'evt_06dqkq4xc0gsb7e7t6ja860gpbnbkkxt','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1vs60zdnggpxp4wcjbtxk9d','ctx_06dqkq4xc1ryv3vkjbse5v1kwphh04rb','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3drqjb82592fsznxv6v3y3g','pending');
INSERT INTO events VALUES (42,'evt_06dqkq4xc3wzh8cbhtr8pscj0p1g92pj','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc38gm4fhcgbrnx407qzns0fy','ctx_06dqkq4xc3cqgt9faqe90e5djcx7evf9','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2s8cxqc1kcge80aff1f1xcf','pending');
INSERT INTO events VALUES (43,'evt_06dqkq4xc0p7rz3fkbpf81z1cq777e3b','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0zz63s5mc9ab49a26dcbp1s','ctx_06dqkq4xc3e5e9qd1500aecny822c01m','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0fv7zvatdfs9rehvzprzqm6','pending');
INSERT INTO events VALUES (44,'evt_06dqkq4xc1q5q3xj4tbqqxq6af6sjaw5','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0x1nevbv93kz1cay74j5hgw','ctx_06dqkq4xc1q9xy509qhjb75ad507emee','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3mpp22dggvpjy9n0wzhe4tw','pending');
INSERT INTO events VALUES (45,'evt_06dqkq4xc1gwx8jjzgzg9s9184pd92m1','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc23qr41h5bn9f1yfte4pqhac','ctx_06dqkq4xc0cp35rdfgcwfekqf9dm5red','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2x11zy8n3fm1kbqw7z6mjxx','pending');
INSERT INTO events VALUES (46,'evt_06dqkq4xc2kchh8239ff3nrybm9zawss','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc21bvbzt944d9txd95kbw3ce','ctx_06dqkq4xc3msf5mf9x528qrxm8w6c07s','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3xwen52xnhxszq0h4nct0zt','pending');
INSERT INTO events VALUES (47,'evt_06dqkq4xc2pj09z07sr7hv837ebfwdtw','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2s97efmf9epb443fc2vx9ye','ctx_06dqkq4xc013tgcgc8meaj8gvtfq82qf','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc19kjsmm0rsey62yhsrdzhf1','pending');
INSERT INTO events VALUES (48,'evt_06dqkq4xc3hqejbknxy5g2mrvxm98v22','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0jk11aqgntcwggd2amh1g54','ctx_06dqkq4xc1zeqkgv5z7cy9wgr4msap3t','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1rpw7fy42w6629y772q4cmc','pending');
INSERT INTO events VALUES (49,'evt_06dqkq4xc0n93ykcvz10cvmh3s9n19tk','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0wn1wdsssg749csdtm7njr9','ctx_06dqkq4xc3y3dpd2ytc7d7mbp5d8hfq9','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1bntpaxsxxr1y4m1j1yth0q','pending');
INSERT INTO events VALUES (50,'evt_06dqkq4xc11yef99amd60b5t1qpkmenb','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2s9zh46jg3658ys0jryd816','ctx_06dqkq4xc0p2xmn1c8jr37sn97bfba7e','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc32cd8xqq7ymdn2rfv3fjsgf','pending');
INSERT INTO events VALUES (51,'evt_06dqkq4xc026zqx398djv2pxz6vzz2dk','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1cj6ps55fwf58ysxaagy64s','ctx_06dqkq4xc3bgzmnmwkqcqdqm31nhc6tf','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0srmmh29mvqhy7r810m8dk3','pending');
INSERT INTO events VALUES (52,'evt_06dqkq4xc0s8kkva1bs2agzgvevzc35r','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2fa290kjsfbwdmq8xyns62y','ctx_06dqkq4xc3zp0d5a4k2jpnehvp8sdqmh','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2882w2z80r43kpq0z3ys3e0','pending');
INSERT INTO events VALUES (53,'evt_06dqkq4xc2wzsnt0whapsd75xzrp86w6','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc353cnsfhhnfxhx08sd9kpmc','ctx_06dqkq4xc12fsarbmrt9hj00n5gssdgj','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0gjht214g5ct30pqptdjczj','pending');
INSERT INTO events VALUES (54,'evt_06dqkq4xc2ekyadpjtf2yn8bjbd7je7d','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1q5kztqr1ffzrj2cw43gqja','ctx_06dqkq4xc0pmbzbavszhe2nw499h1sjz','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1812hqtnr5ek72mt1wx9gf1','pending');
INSERT INTO events VALUES (55,'evt_06dqkq4xc045qbq9dpajqynx4gap1chz','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2b2q69vqrj9078t9z627qnb','ctx_06dqkq4xc0m8k76s0e9ga4a409dhe041','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1jv80bg666ka3tn6t08jwhm','pending');
INSERT INTO events VALUES (56,'evt_06dqkq4xc2yhqdxez9s1dnjr1xehfvpa','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1dyzf19j3055250z7gxkvza','ctx_06dqkq4xc34zcagxd2ze0b2y30tm56a3','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2xsar12mnx0xxd8mgder1tm','pending');
INSERT INTO events VALUES (57,'evt_06dqkq4xc35mfmpgsp0j0nb6gcz18v4m','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2cs93232q343zfrdkn162pj','ctx_06dqkq4xc2k7ypcwsay11jb9q451qhxm','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc02ra5vknsfkrccx3gzg9d3x','pending');
INSERT INTO events VALUES (58,'evt_06dqkq4xc0wx99dmxx94cgcjm13d364h','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3e4px6m2crdmawrz44m0wam','ctx_06dqkq4xc12vmk8ce9mvqtead10w9pt1','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0xbd26dw96sw4jjv9xcpw1x','pending');
INSERT INTO events VALUES (59,'evt_06dqkq4xc0p387we4yp253k8qsc5e9kc','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3rbfhwfhjd4c6zcd4ftvann','ctx_06dqkq4xc26p05jyz3b1fmr25016zcsh','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc3w3sd4943trkas8b3y707an','pending');
INSERT INTO events VALUES (60,'evt_06dqkq4xc1gkswhyg2mz3dqkwqd8tprs','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1','ctx_06dqkq4xc3vdfd29nw3552jvnnjymt1b','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0ym08jjnzmybrbtvfm54xhq','pending');
INSERT INTO events VALUES (61,'evt_06dqkq4xc0x9ctft9mxh2q13bpp5yb3g','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk','ctx_06dqkq4xc264f46xm14kpwz0347yrmxv','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0a9xgd8yndnhnp9x3da9c40','pending');
INSERT INTO events VALUES (62,'evt_06dqkq4xc0an86mh1f7wnes4pbap3fh9','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458','ctx_06dqkq4xc3qaf1nj7wywx35xcp7ytj1k','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc36swjnwv53b306kpy2ekdcv','pending');
INSERT INTO events VALUES (63,'evt_06dqkq4xc2340g1aywprvgcqcs1fe3z4','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8','ctx_06dqkq4xc0g1xy36zn8r5fbf3ykray9k','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0pxchtdjdf0y7ep2xyb98jn','pending');
INSERT INTO events VALUES (64,'evt_06dqkq4xc0jdexrwc3d2pz9nzpnberfm','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv','ctx_06dqkq4xc0f2nx9mggx513k3jrhwv3p8','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0n4ns8vhg6ft4x5e467khw9','pending');
INSERT INTO events VALUES (65,'evt_06dqkq4xc0qbb7ywp210t2xhcqeqezf2','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj','ctx_06dqkq4xc315q9bzct4c6w9pn6xpfhxb','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1v0vzcgkdmpajyjf4b6dm0x','pending');
INSERT INTO events VALUES (66,'evt_06dqkq4xc0gsgpg8vzz2a944271v3pj6','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2','ctx_06dqkq4xc1fqnp9p2taz90ah0fknb72x','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc273skm8b5nfv82m319f1crp','pending');
INSERT INTO events VALUES (67,'evt_06dqkq4xc1a58bjh9d3z9ffeh63y8g4z','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc','ctx_06dqkq4xc3n2dfc16qgd68tp567tf0hy','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2s73g1q7bfyzt9x53060fs6','pending');
INSERT INTO events VALUES (68,'evt_06dqkq4xc2rn4248z2bxd0nh1v3s9y07','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd','ctx_06dqkq4xc3bgbx3fn9nf2rbvx4cqsa5m','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1jtvs6mtj7h019rx0enthra','pending');
INSERT INTO events VALUES (69,'evt_06dqkq4xc1bjbfmsr75gg80j87tj6rfw','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j','ctx_06dqkq4xc1zn5zcmsk5aj3mg9gr38wv0','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc2ptx72j27zqm9xtxb79nmys','pending');
INSERT INTO events VALUES (70,'evt_06dqkq4xc09cbes707zc5pepdx7btdrm','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw','ctx_06dqkq4xc2w45twth9cxtmsf4ha1zmkv','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc1ssfwzj89pae30ha4tbg0n2','pending');
INSERT INTO events VALUES (71,'evt_06dqkq4xc39h7v39nxdvqxb2z8259a8f','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n','ctx_06dqkq4xc19yb35q69js1tfqw6fg1eem','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc39qrewemmz01d8rbf1chbyz','pending');
INSERT INTO events VALUES (72,'evt_06dqkq4xc2qdmrt61cqyqze67rfcxg8a','approval.requested',1767276060000000,'carol',0,0,'tsk_06dqkq4xc06mnscctd4322aa5x491r4y','ctx_06dqkq4xc2mk26wfmehkcbk1wt7vadtc','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkq4xc0ndfsdpga9hjghxvsncacme','pending');
INSERT INTO events VALUES (73,'evt_06dqkq4xc08cpjmg0agnh16hj50h5d8m','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc06mnscctd4322aa5x491r4y','ctx_06dqkq4xc2mk26wfmehkcbk1wt7vadtc','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc0ndfsdpga9hjghxvsncacme','void');
INSERT INTO events VALUES (74,'evt_06dqkq4xc3cd30exfm5vjfx0a2mqsk58','a2a.sent_task.updated',1767276060000000,'carol',57,3,'tsk_06dqkq4xc06mnscctd4322aa5x491r4y','ctx_06dqkq4xc2mk26wfmehkcbk1wt7vadtc','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (75,'evt_06dqkq4xc3rvqr228crq2mph9yyhmftt','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n','ctx_06dqkq4xc19yb35q69js1tfqw6fg1eem','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc39qrewemmz01d8rbf1chbyz','void');
INSERT INTO events VALUES (76,'evt_06dqkq4xc2fjcgs1ra5kka4yhamn4wqt','a2a.sent_task.updated',1767276060000000,'carol',56,3,'tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n','ctx_06dqkq4xc19yb35q69js1tfqw6fg1eem','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (77,'evt_06dqkq4xc0g7hr25ddj62cr7p4ygd0xj','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw','ctx_06dqkq4xc2w45twth9cxtmsf4ha1zmkv','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc1ssfwzj89pae30ha4tbg0n2','void');
INSERT INTO events VALUES (78,'evt_06dqkq4xc22cck0d0c8ppgypqc0346jn','a2a.sent_task.updated',1767276060000000,'carol',55,3,'tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw','ctx_06dqkq4xc2w45twth9cxtmsf4ha1zmkv','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (79,'evt_06dqkq4xc0nn3q1gdea6va2zj0qm8dw9','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j','ctx_06dqkq4xc1zn5zcmsk5aj3mg9gr38wv0','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc2ptx72j27zqm9xtxb79nmys','void');
INSERT INTO events VALUES (80,'evt_06dqkq4xc05ajk1d2ypvebxnwbc0b1gv','a2a.sent_task.updated',1767276060000000,'carol',54,3,'tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j','ctx_06dqkq4xc1zn5zcmsk5aj3mg9gr38wv0','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (81,'evt_06dqkq4xc381ccdfzpx4baqkkj6f8wg2','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd','ctx_06dqkq4xc3bgbx3fn9nf2rbvx4cqsa5m','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc1jtvs6mtj7h019rx0enthra','void');
INSERT INTO events VALUES (82,'evt_06dqkq4xc1bsb0xxk6qg96mc1txrxw3w','a2a.sent_task.updated',1767276060000000,'carol',53,3,'tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd','ctx_06dqkq4xc3bgbx3fn9nf2rbvx4cqsa5m','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (83,'evt_06dqkq4xc32frg6c867eh2sq3my0yydv','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc','ctx_06dqkq4xc3n2dfc16qgd68tp567tf0hy','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc2s73g1q7bfyzt9x53060fs6','void');
INSERT INTO events VALUES (84,'evt_06dqkq4xc30n6v6m506h2qkbn0x31d0a','a2a.sent_task.updated',1767276060000000,'carol',52,3,'tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc','ctx_06dqkq4xc3n2dfc16qgd68tp567tf0hy','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (85,'evt_06dqkq4xc0cyddzt9w7hnp54m9zwk8hw','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2','ctx_06dqkq4xc1fqnp9p2taz90ah0fknb72x','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc273skm8b5nfv82m319f1crp','void');
INSERT INTO events VALUES (86,'evt_06dqkq4xc00pmrn9st7naqhgwe6md2hv','a2a.sent_task.updated',1767276060000000,'carol',51,3,'tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2','ctx_06dqkq4xc1fqnp9p2taz90ah0fknb72x','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (87,'evt_06dqkq4xc2wwz9f7pryf0bm2aezm66hy','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj','ctx_06dqkq4xc315q9bzct4c6w9pn6xpfhxb','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc1v0vzcgkdmpajyjf4b6dm0x','void');
INSERT INTO events VALUES (88,'evt_06dqkq4xc3986mjjxkgbks6k8d0dqbmm','a2a.sent_task.updated',1767276060000000,'carol',50,3,'tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj','ctx_06dqkq4xc315q9bzct4c6w9pn6xpfhxb','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (89,'evt_06dqkq4xc29zk2tw4gexnj9amze5k9fj','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv','ctx_06dqkq4xc0f2nx9mggx513k3jrhwv3p8','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc0n4ns8vhg6ft4x5e467khw9','void');
INSERT INTO events VALUES (90,'evt_06dqkq4xc2q7jeyr95wtcpxkmj544jwq','a2a.sent_task.updated',1767276060000000,'carol',49,3,'tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv','ctx_06dqkq4xc0f2nx9mggx513k3jrhwv3p8','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (91,'evt_06dqkq4xc3pfkj8565h3heyc5bj2a7te','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8','ctx_06dqkq4xc0g1xy36zn8r5fbf3ykray9k','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc0pxchtdjdf0y7ep2xyb98jn','void');
INSERT INTO events VALUES (92,'evt_06dqkq4xc1f8k26yex4ytewfjr5vkzpr','a2a.sent_task.updated',1767276060000000,'carol',48,3,'tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8','ctx_06dqkq4xc0g1xy36zn8r5fbf3ykray9k','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (93,'evt_06dqkq4xc2z3v84x2j6k10edh1wk1dqn','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458','ctx_06dqkq4xc3qaf1nj7wywx35xcp7ytj1k','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc36swjnwv53b306kpy2ekdcv','void');
INSERT INTO events VALUES (94,'evt_06dqkq4xc1w3hscpwdcdv0r8me9xeqyg','a2a.sent_task.updated',1767276060000000,'carol',47,3,'tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458','ctx_06dqkq4xc3qaf1nj7wywx35xcp7ytj1k','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (95,'evt_06dqkq4xc0a34p6tkgxdry5k3qqwbcww','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk','ctx_06dqkq4xc264f46xm14kpwz0347yrmxv','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc0a9xgd8yndnhnp9x3da9c40','void');
INSERT INTO events VALUES (96,'evt_06dqkq4xc36e49hpdf5xtwfxr4j5qb3t','a2a.sent_task.updated',1767276060000000,'carol',46,3,'tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk','ctx_06dqkq4xc264f46xm14kpwz0347yrmxv','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (97,'evt_06dqkq4xc3d0k4yvmctantq0z8034aaf','approval.decided',1767276060000000,'carol',0,0,'tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1','ctx_06dqkq4xc3vdfd29nw3552jvnnjymt1b','TASK_STATE_REJECTED','carol','alice','','apr_06dqkq4xc0ym08jjnzmybrbtvfm54xhq','void');
INSERT INTO events VALUES (98,'evt_06dqkq4xc2gtq100ed5yctnhtq64ag7h','a2a.sent_task.updated',1767276060000000,'carol',45,3,'tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1','ctx_06dqkq4xc3vdfd29nw3552jvnnjymt1b','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO hourly_usage VALUES (1767276000000000,'bob',7,0,'0.25');
INSERT INTO identities VALUES ('idn_06dqjvep022nf811fgft1azfkkdg9hqz','alice','alice','The alice agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767268800000000,1767268800000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0,'oldest',0,'',0,'');
INSERT INTO identities VALUES ('idn_06dqjvep01xw8x2n4v9z8qwg6rqaggyb','bob','Counter','Counts.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,1,0,'[]',0,0,3,1767268800000000,1767268800000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0,'oldest',0,'',0,'');
INSERT INTO identities VALUES ('idn_06dqkpyt20mtpf9s54fkdf051shhpkmj','planner','planner','The planner agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767276010000000,1767276010000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0,'fair',0,'',0,'2.50');
INSERT INTO identities VALUES ('idn_06dqkq4xc2yadkk398fxbh050n73xdkz','carol','carol','The carol agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767276060000000,1767276060000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0,'oldest',0,'',0,'');
INSERT INTO keys VALUES ('key_06dqkpxk02naqwzdqmh4kdv7zasx4mqy','','e_B_gt9mEE-qU30pTfONqJQ5o-QrN0aZZW3BpVSkFH0','parley_3hmkzh','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767276000000000,0,0,1767276000000000,'');
INSERT INTO keys VALUES ('key_06dqkpxk03yjwta0ezw0rtv989kscyb7','','-FsEJylLjjq3c7G0hcLb9rae1uAYIAcuNJ7S6SqjetE','parley_tpxpaw','["bob"]','["admin"]',0,1767276000000000,0,0,1767276010000000,'');
INSERT INTO keys VALUES ('key_06dqkpxk01p83t3aykfe16mvhhmkn19n','','gYa9wJAqtrby7dqMwsv9swx2srhyvmrcIWve8GrVNuM','parley_650v1p','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276000000000,0,0,1767276000000000,'');
INSERT INTO keys VALUES ('key_06dqkpyt220tjadxf9aatcnpm54kwd41','','Ivn5TIaqsz2KgjuBm-lMJ-SPIDK-i1sU9w2pGSdhdyg','parley_t2595m','["planner"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767276010000000,0,0,1767276010000000,'');
INSERT INTO keys VALUES ('key_06dqkq4xc0ztsym1z886k6en23ccvwes','','CiXDKC-paQgfPemlpjOjPXwutEAbInHXWloClseA9c8','parley_y4nfbe','["carol"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276060000000,0,1767276060000000,1767276060000000,'');
INSERT INTO lanes VALUES ('whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','webhook',1767276000000000,'',0,0,'key_06dqkpxk03yjwta0ezw0rtv989kscyb7');
INSERT INTO lanes VALUES ('notices usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','notice',1767276060000000,'',0,0,'usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39');
INSERT INTO mailbox_turns VALUES ('planner','planner');
INSERT INTO messages VALUES (1,1,1,'first','alice>bob','XBk-tvVWiq50etZ7hp1jqIyKchrPTT_TmCuG27HTUXs','ROLE_USER','',1767276000000000,'{"messageId":"first","role":"ROLE_USER","parts":[{"text":"count the aardvarks, s''il vous plaît"}],"metadata":{"big":9007199254740993}}');
INSERT INTO messages VALUES (2,2,1,'msg_000000000113dmt6fpr7re60bnq5kymb','alice>bob','lmOuhK6TeLtgtvwc3Kbt0S5TfvPPTWtozI54vFDWoLY','ROLE_USER','',1767276000000000,'{"messageId":"msg_000000000113dmt6fpr7re60bnq5kymb","role":"ROLE_USER","parts":[{"text":"leased"}]}');
INSERT INTO messages VALUES (3,3,1,'msg_0000000000yfw5p42055w14gj6cjgvpv','alice>bob','YsCH5KiN3SLq3CGjNAFugRB7YFjsjVuesUDnvVsryaE','ROLE_USER','',1767276000000000,'{"messageId":"msg_0000000000yfw5p42055w14gj6cjgvpv","role":"ROLE_USER","parts":[{"text":"approved"}]}');
INSERT INTO messages VALUES (4,4,1,'msg_0000000003npffxvh9dhsbxs83mw97a2','alice>bob','75yxikQU1atfxDKUzTFvWPFgWOPhr6A5SkxHCsw43RE','ROLE_USER','',1767276000000000,'');
INSERT INTO messages VALUES (5,5,1,'sch_06dqkpyt2110vgq5yr5v49x0w9t790te-20260101T140100Z','planner>planner','medSwDiMQgPlo-qic4fSyCkDPr47PNSe0Q9JVvNw39o','ROLE_USER','',1767276060000000,'{"messageId":"sch_06dqkpyt2110vgq5yr5v49x0w9t790te-20260101T140100Z","role":"ROLE_USER","parts":[{"text":"nightly"}]}');
INSERT INTO messages VALUES (6,6,1,'msg_0000000003kpmvvt97cs9kz3tg00d8se','planner>planner for tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz','1wzsyPiE88s1lEC7gs_GhP1X6a9xRO9qatyHWYqruLs','ROLE_USER','',1767276060000000,'{"messageId":"msg_0000000003kpmvvt97cs9kz3tg00d8se","role":"ROLE_USER","parts":[{"text":"step"}],"metadata":{"parley/deadline":"2026-01-01T15:01:00.000Z","parley/priority":3}}');
INSERT INTO messages VALUES (7,7,1,'msg_0000000001dr8d1eq4gj8qq8ejen38kh','carol>alice','LafF2Kx0THMXYMxx7xWx0P7mxZUbO94gmHM7Vahszig','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (8,8,1,'msg_0000000001927pxekrcgkv9pgg9344k0','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (9,9,1,'msg_0000000000c6ytjrcq77r6sjt3zhmz6z','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (10,10,1,'msg_00000000018bt9avwzg24tvkqmvkwbmk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (11,11,1,'msg_000000000354hv1p97rx7476r6bm3cpp','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (12,12,1,'msg_00000000020eztqdjkj8gaktwzz06kzb','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (13,13,1,'msg_0000000001vq19c798ba8tyz420jnvhv','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (14,14,1,'msg_00000000031948a06w3ytb6a02e20bms','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (15,15,1,'msg_0000000003g83wbemx3mpr0qyy8byhja','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (16,16,1,'msg_00000000030tjkmt4x5t2vzs9a9qyv2x','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (17,17,1,'msg_0000000001vdh7f61ew3k6xvjg65b1wk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (18,18,1,'msg_0000000002feffza3hqkxqsx3j93tyhs','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (19,19,1,'msg_0000000002k3gn84kqrdkew5n9bcqn0a','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (20,20,1,'msg_0000000001kab52yr2t61m84byfar9as','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (21,21,1,'msg_0000000003etsvxzptgaaar47bsn1v28','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (22,22,1,'msg_00000000022f94wyha2x45m3bfraty4r','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (23,23,1,'msg_0000000001m9x06nhvqmq2nds6xn4v9w','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (24,24,1,'msg_0000000002mjrq5nan8gfrvvy6ahr0nr','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (25,25,1,'msg_0000000001amzcrtw4nkvttgh7f5aera','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (26,26,1,'msg_0000000001w28bhky9t9fhkp7hd33a7a','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (27,27,1,'msg_0000000002ys3djzbarfrtezz6a1vx37','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (28,28,1,'msg_0000000001axvw4cfeb1vm10ck2sc82t','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (29,29,1,'msg_00000000039ykgsk7c6c36zg9fgxg0y8','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (30,30,1,'msg_000000000289j0qs7p8h9w2kzrfzyxcq','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (31,31,1,'msg_0000000003w98zek7v0pjw5a7xh2nw3t','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (32,32,1,'msg_0000000003cpsrg0kaw8bk60myxh4600','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (33,33,1,'msg_0000000000anbq92mm8wb8067mmpgc08','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (34,34,1,'msg_0000000003rw3rtd7vfag5fe9ffp5pqx','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (35,35,1,'msg_000000000288yv9kfgbzcxhx77axfp0y','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (36,36,1,'msg_00000000025hdjdme9snh97pk6pafesk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (37,37,1,'msg_0000000003nnr34n35j3rptq9gt2nn7k','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (38,38,1,'msg_0000000000b83vf3h9d532p2ktx4de81','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (39,39,1,'msg_0000000000r19bz8bjp3wehg2jazw2rq','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (40,40,1,'msg_0000000001w9bhsxc3a8swhypsbb1afj','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (41,41,1,'msg_0000000002jd994fym407w8zj482495q','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (42,42,1,'msg_0000000002c2ty3nkjbjp6yxy9mvn3bg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (43,43,1,'msg_0000000002mqaps8br00c655sckmx2hj','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (44,44,1,'msg_0000000000den4y79c1wf1z5hv8bhd3w','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (45,45,1,'msg_0000000003mb3vkqbrh1e7g79nwjnax2','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (46,46,1,'msg_0000000001h8pycyn05m5nxmg2wm6p5n','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (47,47,1,'msg_0000000002x0nrcv61e0gbm9qtmn5epg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (48,48,1,'msg_0000000001f2h6t59h2brz3m8j6r2ypd','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (49,49,1,'msg_0000000003bjgxb865079n0y0n01rqpj','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (50,50,1,'msg_0000000001qq6gs9bdfr7z3adj73f233','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (51,51,1,'msg_0000000001bbcb7dvxhewae5ha49ydmm','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (52,52,1,'msg_0000000000vkzb3y5psxc2tyewqf538w','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (53,53,1,'msg_0000000001brtmbbk9hp0chnxy0697ya','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (54,54,1,'msg_0000000001xavkgw7vncd2a129ekz22r','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (55,55,1,'msg_0000000001r5a1bnwfsy67keap1ep8te','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (56,56,1,'msg_00000000025qs7qtshm71q7w94ev8vc2','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (57,57,1,'msg_00000000005nv6c7s6bmchxm3jhkth9s','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276060000000,'');
INSERT INTO messages VALUES (58,57,3,'msg_06dqkq4xc0kna56yy4bkvpajxepfzxrp',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc0kna56yy4bkvpajxepfzxrp","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (59,56,3,'msg_06dqkq4xc21pmm8xzyythqb9q7nrhxxr',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc21pmm8xzyythqb9q7nrhxxr","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (60,55,3,'msg_06dqkq4xc2ytxd7cprx7080ahr3qer46',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc2ytxd7cprx7080ahr3qer46","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (61,54,3,'msg_06dqkq4xc0gsyycgfqnc74kf816t5n6d',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc0gsyycgfqnc74kf816t5n6d","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (62,53,3,'msg_06dqkq4xc10p1t8nksxg235qkrgqwjwd',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc10p1t8nksxg235qkrgqwjwd","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (63,52,3,'msg_06dqkq4xc22dp279931mmcdqwgc5g7v4',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc22dp279931mmcdqwgc5g7v4","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (64,51,3,'msg_06dqkq4xc3fx1yz1kf2z2pj9q1hckmzw',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc3fx1yz1kf2z2pj9q1hckmzw","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (65,50,3,'msg_06dqkq4xc0rh6h9vrtxkmr8eztv4gpb7',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc0rh6h9vrtxkmr8eztv4gpb7","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (66,49,3,'msg_06dqkq4xc0v0nyamhg1ajfa5jg87475j',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc0v0nyamhg1ajfa5jg87475j","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (67,48,3,'msg_06dqkq4xc2zzvf5b29qrxtz03nzm2gd6',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc2zzvf5b29qrxtz03nzm2gd6","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (68,47,3,'msg_06dqkq4xc2p3r76jmvdec3143hm0534r',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc2p3r76jmvdec3143hm0534r","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (69,46,3,'msg_06dqkq4xc0wjd4x139g3kptt24fvxc06',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc0wjd4x139g3kptt24fvxc06","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (70,45,3,'msg_06dqkq4xc0gw43bfm2yvkfrbrg2t54rh',NULL,'','ROLE_AGENT','',1767276060000000,'{"messageId":"msg_06dqkq4xc0gw43bfm2yvkfrbrg2t54rh","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO notice_settings VALUES ('usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','ntfy','https://ntfy.example.com/topic',1,1767276010000000,0,0,'');
INSERT INTO outcomes VALUES (1767276000000000,'alice','carol','','sender','TASK_STATE_REJECTED',0,13,0);
INSERT INTO outcomes VALUES (1767276000000000,'bob','alice','','','TASK_STATE_COMPLETED',0,1,1);
INSERT INTO pruned_events VALUES ('*',4);
INSERT INTO pruned_events VALUES ('alice',1);
INSERT INTO pruned_events VALUES ('bob',4);
INSERT INTO push_configs VALUES ('psh_06dqkpxk03hfqw2p29rzfqnkfsxx613q','tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','push','key_06dqkpxk02naqwzdqmh4kdv7zasx4mqy','','https://push.example.com/','token','','');
INSERT INTO receipts VALUES ('lvAIGNX_c8clxQ9QYS-vPiIY_vYLjTlBvi6Qw_iE-9E','u-w72B92pnY9XmyiMZKRMGwh04HW3-KcssuTAx910EI','{}',1,1767276000000000);
INSERT INTO registry VALUES (17);
INSERT INTO registry_changes VALUES (2,'identity','alice');
INSERT INTO registry_changes VALUES (3,'identity','bob');
INSERT INTO registry_changes VALUES (4,'identity','bob');
INSERT INTO registry_changes VALUES (5,'identity','bob');
INSERT INTO registry_changes VALUES (6,'account','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39');
INSERT INTO registry_changes VALUES (7,'key','key_06dqkpxk02naqwzdqmh4kdv7zasx4mqy');
INSERT INTO registry_changes VALUES (8,'key','key_06dqkpxk03yjwta0ezw0rtv989kscyb7');
INSERT INTO registry_changes VALUES (9,'key','key_06dqkpxk01p83t3aykfe16mvhhmkn19n');
INSERT INTO registry_changes VALUES (10,'card key','');
INSERT INTO registry_changes VALUES (11,'webhooks','');
INSERT INTO registry_changes VALUES (12,'rules','alice');
INSERT INTO registry_changes VALUES (13,'identity','planner');
INSERT INTO registry_changes VALUES (14,'key','key_06dqkpyt220tjadxf9aatcnpm54kwd41');
INSERT INTO registry_changes VALUES (15,'identity','carol');
INSERT INTO registry_changes VALUES (16,'key','key_06dqkq4xc0ztsym1z886k6en23ccvwes');
INSERT INTO registry_changes VALUES (17,'key','key_06dqkq4xc0ztsym1z886k6en23ccvwes');
INSERT INTO rules VALUES ('rul_06dqkpxk01g6mb19g1xs8hggn3eg4qew','sender','send','alice','bob','','apr_06dqkpxk02zhdvnqephsh0hv37n7t2kv','usr_06dqkpxk02xnh8c1p9scyncj1p4qxw39','admin@example.com',1767276000000000,1767279600000000,0,0,'allow','','{}',0,0);
INSERT INTO schedule_runs VALUES ('sch_06dqkpyt2110vgq5yr5v49x0w9t790te',1767276060000000,1767276060000000,'sent','','tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz');
INSERT INTO schedules VALUES ('sch_06dqkpyt2110vgq5yr5v49x0w9t790te','planner','planner','1 * * * *','UTC','','skip','nightly',0,1767279660000000,'tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz','',0,'',1767276010000000,'key parley_t2595m…','key_06dqkpyt220tjadxf9aatcnpm54kwd41','','[{"text":"nightly"}]');
INSERT INTO schema_versions VALUES (1,0,1,'2026-12-30 10:28:28');
INSERT INTO schema_versions VALUES (2,1,1,'2026-12-30 10:28:28');
INSERT INTO schema_versions VALUES (3,2,1,'2026-12-30 10:28:28');
INSERT INTO schema_versions VALUES (4,3,1,'2026-12-30 10:28:28');
INSERT INTO schema_versions VALUES (5,4,1,'2026-12-30 10:28:28');
INSERT INTO schema_versions VALUES (6,5,1,'2026-12-30 10:28:28');
INSERT INTO schema_versions VALUES (7,6,1,'2026-12-30 10:28:28');
INSERT INTO schema_versions VALUES (8,7,1,'2026-12-30 10:28:28');
INSERT INTO schema_versions VALUES (9,8,1,'2026-12-30 10:28:28');
INSERT INTO search_cursor VALUES (5,1,3);
INSERT INTO search_segdir VALUES (0,0,0,0,'0 116',X'0009616172647661726B730301040001077070726F766564030302000005636F756E7403010200000468656C64030402000002696C0301060000066C6561736564030202000005706C616974030108000001730301050001046576656E030109000003746865030103000004766F757303010700');
INSERT INTO search_segdir VALUES (0,1,0,0,'0 13',X'00076E696768746C7903050200');
INSERT INTO search_stat VALUES (0,X'050C42');
INSERT INTO sessions VALUES ('a2JtER6g8ecggY2LwpVX5cuKO6_4c5fwq_l_jQ9Td-E',X'7573725F303664716B70786B3032786E6838633170397363796E636A3170347178773339',1798812000000000);
INSERT INTO sightings VALUES ('bob',1767276010000000,'key_06dqkpxk03yjwta0ezw0rtv989kscyb7');
INSERT INTO sightings VALUES ('planner',1767276060000000,'key_06dqkpyt220tjadxf9aatcnpm54kwd41');
INSERT INTO steps VALUES (1,1,2,'updated','TASK_STATE_COMPLETED',0,'','',1767276000000000);
INSERT INTO steps VALUES (2,2,2,'claimed','TASK_STATE_WORKING',1,'','Leased for 60 s.',1767276000000000);
INSERT INTO steps VALUES (3,2,5,'held','TASK_STATE_WORKING',1,'','The action waits for a supervisor of bob.',1767276000000000);
INSERT INTO steps VALUES (4,3,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_650v1p…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (5,4,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_650v1p…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (6,3,3,'decided','TASK_STATE_AUTH_REQUIRED',0,'admin@example.com','The held message is approved.',1767276000000000);
INSERT INTO steps VALUES (7,5,2,'claimed','TASK_STATE_WORKING',1,'key parley_t2595m…','Leased for 60 s.',1767276060000000);
INSERT INTO steps VALUES (8,5,3,'awaiting-children','TASK_STATE_WORKING',1,'key parley_t2595m…','',1767276060000000);
INSERT INTO steps VALUES (9,6,2,'claimed','TASK_STATE_WORKING',1,'key parley_t2595m…','Leased for 60 s.',1767276060000000);
INSERT INTO steps VALUES (10,7,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (11,8,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (12,9,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (13,10,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (14,11,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (15,12,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (16,13,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (17,14,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (18,15,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (19,16,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (20,17,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (21,18,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (22,19,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (23,20,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (24,21,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (25,22,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (26,23,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (27,24,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (28,25,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (29,26,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (30,27,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (31,28,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (32,29,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (33,30,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (34,31,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (35,32,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (36,33,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (37,34,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (38,35,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (39,36,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (40,37,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (41,38,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (42,39,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (43,40,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (44,41,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (45,42,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (46,43,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (47,44,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (48,45,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (49,46,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (50,47,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (51,48,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (52,49,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (53,50,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (54,51,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (55,52,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (56,53,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (57,54,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (58,55,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (59,56,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
INSERT INTO steps VALUES (60,57,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_y4nfbe…','The message waits for a supervisor of carol.',1767276060000000);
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
INSERT INTO tasks VALUES (1,'tsk_06dqkpxk03rjfntkw0j0r83ptd2hx0kx','ctx_06dqkpxk03snq1x41e3bcpg3cyngbtd4','alice','bob','','count the aardvarks, s''il vous plaît','',0,1767276000000000,2,'TASK_STATE_COMPLETED',1767276000000000,0,2,455,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (2,'tsk_06dqkpxk028r1jqjh5hd17tszhj076mb','ctx_06dqkpxk03egqhk9z80g31081x63dkt5','alice','bob','','leased','',0,1767276000000000,6,'TASK_STATE_WORKING',1767276000000000,0,0,227,'lse_06dqkpxk0215w8jyd1jv0a5z104dgg6w',1767276070000000,60,2,1,0,0,0,'','apr_06dqkpxk02aw37q72qjr5xbzwcs4ga3s','action',0,1,'','','',0,0,581,7,0,'0.25',0,'key_06dqkpxk03yjwta0ezw0rtv989kscyb7',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (3,'tsk_06dqkpxk00v1rknwtgpj8gw6qda563sd','ctx_06dqkpxk01bp87a4md29wkwz87jjswkg','alice','bob','','approved','',0,1767276000000000,4,'TASK_STATE_SUBMITTED',1767276000000000,0,0,229,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (4,'tsk_06dqkpxk01amnd0djq2y3b41tybdb560','ctx_06dqkpxk018tsr4wav66emzgghcqgg0p','alice','bob','','held','',0,1767276000000000,2,'TASK_STATE_AUTH_REQUIRED',1767276000000000,0,0,225,'',0,0,0,0,0,0,0,'sender','apr_06dqkpxk02tmf337yz743x20cgmg4nxy','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (5,'tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz','ctx_06dqkq4xc1axrj4jvmknxm4cmx09n6nn','planner','planner','','nightly','',0,1767276060000000,3,'TASK_STATE_WORKING',1767276060000000,0,0,245,'',0,0,3,0,0,0,1,'','','',0,0,'','','',0,0,0,0,0,'',0,'key_06dqkpyt220tjadxf9aatcnpm54kwd41',0,0,0,'','',0,'',0,1,'',1,'');
INSERT INTO tasks VALUES (6,'tsk_06dqkq4xc0155yaha1vn1pztnkz0qyva','ctx_06dqkq4xc0s111cnfbp6k27sd5b9gcq2','planner','planner','','step','tsk_06dqkq4xc3qey0wrdtd3fxapr6agngnz',1,1767276060000000,2,'TASK_STATE_WORKING',1767276060000000,0,0,303,'lse_06dqkq4xc2f2n4p6r8rf16cnxpr4ewza',1767276120000000,60,2,1,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'key_06dqkpyt220tjadxf9aatcnpm54kwd41',0,3,1767279660000000,'','',0,'CEiMiYNA_H2iPD7quL8U2kpT6MCaT66l2fAhDJMsmSQ',1,0,'',0,'');
INSERT INTO tasks VALUES (7,'tsk_06dqkq4xc3fbf7czrpvkb6v9625pa2sb','ctx_06dqkq4xc2mjdjh0z48x3pc4y7vc7bze','carol','alice','','abandoned','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,230,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc36zq3f4r16q21ynkwyqfdzj','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (8,'tsk_06dqkq4xc1z1ddv6tem05k1ea07dqkhd','ctx_06dqkq4xc0vbqzntpd518vd6d6ejpfr0','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3va4qa8prrvtsrf8wqh77c3','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (9,'tsk_06dqkq4xc2sxrj0css8zqn9b6qbeekct','ctx_06dqkq4xc30yvhj8dv59h94d1j3xwevx','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3tj8r130f2fy26zpcevvcgc','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (10,'tsk_06dqkq4xc1kbv3z9n5acred3tm12xf64','ctx_06dqkq4xc3kszjp7dfyf1041fs3f457e','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3t64meg5mac5148eekfs0sm','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (11,'tsk_06dqkq4xc2nqmjttafnyq43dssxmm6n5','ctx_06dqkq4xc1wfg919jwy137j7tbdr2zht','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3crsw42dcfyp7sbxrhvqh8r','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (12,'tsk_06dqkq4xc1w884n2hbkpphrr01n5mgn8','ctx_06dqkq4xc2w403b7pr6yxwyadfx6qjac','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1q5gjyxnpyaq3y0sbedbqb0','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (13,'tsk_06dqkq4xc1bsbztnk3np82tzmss6nnme','ctx_06dqkq4xc1bz6hde1fx94hbj5k3wr7kv','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2ag4cnd1a73p2v89bchd8ce','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (14,'tsk_06dqkq4xc1t59f4cw8vzrtknqny7kgkq','ctx_06dqkq4xc3t0h86cd4d54jzjk97mmc00','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2aywny5117v2h06f4w6nahp','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (15,'tsk_06dqkq4xc3dx55hk0g5f5fjsadppytcx','ctx_06dqkq4xc270cvsyzqgz15x8aq0dewk4','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2ng2w9fhpj21z4f2fekd52a','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (16,'tsk_06dqkq4xc0n0r0yp4m2aj5p7g19hbm8r','ctx_06dqkq4xc0f5h22ayjex2nswrbjbgnm9','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1dexfa2xmz570wwt26frhmc','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (17,'tsk_06dqkq4xc15q5q47q3pjm5veectgjx18','ctx_06dqkq4xc12k1xfn09x6ptxf160p0k4z','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc22eydt39q5769x5h3jtynyw','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (18,'tsk_06dqkq4xc2c1a28w5svd4t6tsxsqg38b','ctx_06dqkq4xc331mkpwmc08dfr4cennt07s','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1vcd0h9rp0npqnvmtjqjb3y','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (19,'tsk_06dqkq4xc047nvgfp340ee135z17ynap','ctx_06dqkq4xc13063yewxwt5qzyfwzwstqv','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2rfkjh7bs9z0jhm9a8watmk','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (20,'tsk_06dqkq4xc1vcp5v2kwkksb46ajx59tz2','ctx_06dqkq4xc07jbnv39tjpez6mdqnjw6k0','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc23k4pdjw3fpt5736qc9zyzk','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (21,'tsk_06dqkq4xc16hjr37dcm8y1vfs9x247z2','ctx_06dqkq4xc07chjcd9b05j3msgdg2f5h5','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3kq9at6k4h56s2avj4av67k','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (22,'tsk_06dqkq4xc26ndafqva3mhkafzt318wrj','ctx_06dqkq4xc0f6nw74k8qzcf2w0jkh56pg','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc07x0wsjjdq8jwb5t21s5qeg','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (23,'tsk_06dqkq4xc1brdhmkbg169vpyp0yvqehx','ctx_06dqkq4xc3rgfaazt51bgfnx0affeae3','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc095jecm8452nnj9hzeta97n','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (24,'tsk_06dqkq4xc2btk79zwpsbb68fztgb97kt','ctx_06dqkq4xc2tkehzha8fc91dh23j8dxdg','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc17dzs53arbx2n0vfseqtjky','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (25,'tsk_06dqkq4xc3a2h60h49sev0adjycapmtm','ctx_06dqkq4xc06x02hf2ynbabdfwz56tttz','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3yma76dd85prkqjm7238dwq','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (26,'tsk_06dqkq4xc1vs60zdnggpxp4wcjbtxk9d','ctx_06dqkq4xc1ryv3vkjbse5v1kwphh04rb','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3drqjb82592fsznxv6v3y3g','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (27,'tsk_06dqkq4xc38gm4fhcgbrnx407qzns0fy','ctx_06dqkq4xc3cqgt9faqe90e5djcx7evf9','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2s8cxqc1kcge80aff1f1xcf','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (28,'tsk_06dqkq4xc0zz63s5mc9ab49a26dcbp1s','ctx_06dqkq4xc3e5e9qd1500aecny822c01m','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc0fv7zvatdfs9rehvzprzqm6','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (29,'tsk_06dqkq4xc0x1nevbv93kz1cay74j5hgw','ctx_06dqkq4xc1q9xy509qhjb75ad507emee','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3mpp22dggvpjy9n0wzhe4tw','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (30,'tsk_06dqkq4xc23qr41h5bn9f1yfte4pqhac','ctx_06dqkq4xc0cp35rdfgcwfekqf9dm5red','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2x11zy8n3fm1kbqw7z6mjxx','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (31,'tsk_06dqkq4xc21bvbzt944d9txd95kbw3ce','ctx_06dqkq4xc3msf5mf9x528qrxm8w6c07s','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3xwen52xnhxszq0h4nct0zt','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (32,'tsk_06dqkq4xc2s97efmf9epb443fc2vx9ye','ctx_06dqkq4xc013tgcgc8meaj8gvtfq82qf','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc19kjsmm0rsey62yhsrdzhf1','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (33,'tsk_06dqkq4xc0jk11aqgntcwggd2amh1g54','ctx_06dqkq4xc1zeqkgv5z7cy9wgr4msap3t','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1rpw7fy42w6629y772q4cmc','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (34,'tsk_06dqkq4xc0wn1wdsssg749csdtm7njr9','ctx_06dqkq4xc3y3dpd2ytc7d7mbp5d8hfq9','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1bntpaxsxxr1y4m1j1yth0q','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (35,'tsk_06dqkq4xc2s9zh46jg3658ys0jryd816','ctx_06dqkq4xc0p2xmn1c8jr37sn97bfba7e','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc32cd8xqq7ymdn2rfv3fjsgf','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (36,'tsk_06dqkq4xc1cj6ps55fwf58ysxaagy64s','ctx_06dqkq4xc3bgzmnmwkqcqdqm31nhc6tf','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc0srmmh29mvqhy7r810m8dk3','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (37,'tsk_06dqkq4xc2fa290kjsfbwdmq8xyns62y','ctx_06dqkq4xc3zp0d5a4k2jpnehvp8sdqmh','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2882w2z80r43kpq0z3ys3e0','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (38,'tsk_06dqkq4xc353cnsfhhnfxhx08sd9kpmc','ctx_06dqkq4xc12fsarbmrt9hj00n5gssdgj','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc0gjht214g5ct30pqptdjczj','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (39,'tsk_06dqkq4xc1q5kztqr1ffzrj2cw43gqja','ctx_06dqkq4xc0pmbzbavszhe2nw499h1sjz','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1812hqtnr5ek72mt1wx9gf1','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (40,'tsk_06dqkq4xc2b2q69vqrj9078t9z627qnb','ctx_06dqkq4xc0m8k76s0e9ga4a409dhe041','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc1jv80bg666ka3tn6t08jwhm','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (41,'tsk_06dqkq4xc1dyzf19j3055250z7gxkvza','ctx_06dqkq4xc34zcagxd2ze0b2y30tm56a3','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc2xsar12mnx0xxd8mgder1tm','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (42,'tsk_06dqkq4xc2cs93232q343zfrdkn162pj','ctx_06dqkq4xc2k7ypcwsay11jb9q451qhxm','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc02ra5vknsfkrccx3gzg9d3x','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (43,'tsk_06dqkq4xc3e4px6m2crdmawrz44m0wam','ctx_06dqkq4xc12vmk8ce9mvqtead10w9pt1','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc0xbd26dw96sw4jjv9xcpw1x','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (44,'tsk_06dqkq4xc3rbfhwfhjd4c6zcd4ftvann','ctx_06dqkq4xc26p05jyz3b1fmr25016zcsh','carol','alice','','later','',0,1767276060000000,2,'TASK_STATE_AUTH_REQUIRED',1767276060000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkq4xc3w3sd4943trkas8b3y707an','send',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (45,'tsk_06dqkq4xc2bdbxpag0zgmafp9w8nfgm1','ctx_06dqkq4xc3vdfd29nw3552jvnnjymt1b','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (46,'tsk_06dqkq4xc20a0a4z23xsb85asw7czvxk','ctx_06dqkq4xc264f46xm14kpwz0347yrmxv','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (47,'tsk_06dqkq4xc2zdnc133jd7gdmrmxgp9458','ctx_06dqkq4xc3qaf1nj7wywx35xcp7ytj1k','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (48,'tsk_06dqkq4xc1aj8sqj0mtcmrdnfmee6hz8','ctx_06dqkq4xc0g1xy36zn8r5fbf3ykray9k','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (49,'tsk_06dqkq4xc02rpcj2f2zjvxj23rbeemqv','ctx_06dqkq4xc0f2nx9mggx513k3jrhwv3p8','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (50,'tsk_06dqkq4xc3vzarf07bnwh99b2aq8a4aj','ctx_06dqkq4xc315q9bzct4c6w9pn6xpfhxb','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (51,'tsk_06dqkq4xc365gvep453tvvf6bnvp8hw2','ctx_06dqkq4xc1fqnp9p2taz90ah0fknb72x','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (52,'tsk_06dqkq4xc0961enyqjfe0s9cxzxztjwc','ctx_06dqkq4xc3n2dfc16qgd68tp567tf0hy','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (53,'tsk_06dqkq4xc1xg5v3zzwe688k9ssh9j5rd','ctx_06dqkq4xc3bgbx3fn9nf2rbvx4cqsa5m','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (54,'tsk_06dqkq4xc1npn35f0zv8sg10x5c3c71j','ctx_06dqkq4xc1zn5zcmsk5aj3mg9gr38wv0','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (55,'tsk_06dqkq4xc0shv2fmtnqctvt7hkemaczw','ctx_06dqkq4xc2w45twth9cxtmsf4ha1zmkv','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (56,'tsk_06dqkq4xc1fj9v2pa6x2bcnvmsz3pe4n','ctx_06dqkq4xc19yb35q69js1tfqw6fg1eem','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tasks VALUES (57,'tsk_06dqkq4xc06mnscctd4322aa5x491r4y','ctx_06dqkq4xc2mk26wfmehkcbk1wt7vadtc','carol','alice','','later','',0,1767276060000000,3,'TASK_STATE_REJECTED',1767276060000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0,0,0,'','',0,'',0,0,'',0,'');
INSERT INTO tokens VALUES ('r3A4pCAuLmulFTXVcb2uBM0aSpGwVRTQi8floe-SQJ0','events','key_06dqkpxk02naqwzdqmh4kdv7zasx4mqy ',1767276120000000);
INSERT INTO webhooks VALUES ('whk_06dqkpxk00ww13kpmc3pcbw471yhb1tn','key_06dqkpxk03yjwta0ezw0rtv989kscyb7','','https://hooks.example.com/parley','[]',1,'',1767276000000000,'whsec_AGtVRnHy+62/8N2y4B/QjZs+iVaGbROWdrOq3/RqdmY=','',0,'standard');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('schema_versions',9);
INSERT INTO sqlite_sequence VALUES ('tasks',57);
