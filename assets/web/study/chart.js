// Each player's chance over the game. A slider lies on it, so it is stepped along by any means.

import { word } from "../common/app.js";
import { byId, h, paint } from "../common/dom.js";
import { seek, study } from "./state.js";

export function paintChart() {
  const { whole, place } = study;
  if (!whole || whole.problem || whole.moves === 0) return;
  paint(byId("chart"), [whole.moves, whole.review], () => {
    const range = { type: "range", min: 0, max: whole.moves, "aria-label": word("study-chart") };
    const slider = h("input", { id: "slider", ...range });
    slider.addEventListener("input", () => seek(slider.valueAsNumber));
    return [h("div", { id: "plot" }, lines(whole), ...dots(whole), slider)];
  });
  Object.assign(byId("slider"), { value: place.made });
}

/** @param {string} name @param {Record<string, string>} attributes */
function shape(name, attributes) {
  const element = document.createElementNS("http://www.w3.org/2000/svg", name);
  for (const [key, value] of Object.entries(attributes)) element.setAttribute(key, value);
  return element;
}

/** @param {Study} whole */
function lines({ moves, players, review }) {
  const frame = { viewBox: `0 0 ${moves} 1`, preserveAspectRatio: "none", "aria-hidden": "true" };
  const svg = shape("svg", frame);
  svg.append(shape("path", { class: "even", d: `M0 .5H${moves}` }));
  for (const [seat, { paint }] of review ? players.entries() : []) {
    const points = review?.chart.map((row, made) => `${made},${1 - row[seat]}`).join(" ") ?? "";
    // A black line needs an edge on a dark page, and a yellow one on a light page.
    svg.append(shape("polyline", { class: "edge", points }));
    svg.append(shape("polyline", { points, stroke: paint }));
  }
  return svg;
}

/** @param {Study} whole */
function dots({ moves, players, review }) {
  return (review?.turningPoints ?? []).map(({ made, seat }) => {
    const chance = review?.chart[made][seat];
    return h("i", { "--along": made / moves, "--up": chance, "--paint": players[seat].paint });
  });
}
