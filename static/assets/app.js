// Enhancements for the dashboard; every page works without them. This file is
// loaded before the first paint, so that a chosen theme never flashes.
"use strict";
(() => {
  const root = document.documentElement;
  root.dataset.js = "";

  const setText = (el, text) => {
    if (el.textContent !== text) el.textContent = text;
  };

  // Theme. Toggling back to what the system prefers follows the system again.
  const themeKey = "parley-theme";
  const systemTheme = () => (matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light");
  const showTheme = (theme) => {
    if (theme === "light" || theme === "dark") root.dataset.theme = theme;
    else delete root.dataset.theme;
  };
  const toggleTheme = () => {
    const next = (root.dataset.theme ?? systemTheme()) === "dark" ? "light" : "dark";
    const choice = next === systemTheme() ? "" : next;
    showTheme(choice);
    try {
      localStorage.setItem(themeKey, choice);
    } catch {
      // Storage is blocked: the choice lasts for this page.
    }
  };
  try {
    showTheme(localStorage.getItem(themeKey));
  } catch {
    // Storage is blocked: follow the system.
  }
  addEventListener("storage", (event) => {
    if (event.key === themeKey) showTheme(event.newValue);
  });

  // Copying. Plain HTTP has no clipboard API, so the text is selected instead.
  const copy = async (button) => {
    const source = button.closest("[data-copy-scope]").querySelector("[data-copy-source]");
    let result = "Copied";
    try {
      await navigator.clipboard.writeText(source.textContent);
    } catch {
      getSelection().selectAllChildren(source);
      if (!document.execCommand("copy")) result = "Selected";
    }
    const label = button.querySelector("[data-copy-label]");
    setText(label, result);
    setTimeout(() => setText(label, "Copy"), 2000);
  };

  const openMenus = () => document.querySelectorAll("details[data-menu][open]");
  document.addEventListener("click", ({ target }) => {
    for (const menu of openMenus()) if (!menu.contains(target)) menu.open = false;
    if (target.closest("[data-theme-toggle]")) toggleTheme();
    const button = target.closest("[data-copy]");
    if (button) copy(button);
  });
  document.addEventListener("keydown", ({ key }) => {
    if (key !== "Escape") return;
    for (const menu of openMenus()) {
      menu.open = false;
      menu.querySelector("summary").focus();
    }
  });

  // A picker searches as you type, so Enter in its box must not send the form.
  document.addEventListener("keydown", (event) => {
    if (event.key === "Enter" && event.target.matches("[data-picker-search]")) event.preventDefault();
  });

  // The live indicator follows the events of the hx-ws extension.
  const liveText = { live: "Live", reconnecting: "Not live, reconnecting", closed: "Not live, reload the page" };
  const showLive = (state) => {
    const indicator = document.getElementById("live-status");
    if (!indicator) return;
    indicator.dataset.state = state;
    setText(indicator.querySelector("[data-live-text]"), liveText[state]);
  };
  document.addEventListener("htmx:ws:after:connection", () => showLive("live"));
  document.addEventListener("htmx:ws:close", ({ detail }) => {
    // A hidden tab disconnects, and connects again when it is shown.
    const returns = document.hidden || detail.connection.config.reconnectCodes.includes(detail.code);
    showLive(returns ? "reconnecting" : "closed");
  });
  // A page from the back/forward cache may say what is no longer so, and has lost its socket. It is
  // loaded again, unless that would lose what was typed, or the compose form's message id.
  let typed = false;
  document.addEventListener("input", ({ target }) => (typed ||= target.form?.method === "post"));
  addEventListener("pageshow", ({ persisted }) => {
    if (persisted && !typed && !document.getElementById("compose")) location.reload();
  });

  // The count of approvals has a socket of its own, which unlike a page's stays
  // open in a hidden tab: that is when the count in the title matters.
  let countSocket;
  const followCount = () => {
    const badge = document.querySelector("[data-title-count]");
    if (!badge || countSocket?.readyState <= WebSocket.OPEN) return;
    countSocket = new WebSocket(new URL(badge.dataset.socket, location.href).href.replace(/^http/, "ws"));
    countSocket.onmessage = ({ data }) => {
      for (const shown of document.querySelectorAll("[data-title-count]")) {
        shown.dataset.titleCount = data;
        shown.hidden = data === "0";
        setText(shown.querySelector("[data-count-text]"), data);
      }
    };
    countSocket.onclose = ({ code }) => {
      if (code !== 1008) setTimeout(followCount, 5000); // 1008: signed out
    };
  };
  addEventListener("pageshow", followCount);
  addEventListener("pagehide", () => countSocket?.close());

  // Shortcuts. A letter only moves the focus or opens a page; it never sends a form.
  const posting = "form[method=post]";
  const step = (by) => {
    const links = [...document.querySelectorAll("[data-step]")];
    links[Math.max(0, links.indexOf(document.activeElement) + by)]?.focus();
  };
  document.addEventListener("keydown", (event) => {
    const { key, target, repeat } = event;
    // A key that is held down may reach the next page, and must not send its form.
    if (repeat && (target.matches(`${posting} button`) || (key === "Enter" && target.matches(`${posting} input`))) && (key === "Enter" || key === " ")) event.preventDefault();
    if (key === "Escape" && target.matches("[data-key-focus]")) target.blur(); // so that letters are shortcuts again
    if (!/^[a-z]$/.test(key) || event.ctrlKey || event.metaKey || event.altKey || target.matches("input, textarea, select")) return;
    if (key === "j" || key === "k") step(key === "j" ? 1 : -1);
    if (repeat) return;
    document.querySelector(`[data-key-open="${key}"]`)?.click();
    const control = document.querySelector(`[data-key-focus="${key}"]`);
    if (!control) return;
    event.preventDefault();
    control.focus();
  });
  // The second half of a double click may land on the next page's button.
  document.addEventListener("click", (event) => {
    if (event.detail > 1 && event.target.closest(`${posting} button[type=submit]`)) event.preventDefault();
  });
  // A form that was kept through a sign-in goes back to its page. The hub records nothing of it.
  addEventListener("DOMContentLoaded", () => document.querySelector("form[data-resume]")?.submit());

  // Times arrive in UTC and are shown in the reader's zone.
  const absolute = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "medium" });
  const relative = new Intl.RelativeTimeFormat("en");
  const units = [["year", 31536000], ["month", 2592000], ["day", 86400], ["hour", 3600], ["minute", 60]];
  const fromNow = (date) => {
    const seconds = (date - Date.now()) / 1000;
    for (const [unit, size] of units) {
      if (Math.abs(seconds) >= size) return relative.format(Math.trunc(seconds / size), unit);
    }
    return seconds > 5 ? "in under a minute" : "just now";
  };

  const timeOfDay = new Intl.DateTimeFormat(undefined, { timeStyle: "short" });
  const dayAndTime = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
  const clock = (date) => (date.toDateString() === new Date().toDateString() ? timeOfDay : dayAndTime).format(date);
  const timeStyles = { relative: fromNow, clock, absolute: absolute.format };

  // A form's empty time zone starts as the reader's, unless a time has been typed for it.
  addEventListener("DOMContentLoaded", () => {
    for (const input of document.querySelectorAll("input[data-own-zone]")) {
      const typed = [...input.form.querySelectorAll("input[type=datetime-local]")].some((time) => time.value);
      if (!input.value && !typed) input.value = absolute.resolvedOptions().timeZone;
    }
  });

  const refresh = () => {
    for (const el of document.querySelectorAll("time[data-time]")) {
      const date = new Date(el.dateTime);
      if (Number.isNaN(date.getTime())) continue;
      el.title = absolute.format(date);
      setText(el, timeStyles[el.dataset.time](date));
    }
    const badge = document.querySelector("[data-title-count]");
    if (badge) {
      const count = badge.dataset.titleCount;
      const title = (count === "0" ? "" : `(${count}) `) + root.dataset.title;
      if (document.title !== title) document.title = title;
    }
  };
  // Runs before paint, for the first parse and for every swap alike.
  const observer = new MutationObserver(() => {
    refresh();
    observer.takeRecords();
  });
  observer.observe(root, { childList: true, characterData: true, subtree: true });
  setInterval(refresh, 15000);
})();
