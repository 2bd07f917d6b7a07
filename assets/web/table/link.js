// How a browser comes to move for a member or a guest: the choice, a guest's name, and the code.

import { app, finishedGame, redraw, secondsUntil, word } from "../common/app.js";
import { button, copy, h, paragraphs } from "../common/dom.js";
import { request, send, toast } from "../common/server.js";
import { storage } from "../common/storage.js";

const WATCHES = `only watches ${location.pathname}`;

let onlyWatches = Boolean(storage?.getItem(WATCHES));
let asksName = false;
/** It outlives the form, which any notice builds anew. */
let typedName = "";
/** @type {Code | null} The code last on show, until it is renewed or no longer needed. */
let shown = null;

/** @param {boolean} wish */
function setOnlyWatches(wish) {
  [onlyWatches, asksName] = [wish, false];
  if (wish) storage?.setItem(WATCHES, "yes");
  else storage?.removeItem(WATCHES);
}

/** A code is taken only for someone who wants to play. @param {CodeRequest} wish */
async function askForCode(wish) {
  if (await send("code", wish)) setOnlyWatches(false);
  app.panel = null;
  redraw();
}

/** @param {boolean} wish */
function setAsksName(wish) {
  setOnlyWatches(false);
  app.panel = null;
  asksName = wish;
  redraw();
  document.getElementById("guest-name")?.focus();
}

function validCode() {
  const { code } = app.you;
  return code && !code.joins && secondsUntil(code.ends) > 0 ? code : null;
}

/** A code that has gone without linking this browser gives way to a fresh one. */
export function followCode() {
  if (app.you.name !== null && (onlyWatches || asksName)) setOnlyWatches(false);
  if (app.you.name !== null || onlyWatches) shown = null;
  else if (validCode()) shown = validCode();
  else if (shown && app.online && !document.hidden) {
    request("code", { name: shown.guest ?? undefined });
    shown = null;
  }
}

/** All that `linkNotice` shows, or null if there is nothing to show. */
export function linkState() {
  const { table, you } = app;
  const isWanted = finishedGame === null && table.stamp >= 0 && you.name === null && !onlyWatches;
  return isWanted ? { asksName, code: validCode(), unlinked: you.unlinked } : null;
}

/** @param {NonNullable<ReturnType<typeof linkState>>} state */
export function linkNotice({ asksName, code, unlinked }) {
  if (asksName) return nameForm();
  const watch = button("only-watch", () => {
    setOnlyWatches(true);
    redraw();
  });
  if (code) return h("div", { id: "link" }, ...offer(code), watch);
  const why = unlinked && h("div", { id: "unlinked", role: "alert" }, ...paragraphs([unlinked]));
  return h("div", { id: "link" }, why, ...waysIn("do-take-seat", "do-as-guest", "primary"), watch);
}

/** The buttons for a member and for a guest. @param {string} member @param {string} guest Their ids. */
export function waysIn(member, guest, kind = "") {
  return [
    button("take-seat", () => askForCode({}), { id: member, class: kind }),
    button("as-guest", () => setAsksName(true), { id: guest }),
  ];
}

function nameForm() {
  const name = h("input", {
    id: "guest-name",
    required: true,
    maxlength: 24,
    autocomplete: "nickname",
    value: typedName,
    "aria-label": word("guest-name"),
    placeholder: word("guest-name"),
  });
  name.addEventListener("input", () => {
    typedName = name.value;
  });
  const form = h(
    "form",
    { id: "link" },
    name,
    h("button", { id: "do-guest-ask", class: "primary" }, word("guest-ask")),
    button("back", () => setAsksName(false), { id: "do-guest-back", type: "button" }),
  );
  form.addEventListener("submit", (event) => {
    event.preventDefault();
    askForCode({ name: name.value });
  });
  return form;
}

/** @param {Code} code */
function offer({ text, guest }) {
  const typed = h("code", { id: "code" }, `${guest ? "!guest" : "!link"} ${text}`);
  const copied = guest ? word("guest-copied") : word("copied");
  return [
    h("p", {}, guest ? word("guest-how") : word("link-how")),
    typed,
    button("copy", () => toast(copy(typed) ? copied : word("copy-by-hand")), { class: "primary" }),
  ];
}
