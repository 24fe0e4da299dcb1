// Signs with Node's own crypto and with jose, sharing no code with the hub.
// Checks each answer, and prints how many messages were accepted.
import assert from "node:assert/strict";
import { createHash, createPrivateKey, createPublicKey, randomUUID, sign } from "node:crypto";
import { readFileSync } from "node:fs";
import { SignJWT, UnsecuredJWT } from "jose";

const { PARLEY_URL, PARLEY_KEY, KEY_FILE } = process.env;
const key = createPrivateKey(readFileSync(KEY_FILE));
const publicKey = createPublicKey(key).export({ format: "jwk" }).x;

// RFC 8785 is JSON.stringify with sorted members.
const canonical = (v) =>
  Array.isArray(v) ? `[${v.map(canonical)}]`
  : v && typeof v === "object" ? `{${Object.keys(v).sort().map((k) => `${JSON.stringify(k)}:${canonical(v[k])}`)}}`
  : JSON.stringify(v);

const claims = (id, content) => ({
  iss: "alice", aud: "bob", jti: id, iat: Math.floor(Date.now() / 1000),
  sha256: createHash("sha256").update(canonical(content)).digest("base64url"),
});
const signers = {
  raw: (_, content) => sign(null, Buffer.from(canonical(content)), key).toString("base64url"),
  EdDSA: (id, content) => new SignJWT(claims(id, content)).setProtectedHeader({ alg: "EdDSA" }).sign(key),
  HS256: (id, content) => new SignJWT(claims(id, content)).setProtectedHeader({ alg: "HS256" }).sign(Buffer.from(publicKey, "base64url")),
  none: (id, content) => new UnsecuredJWT(claims(id, content)).encode(),
  unsigned: () => undefined,
};

const call = async (path, body) => {
  const headers = { Authorization: `Bearer ${PARLEY_KEY}`, "Content-Type": "application/json", Accept: "application/json, text/event-stream" };
  return (await fetch(PARLEY_URL + path, { method: body ? "POST" : "GET", headers, body })).text();
};
const rpc = (method, params) => ({ jsonrpc: "2.0", id: 1, method, params });

const input = { to: "staging", é: "€ \u2028 😀", ratio: 0.1, big: 1e21, "\u{1F600}": 1, "\uFB33": 2 };
const message = async (signer) => {
  const content = { messageId: randomUUID(), parts: [{ data: input }], metadata: { skillId: "deploy" } };
  const signature = await signer(content.messageId, content);
  return [signature, { ...content, metadata: { ...content.metadata, "parley/signature": signature } }];
};
const routes = {
  async a2a(signer) {
    const [signature, signed] = await message(signer);
    return [signature, "/a2a/bob/", rpc("SendMessage", { message: { ...signed, role: "ROLE_USER" }, configuration: { returnImmediately: true } })];
  },
  async mcp(signer) {
    const [signature, signed] = await message(signer);
    return [signature, "/mcp", rpc("tools/call", { name: "send_a2a_message", arguments: { ...signed, handle: "bob", waitSeconds: 0 } })];
  },
  async envelope(signer) {
    const envelope = {
      protocol: "v1", type: "request", id: randomUUID(), sender: "alice", recipient: "bob", payload: { skill: "deploy", input },
      meta: { timestamp: new Date().toISOString(), sender_id: "alice", correlation_id: randomUUID(), nonce: randomUUID() },
    };
    const signature = await signer(envelope.id, envelope);
    return [signature, "/v1/envelopes", { ...envelope, signature }];
  },
};

const unchanged = (body) => body;
const changedContent = (body) => body.replace("0.1,", "0.2,");
const changedSignature = (body, s) => body.replace(s, s.slice(0, -1) + String.fromCharCode(s.charCodeAt(s.length - 1) + 1));

const refused = async (route, signer, change, code) => {
  const [signature, path, body] = await routes[route](signers[signer]);
  assert.match(await call(path, change(JSON.stringify(body), signature)), code, `${route}, ${signer}, ${change.name}`);
};

let accepted = 0;
for (const [route, signer] of [["a2a", "EdDSA"], ["mcp", "EdDSA"], ["envelope", "EdDSA"], ["envelope", "raw"]]) {
  const [, path, body] = await routes[route](signers[signer]);
  const answer = await call(path, JSON.stringify(body));
  assert.match(answer, /tsk_\w+/, `${route}, ${signer}`);
  const { task } = JSON.parse(await call(`/v1/a2a/tasks/${answer.match(/tsk_\w+/)}`));
  assert.deepEqual([task.metadata["parley/signedBy"], task.metadata["parley/signedWith"]], ["alice", publicKey]);
  accepted++;
  await refused(route, signer, changedContent, /SIGNATURE_INVALID/);
  await refused(route, signer, changedSignature, /SIGNATURE_INVALID/);
}
for (const route of Object.keys(routes)) {
  await refused(route, "none", unchanged, /SIGNATURE_INVALID/);
  await refused(route, "HS256", unchanged, /SIGNATURE_INVALID/);
  await refused(route, "unsigned", unchanged, /SIGNATURE_REQUIRED/);
}
console.log(accepted);
