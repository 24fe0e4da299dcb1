// Verifies cards with the official JavaScript SDK. Standard input has {jwks, cards},
// where cards are the texts as served; the output has true or false for each.
import { readFileSync } from "node:fs";
import { verifyAgentCardSignature } from "@a2a-js/sdk";
import { DefaultAgentCardResolver } from "@a2a-js/sdk/client";

console.debug = () => {}; // the SDK prints each signature that fails

const { jwks, cards } = JSON.parse(readFileSync(0, "utf8"));
const verify = verifyAgentCardSignature(async (kid) => jwks.keys.find((key) => key.kid === kid));
const verdicts = [];
for (const text of cards) {
  const card = await new DefaultAgentCardResolver({ fetchImpl: async () => new Response(text) }).resolve("http://127.0.0.1/a2a/bob/");
  verdicts.push(await verify(card).then(() => true, () => false));
}
console.log(JSON.stringify(verdicts));
