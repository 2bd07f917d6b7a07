// Asks before an act that cannot be taken back.

import { app, redraw } from "./app.js";
import { button, byId, h, rich } from "./dom.js";

const dialog = /** @type {HTMLDialogElement} */ (byId("question"));
/** @type {() => boolean} */
let stillHolds = () => true;

/**
 * @param {string} id The word for the act. @param {Line} question @param {() => void} act
 * @param {() => boolean} holds The question is withdrawn once this is false, or the game ends.
 */
export function ask(id, question, act, holds = () => true) {
  const asked = app.table.game?.id;
  const { language } = app.words;
  stillHolds = () =>
    app.words.language === language &&
    app.table.game?.id === asked &&
    !app.table.game?.over &&
    holds();
  const agree = () => {
    dialog.close();
    act();
  };
  const no = button("cancel", () => dialog.close());
  const yes = button(id, agree, { id: "do-agree", class: "primary" });
  dialog.replaceChildren(
    h("p", { id: "asked" }, ...rich(question)),
    h("div", { class: "row" }, no, yes),
  );
  dialog.showModal();
  redraw();
}

export function paintQuestion() {
  if (dialog.open && !stillHolds()) dialog.close();
}
