// The tiles and pieces, the spots, and the tile that is being laid.

import { app, isSameCell, shownGame, shownMoment, word } from "../common/app.js";
import {
  address,
  at,
  byId,
  h,
  icon,
  iconButton,
  paint,
  paintEach,
  picture,
} from "../common/dom.js";
import { isMouse } from "../common/taps.js";
import { choicesAt, draft, lay, leadTo, nextFace, put, rotate, turn } from "../table/draft.js";
import { targetButtons } from "../table/special-actions.js";
import { frame, pointOnMap, reveal, zoomBy } from "./camera.js";
import { paintDragon, stepButtons, trailMarks } from "./dragon.js";
import { pointTags, tap } from "./overlay.js";

const REPEATS = { "data-repeats": true };

byId("map").addEventListener("click", (event) => {
  const isOnButton = event.composedPath().some((it) => it instanceof HTMLButtonElement);
  if (isOnButton) return;
  if (draft.special?.name === "portal") leadTo(pointOnMap(event));
  else if (!draft.choice && shownMoment()?.aids) tap(pointOnMap(event));
});

byId("map").addEventListener("contextmenu", (event) => {
  event.preventDefault();
  if (isMouse()) rotate();
});

export function paintMap() {
  const game = shownGame();
  byId("map").hidden = !game;
  if (!game) return;
  const board = app.past ?? game.board;
  frame(game.board.tiles.map((tile) => tile.cell));
  paintTiles(board);
  paintMarks(game, board);
  paintEach(byId("pieces"), board.pieces, (piece) => {
    return picture(piece.art, piece.label, { class: "piece", ...at(piece.cell, piece.at) });
  });
  paintSpots(app.past ? null : game.hand);
  paintDragon(board.dragon);
  const walk = app.past ? null : game.walk;
  paint(byId("draft"), [app.table.stamp, draft, walk, Boolean(turn())], () => {
    return walk ? stepButtons(walk) : laidTile(game);
  });
  paint(byId("zoom"), null, () => [
    iconButton("plus", word("zoom-in"), () => zoomBy(1.4), { id: "do-zoom-in", ...REPEATS }),
    iconButton("minus", word("zoom-out"), () => zoomBy(1 / 1.4), { id: "do-zoom-out", ...REPEATS }),
  ]);
}

/** A tile keeps its element when its city is finished, or it would blink. @param {Board} board */
function paintTiles(board) {
  const cells = board.tiles.map((tile) => tile.cell);
  paintEach(byId("tiles"), cells, (cell) => h("img", { draggable: "false", ...at(cell) }));
  byId("tiles")
    .querySelectorAll("img")
    .forEach((image, index) => {
      const { art, label } = board.tiles[index];
      if (image.dataset.art !== art) [image.dataset.art, image.src] = [art, address(art)];
      if (image.alt !== label) image.alt = label;
    });
}

/** @param {Game} game @param {Board} board */
function paintMarks(game, board) {
  const newest = game.walk && !app.past ? null : game.log[board.moves - 1]?.seat;
  const outlines = board.seats.flatMap(({ last }, seat) => {
    const kind = seat === newest ? "last newest" : "last";
    return last ? [{ class: kind, "--paint": game.players[seat].paint, ...at(last) }] : [];
  });
  const scored = board.scored.map((cell) => ({ class: "lit", "--move": board.moves, ...at(cell) }));
  const holes = ((app.past ?? game).aids?.holes ?? []).map((cell) => {
    return { class: "hole", role: "img", title: word("hole"), ...at(cell) };
  });
  paintEach(
    byId("marks"),
    [...holes, ...scored, ...outlines, ...trailMarks(board.dragon)],
    (mark) => {
      return h("div", mark, mark.class === "hole" && icon("cross"));
    },
  );
}

/** @param {Game["hand"]} hand */
function paintSpots(hand) {
  const [spots, isMine] = [hand?.spots ?? [], Boolean(turn())];
  paint(byId("spots"), [spots, isMine], () => {
    return spots.map(({ cell, label }, index) => {
      const number = String(index + 1);
      if (!isMine) return h("div", { class: "spot", "aria-hidden": true, ...at(cell) }, number);
      const click = () => lay(cell);
      const name = { "aria-label": label, title: label };
      const spot = h("button", { class: "spot", ...name, click, ...at(cell) }, number);
      spot.id = `spot-${number}`;
      spot.addEventListener("focus", () => spot.matches(":focus-visible") && reveal(cell));
      return spot;
    });
  });
  // A tap that misses a far choice must not move the tile.
  byId("spots").hidden = Boolean(draft.special?.targets.length);
  byId("spots").classList.toggle("aside", Boolean(draft.choice));
  spots.forEach(({ cell, fits }, index) => {
    const spot = /** @type {HTMLElement} */ (byId("spots").children[index]);
    const preview = hand?.faces[nextFace(fits, draft.face)]?.art ?? "";
    spot.classList.toggle("fits", fits.includes(draft.face));
    spot.style.setProperty("--preview", preview ? `url("${address(preview)}")` : "none");
    spot.hidden = Boolean(draft.choice && isSameCell(draft.choice.placement.cell, cell));
  });
}

/** @param {Game} game */
function laidTile({ hand }) {
  const [mine, { choice, follower }] = [turn(), draft];
  if (!mine || !hand || !choice) return [];
  const { cell } = choice.placement;
  /** @param {Square} square */
  const whiteSquare = ({ position, pieces, label }) => {
    const isTaken = follower?.position === position;
    const piece = isTaken ? follower.piece : pieces[0];
    const figure = mine.figures[position][piece];
    const name = `${figure.label}: ${label}`;
    const attributes = {
      id: `square-${position}`,
      class: `square ${piece}`,
      title: name,
      "aria-label": name,
      "aria-pressed": isTaken,
      click: () => put(isTaken ? null : { position, piece }),
      ...at(cell, mine.anchors[choice.face][position]),
    };
    return h("button", attributes, picture(figure.art, ""));
  };
  // Nothing on the map commits, since the map moves under the finger.
  const handle = { id: "handle-rotate", class: "round handle", tabindex: -1, ...REPEATS };
  const { art, label } = hand.faces[choice.face];
  return [
    picture(art, label, { class: "laid", ...at(cell) }),
    ...(draft.special?.targets.length ? targetButtons() : choice.squares.map(whiteSquare)),
    !draft.special?.targets.length &&
      choicesAt(cell).length > 1 &&
      iconButton("rotate", word("rotate"), rotate, { ...handle, ...at(cell, [108, -8]) }),
  ];
}

/** Shows the points of a move rising from its tile. @param {Game} game @param {MoveStory} told */
export function celebrate(game, { cell, points }) {
  if (points.length === 0) return;
  const tag = byId("tags").appendChild(h("div", at(cell, [50, 50]), ...pointTags(game, points)));
  setTimeout(() => tag.remove(), 3000);
}
