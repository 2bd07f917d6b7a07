// All that the page knows. Whoever changes it calls `redraw`.

/** The number of the club's finished game that the page replays, in place of its table. */
export const finishedGame = new URLSearchParams(location.search).get("game");

export const app = {
  /** @type {Words} */
  words: { version: "", language: "en", languages: [], words: {} },
  /** @type {Table} */
  table: { stamp: -1, rules: [], ratings: [], primer: [], lobby: null, game: null },
  /** @type {You} */
  you: {
    code: null,
    unlinked: null,
    can: [],
    call: null,
    waiting: [],
    next: null,
    isMember: false,
    hasAccount: false,
    name: null,
    guest: false,
    shared: false,
    movesFor: null,
    seat: null,
    lobbySeat: null,
    stats: [],
    turn: null,
    resigners: [],
  },
  online: true,
  /** Whether a request is under way. */
  busy: false,
  /** The bot's clock as last heard, and the page's at that moment. */
  clock: { now: 0, running: true, heard: 0 },
  /** @type {Past | null} An earlier board, shown in place of the present one. */
  past: null,
  /** Whether a game that is over stays on show, though others have sat down for the next. */
  readsResult: false,
  showsFields: false,
  /** @type {Point | null} Where on the map a feature was asked about. */
  tapped: null,
  /** @type {Overlay | null} */
  overlay: null,
  /** @type {string | null} */
  panel: null,
};

/** @type {(() => void)[]} */
export const painters = [];

export function redraw() {
  for (const painter of painters) painter();
}

/** A page that has outlived an upgrade reloads. @param {Words} words */
export function adoptWords(words) {
  if (app.words.version && app.words.version !== words.version) location.reload();
  app.words = words;
  document.documentElement.lang = words.language;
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
  const { now, running, heard } = app.clock;
  return Math.max(0, Math.ceil((time - now - (running ? performance.now() - heard : 0)) / 1000));
}

/** The game on show, or none if it is the lobby. */
export function shownGame() {
  return app.table.lobby?.players.length && !app.readsResult ? null : app.table.game;
}

/** The board on show, with what goes with it. @returns {Past | null} */
export function shownMoment() {
  const game = shownGame();
  return game && (app.past ?? { ...game.board, tilesLeft: game.tilesLeft, aids: game.aids });
}

/** @param {Cell} a @param {Cell} b */
export function isSameCell(a, b) {
  return a.x === b.x && a.y === b.y;
}
