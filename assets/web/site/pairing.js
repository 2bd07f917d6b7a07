// One pairing: its two sides with their score, and for teams its boards.

import { word } from "../common/app.js";
import { h } from "../common/dom.js";
import { about, name, time } from "./parts.js";
import { site } from "./state.js";

/** @param {Named[]} sides @param {number[] | null} score @param {number | null} winner */
function versus(sides, score, winner) {
  /** @param {number} index */
  const side = (index) => {
    const mark = index === winner && h("span", { class: "unseen" }, ` (${word("winner")})`);
    return h(
      "span",
      { class: index === winner ? "won" : null },
      sides[index] && name(sides[index]),
      mark,
    );
  };
  return h("p", { class: "versus" }, side(0), h("b", {}, score?.join(" – ") ?? "–"), side(1));
}

/** @param {Pairing} pairing */
export function isOwn({ sides, boards }) {
  const id = site.me?.member?.id;
  return [...sides, ...boards.flatMap((it) => it.players)].some((it) => id && it.id === id);
}

/** @param {Pairing} pairing @param {boolean} hasTeams @param {import("../common/dom.js").Child} [way] A link to its games. */
export function pairingLines(pairing, hasTeams, way) {
  const { sides, score, winner, notes, boards } = pairing;
  const duels =
    hasTeams &&
    boards.length > 0 &&
    h(
      "ol",
      { class: "duels" },
      ...boards.map((it) => h("li", {}, versus(it.players, it.wins, null))),
    );
  const facts = about(pairing.time && time(pairing.time), ...notes, way);
  return h(
    "div",
    { class: isOwn(pairing) ? "pairing own" : "pairing" },
    versus(sides, score, winner),
    duels,
    facts,
  );
}

/** In a bracket. @param {Pairing} pairing */
export function pairingBox({ sides, score, winner, notes, isLive }) {
  /** @param {number} index */
  const side = (index) => {
    const who = sides[index]
      ? name(sides[index])
      : h("small", {}, sides.length ? notes[0] : word("to-be-known"));
    const mark = index === winner && h("span", { class: "unseen" }, ` (${word("winner")})`);
    return h(
      "p",
      { class: index === winner ? "won" : null },
      who,
      mark,
      score && h("b", {}, String(score[index])),
    );
  };
  return h(
    "div",
    { class: isLive ? "box is-live" : "box", title: notes.join(", ") || null },
    side(0),
    side(1),
  );
}
