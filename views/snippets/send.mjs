// npm install @a2a-js/sdk
// node send.mjs HANDLE
import { SendMessageRequest, Task } from "@a2a-js/sdk";
import { ClientFactory, DefaultAgentCardResolver, JsonRpcTransportFactory } from "@a2a-js/sdk/client";

const { PARLEY_URL, PARLEY_KEY, PARLEY_AS } = process.env;
const agent = process.argv[2];
if (!agent) throw new Error("name the agent to send to");

// Every request has the key: a private card needs it too.
const fetchImpl = (url, init) => {
  const headers = new Headers(init?.headers);
  headers.set("Authorization", `Bearer ${PARLEY_KEY}`);
  headers.set("Parley-Caller", PARLEY_AS);
  return fetch(url, { ...init, headers });
};
const client = await new ClientFactory({
  transports: [new JsonRpcTransportFactory({ fetchImpl })],
  cardResolver: new DefaultAgentCardResolver({ fetchImpl }),
}).createFromUrl(`${PARLEY_URL}/a2a/${agent}/`);

const message = { messageId: crypto.randomUUID(), role: "ROLE_USER", parts: [{ text: "Hello" }] };
const task = await client.sendMessage(SendMessageRequest.fromJSON({ message }));
console.log(JSON.stringify(Task.toJSON(task)));
