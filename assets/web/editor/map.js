// The editor's map: the tiles, the cells round them, and the places for a follower.

import { isSameCell, redraw, word } from "../common/app.js";
import { at, byId, h, iconButton, paint, paintEach, picture } from "../common/dom.js";
import { frame, reveal, zoomBy } from "../map/camera.js";
import { editor, faceOf, put, rotate, tileAt } from "./state.js";

/** @typedef {import("./state.js").Laid} Laid */

export function paintMap() {
  const { whole, layout, picked, judgement, owner } = editor;
  if (!whole) return;
  const { tiles } = layout;
  byId("map").ariaLabel = word("map");
  frame(tiles.length ? tiles.map((it) => it.cell) : [{ x: 0, y: 0 }]);
  paintEach(byId("tiles"), tiles, (it) => picture(faceOf(it)?.art ?? "", "", at(it.cell)));
  paint(byId("pieces"), tiles, () => tiles.map(follower));
  const cells = cellsRound(tiles);
  paint(byId("spots"), [cells, tiles, picked], () => cells.map(cellButton));
  const fault = judgement?.cell;
  paint(byId("marks"), fault, () => [fault && h("div", { class: "fault", ...at(fault) })]);
  paint(byId("draft"), [tileAt(picked), owner], () => stands(tileAt(picked)));
  paint(byId("zoom"), null, () => [
    iconButton("plus", word("zoom-in"), () => zoomBy(1.4)),
    iconButton("minus", word("zoom-out"), () => zoomBy(1 / 1.4)),
  ]);
}

/** Those of the tiles, and those that touch one even at a corner, row by row. @param {Laid[]} tiles */
function cellsRound(tiles) {
  const near = [-1, 0, 1];
  const all = tiles.flatMap(({ cell }) =>
    near.flatMap((x) => near.map((y) => ({ x: cell.x + x, y: cell.y + y }))),
  );
  const cells = new Map(
    [...all, editor.picked ?? tiles[0]?.cell ?? { x: 0, y: 0 }].map((it) => [
      `${it.x} ${it.y}`,
      it,
    ]),
  );
  return [...cells.values()].sort((a, b) => a.y - b.y || a.x - b.x);
}

/** @param {Cell} cell */
function cellButton(cell) {
  const [tile, isPicked] = [
    tileAt(cell),
    Boolean(editor.picked && isSameCell(editor.picked, cell)),
  ];
  const click = () => {
    if (isPicked) return rotate();
    editor.picked = cell;
    redraw();
  };
  const button = h("button", {
    id: `cell-${cell.x}-${cell.y}`,
    class: tile ? "spot tile" : "spot",
    "aria-label": `${cell.x}, ${cell.y}: ${tile ? faceOf(tile)?.label : word("editor-cell")}`,
    "aria-pressed": isPicked,
    click,
    ...at(cell),
  });
  button.addEventListener("focus", () => button.matches(":focus-visible") && reveal(cell));
  return button;
}

/** @param {Laid} tile */
function follower(tile) {
  const stand = tile.follower && faceOf(tile)?.stands[tile.follower[1]];
  const seat = tile.follower && editor.whole?.seats[tile.follower[0]];
  if (!stand || !seat) return null;
  const art = `piece/follower/${seat[1]}/${stand.isField ? "field" : "upright"}`;
  return picture(art, `${seat[0]}: ${stand.label}`, { class: "piece", ...at(tile.cell, stand.at) });
}

/** A tap puts the owner's follower there, and another takes it off. @param {Laid} [tile] */
function stands(tile) {
  if (!tile) return [];
  return (faceOf(tile)?.stands ?? []).map(({ at: point, label }, index) => {
    const isTaken = tile.follower?.[1] === index;
    const isOwners = isTaken && tile.follower?.[0] === editor.owner;
    const click = () => put({ ...tile, follower: isOwners ? null : [editor.owner, index] });
    const named = {
      id: `square-${index}`,
      title: label,
      "aria-label": label,
      "aria-pressed": isTaken,
    };
    return h("button", { class: "square", ...named, click, ...at(tile.cell, point) });
  });
}
