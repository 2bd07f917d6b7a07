// The position that is being set up. It is kept in the page's address.

import { adoptWords, isSameCell, redraw } from "../common/app.js";
import { byId } from "../common/dom.js";
import { persist } from "../common/server.js";

/**
 * @typedef {object} Laid
 * @property {string} id
 * @property {Cell} cell
 * @property {number} face The index of its rotation.
 * @property {[seat: number, stand: number] | null} follower
 */

/**
 * @typedef {object} Layout
 * @property {Laid[]} tiles
 * @property {number[]} scores
 * @property {number} turn
 * @property {string[]} out
 * @property {string} hand
 * @property {string} rules
 * @property {string} ties
 */

export const editor = {
  /** @type {Editor | null} */
  whole: null,
  /** @type {Layout} */
  layout: { tiles: [], scores: [], turn: 0, out: [], hand: "", rules: "", ties: "" },
  /** @type {Layout[]} Those before it. */
  earlier: [],
  /** @type {Judgement | null} None until it has come. */
  judgement: null,
  /** @type {Cell | null} */
  picked: null,
  /** The seat whose follower is placed next. */
  owner: 0,
};

/** @param {string} id */
export function design(id) {
  return editor.whole?.designs.find((it) => it.id === id);
}

/** @param {Laid} tile */
export function faceOf({ id, face }) {
  return design(id)?.faces[face];
}

/** @param {Cell | null} cell */
export function tileAt(cell) {
  return editor.layout.tiles.find((it) => cell && isSameCell(it.cell, cell));
}

/** How many copies are neither on the map, discarded nor in hand. @param {Design} design */
export function left({ id, copies }) {
  const { tiles, out, hand } = editor.layout;
  return copies - [...tiles.map((it) => it.id), ...out, hand].filter((it) => it === id).length;
}

/** What cannot be read is left out. @param {string} search @returns {Layout} */
export function read(search) {
  const query = new URLSearchParams(search);
  const list = (/** @type {string} */ name, usual = "") =>
    (query.get(name) ?? usual).split("_").filter(Boolean);
  const scores = list("scores")
    .slice(0, editor.whole?.seats.length)
    .map((it) => Number(it) || 0);
  while (scores.length < 2) scores.push(0);
  const tiles = list("setup", "D.0.0.0").flatMap((text) => {
    const [id, ...numbers] = text.split(".");
    const [x, y, face, seat, stand] = numbers.map(Number);
    /** @type {Laid} */
    const tile = { id, cell: { x, y }, face, follower: null };
    if (seat in scores && faceOf(tile)?.stands[stand]) tile.follower = [seat, stand];
    return faceOf(tile) && [x, y].every((it) => Number.isInteger(it) && Math.abs(it) < 1000)
      ? [tile]
      : [];
  });
  const [turn, hand] = [Number(query.get("turn")), query.get("hand") ?? ""];
  const sets = editor.whole?.ruleSets.map(([name]) => name) ?? [];
  return {
    tiles,
    scores,
    turn: turn in scores ? turn : 0,
    out: list("out").filter(design),
    hand: design(hand) ? hand : "",
    rules: sets.find((it) => it === query.get("rules")) ?? sets[0],
    ties: query.get("ties") === "starter_loses" ? "starter_loses" : "",
  };
}

export function query() {
  const { tiles, scores, out, ...rest } = editor.layout;
  const text = (/** @type {Laid} */ it) =>
    [it.id, it.cell.x, it.cell.y, it.face, ...(it.follower ?? [])].join(".");
  const fields = Object.entries({ scores: scores.join("_"), out: out.join("_"), ...rest });
  const given = fields
    .filter(([, value]) => value !== "")
    .map(([name, value]) => `&${name}=${value}`);
  return `?setup=${tiles.map(text).join("_")}${given.join("")}`;
}

/** @param {Layout} layout */
async function show(layout) {
  Object.assign(editor, {
    layout,
    judgement: null,
    owner: Math.min(editor.owner, layout.scores.length - 1),
  });
  history.replaceState(null, "", query());
  redraw();
  const isWanted = () => editor.layout === layout;
  const judgement = await persist(`editor/check${query()}`, (it) => it.json(), { isWanted });
  if (!isWanted()) return;
  editor.judgement = judgement;
  redraw();
}

/** @param {Partial<Layout>} changes */
export function change(changes) {
  editor.earlier.push(editor.layout);
  show({ ...editor.layout, ...changes });
}

export function undo() {
  const layout = editor.earlier.pop();
  if (layout) show(layout);
}

/** Puts a tile on the cell that is picked, in place of any other. @param {Omit<Laid, "cell"> | null} tile */
export function put(tile) {
  const { picked: cell, layout } = editor;
  if (!cell) return;
  const others = layout.tiles.filter((it) => !isSameCell(it.cell, cell));
  change({ tiles: tile ? [...others, { ...tile, cell }] : others });
}

export function rotate() {
  const tile = tileAt(editor.picked);
  if (tile) put({ ...tile, face: (tile.face + 1) % (design(tile.id)?.faces.length ?? 1) });
}

export async function load() {
  const complain = (/** @type {string} */ reason) => {
    byId("status").textContent = reason;
  };
  editor.whole = await persist("editor/view", (it) => it.json(), { complain });
  if (!editor.whole) return;
  adoptWords(editor.whole.words);
  show(read(location.search));
}
