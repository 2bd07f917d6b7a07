// The shortcuts, and where the focus goes.

import { app } from "../common/app.js";
import { byId } from "../common/dom.js";
import { input } from "../common/taps.js";
import { KEYS } from "../map/camera.js";
import { toggleFields, untap } from "../map/overlay.js";
import { back, confirm, draft, rotate, stepTo } from "./draft.js";
import { lookBack } from "./replay.js";
import { nextSpecial } from "./special-actions.js";

/** When the button in use has gone, the keyboard carries on from the next step of the move. */
export function keepFocus() {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  const isLost = focused === document.body || focused.matches("[hidden], :disabled");
  let next = ["button.spot.fits", "button.spot", "button.step"];
  const isPicked = draft.choice || draft.step;
  const picks = input.byKeys ? ["#draft .square", "#draft .target"] : [];
  if (isPicked) next = [...picks, "#do-confirm"];
  // A move that was picked with the mouse can be played with Enter.
  const moves = input.byKeys ? isLost : isPicked && (isLost || focused.closest("#map, #bar"));
  if (!moves) return;
  const target = next.map((selector) => document.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

function stepBack() {
  if (app.tapped) untap();
  else if (app.past) lookBack(null);
  else back();
}

/** @type {Record<string, () => void>} */
const SHORTCUTS = {
  ...KEYS,
  ...Object.fromEntries([..."neswo"].map((key) => [key, () => stepTo(key.toUpperCase())])),
  r: rotate,
  d: nextSpecial,
  c: confirm,
  f: toggleFields,
  escape: stepBack,
};

document.addEventListener("keydown", (event) => {
  const key = event.key?.toLowerCase() ?? "";
  const owners = key.startsWith("arrow") ? "input, dialog, #panel, #players" : "form, dialog";
  const isTaken = event.target instanceof Element && event.target.closest(owners);
  if (isTaken || byId("map").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!Object.hasOwn(SHORTCUTS, key)) return;
  event.preventDefault();
  if (!(event.repeat && key === "c")) SHORTCUTS[key]();
});
