// What needs saying above the map: a lost connection, a halt, the way to a seat, a proposal,
// the next step of a lesson.

import { app, can, shownGame, word } from "../common/app.js";
import { button, byId, h, paint, paragraphs } from "../common/dom.js";
import { command } from "../common/server.js";
import { calledNotice, callNotice } from "./call.js";
import { tick } from "./clocks.js";
import { linkNotice, linkState } from "./link.js";

/** @type {number | null} The proposal that this page last refused or withdrew. */
let refused = null;

/** @param {Proposal} proposal */
export function wasRefusedHere({ id }) {
  return id === refused;
}

export function paintNotices() {
  const { table, you, online, clock } = app;
  const [proposal, halt, link] = [table.game?.proposal, table.game?.halt, linkState()];
  const isStopped = !clock.running && typeof table.game?.clockEnds === "number";
  const lesson = shownGame()?.lesson;
  paint(
    byId("notices"),
    [
      online,
      isStopped,
      halt,
      link,
      proposal,
      lesson,
      you.call,
      you.calledTo,
      (proposal || halt) && you.can,
    ],
    () => {
      // With no words yet, the sign must do.
      if (!online) return [h("div", { role: "alert" }, app.words.words.offline ?? "⚠")];
      const resume = can("resume") && button("resume", () => command("resume"));
      return [
        isStopped && h("div", { role: "alert" }, word("clock-stopped")),
        halt && h("div", { id: "halt", role: "alert" }, ...paragraphs([halt]), resume),
        link && linkNotice(link),
        you.call && callNotice(you.call),
        ...you.calledTo.map(calledNotice),
        proposal && vote(proposal),
        lesson && h("div", { id: "lesson" }, h("div", { tabindex: 0 }, ...paragraphs(lesson))),
      ];
    },
  );
  if (you.call) tick();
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
  return h(
    "div",
    { role: "alert" },
    h("div", {}, ...paragraphs(lines)),
    answer(isOwn ? "withdraw" : "refuse", "refuse"),
    answer("accept", "accept", "primary"),
  );
}
