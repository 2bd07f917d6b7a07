// What several of the pages are built from.

import { app, word } from "../common/app.js";
import { button, byId, h, line, linkButton, paint, paragraphs } from "../common/dom.js";
import { ask } from "../common/question.js";
import { command, table } from "../common/server.js";
import { liveBoard } from "./live-board.js";
import { query } from "./state.js";

/** @typedef {import("../common/dom.js").Child} Child */

/**
 * Gives the page its places, in columns. Each is then drawn by itself, so that news in one
 * disturbs no other's form, focus or scrolling.
 * @param {string[]} top @param {string[][]} columns The ids of the places.
 */
export function layOut(top, ...columns) {
  paint(byId("page"), [top, columns], () => [
    ...top.map((id) => h("div", { id })),
    columns.length > 0 &&
      h(
        "div",
        { class: "columns" },
        ...columns.map((ids) =>
          h("div", {}, ...ids.map((id) => h("section", { id, class: "card" }))),
        ),
      ),
  ]);
}

/**
 * A card with a heading. With no content it is not shown.
 * @param {string} id Its place. @param {string} heading A word's id. @param {unknown} data @param {() => Child[]} build
 */
export function card(id, heading, data, build) {
  paint(byId(id), data, () => {
    const content = build().filter(Boolean);
    return content.length ? [h("h2", {}, word(heading)), ...content] : [];
  });
}

/** @template Item @param {Item[]} items @param {(item: Item, index: number) => Child[]} build */
export function list(items, build) {
  return (
    items.length > 0 &&
    h("ul", { class: "list" }, ...items.map((item, index) => h("li", {}, ...build(item, index))))
  );
}

/** @param {Child[]} children */
export function about(...children) {
  const parts = children.filter(Boolean).flatMap((it, index) => (index ? [" · ", it] : [it]));
  return parts.length > 0 && h("p", { class: "about" }, ...parts);
}

/** @param {string} id */
export function memberAddress(id) {
  return `member?id=${encodeURIComponent(id)}`;
}

/** @param {Named} who */
export function name({ name, id }) {
  const text = h("bdi", {}, name || "–");
  return id ? h("a", { href: memberAddress(id) }, text) : text;
}

/** In the reader's own time zone. @param {string} at In RFC 3339. */
export function time(at, withHour = true) {
  /** @type {Intl.DateTimeFormatOptions} */
  const form = withHour
    ? {
        weekday: "short",
        day: "numeric",
        month: "short",
        hour: "2-digit",
        minute: "2-digit",
        timeZoneName: "short",
      }
    : { dateStyle: "medium" };
  // A reader's own variety of the language says how they write the hour.
  const own = navigator.languages.find((it) => it.startsWith(app.words.language));
  return h("time", { datetime: at }, new Date(at).toLocaleString(own ?? app.words.language, form));
}

/** It asks first, if it has a word for the question. @param {Command} offer @param {string} [suffix] For its id. */
export function commandButton({ word: id, say }, suffix = "", more = {}) {
  const send = () => command(say, more);
  const question = app.words.words[`${id}-sure`];
  const kind = ["enter", "accept", "admit", "begin"].includes(id) ? "primary" : null;
  return button(id, question ? () => ask(id, line(question), send) : send, {
    id: `do-${id}${suffix}`,
    class: kind,
  });
}

/** @param {() => void} submit @param {Child[]} fields */
export function form(submit, ...fields) {
  const element = h("form", {}, ...fields);
  element.addEventListener("submit", (event) => {
    event.preventDefault();
    submit();
  });
  return element;
}

/** What has been typed or picked, by the field's id, so that it outlives a redrawing. @type {Map<string, string>} */
const entered = new Map();

/** @param {string} label @param {HTMLInputElement | HTMLSelectElement} control */
export function field(label, control) {
  control.value = entered.get(control.id) ?? control.value;
  control.addEventListener("input", () => entered.set(control.id, control.value));
  return h("label", {}, h("span", {}, label), control);
}

/** @param {TableRow[]} rows */
export function tableList(rows) {
  /** @param {TableRow} row */
  const item = ({ number, name, occasion, state, isPlaying, awaits }) => {
    const id = awaits ?? (isPlaying ? "club-watch" : "open");
    const attributes = {
      id: `to-table-${number}`,
      class: awaits ? "button primary" : "button",
      "aria-label": `${word(id)}: ${name}`,
    };
    const words = h("div", {}, h("h3", {}, occasion ?? name), ...paragraphs([state]));
    return [
      isPlaying && liveBoard(number, "thumb"),
      words,
      linkButton(id, `tables/${number}`, attributes),
    ];
  };
  return list(rows, item);
}

/** @param {TournamentRow} row @param {Child[]} more */
export function tournamentItem({ number, name, dates, state }, ...more) {
  const link = h("a", { id: `to-tournament-${number}`, href: `tournament?number=${number}` }, name);
  return [h("div", {}, h("h3", {}, link), about(state, dates)), ...more];
}

/** Finished games, a page of them at a time. @param {GameRow[]} games */
export function gameList(games) {
  /** @param {Finish} seat */
  const finish = (seat) =>
    h(
      "p",
      { class: seat.won ? "finish won" : "finish" },
      h("span", {}, name(seat), seat.note && h("small", {}, ` (${seat.note})`)),
      h("b", {}, String(seat.points)),
    );
  /** @param {GameRow} game */
  const item = ({ number, ended, seats }) => {
    /** @param {string} id @param {string} path */
    const way = (id, path) =>
      h(
        "a",
        {
          id: `to-${id}-${number}`,
          href: `${path}?game=${number}`,
          "aria-label": `${word(id)}: ${number}`,
        },
        word(id),
      );
    const ways = h(
      "p",
      { class: "ways" },
      way("club-replay", table),
      way("club-study", `${table}/study`),
    );
    return [
      h(
        "div",
        {},
        ...seats.map(finish),
        h("div", { class: "spread" }, about(`#${number}`, ended && time(ended, false)), ways),
      ),
    ];
  };
  /** @param {number} [before] */
  const page = (before) => {
    const asked = new URLSearchParams(query);
    if (before) asked.set("before", String(before));
    else asked.delete("before");
    return `?${asked}`;
  };
  const oldest = games.at(-1)?.number ?? 1;
  const pages = [
    query.has("before") && linkButton("club-latest", page()),
    oldest > 1 && games.length >= 20 && linkButton("club-older", page(oldest)),
  ];
  return [
    list(games, item) || h("p", {}, word("club-no-games")),
    pages.some(Boolean) && h("div", { class: "row" }, ...pages),
  ];
}

/**
 * A table with headed columns, whose second column has the names. It scrolls sideways by itself.
 * @param {string} id @param {string} label @param {string[]} headings @param {Child[][]} rows
 * @param {number} own The index of the reader's own row.
 */
export function figures(id, label, headings, rows, own = -1) {
  const head = h("tr", {}, ...headings.map((text) => h("th", { scope: "col" }, text)));
  const body = rows.map((cells, index) => {
    const row = cells.map((cell, at) =>
      at === 1 ? h("th", { scope: "row" }, cell) : h("td", {}, cell),
    );
    return h("tr", { class: index === own ? "own" : null }, ...row);
  });
  const region = { id, class: "figures", role: "group", tabindex: 0, "aria-label": label };
  return h("div", region, h("table", {}, h("thead", {}, head), h("tbody", {}, ...body)));
}
