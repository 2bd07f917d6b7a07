// The move in the making. It only picks among the choices that the server has listed.

import { app, isSameCell, redraw, word } from "./app.js";
import { closeUp, endCloseUp } from "./camera.js";
import { byId } from "./dom.js";
import { request, toast } from "./server.js";

export const draft = {
  /** Which of the distinct rotations of the tile in hand. */
  face: 0,
  /** @type {Choice | null} */
  choice: null,
  /** @type {Follower | null} */
  follower: null,
  /** Once it is on its way, nothing can change it. */
  isSent: false,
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

/** Every change that the player makes. @param {Partial<typeof draft>} changes */
function change(changes) {
  if (draft.isSent) return;
  Object.assign(draft, changes);
  app.tapped = null;
  if ("choice" in changes) {
    if (draft.choice) closeUp(draft.choice.placement.cell);
    else endCloseUp();
  }
  redraw();
}

/** Lays the tile, turned on until it fits. Its follower stays if it can. @param {Cell} cell */
export function lay(cell, from = draft.face) {
  const choices = choicesAt(cell);
  const faces = choices.map((choice) => choice.face);
  const choice = choices.find((it) => it.face === nextFace(faces, from));
  if (!choice) return;
  const { follower } = draft;
  const square = choice.squares.find((it) => it.position === follower?.position);
  const stays = follower && square?.pieces.includes(follower.piece);
  change({ face: choice.face, choice, follower: stays ? follower : null });
  if (follower && !draft.follower) toast(word("follower-lifted"));
}

export function rotate() {
  const faces = app.table.game?.hand?.faces;
  if (draft.choice) lay(draft.choice.placement.cell, draft.face + 1);
  else if (faces) change({ face: (draft.face + 1) % faces.length });
}

/** @param {Follower | null} follower */
export function put(follower) {
  change({ follower });
}

/** Makes the hint the draft, ready for Enter. */
export function showHint() {
  const chosen = turn()?.hint?.chosen;
  if (!chosen) return;
  const { cell, rotation } = chosen.placement;
  const choice = choicesAt(cell).find((it) => it.placement.rotation === rotation);
  if (!choice) return;
  change({ face: choice.face, choice, follower: chosen.follower });
  byId("do-confirm").focus();
}

/** Forgets the draft, since its turn is over or out of sight. */
export function lift() {
  Object.assign(draft, { choice: null, follower: null, isSent: false });
  endCloseUp();
}

/** Takes back the follower, or else the tile. */
export function back() {
  change(draft.follower ? { follower: null } : { choice: null });
}

/** The only place that sends a move. The draft stays until the view of the next turn replaces it. */
export async function confirm() {
  if (!draft.choice || draft.isSent) return;
  const { stamp } = app.table;
  /** @type {Click} */
  const click = { stamp, chosen: { placement: draft.choice.placement, follower: draft.follower } };
  change({ isSent: true });
  if ((await request("move", click)) || app.table.stamp !== stamp) return;
  draft.isSent = false;
  redraw();
}
