package site

// route is a request that works for those who are allowed it, and is refused to everyone else.
// In both request and body, a {placeholder} stands for something that site.make makes.
type route struct {
	request string
	allowed callers
	body    string
}

const (
	ownPassword = "password=correct+horse+battery"
	rpcSend     = `{"jsonrpc":"2.0","id":1,"method":"SendMessage","params":{"configuration":{"returnImmediately":true},` +
		`"message":{"messageId":"{unique}","role":"ROLE_USER","parts":[{"text":"hello"}]}}}`
	rpcGet     = `{"jsonrpc":"2.0","id":1,"method":"GetTask","params":{"id":"{task}"}}`
	rpcCancel  = `{"jsonrpc":"2.0","id":1,"method":"CancelTask","params":{"id":"{task}"}}`
	rpcSendV03 = `{"jsonrpc":"2.0","id":1,"method":"message/send","params":{"configuration":{"blocking":false},` +
		`"message":{"messageId":"{unique}","role":"user","parts":[{"kind":"text","text":"hello"}]}}}`
	rpcGetV03    = `{"jsonrpc":"2.0","id":1,"method":"tasks/get","params":{"id":"{task}"}}`
	rpcCancelV03 = `{"jsonrpc":"2.0","id":1,"method":"tasks/cancel","params":{"id":"{task}"}}`
	restSend     = `{"configuration":{"returnImmediately":true},"message":{"messageId":"{unique}","role":"ROLE_USER","parts":[{"text":"hello"}]}}`
	mcpList      = `{"jsonrpc":"2.0","id":1,"method":"tools/list"}`
)

// routes must reach every route of the router. The pages among them are also opened in a browser.
var routes = []route{
	{"GET /healthz", everyone, ""},
	{"GET /readyz", everyone, ""},
	{"GET /metrics", adminKey, ""},
	{"GET /favicon.ico", everyone, ""},
	{"GET /static/app.js", everyone, ""},
	{"GET /openapi.json", everyone, ""},
	{"GET /contracts/part.schema.json", everyone, ""},
	{"GET /errors/NOT_FOUND", everyone, ""},
	{"GET /.well-known/jwks.json", everyone, ""},
	{"OPTIONS /.well-known/jwks.json", everyone, ""},

	{"GET /setup", noOne, ""},
	{"POST /setup", noOne, "email=late@example.com&" + ownPassword},
	{"GET /login", everyone, ""},
	{"POST /login", everyone, "email={email}&" + ownPassword},
	{"POST /logout", everyone, ""},
	{"GET /invite?token={invitation}", everyone, ""},
	{"POST /invite", noOne, "token=guessed&" + ownPassword},
	{"GET /resume", people, ""},
	{"GET /account", people, ""},
	{"POST /account", people, "currentPassword=correct+horse+battery&" + ownPassword},

	{"GET /", people, ""},
	{"GET /directory", everyone, ""},
	{"GET /agents", people, ""},
	{"GET /agents/bob", people, ""},
	{"GET /agents/bob/json", people, ""},
	{"GET /agents/bob/handshake?ask=ping", people, ""},
	{"GET /agents/bob/handshake?ask=capabilities", people, ""},

	{"GET /compose", people, ""},
	{"GET /compose?from=alice&to=bob&contextId=ctx", people, ""},
	{"GET /compose/target?from=alice&to=bob", people, ""},
	{"GET /compose/suggestions?to=b", people, ""},
	{"POST /compose", deciders, "from=alice&to=bob&kind=text&value=hello"},
	{"GET /confirm/{draft}", admin, ""},
	{"POST /confirm/{draft}", admin, ""},
	{"GET /confirm/{draft}/json", admin, ""},
	{"GET /confirm/{draft}/parts/1", admin, ""},

	{"GET /tasks", people, ""},
	{"GET /tasks/{task}", readers, ""},
	{"GET /tasks/{task}?view=timeline", readers, ""},
	{"GET /tasks/{task}?view=json", readers, ""},
	{"GET /tasks/{task}/json", readers, ""},
	{"GET /tasks/{task}/messages/1/parts/1", readers, ""},
	{"GET /tasks/{task}/artifacts/0/parts/1", readers, ""},
	{"GET /tasks/{coding}", readers, ""},
	{"GET /tasks/{coding}/activity/{entry}", admin, ""},
	{"GET /tasks/{coding}/activity/{entry}/json", admin, ""},
	{"POST /tasks/{task}/cancel", deciders, ""},
	{"POST /tasks/{failed}/again", deciders, ""},

	{"GET /approvals", people, ""},
	{"GET /approvals/count", people, ""},
	{"GET /approvals/decided", people, ""},
	{"GET /approvals/rules", people, ""},
	{"POST /approvals/rules/{rule}/revoke", deciders, ""},
	{"GET /approvals/{approval}", readers, ""},
	{"POST /approvals/{approval}", deciders, "decision=approve"},
	{"GET /approvals/{approval}/json", readers, ""},
	{"GET /approvals/{approval}/parts/1", readers, ""},
	{"GET /approvals/{action}", admin, ""},
	{"POST /approvals/{action}", admin, "decision=approve"},
	{"GET /approvals/{action}/json", admin, ""},

	{"GET /admin", admin, ""},
	{"GET /admin/people", admin, ""},
	{"POST /admin/people", admin, "email={unique}@example.com&role=admin"},
	{"GET /admin/people/new", admin, ""},
	{"GET /admin/people/{person}", admin, ""},
	{"POST /admin/people/{person}", admin, "role=admin"},
	{"POST /admin/people/{person}/invitation", admin, ""},
	{"POST /admin/people/{person}/disable", admin, ""},
	{"POST /admin/people/{person}/enable", admin, ""},
	{"GET /admin/people/{person}/remove", admin, ""},
	{"POST /admin/people/{person}/remove", admin, ""},
	{"GET /admin/identities", admin, ""},
	{"POST /admin/identities", admin, "handle={unique}"},
	{"GET /admin/identities/bob", admin, ""},
	{"POST /admin/identities/{identity}", admin, "revision=1&name=Renamed"},
	{"GET /admin/identities/bob/access", admin, ""},
	{"POST /admin/identities/{identity}/access", admin, "revision=1&admissionMode=hub"},
	{"GET /admin/identities/bob/skills", admin, ""},
	{"POST /admin/identities/{identity}/skills", admin, "revision=1"},
	{"POST /admin/identities/{identity}/pause", admin, "paused=true"},
	{"GET /admin/keys", admin, ""},
	{"POST /admin/keys", admin, "permissions=admin"},
	{"GET /admin/keys/new", admin, ""},
	{"GET /admin/keys/cards", admin, ""},
	{"POST /admin/keys/cards", admin, "earlier=keep"},
	{"GET /admin/keys/{key}/connect", admin, ""},
	{"GET /admin/keys/{key}/revoke", admin, ""},
	{"POST /admin/keys/{key}/revoke", admin, ""},
	{"GET /admin/webhooks/{webhook}", admin, ""},
	{"GET /admin/webhooks", admin, ""},
	{"POST /admin/webhooks/{webhook}/enable", admin, ""},
	{"POST /admin/webhooks/{webhook}/disable", admin, ""},
	{"POST /admin/deliveries/{delivery}/again", admin, ""},
	{"GET /admin/mail", admin, ""},
	{"GET /admin/audit", admin, ""},
	{"GET /admin/audit/export.csv", admin, ""},
	{"GET /admin/audit/export.jsonl", admin, ""},

	{"GET /v1/auth/me", keys, ""},
	{"GET /v1/limits", everyone, ""},
	{"GET /v1/directory", everyone &^ eventsKey, ""},
	{"GET /v1/a2a/identity", agentKeys, ""},
	{"PATCH /v1/a2a/identity", agentKeys, `{"description":"{unique}"}`},
	{"GET /v1/a2a/tasks", agentKeys, ""},
	{"GET /v1/a2a/tasks/{task}", requesterKey | workerKey, ""},
	{"POST /v1/a2a/tasks/{task}", workerKey, `{"state":"TASK_STATE_COMPLETED"}`},
	{"POST /v1/a2a/tasks/{task}/cancel", requesterKey, `{}`},
	{"POST /v1/a2a/claims", agentKeys, `{}`},
	{"POST /v1/a2a/claims/{lease}/renew", workerKey, `{}`},
	{"POST /v1/a2a/claims/{lease}/release", workerKey, `{}`},
	{"GET /v1/a2a/tasks/{coding}/activity", workerKey, ""},
	{"POST /v1/approvals", agentKeys, `{"tool":"shell","input":{"command":"ls"}}`},
	{"GET /v1/approvals/{action}", workerKey | adminKey, ""},
	{"DELETE /v1/approvals/{action}", workerKey, ""},
	{"GET /v1/approvals/{approval}", requesterKey | eventsKey | adminKey, ""},
	{"GET /v1/events", keys, ""},
	{"POST /v1/events/tickets", keys, `{}`},
	{"GET /v1/webhooks", adminKey, ""},
	{"POST /v1/webhooks", adminKey, `{"url":"http://127.0.0.1/events"}`},
	{"GET /v1/webhooks/{webhook}", adminKey, ""},
	{"PATCH /v1/webhooks/{webhook}", adminKey, `{"enabled":false}`},
	{"DELETE /v1/webhooks/{webhook}", adminKey, ""},
	{"POST /v1/webhooks/{webhook}/rotate-secret", adminKey, `{}`},
	{"GET /v1/webhooks/{webhook}/deliveries", adminKey, ""},
	{"GET /v1/audit", adminKey, ""},
	{"GET /v1/identities", adminKey, ""},
	{"POST /v1/identities", adminKey, `{"handle":"{unique}"}`},
	{"GET /v1/identities/alice", adminKey, ""},
	{"PATCH /v1/identities/alice", adminKey, `{"description":"{unique}"}`},
	{"POST /v1/apply", adminKey, `{"identities":[{"handle":"{unique}"}]}`},
	{"GET /v1/keys", adminKey, ""},
	{"POST /v1/keys", adminKey, `{"identities":["alice"]}`},
	{"DELETE /v1/keys/{key}", adminKey, ""},

	{"POST /v1/envelopes", requesterKey, `{"protocol":"v1","type":"task_request","id":"{unique}","sender":"alice","recipient":"bob","payload":{"task":"hello"}}`},
	{"GET /v1/envelopes", agentKeys, ""},

	{"POST /mcp", keys, mcpList},
	{"POST /mcp/text", keys, mcpList},
	{"OPTIONS /mcp", everyone, ""},
	{"OPTIONS /mcp/text", everyone, ""},

	// Each route under /a2a is also tried with a last slash.
	{"POST /a2a/bob", agentKeys, rpcSend},
	{"POST /a2a/bob", requesterKey | workerKey, rpcGet},
	{"POST /a2a/bob", requesterKey, rpcCancel},
	{"POST /a2a/bob", agentKeys, rpcSendV03},
	{"POST /a2a/bob", requesterKey | workerKey, rpcGetV03},
	{"POST /a2a/bob", requesterKey, rpcCancelV03},
	{"GET /a2a/bob", everyone, ""},
	{"GET /a2a/alice/card", keys, ""},
	{"GET /a2a/alice/.well-known/agent-card.json", keys, ""},
	{"GET /a2a/alice//.well-known/agent-card.json", keys, ""},
	{"GET /a2a/alice/.well-known/agent.json", keys, ""},
	{"GET /a2a/alice//.well-known/agent.json", keys, ""},
	{"OPTIONS /a2a/alice", everyone, ""},
	{"OPTIONS /a2a/alice/card", everyone, ""},
	{"OPTIONS /a2a/alice/.well-known/agent-card.json", everyone, ""},
	{"OPTIONS /a2a/alice//.well-known/agent-card.json", everyone, ""},
	{"OPTIONS /a2a/alice/.well-known/agent.json", everyone, ""},
	{"OPTIONS /a2a/alice//.well-known/agent.json", everyone, ""},
	{"GET /a2a/.well-known/agent-card.json", noOne, ""},
	{"GET /a2a/.well-known/agent.json", noOne, ""},
}

// bindingRoutes are those of HTTP+JSON. Each is also tried with a last slash, and with two after the handle.
var bindingRoutes = []route{
	{"POST /a2a/bob/message:send", agentKeys, restSend},
	{"GET /a2a/bob/tasks", agentKeys, ""},
	{"GET /a2a/bob/tasks/{task}", requesterKey | workerKey, ""},
	{"POST /a2a/bob/tasks/{task}:cancel", requesterKey, ""},
	// Bob's card offers none of these.
	{"POST /a2a/bob/message:stream", noOne, restSend},
	{"GET /a2a/bob/tasks/{task}:subscribe", noOne, ""},
	{"POST /a2a/bob/tasks/{task}:subscribe", noOne, ""},
	{"POST /a2a/bob/tasks/{task}/pushNotificationConfigs", noOne, `{"url":"http://127.0.0.1/push"}`},
	{"GET /a2a/bob/tasks/{task}/pushNotificationConfigs", noOne, ""},
	{"GET /a2a/bob/tasks/{task}/pushNotificationConfigs/first", noOne, ""},
	{"DELETE /a2a/bob/tasks/{task}/pushNotificationConfigs/first", noOne, ""},
	{"GET /a2a/bob/extendedAgentCard", noOne, ""},
}
