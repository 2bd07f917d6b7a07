// A game of a duel or a tournament that waits for its players.

import { app, shownGame, word } from "../common/app.js";
import { button, h, paragraphs } from "../common/dom.js";
import { command } from "../common/server.js";

/** Whether a game waits for this browser's player to be ready. */
export function isCalled() {
  return Boolean(app.you.call?.awaitsYou) || app.you.waiting.some((it) => it.isCall);
}

/** Who is awaited. Beside the last game's result, those who are ready need no line. @param {Call} call */
export function awaited({ players }) {
  return players.map(({ name, ready, until }, seat) => {
    const state = word(ready ? "is-ready" : until === null ? "is-uncalled" : "is-awaited");
    const clock = !ready && until !== null && h("time", { id: `awaited-${seat}` });
    return !(ready && shownGame()) && h("p", {}, h("bdi", {}, name), ` ${state} `, clock);
  });
}

/** @param {Call} call */
export function readyButton({ fixture, awaitsYou }) {
  const attributes = { class: "primary", "data-about": fixture };
  return awaitsYou && button("ready", () => command("ready"), attributes);
}

/** In place of the lobby. @param {Call} call */
export function callCard({ terms }) {
  return h("div", { class: "card" }, h("p", {}, word("call-about")), ...paragraphs(terms));
}
