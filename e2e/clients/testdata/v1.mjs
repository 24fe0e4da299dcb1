// Drives the 1.x JavaScript SDK. Arguments: the hub's address and a binding. KEY holds the key.
import assert from "node:assert/strict";
import { SendMessageRequest, ListTasksRequest, TaskState, verifyAgentCardSignature } from "@a2a-js/sdk";
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory, RestTransportFactory } from "@a2a-js/sdk/client";
import { fetchImpl } from "./fetch.mjs";

const [hub, binding] = process.argv.slice(2);
const Transport = { JSONRPC: JsonRpcTransportFactory, "HTTP+JSON": RestTransportFactory }[binding];
const factory = new ClientFactory({ transports: [new Transport({ fetchImpl })], cardResolver: new DefaultAgentCardResolver({ fetchImpl }) });
const echo = await factory.createFromUrl(`${hub}/a2a/echo/`);
const idle = await factory.createFromUrl(`${hub}/a2a/idle/`);

const { keys } = await (await fetch(`${hub}/.well-known/jwks.json`)).json();
const verify = verifyAgentCardSignature(async (kid) => keys.find((key) => key.kid === kid));
const card = await echo.getAgentCard();
assert.equal(card.name, "Café <R&D>");
await verify(card);
await assert.rejects(verify({ ...card, name: "Another" }));

const request = (parts, fields, configuration) =>
  SendMessageRequest.fromJSON({ message: { messageId: crypto.randomUUID(), role: "ROLE_USER", parts, ...fields }, configuration });
const say = (text, ...rest) => request([{ text }], ...rest);
const textOf = ({ parts }) => parts[0].content.value;
const stateOf = ({ status }) => TaskState[status.state];

const files = request([
  { text: "Café" },
  { raw: "APv/", filename: "résumé.bin", mediaType: "application/octet-stream" },
  { url: "https://example.com/a.pdf", mediaType: "application/pdf" },
  { data: [1.5, "two"] },
]);
const done = await echo.sendMessage(files);
assert.equal(stateOf(done), "TASK_STATE_COMPLETED");
assert.deepEqual(done.artifacts[0].parts, files.message.parts);
assert.equal((await echo.sendMessage(files)).id, done.id);

const asked = await echo.sendMessage(say("Ask me."));
assert.deepEqual([stateOf(asked), textOf(asked.status.message)], ["TASK_STATE_INPUT_REQUIRED", "For how many?"]);
assert.equal(stateOf(await echo.sendMessage(say("Four.", { taskId: asked.id }))), "TASK_STATE_COMPLETED");
assert.deepEqual((await echo.getTask({ id: asked.id, historyLength: 1 })).history.map(textOf), ["Four."]);

const list = ListTasksRequest.fromJSON({ status: "TASK_STATE_COMPLETED", pageSize: 1, includeArtifacts: true });
for (const want of [asked, done]) {
  const page = await echo.listTasks(list);
  assert.deepEqual([page.totalSize, page.tasks.map((task) => task.id), page.tasks[0].artifacts.length], [2, [want.id], 1]);
  list.pageToken = page.nextPageToken;
}
assert.equal((await echo.listTasks(ListTasksRequest.fromJSON({}))).tasks.length, 2);

async function read(stream, onTask) {
  const seen = [];
  for await (const { payload: { $case, value } } of stream) {
    if ($case === "task") await onTask?.();
    seen.push($case === "task" ? "task" : $case === "statusUpdate" ? stateOf(value) : textOf(value.artifact));
  }
  return seen.filter((event) => event !== "TASK_STATE_WORKING"); // the snapshot may already hold it
}
assert.deepEqual(await read(echo.sendMessageStream(say("Hello."))), ["task", "Hello.", "TASK_STATE_COMPLETED"]);
assert.deepEqual(await read(echo.sendMessageStream(say("Ask me."))), ["task", "TASK_STATE_INPUT_REQUIRED"]);

const { id } = await idle.sendMessage(say("Later.", {}, { returnImmediately: true }));
const cancel = async () => assert.equal(stateOf(await idle.cancelTask({ id })), "TASK_STATE_CANCELED");
assert.deepEqual(await read(idle.resubscribeTask({ id }), cancel), ["task", "TASK_STATE_CANCELED"]);

await assert.rejects(echo.cancelTask({ id: done.id }), { name: /TaskNotCancelable/ });
await assert.rejects(echo.getTask({ id: "tsk_unknown" }), { name: /TaskNotFound/ });
await assert.rejects(read(echo.resubscribeTask({ id: "tsk_unknown" })), { name: /TaskNotFound/ });
