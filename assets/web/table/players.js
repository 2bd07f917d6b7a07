// Names, points and what each has left.

import { app, shownGame, word } from "../common/app.js";
import { byId, h, paint, picture, token } from "../common/dom.js";
import { tick } from "./clocks.js";

new ResizeObserver(revealPlayerOnTurn).observe(byId("players"));

export function paintPlayers() {
  const game = shownGame();
  Object.assign(byId("players"), { hidden: !game, tabIndex: 0 });
  if (!game) return;
  const { seats } = app.past ?? game.board;
  const onTurn = app.past ? game.log[app.past.moves - 1]?.seat : game.seat;
  const mine = app.you.shared ? null : app.you.seat;
  const isTimed = game.clocks !== null && !app.past;
  /** @param {Player} player @param {number} seat */
  const row = ({ name, colour, paint, note }, seat) => {
    const remark = note ?? (seat === mine ? "you" : null);
    return h(
      "li",
      { "--paint": paint, "aria-current": seat === onTurn, class: note },
      token(colour),
      h(
        "span",
        { class: "name", title: name },
        h("bdi", {}, name),
        ...seats[seat].titles.map(({ art, label }) => picture(art, label, { title: label })),
        remark && h("small", {}, word(remark)),
      ),
      h("b", { class: "points" }, String(seats[seat].score), unseen(` ${word("points")}`)),
      h(
        "span",
        { class: "supply" },
        isTimed && h("time", { id: `time-${seat}` }),
        ...seats[seat].supply.map(stock),
      ),
      seat === onTurn && unseen(word("on-turn")),
    );
  };
  paint(byId("players"), [game.players, seats, onTurn, mine, isTimed], () => {
    requestAnimationFrame(revealPlayerOnTurn);
    return [h("ol", { "data-seats": seats.length }, ...game.players.map(row))];
  });
  tick();
}

/** On a small screen the list may have to scroll. */
function revealPlayerOnTurn() {
  byId("players").querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest" });
}

/** @param {string} text */
function unseen(text) {
  return h("span", { class: "unseen" }, text);
}

/** Pieces stand in a row where there is room, and are counted where there is not. @param {Stock} stock */
function stock({ name, art, count, of }) {
  const label = `${word(name)}: ${count}`;
  const isGone = (/** @type {number} */ index) => index >= count;
  const figures = Array.from({ length: of ?? 1 }, (_, index) => {
    return picture(art, "", { class: isGone(index) ? "gone" : null });
  });
  const kind = `stock ${of ? name : "goods"} ${count ? "" : "none"}`;
  const number = of !== 1 && h("span", {}, String(count));
  return h(
    "span",
    { class: kind, role: "img", "aria-label": label, title: label },
    ...figures,
    number,
  );
}
