// The page of a link that signs in. Only its button uses the link up.

import { adoptWords } from "../common/app.js";
import { button, byId, h, picture } from "../common/dom.js";
import { call } from "../common/server.js";

/** @param {boolean} confirms */
async function ask(confirms) {
  /** @type {SigningIn} */
  const body = { token: location.hash.slice(1), confirms };
  /** @type {Welcome | Why} */
  const answer = await call(location.pathname, body)
    .then((response) => response.json())
    .catch(() => ({ reason: "⚠" }));
  if ("reason" in answer) return show("Bastide", h("p", { role: "alert" }, answer.reason));
  if (answer.home) return location.replace(answer.home);
  adoptWords(answer.words);
  const confirm = button("sign-in", () => confirm.toggleAttribute("disabled") && ask(true), {
    class: "primary",
  });
  show(answer.club, h("p", {}, answer.question), confirm);
}

/** @param {string} title @param {Node[]} content */
function show(title, ...content) {
  document.title = title;
  byId("welcome").replaceChildren(
    picture("tile/D/0/0", "", { class: "mark" }),
    h("h1", {}, title),
    ...content,
  );
}

window.addEventListener("hashchange", () => ask(false));
ask(false);
