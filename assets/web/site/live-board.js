// Small boards that follow their games. Each is one canvas, since a wall has thousands of tiles.

import { word } from "../common/app.js";
import { address, h, paint } from "../common/dom.js";
import { boardOf } from "./state.js";

/** The side of a tile's bitmap, which is as large as a board ever shows one. */
const SPRITE = 160;
/** A young game is not blown up beyond this many tiles across. */
const FEWEST_ACROSS = 5;

/** By the tile's id. Null while it loads. @type {Map<string, HTMLCanvasElement | null>} */
const sprites = new Map();
/** What each canvas shows. @type {WeakMap<HTMLCanvasElement, unknown[]>} */
const drawn = new WeakMap();
let [spritesLoaded, isDue] = [0, false];

window.addEventListener("resize", paintSoon);

/** The place for a table's board, which `paintBoards` fills. @param {number} table @param {"thumb" | "full"} size */
export function liveBoard(table, size) {
  const canvas = h("canvas", { "aria-hidden": true });
  return h(
    "div",
    { class: `live ${size}`, "data-table": table },
    canvas,
    size === "full" && h("div"),
  );
}

export function paintBoards() {
  for (const place of document.querySelectorAll(".live")) {
    const board = boardOf(Number(place.getAttribute("data-table")));
    const [canvas, players] = place.children;
    place.classList.toggle("empty", !board);
    if (canvas instanceof HTMLCanvasElement) draw(canvas, board);
    if (players instanceof HTMLElement) {
      paint(players, board && [board.players, board.tilesLeft], () => {
        return board
          ? [...board.players.map(playerLine), h("p", { class: "about" }, board.tilesLeft)]
          : [h("p", { class: "about" }, word("not-begun"))];
      });
    }
  }
}

function paintSoon() {
  if (isDue) return;
  isDue = true;
  requestAnimationFrame(() => {
    isDue = false;
    paintBoards();
  });
}

/** @param {LivePlayer} player */
function playerLine({ name, paint, score, isOnTurn, timeLeft }) {
  const seconds = Math.ceil((timeLeft ?? 0) / 1000);
  const clock = `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
  return h(
    "p",
    { class: isOnTurn ? "player on-turn" : "player", "--paint": paint },
    h("bdi", {}, name),
    isOnTurn && h("span", { class: "unseen" }, word("on-turn")),
    timeLeft !== null && h("small", { title: word("time-left") }, clock),
    h("b", {}, String(score)),
  );
}

/** @param {string} id */
function sprite(id) {
  if (!sprites.has(id)) {
    sprites.set(id, null);
    const image = new Image(SPRITE, SPRITE);
    image.addEventListener("error", () => sprites.delete(id));
    image.addEventListener("load", () => {
      const bitmap = h("canvas", { width: SPRITE, height: SPRITE });
      bitmap.getContext("2d")?.drawImage(image, 0, 0, SPRITE, SPRITE);
      sprites.set(id, bitmap);
      spritesLoaded += 1;
      paintSoon();
    });
    image.src = address(`tile/${id}/0/0`);
  }
  return sprites.get(id);
}

/** @param {HTMLCanvasElement} canvas @param {LiveBoard | null} board */
function draw(canvas, board) {
  const side = Math.round(canvas.clientWidth * devicePixelRatio);
  const source = [board, side, spritesLoaded];
  const pen = canvas.getContext("2d");
  if (!pen || drawn.get(canvas)?.every((it, index) => it === source[index])) return;
  drawn.set(canvas, source);
  [canvas.width, canvas.height] = [side, side];
  if (!board) return;
  const [xs, ys] = [board.tiles.map((it) => it[1]), board.tiles.map((it) => it[2])];
  const [left, top] = [Math.min(...xs), Math.min(...ys)];
  const [width, height] = [Math.max(...xs) + 1 - left, Math.max(...ys) + 1 - top];
  // Whole pixels leave no seams between the tiles.
  const tile = Math.floor(side / (Math.max(width, height, FEWEST_ACROSS) + 0.4));
  pen.translate(
    Math.round((side - width * tile) / 2) - left * tile,
    Math.round((side - height * tile) / 2) - top * tile,
  );
  pen.imageSmoothingQuality = "high";
  for (const [id, x, y, turns] of board.tiles) {
    const bitmap = sprite(id);
    pen.save();
    pen.translate((x + 0.5) * tile, (y + 0.5) * tile);
    pen.rotate((turns * Math.PI) / 2);
    if (bitmap) pen.drawImage(bitmap, -tile / 2, -tile / 2, tile, tile);
    pen.restore();
  }
  Object.assign(pen, { strokeStyle: "#fff", lineWidth: Math.max(1, tile / 18) });
  pen.strokeRect((xs.at(-1) ?? 0) * tile, (ys.at(-1) ?? 0) * tile, tile, tile);
  for (const [x, y, seat] of board.pieces) {
    pen.fillStyle = board.players[seat].paint;
    pen.beginPath();
    pen.arc((x * tile) / 100, (y * tile) / 100, tile * 0.19, 0, 2 * Math.PI);
    pen.fill();
    pen.stroke();
  }
}
