// One player's page: their rating over time, their tournaments and their games.

import { word } from "../common/app.js";
import { byId, h, linkButton, paint } from "../common/dom.js";
import { chart } from "./chart.js";
import { challengeForm } from "./forms.js";
import { card, gameList, layOut, list, tournamentItem } from "./parts.js";
import { site } from "./state.js";

export function paintMember() {
  const { member, me } = site;
  if (!member) {
    layOut(["heading"]);
    paint(byId("heading"), null, () => [h("h1", {}, word("no-member"))]);
    return;
  }
  const { name, rating, rank, games, wins, titles, best, ratings, tournaments, results } = member;
  layOut(["heading"], ["chart", "games"], ["challenge", "tournaments"]);
  const insights = member.isMember && `insights${location.search}`;
  const facts = Object.entries({
    rating: rating ?? "–",
    rank: rank ?? "–",
    games,
    wins,
    titles,
    best,
  });
  paint(byId("heading"), [name, facts], () => [
    h(
      "div",
      { class: "spread" },
      h("h1", {}, h("bdi", {}, name)),
      insights && linkButton("insights", insights),
    ),
    h(
      "dl",
      { class: "facts" },
      ...facts.map(([id, value]) =>
        h("div", { id: `fact-${id}` }, h("dt", {}, word(id)), h("dd", {}, String(value))),
      ),
    ),
  ]);
  card("chart", "rating-chart", ratings, () => [
    ratings.length > 1 && chart(ratings, 50, word("rating")),
  ]);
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
