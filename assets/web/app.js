// All that the page knows. Whoever changes it calls `redraw`.

export const app = {
  /** @type {Words} */
  words: { version: "", language: "en", languages: [], words: {} },
  /** @type {Table} */
  table: { stamp: -1, rules: [], ratings: [], lobby: null, game: null },
  /** @type {You} */
  you: {
    code: null,
    can: [],
    name: null,
    shared: false,
    movesFor: null,
    seat: null,
    lobbySeat: null,
    stats: [],
    turn: null,
  },
  online: true,
  /** Whether a request is under way. */
  busy: false,
  /** The bot's clock, less the page's. */
  clockOffset: 0,
  /** @type {Board | null} An earlier board, shown in place of the present one. */
  past: null,
  /** @type {string | null} */
  panel: null,
};

/** @type {(() => void)[]} */
export const painters = [];

export function redraw() {
  for (const painter of painters) painter();
}

/** @param {string} id */
export function word(id) {
  return app.words.words[id] ?? id;
}

/** @param {Button} command */
export function can(command) {
  return app.you.can.includes(command);
}

/** @param {number} time */
export function secondsUntil(time) {
  return Math.max(0, Math.ceil((time - app.clockOffset - performance.now()) / 1000));
}

/** A game that is over stays on show until someone sits down for the next. */
export function shownGame() {
  return app.table.lobby?.players.length ? null : app.table.game;
}

/** @param {Cell} a @param {Cell} b */
export function isSameCell(a, b) {
  return a.x === b.x && a.y === b.y;
}
