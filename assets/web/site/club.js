// The club's page: its tournaments, tables, ratings and finished games.

import { redraw, word } from "../common/app.js";
import { byId, h, linkButton, paint } from "../common/dom.js";
import { table } from "../common/server.js";
import {
  about,
  card,
  figures,
  gameList,
  layOut,
  list,
  name,
  tableList,
  tournamentItem,
} from "./parts.js";
import { site } from "./state.js";

/** How many of a long list show at first. */
const FEW = { tournaments: 5, tables: 6, ratings: 15 };
/** @type {Set<string>} */
const whole = new Set();

/**
 * @template Item
 * @param {keyof typeof FEW} id @param {string} heading @param {Item[]} items
 * @param {(items: Item[]) => import("../common/dom.js").Child[]} build
 */
function shortened(id, heading, items, build) {
  const shown = whole.has(id) ? items : items.slice(0, FEW[id]);
  const showAll = () => {
    whole.add(id);
    redraw();
  };
  card(id, heading, [shown, items.length, site.me?.member], () => {
    const more = h(
      "button",
      { id: `do-all-${id}`, click: showAll },
      `${word("show-all")} (${items.length})`,
    );
    return [...build(shown), shown.length < items.length && more];
  });
}

export function paintClub() {
  const { club, tables, clubName } = site;
  if (!club || !tables) return;
  layOut(["heading"], ["tournaments", "tables", "games"], ["ratings"]);
  paint(byId("heading"), clubName, () => [
    h(
      "div",
      { class: "spread" },
      h("h1", {}, clubName),
      h(
        "div",
        { class: "row" },
        linkButton("club-problem", `${table}/study?problem=today`),
        linkButton("editor", "editor"),
      ),
    ),
  ]);
  shortened("tournaments", "tournaments", club.tournaments, (all) => [
    list(all, (it) => tournamentItem(it)),
  ]);
  shortened("tables", "club-tables", tables, (all) => [tableList(all)]);
  card("games", "club-games", club.games, () => gameList(club.games));
  shortened("ratings", "players", club.players, (all) => (all.length ? ratings(all) : []));
  return undefined;
}

/** @param {PlayerRow[]} players */
function ratings(players) {
  const rows = players.map((it, index) => [
    it.rating && String(index + 1),
    name(it),
    it.rating ?? "–",
    String(it.games),
  ]);
  const own = players.findIndex((it) => it.id === site.me?.member?.id);
  const headings = ["#", word("name"), word("rating"), word("games")];
  const legend = players.some((it) => it.rating?.endsWith("?")) && about(word("provisional"));
  return [figures("rating-table", word("rating"), headings, rows, own), legend];
}
