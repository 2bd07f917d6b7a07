// The requests that read or change a table or its club.

import { app, finishedGame, word } from "./app.js";
import { byId, linkButton } from "./dom.js";

const PATIENCE = 25_000;

/** The address of the table whose key the page has. */
export const table = location.pathname.replace(/\/(home|club|member|tournament)$/, "");

/** @param {string} path */
export function route(path) {
  const game = finishedGame === null ? [] : ["games", encodeURIComponent(finishedGame)];
  return [table, ...game, ...(path ? [path] : [])].join("/");
}

/** To the analysis board, for the game on show. @param {string} id The word for it. */
export function studyLink(id) {
  const game = finishedGame === null ? "" : `?game=${encodeURIComponent(finishedGame)}`;
  return linkButton(id, `${location.pathname}/study${game}`);
}

/** @param {string} address @param {object} [body] */
export function call(address, body) {
  const headers = { "Content-Type": "application/json" };
  const post = body && { method: "POST", headers, body: JSON.stringify(body) };
  return fetch(address, { ...post, signal: AbortSignal.timeout(PATIENCE) });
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
 * @param {() => boolean} matters False once the answer is no longer wanted.
 */
export async function request(path, body, matters = () => true) {
  try {
    const response = await call(route(path), body);
    if (response.ok) return response;
    /** @type {Why} */
    const { reason } = await response.json();
    // The next game may have begun, and the view that says so be just behind.
    if (!body) await new Promise((done) => setTimeout(done, 300));
    if (matters()) toast(reason);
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
