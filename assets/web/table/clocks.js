// The clock of the turn, and each player's chess clock.

import { app, secondsUntil, word } from "../common/app.js";

/** @param {HTMLElement} clock @param {number} left In seconds. @param {boolean} isRunning */
function show(clock, left, isRunning) {
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const shown = parts[0] ? parts : parts.slice(1);
  clock.textContent = shown
    .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
    .join(":");
  clock.title = word("time-left");
  clock.classList.toggle("stopped", !isRunning);
  clock.classList.toggle("short", left <= 10);
}

/** Counts the clocks down. */
export function tick() {
  const game = app.table.game;
  const [clock, ends] = [document.getElementById("clock"), game?.clockEnds ?? null];
  if (clock) {
    clock.hidden = ends === null || !app.online;
    show(clock, secondsUntil(ends ?? 0), app.clock.running);
  }
  for (const [seat, { until }] of (app.you.call?.players ?? []).entries()) {
    const awaited = document.getElementById(`awaited-${seat}`);
    if (awaited) show(awaited, secondsUntil(until ?? 0), app.clock.running);
  }
  for (const [seat, millis] of (game?.clocks ?? []).entries()) {
    const own = document.getElementById(`time-${seat}`);
    const runs = ends !== null && seat === game?.seat;
    if (own) show(own, runs ? secondsUntil(ends) : Math.ceil(millis / 1000), runs);
  }
}
