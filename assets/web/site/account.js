// Signing in, asking to join, and moving to another browser.

import { redraw, word } from "../common/app.js";
import { button, byId, copy, h, line, paint, paragraphs } from "../common/dom.js";
import { notifySetting, permission } from "../common/notify.js";
import { ask } from "../common/question.js";
import { send, toast } from "../common/server.js";
import { about, card, field, form, layOut } from "./parts.js";

/** @type {string | null} For another browser of the same member. */
let link = null;

/** @param {string} id @param {string} text */
function toCopy(id, text) {
  const shown = h("code", { id }, text);
  const click = () => toast(word(copy(shown) ? "link-copied" : "copy-by-hand"));
  return h("div", { class: "copy" }, shown, button("copy", click, { id: `do-copy-${id}` }));
}

/** The home of a browser that moves for no member. @param {Me} me */
export function paintWaysIn({ code, unlinked }) {
  layOut(["heading"], ["without-matrix"], ["with-matrix"]);
  paint(byId("heading"), unlinked, () => [
    h("h1", {}, word("sign-in")),
    ...paragraphs(unlinked ? [unlinked] : []),
  ]);
  const [applied, own] = [code?.joins ? code : null, code && !code.guest ? code : null];
  card("without-matrix", "without-matrix", applied, () => {
    if (applied)
      return [
        h("p", {}, h("b", {}, applied.guest)),
        h("p", { role: "status" }, word("applied")),
        toCopy("code", `!admit ${applied.text}`),
      ];
    const name = h("input", {
      id: "applicant",
      required: true,
      maxlength: 24,
      autocomplete: "nickname",
    });
    const apply = h("button", { id: "do-apply", class: "primary" }, word("apply"));
    return [
      h("p", {}, word("without-matrix-how")),
      form(
        () => send("code", { name: name.value, joins: true }),
        field(word("guest-name"), name),
        apply,
      ),
    ];
  });
  card("with-matrix", "with-matrix", own, () => [
    h("p", {}, word("with-matrix-how")),
    own && h("p", {}, word("link-how")),
    own && toCopy("code", `!link ${own.text}`),
    h(
      "div",
      { class: "row" },
      button("show-code", () => send("code", {})),
    ),
  ]);
}

async function offerLink() {
  const token = await (await send("sign-in-link", {}))?.json();
  link = token ? new URL(`../sign-in#${token}`, location.href).href : null;
  redraw();
}

export function paintAccount() {
  const signOut = () => ask("sign-out", line(word("sign-out-sure")), () => send("sign-out", {}));
  card("account", "this-browser", [link, permission()], () => [
    notifySetting(),
    link && about(word("other-browser-how")),
    link && toCopy("link", link),
    h("div", { class: "row" }, button("other-browser", offerLink), button("sign-out", signOut)),
  ]);
}
