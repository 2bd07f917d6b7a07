// The club's page: its standings, tables, ratings and games. It asks again while it is in sight.

import { adoptWords, app, word } from "../common/app.js";
import {
  byId,
  fetchMissingPictures,
  h,
  linkButton,
  paint,
  paragraphs,
  plain,
} from "../common/dom.js";

const [PAUSE, PATIENCE] = [2000, 25_000];

const table = location.pathname.replace(/\/club$/, "");
/** Only the games with a lower number are listed. */
const before = new URLSearchParams(location.search).get("before")?.match(/^\d{1,9}$/)?.[0];

/** @param {Entry} entry @param {Record<string, string>} links Each address, by its word. */
function row({ number, name, about }, links) {
  const buttons = Object.entries(links).map(([id, href]) => {
    return linkButton(id, href, { id: `to-${id}-${number}`, "aria-label": `${word(id)}: ${name}` });
  });
  const ways = h("div", { class: "row" }, ...buttons);
  return h("li", {}, h("h3", {}, name), ways, ...paragraphs([about]));
}

/** @param {Club} club */
function paintTables({ tables, here }) {
  /** @param {Entry} it */
  const entry = (it) => {
    if (it.number === here) return row(it, { "club-back": table });
    return row(it, { "club-watch": `${table}/tables/${it.number}` });
  };
  paint(byId("tables"), tables, () => [
    h("h2", {}, word("club-tables")),
    h("ul", {}, ...tables.map(entry)),
  ]);
}

/** @param {Club} club */
function paintGames({ games }) {
  /** @param {Entry} it */
  const entry = (it) => {
    const game = `?game=${it.number}`;
    return row(it, { "club-replay": table + game, "club-study": `${table}/study${game}` });
  };
  const oldest = games.at(-1)?.number ?? 1;
  const pages = [
    before && linkButton("club-latest", location.pathname),
    oldest > 1 && linkButton("club-older", `?before=${oldest}#games`),
  ];
  paint(byId("games"), games, () => [
    h("h2", {}, word("club-games")),
    games.length ? h("ul", {}, ...games.map(entry)) : h("p", {}, word("club-no-games")),
    pages.some(Boolean) && h("div", { class: "row" }, ...pages),
  ]);
}

/** @param {Club} club */
function show(club) {
  adoptWords(club.words);
  document.title = `${word("club")} · Bastide`;
  paint(byId("heading"), null, () => [word("club")]);
  paint(byId("problem"), null, () => [linkButton("club-problem", `${table}/study?problem=today`)]);
  const [heading, ...ratings] = club.ratings;
  paint(byId("ratings"), club.ratings, () => [
    h(ratings.length ? "h2" : "p", {}, plain(heading)),
    ...paragraphs(ratings),
  ]);
  const [stage, ...standings] = club.standings;
  paint(byId("standings"), club.standings, () => [
    stage && h("h2", {}, plain(stage)),
    ...paragraphs(standings),
  ]);
  paintTables(club);
  paintGames(club);
  fetchMissingPictures();
}

async function refresh() {
  const address = `${location.pathname}/view${before ? `/${before}` : ""}`;
  /** @type {Club | null} */
  const club = await fetch(address, { signal: AbortSignal.timeout(PATIENCE) })
    .then((response) => (response.ok ? response.json() : null))
    .catch(() => null);
  if (club) show(club);
  // With no words yet, the sign must do.
  paint(byId("offline"), !club, () => [!club && (app.words.words.offline ?? "⚠")]);
}

async function follow() {
  if (!document.hidden || !app.words.version) await refresh();
  setTimeout(follow, PAUSE);
}

follow();
