// What needs saying above the map, the most urgent first. A phone shows only that one.

import { app, can, shownGame, word } from "../common/app.js";
import { button, byId, h, linkButton, paint, paragraphs } from "../common/dom.js";
import { command, route } from "../common/server.js";
import { awaited, readyButton } from "./call.js";
import { tick } from "./clocks.js";
import { linkNotice, linkState } from "./link.js";

/** @typedef {import("../common/dom.js").Child} Child */

/** @type {number | null} The proposal that this page last refused or withdrew. */
let refused = null;

/** @param {Proposal} proposal */
export function wasRefusedHere({ id }) {
  return id === refused;
}

/** @param {string} id @param {Child[]} words @param {Child[]} buttons */
function notice(id, words, ...buttons) {
  const kind = buttons.some(Boolean) ? "notice urgent" : "notice";
  const role = id === "lesson" || id === "call" ? null : "alert";
  return h("div", { id, class: kind, role }, h("div", { tabindex: 0 }, ...words), ...buttons);
}

export function paintNotices() {
  const { table, you, online, clock } = app;
  const [proposal, halt, link] = [table.game?.proposal, table.game?.halt, linkState()];
  const isStopped = !clock.running && typeof table.game?.clockEnds === "number";
  const [game, [first]] = [shownGame(), you.waiting];
  // A turn elsewhere never takes the eye off a game whose clock runs in minutes.
  const isBusy = game && !game.over && you.seat !== null && (you.turn || !game.isSlow);
  const elsewhere = first?.isCall || !isBusy ? first : undefined;
  const lesson = game?.lesson?.lines;
  const shown = [online, isStopped, halt, link, proposal, lesson, you.call, elsewhere, !game];
  paint(byId("notices"), [shown, (proposal || halt) && you.can], () => {
    // With no words yet, the sign must do.
    if (!online) return [notice("offline", [app.words.words.offline ?? "⚠"])];
    const resume = can("resume") && button("resume", () => command("resume"));
    const { call } = you;
    return [
      call &&
        notice("call", [game && h("b", {}, call.occasion), ...awaited(call)], readyButton(call)),
      proposal && vote(proposal),
      elsewhere?.isCall && elsewhereNotice(elsewhere),
      link?.unlinked && linkNotice(link),
      halt && notice("halt", paragraphs([halt]), resume),
      isStopped && notice("stopped", [word("clock-stopped")]),
      link && !link.unlinked && linkNotice(link),
      lesson && notice("lesson", paragraphs(lesson)),
      elsewhere && !elsewhere.isCall && elsewhereNotice(elsewhere),
    ];
  });
  if (you.call) tick();
}

/** @param {Waiting} waiting */
function elsewhereNotice({ table, text }) {
  const attributes = { id: `to-waiting-${table}`, class: "button primary" };
  return notice("elsewhere", [text], linkButton("next-game", route(`tables/${table}`), attributes));
}

/** @param {Proposal} proposal */
function vote({ id, by, lines }) {
  /** @param {string} label @param {Button} say */
  const answer = (label, say, kind = "") => {
    const click = () => {
      if (say === "refuse") refused = id;
      command(say, { proposal: id });
    };
    return can(say) && button(label, click, { class: kind, "data-about": id });
  };
  const isOwn = by === app.you.seat && !app.you.shared;
  return notice(
    "vote",
    paragraphs(lines),
    answer(isOwn ? "withdraw" : "refuse", "refuse"),
    answer("accept", "accept", "primary"),
  );
}
