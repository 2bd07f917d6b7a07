// A member's home: what waits for them, and all that they can start.

import { word } from "../common/app.js";
import { button, byId, h, linkButton, paint, plain } from "../common/dom.js";
import { command } from "../common/server.js";
import { paintAccount, paintWaysIn } from "./account.js";
import { challengeForm, lineupForm, teamForm, timeForm } from "./forms.js";
import { pairingLines } from "./pairing.js";
import {
  about,
  card,
  commandButton,
  layOut,
  list,
  tableList,
  time,
  tournamentItem,
} from "./parts.js";
import { site } from "./state.js";

export function paintHome() {
  const { me, home } = site;
  if (!me?.member || !home) {
    if (me) paintWaysIn(me);
    return word("sign-in");
  }
  const { tables, proposals, appointments, tournaments, members, applications } = home;
  layOut(
    ["heading"],
    ["games", "proposals", "appointments"],
    ["applications", "tournaments", "challenge", "account"],
  );
  paint(byId("heading"), me.member, () => [
    h(
      "div",
      { class: "spread" },
      h("h1", {}, h("bdi", {}, me.member?.name)),
      linkButton("insights", `insights?id=${encodeURIComponent(me.member?.id ?? "")}`),
    ),
  ]);
  card("games", "my-games", tables, () => [
    tableList(tables) || h("p", {}, word("no-games-now")),
    h(
      "div",
      { class: "row" },
      button("open-table", () => command("table")),
    ),
  ]);
  card("proposals", "proposals", proposals, () => [list(proposals, proposal)]);
  card("appointments", "appointments", appointments, () => [list(appointments, appointment)]);
  card("applications", "applications", applications, () => [list(applications, application)]);
  card("tournaments", "tournaments", [tournaments, members], () => [
    list(tournaments, (it) => entry(it, members)),
  ]);
  card("challenge", "new-challenge", members, () => [challengeForm(members)]);
  paintAccount();
  return word("home");
}

/** @param {Challenge} challenge */
function proposal({ number, text, time: at, terms, answers }) {
  const buttons = answers.map((it) => commandButton(it, `-${number}`, { challenge: number }));
  const words = h(
    "div",
    {},
    h("p", {}, text, at && " ", at && h("b", {}, time(at))),
    about(...terms.map(plain)),
  );
  return [words, h("div", { class: "row" }, ...buttons)];
}

/** @param {Appointment} appointment @param {number} index */
function appointment({ tournament, occasion, pairing, closes, schedule, lineup, offers }, index) {
  const title =
    tournament === null ? occasion : h("a", { href: `tournament?number=${tournament}` }, occasion);
  const hasTeams = pairing.sides.every((it) => !it.id);
  return [
    h(
      "div",
      { class: "stack" },
      h("h3", {}, title),
      pairingLines(pairing, hasTeams),
      schedule && closes && h("p", { class: "about" }, `${word("closes")} `, time(closes)),
      schedule && timeForm(schedule, index),
      lineup && lineupForm(lineup, index),
      offers.length > 0 &&
        h("div", { class: "row" }, ...offers.map((it) => commandButton(it, `-${index}`))),
    ),
  ];
}

/** @param {Entry} entry @param {Named[]} members */
function entry(entry, members) {
  /** @param {Command} offer */
  const way = (offer) =>
    offer.word === "enter-team"
      ? teamForm(offer.say, entry.number, members)
      : commandButton(offer, `-${entry.number}`);
  return tournamentItem(entry, ...entry.offers.map(way));
}

/** @param {[string, string]} application */
function application([name, code]) {
  const answers = [
    { word: "admit", say: `admit ${code}` },
    { word: "refuse", say: `admit off ${code}` },
  ];
  return [
    h("div", {}, h("h3", {}, name), about(code)),
    h("div", { class: "row" }, ...answers.map((it) => commandButton(it, `-${code}`))),
  ];
}
