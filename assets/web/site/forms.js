// The forms with which a member challenges, proposes a time, enters a team and gives a line-up.

import { word } from "../common/app.js";
import { button, h, select } from "../common/dom.js";
import { command, toast } from "../common/server.js";
import { about, field, form, time } from "./parts.js";

/** What follows a challenge, by the word for it. */
const TERMS = {
  "terms-official": "official",
  "terms-quick": "5m+5s",
  "terms-slow": "1d",
  "terms-own": "",
};

/** @param {string} say */
async function send(say) {
  if (await command(say)) toast(word("sent"));
}

/** @param {Named[]} people @returns {[string, string][]} */
function options(people) {
  return people.map(({ id, name }) => {
    const isShared = people.some((it) => it.name === name && it.id !== id);
    return [id ?? "", isShared ? `${name} (${id})` : name];
  });
}

/** @param {Named[]} rivals With several, anyone can be challenged too. */
export function challengeForm(rivals, isChoice = true) {
  const rival = select("rival", [
    ...(isChoice ? options([{ id: "", name: word("anyone") }]) : []),
    ...options(rivals),
  ]);
  const games = select(
    "best-of",
    ["1", "3", "5", "7"].map((it) => [it, it]),
    "3",
  );
  const terms = select(
    "terms",
    Object.entries(TERMS).map(([id, say]) => [say, word(id)]),
  );
  return form(
    () => send(`duel ${rival.value} bo${games.value} ${terms.value}`),
    isChoice && field(word("opponent"), rival),
    field(word("best-of"), games),
    field(word("terms"), terms),
    h("button", { id: "do-challenge", class: "primary" }, word("challenge")),
  );
}

/** @param {string} say What goes before the time. @param {number} index */
export function timeForm(say, index) {
  const at = h("input", { id: `time-${index}`, type: "datetime-local", required: true });
  return form(
    () => send(`${say} ${new Date(at.value).toISOString()}`),
    field(word("your-time"), at),
    h("button", { id: `do-propose-time-${index}`, class: "primary" }, word("propose-time")),
    button("play-now", () => send(`${say} now`), { id: `do-play-now-${index}`, type: "button" }),
  );
}

/** @param {Lineup} lineup @param {number} index */
export function lineupForm({ say, squad, size, given, due }, index) {
  const boards = Array.from({ length: size }, (_, board) => {
    return select(`lineup-${index}-${board}`, options(squad), given[board] ?? squad[board].id);
  });
  return h(
    "div",
    { class: "lineup" },
    h("h4", {}, word("lineup")),
    given.length
      ? about(word("lineup-given"))
      : due && h("p", { class: "about" }, `${word("lineup-due")} `, time(due)),
    form(
      () => send(`${say} ${boards.map((it) => it.value).join(", ")}`),
      ...boards.map((control, board) => field(`${word("board")} ${board + 1}`, control)),
      h("button", { id: `do-give-lineup-${index}`, class: "primary" }, word("give-lineup")),
    ),
  );
}

/** Who is ticked, by the form's command, so that it outlives a redrawing. @type {Set<string>} */
const ticked = new Set();
/** @type {Set<number>} */
const unfolded = new Set();

/** @param {string} say @param {number} number The tournament's. @param {Named[]} members */
export function teamForm(say, number, members) {
  const title = h("input", {
    id: `team-${number}`,
    required: true,
    maxlength: 80,
    pattern: '[^"“”„«»]+',
  });
  const boxes = options(members).map(([id, text]) => {
    const box = h("input", { type: "checkbox", value: id, checked: ticked.has(say + id) });
    box.addEventListener("change", () =>
      box.checked ? ticked.add(say + id) : ticked.delete(say + id),
    );
    return { box, label: h("label", {}, box, text) };
  });
  const squad = () => boxes.flatMap(({ box }) => (box.checked ? [box.value] : [])).join(", ");
  const details = h(
    "details",
    { open: unfolded.has(number) },
    h("summary", { id: `open-team-${number}` }, word("enter-team")),
    form(
      () => send(`${say} "${title.value}" ${squad()}`),
      field(word("team-name"), title),
      h("fieldset", {}, h("legend", {}, word("squad")), ...boxes.map((it) => it.label)),
      h("button", { id: `do-enter-team-${number}`, class: "primary" }, word("enter-team")),
    ),
  );
  details.addEventListener("toggle", () =>
    details.open ? unfolded.add(number) : unfolded.delete(number),
  );
  return details;
}
