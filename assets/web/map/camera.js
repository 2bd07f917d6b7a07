// Pans and zooms the map by mouse, touch and keys.

import { byId } from "../common/dom.js";

/** A tile's side at a zoom of 1. */
const SIDE = 100;
const [LEAST_ZOOM, MOST_ZOOM, MOST_FITTED_ZOOM] = [0.05, 4, 1.4];
/** A press that moves less than this many pixels is a click. */
const SLOP = 8;
/** As in map.css. */
const WITH_BUTTONS = "(min-width: 760px) and (not (pointer: coarse))";

const [map, world] = [byId("map"), byId("world")];

/** The point of the map, in tiles, that is in the middle of the screen. */
let shot = { x: 0.5, y: 0.5, zoom: 1 };
/** @type {typeof shot | null} Where to go back to after a close-up. */
let before = null;
/** Until the player takes the camera, it shows the whole board. */
let isFitting = true;
/** @type {Cell | null} What the close-up is of. */
let subject = null;
let bounds = { left: 0, top: 0, right: 1, bottom: 1 };
let settling = 0;
/** @type {DOMRectReadOnly | null} */
let observedSize = null;

/** Asking the map itself lays out the whole page, so that is done only when it first shows. */
function mapSize() {
  return observedSize?.width ? observedSize : map.getBoundingClientRect();
}

/** @param {number} value @param {number} least @param {number} most */
function clamp(value, least, most) {
  return Math.min(Math.max(value, least), most);
}

/** @param {typeof shot} wanted @param {boolean} glides */
function show(wanted, glides) {
  const x = clamp(wanted.x, bounds.left, bounds.right);
  const y = clamp(wanted.y, bounds.top, bounds.bottom);
  shot = { x, y, zoom: wanted.zoom };
  // While it is moving the map is one texture. It is drawn sharp again when it rests.
  world.className = glides ? "gliding" : "moving";
  world.style.transform = `scale(${shot.zoom}) translate(${-x * SIDE}px, ${-y * SIDE}px)`;
  const settle = () => {
    world.classList.remove("moving");
    world.style.setProperty("--zoom", String(shot.zoom));
  };
  clearTimeout(settling);
  if (glides) settle();
  else settling = setTimeout(settle, 150);
}

function wholeBoard() {
  const { left, top, right, bottom } = bounds;
  const { width, height } = mapSize();
  // The zoom buttons hide no spot.
  const free = width - (matchMedia(WITH_BUTTONS).matches ? 110 : 0);
  const fitted = Math.min(free / (right - left), height / (bottom - top));
  const zoom = clamp(fitted / SIDE, LEAST_ZOOM, MOST_FITTED_ZOOM);
  return { x: (left + right) / 2, y: (top + bottom) / 2, zoom };
}

export function fit() {
  [isFitting, before] = [true, null];
  show(wholeBoard(), true);
}

/** @param {Cell[]} cells The tiles, round which there must be room for one more. */
export function frame(cells) {
  const [xs, ys] = [cells.map((cell) => cell.x), cells.map((cell) => cell.y)];
  const [left, top] = [Math.min(...xs) - 1.1, Math.min(...ys) - 1.1];
  const wanted = { left, top, right: Math.max(...xs) + 2.1, bottom: Math.max(...ys) + 2.1 };
  if (JSON.stringify(wanted) === JSON.stringify(bounds)) return;
  bounds = wanted;
  if (isFitting && !before) fit();
}

/** Moves as little as shows a cell, with a margin. @param {Cell} cell */
export function reveal(cell, zoom = shot.zoom, margin = 0.1) {
  /** @param {number} middle @param {number} edge @param {number} pixels */
  const near = (middle, edge, pixels) => {
    const play = Math.max(0, pixels / SIDE / zoom / 2 - 0.5 - margin);
    // Zooming leaves the cell where it is on the screen, under the pointer.
    return edge + 0.5 + clamp(((middle - edge - 0.5) * shot.zoom) / zoom, -play, play);
  };
  const { width, height } = mapSize();
  show({ x: near(shot.x, cell.x, width), y: near(shot.y, cell.y, height), zoom }, true);
}

/** Comes near enough to pick a square. @param {Cell} cell */
export function closeUp(cell) {
  before ??= shot;
  subject = cell;
  const isFinger = matchMedia("(pointer: coarse)").matches;
  reveal(cell, Math.max(shot.zoom, isFinger ? 1.4 : 1.15), 0.8);
}

/** Comes near enough to pick one of a cell's neighbours. @param {Cell} cell */
export function approach(cell) {
  before ??= shot;
  subject = null;
  reveal(cell, Math.max(shot.zoom, 0.6), 1);
}

export function endCloseUp() {
  if (before) show(isFitting ? wholeBoard() : before, true);
  before = null;
}

/**
 * The player's own move of the camera: a zoom about a point, given from the middle of the screen,
 * then a shift in pixels.
 * @param {number} factor @param {Point} about @param {Point} shift
 */
function steer(factor, [x, y], [dx, dy], glides = false) {
  const zoom = clamp(shot.zoom * factor, LEAST_ZOOM, MOST_ZOOM);
  /** @param {number} middle @param {number} at @param {number} by */
  const moved = (middle, at, by) => middle + (at / shot.zoom - (at + by) / zoom) / SIDE;
  if (!before) isFitting = false;
  show({ x: moved(shot.x, x, dx), y: moved(shot.y, y, dy), zoom }, glides);
}

/** @param {number} factor */
export function zoomBy(factor) {
  steer(factor, [0, 0], [0, 0], true);
}

/** @param {MouseEvent} event @returns {Point} */
function pointOf(event) {
  const { left, top, width, height } = map.getBoundingClientRect();
  return [event.clientX - left - width / 2, event.clientY - top - height / 2];
}

/** Where on the map a click is, in hundredths of a tile. @param {MouseEvent} event @returns {Point} */
export function pointOnMap(event) {
  const { left, top } = world.getBoundingClientRect();
  return [(event.clientX - left) / shot.zoom, (event.clientY - top) / shot.zoom];
}

/** @type {Map<number, Point>} */
const pointers = new Map();
let hasDragged = false;

map.addEventListener("pointerdown", (event) => {
  if (event.isPrimary) pointers.clear();
  if (event.button === 0) pointers.set(event.pointerId, pointOf(event));
  hasDragged = pointers.size > 1;
});

map.addEventListener("pointermove", (event) => {
  const [from, to] = [pointers.get(event.pointerId), pointOf(event)];
  if (!from) return;
  const [dx, dy] = [to[0] - from[0], to[1] - from[1]];
  if (!hasDragged && Math.hypot(dx, dy) < SLOP) return;
  hasDragged = true;
  map.setPointerCapture(event.pointerId);
  pointers.set(event.pointerId, to);
  const other = [...pointers.values()].find((point) => point !== to);
  if (!other) return steer(1, from, [dx, dy]);
  /** @param {Point} point */
  const span = ([x, y]) => Math.hypot(x - other[0], y - other[1]) || 1;
  const middle = /** @type {Point} */ ([(from[0] + other[0]) / 2, (from[1] + other[1]) / 2]);
  steer(span(to) / span(from), middle, [dx / 2, dy / 2]);
});

for (const end of /** @type {const} */ (["pointerup", "pointercancel"])) {
  window.addEventListener(end, (event) => pointers.delete(event.pointerId));
}

// The click that ends a drag picks nothing. One by a key has no count.
map.addEventListener(
  "click",
  (event) => hasDragged && event.detail && event.stopPropagation(),
  true,
);

map.addEventListener("wheel", (event) => {
  event.preventDefault();
  // A pinch on a touchpad comes as a slow wheel with Ctrl.
  const pixels = event.deltaY * (event.deltaMode ? 30 : 1) * (event.ctrlKey ? 5 : 1);
  steer(Math.exp(-clamp(pixels, -150, 150) / 500), pointOf(event), [0, 0]);
});

/** @param {number} dx @param {number} dy */
const pan = (dx, dy) => () => steer(1, [0, 0], [dx * SIDE, dy * SIDE], true);

/** @type {Record<string, () => void>} */
export const KEYS = {
  arrowleft: pan(1, 0),
  arrowright: pan(-1, 0),
  arrowup: pan(0, 1),
  arrowdown: pan(0, -1),
  "+": () => zoomBy(1.3),
  "=": () => zoomBy(1.3),
  "-": () => zoomBy(1 / 1.3),
  0: fit,
};

new ResizeObserver(([{ contentRect }]) => {
  observedSize = contentRect;
  if (before && subject) reveal(subject);
  else if (isFitting) show(wholeBoard(), false);
}).observe(map);
