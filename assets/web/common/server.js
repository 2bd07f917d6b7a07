// The stream of views, and the requests that change the table.

import { app, finishedGame, redraw, word } from "./app.js";
import { byId, fetchMissingPictures, linkButton } from "./dom.js";

/** The server sends a pulse every 15 seconds. */
const LONGEST_SILENCE = 40_000;
const PATIENCE = 25_000;

/** @param {string} path */
export function route(path) {
  const game = finishedGame === null ? [] : ["games", encodeURIComponent(finishedGame)];
  return [location.pathname, ...game, ...(path ? [path] : [])].join("/");
}

/** To the analysis board, for the game on show. @param {string} id The word for it. */
export function studyLink(id) {
  const game = finishedGame === null ? "" : `?game=${encodeURIComponent(finishedGame)}`;
  return linkButton(id, `${location.pathname}/study${game}`);
}

/** @param {string} address @param {object} [body] */
function call(address, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  return fetch(address, { ...post, signal: AbortSignal.timeout(PATIENCE) });
}

/**
 * Follows the table for good. A browser's own retries end at the first error from a proxy.
 * @param {(words: Words) => void} onWords @param {(view: View) => void} onView
 */
export function follow(onWords, onView) {
  /** @type {EventSource | undefined} */
  let source;
  let [timer, pause] = [0, 0];
  /** @type {Promise<Response | null> | null} The request for the club's cookie. */
  let introduction = null;

  /** @param {number} delay @param {() => void} then */
  function after(delay, then) {
    clearTimeout(timer);
    timer = setTimeout(then, delay);
  }

  /** @param {Pulse} pulse */
  function heard({ now, running }) {
    app.clock = { now, running, heard: performance.now() };
    app.online = true;
    pause = 0;
    fetchMissingPictures();
    after(LONGEST_SILENCE, lost);
  }

  function lost() {
    source?.close();
    app.online = false;
    // Nothing says that the bot's clock still runs.
    const { now, running, heard: then } = app.clock;
    app.clock = { now: now + (running ? performance.now() - then : 0), running: false, heard: 0 };
    redraw();
    pause = Math.min(pause * 1.5 + 250, 5000);
    after(pause, connect);
  }

  async function connect() {
    introduction ??= call(location.pathname, {}).catch(() => null);
    const answer = await introduction;
    // The address has been replaced, and the page that is served in its place says so.
    if (answer?.status === 404) return location.reload();
    if (!answer?.ok) {
      introduction = null;
      return lost();
    }
    source?.close();
    source = new EventSource(route("events"));
    source.addEventListener("error", lost);
    source.addEventListener("words", (event) => onWords(JSON.parse(event.data)));
    source.addEventListener("pulse", (event) => heard(JSON.parse(event.data)));
    source.addEventListener("view", (event) => {
      const view = JSON.parse(event.data);
      heard(view);
      onView(view);
    });
    after(LONGEST_SILENCE, lost);
  }

  // A phone that wakes may hold a connection that died in its sleep.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  window.addEventListener("online", connect);
  connect();
}

/** @param {(finished: Finished) => void} show */
export async function fetchFinishedGame(show) {
  const answer = await call(route(""))
    .then((it) => it.json())
    .catch(() => null);
  if (answer?.table) show(answer);
  else byId("status").textContent = answer?.reason ?? "⚠";
}

/**
 * Gives the response if it is a success, and otherwise shows why not.
 * @param {string} path @param {object} [body]
 */
export async function request(path, body) {
  try {
    const response = await call(route(path), body);
    if (response.ok) return response;
    toast(/** @type {Why} */ (await response.json()).reason);
  } catch {
    toast(word("failed"));
  }
  return null;
}

/**
 * One change at a time, so that a double click is one click.
 * @param {string} path @param {object} body
 */
export async function send(path, body) {
  if (app.busy) return null;
  app.busy = true;
  document.body.ariaBusy = "true";
  const response = await request(path, body);
  app.busy = false;
  document.body.ariaBusy = null;
  return response;
}

/** @param {string} say A command, as in the room. @param {Omit<Press, "say">} more */
export function command(say, more = {}) {
  return send("command", { say, ...more });
}

let toastTimer = 0;

/** @param {string} text */
export function toast(text) {
  byId("toast").textContent = text;
  clearTimeout(toastTimer);
  toastTimer = setTimeout(() => byId("toast").replaceChildren(), 5000);
}
