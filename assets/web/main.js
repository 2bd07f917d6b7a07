// Takes in each view, and wires the keys.

import { app, painters, redraw, word } from "./app.js";
import { paintBar, tick } from "./bar.js";
import { fit, KEYS, reveal } from "./camera.js";
import { byId, plain } from "./dom.js";
import { adopt, back, draft, lift, rotate } from "./draft.js";
import { paintLobby } from "./lobby.js";
import { celebrate, paintMap } from "./map.js";
import { askForCode, liveCode, paintNotices } from "./notices.js";
import { narrow, paintPanels } from "./panels.js";
import { paintPlayers } from "./players.js";
import { lookBack, paintReplay } from "./replay.js";
import { follow, toast } from "./server.js";

/** @param {Words} words */
function takeWords(words) {
  if (app.words.version && app.words.version !== words.version) location.reload();
  if (app.words.language !== words.language) lift();
  app.words = words;
  document.documentElement.lang = words.language;
  for (const element of document.querySelectorAll("[data-label]")) {
    element.ariaLabel = word(element.getAttribute("data-label") ?? "");
  }
}

/** @param {View} view */
function takeView({ table, you }) {
  const { table: before, you: youBefore } = app;
  Object.assign(app, { table, you });
  const [game, old] = [table.game, before.game];
  const isSameGame = game?.id === old?.id;
  if (table.stamp !== before.stamp) draft.face = 0;
  if (table.stamp !== before.stamp || !you.turn) lift();
  if (!isSameGame) app.panel = null;
  if (game?.over && !old?.over && (isSameGame || !narrow.matches)) app.panel = "score";
  if (isSameGame && (game?.log.length ?? 0) >= (old?.log.length ?? 0)) redraw();
  else lookBack(null);

  if (!isSameGame) fit();
  if (you.turn?.hint && !youBefore.turn?.hint) adopt(you.turn.hint.chosen);
  if (before.stamp < 0 && you.name === null && !liveCode()) askForCode();
  if (youBefore.code && you.movesFor) toast(plain(you.movesFor));
  if (old && !old.over && !game) toast(word("dropped"));
  if (game && old && isSameGame) tell(game, old);
  else if (game) byId("news").textContent = plain(game.status);
}

/** What has happened since the last view. @param {Game} game @param {Game} old */
function tell(game, old) {
  if (game.log.length < old.log.length) toast(word("undone"));
  else if (old.proposal && !game.proposal) toast(word("proposal-failed"));
  const news = game.log.slice(old.log.length).slice(-game.players.length);
  if (news.length === 0) return;
  const lines = [...news.flatMap((told) => told.lines), game.status];
  byId("news").textContent = lines.map(plain).join(" ");
  if (app.past) return;
  for (const told of news) celebrate(game, told);
  reveal(news[news.length - 1].cell);
}

/** When the button in use has gone, the keyboard carries on from the next step of the move. */
function keepFocus() {
  const focused = /** @type {HTMLElement} */ (document.activeElement);
  if (!usesKeys || (focused !== document.body && !focused.hidden)) return;
  const next = draft.choice
    ? ["#draft .square", "#do-confirm"]
    : ["button.spot.fits", "button.spot"];
  const target = next.map((selector) => document.querySelector(selector)).find(Boolean);
  if (target instanceof HTMLElement) target.focus({ preventScroll: true });
}

let usesKeys = false;

/** @type {Record<string, () => void>} */
const SHORTCUTS = { ...KEYS, r: rotate, escape: () => (app.past ? lookBack(null) : back()) };

document.addEventListener("pointerdown", () => {
  usesKeys = false;
});

document.addEventListener("keydown", (event) => {
  usesKeys = true;
  const key = event.key?.toLowerCase() ?? "";
  const owners = key.startsWith("arrow") ? "input, dialog, #panel" : "#name, dialog";
  const isTaken = event.target instanceof Element && event.target.closest(owners);
  if (isTaken || byId("map").hidden || event.ctrlKey || event.metaKey || event.altKey) return;
  if (!Object.hasOwn(SHORTCUTS, key)) return;
  event.preventDefault();
  SHORTCUTS[key]();
});

byId("map").addEventListener("contextmenu", (event) => {
  event.preventDefault();
  rotate();
});

// The map comes last, since the others decide how much room it has.
painters.push(paintNotices, () => {
  if (app.table.stamp < 0) return;
  for (const painter of [paintBar, paintPlayers, paintLobby, paintPanels, paintReplay]) painter();
  paintMap();
  keepFocus();
});
setInterval(() => {
  tick();
  paintNotices();
}, 500);
follow(takeWords, takeView);
