// One player's page: their rating over time, their tournaments and their games.

import { word } from "../common/app.js";
import { byId, h, paint } from "../common/dom.js";
import { challengeForm } from "./forms.js";
import { card, gameList, layOut, list, tournamentItem } from "./parts.js";
import { site } from "./state.js";

const STEP = 50;

export function paintMember() {
  const { member, me } = site;
  if (!member) {
    layOut(["heading"]);
    paint(byId("heading"), null, () => [h("h1", {}, word("no-member"))]);
    return;
  }
  const { name, rating, rank, games, wins, titles, best, ratings, tournaments, results } = member;
  layOut(["heading"], ["chart", "games"], ["challenge", "tournaments"]);
  const facts = Object.entries({
    rating: rating ?? "–",
    rank: rank ?? "–",
    games,
    wins,
    titles,
    best,
  });
  paint(byId("heading"), [name, facts], () => [
    h("h1", {}, h("bdi", {}, name)),
    h(
      "dl",
      { class: "facts" },
      ...facts.map(([id, value]) =>
        h("div", { id: `fact-${id}` }, h("dt", {}, word(id)), h("dd", {}, String(value))),
      ),
    ),
  ]);
  card("chart", "rating-chart", ratings, () => [ratings.length > 1 && chart(ratings)]);
  card("games", "club-games", results, () => gameList(results));
  const isRival = member.isMember && Boolean(me?.member) && me?.member?.id !== member.id;
  card("challenge", "new-challenge", isRival, () => [isRival && challengeForm([member], false)]);
  /** @param {Entered} it */
  const entered = (it) =>
    tournamentItem(
      it,
      it.place !== null &&
        h("b", { class: `medal place-${it.place}`, title: word("rank") }, String(it.place)),
    );
  card("tournaments", "tournaments", tournaments, () => [list(tournaments, entered)]);
  return name;
}

/** @param {number[]} ratings */
function chart(ratings) {
  const low = Math.floor(Math.min(...ratings) / STEP) * STEP;
  const high = (Math.floor(Math.max(...ratings) / STEP) + 1) * STEP;
  const points = ratings.map(
    (it, index) => `${(index * 100) / (ratings.length - 1)},${((high - it) * 100) / (high - low)}`,
  );
  const svg = document.createElementNS("http://www.w3.org/2000/svg", "svg");
  svg.setAttribute("viewBox", "0 0 100 100");
  svg.setAttribute("preserveAspectRatio", "none");
  const shapes = {
    grid: "M0 0H100M0 50H100M0 100H100",
    area: `M0 100L${points.join(" ")}V100Z`,
    curve: `M${points.join(" ")}`,
  };
  for (const [kind, shape] of Object.entries(shapes)) {
    const path = svg.appendChild(document.createElementNS(svg.namespaceURI, "path"));
    path.setAttribute("class", kind);
    path.setAttribute("d", shape);
  }
  const scale = h(
    "div",
    {},
    ...[high, (high + low) / 2, low].map((it) => h("small", {}, String(it))),
  );
  const label = `${word("rating")}: ${ratings[0]} → ${ratings.at(-1)}`;
  return h("div", { class: "chart", role: "img", "aria-label": label }, scale, svg);
}
