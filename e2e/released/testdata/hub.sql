-- {"now":"2026-01-01T12:00:02Z","secrets":{"alice":"parley_rx74z11ppp779ggf72t0zt909n755yhdsa44wemk89shchrnc580","alice supervised":"parley_qjad2vhd0ed9wxt9m58jb20xhs0fczvqh7n1pe0hhtc82a9qwr60","bob":"parley_gt39byktss4kvx5n9xm0b9dsqba42mcpp5acp1d3hmz1k29hzpeg","bob supervised":"parley_r06y1ry18hknne98fg196z32edgr5vf53sa8nnbdbpn0jg2ztvm0","cookie":"D41-r_3r88l0WtdKmil3vLv5Kf6ZhW4tAbaX-XPnqt4","gated":"parley_p7qs27bz6b98ae6jntk8ne51pxpx0x4mfgd0dp51j4w5t47dtfsg","invitation":"invite_vmj9vb3483kgescdewpep4g4prc9dj8fxb7067mnz3r8wymt69m0","root":"parley_y82c30vvpxyk6zgrtevhepygfthk6sc5wpk33mcgvpp5xejyajgg","ticket":"ticket_643cenjfsv16x2kbdvheqt9mfwqvxn3ed19m4adrky2e5cesdn60","vault":"parley_ght7zs27g9pq2446mb78w6gtdp347enyng2hy2vgyngcsn5636v0"},"ids":{"admin":"usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk","approved":"tsk_06dqjvc8wjqrswxn582r6sy2tbasjkbg","approved approval":"apr_06dqjvc8wh7zz7344j4ayk4fvek7hkmn","busy":"tsk_06dqjvc89ttfjr9vgw8j5cxawjj01ctb","byBoth":"tsk_06dqjvc8n17tq332kve9m729xhqzjc86","byBoth approval":"apr_06dqjvc8n3bvfsfa616g262m1at3aahx","byRecipient":"tsk_06dqjvc8ks51dtamr8jqhea8d2ye806x","byRecipient approval":"apr_06dqjvc8kv0kqdbzbgwdnemycmg8zsc4","bySender":"tsk_06dqjvc8jgqhxw70nqbf8ekpf35ctd90","bySender approval":"apr_06dqjvc8jgbe869gr3xeg4bm1bmdr9v1","cancel":"tsk_06dqjvc91h03zckja0z6a6pp1ht7ctsd","cancel approval":"apr_06dqjvc92tqks17pjs9sz6haj2gqfc06","cancel draft":"drf_06dqjvc9k29fgjq307x1qdtjaz8wz4eq","cancelTree":"tsk_06dqjvc941mk1wy8rdfyzgvy6z33a6jw","cancelTree approval":"apr_06dqjvc95b9d4jrp60yjqgmq4qwn1dbp","child":"tsk_06dqjvc9438jst77txytvfp74x4hhh9w","confirmed draft":"drf_06dqjvc9k1nkgd7k08dbcdgph0hyp2mp","delegated":"tsk_06dqjvc8t3pdt4vha13ra4x7bcmhdqjf","delegated approval":"apr_06dqjvc8t3ghn62bfzx61ysqpv6fxa7e","deleted webhook":"whk_06dqjvc9htmadw6330pnsgp1bry0pqf4","denied":"tsk_06dqjvc8xvevk3m9az2zcp102gbnja6x","denied approval":"apr_06dqjvc8xrxhe3cekqff2ac75bpg5gz4","deniedReply approval":"apr_06dqjvc8h9kefv1a1kncanf5d3jz8yym","followUp":"tsk_06dqjvc8z09dfkw0sfpdp68smmsc8rrk","followUp approval":"apr_06dqjvc90be6p6qq8aqfhqyvd48w40wc","followed":"tsk_06dqjvc7x8q644a8ghssf3am49s1jyyf","followed lease":"lse_06dqjvc7yjz52p9vxh9t9y7wsgn7d7nh","halfway":"tsk_06dqjvc8paf69zhq1djae566n525wpgq","halfway approval":"apr_06dqjvc8xstxsefk3j1776hrgzcbdncz","halfway first approval":"apr_06dqjvc8p90s7qxggyk948pwk6d9te4n","heldSettings approval":"apr_06dqjvc96hy0zmgfkz0avr9nh7gdpbwa","heldSettingsOnce approval":"apr_06dqjvc97sk6gn4jy17jjrwmzq9fcg5c","heldUpdate":"tsk_06dqjvc84t2c6g1ny0n5y6xsbxgq3mxa","heldUpdate approval":"apr_06dqjvc861dwj21j542b38rxw3awn5va","heldUpdate lease":"lse_06dqjvc84vvmk8xqmwrwhkp45b2r13x7","key":"key_06dqjvc9crq1h1mew4wmatsj5mv9h2m0","keyless":"tsk_06dqjvc8c9n2z2986hmaf3xh9f7k80qd","mail":"tsk_06dqjvc8djbyeaap48w23btr78ka5jd4","mailReply approval":"apr_06dqjvc8esy3rj9gd6xehharfpn0wjbc","mailWithoutID":"tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts","notIndexed":"tsk_06dqjvep1artxbk986n21zx701g4ektb","notIndexed approval":"apr_06dqjvep1860kzvw9ek9n8bx44s0s4gq","page":"aGVnMDJpY2dxby5yLg","plain":"tsk_06dqjvc88gsdz91mmzkjtzma2wwzpzf0","plain lease":"lse_06dqjvc88hszdv0jd9g7fnks42ab3sdh","pushed":"tsk_06dqjvc87869vyx3s1jk6b8s3mbjm9jv","pushed lease":"lse_06dqjvc87a68mfe09nbpb0sweq1gjw01","replaced draft":"drf_06dqjvc9k0nsmds9e79gdmaxw4mdk8gj","send draft":"drf_06dqjvc9k09h9ervsp7spvqp4yjvq9g3","settings draft":"drf_06dqjvc9k30rh1rxmb9j4q9455k0c112","signed":"tsk_06dqjvc8v9qza1z41c5zztvqds4zppqp","signed approval":"apr_06dqjvc8va10959r8abw6nm2qjtgh13n","stranger":"tsk_06dqjvc8qg365va6qhyfwhwjw6v5z9ms","stranger approval":"apr_06dqjvc8qhz8t28hzjsreqvj91eqs356","unverified":"tsk_06dqjvc8rr8zr170qfreyb5sbvx7etsv","unverified approval":"apr_06dqjvc8rs5dmec0hvb8y3aec8tvsgxs","update draft":"drf_06dqjvc9k0923hj6gj2hdy001g075235","webhook":"whk_06dqjvc9fb064jg5q01g6hntyvn79y13"}}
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
INSERT INTO accounts VALUES ('usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','admin@example.com','$argon2id$v=19$m=19456,t=2,p=1$qnK6QqzWLB7DISkActpbmA$H/rVMT/hUTTtNhWax7SlMumWkUI2DGxj/GhWGL0x0yU','admin','[]',1767268780000000,0,0);
INSERT INTO accounts VALUES ('usr_06dqjvc9k3yszqmk1g9ysjmzw4z1me0a','viewer@example.com','$argon2id$v=19$m=19456,t=2,p=1$yONeUibqL6F4K208npTnhQ$c+HRelOZH9HmSCi+KHpAEWx7MxZK042esVbPRCLcVq4','viewer','["alice"]',1767268780440000,0,1);
INSERT INTO accounts VALUES ('usr_06dqjvc9k360qcx9mvxp993mvm8hxftn','invited@example.com','','viewer','["bob"]',1767268780440000,0,0);
INSERT INTO approvals VALUES (1,'apr_06dqjvc861dwj21j542b38rxw3awn5va','pending','','sender','update','bob','alice','','tsk_06dqjvc84t2c6g1ny0n5y6xsbxgq3mxa','',1767268780080000,1767355180080000,0,'','done','TASK_STATE_COMPLETED','lse_06dqjvc84vvmk8xqmwrwhkp45b2r13x7','','','key_06dqjvc7w1fkp4nhc4fqjpnx2x3cpmqy','','key bob supervised','api','cFn8FU4gKF_bq_-VE453cZNAf5RUgjNUmU1A_7687fk','2MU1OTpVR7VCH96TdJtV2pxXxz9iST8GRVGyttiXvUU','{"as":"bob","update":{"taskId":"tsk_06dqjvc84t2c6g1ny0n5y6xsbxgq3mxa","state":"TASK_STATE_COMPLETED","message":{"messageId":"reply-heldUpdate","parts":[{"text":"done"}]},"artifacts":[{"artifactId":"result","name":"Result","description":"All of it.","parts":[{"text":"result of heldUpdate"}],"metadata":{"z":9007199254740993,"a":1.0},"extensions":["https://example.com/extension"],"append":true,"lastChunk":true}],"leaseId":"lse_06dqjvc84vvmk8xqmwrwhkp45b2r13x7"}}');
INSERT INTO approvals VALUES (2,'apr_06dqjvc87b2p5grvny0k6f4fndtap2s1','approved','','sender','update','bob','alice','','tsk_06dqjvc87869vyx3s1jk6b8s3mbjm9jv','',1767268780090000,1767355180090000,1767268780090000,'admin@example.com','done','TASK_STATE_WORKING','lse_06dqjvc87a68mfe09nbpb0sweq1gjw01','','','key_06dqjvc7w1fkp4nhc4fqjpnx2x3cpmqy','','key bob supervised','api','','wKGlf_yvG21it8S_JZ-QjnbdPV0Wl5XZNIBz9I95WFY','{"as":"bob","update":{"taskId":"tsk_06dqjvc87869vyx3s1jk6b8s3mbjm9jv","state":"TASK_STATE_WORKING","message":{"messageId":"reply-pushed","parts":[{"text":"done"}]},"artifacts":[{"artifactId":"result","name":"Result","description":"All of it.","parts":[{"text":"result of pushed"}],"metadata":{"z":9007199254740993,"a":1.0},"extensions":["https://example.com/extension"],"append":true,"lastChunk":true}],"leaseId":"lse_06dqjvc87a68mfe09nbpb0sweq1gjw01"}}');
INSERT INTO approvals VALUES (3,'apr_06dqjvc8797hssz7p74hngyaqz8dxqhq','pending','','sender','update','bob','alice','','tsk_06dqjvc87869vyx3s1jk6b8s3mbjm9jv','',1767268780090000,1767355180090000,0,'','more','TASK_STATE_WORKING','lse_06dqjvc87a68mfe09nbpb0sweq1gjw01','','','key_06dqjvc7w1fkp4nhc4fqjpnx2x3cpmqy','','key bob supervised','api','','FvlclkIakyPFTmg-Bo0DcKA3-fsTZKZkpD2LA3uGYsc','{"as":"bob","update":{"taskId":"tsk_06dqjvc87869vyx3s1jk6b8s3mbjm9jv","state":"TASK_STATE_WORKING","message":{"messageId":"more","parts":[{"text":"more"}]},"leaseId":"lse_06dqjvc87a68mfe09nbpb0sweq1gjw01"}}');
INSERT INTO approvals VALUES (4,'apr_06dqjvc8esy3rj9gd6xehharfpn0wjbc','pending','','recipient','follow-up','mail:dana@example.org','bob','','tsk_06dqjvc8djbyeaap48w23btr78ka5jd4','',1767268780150000,1767355180150000,0,'','about mailReply','','','','','','','mail:dana@example.org','mail','EFi_DAadO1UJAsYVfMJ-rvEvNfE2Adpbtsy-QMxwECw','U5Cit4d6JcZr79Y05Gtk_GpQtpyoh2LHno_lYpuGIxk','{"as":"mail:dana@example.org","send":{"to":"bob","message":{"messageId":"mailReply@example.org","taskId":"tsk_06dqjvc8djbyeaap48w23btr78ka5jd4","role":"ROLE_USER","parts":[{"text":"about mailReply"}]},"mail":{"info":{"from":"dana@example.org","subject":"Subject","messageId":"mailReply@example.org","references":["mail@example.org"],"dkim":{"verified":false,"reason":"no signature"}},"digest":"U5Cit4d6JcZr79Y05Gtk_GpQtpyoh2LHno_lYpuGIxk","thread":"verified"}}}');
INSERT INTO approvals VALUES (5,'apr_06dqjvc8g1s4jw2j32ze7zjnqj04t3y3','approved','','recipient','send','mail:dana@example.org','gated','','tsk_06dqjvc8g1pmvfabqcawjbtdbd75r052','',1767268780160000,1767355180160000,1767268780160000,'admin@example.com','Subject about gatedMail','','','','','','','mail:dana@example.org','mail','','','{"as":"mail:dana@example.org","send":{"to":"gated","message":{"messageId":"gatedMail@example.org","role":"ROLE_USER","parts":[{"text":"Subject\n\nabout gatedMail"}]},"mail":{"info":{"from":"dana@example.org","subject":"Subject","messageId":"gatedMail@example.org","dkim":{"verified":true,"domain":"example.org"}},"digest":"YXqRX2Hj635BQPAAkxOmkpkZSOV4fii43HUV7d1KMk8"}}}');
INSERT INTO approvals VALUES (6,'apr_06dqjvc8h9kefv1a1kncanf5d3jz8yym','denied','not today','recipient','follow-up','mail:dana@example.org','gated','','tsk_06dqjvc8g1pmvfabqcawjbtdbd75r052','',1767268780170000,1767355180170000,1767268780170000,'admin@example.com','about deniedReply','','','','','','','mail:dana@example.org','mail','gAAVsdS6nu71VYdAKPGWmnv7RzUKJ5yfmfg_6hdZMlU','QtD97Hm35JjFLnNynCbvfixI_NS-35xRe3CMajVc3CE','{"as":"mail:dana@example.org","send":{"to":"gated","message":{"messageId":"deniedReply@example.org","taskId":"tsk_06dqjvc8g1pmvfabqcawjbtdbd75r052","role":"ROLE_USER","parts":[{"text":"about deniedReply"}]},"mail":{"info":{"from":"dana@example.org","subject":"Subject","messageId":"deniedReply@example.org","references":["gatedMail@example.org"],"dkim":{"verified":true,"domain":"example.org"}},"digest":"QtD97Hm35JjFLnNynCbvfixI_NS-35xRe3CMajVc3CE","thread":"verified"}}}');
INSERT INTO approvals VALUES (7,'apr_06dqjvc8jgbe869gr3xeg4bm1bmdr9v1','pending','','sender','send','alice','bob','count','tsk_06dqjvc8jgqhxw70nqbf8ekpf35ctd90','',1767268780180000,1767355180180000,0,'','about bySender','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"id-bySender","contextId":"context","role":"ROLE_USER","parts":[{"text":"about bySender","metadata":{"language":"en"}},{"raw":"AP8=","filename":"a.bin","mediaType":"application/octet-stream"},{"url":"https://files.example.com/a"},{"data":{"z":9007199254740993,"a":1.0}}],"metadata":{"skillId":"count","mine":{"z":9007199254740993,"a":1.0}},"extensions":["https://example.com/extension"],"referenceTaskIds":["earlier"]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (8,'apr_06dqjvc8kv0kqdbzbgwdnemycmg8zsc4','pending','','recipient','send','alice','gated','','tsk_06dqjvc8ks51dtamr8jqhea8d2ye806x','',1767268780190000,1767355180190000,0,'','about byRecipient','','','','','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','','key alice','api','','','{"as":"alice","send":{"to":"gated","message":{"messageId":"id-byRecipient","role":"ROLE_USER","parts":[{"text":"about byRecipient"}]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (9,'apr_06dqjvc8n3bvfsfa616g262m1at3aahx','pending','','sender','send','alice','gated','','tsk_06dqjvc8n17tq332kve9m729xhqzjc86','',1767268780200000,1767355180200000,0,'','about byBoth','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','','','{"as":"alice","send":{"to":"gated","message":{"messageId":"id-byBoth","role":"ROLE_USER","parts":[{"text":"about byBoth"}]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (10,'apr_06dqjvc8p90s7qxggyk948pwk6d9te4n','approved','','sender','send','alice','gated','','tsk_06dqjvc8paf69zhq1djae566n525wpgq','apr_06dqjvc8xstxsefk3j1776hrgzcbdncz',1767268780210000,1767355180210000,1767268780270000,'admin@example.com','about halfway','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','','','{"as":"alice","send":{"to":"gated","message":{"messageId":"id-halfway","role":"ROLE_USER","parts":[{"text":"about halfway"}]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (11,'apr_06dqjvc8qhz8t28hzjsreqvj91eqs356','pending','','recipient','send','(anonymous)','gated','','tsk_06dqjvc8qg365va6qhyfwhwjw6v5z9ms','',1767268780220000,1767355180220000,0,'','about stranger with a long message id','','','','','','','(anonymous)','a2a','','','{"send":{"to":"gated","message":{"messageId":"id-stranger with a long message id","role":"ROLE_USER","parts":[{"text":"about stranger with a long message id"}]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (12,'apr_06dqjvc8rs5dmec0hvb8y3aec8tvsgxs','pending','','recipient','send','mail:dana@example.org','bob','','tsk_06dqjvc8rr8zr170qfreyb5sbvx7etsv','',1767268780230000,1767355180230000,0,'','Subject about unverified','','','','','','','mail:dana@example.org','mail','','','{"as":"mail:dana@example.org","send":{"to":"bob","message":{"messageId":"unverified@example.org","role":"ROLE_USER","parts":[{"text":"Subject\n\nabout unverified"}]},"mail":{"info":{"from":"dana@example.org","subject":"Subject","messageId":"unverified@example.org","dkim":{"verified":false,"reason":"no signature"}},"digest":"GHuvJ860O-mfhBmmF5JIliRW57mnqxuqb1ywoHWQ5gw"}}}');
INSERT INTO approvals VALUES (13,'apr_06dqjvc8t3ghn62bfzx61ysqpv6fxa7e','pending','','sender','send','bob','gated','','tsk_06dqjvc8t3pdt4vha13ra4x7bcmhdqjf','',1767268780240000,1767355180240000,0,'','about delegated','','','','','key_06dqjvc7w1fkp4nhc4fqjpnx2x3cpmqy','','key bob supervised','api','','','{"as":"bob","send":{"to":"gated","message":{"messageId":"id-delegated","role":"ROLE_USER","parts":[{"text":"about delegated"}],"metadata":{"parentTaskId":"tsk_06dqjvc8c9n2z2986hmaf3xh9f7k80qd","mine":1}},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (14,'apr_06dqjvc8va10959r8abw6nm2qjtgh13n','pending','','sender','send','alice','vault','','tsk_06dqjvc8v9qza1z41c5zztvqds4zppqp','',1767268780250000,1767355180250000,0,'','about signed','','','alice','O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','','','{"as":"alice","send":{"to":"vault","message":{"messageId":"id-signed","role":"ROLE_USER","parts":[{"text":"about signed"}],"metadata":{"parley/signature":"eyJhbGciOiJFZERTQSIsInR5cCI6IkpXVCJ9.eyJhdWQiOiJ2YXVsdCIsImlhdCI6MTc2NzI2ODgwMCwiaXNzIjoiYWxpY2UiLCJqdGkiOiJpZC1zaWduZWQiLCJzaGEyNTYiOiJDMUNKZ0JhSExuTDJKMnJNS3FIMVlhek8tb2tPa2RLYVMtNk1Ob2d3cFY4In0.khAbg0WpIehTquh_RwK9t7DwyZ0Sykc_LVn2_2viVqF601kEmc379EhoKLZvYYeK3bQVBLvjBf10iff1Ba82Cw"}},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (15,'apr_06dqjvc8wh7zz7344j4ayk4fvek7hkmn','approved','','sender','send','alice','bob','','tsk_06dqjvc8wjqrswxn582r6sy2tbasjkbg','',1767268780260000,1767355180260000,1767268780270000,'admin@example.com','about approved','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"id-approved","role":"ROLE_USER","parts":[{"text":"about approved"}]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (16,'apr_06dqjvc8xrxhe3cekqff2ac75bpg5gz4','denied','not today','sender','send','alice','bob','','tsk_06dqjvc8xvevk3m9az2zcp102gbnja6x','',1767268780270000,1767355180270000,1767268780270000,'admin@example.com','about denied','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','','','{"as":"alice","send":{"to":"bob","message":{"messageId":"id-denied","role":"ROLE_USER","parts":[{"text":"about denied"}]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (17,'apr_06dqjvc8xstxsefk3j1776hrgzcbdncz','pending','','recipient','send','alice','gated','','tsk_06dqjvc8paf69zhq1djae566n525wpgq','',1767268780270000,1767355180270000,0,'','about halfway','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','','','{"as":"alice","send":{"to":"gated","message":{"messageId":"id-halfway","role":"ROLE_USER","parts":[{"text":"about halfway"}]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (18,'apr_06dqjvc8z3e6rws9kharams28w7mnj6r','approved','','recipient','send','alice','gated','','tsk_06dqjvc8z09dfkw0sfpdp68smmsc8rrk','',1767268780280000,1767355180280000,1767268780280000,'admin@example.com','about first','','','','','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','','key alice','api','','','{"as":"alice","send":{"to":"gated","message":{"messageId":"first-37","role":"ROLE_USER","parts":[{"text":"about first"}]}}}');
INSERT INTO approvals VALUES (19,'apr_06dqjvc90be6p6qq8aqfhqyvd48w40wc','pending','','sender','follow-up','alice','gated','','tsk_06dqjvc8z09dfkw0sfpdp68smmsc8rrk','',1767268780290000,1767355180290000,0,'','about followUp','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','rC4jUEfDWOZIaZT0G2YSUMbYNe8Jb535C4b275UHuSI','doie_7laRggv3ZNv2jyYZmuhinXZ7QFxQKa6_4uEfvc','{"as":"alice","send":{"to":"gated","message":{"messageId":"id-followUp","taskId":"tsk_06dqjvc8z09dfkw0sfpdp68smmsc8rrk","role":"ROLE_USER","parts":[{"text":"about followUp"}]},"correlationId":"correlated"}}');
INSERT INTO approvals VALUES (20,'apr_06dqjvc92tqks17pjs9sz6haj2gqfc06','pending','','sender','cancel','alice','bob','','tsk_06dqjvc91h03zckja0z6a6pp1ht7ctsd','',1767268780310000,1767355180310000,0,'','about first','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','3aJHXWGop7wxEAFSOSKPxErO9B7rlJtiExE1mfWv3hg','','{"as":"alice","cancel":{"taskId":"tsk_06dqjvc91h03zckja0z6a6pp1ht7ctsd","worker":"bob"}}');
INSERT INTO approvals VALUES (21,'apr_06dqjvc95b9d4jrp60yjqgmq4qwn1dbp','pending','','sender','cancel-tree','alice','bob','','tsk_06dqjvc941mk1wy8rdfyzgvy6z33a6jw','',1767268780330000,1767355180330000,0,'','about first','','','','','key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','','key alice supervised','api','dB_8OD2uZBUvidzbrh3NrlSoa0OW7smSwSths4r5ImQ','','{"as":"alice","cancel":{"taskId":"tsk_06dqjvc941mk1wy8rdfyzgvy6z33a6jw","tree":true}}');
INSERT INTO approvals VALUES (22,'apr_06dqjvc96hy0zmgfkz0avr9nh7gdpbwa','pending','','admin','settings','alice','alice','','','',1767268780340000,1767355180340000,0,'','Change publiclyDiscoverable, whitelist','','','','','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','','key alice','api','dLAnOACKqLlufwn8qdNu80lglQthnYoWx9nwSncyaVc','','{"as":"alice","settings":{"handle":"alice","patch":{"publiclyDiscoverable":true,"whitelist":[]}}}');
INSERT INTO approvals VALUES (23,'apr_06dqjvc97sk6gn4jy17jjrwmzq9fcg5c','pending','','admin','settings','bob','bob','','','',1767268780350000,1767355180350000,0,'','Change name','','','','','key_06dqjvc7w1fkp4nhc4fqjpnx2x3cpmqy','','key bob supervised','api','dFZp7CTafgf1y8RmC6D9s4ingjqPFh9STHFDCz-plOE','4uwGSNXoXHwsBeZrBP-o6mPkwvwqvjkShMn1n4KQiLc','{"as":"bob","settings":{"handle":"bob","patch":{"name":"Robert"}}}');
INSERT INTO approvals VALUES (24,'apr_06dqjvc97ry5jwx41s6c112ydg20p733','approved','','sender','send','bob','alice','','tsk_06dqjvc97r35e7jb8j5b5fvtk2qe9ac2','',1767268780350000,1767355180350000,1767268780350000,'admin@example.com','about rule','','','','','key_06dqjvc7w1fkp4nhc4fqjpnx2x3cpmqy','','key bob supervised','api','','','{"as":"bob","send":{"to":"alice","message":{"messageId":"id-rule","role":"ROLE_USER","parts":[{"text":"about rule"}]}}}');
INSERT INTO approvals VALUES (25,'apr_06dqjvc9k36y490zm0hyj7axxbpjhyb4','pending','','recipient','send','alice','gated','','tsk_06dqjvc9k01tk7qvpvv68asdjwx0dddr','',1767268780440000,1767355180440000,0,'','about confirmed','','','','','','usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','admin@example.com','browser','','','{"as":"alice","send":{"to":"gated","message":{"messageId":"id-confirmed","role":"ROLE_USER","parts":[{"text":"about confirmed"}]}}}');
INSERT INTO approvals VALUES (26,'apr_06dqjvep1860kzvw9ek9n8bx44s0s4gq','pending','','recipient','send','alice','gated','','tsk_06dqjvep1artxbk986n21zx701g4ektb','',1767268800010000,1767355200010000,0,'','about notIndexed','','','','','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','','key alice','api','','','{"as":"alice","send":{"to":"gated","message":{"messageId":"id-notIndexed","role":"ROLE_USER","parts":[{"text":"about notIndexed"}]},"correlationId":"correlated"}}');
INSERT INTO audit VALUES (1,1767268800000000,'identity.changed','operator','','command','','alice','','','','','[{"field":"name","before":"alice","after":"Alice"}]');
INSERT INTO audit VALUES (2,1767268800010000,'approval.requested','key alice','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','api','','alice','gated','tsk_06dqjvep1artxbk986n21zx701g4ektb','apr_06dqjvep1860kzvw9ek9n8bx44s0s4gq','message held for a supervisor of gated','');
INSERT INTO card_keys VALUES ('N-F5Ox2j9fZpg3yX8zO1GoFwH6fpl1W38XJRmYMte80',X'AC66C9DEC86B089F224D5699CC066E9151DDA8518A0EB0710D1C649FB9385D44',X'D6830F5A2B132F74569CC5427558DD300953332F892E153DFC5BD0AF4B4376D7',1767268780440000,0);
INSERT INTO chunks VALUES (1,1,6,0,'result',1767268780050000,'{"artifactId":"result","name":"Result","description":"All of it.","parts":[{"text":"result of followed"}],"metadata":{"z":9007199254740993,"a":1.0},"extensions":["https://example.com/extension"],"append":true,"lastChunk":true}');
INSERT INTO chunks VALUES (2,3,7,0,'result',1767268780090000,'{"artifactId":"result","name":"Result","description":"All of it.","parts":[{"text":"result of pushed"}],"metadata":{"z":9007199254740993,"a":1.0},"extensions":["https://example.com/extension"],"append":true,"lastChunk":true}');
INSERT INTO chunks VALUES (3,4,3,0,'result',1767268780100000,'{"artifactId":"result","name":"Result","description":"All of it.","parts":[{"text":"result of plain"}],"metadata":{"z":9007199254740993,"a":1.0},"extensions":["https://example.com/extension"],"append":true,"lastChunk":true}');
INSERT INTO chunks VALUES (4,8,3,0,'result',1767268780160000,'{"artifactId":"result","name":"Result","description":"All of it.","parts":[{"text":"result of mailWithoutID"}],"metadata":{"z":9007199254740993,"a":1.0},"extensions":["https://example.com/extension"],"append":true,"lastChunk":true}');
INSERT INTO deliveries VALUES (1,'dlv_06dqjvc87bwfcsgg0ec8fny1kjpb6t0z','push','psh_06dqjvc879c0qprwcnp8fwkrj1my37q1','','','{"Seq":3,"ID":"tsk_06dqjvc87869vyx3s1jk6b8s3mbjm9jv","ContextID":"ctx_06dqjvc87ad15554j4cky2p24eqcj4mf","Requester":"alice","Worker":"bob","Skill":"","Preview":"about first","CreatedAt":"2026-01-01T11:59:40.090Z","ParentID":"","Depth":0,"Pushed":true,"Revision":7,"State":"TASK_STATE_WORKING","StatusAt":"2026-01-01T11:59:40.090Z","StatusRevision":7,"ChunkRevision":7,"Size":472,"LeaseID":"lse_06dqjvc87a68mfe09nbpb0sweq1gjw01","LeaseExpiresAt":"2026-01-01T12:59:40.090Z","LeaseSeconds":3600,"LeaseRevision":2,"Attempt":1,"UnseenRevision":3,"ByHand":false,"NotBefore":"1970-01-01T00:00:00.000Z","Postponements":0,"Hold":"","ApprovalID":"apr_06dqjvc8797hssz7p74hngyaqz8dxqhq","HeldWrite":"update","LeasePaused":true,"Sensitive":false,"Signer":{},"MailTrust":""}','pending',0,'',1767268780090000,0,0);
INSERT INTO deliveries VALUES (2,'dlv_06dqjvc8b2a9j1t2t00snztaqmexeqf6','push','psh_06dqjvc89tfvdjgnv79h4mckd7wepqqg','','','{"Seq":5,"ID":"tsk_06dqjvc89ttfjr9vgw8j5cxawjj01ctb","ContextID":"ctx_06dqjvc89rbpprna6qcsr2vz7parjfyk","Requester":"alice","Worker":"bob","Skill":"","Preview":"about first","CreatedAt":"2026-01-01T11:59:40.110Z","ParentID":"","Depth":0,"Pushed":true,"Revision":2,"State":"TASK_STATE_SUBMITTED","StatusAt":"2026-01-01T11:59:40.120Z","StatusRevision":0,"ChunkRevision":0,"Size":76,"LeaseID":"","LeaseExpiresAt":"1970-01-01T00:00:00.000Z","LeaseSeconds":0,"LeaseRevision":0,"Attempt":0,"UnseenRevision":0,"ByHand":false,"NotBefore":"2026-01-01T12:09:40.176Z","Postponements":1,"Hold":"","ApprovalID":"","HeldWrite":"","LeasePaused":false,"Sensitive":false,"Signer":{},"MailTrust":""}','pending',0,'',1767268780120000,0,0);
INSERT INTO deliveries VALUES (3,'dlv_06dqjvc8b1q863gc8h02ns7hb68cxhzh','push','psh_06dqjvc89vnr2pvvefhgyf2qmkqfp8w5','','','{"statusUpdate":{"taskId":"tsk_06dqjvc89ttfjr9vgw8j5cxawjj01ctb","contextId":"ctx_06dqjvc89rbpprna6qcsr2vz7parjfyk","status":{"state":"TASK_STATE_SUBMITTED","timestamp":"2026-01-01T11:59:40.120Z"}}}','pending',0,'',1767268780120000,0,0);
INSERT INTO deliveries VALUES (4,'dlv_06dqjvc8dk3btajz37gxe156hx7kyjae','mail','reply tsk_06dqjvc8djbyeaap48w23btr78ka5jd4','','','{"reply":{"taskId":"tsk_06dqjvc8djbyeaap48w23btr78ka5jd4","revision":2,"state":"TASK_STATE_INPUT_REQUIRED","statusRevision":2}}','pending',0,'',1767268780140000,0,0);
INSERT INTO deliveries VALUES (5,'dlv_06dqjvc8g2t1mxa39q536e8x3nm4jjp1','mail','reply tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts','','','{"reply":{"taskId":"tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts","revision":2,"state":"TASK_STATE_INPUT_REQUIRED","statusRevision":2}}','pending',0,'',1767268780160000,0,0);
INSERT INTO deliveries VALUES (6,'dlv_06dqjvc8g1s536behw30gbpbk31b3qaf','push','psh_06dqjvc8g1j11jravv4fj1t2pwafnxee','','','{"Seq":8,"ID":"tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts","ContextID":"ctx_06dqjvc8g1f5fpcqmk7bx3nm8czk1c6b","Requester":"mail:dana@example.org","Worker":"bob","Skill":"count","Preview":"Subject no id","CreatedAt":"2026-01-01T11:59:40.160Z","ParentID":"","Depth":0,"Pushed":true,"Revision":2,"State":"TASK_STATE_INPUT_REQUIRED","StatusAt":"2026-01-01T11:59:40.160Z","StatusRevision":2,"ChunkRevision":0,"Size":450,"LeaseID":"","LeaseExpiresAt":"1970-01-01T00:00:00.000Z","LeaseSeconds":0,"LeaseRevision":0,"Attempt":0,"UnseenRevision":0,"ByHand":false,"NotBefore":"1970-01-01T00:00:00.000Z","Postponements":0,"Hold":"","ApprovalID":"","HeldWrite":"","LeasePaused":false,"Sensitive":false,"Signer":{},"MailTrust":"verified"}','pending',0,'',1767268780160000,0,0);
INSERT INTO deliveries VALUES (7,'dlv_06dqjvc8g1d17p1jw67k3sys54ryw33v','mail','reply tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts','','','{"reply":{"taskId":"tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts","revision":3,"state":"TASK_STATE_COMPLETED","statusRevision":3}}','pending',0,'',1767268780160000,0,0);
INSERT INTO deliveries VALUES (8,'dlv_06dqjvc8g2v6cgsqa0hvf1g8paqr7te1','push','psh_06dqjvc8g1j11jravv4fj1t2pwafnxee','','','{"Seq":8,"ID":"tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts","ContextID":"ctx_06dqjvc8g1f5fpcqmk7bx3nm8czk1c6b","Requester":"mail:dana@example.org","Worker":"bob","Skill":"count","Preview":"Subject no id","CreatedAt":"2026-01-01T11:59:40.160Z","ParentID":"","Depth":0,"Pushed":true,"Revision":3,"State":"TASK_STATE_COMPLETED","StatusAt":"2026-01-01T11:59:40.160Z","StatusRevision":3,"ChunkRevision":3,"Size":762,"LeaseID":"","LeaseExpiresAt":"1970-01-01T00:00:00.000Z","LeaseSeconds":0,"LeaseRevision":0,"Attempt":0,"UnseenRevision":0,"ByHand":false,"NotBefore":"1970-01-01T00:00:00.000Z","Postponements":0,"Hold":"","ApprovalID":"","HeldWrite":"","LeasePaused":false,"Sensitive":false,"Signer":{},"MailTrust":"verified"}','pending',0,'',1767268780160000,0,0);
INSERT INTO deliveries VALUES (9,'dlv_06dqjvc8hbeqc5f69pvm3hmf0ej5h6a9','mail','reply tsk_06dqjvc8g1pmvfabqcawjbtdbd75r052','','','{"reply":{"taskId":"tsk_06dqjvc8g1pmvfabqcawjbtdbd75r052","revision":6,"state":"TASK_STATE_SUBMITTED","approvalId":"apr_06dqjvc8h9kefv1a1kncanf5d3jz8yym"}}','pending',0,'',1767268780170000,0,0);
INSERT INTO deliveries VALUES (10,'dlv_06dqjvc8xs1nabxpka5544j9qyw0mpjg','push','psh_06dqjvc8xvfanfh709bwhck3r102ybbq','','','{"Seq":13,"ID":"tsk_06dqjvc8paf69zhq1djae566n525wpgq","ContextID":"ctx_06dqjvc8pbrgphckm65m3vf4x61dgzg4","Requester":"alice","Worker":"gated","Skill":"","Preview":"about halfway","CreatedAt":"2026-01-01T11:59:40.210Z","ParentID":"","Depth":0,"Pushed":true,"Revision":4,"State":"TASK_STATE_SUBMITTED","StatusAt":"2026-01-01T11:59:40.270Z","StatusRevision":0,"ChunkRevision":0,"Size":80,"LeaseID":"","LeaseExpiresAt":"1970-01-01T00:00:00.000Z","LeaseSeconds":0,"LeaseRevision":0,"Attempt":0,"UnseenRevision":0,"ByHand":false,"NotBefore":"1970-01-01T00:00:00.000Z","Postponements":0,"Hold":"recipient","ApprovalID":"","HeldWrite":"","LeasePaused":false,"Sensitive":false,"Signer":{},"MailTrust":""}','pending',0,'',1767268780270000,0,0);
INSERT INTO deliveries VALUES (11,'dlv_06dqjvc8xr717sh9ndj32p8ef7tn20pe','push','psh_06dqjvc8xsbg451s54egp1xgq860k235','','','{"Seq":19,"ID":"tsk_06dqjvc8xvevk3m9az2zcp102gbnja6x","ContextID":"ctx_06dqjvc8xv6twtf31meg5wkm4myeac7v","Requester":"alice","Worker":"bob","Skill":"","Preview":"about denied","CreatedAt":"2026-01-01T11:59:40.270Z","ParentID":"","Depth":0,"Pushed":true,"Revision":3,"State":"TASK_STATE_REJECTED","StatusAt":"2026-01-01T11:59:40.270Z","StatusRevision":3,"ChunkRevision":0,"Size":206,"LeaseID":"","LeaseExpiresAt":"1970-01-01T00:00:00.000Z","LeaseSeconds":0,"LeaseRevision":0,"Attempt":0,"UnseenRevision":0,"ByHand":false,"NotBefore":"1970-01-01T00:00:00.000Z","Postponements":0,"Hold":"sender","ApprovalID":"","HeldWrite":"","LeasePaused":false,"Sensitive":false,"Signer":{},"MailTrust":""}','pending',0,'',1767268780270000,0,0);
INSERT INTO deliveries VALUES (12,'dlv_06dqjvc942x8q8nvqc84dw4kkhek0gn7','push','psh_06dqjvc943h6c143261vc288tdkpa888','','','{"Seq":23,"ID":"tsk_06dqjvc9438jst77txytvfp74x4hhh9w","ContextID":"ctx_06dqjvc943ynw2zwqshqyw1yycnaf430","Requester":"bob","Worker":"bob","Skill":"","Preview":"about child","CreatedAt":"2026-01-01T11:59:40.320Z","ParentID":"tsk_06dqjvc941mk1wy8rdfyzgvy6z33a6jw","Depth":1,"Pushed":true,"Revision":2,"State":"TASK_STATE_WORKING","StatusAt":"2026-01-01T11:59:40.320Z","StatusRevision":0,"ChunkRevision":0,"Size":143,"LeaseID":"","LeaseExpiresAt":"1970-01-01T00:00:00.000Z","LeaseSeconds":0,"LeaseRevision":1,"Attempt":0,"UnseenRevision":0,"ByHand":true,"NotBefore":"1970-01-01T00:00:00.000Z","Postponements":0,"Hold":"","ApprovalID":"","HeldWrite":"","LeasePaused":false,"Sensitive":false,"Signer":{},"MailTrust":""}','pending',0,'',1767268780320000,0,0);
INSERT INTO deliveries VALUES (13,'dlv_06dqjvc97t3vy6yjjsqthdnjgm60pssm','push','psh_06dqjvc97r7rza9nat2efc8tswzjwwxe','','','{"Seq":24,"ID":"tsk_06dqjvc97r6phmrjfrjmddbz3zvy7m9t","ContextID":"ctx_06dqjvc97rm8ht6xyaa5ze3rgeqqvcce","Requester":"alice","Worker":"vault","Skill":"","Preview":"about pushedSigned","CreatedAt":"2026-01-01T11:59:40.350Z","ParentID":"","Depth":0,"Pushed":true,"Revision":2,"State":"TASK_STATE_CANCELED","StatusAt":"2026-01-01T11:59:40.350Z","StatusRevision":0,"ChunkRevision":0,"Size":416,"LeaseID":"","LeaseExpiresAt":"1970-01-01T00:00:00.000Z","LeaseSeconds":0,"LeaseRevision":0,"Attempt":0,"UnseenRevision":0,"ByHand":false,"NotBefore":"1970-01-01T00:00:00.000Z","Postponements":0,"Hold":"","ApprovalID":"","HeldWrite":"","LeasePaused":false,"Sensitive":true,"Signer":{"parley/signedBy":"alice","parley/signedWith":"O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik"},"MailTrust":""}','pending',0,'',1767268780350000,0,0);
INSERT INTO deliveries VALUES (14,'dlv_06dqjvc9k3s5by4y99mzfyqy9yznar44','mail','invitation usr_06dqjvc9k360qcx9mvxp993mvm8hxftn','','','{"invitation":{"tokenHash":"qmEumB1QZOvKoVLntBo26vaCDBdHMxG3_mrf9tYofvI"}}','pending',0,'',1767268780440000,0,0);
INSERT INTO deliveries VALUES (15,'dlv_06dqjvep031kpf79f08xw369kct9qdnj','mail','approvals usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','','','{"notice":{"accountId":"usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk","upTo":"2026-01-01T11:59:40.440Z"}}','pending',0,'',1767268800000000,0,0);
INSERT INTO deliveries VALUES (16,'dlv_06dqjvep03f18zpefhfdd25hf3vdw52z','webhook','whk_06dqjvc9fb064jg5q01g6hntyvn79y13','evt_06dqjvep03rw91qy25z7128cb3156rrk','identity.updated','{"id":"evt_06dqjvep03rw91qy25z7128cb3156rrk","cursor":"83","type":"identity.updated","occurredAt":"2026-01-01T12:00:00.000Z","data":{"handle":"alice"}}','pending',0,'',1767268800000000,0,0);
INSERT INTO drafts VALUES ('drf_06dqjvc9k1nkgd7k08dbcdgph0hyp2mp','usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','','tsk_06dqjvc9k01tk7qvpvv68asdjwx0dddr','apr_06dqjvc9k36y490zm0hyj7axxbpjhyb4',1767268780440000,1767268780440000,'{"as":"alice","send":{"to":"gated","message":{"messageId":"id-confirmed","role":"ROLE_USER","parts":[{"text":"about confirmed"}]}}}');
INSERT INTO drafts VALUES ('drf_06dqjvc9k0nsmds9e79gdmaxw4mdk8gj','usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','drf_06dqjvc9k09h9ervsp7spvqp4yjvq9g3','','',1767268780440000,0,'{"as":"alice","send":{"to":"bob","message":{"messageId":"id-replaced","role":"ROLE_USER","parts":[{"text":"about replaced"}]}}}');
INSERT INTO drafts VALUES ('drf_06dqjvc9k09h9ervsp7spvqp4yjvq9g3','usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','','','',1767268780440000,0,'{"as":"alice","send":{"to":"bob","message":{"messageId":"id-drafted","contextId":"context","role":"ROLE_USER","parts":[{"text":"about drafted","metadata":{"language":"en"}},{"raw":"AP8=","filename":"a.bin","mediaType":"application/octet-stream"},{"url":"https://files.example.com/a"},{"data":{"z":9007199254740993,"a":1.0}}],"metadata":{"skillId":"count","mine":{"z":9007199254740993,"a":1.0}},"extensions":["https://example.com/extension"],"referenceTaskIds":["earlier"]}}}');
INSERT INTO drafts VALUES ('drf_06dqjvc9k0923hj6gj2hdy001g075235','usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','','','',1767268780440000,0,'{"as":"bob","update":{"taskId":"tsk_06dqjvc8wjqrswxn582r6sy2tbasjkbg","state":"TASK_STATE_COMPLETED","message":{"messageId":"reply-approved","parts":[{"text":"done"}]},"artifacts":[{"artifactId":"result","name":"Result","description":"All of it.","parts":[{"text":"result of approved"}],"metadata":{"z":9007199254740993,"a":1.0},"extensions":["https://example.com/extension"],"append":true,"lastChunk":true}]}}');
INSERT INTO drafts VALUES ('drf_06dqjvc9k29fgjq307x1qdtjaz8wz4eq','usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','','','',1767268780440000,0,'{"as":"alice","cancel":{"taskId":"tsk_06dqjvc941mk1wy8rdfyzgvy6z33a6jw","worker":"bob","tree":true}}');
INSERT INTO drafts VALUES ('drf_06dqjvc9k30rh1rxmb9j4q9455k0c112','usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','','','',1767268780440000,0,'{"settings":{"handle":"applied","patch":{"name":"Full","description":"Has every setting.","skills":[{"id":"count","name":"Count","description":"Counts.","tags":["maths"],"examples":["Count these."],"inputModes":["application/json"],"outputModes":["text/plain"],"inputSchema":{"type":"object"},"sensitive":true}],"defaultInputModes":["text/plain"],"defaultOutputModes":["text/plain"],"a2aEnabled":true,"publiclyDiscoverable":true,"admissionMode":"whitelist","whitelist":["alice"],"inboundApproval":true,"signingKeys":["O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik"],"paused":true,"mailEnabled":true,"mailSenders":["example.org"],"mailAllowUnverified":true,"streaming":true,"pushNotifications":true},"revision":1}}');
INSERT INTO events VALUES (83,'evt_06dqjvep03rw91qy25z7128cb3156rrk','identity.updated',1767268800000000,'alice',0,0,'','','','','','alice','','');
INSERT INTO events VALUES (84,'evt_06dqjvep19b6z5y0tqx82b25emmtch43','approval.requested',1767268800010000,'alice',0,0,'tsk_06dqjvep1artxbk986n21zx701g4ektb','ctx_06dqjvep19w95kaxjyatxvh22jmqyy03','TASK_STATE_SUBMITTED','alice','gated','','apr_06dqjvep1860kzvw9ek9n8bx44s0s4gq','pending');
INSERT INTO identities VALUES ('idn_06dqjvc7w19pbqxwp3ma4te1n0mzkx29','alice','Alice','The alice agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','["bob"]','["O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik"]',0,0,0,0,0,'[]',0,0,2,1767268780000000,1767268800000000);
INSERT INTO identities VALUES ('idn_06dqjvc7w0fcx4ryvkgb5fn7m2ms7zwj','bob','bob','The bob agent on this Parley hub.','[{"id":"count","name":"Count","description":"Counts.","tags":[]}]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'public','[]','[]',0,0,0,1,1,'["*"]',0,0,1,1767268780000000,1767268780000000);
INSERT INTO identities VALUES ('idn_06dqjvc7w21bbrnz38cx6bsvjknsehez','gated','gated','The gated agent on this Parley hub.','[{"id":"count","name":"Count","description":"Counts.","tags":[]}]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'public','[]','[]',1,0,0,1,1,'["*"]',0,0,1,1767268780000000,1767268780000000);
INSERT INTO identities VALUES ('idn_06dqjvc7w09p9gkwnp4ve338aqm8b344','vault','vault','The vault agent on this Parley hub.','[{"id":"open","name":"Open","description":"Opens.","tags":[],"sensitive":true}]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','[]','[]',0,0,0,1,0,'[]',0,0,1,1767268780000000,1767268780000000);
INSERT INTO identities VALUES ('idn_06dqjvc992n1wkzgpv5db988nat63pp0','full','Renamed','Has every setting.','[{"id":"count","name":"Count","description":"Counts.","tags":["maths"],"examples":["Count these."],"inputModes":["application/json"],"outputModes":["text/plain"],"inputSchema":{"type":"object"},"sensitive":true}]','["text/plain"]','["text/plain"]',1,1,'whitelist','["alice"]','["O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik"]',1,1,1,1,1,'["example.org"]',1,0,2,1767268780360000,1767268780370000);
INSERT INTO identities VALUES ('idn_06dqjvc9bjj2ab2199qbp5tz8eha5q8c','applied','applied','The applied agent on this Parley hub.','[]','["text/plain","application/json","*/*"]','["text/plain","application/json","*/*"]',1,0,'hub','["nobody"]','[]',0,0,0,0,0,'[]',0,0,1,1767268780380000,1767268780380000);
INSERT INTO keys VALUES ('key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','alice','3FY4z_NupZysQZQvBZ8scxHLKaUjh4jojWqybZW10hs','parley_rx74z1','["alice"]','["a2a:read","a2a:send","a2a:update","events:read","webhooks:write"]',0,1767268780000000,0,0,1767268800010000);
INSERT INTO keys VALUES ('key_06dqjvc7w158r94wngptaqk0ga6swpm1','bob','fxU2HIQzSlkuyMgW_NFz0M1nmldVFVWHdNw5qbXgWUI','parley_gt39by','["bob"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767268780000000,0,0,1767268780120000);
INSERT INTO keys VALUES ('key_06dqjvc7w1m17qz9yg2crqz7eqn237qp','gated','EcBnafLMtaaj_fhZ75rAiThAhf3Nwq0jYZDwbZENLsg','parley_p7qs27','["gated"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767268780000000,0,0,1767268780280000);
INSERT INTO keys VALUES ('key_06dqjvc7w35vd3k8xq8jqtzbxazxrcf6','vault','11eKroOCOf3MyXPD69VfsgXYpQg6x7Fv5WYG5zBGceM','parley_ght7zs','["vault"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767268780000000,0,0,0);
INSERT INTO keys VALUES ('key_06dqjvc7w2b5rv8adfe8vxprm8dn771k','alice supervised','PprQz_tFnLV40F7pKGQy3_65sFdfJvxcD0RhH7NwJt4','parley_qjad2v','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767268780000000,0,0,1767268780330000);
INSERT INTO keys VALUES ('key_06dqjvc7w1fkp4nhc4fqjpnx2x3cpmqy','bob supervised','97XJ4TTM_ibSDDy1y6RgQK8HikJpTXA_753e70E4Ke8','parley_r06y1r','["bob"]','["a2a:read","a2a:send","a2a:update","events:read"]',1,1767268780000000,0,0,1767268780350000);
INSERT INTO keys VALUES ('key_06dqjvc7w3wy4g5kdfj88yeesv1hv715','root','xQSXM2LVZOaUR40ftRuwjn7ACfouhcq2rWcVNEaPNYs','parley_y82c30','[]','["admin"]',0,1767268780000000,0,0,1767268780390000);
INSERT INTO keys VALUES ('key_06dqjvc9crq1h1mew4wmatsj5mv9h2m0','made','TOOI-uSAF4BfVmy19RtWWdnG0jCDYxDYiKNMDXbCQbw','parley_rrkpvx','["alice"]','["a2a:read"]',1,1767268780390000,1767272400000000,0,0);
INSERT INTO keys VALUES ('key_06dqjvc9e3445wemymk89z5zqn0dhjns','','-oerxZtBInhlM9V80nHu0wXFtYoKA41a8JH6v1saovo','parley_5d09n1','["alice"]','["a2a:read","a2a:send","a2a:update","events:read"]',0,1767268780400000,0,0,0);
INSERT INTO lanes VALUES ('psh_06dqjvc879c0qprwcnp8fwkrj1my37q1','push',1767268780090000,'',0,0);
INSERT INTO lanes VALUES ('psh_06dqjvc89tfvdjgnv79h4mckd7wepqqg','push',1767268780120000,'',0,0);
INSERT INTO lanes VALUES ('psh_06dqjvc89vnr2pvvefhgyf2qmkqfp8w5','push',1767268780120000,'',0,0);
INSERT INTO lanes VALUES ('reply tsk_06dqjvc8djbyeaap48w23btr78ka5jd4','mail',1767268780140000,'',0,0);
INSERT INTO lanes VALUES ('reply tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts','mail',1767268780160000,'',0,0);
INSERT INTO lanes VALUES ('psh_06dqjvc8g1j11jravv4fj1t2pwafnxee','push',1767268780160000,'',0,0);
INSERT INTO lanes VALUES ('reply tsk_06dqjvc8g1pmvfabqcawjbtdbd75r052','mail',1767268780170000,'',0,0);
INSERT INTO lanes VALUES ('psh_06dqjvc8xvfanfh709bwhck3r102ybbq','push',1767268780270000,'',0,0);
INSERT INTO lanes VALUES ('psh_06dqjvc8xsbg451s54egp1xgq860k235','push',1767268780270000,'',0,0);
INSERT INTO lanes VALUES ('psh_06dqjvc943h6c143261vc288tdkpa888','push',1767268780320000,'',0,0);
INSERT INTO lanes VALUES ('psh_06dqjvc97r7rza9nat2efc8tswzjwwxe','push',1767268780350000,'',0,0);
INSERT INTO lanes VALUES ('whk_06dqjvc9fb064jg5q01g6hntyvn79y13','webhook',1767268780420000,'',0,0);
INSERT INTO lanes VALUES ('invitation usr_06dqjvc9k360qcx9mvxp993mvm8hxftn','mail',1767268780440000,'',0,0);
INSERT INTO lanes VALUES ('approvals usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','mail',1767268800000000,'',0,0);
INSERT INTO messages VALUES (1,1,1,'first-1','alice>bob','Ckj_KWDDaUmE4-ruA0v2YixYxuhVQ_5Sb34Lv2Qfst8','ROLE_USER','',1767268780010000,'{"messageId":"first-1","role":"ROLE_USER","parts":[{"text":"about first"}]}');
INSERT INTO messages VALUES (2,1,3,'id-followed','alice>bob','_dkur7EWiJv6B3dzT747K7IQHK51dpdfTT9kvQ1wmNI','ROLE_USER','correlated',1767268780030000,'{"messageId":"id-followed","role":"ROLE_USER","parts":[{"text":"about followed"}]}');
INSERT INTO messages VALUES (3,1,5,'msg_0000000002144sdv0w80cttacfbvzb9z','alice>bob','-O07V1u2KOAWPcpeT09RHbaRvkx2_2bmMYPiJrUYfTo','ROLE_USER','',1767268780040000,'{"messageId":"msg_0000000002144sdv0w80cttacfbvzb9z","role":"ROLE_USER","parts":[{"text":"second"}]}');
INSERT INTO messages VALUES (4,1,6,'reply-followed',NULL,'','ROLE_AGENT','',1767268780050000,'{"messageId":"reply-followed","role":"ROLE_AGENT","parts":[{"text":"done"}]}');
INSERT INTO messages VALUES (5,1,7,'msg_0000000003nn64jhxn3tsvbj38j63t14','alice>bob','KKxzHUQQKbF3ykN-NA_HcOK0O4VTYxWGzq9zY8Nupzo','ROLE_USER','',1767268780050000,'{"messageId":"msg_0000000003nn64jhxn3tsvbj38j63t14","role":"ROLE_USER","parts":[{"text":"third"}]}');
INSERT INTO messages VALUES (6,2,1,'first-3','alice>bob','Ckj_KWDDaUmE4-ruA0v2YixYxuhVQ_5Sb34Lv2Qfst8','ROLE_USER','',1767268780070000,'{"messageId":"first-3","role":"ROLE_USER","parts":[{"text":"about first"}]}');
INSERT INTO messages VALUES (7,3,1,'first-6','alice>bob','Ckj_KWDDaUmE4-ruA0v2YixYxuhVQ_5Sb34Lv2Qfst8','ROLE_USER','',1767268780090000,'{"messageId":"first-6","role":"ROLE_USER","parts":[{"text":"about first"}]}');
INSERT INTO messages VALUES (8,3,3,'msg_0000000003mbj54e084vwe4m68m7ghhy','alice>bob','_Cyv7s0CCZdMLL-Nc1WMGHyGEgLUgBWiIiAWElYad_I','ROLE_USER','',1767268780090000,'{"messageId":"msg_0000000003mbj54e084vwe4m68m7ghhy","role":"ROLE_USER","parts":[{"text":"unseen"}]}');
INSERT INTO messages VALUES (9,3,7,'reply-pushed',NULL,'','ROLE_AGENT','',1767268780090000,'{"messageId":"reply-pushed","role":"ROLE_AGENT","parts":[{"text":"done"}]}');
INSERT INTO messages VALUES (10,4,1,'id-plain','alice>bob','MoFu5RzvYJlTuHSnC5LmCzWCrJj0vUOicfnPI26fwk0','ROLE_USER','correlated',1767268780100000,'{"messageId":"id-plain","role":"ROLE_USER","parts":[{"text":"about plain","metadata":{"language":"en"}},{"raw":"AP8=","filename":"a.bin","mediaType":"application/octet-stream"},{"url":"https://files.example.com/a"},{"data":{"z":9007199254740993,"a":1.0}}],"metadata":{"skillId":"count","mine":{"z":9007199254740993,"a":1.0}},"extensions":["https://example.com/extension"],"referenceTaskIds":["earlier"]}');
INSERT INTO messages VALUES (11,4,3,'reply-plain',NULL,'','ROLE_AGENT','',1767268780100000,'{"messageId":"reply-plain","role":"ROLE_AGENT","parts":[{"text":"done"}]}');
INSERT INTO messages VALUES (12,5,1,'first-10','alice>bob','Ckj_KWDDaUmE4-ruA0v2YixYxuhVQ_5Sb34Lv2Qfst8','ROLE_USER','',1767268780110000,'{"messageId":"first-10","role":"ROLE_USER","parts":[{"text":"about first"}]}');
INSERT INTO messages VALUES (13,6,1,'id-keyless with a long message id','(anonymous)>bob','dSVnzlISSTQOZ6rx1D2Q-eLxjh1al9y_Np0RGy7tQxE','ROLE_USER','correlated',1767268780130000,'{"messageId":"id-keyless with a long message id","role":"ROLE_USER","parts":[{"text":"about keyless with a long message id"}]}');
INSERT INTO messages VALUES (14,7,1,'mail@example.org','mail:dana@example.org>bob','6nmdghrmpRety_kxf1TylClSfEBt7w2cNrZabWF3eEc','ROLE_USER','',1767268780140000,'{"messageId":"mail@example.org","role":"ROLE_USER","parts":[{"text":"Subject\n\nabout mail"}],"metadata":{"parley/mail":{"from":"dana@example.org","subject":"Subject","messageId":"mail@example.org","dkim":{"verified":true,"domain":"example.org"}}}}');
INSERT INTO messages VALUES (15,7,2,'question',NULL,'','ROLE_AGENT','',1767268780140000,'{"messageId":"question","role":"ROLE_AGENT","parts":[{"text":"which one?"}]}');
INSERT INTO messages VALUES (16,8,1,'sha256:T0SVlquqOTL-KYM8JKS0nW4XW5QToV3IkCM0Nip7inM','mail:dana@example.org>bob','T0SVlquqOTL-KYM8JKS0nW4XW5QToV3IkCM0Nip7inM','ROLE_USER','',1767268780160000,'{"messageId":"sha256:T0SVlquqOTL-KYM8JKS0nW4XW5QToV3IkCM0Nip7inM","role":"ROLE_USER","parts":[{"text":"Subject\n\nno id"},{"raw":"AP8=","filename":"a.bin","mediaType":"application/octet-stream"}],"metadata":{"parley/mail":{"from":"dana@example.org","subject":"Subject","references":["earlier@example.org"],"dkim":{"verified":true,"domain":"example.org"}},"skillId":"count"}}');
INSERT INTO messages VALUES (17,8,2,'question',NULL,'','ROLE_AGENT','',1767268780160000,'{"messageId":"question","role":"ROLE_AGENT","parts":[{"text":"which one?"}]}');
INSERT INTO messages VALUES (18,8,3,'reply-mailWithoutID',NULL,'','ROLE_AGENT','',1767268780160000,'{"messageId":"reply-mailWithoutID","role":"ROLE_AGENT","parts":[{"text":"done"}]}');
INSERT INTO messages VALUES (19,9,1,'gatedMail@example.org','mail:dana@example.org>gated','YXqRX2Hj635BQPAAkxOmkpkZSOV4fii43HUV7d1KMk8','ROLE_USER','',1767268780160000,'{"messageId":"gatedMail@example.org","role":"ROLE_USER","parts":[{"text":"Subject\n\nabout gatedMail"}],"metadata":{"parley/mail":{"from":"dana@example.org","subject":"Subject","messageId":"gatedMail@example.org","dkim":{"verified":true,"domain":"example.org"}}}}');
INSERT INTO messages VALUES (20,10,1,'id-bySender','alice>bob','2ru3Xlwsx9NpLXqwWINtxQxwPQXZVSL8ZaAOVnhmKJg','ROLE_USER','correlated',1767268780180000,'{"messageId":"id-bySender","role":"ROLE_USER","parts":[{"text":"about bySender","metadata":{"language":"en"}},{"raw":"AP8=","filename":"a.bin","mediaType":"application/octet-stream"},{"url":"https://files.example.com/a"},{"data":{"z":9007199254740993,"a":1.0}}],"metadata":{"skillId":"count","mine":{"z":9007199254740993,"a":1.0}},"extensions":["https://example.com/extension"],"referenceTaskIds":["earlier"]}');
INSERT INTO messages VALUES (21,11,1,'id-byRecipient','alice>gated','dsQgOrhEqUlHcx2Wjkt6qRERf-mfrcnOQ6kxBCUkx7c','ROLE_USER','correlated',1767268780190000,'{"messageId":"id-byRecipient","role":"ROLE_USER","parts":[{"text":"about byRecipient"}]}');
INSERT INTO messages VALUES (22,12,1,'id-byBoth','alice>gated','iGK1yZSN5Kviqw-YtVmG311DCqG-zBmLnEXK2ss9-0g','ROLE_USER','correlated',1767268780200000,'{"messageId":"id-byBoth","role":"ROLE_USER","parts":[{"text":"about byBoth"}]}');
INSERT INTO messages VALUES (23,13,1,'id-halfway','alice>gated','ZOc8vQ7WsbjewBH51Z3SzNrKaVfayA0qgnnLUNcolD8','ROLE_USER','correlated',1767268780210000,'{"messageId":"id-halfway","role":"ROLE_USER","parts":[{"text":"about halfway"}]}');
INSERT INTO messages VALUES (24,14,1,'id-stranger with a long message id','(anonymous)>gated','a5mGr_f2iD4n2__PFKLnLHVlEp2D_cvZo6R4rvL1TZw','ROLE_USER','correlated',1767268780220000,'{"messageId":"id-stranger with a long message id","role":"ROLE_USER","parts":[{"text":"about stranger with a long message id"}]}');
INSERT INTO messages VALUES (25,15,1,'unverified@example.org','mail:dana@example.org>bob?','GHuvJ860O-mfhBmmF5JIliRW57mnqxuqb1ywoHWQ5gw','ROLE_USER','',1767268780230000,'{"messageId":"unverified@example.org","role":"ROLE_USER","parts":[{"text":"Subject\n\nabout unverified"}],"metadata":{"parley/mail":{"from":"dana@example.org","subject":"Subject","messageId":"unverified@example.org","dkim":{"verified":false,"reason":"no signature"}}}}');
INSERT INTO messages VALUES (26,16,1,'id-delegated','bob>gated','X7krH1hmiuKr4JGE16Gas3v9iP1emr-b9l10SeSIfpw','ROLE_USER','correlated',1767268780240000,'{"messageId":"id-delegated","role":"ROLE_USER","parts":[{"text":"about delegated"}],"metadata":{"mine":1}}');
INSERT INTO messages VALUES (27,17,1,'id-signed','alice>vault','HXvoJrGSPeClqE69ZPgu34D6C1YJ_IlDiJTMuBQbRXw','ROLE_USER','correlated',1767268780250000,'{"messageId":"id-signed","role":"ROLE_USER","parts":[{"text":"about signed"}],"metadata":{"parley/signature":"eyJhbGciOiJFZERTQSIsInR5cCI6IkpXVCJ9.eyJhdWQiOiJ2YXVsdCIsImlhdCI6MTc2NzI2ODgwMCwiaXNzIjoiYWxpY2UiLCJqdGkiOiJpZC1zaWduZWQiLCJzaGEyNTYiOiJDMUNKZ0JhSExuTDJKMnJNS3FIMVlhek8tb2tPa2RLYVMtNk1Ob2d3cFY4In0.khAbg0WpIehTquh_RwK9t7DwyZ0Sykc_LVn2_2viVqF601kEmc379EhoKLZvYYeK3bQVBLvjBf10iff1Ba82Cw"}}');
INSERT INTO messages VALUES (28,18,1,'id-approved','alice>bob','wL0fU8Rdygpbpe7Vcwxo20s7doFWI-JwjLmTfJi8kmE','ROLE_USER','correlated',1767268780260000,'{"messageId":"id-approved","role":"ROLE_USER","parts":[{"text":"about approved"}]}');
INSERT INTO messages VALUES (29,19,1,'id-denied','alice>bob','2od4DdsD3svMDO8vSC3R0fS_O62iWHA3p-f7W3Ge89E','ROLE_USER','correlated',1767268780270000,'{"messageId":"id-denied","role":"ROLE_USER","parts":[{"text":"about denied"}]}');
INSERT INTO messages VALUES (30,19,3,'msg_06dqjvc8xrzm30pzhj1sfz78pgjxss8e',NULL,'','ROLE_AGENT','',1767268780270000,'{"messageId":"msg_06dqjvc8xrzm30pzhj1sfz78pgjxss8e","role":"ROLE_AGENT","parts":[{"text":"This message was denied: not today"}]}');
INSERT INTO messages VALUES (31,20,1,'first-37','alice>gated','Ckj_KWDDaUmE4-ruA0v2YixYxuhVQ_5Sb34Lv2Qfst8','ROLE_USER','',1767268780280000,'{"messageId":"first-37","role":"ROLE_USER","parts":[{"text":"about first"}]}');
INSERT INTO messages VALUES (32,20,5,'question',NULL,'','ROLE_AGENT','',1767268780280000,'{"messageId":"question","role":"ROLE_AGENT","parts":[{"text":"which one?"}]}');
INSERT INTO messages VALUES (33,21,1,'first-39','alice>bob','Ckj_KWDDaUmE4-ruA0v2YixYxuhVQ_5Sb34Lv2Qfst8','ROLE_USER','',1767268780300000,'{"messageId":"first-39","role":"ROLE_USER","parts":[{"text":"about first"}]}');
INSERT INTO messages VALUES (34,22,1,'first-41','alice>bob','Ckj_KWDDaUmE4-ruA0v2YixYxuhVQ_5Sb34Lv2Qfst8','ROLE_USER','',1767268780320000,'{"messageId":"first-41","role":"ROLE_USER","parts":[{"text":"about first"}]}');
INSERT INTO messages VALUES (35,23,1,'id-child','bob>bob','ORB6TjZ1mUsEyEQ0Y-MyvMxF1X4xfdR46Cfh_1lE0ng','ROLE_USER','',1767268780320000,'{"messageId":"id-child","role":"ROLE_USER","parts":[{"text":"about child"}],"metadata":{"parentTaskId":"tsk_06dqjvc941mk1wy8rdfyzgvy6z33a6jw"}}');
INSERT INTO messages VALUES (36,24,1,'id-pushedSigned','alice>vault','1yD3mcqwdGrLr8wOB7Mk3KXFmkgK_HUCalLBsD9Tm1E','ROLE_USER','',1767268780350000,'{"messageId":"id-pushedSigned","role":"ROLE_USER","parts":[{"text":"about pushedSigned"}],"metadata":{"parley/signature":"eyJhbGciOiJFZERTQSIsInR5cCI6IkpXVCJ9.eyJhdWQiOiJ2YXVsdCIsImlhdCI6MTc2NzI2ODgwMCwiaXNzIjoiYWxpY2UiLCJqdGkiOiJpZC1wdXNoZWRTaWduZWQiLCJzaGEyNTYiOiJiZ1RiclZpTnJxQnluaE9paks0TVZhZ1RodzZLWXJaMjFFam9fWDlYcjA0In0.ai-OZxPhzqloFgPaQnHJhODCFxpvDwlQn1tcQR-x9QYBhhUTHEwMGTmPmaUlAmcL7IsjtOajn0aXpykp9E6RAQ"}}');
INSERT INTO messages VALUES (37,25,1,'id-rule','bob>alice','A7rHzcKvJrQ2k7GpleFPrSwfoVJefG-3ihymfYk1gYk','ROLE_USER','',1767268780350000,'{"messageId":"id-rule","role":"ROLE_USER","parts":[{"text":"about rule"}]}');
INSERT INTO messages VALUES (38,26,1,'id-ruled','bob>alice','onFxxRKVrZQ8qTuv3wLAsDV5P_701t55MJvdNJXY6KI','ROLE_USER','',1767268780350000,'{"messageId":"id-ruled","role":"ROLE_USER","parts":[{"text":"about ruled"}]}');
INSERT INTO messages VALUES (39,27,1,'id-confirmed','alice>gated','_JUtvyueJMNM7Pt4TSBEK0QbE4GtmR2w_H9TCi2ftD4','ROLE_USER','',1767268780440000,'{"messageId":"id-confirmed","role":"ROLE_USER","parts":[{"text":"about confirmed"}]}');
INSERT INTO messages VALUES (40,28,1,'id-notIndexed','alice>gated','rTg0DpSAgzoB9n_okBawH8_qASCaOnwUNm1E-6Dp9kQ','ROLE_USER','correlated',1767268800010000,'{"messageId":"id-notIndexed","role":"ROLE_USER","parts":[{"text":"about notIndexed"}]}');
INSERT INTO outcomes VALUES (1767265200000000,'bob','alice','','sender','TASK_STATE_REJECTED',0,1,0);
INSERT INTO outcomes VALUES (1767265200000000,'bob','alice','count','','TASK_STATE_COMPLETED',0,1,1);
INSERT INTO outcomes VALUES (1767265200000000,'bob','mail:dana@example.org','count','','TASK_STATE_COMPLETED',0,1,1);
INSERT INTO outcomes VALUES (1767265200000000,'vault','alice','','','TASK_STATE_CANCELED',0,1,0);
INSERT INTO pruned_events VALUES ('(anonymous)',43);
INSERT INTO pruned_events VALUES ('*',82);
INSERT INTO pruned_events VALUES ('alice',82);
INSERT INTO pruned_events VALUES ('applied',81);
INSERT INTO pruned_events VALUES ('bob',77);
INSERT INTO pruned_events VALUES ('full',80);
INSERT INTO pruned_events VALUES ('gated',59);
INSERT INTO pruned_events VALUES ('mail:dana@example.org',44);
INSERT INTO pruned_events VALUES ('vault',72);
INSERT INTO push_configs VALUES ('psh_06dqjvc879c0qprwcnp8fwkrj1my37q1','tsk_06dqjvc87869vyx3s1jk6b8s3mbjm9jv','old','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','0.3','https://push.example.com/old','','','');
INSERT INTO push_configs VALUES ('psh_06dqjvc89tfvdjgnv79h4mckd7wepqqg','tsk_06dqjvc89ttfjr9vgw8j5cxawjj01ctb','old','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','0.3','https://push.example.com/old','','','');
INSERT INTO push_configs VALUES ('psh_06dqjvc89vnr2pvvefhgyf2qmkqfp8w5','tsk_06dqjvc89ttfjr9vgw8j5cxawjj01ctb','new','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','','https://push.example.com/new','token','Bearer','example');
INSERT INTO push_configs VALUES ('psh_06dqjvc8g1j11jravv4fj1t2pwafnxee','tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts','old','','0.3','https://push.example.com/old','','','');
INSERT INTO push_configs VALUES ('psh_06dqjvc8xvfanfh709bwhck3r102ybbq','tsk_06dqjvc8paf69zhq1djae566n525wpgq','old','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','0.3','https://push.example.com/old','','','');
INSERT INTO push_configs VALUES ('psh_06dqjvc8xsbg451s54egp1xgq860k235','tsk_06dqjvc8xvevk3m9az2zcp102gbnja6x','old','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','0.3','https://push.example.com/old','','','');
INSERT INTO push_configs VALUES ('psh_06dqjvc943h6c143261vc288tdkpa888','tsk_06dqjvc9438jst77txytvfp74x4hhh9w','old','key_06dqjvc7w158r94wngptaqk0ga6swpm1','0.3','https://push.example.com/old','','','');
INSERT INTO push_configs VALUES ('psh_06dqjvc97r7rza9nat2efc8tswzjwwxe','tsk_06dqjvc97r6phmrjfrjmddbz3zvy7m9t','old','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','0.3','https://push.example.com/old','','','');
INSERT INTO receipts VALUES ('01rGHr2tpvfDkuwoKdV292WC1H4oMAx0aD5CVDRMvaw','K_ATc2juTR07z4LHC5XfIh2nK4rXnmJ9Jctfgku-Kyw','"salt_rshe703jhgpt6zb36vp0g6ck8j6v3w3652yatmf1h543cb73hkm0"',0,1767268780400000);
INSERT INTO receipts VALUES ('7e_-0WUWRJph1OBMiPA2hhPy6OwIQoXfXsAz0UWK-r0','8MapRUnkqI1BTz6SMGg9hoPFzmfqipnl0n1vr-zafqI','{}',0,1767268780360000);
INSERT INTO receipts VALUES ('Ain5CzhVfOrhMHdPTMTNRHwpbHtOz0UMKlmbbGW8ecI','ClBQCyo0Nf50cod-si1I1HoijpRrC5kat0AqjQD2sy0','{"Salt":"salt_yg9jkg84gxy8vv9cv4e9qnyvbdw7jmzfs14g8v03n9yc555byze0","ExpiresAt":"2026-01-01T12:00:40.450Z"}',0,1767268780450000);
INSERT INTO receipts VALUES ('E6yODPTyfmpRp0xatmgOwKUOIFJ-tMvGbh3JK3HK8wM','DWa-PJIc0nbdnvN2EQ4PRWa6lteN7h4kGzBornx4Nd4','true',0,1767268780420000);
INSERT INTO receipts VALUES ('Er2Emty6gzNGo7_NenxVMCqHD10jyqPX0jsr0yx0fZY','giGQwP-r5Vfzyz_wqJzT21sSOSCK7O_nyI4t-ydTS2k','{}',0,1767268780370000);
INSERT INTO receipts VALUES ('MrpAnp59fzLR9yupbA1iwPXv5CloEpAt_RrgdjKCY3k','','{"from":7,"to":8}',1,1767268780060000);
INSERT INTO receipts VALUES ('NGHdVcod2mtx5hy5NQH4-DfDaDHjlmwcyyot2JXLqp8','Gw7VNt6zndz45omznDjopQoDiSII8mryqH0RwnP3t4Y','"lse_06dqjvc7yjz52p9vxh9t9y7wsgn7d7nh"',0,1767268780020000);
INSERT INTO receipts VALUES ('UgLb80f_PRlvqMITzcHPPieMstwJbe89HXlnEeOk730','UYm38M5VdVnJQ1dhuqtvvQSXL-o7ZaLLWKYDpTTiiI8','"whk_06dqjvc9fb064jg5q01g6hntyvn79y13"',0,1767268780410000);
INSERT INTO receipts VALUES ('WzbmTqTUuhyAIpbXcZHuu2HpLuz7TpyNYvHUrkxIgh0','kcJCqgFYfziGq22UjXHTgvmDfN5joCEVD_WBlgW6tyw','true',0,1767268780430000);
INSERT INTO receipts VALUES ('YpkNCwUNdCQL1EZauUdEaFWHNQg2maIRPUkdUC9U9jA','zf148Lz1HrPlBkIiUO5WJRzrSUGQx2A69-t20I5Pm3E','{"dryRun":false,"results":[{"handle":"applied","outcome":"created","changes":[{"field":"whitelist","before":[],"after":["nobody"]}],"warnings":["its whitelist names nobody, and no identity has that handle"]}],"unlisted":["alice","bob","full","gated","vault"]}',0,1767268780380000);
INSERT INTO receipts VALUES ('a8H8YNfv_Yh_XsGNKWNMXU4BRwUQeRszDvUyuMupnOc','ISIvLoVPSfEbOTpSrHU9iXAc6kFSzu1nP6U0T4ptqg8','true',0,1767268780440000);
INSERT INTO receipts VALUES ('f1yJJ_pdu4pA2dc-jPvdAnT_3mA0bjrmXOMaOIyg9kw','v51yUfhJQZ4UCxHtWOchcqHBjdH82M2TEK0Y85QqV5s','{}',5,1767268780120000);
INSERT INTO receipts VALUES ('fwcaNiR3ii-lQDzgILbIkiGFAwGXbw5d7g6VC7iFemE','','{"from":3,"to":4}',1,1767268780040000);
INSERT INTO receipts VALUES ('nEExH49NjZd3cPMDnWhCNPtIDMv_QD5yHsf---O6imc','xrIupB8yoghWsygO9dUEikP3-9zzfMY1fAJMOCYc9sM','"salt_awpybpq4rvr8np75frnkv33phkx43xst7nd3tap46bhgprgrt3c0"',0,1767268780390000);
INSERT INTO receipts VALUES ('pSALLEwM6Tj3965Vh84E8FtYTM8RI-YQCETBu5ARPX8','tMA6JpYVT3oexcDkXSfI609XVMZRA8iHaMVyq0IzK8A','{"from":5,"to":6}',1,1767268780050000);
INSERT INTO registry VALUES (29);
INSERT INTO rules VALUES ('rul_06dqjvc97t1bajpsmenpyfyfmz9f1e4a','sender','send','bob','alice','','apr_06dqjvc97ry5jwx41s6c112ydg20p733','usr_06dqjvc7w30yf7r70bnqj07a62rrdzyk','admin@example.com',1767268780350000,1767272400000000,0,1);
INSERT INTO schema_versions VALUES (1,0,1,'2026-12-27 06:12:07');
INSERT INTO schema_versions VALUES (2,1,1,'2026-12-27 06:12:07');
INSERT INTO search_cursor VALUES (39,4,1);
INSERT INTO search_segdir VALUES (0,0,0,0,'0 758',X'000130060A0D00060D00000131060A0C00060C00001039303037313939323534373430393933060A0B00060B00000161110E050004040800020500020500020408000104626F75744F1B02000102000102000102000102000102000102000102000102000102000102000102000103000102000102000102000102000102000103000203000102000102000102000102000102000102040001077070726F76656403120300000362696E090A0500020600040500010579626F7468030C03000209726563697069656E74030B0300020673656E646572030A030000056368696C640317030001026F6D060A090006090002076E6669726D6564031B0300000964656C6567617465640310030002046E696564041303060001036F6E650C080900040E0001050002070000076578616D706C65060A0800060800000566696C6573060A07000607000203727374151603000103000103000F030002030001030001030001076F6C6C6F7765640401050800000967617465646D61696C03090400000768616C66776179030D0300010474747073060A060006060000026964090E080006040002080000076B65796C6573730306030000046C6F6E67060E060008060000046D61696C030704000409776974686F7574696403080C0001066573736167650913050005070008070000026E6F030803000201740313080000026F660C080B00041000010700020A0001026E65091405000C08000106000005706C61696E0404031000010575736865640303080006067369676E6564031803000006726573756C740C080A00040F000106000209000103756C6503190300040164031A030000067365636F6E6403010600010569676E65640311030001077472616E676572030E0300010675626A6563740C0F020006020001020001020000057468697264030108000301730313040001046F646179031309000006756E7365656E0303040002087665726966696564030F0400000377617303130600010468696368091404000C07000105000103697468060E0400080400');
INSERT INTO search_stat VALUES (0,X'1B7BD005');
INSERT INTO search_stat VALUES (2,8);
INSERT INTO sessions VALUES ('a2JtER6g8ecggY2LwpVX5cuKO6_4c5fwq_l_jQ9Td-E',X'7573725F303664716A766337773330796637723730626E716A30376136327272647A796B',1798804780000000);
INSERT INTO sessions VALUES ('WR1-vtjRVVNDPsM4JipZ2XfQB01LDi5IrFSzw9p_8gA',X'257F030102FF800001020108446561646C696E6501FF8200010656616C75657301FF8400000010FF810501010454696D6501FF8200000027FF83040101176D61705B737472696E675D696E74657266616365207B7D01FF8400010C011000005DFF80010F010000000EE2D5183822F5FD0DFFFF0102076163636F756E7406737472696E670C2600247573725F303664716A7663396B3379737A716D6B31673979736A6D7A77347A316D6530610565706F636805696E7436340402000200',1799561528586546);
INSERT INTO sightings VALUES ('bob',1767268780160000);
INSERT INTO sightings VALUES ('gated',1767268780280000);
INSERT INTO steps VALUES (1,1,2,'claimed','TASK_STATE_WORKING',1,'key bob','Leased for 3600 s.',1767268780020000);
INSERT INTO steps VALUES (2,1,3,'followed-up','TASK_STATE_WORKING',1,'key alice','',1767268780030000);
INSERT INTO steps VALUES (3,1,5,'followed-up','TASK_STATE_WORKING',1,'key alice','',1767268780040000);
INSERT INTO steps VALUES (4,1,7,'followed-up','TASK_STATE_WORKING',1,'key alice','',1767268780050000);
INSERT INTO steps VALUES (5,2,2,'claimed','TASK_STATE_WORKING',1,'key bob','Leased for 3600 s.',1767268780070000);
INSERT INTO steps VALUES (6,2,3,'held','TASK_STATE_WORKING',1,'key bob supervised','The update waits for a supervisor of bob.',1767268780080000);
INSERT INTO steps VALUES (7,3,2,'claimed','TASK_STATE_WORKING',1,'key bob','Leased for 3600 s.',1767268780090000);
INSERT INTO steps VALUES (8,3,3,'followed-up','TASK_STATE_WORKING',1,'key alice','',1767268780090000);
INSERT INTO steps VALUES (9,3,4,'held','TASK_STATE_WORKING',1,'key bob supervised','The update waits for a supervisor of bob.',1767268780090000);
INSERT INTO steps VALUES (10,3,5,'held','TASK_STATE_WORKING',1,'key bob supervised','The update waits for a supervisor of bob.',1767268780090000);
INSERT INTO steps VALUES (11,3,6,'decided','TASK_STATE_WORKING',1,'admin@example.com','The held update is approved.',1767268780090000);
INSERT INTO steps VALUES (12,4,2,'claimed','TASK_STATE_WORKING',1,'key bob','Leased for 3600 s.',1767268780100000);
INSERT INTO steps VALUES (13,4,3,'updated','TASK_STATE_COMPLETED',1,'key bob','',1767268780100000);
INSERT INTO steps VALUES (14,5,2,'postponed','TASK_STATE_SUBMITTED',0,'key bob','Offered again after 600.1 s.',1767268780120000);
INSERT INTO steps VALUES (15,7,2,'updated','TASK_STATE_INPUT_REQUIRED',0,'key bob','',1767268780140000);
INSERT INTO steps VALUES (16,7,3,'held','TASK_STATE_INPUT_REQUIRED',0,'mail:dana@example.org','The follow-up waits for a supervisor of bob.',1767268780150000);
INSERT INTO steps VALUES (17,8,2,'updated','TASK_STATE_INPUT_REQUIRED',0,'key bob','',1767268780160000);
INSERT INTO steps VALUES (18,8,3,'updated','TASK_STATE_COMPLETED',0,'key bob','',1767268780160000);
INSERT INTO steps VALUES (19,9,2,'held','TASK_STATE_SUBMITTED',0,'mail:dana@example.org','The message waits for a supervisor of gated.',1767268780160000);
INSERT INTO steps VALUES (20,9,3,'decided','TASK_STATE_SUBMITTED',0,'admin@example.com','The held message is approved.',1767268780160000);
INSERT INTO steps VALUES (21,9,5,'held','TASK_STATE_SUBMITTED',0,'mail:dana@example.org','The follow-up waits for a supervisor of gated.',1767268780170000);
INSERT INTO steps VALUES (22,9,6,'decided','TASK_STATE_SUBMITTED',0,'admin@example.com','The held follow-up is denied.',1767268780170000);
INSERT INTO steps VALUES (23,10,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key alice supervised','The message waits for a supervisor of alice.',1767268780180000);
INSERT INTO steps VALUES (24,11,2,'held','TASK_STATE_SUBMITTED',0,'key alice','The message waits for a supervisor of gated.',1767268780190000);
INSERT INTO steps VALUES (25,12,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key alice supervised','The message waits for a supervisor of alice.',1767268780200000);
INSERT INTO steps VALUES (26,13,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key alice supervised','The message waits for a supervisor of alice.',1767268780210000);
INSERT INTO steps VALUES (27,14,2,'held','TASK_STATE_SUBMITTED',0,'(anonymous)','The message waits for a supervisor of gated.',1767268780220000);
INSERT INTO steps VALUES (28,15,2,'held','TASK_STATE_SUBMITTED',0,'mail:dana@example.org','The message waits for a supervisor of bob.',1767268780230000);
INSERT INTO steps VALUES (29,16,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key bob supervised','The message waits for a supervisor of bob.',1767268780240000);
INSERT INTO steps VALUES (30,17,1,'signed','TASK_STATE_AUTH_REQUIRED',0,'alice','The signature of message "id-signed" verified with the key O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik.',1767268780250000);
INSERT INTO steps VALUES (31,17,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key alice supervised','The message waits for a supervisor of alice.',1767268780250000);
INSERT INTO steps VALUES (32,18,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key alice supervised','The message waits for a supervisor of alice.',1767268780260000);
INSERT INTO steps VALUES (33,19,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key alice supervised','The message waits for a supervisor of alice.',1767268780270000);
INSERT INTO steps VALUES (34,13,3,'decided','TASK_STATE_AUTH_REQUIRED',0,'admin@example.com','The held message is approved.',1767268780270000);
INSERT INTO steps VALUES (35,13,5,'held','TASK_STATE_SUBMITTED',0,'key alice supervised','The message waits for a supervisor of gated.',1767268780270000);
INSERT INTO steps VALUES (36,18,3,'decided','TASK_STATE_AUTH_REQUIRED',0,'admin@example.com','The held message is approved.',1767268780270000);
INSERT INTO steps VALUES (37,19,3,'decided','TASK_STATE_REJECTED',0,'admin@example.com','The held message is denied.',1767268780270000);
INSERT INTO steps VALUES (38,20,2,'held','TASK_STATE_SUBMITTED',0,'key alice','The message waits for a supervisor of gated.',1767268780280000);
INSERT INTO steps VALUES (39,20,3,'decided','TASK_STATE_SUBMITTED',0,'admin@example.com','The held message is approved.',1767268780280000);
INSERT INTO steps VALUES (40,20,5,'updated','TASK_STATE_INPUT_REQUIRED',0,'key gated','',1767268780280000);
INSERT INTO steps VALUES (41,20,6,'held','TASK_STATE_INPUT_REQUIRED',0,'key alice supervised','The follow-up waits for a supervisor of alice.',1767268780290000);
INSERT INTO steps VALUES (42,21,2,'held','TASK_STATE_SUBMITTED',0,'key alice supervised','The cancellation waits for a supervisor of alice.',1767268780310000);
INSERT INTO steps VALUES (43,23,2,'updated','TASK_STATE_WORKING',0,'admin@example.com','',1767268780320000);
INSERT INTO steps VALUES (44,22,2,'held','TASK_STATE_SUBMITTED',0,'key alice supervised','The cancellation of a whole tree waits for a supervisor of alice.',1767268780330000);
INSERT INTO steps VALUES (45,24,1,'signed','TASK_STATE_SUBMITTED',0,'alice','The signature of message "id-pushedSigned" verified with the key O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik.',1767268780350000);
INSERT INTO steps VALUES (46,24,2,'canceled','TASK_STATE_CANCELED',0,'key alice','',1767268780350000);
INSERT INTO steps VALUES (47,25,2,'held','TASK_STATE_AUTH_REQUIRED',0,'key bob supervised','The message waits for a supervisor of bob.',1767268780350000);
INSERT INTO steps VALUES (48,25,3,'decided','TASK_STATE_AUTH_REQUIRED',0,'admin@example.com','The held message is approved.',1767268780350000);
INSERT INTO steps VALUES (49,26,1,'decided','TASK_STATE_SUBMITTED',0,'admin@example.com','A standing rule approved this message.',1767268780350000);
INSERT INTO steps VALUES (50,27,2,'held','TASK_STATE_SUBMITTED',0,'admin@example.com','The message waits for a supervisor of gated.',1767268780440000);
INSERT INTO steps VALUES (51,28,2,'held','TASK_STATE_SUBMITTED',0,'key alice','The message waits for a supervisor of gated.',1767268800010000);
INSERT INTO tallies VALUES ('alice','TASK_STATE_AUTH_REQUIRED','bob','','sender',0);
INSERT INTO tallies VALUES ('alice','TASK_STATE_SUBMITTED','bob','','',2);
INSERT INTO tallies VALUES ('bob','TASK_STATE_AUTH_REQUIRED','alice','','sender',0);
INSERT INTO tallies VALUES ('bob','TASK_STATE_AUTH_REQUIRED','alice','count','sender',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_COMPLETED','alice','count','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_COMPLETED','mail:dana@example.org','count','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_INPUT_REQUIRED','mail:dana@example.org','','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_INPUT_REQUIRED','mail:dana@example.org','count','',0);
INSERT INTO tallies VALUES ('bob','TASK_STATE_REJECTED','alice','','sender',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','(anonymous)','','',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','alice','','',4);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','alice','count','',0);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','bob','','',0);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','mail:dana@example.org','','',0);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','mail:dana@example.org','','recipient',1);
INSERT INTO tallies VALUES ('bob','TASK_STATE_SUBMITTED','mail:dana@example.org','count','',0);
INSERT INTO tallies VALUES ('bob','TASK_STATE_WORKING','alice','','',3);
INSERT INTO tallies VALUES ('bob','TASK_STATE_WORKING','alice','count','',0);
INSERT INTO tallies VALUES ('bob','TASK_STATE_WORKING','bob','','',1);
INSERT INTO tallies VALUES ('gated','TASK_STATE_AUTH_REQUIRED','alice','','sender',1);
INSERT INTO tallies VALUES ('gated','TASK_STATE_AUTH_REQUIRED','bob','','sender',1);
INSERT INTO tallies VALUES ('gated','TASK_STATE_INPUT_REQUIRED','alice','','',1);
INSERT INTO tallies VALUES ('gated','TASK_STATE_SUBMITTED','(anonymous)','','recipient',1);
INSERT INTO tallies VALUES ('gated','TASK_STATE_SUBMITTED','alice','','',0);
INSERT INTO tallies VALUES ('gated','TASK_STATE_SUBMITTED','alice','','recipient',4);
INSERT INTO tallies VALUES ('gated','TASK_STATE_SUBMITTED','mail:dana@example.org','','',1);
INSERT INTO tallies VALUES ('gated','TASK_STATE_SUBMITTED','mail:dana@example.org','','recipient',0);
INSERT INTO tallies VALUES ('vault','TASK_STATE_AUTH_REQUIRED','alice','','sender',1);
INSERT INTO tallies VALUES ('vault','TASK_STATE_CANCELED','alice','','',1);
INSERT INTO tallies VALUES ('vault','TASK_STATE_SUBMITTED','alice','','',0);
INSERT INTO tasks VALUES (1,'tsk_06dqjvc7x8q644a8ghssf3am49s1jyyf','ctx_06dqjvc7x8x1jxxm3m2v2vj7sb6hahsj','alice','bob','','about first','',0,1767268780010000,8,'TASK_STATE_WORKING',1767268780050000,6,6,656,'lse_06dqjvc7yjz52p9vxh9t9y7wsgn7d7nh',1767272380060000,3600,2,1,0,0,0,'','','',0,0,'','','',0,0);
INSERT INTO tasks VALUES (2,'tsk_06dqjvc84t2c6g1ny0n5y6xsbxgq3mxa','ctx_06dqjvc84r75py6xj93vewmq6xf6a8nb','alice','bob','','about first','',0,1767268780070000,3,'TASK_STATE_WORKING',1767268780070000,0,0,75,'lse_06dqjvc84vvmk8xqmwrwhkp45b2r13x7',1767272380070000,3600,2,1,0,0,0,'','apr_06dqjvc861dwj21j542b38rxw3awn5va','update',0,0,'','','',1,0);
INSERT INTO tasks VALUES (3,'tsk_06dqjvc87869vyx3s1jk6b8s3mbjm9jv','ctx_06dqjvc87ad15554j4cky2p24eqcj4mf','alice','bob','','about first','',0,1767268780090000,7,'TASK_STATE_WORKING',1767268780090000,7,7,472,'lse_06dqjvc87a68mfe09nbpb0sweq1gjw01',1767272380090000,3600,2,1,3,0,0,'','apr_06dqjvc8797hssz7p74hngyaqz8dxqhq','update',0,1,'','','',1,0);
INSERT INTO tasks VALUES (4,'tsk_06dqjvc88gsdz91mmzkjtzma2wwzpzf0','context','alice','bob','count','about plain','',0,1767268780100000,3,'TASK_STATE_COMPLETED',1767268780100000,3,3,699,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0);
INSERT INTO tasks VALUES (5,'tsk_06dqjvc89ttfjr9vgw8j5cxawjj01ctb','ctx_06dqjvc89rbpprna6qcsr2vz7parjfyk','alice','bob','','about first','',0,1767268780110000,2,'TASK_STATE_SUBMITTED',1767268780120000,0,0,76,'',0,0,0,0,0,1767269380176572,1,'','','',0,1,'','','',0,0);
INSERT INTO tasks VALUES (6,'tsk_06dqjvc8c9n2z2986hmaf3xh9f7k80qd','ctx_06dqjvc8cbthd74m4y3vgjqnca8pdpv3','(anonymous)','bob','','about keyless with a long message id','',0,1767268780130000,1,'TASK_STATE_SUBMITTED',1767268780130000,0,0,126,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0);
INSERT INTO tasks VALUES (7,'tsk_06dqjvc8djbyeaap48w23btr78ka5jd4','ctx_06dqjvc8djpn622sva6kewqyzwx11vac','mail:dana@example.org','bob','','Subject about mail','',0,1767268780140000,3,'TASK_STATE_INPUT_REQUIRED',1767268780140000,2,0,324,'',0,0,0,0,0,0,0,'','apr_06dqjvc8esy3rj9gd6xehharfpn0wjbc','follow-up',0,0,'','','verified',0,0);
INSERT INTO tasks VALUES (8,'tsk_06dqjvc8g1f8861w25ptnyqp22d4q9ts','ctx_06dqjvc8g1f5fpcqmk7bx3nm8czk1c6b','mail:dana@example.org','bob','count','Subject no id','',0,1767268780160000,3,'TASK_STATE_COMPLETED',1767268780160000,3,3,762,'',0,0,0,0,0,0,0,'','','',0,1,'','','verified',0,0);
INSERT INTO tasks VALUES (9,'tsk_06dqjvc8g1pmvfabqcawjbtdbd75r052','ctx_06dqjvc8g0yfnwjgx5rg56p1vj1mgq5m','mail:dana@example.org','gated','','Subject about gatedMail','',0,1767268780160000,6,'TASK_STATE_SUBMITTED',1767268780160000,0,0,263,'',0,0,0,0,0,0,0,'','','',0,0,'','','verified',0,0);
INSERT INTO tasks VALUES (10,'tsk_06dqjvc8jgqhxw70nqbf8ekpf35ctd90','context','alice','bob','count','about bySender','',0,1767268780180000,2,'TASK_STATE_AUTH_REQUIRED',1767268780180000,0,0,409,'',0,0,0,0,0,0,0,'sender','apr_06dqjvc8jgbe869gr3xeg4bm1bmdr9v1','send',0,0,'','','',0,0);
INSERT INTO tasks VALUES (11,'tsk_06dqjvc8ks51dtamr8jqhea8d2ye806x','ctx_06dqjvc8ksn09ej62mxkecrsfykjst5r','alice','gated','','about byRecipient','',0,1767268780190000,2,'TASK_STATE_SUBMITTED',1767268780190000,0,0,88,'',0,0,0,0,0,0,0,'recipient','apr_06dqjvc8kv0kqdbzbgwdnemycmg8zsc4','send',0,0,'','','',0,0);
INSERT INTO tasks VALUES (12,'tsk_06dqjvc8n17tq332kve9m729xhqzjc86','ctx_06dqjvc8n2fzz2d5hkp04bz9vpfdh80m','alice','gated','','about byBoth','',0,1767268780200000,2,'TASK_STATE_AUTH_REQUIRED',1767268780200000,0,0,78,'',0,0,0,0,0,0,0,'sender','apr_06dqjvc8n3bvfsfa616g262m1at3aahx','send',0,0,'','','',0,0);
INSERT INTO tasks VALUES (13,'tsk_06dqjvc8paf69zhq1djae566n525wpgq','ctx_06dqjvc8pbrgphckm65m3vf4x61dgzg4','alice','gated','','about halfway','',0,1767268780210000,5,'TASK_STATE_SUBMITTED',1767268780270000,0,0,80,'',0,0,0,0,0,0,0,'recipient','apr_06dqjvc8xstxsefk3j1776hrgzcbdncz','send',0,1,'','','',0,0);
INSERT INTO tasks VALUES (14,'tsk_06dqjvc8qg365va6qhyfwhwjw6v5z9ms','ctx_06dqjvc8qgzzgtd8r7pbk0bkmappa4dj','(anonymous)','gated','','about stranger with a long message id','',0,1767268780220000,2,'TASK_STATE_SUBMITTED',1767268780220000,0,0,128,'',0,0,0,0,0,0,0,'recipient','apr_06dqjvc8qhz8t28hzjsreqvj91eqs356','send',0,0,'','','',0,0);
INSERT INTO tasks VALUES (15,'tsk_06dqjvc8rr8zr170qfreyb5sbvx7etsv','ctx_06dqjvc8rvc0vffmb2g7kt1xw745jzp9','mail:dana@example.org','bob','','Subject about unverified','',0,1767268780230000,2,'TASK_STATE_SUBMITTED',1767268780230000,0,0,268,'',0,0,0,0,0,0,0,'recipient','apr_06dqjvc8rs5dmec0hvb8y3aec8tvsgxs','send',0,0,'','','unverified',0,0);
INSERT INTO tasks VALUES (16,'tsk_06dqjvc8t3pdt4vha13ra4x7bcmhdqjf','ctx_06dqjvc8t23s5h5kzrm6f58w84c26dje','bob','gated','','about delegated','tsk_06dqjvc8c9n2z2986hmaf3xh9f7k80qd',1,1767268780240000,2,'TASK_STATE_AUTH_REQUIRED',1767268780240000,0,0,106,'',0,0,0,0,0,0,0,'sender','apr_06dqjvc8t3ghn62bfzx61ysqpv6fxa7e','send',0,0,'','','',0,0);
INSERT INTO tasks VALUES (17,'tsk_06dqjvc8v9qza1z41c5zztvqds4zppqp','ctx_06dqjvc8vbxpqfe82atzwz3jgqb8xr9v','alice','vault','','about signed','',0,1767268780250000,2,'TASK_STATE_AUTH_REQUIRED',1767268780250000,0,0,396,'',0,0,0,0,0,0,0,'sender','apr_06dqjvc8va10959r8abw6nm2qjtgh13n','send',1,0,'alice','O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik','',0,0);
INSERT INTO tasks VALUES (18,'tsk_06dqjvc8wjqrswxn582r6sy2tbasjkbg','ctx_06dqjvc8wkfq3xrnrgfevascxazwy6m7','alice','bob','','about approved','',0,1767268780260000,4,'TASK_STATE_SUBMITTED',1767268780270000,0,0,82,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0);
INSERT INTO tasks VALUES (19,'tsk_06dqjvc8xvevk3m9az2zcp102gbnja6x','ctx_06dqjvc8xv6twtf31meg5wkm4myeac7v','alice','bob','','about denied','',0,1767268780270000,3,'TASK_STATE_REJECTED',1767268780270000,3,0,206,'',0,0,0,0,0,0,0,'sender','','',0,1,'','','',0,0);
INSERT INTO tasks VALUES (20,'tsk_06dqjvc8z09dfkw0sfpdp68smmsc8rrk','ctx_06dqjvc8z350veyq6cdnkpvm9nbh957a','alice','gated','','about first','',0,1767268780280000,6,'TASK_STATE_INPUT_REQUIRED',1767268780280000,5,0,152,'',0,0,0,0,0,0,0,'','apr_06dqjvc90be6p6qq8aqfhqyvd48w40wc','follow-up',0,0,'','','',0,0);
INSERT INTO tasks VALUES (21,'tsk_06dqjvc91h03zckja0z6a6pp1ht7ctsd','ctx_06dqjvc91hb240jx7e9xdrw3wd24f92m','alice','bob','','about first','',0,1767268780300000,2,'TASK_STATE_SUBMITTED',1767268780300000,0,0,76,'',0,0,0,0,0,0,0,'','apr_06dqjvc92tqks17pjs9sz6haj2gqfc06','cancel',0,0,'','','',0,0);
INSERT INTO tasks VALUES (22,'tsk_06dqjvc941mk1wy8rdfyzgvy6z33a6jw','ctx_06dqjvc94172yz8458x0gc3v2ep5s9ec','alice','bob','','about first','',0,1767268780320000,2,'TASK_STATE_SUBMITTED',1767268780320000,0,0,76,'',0,0,0,0,0,0,0,'','apr_06dqjvc95b9d4jrp60yjqgmq4qwn1dbp','cancel-tree',0,0,'','','',0,0);
INSERT INTO tasks VALUES (23,'tsk_06dqjvc9438jst77txytvfp74x4hhh9w','ctx_06dqjvc943ynw2zwqshqyw1yycnaf430','bob','bob','','about child','tsk_06dqjvc941mk1wy8rdfyzgvy6z33a6jw',1,1767268780320000,2,'TASK_STATE_WORKING',1767268780320000,0,0,143,'',0,0,1,0,0,0,0,'','','',0,1,'','','',0,1);
INSERT INTO tasks VALUES (24,'tsk_06dqjvc97r6phmrjfrjmddbz3zvy7m9t','ctx_06dqjvc97rm8ht6xyaa5ze3rgeqqvcce','alice','vault','','about pushedSigned','',0,1767268780350000,2,'TASK_STATE_CANCELED',1767268780350000,0,0,416,'',0,0,0,0,0,0,0,'','','',1,1,'alice','O2onvM62pC1io6jQKm8Nc2UyFXcd4kOmOsBIoYtZ2ik','',0,0);
INSERT INTO tasks VALUES (25,'tsk_06dqjvc97r35e7jb8j5b5fvtk2qe9ac2','ctx_06dqjvc97vvphdzxj8x3qe1tt4rwcw8c','bob','alice','','about rule','',0,1767268780350000,4,'TASK_STATE_SUBMITTED',1767268780350000,0,0,74,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0);
INSERT INTO tasks VALUES (26,'tsk_06dqjvc97vx1gb06ksw96xd6bw17s12g','ctx_06dqjvc97vcydr5n1s0306bey49wb5hq','bob','alice','','about ruled','',0,1767268780350000,1,'TASK_STATE_SUBMITTED',1767268780350000,0,0,76,'',0,0,0,0,0,0,0,'','','',0,0,'','','',0,0);
INSERT INTO tasks VALUES (27,'tsk_06dqjvc9k01tk7qvpvv68asdjwx0dddr','ctx_06dqjvc9k0zhezyfz2efpvntwvy7db9c','alice','gated','','about confirmed','',0,1767268780440000,2,'TASK_STATE_SUBMITTED',1767268780440000,0,0,84,'',0,0,0,0,0,0,0,'recipient','apr_06dqjvc9k36y490zm0hyj7axxbpjhyb4','send',0,0,'','','',0,0);
INSERT INTO tasks VALUES (28,'tsk_06dqjvep1artxbk986n21zx701g4ektb','ctx_06dqjvep19w95kaxjyatxvh22jmqyy03','alice','gated','','about notIndexed','',0,1767268800010000,2,'TASK_STATE_SUBMITTED',1767268800010000,0,0,86,'',0,0,0,0,0,0,0,'recipient','apr_06dqjvep1860kzvw9ek9n8bx44s0s4gq','send',0,0,'','','',0,0);
INSERT INTO tokens VALUES ('qmEumB1QZOvKoVLntBo26vaCDBdHMxG3_mrf9tYofvI','invite','usr_06dqjvc9k360qcx9mvxp993mvm8hxftn',1767873580440000);
INSERT INTO tokens VALUES ('eFSeXpl1rNFL7KIIbYjnGSopJyojHHVdKTV_-eUwm78','bookmark','7',1775044780440000);
INSERT INTO tokens VALUES ('D3NgfCy7pVmvPo3OQXf5ZNw-MHbp6kDslEvvzML8sC8','nonce','NOfts0QbH8bXayP-iQbwk67I_ZGMKM7m8PlQVzdMDJQ',1767269100000001);
INSERT INTO tokens VALUES ('yKxa10k-_IqqJ0kiD0a0bU8tZUk5V4jMoLMD3uF-3pc','events','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp alice',1767268840450000);
INSERT INTO webhooks VALUES ('whk_06dqjvc9fb064jg5q01g6hntyvn79y13','key_06dqjvc7w0k728a0n50tvjgcc8svk1bp','alice','https://hooks.example.com/second','["identity.updated"]',1,'',1767268780410000,'whsec_cYajlF355oGH+Ym23C5/HJU7ncjh9H3cxFCNexoSYLA=','whsec_/XLinyKaZsQB22wgK58G/0/Gb7KZl8ZrF0GAx/aNoZc=',1767272380430000);
DELETE FROM sqlite_sequence;
INSERT INTO sqlite_sequence VALUES ('schema_versions',2);
INSERT INTO sqlite_sequence VALUES ('tasks',28);
