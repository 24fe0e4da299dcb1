-- {"Now":"2026-01-01T14:00:10Z","AliceKey":"parley_mkn24mk635fwntkjfhg15ek38z10f1td6fpwyy2p1a25zxz0mkzg","BobKey":"parley_txhdtg3gkhndyxrm5jft4k0fv9jf6x4d90vwtmk81zb3wbc7c57g","Ticket":"ticket_p8encjadws0ngmbbw7npp0m3fxxj3st5kt398bdbxb6m3cgfw5bg","CardKey":"LQd95pEKymCWtBqnWqznT8rjusIOAlBKHoq7_tP9lgk","Done":"tsk_06dqkpxk03s80tg25n3bc2mfmwm2pwb4","Leased":"tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6","Lease":"lse_06dqkpxk00tp70x2dnfvrwa37gyj1t3q","Waiting":"tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0","Held":"tsk_06dqkpxk03rp3ev39937p5crmabvgrmc","Draft":"drf_06dqkpxk02c1qfz7nafvrp5x6mstkk77","Webhook":"whk_06dqkpxk03m2wxe1bhtw96pksxeycm53","WebhookSecret":"whsec_WryR2iZN4SmA1Y4Pmieg6U+SrESiG2PD0y0abHx/tbI=","Action":"apr_06dqkpxk02p361wdkk9x5rv2wk81g3w9","Abandoned":"tsk_06dqkpyt2108nf1bfs3zwy6hmfz9f9dx","Notices":"ntfy.example.com"}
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
, admin_whitelist_only INTEGER NOT NULL DEFAULT 0, admin_whitelist TEXT NOT NULL DEFAULT '[]', admin_input_modes TEXT NOT NULL DEFAULT '[]', approvers_count INTEGER NOT NULL DEFAULT 1, approvers_not_the_sender INTEGER NOT NULL DEFAULT 0, worked_by_people INTEGER NOT NULL DEFAULT 0) STRICT;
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
, activity_size INTEGER NOT NULL DEFAULT 0, input_tokens INTEGER NOT NULL DEFAULT 0, output_tokens INTEGER NOT NULL DEFAULT 0, cost TEXT NOT NULL DEFAULT '', held_size INTEGER NOT NULL DEFAULT 0, lease_key_id TEXT NOT NULL DEFAULT '', lease_left INTEGER NOT NULL DEFAULT 0) STRICT;
CREATE INDEX tasks_by_worker ON tasks (worker, state, status_at);
CREATE INDEX tasks_by_requester ON tasks (requester, state, status_at);
CREATE INDEX tasks_by_state ON tasks (state, status_at);
CREATE INDEX tasks_by_parent ON tasks (parent_id, seq) WHERE parent_id <> '';
CREATE INDEX tasks_mailbox ON tasks (worker, seq) WHERE state = 'TASK_STATE_SUBMITTED' AND hold = '' AND not_before = 0;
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
, size INTEGER NOT NULL DEFAULT 0, tool TEXT NOT NULL DEFAULT '', rule_id TEXT NOT NULL DEFAULT '', asking_rule_id TEXT NOT NULL DEFAULT '', edits INTEGER NOT NULL DEFAULT 0, edited_by TEXT NOT NULL DEFAULT '', first_approver_id TEXT NOT NULL DEFAULT '', first_approver TEXT NOT NULL DEFAULT '') STRICT;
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
INSERT INTO accounts VALUES ('usr_06dqkpxk03eap256szcnpypvh85x55qy','admin@example.com','$argon2id$v=19$m=19456,t=2,p=1$OG/xDOLLymHWRIlq3pkDAg$iLBaDiaJCwmOu5DDH8becAueMWOocX1ccbDWf5xl8Ko','admin','[]',1767276000000000,0,0);
INSERT INTO activity VALUES (1,2,'1','tool','Count','',1767276000000000,296,'{"input":{"big":9007199254740993}}');
INSERT INTO approvals VALUES (1,'apr_06dqkpxk02p361wdkk9x5rv2wk81g3w9','pending','','sender','action','bob','alice','','tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','',1767276000000000,1767362400000000,0,'','count: {"big":9007199254740993}','','lse_06dqkpxk00tp70x2dnfvrwa37gyj1t3q','','','key_06dqkpxk038a6x0astrn113qcx4sejmt','','key parley_txhdtg…','','','wOq0eyNxFV5CtcuuX5y1DGg-_vhBspeVy29UuAH7G3k','{"as":"bob","call":{"tool":"count","input":{"big":9007199254740993},"taskId":"tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6","leaseId":"lse_06dqkpxk00tp70x2dnfvrwa37gyj1t3q"}}',0,'count','','',0,'','','');
INSERT INTO approvals VALUES (2,'apr_06dqkpxk00qkjj9npg9p8ap4scz44fht','approved','','sender','send','alice','bob','','tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','',1767276000000000,1767362400000000,1767276000000000,'admin@example.com','approved','','','','','key_06dqkpxk002sch3d7d5gfcm06047dqw0','','key parley_0zxr0c…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000003yf2hq3037db6rekby35zda","role":"ROLE_USER","parts":[{"text":"approved"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (3,'apr_06dqkpxk0397ej1ez1hpwmabs4e2w5sg','pending','','sender','send','alice','bob','','tsk_06dqkpxk03rp3ev39937p5crmabvgrmc','',1767276000000000,1767362400000000,0,'','held','','','','','key_06dqkpxk002sch3d7d5gfcm06047dqw0','','key parley_0zxr0c…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000003qfkgsjn2hw33z82d5jy6wz","role":"ROLE_USER","parts":[{"text":"held"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (4,'apr_06dqkpyt2306p3vsjg1g3scmr140sh9w','pending','','sender','send','carol','alice','','tsk_06dqkpyt2108nf1bfs3zwy6hmfz9f9dx','',1767276010000000,1767362410000000,0,'','abandoned','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003y3jw1gv5x7r0drd4w90d9j","role":"ROLE_USER","parts":[{"text":"abandoned"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (5,'apr_06dqkpyt217qjpf0jwtgqkn75251wxq9','pending','','sender','send','carol','alice','','tsk_06dqkpyt2027nyrww45x7vccrhdkttrh','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003tkc2xj53hgyyycf2ebay6r","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (6,'apr_06dqkpyt2107k0fcx1m47cv1we07ct4h','pending','','sender','send','carol','alice','','tsk_06dqkpyt21pcka4q6by1ftz99jdebaqq','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001x93gd8cm074sxkx8yaqzxa","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (7,'apr_06dqkpyt20atm0znvjex3ea1sawx6sn7','pending','','sender','send','carol','alice','','tsk_06dqkpyt21eceanrg2b8kknazxjdbrtw','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003abzpj766617s260vw3z22z","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (8,'apr_06dqkpyt22y6fjnd0d9xzy40x3wbpjmk','pending','','sender','send','carol','alice','','tsk_06dqkpyt20jr2mywzbm65vbf6j4tjbpn','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002mv2wxrm8f1yjfjqsqzthx1","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (9,'apr_06dqkpyt23nbf39azjew46h1ygr7sb6p','pending','','sender','send','carol','alice','','tsk_06dqkpyt2105ms9d11gjmjzehrbx73ma','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000v2gq7867r0yjs9tdga7602","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (10,'apr_06dqkpyt207svmvezdmy6d4ttshpq9sd','pending','','sender','send','carol','alice','','tsk_06dqkpyt20sk28w4ce7hzs8hghj5fe49','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001dde9m0xnx397s3tbmpn69x","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (11,'apr_06dqkpyt23scj2z6zaz1gdxgfk7aad64','pending','','sender','send','carol','alice','','tsk_06dqkpyt20dcy34csmtrmz6y0chmyqtw','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001xmpnpxc3890qzqmk7eds0h","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (12,'apr_06dqkpyt20y31rfspgqg4w26cw40pjj9','pending','','sender','send','carol','alice','','tsk_06dqkpyt201mma5k2c05ebk50sghraz3','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000nr1eqj0xgsc25x7r22mxys","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (13,'apr_06dqkpyt22rt6k23wkb5k6qdedkcp3b8','pending','','sender','send','carol','alice','','tsk_06dqkpyt23frbenqgx02g963rtsh07y5','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000335tws7qjdcgcv3am5n3vvh","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (14,'apr_06dqkpyt20kbfch8zhvspq74c8r3bjde','pending','','sender','send','carol','alice','','tsk_06dqkpyt21pr2355zq8xxjcy5s0eyn3n','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003rcyg2n186k38ze3hb7ftfg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (15,'apr_06dqkpyt23j8pc5fx17mmatf1hhmsy9c','pending','','sender','send','carol','alice','','tsk_06dqkpyt21gws6rbqqg57mhv508gv529','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000019h2p0sxj9djp1fm4d03bcz","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (16,'apr_06dqkpyt210eycqt3cgacwevjqrexe8h','pending','','sender','send','carol','alice','','tsk_06dqkpyt20vq99qxwkzdbr373fkvxa2f','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001ytpv6brjm675j4x25m45af","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (17,'apr_06dqkpyt2046snsmcpwzxwp0bvaddsjd','pending','','sender','send','carol','alice','','tsk_06dqkpyt210v7q0sy1w36astn9wza0pg','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003cxmtx29v0q7wqp7geepzj5","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (18,'apr_06dqkpyt23grmt7wx3gcqwepp5kvm3xm','pending','','sender','send','carol','alice','','tsk_06dqkpyt23s1rq3xr08m0333ssq7pg2f','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000007kf1fn1m2z78zad188cvk3","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (19,'apr_06dqkpyt228s0ktnejt5yxj30e5syabs','pending','','sender','send','carol','alice','','tsk_06dqkpyt21zv7hwsx9wpezh1e40gdarg','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003s90qt9tdn47y3nkerw5grn","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (20,'apr_06dqkpyt22fmxgfrr6he15smb4qmamvb','pending','','sender','send','carol','alice','','tsk_06dqkpyt23396bv01v9b2qvpkkevmsr8','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002wcwrgt52ey4ek23gfz4hys","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (21,'apr_06dqkpyt21szf14jkm3xyncpfbw4c6aj','pending','','sender','send','carol','alice','','tsk_06dqkpyt239cp4m1g27tb09hq99v51dk','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001f23x4as9q94c6sq20phr9h","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (22,'apr_06dqkpyt21g2e947z021n8trhs1cnrnr','pending','','sender','send','carol','alice','','tsk_06dqkpyt201qsjks6rbh05c1sw817a5c','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001drdr1577h4nmbnbnm6qjkm","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (23,'apr_06dqkpyt20yn3d3xyftan6gqyyky8x0m','pending','','sender','send','carol','alice','','tsk_06dqkpyt21r2bytr6f1h80j59cgpa9gp','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000279wz0ahp7svm6706gj7ypa","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (24,'apr_06dqkpyt22kwrhzwvrvrvnapgt5n7vyp','pending','','sender','send','carol','alice','','tsk_06dqkpyt23pva9a8kvm6d8gg15px6t3m','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002zvdmc8nchpnsgvxv49vq47","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (25,'apr_06dqkpyt21539t6nk25rb0wqkma8fbaz','pending','','sender','send','carol','alice','','tsk_06dqkpyt203kab1wh666fhpy0xxm04w6','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000028nve28ft0n70zg5jr412c4","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (26,'apr_06dqkpyt21djgag0wwnyz6sk3d32nad1','pending','','sender','send','carol','alice','','tsk_06dqkpyt20hd0739yx9d26b44yrj9mcd','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002ykzzg8d8vgbfaxp3pb8b77","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (27,'apr_06dqkpyt22q8h4xdtb6b9zry5jqbk4qa','pending','','sender','send','carol','alice','','tsk_06dqkpyt21hezxk616pgxzkdgb4j8hcs','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001nwkymfcyhz2nxtrp6xndea","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (28,'apr_06dqkpyt23vbfvd5khzsx59sg1xmvqr2','pending','','sender','send','carol','alice','','tsk_06dqkpyt20brtty26e0bvgxxj6te4g81','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001anzw09ntz6p1bk2vsce1j0","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (29,'apr_06dqkpyt21va8sac97bc0j0h09y6wd72','pending','','sender','send','carol','alice','','tsk_06dqkpyt22t9rzr8jpgjz5ka6c7jy115','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000016fjcz2mdb47d46g61rssg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (30,'apr_06dqkpyt2008g2pteryb17f09v3f7q79','pending','','sender','send','carol','alice','','tsk_06dqkpyt21zm8sa4js990rm2a44sq4d8','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002br41a090ez2cjepfxdjdfy","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (31,'apr_06dqkpyt21wbhv7yxe24vc9rcdeaymyh','pending','','sender','send','carol','alice','','tsk_06dqkpyt23kw07dp5rffj5d9qs90sd6z','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001jy3tep32vsphj8w8gjw0vk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (32,'apr_06dqkpyt207tvx3dcp6dgqy66rzyspk3','pending','','sender','send','carol','alice','','tsk_06dqkpyt22fzkqjsk23gzkpvvadjm8s6','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000005agjp5h6ejq0qdtxgatngq","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (33,'apr_06dqkpyt23956kr96ghjhjhfemkc90cm','pending','','sender','send','carol','alice','','tsk_06dqkpyt23a7cy9bjtw5q8w4nmh2nh7j','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000003y0vxs0ywq6r55jf3zd5sh","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (34,'apr_06dqkpyt22dg5t2k9ehf7k66bqatg0qv','pending','','sender','send','carol','alice','','tsk_06dqkpyt21dg3w6d2xf18sjtqtzafveb','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000020rbbfaphe9wzdmq3gmjzw1","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (35,'apr_06dqkpyt20e3he9zz0dz6j1zje417ggq','pending','','sender','send','carol','alice','','tsk_06dqkpyt22c5jpk0b4a9dyprwvyp2tmk','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000003q43cf44r2x3wnd8tq4ptq","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (36,'apr_06dqkpyt23ydzdw046shtnzmd9qkq6v9','pending','','sender','send','carol','alice','','tsk_06dqkpyt20rp777j9yky02gjk160wecz','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000019ykq6dr5fet78newkzaw0y","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (37,'apr_06dqkpyt232cn8aqa6zmqtxbvzkqwwpg','pending','','sender','send','carol','alice','','tsk_06dqkpyt20nsrjzwz640s4ky141xfd2p','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001x8baa3xz0v2gq20z8qrfe3","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (38,'apr_06dqkpyt22qj6d7c90fngqh22ey9yhvh','pending','','sender','send','carol','alice','','tsk_06dqkpyt20h4nspbh620hysyke02qrc3','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000033d0vbzhqnagjmte1wjhcmc","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (39,'apr_06dqkpyt20pg1bte5k3jg8537na3ss5f','pending','','sender','send','carol','alice','','tsk_06dqkpyt21grf4z6hxbb0rp3y27frqgk','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001q3m4dkebqpa37wq4v4atvw","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (40,'apr_06dqkpyt204ktscs1q2734b6yfd31j7y','pending','','sender','send','carol','alice','','tsk_06dqkpyt210jkep565zzghtca92mjgfz','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002ggbssdj5j4xn7s08t7d4jm","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (41,'apr_06dqkpyt21027wdz7g1gs6ksvgvxex61','pending','','sender','send','carol','alice','','tsk_06dqkpyt23e9wp1tpv1mfyhjsh2kmxp0','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000019w2kssg5exf1sypdqfjy2d","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (42,'apr_06dqkpyt202kw4h3aawy3wwmc8anmdyc','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000kj8b0ftk463z0gnz11dkaq","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (43,'apr_06dqkpyt22ckms4tb8kh81g219stkwhw','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000qdg0f2zpkhp62fqkmrckrg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (44,'apr_06dqkpyt20an8hb23bpnd6wsg8fq0keb','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002rtcf98jsmbe79cy7we0sxx","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (45,'apr_06dqkpyt21766edthm08dnn1bgtm2vbw','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt20drqrm76cdemy4vcnde2w38','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002jzt3fp1m2d61sxjjtmkygq","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (46,'apr_06dqkpyt23zx8adwdq96ftscahjsn39s','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt22d4xf69dc2ybg161377j683','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000029gr9p6gxfka1y3rypydj03","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (47,'apr_06dqkpyt2255e63yh4vpxm2zbchf5qrk','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt22e1pnqymv345q660cvyw0q0','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000276f5q3pt3j2y98yy116brh","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (48,'apr_06dqkpyt22caqfswqy91e6kc2vagwkct','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003dv56s32xbn5xzx97924qrv","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (49,'apr_06dqkpyt23byqnhw5aha0wt72etq510v','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002kzmj0qxbk3dc9fkanvbe9c","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (50,'apr_06dqkpyt20tarphyrnmczwhfppamb7y1','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003sxbmc5x3xshj6t35wd59m3","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (51,'apr_06dqkpyt21hetnf32hqfcyryk56n6ev8','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt235hqjfjyg471ns8cgam35z0','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002zz4vfcfhgtj6nj752t1tjk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (52,'apr_06dqkpyt217fyfem6bwwq0ghj2g9rhm4','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000204j3d58zke47asjj9qqckx","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (53,'apr_06dqkpyt209khsyx9js25w4n4wc903fq','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003m9vxxwmt2gzmm6tfnteg29","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO approvals VALUES (54,'apr_06dqkpyt23ys608tqawdaesy5y55ydy9','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','key parley_4f6hvb…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000030crqe2q74zatwmnh466890","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,'','','');
INSERT INTO audit VALUES (1,1767268800000000,'identity.created','operator','','command','','alice','','','','','');
INSERT INTO audit VALUES (2,1767268800000000,'identity.created','operator','','command','','bob','','','','','');
INSERT INTO audit VALUES (3,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"name","before":"bob","after":"Counter"},{"field":"pushNotifications","before":false,"after":true}]');
INSERT INTO audit VALUES (4,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"description","before":"The bob agent on this Parley hub.","after":"Counts."}]');
INSERT INTO audit VALUES (5,1767276000000000,'account.created','operator','','command','','','admin@example.com','','','','[{"field":"role","before":null,"after":"admin"},{"field":"identities","before":null,"after":[]}]');
INSERT INTO audit VALUES (6,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk012zsy54m8gs3rtwfw2wm6eh','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (7,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk038a6x0astrn113qcx4sejmt','','','','[{"field":"identities","before":null,"after":["bob"]},{"field":"permissions","before":null,"after":["admin"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (8,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk002sch3d7d5gfcm06047dqw0','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (9,1767276000000000,'webhook.created','key parley_txhdtg…','key_06dqkpxk038a6x0astrn113qcx4sejmt','','','','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','','','https://hooks.example.com','[{"field":"eventTypes","before":null,"after":[]}]');
INSERT INTO audit VALUES (10,1767276000000000,'task.sent','key parley_mkn24m…','key_06dqkpxk012zsy54m8gs3rtwfw2wm6eh','','','alice','bob','tsk_06dqkpxk03s80tg25n3bc2mfmwm2pwb4','','','');
INSERT INTO audit VALUES (11,1767276000000000,'task.updated','key parley_txhdtg…','key_06dqkpxk038a6x0astrn113qcx4sejmt','','','bob','alice','tsk_06dqkpxk03s80tg25n3bc2mfmwm2pwb4','','completed','');
INSERT INTO audit VALUES (12,1767276000000000,'task.sent','key parley_mkn24m…','key_06dqkpxk012zsy54m8gs3rtwfw2wm6eh','','','alice','bob','tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','','','');
INSERT INTO audit VALUES (13,1767276000000000,'approval.requested','key parley_txhdtg…','key_06dqkpxk038a6x0astrn113qcx4sejmt','','','bob','alice','tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','apr_06dqkpxk02p361wdkk9x5rv2wk81g3w9','action held for a supervisor of bob','');
INSERT INTO audit VALUES (14,1767276000000000,'push.set','key parley_mkn24m…','key_06dqkpxk012zsy54m8gs3rtwfw2wm6eh','','','alice','bob','tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','','https://push.example.com','');
INSERT INTO audit VALUES (15,1767276000000000,'approval.requested','key parley_0zxr0c…','key_06dqkpxk002sch3d7d5gfcm06047dqw0','api','','alice','bob','tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','apr_06dqkpxk00qkjj9npg9p8ap4scz44fht','message held for a supervisor of alice','');
INSERT INTO audit VALUES (16,1767276000000000,'approval.requested','key parley_0zxr0c…','key_06dqkpxk002sch3d7d5gfcm06047dqw0','api','','alice','bob','tsk_06dqkpxk03rp3ev39937p5crmabvgrmc','apr_06dqkpxk0397ej1ez1hpwmabs4e2w5sg','message held for a supervisor of alice','');
INSERT INTO audit VALUES (17,1767276000000000,'approval.approved','admin@example.com','usr_06dqkpxk03eap256szcnpypvh85x55qy','browser','','alice','bob','tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','apr_06dqkpxk00qkjj9npg9p8ap4scz44fht','message held for a supervisor of alice','');
INSERT INTO audit VALUES (18,1767276000000000,'task.sent','key parley_0zxr0c…','key_06dqkpxk002sch3d7d5gfcm06047dqw0','api','','alice','bob','tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','apr_06dqkpxk00qkjj9npg9p8ap4scz44fht','','');
INSERT INTO audit VALUES (19,1767276000000000,'rule.created','admin@example.com','usr_06dqkpxk03eap256szcnpypvh85x55qy','browser','','alice','bob','','apr_06dqkpxk00qkjj9npg9p8ap4scz44fht','rul_06dqkpxk02grf00a568scgnh1wn31s42 by admin@example.com: each message for no skill until 2026-01-01T15:00:00.000Z','');
INSERT INTO audit VALUES (20,1767276010000000,'account.notices_changed','admin@example.com','usr_06dqkpxk03eap256szcnpypvh85x55qy','browser','','','admin@example.com','','','','[{"field":"channel","before":null,"after":"ntfy"},{"field":"url","before":"","after":"https://ntfy.example.com"},{"field":"content","before":false,"after":true}]');
INSERT INTO audit VALUES (21,1767276010000000,'identity.created','operator','','command','','carol','','','','','');
INSERT INTO audit VALUES (22,1767276010000000,'key.created','operator','','command','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','','','[{"field":"identities","before":null,"after":["carol"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (23,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt2108nf1bfs3zwy6hmfz9f9dx','apr_06dqkpyt2306p3vsjg1g3scmr140sh9w','message held for a supervisor of carol','');
INSERT INTO audit VALUES (24,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt2027nyrww45x7vccrhdkttrh','apr_06dqkpyt217qjpf0jwtgqkn75251wxq9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (25,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21pcka4q6by1ftz99jdebaqq','apr_06dqkpyt2107k0fcx1m47cv1we07ct4h','message held for a supervisor of carol','');
INSERT INTO audit VALUES (26,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21eceanrg2b8kknazxjdbrtw','apr_06dqkpyt20atm0znvjex3ea1sawx6sn7','message held for a supervisor of carol','');
INSERT INTO audit VALUES (27,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20jr2mywzbm65vbf6j4tjbpn','apr_06dqkpyt22y6fjnd0d9xzy40x3wbpjmk','message held for a supervisor of carol','');
INSERT INTO audit VALUES (28,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt2105ms9d11gjmjzehrbx73ma','apr_06dqkpyt23nbf39azjew46h1ygr7sb6p','message held for a supervisor of carol','');
INSERT INTO audit VALUES (29,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20sk28w4ce7hzs8hghj5fe49','apr_06dqkpyt207svmvezdmy6d4ttshpq9sd','message held for a supervisor of carol','');
INSERT INTO audit VALUES (30,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20dcy34csmtrmz6y0chmyqtw','apr_06dqkpyt23scj2z6zaz1gdxgfk7aad64','message held for a supervisor of carol','');
INSERT INTO audit VALUES (31,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt201mma5k2c05ebk50sghraz3','apr_06dqkpyt20y31rfspgqg4w26cw40pjj9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (32,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23frbenqgx02g963rtsh07y5','apr_06dqkpyt22rt6k23wkb5k6qdedkcp3b8','message held for a supervisor of carol','');
INSERT INTO audit VALUES (33,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21pr2355zq8xxjcy5s0eyn3n','apr_06dqkpyt20kbfch8zhvspq74c8r3bjde','message held for a supervisor of carol','');
INSERT INTO audit VALUES (34,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21gws6rbqqg57mhv508gv529','apr_06dqkpyt23j8pc5fx17mmatf1hhmsy9c','message held for a supervisor of carol','');
INSERT INTO audit VALUES (35,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20vq99qxwkzdbr373fkvxa2f','apr_06dqkpyt210eycqt3cgacwevjqrexe8h','message held for a supervisor of carol','');
INSERT INTO audit VALUES (36,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt210v7q0sy1w36astn9wza0pg','apr_06dqkpyt2046snsmcpwzxwp0bvaddsjd','message held for a supervisor of carol','');
INSERT INTO audit VALUES (37,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23s1rq3xr08m0333ssq7pg2f','apr_06dqkpyt23grmt7wx3gcqwepp5kvm3xm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (38,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21zv7hwsx9wpezh1e40gdarg','apr_06dqkpyt228s0ktnejt5yxj30e5syabs','message held for a supervisor of carol','');
INSERT INTO audit VALUES (39,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23396bv01v9b2qvpkkevmsr8','apr_06dqkpyt22fmxgfrr6he15smb4qmamvb','message held for a supervisor of carol','');
INSERT INTO audit VALUES (40,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt239cp4m1g27tb09hq99v51dk','apr_06dqkpyt21szf14jkm3xyncpfbw4c6aj','message held for a supervisor of carol','');
INSERT INTO audit VALUES (41,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt201qsjks6rbh05c1sw817a5c','apr_06dqkpyt21g2e947z021n8trhs1cnrnr','message held for a supervisor of carol','');
INSERT INTO audit VALUES (42,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21r2bytr6f1h80j59cgpa9gp','apr_06dqkpyt20yn3d3xyftan6gqyyky8x0m','message held for a supervisor of carol','');
INSERT INTO audit VALUES (43,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23pva9a8kvm6d8gg15px6t3m','apr_06dqkpyt22kwrhzwvrvrvnapgt5n7vyp','message held for a supervisor of carol','');
INSERT INTO audit VALUES (44,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt203kab1wh666fhpy0xxm04w6','apr_06dqkpyt21539t6nk25rb0wqkma8fbaz','message held for a supervisor of carol','');
INSERT INTO audit VALUES (45,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20hd0739yx9d26b44yrj9mcd','apr_06dqkpyt21djgag0wwnyz6sk3d32nad1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (46,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21hezxk616pgxzkdgb4j8hcs','apr_06dqkpyt22q8h4xdtb6b9zry5jqbk4qa','message held for a supervisor of carol','');
INSERT INTO audit VALUES (47,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20brtty26e0bvgxxj6te4g81','apr_06dqkpyt23vbfvd5khzsx59sg1xmvqr2','message held for a supervisor of carol','');
INSERT INTO audit VALUES (48,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt22t9rzr8jpgjz5ka6c7jy115','apr_06dqkpyt21va8sac97bc0j0h09y6wd72','message held for a supervisor of carol','');
INSERT INTO audit VALUES (49,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21zm8sa4js990rm2a44sq4d8','apr_06dqkpyt2008g2pteryb17f09v3f7q79','message held for a supervisor of carol','');
INSERT INTO audit VALUES (50,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23kw07dp5rffj5d9qs90sd6z','apr_06dqkpyt21wbhv7yxe24vc9rcdeaymyh','message held for a supervisor of carol','');
INSERT INTO audit VALUES (51,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt22fzkqjsk23gzkpvvadjm8s6','apr_06dqkpyt207tvx3dcp6dgqy66rzyspk3','message held for a supervisor of carol','');
INSERT INTO audit VALUES (52,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23a7cy9bjtw5q8w4nmh2nh7j','apr_06dqkpyt23956kr96ghjhjhfemkc90cm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (53,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21dg3w6d2xf18sjtqtzafveb','apr_06dqkpyt22dg5t2k9ehf7k66bqatg0qv','message held for a supervisor of carol','');
INSERT INTO audit VALUES (54,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt22c5jpk0b4a9dyprwvyp2tmk','apr_06dqkpyt20e3he9zz0dz6j1zje417ggq','message held for a supervisor of carol','');
INSERT INTO audit VALUES (55,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20rp777j9yky02gjk160wecz','apr_06dqkpyt23ydzdw046shtnzmd9qkq6v9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (56,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20nsrjzwz640s4ky141xfd2p','apr_06dqkpyt232cn8aqa6zmqtxbvzkqwwpg','message held for a supervisor of carol','');
INSERT INTO audit VALUES (57,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20h4nspbh620hysyke02qrc3','apr_06dqkpyt22qj6d7c90fngqh22ey9yhvh','message held for a supervisor of carol','');
INSERT INTO audit VALUES (58,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21grf4z6hxbb0rp3y27frqgk','apr_06dqkpyt20pg1bte5k3jg8537na3ss5f','message held for a supervisor of carol','');
INSERT INTO audit VALUES (59,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt210jkep565zzghtca92mjgfz','apr_06dqkpyt204ktscs1q2734b6yfd31j7y','message held for a supervisor of carol','');
INSERT INTO audit VALUES (60,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23e9wp1tpv1mfyhjsh2kmxp0','apr_06dqkpyt21027wdz7g1gs6ksvgvxex61','message held for a supervisor of carol','');
INSERT INTO audit VALUES (61,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36','apr_06dqkpyt202kw4h3aawy3wwmc8anmdyc','message held for a supervisor of carol','');
INSERT INTO audit VALUES (62,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8','apr_06dqkpyt22ckms4tb8kh81g219stkwhw','message held for a supervisor of carol','');
INSERT INTO audit VALUES (63,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8','apr_06dqkpyt20an8hb23bpnd6wsg8fq0keb','message held for a supervisor of carol','');
INSERT INTO audit VALUES (64,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20drqrm76cdemy4vcnde2w38','apr_06dqkpyt21766edthm08dnn1bgtm2vbw','message held for a supervisor of carol','');
INSERT INTO audit VALUES (65,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt22d4xf69dc2ybg161377j683','apr_06dqkpyt23zx8adwdq96ftscahjsn39s','message held for a supervisor of carol','');
INSERT INTO audit VALUES (66,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt22e1pnqymv345q660cvyw0q0','apr_06dqkpyt2255e63yh4vpxm2zbchf5qrk','message held for a supervisor of carol','');
INSERT INTO audit VALUES (67,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4','apr_06dqkpyt22caqfswqy91e6kc2vagwkct','message held for a supervisor of carol','');
INSERT INTO audit VALUES (68,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry','apr_06dqkpyt23byqnhw5aha0wt72etq510v','message held for a supervisor of carol','');
INSERT INTO audit VALUES (69,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4','apr_06dqkpyt20tarphyrnmczwhfppamb7y1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (70,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt235hqjfjyg471ns8cgam35z0','apr_06dqkpyt21hetnf32hqfcyryk56n6ev8','message held for a supervisor of carol','');
INSERT INTO audit VALUES (71,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8','apr_06dqkpyt217fyfem6bwwq0ghj2g9rhm4','message held for a supervisor of carol','');
INSERT INTO audit VALUES (72,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h','apr_06dqkpyt209khsyx9js25w4n4wc903fq','message held for a supervisor of carol','');
INSERT INTO audit VALUES (73,1767276010000000,'approval.requested','key parley_4f6hvb…','key_06dqkpyt23s6z3r00he39dbqanxtpa48','api','','carol','alice','tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13','apr_06dqkpyt23ys608tqawdaesy5y55ydy9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (74,1767276010000000,'key.revoked','admin@example.com','usr_06dqkpxk03eap256szcnpypvh85x55qy','browser','','','key_06dqkpyt23s6z3r00he39dbqanxtpa48','','','','');
INSERT INTO audit VALUES (75,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13','apr_06dqkpyt23ys608tqawdaesy5y55ydy9','message held for a supervisor of carol','');
INSERT INTO audit VALUES (76,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h','apr_06dqkpyt209khsyx9js25w4n4wc903fq','message held for a supervisor of carol','');
INSERT INTO audit VALUES (77,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8','apr_06dqkpyt217fyfem6bwwq0ghj2g9rhm4','message held for a supervisor of carol','');
INSERT INTO audit VALUES (78,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt235hqjfjyg471ns8cgam35z0','apr_06dqkpyt21hetnf32hqfcyryk56n6ev8','message held for a supervisor of carol','');
INSERT INTO audit VALUES (79,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4','apr_06dqkpyt20tarphyrnmczwhfppamb7y1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (80,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry','apr_06dqkpyt23byqnhw5aha0wt72etq510v','message held for a supervisor of carol','');
INSERT INTO audit VALUES (81,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4','apr_06dqkpyt22caqfswqy91e6kc2vagwkct','message held for a supervisor of carol','');
INSERT INTO audit VALUES (82,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt22e1pnqymv345q660cvyw0q0','apr_06dqkpyt2255e63yh4vpxm2zbchf5qrk','message held for a supervisor of carol','');
INSERT INTO audit VALUES (83,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt22d4xf69dc2ybg161377j683','apr_06dqkpyt23zx8adwdq96ftscahjsn39s','message held for a supervisor of carol','');
INSERT INTO audit VALUES (84,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt20drqrm76cdemy4vcnde2w38','apr_06dqkpyt21766edthm08dnn1bgtm2vbw','message held for a supervisor of carol','');
INSERT INTO audit VALUES (85,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8','apr_06dqkpyt20an8hb23bpnd6wsg8fq0keb','message held for a supervisor of carol','');
INSERT INTO audit VALUES (86,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8','apr_06dqkpyt22ckms4tb8kh81g219stkwhw','message held for a supervisor of carol','');
INSERT INTO audit VALUES (87,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36','apr_06dqkpyt202kw4h3aawy3wwmc8anmdyc','message held for a supervisor of carol','');
INSERT INTO card_keys VALUES ('LQd95pEKymCWtBqnWqznT8rjusIOAlBKHoq7_tP9lgk',X'EB1A7F122D02CDA2493925D76F8444E3E4B10B44B1EA9639F3A73E5CFEC870AE',X'FB4E44313F5FF32839514DD85D7C24A82F528AC4FAC9E817870A35772758984D',1767276000000000,0);
INSERT INTO chunks VALUES (1,1,2,0,'result',1767276000000000,'{"artifactId":"result","parts":[{"text":"seven"}],"append":true}',128);
INSERT INTO cleanups VALUES ('revoked-key','key_06dqkpyt23s6z3r00he39dbqanxtpa48',1767276010000000);
INSERT INTO deliveries VALUES (1,'dlv_06dqkpxk03w0sqe1e8a9aq4zca83dgkb','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk02sw4ybsywyw57dqgndapsyt','a2a.task.created','{"id":"evt_06dqkpxk02sw4ybsywyw57dqgndapsyt","cursor":"5","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03s80tg25n3bc2mfmwm2pwb4","contextId":"ctx_06dqkpxk01a6w4perk61wcve4kf4zmrn","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (2,'dlv_06dqkpxk01g3d1s01k4jqmbt0a0110ef','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk00t5cd6yzkpstpp4t48n9qdx','a2a.sent_task.updated','{"id":"evt_06dqkpxk00t5cd6yzkpstpp4t48n9qdx","cursor":"6","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03s80tg25n3bc2mfmwm2pwb4","contextId":"ctx_06dqkpxk01a6w4perk61wcve4kf4zmrn","state":"TASK_STATE_COMPLETED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (3,'dlv_06dqkpxk0289b3qjc509hdt66ty8dfn6','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk0046hsz0jntq2bkt869bcs1a','a2a.task.created','{"id":"evt_06dqkpxk0046hsz0jntq2bkt869bcs1a","cursor":"7","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6","contextId":"ctx_06dqkpxk00hk8c558xv5dsf00nwk17x6","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (4,'dlv_06dqkpxk02d6x9cajmr4fj087t7p54cj','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk01f779b53sj0y1qc447qjjz0','a2a.sent_task.updated','{"id":"evt_06dqkpxk01f779b53sj0y1qc447qjjz0","cursor":"8","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6","contextId":"ctx_06dqkpxk00hk8c558xv5dsf00nwk17x6","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (5,'dlv_06dqkpxk03vth0f28anq4dgz23a1mnks','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk03cqy0xd7t9cs46n2aqsvtqa','approval.requested','{"id":"evt_06dqkpxk03cqy0xd7t9cs46n2aqsvtqa","cursor":"9","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6","contextId":"ctx_06dqkpxk00hk8c558xv5dsf00nwk17x6","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk02p361wdkk9x5rv2wk81g3w9","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (6,'dlv_06dqkpxk01m7zns6rdbv60cfm8jphw9w','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk02jt721kvdjkjqe8spvz5t8k','approval.requested','{"id":"evt_06dqkpxk02jt721kvdjkjqe8spvz5t8k","cursor":"10","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0","contextId":"ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk00qkjj9npg9p8ap4scz44fht","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (7,'dlv_06dqkpxk01bfybdcehxmxadtx8dyqcv1','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk01hhs24z80m8f428bh2fv2ex','approval.requested','{"id":"evt_06dqkpxk01hhs24z80m8f428bh2fv2ex","cursor":"11","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03rp3ev39937p5crmabvgrmc","contextId":"ctx_06dqkpxk02ck910wk6tgy1znjdnr0hga","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk0397ej1ez1hpwmabs4e2w5sg","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (8,'dlv_06dqkpxk00ct0x4n2bceqcvhnytz3ddf','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk01y7a1v2t3fsyc34sdcvq5p6','approval.decided','{"id":"evt_06dqkpxk01y7a1v2t3fsyc34sdcvq5p6","cursor":"12","type":"approval.decided","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0","contextId":"ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk00qkjj9npg9p8ap4scz44fht","status":"approved"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (9,'dlv_06dqkpxk03bp5df261d3m7132s78vh47','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk015z2gs05q32m5q5d70tmb40','a2a.task.created','{"id":"evt_06dqkpxk015z2gs05q32m5q5d70tmb40","cursor":"13","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0","contextId":"ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (10,'dlv_06dqkpxk01en20y8e27prwd3me9yk3pp','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpxk024fvpxn9v0tvgemae9nczdy','a2a.sent_task.updated','{"id":"evt_06dqkpxk024fvpxn9v0tvgemae9nczdy","cursor":"14","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0","contextId":"ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (11,'dlv_06dqkpyt206z9ezzw05zxq6w41mbeh4e','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22r778m0ebmnww7qnk8sxr3v','identity.updated','{"id":"evt_06dqkpyt22r778m0ebmnww7qnk8sxr3v","cursor":"15","type":"identity.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"handle":"carol"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (12,'dlv_06dqkpyt217w1p83y1ss5r9ae4txm6ww','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21q759h26qkdz1yw827wtnrb','approval.requested','{"id":"evt_06dqkpyt21q759h26qkdz1yw827wtnrb","cursor":"16","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt2108nf1bfs3zwy6hmfz9f9dx","contextId":"ctx_06dqkpyt208eg9n548qt38c3mefvgvp5","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt2306p3vsjg1g3scmr140sh9w","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (13,'dlv_06dqkpyt22rnq03b712690sybs1ta07n','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21x5m26kc9p4y3g6jqw4vcy5','approval.requested','{"id":"evt_06dqkpyt21x5m26kc9p4y3g6jqw4vcy5","cursor":"17","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt2027nyrww45x7vccrhdkttrh","contextId":"ctx_06dqkpyt21rgqa7m8wjc51a1c7c8hewk","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt217qjpf0jwtgqkn75251wxq9","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (14,'dlv_06dqkpyt22w2ssdf8m6qd9r639gjwe77','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt219fgnkkq032wr64xp1kp2q4','approval.requested','{"id":"evt_06dqkpyt219fgnkkq032wr64xp1kp2q4","cursor":"18","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21pcka4q6by1ftz99jdebaqq","contextId":"ctx_06dqkpyt23d2wsm0kddsr7n8f81k7s2e","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt2107k0fcx1m47cv1we07ct4h","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (15,'dlv_06dqkpyt23spf97kn007442h4n8pge4t','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20das07s4kg46mh382ze8vy4','approval.requested','{"id":"evt_06dqkpyt20das07s4kg46mh382ze8vy4","cursor":"19","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21eceanrg2b8kknazxjdbrtw","contextId":"ctx_06dqkpyt21d31qg9q7t37h5k50qna14p","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20atm0znvjex3ea1sawx6sn7","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (16,'dlv_06dqkpyt22abvm8gzzedy0fjtwqewwkp','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt233q46qz283ysxm7a1vct3aw','approval.requested','{"id":"evt_06dqkpyt233q46qz283ysxm7a1vct3aw","cursor":"20","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20jr2mywzbm65vbf6j4tjbpn","contextId":"ctx_06dqkpyt216krzpwym7jtbxj7wcbtwrp","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22y6fjnd0d9xzy40x3wbpjmk","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (17,'dlv_06dqkpyt2335y06xt85qzzqfn3naxwn5','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20nsydz0q60qk1w2cad4pdfe','approval.requested','{"id":"evt_06dqkpyt20nsydz0q60qk1w2cad4pdfe","cursor":"21","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt2105ms9d11gjmjzehrbx73ma","contextId":"ctx_06dqkpyt23qxse02n0t9rdr68hhv82a9","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23nbf39azjew46h1ygr7sb6p","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (18,'dlv_06dqkpyt22xhb3qqj3sbe1e6dn0b32gv','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22apnm67zt81z1j3f2mq9eah','approval.requested','{"id":"evt_06dqkpyt22apnm67zt81z1j3f2mq9eah","cursor":"22","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20sk28w4ce7hzs8hghj5fe49","contextId":"ctx_06dqkpyt23dpc5fk822yg86da12c17df","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt207svmvezdmy6d4ttshpq9sd","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (19,'dlv_06dqkpyt234z16zkvs8smjnh46fx9ec4','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20xfpdcs6apzfv3fga6zd6bc','approval.requested','{"id":"evt_06dqkpyt20xfpdcs6apzfv3fga6zd6bc","cursor":"23","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20dcy34csmtrmz6y0chmyqtw","contextId":"ctx_06dqkpyt205kwzpzksmvwn7j0k2y14y4","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23scj2z6zaz1gdxgfk7aad64","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (20,'dlv_06dqkpyt203sx0rsyvasq0szg1z4jjfg','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22x5vmvwz8891cd1dg7kzdqj','approval.requested','{"id":"evt_06dqkpyt22x5vmvwz8891cd1dg7kzdqj","cursor":"24","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt201mma5k2c05ebk50sghraz3","contextId":"ctx_06dqkpyt22qn166r0sy6204tat21e81y","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20y31rfspgqg4w26cw40pjj9","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (21,'dlv_06dqkpyt2175sp7wrspcpy6gxdjnnmmv','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20hjmj19y3a3h1shg84hmb0t','approval.requested','{"id":"evt_06dqkpyt20hjmj19y3a3h1shg84hmb0t","cursor":"25","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23frbenqgx02g963rtsh07y5","contextId":"ctx_06dqkpyt23jzrksss1gk0ekzcf4xtjaw","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22rt6k23wkb5k6qdedkcp3b8","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (22,'dlv_06dqkpyt227z47m7yfnnbda3yytaxgac','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21ma70n16pyfh6vqmafxn093','approval.requested','{"id":"evt_06dqkpyt21ma70n16pyfh6vqmafxn093","cursor":"26","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21pr2355zq8xxjcy5s0eyn3n","contextId":"ctx_06dqkpyt23j3tmw3jaydrar3q1aht4b0","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20kbfch8zhvspq74c8r3bjde","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (23,'dlv_06dqkpyt22ydbazpav6jewrbcc5wx1pw','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21wgegnrce1asm5nytjn49e1','approval.requested','{"id":"evt_06dqkpyt21wgegnrce1asm5nytjn49e1","cursor":"27","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21gws6rbqqg57mhv508gv529","contextId":"ctx_06dqkpyt21v4hgxjaz4mzttff3w756mq","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23j8pc5fx17mmatf1hhmsy9c","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (24,'dlv_06dqkpyt237fy8vge01s4kbe3wt37q2p','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22ckhwsszrh8d7skrefde0ay','approval.requested','{"id":"evt_06dqkpyt22ckhwsszrh8d7skrefde0ay","cursor":"28","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20vq99qxwkzdbr373fkvxa2f","contextId":"ctx_06dqkpyt23gyhjwkpf6t9jw830d384qv","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt210eycqt3cgacwevjqrexe8h","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (25,'dlv_06dqkpyt2164nvvk146042zghx1exjfz','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20jw6m9c5rsm9k37mhf7p8f7','approval.requested','{"id":"evt_06dqkpyt20jw6m9c5rsm9k37mhf7p8f7","cursor":"29","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt210v7q0sy1w36astn9wza0pg","contextId":"ctx_06dqkpyt23vg41x0tztfb7v8wm6rgtr6","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt2046snsmcpwzxwp0bvaddsjd","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (26,'dlv_06dqkpyt228hy1cxe7n9jjbr3a9xkbqk','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21tg8mjwzpsbe6vdwsgdbek8','approval.requested','{"id":"evt_06dqkpyt21tg8mjwzpsbe6vdwsgdbek8","cursor":"30","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23s1rq3xr08m0333ssq7pg2f","contextId":"ctx_06dqkpyt22xc0jd23s4d4gpjkgnd845r","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23grmt7wx3gcqwepp5kvm3xm","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (27,'dlv_06dqkpyt23ajw4c80qvkcfxpz00e9m3q','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt2325092shhg8j5n1v6t3yqef','approval.requested','{"id":"evt_06dqkpyt2325092shhg8j5n1v6t3yqef","cursor":"31","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21zv7hwsx9wpezh1e40gdarg","contextId":"ctx_06dqkpyt22xge5h6jwe53xpsmnvybxc6","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt228s0ktnejt5yxj30e5syabs","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (28,'dlv_06dqkpyt21nbvf9z0xb59gvd6jd52sna','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20qvrwtjcr39x72mpqet97n2','approval.requested','{"id":"evt_06dqkpyt20qvrwtjcr39x72mpqet97n2","cursor":"32","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23396bv01v9b2qvpkkevmsr8","contextId":"ctx_06dqkpyt213a79vg4pv6j0qvbfqcjrew","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22fmxgfrr6he15smb4qmamvb","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (29,'dlv_06dqkpyt23t61mfvexf3h81hn1jw8m7x','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21d4bw46nbgxsmtvxk4jwt9h','approval.requested','{"id":"evt_06dqkpyt21d4bw46nbgxsmtvxk4jwt9h","cursor":"33","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt239cp4m1g27tb09hq99v51dk","contextId":"ctx_06dqkpyt21yg64807d0kt04myxr1z4ca","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21szf14jkm3xyncpfbw4c6aj","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (30,'dlv_06dqkpyt21041j8spq6nvvypwhp3j2av','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt214h3jfxr13nfhvw6smsyq05','approval.requested','{"id":"evt_06dqkpyt214h3jfxr13nfhvw6smsyq05","cursor":"34","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt201qsjks6rbh05c1sw817a5c","contextId":"ctx_06dqkpyt2258zhmzx8g0dz19e24nsrdm","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21g2e947z021n8trhs1cnrnr","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (31,'dlv_06dqkpyt20we0kzpncpnq3n8n380hpt3','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21b6pk4fq22x6rn0x8xmyg8x','approval.requested','{"id":"evt_06dqkpyt21b6pk4fq22x6rn0x8xmyg8x","cursor":"35","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21r2bytr6f1h80j59cgpa9gp","contextId":"ctx_06dqkpyt230b3zevzt7m2y2d8mq38vyz","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20yn3d3xyftan6gqyyky8x0m","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (32,'dlv_06dqkpyt21jtjh2bdy9etcrrzse5y9s9','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23rjdhg26w3bpmtwyfr2cd6v','approval.requested','{"id":"evt_06dqkpyt23rjdhg26w3bpmtwyfr2cd6v","cursor":"36","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23pva9a8kvm6d8gg15px6t3m","contextId":"ctx_06dqkpyt236mnqbdvg05pqrpkdavwd2a","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22kwrhzwvrvrvnapgt5n7vyp","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (33,'dlv_06dqkpyt209pxp7e7yy80386wpv6twzd','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21nbgy4eez9cse3pa5bvpxqh','approval.requested','{"id":"evt_06dqkpyt21nbgy4eez9cse3pa5bvpxqh","cursor":"37","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt203kab1wh666fhpy0xxm04w6","contextId":"ctx_06dqkpyt213308z7p9fershbveh1nv8f","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21539t6nk25rb0wqkma8fbaz","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (34,'dlv_06dqkpyt224aahn288pgj5afwyt5v7gc','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt239ezyjptv39h6hhmgk5j603','approval.requested','{"id":"evt_06dqkpyt239ezyjptv39h6hhmgk5j603","cursor":"38","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20hd0739yx9d26b44yrj9mcd","contextId":"ctx_06dqkpyt22sg622rf4j0bh5ak5qykx32","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21djgag0wwnyz6sk3d32nad1","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (35,'dlv_06dqkpyt21g84455409jkfsx073mdfvr','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23ag22axjk5x1bpmyz95j14z','approval.requested','{"id":"evt_06dqkpyt23ag22axjk5x1bpmyz95j14z","cursor":"39","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21hezxk616pgxzkdgb4j8hcs","contextId":"ctx_06dqkpyt210gfgy6j2q34ht35r7f1m2q","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22q8h4xdtb6b9zry5jqbk4qa","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (36,'dlv_06dqkpyt21v7rtas2hxng2xx8we20j0g','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt2391m4mm1ywpq8j5t07bxmbv','approval.requested','{"id":"evt_06dqkpyt2391m4mm1ywpq8j5t07bxmbv","cursor":"40","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20brtty26e0bvgxxj6te4g81","contextId":"ctx_06dqkpyt239fyj8wz4emyza9vrghvs5n","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23vbfvd5khzsx59sg1xmvqr2","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (37,'dlv_06dqkpyt20zntwq4ayny9jh2h4n3s79e','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22d7gzp4f01gbd7a08d58966','approval.requested','{"id":"evt_06dqkpyt22d7gzp4f01gbd7a08d58966","cursor":"41","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22t9rzr8jpgjz5ka6c7jy115","contextId":"ctx_06dqkpyt23yga9a3sk8h3qtrq3erepxt","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21va8sac97bc0j0h09y6wd72","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (38,'dlv_06dqkpyt21y4yx1asr19vs9794s0c2a7','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt226fmkkegehvj7vazhdmh3f2','approval.requested','{"id":"evt_06dqkpyt226fmkkegehvj7vazhdmh3f2","cursor":"42","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21zm8sa4js990rm2a44sq4d8","contextId":"ctx_06dqkpyt23wass4jrh9tdxjwrmdgq13p","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt2008g2pteryb17f09v3f7q79","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (39,'dlv_06dqkpyt2167e22ac8tfnh90ea8h650v','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt231z9nzds5f9nm3jacqtcv73','approval.requested','{"id":"evt_06dqkpyt231z9nzds5f9nm3jacqtcv73","cursor":"43","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23kw07dp5rffj5d9qs90sd6z","contextId":"ctx_06dqkpyt20nmzcrdffqzdjvm8embb2fx","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21wbhv7yxe24vc9rcdeaymyh","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (40,'dlv_06dqkpyt2169e9erbggqd2g0e8ndbk01','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt223at744b1pqees4vjvsa8yg','approval.requested','{"id":"evt_06dqkpyt223at744b1pqees4vjvsa8yg","cursor":"44","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22fzkqjsk23gzkpvvadjm8s6","contextId":"ctx_06dqkpyt21hnmydje79gppe3ascyn36c","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt207tvx3dcp6dgqy66rzyspk3","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (41,'dlv_06dqkpyt21wjxxjg14x3th2fn3eqd4d2','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21wj751a3znvp3c7b38ezf4q','approval.requested','{"id":"evt_06dqkpyt21wj751a3znvp3c7b38ezf4q","cursor":"45","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23a7cy9bjtw5q8w4nmh2nh7j","contextId":"ctx_06dqkpyt23qj8j7fmww4g5jd9633av46","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23956kr96ghjhjhfemkc90cm","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (42,'dlv_06dqkpyt235mb5pdz95geq4f81wqwah0','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22mw2j2yebf5x38ha8z1a257','approval.requested','{"id":"evt_06dqkpyt22mw2j2yebf5x38ha8z1a257","cursor":"46","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21dg3w6d2xf18sjtqtzafveb","contextId":"ctx_06dqkpyt23rhaszppf4b5jts0b3q56c8","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22dg5t2k9ehf7k66bqatg0qv","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (43,'dlv_06dqkpyt2080nv112rcrzjg2wggbk2hh','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21jdrhccx5be1cn9qwsmxnyq','approval.requested','{"id":"evt_06dqkpyt21jdrhccx5be1cn9qwsmxnyq","cursor":"47","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22c5jpk0b4a9dyprwvyp2tmk","contextId":"ctx_06dqkpyt22sksm0215zx2ezppne8m91s","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20e3he9zz0dz6j1zje417ggq","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (44,'dlv_06dqkpyt21becb3n9aatfstrtw08zqqd','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt211wxvr7mdkjyn6s8c3jhs6r','approval.requested','{"id":"evt_06dqkpyt211wxvr7mdkjyn6s8c3jhs6r","cursor":"48","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20rp777j9yky02gjk160wecz","contextId":"ctx_06dqkpyt2332ca78eqpnkd9mh1h27084","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23ydzdw046shtnzmd9qkq6v9","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (45,'dlv_06dqkpyt21b5hh48dswhmbvr65z025w8','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23qtkae0v05n0swae7w57gcc','approval.requested','{"id":"evt_06dqkpyt23qtkae0v05n0swae7w57gcc","cursor":"49","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20nsrjzwz640s4ky141xfd2p","contextId":"ctx_06dqkpyt215y51wsqpqgbpxhraetw228","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt232cn8aqa6zmqtxbvzkqwwpg","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (46,'dlv_06dqkpyt23cna5nbwpj76j99w1mt2ywd','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22dpkgdp657t60rpetdcxzw7','approval.requested','{"id":"evt_06dqkpyt22dpkgdp657t60rpetdcxzw7","cursor":"50","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20h4nspbh620hysyke02qrc3","contextId":"ctx_06dqkpyt20tfvtyt1esdwajgcxwv2grw","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22qj6d7c90fngqh22ey9yhvh","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (47,'dlv_06dqkpyt23pjk85awf855m20zwxjw3da','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21tpc1xbj4ms0kscd3yrvrj0','approval.requested','{"id":"evt_06dqkpyt21tpc1xbj4ms0kscd3yrvrj0","cursor":"51","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21grf4z6hxbb0rp3y27frqgk","contextId":"ctx_06dqkpyt21dsztzvrdp0mjtnn9cscm1q","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20pg1bte5k3jg8537na3ss5f","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (48,'dlv_06dqkpyt23d814bk6xd9804d228ppqbr','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22zhs825dbtkevadfxj5sa4a','approval.requested','{"id":"evt_06dqkpyt22zhs825dbtkevadfxj5sa4a","cursor":"52","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt210jkep565zzghtca92mjgfz","contextId":"ctx_06dqkpyt22x3eyngv09s2swyqczxmhay","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt204ktscs1q2734b6yfd31j7y","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (49,'dlv_06dqkpyt231dceav93j538jccj1bfqz3','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt2157q7kd99r5exnk4pt38wza','approval.requested','{"id":"evt_06dqkpyt2157q7kd99r5exnk4pt38wza","cursor":"53","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23e9wp1tpv1mfyhjsh2kmxp0","contextId":"ctx_06dqkpyt20an5hywjmrwc6s40p5dp230","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21027wdz7g1gs6ksvgvxex61","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (50,'dlv_06dqkpyt20khz3v7fxyq8h3n433agx1t','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22sd7gax9zdybftq8e447nhc','approval.requested','{"id":"evt_06dqkpyt22sd7gax9zdybftq8e447nhc","cursor":"54","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36","contextId":"ctx_06dqkpyt23wbxd47xkn6tbche53wzrng","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt202kw4h3aawy3wwmc8anmdyc","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (51,'dlv_06dqkpyt20q68z5k50fq2meacs978jke','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt225sedpkswqjvkjtwcjx4j11','approval.requested','{"id":"evt_06dqkpyt225sedpkswqjvkjtwcjx4j11","cursor":"55","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8","contextId":"ctx_06dqkpyt23syn1730jyhs7w17vx6gve8","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22ckms4tb8kh81g219stkwhw","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (52,'dlv_06dqkpyt23902k60ajdv4drg8vkxq60t','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21ythjq1n2f7qxznbwhss0kc','approval.requested','{"id":"evt_06dqkpyt21ythjq1n2f7qxznbwhss0kc","cursor":"56","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8","contextId":"ctx_06dqkpyt21b8pr6ke4301ntxzk268bs4","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20an8hb23bpnd6wsg8fq0keb","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (53,'dlv_06dqkpyt22pcw2wmw8nje5g2s17r75ba','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23scx66ngcq8mxc2jj6568f5','approval.requested','{"id":"evt_06dqkpyt23scx66ngcq8mxc2jj6568f5","cursor":"57","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20drqrm76cdemy4vcnde2w38","contextId":"ctx_06dqkpyt21tarqbwnpt3vejjhs02q9n1","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21766edthm08dnn1bgtm2vbw","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (54,'dlv_06dqkpyt221grbmzwcsaaq5hznz0sm6y','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23ngatv61yp60akp3scgw0rx','approval.requested','{"id":"evt_06dqkpyt23ngatv61yp60akp3scgw0rx","cursor":"58","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22d4xf69dc2ybg161377j683","contextId":"ctx_06dqkpyt231qswr9hkearbx5p0kf92sy","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23zx8adwdq96ftscahjsn39s","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (55,'dlv_06dqkpyt20np9brgc4gj4bqnr46b2397','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt225jnwcdtgmxkskd6579wzq3','approval.requested','{"id":"evt_06dqkpyt225jnwcdtgmxkskd6579wzq3","cursor":"59","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22e1pnqymv345q660cvyw0q0","contextId":"ctx_06dqkpyt20pga2jrjw00k4w380xewjcn","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt2255e63yh4vpxm2zbchf5qrk","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (56,'dlv_06dqkpyt21crdjhf1nkdjnqr1fegr2zb','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22sbjmeekf6vt7ddz1xete1m','approval.requested','{"id":"evt_06dqkpyt22sbjmeekf6vt7ddz1xete1m","cursor":"60","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4","contextId":"ctx_06dqkpyt23m9k33ff743mtqhzy3zjh42","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22caqfswqy91e6kc2vagwkct","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (57,'dlv_06dqkpyt213kk8wjt52y0cp8mwwx99ty','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20qchff49ycrrf1a5113frxb','approval.requested','{"id":"evt_06dqkpyt20qchff49ycrrf1a5113frxb","cursor":"61","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry","contextId":"ctx_06dqkpyt21hce6dw8w7b7qybkgfz2hkd","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23byqnhw5aha0wt72etq510v","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (58,'dlv_06dqkpyt239n11yx4g3mn94bjkvp4pdx','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23zjek0ejq68kg19r1ycqp00','approval.requested','{"id":"evt_06dqkpyt23zjek0ejq68kg19r1ycqp00","cursor":"62","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4","contextId":"ctx_06dqkpyt23henkj8aje8mfgkp05gvqqb","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20tarphyrnmczwhfppamb7y1","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (59,'dlv_06dqkpyt22h240v8q632sbcxc79723sa','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt211q5678gawz3n2hbksnqk87','approval.requested','{"id":"evt_06dqkpyt211q5678gawz3n2hbksnqk87","cursor":"63","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt235hqjfjyg471ns8cgam35z0","contextId":"ctx_06dqkpyt2054wq8j2nhnz7pct4cgn5xs","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21hetnf32hqfcyryk56n6ev8","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (60,'dlv_06dqkpyt20fv0hfhdqgy7ms785ykj0fx','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23h0dbxg7s0k1s693pcdg11y','approval.requested','{"id":"evt_06dqkpyt23h0dbxg7s0k1s693pcdg11y","cursor":"64","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8","contextId":"ctx_06dqkpyt221ygss1v57f0kfj0rf7n6v6","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt217fyfem6bwwq0ghj2g9rhm4","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (61,'dlv_06dqkpyt2066hegk3whsxeha2k064sj1','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt204ycqpyxe80shawhjbrwxqd','approval.requested','{"id":"evt_06dqkpyt204ycqpyxe80shawhjbrwxqd","cursor":"65","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h","contextId":"ctx_06dqkpyt20w6ytbd6y5baxbvbvxa8fy1","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt209khsyx9js25w4n4wc903fq","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (62,'dlv_06dqkpyt22v1yc99ccqw4hppdtwvyqyb','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22x7e7ae2jct2p9pygne73fr','approval.requested','{"id":"evt_06dqkpyt22x7e7ae2jct2p9pygne73fr","cursor":"66","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13","contextId":"ctx_06dqkpyt234agmm37kvjd1ja765t0by8","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23ys608tqawdaesy5y55ydy9","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (63,'dlv_06dqkpyt22g74ehsbwea5t5sy1rmp8s4','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20q0dsxfb3hv0c07r8hfa2tm','approval.decided','{"id":"evt_06dqkpyt20q0dsxfb3hv0c07r8hfa2tm","cursor":"67","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13","contextId":"ctx_06dqkpyt234agmm37kvjd1ja765t0by8","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23ys608tqawdaesy5y55ydy9","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (64,'dlv_06dqkpyt230qgsv2fjt1yxqkm01x2p0v','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21654wfnnmhsmvhyb9sm0w14','a2a.sent_task.updated','{"id":"evt_06dqkpyt21654wfnnmhsmvhyb9sm0w14","cursor":"68","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13","contextId":"ctx_06dqkpyt234agmm37kvjd1ja765t0by8","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (65,'dlv_06dqkpyt23ekhjqt81d60twwg26vdwqm','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22t09t1erd6bb711fqjtdm13','approval.decided','{"id":"evt_06dqkpyt22t09t1erd6bb711fqjtdm13","cursor":"69","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h","contextId":"ctx_06dqkpyt20w6ytbd6y5baxbvbvxa8fy1","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt209khsyx9js25w4n4wc903fq","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (66,'dlv_06dqkpyt21x6mhab64t1an79zgegddft','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22bhg5yg5p05bmfjxj7ea1wa','a2a.sent_task.updated','{"id":"evt_06dqkpyt22bhg5yg5p05bmfjxj7ea1wa","cursor":"70","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h","contextId":"ctx_06dqkpyt20w6ytbd6y5baxbvbvxa8fy1","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (67,'dlv_06dqkpyt233c5k1kjkcf2qas1grzph7q','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21wd711px4can4s6x1z2dq0g','approval.decided','{"id":"evt_06dqkpyt21wd711px4can4s6x1z2dq0g","cursor":"71","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8","contextId":"ctx_06dqkpyt221ygss1v57f0kfj0rf7n6v6","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt217fyfem6bwwq0ghj2g9rhm4","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (68,'dlv_06dqkpyt20hj63ems0ka9k7ytcfrv5qa','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22t17p6ah8fmtqr18gehh4ks','a2a.sent_task.updated','{"id":"evt_06dqkpyt22t17p6ah8fmtqr18gehh4ks","cursor":"72","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8","contextId":"ctx_06dqkpyt221ygss1v57f0kfj0rf7n6v6","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (69,'dlv_06dqkpyt222bajbmk634rqk1k14zy66s','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20fjx3zakdfm5n1rewkm74dg','approval.decided','{"id":"evt_06dqkpyt20fjx3zakdfm5n1rewkm74dg","cursor":"73","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt235hqjfjyg471ns8cgam35z0","contextId":"ctx_06dqkpyt2054wq8j2nhnz7pct4cgn5xs","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21hetnf32hqfcyryk56n6ev8","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (70,'dlv_06dqkpyt2213mcxfqtsmetnqcpvj2ymr','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt228as47wwjefk1de7qtmexqt','a2a.sent_task.updated','{"id":"evt_06dqkpyt228as47wwjefk1de7qtmexqt","cursor":"74","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt235hqjfjyg471ns8cgam35z0","contextId":"ctx_06dqkpyt2054wq8j2nhnz7pct4cgn5xs","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (71,'dlv_06dqkpyt21sgn0553yt7rqfg7ebffg4t','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt214vwgysg9djg4nn8zrpsc3h','approval.decided','{"id":"evt_06dqkpyt214vwgysg9djg4nn8zrpsc3h","cursor":"75","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4","contextId":"ctx_06dqkpyt23henkj8aje8mfgkp05gvqqb","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20tarphyrnmczwhfppamb7y1","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (72,'dlv_06dqkpyt229qzy6mks0j5q3bs3cfwtkv','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23zhd51cd4gvm7f6p7ev42e2','a2a.sent_task.updated','{"id":"evt_06dqkpyt23zhd51cd4gvm7f6p7ev42e2","cursor":"76","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4","contextId":"ctx_06dqkpyt23henkj8aje8mfgkp05gvqqb","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (73,'dlv_06dqkpyt21j9fj93p91e620e4jksdf1n','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt228z3850dvaej3pwfm2gd5kr','approval.decided','{"id":"evt_06dqkpyt228z3850dvaej3pwfm2gd5kr","cursor":"77","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry","contextId":"ctx_06dqkpyt21hce6dw8w7b7qybkgfz2hkd","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23byqnhw5aha0wt72etq510v","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (74,'dlv_06dqkpyt220jyf7dv0jw0e5cdv4p2gsz','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23apam0jn79tnh2vhxvhjw7c','a2a.sent_task.updated','{"id":"evt_06dqkpyt23apam0jn79tnh2vhxvhjw7c","cursor":"78","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry","contextId":"ctx_06dqkpyt21hce6dw8w7b7qybkgfz2hkd","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (75,'dlv_06dqkpyt22tk05nmect7wkkjmvd6qfc2','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt226nshcn329cmz4myhb4bm58','approval.decided','{"id":"evt_06dqkpyt226nshcn329cmz4myhb4bm58","cursor":"79","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4","contextId":"ctx_06dqkpyt23m9k33ff743mtqhzy3zjh42","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22caqfswqy91e6kc2vagwkct","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (76,'dlv_06dqkpyt22p1jzjbxsnsdw4ymjg21ejs','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt231hmsv9xhcemcyvth0tbqr2','a2a.sent_task.updated','{"id":"evt_06dqkpyt231hmsv9xhcemcyvth0tbqr2","cursor":"80","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4","contextId":"ctx_06dqkpyt23m9k33ff743mtqhzy3zjh42","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (77,'dlv_06dqkpyt22vjypx5x6ansyv1k3xq6jah','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20adnyh489rb4j710nwnyhv2','approval.decided','{"id":"evt_06dqkpyt20adnyh489rb4j710nwnyhv2","cursor":"81","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22e1pnqymv345q660cvyw0q0","contextId":"ctx_06dqkpyt20pga2jrjw00k4w380xewjcn","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt2255e63yh4vpxm2zbchf5qrk","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (78,'dlv_06dqkpyt201fm00pc9pam9nh1pa6bgfk','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt236vw1sz08dtn6cx77e0rkg9','a2a.sent_task.updated','{"id":"evt_06dqkpyt236vw1sz08dtn6cx77e0rkg9","cursor":"82","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22e1pnqymv345q660cvyw0q0","contextId":"ctx_06dqkpyt20pga2jrjw00k4w380xewjcn","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (79,'dlv_06dqkpyt22jwf1tp4bb0z4daxfwmnhf7','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt20y6fz1fs9mdx22km59t6fr9','approval.decided','{"id":"evt_06dqkpyt20y6fz1fs9mdx22km59t6fr9","cursor":"83","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22d4xf69dc2ybg161377j683","contextId":"ctx_06dqkpyt231qswr9hkearbx5p0kf92sy","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23zx8adwdq96ftscahjsn39s","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (80,'dlv_06dqkpyt217evy2zd6y4mhvqbt0hwz8g','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22qmyrab5aptr1kvv89st05q','a2a.sent_task.updated','{"id":"evt_06dqkpyt22qmyrab5aptr1kvv89st05q","cursor":"84","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22d4xf69dc2ybg161377j683","contextId":"ctx_06dqkpyt231qswr9hkearbx5p0kf92sy","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (81,'dlv_06dqkpyt22x4sexhvk77vpsc8t6v2nwd','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23ae1pdhwhdj141ktgvyqn0p','approval.decided','{"id":"evt_06dqkpyt23ae1pdhwhdj141ktgvyqn0p","cursor":"85","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20drqrm76cdemy4vcnde2w38","contextId":"ctx_06dqkpyt21tarqbwnpt3vejjhs02q9n1","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21766edthm08dnn1bgtm2vbw","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (82,'dlv_06dqkpyt23fzkjty0b8p59sgcpdzkkhb','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22sa0kqet8vmd5fs8zz5vpjh','a2a.sent_task.updated','{"id":"evt_06dqkpyt22sa0kqet8vmd5fs8zz5vpjh","cursor":"86","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20drqrm76cdemy4vcnde2w38","contextId":"ctx_06dqkpyt21tarqbwnpt3vejjhs02q9n1","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (83,'dlv_06dqkpyt20mssdb2rcr58vwv3npm31gq','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt2128cexfb29r4wbmaes8sdw5','approval.decided','{"id":"evt_06dqkpyt2128cexfb29r4wbmaes8sdw5","cursor":"87","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8","contextId":"ctx_06dqkpyt21b8pr6ke4301ntxzk268bs4","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20an8hb23bpnd6wsg8fq0keb","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (84,'dlv_06dqkpyt226rm9gp03xy9w1x24rd4bvg','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt2269m7xjek5kr3k9drm70b0n','a2a.sent_task.updated','{"id":"evt_06dqkpyt2269m7xjek5kr3k9drm70b0n","cursor":"88","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8","contextId":"ctx_06dqkpyt21b8pr6ke4301ntxzk268bs4","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (85,'dlv_06dqkpyt21mhtpb46ermysvxn0ae6fng','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt2334a7a7bmqfzdb8y7z5bxdx','approval.decided','{"id":"evt_06dqkpyt2334a7a7bmqfzdb8y7z5bxdx","cursor":"89","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8","contextId":"ctx_06dqkpyt23syn1730jyhs7w17vx6gve8","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22ckms4tb8kh81g219stkwhw","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (86,'dlv_06dqkpyt21p324b3vmfznkdw7w3101d8','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt22gf6cwza978110yarjghxk1','a2a.sent_task.updated','{"id":"evt_06dqkpyt22gf6cwza978110yarjghxk1","cursor":"90","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8","contextId":"ctx_06dqkpyt23syn1730jyhs7w17vx6gve8","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (87,'dlv_06dqkpyt22r5h93hqat3q7nqm4sp54bh','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt21m7zgqy7qkqryt6z1qtj0ew','approval.decided','{"id":"evt_06dqkpyt21m7zgqy7qkqryt6z1qtj0ew","cursor":"91","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36","contextId":"ctx_06dqkpyt23wbxd47xkn6tbche53wzrng","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt202kw4h3aawy3wwmc8anmdyc","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (88,'dlv_06dqkpyt22zz4jnhs7cr60gesnvxzv80','webhook','whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','evt_06dqkpyt23a526wv85yxwprh3hh9fs34','a2a.sent_task.updated','{"id":"evt_06dqkpyt23a526wv85yxwprh3hh9fs34","cursor":"92","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36","contextId":"ctx_06dqkpyt23wbxd47xkn6tbche53wzrng","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO drafts VALUES ('drf_06dqkpxk02c1qfz7nafvrp5x6mstkk77','usr_06dqkpxk03eap256szcnpypvh85x55qy','','','',1767276000000000,0,'{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_00000000018p1bkrymj775cp5cwb2j1s","role":"ROLE_USER","parts":[{"text":"drafted"}]}}}');
INSERT INTO events VALUES (5,'evt_06dqkpxk02sw4ybsywyw57dqgndapsyt','a2a.task.created',1767276000000000,'bob',1,1,'tsk_06dqkpxk03s80tg25n3bc2mfmwm2pwb4','ctx_06dqkpxk01a6w4perk61wcve4kf4zmrn','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (6,'evt_06dqkpxk00t5cd6yzkpstpp4t48n9qdx','a2a.sent_task.updated',1767276000000000,'alice',1,2,'tsk_06dqkpxk03s80tg25n3bc2mfmwm2pwb4','ctx_06dqkpxk01a6w4perk61wcve4kf4zmrn','TASK_STATE_COMPLETED','alice','bob','','','');
INSERT INTO events VALUES (7,'evt_06dqkpxk0046hsz0jntq2bkt869bcs1a','a2a.task.created',1767276000000000,'bob',2,1,'tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','ctx_06dqkpxk00hk8c558xv5dsf00nwk17x6','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (8,'evt_06dqkpxk01f779b53sj0y1qc447qjjz0','a2a.sent_task.updated',1767276000000000,'alice',2,2,'tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','ctx_06dqkpxk00hk8c558xv5dsf00nwk17x6','TASK_STATE_WORKING','alice','bob','','','');
INSERT INTO events VALUES (9,'evt_06dqkpxk03cqy0xd7t9cs46n2aqsvtqa','approval.requested',1767276000000000,'bob',0,0,'tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','ctx_06dqkpxk00hk8c558xv5dsf00nwk17x6','TASK_STATE_WORKING','alice','bob','','apr_06dqkpxk02p361wdkk9x5rv2wk81g3w9','pending');
INSERT INTO events VALUES (10,'evt_06dqkpxk02jt721kvdjkjqe8spvz5t8k','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk00qkjj9npg9p8ap4scz44fht','pending');
INSERT INTO events VALUES (11,'evt_06dqkpxk01hhs24z80m8f428bh2fv2ex','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk03rp3ev39937p5crmabvgrmc','ctx_06dqkpxk02ck910wk6tgy1znjdnr0hga','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk0397ej1ez1hpwmabs4e2w5sg','pending');
INSERT INTO events VALUES (12,'evt_06dqkpxk01y7a1v2t3fsyc34sdcvq5p6','approval.decided',1767276000000000,'alice',0,0,'tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk00qkjj9npg9p8ap4scz44fht','approved');
INSERT INTO events VALUES (13,'evt_06dqkpxk015z2gs05q32m5q5d70tmb40','a2a.task.created',1767276000000000,'bob',3,4,'tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (14,'evt_06dqkpxk024fvpxn9v0tvgemae9nczdy','a2a.sent_task.updated',1767276000000000,'alice',3,4,'tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (15,'evt_06dqkpyt22r778m0ebmnww7qnk8sxr3v','identity.updated',1767276010000000,'carol',0,0,'','','','','','carol','','');
INSERT INTO events VALUES (16,'evt_06dqkpyt21q759h26qkdz1yw827wtnrb','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt2108nf1bfs3zwy6hmfz9f9dx','ctx_06dqkpyt208eg9n548qt38c3mefvgvp5','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt2306p3vsjg1g3scmr140sh9w','pending');
INSERT INTO events VALUES (17,'evt_06dqkpyt21x5m26kc9p4y3g6jqw4vcy5','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt2027nyrww45x7vccrhdkttrh','ctx_06dqkpyt21rgqa7m8wjc51a1c7c8hewk','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt217qjpf0jwtgqkn75251wxq9','pending');
INSERT INTO events VALUES (18,'evt_06dqkpyt219fgnkkq032wr64xp1kp2q4','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21pcka4q6by1ftz99jdebaqq','ctx_06dqkpyt23d2wsm0kddsr7n8f81k7s2e','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt2107k0fcx1m47cv1we07ct4h','pending');
INSERT INTO events VALUES (19,'evt_06dqkpyt20das07s4kg46mh382ze8vy4','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21eceanrg2b8kknazxjdbrtw','ctx_06dqkpyt21d31qg9q7t37h5k50qna14p','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20atm0znvjex3ea1sawx6sn7','pending');
INSERT INTO events VALUES (20,'evt_06dqkpyt233q46qz283ysxm7a1vct3aw','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20jr2mywzbm65vbf6j4tjbpn','ctx_06dqkpyt216krzpwym7jtbxj7wcbtwrp','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22y6fjnd0d9xzy40x3wbpjmk','pending');
INSERT INTO events VALUES (21,'evt_06dqkpyt20nsydz0q60qk1w2cad4pdfe','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt2105ms9d11gjmjzehrbx73ma','ctx_06dqkpyt23qxse02n0t9rdr68hhv82a9','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23nbf39azjew46h1ygr7sb6p','pending');
INSERT INTO events VALUES (22,'evt_06dqkpyt22apnm67zt81z1j3f2mq9eah','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20sk28w4ce7hzs8hghj5fe49','ctx_06dqkpyt23dpc5fk822yg86da12c17df','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt207svmvezdmy6d4ttshpq9sd','pending');
INSERT INTO events VALUES (23,'evt_06dqkpyt20xfpdcs6apzfv3fga6zd6bc','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20dcy34csmtrmz6y0chmyqtw','ctx_06dqkpyt205kwzpzksmvwn7j0k2y14y4','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23scj2z6zaz1gdxgfk7aad64','pending');
INSERT INTO events VALUES (24,'evt_06dqkpyt22x5vmvwz8891cd1dg7kzdqj','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt201mma5k2c05ebk50sghraz3','ctx_06dqkpyt22qn166r0sy6204tat21e81y','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20y31rfspgqg4w26cw40pjj9','pending');
INSERT INTO events VALUES (25,'evt_06dqkpyt20hjmj19y3a3h1shg84hmb0t','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23frbenqgx02g963rtsh07y5','ctx_06dqkpyt23jzrksss1gk0ekzcf4xtjaw','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22rt6k23wkb5k6qdedkcp3b8','pending');
INSERT INTO events VALUES (26,'evt_06dqkpyt21ma70n16pyfh6vqmafxn093','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21pr2355zq8xxjcy5s0eyn3n','ctx_06dqkpyt23j3tmw3jaydrar3q1aht4b0','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20kbfch8zhvspq74c8r3bjde','pending');
INSERT INTO events VALUES (27,'evt_06dqkpyt21wgegnrce1asm5nytjn49e1','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21gws6rbqqg57mhv508gv529','ctx_06dqkpyt21v4hgxjaz4mzttff3w756mq','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23j8pc5fx17mmatf1hhmsy9c','pending');
INSERT INTO events VALUES (28,'evt_06dqkpyt22ckhwsszrh8d7skrefde0ay','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20vq99qxwkzdbr373fkvxa2f','ctx_06dqkpyt23gyhjwkpf6t9jw830d384qv','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt210eycqt3cgacwevjqrexe8h','pending');
INSERT INTO events VALUES (29,'evt_06dqkpyt20jw6m9c5rsm9k37mhf7p8f7','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt210v7q0sy1w36astn9wza0pg','ctx_06dqkpyt23vg41x0tztfb7v8wm6rgtr6','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt2046snsmcpwzxwp0bvaddsjd','pending');
INSERT INTO events VALUES (30,'evt_06dqkpyt21tg8mjwzpsbe6vdwsgdbek8','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23s1rq3xr08m0333ssq7pg2f','ctx_06dqkpyt22xc0jd23s4d4gpjkgnd845r','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23grmt7wx3gcqwepp5kvm3xm','pending');
INSERT INTO events VALUES (31,'evt_06dqkpyt2325092shhg8j5n1v6t3yqef','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21zv7hwsx9wpezh1e40gdarg','ctx_06dqkpyt22xge5h6jwe53xpsmnvybxc6','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt228s0ktnejt5yxj30e5syabs','pending');
INSERT INTO events VALUES (32,'evt_06dqkpyt20qvrwtjcr39x72mpqet97n2','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23396bv01v9b2qvpkkevmsr8','ctx_06dqkpyt213a79vg4pv6j0qvbfqcjrew','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22fmxgfrr6he15smb4qmamvb','pending');
INSERT INTO events VALUES (33,'evt_06dqkpyt21d4bw46nbgxsmtvxk4jwt9h','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt239cp4m1g27tb09hq99v51dk','ctx_06dqkpyt21yg64807d0kt04myxr1z4ca','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21szf14jkm3xyncpfbw4c6aj','pending');
INSERT INTO events VALUES (34,'evt_06dqkpyt214h3jfxr13nfhvw6smsyq05','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt201qsjks6rbh05c1sw817a5c','ctx_06dqkpyt2258zhmzx8g0dz19e24nsrdm','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21g2e947z021n8trhs1cnrnr','pending');
INSERT INTO events VALUES (35,'evt_06dqkpyt21b6pk4fq22x6rn0x8xmyg8x','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21r2bytr6f1h80j59cgpa9gp','ctx_06dqkpyt230b3zevzt7m2y2d8mq38vyz','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20yn3d3xyftan6gqyyky8x0m','pending');
INSERT INTO events VALUES (36,'evt_06dqkpyt23rjdhg26w3bpmtwyfr2cd6v','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23pva9a8kvm6d8gg15px6t3m','ctx_06dqkpyt236mnqbdvg05pqrpkdavwd2a','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22kwrhzwvrvrvnapgt5n7vyp','pending');
INSERT INTO events VALUES (37,'evt_06dqkpyt21nbgy4eez9cse3pa5bvpxqh','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt203kab1wh666fhpy0xxm04w6','ctx_06dqkpyt213308z7p9fershbveh1nv8f','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21539t6nk25rb0wqkma8fbaz','pending');
INSERT INTO events VALUES (38,'evt_06dqkpyt239ezyjptv39h6hhmgk5j603','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20hd0739yx9d26b44yrj9mcd','ctx_06dqkpyt22sg622rf4j0bh5ak5qykx32','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21djgag0wwnyz6sk3d32nad1','pending');
INSERT INTO events VALUES (39,'evt_06dqkpyt23ag22axjk5x1bpmyz95j14z','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21hezxk616pgxzkdgb4j8hcs','ctx_06dqkpyt210gfgy6j2q34ht35r7f1m2q','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22q8h4xdtb6b9zry5jqbk4qa','pending');
INSERT INTO events VALUES (40,'evt_06dqkpyt2391m4mm1ywpq8j5t07bxmbv','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20brtty26e0bvgxxj6te4g81','ctx_06dqkpyt239fyj8wz4emyza9vrghvs5n','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23vbfvd5khzsx59sg1xmvqr2','pending');
INSERT INTO events VALUES (41,'evt_06dqkpyt22d7gzp4f01gbd7a08d58966','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22t9rzr8jpgjz5ka6c7jy115','ctx_06dqkpyt23yga9a3sk8h3qtrq3erepxt','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21va8sac97bc0j0h09y6wd72','pending');
INSERT INTO events VALUES (42,'evt_06dqkpyt226fmkkegehvj7vazhdmh3f2','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21zm8sa4js990rm2a44sq4d8','ctx_06dqkpyt23wass4jrh9tdxjwrmdgq13p','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt2008g2pteryb17f09v3f7q79','pending');
INSERT INTO events VALUES (43,'evt_06dqkpyt231z9nzds5f9nm3jacqtcv73','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23kw07dp5rffj5d9qs90sd6z','ctx_06dqkpyt20nmzcrdffqzdjvm8embb2fx','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21wbhv7yxe24vc9rcdeaymyh','pending');
INSERT INTO events VALUES (44,'evt_06dqkpyt223at744b1pqees4vjvsa8yg','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22fzkqjsk23gzkpvvadjm8s6','ctx_06dqkpyt21hnmydje79gppe3ascyn36c','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt207tvx3dcp6dgqy66rzyspk3','pending');
INSERT INTO events VALUES (45,'evt_06dqkpyt21wj751a3znvp3c7b38ezf4q','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23a7cy9bjtw5q8w4nmh2nh7j','ctx_06dqkpyt23qj8j7fmww4g5jd9633av46','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23956kr96ghjhjhfemkc90cm','pending');
INSERT INTO events VALUES (46,'evt_06dqkpyt22mw2j2yebf5x38ha8z1a257','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21dg3w6d2xf18sjtqtzafveb','ctx_06dqkpyt23rhaszppf4b5jts0b3q56c8','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22dg5t2k9ehf7k66bqatg0qv','pending');
INSERT INTO events VALUES (47,'evt_06dqkpyt21jdrhccx5be1cn9qwsmxnyq','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22c5jpk0b4a9dyprwvyp2tmk','ctx_06dqkpyt22sksm0215zx2ezppne8m91s','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20e3he9zz0dz6j1zje417ggq','pending');
INSERT INTO events VALUES (48,'evt_06dqkpyt211wxvr7mdkjyn6s8c3jhs6r','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20rp777j9yky02gjk160wecz','ctx_06dqkpyt2332ca78eqpnkd9mh1h27084','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23ydzdw046shtnzmd9qkq6v9','pending');
INSERT INTO events VALUES (49,'evt_06dqkpyt23qtkae0v05n0swae7w57gcc','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20nsrjzwz640s4ky141xfd2p','ctx_06dqkpyt215y51wsqpqgbpxhraetw228','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt232cn8aqa6zmqtxbvzkqwwpg','pending');
INSERT INTO events VALUES (50,'evt_06dqkpyt22dpkgdp657t60rpetdcxzw7','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20h4nspbh620hysyke02qrc3','ctx_06dqkpyt20tfvtyt1esdwajgcxwv2grw','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22qj6d7c90fngqh22ey9yhvh','pending');
INSERT INTO events VALUES (51,'evt_06dqkpyt21tpc1xbj4ms0kscd3yrvrj0','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21grf4z6hxbb0rp3y27frqgk','ctx_06dqkpyt21dsztzvrdp0mjtnn9cscm1q','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20pg1bte5k3jg8537na3ss5f','pending');
INSERT INTO events VALUES (52,'evt_06dqkpyt22zhs825dbtkevadfxj5sa4a','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt210jkep565zzghtca92mjgfz','ctx_06dqkpyt22x3eyngv09s2swyqczxmhay','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt204ktscs1q2734b6yfd31j7y','pending');
INSERT INTO events VALUES (53,'evt_06dqkpyt2157q7kd99r5exnk4pt38wza','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23e9wp1tpv1mfyhjsh2kmxp0','ctx_06dqkpyt20an5hywjmrwc6s40p5dp230','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21027wdz7g1gs6ksvgvxex61','pending');
INSERT INTO events VALUES (54,'evt_06dqkpyt22sd7gax9zdybftq8e447nhc','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36','ctx_06dqkpyt23wbxd47xkn6tbche53wzrng','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt202kw4h3aawy3wwmc8anmdyc','pending');
INSERT INTO events VALUES (55,'evt_06dqkpyt225sedpkswqjvkjtwcjx4j11','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8','ctx_06dqkpyt23syn1730jyhs7w17vx6gve8','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22ckms4tb8kh81g219stkwhw','pending');
INSERT INTO events VALUES (56,'evt_06dqkpyt21ythjq1n2f7qxznbwhss0kc','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8','ctx_06dqkpyt21b8pr6ke4301ntxzk268bs4','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20an8hb23bpnd6wsg8fq0keb','pending');
INSERT INTO events VALUES (57,'evt_06dqkpyt23scx66ngcq8mxc2jj6568f5','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20drqrm76cdemy4vcnde2w38','ctx_06dqkpyt21tarqbwnpt3vejjhs02q9n1','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21766edthm08dnn1bgtm2vbw','pending');
INSERT INTO events VALUES (58,'evt_06dqkpyt23ngatv61yp60akp3scgw0rx','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22d4xf69dc2ybg161377j683','ctx_06dqkpyt231qswr9hkearbx5p0kf92sy','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23zx8adwdq96ftscahjsn39s','pending');
INSERT INTO events VALUES (59,'evt_06dqkpyt225jnwcdtgmxkskd6579wzq3','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22e1pnqymv345q660cvyw0q0','ctx_06dqkpyt20pga2jrjw00k4w380xewjcn','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt2255e63yh4vpxm2zbchf5qrk','pending');
INSERT INTO events VALUES (60,'evt_06dqkpyt22sbjmeekf6vt7ddz1xete1m','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4','ctx_06dqkpyt23m9k33ff743mtqhzy3zjh42','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22caqfswqy91e6kc2vagwkct','pending');
INSERT INTO events VALUES (61,'evt_06dqkpyt20qchff49ycrrf1a5113frxb','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry','ctx_06dqkpyt21hce6dw8w7b7qybkgfz2hkd','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23byqnhw5aha0wt72etq510v','pending');
INSERT INTO events VALUES (62,'evt_06dqkpyt23zjek0ejq68kg19r1ycqp00','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4','ctx_06dqkpyt23henkj8aje8mfgkp05gvqqb','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20tarphyrnmczwhfppamb7y1','pending');
INSERT INTO events VALUES (63,'evt_06dqkpyt211q5678gawz3n2hbksnqk87','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt235hqjfjyg471ns8cgam35z0','ctx_06dqkpyt2054wq8j2nhnz7pct4cgn5xs','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21hetnf32hqfcyryk56n6ev8','pending');
INSERT INTO events VALUES (64,'evt_06dqkpyt23h0dbxg7s0k1s693pcdg11y','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8','ctx_06dqkpyt221ygss1v57f0kfj0rf7n6v6','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt217fyfem6bwwq0ghj2g9rhm4','pending');
INSERT INTO events VALUES (65,'evt_06dqkpyt204ycqpyxe80shawhjbrwxqd','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h','ctx_06dqkpyt20w6ytbd6y5baxbvbvxa8fy1','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt209khsyx9js25w4n4wc903fq','pending');
INSERT INTO events VALUES (66,'evt_06dqkpyt22x7e7ae2jct2p9pygne73fr','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13','ctx_06dqkpyt234agmm37kvjd1ja765t0by8','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23ys608tqawdaesy5y55ydy9','pending');
INSERT INTO events VALUES (67,'evt_06dqkpyt20q0dsxfb3hv0c07r8hfa2tm','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13','ctx_06dqkpyt234agmm37kvjd1ja765t0by8','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt23ys608tqawdaesy5y55ydy9','void');
INSERT INTO events VALUES (68,'evt_06dqkpyt21654wfnnmhsmvhyb9sm0w14','a2a.sent_task.updated',1767276010000000,'carol',55,3,'tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13','ctx_06dqkpyt234agmm37kvjd1ja765t0by8','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (69,'evt_06dqkpyt22t09t1erd6bb711fqjtdm13','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h','ctx_06dqkpyt20w6ytbd6y5baxbvbvxa8fy1','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt209khsyx9js25w4n4wc903fq','void');
INSERT INTO events VALUES (70,'evt_06dqkpyt22bhg5yg5p05bmfjxj7ea1wa','a2a.sent_task.updated',1767276010000000,'carol',54,3,'tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h','ctx_06dqkpyt20w6ytbd6y5baxbvbvxa8fy1','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (71,'evt_06dqkpyt21wd711px4can4s6x1z2dq0g','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8','ctx_06dqkpyt221ygss1v57f0kfj0rf7n6v6','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt217fyfem6bwwq0ghj2g9rhm4','void');
INSERT INTO events VALUES (72,'evt_06dqkpyt22t17p6ah8fmtqr18gehh4ks','a2a.sent_task.updated',1767276010000000,'carol',53,3,'tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8','ctx_06dqkpyt221ygss1v57f0kfj0rf7n6v6','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (73,'evt_06dqkpyt20fjx3zakdfm5n1rewkm74dg','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt235hqjfjyg471ns8cgam35z0','ctx_06dqkpyt2054wq8j2nhnz7pct4cgn5xs','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt21hetnf32hqfcyryk56n6ev8','void');
INSERT INTO events VALUES (74,'evt_06dqkpyt228as47wwjefk1de7qtmexqt','a2a.sent_task.updated',1767276010000000,'carol',52,3,'tsk_06dqkpyt235hqjfjyg471ns8cgam35z0','ctx_06dqkpyt2054wq8j2nhnz7pct4cgn5xs','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (75,'evt_06dqkpyt214vwgysg9djg4nn8zrpsc3h','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4','ctx_06dqkpyt23henkj8aje8mfgkp05gvqqb','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt20tarphyrnmczwhfppamb7y1','void');
INSERT INTO events VALUES (76,'evt_06dqkpyt23zhd51cd4gvm7f6p7ev42e2','a2a.sent_task.updated',1767276010000000,'carol',51,3,'tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4','ctx_06dqkpyt23henkj8aje8mfgkp05gvqqb','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (77,'evt_06dqkpyt228z3850dvaej3pwfm2gd5kr','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry','ctx_06dqkpyt21hce6dw8w7b7qybkgfz2hkd','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt23byqnhw5aha0wt72etq510v','void');
INSERT INTO events VALUES (78,'evt_06dqkpyt23apam0jn79tnh2vhxvhjw7c','a2a.sent_task.updated',1767276010000000,'carol',50,3,'tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry','ctx_06dqkpyt21hce6dw8w7b7qybkgfz2hkd','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (79,'evt_06dqkpyt226nshcn329cmz4myhb4bm58','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4','ctx_06dqkpyt23m9k33ff743mtqhzy3zjh42','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt22caqfswqy91e6kc2vagwkct','void');
INSERT INTO events VALUES (80,'evt_06dqkpyt231hmsv9xhcemcyvth0tbqr2','a2a.sent_task.updated',1767276010000000,'carol',49,3,'tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4','ctx_06dqkpyt23m9k33ff743mtqhzy3zjh42','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (81,'evt_06dqkpyt20adnyh489rb4j710nwnyhv2','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt22e1pnqymv345q660cvyw0q0','ctx_06dqkpyt20pga2jrjw00k4w380xewjcn','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt2255e63yh4vpxm2zbchf5qrk','void');
INSERT INTO events VALUES (82,'evt_06dqkpyt236vw1sz08dtn6cx77e0rkg9','a2a.sent_task.updated',1767276010000000,'carol',48,3,'tsk_06dqkpyt22e1pnqymv345q660cvyw0q0','ctx_06dqkpyt20pga2jrjw00k4w380xewjcn','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (83,'evt_06dqkpyt20y6fz1fs9mdx22km59t6fr9','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt22d4xf69dc2ybg161377j683','ctx_06dqkpyt231qswr9hkearbx5p0kf92sy','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt23zx8adwdq96ftscahjsn39s','void');
INSERT INTO events VALUES (84,'evt_06dqkpyt22qmyrab5aptr1kvv89st05q','a2a.sent_task.updated',1767276010000000,'carol',47,3,'tsk_06dqkpyt22d4xf69dc2ybg161377j683','ctx_06dqkpyt231qswr9hkearbx5p0kf92sy','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (85,'evt_06dqkpyt23ae1pdhwhdj141ktgvyqn0p','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt20drqrm76cdemy4vcnde2w38','ctx_06dqkpyt21tarqbwnpt3vejjhs02q9n1','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt21766edthm08dnn1bgtm2vbw','void');
INSERT INTO events VALUES (86,'evt_06dqkpyt22sa0kqet8vmd5fs8zz5vpjh','a2a.sent_task.updated',1767276010000000,'carol',46,3,'tsk_06dqkpyt20drqrm76cdemy4vcnde2w38','ctx_06dqkpyt21tarqbwnpt3vejjhs02q9n1','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (87,'evt_06dqkpyt2128cexfb29r4wbmaes8sdw5','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8','ctx_06dqkpyt21b8pr6ke4301ntxzk268bs4','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt20an8hb23bpnd6wsg8fq0keb','void');
INSERT INTO events VALUES (88,'evt_06dqkpyt2269m7xjek5kr3k9drm70b0n','a2a.sent_task.updated',1767276010000000,'carol',45,3,'tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8','ctx_06dqkpyt21b8pr6ke4301ntxzk268bs4','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (89,'evt_06dqkpyt2334a7a7bmqfzdb8y7z5bxdx','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8','ctx_06dqkpyt23syn1730jyhs7w17vx6gve8','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt22ckms4tb8kh81g219stkwhw','void');
INSERT INTO events VALUES (90,'evt_06dqkpyt22gf6cwza978110yarjghxk1','a2a.sent_task.updated',1767276010000000,'carol',44,3,'tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8','ctx_06dqkpyt23syn1730jyhs7w17vx6gve8','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (91,'evt_06dqkpyt21m7zgqy7qkqryt6z1qtj0ew','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36','ctx_06dqkpyt23wbxd47xkn6tbche53wzrng','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt202kw4h3aawy3wwmc8anmdyc','void');
INSERT INTO events VALUES (92,'evt_06dqkpyt23a526wv85yxwprh3hh9fs34','a2a.sent_task.updated',1767276010000000,'carol',43,3,'tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36','ctx_06dqkpyt23wbxd47xkn6tbche53wzrng','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO hourly_usage VALUES (1767276000000000,'bob',7,0,'0.25');
INSERT INTO identities VALUES ('idn_06dqjvep00bmpm72j7kcfmyybh35hkqe','alice','alice','The alice agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767268800000000,1767268800000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0);
INSERT INTO identities VALUES ('idn_06dqjvep01rhhvhspakzw035avy5m4h4','bob','Counter','Counts.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,1,0,'[]',0,0,3,1767268800000000,1767268800000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0);
INSERT INTO identities VALUES ('idn_06dqkpyt20vc5sb373tta29dwtdrfs23','carol','carol','The carol agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767276010000000,1767276010000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0);
INSERT INTO keys VALUES ('key_06dqkpxk012zsy54m8gs3rtwfw2wm6eh','','rUJo4wuiLbryQWKs-7efonr2Ayc37ox_LFQ3vripVb4','parley_mkn24m','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767276000000000,0,0,1767276000000000,'');
INSERT INTO keys VALUES ('key_06dqkpxk038a6x0astrn113qcx4sejmt','','wjlf0N9CT6ZgIqUNo3cmAdToKhoSwHlHa0rw9FIwymk','parley_txhdtg','["bob"]','["admin"]',0,1767276000000000,0,0,1767276000000000,'');
INSERT INTO keys VALUES ('key_06dqkpxk002sch3d7d5gfcm06047dqw0','','-8DwrSrFmM6voRKVJ2tGv0fy9VBqUT6EPnGQza2inRo','parley_0zxr0c','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276000000000,0,0,1767276000000000,'');
INSERT INTO keys VALUES ('key_06dqkpyt23s6z3r00he39dbqanxtpa48','','Ygh1nm_y1x9g8SFW5L5g9-F517fShz-1hfJJaMKCcZk','parley_4f6hvb','["carol"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276010000000,0,1767276010000000,1767276010000000,'');
INSERT INTO lanes VALUES ('whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','webhook',1767276000000000,'',0,0,'key_06dqkpxk038a6x0astrn113qcx4sejmt');
INSERT INTO messages VALUES (1,1,1,'first','alice>bob','XBk-tvVWiq50etZ7hp1jqIyKchrPTT_TmCuG27HTUXs','ROLE_USER','',1767276000000000,'{"messageId":"first","role":"ROLE_USER","parts":[{"text":"count the aardvarks, s''il vous plaît"}],"metadata":{"big":9007199254740993}}');
INSERT INTO messages VALUES (2,2,1,'msg_0000000000562me1j31q3f6t54pvk988','alice>bob','lmOuhK6TeLtgtvwc3Kbt0S5TfvPPTWtozI54vFDWoLY','ROLE_USER','',1767276000000000,'{"messageId":"msg_0000000000562me1j31q3f6t54pvk988","role":"ROLE_USER","parts":[{"text":"leased"}]}');
INSERT INTO messages VALUES (3,3,1,'msg_0000000003yf2hq3037db6rekby35zda','alice>bob','YsCH5KiN3SLq3CGjNAFugRB7YFjsjVuesUDnvVsryaE','ROLE_USER','',1767276000000000,'{"messageId":"msg_0000000003yf2hq3037db6rekby35zda","role":"ROLE_USER","parts":[{"text":"approved"}]}');
INSERT INTO messages VALUES (4,4,1,'msg_0000000003qfkgsjn2hw33z82d5jy6wz','alice>bob','75yxikQU1atfxDKUzTFvWPFgWOPhr6A5SkxHCsw43RE','ROLE_USER','',1767276000000000,'');
INSERT INTO messages VALUES (5,5,1,'msg_0000000003y3jw1gv5x7r0drd4w90d9j','carol>alice','LafF2Kx0THMXYMxx7xWx0P7mxZUbO94gmHM7Vahszig','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (6,6,1,'msg_0000000003tkc2xj53hgyyycf2ebay6r','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (7,7,1,'msg_0000000001x93gd8cm074sxkx8yaqzxa','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (8,8,1,'msg_0000000003abzpj766617s260vw3z22z','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (9,9,1,'msg_0000000002mv2wxrm8f1yjfjqsqzthx1','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (10,10,1,'msg_0000000000v2gq7867r0yjs9tdga7602','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (11,11,1,'msg_0000000001dde9m0xnx397s3tbmpn69x','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (12,12,1,'msg_0000000001xmpnpxc3890qzqmk7eds0h','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (13,13,1,'msg_0000000000nr1eqj0xgsc25x7r22mxys','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (14,14,1,'msg_000000000335tws7qjdcgcv3am5n3vvh','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (15,15,1,'msg_0000000003rcyg2n186k38ze3hb7ftfg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (16,16,1,'msg_00000000019h2p0sxj9djp1fm4d03bcz','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (17,17,1,'msg_0000000001ytpv6brjm675j4x25m45af','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (18,18,1,'msg_0000000003cxmtx29v0q7wqp7geepzj5','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (19,19,1,'msg_00000000007kf1fn1m2z78zad188cvk3','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (20,20,1,'msg_0000000003s90qt9tdn47y3nkerw5grn','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (21,21,1,'msg_0000000002wcwrgt52ey4ek23gfz4hys','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (22,22,1,'msg_0000000001f23x4as9q94c6sq20phr9h','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (23,23,1,'msg_0000000001drdr1577h4nmbnbnm6qjkm','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (24,24,1,'msg_000000000279wz0ahp7svm6706gj7ypa','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (25,25,1,'msg_0000000002zvdmc8nchpnsgvxv49vq47','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (26,26,1,'msg_00000000028nve28ft0n70zg5jr412c4','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (27,27,1,'msg_0000000002ykzzg8d8vgbfaxp3pb8b77','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (28,28,1,'msg_0000000001nwkymfcyhz2nxtrp6xndea','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (29,29,1,'msg_0000000001anzw09ntz6p1bk2vsce1j0','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (30,30,1,'msg_000000000016fjcz2mdb47d46g61rssg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (31,31,1,'msg_0000000002br41a090ez2cjepfxdjdfy','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (32,32,1,'msg_0000000001jy3tep32vsphj8w8gjw0vk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (33,33,1,'msg_00000000005agjp5h6ejq0qdtxgatngq','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (34,34,1,'msg_00000000003y0vxs0ywq6r55jf3zd5sh','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (35,35,1,'msg_00000000020rbbfaphe9wzdmq3gmjzw1','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (36,36,1,'msg_00000000003q43cf44r2x3wnd8tq4ptq','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (37,37,1,'msg_00000000019ykq6dr5fet78newkzaw0y','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (38,38,1,'msg_0000000001x8baa3xz0v2gq20z8qrfe3','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (39,39,1,'msg_00000000033d0vbzhqnagjmte1wjhcmc','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (40,40,1,'msg_0000000001q3m4dkebqpa37wq4v4atvw','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (41,41,1,'msg_0000000002ggbssdj5j4xn7s08t7d4jm','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (42,42,1,'msg_00000000019w2kssg5exf1sypdqfjy2d','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (43,43,1,'msg_0000000000kj8b0ftk463z0gnz11dkaq','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (44,44,1,'msg_0000000000qdg0f2zpkhp62fqkmrckrg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (45,45,1,'msg_0000000002rtcf98jsmbe79cy7we0sxx','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (46,46,1,'msg_0000000002jzt3fp1m2d61sxjjtmkygq','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (47,47,1,'msg_00000000029gr9p6gxfka1y3rypydj03','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (48,48,1,'msg_000000000276f5q3pt3j2y98yy116brh','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (49,49,1,'msg_0000000003dv56s32xbn5xzx97924qrv','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (50,50,1,'msg_0000000002kzmj0qxbk3dc9fkanvbe9c','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (51,51,1,'msg_0000000003sxbmc5x3xshj6t35wd59m3','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (52,52,1,'msg_0000000002zz4vfcfhgtj6nj752t1tjk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (53,53,1,'msg_000000000204j3d58zke47asjj9qqckx','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (54,54,1,'msg_0000000003m9vxxwmt2gzmm6tfnteg29','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (55,55,1,'msg_00000000030crqe2q74zatwmnh466890','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (56,55,3,'msg_06dqkpyt21bj56a0qmwww5r6nyxptpm5',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt21bj56a0qmwww5r6nyxptpm5","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (57,54,3,'msg_06dqkpyt20873bjcz741s1mcxxnrkcvj',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt20873bjcz741s1mcxxnrkcvj","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (58,53,3,'msg_06dqkpyt23dbgsha4qd7pcszttjr0jr9',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt23dbgsha4qd7pcszttjr0jr9","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (59,52,3,'msg_06dqkpyt22kwzfwcx3fx2e00fkw46mgv',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt22kwzfwcx3fx2e00fkw46mgv","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (60,51,3,'msg_06dqkpyt21eebwdr0c4rh0921x669ye2',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt21eebwdr0c4rh0921x669ye2","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (61,50,3,'msg_06dqkpyt232479kt34x5fk1pn75vvh8a',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt232479kt34x5fk1pn75vvh8a","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (62,49,3,'msg_06dqkpyt231m0sypf5zyr48rz94ppc57',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt231m0sypf5zyr48rz94ppc57","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (63,48,3,'msg_06dqkpyt23vssbaja79wh367qybd46ym',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt23vssbaja79wh367qybd46ym","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (64,47,3,'msg_06dqkpyt212tmtegvthw67xyy56arkz2',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt212tmtegvthw67xyy56arkz2","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (65,46,3,'msg_06dqkpyt20xmh3zmbq8t92cgb9f1w38b',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt20xmh3zmbq8t92cgb9f1w38b","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (66,45,3,'msg_06dqkpyt2142qkgaqajwhah97mzysde2',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt2142qkgaqajwhah97mzysde2","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (67,44,3,'msg_06dqkpyt23gr3fky11zmhvg5j9fm5dgd',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt23gr3fky11zmhvg5j9fm5dgd","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (68,43,3,'msg_06dqkpyt21dq9m4gp5q7zewgqghas2tz',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt21dq9m4gp5q7zewgqghas2tz","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO notice_settings VALUES ('usr_06dqkpxk03eap256szcnpypvh85x55qy','ntfy','https://ntfy.example.com/topic',1,1767276010000000,0,0,'');
INSERT INTO outcomes VALUES (1767276000000000,'alice','carol','','sender','TASK_STATE_REJECTED',0,13,0);
INSERT INTO outcomes VALUES (1767276000000000,'bob','alice','','','TASK_STATE_COMPLETED',0,1,1);
INSERT INTO pruned_events VALUES ('*',4);
INSERT INTO pruned_events VALUES ('alice',1);
INSERT INTO pruned_events VALUES ('bob',4);
INSERT INTO push_configs VALUES ('psh_06dqkpxk01stvnts6c9a1w0fvxnq1g60','tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','push','key_06dqkpxk012zsy54m8gs3rtwfw2wm6eh','','https://push.example.com/','token','','');
INSERT INTO receipts VALUES ('eM_UE6qEqibPAGAHoyxf7Yygs2vZbtm_czWhg48FjYc','rorKgbMpLC2SYnk3GC37_H4Zf8eh563Y33LTZ7Ul8Y4','{}',1,1767276000000000);
INSERT INTO registry VALUES (15);
INSERT INTO registry_changes VALUES (2,'identity','alice');
INSERT INTO registry_changes VALUES (3,'identity','bob');
INSERT INTO registry_changes VALUES (4,'identity','bob');
INSERT INTO registry_changes VALUES (5,'identity','bob');
INSERT INTO registry_changes VALUES (6,'account','usr_06dqkpxk03eap256szcnpypvh85x55qy');
INSERT INTO registry_changes VALUES (7,'key','key_06dqkpxk012zsy54m8gs3rtwfw2wm6eh');
INSERT INTO registry_changes VALUES (8,'key','key_06dqkpxk038a6x0astrn113qcx4sejmt');
INSERT INTO registry_changes VALUES (9,'key','key_06dqkpxk002sch3d7d5gfcm06047dqw0');
INSERT INTO registry_changes VALUES (10,'card key','');
INSERT INTO registry_changes VALUES (11,'webhooks','');
INSERT INTO registry_changes VALUES (12,'rules','alice');
INSERT INTO registry_changes VALUES (13,'identity','carol');
INSERT INTO registry_changes VALUES (14,'key','key_06dqkpyt23s6z3r00he39dbqanxtpa48');
INSERT INTO registry_changes VALUES (15,'key','key_06dqkpyt23s6z3r00he39dbqanxtpa48');
INSERT INTO rules VALUES ('rul_06dqkpxk02grf00a568scgnh1wn31s42','sender','send','alice','bob','','apr_06dqkpxk00qkjj9npg9p8ap4scz44fht','usr_06dqkpxk03eap256szcnpypvh85x55qy','admin@example.com',1767276000000000,1767279600000000,0,0,'allow','','{}',0,0);
INSERT INTO schema_versions VALUES (1,0,1,'2026-12-30 06:58:12');
INSERT INTO schema_versions VALUES (2,1,1,'2026-12-30 06:58:12');
INSERT INTO schema_versions VALUES (3,2,1,'2026-12-30 06:58:12');
INSERT INTO schema_versions VALUES (4,3,1,'2026-12-30 06:58:12');
INSERT INTO schema_versions VALUES (5,4,1,'2026-12-30 06:58:12');
INSERT INTO schema_versions VALUES (6,5,1,'2026-12-30 06:58:12');
INSERT INTO schema_versions VALUES (7,6,1,'2026-12-30 06:58:12');
INSERT INTO schema_versions VALUES (8,7,1,'2026-12-30 06:58:12');
INSERT INTO search_cursor VALUES (4,1,2);
INSERT INTO search_segdir VALUES (0,0,0,0,'0 116',X'0009616172647661726B730301040001077070726F766564030302000005636F756E7403010200000468656C64030402000002696C0301060000066C6561736564030202000005706C616974030108000001730301050001046576656E030109000003746865030103000004766F757303010700');
INSERT INTO search_stat VALUES (0,X'040B3B');
INSERT INTO sessions VALUES ('a2JtER6g8ecggY2LwpVX5cuKO6_4c5fwq_l_jQ9Td-E',X'7573725F303664716B70786B3033656170323536737A636E707970766838357835357179',1798812000000000);
INSERT INTO sightings VALUES ('bob',1767276000000000,'key_06dqkpxk038a6x0astrn113qcx4sejmt');
INSERT INTO steps VALUES (1,1,2,'updated','TASK_STATE_COMPLETED',0,'','',1767276000000000);
INSERT INTO steps VALUES (2,2,2,'claimed','TASK_STATE_WORKING',1,'','Leased for 60 s.',1767276000000000);
INSERT INTO steps VALUES (3,2,5,'held','TASK_STATE_WORKING',1,'','The action waits for a supervisor of bob.',1767276000000000);
INSERT INTO steps VALUES (4,3,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_0zxr0c…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (5,4,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_0zxr0c…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (6,3,3,'decided','TASK_STATE_AUTH_REQUIRED',0,'admin@example.com','The held message is approved.',1767276000000000);
INSERT INTO steps VALUES (7,5,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (8,6,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (9,7,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (10,8,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (11,9,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (12,10,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (13,11,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (14,12,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (15,13,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (16,14,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (17,15,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (18,16,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (19,17,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (20,18,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (21,19,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (22,20,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (23,21,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (24,22,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (25,23,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (26,24,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (27,25,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (28,26,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (29,27,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (30,28,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (31,29,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (32,30,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (33,31,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (34,32,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (35,33,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (36,34,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (37,35,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (38,36,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (39,37,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (40,38,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (41,39,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (42,40,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (43,41,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (44,42,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (45,43,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (46,44,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (47,45,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (48,46,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (49,47,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (50,48,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (51,49,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (52,50,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (53,51,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (54,52,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (55,53,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (56,54,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (57,55,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_4f6hvb…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (58,55,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (59,54,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (60,53,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (61,52,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (62,51,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (63,50,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (64,49,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (65,48,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (66,47,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (67,46,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (68,45,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (69,44,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO steps VALUES (70,43,3,'decided','TASK_STATE_REJECTED',0,'','The held message is void.',1767276010000000);
INSERT INTO tallies VALUES ('alice','TASK_STATE_AUTH_REQUIRED','carol','','sender',38);
INSERT INTO tallies VALUES ('alice','TASK_STATE_REJECTED','carol','','sender',13);
INSERT INTO tallies VALUES ('bob','TASK_STATE_AUTH_REQUIRED','alice','','sender',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_COMPLETED','alice','','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','alice','','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_WORKING','alice','','',1);
INSERT INTO tasks VALUES (1,'tsk_06dqkpxk03s80tg25n3bc2mfmwm2pwb4','ctx_06dqkpxk01a6w4perk61wcve4kf4zmrn','alice','bob','','count the aardvarks, s''il vous plaît','',0,1767276000000000,2,'TASK_STATE_COMPLETED',1767276000000000,0,2,455,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (2,'tsk_06dqkpxk03hdzf3nfqpy8c18pryp5rf6','ctx_06dqkpxk00hk8c558xv5dsf00nwk17x6','alice','bob','','leased','',0,1767276000000000,5,'TASK_STATE_WORKING',1767276000000000,0,0,227,'lse_06dqkpxk00tp70x2dnfvrwa37gyj1t3q',1767276060000000,60,2,1,0,0,0,'','apr_06dqkpxk02p361wdkk9x5rv2wk81g3w9','action',0,1,'','','',0,0,581,7,0,'0.25',0,'key_06dqkpxk038a6x0astrn113qcx4sejmt',0);
INSERT INTO tasks VALUES (3,'tsk_06dqkpxk00zjz6b82q60emqq9zpj6rs0','ctx_06dqkpxk00prbenccyjq9b8xaxpk9hp8','alice','bob','','approved','',0,1767276000000000,4,'TASK_STATE_SUBMITTED',1767276000000000,0,0,229,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (4,'tsk_06dqkpxk03rp3ev39937p5crmabvgrmc','ctx_06dqkpxk02ck910wk6tgy1znjdnr0hga','alice','bob','','held','',0,1767276000000000,2,'TASK_STATE_AUTH_REQUIRED',1767276000000000,0,0,225,'',0,0,0,0,0,0,0,'sender','apr_06dqkpxk0397ej1ez1hpwmabs4e2w5sg','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (5,'tsk_06dqkpyt2108nf1bfs3zwy6hmfz9f9dx','ctx_06dqkpyt208eg9n548qt38c3mefvgvp5','carol','alice','','abandoned','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,230,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt2306p3vsjg1g3scmr140sh9w','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (6,'tsk_06dqkpyt2027nyrww45x7vccrhdkttrh','ctx_06dqkpyt21rgqa7m8wjc51a1c7c8hewk','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt217qjpf0jwtgqkn75251wxq9','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (7,'tsk_06dqkpyt21pcka4q6by1ftz99jdebaqq','ctx_06dqkpyt23d2wsm0kddsr7n8f81k7s2e','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt2107k0fcx1m47cv1we07ct4h','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (8,'tsk_06dqkpyt21eceanrg2b8kknazxjdbrtw','ctx_06dqkpyt21d31qg9q7t37h5k50qna14p','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20atm0znvjex3ea1sawx6sn7','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (9,'tsk_06dqkpyt20jr2mywzbm65vbf6j4tjbpn','ctx_06dqkpyt216krzpwym7jtbxj7wcbtwrp','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22y6fjnd0d9xzy40x3wbpjmk','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (10,'tsk_06dqkpyt2105ms9d11gjmjzehrbx73ma','ctx_06dqkpyt23qxse02n0t9rdr68hhv82a9','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23nbf39azjew46h1ygr7sb6p','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (11,'tsk_06dqkpyt20sk28w4ce7hzs8hghj5fe49','ctx_06dqkpyt23dpc5fk822yg86da12c17df','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt207svmvezdmy6d4ttshpq9sd','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (12,'tsk_06dqkpyt20dcy34csmtrmz6y0chmyqtw','ctx_06dqkpyt205kwzpzksmvwn7j0k2y14y4','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23scj2z6zaz1gdxgfk7aad64','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (13,'tsk_06dqkpyt201mma5k2c05ebk50sghraz3','ctx_06dqkpyt22qn166r0sy6204tat21e81y','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20y31rfspgqg4w26cw40pjj9','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (14,'tsk_06dqkpyt23frbenqgx02g963rtsh07y5','ctx_06dqkpyt23jzrksss1gk0ekzcf4xtjaw','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22rt6k23wkb5k6qdedkcp3b8','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (15,'tsk_06dqkpyt21pr2355zq8xxjcy5s0eyn3n','ctx_06dqkpyt23j3tmw3jaydrar3q1aht4b0','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20kbfch8zhvspq74c8r3bjde','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (16,'tsk_06dqkpyt21gws6rbqqg57mhv508gv529','ctx_06dqkpyt21v4hgxjaz4mzttff3w756mq','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23j8pc5fx17mmatf1hhmsy9c','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (17,'tsk_06dqkpyt20vq99qxwkzdbr373fkvxa2f','ctx_06dqkpyt23gyhjwkpf6t9jw830d384qv','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt210eycqt3cgacwevjqrexe8h','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (18,'tsk_06dqkpyt210v7q0sy1w36astn9wza0pg','ctx_06dqkpyt23vg41x0tztfb7v8wm6rgtr6','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt2046snsmcpwzxwp0bvaddsjd','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (19,'tsk_06dqkpyt23s1rq3xr08m0333ssq7pg2f','ctx_06dqkpyt22xc0jd23s4d4gpjkgnd845r','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23grmt7wx3gcqwepp5kvm3xm','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (20,'tsk_06dqkpyt21zv7hwsx9wpezh1e40gdarg','ctx_06dqkpyt22xge5h6jwe53xpsmnvybxc6','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt228s0ktnejt5yxj30e5syabs','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (21,'tsk_06dqkpyt23396bv01v9b2qvpkkevmsr8','ctx_06dqkpyt213a79vg4pv6j0qvbfqcjrew','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22fmxgfrr6he15smb4qmamvb','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (22,'tsk_06dqkpyt239cp4m1g27tb09hq99v51dk','ctx_06dqkpyt21yg64807d0kt04myxr1z4ca','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21szf14jkm3xyncpfbw4c6aj','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (23,'tsk_06dqkpyt201qsjks6rbh05c1sw817a5c','ctx_06dqkpyt2258zhmzx8g0dz19e24nsrdm','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21g2e947z021n8trhs1cnrnr','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (24,'tsk_06dqkpyt21r2bytr6f1h80j59cgpa9gp','ctx_06dqkpyt230b3zevzt7m2y2d8mq38vyz','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20yn3d3xyftan6gqyyky8x0m','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (25,'tsk_06dqkpyt23pva9a8kvm6d8gg15px6t3m','ctx_06dqkpyt236mnqbdvg05pqrpkdavwd2a','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22kwrhzwvrvrvnapgt5n7vyp','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (26,'tsk_06dqkpyt203kab1wh666fhpy0xxm04w6','ctx_06dqkpyt213308z7p9fershbveh1nv8f','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21539t6nk25rb0wqkma8fbaz','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (27,'tsk_06dqkpyt20hd0739yx9d26b44yrj9mcd','ctx_06dqkpyt22sg622rf4j0bh5ak5qykx32','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21djgag0wwnyz6sk3d32nad1','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (28,'tsk_06dqkpyt21hezxk616pgxzkdgb4j8hcs','ctx_06dqkpyt210gfgy6j2q34ht35r7f1m2q','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22q8h4xdtb6b9zry5jqbk4qa','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (29,'tsk_06dqkpyt20brtty26e0bvgxxj6te4g81','ctx_06dqkpyt239fyj8wz4emyza9vrghvs5n','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23vbfvd5khzsx59sg1xmvqr2','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (30,'tsk_06dqkpyt22t9rzr8jpgjz5ka6c7jy115','ctx_06dqkpyt23yga9a3sk8h3qtrq3erepxt','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21va8sac97bc0j0h09y6wd72','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (31,'tsk_06dqkpyt21zm8sa4js990rm2a44sq4d8','ctx_06dqkpyt23wass4jrh9tdxjwrmdgq13p','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt2008g2pteryb17f09v3f7q79','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (32,'tsk_06dqkpyt23kw07dp5rffj5d9qs90sd6z','ctx_06dqkpyt20nmzcrdffqzdjvm8embb2fx','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21wbhv7yxe24vc9rcdeaymyh','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (33,'tsk_06dqkpyt22fzkqjsk23gzkpvvadjm8s6','ctx_06dqkpyt21hnmydje79gppe3ascyn36c','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt207tvx3dcp6dgqy66rzyspk3','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (34,'tsk_06dqkpyt23a7cy9bjtw5q8w4nmh2nh7j','ctx_06dqkpyt23qj8j7fmww4g5jd9633av46','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23956kr96ghjhjhfemkc90cm','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (35,'tsk_06dqkpyt21dg3w6d2xf18sjtqtzafveb','ctx_06dqkpyt23rhaszppf4b5jts0b3q56c8','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22dg5t2k9ehf7k66bqatg0qv','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (36,'tsk_06dqkpyt22c5jpk0b4a9dyprwvyp2tmk','ctx_06dqkpyt22sksm0215zx2ezppne8m91s','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20e3he9zz0dz6j1zje417ggq','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (37,'tsk_06dqkpyt20rp777j9yky02gjk160wecz','ctx_06dqkpyt2332ca78eqpnkd9mh1h27084','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23ydzdw046shtnzmd9qkq6v9','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (38,'tsk_06dqkpyt20nsrjzwz640s4ky141xfd2p','ctx_06dqkpyt215y51wsqpqgbpxhraetw228','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt232cn8aqa6zmqtxbvzkqwwpg','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (39,'tsk_06dqkpyt20h4nspbh620hysyke02qrc3','ctx_06dqkpyt20tfvtyt1esdwajgcxwv2grw','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22qj6d7c90fngqh22ey9yhvh','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (40,'tsk_06dqkpyt21grf4z6hxbb0rp3y27frqgk','ctx_06dqkpyt21dsztzvrdp0mjtnn9cscm1q','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20pg1bte5k3jg8537na3ss5f','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (41,'tsk_06dqkpyt210jkep565zzghtca92mjgfz','ctx_06dqkpyt22x3eyngv09s2swyqczxmhay','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt204ktscs1q2734b6yfd31j7y','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (42,'tsk_06dqkpyt23e9wp1tpv1mfyhjsh2kmxp0','ctx_06dqkpyt20an5hywjmrwc6s40p5dp230','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21027wdz7g1gs6ksvgvxex61','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (43,'tsk_06dqkpyt204x5ppt5shz77tw5xfr8w36','ctx_06dqkpyt23wbxd47xkn6tbche53wzrng','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (44,'tsk_06dqkpyt23a29pmpgd67t3tnmns6erw8','ctx_06dqkpyt23syn1730jyhs7w17vx6gve8','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (45,'tsk_06dqkpyt21dx3jg2qjtnytv4d4ds6xn8','ctx_06dqkpyt21b8pr6ke4301ntxzk268bs4','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (46,'tsk_06dqkpyt20drqrm76cdemy4vcnde2w38','ctx_06dqkpyt21tarqbwnpt3vejjhs02q9n1','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (47,'tsk_06dqkpyt22d4xf69dc2ybg161377j683','ctx_06dqkpyt231qswr9hkearbx5p0kf92sy','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (48,'tsk_06dqkpyt22e1pnqymv345q660cvyw0q0','ctx_06dqkpyt20pga2jrjw00k4w380xewjcn','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (49,'tsk_06dqkpyt20ke9dqnnz9g6h021rjcz3t4','ctx_06dqkpyt23m9k33ff743mtqhzy3zjh42','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (50,'tsk_06dqkpyt22087kxk1q8tb3m22rzfwxry','ctx_06dqkpyt21hce6dw8w7b7qybkgfz2hkd','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (51,'tsk_06dqkpyt23t6m83yxzn3gstqsa9qrym4','ctx_06dqkpyt23henkj8aje8mfgkp05gvqqb','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (52,'tsk_06dqkpyt235hqjfjyg471ns8cgam35z0','ctx_06dqkpyt2054wq8j2nhnz7pct4cgn5xs','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (53,'tsk_06dqkpyt23jrmcg09pr4g5bj79w865x8','ctx_06dqkpyt221ygss1v57f0kfj0rf7n6v6','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (54,'tsk_06dqkpyt235rmw81zp9mayj06v3w4f7h','ctx_06dqkpyt20w6ytbd6y5baxbvbvxa8fy1','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (55,'tsk_06dqkpyt21pv4bv777zcxhe11sk7zq13','ctx_06dqkpyt234agmm37kvjd1ja765t0by8','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tokens VALUES ('dxlmYrUm3HuqLiSsUDGbd-6J45FwP7ditJ8KgEfAXd8','events','key_06dqkpxk012zsy54m8gs3rtwfw2wm6eh ',1767276060000000);
INSERT INTO webhooks VALUES ('whk_06dqkpxk03m2wxe1bhtw96pksxeycm53','key_06dqkpxk038a6x0astrn113qcx4sejmt','','https://hooks.example.com/parley','[]',1,'',1767276000000000,'whsec_WryR2iZN4SmA1Y4Pmieg6U+SrESiG2PD0y0abHx/tbI=','',0,'standard');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('schema_versions',8);
INSERT INTO sqlite_sequence VALUES ('tasks',55);
