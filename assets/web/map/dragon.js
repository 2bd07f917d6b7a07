// The dragon, which is seen to take every step, and the steps that are open to it.

import { isSameCell } from "../common/app.js";
import { at, byId, h, paint, picture, plain } from "../common/dom.js";
import { draft, stepTo, turn } from "../table/draft.js";

const STEP_MS = 400;

/** @type {Cell[]} */
let trail = [];
/** How much of the trail the figure has walked. */
let walked = 0;
/** @type {number | undefined} */
let timer;

/** @param {Dragon | null} dragon */
export function paintDragon(dragon) {
  paint(byId("dragon"), Boolean(dragon), () => [dragon && picture("figure/dragon", "")]);
  const stands = trail[walked - 1];
  const cells = dragon?.trail ?? [];
  // The same walk goes on from where the figure is, a new one begins there, and all else is a flight.
  const goesOn = stands && cells[walked - 1] && isSameCell(cells[walked - 1], stands);
  if (!goesOn) walked = stands && cells[0] && isSameCell(cells[0], stands) ? 1 : cells.length;
  trail = cells;
  byId("dragon")
    .querySelector("img")
    ?.setAttribute("alt", dragon?.label ?? "");
  if (timer === undefined) walk();
}

function walk() {
  timer = undefined;
  if (walked < trail.length) {
    walked += 1;
    timer = setTimeout(walk, STEP_MS);
  }
  const figure = byId("dragon").querySelector("img");
  if (!figure) return;
  for (const [name, value] of Object.entries(at(trail[walked - 1]))) {
    figure.style.setProperty(name, String(value));
  }
}

/** A stroke for each step taken. @param {Dragon | null} dragon */
export function trailMarks(dragon) {
  return (dragon?.trail ?? []).slice(1).map((to, index) => {
    const from = dragon?.trail[index] ?? to;
    const middle = { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
    return { class: from.x === to.x ? "trail down" : "trail", ...at(middle) };
  });
}

/** Picking one commits nothing. @param {Walk} walk */
export function stepButtons({ steps }) {
  return steps.map(({ side, letter, to, eats, label }) => {
    const look = { class: eats ? "step eats" : "step", title: plain(label), ...at(to) };
    if (!turn()) return h("div", { ...look, "aria-hidden": true }, h("b", {}, letter));
    const attributes = {
      id: `step-${side}`,
      "aria-label": `${letter}: ${plain(label)}`,
      "aria-keyshortcuts": letter,
      "aria-pressed": draft.step?.side === side,
      click: () => stepTo(side),
    };
    return h("button", { ...look, ...attributes }, h("b", {}, letter));
  });
}
