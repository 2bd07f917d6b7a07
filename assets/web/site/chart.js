// A line over time.

import { app } from "../common/app.js";
import { h } from "../common/dom.js";

/** @param {number[]} values At least two. @param {number} step That of the scale. @param {string} name */
export function chart(values, step, name) {
  const low = Math.floor(Math.min(...values) / step) * step;
  const high = (Math.floor(Math.max(...values) / step) + 1) * step;
  const points = values.map(
    (it, index) => `${(index * 100) / (values.length - 1)},${((high - it) * 100) / (high - low)}`,
  );
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("preserveAspectRatio", "none");
  const shapes = {
    grid: "M0 0H100M0 50H100M0 100H100",
    area: `M0 100L${points.join(" ")}V100Z`,
    curve: `M${points.join(" ")}`,
  };
  for (const [kind, shape] of Object.entries(shapes)) {
    const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
    path.setAttribute("class", kind);
    path.setAttribute("d", shape);
  }
  const scale = h(
    "div",
    {},
    ...[high, (high + low) / 2, low].map((it) => h("small", {}, written(it))),
  );
  const label = `${name}: ${written(values[0])} → ${written(values.at(-1) ?? 0)}`;
  return h("div", { class: "chart", role: "img", "aria-label": label }, scale, svg);
}

/** @param {number} value */
function written(value) {
  return value.toLocaleString(app.words.language, { useGrouping: false, maximumFractionDigits: 2 });
}
