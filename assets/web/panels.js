// The side panel: the moves, the tiles left, the score, and the table's own affairs.

import { app, can, redraw, shownGame, word } from "./app.js";
import { button, byId, h, paint, paintEach, paragraphs, picture, rich, token } from "./dom.js";
import { askForCode, carefulButton } from "./notices.js";
import { lookBack } from "./replay.js";
import { command, route } from "./server.js";

const SOURCES = ["roads", "cities", "monasteries", "fields", "goods"];

/** On a narrow screen the panel takes room from the map, so it can be closed. */
export const narrow = matchMedia("(max-width: 559px), (max-width: 759px) and (min-height: 481px)");
narrow.addEventListener("change", redraw);

export function paintPanels() {
  const game = shownGame();
  const names = game ? ["moves", "tiles", "score", "table"] : ["table"];
  if (!names.includes(app.panel ?? "")) app.panel = null;
  const shown = app.panel ?? (narrow.matches ? null : names[0]);
  /** @param {string} name */
  const tab = (name) => {
    const click = () => {
      app.panel = name === shown && narrow.matches ? null : name;
      byId("panel").scrollTop = 0;
      redraw();
    };
    return button(name, click, { "aria-expanded": name === shown, "aria-controls": "panel" });
  };
  paint(byId("tabs"), [names, shown], () => names.map(tab));
  const panel = Object.assign(byId("panel"), { hidden: !shown, tabIndex: 0 });
  byId("replay").hidden = shown !== "moves" || !game?.log.length;
  if (shown === "table") {
    const { table, you } = app;
    const yours = [you.can, you.movesFor, you.stats, Boolean(you.turn)];
    paint(panel, [table.rules, table.ratings, game?.over, game?.proposal, yours], affairs);
  } else if (game && shown === "moves") {
    paintMoves(game);
  } else if (game && shown) {
    const { aids } = game;
    paint(panel, [shown, game.over, game.players, aids], () => {
      if (!aids) return [h("p", {}, word("no-aids"))];
      return shown === "tiles" ? tiles(game, aids) : score(game, aids);
    });
  }
}

/** @param {Game} game */
function paintMoves({ id, log, players }) {
  paint(byId("panel"), [id, log.length > 0], () => {
    return [log.length ? h("ol", { id: "log", reversed: true }) : h("p", {}, word("no-moves"))];
  });
  if (log.length === 0) return;
  const entries = log.map((told, index) => ({ ...told, moves: index + 1 })).reverse();
  paintEach(byId("log"), entries, ({ art, lines, seat, moves }) => {
    const tile = picture(art, "", {
      class: "tile",
      "--paint": players[seat].paint,
      loading: "lazy",
    });
    const words = h("span", {}, ...lines.map((line) => h("span", {}, ...rich(line))));
    const click = () => lookBack(moves);
    return h(
      "li",
      {},
      h("button", { click, tabindex: -1 }, tile, words, h("small", {}, String(moves))),
    );
  });
  for (const [index, entry] of [...byId("log").children].entries()) {
    const isShown = entries[index].moves === app.past?.moves;
    if (isShown && entry.ariaCurrent !== "true") entry.scrollIntoView({ block: "nearest" });
    entry.ariaCurrent = String(isShown);
  }
}

/** @param {Game} game @param {Aids} aids */
function tiles(game, aids) {
  /** @param {Aids["tiles"][0]} kind */
  const kind = ({ art, label, count }) => {
    return h("li", { class: count ? null : "gone" }, picture(art, label), `×${count}`);
  };
  const leftFirst = aids.tiles.toSorted((a, b) => Math.sign(b.count) - Math.sign(a.count));
  return [h("h2", {}, game.tilesLeft), h("ul", { id: "box" }, ...leftFirst.map(kind))];
}

/** @param {Game} game @param {Aids} aids */
function score({ over, players }, { ranking, sums }) {
  /** @param {string} id @param {(rank: Aids["ranking"][0]) => number} points */
  const row = (id, points) => {
    const cells = ranking.map((rank) => h("td", {}, String(points(rank))));
    return h("tr", {}, h("th", { scope: "row" }, word(id)), ...cells);
  };
  const heads = ranking.map(({ seat }) => {
    const { name, colour } = players[seat];
    return h("th", { scope: "col", title: name }, token(colour), h("bdi", {}, name));
  });
  const rows = ranking[0].parts.map((_, source) => row(SOURCES[source], (it) => it.parts[source]));
  const table = h(
    "table",
    {},
    h("thead", {}, h("tr", {}, h("td"), ...heads)),
    h("tbody", {}, ...rows),
    h(
      "tfoot",
      {},
      row("total", (rank) => rank.total),
    ),
  );
  const heading = h("h2", {}, word(over ? "score-final" : "score-now"));
  return [heading, table, h("div", { class: "about" }, ...paragraphs(sums))];
}

async function resign() {
  // The table wants it said twice, and the page has asked already.
  if ((await command("resign"))?.status === 202) command("resign");
}

function affairs() {
  const { table, you } = app;
  const isPlaying = !table.lobby;
  /** @param {Words["languages"][0]} language */
  const language = ({ code, name }) => {
    const state = { "aria-pressed": code === app.words.language, disabled: !can("language") };
    const click = () => command(`language ${code}`);
    return h("button", { id: `language-${code}`, lang: code, click, ...state }, name);
  };
  const seat = you.movesFor
    ? [...paragraphs([you.movesFor]), button("unlink", () => command("link off"))]
    : [h("p", {}, word("watching")), button("take-seat", askForCode, { id: "do-code" })];
  const ways = isPlaying && [
    can("unseat") && !you.turn && carefulButton("unseat", () => command("unseat")),
    can("reset") && !table.game?.proposal && carefulButton("reset", () => command("reset")),
    can("leave") && carefulButton("resign", resign),
  ];
  return [
    !you.shared && h("section", {}, ...seat),
    h("section", {}, ...paragraphs(table.rules), ways && h("div", { class: "row" }, ...ways)),
    h(
      "section",
      {},
      ...paragraphs(table.ratings),
      h("div", { class: "about" }, ...paragraphs(you.stats)),
    ),
    h(
      "section",
      {},
      h("h2", {}, word("language")),
      h("div", { class: "row" }, ...app.words.languages.map(language)),
    ),
    table.game && h("p", {}, h("a", { href: route("record") }, word("record"))),
    h("p", { class: "about keys" }, word("keys")),
  ];
}
