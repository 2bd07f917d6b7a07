// What the analysis board knows, and how it gets from one position to another.

import { adoptWords, app, isSameCell, redraw } from "../common/app.js";
import { byId, linkButton } from "../common/dom.js";
import { persist, toast } from "../common/server.js";
import { closeUp, endCloseUp } from "../map/camera.js";

const [POLL, SETTLE] = [700, 60];

/**
 * @typedef {object} Place
 * @property {number} made How many of the game's moves are made.
 * @property {string[]} line The steps tried from there.
 * @property {string | null} tile In hand after those, in place of the usual one.
 */

export const study = {
  /** @type {Study | null} */
  whole: null,
  /** @type {Place} The one last asked for. */
  place: { made: 0, line: [], tile: null },
  /** @type {PositionView | null} */
  shown: null,
  /** @type {Candidates | null} None until they have come. */
  best: null,
  /** @type {Gap | null} The one that was tapped. */
  gap: null,
  /** @type {Trials} The ways to lay the tile there. */
  trials: [],
  /** @type {Trial | null} The move that is about to be tried. */
  draft: null,
};

/** Counts the positions asked for, so that a late answer is known. */
let visit = 0;
/** The count at which the position on show was asked for. */
let shownVisit = 0;
let isAnswering = false;
/** Ends the thinking about a position that is left. */
let thinking = new AbortController();

/** Whether the computer's moves may be seen, which a problem forbids until it is answered. */
export function isOpen() {
  return study.whole?.problem?.isOpen ?? true;
}

/** @param {Place} place */
function queryOf({ made, line, tile }) {
  const query = new URLSearchParams(study.whole?.query ?? location.search);
  if (!study.whole?.problem) query.set("move", String(made));
  if (line.length) query.set("line", line.join("_"));
  if (tile) query.set("tile", tile);
  return `?${query}`;
}

/**
 * Null after a refusal, whose reason is shown, and once another position is asked for.
 * @param {string} path @param {Solving} [body] @param {(reason: string) => void} complain
 */
async function call(path, body, complain = toast) {
  const mine = visit;
  const isWanted = () => mine === visit || path.startsWith("view") || Boolean(body);
  const read = async (/** @type {Response} */ it) => body ?? (await it.json());
  return persist(`${location.pathname}/${path}`, read, { body, complain, isWanted });
}

/** Follows the best moves as they are refined. @param {boolean} isDeeper */
export async function think(isDeeper = false) {
  thinking.abort();
  thinking = new AbortController();
  const { signal } = thinking;
  if (study.best) study.best = { ...study.best, isFinal: false, isDeeper };
  redraw();
  /** @param {Response} response */
  const read = async ({ body }) => {
    const reader = body?.pipeThrough(new TextDecoderStream()).getReader();
    for (let text = ""; reader; ) {
      const { value, done } = await reader.read();
      if (done || signal.aborted) break;
      const events = (text + value).split("\n\n");
      text = events.pop() ?? "";
      const data = events.at(-1)?.match(/^data: (.*)$/m)?.[1];
      if (!data) continue;
      study.best = JSON.parse(data);
      redraw();
      if (study.best?.isFinal) return true;
    }
    throw new Error("The answer was cut short.");
  };
  const address = `${location.pathname}/best${queryOf(study.place)}${isDeeper ? "&deeper" : ""}`;
  if ((await persist(address, read, { signal, isWanted: () => !signal.aborted })) || signal.aborted)
    return;
  study.best = { moves: [], holes: [], isFinal: true, isExact: false, isDeeper: false };
  redraw();
}

/** @param {string} reason */
function giveUp(reason) {
  if (study.shown) return toast(reason);
  byId("status").textContent = reason;
  const ways = [
    linkButton("home", "home"),
    linkButton("insights", "insights"),
    linkButton("club", "club"),
  ];
  if (!study.whole && app.words.version) byId("controls").replaceChildren(...ways);
}

/** Asks again for as long as a review or a problem is being worked on. */
export async function load() {
  /** @type {Study | null} */
  const whole = await call(`view${location.search}`, undefined, giveUp);
  if ((whole ?? study.whole)?.pending) setTimeout(load, POLL);
  if (!whole) return;
  adoptWords(whole.words);
  const isFirst = whole.query !== null && (study.whole?.query ?? null) === null;
  study.whole = whole;
  redraw();
  if (isFirst) await followAddress();
}

export function followAddress() {
  const query = new URLSearchParams(location.search);
  // A game under way opens where it stands, and one that is over at its start.
  const usual = study.whole?.problem || study.whole?.live ? (study.whole?.moves ?? 0) : 0;
  const made = Number(query.get("move") ?? usual);
  return go({ made, line: query.get("line")?.split("_") ?? [], tile: query.get("tile") });
}

/** @param {Place} place @param {boolean} isBranch Whether the browser's Back undoes it. */
export async function go(place, isBranch = false) {
  const [mine, query, before] = [++visit, queryOf(place), study.place];
  study.place = place;
  thinking.abort();
  /** @type {PositionView | null} */
  const shown = await call(`position${query}`, undefined, giveUp);
  if (mine !== visit) return;
  if (!shown) {
    [study.place, shownVisit] = [before, mine];
    return redraw();
  }
  history[isBranch ? "pushState" : "replaceState"](null, "", query);
  Object.assign(study, { shown, best: null });
  shownVisit = mine;
  lift();
  // Whoever runs along the chart wants no analysis of each move on the way.
  await new Promise((done) => setTimeout(done, SETTLE));
  if (mine === visit && isOpen() && shown.decider !== null) think();
}

/** To the game's own position after so many moves. @param {number} made */
export function seek(made) {
  go({ made: Math.min(Math.max(made, 0), study.whole?.moves ?? 0), line: [], tile: null });
}

export function isOnLine() {
  return study.place.line.length > 0 || study.place.tile !== null;
}

export function back() {
  const { made, line, tile } = study.place;
  const undone = line.at(-1)?.match(/^([^.]+)\./)?.[1] ?? null;
  if (line.length) go({ made, line: line.slice(0, -1), tile: line.length > 1 ? undone : null });
  else if (tile || !study.whole?.problem) seek(tile ? made : made - 1);
}

/** Along the game, or on a line by the computer's best move. */
export function forward() {
  if (!isOnLine() && !study.whole?.problem) seek(study.place.made + 1);
  else if (study.best?.moves.length) take(study.best.moves[0].trial);
}

/** @param {Trial} trial */
export async function take({ step }) {
  // A second tap would play the same step in the next position.
  if (isAnswering || shownVisit !== visit) return;
  const { made, line } = study.place;
  if (!isOpen()) {
    isAnswering = true;
    await call(`answer${queryOf(study.place)}`, { step });
    await load();
    await go(study.place);
    isAnswering = false;
  } else if (step === study.shown?.played && !line.length && !study.whole?.problem) seek(made + 1);
  else go({ made, line: [...line, step], tile: null }, true);
}

/** Shows what fits a gap, and lays the tile there if that does. @param {Cell} cell @param {Trial} [wanted] */
export async function pick(cell, wanted) {
  const [mine, gap] = [visit, study.shown?.gaps.find((it) => isSameCell(it.cell, cell)) ?? null];
  const best = study.best?.moves.find((it) => isSameCell(it.trial.cell, cell))?.trial;
  Object.assign(study, { gap, trials: [], draft: wanted ?? null });
  redraw();
  if (!gap?.takes) return;
  /** @type {Trials | null} */
  const trials = await call(`trials${queryOf(study.place)}&x=${cell.x}&y=${cell.y}`);
  if (!trials || mine !== visit || study.gap !== gap) return;
  Object.assign(study, { trials, draft: wanted ?? best ?? trials[0][0] });
  redraw();
  closeUp(cell);
}

/** The ways to lay the tile as the draft has it. */
export function alike() {
  return study.trials.find((ways) => ways.some((it) => it.step === study.draft?.step)) ?? [];
}

export function rotate() {
  const { trials } = study;
  if (trials.length) choose(trials[(trials.indexOf(alike()) + 1) % trials.length][0]);
}

/** @param {Trial} trial */
export function choose(trial) {
  study.draft = trial;
  redraw();
}

export function lift() {
  Object.assign(study, { gap: null, trials: [], draft: null });
  endCloseUp();
  redraw();
}
