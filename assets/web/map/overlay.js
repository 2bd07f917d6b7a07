// The fields, or the feature that was tapped, picked out on the map.

import { app, redraw, shownGame, shownMoment } from "../common/app.js";
import { address, at, byId, h, paint, paintEach } from "../common/dom.js";
import { request } from "../common/server.js";

/** What was last asked for. */
let asked = "";

export function toggleFields() {
  Object.assign(app, { showsFields: !app.showsFields, tapped: null });
  redraw();
}

/** @param {Point} point In hundredths of a tile. */
export function tap(point) {
  app.tapped = point;
  redraw();
}

export function untap() {
  app.tapped = null;
  redraw();
}

function wantedPath() {
  const moment = shownMoment();
  if (!moment?.aids) return null;
  if (app.tapped) return `moves/${moment.moves}/at/${app.tapped.map(Math.floor).join("/")}`;
  return app.showsFields ? `moves/${moment.moves}/fields` : null;
}

/** Fetches the overlay again whenever the board or the wish has changed. */
export async function followOverlay() {
  const path = wantedPath();
  const wanted = JSON.stringify(path && [path, app.table.stamp, app.words.language]);
  if (wanted === asked) return;
  asked = wanted;
  if (!path) {
    app.overlay = null;
    return;
  }
  /** @type {Overlay | undefined} */
  const overlay = await (await request(path, undefined, () => asked === wanted))
    ?.json()
    .catch(() => undefined);
  if (asked !== wanted) return;
  app.overlay = overlay ?? null;
  if (!overlay?.areas.length) app.tapped = null;
  redraw();
}

/** @param {Game} game @param {Gain[]} gains */
export function pointTags({ players }, gains) {
  return gains.map(({ seat, points }) => h("b", { "--paint": players[seat].paint }, `+${points}`));
}

export function paintOverlay() {
  const [game, { areas, tags }] = [shownGame(), app.overlay ?? { areas: [], tags: [] }];
  if (!game) return;
  byId("map").classList.toggle("picked", areas.length > 0);
  paintEach(byId("areas"), areas, ({ cell, art, holders }) => {
    const paints = holders.length
      ? holders.map((seat) => `color-mix(in srgb, ${game.players[seat].paint} 80%, white)`)
      : ["#ffe9a0"];
    const stripes = paints.map((it, index) => `${it} ${index * 12}px ${index * 12 + 12}px`);
    return h("div", {
      "--shape": `url("${address(art)}")`,
      "--stripes": `${stripes}`,
      ...at(cell),
    });
  });
  paint(byId("worth"), tags, () => {
    return tags.map((tag) => h("div", at(tag.cell, tag.at), ...pointTags(game, tag.gains)));
  });
}
