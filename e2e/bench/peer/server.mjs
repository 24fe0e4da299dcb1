// The official server on its own durable store: node server.mjs DATABASE create|complete
import { execFileSync } from "node:child_process";
import { TaskState } from "@a2a-js/sdk";
import { AgentEvent, DefaultRequestHandler } from "@a2a-js/sdk/server";
import { DatabaseTaskStore } from "@a2a-js/sdk/server/database";
import { UserBuilder, jsonRpcHandler } from "@a2a-js/sdk/server/express";
import Database from "better-sqlite3";
import express from "express";
import { Kysely, SqliteDialect } from "kysely";

const [file, mode] = process.argv.slice(2);
execFileSync(new URL("node_modules/.bin/a2a-db", import.meta.url).pathname, ["upgrade", "--url", `sqlite:${file}`]);
const database = new Database(file);
database.pragma("journal_mode = WAL");
database.pragma("synchronous = FULL");

const status = (state) => ({ state, timestamp: new Date().toISOString() });
const executor = {
  async execute({ taskId, contextId, userMessage }, bus) {
    bus.publish(AgentEvent.task({ id: taskId, contextId, status: status(TaskState.TASK_STATE_SUBMITTED), history: [userMessage], artifacts: [] }));
    if (mode === "complete") {
      const artifact = { artifactId: "result", parts: [{ content: { $case: "text", value: "done" } }] };
      bus.publish(AgentEvent.artifactUpdate({ taskId, contextId, artifact, lastChunk: true }));
      bus.publish(AgentEvent.statusUpdate({ taskId, contextId, status: status(TaskState.TASK_STATE_COMPLETED) }));
    }
    bus.finished();
  },
  async cancelTask() {},
};
const card = {
  name: "bob", description: "The yardstick.", version: "1", capabilities: {}, skills: [],
  supportedInterfaces: [{ url: "http://127.0.0.1/a2a/bob/", protocolBinding: "JSONRPC", protocolVersion: "1.0" }],
  defaultInputModes: ["text/plain"], defaultOutputModes: ["text/plain"],
};
const store = new DatabaseTaskStore(new Kysely({ dialect: new SqliteDialect({ database }) }));
const requestHandler = new DefaultRequestHandler(card, store, executor);
const server = express()
  .use("/a2a/bob", jsonRpcHandler({ requestHandler, userBuilder: UserBuilder.noAuthentication }))
  .listen(0, "127.0.0.1", () => console.log(`listening on http://127.0.0.1:${server.address().port}`));
