// What may be done in place of a follower: the recall, the fairy, the princess and the portal.

import { word } from "../common/app.js";
import { at, h, picture, plain } from "../common/dom.js";
import { reveal } from "../map/camera.js";
import { draft, isSame, lead, offer, turn } from "./draft.js";

/** The special after the chosen one, and then none. */
export function nextSpecial() {
  const specials = draft.choice?.specials ?? [];
  const chosen = specials.findIndex((it) => it.name === draft.special?.name);
  if (specials.length) offer(specials[chosen + 1] ?? null);
}

/** @returns {Target[]} */
function targets() {
  const listed = draft.special?.targets.flatMap((index) => turn()?.targets[index] ?? []) ?? [];
  const { tapped } = draft;
  return tapped && !listed.some((it) => isSame(it, tapped)) ? [...listed, tapped] : listed;
}

/** @param {Way} way */
function isChosen(way) {
  return isSame(way.tileAction, draft.way?.tileAction);
}

/**
 * @param {string} id @param {Figure} figure @param {boolean} isPressed @param {() => void} click
 * @param {string} [name] A word to show under the picture.
 */
export function figureButton(id, { art, label }, isPressed, click, name) {
  const state = {
    "aria-pressed": isPressed,
    title: label,
    class: name ? "figure labelled" : "figure",
  };
  return h("button", { id, click, ...state }, picture(art, name ? "" : label), name);
}

/** One for each special or, where a portal could take several pieces, for each of those. */
export function specialButtons() {
  const ways = targets().find((it) => it.ways.some(isChosen))?.ways ?? [];
  if (ways.length > 1) {
    return ways.map((way, index) => {
      return figureButton(
        `way-${index}`,
        { art: way.art, label: plain(way.label) },
        isChosen(way),
        () => lead(way),
      );
    });
  }
  return (draft.choice?.specials ?? []).map((special) => {
    const { name, art } = special;
    const isOn = name === draft.special?.name;
    const click = () => offer(isOn ? null : special);
    return figureButton(
      `special-${name}`,
      { art, label: word(`do-${name}`) },
      isOn,
      click,
      word(`name-${name}`),
    );
  });
}

/** The far choices on the map, numbered as in the room. */
export function targetButtons() {
  return targets().map(({ cell, at: point, ways }, index) => {
    const way = ways.find(isChosen);
    const label = plain((way ?? ways[0]).label);
    const attributes = {
      id: `target-${index + 1}`,
      class: `target ${draft.special?.name}`,
      title: label,
      "aria-label": `${index + 1}: ${label}`,
      "aria-pressed": Boolean(way),
      click: () => lead(way ? null : ways[0]),
      ...at(cell, point),
    };
    const target = h("button", attributes, way ? picture(way.art, "") : String(index + 1));
    target.addEventListener("focus", () => target.matches(":focus-visible") && reveal(cell));
    return target;
  });
}
