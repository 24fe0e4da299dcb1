// Connects the official MCP client by OAuth to the address in its argument, and prints the result of auth_me.
import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { UnauthorizedError } from "@modelcontextprotocol/sdk/client/auth.js";
import { Client } from "@modelcontextprotocol/sdk/client/index.js";
import { StreamableHTTPClientTransport } from "@modelcontextprotocol/sdk/client/streamableHttp.js";

const address = new URL(process.argv[2]);
const callback = createServer().listen(0, "127.0.0.1");
await once(callback, "listening");
const redirectUrl = `http://127.0.0.1:${callback.address().port}/callback`;

const saved = {};
const authProvider = {
  redirectUrl,
  clientMetadata: { client_name: "Official client", redirect_uris: [redirectUrl], grant_types: ["authorization_code", "refresh_token"], software_id: "test" },
  state: () => "a state",
  clientInformation: () => saved.client,
  saveClientInformation: (client) => (saved.client = client),
  tokens: () => saved.tokens,
  saveTokens: (tokens) => (saved.tokens = tokens),
  codeVerifier: () => saved.verifier,
  saveCodeVerifier: (verifier) => (saved.verifier = verifier),
  redirectToAuthorization: (url) => console.error(`Open ${url} to answer`),
};
const transport = () => new StreamableHTTPClientTransport(address, { authProvider });

const first = transport();
await assert.rejects(new Client({ name: "test", version: "1" }).connect(first), UnauthorizedError);
const [request, response] = await once(callback, "request");
response.setHeader("Content-Type", "text/html").end('<link rel="icon" href="data:,">The client has its answer');
await once(response, "finish");
const answer = new URL(request.url, redirectUrl).searchParams;
assert.equal(answer.get("state"), "a state");
assert.equal(`${answer.get("iss")}/mcp/text`, address.href);
await first.finishAuth(answer.get("code"));

const client = new Client({ name: "test", version: "1" });
await client.connect(transport());
const before = saved.tokens;
saved.tokens = { ...before, access_token: "access_expired" };
const result = await client.callTool({ name: "auth_me", arguments: {} });
assert.notEqual(saved.tokens.refresh_token, before.refresh_token);
console.log(result.content[0].text);
await client.close();
callback.close().closeAllConnections();
