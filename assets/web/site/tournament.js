// A tournament's page. Its address says, after the #, which tab, stage, round or match is on show.

import { word } from "../common/app.js";
import { byId, h, linkButton, paint, paintEach, paragraphs } from "../common/dom.js";
import { liveBoard } from "./live-board.js";
import { isOwn, pairingBox, pairingLines } from "./pairing.js";
import { about, commandButton, figures, layOut, list, name, time } from "./parts.js";
import { isPublic, site } from "./state.js";

/** @typedef {import("../common/dom.js").Child} Child */

function chosen() {
  return new URLSearchParams(location.hash.slice(1));
}

/** The address with these choices, and the stage that is on show. @param {Record<string, string | number>} choices */
function to(choices) {
  const stage = chosen().get("stage");
  const all = Object.entries({ ...(stage && { stage }), ...choices });
  return `#${new URLSearchParams(all.map(([key, value]) => [key, String(value)]))}`;
}

/** @param {string} id @param {string} text @param {string} href @param {boolean} isHere */
function tab(id, text, href, isHere) {
  return h("a", { id, href, "aria-current": isHere ? "true" : null }, text);
}

export function paintTournament() {
  const { tournament, me } = site;
  if (!tournament) {
    layOut(["heading"]);
    paint(byId("heading"), null, () => [h("h1", {}, word("no-tournament"))]);
    return;
  }
  layOut(["heading", "sections", "stages", "content", "wall"]);
  const { stages, rulings, entrants, about: terms, referees } = tournament;
  const number = Math.min(Number(chosen().get("stage")) || stages.length, stages.length);
  /** @type {Stage | undefined} */
  const stage = stages[number - 1];
  const live = stages
    .flatMap((it) => it.rounds)
    .flatMap((it) => it.pairings.filter((it) => it.isLive));
  const hasCrossTable = stage?.groups.some((it) => it.crossTable);
  const tabs = stage
    ? ["standings", "rounds", ...(hasCrossTable ? ["cross-table"] : []), "wall", "about"]
    : ["about"];
  const shown = tabs.find((it) => it === chosen().get("tab")) ?? tabs[0];
  paintHeading(tournament, me?.offers ?? []);
  paint(byId("sections"), [tabs, shown, live.length, location.hash], () => {
    /** @param {string} id */
    const label = (id) =>
      id === "wall" && live.length ? `${word(id)} (${live.length})` : word(id);
    return [
      tabs.length > 1 &&
        h(
          "nav",
          { id: "tab-row", class: "tabs", "aria-label": word("to-tournament") },
          ...tabs.map((id) => tab(`tab-${id}`, label(id), to({ tab: id }), id === shown)),
        ),
    ];
  });
  const hasStages = stages.length > 1 && shown !== "wall" && shown !== "about";
  paint(byId("stages"), hasStages && [stages.length, number, shown], () => {
    const links = stages.map((it, index) =>
      tab(
        `stage-${index + 1}`,
        `${index + 1}. ${it.name}`,
        to({ tab: shown, stage: index + 1 }),
        index + 1 === number,
      ),
    );
    return [hasStages && h("nav", { class: "chips", "aria-label": word("stage") }, ...links)];
  });
  const data = {
    standings: stage?.groups,
    "cross-table": stage?.groups,
    rounds: stage?.rounds,
    wall: live.length > 0,
    about: [rulings, entrants, terms, referees],
  }[shown];
  paint(byId("content"), [location.hash, shown, number, data, me?.member], () => {
    if (!stage || shown === "about") return details(tournament);
    if (shown === "wall") return wallHeading(live.length > 0);
    if (shown === "rounds") return rounds(stage, tournament.hasTeams);
    return stage.groups.map((group, index) => groupCard(group, index, shown === "cross-table"));
  });
  paintWall(shown === "wall" ? live : [], tournament.hasTeams);
  return tournament.name;
}

/** @param {Tournament} tournament @param {Command[]} offers */
function paintHeading({ name: title, state, dates, closes, podium, publicKey }, offers) {
  /** @param {Command} offer */
  const way = (offer) =>
    offer.word === "enter-team"
      ? linkButton("enter-team", "home#tournaments")
      : commandButton(offer);
  paint(byId("heading"), [title, state, dates, closes, podium, publicKey, offers], () => {
    const shared = !isPublic && publicKey && linkButton("public-page", `../../public/${publicKey}`);
    const places = podium.map((who, index) =>
      h("li", {}, h("b", { class: `medal place-${index + 1}` }, String(index + 1)), name(who)),
    );
    return [
      h("h1", {}, title),
      about(state, dates, closes && h("span", {}, `${word("closes")} `, time(closes))),
      places.length > 0 && h("ol", { id: "podium", "aria-label": word("podium") }, ...places),
      (shared || offers.length > 0) && h("div", { class: "row" }, ...offers.map(way), shared),
    ];
  });
}

/** @param {Group} group @param {number} index @param {boolean} isCross */
function groupCard({ name: title, standings, crossTable, brackets }, index, isCross) {
  const heading = title ?? word(isCross ? "cross-table" : "standings");
  const { headings, rows } = (isCross && crossTable) || standings;
  const cells = rows.map(([id, [rank, who, ...rest]]) => [rank, name({ id, name: who }), ...rest]);
  const own = rows.findIndex(([id]) => id && id === site.me?.member?.id);
  const grid = figures(`figures-${index}`, heading, headings, cells, own);
  grid.classList.toggle("cross", isCross);
  const sides = brackets.map((columns, side) => bracket(`bracket-${index}-${side}`, columns));
  return h(
    "section",
    { class: "card" },
    h("h2", { class: title ? null : "unseen" }, heading),
    ...sides,
    grid,
  );
}

/** @param {string} id @param {Round[]} columns */
function bracket(id, columns) {
  /** @param {Round} round @param {number} index */
  const column = ({ name: title, pairings }, index) => {
    // Lines lead on only where each two pairings feed one.
    const joins = columns[index + 1]?.pairings.length * 2 === pairings.length;
    const boxes = pairings.map((it) => h("li", {}, pairingBox(it)));
    return h("div", {}, h("h3", {}, title), h("ol", { class: joins ? "joins" : null }, ...boxes));
  };
  return h(
    "div",
    { id, class: "bracket", role: "group", tabindex: 0, "aria-label": columns[0].name },
    ...columns.map(column),
  );
}

/** @param {Pairing} pairing */
function matchOf({ sides }) {
  return sides.map((it) => it.name).join(" – ");
}

/** @param {Stage} stage @param {boolean} hasTeams */
function rounds({ rounds: all, current }, hasTeams) {
  const index = Math.min(Number(chosen().get("round")) || current + 1, all.length) - 1;
  if (!all[index]) return [];
  const links = all.map((_, at) =>
    tab(`round-${at + 1}`, String(at + 1), to({ tab: "rounds", round: at + 1 }), at === index),
  );
  const pairings = all[index].pairings.toSorted((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
  /** @param {Pairing} it */
  const item = (it) => [
    pairingLines(
      it,
      hasTeams,
      it.isLive &&
        h("a", { class: "is-live", href: to({ tab: "wall", match: matchOf(it) }) }, word("wall")),
    ),
  ];
  return [
    all.length > 1 && h("nav", { class: "chips", "aria-label": word("round") }, ...links),
    h("section", { class: "card" }, h("h2", {}, all[index].name), list(pairings, item)),
  ];
}

/** @param {boolean} hasGames */
function wallHeading(hasGames) {
  const isNarrowed = chosen().has("match") || chosen().has("table");
  return [
    h("h2", { class: "unseen" }, word("wall")),
    !hasGames && h("p", { class: "card" }, word("no-wall")),
    hasGames &&
      isNarrowed &&
      h("div", { class: "row" }, linkButton("all-boards", to({ tab: "wall" }))),
  ];
}

/** A board keeps its canvas while the others come and go. @param {Pairing[]} live @param {boolean} hasTeams */
function paintWall(live, hasTeams) {
  const [match, table] = [chosen().get("match"), chosen().get("table")];
  const pairings = live.filter((it) => match === null || matchOf(it) === match);
  const items = pairings.flatMap((pairing) => {
    const boards = pairing.boards.flatMap((duel, index) => {
      const isShown = duel.table !== null && (table === null || table === String(duel.table));
      return isShown ? [{ duel, label: hasTeams ? `${word("board")} ${index + 1}` : null }] : [];
    });
    return hasTeams && boards.length ? [{ match: { ...pairing, boards: [] } }, ...boards] : boards;
  });
  byId("wall").classList.toggle("single", items.filter((it) => "duel" in it).length === 1);
  paintEach(byId("wall"), items, (item) => {
    if ("match" in item) return h("div", { class: "card match" }, pairingLines(item.match, false));
    const { players, wins, table: number } = item.duel;
    const title = `${players[0].name} ${wins.join("–")} ${players[1].name}`;
    const href = isPublic ? to({ tab: "wall", table: number ?? 0 }) : `tables/${number}`;
    const link = h(
      "a",
      { id: `to-board-${number}`, href, title: word(isPublic ? "enlarge" : "club-watch") },
      title,
    );
    return h(
      "article",
      { class: "card" },
      h("h3", {}, item.label && h("small", {}, `${item.label} · `), link),
      liveBoard(number ?? 0, "full"),
    );
  });
}

/** @param {Tournament} tournament @returns {Child[]} */
function details({ about: terms, referees, entrants, rulings }) {
  /** @param {Named[]} people */
  const names = (people) => people.flatMap((it, index) => (index ? [", ", name(it)] : [name(it)]));
  /** @param {string} heading @param {Child[]} content */
  const section = (heading, ...content) =>
    h("section", { class: "card" }, h("h2", {}, heading), ...content);
  const entered = entrants.map((it) =>
    h("li", {}, name(it), it.squad.length > 0 && h("p", { class: "about" }, ...names(it.squad))),
  );
  return [
    section(
      word("rules"),
      ...paragraphs(terms),
      referees.length > 0 && h("p", {}, h("b", {}, `${word("referees")} · `), ...names(referees)),
    ),
    section(
      `${word("entrants")} (${entrants.length})`,
      entered.length ? h("ol", { id: "entrants" }, ...entered) : h("p", {}, word("no-entrants")),
    ),
    rulings.length > 0 &&
      section(
        word("rulings"),
        list(rulings, (it) => [h("div", {}, h("p", {}, it.text), about(time(it.at)))]),
      ),
  ];
}
