// Steps through the game so far.

import { app, redraw, shownGame, word } from "../common/app.js";
import { byId, h, iconButton, paint } from "../common/dom.js";
import { request } from "../common/server.js";
import { celebrate } from "../map/map.js";
import { draft, lift } from "./draft.js";

/** @type {number | null} The number of moves last asked for. None is the present. */
let wanted = null;
let isFetching = false;

/** @param {number | null} moves */
export async function lookBack(moves) {
  const game = draft.isSent ? null : shownGame();
  wanted = game && moves !== null && moves < game.log.length ? Math.max(moves, 0) : null;
  if (wanted === null) {
    app.past = null;
    return redraw();
  }
  // A slider asks faster than a network answers, so only the latest wish is fetched.
  if (isFetching) return;
  isFetching = true;
  const asked = wanted;
  const response = await request(`moves/${asked}`, undefined, () => shownGame()?.id === game?.id);
  const board = await response?.json().catch(() => null);
  isFetching = false;
  if (!board) wanted = app.past?.moves ?? null;
  else if (game && wanted !== null) {
    if (asked === (app.past?.moves ?? asked) + 1) celebrate(game, game.log[asked - 1]);
    if (!draft.isSent) {
      app.past = board;
      lift();
    }
  }
  redraw();
  if (board && wanted !== null && wanted !== asked) lookBack(wanted);
}

export function paintReplay() {
  const last = shownGame()?.log.length ?? 0;
  const step = (/** @type {number} */ by) => () => {
    lookBack((wanted ?? app.table.game?.log.length ?? 0) + by);
  };
  paint(byId("replay"), null, () => {
    const slider = h("input", {
      id: "slider",
      type: "range",
      min: 0,
      "aria-label": word("replay"),
    });
    slider.addEventListener("input", () => lookBack(slider.valueAsNumber));
    return [
      iconButton("first", word("first"), () => lookBack(0), { id: "do-first" }),
      iconButton("previous", word("previous"), step(-1), {
        id: "do-previous",
        "data-repeats": true,
      }),
      slider,
      iconButton("next", word("next"), step(1), { id: "do-next", "data-repeats": true }),
      iconButton("last", word("live"), () => lookBack(null), { id: "do-last" }),
    ];
  });
  Object.assign(byId("slider"), { max: last, value: wanted ?? last });
}
