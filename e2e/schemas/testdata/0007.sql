-- {"Now":"2026-01-01T14:00:10Z","AliceKey":"parley_9wefyr3rxvqarwfjm8mt3ypwqkfnnk9wym2g2w3wz8b3zetm2x6g","BobKey":"parley_xc5241ch0bs3pzkpgpfsry2k19pwynmqxp7w9hd3rtvj9nx1wbbg","Ticket":"ticket_p1tcdhsyneckz8gadjz2qdc47hpnywgd2n9x4ftr0frsw02j5aa0","CardKey":"MZSk--UEBg6BaaNgyj64zeRWjstORm16J_Fy025qlaI","Done":"tsk_06dqkpxk00mn5d2zbdm4hpvxqr1vypcf","Leased":"tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2","Lease":"lse_06dqkpxk035n8xbenrd94m1xxcygkb53","Waiting":"tsk_06dqkpxk014p649mdjratr3k7a9v3wq2","Held":"tsk_06dqkpxk025xc6x33z86sngd4rn91knc","Draft":"drf_06dqkpxk0024knmt3829dvtxzgn5vgs9","Webhook":"whk_06dqkpxk013n9zfevtzw9fxt03pvew5z","WebhookSecret":"whsec_rwCmsiQYWjKTqleL+4mM5uUnEuhgS8fZursnsRCzmvs=","Action":"apr_06dqkpxk00zns5k3v6x7zj589hve0pc6","Abandoned":"tsk_06dqkpyt21g6jw1x1epbw4a5h5nrsxrw","Notices":"ntfy.example.com"}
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
INSERT INTO accounts VALUES ('usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja','admin@example.com','$argon2id$v=19$m=19456,t=2,p=1$F+vijJ2i6FBNs6yBlNu4ZA$YGLjbQ1dRweEdKfPiUI8KkiY/QwOieofNoF6kY5HW+k','admin','[]',1767276000000000,0,0);
INSERT INTO activity VALUES (1,2,'1','tool','Count','',1767276000000000,296,'{"input":{"big":9007199254740993}}');
INSERT INTO approvals VALUES (1,'apr_06dqkpxk00zns5k3v6x7zj589hve0pc6','pending','','sender','action','bob','alice','','tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','',1767276000000000,1767362400000000,0,'','count: {"big":9007199254740993}','','lse_06dqkpxk035n8xbenrd94m1xxcygkb53','','','key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t','','key parley_xc5241…','','','yUuAf-VbPMs4PJgeCs5DblyFmPZh_ehs0pfp3M4GcpQ','{"as":"bob","call":{"tool":"count","input":{"big":9007199254740993},"taskId":"tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2","leaseId":"lse_06dqkpxk035n8xbenrd94m1xxcygkb53"}}',0,'count','','',0,0,'','','');
INSERT INTO approvals VALUES (2,'apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n','approved','','sender','send','alice','bob','','tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','',1767276000000000,1767362400000000,1767276000000000,'admin@example.com','approved','','','','','key_06dqkpxk00t6er10zz1dvtsp6jwsb9qs','','key parley_qqmwqj…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000002th361xh0a272x5sesr6h6v","role":"ROLE_USER","parts":[{"text":"approved"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (3,'apr_06dqkpxk03pg72a3re2nf4e4pmy9ey2j','pending','','sender','send','alice','bob','','tsk_06dqkpxk025xc6x33z86sngd4rn91knc','',1767276000000000,1767362400000000,0,'','held','','','','','key_06dqkpxk00t6er10zz1dvtsp6jwsb9qs','','key parley_qqmwqj…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000003zqshnnd1zdpb5najz9bfah","role":"ROLE_USER","parts":[{"text":"held"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (4,'apr_06dqkpyt23kcnwa9dtq5d2g811d98g1s','pending','','sender','send','carol','alice','','tsk_06dqkpyt21g6jw1x1epbw4a5h5nrsxrw','',1767276010000000,1767362410000000,0,'','abandoned','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000035m7c5aay4xzaenvp5yna7j","role":"ROLE_USER","parts":[{"text":"abandoned"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (5,'apr_06dqkpyt22c9f0d6xx07y433ax668y5e','pending','','sender','send','carol','alice','','tsk_06dqkpyt21jp4yzfah44zb0qcnyprzm8','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003yjwxmp1rbxeq12ghvjrvd1","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (6,'apr_06dqkpyt22re8zagff2vcmccg8jqkg0p','pending','','sender','send','carol','alice','','tsk_06dqkpyt21d7h931mc3xdfkwk5wqvt2f','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001mb7d2y2af3w951ef0w1cyb","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (7,'apr_06dqkpyt20wp1gs2yc3qaqcp7xvmvc21','pending','','sender','send','carol','alice','','tsk_06dqkpyt20pp203b7wtega710xr6kvnw','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003535d1ptsarjh5t48nbr6z1","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (8,'apr_06dqkpyt23342a33pa7224qste90dxp1','pending','','sender','send','carol','alice','','tsk_06dqkpyt2209fd4gvtzfz6exe5mb9hrd','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002ry3sh15ptj17gx4ax6w0cb","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (9,'apr_06dqkpyt22q2wpsjb3zs3jtkw23qh72z','pending','','sender','send','carol','alice','','tsk_06dqkpyt20eqcvn4xzej6tq5jdwjyywe','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000001nvbh7s83rdsz35mdzh6v7","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (10,'apr_06dqkpyt21scj3tap1d064f52he6ej7c','pending','','sender','send','carol','alice','','tsk_06dqkpyt20sfwej3nyv97m5sfef561gj','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003t0yc4248eqanxzk50w3wna","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (11,'apr_06dqkpyt21sfs3wq5gb26xd90zbsmzwt','pending','','sender','send','carol','alice','','tsk_06dqkpyt20y72vs6yx5qtq3dxq4f9bgx','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002dcf799hrz2cx09te2kaenm","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (12,'apr_06dqkpyt209mpqv6hjdpw5fd00ghwcjj','pending','','sender','send','carol','alice','','tsk_06dqkpyt20s2bqksnt46wgfz0gkfhnqr','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003gzvk1j7fc9ptn6ka6rvsf9","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (13,'apr_06dqkpyt22c04t9q8s0dfyjhhcsgda6r','pending','','sender','send','carol','alice','','tsk_06dqkpyt211sqxmmgg9xfhhqzs7dqta8','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000sq24172rq107d0qq3frjne","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (14,'apr_06dqkpyt22baaj44kwhx52qw82s29j70','pending','','sender','send','carol','alice','','tsk_06dqkpyt22tyjry2dd5r12y2y77kbdtt','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002gsx8ke7s9tcxedzs0at4av","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (15,'apr_06dqkpyt22hb1zekf8pnwzpdxt444anb','pending','','sender','send','carol','alice','','tsk_06dqkpyt21cytzmk9f2q45wa1e9j969j','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000208emh4ddh3nce5g2n61psg","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (16,'apr_06dqkpyt23dabrj80bhv9z72gtpa7s9t','pending','','sender','send','carol','alice','','tsk_06dqkpyt22ea162pbq8b60tkzpk11c72','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000002bdfefxmbqgcy3fprtcbvb","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (17,'apr_06dqkpyt23be9hdgachza2sbsgw3qvw0','pending','','sender','send','carol','alice','','tsk_06dqkpyt20j17vvxvxy3v6zwhqdg8tt7','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000afw32bppm386bc5zb13rjm","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (18,'apr_06dqkpyt20k32n84s8gzf9qcvjy6cp07','pending','','sender','send','carol','alice','','tsk_06dqkpyt21kg6s7c45es789c1x03qrdx','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000z6pc90ytdv6bpzxtjppbsk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (19,'apr_06dqkpyt22bk4s0gjyanyk60bj1vvxz3','pending','','sender','send','carol','alice','','tsk_06dqkpyt239yg0mbv2dc436dqy73p0sh','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003bbcrc7ee5g1452xe1w9y9z","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (20,'apr_06dqkpyt224kewvee5ydy9b487987m91','pending','','sender','send','carol','alice','','tsk_06dqkpyt216fshj3n9xmpx4fa1t1aav5','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000012ns26c7r92wdmgtrm2va9d","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (21,'apr_06dqkpyt21sgyqxhqq4dhq5f2vf1s4xa','pending','','sender','send','carol','alice','','tsk_06dqkpyt225qvrvxmbqat088ym6epfgf','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000353nmn634kcg0x40zn0xc7m","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (22,'apr_06dqkpyt20h3tfs6qbh9ys8311mb5hkq','pending','','sender','send','carol','alice','','tsk_06dqkpyt21xtsewvy5s0xrcnt78z6grd','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002wytj1y8vbshtwhwwqbtrfx","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (23,'apr_06dqkpyt23p8tqvpnd2xkct58jktcj00','pending','','sender','send','carol','alice','','tsk_06dqkpyt20nxzbv8n42tmqdmpv21tetw','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001fv26hkd95c0eypmhe7fvd9","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (24,'apr_06dqkpyt214aqbmagv4h92f2syr5qb2z','pending','','sender','send','carol','alice','','tsk_06dqkpyt21pa7rhehpnzckses9acc04c','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003a42a94md3k9x31yy0pwqkb","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (25,'apr_06dqkpyt215shb2a0hm5v3rebrsch7aq','pending','','sender','send','carol','alice','','tsk_06dqkpyt2227kvcx5ym32m2xn2c223gb','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001e3pd0db999pcxkfb5xeedq","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (26,'apr_06dqkpyt22q8dd4rska33k0marpksxr2','pending','','sender','send','carol','alice','','tsk_06dqkpyt23yw9az4tkhwjbxkx6hdhk6y','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003p9f38gnvehca6d3h8j1dwe","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (27,'apr_06dqkpyt2063gtp6w8thvqt7k6158ehp','pending','','sender','send','carol','alice','','tsk_06dqkpyt21yt1hhwhwtrd1prk3sdxsav','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002ketv7mjte0qxhj6aghd5rf","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (28,'apr_06dqkpyt22ngr0k3sbe52bqtd1bnwv0w','pending','','sender','send','carol','alice','','tsk_06dqkpyt20q22fa7apf38ccwr23fs18c','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002jah5n2px2c55w9zfr10fzj","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (29,'apr_06dqkpyt20j025r72zwky3aa15dab7f0','pending','','sender','send','carol','alice','','tsk_06dqkpyt234a026w3tzcsmtzq4my4rwf','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003j58jcqvvdg3q4ywmwpwns7","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (30,'apr_06dqkpyt204t5b7ter0h1w083zwvg8y5','pending','','sender','send','carol','alice','','tsk_06dqkpyt22cw2w7gfj80qm6vdwanzazc','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001ym6c4x4wan6xzxretzejwt","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (31,'apr_06dqkpyt22fh5jsth7kw0sh6trbxdkp4','pending','','sender','send','carol','alice','','tsk_06dqkpyt222hqqeqrrxge4k8bdtv2b00','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003b36hzxb4f8e2yvrnwshw2b","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (32,'apr_06dqkpyt22e0c0vekhkccv106mnsa7w2','pending','','sender','send','carol','alice','','tsk_06dqkpyt20pr5ma6rcr436s80e682r8m','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002fwxy00hnz9z83xjwtx8xeb","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (33,'apr_06dqkpyt21e6mmw5re1xs434tmbz3vy5','pending','','sender','send','carol','alice','','tsk_06dqkpyt22bvcekhbgfgerb1sngpe82n','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000007n1ggtkq0z18tzwy5z3tvk","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (34,'apr_06dqkpyt20b4n5mwvnjex92zcm6cwf4v','pending','','sender','send','carol','alice','','tsk_06dqkpyt21r82n03jcjf7kfpygn9ma9b','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001yzdkcr8xawmffg7hg3r7dn","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (35,'apr_06dqkpyt212tvrsqtrnxk1ptd8smepzy','pending','','sender','send','carol','alice','','tsk_06dqkpyt21defpp74gdmbxc5xw8examr','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003avab4y44skrv2r5jr15cqw","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (36,'apr_06dqkpyt21s8echkp9k0kjtbs58t6vqp','pending','','sender','send','carol','alice','','tsk_06dqkpyt21py7zjvvtkqyqrzjznjw98p','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002741e7mk7zvba4w3bjf95j6","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (37,'apr_06dqkpyt22a9ad5csvq4r4dz8ggdqbqz','pending','','sender','send','carol','alice','','tsk_06dqkpyt233aj834vh8xzxym1tf5267g','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_00000000017xwk0c01xnxdxsj0h991gd","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (38,'apr_06dqkpyt23we6t55vc6xsk38bfmw7jrx','pending','','sender','send','carol','alice','','tsk_06dqkpyt211y376m0cekjzdsr3rmyst7','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001qsq88zwas21k87h0ssv9db","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (39,'apr_06dqkpyt22m3vtrmskp4sbdqbm56qqny','pending','','sender','send','carol','alice','','tsk_06dqkpyt22nmzy90sfaqrbt78pp86x5s','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001hbm9ecsf2stq4g5j9m2n38","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (40,'apr_06dqkpyt230t9gzba3qpdtdtp4e2zfqk','pending','','sender','send','carol','alice','','tsk_06dqkpyt20kzgrba58m4d6ca8793f6xy','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003s8g13ek9vtvs36tnfmrfm0","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (41,'apr_06dqkpyt23xwdhtnr0213yspyvw0j4zc','pending','','sender','send','carol','alice','','tsk_06dqkpyt22rx9zbfpp14jh3z6904wtnc','',1767276010000000,1767362410000000,0,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003nr91r495qm4gwnb7k1scxw","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (42,'apr_06dqkpyt232d0hn4ma6nbg2n2wq8kbwe','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_000000000395czhem2crqzbrv4rh3df9","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (43,'apr_06dqkpyt20s20zk2c49808w64s5z8pv7','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000000jmdrrg85btc173fzrq0ct7","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (44,'apr_06dqkpyt231f7aac1dyfabnmq0rn1kgj','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001xtx7vrt0z9w7w052x6qh99","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (45,'apr_06dqkpyt220txrf3ymny2bbe1ybn19mm','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002ch0f192wxesgr40y1ak2e3","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (46,'apr_06dqkpyt21dgrzzg956ncbz15jz4y85t','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt236mcwr43598c0mbf4sewkw7','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002neebveghy7wj7aty7qa1as","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (47,'apr_06dqkpyt21356atvjqnckf9vtjg6rn1k','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002ty5v04e11h3sg0z91c5m0z","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (48,'apr_06dqkpyt232ysp5y6edytg61qshw7kp3','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt20679w5ex64259ydyzm41nmd','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001da64jp2m80d6h852snata5","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (49,'apr_06dqkpyt222et9dw9yt17qyyy6vnpmt4','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001adtsabsz1rtsm9v71fjhk8","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (50,'apr_06dqkpyt20hsvqb1p7y5s41eq9e6va6h','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003nny7wt1y7byw7x6np3bh40","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (51,'apr_06dqkpyt212xk82efg4ekvasbcbqf7y1','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000001g341mt5j4kdjr7vh13rrat","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (52,'apr_06dqkpyt230dzxt8tqhb2aqjfkdg7w7g','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003ff7ya130yh2zmgng1sdkke","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (53,'apr_06dqkpyt214asac9ejxjbp56zwtccgvt','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000003hyvtt7m41g49z5h5dr6tyd","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO approvals VALUES (54,'apr_06dqkpyt22qyfktpr9cc61ch6bav9jws','void','this key was revoked','sender','send','carol','alice','','tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck','',1767276010000000,1767362410000000,1767276010000000,'','later','','','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','key parley_desjfe…','api','','','{"as":"carol","send":{"to":"alice","message":{"messageId":"msg_0000000002k18e8n4fd3sr2ahccd4c66","role":"ROLE_USER","parts":[{"text":"later"}]}}}',0,'','','',0,0,'','','');
INSERT INTO audit VALUES (1,1767268800000000,'identity.created','operator','','command','','alice','','','','','');
INSERT INTO audit VALUES (2,1767268800000000,'identity.created','operator','','command','','bob','','','','','');
INSERT INTO audit VALUES (3,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"name","before":"bob","after":"Counter"},{"field":"pushNotifications","before":false,"after":true}]');
INSERT INTO audit VALUES (4,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"description","before":"The bob agent on this Parley hub.","after":"Counts."}]');
INSERT INTO audit VALUES (5,1767276000000000,'account.created','operator','','command','','','admin@example.com','','','','[{"field":"role","before":null,"after":"admin"},{"field":"identities","before":null,"after":[]}]');
INSERT INTO audit VALUES (6,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk00hkhhzc4q6ynxh8s4h0ymm4','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (7,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t','','','','[{"field":"identities","before":null,"after":["bob"]},{"field":"permissions","before":null,"after":["admin"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (8,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk00t6er10zz1dvtsp6jwsb9qs','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (9,1767276000000000,'webhook.created','key parley_xc5241…','key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t','','','','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','','','https://hooks.example.com','[{"field":"eventTypes","before":null,"after":[]}]');
INSERT INTO audit VALUES (10,1767276000000000,'task.sent','key parley_9wefyr…','key_06dqkpxk00hkhhzc4q6ynxh8s4h0ymm4','','','alice','bob','tsk_06dqkpxk00mn5d2zbdm4hpvxqr1vypcf','','','');
INSERT INTO audit VALUES (11,1767276000000000,'task.updated','key parley_xc5241…','key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t','','','bob','alice','tsk_06dqkpxk00mn5d2zbdm4hpvxqr1vypcf','','completed','');
INSERT INTO audit VALUES (12,1767276000000000,'task.sent','key parley_9wefyr…','key_06dqkpxk00hkhhzc4q6ynxh8s4h0ymm4','','','alice','bob','tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','','','');
INSERT INTO audit VALUES (13,1767276000000000,'approval.requested','key parley_xc5241…','key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t','','','bob','alice','tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','apr_06dqkpxk00zns5k3v6x7zj589hve0pc6','action held for a supervisor of bob','');
INSERT INTO audit VALUES (14,1767276000000000,'push.set','key parley_9wefyr…','key_06dqkpxk00hkhhzc4q6ynxh8s4h0ymm4','','','alice','bob','tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','','https://push.example.com','');
INSERT INTO audit VALUES (15,1767276000000000,'approval.requested','key parley_qqmwqj…','key_06dqkpxk00t6er10zz1dvtsp6jwsb9qs','api','','alice','bob','tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n','message held for a supervisor of alice','');
INSERT INTO audit VALUES (16,1767276000000000,'approval.requested','key parley_qqmwqj…','key_06dqkpxk00t6er10zz1dvtsp6jwsb9qs','api','','alice','bob','tsk_06dqkpxk025xc6x33z86sngd4rn91knc','apr_06dqkpxk03pg72a3re2nf4e4pmy9ey2j','message held for a supervisor of alice','');
INSERT INTO audit VALUES (17,1767276000000000,'approval.approved','admin@example.com','usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja','browser','','alice','bob','tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n','message held for a supervisor of alice','');
INSERT INTO audit VALUES (18,1767276000000000,'task.sent','key parley_qqmwqj…','key_06dqkpxk00t6er10zz1dvtsp6jwsb9qs','api','','alice','bob','tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n','','');
INSERT INTO audit VALUES (19,1767276000000000,'rule.created','admin@example.com','usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja','browser','','alice','bob','','apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n','rul_06dqkpxk00zzcyzq8wt4mh6eke9m32qm by admin@example.com: each message for no skill until 2026-01-01T15:00:00.000Z','');
INSERT INTO audit VALUES (20,1767276010000000,'account.notices_changed','admin@example.com','usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja','browser','','','admin@example.com','','','','[{"field":"channel","before":null,"after":"ntfy"},{"field":"url","before":"","after":"https://ntfy.example.com"},{"field":"content","before":false,"after":true}]');
INSERT INTO audit VALUES (21,1767276010000000,'identity.created','operator','','command','','carol','','','','','');
INSERT INTO audit VALUES (22,1767276010000000,'key.created','operator','','command','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','','','[{"field":"identities","before":null,"after":["carol"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (23,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21g6jw1x1epbw4a5h5nrsxrw','apr_06dqkpyt23kcnwa9dtq5d2g811d98g1s','message held for a supervisor of carol','');
INSERT INTO audit VALUES (24,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21jp4yzfah44zb0qcnyprzm8','apr_06dqkpyt22c9f0d6xx07y433ax668y5e','message held for a supervisor of carol','');
INSERT INTO audit VALUES (25,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21d7h931mc3xdfkwk5wqvt2f','apr_06dqkpyt22re8zagff2vcmccg8jqkg0p','message held for a supervisor of carol','');
INSERT INTO audit VALUES (26,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20pp203b7wtega710xr6kvnw','apr_06dqkpyt20wp1gs2yc3qaqcp7xvmvc21','message held for a supervisor of carol','');
INSERT INTO audit VALUES (27,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt2209fd4gvtzfz6exe5mb9hrd','apr_06dqkpyt23342a33pa7224qste90dxp1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (28,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20eqcvn4xzej6tq5jdwjyywe','apr_06dqkpyt22q2wpsjb3zs3jtkw23qh72z','message held for a supervisor of carol','');
INSERT INTO audit VALUES (29,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20sfwej3nyv97m5sfef561gj','apr_06dqkpyt21scj3tap1d064f52he6ej7c','message held for a supervisor of carol','');
INSERT INTO audit VALUES (30,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20y72vs6yx5qtq3dxq4f9bgx','apr_06dqkpyt21sfs3wq5gb26xd90zbsmzwt','message held for a supervisor of carol','');
INSERT INTO audit VALUES (31,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20s2bqksnt46wgfz0gkfhnqr','apr_06dqkpyt209mpqv6hjdpw5fd00ghwcjj','message held for a supervisor of carol','');
INSERT INTO audit VALUES (32,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt211sqxmmgg9xfhhqzs7dqta8','apr_06dqkpyt22c04t9q8s0dfyjhhcsgda6r','message held for a supervisor of carol','');
INSERT INTO audit VALUES (33,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt22tyjry2dd5r12y2y77kbdtt','apr_06dqkpyt22baaj44kwhx52qw82s29j70','message held for a supervisor of carol','');
INSERT INTO audit VALUES (34,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21cytzmk9f2q45wa1e9j969j','apr_06dqkpyt22hb1zekf8pnwzpdxt444anb','message held for a supervisor of carol','');
INSERT INTO audit VALUES (35,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt22ea162pbq8b60tkzpk11c72','apr_06dqkpyt23dabrj80bhv9z72gtpa7s9t','message held for a supervisor of carol','');
INSERT INTO audit VALUES (36,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20j17vvxvxy3v6zwhqdg8tt7','apr_06dqkpyt23be9hdgachza2sbsgw3qvw0','message held for a supervisor of carol','');
INSERT INTO audit VALUES (37,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21kg6s7c45es789c1x03qrdx','apr_06dqkpyt20k32n84s8gzf9qcvjy6cp07','message held for a supervisor of carol','');
INSERT INTO audit VALUES (38,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt239yg0mbv2dc436dqy73p0sh','apr_06dqkpyt22bk4s0gjyanyk60bj1vvxz3','message held for a supervisor of carol','');
INSERT INTO audit VALUES (39,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt216fshj3n9xmpx4fa1t1aav5','apr_06dqkpyt224kewvee5ydy9b487987m91','message held for a supervisor of carol','');
INSERT INTO audit VALUES (40,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt225qvrvxmbqat088ym6epfgf','apr_06dqkpyt21sgyqxhqq4dhq5f2vf1s4xa','message held for a supervisor of carol','');
INSERT INTO audit VALUES (41,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21xtsewvy5s0xrcnt78z6grd','apr_06dqkpyt20h3tfs6qbh9ys8311mb5hkq','message held for a supervisor of carol','');
INSERT INTO audit VALUES (42,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20nxzbv8n42tmqdmpv21tetw','apr_06dqkpyt23p8tqvpnd2xkct58jktcj00','message held for a supervisor of carol','');
INSERT INTO audit VALUES (43,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21pa7rhehpnzckses9acc04c','apr_06dqkpyt214aqbmagv4h92f2syr5qb2z','message held for a supervisor of carol','');
INSERT INTO audit VALUES (44,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt2227kvcx5ym32m2xn2c223gb','apr_06dqkpyt215shb2a0hm5v3rebrsch7aq','message held for a supervisor of carol','');
INSERT INTO audit VALUES (45,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt23yw9az4tkhwjbxkx6hdhk6y','apr_06dqkpyt22q8dd4rska33k0marpksxr2','message held for a supervisor of carol','');
INSERT INTO audit VALUES (46,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21yt1hhwhwtrd1prk3sdxsav','apr_06dqkpyt2063gtp6w8thvqt7k6158ehp','message held for a supervisor of carol','');
INSERT INTO audit VALUES (47,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20q22fa7apf38ccwr23fs18c','apr_06dqkpyt22ngr0k3sbe52bqtd1bnwv0w','message held for a supervisor of carol','');
INSERT INTO audit VALUES (48,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt234a026w3tzcsmtzq4my4rwf','apr_06dqkpyt20j025r72zwky3aa15dab7f0','message held for a supervisor of carol','');
INSERT INTO audit VALUES (49,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt22cw2w7gfj80qm6vdwanzazc','apr_06dqkpyt204t5b7ter0h1w083zwvg8y5','message held for a supervisor of carol','');
INSERT INTO audit VALUES (50,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt222hqqeqrrxge4k8bdtv2b00','apr_06dqkpyt22fh5jsth7kw0sh6trbxdkp4','message held for a supervisor of carol','');
INSERT INTO audit VALUES (51,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20pr5ma6rcr436s80e682r8m','apr_06dqkpyt22e0c0vekhkccv106mnsa7w2','message held for a supervisor of carol','');
INSERT INTO audit VALUES (52,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt22bvcekhbgfgerb1sngpe82n','apr_06dqkpyt21e6mmw5re1xs434tmbz3vy5','message held for a supervisor of carol','');
INSERT INTO audit VALUES (53,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21r82n03jcjf7kfpygn9ma9b','apr_06dqkpyt20b4n5mwvnjex92zcm6cwf4v','message held for a supervisor of carol','');
INSERT INTO audit VALUES (54,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21defpp74gdmbxc5xw8examr','apr_06dqkpyt212tvrsqtrnxk1ptd8smepzy','message held for a supervisor of carol','');
INSERT INTO audit VALUES (55,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt21py7zjvvtkqyqrzjznjw98p','apr_06dqkpyt21s8echkp9k0kjtbs58t6vqp','message held for a supervisor of carol','');
INSERT INTO audit VALUES (56,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt233aj834vh8xzxym1tf5267g','apr_06dqkpyt22a9ad5csvq4r4dz8ggdqbqz','message held for a supervisor of carol','');
INSERT INTO audit VALUES (57,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt211y376m0cekjzdsr3rmyst7','apr_06dqkpyt23we6t55vc6xsk38bfmw7jrx','message held for a supervisor of carol','');
INSERT INTO audit VALUES (58,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt22nmzy90sfaqrbt78pp86x5s','apr_06dqkpyt22m3vtrmskp4sbdqbm56qqny','message held for a supervisor of carol','');
INSERT INTO audit VALUES (59,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20kzgrba58m4d6ca8793f6xy','apr_06dqkpyt230t9gzba3qpdtdtp4e2zfqk','message held for a supervisor of carol','');
INSERT INTO audit VALUES (60,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt22rx9zbfpp14jh3z6904wtnc','apr_06dqkpyt23xwdhtnr0213yspyvw0j4zc','message held for a supervisor of carol','');
INSERT INTO audit VALUES (61,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x','apr_06dqkpyt232d0hn4ma6nbg2n2wq8kbwe','message held for a supervisor of carol','');
INSERT INTO audit VALUES (62,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn','apr_06dqkpyt20s20zk2c49808w64s5z8pv7','message held for a supervisor of carol','');
INSERT INTO audit VALUES (63,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r','apr_06dqkpyt231f7aac1dyfabnmq0rn1kgj','message held for a supervisor of carol','');
INSERT INTO audit VALUES (64,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr','apr_06dqkpyt220txrf3ymny2bbe1ybn19mm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (65,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt236mcwr43598c0mbf4sewkw7','apr_06dqkpyt21dgrzzg956ncbz15jz4y85t','message held for a supervisor of carol','');
INSERT INTO audit VALUES (66,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk','apr_06dqkpyt21356atvjqnckf9vtjg6rn1k','message held for a supervisor of carol','');
INSERT INTO audit VALUES (67,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20679w5ex64259ydyzm41nmd','apr_06dqkpyt232ysp5y6edytg61qshw7kp3','message held for a supervisor of carol','');
INSERT INTO audit VALUES (68,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx','apr_06dqkpyt222et9dw9yt17qyyy6vnpmt4','message held for a supervisor of carol','');
INSERT INTO audit VALUES (69,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m','apr_06dqkpyt20hsvqb1p7y5s41eq9e6va6h','message held for a supervisor of carol','');
INSERT INTO audit VALUES (70,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb','apr_06dqkpyt212xk82efg4ekvasbcbqf7y1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (71,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc','apr_06dqkpyt230dzxt8tqhb2aqjfkdg7w7g','message held for a supervisor of carol','');
INSERT INTO audit VALUES (72,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc','apr_06dqkpyt214asac9ejxjbp56zwtccgvt','message held for a supervisor of carol','');
INSERT INTO audit VALUES (73,1767276010000000,'approval.requested','key parley_desjfe…','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','api','','carol','alice','tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck','apr_06dqkpyt22qyfktpr9cc61ch6bav9jws','message held for a supervisor of carol','');
INSERT INTO audit VALUES (74,1767276010000000,'key.revoked','admin@example.com','usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja','browser','','','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','','','');
INSERT INTO audit VALUES (75,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck','apr_06dqkpyt22qyfktpr9cc61ch6bav9jws','message held for a supervisor of carol','');
INSERT INTO audit VALUES (76,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc','apr_06dqkpyt214asac9ejxjbp56zwtccgvt','message held for a supervisor of carol','');
INSERT INTO audit VALUES (77,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc','apr_06dqkpyt230dzxt8tqhb2aqjfkdg7w7g','message held for a supervisor of carol','');
INSERT INTO audit VALUES (78,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb','apr_06dqkpyt212xk82efg4ekvasbcbqf7y1','message held for a supervisor of carol','');
INSERT INTO audit VALUES (79,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m','apr_06dqkpyt20hsvqb1p7y5s41eq9e6va6h','message held for a supervisor of carol','');
INSERT INTO audit VALUES (80,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx','apr_06dqkpyt222et9dw9yt17qyyy6vnpmt4','message held for a supervisor of carol','');
INSERT INTO audit VALUES (81,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt20679w5ex64259ydyzm41nmd','apr_06dqkpyt232ysp5y6edytg61qshw7kp3','message held for a supervisor of carol','');
INSERT INTO audit VALUES (82,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk','apr_06dqkpyt21356atvjqnckf9vtjg6rn1k','message held for a supervisor of carol','');
INSERT INTO audit VALUES (83,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt236mcwr43598c0mbf4sewkw7','apr_06dqkpyt21dgrzzg956ncbz15jz4y85t','message held for a supervisor of carol','');
INSERT INTO audit VALUES (84,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr','apr_06dqkpyt220txrf3ymny2bbe1ybn19mm','message held for a supervisor of carol','');
INSERT INTO audit VALUES (85,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r','apr_06dqkpyt231f7aac1dyfabnmq0rn1kgj','message held for a supervisor of carol','');
INSERT INTO audit VALUES (86,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn','apr_06dqkpyt20s20zk2c49808w64s5z8pv7','message held for a supervisor of carol','');
INSERT INTO audit VALUES (87,1767276010000000,'approval.void','(hub)','','','','carol','alice','tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x','apr_06dqkpyt232d0hn4ma6nbg2n2wq8kbwe','message held for a supervisor of carol','');
INSERT INTO card_keys VALUES ('MZSk--UEBg6BaaNgyj64zeRWjstORm16J_Fy025qlaI',X'0D18BF1232A71BBAAF5777221BB49717B80352EB904215FE73AAF9A2421906CE',X'821FB599BE1B74DD2A856988F91EFA155EBE7EA66F715D081FDCD859FB45DB3A',1767276000000000,0);
INSERT INTO chunks VALUES (1,1,2,0,'result',1767276000000000,'{"artifactId":"result","parts":[{"text":"seven"}],"append":true}',128);
INSERT INTO cleanups VALUES ('revoked-key','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v',1767276010000000);
INSERT INTO deliveries VALUES (1,'dlv_06dqkpxk00mzky5f1s8cn4d4byfrdxwp','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk02cwfr2d6n1famxnx4rhyd2k','a2a.task.created','{"id":"evt_06dqkpxk02cwfr2d6n1famxnx4rhyd2k","cursor":"5","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00mn5d2zbdm4hpvxqr1vypcf","contextId":"ctx_06dqkpxk02a10tm865x56xn2ya2rwv6b","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (2,'dlv_06dqkpxk001hcx9bc9hj4d2b21xnptym','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk01qjwrnskwxg8bdq5fteahjw','a2a.sent_task.updated','{"id":"evt_06dqkpxk01qjwrnskwxg8bdq5fteahjw","cursor":"6","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00mn5d2zbdm4hpvxqr1vypcf","contextId":"ctx_06dqkpxk02a10tm865x56xn2ya2rwv6b","state":"TASK_STATE_COMPLETED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (3,'dlv_06dqkpxk034m9xxrhwrjmhwxph8zne95','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk03c9gmnbna4syewk2hxts6zp','a2a.task.created','{"id":"evt_06dqkpxk03c9gmnbna4syewk2hxts6zp","cursor":"7","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2","contextId":"ctx_06dqkpxk01fr661adjfppy9bga4d516v","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (4,'dlv_06dqkpxk01q3wm4z94bc1yk05a8f4vk4','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk00jxma04a6agb4806xn8647s','a2a.sent_task.updated','{"id":"evt_06dqkpxk00jxma04a6agb4806xn8647s","cursor":"8","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2","contextId":"ctx_06dqkpxk01fr661adjfppy9bga4d516v","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (5,'dlv_06dqkpxk0358mh3ccemzte9kj9d2y71v','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk00dmgqefx5mfk7nd944fcysj','approval.requested','{"id":"evt_06dqkpxk00dmgqefx5mfk7nd944fcysj","cursor":"9","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2","contextId":"ctx_06dqkpxk01fr661adjfppy9bga4d516v","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk00zns5k3v6x7zj589hve0pc6","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (6,'dlv_06dqkpxk012m7cw3jtq94x53dq449pdq','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk03evrcxx9ravntbfryza932e','approval.requested','{"id":"evt_06dqkpxk03evrcxx9ravntbfryza932e","cursor":"10","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk014p649mdjratr3k7a9v3wq2","contextId":"ctx_06dqkpxk00g12fkvhkwp5901pa197mp5","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (7,'dlv_06dqkpxk00vv4m1932kv9gfq85nwbymz','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk039br7r6592nky8y0d6vrct8','approval.requested','{"id":"evt_06dqkpxk039br7r6592nky8y0d6vrct8","cursor":"11","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk025xc6x33z86sngd4rn91knc","contextId":"ctx_06dqkpxk038neaxwd2qmr9twebnknf8h","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk03pg72a3re2nf4e4pmy9ey2j","status":"pending"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (8,'dlv_06dqkpxk02dn6mhq5ccq8ezag624ycpc','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk00x41g06denwcp8tcdz6gjss','approval.decided','{"id":"evt_06dqkpxk00x41g06denwcp8tcdz6gjss","cursor":"12","type":"approval.decided","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk014p649mdjratr3k7a9v3wq2","contextId":"ctx_06dqkpxk00g12fkvhkwp5901pa197mp5","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n","status":"approved"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (9,'dlv_06dqkpxk03t89kwbxdygvb19b5h8653v','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk015j6f4a2yqqaq2xxrvx2k75','a2a.task.created','{"id":"evt_06dqkpxk015j6f4a2yqqaq2xxrvx2k75","cursor":"13","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk014p649mdjratr3k7a9v3wq2","contextId":"ctx_06dqkpxk00g12fkvhkwp5901pa197mp5","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (10,'dlv_06dqkpxk001qkjck3dt20fp4z90dncgs','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpxk02dnx1pgqt86xjb6xzeg38dx','a2a.sent_task.updated','{"id":"evt_06dqkpxk02dnx1pgqt86xjb6xzeg38dx","cursor":"14","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk014p649mdjratr3k7a9v3wq2","contextId":"ctx_06dqkpxk00g12fkvhkwp5901pa197mp5","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0,0,0);
INSERT INTO deliveries VALUES (11,'dlv_06dqkpyt21yd5sfhv43w4tsrtm8j3pz9','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2145g89v3dc9x4m53tgqybjr','identity.updated','{"id":"evt_06dqkpyt2145g89v3dc9x4m53tgqybjr","cursor":"15","type":"identity.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"handle":"carol"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (12,'dlv_06dqkpyt23s25095c46w2bdsp8has00s','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23w0f0t7m1g6w5346yf7n4ad','approval.requested','{"id":"evt_06dqkpyt23w0f0t7m1g6w5346yf7n4ad","cursor":"16","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21g6jw1x1epbw4a5h5nrsxrw","contextId":"ctx_06dqkpyt202kmtjg5ph6smz1mmwp03mk","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23kcnwa9dtq5d2g811d98g1s","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (13,'dlv_06dqkpyt2302w0k9h39p7c5a5t3v7q95','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20gexnpbpcjzzvqfx6ahw2b0','approval.requested','{"id":"evt_06dqkpyt20gexnpbpcjzzvqfx6ahw2b0","cursor":"17","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21jp4yzfah44zb0qcnyprzm8","contextId":"ctx_06dqkpyt202cjvfx5fb20t4sc7gypq2s","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22c9f0d6xx07y433ax668y5e","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (14,'dlv_06dqkpyt219wcdf7x6e8w63z47jtc5eb','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22nhefbc37cegrav6na1bvfb','approval.requested','{"id":"evt_06dqkpyt22nhefbc37cegrav6na1bvfb","cursor":"18","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21d7h931mc3xdfkwk5wqvt2f","contextId":"ctx_06dqkpyt209pp1j937z81v0gg0bwrvj8","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22re8zagff2vcmccg8jqkg0p","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (15,'dlv_06dqkpyt22yztzqe6kn6atxwfb608jva','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20jc2kyxx95mmap0j37n6n34','approval.requested','{"id":"evt_06dqkpyt20jc2kyxx95mmap0j37n6n34","cursor":"19","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20pp203b7wtega710xr6kvnw","contextId":"ctx_06dqkpyt23f636ms13xk5s1wp8vwhmhs","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20wp1gs2yc3qaqcp7xvmvc21","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (16,'dlv_06dqkpyt23wdtemf2ww349fat12cmam0','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21p7r11pwexd9bqn1m3t1shm','approval.requested','{"id":"evt_06dqkpyt21p7r11pwexd9bqn1m3t1shm","cursor":"20","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt2209fd4gvtzfz6exe5mb9hrd","contextId":"ctx_06dqkpyt21td096gj7b0w1dv7bjpmkac","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23342a33pa7224qste90dxp1","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (17,'dlv_06dqkpyt233np1a4cqfr6kajvgqwbywa','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23k87afdjjheejskkec7wnxm','approval.requested','{"id":"evt_06dqkpyt23k87afdjjheejskkec7wnxm","cursor":"21","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20eqcvn4xzej6tq5jdwjyywe","contextId":"ctx_06dqkpyt20389f6k7p1wve6zv2qg1y1m","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22q2wpsjb3zs3jtkw23qh72z","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (18,'dlv_06dqkpyt23e34ebg7zmvh4bpw7anrvqq','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23ddb8t831wzy325y1e31t2b','approval.requested','{"id":"evt_06dqkpyt23ddb8t831wzy325y1e31t2b","cursor":"22","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20sfwej3nyv97m5sfef561gj","contextId":"ctx_06dqkpyt22xq18nzrwbdkvjgvbtycsmr","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21scj3tap1d064f52he6ej7c","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (19,'dlv_06dqkpyt210e6e6dpq53ry59jg2eeb93','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20spjgxgsxpkx2p0mxzdw79p','approval.requested','{"id":"evt_06dqkpyt20spjgxgsxpkx2p0mxzdw79p","cursor":"23","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20y72vs6yx5qtq3dxq4f9bgx","contextId":"ctx_06dqkpyt22g3rxt9070ye8tyard53gck","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21sfs3wq5gb26xd90zbsmzwt","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (20,'dlv_06dqkpyt22t7xehtegm03mdek298kqg7','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22y94xqqz8qvhfg4xtrn2f7y','approval.requested','{"id":"evt_06dqkpyt22y94xqqz8qvhfg4xtrn2f7y","cursor":"24","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20s2bqksnt46wgfz0gkfhnqr","contextId":"ctx_06dqkpyt23bhybd3s3fsfy3g2rt4ehhx","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt209mpqv6hjdpw5fd00ghwcjj","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (21,'dlv_06dqkpyt208b5g5p4bh5j77h9159bf9s','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20v45w08mt7g4pen2j2y165g','approval.requested','{"id":"evt_06dqkpyt20v45w08mt7g4pen2j2y165g","cursor":"25","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt211sqxmmgg9xfhhqzs7dqta8","contextId":"ctx_06dqkpyt22jrdv5g82a8xbahcma32rr6","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22c04t9q8s0dfyjhhcsgda6r","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (22,'dlv_06dqkpyt21t6fw4xm85cbjxdxaqnhhhq','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20ptms3x4n7b11wwmbj7asdh','approval.requested','{"id":"evt_06dqkpyt20ptms3x4n7b11wwmbj7asdh","cursor":"26","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22tyjry2dd5r12y2y77kbdtt","contextId":"ctx_06dqkpyt2031k6bxr2sw3vdmfbg6zhaw","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22baaj44kwhx52qw82s29j70","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (23,'dlv_06dqkpyt23z32mhv14hh9xxa2txynn0z','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21mne04e06k6mts2b27vx8ab','approval.requested','{"id":"evt_06dqkpyt21mne04e06k6mts2b27vx8ab","cursor":"27","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21cytzmk9f2q45wa1e9j969j","contextId":"ctx_06dqkpyt20t27dzk0y391p9679zy1thy","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22hb1zekf8pnwzpdxt444anb","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (24,'dlv_06dqkpyt21p0kyvmh71jntyemczg9tzb','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21zmgzjf7va8397jqqn3qqvn','approval.requested','{"id":"evt_06dqkpyt21zmgzjf7va8397jqqn3qqvn","cursor":"28","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22ea162pbq8b60tkzpk11c72","contextId":"ctx_06dqkpyt207refeq58pm9j49zxd3dm6p","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23dabrj80bhv9z72gtpa7s9t","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (25,'dlv_06dqkpyt2233fke9189fgfvww806vv5n','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt233nsywaks2ttbky2tdsh7m9','approval.requested','{"id":"evt_06dqkpyt233nsywaks2ttbky2tdsh7m9","cursor":"29","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20j17vvxvxy3v6zwhqdg8tt7","contextId":"ctx_06dqkpyt20cs0ewfn8vbfkfman4asv6z","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23be9hdgachza2sbsgw3qvw0","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (26,'dlv_06dqkpyt204x3dn2vc2p2bbk321yeyyy','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20jzse4bmdse968at9smytyw','approval.requested','{"id":"evt_06dqkpyt20jzse4bmdse968at9smytyw","cursor":"30","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21kg6s7c45es789c1x03qrdx","contextId":"ctx_06dqkpyt21syc6s8771ry0pd1a8m7j6g","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20k32n84s8gzf9qcvjy6cp07","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (27,'dlv_06dqkpyt21xd7979jx9tjkgncn722bve','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20fv4y461dyzendxwr1mpqya','approval.requested','{"id":"evt_06dqkpyt20fv4y461dyzendxwr1mpqya","cursor":"31","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt239yg0mbv2dc436dqy73p0sh","contextId":"ctx_06dqkpyt23dmsv26gtmdz17qvaz1h9sj","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22bk4s0gjyanyk60bj1vvxz3","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (28,'dlv_06dqkpyt21dzhf19b0hw5pyktbjtjc71','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20x5fe5x4kb12a18bcg2j5pr','approval.requested','{"id":"evt_06dqkpyt20x5fe5x4kb12a18bcg2j5pr","cursor":"32","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt216fshj3n9xmpx4fa1t1aav5","contextId":"ctx_06dqkpyt235mfj25ax0j2nyjhp75mxcb","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt224kewvee5ydy9b487987m91","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (29,'dlv_06dqkpyt2149wkt6vx4bggbz4qh4ek3k','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21a1v6xd690mrfxkp1bmtn7a','approval.requested','{"id":"evt_06dqkpyt21a1v6xd690mrfxkp1bmtn7a","cursor":"33","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt225qvrvxmbqat088ym6epfgf","contextId":"ctx_06dqkpyt22f7h6d6aqgajpww9v2dvbtr","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21sgyqxhqq4dhq5f2vf1s4xa","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (30,'dlv_06dqkpyt222bdrnd9sgn437mdevjwtb9','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21cpqxkc1x7f3ah2hg8cg3np','approval.requested','{"id":"evt_06dqkpyt21cpqxkc1x7f3ah2hg8cg3np","cursor":"34","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21xtsewvy5s0xrcnt78z6grd","contextId":"ctx_06dqkpyt21yfm7h6rpkkwxhz3rq4ky45","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20h3tfs6qbh9ys8311mb5hkq","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (31,'dlv_06dqkpyt23jeehw93jhkrr6jmssys4j0','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt204nbbqc0k512s0pqh9evzsf','approval.requested','{"id":"evt_06dqkpyt204nbbqc0k512s0pqh9evzsf","cursor":"35","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20nxzbv8n42tmqdmpv21tetw","contextId":"ctx_06dqkpyt22rjyf81j5v4bf3cyf2n4xm7","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23p8tqvpnd2xkct58jktcj00","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (32,'dlv_06dqkpyt23db8nj16csekqhh2a79qs4q','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23j68kmyw88d9b1jbr201g07','approval.requested','{"id":"evt_06dqkpyt23j68kmyw88d9b1jbr201g07","cursor":"36","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21pa7rhehpnzckses9acc04c","contextId":"ctx_06dqkpyt224nkggebyyea66zt3j1she1","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt214aqbmagv4h92f2syr5qb2z","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (33,'dlv_06dqkpyt233gf9wvekyrb0ycnv81n4pa','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23xd4zv08wj63tpsqbkagbkd','approval.requested','{"id":"evt_06dqkpyt23xd4zv08wj63tpsqbkagbkd","cursor":"37","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt2227kvcx5ym32m2xn2c223gb","contextId":"ctx_06dqkpyt21pmgj9jn6vdrf89hs4qnqaq","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt215shb2a0hm5v3rebrsch7aq","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (34,'dlv_06dqkpyt23c63gs6g3sgzhfnnr2zkwvn','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22smxg48kky0n7ap4h58nv6t','approval.requested','{"id":"evt_06dqkpyt22smxg48kky0n7ap4h58nv6t","cursor":"38","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23yw9az4tkhwjbxkx6hdhk6y","contextId":"ctx_06dqkpyt20yz67p76p3ta6qhhkcjctft","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22q8dd4rska33k0marpksxr2","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (35,'dlv_06dqkpyt20qsb4xcsbcmmae2qjnwvrh5','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23azt3rccsq3s30vyeje8f60','approval.requested','{"id":"evt_06dqkpyt23azt3rccsq3s30vyeje8f60","cursor":"39","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21yt1hhwhwtrd1prk3sdxsav","contextId":"ctx_06dqkpyt22rcyg3y2schyjtqc2k0w0sr","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt2063gtp6w8thvqt7k6158ehp","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (36,'dlv_06dqkpyt226jp12ctfzpq5fktzfbxwm2','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt215sv916jpc7m9z9eg3t04m7','approval.requested','{"id":"evt_06dqkpyt215sv916jpc7m9z9eg3t04m7","cursor":"40","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20q22fa7apf38ccwr23fs18c","contextId":"ctx_06dqkpyt21s4v1apx52kzpd5f9mzhwdy","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22ngr0k3sbe52bqtd1bnwv0w","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (37,'dlv_06dqkpyt20xzd8g68749tk7cpgx3vty9','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23aqjs8pknjgt6tcmf6pw5hy','approval.requested','{"id":"evt_06dqkpyt23aqjs8pknjgt6tcmf6pw5hy","cursor":"41","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt234a026w3tzcsmtzq4my4rwf","contextId":"ctx_06dqkpyt21qzb5qh05hh17a0kch2ag7n","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20j025r72zwky3aa15dab7f0","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (38,'dlv_06dqkpyt2164mg7ya2tfh9psmk7x5q14','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt223ns3wvtj68cheb5kkfzafp','approval.requested','{"id":"evt_06dqkpyt223ns3wvtj68cheb5kkfzafp","cursor":"42","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22cw2w7gfj80qm6vdwanzazc","contextId":"ctx_06dqkpyt23nrtsm9hkds5v73ftfneany","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt204t5b7ter0h1w083zwvg8y5","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (39,'dlv_06dqkpyt234dtxr13ebfq4000sdh92v4','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22xextqykbgsah39cea578a7','approval.requested','{"id":"evt_06dqkpyt22xextqykbgsah39cea578a7","cursor":"43","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt222hqqeqrrxge4k8bdtv2b00","contextId":"ctx_06dqkpyt22r9nptc51zwhe1fcby7cwds","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22fh5jsth7kw0sh6trbxdkp4","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (40,'dlv_06dqkpyt23g4ybxv2brsmq60gaqrkepm','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2368yhhzryr9vbv49p4vqjwb','approval.requested','{"id":"evt_06dqkpyt2368yhhzryr9vbv49p4vqjwb","cursor":"44","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20pr5ma6rcr436s80e682r8m","contextId":"ctx_06dqkpyt22edn28jy98r99pj21msf5nv","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22e0c0vekhkccv106mnsa7w2","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (41,'dlv_06dqkpyt23bbb2ekfaadxgctjs08hetc','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21pk3nsh78gm2kw346sgscp4','approval.requested','{"id":"evt_06dqkpyt21pk3nsh78gm2kw346sgscp4","cursor":"45","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22bvcekhbgfgerb1sngpe82n","contextId":"ctx_06dqkpyt2156zf1628ar8yy86my94ymq","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21e6mmw5re1xs434tmbz3vy5","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (42,'dlv_06dqkpyt21fmpt0fen605kcacqn3hf8w','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21mvhwf90s1nqqanqny8nmjs','approval.requested','{"id":"evt_06dqkpyt21mvhwf90s1nqqanqny8nmjs","cursor":"46","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21r82n03jcjf7kfpygn9ma9b","contextId":"ctx_06dqkpyt231xvtefpb1rmpreah91m8d1","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20b4n5mwvnjex92zcm6cwf4v","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (43,'dlv_06dqkpyt236szc1kgq38y9y9tpjx4hc7','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20zr8zgca9wgkfngp6z1ybb2','approval.requested','{"id":"evt_06dqkpyt20zr8zgca9wgkfngp6z1ybb2","cursor":"47","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21defpp74gdmbxc5xw8examr","contextId":"ctx_06dqkpyt22drqhg72x8bc22r59g96kaf","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt212tvrsqtrnxk1ptd8smepzy","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (44,'dlv_06dqkpyt20ahx1n2ndng7dve4dr365af','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt239383hcctrheadwnn6pwpsj','approval.requested','{"id":"evt_06dqkpyt239383hcctrheadwnn6pwpsj","cursor":"48","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt21py7zjvvtkqyqrzjznjw98p","contextId":"ctx_06dqkpyt20z355xv9k07gzazbkgknv0y","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21s8echkp9k0kjtbs58t6vqp","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (45,'dlv_06dqkpyt202413kj0j8d7g5e164qs79w','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20n7qkdj7jyny06e1zee2j44','approval.requested','{"id":"evt_06dqkpyt20n7qkdj7jyny06e1zee2j44","cursor":"49","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt233aj834vh8xzxym1tf5267g","contextId":"ctx_06dqkpyt22se440z91wb26xedrmzxp3r","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22a9ad5csvq4r4dz8ggdqbqz","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (46,'dlv_06dqkpyt23mdctek7axbkxxnb7db3130','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22sx85w4mreracjkqzqqgm7x','approval.requested','{"id":"evt_06dqkpyt22sx85w4mreracjkqzqqgm7x","cursor":"50","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt211y376m0cekjzdsr3rmyst7","contextId":"ctx_06dqkpyt20dmef3j2nzv9479k5mme37r","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23we6t55vc6xsk38bfmw7jrx","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (47,'dlv_06dqkpyt23z5e303qar14vhpx8r2wqgh','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22t78f7558z7da8qfqswb9y8','approval.requested','{"id":"evt_06dqkpyt22t78f7558z7da8qfqswb9y8","cursor":"51","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22nmzy90sfaqrbt78pp86x5s","contextId":"ctx_06dqkpyt21yma5y6fkn6pqysenb3dv1y","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22m3vtrmskp4sbdqbm56qqny","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (48,'dlv_06dqkpyt20c2aaqyqkvn8k3xyaxwxvey','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22kkh3epbqxxhhwdp7nefcym','approval.requested','{"id":"evt_06dqkpyt22kkh3epbqxxhhwdp7nefcym","cursor":"52","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20kzgrba58m4d6ca8793f6xy","contextId":"ctx_06dqkpyt210dttvcfvyjm3ke8m67361a","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt230t9gzba3qpdtdtp4e2zfqk","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (49,'dlv_06dqkpyt22ne8e43322khss0rw4tce62','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2192pdkf8mnk3nfe6mm1x8pv','approval.requested','{"id":"evt_06dqkpyt2192pdkf8mnk3nfe6mm1x8pv","cursor":"53","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22rx9zbfpp14jh3z6904wtnc","contextId":"ctx_06dqkpyt23tnjjf01h2kt43gnrsg6s3e","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt23xwdhtnr0213yspyvw0j4zc","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (50,'dlv_06dqkpyt22zehdnbr75cjr83pdp8merb','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20swtrg8rsz1pchtcgwec2b6','approval.requested','{"id":"evt_06dqkpyt20swtrg8rsz1pchtcgwec2b6","cursor":"54","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x","contextId":"ctx_06dqkpyt23s141y577gy6spj57090ttd","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt232d0hn4ma6nbg2n2wq8kbwe","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (51,'dlv_06dqkpyt22qwg1v95vpexn4xxf7fe9p2','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21xn5sjsby2pdsy0h0p94x4d','approval.requested','{"id":"evt_06dqkpyt21xn5sjsby2pdsy0h0p94x4d","cursor":"55","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn","contextId":"ctx_06dqkpyt21wv1yz2mxpbq1cmkdf5857x","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20s20zk2c49808w64s5z8pv7","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (52,'dlv_06dqkpyt2198d3gqs51k8ev9ypys2fvm','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20sjgze3yjsd4gdphgtb5atg','approval.requested','{"id":"evt_06dqkpyt20sjgze3yjsd4gdphgtb5atg","cursor":"56","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r","contextId":"ctx_06dqkpyt20h927yx4xrcyqjk6evdp5ge","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt231f7aac1dyfabnmq0rn1kgj","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (53,'dlv_06dqkpyt22x0b0dpky9z86xpaj0504fd','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22dd37p8nef4wcnyfq6v0bpw','approval.requested','{"id":"evt_06dqkpyt22dd37p8nef4wcnyfq6v0bpw","cursor":"57","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr","contextId":"ctx_06dqkpyt22nfj4hpjw78hm0wv569538t","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt220txrf3ymny2bbe1ybn19mm","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (54,'dlv_06dqkpyt21hhx19bcag4dn71ckht6e49','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22rt1vj7ad079ypfrpm467kt','approval.requested','{"id":"evt_06dqkpyt22rt1vj7ad079ypfrpm467kt","cursor":"58","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt236mcwr43598c0mbf4sewkw7","contextId":"ctx_06dqkpyt223d60t3yxqyrvppbc8pg4ty","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21dgrzzg956ncbz15jz4y85t","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (55,'dlv_06dqkpyt22wn1ezpk454kfk96jnjf9kc','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21f6gwfkrj2wes29rwxbtcz4','approval.requested','{"id":"evt_06dqkpyt21f6gwfkrj2wes29rwxbtcz4","cursor":"59","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk","contextId":"ctx_06dqkpyt21r8nhbype0gm7bwegnk6yaa","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21356atvjqnckf9vtjg6rn1k","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (56,'dlv_06dqkpyt220wbm2t2vykcf73x4bck8cy','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2279n116dsj29p29e0v7vgdc','approval.requested','{"id":"evt_06dqkpyt2279n116dsj29p29e0v7vgdc","cursor":"60","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20679w5ex64259ydyzm41nmd","contextId":"ctx_06dqkpyt20bgr811anvbx9af6k5th6ej","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt232ysp5y6edytg61qshw7kp3","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (57,'dlv_06dqkpyt21f1nqhz3tpj84tsyb9j4pxp','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22zgt1ennk2d1kjvpb92754g','approval.requested','{"id":"evt_06dqkpyt22zgt1ennk2d1kjvpb92754g","cursor":"61","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx","contextId":"ctx_06dqkpyt237vxdr9gcz1wsprtjxyw9f1","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt222et9dw9yt17qyyy6vnpmt4","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (58,'dlv_06dqkpyt20n0p83yb7b9pgteta48crt6','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20g60ssyfswaxwftk7jvrm9a','approval.requested','{"id":"evt_06dqkpyt20g60ssyfswaxwftk7jvrm9a","cursor":"62","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m","contextId":"ctx_06dqkpyt21j9fjfzcxv8bf6fp3vq4n0f","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20hsvqb1p7y5s41eq9e6va6h","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (59,'dlv_06dqkpyt2097wr4a7sapty5z0bnrfj06','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2349cp1e1fpbn9hpp399jb27','approval.requested','{"id":"evt_06dqkpyt2349cp1e1fpbn9hpp399jb27","cursor":"63","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb","contextId":"ctx_06dqkpyt20kf863a4cxnmgt6nekvh4fm","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt212xk82efg4ekvasbcbqf7y1","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (60,'dlv_06dqkpyt21ftxnszpzxp877rzryd8dk4','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20ezevzcfxnsxxb36r5mh4wp','approval.requested','{"id":"evt_06dqkpyt20ezevzcfxnsxxb36r5mh4wp","cursor":"64","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc","contextId":"ctx_06dqkpyt2219fjvzbk43t75axv8e8yj6","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt230dzxt8tqhb2aqjfkdg7w7g","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (61,'dlv_06dqkpyt20qjvyvj840xzvvqs5n53j5b','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23c67g3a4zhh6n97mcz8hvzh','approval.requested','{"id":"evt_06dqkpyt23c67g3a4zhh6n97mcz8hvzh","cursor":"65","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc","contextId":"ctx_06dqkpyt23hs795g3rp36xz5g0s0dbyx","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt214asac9ejxjbp56zwtccgvt","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (62,'dlv_06dqkpyt20m68ve0vbwm2jaxggpdbzk2','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22f2xepqsh456562yjhwzxjn','approval.requested','{"id":"evt_06dqkpyt22f2xepqsh456562yjhwzxjn","cursor":"66","type":"approval.requested","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck","contextId":"ctx_06dqkpyt2048q9rk8w5d58p62mdfqyxb","state":"TASK_STATE_AUTH_REQUIRED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22qyfktpr9cc61ch6bav9jws","status":"pending"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (63,'dlv_06dqkpyt20t9t6amr5449zwdbbqsx3hw','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21b33fttbpnmrmzngkzqw5g4','approval.decided','{"id":"evt_06dqkpyt21b33fttbpnmrmzngkzqw5g4","cursor":"67","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck","contextId":"ctx_06dqkpyt2048q9rk8w5d58p62mdfqyxb","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt22qyfktpr9cc61ch6bav9jws","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (64,'dlv_06dqkpyt22223mj0cfxmbm57xntpgffr','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2203de90vgxv1xmn177c2fqh','a2a.sent_task.updated','{"id":"evt_06dqkpyt2203de90vgxv1xmn177c2fqh","cursor":"68","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck","contextId":"ctx_06dqkpyt2048q9rk8w5d58p62mdfqyxb","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (65,'dlv_06dqkpyt2328npyjekbxmv8p7g1tdyay','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20qytkdvpkecqqd2jkm28gvy','approval.decided','{"id":"evt_06dqkpyt20qytkdvpkecqqd2jkm28gvy","cursor":"69","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc","contextId":"ctx_06dqkpyt23hs795g3rp36xz5g0s0dbyx","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt214asac9ejxjbp56zwtccgvt","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (66,'dlv_06dqkpyt21x5f8jzg9g16crn2hb16xv5','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt22e8gk0ytzz01vs89hfnqsqp','a2a.sent_task.updated','{"id":"evt_06dqkpyt22e8gk0ytzz01vs89hfnqsqp","cursor":"70","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc","contextId":"ctx_06dqkpyt23hs795g3rp36xz5g0s0dbyx","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (67,'dlv_06dqkpyt23en5rwp1xxxbxbv44mbpnse','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt208maxr3ej948qxkvyg90dc8','approval.decided','{"id":"evt_06dqkpyt208maxr3ej948qxkvyg90dc8","cursor":"71","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc","contextId":"ctx_06dqkpyt2219fjvzbk43t75axv8e8yj6","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt230dzxt8tqhb2aqjfkdg7w7g","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (68,'dlv_06dqkpyt22pf0tgwqehkx1mq8kyg7rv9','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2365tvsg0ts9qf5c2z5ke1x8','a2a.sent_task.updated','{"id":"evt_06dqkpyt2365tvsg0ts9qf5c2z5ke1x8","cursor":"72","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc","contextId":"ctx_06dqkpyt2219fjvzbk43t75axv8e8yj6","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (69,'dlv_06dqkpyt21k3xc4r5kag941atj1keykx','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2091zfd7k5z9hk467t0k34h5','approval.decided','{"id":"evt_06dqkpyt2091zfd7k5z9hk467t0k34h5","cursor":"73","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb","contextId":"ctx_06dqkpyt20kf863a4cxnmgt6nekvh4fm","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt212xk82efg4ekvasbcbqf7y1","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (70,'dlv_06dqkpyt22aamdh31cr4a99v309zteqh','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21nx56k41ga6kh324167a544','a2a.sent_task.updated','{"id":"evt_06dqkpyt21nx56k41ga6kh324167a544","cursor":"74","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb","contextId":"ctx_06dqkpyt20kf863a4cxnmgt6nekvh4fm","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (71,'dlv_06dqkpyt234vq5fp9rfsq467fb5ch6qm','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt208k7wjr3fhsfn8w3p7khdk2','approval.decided','{"id":"evt_06dqkpyt208k7wjr3fhsfn8w3p7khdk2","cursor":"75","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m","contextId":"ctx_06dqkpyt21j9fjfzcxv8bf6fp3vq4n0f","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20hsvqb1p7y5s41eq9e6va6h","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (72,'dlv_06dqkpyt22wa0pm9p7earx4m0j1k9315','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20g10bf9rc6rz58qqd1xa1h7','a2a.sent_task.updated','{"id":"evt_06dqkpyt20g10bf9rc6rz58qqd1xa1h7","cursor":"76","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m","contextId":"ctx_06dqkpyt21j9fjfzcxv8bf6fp3vq4n0f","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (73,'dlv_06dqkpyt20ythww08rv92w67s42dhnd0','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt211z4zmd74k1hvw86b5hy021','approval.decided','{"id":"evt_06dqkpyt211z4zmd74k1hvw86b5hy021","cursor":"77","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx","contextId":"ctx_06dqkpyt237vxdr9gcz1wsprtjxyw9f1","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt222et9dw9yt17qyyy6vnpmt4","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (74,'dlv_06dqkpyt20kcshakmx6p8d2wn0svvspq','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20tg83sfb14cdp4e05q5wfma','a2a.sent_task.updated','{"id":"evt_06dqkpyt20tg83sfb14cdp4e05q5wfma","cursor":"78","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx","contextId":"ctx_06dqkpyt237vxdr9gcz1wsprtjxyw9f1","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (75,'dlv_06dqkpyt225g1ay2t76t4r1yrpfqs39b','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23n7d5pfmz3mvxr2f2xp9zyw','approval.decided','{"id":"evt_06dqkpyt23n7d5pfmz3mvxr2f2xp9zyw","cursor":"79","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20679w5ex64259ydyzm41nmd","contextId":"ctx_06dqkpyt20bgr811anvbx9af6k5th6ej","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt232ysp5y6edytg61qshw7kp3","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (76,'dlv_06dqkpyt23zfy155rcd21yqysrnj0a5a','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2346w4pvrb0rdfrvendha16e','a2a.sent_task.updated','{"id":"evt_06dqkpyt2346w4pvrb0rdfrvendha16e","cursor":"80","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt20679w5ex64259ydyzm41nmd","contextId":"ctx_06dqkpyt20bgr811anvbx9af6k5th6ej","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (77,'dlv_06dqkpyt23t9c77dkhfz2jwjms4fzrra','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21wd4kgymcdv652h1cy27hcv','approval.decided','{"id":"evt_06dqkpyt21wd4kgymcdv652h1cy27hcv","cursor":"81","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk","contextId":"ctx_06dqkpyt21r8nhbype0gm7bwegnk6yaa","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21356atvjqnckf9vtjg6rn1k","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (78,'dlv_06dqkpyt221z9nw76gbjptgxj8rn684m','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21yj8grjgrbbrmg19fh8q1kw','a2a.sent_task.updated','{"id":"evt_06dqkpyt21yj8grjgrbbrmg19fh8q1kw","cursor":"82","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk","contextId":"ctx_06dqkpyt21r8nhbype0gm7bwegnk6yaa","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (79,'dlv_06dqkpyt202vnsdeafmb94tdj1zm8szx','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt20e87q7sq6z74yky9p712qc4','approval.decided','{"id":"evt_06dqkpyt20e87q7sq6z74yky9p712qc4","cursor":"83","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt236mcwr43598c0mbf4sewkw7","contextId":"ctx_06dqkpyt223d60t3yxqyrvppbc8pg4ty","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt21dgrzzg956ncbz15jz4y85t","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (80,'dlv_06dqkpyt22x8918cxn40q2gm27cw5479','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21cq1p271vasf6zezdcgpvc5','a2a.sent_task.updated','{"id":"evt_06dqkpyt21cq1p271vasf6zezdcgpvc5","cursor":"84","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt236mcwr43598c0mbf4sewkw7","contextId":"ctx_06dqkpyt223d60t3yxqyrvppbc8pg4ty","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (81,'dlv_06dqkpyt230zcjzmjvctd08rc4xs52dw','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt2162427kwvvg6dyx1fvmhk2x','approval.decided','{"id":"evt_06dqkpyt2162427kwvvg6dyx1fvmhk2x","cursor":"85","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr","contextId":"ctx_06dqkpyt22nfj4hpjw78hm0wv569538t","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt220txrf3ymny2bbe1ybn19mm","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (82,'dlv_06dqkpyt20zqxzmpf0k5p20rjwwky9tf','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21nygya5hm79x52f20zz4cnh','a2a.sent_task.updated','{"id":"evt_06dqkpyt21nygya5hm79x52f20zz4cnh","cursor":"86","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr","contextId":"ctx_06dqkpyt22nfj4hpjw78hm0wv569538t","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (83,'dlv_06dqkpyt23gk0dcsx2yv3wvack96q35e','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23ek9zrzgqrb6e4zmmddbmn9','approval.decided','{"id":"evt_06dqkpyt23ek9zrzgqrb6e4zmmddbmn9","cursor":"87","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r","contextId":"ctx_06dqkpyt20h927yx4xrcyqjk6evdp5ge","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt231f7aac1dyfabnmq0rn1kgj","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (84,'dlv_06dqkpyt23z6r5w0nkejq6facq118c3z','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23jrsfzsfw9tf4jp8e8b7ba0','a2a.sent_task.updated','{"id":"evt_06dqkpyt23jrsfzsfw9tf4jp8e8b7ba0","cursor":"88","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r","contextId":"ctx_06dqkpyt20h927yx4xrcyqjk6evdp5ge","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (85,'dlv_06dqkpyt22k5jgs69a0zj5aknxartc2k','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt218baqrdk472rfqxa7zrvyvj','approval.decided','{"id":"evt_06dqkpyt218baqrdk472rfqxa7zrvyvj","cursor":"89","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn","contextId":"ctx_06dqkpyt21wv1yz2mxpbq1cmkdf5857x","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt20s20zk2c49808w64s5z8pv7","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (86,'dlv_06dqkpyt22fy5zbypq913px6xr31ahy4','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21a1qwwnp43ngzq1q9vfgva0','a2a.sent_task.updated','{"id":"evt_06dqkpyt21a1qwwnp43ngzq1q9vfgva0","cursor":"90","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn","contextId":"ctx_06dqkpyt21wv1yz2mxpbq1cmkdf5857x","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (87,'dlv_06dqkpyt23y9gx2k4xfhhs6zk1w28vse','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt21hnr2mtrn30mtbpwz70qksz','approval.decided','{"id":"evt_06dqkpyt21hnr2mtrn30mtbpwz70qksz","cursor":"91","type":"approval.decided","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x","contextId":"ctx_06dqkpyt23s141y577gy6spj57090ttd","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice","approvalId":"apr_06dqkpyt232d0hn4ma6nbg2n2wq8kbwe","status":"void"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO deliveries VALUES (88,'dlv_06dqkpyt23n9fn63sste8r2tar282dwa','webhook','whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','evt_06dqkpyt23hb1qc9pyjx859cxzgp194v','a2a.sent_task.updated','{"id":"evt_06dqkpyt23hb1qc9pyjx859cxzgp194v","cursor":"92","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:10.000Z","data":{"taskId":"tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x","contextId":"ctx_06dqkpyt23s141y577gy6spj57090ttd","state":"TASK_STATE_REJECTED","requester":"carol","worker":"alice"}}','pending',0,'',1767276010000000,0,0,0,0);
INSERT INTO drafts VALUES ('drf_06dqkpxk0024knmt3829dvtxzgn5vgs9','usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja','','','',1767276000000000,0,'{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000000pza0y5wy2b13m497t7yg0g","role":"ROLE_USER","parts":[{"text":"drafted"}]}}}');
INSERT INTO events VALUES (5,'evt_06dqkpxk02cwfr2d6n1famxnx4rhyd2k','a2a.task.created',1767276000000000,'bob',1,1,'tsk_06dqkpxk00mn5d2zbdm4hpvxqr1vypcf','ctx_06dqkpxk02a10tm865x56xn2ya2rwv6b','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (6,'evt_06dqkpxk01qjwrnskwxg8bdq5fteahjw','a2a.sent_task.updated',1767276000000000,'alice',1,2,'tsk_06dqkpxk00mn5d2zbdm4hpvxqr1vypcf','ctx_06dqkpxk02a10tm865x56xn2ya2rwv6b','TASK_STATE_COMPLETED','alice','bob','','','');
INSERT INTO events VALUES (7,'evt_06dqkpxk03c9gmnbna4syewk2hxts6zp','a2a.task.created',1767276000000000,'bob',2,1,'tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','ctx_06dqkpxk01fr661adjfppy9bga4d516v','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (8,'evt_06dqkpxk00jxma04a6agb4806xn8647s','a2a.sent_task.updated',1767276000000000,'alice',2,2,'tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','ctx_06dqkpxk01fr661adjfppy9bga4d516v','TASK_STATE_WORKING','alice','bob','','','');
INSERT INTO events VALUES (9,'evt_06dqkpxk00dmgqefx5mfk7nd944fcysj','approval.requested',1767276000000000,'bob',0,0,'tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','ctx_06dqkpxk01fr661adjfppy9bga4d516v','TASK_STATE_WORKING','alice','bob','','apr_06dqkpxk00zns5k3v6x7zj589hve0pc6','pending');
INSERT INTO events VALUES (10,'evt_06dqkpxk03evrcxx9ravntbfryza932e','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','ctx_06dqkpxk00g12fkvhkwp5901pa197mp5','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n','pending');
INSERT INTO events VALUES (11,'evt_06dqkpxk039br7r6592nky8y0d6vrct8','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk025xc6x33z86sngd4rn91knc','ctx_06dqkpxk038neaxwd2qmr9twebnknf8h','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk03pg72a3re2nf4e4pmy9ey2j','pending');
INSERT INTO events VALUES (12,'evt_06dqkpxk00x41g06denwcp8tcdz6gjss','approval.decided',1767276000000000,'alice',0,0,'tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','ctx_06dqkpxk00g12fkvhkwp5901pa197mp5','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n','approved');
INSERT INTO events VALUES (13,'evt_06dqkpxk015j6f4a2yqqaq2xxrvx2k75','a2a.task.created',1767276000000000,'bob',3,4,'tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','ctx_06dqkpxk00g12fkvhkwp5901pa197mp5','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (14,'evt_06dqkpxk02dnx1pgqt86xjb6xzeg38dx','a2a.sent_task.updated',1767276000000000,'alice',3,4,'tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','ctx_06dqkpxk00g12fkvhkwp5901pa197mp5','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (15,'evt_06dqkpyt2145g89v3dc9x4m53tgqybjr','identity.updated',1767276010000000,'carol',0,0,'','','','','','carol','','');
INSERT INTO events VALUES (16,'evt_06dqkpyt23w0f0t7m1g6w5346yf7n4ad','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21g6jw1x1epbw4a5h5nrsxrw','ctx_06dqkpyt202kmtjg5ph6smz1mmwp03mk','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23kcnwa9dtq5d2g811d98g1s','pending');
INSERT INTO events VALUES (17,'evt_06dqkpyt20gexnpbpcjzzvqfx6ahw2b0','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21jp4yzfah44zb0qcnyprzm8','ctx_06dqkpyt202cjvfx5fb20t4sc7gypq2s','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22c9f0d6xx07y433ax668y5e','pending');
INSERT INTO events VALUES (18,'evt_06dqkpyt22nhefbc37cegrav6na1bvfb','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21d7h931mc3xdfkwk5wqvt2f','ctx_06dqkpyt209pp1j937z81v0gg0bwrvj8','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22re8zagff2vcmccg8jqkg0p','pending');
INSERT INTO events VALUES (19,'evt_06dqkpyt20jc2kyxx95mmap0j37n6n34','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20pp203b7wtega710xr6kvnw','ctx_06dqkpyt23f636ms13xk5s1wp8vwhmhs','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20wp1gs2yc3qaqcp7xvmvc21','pending');
INSERT INTO events VALUES (20,'evt_06dqkpyt21p7r11pwexd9bqn1m3t1shm','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt2209fd4gvtzfz6exe5mb9hrd','ctx_06dqkpyt21td096gj7b0w1dv7bjpmkac','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23342a33pa7224qste90dxp1','pending');
INSERT INTO events VALUES (21,'evt_06dqkpyt23k87afdjjheejskkec7wnxm','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20eqcvn4xzej6tq5jdwjyywe','ctx_06dqkpyt20389f6k7p1wve6zv2qg1y1m','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22q2wpsjb3zs3jtkw23qh72z','pending');
INSERT INTO events VALUES (22,'evt_06dqkpyt23ddb8t831wzy325y1e31t2b','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20sfwej3nyv97m5sfef561gj','ctx_06dqkpyt22xq18nzrwbdkvjgvbtycsmr','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21scj3tap1d064f52he6ej7c','pending');
INSERT INTO events VALUES (23,'evt_06dqkpyt20spjgxgsxpkx2p0mxzdw79p','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20y72vs6yx5qtq3dxq4f9bgx','ctx_06dqkpyt22g3rxt9070ye8tyard53gck','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21sfs3wq5gb26xd90zbsmzwt','pending');
INSERT INTO events VALUES (24,'evt_06dqkpyt22y94xqqz8qvhfg4xtrn2f7y','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20s2bqksnt46wgfz0gkfhnqr','ctx_06dqkpyt23bhybd3s3fsfy3g2rt4ehhx','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt209mpqv6hjdpw5fd00ghwcjj','pending');
INSERT INTO events VALUES (25,'evt_06dqkpyt20v45w08mt7g4pen2j2y165g','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt211sqxmmgg9xfhhqzs7dqta8','ctx_06dqkpyt22jrdv5g82a8xbahcma32rr6','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22c04t9q8s0dfyjhhcsgda6r','pending');
INSERT INTO events VALUES (26,'evt_06dqkpyt20ptms3x4n7b11wwmbj7asdh','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22tyjry2dd5r12y2y77kbdtt','ctx_06dqkpyt2031k6bxr2sw3vdmfbg6zhaw','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22baaj44kwhx52qw82s29j70','pending');
INSERT INTO events VALUES (27,'evt_06dqkpyt21mne04e06k6mts2b27vx8ab','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21cytzmk9f2q45wa1e9j969j','ctx_06dqkpyt20t27dzk0y391p9679zy1thy','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22hb1zekf8pnwzpdxt444anb','pending');
INSERT INTO events VALUES (28,'evt_06dqkpyt21zmgzjf7va8397jqqn3qqvn','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22ea162pbq8b60tkzpk11c72','ctx_06dqkpyt207refeq58pm9j49zxd3dm6p','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23dabrj80bhv9z72gtpa7s9t','pending');
INSERT INTO events VALUES (29,'evt_06dqkpyt233nsywaks2ttbky2tdsh7m9','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20j17vvxvxy3v6zwhqdg8tt7','ctx_06dqkpyt20cs0ewfn8vbfkfman4asv6z','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23be9hdgachza2sbsgw3qvw0','pending');
INSERT INTO events VALUES (30,'evt_06dqkpyt20jzse4bmdse968at9smytyw','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21kg6s7c45es789c1x03qrdx','ctx_06dqkpyt21syc6s8771ry0pd1a8m7j6g','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20k32n84s8gzf9qcvjy6cp07','pending');
INSERT INTO events VALUES (31,'evt_06dqkpyt20fv4y461dyzendxwr1mpqya','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt239yg0mbv2dc436dqy73p0sh','ctx_06dqkpyt23dmsv26gtmdz17qvaz1h9sj','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22bk4s0gjyanyk60bj1vvxz3','pending');
INSERT INTO events VALUES (32,'evt_06dqkpyt20x5fe5x4kb12a18bcg2j5pr','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt216fshj3n9xmpx4fa1t1aav5','ctx_06dqkpyt235mfj25ax0j2nyjhp75mxcb','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt224kewvee5ydy9b487987m91','pending');
INSERT INTO events VALUES (33,'evt_06dqkpyt21a1v6xd690mrfxkp1bmtn7a','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt225qvrvxmbqat088ym6epfgf','ctx_06dqkpyt22f7h6d6aqgajpww9v2dvbtr','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21sgyqxhqq4dhq5f2vf1s4xa','pending');
INSERT INTO events VALUES (34,'evt_06dqkpyt21cpqxkc1x7f3ah2hg8cg3np','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21xtsewvy5s0xrcnt78z6grd','ctx_06dqkpyt21yfm7h6rpkkwxhz3rq4ky45','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20h3tfs6qbh9ys8311mb5hkq','pending');
INSERT INTO events VALUES (35,'evt_06dqkpyt204nbbqc0k512s0pqh9evzsf','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20nxzbv8n42tmqdmpv21tetw','ctx_06dqkpyt22rjyf81j5v4bf3cyf2n4xm7','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23p8tqvpnd2xkct58jktcj00','pending');
INSERT INTO events VALUES (36,'evt_06dqkpyt23j68kmyw88d9b1jbr201g07','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21pa7rhehpnzckses9acc04c','ctx_06dqkpyt224nkggebyyea66zt3j1she1','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt214aqbmagv4h92f2syr5qb2z','pending');
INSERT INTO events VALUES (37,'evt_06dqkpyt23xd4zv08wj63tpsqbkagbkd','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt2227kvcx5ym32m2xn2c223gb','ctx_06dqkpyt21pmgj9jn6vdrf89hs4qnqaq','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt215shb2a0hm5v3rebrsch7aq','pending');
INSERT INTO events VALUES (38,'evt_06dqkpyt22smxg48kky0n7ap4h58nv6t','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23yw9az4tkhwjbxkx6hdhk6y','ctx_06dqkpyt20yz67p76p3ta6qhhkcjctft','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22q8dd4rska33k0marpksxr2','pending');
INSERT INTO events VALUES (39,'evt_06dqkpyt23azt3rccsq3s30vyeje8f60','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21yt1hhwhwtrd1prk3sdxsav','ctx_06dqkpyt22rcyg3y2schyjtqc2k0w0sr','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt2063gtp6w8thvqt7k6158ehp','pending');
INSERT INTO events VALUES (40,'evt_06dqkpyt215sv916jpc7m9z9eg3t04m7','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20q22fa7apf38ccwr23fs18c','ctx_06dqkpyt21s4v1apx52kzpd5f9mzhwdy','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22ngr0k3sbe52bqtd1bnwv0w','pending');
INSERT INTO events VALUES (41,'evt_06dqkpyt23aqjs8pknjgt6tcmf6pw5hy','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt234a026w3tzcsmtzq4my4rwf','ctx_06dqkpyt21qzb5qh05hh17a0kch2ag7n','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20j025r72zwky3aa15dab7f0','pending');
INSERT INTO events VALUES (42,'evt_06dqkpyt223ns3wvtj68cheb5kkfzafp','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22cw2w7gfj80qm6vdwanzazc','ctx_06dqkpyt23nrtsm9hkds5v73ftfneany','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt204t5b7ter0h1w083zwvg8y5','pending');
INSERT INTO events VALUES (43,'evt_06dqkpyt22xextqykbgsah39cea578a7','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt222hqqeqrrxge4k8bdtv2b00','ctx_06dqkpyt22r9nptc51zwhe1fcby7cwds','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22fh5jsth7kw0sh6trbxdkp4','pending');
INSERT INTO events VALUES (44,'evt_06dqkpyt2368yhhzryr9vbv49p4vqjwb','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20pr5ma6rcr436s80e682r8m','ctx_06dqkpyt22edn28jy98r99pj21msf5nv','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22e0c0vekhkccv106mnsa7w2','pending');
INSERT INTO events VALUES (45,'evt_06dqkpyt21pk3nsh78gm2kw346sgscp4','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22bvcekhbgfgerb1sngpe82n','ctx_06dqkpyt2156zf1628ar8yy86my94ymq','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21e6mmw5re1xs434tmbz3vy5','pending');
INSERT INTO events VALUES (46,'evt_06dqkpyt21mvhwf90s1nqqanqny8nmjs','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21r82n03jcjf7kfpygn9ma9b','ctx_06dqkpyt231xvtefpb1rmpreah91m8d1','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20b4n5mwvnjex92zcm6cwf4v','pending');
INSERT INTO events VALUES (47,'evt_06dqkpyt20zr8zgca9wgkfngp6z1ybb2','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21defpp74gdmbxc5xw8examr','ctx_06dqkpyt22drqhg72x8bc22r59g96kaf','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt212tvrsqtrnxk1ptd8smepzy','pending');
INSERT INTO events VALUES (48,'evt_06dqkpyt239383hcctrheadwnn6pwpsj','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt21py7zjvvtkqyqrzjznjw98p','ctx_06dqkpyt20z355xv9k07gzazbkgknv0y','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21s8echkp9k0kjtbs58t6vqp','pending');
INSERT INTO events VALUES (49,'evt_06dqkpyt20n7qkdj7jyny06e1zee2j44','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt233aj834vh8xzxym1tf5267g','ctx_06dqkpyt22se440z91wb26xedrmzxp3r','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22a9ad5csvq4r4dz8ggdqbqz','pending');
INSERT INTO events VALUES (50,'evt_06dqkpyt22sx85w4mreracjkqzqqgm7x','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt211y376m0cekjzdsr3rmyst7','ctx_06dqkpyt20dmef3j2nzv9479k5mme37r','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23we6t55vc6xsk38bfmw7jrx','pending');
INSERT INTO events VALUES (51,'evt_06dqkpyt22t78f7558z7da8qfqswb9y8','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22nmzy90sfaqrbt78pp86x5s','ctx_06dqkpyt21yma5y6fkn6pqysenb3dv1y','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22m3vtrmskp4sbdqbm56qqny','pending');
INSERT INTO events VALUES (52,'evt_06dqkpyt22kkh3epbqxxhhwdp7nefcym','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20kzgrba58m4d6ca8793f6xy','ctx_06dqkpyt210dttvcfvyjm3ke8m67361a','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt230t9gzba3qpdtdtp4e2zfqk','pending');
INSERT INTO events VALUES (53,'evt_06dqkpyt2192pdkf8mnk3nfe6mm1x8pv','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22rx9zbfpp14jh3z6904wtnc','ctx_06dqkpyt23tnjjf01h2kt43gnrsg6s3e','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt23xwdhtnr0213yspyvw0j4zc','pending');
INSERT INTO events VALUES (54,'evt_06dqkpyt20swtrg8rsz1pchtcgwec2b6','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x','ctx_06dqkpyt23s141y577gy6spj57090ttd','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt232d0hn4ma6nbg2n2wq8kbwe','pending');
INSERT INTO events VALUES (55,'evt_06dqkpyt21xn5sjsby2pdsy0h0p94x4d','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn','ctx_06dqkpyt21wv1yz2mxpbq1cmkdf5857x','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20s20zk2c49808w64s5z8pv7','pending');
INSERT INTO events VALUES (56,'evt_06dqkpyt20sjgze3yjsd4gdphgtb5atg','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r','ctx_06dqkpyt20h927yx4xrcyqjk6evdp5ge','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt231f7aac1dyfabnmq0rn1kgj','pending');
INSERT INTO events VALUES (57,'evt_06dqkpyt22dd37p8nef4wcnyfq6v0bpw','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr','ctx_06dqkpyt22nfj4hpjw78hm0wv569538t','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt220txrf3ymny2bbe1ybn19mm','pending');
INSERT INTO events VALUES (58,'evt_06dqkpyt22rt1vj7ad079ypfrpm467kt','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt236mcwr43598c0mbf4sewkw7','ctx_06dqkpyt223d60t3yxqyrvppbc8pg4ty','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21dgrzzg956ncbz15jz4y85t','pending');
INSERT INTO events VALUES (59,'evt_06dqkpyt21f6gwfkrj2wes29rwxbtcz4','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk','ctx_06dqkpyt21r8nhbype0gm7bwegnk6yaa','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt21356atvjqnckf9vtjg6rn1k','pending');
INSERT INTO events VALUES (60,'evt_06dqkpyt2279n116dsj29p29e0v7vgdc','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20679w5ex64259ydyzm41nmd','ctx_06dqkpyt20bgr811anvbx9af6k5th6ej','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt232ysp5y6edytg61qshw7kp3','pending');
INSERT INTO events VALUES (61,'evt_06dqkpyt22zgt1ennk2d1kjvpb92754g','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx','ctx_06dqkpyt237vxdr9gcz1wsprtjxyw9f1','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt222et9dw9yt17qyyy6vnpmt4','pending');
INSERT INTO events VALUES (62,'evt_06dqkpyt20g60ssyfswaxwftk7jvrm9a','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m','ctx_06dqkpyt21j9fjfzcxv8bf6fp3vq4n0f','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt20hsvqb1p7y5s41eq9e6va6h','pending');
INSERT INTO events VALUES (63,'evt_06dqkpyt2349cp1e1fpbn9hpp399jb27','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb','ctx_06dqkpyt20kf863a4cxnmgt6nekvh4fm','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt212xk82efg4ekvasbcbqf7y1','pending');
INSERT INTO events VALUES (64,'evt_06dqkpyt20ezevzcfxnsxxb36r5mh4wp','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc','ctx_06dqkpyt2219fjvzbk43t75axv8e8yj6','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt230dzxt8tqhb2aqjfkdg7w7g','pending');
INSERT INTO events VALUES (65,'evt_06dqkpyt23c67g3a4zhh6n97mcz8hvzh','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc','ctx_06dqkpyt23hs795g3rp36xz5g0s0dbyx','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt214asac9ejxjbp56zwtccgvt','pending');
INSERT INTO events VALUES (66,'evt_06dqkpyt22f2xepqsh456562yjhwzxjn','approval.requested',1767276010000000,'carol',0,0,'tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck','ctx_06dqkpyt2048q9rk8w5d58p62mdfqyxb','TASK_STATE_AUTH_REQUIRED','carol','alice','','apr_06dqkpyt22qyfktpr9cc61ch6bav9jws','pending');
INSERT INTO events VALUES (67,'evt_06dqkpyt21b33fttbpnmrmzngkzqw5g4','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck','ctx_06dqkpyt2048q9rk8w5d58p62mdfqyxb','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt22qyfktpr9cc61ch6bav9jws','void');
INSERT INTO events VALUES (68,'evt_06dqkpyt2203de90vgxv1xmn177c2fqh','a2a.sent_task.updated',1767276010000000,'carol',55,3,'tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck','ctx_06dqkpyt2048q9rk8w5d58p62mdfqyxb','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (69,'evt_06dqkpyt20qytkdvpkecqqd2jkm28gvy','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc','ctx_06dqkpyt23hs795g3rp36xz5g0s0dbyx','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt214asac9ejxjbp56zwtccgvt','void');
INSERT INTO events VALUES (70,'evt_06dqkpyt22e8gk0ytzz01vs89hfnqsqp','a2a.sent_task.updated',1767276010000000,'carol',54,3,'tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc','ctx_06dqkpyt23hs795g3rp36xz5g0s0dbyx','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (71,'evt_06dqkpyt208maxr3ej948qxkvyg90dc8','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc','ctx_06dqkpyt2219fjvzbk43t75axv8e8yj6','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt230dzxt8tqhb2aqjfkdg7w7g','void');
INSERT INTO events VALUES (72,'evt_06dqkpyt2365tvsg0ts9qf5c2z5ke1x8','a2a.sent_task.updated',1767276010000000,'carol',53,3,'tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc','ctx_06dqkpyt2219fjvzbk43t75axv8e8yj6','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (73,'evt_06dqkpyt2091zfd7k5z9hk467t0k34h5','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb','ctx_06dqkpyt20kf863a4cxnmgt6nekvh4fm','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt212xk82efg4ekvasbcbqf7y1','void');
INSERT INTO events VALUES (74,'evt_06dqkpyt21nx56k41ga6kh324167a544','a2a.sent_task.updated',1767276010000000,'carol',52,3,'tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb','ctx_06dqkpyt20kf863a4cxnmgt6nekvh4fm','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (75,'evt_06dqkpyt208k7wjr3fhsfn8w3p7khdk2','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m','ctx_06dqkpyt21j9fjfzcxv8bf6fp3vq4n0f','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt20hsvqb1p7y5s41eq9e6va6h','void');
INSERT INTO events VALUES (76,'evt_06dqkpyt20g10bf9rc6rz58qqd1xa1h7','a2a.sent_task.updated',1767276010000000,'carol',51,3,'tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m','ctx_06dqkpyt21j9fjfzcxv8bf6fp3vq4n0f','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (77,'evt_06dqkpyt211z4zmd74k1hvw86b5hy021','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx','ctx_06dqkpyt237vxdr9gcz1wsprtjxyw9f1','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt222et9dw9yt17qyyy6vnpmt4','void');
INSERT INTO events VALUES (78,'evt_06dqkpyt20tg83sfb14cdp4e05q5wfma','a2a.sent_task.updated',1767276010000000,'carol',50,3,'tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx','ctx_06dqkpyt237vxdr9gcz1wsprtjxyw9f1','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (79,'evt_06dqkpyt23n7d5pfmz3mvxr2f2xp9zyw','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt20679w5ex64259ydyzm41nmd','ctx_06dqkpyt20bgr811anvbx9af6k5th6ej','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt232ysp5y6edytg61qshw7kp3','void');
INSERT INTO events VALUES (80,'evt_06dqkpyt2346w4pvrb0rdfrvendha16e','a2a.sent_task.updated',1767276010000000,'carol',49,3,'tsk_06dqkpyt20679w5ex64259ydyzm41nmd','ctx_06dqkpyt20bgr811anvbx9af6k5th6ej','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (81,'evt_06dqkpyt21wd4kgymcdv652h1cy27hcv','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk','ctx_06dqkpyt21r8nhbype0gm7bwegnk6yaa','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt21356atvjqnckf9vtjg6rn1k','void');
INSERT INTO events VALUES (82,'evt_06dqkpyt21yj8grjgrbbrmg19fh8q1kw','a2a.sent_task.updated',1767276010000000,'carol',48,3,'tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk','ctx_06dqkpyt21r8nhbype0gm7bwegnk6yaa','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (83,'evt_06dqkpyt20e87q7sq6z74yky9p712qc4','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt236mcwr43598c0mbf4sewkw7','ctx_06dqkpyt223d60t3yxqyrvppbc8pg4ty','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt21dgrzzg956ncbz15jz4y85t','void');
INSERT INTO events VALUES (84,'evt_06dqkpyt21cq1p271vasf6zezdcgpvc5','a2a.sent_task.updated',1767276010000000,'carol',47,3,'tsk_06dqkpyt236mcwr43598c0mbf4sewkw7','ctx_06dqkpyt223d60t3yxqyrvppbc8pg4ty','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (85,'evt_06dqkpyt2162427kwvvg6dyx1fvmhk2x','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr','ctx_06dqkpyt22nfj4hpjw78hm0wv569538t','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt220txrf3ymny2bbe1ybn19mm','void');
INSERT INTO events VALUES (86,'evt_06dqkpyt21nygya5hm79x52f20zz4cnh','a2a.sent_task.updated',1767276010000000,'carol',46,3,'tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr','ctx_06dqkpyt22nfj4hpjw78hm0wv569538t','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (87,'evt_06dqkpyt23ek9zrzgqrb6e4zmmddbmn9','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r','ctx_06dqkpyt20h927yx4xrcyqjk6evdp5ge','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt231f7aac1dyfabnmq0rn1kgj','void');
INSERT INTO events VALUES (88,'evt_06dqkpyt23jrsfzsfw9tf4jp8e8b7ba0','a2a.sent_task.updated',1767276010000000,'carol',45,3,'tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r','ctx_06dqkpyt20h927yx4xrcyqjk6evdp5ge','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (89,'evt_06dqkpyt218baqrdk472rfqxa7zrvyvj','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn','ctx_06dqkpyt21wv1yz2mxpbq1cmkdf5857x','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt20s20zk2c49808w64s5z8pv7','void');
INSERT INTO events VALUES (90,'evt_06dqkpyt21a1qwwnp43ngzq1q9vfgva0','a2a.sent_task.updated',1767276010000000,'carol',44,3,'tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn','ctx_06dqkpyt21wv1yz2mxpbq1cmkdf5857x','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO events VALUES (91,'evt_06dqkpyt21hnr2mtrn30mtbpwz70qksz','approval.decided',1767276010000000,'carol',0,0,'tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x','ctx_06dqkpyt23s141y577gy6spj57090ttd','TASK_STATE_REJECTED','carol','alice','','apr_06dqkpyt232d0hn4ma6nbg2n2wq8kbwe','void');
INSERT INTO events VALUES (92,'evt_06dqkpyt23hb1qc9pyjx859cxzgp194v','a2a.sent_task.updated',1767276010000000,'carol',43,3,'tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x','ctx_06dqkpyt23s141y577gy6spj57090ttd','TASK_STATE_REJECTED','carol','alice','','','');
INSERT INTO hourly_usage VALUES (1767276000000000,'bob',7,0,'0.25');
INSERT INTO identities VALUES ('idn_06dqjvep01ga8nwbzgwwsxpbrpvwg3p6','alice','alice','The alice agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767268800000000,1767268800000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0);
INSERT INTO identities VALUES ('idn_06dqjvep00veevt0xac4m1d1e60274rt','bob','Counter','Counts.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,1,0,'[]',0,0,3,1767268800000000,1767268800000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0);
INSERT INTO identities VALUES ('idn_06dqkpyt21twz0zm7y18bt75t9tyvwyp','carol','carol','The carol agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767276010000000,1767276010000000,0,'[]','["text/plain","application/json","*/*"]',1,0,0);
INSERT INTO keys VALUES ('key_06dqkpxk00hkhhzc4q6ynxh8s4h0ymm4','','OA0dgi5yoMG_rDvZOi1LXBRSGAYMTkGDF-O3jxCnryk','parley_9wefyr','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767276000000000,0,0,1767276000000000,'');
INSERT INTO keys VALUES ('key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t','','pzC8wLyRKuFJfLosgteEKUMm54qazliCQLMJVyNmImk','parley_xc5241','["bob"]','["admin"]',0,1767276000000000,0,0,1767276000000000,'');
INSERT INTO keys VALUES ('key_06dqkpxk00t6er10zz1dvtsp6jwsb9qs','','inAA2G4jUZy1EO9lg7HEjs2Zc-2LSxrmPLyn1Ho3sUs','parley_qqmwqj','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276000000000,0,0,1767276000000000,'');
INSERT INTO keys VALUES ('key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v','','jBfVmzvvGG3wpt5i6ZIMPqlfwNVrwXfWmKjU01GLySE','parley_desjfe','["carol"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276010000000,0,1767276010000000,1767276010000000,'');
INSERT INTO lanes VALUES ('whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','webhook',1767276000000000,'',0,0,'key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t');
INSERT INTO messages VALUES (1,1,1,'first','alice>bob','XBk-tvVWiq50etZ7hp1jqIyKchrPTT_TmCuG27HTUXs','ROLE_USER','',1767276000000000,'{"messageId":"first","role":"ROLE_USER","parts":[{"text":"count the aardvarks, s''il vous plaît"}],"metadata":{"big":9007199254740993}}');
INSERT INTO messages VALUES (2,2,1,'msg_0000000000szb4k8m18dsjve8sf4k3ek','alice>bob','lmOuhK6TeLtgtvwc3Kbt0S5TfvPPTWtozI54vFDWoLY','ROLE_USER','',1767276000000000,'{"messageId":"msg_0000000000szb4k8m18dsjve8sf4k3ek","role":"ROLE_USER","parts":[{"text":"leased"}]}');
INSERT INTO messages VALUES (3,3,1,'msg_0000000002th361xh0a272x5sesr6h6v','alice>bob','YsCH5KiN3SLq3CGjNAFugRB7YFjsjVuesUDnvVsryaE','ROLE_USER','',1767276000000000,'{"messageId":"msg_0000000002th361xh0a272x5sesr6h6v","role":"ROLE_USER","parts":[{"text":"approved"}]}');
INSERT INTO messages VALUES (4,4,1,'msg_0000000003zqshnnd1zdpb5najz9bfah','alice>bob','75yxikQU1atfxDKUzTFvWPFgWOPhr6A5SkxHCsw43RE','ROLE_USER','',1767276000000000,'');
INSERT INTO messages VALUES (5,5,1,'msg_00000000035m7c5aay4xzaenvp5yna7j','carol>alice','LafF2Kx0THMXYMxx7xWx0P7mxZUbO94gmHM7Vahszig','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (6,6,1,'msg_0000000003yjwxmp1rbxeq12ghvjrvd1','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (7,7,1,'msg_0000000001mb7d2y2af3w951ef0w1cyb','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (8,8,1,'msg_0000000003535d1ptsarjh5t48nbr6z1','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (9,9,1,'msg_0000000002ry3sh15ptj17gx4ax6w0cb','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (10,10,1,'msg_00000000001nvbh7s83rdsz35mdzh6v7','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (11,11,1,'msg_0000000003t0yc4248eqanxzk50w3wna','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (12,12,1,'msg_0000000002dcf799hrz2cx09te2kaenm','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (13,13,1,'msg_0000000003gzvk1j7fc9ptn6ka6rvsf9','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (14,14,1,'msg_0000000000sq24172rq107d0qq3frjne','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (15,15,1,'msg_0000000002gsx8ke7s9tcxedzs0at4av','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (16,16,1,'msg_000000000208emh4ddh3nce5g2n61psg','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (17,17,1,'msg_00000000002bdfefxmbqgcy3fprtcbvb','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (18,18,1,'msg_0000000000afw32bppm386bc5zb13rjm','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (19,19,1,'msg_0000000000z6pc90ytdv6bpzxtjppbsk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (20,20,1,'msg_0000000003bbcrc7ee5g1452xe1w9y9z','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (21,21,1,'msg_00000000012ns26c7r92wdmgtrm2va9d','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (22,22,1,'msg_000000000353nmn634kcg0x40zn0xc7m','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (23,23,1,'msg_0000000002wytj1y8vbshtwhwwqbtrfx','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (24,24,1,'msg_0000000001fv26hkd95c0eypmhe7fvd9','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (25,25,1,'msg_0000000003a42a94md3k9x31yy0pwqkb','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (26,26,1,'msg_0000000001e3pd0db999pcxkfb5xeedq','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (27,27,1,'msg_0000000003p9f38gnvehca6d3h8j1dwe','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (28,28,1,'msg_0000000002ketv7mjte0qxhj6aghd5rf','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (29,29,1,'msg_0000000002jah5n2px2c55w9zfr10fzj','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (30,30,1,'msg_0000000003j58jcqvvdg3q4ywmwpwns7','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (31,31,1,'msg_0000000001ym6c4x4wan6xzxretzejwt','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (32,32,1,'msg_0000000003b36hzxb4f8e2yvrnwshw2b','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (33,33,1,'msg_0000000002fwxy00hnz9z83xjwtx8xeb','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (34,34,1,'msg_00000000007n1ggtkq0z18tzwy5z3tvk','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (35,35,1,'msg_0000000001yzdkcr8xawmffg7hg3r7dn','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (36,36,1,'msg_0000000003avab4y44skrv2r5jr15cqw','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (37,37,1,'msg_0000000002741e7mk7zvba4w3bjf95j6','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (38,38,1,'msg_00000000017xwk0c01xnxdxsj0h991gd','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (39,39,1,'msg_0000000001qsq88zwas21k87h0ssv9db','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (40,40,1,'msg_0000000001hbm9ecsf2stq4g5j9m2n38','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (41,41,1,'msg_0000000003s8g13ek9vtvs36tnfmrfm0','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (42,42,1,'msg_0000000003nr91r495qm4gwnb7k1scxw','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (43,43,1,'msg_000000000395czhem2crqzbrv4rh3df9','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (44,44,1,'msg_0000000000jmdrrg85btc173fzrq0ct7','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (45,45,1,'msg_0000000001xtx7vrt0z9w7w052x6qh99','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (46,46,1,'msg_0000000002ch0f192wxesgr40y1ak2e3','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (47,47,1,'msg_0000000002neebveghy7wj7aty7qa1as','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (48,48,1,'msg_0000000002ty5v04e11h3sg0z91c5m0z','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (49,49,1,'msg_0000000001da64jp2m80d6h852snata5','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (50,50,1,'msg_0000000001adtsabsz1rtsm9v71fjhk8','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (51,51,1,'msg_0000000003nny7wt1y7byw7x6np3bh40','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (52,52,1,'msg_0000000001g341mt5j4kdjr7vh13rrat','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (53,53,1,'msg_0000000003ff7ya130yh2zmgng1sdkke','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (54,54,1,'msg_0000000003hyvtt7m41g49z5h5dr6tyd','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (55,55,1,'msg_0000000002k18e8n4fd3sr2ahccd4c66','carol>alice','kcun7T4368TbKYoSyiJFIrEsX9sCZ1ua__PQCBhMtN0','ROLE_USER','',1767276010000000,'');
INSERT INTO messages VALUES (56,55,3,'msg_06dqkpyt228d1actbv98tgna8zkn3k44',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt228d1actbv98tgna8zkn3k44","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (57,54,3,'msg_06dqkpyt22pbmnapyd59j8ht9w7mqte3',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt22pbmnapyd59j8ht9w7mqte3","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (58,53,3,'msg_06dqkpyt20q2ns4948s53d4z39q5gyj2',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt20q2ns4948s53d4z39q5gyj2","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (59,52,3,'msg_06dqkpyt20ymzd0r1tewwqdh5t6t741w',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt20ymzd0r1tewwqdh5t6t741w","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (60,51,3,'msg_06dqkpyt20qsk31mefr8365dqa23fwnm',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt20qsk31mefr8365dqa23fwnm","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (61,50,3,'msg_06dqkpyt22s2mtzwgnaxsk87k22t367d',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt22s2mtzwgnaxsk87k22t367d","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (62,49,3,'msg_06dqkpyt22f22gapp1ntzzx7zh8dcr0x',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt22f22gapp1ntzzx7zh8dcr0x","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (63,48,3,'msg_06dqkpyt2316dhzcc12cpzk18dcw765r',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt2316dhzcc12cpzk18dcw765r","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (64,47,3,'msg_06dqkpyt20gg8ftveaebwatxtrbsqv6p',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt20gg8ftveaebwatxtrbsqv6p","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (65,46,3,'msg_06dqkpyt204m2ymja67315v2yaar3vjk',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt204m2ymja67315v2yaar3vjk","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (66,45,3,'msg_06dqkpyt23gpmd9jjbbpwggpxyk9tyn5',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt23gpmd9jjbbpwggpxyk9tyn5","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (67,44,3,'msg_06dqkpyt21fz43g5dsdpwjxpk9jp9vch',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt21fz43g5dsdpwjxpk9jp9vch","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO messages VALUES (68,43,3,'msg_06dqkpyt213a8p0np4m0s4e96w0yh1fq',NULL,'','ROLE_AGENT','',1767276010000000,'{"messageId":"msg_06dqkpyt213a8p0np4m0s4e96w0yh1fq","role":"ROLE_AGENT","parts":[{"text":"This message was not carried out: this key was revoked."}]}');
INSERT INTO notice_settings VALUES ('usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja','ntfy','https://ntfy.example.com/topic',1,1767276010000000,0,0,'');
INSERT INTO outcomes VALUES (1767276000000000,'alice','carol','','sender','TASK_STATE_REJECTED',0,13,0);
INSERT INTO outcomes VALUES (1767276000000000,'bob','alice','','','TASK_STATE_COMPLETED',0,1,1);
INSERT INTO pruned_events VALUES ('*',4);
INSERT INTO pruned_events VALUES ('alice',1);
INSERT INTO pruned_events VALUES ('bob',4);
INSERT INTO push_configs VALUES ('psh_06dqkpxk006v2w7gy0mnweevxathv4y9','tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','push','key_06dqkpxk00hkhhzc4q6ynxh8s4h0ymm4','','https://push.example.com/','token','','');
INSERT INTO receipts VALUES ('DKGvtAGNSzRDWI0FdtXEaYYXnIt6-l3_BjAgeytamps','UO9uN4g4bGy8GbZyn24tC2UXNXoX9lVplyVNzQoHBXw','{}',1,1767276000000000);
INSERT INTO registry VALUES (15);
INSERT INTO registry_changes VALUES (2,'identity','alice');
INSERT INTO registry_changes VALUES (3,'identity','bob');
INSERT INTO registry_changes VALUES (4,'identity','bob');
INSERT INTO registry_changes VALUES (5,'identity','bob');
INSERT INTO registry_changes VALUES (6,'account','usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja');
INSERT INTO registry_changes VALUES (7,'key','key_06dqkpxk00hkhhzc4q6ynxh8s4h0ymm4');
INSERT INTO registry_changes VALUES (8,'key','key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t');
INSERT INTO registry_changes VALUES (9,'key','key_06dqkpxk00t6er10zz1dvtsp6jwsb9qs');
INSERT INTO registry_changes VALUES (10,'card key','');
INSERT INTO registry_changes VALUES (11,'webhooks','');
INSERT INTO registry_changes VALUES (12,'rules','alice');
INSERT INTO registry_changes VALUES (13,'identity','carol');
INSERT INTO registry_changes VALUES (14,'key','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v');
INSERT INTO registry_changes VALUES (15,'key','key_06dqkpyt23fckzeky1ba7nnjd9cpgm9v');
INSERT INTO rules VALUES ('rul_06dqkpxk00zzcyzq8wt4mh6eke9m32qm','sender','send','alice','bob','','apr_06dqkpxk00xdtt4vb2d1qkgw3v3xjg8n','usr_06dqkpxk01bh8d0hmtvpq2n6715kd6ja','admin@example.com',1767276000000000,1767279600000000,0,0,'allow','','{}',0,0);
INSERT INTO schema_versions VALUES (1,0,1,'2026-12-30 07:08:52');
INSERT INTO schema_versions VALUES (2,1,1,'2026-12-30 07:08:52');
INSERT INTO schema_versions VALUES (3,2,1,'2026-12-30 07:08:52');
INSERT INTO schema_versions VALUES (4,3,1,'2026-12-30 07:08:52');
INSERT INTO schema_versions VALUES (5,4,1,'2026-12-30 07:08:52');
INSERT INTO schema_versions VALUES (6,5,1,'2026-12-30 07:08:52');
INSERT INTO schema_versions VALUES (7,6,1,'2026-12-30 07:08:52');
INSERT INTO schema_versions VALUES (8,7,1,'2026-12-30 07:08:52');
INSERT INTO search_cursor VALUES (4,1,2);
INSERT INTO search_segdir VALUES (0,0,0,0,'0 116',X'0009616172647661726B730301040001077070726F766564030302000005636F756E7403010200000468656C64030402000002696C0301060000066C6561736564030202000005706C616974030108000001730301050001046576656E030109000003746865030103000004766F757303010700');
INSERT INTO search_stat VALUES (0,X'040B3B');
INSERT INTO sessions VALUES ('a2JtER6g8ecggY2LwpVX5cuKO6_4c5fwq_l_jQ9Td-E',X'7573725F303664716B70786B30316268386430686D74767071326E363731356B64366A61',1798812000000000);
INSERT INTO sightings VALUES ('bob',1767276000000000,'key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t');
INSERT INTO steps VALUES (1,1,2,'updated','TASK_STATE_COMPLETED',0,'','',1767276000000000);
INSERT INTO steps VALUES (2,2,2,'claimed','TASK_STATE_WORKING',1,'','Leased for 60 s.',1767276000000000);
INSERT INTO steps VALUES (3,2,5,'held','TASK_STATE_WORKING',1,'','The action waits for a supervisor of bob.',1767276000000000);
INSERT INTO steps VALUES (4,3,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_qqmwqj…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (5,4,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_qqmwqj…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (6,3,3,'decided','TASK_STATE_AUTH_REQUIRED',0,'admin@example.com','The held message is approved.',1767276000000000);
INSERT INTO steps VALUES (7,5,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (8,6,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (9,7,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (10,8,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (11,9,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (12,10,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (13,11,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (14,12,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (15,13,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (16,14,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (17,15,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (18,16,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (19,17,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (20,18,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (21,19,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (22,20,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (23,21,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (24,22,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (25,23,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (26,24,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (27,25,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (28,26,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (29,27,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (30,28,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (31,29,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (32,30,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (33,31,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (34,32,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (35,33,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (36,34,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (37,35,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (38,36,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (39,37,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (40,38,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (41,39,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (42,40,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (43,41,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (44,42,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (45,43,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (46,44,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (47,45,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (48,46,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (49,47,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (50,48,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (51,49,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (52,50,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (53,51,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (54,52,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (55,53,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (56,54,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
INSERT INTO steps VALUES (57,55,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_desjfe…','The message waits for a supervisor of carol.',1767276010000000);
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
INSERT INTO tasks VALUES (1,'tsk_06dqkpxk00mn5d2zbdm4hpvxqr1vypcf','ctx_06dqkpxk02a10tm865x56xn2ya2rwv6b','alice','bob','','count the aardvarks, s''il vous plaît','',0,1767276000000000,2,'TASK_STATE_COMPLETED',1767276000000000,0,2,455,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (2,'tsk_06dqkpxk02v8a1phews4wvazqz7ftsq2','ctx_06dqkpxk01fr661adjfppy9bga4d516v','alice','bob','','leased','',0,1767276000000000,5,'TASK_STATE_WORKING',1767276000000000,0,0,227,'lse_06dqkpxk035n8xbenrd94m1xxcygkb53',1767276060000000,60,2,1,0,0,0,'','apr_06dqkpxk00zns5k3v6x7zj589hve0pc6','action',0,1,'','','',0,0,581,7,0,'0.25',0,'key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t',0);
INSERT INTO tasks VALUES (3,'tsk_06dqkpxk014p649mdjratr3k7a9v3wq2','ctx_06dqkpxk00g12fkvhkwp5901pa197mp5','alice','bob','','approved','',0,1767276000000000,4,'TASK_STATE_SUBMITTED',1767276000000000,0,0,229,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (4,'tsk_06dqkpxk025xc6x33z86sngd4rn91knc','ctx_06dqkpxk038neaxwd2qmr9twebnknf8h','alice','bob','','held','',0,1767276000000000,2,'TASK_STATE_AUTH_REQUIRED',1767276000000000,0,0,225,'',0,0,0,0,0,0,0,'sender','apr_06dqkpxk03pg72a3re2nf4e4pmy9ey2j','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (5,'tsk_06dqkpyt21g6jw1x1epbw4a5h5nrsxrw','ctx_06dqkpyt202kmtjg5ph6smz1mmwp03mk','carol','alice','','abandoned','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,230,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23kcnwa9dtq5d2g811d98g1s','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (6,'tsk_06dqkpyt21jp4yzfah44zb0qcnyprzm8','ctx_06dqkpyt202cjvfx5fb20t4sc7gypq2s','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22c9f0d6xx07y433ax668y5e','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (7,'tsk_06dqkpyt21d7h931mc3xdfkwk5wqvt2f','ctx_06dqkpyt209pp1j937z81v0gg0bwrvj8','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22re8zagff2vcmccg8jqkg0p','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (8,'tsk_06dqkpyt20pp203b7wtega710xr6kvnw','ctx_06dqkpyt23f636ms13xk5s1wp8vwhmhs','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20wp1gs2yc3qaqcp7xvmvc21','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (9,'tsk_06dqkpyt2209fd4gvtzfz6exe5mb9hrd','ctx_06dqkpyt21td096gj7b0w1dv7bjpmkac','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23342a33pa7224qste90dxp1','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (10,'tsk_06dqkpyt20eqcvn4xzej6tq5jdwjyywe','ctx_06dqkpyt20389f6k7p1wve6zv2qg1y1m','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22q2wpsjb3zs3jtkw23qh72z','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (11,'tsk_06dqkpyt20sfwej3nyv97m5sfef561gj','ctx_06dqkpyt22xq18nzrwbdkvjgvbtycsmr','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21scj3tap1d064f52he6ej7c','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (12,'tsk_06dqkpyt20y72vs6yx5qtq3dxq4f9bgx','ctx_06dqkpyt22g3rxt9070ye8tyard53gck','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21sfs3wq5gb26xd90zbsmzwt','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (13,'tsk_06dqkpyt20s2bqksnt46wgfz0gkfhnqr','ctx_06dqkpyt23bhybd3s3fsfy3g2rt4ehhx','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt209mpqv6hjdpw5fd00ghwcjj','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (14,'tsk_06dqkpyt211sqxmmgg9xfhhqzs7dqta8','ctx_06dqkpyt22jrdv5g82a8xbahcma32rr6','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22c04t9q8s0dfyjhhcsgda6r','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (15,'tsk_06dqkpyt22tyjry2dd5r12y2y77kbdtt','ctx_06dqkpyt2031k6bxr2sw3vdmfbg6zhaw','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22baaj44kwhx52qw82s29j70','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (16,'tsk_06dqkpyt21cytzmk9f2q45wa1e9j969j','ctx_06dqkpyt20t27dzk0y391p9679zy1thy','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22hb1zekf8pnwzpdxt444anb','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (17,'tsk_06dqkpyt22ea162pbq8b60tkzpk11c72','ctx_06dqkpyt207refeq58pm9j49zxd3dm6p','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23dabrj80bhv9z72gtpa7s9t','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (18,'tsk_06dqkpyt20j17vvxvxy3v6zwhqdg8tt7','ctx_06dqkpyt20cs0ewfn8vbfkfman4asv6z','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23be9hdgachza2sbsgw3qvw0','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (19,'tsk_06dqkpyt21kg6s7c45es789c1x03qrdx','ctx_06dqkpyt21syc6s8771ry0pd1a8m7j6g','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20k32n84s8gzf9qcvjy6cp07','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (20,'tsk_06dqkpyt239yg0mbv2dc436dqy73p0sh','ctx_06dqkpyt23dmsv26gtmdz17qvaz1h9sj','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22bk4s0gjyanyk60bj1vvxz3','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (21,'tsk_06dqkpyt216fshj3n9xmpx4fa1t1aav5','ctx_06dqkpyt235mfj25ax0j2nyjhp75mxcb','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt224kewvee5ydy9b487987m91','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (22,'tsk_06dqkpyt225qvrvxmbqat088ym6epfgf','ctx_06dqkpyt22f7h6d6aqgajpww9v2dvbtr','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21sgyqxhqq4dhq5f2vf1s4xa','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (23,'tsk_06dqkpyt21xtsewvy5s0xrcnt78z6grd','ctx_06dqkpyt21yfm7h6rpkkwxhz3rq4ky45','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20h3tfs6qbh9ys8311mb5hkq','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (24,'tsk_06dqkpyt20nxzbv8n42tmqdmpv21tetw','ctx_06dqkpyt22rjyf81j5v4bf3cyf2n4xm7','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23p8tqvpnd2xkct58jktcj00','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (25,'tsk_06dqkpyt21pa7rhehpnzckses9acc04c','ctx_06dqkpyt224nkggebyyea66zt3j1she1','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt214aqbmagv4h92f2syr5qb2z','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (26,'tsk_06dqkpyt2227kvcx5ym32m2xn2c223gb','ctx_06dqkpyt21pmgj9jn6vdrf89hs4qnqaq','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt215shb2a0hm5v3rebrsch7aq','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (27,'tsk_06dqkpyt23yw9az4tkhwjbxkx6hdhk6y','ctx_06dqkpyt20yz67p76p3ta6qhhkcjctft','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22q8dd4rska33k0marpksxr2','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (28,'tsk_06dqkpyt21yt1hhwhwtrd1prk3sdxsav','ctx_06dqkpyt22rcyg3y2schyjtqc2k0w0sr','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt2063gtp6w8thvqt7k6158ehp','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (29,'tsk_06dqkpyt20q22fa7apf38ccwr23fs18c','ctx_06dqkpyt21s4v1apx52kzpd5f9mzhwdy','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22ngr0k3sbe52bqtd1bnwv0w','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (30,'tsk_06dqkpyt234a026w3tzcsmtzq4my4rwf','ctx_06dqkpyt21qzb5qh05hh17a0kch2ag7n','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20j025r72zwky3aa15dab7f0','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (31,'tsk_06dqkpyt22cw2w7gfj80qm6vdwanzazc','ctx_06dqkpyt23nrtsm9hkds5v73ftfneany','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt204t5b7ter0h1w083zwvg8y5','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (32,'tsk_06dqkpyt222hqqeqrrxge4k8bdtv2b00','ctx_06dqkpyt22r9nptc51zwhe1fcby7cwds','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22fh5jsth7kw0sh6trbxdkp4','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (33,'tsk_06dqkpyt20pr5ma6rcr436s80e682r8m','ctx_06dqkpyt22edn28jy98r99pj21msf5nv','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22e0c0vekhkccv106mnsa7w2','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (34,'tsk_06dqkpyt22bvcekhbgfgerb1sngpe82n','ctx_06dqkpyt2156zf1628ar8yy86my94ymq','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21e6mmw5re1xs434tmbz3vy5','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (35,'tsk_06dqkpyt21r82n03jcjf7kfpygn9ma9b','ctx_06dqkpyt231xvtefpb1rmpreah91m8d1','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt20b4n5mwvnjex92zcm6cwf4v','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (36,'tsk_06dqkpyt21defpp74gdmbxc5xw8examr','ctx_06dqkpyt22drqhg72x8bc22r59g96kaf','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt212tvrsqtrnxk1ptd8smepzy','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (37,'tsk_06dqkpyt21py7zjvvtkqyqrzjznjw98p','ctx_06dqkpyt20z355xv9k07gzazbkgknv0y','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt21s8echkp9k0kjtbs58t6vqp','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (38,'tsk_06dqkpyt233aj834vh8xzxym1tf5267g','ctx_06dqkpyt22se440z91wb26xedrmzxp3r','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22a9ad5csvq4r4dz8ggdqbqz','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (39,'tsk_06dqkpyt211y376m0cekjzdsr3rmyst7','ctx_06dqkpyt20dmef3j2nzv9479k5mme37r','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23we6t55vc6xsk38bfmw7jrx','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (40,'tsk_06dqkpyt22nmzy90sfaqrbt78pp86x5s','ctx_06dqkpyt21yma5y6fkn6pqysenb3dv1y','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt22m3vtrmskp4sbdqbm56qqny','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (41,'tsk_06dqkpyt20kzgrba58m4d6ca8793f6xy','ctx_06dqkpyt210dttvcfvyjm3ke8m67361a','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt230t9gzba3qpdtdtp4e2zfqk','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (42,'tsk_06dqkpyt22rx9zbfpp14jh3z6904wtnc','ctx_06dqkpyt23tnjjf01h2kt43gnrsg6s3e','carol','alice','','later','',0,1767276010000000,2,'TASK_STATE_AUTH_REQUIRED',1767276010000000,0,0,226,'',0,0,0,0,0,0,0,'sender','apr_06dqkpyt23xwdhtnr0213yspyvw0j4zc','send',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (43,'tsk_06dqkpyt231yxeqv6gdhxsbrzp9d2x6x','ctx_06dqkpyt23s141y577gy6spj57090ttd','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (44,'tsk_06dqkpyt2368vnhz6zkrc6a5xb17hpgn','ctx_06dqkpyt21wv1yz2mxpbq1cmkdf5857x','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (45,'tsk_06dqkpyt22sqxxvv89czp1tp8cpx415r','ctx_06dqkpyt20h927yx4xrcyqjk6evdp5ge','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (46,'tsk_06dqkpyt23cskrwj3mt24ytyzzw2bdfr','ctx_06dqkpyt22nfj4hpjw78hm0wv569538t','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (47,'tsk_06dqkpyt236mcwr43598c0mbf4sewkw7','ctx_06dqkpyt223d60t3yxqyrvppbc8pg4ty','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (48,'tsk_06dqkpyt23srzv5p24pf5qx9sy1by6bk','ctx_06dqkpyt21r8nhbype0gm7bwegnk6yaa','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (49,'tsk_06dqkpyt20679w5ex64259ydyzm41nmd','ctx_06dqkpyt20bgr811anvbx9af6k5th6ej','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (50,'tsk_06dqkpyt236cj8bhy5knagrzc9gz3byx','ctx_06dqkpyt237vxdr9gcz1wsprtjxyw9f1','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (51,'tsk_06dqkpyt234wdt1sx9r6ft543e5yse7m','ctx_06dqkpyt21j9fjfzcxv8bf6fp3vq4n0f','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (52,'tsk_06dqkpyt23ynwsj93yk51qsbtv48yptb','ctx_06dqkpyt20kf863a4cxnmgt6nekvh4fm','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (53,'tsk_06dqkpyt22fz1bhdj6d4v6v9xty56mrc','ctx_06dqkpyt2219fjvzbk43t75axv8e8yj6','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (54,'tsk_06dqkpyt20rnarbtw9mbk95zxjq6vmhc','ctx_06dqkpyt23hs795g3rp36xz5g0s0dbyx','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tasks VALUES (55,'tsk_06dqkpyt234jd4n1bhp5gjwstxtdgwck','ctx_06dqkpyt2048q9rk8w5d58p62mdfqyxb','carol','alice','','later','',0,1767276010000000,3,'TASK_STATE_REJECTED',1767276010000000,3,0,503,'',0,0,0,0,0,0,0,'sender','','',0,0,'','','',0,0,0,0,0,'',0,'',0);
INSERT INTO tokens VALUES ('B3mxiCpKz8YONXByTASds9uX3IGznqixEkO1GJ8b7iQ','events','key_06dqkpxk00hkhhzc4q6ynxh8s4h0ymm4 ',1767276060000000);
INSERT INTO webhooks VALUES ('whk_06dqkpxk013n9zfevtzw9fxt03pvew5z','key_06dqkpxk03gv35es3xgsxfbs7qfhjw4t','','https://hooks.example.com/parley','[]',1,'',1767276000000000,'whsec_rwCmsiQYWjKTqleL+4mM5uUnEuhgS8fZursnsRCzmvs=','',0,'standard');
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('schema_versions',8);
INSERT INTO sqlite_sequence VALUES ('tasks',55);
