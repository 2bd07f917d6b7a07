// A game of a duel or a tournament that waits for its players, here or at another table.

import { app, word } from "../common/app.js";
import { button, h, linkButton, paragraphs } from "../common/dom.js";
import { command } from "../common/server.js";

/** Whether a game waits for this browser's player to be ready. */
export function isCalled() {
  return Boolean(app.you.call?.awaitsYou) || app.you.calledTo.length > 0;
}

/** @param {Call} call */
export function callNotice({ fixture, occasion, players, awaitsYou }) {
  /** @param {Call["players"][0]} player @param {number} seat */
  const awaited = ({ name, ready, until }, seat) => {
    const state = ready
      ? word("is-ready")
      : until === null
        ? word("is-uncalled")
        : word("is-awaited");
    const clock = !ready && until !== null && h("time", { id: `awaited-${seat}` });
    return h("p", {}, h("bdi", {}, name), ` ${state} `, clock);
  };
  const attributes = { class: "primary", "data-about": fixture };
  return h(
    "div",
    { id: "call" },
    h("div", {}, h("p", { role: "status" }, h("b", {}, occasion)), ...players.map(awaited)),
    awaitsYou && button("ready", () => command("ready"), attributes),
  );
}

/** @param {number} table */
export function calledNotice(table) {
  const attributes = { id: `to-call-${table}`, class: "button primary" };
  const link = linkButton("called-go", `${location.pathname}/tables/${table}`, attributes);
  return h("div", { role: "alert" }, word("called"), link);
}

/** In place of the lobby. @param {Call} call */
export function callCard({ terms }) {
  return h("div", { class: "card" }, h("p", {}, word("call-about")), ...paragraphs(terms));
}
