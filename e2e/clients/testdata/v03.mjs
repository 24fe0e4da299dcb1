// Drives the 0.3 JavaScript SDK, which can neither list tasks nor verify a card. Argument: the hub's address. KEY holds the key.
import assert from "node:assert/strict";
import {
  ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory, RestTransportFactory, TaskNotCancelableError, TaskNotFoundError,
} from "a2a-sdk-0.3/client";
import { fetchImpl } from "./fetch.mjs";

const hub = process.argv[2];
// It has both of its transports, as by default, and the card must lead it to JSON-RPC.
const factory = new ClientFactory({
  transports: [new RestTransportFactory({ fetchImpl }), new JsonRpcTransportFactory({ fetchImpl })],
  cardResolver: new DefaultAgentCardResolver({ fetchImpl }),
});
const echo = await factory.createFromUrl(`${hub}/a2a/echo/`);
const idle = await factory.createFromUrl(`${hub}/a2a/idle/`);
assert.equal((await echo.getAgentCard()).name, "Café <R&D>");

const request = (parts, fields, configuration) =>
  ({ message: { kind: "message", messageId: crypto.randomUUID(), role: "user", parts, ...fields }, configuration });
const say = (text, ...rest) => request([{ kind: "text", text }], ...rest);
const textOf = ({ parts }) => parts[0].text;

const files = request([
  { kind: "text", text: "Café" },
  { kind: "file", file: { bytes: "APv/", name: "résumé.bin", mimeType: "application/octet-stream" } },
  { kind: "file", file: { uri: "https://example.com/a.pdf", mimeType: "application/pdf" } },
  { kind: "data", data: { list: [1.5, "two"] } },
]);
const done = await echo.sendMessage(files);
assert.deepEqual([done.kind, done.status.state], ["task", "completed"]);
assert.deepEqual(done.artifacts[0].parts, files.message.parts);
assert.equal((await echo.sendMessage(files)).id, done.id);

const asked = await echo.sendMessage(say("Ask me."));
assert.deepEqual([asked.status.state, asked.status.message.role, textOf(asked.status.message)], ["input-required", "agent", "For how many?"]);
assert.equal((await echo.sendMessage(say("Four.", { taskId: asked.id }))).status.state, "completed");
assert.deepEqual((await echo.getTask({ id: asked.id, historyLength: 1 })).history.map(textOf), ["Four."]);

async function read(stream, onTask) {
  const seen = [];
  for await (const event of stream) {
    if (event.kind === "task") await onTask?.();
    seen.push(event.kind === "task" ? "task" : event.kind === "status-update" ? `${event.status.state} ${event.final}` : textOf(event.artifact));
  }
  return seen.filter((event) => event !== "working false"); // the snapshot may already hold it
}
assert.deepEqual(await read(echo.sendMessageStream(say("Hello."))), ["task", "Hello.", "completed true"]);
assert.deepEqual(await read(echo.sendMessageStream(say("Ask me."))), ["task", "input-required true"]);

const { id } = await idle.sendMessage(say("Later.", {}, { blocking: false }));
const cancel = async () => assert.equal((await idle.cancelTask({ id })).status.state, "canceled");
assert.deepEqual(await read(idle.resubscribeTask({ id }), cancel), ["task", "canceled true"]);

await assert.rejects(echo.cancelTask({ id: done.id }), TaskNotCancelableError);
await assert.rejects(echo.getTask({ id: "tsk_unknown" }), TaskNotFoundError);
await assert.rejects(read(echo.resubscribeTask({ id: "tsk_unknown" })), /-32001/);
