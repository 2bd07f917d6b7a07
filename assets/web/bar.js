// The tile in hand, whose turn it is, and the buttons of the moment.

import { app, can, secondsUntil, shownGame, word } from "./app.js";
import {
  address,
  button,
  byId,
  followerArt,
  h,
  icon,
  paint,
  picture,
  plain,
  rich,
  token,
} from "./dom.js";
import { back, confirm, draft, put, rotate, turn } from "./draft.js";
import { lookBack } from "./replay.js";
import { command } from "./server.js";

// The second half of a double click on "Confirm" would land on "Take back".
byId("actions").addEventListener(
  "click",
  (event) => {
    const isBack = event.target === document.getElementById("do-back");
    if (event.detail > 1 && !isBack) event.stopPropagation();
  },
  true,
);

export function paintBar() {
  const game = shownGame();
  const isMine = Boolean(game && app.you.turn);
  const status = statusOf(game);
  document.body.classList.toggle("my-turn", isMine);
  paintTab(game, isMine ? `▶ ${plain(status)}` : game && plain(status));
  paintHand(app.past ? null : (game?.hand ?? null));
  paint(byId("status"), [status, app.past?.moves, game?.log.length], () => {
    if (app.past) return [`${word("replay")} ${app.past.moves} / ${game?.log.length}`];
    const colour = isMine && !app.you.shared && game?.players[app.you.seat ?? 0].colour;
    return [h("span", {}, colour && token(colour), ...rich(status)), h("time", { id: "clock" })];
  });
  tick();
  const prompt = promptOf(game);
  paint(byId("prompt"), prompt, () => rich(prompt));
  const mode = [
    Boolean(app.past),
    game?.over,
    app.table.stamp,
    app.you.can,
    Boolean(game?.proposal),
  ];
  paint(byId("actions"), [mode, draft.choice && draft], () => actions(game));
}

/** @param {string} text @returns {Line} */
function line(text) {
  return [[text, null]];
}

/** @param {Game | null} game */
function statusOf(game) {
  if (!game) return line(word("new-game"));
  return app.you.turn && !app.you.shared ? line(word("your-turn")) : game.status;
}

/** @param {Game | null} game @param {string | null} title */
function paintTab(game, title) {
  document.title = title ? `${title} · Bastide` : "Bastide";
  const colour = app.you.turn && game?.players[app.you.seat ?? 0].colour;
  const link = /** @type {HTMLLinkElement} */ (byId("icon"));
  const wanted = address(colour ? followerArt(colour) : "tile/D/0/0");
  if (link.href !== wanted) link.href = wanted;
}

/** @param {Game["hand"]} hand */
function paintHand(hand) {
  paint(byId("hand"), hand?.faces, () => {
    if (!hand) return [];
    // Buildings stay upright, so each rotation is a picture of its own.
    const faces = hand.faces.map(({ art }) => picture(art, ""));
    const arrow = h("span", { class: "arrow" }, icon("rotate"));
    return [
      h("button", { id: "do-rotate", title: word("rotate"), click: rotate }, ...faces, arrow),
    ];
  });
  if (!hand) return;
  byId("do-rotate").ariaLabel = `${word("rotate")}: ${hand.faces[draft.face].label}`;
  for (const [face, image] of byId("hand").querySelectorAll("img").entries()) {
    image.hidden = face !== draft.face;
  }
}

/** @param {Game | null} game @returns {Line} */
function promptOf(game) {
  if (!game) return app.you.shared ? [] : (app.you.movesFor ?? line(word("watching")));
  const [mine, { choice, follower }] = [turn(), draft];
  if (mine && choice) {
    const drafted = JSON.stringify({ placement: choice.placement, follower });
    const hinted = mine.hint?.chosen;
    const isHint =
      drafted === JSON.stringify({ placement: hinted?.placement, follower: hinted?.follower });
    if (mine.hint && isHint) return mine.hint.why;
    const square = choice.squares.find((it) => it.position === follower?.position);
    if (!follower || !square)
      return line(word(choice.squares.length ? "pick-square" : "no-square"));
    return line(`${mine.figures[follower.position][follower.piece].label}: ${square.label}`);
  }
  if (mine) return line(word("pick-spot"));
  if (game.over && !app.past) return [];
  const told = game.log[(app.past ?? game.board).moves - 1];
  return told?.lines.flatMap((it) => [...it, ...line(" ")]) ?? [];
}

/** @param {Game | null} game */
function actions(game) {
  if (!game)
    return [button("start", () => command("start"), { class: "primary", disabled: !can("start") })];
  /** @param {string} id @param {Button} say */
  const offer = (id, say, kind = "") => can(say) && button(id, () => command(say), { class: kind });
  if (app.past) return [button("live", () => lookBack(null), { class: "primary" })];
  if (game.over) return [offer("new-game", "join"), offer("rematch", "rematch", "primary")];
  if (!draft.choice) {
    const undo = !game.proposal && offer("undo", "undo");
    return [undo, offer("hint", "hint"), offer("come-back", "join", "primary")];
  }
  const play = { id: "do-confirm", class: draft.follower ? "primary" : "strong" };
  return [
    ...otherPieces(),
    button("back", back),
    button(draft.follower ? "confirm" : "no-follower", confirm, play),
  ];
}

/** Where several pieces could stand on the chosen square, one button each. */
function otherPieces() {
  const [mine, { choice, follower }] = [turn(), draft];
  const pieces = choice?.squares.find((it) => it.position === follower?.position)?.pieces ?? [];
  if (!mine || !follower || pieces.length < 2) return [];
  return pieces.map((piece) => {
    const { art, label } = mine.figures[follower.position][piece];
    const click = () => put({ position: follower.position, piece });
    const state = { "aria-pressed": piece === follower.piece, title: label };
    return h(
      "button",
      { id: `piece-${piece}`, class: "figure", click, ...state },
      picture(art, label),
    );
  });
}

/** Counts the clock down. */
export function tick() {
  const [clock, ends] = [document.getElementById("clock"), app.table.game?.clockEnds ?? null];
  if (!clock) return;
  clock.hidden = ends === null || !app.online;
  const left = secondsUntil(ends ?? 0);
  const parts = [Math.floor(left / 3600), Math.floor(left / 60) % 60, left % 60];
  const shown = parts[0] ? parts : parts.slice(1);
  clock.textContent = shown
    .map((part, index) => String(part).padStart(index ? 2 : 1, "0"))
    .join(":");
  clock.title = word("time-left");
  clock.classList.toggle("short", left <= 10);
}
