// Passkeys. A [data-passkey] element names a use. Its button gets a challenge for that use from
// the hub, has the authenticator answer it, and sends its form with the answer in one more field.
"use strict";
(() => {
  const toBytes = (text) => Uint8Array.from(atob(text.replaceAll("-", "+").replaceAll("_", "/")), (c) => c.charCodeAt(0));
  const toText = (bytes) => btoa(String.fromCharCode(...new Uint8Array(bytes))).replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");

  const getOptions = async ({ passkey: use, challenges }) => {
    const response = await fetch(challenges, { method: "POST", body: new URLSearchParams({ use }) });
    const body = await response.json().catch(() => ({}));
    if (response.status === 401) throw new Error("Your session has ended. Load this page again, and sign in.");
    if (!response.ok) throw new Error(body.detail ?? `The hub answered with status ${response.status}. Try again.`);
    const options = body.publicKey;
    options.challenge = toBytes(options.challenge);
    for (const holder of [options.user, options.allowCredentials, options.excludeCredentials].flat()) {
      if (holder) holder.id = toBytes(holder.id);
    }
    return options;
  };

  // Not toJSON(), which older browsers and some password managers lack.
  const encode = ({ id, rawId, type, response }) => {
    const fields = { transports: response.getTransports?.() };
    for (const name of ["clientDataJSON", "attestationObject", "authenticatorData", "signature", "userHandle"]) {
      if (response[name]) fields[name] = toText(response[name]);
    }
    return JSON.stringify({ id, rawId: toText(rawId), type, response: fields });
  };

  const reasons = {
    NotAllowedError: "No passkey answered: it was cancelled, took too long, or is not on this device.",
    InvalidStateError: "This device already has a passkey for your account.",
  };

  const send = async (box) => {
    const form = box.closest("form");
    const button = box.querySelector("button");
    const failure = box.querySelector("[data-passkey-failure]");
    if (button.hidden || button.disabled || !form.reportValidity()) return;
    button.disabled = failure.hidden = true;
    try {
      const publicKey = await getOptions(box.dataset);
      const credential = await navigator.credentials[publicKey.user ? "create" : "get"]({ publicKey });
      const answer = Object.assign(document.createElement("input"), { type: "hidden", name: "passkey", value: encode(credential) });
      form.append(answer);
      form.submit();
      answer.remove();
    } catch (error) {
      failure.querySelector("[data-passkey-reason]").textContent = reasons[error.name] ?? error.message;
      failure.hidden = false;
    }
    button.disabled = false;
  };

  document.addEventListener("click", ({ target }) => {
    if (target.closest("[data-passkey] > button")) send(target.closest("[data-passkey]"));
  });
  // Enter in a form that has no other way to be sent.
  document.addEventListener("submit", (event) => {
    if (!event.target.matches("[data-passkey-only]")) return;
    event.preventDefault();
    send(event.target.querySelector("[data-passkey]"));
  });

  addEventListener("DOMContentLoaded", () => {
    for (const box of document.querySelectorAll("[data-passkey]")) {
      const elsewhere = new URL(box.dataset.origin).origin !== location.origin;
      const works = !elsewhere && "PublicKeyCredential" in window;
      box.querySelector("[data-passkey-elsewhere]").hidden = !elsewhere;
      box.querySelector("[data-passkey-unsupported]").hidden = elsewhere || works;
      box.querySelector("button").hidden = !works;
      box.closest("form").querySelector("[data-passkey-name]")?.toggleAttribute("hidden", !works);
    }
  });
})();
