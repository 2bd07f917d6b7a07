// Tells a player who is looking elsewhere that it is their turn, or that they are called.

import { redraw, word } from "../common/app.js";
import { address, button, h } from "../common/dom.js";

/** Only a secure page has these. A phone shows no notification but a service worker's. */
const isOffered = "Notification" in window && "serviceWorker" in navigator;
const WORKER = new URL("../assets/worker.js", location.href).href;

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

/** @param {string} title @param {string} body @param {string} art */
export function notify(title, body, art) {
  if (!document.hidden && document.hasFocus()) return;
  const options = { body, icon: address(art), tag: location.pathname };
  withWorker((worker) => worker.showNotification(`${title} · Bastide`, options));
}

export function withdrawNotification() {
  withWorker(async (worker) => {
    for (const shown of await worker.getNotifications({ tag: location.pathname })) shown.close();
  });
}

/** The button that asks for leave to notify, or what came of it. */
export function notifySetting() {
  if (permission() === "granted") return h("p", {}, word("notify-on"));
  if (permission() === "denied") return h("p", {}, word("notify-denied"));
  return isOffered && button("notify", () => Notification.requestPermission().then(redraw));
}
