-- {"Now":"2026-01-01T14:00:10Z","AliceKey":"parley_83vxymr1ajs751tcw2vfxjm02qn61j78tvgtp80jawh85tsq3hag","BobKey":"parley_5r1staj9rwpjm0xr10vq9ng7x2406qhb4st2t3j2q1q3gn03gmw0","Ticket":"ticket_zzgt10nnvyh5x10e0e9tnraht44pts0w91qxnxbxcv22pvbxbqng","CardKey":"7tJHEjQx7slAm_rffbZCUVKrWZSL8QPf3tG8K_mAO8Q","Done":"tsk_06dqkpxk03g082vj83ec5z5hqabk24cp","Leased":"tsk_06dqkpxk00h29tvgbcgcva6a802f5kes","Lease":"lse_06dqkpxk028qtngbejnnx5x80agrv4zj","Waiting":"tsk_06dqkpxk03kxhg0g293n491e3f93yw8d","Held":"tsk_06dqkpxk00f52np3hfa690jjpknth51p","Draft":"drf_06dqkpxk02nr5zp202abhyq8qj2em92z","Webhook":"whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx","WebhookSecret":"whsec_AEEoIiaBHQOtiykB1B9qdPY0L/Eu/ZnbDfvoaYWB+ic="}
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
) STRICT;
CREATE TABLE sightings (
    handle  TEXT PRIMARY KEY,
    seen_at INTEGER NOT NULL
) STRICT;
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
) STRICT;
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
) STRICT;
CREATE INDEX tasks_by_worker ON tasks (worker, state, status_at);
CREATE INDEX tasks_by_requester ON tasks (requester, state, status_at);
CREATE INDEX tasks_by_state ON tasks (state, status_at);
CREATE INDEX tasks_by_context ON tasks (context_id);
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
) STRICT;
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
) STRICT;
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
) STRICT;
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
) STRICT;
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
) STRICT;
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
) STRICT;
CREATE INDEX rules_by_sender ON rules (sender, target);
INSERT INTO accounts VALUES ('usr_06dqkpxk01av2ev4dbgesxe7ffqztakv','admin@example.com','$argon2id$v=19$m=19456,t=2,p=1$uSIYnVoXFl1p7wg5w+f4ow$0UNTGI+r7l3v08ziG4Zt8V5ouAyKe5+ck5ZdZE/PEVs','admin','[]',1767276000000000,0,0);
INSERT INTO approvals VALUES (1,'apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt','approved','','sender','send','alice','bob','','tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','',1767276000000000,1767362400000000,1767276000000000,'admin@example.com','approved','','','','','key_06dqkpxk034g9gqavn8fqacj1yk842mt','','key parley_7f2xep…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000001q7v32fdk0fexp08h3e59jd","role":"ROLE_USER","parts":[{"text":"approved"}]}}}');
INSERT INTO approvals VALUES (2,'apr_06dqkpxk02bj7k3rzs9962p0fk0af9gn','pending','','sender','send','alice','bob','','tsk_06dqkpxk00f52np3hfa690jjpknth51p','',1767276000000000,1767362400000000,0,'','held','','','','','key_06dqkpxk034g9gqavn8fqacj1yk842mt','','key parley_7f2xep…','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_0000000002qrn4ak0vhn5d042st9esg3","role":"ROLE_USER","parts":[{"text":"held"}]}}}');
INSERT INTO audit VALUES (1,1767268800000000,'identity.created','operator','','command','','alice','','','','','');
INSERT INTO audit VALUES (2,1767268800000000,'identity.created','operator','','command','','bob','','','','','');
INSERT INTO audit VALUES (3,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"name","before":"bob","after":"Counter"},{"field":"pushNotifications","before":false,"after":true}]');
INSERT INTO audit VALUES (4,1767268800000000,'identity.changed','operator','','command','','bob','','','','','[{"field":"description","before":"The bob agent on this Parley hub.","after":"Counts."}]');
INSERT INTO audit VALUES (5,1767276000000000,'account.created','operator','','command','','','admin@example.com','','','','[{"field":"role","before":null,"after":"admin"},{"field":"identities","before":null,"after":[]}]');
INSERT INTO audit VALUES (6,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk02mr3pf5dybvb965jryp37ep','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (7,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk008s1yte885ecxx6zydjt73k','','','','[{"field":"identities","before":null,"after":["bob"]},{"field":"permissions","before":null,"after":["admin"]},{"field":"supervised","before":null,"after":false}]');
INSERT INTO audit VALUES (8,1767276000000000,'key.created','operator','','command','','','key_06dqkpxk034g9gqavn8fqacj1yk842mt','','','','[{"field":"identities","before":null,"after":["alice"]},{"field":"permissions","before":null,"after":["a2a:read","a2a:send","a2a:update","events:read"]},{"field":"supervised","before":null,"after":true}]');
INSERT INTO audit VALUES (9,1767276000000000,'webhook.created','key parley_5r1sta…','key_06dqkpxk008s1yte885ecxx6zydjt73k','','','','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','','','https://hooks.example.com','[{"field":"eventTypes","before":null,"after":[]}]');
INSERT INTO audit VALUES (10,1767276000000000,'task.sent','key parley_83vxym…','key_06dqkpxk02mr3pf5dybvb965jryp37ep','','','alice','bob','tsk_06dqkpxk03g082vj83ec5z5hqabk24cp','','','');
INSERT INTO audit VALUES (11,1767276000000000,'task.updated','key parley_5r1sta…','key_06dqkpxk008s1yte885ecxx6zydjt73k','','','bob','alice','tsk_06dqkpxk03g082vj83ec5z5hqabk24cp','','completed','');
INSERT INTO audit VALUES (12,1767276000000000,'task.sent','key parley_83vxym…','key_06dqkpxk02mr3pf5dybvb965jryp37ep','','','alice','bob','tsk_06dqkpxk00h29tvgbcgcva6a802f5kes','','','');
INSERT INTO audit VALUES (13,1767276000000000,'push.set','key parley_83vxym…','key_06dqkpxk02mr3pf5dybvb965jryp37ep','','','alice','bob','tsk_06dqkpxk00h29tvgbcgcva6a802f5kes','','https://push.example.com','');
INSERT INTO audit VALUES (14,1767276000000000,'approval.requested','key parley_7f2xep…','key_06dqkpxk034g9gqavn8fqacj1yk842mt','api','','alice','bob','tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt','message held for a supervisor of alice','');
INSERT INTO audit VALUES (15,1767276000000000,'approval.requested','key parley_7f2xep…','key_06dqkpxk034g9gqavn8fqacj1yk842mt','api','','alice','bob','tsk_06dqkpxk00f52np3hfa690jjpknth51p','apr_06dqkpxk02bj7k3rzs9962p0fk0af9gn','message held for a supervisor of alice','');
INSERT INTO audit VALUES (16,1767276000000000,'approval.approved','admin@example.com','usr_06dqkpxk01av2ev4dbgesxe7ffqztakv','browser','','alice','bob','tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt','message held for a supervisor of alice','');
INSERT INTO audit VALUES (17,1767276000000000,'task.sent','key parley_7f2xep…','key_06dqkpxk034g9gqavn8fqacj1yk842mt','api','','alice','bob','tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt','','');
INSERT INTO audit VALUES (18,1767276000000000,'rule.created','admin@example.com','usr_06dqkpxk01av2ev4dbgesxe7ffqztakv','browser','','alice','bob','','apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt','rul_06dqkpxk002fakk6r1nz3b0mn3geff7x by admin@example.com: each message for no skill until 2026-01-01T15:00:00.000Z','');
INSERT INTO card_keys VALUES ('7tJHEjQx7slAm_rffbZCUVKrWZSL8QPf3tG8K_mAO8Q',X'32102B53DB4429D82039CA83F1660D4A2DD4ADD1CA736B3E7ADD1DE888643210',X'08D321797EB8795520517F9B840E2AFD00228223A72AB995DD7A7DE35713EB57',1767276000000000,0);
INSERT INTO chunks VALUES (1,1,2,0,'result',1767276000000000,'{"artifactId":"result","parts":[{"text":"seven"}],"append":true}');
INSERT INTO deliveries VALUES (1,'dlv_06dqkpxk004p3c7gqj010rs491r1hbzd','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk016ja33zqvv8fv9f789hfv0j','a2a.task.created','{"id":"evt_06dqkpxk016ja33zqvv8fv9f789hfv0j","cursor":"5","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03g082vj83ec5z5hqabk24cp","contextId":"ctx_06dqkpxk03tqdfp1t04h9zse26t19jsg","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO deliveries VALUES (2,'dlv_06dqkpxk00z62bd05jfcv4vyqvxcs4cv','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk01xwzfrcv12m9wn9fs0yhat3','a2a.sent_task.updated','{"id":"evt_06dqkpxk01xwzfrcv12m9wn9fs0yhat3","cursor":"6","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03g082vj83ec5z5hqabk24cp","contextId":"ctx_06dqkpxk03tqdfp1t04h9zse26t19jsg","state":"TASK_STATE_COMPLETED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO deliveries VALUES (3,'dlv_06dqkpxk018pw2715zjecrww1799nvr0','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk02xzk22sft7bx20hxfmh5cgh','a2a.task.created','{"id":"evt_06dqkpxk02xzk22sft7bx20hxfmh5cgh","cursor":"7","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00h29tvgbcgcva6a802f5kes","contextId":"ctx_06dqkpxk03ctt8260ktsq4qy43hyd586","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO deliveries VALUES (4,'dlv_06dqkpxk00p0m8sx0h0ttkrtka87kdbx','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk02k21ysxtrd6k9hnncj54dhj','a2a.sent_task.updated','{"id":"evt_06dqkpxk02k21ysxtrd6k9hnncj54dhj","cursor":"8","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00h29tvgbcgcva6a802f5kes","contextId":"ctx_06dqkpxk03ctt8260ktsq4qy43hyd586","state":"TASK_STATE_WORKING","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO deliveries VALUES (5,'dlv_06dqkpxk01czhqfb8k5kx3143syged6f','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk00vxm9da78pcqr17v9an9v93','approval.requested','{"id":"evt_06dqkpxk00vxm9da78pcqr17v9an9v93","cursor":"9","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03kxhg0g293n491e3f93yw8d","contextId":"ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt","status":"pending"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO deliveries VALUES (6,'dlv_06dqkpxk00s9p29grr74s0z0najvh07q','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk012d98547p0tpkv2rsmpmpq7','approval.requested','{"id":"evt_06dqkpxk012d98547p0tpkv2rsmpmpq7","cursor":"10","type":"approval.requested","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk00f52np3hfa690jjpknth51p","contextId":"ctx_06dqkpxk00k9tvjpc81jya0pvf54500w","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk02bj7k3rzs9962p0fk0af9gn","status":"pending"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO deliveries VALUES (7,'dlv_06dqkpxk03ktm1n0s2r6rhkhh5hfc1d7','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk01g14mhpv568c5w7afjacpdc','approval.decided','{"id":"evt_06dqkpxk01g14mhpv568c5w7afjacpdc","cursor":"11","type":"approval.decided","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03kxhg0g293n491e3f93yw8d","contextId":"ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh","state":"TASK_STATE_AUTH_REQUIRED","requester":"alice","worker":"bob","approvalId":"apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt","status":"approved"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO deliveries VALUES (8,'dlv_06dqkpxk021ebssy602qbyp028te9mkv','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk00n9fexnw4dy0bh6k6bk5pte','a2a.task.created','{"id":"evt_06dqkpxk00n9fexnw4dy0bh6k6bk5pte","cursor":"12","type":"a2a.task.created","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03kxhg0g293n491e3f93yw8d","contextId":"ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO deliveries VALUES (9,'dlv_06dqkpxk03nbmab5q5v0qzvgwe68m8m6','webhook','whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','evt_06dqkpxk0124n23rvj6f7nvq91jf0mp0','a2a.sent_task.updated','{"id":"evt_06dqkpxk0124n23rvj6f7nvq91jf0mp0","cursor":"13","type":"a2a.sent_task.updated","occurredAt":"2026-01-01T14:00:00.000Z","data":{"taskId":"tsk_06dqkpxk03kxhg0g293n491e3f93yw8d","contextId":"ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh","state":"TASK_STATE_SUBMITTED","requester":"alice","worker":"bob"}}','pending',0,'',1767276000000000,0,0);
INSERT INTO drafts VALUES ('drf_06dqkpxk02nr5zp202abhyq8qj2em92z','usr_06dqkpxk01av2ev4dbgesxe7ffqztakv','','','',1767276000000000,0,'{"as":"alice","send":{"to":"bob","message":{"messageId":"msg_000000000046debmv7b16m3s2rwaqj1q","role":"ROLE_USER","parts":[{"text":"drafted"}]}}}');
INSERT INTO events VALUES (5,'evt_06dqkpxk016ja33zqvv8fv9f789hfv0j','a2a.task.created',1767276000000000,'bob',1,1,'tsk_06dqkpxk03g082vj83ec5z5hqabk24cp','ctx_06dqkpxk03tqdfp1t04h9zse26t19jsg','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (6,'evt_06dqkpxk01xwzfrcv12m9wn9fs0yhat3','a2a.sent_task.updated',1767276000000000,'alice',1,2,'tsk_06dqkpxk03g082vj83ec5z5hqabk24cp','ctx_06dqkpxk03tqdfp1t04h9zse26t19jsg','TASK_STATE_COMPLETED','alice','bob','','','');
INSERT INTO events VALUES (7,'evt_06dqkpxk02xzk22sft7bx20hxfmh5cgh','a2a.task.created',1767276000000000,'bob',2,1,'tsk_06dqkpxk00h29tvgbcgcva6a802f5kes','ctx_06dqkpxk03ctt8260ktsq4qy43hyd586','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (8,'evt_06dqkpxk02k21ysxtrd6k9hnncj54dhj','a2a.sent_task.updated',1767276000000000,'alice',2,2,'tsk_06dqkpxk00h29tvgbcgcva6a802f5kes','ctx_06dqkpxk03ctt8260ktsq4qy43hyd586','TASK_STATE_WORKING','alice','bob','','','');
INSERT INTO events VALUES (9,'evt_06dqkpxk00vxm9da78pcqr17v9an9v93','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt','pending');
INSERT INTO events VALUES (10,'evt_06dqkpxk012d98547p0tpkv2rsmpmpq7','approval.requested',1767276000000000,'alice',0,0,'tsk_06dqkpxk00f52np3hfa690jjpknth51p','ctx_06dqkpxk00k9tvjpc81jya0pvf54500w','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk02bj7k3rzs9962p0fk0af9gn','pending');
INSERT INTO events VALUES (11,'evt_06dqkpxk01g14mhpv568c5w7afjacpdc','approval.decided',1767276000000000,'alice',0,0,'tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh','TASK_STATE_AUTH_REQUIRED','alice','bob','','apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt','approved');
INSERT INTO events VALUES (12,'evt_06dqkpxk00n9fexnw4dy0bh6k6bk5pte','a2a.task.created',1767276000000000,'bob',3,4,'tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO events VALUES (13,'evt_06dqkpxk0124n23rvj6f7nvq91jf0mp0','a2a.sent_task.updated',1767276000000000,'alice',3,4,'tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh','TASK_STATE_SUBMITTED','alice','bob','','','');
INSERT INTO identities VALUES ('idn_06dqjvep02dj5pr65vtr1zbv4s4r9f9x','alice','alice','The alice agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,0,0,'[]',0,0,1,1767268800000000,1767268800000000);
INSERT INTO identities VALUES ('idn_06dqjvep005kc78rrnzvs9rrvsma4rsc','bob','Counter','Counts.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,1,0,'[]',0,0,3,1767268800000000,1767268800000000);
INSERT INTO keys VALUES ('key_06dqkpxk02mr3pf5dybvb965jryp37ep','','nFGlomGrQG6G_nlL89KQNeiaboZGXXaaVL3Wure8jGE','parley_83vxym','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767276000000000,0,0,1767276000000000);
INSERT INTO keys VALUES ('key_06dqkpxk008s1yte885ecxx6zydjt73k','','Ytf3pyUGokEJNeALNBwvk-mipXukpKzR6bgj8NUwiYc','parley_5r1sta','["bob"]','["admin"]',0,1767276000000000,0,0,1767276000000000);
INSERT INTO keys VALUES ('key_06dqkpxk034g9gqavn8fqacj1yk842mt','','2KusBioUbfgWwuvksS_MeUCi_oERyk8jCh4Sm6lN3fA','parley_7f2xep','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767276000000000,0,0,1767276000000000);
INSERT INTO lanes VALUES ('whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','webhook',1767276000000000,'',0,0);
INSERT INTO messages VALUES (1,1,1,'first','alice>bob','XBk-tvVWiq50etZ7hp1jqIyKchrPTT_TmCuG27HTUXs','ROLE_USER','',1767276000000000,'{"messageId":"first","role":"ROLE_USER","parts":[{"text":"count the aardvarks, s''il vous plaît"}],"metadata":{"big":9007199254740993}}');
INSERT INTO messages VALUES (2,2,1,'msg_0000000002r043vd5zxg6xq21mvy6w1w','alice>bob','lmOuhK6TeLtgtvwc3Kbt0S5TfvPPTWtozI54vFDWoLY','ROLE_USER','',1767276000000000,'{"messageId":"msg_0000000002r043vd5zxg6xq21mvy6w1w","role":"ROLE_USER","parts":[{"text":"leased"}]}');
INSERT INTO messages VALUES (3,3,1,'msg_0000000001q7v32fdk0fexp08h3e59jd','alice>bob','YsCH5KiN3SLq3CGjNAFugRB7YFjsjVuesUDnvVsryaE','ROLE_USER','',1767276000000000,'{"messageId":"msg_0000000001q7v32fdk0fexp08h3e59jd","role":"ROLE_USER","parts":[{"text":"approved"}]}');
INSERT INTO messages VALUES (4,4,1,'msg_0000000002qrn4ak0vhn5d042st9esg3','alice>bob','75yxikQU1atfxDKUzTFvWPFgWOPhr6A5SkxHCsw43RE','ROLE_USER','',1767276000000000,'');
INSERT INTO outcomes VALUES (1767276000000000,'bob','alice','','','TASK_STATE_COMPLETED',0,1,1);
INSERT INTO pruned_events VALUES ('*',4);
INSERT INTO pruned_events VALUES ('alice',1);
INSERT INTO pruned_events VALUES ('bob',4);
INSERT INTO push_configs VALUES ('psh_06dqkpxk02mhs98zz88xrjw5h080zec6','tsk_06dqkpxk00h29tvgbcgcva6a802f5kes','push','key_06dqkpxk02mr3pf5dybvb965jryp37ep','','https://push.example.com/','token','','');
INSERT INTO receipts VALUES ('6tYOPtyx0aC6zFx5J_ovvjMVlgH6dpOyVn9GVvsnqBs','ZeRAOHTisCPmMiIgh8ewxxBi-Nv-r5INh_7Uz6uITf4','{}',1,1767276000000000);
INSERT INTO registry VALUES (11);
INSERT INTO rules VALUES ('rul_06dqkpxk002fakk6r1nz3b0mn3geff7x','sender','send','alice','bob','','apr_06dqkpxk03mrhtr3t9cbk51atd1mn2qt','usr_06dqkpxk01av2ev4dbgesxe7ffqztakv','admin@example.com',1767276000000000,1767279600000000,0,0);
INSERT INTO schema_versions VALUES (1,0,1,'2026-12-27 06:24:26');
INSERT INTO schema_versions VALUES (2,1,1,'2026-12-27 06:24:26');
INSERT INTO schema_versions VALUES (3,2,1,'2026-12-27 06:24:26');
INSERT INTO search_cursor VALUES (4,1,1);
INSERT INTO search_segdir VALUES (0,0,0,0,'0 116',X'0009616172647661726B730301040001077070726F766564030302000005636F756E7403010200000468656C64030402000002696C0301060000066C6561736564030202000005706C616974030108000001730301050001046576656E030109000003746865030103000004766F757303010700');
INSERT INTO search_stat VALUES (0,X'040B3B');
INSERT INTO search_stat VALUES (2,8);
INSERT INTO sessions VALUES ('a2JtER6g8ecggY2LwpVX5cuKO6_4c5fwq_l_jQ9Td-E',X'7573725F303664716B70786B303161763265763464626765737865376666717A74616B76',1798812000000000);
INSERT INTO sightings VALUES ('bob',1767276000000000);
INSERT INTO steps VALUES (1,1,2,'updated','TASK_STATE_COMPLETED',0,'','',1767276000000000);
INSERT INTO steps VALUES (2,2,2,'claimed','TASK_STATE_WORKING',1,'','Leased for 60 s.',1767276000000000);
INSERT INTO steps VALUES (3,3,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_7f2xep…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (4,4,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key parley_7f2xep…','The message waits for a supervisor of alice.',1767276000000000);
INSERT INTO steps VALUES (5,3,3,'decided','TASK_STATE_AUTH_REQUIRED',0,'admin@example.com','The held message is approved.',1767276000000000);
INSERT INTO tallies VALUES ('bob','TASK_STATE_AUTH_REQUIRED','alice','','sender',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_COMPLETED','alice','','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','alice','','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_WORKING','alice','','',1);
INSERT INTO tasks VALUES (1,'tsk_06dqkpxk03g082vj83ec5z5hqabk24cp','ctx_06dqkpxk03tqdfp1t04h9zse26t19jsg','alice','bob','','count the aardvarks, s''il vous plaît','',0,1767276000000000,2,'TASK_STATE_COMPLETED',1767276000000000,0,2,199,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0);
INSERT INTO tasks VALUES (2,'tsk_06dqkpxk00h29tvgbcgcva6a802f5kes','ctx_06dqkpxk03ctt8260ktsq4qy43hyd586','alice','bob','','leased','',0,1767276000000000,2,'TASK_STATE_WORKING',1767276000000000,0,0,99,'lse_06dqkpxk028qtngbejnnx5x80agrv4zj',1767276060000000,60,2,1,0,0,0,'','','',0,1,'','','',0,0);
INSERT INTO tasks VALUES (3,'tsk_06dqkpxk03kxhg0g293n491e3f93yw8d','ctx_06dqkpxk01pyvhdheyjgsk842rr0hyqh','alice','bob','','approved','',0,1767276000000000,4,'TASK_STATE_SUBMITTED',1767276000000000,0,0,101,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0);
INSERT INTO tasks VALUES (4,'tsk_06dqkpxk00f52np3hfa690jjpknth51p','ctx_06dqkpxk00k9tvjpc81jya0pvf54500w','alice','bob','','held','',0,1767276000000000,2,'TASK_STATE_AUTH_REQUIRED',1767276000000000,0,0,97,'',0,0,0,0,0,0,0,'sender','apr_06dqkpxk02bj7k3rzs9962p0fk0af9gn','send',0,0,'','','',0,0);
INSERT INTO tokens VALUES ('ssX0r1eSLfv1Bs8iAo2xChgIKH8n9MI6eYPtQ0QTgg4','events','key_06dqkpxk02mr3pf5dybvb965jryp37ep ',1767276060000000);
INSERT INTO webhooks VALUES ('whk_06dqkpxk01njw17k0m0ye9j7v3r2nmgx','key_06dqkpxk008s1yte885ecxx6zydjt73k','','https://hooks.example.com/parley','[]',1,'',1767276000000000,'whsec_AEEoIiaBHQOtiykB1B9qdPY0L/Eu/ZnbDfvoaYWB+ic=','',0);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('schema_versions',3);
INSERT INTO sqlite_sequence VALUES ('tasks',4);
