// The side panel: the moves, the tiles left, the score, and the table's own affairs.

import { app, can, finishedGame, redraw, shownGame, shownMoment, word } from "../common/app.js";
import {
  button,
  byId,
  h,
  icon,
  iconButton,
  line,
  linkButton,
  paint,
  paintEach,
  paragraphs,
  picture,
  rich,
  token,
} from "../common/dom.js";
import { notifySetting, permission } from "../common/notify.js";
import { ask } from "../common/question.js";
import { command, route, studyLink } from "../common/server.js";
import { fit } from "../map/camera.js";
import { toggleFields } from "../map/overlay.js";
import { waysIn } from "./link.js";

import { lookBack } from "./replay.js";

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
  const moment = shownMoment();
  const fields = { id: "do-fields", "aria-pressed": app.showsFields, disabled: !moment?.aids };
  // The map's own buttons are here, where they hide no spot.
  paint(
    byId("tabs"),
    [names, shown, fields, app.you.waiting, app.you.shared, app.you.isMember],
    () => [
      homeLink(),
      ...names.map(tab),
      game &&
        h(
          "button",
          { ...fields, class: "round", title: word("show-fields"), click: toggleFields },
          picture("piece/follower/green/field", word("show-fields")),
        ),
      game && iconButton("fit", word("fit"), fit, { id: "do-fit" }),
    ],
  );
  const panel = Object.assign(byId("panel"), { hidden: !shown, tabIndex: 0 });
  byId("replay").hidden = shown !== "moves" || !game?.log.length;
  if (shown === "table") {
    const { table, you } = app;
    const yours = [
      you.can,
      you.movesFor,
      you.unlinked,
      you.stats,
      Boolean(you.turn),
      you.resigners,
      permission(),
    ];
    const ours = [
      table.rules,
      table.ratings,
      game?.over,
      game?.studiable,
      game?.contest,
      game?.proposal,
      game?.features,
    ];
    paint(panel, [ours, yours], affairs);
  } else if (game && shown === "moves") {
    paintMoves(game);
  } else if (game && moment && shown) {
    const [{ aids, tilesLeft }, isFinal] = [moment, game.over && !app.past];
    paint(panel, [shown, isFinal, game.players, aids], () => {
      if (!aids) return [h("p", {}, word("no-aids"))];
      return shown === "tiles" ? tiles(tilesLeft, aids) : score(game.players, isFinal, aids);
    });
  }
}

/** It lights up when a game waits elsewhere, and then leads straight there. */
function homeLink() {
  const { waiting, shared, isMember } = app.you;
  const [first] = waiting;
  const label = first?.text ?? word(isMember ? "home" : "club");
  const href = `${location.pathname}/${first ? `tables/${first.table}` : isMember ? "home" : "club"}`;
  const attributes = { id: "to-home", class: first ? "round urgent" : "round", href };
  return !shared && h("a", { ...attributes, title: label, "aria-label": label }, icon("home"));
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

/** @param {string} heading @param {Aids} aids */
function tiles(heading, aids) {
  /** @param {Aids["tiles"][0]} kind */
  const kind = ({ art, label, count }) => {
    return h("li", { class: count ? null : "gone" }, picture(art, label), `×${count}`);
  };
  const leftFirst = aids.tiles.toSorted((a, b) => Math.sign(b.count) - Math.sign(a.count));
  return [h("h2", {}, heading), h("ul", { id: "box" }, ...leftFirst.map(kind))];
}

/** @param {Player[]} players @param {boolean} over @param {Aids} aids */
function score(players, over, { sources, ranking, sums }) {
  /** @param {string} id @param {(rank: Aids["ranking"][0]) => number} points */
  const row = (id, points) => {
    const cells = ranking.map((rank) => h("td", {}, String(points(rank))));
    return h("tr", {}, h("th", { scope: "row" }, word(id)), ...cells);
  };
  const heads = ranking.map(({ seat }) => {
    const { name, colour } = players[seat];
    return h(
      "th",
      { scope: "col", title: name },
      token(colour),
      h("bdi", { class: players.length > 2 ? "unseen" : null }, name),
    );
  });
  const rows = sources.map((source, index) => row(source, (it) => it.parts[index]));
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

/** A button that asks before it acts. @param {Button} say */
function carefulButton(say) {
  const send = async () => {
    // The table may want it said twice, and the page has asked already.
    if ((await command(say))?.status === 202) command(say);
  };
  return button(say, () => ask(say, line(word(`${say}-sure`)), send));
}

/** @param {Resigner} resigner */
function resignButton({ name, colour, label, question }) {
  const resign = async () => {
    // The table wants it said twice, and the page has asked already.
    if ((await command("resign", { name }))?.status === 202) command("resign", { name });
  };
  const click = () => ask("resign", question, resign);
  if (app.you.resigners.length === 1) return button("resign", click);
  return h("button", { id: `resign-${colour}`, click }, token(colour), label);
}

function unlinkButton() {
  const unlink = () => command("link off");
  // A member with no account would lock themselves out.
  if (!app.you.guest) return app.you.hasAccount && button("unlink", unlink);
  return button("guest-gone", () => {
    if (app.you.resigners.length) ask("guest-gone", line(word("guest-gone-sure")), unlink);
    else unlink();
  });
}

/** Which of the folded texts are open, so that a move does not close them. */
const unfolded = new Set();

/** @param {string} id @param {Line[]} lines */
function folded(id, lines) {
  const attributes = { id, open: unfolded.has(id) };
  const details = h("details", attributes, h("summary", {}, word(id)), ...paragraphs(lines));
  details.addEventListener("toggle", () => (details.open ? unfolded.add(id) : unfolded.delete(id)));
  return details;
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
  const toClub = linkButton("club-link", `${location.pathname}/club`);
  const number = table.game?.contest?.tournament;
  const toTournament =
    number && linkButton("to-tournament", `${location.pathname}/tournament?number=${number}`);
  const club = h(
    "div",
    { class: "row" },
    toClub,
    toTournament || null,
    table.game?.studiable && studyLink("study"),
  );
  const record = table.game && h("p", {}, h("a", { href: route("record") }, word("record")));
  if (finishedGame !== null) return [club, h("section", {}, ...paragraphs(table.rules)), record];
  const seat = you.movesFor
    ? [...paragraphs([you.movesFor]), h("div", { class: "row" }, unlinkButton())]
    : [
        ...paragraphs([you.unlinked ?? line(word("watching"))]),
        h("div", { class: "row" }, ...waysIn("do-code", "do-guest")),
      ];
  const isLearning = Boolean(table.game?.lesson) && can("leave");
  const inLesson = [button("leave-lesson", () => command("leave"))];
  const inGame = [
    can("pause") && !table.game?.proposal && button("pause", () => command("pause")),
    can("unseat") && !you.turn && carefulButton("unseat"),
    can("reset") && !table.game?.proposal && carefulButton("reset"),
    ...you.resigners.map(resignButton),
  ];
  const [ways, game] = [isPlaying && (isLearning ? inLesson : inGame), shownGame()];
  return [
    club,
    !you.shared && h("section", {}, ...seat),
    h("section", {}, ...paragraphs(table.rules), ways && h("div", { class: "row" }, ...ways)),
    h(
      "section",
      {},
      folded("how-to-play", table.primer),
      game && folded("in-words", game.features),
    ),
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
    you.name !== null && notifySetting(),
    record,
    h("p", { class: "about keys" }, word("keys")),
  ];
}
