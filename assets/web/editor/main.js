// The board editor: any position of the base game, set up by hand.

import { painters } from "../common/app.js";
import { fetchMissingPictures } from "../common/dom.js";
import { KEYS } from "../map/camera.js";
import { paintMap } from "./map.js";
import { paintPanels, unpick } from "./panels.js";
import { load, put, rotate } from "./state.js";

/** @type {Record<string, () => void>} */
const OWN_KEYS = { r: rotate, delete: () => put(null), escape: unpick };

document.addEventListener("keydown", (event) => {
  const { target, ctrlKey, metaKey, altKey } = event;
  const isField = target instanceof HTMLInputElement || target instanceof HTMLSelectElement;
  const action = OWN_KEYS[event.key.toLowerCase()] ?? KEYS[event.key.toLowerCase()];
  if (ctrlKey || metaKey || altKey || isField || !action) return;
  event.preventDefault();
  action();
});

painters.push(paintMap, paintPanels, fetchMissingPictures);
load();
