// Tells a player who is looking elsewhere that it is their turn, or that they are called.

import { redraw, word } from "./app.js";
import { address, button, h } from "./dom.js";
import { table } from "./server.js";

/** Only a secure page has these. A phone shows no notification but a service worker's. */
const isOffered = "Notification" in window && "serviceWorker" in navigator;
const WORKER = new URL("../worker.js", import.meta.url).href;

/** @type {Promise<ServiceWorkerRegistration> | undefined} */
let registered;

async function register() {
  const policy = Reflect.get(window, "trustedTypes")?.createPolicy("worker", {
    createScriptURL: () => WORKER,
  });
  const registration = await navigator.serviceWorker.register(
    policy?.createScriptURL("") ?? WORKER,
  );
  const coming = registration.installing ?? registration.waiting;
  while (coming && !registration.active && coming.state !== "redundant") {
    await new Promise((done) => coming.addEventListener("statechange", done, { once: true }));
  }
  return registration;
}

export function permission() {
  return isOffered ? Notification.permission : null;
}

/** @param {(registration: ServiceWorkerRegistration) => Promise<unknown>} use */
function withWorker(use) {
  if (permission() !== "granted") return;
  registered ??= register();
  // The tab's title says the same, so a browser that refuses loses little.
  registered.then(use).catch(console.warn);
}

/** @param {string} title @param {string} body @param {string} art @param {string} page Where a tap leads. */
export function notify(title, body, art, page = location.pathname) {
  if (!document.hidden && document.hasFocus()) return;
  const options = { body, icon: address(art), tag: page };
  withWorker((worker) => worker.showNotification(`${title} · Bastide`, options));
}

export function withdrawNotification() {
  withWorker(async (worker) => {
    for (const shown of await worker.getNotifications({ tag: location.pathname })) shown.close();
  });
}

/** Of each game that has begun to wait elsewhere. @param {Waiting[]} now @param {Waiting[]} before */
export function notifyOfWaiting(now, before) {
  for (const { table: number, text, isCall } of now) {
    if (before.some((it) => it.table === number && it.isCall === isCall)) continue;
    notify(word(isCall ? "called" : "your-turn"), text, "tile/D/0/0", `${table}/tables/${number}`);
  }
}

/** The button that asks for leave to notify, or what came of it. */
export function notifySetting() {
  if (permission() === "granted") return h("p", {}, word("notify-on"));
  if (permission() === "denied") return h("p", {}, word("notify-denied"));
  return isOffered && button("notify", () => Notification.requestPermission().then(redraw));
}
