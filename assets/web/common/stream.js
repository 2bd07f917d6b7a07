// Follows a stream of events for good. A browser's own retries end at the first error from a proxy.

import { app, redraw } from "./app.js";
import { fetchMissingPictures } from "./dom.js";
import { call } from "./server.js";

/** The server sends a pulse every 15 seconds. */
const LONGEST_SILENCE = 40_000;

/**
 * @param {string} address
 * @param {Record<string, (data: never) => void>} handlers By the name of the event.
 * @param {{introduce: () => Promise<Response>, onConnect?: () => void, onLost?: () => void}} hooks
 *   `introduce` comes before each connection, and finds out whether the address still leads anywhere.
 */
export function follow(address, handlers, { introduce, onConnect, onLost }) {
  /** @type {EventSource | undefined} */
  let source;
  let [timer, pause] = [0, 0];
  /** @type {Promise<Response | null> | null} */
  let introduction = null;

  /** @param {number} delay @param {() => void} then */
  function after(delay, then) {
    clearTimeout(timer);
    timer = setTimeout(then, delay);
  }

  function lost() {
    source?.close();
    [app.online, introduction] = [false, null];
    onLost?.();
    redraw();
    pause = Math.min(pause * 1.5 + 250, 5000);
    after(pause, connect);
  }

  async function connect() {
    introduction ??= introduce().catch(() => null);
    const answer = await introduction;
    // The address has been replaced, and the page that is served in its place says so.
    if (answer?.status === 404) return location.reload();
    if (!answer?.ok) return lost();
    source?.close();
    onConnect?.();
    source = new EventSource(address);
    source.addEventListener("error", lost);
    for (const [name, handle] of Object.entries(handlers)) {
      source.addEventListener(name, (event) => {
        [app.online, pause] = [true, 0];
        fetchMissingPictures();
        after(LONGEST_SILENCE, lost);
        handle(/** @type {never} */ (JSON.parse(event.data)));
      });
    }
    after(LONGEST_SILENCE, lost);
  }

  // A phone that wakes may hold a connection that died in its sleep.
  document.addEventListener("visibilitychange", () => document.hidden || connect());
  window.addEventListener("online", connect);
  // A page that is kept for the Back button would hold one of the browser's few connections.
  window.addEventListener("pagehide", () => source?.close());
  window.addEventListener("pageshow", (event) => event.persisted && connect());
  connect();
}

/** Asks for the browser's cookie for the club. @param {string} table */
export function withCookie(table) {
  return () => call(table, {});
}
