// An OpenID Connect provider on loopback: node provider.mjs REDIRECT_URL PEOPLE_FILE
// The file has each person's claims by subject, and is read again at each sign-in.
import { readFileSync } from "node:fs";
import { createServer } from "node:http";
import { once } from "node:events";
import Provider from "oidc-provider";

const [redirect, peopleFile] = process.argv.slice(2);
const server = createServer().listen(0, "127.0.0.1");
await once(server, "listening");
const issuer = `http://127.0.0.1:${server.address().port}`;

const provider = new Provider(issuer, {
  clients: [{ client_id: "parley", client_secret: "s3cret +/=", redirect_uris: [redirect] }],
  claims: { email: ["email", "email_verified"], profile: ["name"], groups: ["groups"] },
  pkce: { required: () => true },
  // The built-in pages load a font from elsewhere.
  features: { devInteractions: { enabled: false } },
  renderError: (ctx, out) => (ctx.body = out),
  findAccount: (_, sub) => ({ accountId: sub, claims: () => ({ sub, ...JSON.parse(readFileSync(peopleFile))[sub] }) }),
});

const callback = provider.callback();
server.on("request", async (request, response) => {
  const url = new URL(request.url, issuer);
  if (!url.pathname.startsWith("/interaction/")) return callback(request, response);
  const accountId = url.searchParams.get("who");
  if (accountId === null) return response.setHeader("Content-Type", "text/html").end(`<form><input name="who"><button>Log in</button></form>`);
  if (accountId === "") return provider.interactionFinished(request, response, { error: "access_denied", error_description: "nobody logged in" });
  const { params } = await provider.interactionDetails(request, response);
  const grant = new provider.Grant({ accountId, clientId: params.client_id });
  grant.addOIDCScope(params.scope);
  await provider.interactionFinished(request, response, { login: { accountId }, consent: { grantId: await grant.save() } });
});
console.log(`issuer ${issuer} is ready`);
