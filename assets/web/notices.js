// What needs saying above the map: a lost connection, the code for a link, a proposal.

import { app, can, redraw, secondsUntil, word } from "./app.js";
import { button, byId, h, paint, paragraphs } from "./dom.js";
import { command, send, toast } from "./server.js";

const WATCHES = `only watches ${location.pathname}`;

/** A browser may refuse its storage. The wish then lasts as long as the page. */
const storage = (() => {
  try {
    return localStorage;
  } catch {
    return null;
  }
})();
let onlyWatches = Boolean(storage?.getItem(WATCHES));
/** @type {number | null} The proposal that this page last refused or withdrew. */
let refused = null;

/** @param {boolean} wish */
function setOnlyWatches(wish) {
  onlyWatches = wish;
  redraw();
  if (wish) storage?.setItem(WATCHES, "yes");
  else storage?.removeItem(WATCHES);
}

/** A table has few codes, so one is taken only for someone who wants to play. */
export function askForCode() {
  send("code", {});
  setOnlyWatches(false);
}

/** @param {Proposal} proposal */
export function wasRefusedHere({ id }) {
  return id === refused;
}

export function paintNotices() {
  const { table, you, online, clock } = app;
  const proposal = table.game?.proposal;
  const code = you.code && secondsUntil(you.code.ends) > 0 ? you.code.text : null;
  const wantsLink = table.stamp >= 0 && you.name === null && !onlyWatches;
  const isStopped = !clock.running && typeof table.game?.clockEnds === "number";
  paint(
    byId("notices"),
    [online, isStopped, wantsLink, code, proposal, proposal && you.can],
    () => {
      // With no words yet, the sign must do.
      if (!online) return [h("div", { role: "alert" }, app.words.words.offline ?? "⚠")];
      const stopped = isStopped && h("div", { role: "alert" }, word("clock-stopped"));
      return [stopped, wantsLink && link(code), proposal && vote(proposal)];
    },
  );
}

/** @param {string | null} code */
function link(code) {
  const watch = button("only-watch", () => setOnlyWatches(true));
  if (!code) return h("div", {}, button("take-seat", askForCode, { class: "primary" }), watch);
  const typed = h("code", { id: "code" }, `!link ${code}`);
  const copy = () => {
    getSelection()?.selectAllChildren(typed);
    // `navigator.clipboard` exists only on a secure page, and a home network's is not one.
    toast(document.execCommand("copy") ? word("copied") : word("copy-by-hand"));
  };
  return h(
    "div",
    {},
    h("p", {}, word("link-how")),
    typed,
    button("copy", copy, { class: "primary" }),
    watch,
  );
}

/** @param {Proposal} proposal */
function vote({ id, by, lines }) {
  /** @param {string} label @param {Button} say */
  const answer = (label, say, kind = "") => {
    const click = () => {
      if (say === "refuse") refused = id;
      command(say, { proposal: id });
    };
    return can(say) && button(label, click, { class: kind, "data-about": id });
  };
  const isOwn = by === app.you.seat && !app.you.shared;
  return h(
    "div",
    { role: "alert" },
    h("div", {}, ...paragraphs(lines)),
    answer(isOwn ? "withdraw" : "refuse", "refuse"),
    answer("accept", "accept", "primary"),
  );
}
