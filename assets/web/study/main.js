// The analysis board: a game's review, any position's best moves, and the day's problem.

import { painters } from "../common/app.js";
import { byId, fetchMissingPictures } from "../common/dom.js";
import { KEYS } from "../map/camera.js";
import { paintChart } from "./chart.js";
import { paintMap } from "./map.js";
import { paintPanels } from "./panels.js";
import { back, followAddress, forward, lift, load, rotate, study } from "./state.js";

/** @type {Record<string, () => void>} */
const OWN_KEYS = { arrowleft: back, arrowright: forward, r: rotate, escape: lift };

/** @type {Gap | null} */
let toldGap = null;

/** On a phone the notes may be scrolled far from the answer to a tap. */
function showGap() {
  if (study.gap && study.gap !== toldGap) byId("notes").scrollTo(0, 0);
  toldGap = study.gap;
}

document.addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey } = event;
  const key = event.key.toLowerCase();
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  if (ctrlKey || metaKey || altKey || (isField && key !== "escape")) return;
  // The arrows pan the map while it has the focus itself.
  const action =
    target === byId("map")
      ? (KEYS[key] ?? OWN_KEYS[key])
      : (OWN_KEYS[key] ?? (key.length === 1 && KEYS[key]));
  if (!action || !study.shown) return;
  event.preventDefault();
  action();
});

window.addEventListener("popstate", followAddress);
painters.push(paintMap, paintChart, paintPanels, showGap, fetchMissingPictures);
load();
