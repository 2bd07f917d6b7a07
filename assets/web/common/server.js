// The requests that read or change a table or its club.

import { adoptWords, app, finishedGame, word } from "./app.js";
import { byId, linkButton } from "./dom.js";

const PATIENCE = 25_000;

/** The address of the table whose key the page has. */
export const table = location.pathname.replace(
  /\/(home|club|member|insights|tournament|editor)$/,
  "",
);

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

/**
 * Asks until an answer comes, so the request must be safe to repeat. Null after a refusal, whose
 * reason is shown, and once the answer is no longer wanted.
 * @template Answer
 * @param {string} address @param {(response: Response) => Promise<Answer>} read
 * @param {{body?: object, signal?: AbortSignal, complain?: (reason: string) => void, isWanted?: () => boolean}} options
 */
export async function persist(address, read, { body, signal, complain = toast, isWanted } = {}) {
  for (let pause = 300; isWanted?.() ?? true; pause = Math.min(pause * 2, 5000)) {
    try {
      const response = await (signal ? fetch(address, { signal }) : call(address, body));
      if (response.ok) return await read(response);
      if (![408, 502, 503, 504].includes(response.status)) {
        const why = /** @type {(Why & {words?: Words}) | null} */ (
          await response.json().catch(() => null)
        );
        if (why?.words) adoptWords(why.words);
        complain(why?.reason ?? app.words.words.failed ?? "⚠");
        break;
      }
    } catch {
      // The connection is lost, or the page has hung up.
    }
    if (pause > 1000 && (isWanted?.() ?? true)) toast(app.words.words.offline ?? "⚠");
    await new Promise((done) => setTimeout(done, pause));
  }
  return null;
}

/** A page that is not served over HTTPS has no clipboard, and shows the address instead. */
export async function copyAddress() {
  const copy = async () => navigator.clipboard.writeText(location.href);
  toast(
    await copy().then(
      () => word("study-copied"),
      () => location.href,
    ),
  );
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
