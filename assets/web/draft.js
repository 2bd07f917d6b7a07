// The move in the making. It only picks among the choices that the server has listed.

import { app, isSameCell, redraw } from "./app.js";
import { closeUp, endCloseUp } from "./camera.js";
import { send } from "./server.js";

export const draft = {
  /** Which of the distinct rotations of the tile in hand. */
  face: 0,
  /** @type {Choice | null} */
  choice: null,
  /** @type {Follower | null} */
  follower: null,
};

/** The player's turn, unless they are looking back. */
export function turn() {
  return (!app.past && app.you.turn) || null;
}

/** @param {Cell} cell */
export function choicesAt(cell) {
  return turn()?.choices.filter((choice) => isSameCell(choice.placement.cell, cell)) ?? [];
}

/** The first of some faces from `face` on. @param {number[]} faces @param {number} face */
export function nextFace(faces, face) {
  return faces.find((it) => it >= face) ?? faces[0];
}

/** Lays the tile, turned on until it fits. @param {Cell} cell */
export function lay(cell, from = draft.face) {
  const choices = choicesAt(cell);
  const faces = choices.map((choice) => choice.face);
  const choice = choices.find((it) => it.face === nextFace(faces, from));
  if (!choice) return;
  Object.assign(draft, { face: choice.face, choice, follower: null });
  closeUp(cell);
  redraw();
}

export function rotate() {
  const faces = app.table.game?.hand?.faces;
  if (draft.choice) lay(draft.choice.placement.cell, draft.face + 1);
  else if (faces) {
    draft.face = (draft.face + 1) % faces.length;
    redraw();
  }
}

/** @param {Follower | null} follower */
export function put(follower) {
  draft.follower = follower;
  redraw();
}

/** @param {Move} move */
export function adopt({ placement, follower }) {
  const choice = choicesAt(placement.cell).find(
    (it) => it.placement.rotation === placement.rotation,
  );
  if (!choice) return;
  lay(placement.cell, choice.face);
  put(follower);
}

export function lift() {
  Object.assign(draft, { choice: null, follower: null });
  endCloseUp();
}

/** Takes back the follower, or else the tile. */
export function back() {
  if (draft.follower) draft.follower = null;
  else lift();
  redraw();
}

/** The draft stays until the view of the next turn replaces it. */
export function confirm() {
  if (!draft.choice) return;
  const chosen = { placement: draft.choice.placement, follower: draft.follower };
  send("move", { stamp: app.table.stamp, chosen });
}
