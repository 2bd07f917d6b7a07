// What needs an answer: a lost connection, the code for a link, a proposal, a second thought.

import { app, can, redraw, secondsUntil, word } from "./app.js";
import { button, byId, h, paint, paragraphs } from "./dom.js";
import { command, send, toast } from "./server.js";

let onlyWatches = false;

export function askForCode() {
  onlyWatches = false;
  send("code", {});
  redraw();
}

export function liveCode() {
  const { code } = app.you;
  return code && secondsUntil(code.ends) > 0 ? code.text : null;
}

export function paintNotices() {
  const proposal = app.table.game?.proposal;
  const code = liveCode();
  const wantsLink = app.table.stamp >= 0 && app.you.name === null && !onlyWatches;
  paint(byId("notices"), [app.online, wantsLink, code, proposal, proposal && app.you.can], () => {
    // With no words yet, the sign must do.
    if (!app.online) return [h("div", { role: "alert" }, app.words.words.offline ?? "⚠")];
    return [wantsLink && link(code), proposal && vote(proposal)];
  });
}

/** @param {string | null} code */
function link(code) {
  const watch = button("only-watch", () => {
    onlyWatches = true;
    redraw();
  });
  if (!code)
    return h("div", {}, h("p", {}, word("watching")), button("take-seat", askForCode), watch);
  const typed = h("code", { id: "code" }, `!link ${code}`);
  const copy = async () => {
    getSelection()?.selectAllChildren(typed);
    // Only a secure page has a clipboard. On any other the code is left selected.
    await navigator.clipboard?.writeText(typed.textContent).then(
      () => toast(word("copied")),
      () => {},
    );
  };
  return h(
    "div",
    {},
    h("p", {}, word("link-how")),
    typed,
    button("copy", copy, { class: "primary" }),
    watch,
  );
}

/** @param {NonNullable<Game["proposal"]>} proposal */
function vote({ id, lines }) {
  /** @param {Button} say */
  const answer = (say, kind = "") => {
    return can(say) && button(say, () => command(say, { proposal: id }), { class: kind });
  };
  const words = h("div", {}, ...paragraphs(lines));
  return h("div", { role: "alert" }, words, answer("refuse"), answer("accept", "primary"));
}

/** A button that asks before it acts. @param {string} id @param {() => void} act */
export function carefulButton(id, act) {
  const dialog = /** @type {HTMLDialogElement} */ (byId("question"));
  const agree = () => {
    dialog.close();
    act();
  };
  return button(id, () => {
    const no = button("cancel", () => dialog.close());
    const yes = button(id, agree, { id: "do-agree", class: "primary" });
    dialog.replaceChildren(
      h("p", { id: "asked" }, word(`${id}-sure`)),
      h("div", { class: "row" }, no, yes),
    );
    dialog.showModal();
  });
}
